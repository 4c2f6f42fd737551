import type { Redacted, Report } from "./types.ts";

/** What JSON.stringify leaves as it is, though a terminal or GitHub's runner would act on it. */
const active = /#(?=#\[)|[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function renderJson(report: Redacted<Report>): string {
  const { command, status, ...rest } = report;
  const json = JSON.stringify({ command, status, ...rest }, null, 2);
  return `${json.replace(active, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
