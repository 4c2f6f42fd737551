import { ProjectError } from "../../errors.ts";
import { Dict, HostObject, Methods, str, truthy, typeName, type Value } from "../../jinja/index.ts";
import type { Quoting } from "../../manifest/types.ts";
import { Namespace } from "../../python/namespace.ts";
import { Unsupported } from "../../python/unsupported.ts";

const pathParts = ["database", "schema", "identifier"] as const;
type Part = (typeof pathParts)[number];

export type RelationPath = Readonly<Record<Part, string | null>>;

type Shape = {
  readonly path: RelationPath;
  readonly type?: string | null | undefined;
  /** A part is quoted, and included, unless its policy says false. */
  readonly quote?: Quoting;
  readonly include?: Quoting;
  /** Rewrites how the relation prints, so that only part of it is read. */
  readonly filter?: ((name: string) => string) | undefined;
};

export function quoteName(name: string): string {
  return `"${name.includes('"') ? name.replaceAll('"', '""') : name}"`;
}

export function renderRelation({ path, quote, include }: Shape): string {
  let text = "";
  for (const part of pathParts) {
    const name = path[part];
    if (name === null || include?.[part] === false) continue;
    text += (text && ".") + (quote?.[part] === false ? name : quoteName(name));
  }
  return text;
}

export class Relation extends HostObject {
  readonly typeName: string = "PostgresRelation";
  readonly shape: Shape;

  constructor(shape: Shape) {
    super();
    this.shape = shape;
  }

  with(changes: Partial<Shape>): Relation {
    return new Relation({ ...this.shape, ...changes });
  }

  override attribute(name: string): Value | undefined {
    const own = methods.bind(this, name);
    return own === undefined ? classMethods.bind({}, name) : own;
  }

  /** In dbt a relation is a mapping, which packages test for. */
  override entries(): Iterable<readonly [Value, Value]> {
    return ["path", "type", "include_policy", "quote_policy"].map((name) => [name, this.attribute(name) ?? null]);
  }

  override equals(other: Value): boolean {
    return other instanceof Relation && other.hash() === this.hash();
  }

  override hash(): string {
    return `relation ${this.shape.type ?? ""} ${renderRelation(this.shape)}`;
  }

  override str(): string {
    const name = renderRelation(this.shape);
    return this.shape.filter?.(name) ?? name;
  }

  override repr(): string {
    return `<${this.typeName} ${renderRelation(this.shape)}>`;
  }
}

export function asRelation(value: Value): Relation {
  if (value instanceof Relation) return value;
  throw new ProjectError(`Expected a relation, but got a ${typeName(value)}.`, {
    hint: "Pass the result of ref(), source() or api.Relation.create().",
  });
}

/** The whole name, whatever filter it prints with. */
export function nameOf(relation: Value): string {
  return renderRelation(asRelation(relation).shape);
}

function optionalText(value: Value | undefined): string | null {
  return value === undefined || value === null ? null : str(value);
}

export function relationPath(database?: Value, schema?: Value, identifier?: Value): RelationPath {
  return { database: optionalText(database), schema: optionalText(schema), identifier: optionalText(identifier) };
}

function withPolicy(policy: Quoting | undefined, values: readonly (Value | undefined)[]): Quoting {
  const changed = { ...policy };
  pathParts.forEach((part, index) => {
    const value = values[index] ?? null;
    if (value !== null) changed[part] = truthy(value);
  });
  return changed;
}

function partsOf(dict: Value | undefined): (Value | undefined)[] {
  return pathParts.map((part) => (dict instanceof Dict ? dict.get(part) : undefined));
}

function withPath(path: RelationPath, values: readonly (Value | undefined)[]): RelationPath {
  const changed = { ...path };
  pathParts.forEach((part, index) => {
    if (values[index] !== undefined) changed[part] = optionalText(values[index]);
  });
  return changed;
}

const eachPart = ["database?", "schema?", "identifier?"] as const;

const policyDict = (policy: Quoting | undefined): Dict =>
  new Dict(pathParts.map((part) => [part, policy?.[part] !== false]));

const methods = new Methods<Relation>()
  .property(["database", "schema"], ({ shape }, part) => shape.path[part])
  .property(["identifier", "name", "table"], ({ shape }) => shape.path.identifier)
  .property("type", ({ shape }) => shape.type ?? null)
  .property(["is_table", "is_view", "is_materialized_view", "is_cte"], ({ shape }, name) => name === `is_${shape.type}`)
  .property(["can_be_renamed", "can_be_replaced"], ({ shape }) => shape.type === "table" || shape.type === "view")
  .property("path", ({ shape }) => Dict.of(shape.path))
  .property("quote_policy", ({ shape }) => policyDict(shape.quote))
  .property("include_policy", ({ shape }) => policyDict(shape.include))
  // Packages tell a relation from a string by `metadata.type`.
  .property("metadata", ({ typeName }) => Dict.of({ type: typeName }))
  .property(["replace", "to_dict"], (_, name) => new Unsupported(`Relation.${name}`))
  .add("render", [], ({ shape }) => renderRelation(shape))
  .add(
    ["information_schema", "information_schema_only"],
    ["view_name?"],
    ({ shape }, view) =>
      new Relation({
        path: relationPath(shape.path.database, "INFORMATION_SCHEMA", view),
        type: "view",
        quote: { ...shape.quote, schema: false, identifier: false },
      }),
  )
  .add("matches", eachPart, ({ shape }, ...wanted) =>
    pathParts.every((part, index) => {
      const [own, other] = [shape.path[part], optionalText(wanted[index])];
      return (
        other === null || (shape.quote?.[part] === false ? own?.toLowerCase() === other.toLowerCase() : own === other)
      );
    }),
  )
  .add("get", ["key: str", "default?"], (relation, key, fallback = null) => relation.attribute(key) ?? fallback)
  .add("quote", eachPart, (relation, ...parts) => relation.with({ quote: withPolicy(relation.shape.quote, parts) }))
  .add("include", eachPart, (relation, ...parts) =>
    relation.with({ include: withPolicy(relation.shape.include, parts) }),
  )
  .add("replace_path", eachPart, (relation, ...parts) => relation.with({ path: withPath(relation.shape.path, parts) }))
  .add("without_identifier", [], (relation) =>
    relation.with({ path: { ...relation.shape.path, identifier: null }, filter: undefined }),
  )
  .add("incorporate", ["path?", "type?", "quote_policy?", "include_policy?"], (relation, path, type, quote, include) =>
    relation.with({
      path: withPath(relation.shape.path, partsOf(path)),
      type: type === undefined ? relation.shape.type : optionalText(type),
      quote: withPolicy(relation.shape.quote, partsOf(quote)),
      include: withPolicy(relation.shape.include, partsOf(include)),
    }),
  );

export const ctePrefix = "__dbt__cte__";

const classMethods = new Methods<Quoting>()
  .add("add_ephemeral_prefix", ["name: str"], (_, name) => ctePrefix + name)
  .add(
    "create",
    [...eachPart, "type?", "quote_policy?", "include_policy?"],
    (quoting, database, schema, identifier, type, policy, include) =>
      new Relation({
        path: relationPath(database, schema, identifier),
        type: optionalText(type),
        quote: withPolicy(quoting, partsOf(policy)),
        include: withPolicy(undefined, partsOf(include)),
      }),
  );

/** `api.Relation` */
export function relationClass(quoting: Quoting): Value {
  return Namespace.partial("Relation", (name) => classMethods.bind(quoting, name));
}
