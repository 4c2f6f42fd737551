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
  /** The longest name of each use: `a.b.c` gives only itself, and `a[key]` gives `a`. */
  readonly paths: ReadonlySet<string>;
  /** The attributes of any value, and the filters. */
  readonly members: ReadonlySet<string>;
  readonly calls: readonly StaticCall[];
  readonly strings: readonly string[];
  /** The text outside its tags, with a `gap` for each printed value, and a `blockEdge` at both ends of each block. */
  readonly text: string;
};

export const gap = "\0";
export const blockEdge = gap + gap;

/** A name is free unless the template has surely set it by then. */
export function analyze(body: Body): Analysis {
  const analyzer = new Analyzer();
  analyzer.scope([], body);
  const { names, paths, members, calls, strings, text } = analyzer;
  return { names, paths, members, calls, strings, text: text.slice(blockEdge.length, -blockEdge.length) };
}

class Analyzer {
  readonly names = new Set<string>();
  readonly paths = new Set<string>();
  readonly members = new Set<string>();
  readonly calls: StaticCall[] = [];
  readonly strings: string[] = [];
  text = "";
  readonly #scopes: Set<string>[] = [];

  /** Gives the names that the body sets. */
  scope(bound: readonly string[], body: Body, expressions: readonly (Expression | undefined)[] = []): Set<string> {
    const scope = new Set(bound);
    this.#scopes.push(scope);
    for (const expression of expressions) if (expression) this.#expression(expression);
    this.text += blockEdge;
    for (const statement of body) this.#statement(statement);
    this.text += blockEdge;
    this.#scopes.pop();
    return scope;
  }

  #statement(node: Statement): void {
    switch (node.typename) {
      case "Output":
        this.#expression(node.children[0]);
        this.text += node.children[0].typename === "TemplateData" ? node.children[0].value : gap;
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
  #expression(node: Expression, isOwner = false): string | undefined {
    const member = memberOf(node);
    const [first] = operandsOf(node).map((operand) => this.#expression(operand, member !== undefined));
    if (member !== undefined) this.members.add(member);
    if (node.typename === "Filter") this.members.add(node.application.name);
    if (node.typename === "Literal" && typeof node.value === "string") this.strings.push(node.value);
    if (node.typename === "Call" && first !== undefined) {
      const { positional, keywords, star } = node.args;
      const args = [...positional.map(literalOf), ...(star ? [undefined] : [])];
      const kwargs = new Map(Array.from(keywords, ([key, value]) => [key, literalOf(value)]));
      this.calls.push({ name: first, args, kwargs, line: node.lineno });
    }
    const isFree = node.typename === "Name" && !this.#scopes.some((scope) => scope.has(node.name));
    const name = isFree ? node.name : first && member !== undefined ? `${first}.${member}` : undefined;
    if (name !== undefined) this.names.add(name);
    if (name !== undefined && !isOwner) this.paths.add(name);
    return name;
  }
}

/** The `b` of `a.b` or `a["b"]`. */
function memberOf(node: Expression): string | undefined {
  const key = node.typename === "Item" ? literalOf(node.key) : node.typename === "Attribute" && node.name;
  return typeof key === "string" ? key : undefined;
}

/** More branches than these are not followed. */
const mostOutlines = 16;

/**
 * The text that each way through a template's `if` tags prints, where `fill` gives the text for a printed value.
 * Undefined if it has any other tag.
 */
export function outlines(body: Body, fill: (printed: Analysis) => string): string[] | undefined {
  let texts = [""];
  for (const node of body) {
    let next: (string | undefined)[] = [undefined];
    if (node.typename === "Output")
      next = [node.children[0].typename === "TemplateData" ? node.children[0].value : fill(analyze([node]))];
    if (node.typename === "If")
      next = [...node.branches.map((branch) => branch.body), node.otherwise].flatMap((each) => outlines(each, fill));
    if (next.includes(undefined) || texts.length * next.length > mostOutlines) return undefined;
    texts = texts.flatMap((text) => next.map((more) => text + more));
  }
  return texts;
}
