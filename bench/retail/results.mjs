// Words the runs of the retail cases: a row for each pull request, and their totals.
import { duration, markdownHeader, markdownRow, memory, times } from "../table.mjs";
import { inSequence } from "../tools.mjs";

const cpu = ({ cpuSeconds }) => duration({ seconds: cpuSeconds });
const size = (bytes) => memory({ mebibytes: bytes / 2 ** 20 });
const notChecked = ({ report }) => report.notes.filter(({ kind }) => kind === "not-checked").length;
const fasterBy = ({ ours, dbt }) => dbt.seconds / ours.seconds;
const cpuShare = ({ ours, dbt }) => ours.cpuSeconds / dbt.cpuSeconds;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const columns = {
  "Pull request": ({ name }) => name,
  "Run of selected": ({ ours: { report } }) =>
    `${report.nodes.filter(({ status }) => status !== "no-op").length} of ${report.nodes.length}`,
  "slim-ci": ({ ours }) => duration(ours),
  dbt: ({ dbt }) => dbt && duration(dbt),
  "Faster by": (runs) => runs.dbt && times(fasterBy(runs)),
  "Database CPU": ({ ours }) => cpu(ours),
  "dbt's": ({ dbt }) => dbt && cpu(dbt),
  "Of dbt's": (runs) => runs.dbt && times(cpuShare(runs)),
  "Not checked": ({ ours }) => notChecked(ours),
  Memory: ({ ours }) => memory(ours),
  "Peak growth": ({ ours }) => size(ours.grownBytes),
  "Temporary files": ({ ours }) => size(ours.temporaryBytes),
};

export const pullRequestHeader = markdownHeader(Object.keys(columns));
export const pullRequestRow = (runs) => markdownRow(Object.values(columns).map((cell) => cell(runs) ?? ""));

function total(runs) {
  return { ...runs.reduce(inSequence), cpuSeconds: sum(runs.map(({ cpuSeconds }) => cpuSeconds)) };
}

/** Gives each tool's totals, and a note on what the main table has no column for. */
export function summarize(work, measured) {
  const highest = (score) => measured.reduce((worst, runs) => (score(runs) > score(worst) ? runs : worst));
  const ours = total(measured.map((runs) => runs.ours));
  const dbt = measured[0].dbt && total(measured.map((runs) => runs.dbt));
  const sentences = [`${work}: ${cpu(ours)} of database CPU.`];
  if (dbt) {
    const [slowest, costliest] = [highest((runs) => -fasterBy(runs)), highest(cpuShare)];
    sentences.push(
      `That is ${times(cpuShare({ ours, dbt }))} dbt's ${cpu(dbt)}, and at worst ${times(cpuShare(costliest))} (${costliest.name}).`,
      `In wall time, the worst "faster by" is ${times(fasterBy(slowest))} (${slowest.name}).`,
    );
  }
  const most = (field) => size(Math.max(...measured.map((runs) => runs.ours[field])));
  sentences.push(
    `"Not checked" notes: ${sum(measured.map((runs) => notChecked(runs.ours)))}.`,
    `One run grew the database by at most ${most("grownBytes")}, and wrote at most ${most("temporaryBytes")} of temporary files.`,
  );
  return { work, ours, dbt, note: sentences.join(" ") };
}
