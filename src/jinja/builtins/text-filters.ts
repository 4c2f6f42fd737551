import { ProjectError } from "../../errors.ts";
import type { Subject } from "../context.ts";
import { percentFormat } from "../format/percent.ts";
import { capitalize, center, replace, splitLines } from "../methods/string.ts";
import { Tuple } from "../values/collections.ts";
import { Methods } from "../values/function.ts";
import { isIterable, length, toList } from "../values/iterate.ts";
import { toJson, unicodeEscape } from "../values/json.ts";
import { joinText, repeatText, sliceText, spaceCharacters, str, strip } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, numeric, typeName, type Value } from "../values/value.ts";
import { prettyPrint, wrap } from "./layout.ts";

const titleWord = new RegExp(`([^-({\\[<${spaceCharacters}])([^-({\\[<${spaceCharacters}]*)`, "gu");
const entities: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&#34;",
  "'": "&#39;",
};

export const textFilters = new Methods<Subject, Value>()
  .add(["string", "safe"], [], ({ value }) => str(value))
  .add("lower", [], ({ value }) => str(value).toLowerCase())
  .add("upper", [], ({ value }) => str(value).toUpperCase())
  .add("capitalize", [], ({ value }) => capitalize(str(value)))
  .add("title", [], ({ value }) => {
    return str(value).replace(titleWord, (_, first: string, rest: string) => first.toUpperCase() + rest.toLowerCase());
  })
  .add("trim", ["chars?: str"], ({ value }, characters) => strip(str(value), "both", characters))
  .add("center", ["width?: int"], ({ value }, width = 80) => center(str(value), width))
  .add("replace", ["old", "new", "count?: int"], ({ value }, old, replacement, count) => {
    return replace(str(value), str(old), str(replacement), count);
  })
  .add("format", ["*args", "**kwargs"], ({ value }, args, kwargs) => {
    if (args.length > 0 && kwargs.size > 0) throw new ProjectError("format takes positions or keywords, not both.");
    return percentFormat(str(value), kwargs.size > 0 ? kwargs : new Tuple(args));
  })
  .add("indent", ["width?", "first?: bool", "blank?: bool"], ({ value }, width = 4n, first, blank) => {
    const margin = indentation(width);
    const lines = splitLines(`${requireText(value, "indent")}\n`);
    return joinText(lines.entries(), "\n", ([index, line]) => {
      return (index === 0 ? first : blank || line !== "") ? margin + line : line;
    });
  })
  .add("truncate", ["length?: int", "killwords?: bool", "end?: str", "leeway?: int"], truncate)
  .add("wordcount", [], ({ value }) => BigInt(str(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0))
  .add(
    "wordwrap",
    ["width?: int", "break_long_words?: bool", "wrapstring?: str", "break_on_hyphens?: bool"],
    ({ value }, width = 79, breakLongWords = true, newline = "\n", breakOnHyphens = true) =>
      joinText(splitLines(requireText(value, "wordwrap")), newline, (line) => {
        return joinText(wrap(line, { width, breakLongWords, breakOnHyphens }), newline, str);
      }),
  )
  .add(["escape", "e", "forceescape"], [], ({ value }) => str(value).replace(/[&<>"']/g, (one) => entities[one] ?? one))
  .add("tojson", ["indent?"], ({ value }, indent = null) => {
    const json = toJson(value, { sortKeys: true, indent: indent === null ? undefined : indentation(indent) });
    return json.replace(/[&<>']/g, unicodeEscape);
  })
  .add("pprint", [], ({ value }) => prettyPrint(value))
  .add("urlencode", [], ({ value }) => {
    if (typeof value === "string" || !isIterable(value)) return urlQuote(value).replaceAll("%2F", "/");
    const pairs = value instanceof HostObject && value.entries ? [...value.entries()] : toList(value).map(toList);
    return joinText<readonly Value[]>(pairs, "&", (pair) => {
      if (pair.length !== 2) throw new ProjectError("urlencode needs a string, a mapping or pairs.");
      return pair.map(urlQuote).join("=").replaceAll("%20", "+");
    });
  });

function requireText(value: Value, filter: string): string {
  if (typeof value === "string") return value;
  if (value instanceof Undefined) value.fail();
  throw new ProjectError(`The filter ${filter} needs a string, not ${typeName(value)}.`, {
    hint: "Put | string first.",
  });
}

function indentation(width: Value): string {
  if (typeof width === "string") return width;
  if (typeof numeric(width) === "bigint") return repeatText(" ", Number(width));
  throw new ProjectError(`An indentation is an int or a string, not ${typeName(width)}.`);
}

function truncate({ value }: Subject, most = 255, killWords = false, end = "...", leeway = 5): Value {
  if (most < length(end) || leeway < 0) throw new ProjectError("truncate needs room for its ending.");
  if (length(value) <= most + leeway) return value;
  const kept = sliceText(requireText(value, "truncate"), 0, most - length(end));
  return (killWords || !kept.includes(" ") ? kept : kept.slice(0, kept.lastIndexOf(" "))) + end;
}

function urlQuote(value: Value): string {
  // Going through bytes mends a lone surrogate, which encodeURIComponent refuses.
  const quoted = encodeURIComponent(Buffer.from(str(value)).toString());
  return quoted.replace(/[!'()*]/g, (one) => `%${one.charCodeAt(0).toString(16).toUpperCase()}`);
}
