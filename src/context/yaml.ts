// YAML as dbt reads it: exact values, keys in written order, and the line of each value.

import { dump, load, type State, YAMLException } from "js-yaml";
import { attempt, ProjectError } from "../errors.ts";
import { Dict, HostObject, repr, toList, typeName, type Value } from "../jinja/index.ts";
import { describeLimit, limits } from "../limits.ts";
import { DateTime } from "../python/datetime/datetime.ts";
import { pyyamlSchema } from "./yaml-scalars.ts";

type Container = Dict | Value[];
const memberLines = new WeakMap<Container, Map<Value, number>>();

/** The line of a mapping's key or of a list's item. */
export function lineOf(container: Container, key: string | number): number | undefined {
  return memberLines.get(container)?.get(key);
}

/** js-yaml turns keys into property names, which loses their type and moves whole numbers to the front. */
class Scalar {
  readonly [Symbol.toStringTag] = "Scalar";
  readonly value: Value;
  readonly line: number;
  readonly #keys: Map<string, Value>;

  constructor(value: Value, line: number, keys: Map<string, Value>) {
    this.value = value;
    this.line = line;
    this.#keys = keys;
  }

  toString(): string {
    const key = typeof this.value === "string" ? `:${this.value}` : `=${repr(this.value)}`;
    this.#keys.set(key, this.value);
    return key;
  }
}

const noBreakSpace = "\u00a0";

/** Text that is pasted from a web page or a chat often has these, and they look like any other space. */
export function noBreakSpaceError(place: { file?: string | undefined; line: number }): ProjectError {
  return new ProjectError("This line has a no-break space (U+00A0), which YAML does not take for a space.", {
    ...place,
    hint: "Replace it with a plain space, and any others like it in the file.",
  });
}

export function parseYaml(source: string, file?: string): Value {
  if (file === undefined || !source.includes(noBreakSpace)) return parse(source, file);
  const isSound = (text: string): boolean => attempt(() => !hasIndentedKey(parse(text, file), text)) ?? false;
  const lines = source.split("\n");
  if (isSound(source)) return parse(source, file);
  // Those up to a line's value first: in a text, a plain space can be the fault.
  for (const part of [/^[\s-]*([^\s:]+:\s+)?/, /.*/]) {
    const mend = (line: string): string => line.replace(part, (found) => found.replaceAll(noBreakSpace, " "));
    const mendedFrom = (first: number): string => lines.map((line, at) => (at < first ? line : mend(line))).join("\n");
    if (!isSound(mendedFrom(0))) continue;
    const index = lines.findIndex((line, at) => mend(line) !== line && !isSound(mendedFrom(at + 1)));
    throw noBreakSpaceError({ file, line: index + 1 });
  }
  return parse(source, file);
}

/** A key that is indented with no-break spaces lands in another mapping, under a name that nothing reads. */
function hasIndentedKey(value: Value, text: string): boolean {
  if (Array.isArray(value)) return value.some((member) => hasIndentedKey(member, text));
  if (!(value instanceof Dict)) return false;
  const isIndented = (key: string): boolean =>
    /^-?\u00a0/.test(key) && text.split("\n").some((line) => line.replace(/^( |- )*/, "").startsWith(`${key}:`));
  return [...value.entries()].some(([key, member]) => isIndented(String(key)) || hasIndentedKey(member, text));
}

