// A report in brief, for a chat message or a list of runs.
import { printable } from "./plain-text.ts";
import { statusHeadline, statusWarnings } from "./status-wording.ts";
import type { Report } from "./types.ts";
import { countWarnings, verdictOf } from "./verdict.ts";
import { nodeName, someOf } from "./wording.ts";

const longestLine = 400;

export function warningCount(report: Report): number {
  return report.production ? statusWarnings(report.production).length : countWarnings(report);
}

/** Plain text. It may name nodes, and quotes no message. */
export function summaryLine(report: Report): string {
  if (report.production) return `${statusHeadline(report.production)}.`;
  const { headline, detail } = verdictOf(report);
  const failed = [...new Set(report.findings.filter(({ fails }) => fails).map(({ node }) => nodeName(node)))];
  const line = `${headline}${failed.length > 0 ? ` (${someOf(failed)})` : ""}. ${detail}`;
  const whole = printable(line).replace(/\s+/g, " ").trim();
  return whole.length > longestLine ? `${whole.slice(0, longestLine - 1)}…` : whole;
}
