import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  logUrl,
  summaryLine,
  warningCount
} from "./chunks/shared-report-summary-line.js";
import {
  DotEnv,
  runCommand
} from "./chunks/shared-commands.js";
import {
  pathInside
} from "./chunks/shared-commands-path-inside.js";
import "./chunks/shared-commands-row-values.js";
import {
  Secrets
} from "./chunks/shared-manifest-secrets.js";
import {
  git
} from "./chunks/shared-git-checkout.js";
import {
  checkoutOf,
  projectOptions
} from "./chunks/shared-commands-unused-options.js";
import {
  isWithin,
  localPackageDirs,
  lockFile
} from "./chunks/shared-packages-git.js";
import {
  openProject
} from "./chunks/shared-pg-connection-string-esm.js";
import {
  installPathOf,
  packagesFiles,
  projectFile,
  varsFile
} from "./chunks/shared-project-requirements.js";
import "./chunks/shared-pg-connection-string.js";
import "./chunks/shared-plan-row-readers.js";
import "./chunks/shared-report-events.js";
import "./chunks/shared-plan-traits.js";
import "./chunks/shared-context-stored-vars.js";
import "./chunks/shared-context-namer.js";
import "./chunks/shared-plan-graph.js";
import "./chunks/shared-manifest-exact-values.js";
import "./chunks/shared-plan-inputs.js";
import "./chunks/shared-manifest-macros.js";
import "./chunks/shared-jinja-values-plain.js";
import "./chunks/shared-postgres-errors.js";
import "./chunks/shared-limits.js";
import {
  alwaysReport,
  columnChanges,
  differs,
  exit,
  leftBehindText,
  nullsChange,
  openApi,
  percent,
  processHost,
  readWorkflowRun,
  renderJson,
  renderTerminal,
  rowChanges,
  rowTotals,
  sameTables,
  signedPercent,
  tableName,
  withRetries
} from "./chunks/shared-runtime-process.js";
import {
  logSafe,
  printable,
  statusHeadline,
  statusSections,
  statusWarnings,
  verdictOf
} from "./chunks/shared-report-verdict.js";
import "./chunks/shared-report-failure.js";
import {
  Redactor,
  projectSecrets
} from "./chunks/shared-report-secret-variables.js";
import {
  actionCommands,
  parseOptions,
  toggle
} from "./chunks/shared-commands-options.js";
import "./chunks/shared-http-proxy.js";
import "./chunks/shared-http-retry.js";
import {
  groupNotes,
  isTest,
  location,
  nodeKind,
  nodeName,
  noteLabels,
  plural,
  refreshedRows,
  rowCount,
  series,
  someOf,
  withCommas
} from "./chunks/shared-report-wording.js";
import {
  append,
  conform,
  listOf,
  number,
  object,
  optional,
  text
} from "./chunks/shared-shape.js";
import {
  SetupError
} from "./chunks/shared-errors.js";
import "./chunks/shared-runtime.js";

// src/action/main.ts
import { mkdtemp, writeFile as writeFile2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, resolve as resolve3 } from "node:path";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input2) {
  if (input2 === null || input2 === void 0) {
    return "";
  } else if (typeof input2 === "string" || input2 instanceof String) {
    return input2;
  }
  return JSON.stringify(input2);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label2, content) {
    const element = this.wrap("details", this.wrap("summary", label2) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}

// src/github/comment.ts
var commentsShape = listOf(object({ id: number, body: optional(text), user: optional(object({ login: text })) }));
var viewerShape = object({ viewer: object({ login: text }) });
async function upsertComment(access2, place, markdown) {
  const octokit = await openApi(access2);
  const [owner = "", repo = ""] = place.repository.split("/");
  const issue2 = { owner, repo, issue_number: place.pullRequest };
  const marker = `<!-- slim-ci project: ${encodeURIComponent(place.projectPath)} -->`;
  const body = `${marker}
${markdown}`;
  const findOurs = async () => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue2, per_page: 100 });
    const marked = conform(commentsShape, comments).filter((comment2) => comment2.body?.startsWith(marker));
    const logins = marked.length > 0 ? await ownLogins(octokit) : [];
    return marked.find((comment2) => comment2.user && logins.includes(comment2.user.login))?.id;
  };
  const ours = await findOurs();
  if (ours !== void 0) {
    await octokit.rest.issues.updateComment({ owner, repo, comment_id: ours, body });
    return;
  }
  await withRetries(access2, async (attempt) => {
    if (attempt > 1 && await findOurs() !== void 0) return;
    await octokit.rest.issues.createComment({ ...issue2, body });
  });
}
async function ownLogins(octokit) {
  try {
    const { viewer } = conform(viewerShape, await octokit.graphql("query { viewer { login } }"));
    return [viewer.login, `${viewer.login}[bot]`];
  } catch {
    return ["github-actions[bot]"];
  }
}

