// The syntax tree. nunjucks makes Output, TemplateData, Or, And, Not, Neg, Pos and Pow; the other nodes are ours.
import type { ArithmeticOperator } from "../values/value.ts";

type Node<Name extends string, Fields = unknown> = {
  readonly typename: Name;
  readonly lineno: number;
} & Readonly<Fields>;

export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

export type Arguments = {
  readonly positional: readonly Expression[];
  readonly keywords: ReadonlyMap<string, Expression>;
  /** `*items` */
  readonly star: Expression | undefined;
  /** `**mapping` */
  readonly doubleStar: Expression | undefined;
};

/** A filter or a test, apart from the value that it is applied to. */
export type Application = { readonly name: string; readonly args: Arguments; readonly lineno: number };

export type Expression =
  | Node<"Literal", { value: null | boolean | bigint | number | string }>
  | Node<"TemplateData", { value: string }>
  | Node<"Name", { name: string }>
  | Node<"List" | "Tuple" | "Concat", { items: readonly Expression[] }>
  /** Keys and values alternate. */
  | Node<"Dict", { items: readonly Expression[] }>
  | Node<"Attribute", { target: Expression; name: string }>
  | Node<"Item", { target: Expression; key: Expression }>
  | Node<"Slice", { target: Expression; bounds: readonly Expression[] }>
  | Node<"Call", { target: Expression; args: Arguments }>
  | Node<"Filter" | "Test", { target: Expression; application: Application }>
  | Node<"Not" | "Neg" | "Pos", { target: Expression }>
  | Node<"Or" | "And" | "Pow", { left: Expression; right: Expression }>
  | Node<"Arithmetic", { operator: ArithmeticOperator; left: Expression; right: Expression }>
  | Node<"Compare", { first: Expression; rest: readonly { operator: ComparisonOperator; operand: Expression }[] }>
  | Node<"Conditional", { test: Expression; consequent: Expression; alternative: Expression | undefined }>;

export type Target =
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "attribute"; readonly namespace: string; readonly name: string }
  | { readonly kind: "tuple"; readonly items: readonly Target[] };

export type Body = readonly Statement[];

export type MacroDefinition = {
  readonly name: string;
  readonly parameters: readonly { readonly name: string; readonly fallback: Expression | undefined }[];
  readonly body: Body;
  readonly lineno: number;
};

export type Statement =
  | Node<"Output", { children: readonly [Expression] }>
  | Node<"Do", { expression: Expression }>
  | Node<"If", { branches: readonly { test: Expression; body: Body }[]; otherwise: Body }>
  | Node<
      "For",
      {
        target: Target;
        source: Expression;
        test: Expression | undefined;
        recursive: boolean;
        body: Body;
        otherwise: Body;
      }
    >
  | Node<"Break" | "Continue">
  | Node<"Set", { target: Target; value: Expression }>
  /** `{% set x %}` with a target, `{% filter %}` without. */
  | Node<"Capture", { target: Target | undefined; filters: readonly Application[]; body: Body }>
  | Node<"With", { targets: readonly Target[]; values: readonly Expression[]; body: Body }>
  | Node<"Macro", { binding: string; definition: MacroDefinition }>
  | Node<"CallBlock", { call: ExpressionOf<"Call">; caller: MacroDefinition }>;

export type ExpressionOf<Name> = Expression & { readonly typename: Name };
export type StatementOf<Name> = Statement & { readonly typename: Name };

/** In the order of evaluation. */
export function argumentsOf({ positional, keywords, star, doubleStar }: Arguments): Expression[] {
  return [...positional, ...keywords.values(), ...(star ? [star] : []), ...(doubleStar ? [doubleStar] : [])];
}

export function operandsOf(node: Expression): readonly Expression[] {
  switch (node.typename) {
    case "Literal":
    case "TemplateData":
    case "Name":
      return [];
    case "List":
    case "Tuple":
    case "Concat":
    case "Dict":
      return node.items;
    case "Attribute":
    case "Not":
    case "Neg":
    case "Pos":
      return [node.target];
    case "Item":
      return [node.target, node.key];
    case "Slice":
      return [node.target, ...node.bounds];
    case "Call":
      return [node.target, ...argumentsOf(node.args)];
    case "Filter":
    case "Test":
      return [node.target, ...argumentsOf(node.application.args)];
    case "Or":
    case "And":
    case "Pow":
    case "Arithmetic":
      return [node.left, node.right];
    case "Compare":
      return [node.first, ...node.rest.map(({ operand }) => operand)];
    case "Conditional":
      return [node.test, node.consequent, ...(node.alternative ? [node.alternative] : [])];
  }
}

export function namesIn(target: Target): string[] {
  if (target.kind === "tuple") return target.items.flatMap(namesIn);
  return target.kind === "name" ? [target.name] : [];
}
