import { parse } from "csv-parse/sync";
import { type Place, versionOf } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import { Dict, repr, strip, toPlain, type Value } from "../../jinja/index.ts";
import type { Fixture, JsonObject, UnitTest } from "../../manifest/types.ts";
import { layerOf } from "../config/layer.ts";
import { type FoundFile, stemOf } from "../files/folder.ts";
import { identityOf, type Package } from "../files/package.ts";
import { sha256 } from "../hash.ts";
import type { Section } from "../section.ts";
import { type Declared, descriptionOf, type Reading, testFqnPrefix } from "./file.ts";
import { readReference } from "./references.ts";

/** A unit test, before its model is found. */
export type UnitTestDraft = Declared<Omit<UnitTest, "config" | "schema" | "version" | "depends_on">> & {
  /** Whether it is for this version of a versioned model. */
  covers(version: string | number): boolean;
};

const formats = { dict: "Dict", csv: "CSV", sql: "SQL" } as const;

type Loaded = { readonly rows: string | Dict[]; readonly format: Fixture["format"]; readonly fixture: string | null };

export function readUnitTest(reading: Reading, entry: Section): UnitTestDraft {
  const { file } = reading;
  const [name, model] = [entry.requiredText("name"), entry.requiredText("model")];
  const given = entry
    .sections("given")
    .map((each) => ({ input: each.requiredText("input"), ...load(file.owner, each) }));
  const expected = load(file.owner, entry.section("expect"));
  const overrides = partsOf(entry, "overrides", ["macros", "vars", "env_vars"], () => new Dict());
  const versions = partsOf(entry, "versions", ["include", "exclude"], () => null);
  const listed = (key: string): string[] =>
    entry
      .section("versions")
      .items(key)
      .map(({ value }) => String(versionOf(value)));
  const [included, excluded] = [listed("include"), listed("exclude")];

  // dbt hashes the Python reprs of the parts, and selects the test when the hash differs.
  const printed = [
    model,
    versions ? dataclass("UnitTestNodeVersions", versions) : "None",
    `[${given.map((each) => printFixture("UnitTestInputFixture", each)).join(", ")}]`,
    printFixture("UnitTestOutputFixture", expected),
    overrides ? dataclass("UnitTestOverrides", overrides) : "None",
    ...given.filter(({ fixture }) => fixture).map(({ rows }) => (typeof rows === "string" ? rows : repr(rows))),
  ];
  const stored = <T extends Loaded>(loaded: T): Omit<T, "rows"> & Fixture => ({
    ...loaded,
    rows: toPlain(loaded.rows) as Fixture["rows"],
  });
  return {
    owner: file.owner,
    place: entry.place,
    fields: {
      ...identityOf(file, "unit_test", name),
      unique_id: `unit_test.${file.owner.name}.${model}.${name}`,
      fqn: [...testFqnPrefix(file), model, name],
      model,
      given: given.map(stored),
      expect: stored(expected),
      overrides: overrides && (toPlain(Dict.of(overrides)) as JsonObject),
      versions: versions && (toPlain(Dict.of(versions)) as JsonObject),
      description: descriptionOf(reading, entry),
      checksum: sha256(printed.join("-")),
    },
    config: layerOf("unit_test", entry.section("config")),
    covers: (version) => !excluded.includes(`${version}`) && (included.length === 0 || included.includes(`${version}`)),
  };
}

function partsOf(
  entry: Section,
  key: string,
  parts: readonly string[],
  empty: () => Value,
): Record<string, Value> | null {
  if (entry.get(key) === null) return null;
  return Object.fromEntries(parts.map((part) => [part, entry.section(key).get(part) ?? empty()]));
}

function dataclass(
  name: string,
  fields: Record<string, Value>,
  print: (key: string, value: Value) => string = (_, value) => repr(value),
): string {
  const members = Object.entries(fields).map(([key, value]) => `${key}=${print(key, value)}`);
  return `${name}(${members.join(", ")})`;
}

function printFixture(name: string, loaded: Loaded): string {
  const format = `<UnitTestFormat.${formats[loaded.format]}: '${loaded.format}'>`;
  return dataclass(name, loaded, (key, value) => (key === "format" ? format : repr(value)));
}

function load(owner: Package, entry: Section): Loaded {
  const format = entry.oneOf("format", ["dict", "csv", "sql"]) ?? "dict";
  const fixture = entry.text("fixture") ?? null;
  if (format === "dict") {
    const fromSeed = entry.get("rows") === null && entry.has("input");
    const rows = fromSeed ? seedRows(owner, entry) : entry.sections("rows").map(({ dict }) => dict);
    return { rows: completeRowFirst(rows), format, fixture };
  }
  const text =
    fixture === null ? (entry.text("rows") ?? entry.requiredText("rows")) : fixtureText(owner, entry, fixture);
  return { rows: format === "sql" ? text : completeRowFirst(parseCsv(text, null, entry.place)), format, fixture };
}

function fixtureText({ folder, paths }: Package, entry: Section, name: string): string {
  const file = named(folder.find(paths.test, /^fixtures\/.*\.(?:csv|sql)$/is), name);
  if (file) return strip(folder.read(file.originalPath)).replaceAll("\r\n", "\n");
  throw entry.error("fixture", `There is no fixture named '${name}'.`, `Add it under ${paths.test[0]}/fixtures.`);
}

/** An input with no rows of its own takes those of the seed that it names. */
function seedRows({ folder, paths }: Package, entry: Section): Dict[] {
  const input = readReference(entry.get("input"), entry.at("input"));
  const file = "ref" in input ? named(folder.find(paths.seed, /\.csv$/i), input.ref.name) : undefined;
  if (file) return parseCsv(folder.read(file.originalPath), "", entry.place);
  throw entry.error("input", "This input has no rows, and it is not a seed.", "Add 'rows', which may be [].");
}

function named(files: readonly FoundFile[], name: string): FoundFile | undefined {
  return files.find(({ path }) => stemOf(path) === name);
}

function parseCsv(text: string, blank: "" | null, place: Place): Dict[] {
  try {
    const options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    const [header = [], ...rows] = parse(text, options);
    return rows.map(
      (row) => new Dict(header.map((name, index) => [name, row[index] === "" ? blank : (row[index] ?? null)])),
    );
  } catch (cause) {
    throw new ProjectError("The fixture is not valid CSV.", { ...place, hint: "Look for an unclosed quote.", cause });
  }
}

/** dbt takes column types from the first row, so it swaps in the first one that has no null. */
function completeRowFirst(rows: Dict[]): Dict[] {
  const index = rows.findIndex((row) => ![...row.values()].includes(null));
  const [first, complete] = [rows[0], rows[index]];
  return first && complete ? rows.with(index, first).with(0, complete) : rows;
}
