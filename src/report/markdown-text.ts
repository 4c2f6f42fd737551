import { printable } from "./plain-text.ts";

/** So that one huge message cannot crowd out all the others. */
const longestText = 2000;

/** An underscore inside a word starts no emphasis, and `order_id` should stay easy to search for. */
const markup = /[\\`*[\]<>&|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=]|(?<=^\d+)[.)]/gi;

/** GitHub links mentions, issues, addresses and emoji after it has parsed the Markdown, so escapes do not stop it. */
const linkStarts = /@|#(?=\d)|GH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
const zeroWidthSpace = "\u200b";

const entities: Readonly<Record<string, string>> = {
  "<": "&lt;",
  ">": "&gt;",
  "&": "&amp;",
  "|": "&#124;",
  "`": "&#96;",
};

/** One line of text, safe in a paragraph or a table cell. `Code spans` in it are kept. */
export function prose(text: string): string {
  return oneLine(text)
    .split(/(?<!`)(`[^`]+`)(?!`)/)
    .map((part, index) => (index % 2 === 1 && !part.includes("|") ? part : escaped(part)))
    .join("");
}

/** A name, safe in a paragraph or a table cell. */
export function code(text: string): string {
  const line = oneLine(text);
  return /^[^`|]+$/.test(line) ? `\`${line}\`` : escaped(line);
}

/** A message: its first line as prose, and the rest, often quoted SQL, as a block that no text can close early. */
export function paragraphs(text: string): string {
  const [first = "", ...rest] = shortened(text).split("\n");
  return rest.length === 0 ? prose(first) : `${prose(first)}\n\n${block(rest.join("\n"))}`;
}

/** Whole and unescaped, so that SQL can be copied from it. */
export function block(text: string): string {
  return printable(text)
    .split("\n")
    .map((line) => `    ${line}`.trimEnd())
    .join("\n");
}

export function folded(summary: string, body: string): string {
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function table(columns: readonly string[], rows: readonly string[]): string {
  return rows.length === 0
    ? ""
    : [`| ${columns.join(" | ")} |`, `|${":--|".repeat(columns.length)}`, ...rows].join("\n");
}

function escaped(text: string): string {
  return text.replace(linkStarts, `$&${zeroWidthSpace}`).replace(markup, (mark) => entities[mark] ?? `\\${mark}`);
}

function oneLine(text: string): string {
  return shortened(text).replace(/\s+/g, " ");
}

function shortened(text: string): string {
  const whole = printable(text).trim();
  if (whole.length <= longestText) return whole;
  const notice = " … (cut short)";
  return whole.slice(0, longestText - notice.length).replace(/\p{Surrogate}$/u, "") + notice;
}
