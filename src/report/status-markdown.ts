import { printable } from "./plain-text.ts";
import type { ProductionStatus } from "./production-status.ts";
import { statusHeadline, statusSections, statusWarnings } from "./status-wording.ts";

/** The job's summary of `status`. Users' text is all in indented code blocks, which nothing on a line can end. */
export function renderStatusMarkdown(status: ProductionStatus): string {
  const icon = status.problems.length > 0 ? "❌" : statusWarnings(status).length > 0 ? "⚠️" : "✅";
  const sections = statusSections(status).map(
    ({ title, lines }) => `#### ${title}\n\n${printable(lines.join("\n")).replace(/^/gm, "    ")}`,
  );
  return `${[`### ${icon} ${statusHeadline(status)}`, ...sections].join("\n\n")}\n`;
}