function parse(source: string, file: string | undefined): Value {
  const text = source.trimEnd();
  const keys = new Map<string, Value>([["null", null]]);
  const starts = new Map<unknown, number>();
  const open: number[] = [];

  const listener = (event: string, state: State): void => {
    if (event === "open") return void open.push(state.line + 1);
    const line = open.pop() ?? 1;
    const { result } = state;
    if (result === null || result instanceof Scalar) return;
    if (typeof result === "object" && !(result instanceof DateTime)) {
      if (!starts.has(result)) starts.set(result, line);
      return;
    }
    // js-yaml ends the text with a line break of its own, which a last block of text would take in.
    const value = typeof result === "string" && state.position > text.length ? result.replace(/\n$/, "") : result;
    state.result = new Scalar(value, line, keys);
  };

  let budget = text.length + limits.yamlAliases.most;
  const convert = (raw: unknown, line: number, depth: number): Value => {
    budget -= raw instanceof Scalar && typeof raw.value === "string" ? 1 + raw.value.length / 100 : 1;
    if (budget < 0 || depth > limits.yamlNesting.most) {
      const limit = describeLimit(budget < 0 ? limits.yamlAliases : limits.yamlNesting);
      const hint = "Look for an alias inside its own anchor, or for aliases of aliases.";
      throw new ProjectError(`The YAML aliases expand past the limit of ${limit}.`, { file, line, hint });
    }
    if (raw instanceof Scalar) return raw.value;
    if (typeof raw !== "object" || raw === null) return null;
    const lines = new Map<Value, number>();
    const member = (key: Value, item: unknown): Value => {
      const at = item instanceof Scalar ? item.line : (starts.get(item) ?? line);
      lines.set(key, at);
      return convert(item, at, depth + 1);
    };
    const entry = ([name, item]: [string, unknown]): [Value, Value] => {
      const key = keys.get(name);
      if (key !== undefined) return [key, member(key, item)];
      const hint = "Put quotes around a value that starts with {{.";
      throw new ProjectError("Invalid YAML: a mapping or list cannot be a key.", { file, line, hint });
    };
    const container = Array.isArray(raw)
      ? raw.map((item, index) => member(index, item))
      : new Dict(Object.entries(raw).map(entry));
    memberLines.set(container, lines);
    return container;
  };

  try {
    // `json` lets the last of two equal keys win, as in dbt.
    const options = { schema: pyyamlSchema, json: true, listener, maxTotalMergeKeys: limits.yamlAliases.most };
    return convert(load(text, options), 1, 0);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new ProjectError(`Invalid YAML: ${error.reason}.`, {
      file,
      line: Math.min((error.mark?.line ?? 0) + 1, text.split("\n").length),
      hint: "Check the indentation here and just above, and put quotes around text that holds ': ' or starts with {{.",
    });
  }
}

export type YamlPath = readonly (string | number)[];

/** Replaces each scalar, keeping the lines. What does not change is not copied. */
export function mapScalars(
  root: Value,
  rootLine: number,
  replace: (value: Value, path: YamlPath, line: number) => Value,
): Value {
  const path: (string | number)[] = [];
  const visit = (value: Value, line: number): Value => {
    if (!Array.isArray(value) && !(value instanceof Dict)) return replace(value, path, line);
    const lines = memberLines.get(value);
    let copy: Container | undefined;
    for (const [key, member] of value.entries()) {
      path.push(typeof key === "string" || typeof key === "number" ? key : repr(key));
      const replaced = visit(member, lines?.get(key) ?? line);
      path.pop();
      if (replaced === member) continue;
      copy ??= Array.isArray(value) ? [...value] : new Dict(value.entries());
      if (Array.isArray(copy)) copy[Number(key)] = replaced;
      else copy.set(key, replaced);
    }
    if (copy && lines) memberLines.set(copy, lines);
    return copy ?? value;
  };
  return visit(root, rootLine);
}

export function formatYaml(root: Value, sortKeys: boolean): string {
  const convert = (value: Value, depth: number): unknown => {
    if (depth > limits.yamlNesting.most)
      throw new ProjectError(`YAML cannot be written more than ${describeLimit(limits.yamlNesting)} deep.`);
    if (typeof value !== "object" || value === null || value instanceof DateTime) return value;
    if (value instanceof HostObject && value.entries) {
      return Object.fromEntries(Array.from(value.entries(), ([key, item]) => [key, convert(item, depth + 1)]));
    }
    if (Array.isArray(value) || value.iterate) return toList(value).map((item) => convert(item, depth + 1));
    throw new ProjectError(`An object of type ${typeName(value)} cannot be written as YAML.`);
  };
  return dump(convert(root, 0), { schema: pyyamlSchema, sortKeys, noArrayIndent: true, noRefs: true });
}
