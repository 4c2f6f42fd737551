import { type Place, quoteName, testArguments } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import { Dict, repr, toPlain, truthy, type Value } from "../../jinja/index.ts";
import type { JsonObject, Node, RefArguments } from "../../manifest/types.ts";
import { checkLayer } from "../config/layer.ts";
import type { Draft } from "../files/code.ts";
import { Section } from "../section.ts";
import { tagsOf } from "./columns.ts";
import { descriptionOf, type Reading, testFqnPrefix } from "./file.ts";
import { synthesizeName, testHash } from "./test-names.ts";

/** What a test is declared on. */
type Tested = {
  /** Such as `models.orders`. */
  readonly fileKey: string;
  readonly tags?: readonly string[];
  readonly quoteColumns: boolean | undefined;
} & ({ readonly ref: RefArguments } | { readonly source: [source: string, table: string] });

export type GenericTest = {
  readonly id: string;
  readonly draft: Draft;
  readonly tested: Tested;
  readonly args: Dict;
  readonly metadata: NonNullable<Node["test_metadata"]>;
  readonly config: JsonObject;
  readonly columnName: string | null;
  readonly tags: readonly string[];
  readonly description: string;
};

/** Config that older projects write among the arguments. dbt puts it in the test's code in this order. */
const inlineConfig = `severity tags enabled where limit warn_if error_if fail_calc store_failures store_failures_as
  meta database schema alias`.split(/\s+/);

const noChecksum = { name: "none", checksum: "" };

export function testsKey(entry: Section): string {
  if (!truthy(entry.get("tests"))) return "data_tests";
  if (!entry.has("data_tests")) return "tests";
  throw entry.error("tests", "'tests' and 'data_tests' cannot both be set.", "Move them all under 'data_tests'.");
}

/** The tests of an entry's columns, then its own. */
export function readTests(
  reading: Reading,
  tested: Tested,
  entry: Section,
  columns: readonly Section[],
): GenericTest[] {
  const testsOf = (holder: Section, column?: Section): GenericTest[] =>
    holder.items(testsKey(holder)).map(({ value, place }) => readTest(reading, tested, column, value, place));
  return [...columns.flatMap((column) => testsOf(column, column)), ...testsOf(entry)];
}

function readTest(
  reading: Reading,
  tested: Tested,
  column: Section | undefined,
  item: Value,
  place: Place,
): GenericTest {
  const { file } = reading;
  const { namespace, name, written } = splitDefinition(item, place);
  const columnName = column ? quotedIfAsked(column, tested) : null;

  const args = new Dict(written.dict.entries());
  args.delete("test_name");
  args.delete("arguments");
  if (columnName !== null) args.set("column_name", columnName);
  for (const [key, value] of written.section("arguments").dict.entries()) args.set(key, value);
  const all = new Section(args, place);
  if (args.has("model")) throw all.error("model", "A test cannot have an argument named 'model'.", "Rename it.");
  args.set("model", `{{ get_where_subquery(${referenceTo(tested)}) }}`);

  const config = takeConfig(reading, all);
  const [givenName, description] = [all.text("name"), descriptionOf(reading, all)];
  for (const key of ["config", "name", "description"]) args.delete(key);

  const { full, short } = givenName
    ? { full: givenName, short: givenName }
    : synthesizeName(nameStem(tested, namespace, name), args);
  if (short !== full && !config.has("alias")) config.set("alias", short);
  const settings = new Section(config, place);
  return {
    id: `test.${file.owner.name}.${full}.${testHash(full, name, namespace, args)}`,
    draft: {
      kind: "test",
      owner: file.owner,
      name: full,
      path: `${short}.sql`,
      originalPath: file.originalPath,
      fqn: [...testFqnPrefix(file), full],
      code: `{{ ${namespace ? `${namespace}.` : ""}test_${name}(**${testArguments}) }}${configCall(config)}`,
      place,
      checksum: noChecksum,
      embedded: true,
    },
    tested,
    args,
    metadata: { name, namespace, kwargs: toPlain(args) as JsonObject },
    config: checkLayer("test", settings.exact(), () => place),
    columnName,
    tags: [...(tested.tags ?? []), ...(column ? tagsOf(column) : []), ...settings.texts("tags")].sort(),
    description,
  };
}

/** A test is its name, `name: {arguments}`, or a mapping with `test_name`. */
function splitDefinition(item: Value, place: Place): { namespace: string | null; name: string; written: Section } {
  const outer = new Section(item instanceof Dict ? item : new Dict([[repr(item), null]]), place);
  const [onlyKey = "", ...others] = outer.keys();
  const isFlat = outer.has("test_name");
  const fullName = typeof item === "string" ? item : isFlat ? outer.requiredText("test_name") : onlyKey;
  const [, namespace = null, name] = /^(?:([A-Za-z_]\w*)\.)?([A-Za-z_]\w*)/.exec(fullName) ?? [];
  if (name === undefined || item === null || (!isFlat && others.length > 0)) {
    throw new ProjectError("A test must be a name, or one name with its arguments under it.", {
      ...place,
      hint: "Indent the arguments further than the test's name.",
    });
  }
  return { namespace, name, written: isFlat ? outer : outer.section(onlyKey) };
}

function quotedIfAsked(column: Section, tested: Tested): string {
  const name = column.requiredText("name");
  return (column.flag("quote") ?? tested.quoteColumns) ? quoteName(name) : name;
}

function referenceTo(tested: Tested): string {
  if ("source" in tested) return `source('${tested.source.join("', '")}')`;
  const { name, version } = tested.ref;
  return version === null ? `ref('${name}')` : `ref('${name}', version='${version}')`;
}

function nameStem(tested: Tested, namespace: string | null, name: string): string {
  const prefix = namespace ? `${namespace}_` : "";
  if ("source" in tested) return `${prefix}source_${name}_${tested.source.join("_")}`;
  return `${prefix}${name}_${tested.ref.name}${tested.ref.version === null ? "" : `_v${tested.ref.version}`}`;
}

/** Removes the config from the arguments, and renders it. */
function takeConfig({ renderer }: Reading, all: Section): Dict {
  const nested = all.section("config");
  const config = new Dict();
  for (const key of new Set([...inlineConfig.filter((name) => all.has(name) || nested.has(name)), ...nested.keys()])) {
    const inline = inlineConfig.includes(key) ? all.get(key) : null;
    if (truthy(inline) && nested.has(key)) {
      throw nested.error(key, `'${key}' is set both in the test's config and beside it.`, "Keep the one in 'config'.");
    }
    if (inlineConfig.includes(key)) all.dict.delete(key);
    const value = renderer.value(nested.get(key) ?? inline, nested.at(key));
    if (value !== null) config.set(key, value);
  }
  return config;
}

function configCall(config: Dict): string {
  const settings = Array.from(config.entries(), ([key, value]) => {
    return `${key}=${typeof value === "string" ? `"${value.replaceAll('"', '\\"')}"` : repr(value)}`;
  });
  return settings.length === 0 ? "" : `{{ config(${settings.join(",")}) }}`;
}
