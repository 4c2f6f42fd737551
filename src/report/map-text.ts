// Passes every string of an event or a report through a function, which is told what the string may hold.

/** What a string may hold. Secrets are hidden in all but `ours`, and row values in all but `ours` and `noRows`. */
export type TextKind =
  /** A word of slim-ci's own, or a node's id, file or schema: a command stops before it puts a secret into one. */
  | "ours"
  /** From the project's files, the options or the catalog, where no row's value can get. */
  | "noRows"
  /** The name of a column. */
  | "column"
  /** What a database or a template says is wrong. */
  | "error"
  /** Words that may name a column, or something that a hook made. */
  | "text"
  /** A node's compiled SQL. */
  | "compiled"
  /** SQL that lists the columns of a node's table. */
  | "columnsSql"
  /** The strictest, and what a field counts as if its type does not declare it. */
  | "anything";

/**
 * The kind of every string in a `Value`, laid out as the value is. A list has the kinds of one item.
 * It does not compile while a string is left out.
 */
export type TextIn<Value> = [Item<Value>] extends [string]
  ? string extends Item<Value>
    ? TextKind
    : "ours"
  : Fields<Item<Value>> | ((value: Item<Value>) => object | undefined);

type Item<Value> = Value extends readonly (infer Each)[] ? Item<Each> : NonNullable<Value>;
type Fields<Value> = { readonly [Name in TextFields<Value>]: TextIn<FieldOf<Value, Name>> };
type FieldOf<Value, Name> = Value extends unknown ? Value[Name & keyof Value] : never;

/** The names of the fields that hold a string at any depth. A `kind` that is one of a few words needs no entry. */
type TextFields<Value> = Value extends object
  ? { [Name in keyof Value]-?: HasText<Item<Value[Name]>, Name> extends never ? never : Name }[keyof Value]
  : never;
type HasText<Value, Name> = string extends Value
  ? true
  : Value extends string
    ? Exclude<Name, "kind">
    : TextFields<Value>;

/** For a union whose members are told apart by `kind`: the fields of each member that has text. */
export function byKind<Union extends { readonly kind: string }>(
  members: {
    readonly [Kind in Union["kind"] as TextFields<Extract<Union, { kind: Kind }>> extends never ? never : Kind]: Fields<
      Extract<Union, { kind: Kind }>
    >;
  },
): (value: Union) => object | undefined {
  return ({ kind }) => (members as Record<string, object>)[kind];
}

/** `node` is the id of the node that the text is about. To give undefined leaves the field out. */
export type Hide = (text: string, kind: TextKind, node: string | undefined) => string | undefined;

export function mapText<Value>(value: Value, kinds: TextIn<Value>, hide: Hide, node?: string): Value {
  return visit(value, kinds, hide, node) as Value;
}

function visit(value: unknown, kinds: unknown, hide: Hide, node: string | undefined): unknown {
  if (typeof value === "string") return kinds === "ours" ? value : hide(value, (kinds ?? "anything") as TextKind, node);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => visit(item, kinds, hide, node));
  const fields = { kind: "ours", ...(typeof kinds === "function" ? kinds(value) : kinds) };
  const about: { node?: unknown; id?: unknown } = value;
  const owner = [about.node, about.id].find((id) => typeof id === "string") ?? node;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, visit(item, fields[name], hide, owner)]),
  );
}
