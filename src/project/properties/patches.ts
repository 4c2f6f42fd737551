// What a properties file says of models, seeds, snapshots, analyses and singular tests.

import { type Place, versionOf } from "../../context/index.ts";
import type { ColumnInfo, Constraint, JsonObject, Node } from "../../manifest/types.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { isJsonObject } from "../../shape.ts";
import { checkLayer, layerOf } from "../config/layer.ts";
import { asList } from "../config/merge.ts";
import type { Draft } from "../files/code.ts";
import type { Section } from "../section.ts";
import { readColumns, readConstraint } from "./columns.ts";
import { descriptionOf, fqnPrefix, type PropertiesFile, type Reading } from "./file.ts";
import { type GenericTest, readTests, testsKey } from "./generic-tests.ts";

type Version = string | number;

export type Patch = {
  readonly kind: Draft["kind"];
  readonly name: string;
  readonly file: PropertiesFile;
  readonly place: Place;
  readonly description: string;
  readonly columns: Record<string, ColumnInfo>;
  readonly config: JsonObject;
  readonly constraints: Constraint[];
  readonly deprecationDate: string | null;
  readonly timeSpine: JsonObject | undefined;
  /** For one version of a model. `files` are the names that its file may have, in order. */
  readonly version?: { readonly v: Version; readonly latest: Version; readonly files: readonly string[] };
  readonly tests: readonly GenericTest[];
  readonly signature?: Pick<Node, "arguments" | "returns">;
};

export const patchSections = {
  models: "model",
  seeds: "seed",
  snapshots: "snapshot",
  functions: "function",
  analyses: "analysis",
  data_tests: "test",
} as const;

/** Config that may also be written beside `config`. */
const outerConfig = ["meta", "docs", "group", "contract", "access"];

/** One patch, or one for each version. */
export function readPatches(reading: Reading, key: keyof typeof patchSections, entry: Section): Patch[] {
  const [kind, name] = [patchSections[key], entry.requiredText("name")];
  const versions = entry.sections("versions");
  const testsOf = (holder: Section, columns: readonly Section[], version: Version | null): GenericTest[] => {
    const ref = { name, package: null, version };
    const tested = { ref, fileKey: `${key}.${name}`, quoteColumns: entry.flag("quote_columns") };
    return ["analysis", "test", "function"].includes(kind) ? [] : readTests(reading, tested, holder, columns);
  };
  const columns = entry.sections("columns");
  const patch: Patch = {
    kind,
    name,
    file: reading.file,
    place: entry.place,
    description: descriptionOf(reading, entry),
    columns: readColumns(reading, columns),
    config: configOf(kind, entry),
    constraints: constraintsOf(entry),
    deprecationDate: deprecationDateOf(entry),
    timeSpine: entry.has("time_spine")
      ? { custom_granularities: [], ...entry.section("time_spine").json() }
      : undefined,
    tests: versions.length === 0 ? testsOf(entry, columns, null) : [],
    ...(kind === "function" && { signature: signatureOf(entry) }),
  };
  if (versions.length === 0) return [patch];

  const latest = latestVersion(entry, versions.map(numberOf));
  return versions.map((version) => {
    const v = numberOf(version);
    const ownColumns = columnsOfVersion(columns, version);
    const files = [version.text("defined_in") ?? `${name}_v${v}`, ...(String(v) === String(latest) ? [name] : [])];
    return {
      ...patch,
      place: version.place,
      description: descriptionOf(reading, version) || patch.description,
      columns: readColumns(reading, ownColumns),
      config: deepMerge(patch.config, configOf(kind, version)),
      constraints: version.items("constraints").length > 0 ? constraintsOf(version) : patch.constraints,
      deprecationDate: deprecationDateOf(version),
      version: { v, latest, files },
      tests: testsOf(version.get(testsKey(version)) === null ? entry : version, ownColumns, v),
    };
  });
}

