// What a template mentions, in the branches that a rendering takes and in those that it does not.
import type { Value } from "../values/value.ts";
import { literalOf } from "./literal.ts";
import {
  argumentsOf,
  type Body,
  type Expression,
  type MacroDefinition,
  namesIn,
  operandsOf,
  type Statement,
  type Target,
} from "./tree.ts";

type StaticCall = {
  /** The dotted name called, such as `var` or `adapter.dispatch`. Its first part is a free name. */
  readonly name: string;
  /** `undefined` stands for an argument that is not a literal. */
  readonly args: readonly (Value | undefined)[];
  readonly kwargs: ReadonlyMap<string, Value | undefined>;
  readonly line: number;
};

export type Analysis = {
  /** Each free name with the attributes that follow it: `a.b.c` gives `a`, `a.b` and `a.b.c`. `a["b"]` is `a.b`. */
  readonly names: ReadonlySet<string>;
  readonly calls: readonly StaticCall[];
};

/** A name is free unless the template has surely set it by then. */
export function analyze(body: Body): Analysis {
  const analyzer = new Analyzer();
  analyzer.scope([], body);
  return { names: analyzer.names, calls: analyzer.calls };
}

class Analyzer {
  readonly names = new Set<string>();
  readonly calls: StaticCall[] = [];
  readonly #scopes: Set<string>[] = [];

  /** Gives the names that the body sets. */
  scope(bound: readonly string[], body: Body, expressions: readonly (Expression | undefined)[] = []): Set<string> {
    const scope = new Set(bound);
    this.#scopes.push(scope);
    for (const expression of expressions) if (expression) this.#expression(expression);
    for (const statement of body) this.#statement(statement);
    this.#scopes.pop();
    return scope;
  }

  #statement(node: Statement): void {
    switch (node.typename) {
      case "Output":
        this.#expression(node.children[0]);
        break;
      case "Do":
        this.#expression(node.expression);
        break;
      case "If": {
        const branches = node.branches.map(({ test, body }) => this.scope([], body, [test]));
        for (const name of this.scope([], node.otherwise)) {
          if (branches.every((branch) => branch.has(name))) this.#assign({ kind: "name", name });
        }
        break;
      }
      case "For":
        this.#expression(node.source);
        this.scope([...namesIn(node.target), "loop"], node.body, [node.test]);
        this.scope([], node.otherwise);
        break;
      case "Set":
        this.#expression(node.value);
        this.#assign(node.target);
        break;
      case "Capture":
        this.scope(
          [],
          node.body,
          node.filters.flatMap(({ args }) => argumentsOf(args)),
        );
        if (node.target) this.#assign(node.target);
        break;
      case "With":
        for (const value of node.values) this.#expression(value);
        this.scope(node.targets.flatMap(namesIn), node.body);
        break;
      case "Macro":
        this.#assign({ kind: "name", name: node.binding });
        this.#macro(node.definition);
        break;
      case "CallBlock":
        this.#expression(node.call);
        this.#macro(node.caller);
        break;
    }
  }

  #assign(target: Target): void {
    for (const name of namesIn(target)) this.#scopes.at(-1)?.add(name);
  }

  #macro({ parameters, body }: MacroDefinition): void {
    const names = parameters.map(({ name }) => name);
    const defaults = parameters.map(({ fallback }) => fallback);
    this.scope(names, body, defaults);
  }

  /** Gives the expression's dotted name, if it is one that starts with a free name. */
  #expression(node: Expression): string | undefined {
    const [first] = operandsOf(node).map((operand) => this.#expression(operand));
    let name: string | undefined;
    if (node.typename === "Name" && !this.#scopes.some((scope) => scope.has(node.name))) name = node.name;
    else if (first === undefined) return undefined;
    else if (node.typename === "Attribute") name = `${first}.${node.name}`;
    else if (node.typename === "Item") {
      const key = literalOf(node.key);
      if (typeof key === "string") name = `${first}.${key}`;
    } else if (node.typename === "Call") {
      const { positional, keywords, star } = node.args;
      const args = [...positional.map(literalOf), ...(star ? [undefined] : [])];
      const kwargs = new Map(Array.from(keywords, ([key, value]) => [key, literalOf(value)]));
      this.calls.push({ name: first, args, kwargs, line: node.lineno });
    }
    if (name !== undefined) this.names.add(name);
    return name;
  }
}