// src/report/largest-changes.ts
var mostTables = 5;
var mostUnread = 2;
var weightOfCounts = 0.1;
function changedTables({ diffs = [], exposures = [] }) {
  const readers = /* @__PURE__ */ new Map();
  for (const exposure of exposures) for (const node of parentsOf(exposure)) append(readers, node, exposure);
  return diffs.filter(differs).map((diff) => ({ diff, changes: changesIn(diff).sort(bySize), readBy: readers.get(diff.node) ?? [] })).sort((a, b) => bySize(a.changes[0], b.changes[0]));
}
function parentsOf({ through, below = [] }) {
  return through?.map(({ node }) => node) ?? below;
}
function leading(tables) {
  const read = tables.filter(({ readBy }) => readBy.length > 0);
  const chosen = [.../* @__PURE__ */ new Set([...tables.slice(0, mostUnread), ...read, ...tables])].slice(0, mostTables);
  return tables.filter((table2) => chosen.includes(table2));
}
function bySize(a, b) {
  return (b?.size ?? 0) - (a?.size ?? 0);
}
function changesIn({ columns: { removed, retyped, added }, rows }) {
  return [
    ...removed.map((column) => ({ size: Number.MAX_VALUE, what: "removed", column })),
    ...retyped.map(({ name }) => ({ size: Number.MAX_VALUE / 2, what: "retyped", column: name })),
    ...rows ? changesInRows(rows) : [],
    ...added.map((column) => ({ size: 0, what: "added", column }))
  ];
}
function changesInRows(rows) {
  const { before, after, added, removed, changed = 0, key, totals = [], changedByColumn = [] } = rows;
  const share = (count) => count / Math.max(before, 1);
  const inRows = (verb, count) => {
    const fraction = count / Math.max(after, 1);
    return { size: weightOfCounts * fraction, what: `${verb} in ${percent(fraction)} of rows` };
  };
  const measured = totals.flatMap(({ name: column, sumChange, nullShare }) => [
    ...sumChange === void 0 ? [] : [{ size: Math.abs(sumChange), what: signedPercent(sumChange), column }],
    ...nullShare ? [{ size: Math.abs(nullShare.after - nullShare.before), what: nullsChange(nullShare), column }] : []
  ]);
  const counted = changedByColumn.filter(({ name }) => !totals.some((total) => total.name === name && total.sumChange !== void 0)).map(({ name, rows: rows2 }) => ({ ...inRows("changed", rows2), column: name }));
  const changes = [...measured, ...counted];
  if (before !== after)
    changes.push({ size: share(Math.abs(after - before)), what: `rows ${withCommas(before)} \u2192 ${withCommas(after)}` });
  const replaced = Math.min(added, removed);
  if (replaced > 0 && key?.length) changes.push({ size: share(replaced), what: `${plural(replaced, "row")} replaced` });
  if (replaced > 0 && !key?.length) changes.push(inRows("changes", replaced));
  return changes.length === 0 && changed > 0 ? [inRows("changes", changed)] : changes;
}

