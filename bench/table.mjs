// Results as Markdown.
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { psql } from "./tools.mjs";

export const count = (number) => number.toLocaleString("en-US");
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
export const duration = ({ seconds }) => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
export const memory = ({ mebibytes }) => `${count(Math.round(mebibytes))} MiB`;

export const markdownRow = (cells) => `| ${cells.join(" | ")} |`;
export const markdownHeader = (columns) => `${markdownRow(columns)}\n${markdownRow(columns.map(() => "---"))}`;
export const header = markdownHeader(["Work", "slim-ci", "dbt", "Faster by", "Floor", "Over the floor"]);

export function row({ work, ours, dbt, floor }) {
  return markdownRow([
    work,
    `${duration(ours)}, ${memory(ours)}`,
    dbt ? `${duration(dbt)}, ${memory(dbt)}` : "not run",
    dbt ? times(dbt.seconds / ours.seconds) : "",
    floor ? duration(floor) : "",
    floor ? times(ours.seconds / floor.seconds) : "",
  ]);
}

export function notes(results) {
  return [...new Set(results.flatMap(({ note }) => note))].map((note) => `- ${note}`);
}

export async function describeSetting(lab) {
  const show = async (setting) => (await psql({ lab }, `show ${setting}`)).stdout;
  const settings = [];
  for (const name of ["fsync", "synchronous_commit", "full_page_writes", "shared_buffers"]) {
    settings.push(`\`${name}=${await show(name)}\``);
  }
  const dbt = lab.dbtVersion ? `dbt-core ${lab.dbtVersion}` : "dbt left out (none on PATH, or `--dbt-runs 0`)";
  return [
    `- Command: \`${["npm run bench --", ...process.argv.slice(2)].join(" ").replace(/ --$/, "")}\`.`,
    `- Hardware: ${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}.`,
    `- Versions: Node ${process.versions.node}, Postgres ${(await show("server_version")).split(" ")[0]}, ${dbt}.`,
    `- Postgres runs on the same machine, with ${settings.join(", ")}. Both tools use 4 threads, and state in a folder unless a note says otherwise.`,
    `- Times are medians of whole processes, each as on a fresh checkout (runs: ${lab.runs}, and of dbt: ${lab.dbtRuns}).` +
      " Memory is the highest peak of the tool's own process.",
  ].join("\n");
}
