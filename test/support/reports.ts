import type { Report } from "../../src/report/types.ts";

/** A check's report without what may differ between two branches of the same code: names of schemas, times and reuse. */
export function comparable({ schema = "", seconds: _, nodes, findings, notes, ...rest }: Report) {
  const sorted = (list: readonly unknown[]) => list.map((each) => JSON.stringify(each)).sort();
  const steps = nodes.map(({ seconds: _, reused: __, ...node }) => node);
  const report = { ...rest, nodes: steps, findings: sorted(findings), notes: sorted(notes) };
  return JSON.parse(JSON.stringify(report).replaceAll(schema, "branch"));
}
