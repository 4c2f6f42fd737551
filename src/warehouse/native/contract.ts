// Enforced contracts: the declared columns, and the constraints on them.
import { ProjectError } from "../../errors.ts";
import { textList } from "../../manifest/node.ts";
import type { ColumnInfo, Constraint, Node } from "../../manifest/types.ts";
import { selectAll } from "../../postgres/catalog.ts";
import { identifier, qualified, type RelationName } from "../../postgres/names.ts";
import type { NodeBuild } from "./node-build.ts";

/** `references` is SQL: a table, and perhaps its columns. */
export type ForeignKey = { readonly name: string; readonly columns: string; readonly references: string };

export function isContracted(node: Node): boolean {
  return node.contract?.enforced === true;
}

function columnSql({ name, quote }: ColumnInfo): string {
  return quote ? identifier(name) : name;
}

/** The declared columns, in their declared order. */
export function columnList(node: Node): string {
  return Object.values(node.columns).map(columnSql).join(", ");
}

/** What goes between the parentheses of `create table`. Foreign keys are added once the rows are in. */
export function tableDefinition(node: Node, { withConstraints }: { withConstraints: boolean }): string {
  const own = (constraints: readonly Constraint[] = []): Constraint[] =>
    withConstraints ? constraints.filter(({ type }) => type !== "foreign_key") : [];
  return [
    ...Object.values(node.columns).map((column) =>
      [columnSql(column), typeOf(node, column), ...own(column.constraints).map(constraintSql)].join(" "),
    ),
    ...own(node.constraints)
      .filter(({ type }) => type !== "not_null")
      .map((constraint) => constraintName(constraint) + constraintSql(constraint)),
  ]
    .filter(Boolean)
    .join(",\n");
}

export async function foreignKeysOf(build: NodeBuild, node: Node, self: RelationName): Promise<ForeignKey[]> {
  if (!isContracted(node) || node.config.materialized === "materialized_view") return [];
  const declared = [
    ...Object.values(node.columns).flatMap((column) =>
      column.constraints.map((constraint): Constraint => ({ ...constraint, name: null, columns: [columnSql(column)] })),
    ),
    ...(node.constraints ?? []),
  ];
  const keys: ForeignKey[] = [];
  for (const constraint of declared.filter(({ type }) => type === "foreign_key")) {
    const { to, to_columns, expression, columns } = constraint;
    const parent = /^\s*(ref|source)\s*\(/.test(String(to)) ? `{{ ${to} }}` : to;
    const written =
      to && textList(to_columns).length > 0 ? `${parent} (${textList(to_columns).join(", ")})` : expression;
    if (typeof written !== "string") continue;
    const references = await build.execution.compiler.render(node, written, {
      ...build.scope(self),
      filterInput: undefined,
    });
    keys.push({ name: constraintName(constraint), columns: textList(columns).join(", "), references });
  }
  return keys;
}

export function foreignKeySql(table: RelationName, { name, columns, references }: ForeignKey): string {
  return `alter table ${qualified(table)} add ${name}foreign key (${columns}) references ${references}`;
}

/** The types that dbt's driver reports under one name, and so that dbt cannot tell apart. */
const typeFamilies: readonly (readonly string[])[] = [
  ["text", "character varying", "character", "name", '"char"'],
  ["integer", "smallint"],
  ["double precision", "real"],
  ["time without time zone", "time with time zone"],
  ["int4range", "int8range", "numrange"],
].flatMap((family) => [family, family.map((type) => `${type}[]`)]);

function isSameType(one: string, other: string): boolean {
  return one === other || typeFamilies.some((family) => family.includes(one) && family.includes(other));
}

/** As in dbt, names and types have to match, but not order, length or precision. */
export async function assertContract(build: NodeBuild, node: Node, query: string): Promise<void> {
  if (!isContracted(node)) return;
  const nulls = Object.values(node.columns).map(
    (column) => `cast(null as ${typeOf(node, column)}) as ${columnSql(column)}`,
  );
  const promised = await typesOf(build, `select ${nulls.join(", ")}`);
  const returned = await typesOf(build, query);
  const problems = [...new Set([...promised.keys(), ...returned.keys()])].flatMap((name) => {
    const [wanted, found] = [promised.get(name), returned.get(name)];
    if (wanted === undefined) return `${name} is not in the contract`;
    if (found === undefined) return `${name} is missing`;
    return isSameType(wanted, found) ? [] : `${name} is ${found}, not ${wanted}`;
  });
  if (problems.length === 0) return;
  throw new ProjectError(`The model breaks its contract: ${problems.join("; ")}.`, {
    hint: "Make the query return the declared columns with their data_type, or change the contract.",
  });
}

async function typesOf(build: NodeBuild, query: string): Promise<Map<string, string>> {
  const { columns } = await build.runQuery(`select * from (\n${query}\n) described limit 0`);
  const types = await selectAll<{ type: string }>(
    build.connection,
    "select format_type(oid, null) as type from unnest($1::oid[]) with ordinality listed(oid, position) order by position",
    [`{${columns.map(({ typeOid }) => typeOid).join(",")}}`],
  );
  return new Map(columns.map(({ name }, position) => [name, types[position]?.type ?? ""]));
}

function typeOf(node: Node, { name, data_type }: ColumnInfo): string {
  if (!data_type) throw new ProjectError(`The contract gives column ${name} no data_type.`, { hint: "Add one." });
  return node.contract?.alias_types !== false && data_type.toLowerCase() === "string" ? "text" : data_type;
}

function constraintName({ name, type, expression }: Constraint): string {
  return name && (expression || !["check", "custom"].includes(type)) ? `constraint ${name} ` : "";
}

function constraintSql({ type, expression, columns }: Constraint): string {
  if (type === "custom") return String(expression ?? "");
  if (type === "check") return expression ? `check (${expression})` : "";
  const listed = textList(columns).join(", ");
  return [type.replace("_", " "), expression, listed && `(${listed})`].filter(Boolean).join(" ");
}