/** A snapshot that is only YAML: it reads all of its `relation`. */
export function snapshotDraft(file: PropertiesFile, entry: Section): Draft {
  const name = entry.requiredText("name");
  return {
    kind: "snapshot",
    owner: file.owner,
    name,
    path: `${file.path}/${name}.sql`,
    originalPath: file.originalPath,
    fqn: [...fqnPrefix(file), name],
    code: `select * from {{ ${entry.requiredText("relation")} }}`,
    place: entry.at("relation"),
    checksum: file.checksum,
    embedded: true,
  };
}

function configOf(kind: Draft["kind"], entry: Section): JsonObject {
  const config = layerOf(kind, entry.section("config"));
  for (const key of outerConfig.filter((each) => entry.get(each) !== null)) {
    if (key in config)
      throw entry.error(key, `'${key}' is set both in 'config' and beside it.`, "Keep the one in 'config'.");
    config[key] = checkLayer(kind, { [key]: entry.exactAt(key) }, () => entry.at(key))[key];
  }
  return config;
}

function signatureOf(entry: Section): Pick<Node, "arguments" | "returns"> {
  const typed = (part: Section): { data_type: string; description: string | null } => ({
    data_type: part.requiredText("data_type"),
    description: part.text("description") ?? null,
  });
  return {
    arguments: entry.sections("arguments").map((each) => ({
      name: each.requiredText("name"),
      ...typed(each),
      default_value: each.jsonAt("default_value"),
    })),
    returns: typed(entry.section("returns")),
  };
}

function constraintsOf(entry: Section): Constraint[] {
  return entry.sections("constraints").map((each) => ({ ...readConstraint(each), columns: each.texts("columns") }));
}

function deprecationDateOf(entry: Section): string | null {
  const text = entry.text("deprecation_date");
  if (text === undefined) return null;
  const date = DateTime.parse(text.length === 10 ? `${text} 00:00:00` : text);
  if (date) return date.isoformat() + (date.offset === undefined ? "+00:00" : "");
  throw entry.error("deprecation_date", `'${text}' is not a date.`, "Write it as 2030-01-31.");
}

function numberOf(version: Section): Version {
  if (version.get("v") === null) throw version.error("v", "'v' is missing.", "Start each version with '- v: 1'.");
  return versionOf(version.get("v"));
}

function latestVersion(entry: Section, versions: readonly Version[]): Version {
  const names = versions.map(String);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw entry.error("versions", `Version ${repeated} is listed twice.`, "Remove one of the two.");
  if (entry.get("latest_version") === null) {
    const isLater = (a: Version, b: Version): boolean => (Number.isNaN(+a - +b) ? `${a}` > `${b}` : +a > +b);
    return versions.reduce((latest, version) => (isLater(version, latest) ? version : latest));
  }
  const latest = versionOf(entry.get("latest_version"));
  if (names.includes(String(latest))) return latest;
  throw entry.error("latest_version", `There is no version ${latest}.`, `Use one of: ${names.join(", ")}.`);
}

/** The model's columns, less what an item with `include` and `exclude` leaves out, then the version's own. */
function columnsOfVersion(shared: readonly Section[], version: Section): Section[] {
  const items = version.sections("columns");
  const choice = items.find((item) => item.has("include"));
  const [included, excluded] = [choice?.texts("include") ?? ["all"], choice?.texts("exclude") ?? []];
  const takesAll = included.includes("all") || included.includes("*");
  const kept = shared.filter((column) => {
    const name = column.requiredText("name");
    return (takesAll || included.includes(name)) && !excluded.includes(name);
  });
  return [...kept, ...items.filter((item) => item !== choice)];
}

/** A version's lists go before the model's. */
function deepMerge(model: JsonObject, version: JsonObject): JsonObject {
  const merged = Object.entries(version).map(([key, value]) => {
    const earlier = model[key];
    if (Array.isArray(value)) return [key, [...value, ...asList(earlier)]];
    return [key, isJsonObject(value) && isJsonObject(earlier) ? deepMerge(earlier, value) : value];
  });
  return { ...model, ...Object.fromEntries(merged) };
}
