// Python's textwrap and pprint, as far as the filters `wordwrap` and `pprint` use them.
import { ProjectError } from "../../errors.ts";
import { enforce, spend } from "../limits.ts";
import { Dict, Tuple } from "../values/collections.ts";
import { sortBy } from "../values/compare.ts";
import { length } from "../values/iterate.ts";
import { joinText, repr, reprItems, sliceText } from "../values/text.ts";
import { numeric, typeName, type Value } from "../values/value.ts";

const letter = String.raw`[\p{L}_]`;
const wordPattern = String.raw`[\p{L}\p{N}_]`;
const beforeDash = String.raw`[\p{L}\p{N}_!"'&.,?]`;
/** The gaps beside white space, after the hyphen in a word, and around a dash written `--`. */
const breaks = new RegExp(
  [
    String.raw`(?<=[ \t])(?![ \t])|(?<![ \t])(?=[ \t])`,
    `(?<=${letter}-?${letter}-)(?=${letter}-?${letter})`,
    `(?<=${beforeDash})(?=-{2,}${wordPattern})|(?=${wordPattern})(?<=${beforeDash}-{2,})`,
  ].join("|"),
  "u",
);

type Wrapping = { readonly width: number; readonly breakLongWords: boolean; readonly breakOnHyphens: boolean };

export function wrap(text: string, { width, breakLongWords, breakOnHyphens }: Wrapping): string[] {
  if (width <= 0) throw new ProjectError("wordwrap needs a width above zero.");
  const pending = (breakOnHyphens ? text.split(breaks) : text.split(/([ \t]+)/)).filter(Boolean).reverse();
  const lines: string[] = [];
  const isBlank = (chunk?: string): boolean => chunk?.trim() === "";
  while (pending.length > 0) {
    spend(1);
    if (lines.length > 0 && isBlank(pending.at(-1))) pending.pop();
    const line: string[] = [];
    let room = width;
    let next = pending.pop();
    for (; next !== undefined && length(next) <= room; next = pending.pop()) {
      line.push(next);
      room -= length(next);
    }
    if (next !== undefined && length(next) > width && breakLongWords) {
      const fitting = sliceText(next, 0, room);
      const head = (breakOnHyphens && /^-*[^-].*-/s.exec(fitting)?.[0]) || fitting;
      line.push(head);
      pending.push(next.slice(head.length));
    } else if (next !== undefined) (line.length === 0 && length(next) > width ? line : pending).push(next);
    if (isBlank(line.at(-1))) line.pop();
    if (line.length > 0) lines.push(line.join(""));
  }
  return lines;
}

const pageWidth = 80;

/** Dicts are sorted, and what does not fit takes a line for each item. Unlike Python, it keeps a long string whole. */
export function prettyPrint(value: Value, column = 0, reserved = 0, depth = 0): string {
  enforce("nesting", depth);
  const flat = sortedRepr(value);
  const members = membersOf(value);
  if (!members || length(flat) <= pageWidth - column - reserved) return flat;
  const close = flat.endsWith(",)") ? ",)" : flat.slice(-1);
  const body = joinText(members.entries(), `,\n${" ".repeat(column + 1)}`, ([index, [label, member]]) => {
    const after = index === members.length - 1 ? reserved + close.length : 1;
    return label + prettyPrint(member, column + 1 + length(label), after, depth + 1);
  });
  return flat[0] + body + close;
}

function sortedRepr(value: Value): string {
  const members = membersOf(value);
  if (!members || typeof value !== "object" || value === null) return repr(value);
  const body = reprItems(value, members, ([label, member]) => label + sortedRepr(member));
  if (value instanceof Tuple) return `(${body}${members.length === 1 ? "," : ""})`;
  return value instanceof Dict ? `{${body}}` : `[${body}]`;
}

/** Each member of a container, with what is printed before it. */
function membersOf(value: Value): (readonly [string, Value])[] | undefined {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  if (value instanceof Tuple) return value.items.map((item) => ["", item]);
  if (!(value instanceof Dict)) return undefined;
  const sorted = sortBy([...value.entries()], ([key]) => [numeric(key) === undefined ? typeName(key) : "int", key]);
  return sorted.map(([key, member]) => [`${repr(key)}: `, member]);
}
