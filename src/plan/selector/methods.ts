// The selector methods that look at the project alone.
import { posix } from "node:path";
import type { Json, Manifest } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";
import { buildableTypes, isNode, type Member, membersOf, versionOf } from "../members.ts";
import { glob, pathGlob } from "./glob.ts";
import { type Criterion, type MethodName, malformed } from "./syntax.ts";

type Test = (member: Member) => boolean;
type Method = (value: string, criterion: Criterion, manifest: Manifest) => Test;

export type ProjectMethodName = Exclude<MethodName, "state" | "source_status" | "result">;

export const projectMethods: Record<ProjectMethodName, Method> = {
  fqn: byQualifiedName,
  path: byPath,
  config: byConfig,
  source: byDottedName("source"),
  exposure: byDottedName("exposure"),
  metric: byDottedName("metric"),
  saved_query: byDottedName("saved_query"),
  semantic_model: byDottedName("semantic_model"),
  unit_test: byDottedName("unit_test"),
  tag: byAnyOf(tagsOf),
  group: byAnyOf(({ config }) => [config?.group]),
  file: byAnyOf(({ original_file_path: path }) => [posix.basename(path), posix.parse(path).name]),
  test_name: byAnyOf((member) => [member.resource_type === "unit_test" ? member.name : genericTestName(member)]),
  access: (value) => (member) => member.resource_type === "model" && member.access === value,
  package(value, _, { metadata }) {
    const matches = glob(value === "this" ? (metadata.project_name ?? value) : value);
    return ({ package_name }) => matches(package_name);
  },
  resource_type(_, criterion) {
    const others = ["source", "exposure", "analysis", "operation", "metric", "semantic_model", "saved_query"];
    const type = oneOf(criterion, [...buildableTypes, ...others]);
    return ({ resource_type }) => resource_type === type;
  },
  test_type(_, criterion) {
    const type = oneOf(criterion, ["generic", "singular", "data", "unit", "schema"]);
    if (type === "unit") return ({ resource_type }) => resource_type === "unit_test";
    return (member) =>
      member.resource_type === "test" && (type === "data" || (type === "singular") === !genericTestName(member));
  },
  version(_, criterion) {
    const standing = oneOf(criterion, ["latest", "prerelease", "old", "none"]);
    return (member) => versionStanding(member) === standing;
  },
};

export function oneOf<Choice extends string>({ text, method, value }: Criterion, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (!choice) throw malformed(text, `${method} has no value '${value}'`, `Use one of ${choices.join(", ")}.`);
  return choice;
}

function byAnyOf(namesOf: (member: Member) => readonly (Json | undefined)[]): Method {
  return (value) => {
    const matches = glob(value);
    return (member) => namesOf(member).some((name) => typeof name === "string" && matches(name));
  };
}

/** A node's name, or the start of its dotted path with or without the package. */
function byQualifiedName(value: string): Test {
  const parts = value.split(".");
  const matchesGlob = glob(value);
  const matchesPath = /[*?[\]]/.test(value)
    ? (path: string): boolean => matchesGlob(path) && path.split(".").length >= parts.length
    : (path: string): boolean => path === value || path.startsWith(`${value}.`);
  const versionedName = parts.slice(-2).join("_");
  return (member) => {
    if (member.resource_type === "source") return false;
    const { fqn } = member;
    const isNamed =
      versionOf(member) === undefined
        ? fqn.at(-1) === value
        : fqn.at(-2) === value || fqn.slice(-2).join("_") === versionedName;
    return isNamed || matchesPath(fqn.join(".")) || matchesPath(fqn.slice(1).join("."));
  };
}

/** `[package.]name`, or for a source `source`, `source.table` or `package.source.table`. */
function byDottedName(type: Member["resource_type"]): Method {
  const form = type === "source" ? ["package", "source", "table"] : ["package", "name"];
  return (value, { text }) => {
    const parts = value.split(".");
    if (parts.length > form.length)
      throw malformed(text, "it has too many parts", `The longest form is ${form.join(".")}.`);
    if (type === "source" && parts.length === 1) parts.push("*");
    const matchers = parts.map(glob);
    return (member) => {
      if (member.resource_type !== type) return false;
      const middle = member.resource_type === "source" ? [member.source_name] : [];
      const names = [member.package_name, ...middle, member.name].slice(-matchers.length);
      return names.every((name, index) => matchers[index]?.(name));
    };
  };
}

/** dbt looks the pattern up in the root project, then compares the paths found with those of every package's nodes. */
function byPath(value: string, _: Criterion, manifest: Manifest): Test {
  const root = manifest.metadata.project_name;
  const paths = new Set<string>();
  for (const member of membersOf(manifest).values()) {
    if (root === undefined || member.package_name === root) {
      for (const path of withFolders(member.original_file_path)) paths.add(path);
    }
    const [owner, properties] = propertiesFileOf(member);
    if (properties && (root === undefined || owner === root)) paths.add(properties);
  }
  const found = new Set([...paths].filter(pathGlob(posix.normalize(value))));
  return (member) =>
    found.has(propertiesFileOf(member)[1] ?? "") ||
    withFolders(member.original_file_path).some((path) => found.has(path));
}

export function withFolders(path: string): string[] {
  const parts = path.split("/");
  return [".", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))];
}

/** The package, then the path. */
function propertiesFileOf(member: Member): string[] {
  return (isNode(member) && member.patch_path?.split("://")) || [];
}

function byConfig(text: string, { keys, value }: Criterion): Test {
  const ignoresCase = keys.join(".") === "severity";
  const matches = (found: Json | undefined): boolean =>
    typeof found === "boolean" || ignoresCase ? String(found).toLowerCase() === text.toLowerCase() : found === value;
  return (member) => {
    if (!isNode(member) && member.resource_type !== "source") return false;
    let found: Json | undefined = member.config;
    for (const key of keys) found = isJsonObject(found) ? found[key] : undefined;
    return Array.isArray(found) ? found.some(matches) : found !== undefined && matches(found);
  };
}

export function tagsOf(member: Member): readonly (Json | undefined)[] {
  return member.resource_type === "unit_test" ? [member.config.tags].flat() : (member.tags ?? []);
}

export function genericTestName(member: Member): string | undefined {
  return member.resource_type === "test" ? member.test_metadata?.name : undefined;
}

function versionStanding(member: Member): string | undefined {
  if (member.resource_type !== "model") return undefined;
  const [version, latest] = [versionOf(member), String(member.latest_version)];
  if (version === undefined) return "none";
  if (version === latest) return "latest";
  const difference = Number(version) - Number(latest);
  return (Number.isNaN(difference) ? version > latest : difference > 0) ? "prerelease" : "old";
}
