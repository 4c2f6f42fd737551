// The parts of an array's, a map's or a row's type, in any warehouse's spelling.

/** Only a row's parts have names, and even those may have none. */
export type Nested = {
  readonly kind: "array" | "map" | "row";
  readonly parts: readonly { readonly name: string; readonly type: string }[];
};

export function nestedIn(type: string): Nested | undefined {
  if (type.endsWith("[]")) return { kind: "array", parts: [{ name: "", type: type.slice(0, -2) }] };
  const [, kind, inside = ""] = /^(array|map|row|struct)[(<](.*)[)>]$/s.exec(type) ?? [];
  if (kind === "array" || kind === "map")
    return { kind, parts: itemsOf(inside).map((item) => ({ name: "", type: item })) };
  return kind ? { kind: "row", parts: itemsOf(inside).map(fieldOf) } : undefined;
}

/** In one spelling for all warehouses, with each part's type as `spell` gives it. */
export function spelled({ kind, parts }: Nested, spell: (type: string) => string): string {
  const list = parts.map(({ name, type }) => `${name} ${spell(type)}`.trim()).join(", ");
  return kind === "array" ? `${list}[]` : `${kind}(${list})`;
}

function fieldOf(field: string): Nested["parts"][number] {
  const [, name = "", type = field] = /^((?:"[^"]*")+|(?:`[^`]*`)+|[^\s:(<]+)[\s:]+(.*)$/s.exec(field) ?? [];
  return { name, type };
}

function itemsOf(list: string): string[] {
  let depth = 0;
  const separated = list.replace(/"[^"]*"|`[^`]*`|'[^']*'|[(<,>)]/g, (sign) => {
    depth += Number(sign === "(" || sign === "<") - Number(sign === ")" || sign === ">");
    return sign === "," && depth === 0 ? "\0" : sign;
  });
  return separated.split("\0").map((item) => item.trim());
}
