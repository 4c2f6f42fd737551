import { strip } from "../../jinja/index.ts";
import { exactValuesIn } from "../../manifest/exact-values.ts";
import { wantsPointer } from "../../manifest/latest-pointer.ts";
import { hasRelation } from "../../manifest/node.ts";
import type { Json, Node } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";
import { listed } from "../phrases.ts";
import { varScopes } from "../reachable-code.ts";
import { sameContract } from "./contract.ts";
import { type Check, type Difference, failed } from "./difference.ts";
import { differingKeys, same, sameMembers } from "./same.ts";
import type { Sides } from "./sides.ts";

const relationKeys = ["database", "schema", "alias"];
const keysComparedElsewhereOrNever = new Set([...relationKeys, "tags", "group"]);

/** How a model, seed, snapshot, test or hook differs from its old self, the most telling first. */
export function nodeDifferences(old: Node, current: Node, sides: Sides): Difference[] {
  // A generic test has no code or place of its own, and its arguments are in its id.
  const isGeneric = current.test_metadata !== undefined;
  const isHook = current.resource_type === "operation";
  const vars = changedVars(current.unique_id, sides);
  const configs: Check = [!isHook && configChange(old, current, sides), "configs"];
  const relation: Check = [!isGeneric && relationChange(old, current, sides), "relation"];
  const hookMade: Check = [
    sides.hookMade(current) || (!same(signatureOf(old), signatureOf(current)) && "signature changed"),
  ];
  const contract: Check = [!sameContract(old, current) && "contract changed", "contract"];
  const pointer: Check = [pointerChange(current, sides)];
  const beyondSql = [configs, relation, hookMade, contract, pointer];
  const ofVars: Check = [vars.length > 0 && `var ${listed(vars)} changed`];
  if (!vars.every((name) => isChangedInFile(name, sides))) beyondSql.push(ofVars);
  const ofMacros: Check = [sides.macros.reasonFor(current), "macros"];
  // Not every engine, and no older state, can render production's code under its own search order.
  if (ofMacros[0] && sides.macros.mayBeReordered) beyondSql.push(ofMacros);
  const differences = failed([
    [!isGeneric && bodyChange(old, current, sides), "body"],
    configs,
    relation,
    pointer,
    ofMacros,
    ofVars,
    hookMade,
    [!sameMembers(old.depends_on.nodes, current.depends_on.nodes) && "parents changed"],
    contract,
    [
      !same(persistedDescriptions(old, current), persistedDescriptions(current, current)) && "description changed",
      "persisted_descriptions",
    ],
    [!isHook && !same(old.fqn, current.fqn) && "moved to another folder"],
    ...(current.resource_type === "model" ? interfaceChecks(old, current) : []),
  ]);
  return differences.map((each) => ({ ...each, isInSql: !beyondSql.some(([reason]) => reason === each.reason) }));
}

