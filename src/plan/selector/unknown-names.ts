// Tells a slip in a selection from a criterion that is sound, and only happens to match nothing today.
import { posix } from "node:path";
import type { Manifest } from "../../manifest/types.ts";
import { type Member, membersOf } from "../members.ts";
import { genericTestName, type ProjectMethodName, projectMethods, tagsOf, withFolders } from "./methods.ts";
import type { Criterion, MethodName } from "./syntax.ts";

export type UnknownName = {
  readonly text: string;
  readonly value: string;
  /** The values that its method does find. */
  readonly lookalikes: readonly string[];
  /** The criterion that finds this very value by another method, as `tag:nightly` for `nightly`. */
  readonly withMethod: string | undefined;
};

const ofType =
  (type: Member["resource_type"]) =>
  (member: Member): string[] =>
    member.resource_type === type ? [member.name] : [];

/** The methods that take a name of the project's, and the names that a member has for each. */
const namesFor: Partial<Record<MethodName, (member: Member) => readonly unknown[]>> = {
  fqn: (member) =>
    member.resource_type === "source" ? [] : [...member.fqn.toReversed(), member.fqn.slice(1).join(".")],
  tag: tagsOf,
  source: (member) =>
    member.resource_type === "source" ? [member.source_name, `${member.source_name}.${member.name}`] : [],
  path: ({ original_file_path }) => withFolders(original_file_path),
  file: ({ original_file_path }) => [posix.basename(original_file_path)],
  package: ({ package_name }) => [package_name],
  group: ({ config }) => [config?.group],
  test_name: (member) => [genericTestName(member)],
  exposure: ofType("exposure"),
  unit_test: ofType("unit_test"),
  metric: ofType("metric"),
  semantic_model: ofType("semantic_model"),
  saved_query: ofType("saved_query"),
};

/** Words that are sound in any project. */
const vocabularies: Readonly<Record<string, readonly string[]>> = {
  access: ["public", "protected", "private"],
  "config.materialized": ["view", "table", "incremental", "ephemeral", "materialized_view", "seed", "snapshot", "test"],
};

type Versions = { proposed: Manifest; proposedForProduction: Manifest; deployed?: Manifest | undefined };

/** Of criteria that match no enabled node: the first that is a slip, and those that match only in production's state. */
export function classifyUnmatched(
  unmatched: readonly Criterion[],
  { proposed, proposedForProduction, deployed }: Versions,
): { unknown: UnknownName | undefined; deleted: string[] } {
  const own = [proposed, proposedForProduction].map(withAllItHas);
  const members = [...membersOf(proposed).values()];
  const absent = unmatched.filter((each) => isName(each, members) && !own.some((manifest) => finds(each, manifest)));
  const before = deployed && withAllItHas(deployed);
  const slip = absent.find((each) => !before || !finds(each, before));
  return { unknown: slip && describe(slip, members), deleted: absent.map(({ text }) => text) };
}

function isName(criterion: Criterion, members: readonly Member[]): boolean {
  const { method, value } = criterion;
  const vocabulary = vocabularyOf(criterion);
  if (vocabulary) return !vocabulary.includes(String(value));
  // Our own parser does not read the semantic layer, so its absence proves nothing.
  if (["metric", "semantic_model", "saved_query"].includes(method))
    return members.some(({ resource_type }) => resource_type === method);
  return method in namesFor && !(method === "package" && value === "*");
}

function vocabularyOf({ method, keys }: Criterion): readonly string[] | undefined {
  return vocabularies[[method, ...keys].join(".")];
}

function finds(criterion: Criterion, manifest: Manifest): boolean {
  const matches = projectMethods[criterion.method as ProjectMethodName](String(criterion.value), criterion, manifest);
  return [...membersOf(manifest).values()].some(matches);
}

/** With what is disabled as if it were enabled, and with macros, which have a file and a package though no node. */
function withAllItHas(manifest: Manifest): Manifest {
  const macros = Object.values(manifest.macros).map((macro) => ({ ...macro, fqn: [], config: {} }));
  const all = [...Object.values(manifest.nodes), ...Object.values(manifest.disabled).flat(), ...macros];
  const enabled = all.map((each, at) => [at, { ...each, config: { ...each.config, enabled: true } }]);
  return { ...manifest, nodes: Object.fromEntries(enabled) };
}

function describe(criterion: Criterion, members: readonly Member[]): UnknownName {
  const value = String(criterion.value);
  const names = (method: string): string[] =>
    [...new Set(members.flatMap(namesFor[method as MethodName] ?? (() => [])))].filter(
      (name) => typeof name === "string",
    );
  const other = Object.keys(namesFor).find((method) => method !== criterion.method && names(method).includes(value));
  return {
    text: criterion.text,
    value,
    lookalikes: vocabularyOf(criterion) ?? names(criterion.method),
    withMethod: other && (other === "fqn" ? value : `${other}:${value}`),
  };
}
