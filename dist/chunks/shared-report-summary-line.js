import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  countWarnings,
  printable,
  statusHeadline,
  statusWarnings,
  verdictOf
} from "./shared-report-verdict.js";
import {
  nodeName,
  someOf
} from "./shared-report-wording.js";

// src/github/log-url.ts
function logUrl(env) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  return server && id ? `${server}/${repository}/actions/runs/${id}` : void 0;
}

// src/report/summary-line.ts
var longestLine = 400;
function warningCount(report) {
  return report.production ? statusWarnings(report.production).length : countWarnings(report);
}
function summaryLine(report) {
  if (report.production) return `${statusHeadline(report.production)}.`;
  const { headline, detail } = verdictOf(report);
  const failed = [...new Set(report.findings.filter(({ fails }) => fails).map(({ node }) => nodeName(node)))];
  const line = `${headline}${failed.length > 0 ? ` (${someOf(failed)})` : ""}. ${detail}`;
  const whole = printable(line).replace(/\s+/g, " ").trim();
  return whole.length > longestLine ? `${whole.slice(0, longestLine - 1)}\u2026` : whole;
}

export {
  logUrl,
  warningCount,
  summaryLine
};