/** A seed over 1 MiB, for which dbt records only the path. */
export function isUncomparableSeed(old: Node, current: Node, sides: Sides): boolean {
  const isHashed = [sides.old, sides.current].every(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  return !isHashed && old.checksum.name === "path" && current.checksum.name === "path";
}

function signatureOf({ arguments: parameters = [], returns }: Node): Json {
  return [
    returns?.data_type ?? null,
    parameters.map(({ name, data_type, default_value = null }) => [name, data_type, default_value]),
  ];
}

function bodyChange(old: Node, current: Node, sides: Sides): string | false {
  if (current.resource_type === "seed") return !sameSeed(old, current, sides) && "CSV changed";
  // dbt 2 can leave the code out of a manifest.
  const isSame = [old.raw_code, current.raw_code].includes("--placeholder--")
    ? same(old.checksum, current.checksum)
    : // Our parser drops a byte order mark. dbt keeps it, and most warehouses refuse it, so a new one is a change.
      [strip(old.raw_code), old.raw_code.trim()].some((code) => same(code, strip(current.raw_code)));
  return !isSame && (current.language === "python" ? "code changed" : "SQL changed");
}

function sameSeed(old: Node, current: Node, sides: Sides): boolean {
  const [oldHash, hash] = [sides.old, sides.current].map(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  if (oldHash && hash) return oldHash === hash;
  // Our hash of a CRLF file is dbt's checksum of the same file with LF.
  return same(old.checksum, current.checksum) || old.checksum.checksum === hash;
}

/**
 * dbt compares the config as written, where an inner hook or column type hides an outer one, so the merged config
 * counts too. A key that only one merged config has is a default of another dbt version, unless it is also written.
 */
function configChange(old: Node, current: Node, sides: Sides): string | false {
  const written = differingKeys(old.unrendered_config, current.unrendered_config).filter(
    (key) => sides.writtenConfigsCompare || !sameConfig(old, current, key),
  );
  const merged = differingKeys(old.config, current.config).filter(
    (key) => key in old.config && key in current.config && !sameConfig(old, current, key),
  );
  // Only our own state tells 2 from 2.0.
  const retyped = sides.old.slim_ci?.deployed_by === "slim-ci" ? retypedKeys(old, current) : [];
  const keys = [...new Set([...written, ...merged, ...retyped])].filter(
    (key) => !keysComparedElsewhereOrNever.has(key),
  );
  return keys.length > 0 && `config ${listed(keys)} changed`;
}

function retypedKeys(old: Node, current: Node): string[] {
  const [before, now] = [exactValuesIn(old.config), exactValuesIn(current.config)];
  const isInBoth = (entry: string[]): boolean => [before, now].every((all) => all.some((each) => same(each, entry)));
  return [...before, ...now].filter((entry) => !isInBoth(entry)).map(([key = ""]) => key);
}

/** dbt stores a microbatch model's `begin` as a full time, however it was written. */
export function sameConfig(old: Node, current: Node, key: string): boolean {
  const inFull = (value: Json | undefined): Json | undefined =>
    key === "begin" && typeof value === "string"
      ? value.replace(" ", "T") + "0000-00-00T00:00:00".slice(value.length)
      : value;
  return same(inFull(old.config[key]), inFull(current.config[key]));
}

function relationChange(old: Node, current: Node, sides: Sides): string | false {
  const field = sides.writtenConfigsCompare ? "unrendered_config" : "config";
  const configured = relationKeys.filter((key) => !same(old[field][key], current[field][key]));
  if (configured.length > 0) return `config ${listed(configured)} changed`;
  if (!hasRelation(current) && current.resource_type !== "function") return false;
  if (!sides.sameDatabase(old, current)) return "moved to another database";
  if (old.schema !== current.schema) return "moved to another schema";
  return old.alias !== current.alias && "relation renamed";
}

/** A project's flag can ask for the pointer, and only our own manifests have the flags. */
function pointerChange(node: Node, sides: Sides): string | false {
  if (!sides.old.slim_ci?.flags || !sides.current.slim_ci?.flags) return false;
  const isTurned = wantsPointer(sides.old, node) !== wantsPointer(sides.current, node);
  return isTurned && "flag latest_version_pointer_enabled_by_default changed";
}

function changedVars(id: string, sides: Sides): string[] {
  const [old, current] = [sides.old.slim_ci?.var_hashes, sides.current.slim_ci?.var_hashes];
  return old && current ? differingKeys(old[id] ?? {}, current[id] ?? {}) : [];
}

/** The state has the old value of a var from dbt_project.yml, but not of one from `--vars` or the environment. */
function isChangedInFile(name: string, sides: Sides): boolean {
  const [old, current] = [sides.old, sides.current].map((manifest) =>
    varScopes(manifest).flatMap((scope) => (Object.hasOwn(scope, name) ? [scope[name] as Json] : [])),
  );
  return !same(old, current);
}

/** The descriptions of `node` that the config of `current` writes to the database. */
function persistedDescriptions(node: Node, current: Node): Json {
  const persist = current.config.persist_docs;
  if (!isJsonObject(persist)) return null;
  const columns = persist.columns ? Object.entries(node.columns) : [];
  return [
    persist.relation ? node.description : null,
    Object.fromEntries(columns.map(([name, { description }]) => [name, description])),
  ];
}

/** What decides whether, and to which version, a `ref` resolves. */
function interfaceChecks(old: Node, current: Node): Check[] {
  // dbt adds the time zone of the machine that parsed the date.
  const localTime = ({ deprecation_date }: Node): string | undefined => deprecation_date?.slice(0, 19);
  return [
    [old.latest_version?.toString() !== current.latest_version?.toString() && "latest version changed"],
    [(old.access ?? "protected") !== (current.access ?? "protected") && "access changed"],
    [localTime(old) !== localTime(current) && "deprecation date changed"],
  ];
}
