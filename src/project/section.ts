import {
  lineOf,
  mapScalars,
  noBreakSpaceError,
  type Place,
  parseYaml,
  type SettingsRenderer,
  type YamlPath,
} from "../context/index.ts";
import { ProjectError } from "../errors.ts";
import { Dict, Tuple, toExact, toPlain, type Value } from "../jinja/index.ts";
import type { Json, JsonObject } from "../manifest/types.ts";

/** A YAML mapping that knows where it is, so that a wrong value is reported at its line. Null counts as left out. */
export class Section {
  readonly dict: Dict;
  readonly place: Place;

  constructor(dict: Dict, place: Place) {
    this.dict = dict;
    this.place = place;
  }

  static parse(text: string, file: string): Section {
    const value = parseYaml(text, file) ?? new Dict();
    if (value instanceof Dict) return new Section(value, { file, line: 1 });
    if (hasNoBreakSpace(value)) throw noBreakSpaceError({ file, line: 1 });
    throw new ProjectError(`${file} must be a YAML mapping, not ${kindOf(value)}.`, {
      file,
      line: 1,
      hint: "Start each top-level line with a key and a colon.",
    });
  }

  /** Renders the Jinja in its values. Those that `keep` picks are for later, when more is known. */
  render(renderer: SettingsRenderer, keep?: (path: YamlPath) => boolean): Section {
    const { file } = this.place;
    const dict = mapScalars(this.dict, this.place.line, (value, path, line) =>
      keep?.(path) ? value : renderer.value(value, { file, line }),
    );
    return dict instanceof Dict && dict !== this.dict ? new Section(dict, this.place) : this;
  }

  /** A copy with only these keys rendered, for when the others may not render. */
  renderOnly(renderer: SettingsRenderer, ...keys: readonly string[]): Section {
    return this.render(renderer, ([first]) => !keys.includes(String(first)));
  }

  /** Another mapping that counts as written here. */
  with(dict: Dict): Section {
    return new Section(dict, this.place);
  }

  at(key: string): Place {
    return { file: this.place.file, line: lineOf(this.dict, key) ?? this.place.line };
  }

  error(key: string, message: string, hint: string): ProjectError {
    return new ProjectError(message, { ...this.at(key), hint });
  }

  keys(): string[] {
    return Array.from(this.dict.keys(), String);
  }

  /** True for a key that is set to null too. */
  has(key: string): boolean {
    return this.dict.has(key);
  }

  get(key: string): Value {
    return this.dict.get(key) ?? null;
  }

  text(key: string): string | undefined {
    const value = this.get(key);
    if (value === null || typeof value === "string") return value ?? undefined;
    throw this.#wrongType(key, "text", "Put quotes around it.");
  }

  requiredText(key: string): string {
    const value = this.text(key);
    if (value) return value;
    throw this.error(key, `'${key}' is missing.`, `Add '${key}: ...' here.`);
  }

  oneOf<T extends string>(key: string, choices: readonly T[]): T | undefined {
    const value = this.text(key);
    const choice = choices.find((each) => each === value);
    if (choice === value) return choice;
    throw this.error(key, `'${key}' cannot be '${value}'.`, `Use one of: ${choices.join(", ")}.`);
  }

  flag(key: string): boolean | undefined {
    const value = this.get(key);
    if (value === null || typeof value === "boolean") return value ?? undefined;
    throw this.#wrongType(key, "true or false", "Leave out the quotes, or end a template with '| as_bool'.");
  }

  /** Digits in quotes count, since that is what `env_var` gives. */
  integer(key: string): number | undefined {
    const value = this.get(key);
    if (value === null) return undefined;
    if (typeof value === "bigint" || (typeof value === "string" && /^\d+$/.test(value))) return Number(value);
    throw this.#wrongType(key, "a whole number", "Write it in digits.");
  }

  /** A list of text. One text counts as a list of one. */
  texts(key: string): string[] {
    const value = this.get(key);
    const items = typeof value === "string" ? [value] : this.items(key).map((item) => item.value);
    if (items.every((item) => typeof item === "string")) return items;
    throw this.error(key, `Each item of '${key}' must be text.`, "Put quotes around each item.");
  }

  items(key: string): { readonly value: Value; readonly place: Place }[] {
    const written = this.get(key) ?? [];
    const list = written instanceof Tuple ? [...written.items] : written;
    if (!Array.isArray(list)) throw this.#wrongType(key, "a list", "Start each item with '- '.");
    const { file, line } = this.at(key);
    return list.map((value, index) => ({ value, place: { file, line: lineOf(list, index) ?? line } }));
  }

  /** Empty when left out. */
  section(key: string): Section {
    const value = this.get(key) ?? new Dict();
    if (value instanceof Dict) return new Section(value, this.at(key));
    throw this.#wrongType(key, "a mapping", "Write 'key: value' lines under it, with no dashes.");
  }

  sections(key: string): Section[] {
    return this.items(key).map(({ value, place }) => {
      if (value instanceof Dict) return new Section(value, place);
      if (hasNoBreakSpace(value)) throw noBreakSpaceError(place);
      const hint = "Write it as '- name: ...', with a space after the colon.";
      throw new ProjectError(`Each item of '${key}' must be a mapping, not ${kindOf(value)}.`, { ...place, hint });
    });
  }

  json(): JsonObject {
    return this.dict.size === 0 ? {} : (toPlain(this.dict) as JsonObject);
  }

  jsonAt(key: string): Json {
    return toPlain(this.get(key));
  }

  /** For config and `meta`, which templates read. */
  exact(): JsonObject {
    return this.dict.size === 0 ? {} : (toExact(this.dict) as JsonObject);
  }

  exactAt(key: string): Json {
    return toExact(this.get(key));
  }

  /** Never shows the value, which may be a password. */
  #wrongType(key: string, expected: string, hint: string): ProjectError {
    if (hasNoBreakSpace(this.get(key))) return noBreakSpaceError(this.at(key));
    return this.error(key, `'${key}' must be ${expected}, not ${kindOf(this.get(key))}.`, hint);
  }
}

/** After a colon or a dash, it turns a mapping or a list into text. */
function hasNoBreakSpace(value: Value): boolean {
  return typeof value === "string" && /^\u00a0|(^-|:)\u00a0/.test(value);
}

function kindOf(value: Value): string {
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "true or false";
  if (typeof value !== "object") return "a number";
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return value instanceof Dict ? "a mapping" : `a ${value.typeName}`;
}