// src/report/markdown-text.ts
var longestText = 2e3;
var markup = /[\\`*[\]<>&|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=]|(?<=^\d+)[.)]/gi;
var linkStarts = /@|#(?=\d)|GH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
var zeroWidthSpace = "\u200B";
var entities = {
  "<": "&lt;",
  ">": "&gt;",
  "&": "&amp;",
  "|": "&#124;",
  "`": "&#96;"
};
function prose(text2) {
  return oneLine(text2).split(/(?<!`)(`[^`]+`)(?!`)/).map((part, index) => index % 2 === 1 && !part.includes("|") ? part : escaped(part)).join("");
}
function code(text2) {
  const line = oneLine(text2);
  return /^[^`|]+$/.test(line) ? `\`${line}\`` : escaped(line);
}
function paragraphs(text2) {
  const [first = "", ...rest] = shortened(text2).split("\n");
  return rest.length === 0 ? prose(first) : `${prose(first)}

${block(rest.join("\n"))}`;
}
function block(text2) {
  return printable(text2).split("\n").map((line) => `    ${line}`.trimEnd()).join("\n");
}
function folded(summary2, body) {
  return body && `<details><summary>${summary2}</summary>

${body}

</details>`;
}
function table(columns, rows) {
  return rows.length === 0 ? "" : [`| ${columns.join(" | ")} |`, `|${":--|".repeat(columns.length)}`, ...rows].join("\n");
}
function escaped(text2) {
  return text2.replace(linkStarts, `$&${zeroWidthSpace}`).replace(markup, (mark) => entities[mark] ?? `\\${mark}`);
}
function oneLine(text2) {
  return shortened(text2).replace(/\s+/g, " ");
}
function shortened(text2) {
  const whole = printable(text2).trim();
  if (whole.length <= longestText) return whole;
  const notice = " \u2026 (cut short)";
  return whole.slice(0, longestText - notice.length).replace(new RegExp("\\p{Surrogate}$", "u"), "") + notice;
}

// src/report/mermaid.ts
var mostNodes = 24;
var mostEdges = 48;
var longestLabel = 40;
var mostSideBySide = 6;
var mostStarts = 8;
var roles = {
  changed: { legend: "\u{1F7E7} changed", style: "fill:#ffd8a8,stroke:#bc4c00,stroke-width:2px,color:#1f2328" },
  rebuilt: { legend: "\u{1F7E6} rebuilt", style: "fill:#cfe8ff,stroke:#0969da,color:#1f2328" },
  unaffected: { legend: "\u{1F7E9} not affected", style: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328" },
  deferred: {
    legend: "\u2B1C read from production",
    style: "fill:#f6f8fa,stroke:#818b98,stroke-dasharray:4,color:#59636e"
  }
};
function renderGraph(lineage) {
  const kept = nearestToChanges(lineage);
  const nodes = lineage.nodes.filter(({ id }) => kept.has(id));
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const edges = lineage.edges.filter((edge) => edge.every((id) => kept.has(id)));
  if (edges.length === 0) return "";
  const used = Object.entries(roles).filter(([name]) => nodes.some(({ role }) => role === name));
  const legend = [
    ...used.map(([, role]) => role.legend),
    nodes.length < lineage.nodes.length && `the ${nodes.length} of ${withCommas(lineage.nodes.length)} nodes nearest to the change`,
    edges.length > mostEdges && `${plural(edges.length - mostEdges, "arrow")} left out`
  ];
  return [
    "```mermaid",
    `flowchart ${depth(edges) > mostSideBySide ? "TD" : "LR"}`,
    ...nodes.map(({ id, role }) => `  ${keys.get(id)}["${label(id)}"]:::${role}`),
    ...edges.slice(0, mostEdges).map(([parent, child]) => `  ${keys.get(parent)} --> ${keys.get(child)}`),
    ...used.map(([name, { style }]) => `  classDef ${name} ${style}`),
    "```",
    "",
    `<sub>${legend.filter(Boolean).join(" \xB7 ")}</sub>`
  ].join("\n");
}
function nearestToChanges({ nodes, edges }) {
  const neighbours = new Map(nodes.map(({ id }) => [id, []]));
  for (const [parent, child] of edges) neighbours.get(parent)?.push(child);
  for (const [parent, child] of edges) neighbours.get(child)?.push(parent);
  const withRole = (wanted) => nodes.filter(({ role }) => role === wanted).map(({ id }) => id);
  const changed = withRole("changed");
  const starts = [...changed, ...withRole("rebuilt"), ...withRole("unaffected")];
  const kept = new Set(changed.slice(0, mostStarts));
  const firstNew = (ids = []) => ids.filter((id) => !kept.has(id)).slice(0, 1);
  while (kept.size < mostNodes) {
    const around = [...kept].flatMap((id) => firstNew(neighbours.get(id)));
    const next = around.length > 0 ? around : firstNew(starts);
    if (next.length === 0) break;
    for (const id of next) if (kept.size < mostNodes) kept.add(id);
  }
  return kept;
}
function depth(edges) {
  const depths = /* @__PURE__ */ new Map();
  for (const [parent, child] of edges)
    depths.set(child, Math.max(depths.get(child) ?? 1, (depths.get(parent) ?? 1) + 1));
  return Math.max(...depths.values());
}
function label(id) {
  const characters = [...nodeName(id)];
  const name = characters.length > longestLabel ? [...characters.slice(0, longestLabel - 1), "\u2026"] : characters;
  return name.join("").replace(new RegExp("\\p{C}", "gu"), "\uFFFD").replace(/[^\p{L}\p{N}_]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (mark) => `#${mark.codePointAt(0)};`);
}

// src/report/markdown-entries.ts
var firstTurn = 10;
var mostChangesInRow = 3;
var mostReadersInRow = 3;
function mostImportantFirst(report) {
  const {
    findings,
    nodes,
    diffs = [],
    lineage,
    exposures = [],
    leftBehind = [],
    refreshed = [],
    dropped = []
  } = report;
  const noted = (matches) => groupNotes(report.notes.filter(matches)).map(noteText);
  const all = (section, texts) => texts.filter((text2) => text2 !== "").map((text2) => ({ section, text: text2 }));
  const tables = changedTables(report);
  const largest = leading(tables);
  const named = new Set(largest.flatMap(({ readBy }) => readBy.slice(0, mostReadersInRow)));
  const others = exposures.filter((exposure) => !named.has(exposure));
  const lists = [
    findings.filter(({ fails }) => fails).map(findingEntry),
    ...["warning", "not-checked", "info"].map(
      (kind) => all(
        "caveat",
        noted((note) => note.kind === kind && !note.background)
      )
    ),
    all("refreshed table", refreshed.map(refreshedText)),
    findings.filter(({ fails }) => !fails).map(findingEntry),
    all("list of largest changes", [largestChanges(largest)]),
    all("list of exposures", [otherExposures(others, named.size > 0)]),
    all(
      "table diff",
      tables.map(({ diff }) => diffRow(diff))
    ),
    all("list of unchanged tables", [sameTables(diffs, code)]),
    all("SQL statement", [...new Set([...findings, ...diffs].flatMap(({ query }) => query ?? []))].map(block)),
    all(
      "leftover table",
      leftBehind.map((left) => `- ${leftBehindText(left, code)}`)
    ),
    all("exposure", others.length > 0 ? exposures.map(exposureText) : []),
    all("graph", lineage ? [renderGraph(lineage)] : []),
    all(
      "note",
      noted(({ background = false }) => background)
    )
  ];
  const rank = (node) => {
    if (node.status === "error" || node.status === "fail" || node.status === "warn") return 0;
    return isTest(node) ? 2 : 1;
  };
  const unchecked = new Set(report.notes.filter(({ kind }) => kind === "not-checked").map(({ node }) => node));
  return [
    ...lists.flatMap((list2) => list2.slice(0, firstTurn)),
    ...lists.flatMap((list2) => list2.slice(firstTurn)),
    ...nodes.toSorted((a, b) => rank(a) - rank(b)).map((node) => nodeEntry(node, unchecked.has(node.id))),
    ...all(
      "dropped schema",
      dropped.map((schema) => `- ${code(schema)}`)
    )
  ];
}
function explanation({ heading, hint }, texts) {
  const quoted = texts.join("\n\n").replace(/^/gm, "> ").replace(/ $/gm, "");
  return [heading, quoted, ...hint ? [`**What to do:** ${hint}`] : []].join("\n\n");
}
function findingEntry(finding) {
  const { fails, kind, node, message, hint } = finding;
  const where = location(finding);
  return {
    section: fails ? "problem" : "warning",
    text: `**${code(nodeName(node))}**${where ? ` (${code(where)})` : ""}: ${paragraphs(message)}`,
    frame: { heading: `${fails ? "\u274C" : "\u26A0\uFE0F"} **${kind}**`, hint: hint && paragraphs(hint) }
  };
}
var noteIcons = { warning: "\u26A0\uFE0F", "not-checked": "\u2754", info: "\u2139\uFE0F" };
function noteText({ kind, nodes, message }) {
  const about = nodes.length === 0 ? "" : ` (${someOf(nodes.map(code))})`;
  return `${noteIcons[kind]} **${noteLabels[kind]}**${about}: ${paragraphs(message)}`;
}
function largestChanges(tables) {
  const hasReaders = tables.some(({ readBy }) => readBy.length > 0);
  const rows = tables.map((each) => largeChangeRow(each, hasReaders));
  return table(["Largest changes", "In", ...hasReaders ? ["Read by"] : []], rows);
}
function largeChangeRow({ diff, changes, readBy }, hasReaders) {
  const shown = changes.slice(0, mostChangesInRow).map(({ column, what }) => column === void 0 ? `**${what}**` : `${code(column)} **${what}**`);
  const cells = [
    withRest(shown, changes.length),
    tableName(diff, code),
    ...hasReaders ? [withRest(readBy.slice(0, mostReadersInRow).map(exposureName), readBy.length)] : []
  ];
  return `| ${cells.join(" | ")} |`;
}
function withRest(shown, total) {
  return total > shown.length ? series([...shown, `${withCommas(total - shown.length)} more`]) : shown.join(", ");
}
function otherExposures(others, areSomeNamed) {
  return Object.entries({
    [areSomeNamed ? "Also reaches" : "Reaches"]: others.filter(({ through }) => through),
    "May reach": others.filter(({ through }) => !through)
  }).flatMap(([words, some]) => some.length === 0 ? [] : `**${words}:** ${someOf(some.map(exposureName))}.`).join(" ");
}
function exposureName({ name, owner }) {
  return owner ? `${prose(name)} (${prose(owner)})` : prose(name);
}
function refreshedText(table2) {
  const facts = `${code(nodeName(table2.node))}: ${refreshedRows(table2)}. The previous table is kept as ${code(table2.keptAs)}.`;
  return table2.restore ? `${facts} To restore it:

${block(table2.restore)}` : facts;
}
function diffRow(diff) {
  const rows = diff.rows ? [rowTotals(diff.rows), rowChanges(diff.rows, code)] : ["", "not compared"];
  return `| ${[tableName(diff, code), ...rows, columnChanges(diff, code).join("<br>")].join(" | ")} |`;
}
function exposureText(exposure) {
  const { name, type, owner } = exposure;
  const through = parentsOf(exposure);
  const reads = through.length > 0 ? `, through ${someOf(through.map((node) => code(nodeName(node))))}` : "";
  return `- ${prose(name)} (${prose(type)}${owner ? `, owned by ${prose(owner)}` : ""})${reads}`;
}
function nodeEntry(node, isUnchecked) {
  const result = [
    node.status ?? "planned",
    rowCount(node),
    node.reused && "reused",
    isUnchecked && "**not fully checked**"
  ].filter(Boolean).join(", ");
  const name = isTest(node) ? code(nodeName(node.id)) : `${code(nodeName(node.id))} (${prose(nodeKind(node))})`;
  return {
    section: isTest(node) ? "test" : "node",
    text: `| ${name} | ${result} | ${node.status === "no-op" ? paragraphs(node.reason).replace(/\n+/g, " ") : prose(node.reason)} |`
  };
}

// src/report/markdown.ts
var budgetInBytes = 6e4;
var mostProblems = 5;
var icons = { pass: "\u2705", caution: "\u26A0\uFE0F", neutral: "\u26AA", fail: "\u274C" };
var spaced = (texts) => texts.filter((text2) => text2 !== "").join("\n\n");
var list = (texts) => texts.join("\n");
function renderMarkdown(report, origin) {
  const { tone, headline, detail } = verdictOf(report);
  const opening = [`### ${icons[tone]} ${headline}`, detail, errorText(report)];
  const closing = footer(report, origin);
  const entries = mostImportantFirst(report);
  let room = budgetInBytes - Buffer.byteLength(opening.join("") + closing);
  const firstCut = entries.findIndex(({ text: text2, frame }) => {
    room -= Buffer.byteLength(`${frame ? explanation(frame, [text2]) : text2}

`);
    return room < 0;
  });
  const cut = firstCut === -1 ? [] : entries.splice(firstCut);
  const entriesOf = (section) => entries.filter((entry) => entry.section === section);
  const kept = (section) => entriesOf(section).map(({ text: text2 }) => text2);
  const { diffs = [], exposures = [], leftBehind = [] } = report;
  const problems = entriesOf("problem");
  const moreProblems = problems.slice(mostProblems);
  const anyDiffers = diffs.some(differs);
  const unchanged = kept("list of unchanged tables");
  const diffTable = table(["Table", "Rows", "Row changes", "Columns"], kept("table diff"));
  const selected = [table(["Node", "Result", "Why"], kept("node")), table(["Test", "Result", "Why"], kept("test"))];
  const blocks = [
    ...opening,
    framed(problems.slice(0, mostProblems)),
    folded(`\u274C ${plural(moreProblems.length, "more problem")}`, framed(moreProblems)),
    framed(entriesOf("warning")),
    ...kept("caveat"),
    titled("Rebuilt tables", spaced(kept("refreshed table"))),
    ...kept("list of largest changes"),
    ...anyDiffers ? [] : unchanged,
    ...kept("list of exposures"),
    folded(diffSummary(diffs), anyDiffers ? spaced([diffTable, ...unchanged]) : ""),
    folded("Queries for the rows", list(kept("SQL statement"))),
    folded(`Exposures (${withCommas(exposures.length)})`, list(kept("exposure"))),
    folded(`No longer built, but still in production (${withCommas(leftBehind.length)})`, list(kept("leftover table"))),
    folded(`Notes (${withCommas(kept("note").length)})`, spaced(kept("note"))),
    folded(
      `Selected, and why (${withCommas(report.nodes.length)})`,
      spaced([untouched(report), ...kept("graph"), ...selected])
    ),
    folded(`Dropped schemas (${withCommas(report.dropped?.length ?? 0)})`, list(kept("dropped schema"))),
    cutNotice(cut),
    closing
  ];
  return `${spaced(blocks)}
`;
}
function framed(entries) {
  const groups = /* @__PURE__ */ new Map();
  for (const entry of entries) append(groups, JSON.stringify(entry.frame), entry);
  return spaced(
    [...groups.values()].map((group) => {
      const frame = group[0]?.frame;
      const texts = group.map(({ text: text2 }) => text2);
      return frame ? explanation(frame, texts) : spaced(texts);
    })
  );
}
function diffSummary(diffs) {
  const differing = diffs.filter(differs).length;
  const gaps = Object.entries({
    "rows not compared": diffs.filter(({ rows }) => !rows).length,
    "columns left out": diffs.filter(({ rows }) => rows?.ignored.length).length
  }).flatMap(([words, count]) => count === 0 ? [] : `${words} in ${withCommas(count)}`);
  const counts = `${withCommas(differing)} of ${plural(diffs.length, "table")} ${differing === 1 ? "differs" : "differ"}`;
  return `Data diff against production's code: ${[counts, ...gaps].join("; ")}`;
}
function untouched({ nodes, projectSize = 0 }) {
  const rest = projectSize - nodes.length;
  if (nodes.length === 0 || rest <= 0) return "";
  const share = Math.floor(100 * rest / projectSize);
  return `Not selected: ${withCommas(rest)} of the project's ${plural(projectSize, "node")} (${share}%).`;
}
function errorText({ error: error2, findings }) {
  if (error2 === void 0 || findings.some(({ message }) => message === error2.message)) return "";
  const where = location(error2);
  const heading = where ? `#### Error in ${code(where)}` : "#### Error";
  return explanation({ heading, hint: error2.hint && paragraphs(error2.hint) }, [paragraphs(error2.message)]);
}
function titled(title, body) {
  return body && `#### ${title}

${body}`;
}
function cutNotice(cut) {
  if (cut.length === 0) return "";
  const counts = [...new Set(cut.map(({ section }) => section))].map(
    (section) => plural(cut.filter((entry) => entry.section === section).length, section)
  );
  return `**Left out to fit GitHub's size limit:** ${series(counts)}. The JSON report has them all.`;
}
function footer({ project, schema, nodes, statements }, { commit, logUrl: logUrl2 }) {
  const built = nodes.some(({ status }) => status === "success");
  const facts = [
    "slim-ci",
    project && `project ${code(project)}`,
    built && schema && `schema ${code(schema)}`,
    commit && `commit ${code(commit.slice(0, 7))}`,
    statements !== void 0 && plural(statements, "statement"),
    logUrl2 && `[log](${logUrl2})`
  ];
  return `<sub>${facts.filter(Boolean).join(" \xB7 ")}</sub>`;
}

// src/report/status-markdown.ts
function renderStatusMarkdown(status) {
  const icon = status.problems.length > 0 ? "\u274C" : statusWarnings(status).length > 0 ? "\u26A0\uFE0F" : "\u2705";
  const sections = statusSections(status).map(
    ({ title, lines }) => `#### ${title}

${printable(lines.join("\n")).replace(/^/gm, "    ")}`
  );
  return `${[`### ${icon} ${statusHeadline(status)}`, ...sections].join("\n\n")}
`;
}

// src/action/annotations.ts
import { resolve } from "node:path";
var mostPerLevel = 10;
function annotate({ error: error2, findings, notes }, workspace2, projectDir2) {
  const titled2 = (finding) => ({
    ...finding,
    title: `${finding.kind}: ${nodeName(finding.node)}`
  });
  const errors = findings.filter(({ fails }) => fails).map(titled2);
  if (error2 && !errors.some(({ message }) => message === error2.message)) errors.unshift({ ...error2, title: "slim-ci" });
  const warnings = [
    ...findings.filter(({ fails }) => !fails).map(titled2),
    ...groupNotes(notes).filter(({ kind }) => kind !== "info").map(({ kind, nodes, message }) => ({
      message,
      title: noteLabels[kind] + (nodes.length > 0 ? `: ${someOf(nodes)}` : "")
    }))
  ];
  const emit = (write, annotations) => {
    for (const { title, message, hint, file, line } of annotations.slice(0, mostPerLevel)) {
      const path = file && pathInside(workspace2, resolve(workspace2, projectDir2, file));
      const place = path ? { file: logSafe(path), startLine: line } : {};
      write(logSafe(hint ? `${message}
${hint}` : message), { title: logSafe(title), ...place });
    }
  };
  emit(error, errors);
  emit(warning, warnings);
}

// src/commands/project-files.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { resolve as resolve2 } from "node:path";
var settingsFiles = [
  projectFile,
  varsFile,
  ...packagesFiles,
  lockFile,
  "selectors.yml",
  "profiles.yml",
  ".dbtignore"
];
async function filesOfProject(context, paths) {
  const { options, host: host2, dotEnv } = context;
  const project = openProject(projectOptions(context));
  const own = [...settingsFiles, ...Object.values(project.root.paths).flat(), installPathOf(project.root)];
  const parts = [
    ...own.map((path) => resolve2(project.dir, path)),
    // The pull request may have deleted the one in the working folder.
    ...[resolve2(host2.cwd, ".env"), dotEnv.file.path ?? []].flat(),
    ...localPackageDirs(project, (secret) => host2.mask(secret, true)),
    ...options.profilesDir ? [resolve2(host2.cwd, options.profilesDir, "profiles.yml")] : []
  ].flatMap((path) => existsSync2(path) ? [path, realpathSync(path)] : [path]);
  const top = await git(checkoutOf(context), "rev-parse", "--show-superproject-working-tree", "--show-toplevel");
  const roots = [host2.cwd, realpathSync(host2.cwd), ...top?.split("\n") ?? []];
  const isPart = (file) => parts.some((part) => isWithin(part, file) || isWithin(file, part));
  return paths.filter((path) => roots.some((root) => isPart(resolve2(root, path))));
}

// src/action/perform.ts
var placeholderUrl = "postgres://nobody@database.invalid/postgres";
var remedy = "To check it, review the change, then push it to a branch of this repository yourself.";
async function perform(task, run, host2) {
  if (task.withoutSecrets) return performWithoutSecrets(task, run, host2);
  const report = await runCommand(task.command, task.options, host2);
  if (task.sweep === void 0 || host2.signal.aborted) return { report };
  const { dropped, notes, error: error2 } = await runCommand("cleanup", task.sweep, host2);
  const failure = error2 ? [{ kind: "warning", message: `Old branch schemas were not dropped: ${error2.message}` }] : [];
  return { report: { ...report, dropped, notes: [...report.notes, ...notes, ...failure] } };
}
async function performWithoutSecrets(task, run, host2) {
  const { command, options, withoutSecrets, allowsUnchecked } = task;
  const cause = `This pull request comes from ${withoutSecrets}, so GitHub gave the run no secrets`;
  const passing = (message) => ({
    command,
    status: "pass",
    nodes: [],
    findings: [],
    notes: [{ kind: "info", message: `${cause}. ${message}` }]
  });
  if (command === "cleanup") return { report: { ...passing("Its checks built nothing."), dropped: [] } };
  const mustBuild = command === "check" && !allowsUnchecked;
  const need = mustBuild ? await whyCheckIsNeeded(task, run, host2) : void 0;
  if (mustBuild && need === void 0) return { report: passing("It changes no file of the project, and needs none.") };
  const databaseUrl = options.databaseUrl ?? (options.schema && placeholderUrl);
  const parsed = await runCommand("parse", { ...options, databaseUrl }, host2);
  const onlyParsed = parsed.status === "pass";
  const unbuilt = `${cause} and nothing was built or tested.`;
  if (need !== void 0 && onlyParsed) {
    const hint = `${remedy} To let such pull requests pass unchecked, set the input allow-unchecked to true.`;
    const error2 = { message: `${unbuilt} ${need}`, hint };
    return { report: { ...parsed, command, status: "fail", error: error2 }, onlyParsed };
  }
  const note = {
    kind: "not-checked",
    message: `${unbuilt} This does not show that the merge is safe. ${remedy}`
  };
  return { report: { ...parsed, notes: [note, ...parsed.notes] }, onlyParsed };
}
async function whyCheckIsNeeded({ command, options }, run, host2) {
  try {
    const context = {
      command,
      options,
      host: host2,
      emit: () => {
      },
      dotEnv: new DotEnv(host2),
      secrets: new Secrets(host2, options)
    };
    const touched = await filesOfProject(context, await run.changedFiles());
    return touched.length > 0 ? `It changes the project: ${someOf(touched)}.` : void 0;
  } catch (error2) {
    host2.signal.throwIfAborted();
    return `It may change the project. ${error2.message}`;
  }
}

// src/action/task.ts
var sweepAge = "14d";
var repairInputs = {
  backfill: ["event-time-start", "event-time-end", "backfill-vars"],
  restate: ["since"],
  refresh: []
};
async function chooseTask(run, input2, env2) {
  if (run.event === "pull_request_target") {
    throw new SetupError("slim-ci does not run on pull_request_target.", {
      hint: "Use the pull_request event. This one checks out the base branch, so a pass would say nothing about the change, and checking out the pull request would give a fork's code your secrets."
    });
  }
  const named = input2("command");
  const command = named === void 0 ? await commandForEvent(run, input2("deploy-branch")) : knownCommand(named);
  const options = parseOptions(command, ({ flag }) => input2(flag), env2);
  const allowsUnchecked = isOn("allow-unchecked", input2);
  if (command in repairInputs) refuseOtherRepairs(command, input2);
  if (command === "backfill") return { command, options: { ...options, vars: withOneOffVars(options.vars, input2) } };
  if (run.event === "schedule") {
    const sweep = parseOptions(
      "cleanup",
      ({ flag }) => input2(flag) ?? (flag === "older-than" ? sweepAge : void 0),
      env2
    );
    if (named === void 0) return { command, options, sweep: { ...sweep, branch: void 0 } };
    if (command === "cleanup" && options.branch === void 0) return { command, options: sweep };
  }
  const outsider = outsiderIn(run, env2);
  const needsSecrets = command === "check" || command === "cleanup" || command === "plan";
  if (outsider && needsSecrets && projectSecrets(env2, options.databaseUrl).length === 0) {
    return { command, options, withoutSecrets: outsider, allowsUnchecked };
  }
  if (named === void 0 && command === "cleanup") {
    return { command, options: { ...options, branch: options.branch ?? run.branch, olderThan: void 0 } };
  }
  return { command, options };
}
function refuseOtherRepairs(command, input2) {
  for (const [owner, names] of Object.entries(repairInputs)) {
    const stray = owner === command ? void 0 : names.find((name) => input2(name) !== void 0);
    if (stray === void 0) continue;
    throw new SetupError(
      `The input \`${stray}\` is for a ${owner}, and this run is a ${command}. Nothing was changed.`,
      {
        hint: `Choose the command ${owner}, or leave that input empty.`
      }
    );
  }
}
async function commandForEvent(run, deployBranch) {
  switch (run.event) {
    case "pull_request":
      return run.pullRequest?.closed ? "cleanup" : "check";
    case "merge_group":
      return "check";
    case "schedule":
      return "publish";
    case "workflow_dispatch":
      return "refresh";
    case "push": {
      const branch = deployBranch ?? await run.defaultBranch();
      if (run.ref === `refs/heads/${branch}` && !run.deletesBranch) return "publish";
      const push = run.deletesBranch ? "deletes a branch" : `is to ${run.ref}`;
      const which2 = deployBranch === void 0 ? "default" : "deploy";
      throw new SetupError(`Only a push to the ${which2} branch, ${branch}, is published, and this one ${push}.`, {
        hint: `Limit the workflow with \`on: { push: { branches: [${branch}] } }\`, or set \`command: check\`.`
      });
    }
    default:
      throw new SetupError(`No command goes with the event '${run.event}'.`, {
        hint: `Set the input \`command\` to one of ${actionCommands.join(", ")}.`
      });
  }
}
function withOneOffVars(standing, input2) {
  const oneOff = input2("backfill-vars");
  if (standing === void 0 || oneOff === void 0) return oneOff ?? standing;
  return ["<<:", ...[oneOff, standing].map((text2) => `-
${text2.replace(/^/gm, "  ")}`)].join("\n");
}
function isOn(name, input2) {
  const written = input2(name) ?? "false";
  const value = toggle.parse(written);
  if (value !== void 0) return value;
  throw new SetupError(`The input \`${name}\` must be ${toggle.expected}, not '${written}'.`);
}
function knownCommand(name) {
  const command = actionCommands.find((known) => known === name);
  if (command !== void 0) return command;
  throw new SetupError(`The input \`command\` must be one of ${actionCommands.join(", ")}, not '${name}'.`);
}
function outsiderIn({ pullRequest }, env2) {
  if (pullRequest?.fromFork) return "a fork";
  return pullRequest && env2.GITHUB_ACTOR === "dependabot[bot]" ? "Dependabot" : void 0;
}

// src/action/main.ts
var commentTimeoutMs = 6e4;
var { env } = process;
var input = (name) => getInput(name) || void 0;
var workspace = env.GITHUB_WORKSPACE ?? process.cwd();
var projectDir = input("project-dir") ?? (env.DBT_PROJECT_DIR || ".");
var redactor = new Redactor();
var host = { ...processHost(redactor, process.stdout), cwd: workspace };
async function main() {
  let run;
  let task;
  let onlyParsed = false;
  const result = await alwaysReport(
    () => task?.command ?? "",
    async () => {
      for (const secret of projectSecrets({}, input("database-url"))) host.mask(secret);
      run = readWorkflowRun({ ...host, token: input("github-token") ?? env.GITHUB_TOKEN });
      task = await chooseTask(run, input, env);
      const outcome = await perform(task, run, { ...host, github: run });
      onlyParsed = outcome.onlyParsed === true;
      return outcome.report;
    }
  );
  const report = redactor.report(result);
  process.stdout.write(task?.options.json ? renderJson(report) : renderTerminal(report, false));
  annotate(report, workspace, projectDir);
  const markdown = report.production ? renderStatusMarkdown(report.production) : renderMarkdown(report, { commit: run?.pullRequest?.headSha ?? run?.sha, logUrl: logUrl(env) });
  await orWarn("Could not set the outputs", () => setOutputs(report, onlyParsed));
  await orWarn("Could not write the job summary", () => summary.addRaw(markdown).write());
  if (report.command !== "cleanup" && report.command !== "status" && !host.signal.aborted) {
    await orWarn("Could not comment on the pull request", () => comment(run, markdown));
  }
  return exit(report.status);
}
async function setOutputs(report, onlyParsed) {
  const path = join(await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), "slim-ci-")), "report.json");
  await writeFile2(path, renderJson(report));
  const outputs = {
    // A step that merges on `pass` must not take a parse for a check.
    status: onlyParsed ? "not-checked" : report.status,
    schema: report.schema ?? "",
    "has-changes": String(report.nodes.length > 0),
    warnings: String(warningCount(report)),
    summary: summaryLine(report),
    report: path
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
async function comment(run, markdown) {
  if (run?.event !== "pull_request" || run.pullRequest?.number === void 0 || run.pullRequest.closed) return;
  const token = input("github-token");
  if (token === void 0) throw new Error("the input `github-token` is empty");
  const place = {
    repository: run.repository,
    pullRequest: run.pullRequest.number,
    projectPath: relative(workspace, resolve3(workspace, projectDir)) || "."
  };
  await upsertComment(
    { ...host, token, signal: AbortSignal.any([host.signal, AbortSignal.timeout(commentTimeoutMs)]) },
    place,
    markdown
  );
}
async function orWarn(failure, work) {
  try {
    await work();
  } catch (error2) {
    const { message, status } = error2;
    const hint = status === 403 ? "\nThe job needs `pull-requests: write`, which a fork's run never has." : "";
    warning(logSafe(redactor.text(`${failure}: ${message}${hint}`)));
  }
}
void main();
