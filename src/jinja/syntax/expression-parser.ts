// nunjucks's parser, with Jinja2's precedence and the expressions that nunjucks lacks.
import type { Token } from "nunjucks/src/lexer.js";
import { Parser } from "nunjucks/src/parser.js";
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import type { ArithmeticOperator } from "../values/value.ts";
import type { Tokenizer } from "./tokenizer.ts";
import type { Application, Arguments, ComparisonOperator, Expression, Statement } from "./tree.ts";

export const constants = new Map([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["none", null],
  ["None", null],
]);
const noArguments: Arguments = { positional: [], keywords: new Map(), star: undefined, doubleStar: undefined };
const tupleEnds = ["variable-end", "block-end", "right-paren"];
const testArgumentStarts = ["symbol", "string", "int", "float", "left-bracket", "left-curly"];

export class ExpressionParser extends Parser<Tokenizer, Expression, Statement> {
  #depth = 0;

  protected override fail(message: string, hint?: string): never {
    throw new ProjectError(message, { line: this.peekToken().lineno, hint });
  }

  protected expected(what: string): never {
    const { type, value } = this.peekToken();
    const hint = value === "{" || value === "%" ? "Tags do not nest: leave out the inner braces." : undefined;
    return this.fail(`Expected ${what}, but found ${type === "string" ? "a string" : `'${value}'`}.`, hint);
  }

  /** Whether the next token is this word or punctuation. */
  protected at(text: string): boolean {
    const { type, value } = this.peekToken();
    return value === text && type !== "string";
  }

  protected accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.nextToken();
    return found;
  }

  protected require(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  protected requireName(): string {
    return this.peekToken().type === "symbol" ? this.nextToken().value : this.expected("a name");
  }

  protected nested<T>(parse: () => T): T {
    enforce("nesting", ++this.#depth);
    const result = parse();
    this.#depth--;
    return result;
  }

  /** Items with commas between, and perhaps after, up to and including a closing bracket. */
  protected parseList<T>(close: string, parseItem: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(close)) {
      items.push(parseItem());
      if (!this.at(close) && !this.accept(",")) this.expected(`',' or '${close}'`);
    }
    return items;
  }

  protected override advanceAfterVariableEnd(): void {
    this.require("}}");
  }

  /** A whole expression, where commas make a tuple. */
  protected override parseExpression(): Expression {
    return this.parseTuple(() => this.parseInlineIf());
  }

  protected parseTuple(parseItem: () => Expression): Expression {
    const first = parseItem();
    if (!this.at(",")) return first;
    const items = [first];
    while (this.accept(",") && !tupleEnds.includes(this.peekToken().type)) items.push(parseItem());
    return { typename: "Tuple", lineno: first.lineno, items };
  }

  protected override parseInlineIf(): Expression {
    let node = this.parseOr();
    while (this.accept("if")) {
      const test = this.parseOr();
      const alternative = this.accept("else") ? this.parseInlineIf() : undefined;
      node = { typename: "Conditional", lineno: node.lineno, test, consequent: node, alternative };
    }
    return node;
  }

  /** All comparisons, since in Jinja2 `in` is one of them and they chain. */
  protected override parseIn(): Expression {
    const first = this.#parseSum();
    const rest: { operator: ComparisonOperator; operand: Expression }[] = [];
    for (;;) {
      const operator = this.#acceptOneOf(["==", "!=", "<", "<=", ">", ">=", "in", "not"]);
      if (!operator) return rest.length === 0 ? first : { typename: "Compare", lineno: first.lineno, first, rest };
      if (operator === "not") this.require("in");
      rest.push({ operator: operator === "not" ? "not in" : operator, operand: this.#parseSum() });
    }
  }

  #parseSum(): Expression {
    return this.#parseArithmetic(["+", "-"], () => {
      const first = this.#parseProduct();
      if (!this.at("~")) return first;
      const items = [first];
      while (this.accept("~")) items.push(this.#parseProduct());
      return { typename: "Concat", lineno: first.lineno, items };
    });
  }

  #parseProduct(): Expression {
    return this.#parseArithmetic(["*", "/", "//", "%"], () => this.parsePow());
  }

  #parseArithmetic(operators: readonly ArithmeticOperator[], parseOperand: () => Expression): Expression {
    let left = parseOperand();
    for (;;) {
      const { lineno } = this.peekToken();
      const operator = this.#acceptOneOf(operators);
      if (!operator) return left;
      left = { typename: "Arithmetic", lineno, operator, left, right: parseOperand() };
    }
  }

  #acceptOneOf<const T extends string>(choices: readonly T[]): T | undefined {
    const { value } = this.peekToken();
    const choice = choices.find((text) => text === value);
    return choice && this.accept(choice) ? choice : undefined;
  }

  protected override parseUnary(noFilters?: boolean): Expression {
    return this.nested(() => super.parseUnary(noFilters));
  }

  protected override parsePrimary(): Expression {
    let target = this.#parseAtom();
    for (;;) {
      const { lineno } = this.peekToken();
      if (this.at("(")) target = { typename: "Call", lineno, target, args: this.#parseArguments() };
      else if (this.accept("[")) target = this.#parseSubscript(target, lineno);
      else if (!this.accept(".")) return target;
      else if (this.peekToken().type === "int") target = { typename: "Item", lineno, target, key: this.#parseAtom() };
      else target = { typename: "Attribute", lineno, target, name: this.requireName() };
    }
  }

  #parseAtom(): Expression {
    const { type, lineno } = this.peekToken();
    if (this.accept("[")) return { typename: "List", lineno, items: this.parseList("]", () => this.parseInlineIf()) };
    if (this.accept("{"))
      return { typename: "Dict", lineno, items: this.parseList("}", () => this.#parsePair()).flat() };
    if (this.accept("(")) {
      const inner: Expression = this.at(")") ? { typename: "Tuple", lineno, items: [] } : this.parseExpression();
      this.require(")");
      return inner;
    }
    if (type === "symbol") {
      const name = this.nextToken().value;
      const value = constants.get(name);
      return value === undefined ? { typename: "Name", lineno, name } : { typename: "Literal", lineno, value };
    }
    if (type !== "string" && type !== "int" && type !== "float") this.expected("an expression");
    return { typename: "Literal", lineno, value: this.#literal(this.nextToken()) };
  }

  #literal({ type, value }: Token): bigint | number | string {
    if (type === "float") return Number(value);
    if (type === "int") {
      enforce("integer size", value.length);
      return BigInt(value);
    }
    let text = value;
    while (this.peekToken().type === "string") text += this.nextToken().value;
    return text;
  }

  #parsePair(): Expression[] {
    const key = this.parseInlineIf();
    this.require(":");
    return [key, this.parseInlineIf()];
  }

  #parseSubscript(target: Expression, lineno: number): Expression {
    const none: Expression = { typename: "Literal", lineno, value: null };
    const key = this.at(":") ? none : this.parseExpression();
    const bounds = [key];
    while (bounds.length < 3 && this.accept(":"))
      bounds.push(this.at(":") || this.at("]") ? none : this.parseInlineIf());
    this.require("]");
    return bounds.length > 1
      ? { typename: "Slice", lineno, target, bounds }
      : { typename: "Item", lineno, target, key };
  }

  #parseArguments(): Arguments {
    const positional: Expression[] = [];
    const keywords = new Map<string, Expression>();
    let star: Expression | undefined;
    let doubleStar: Expression | undefined;
    this.require("(");
    this.parseList(")", () => {
      if (doubleStar) this.fail("No argument can follow a ** argument.");
      if (this.accept("**")) doubleStar = this.parseInlineIf();
      else if (!star && this.accept("*")) star = this.parseInlineIf();
      else if (this.peekToken().type === "symbol" && this.tokens.atAssignment()) {
        const name = this.requireName();
        if (keywords.has(name)) this.fail(`The keyword argument '${name}' is repeated.`);
        this.require("=");
        keywords.set(name, this.parseInlineIf());
      } else {
        positional.push(this.parseInlineIf());
        if (star || keywords.size > 0) this.fail("A positional argument cannot follow a keyword or * argument.");
      }
    });
    return { positional, keywords, star, doubleStar };
  }

  /** Filters, tests and calls of their results, which all bind tighter than any operator. */
  protected override parseFilter(operand: Expression): Expression {
    let target = operand;
    for (;;) {
      const { lineno } = this.peekToken();
      if (this.accept("|")) target = { typename: "Filter", lineno, target, application: this.parseApplication() };
      else if (this.accept("is")) target = this.#parseTest(target, lineno);
      else if (this.at("(")) target = { typename: "Call", lineno, target, args: this.#parseArguments() };
      else return target;
    }
  }

  protected parseApplication(): Application {
    const { lineno } = this.peekToken();
    let name = this.requireName();
    while (this.accept(".")) name += `.${this.requireName()}`;
    return { name, lineno, args: this.at("(") ? this.#parseArguments() : noArguments };
  }

  #parseTest(target: Expression, lineno: number): Expression {
    const negated = this.accept("not");
    let application = this.parseApplication();
    const bare = application.args === noArguments && testArgumentStarts.includes(this.peekToken().type);
    if (bare && !this.at("else") && !this.at("or") && !this.at("and")) {
      if (this.at("is")) this.fail("Tests cannot be chained with 'is'.");
      application = { ...application, args: { ...noArguments, positional: [this.parsePrimary()] } };
    }
    const test: Expression = { typename: "Test", lineno, target, application };
    return negated ? { typename: "Not", lineno, target: test } : test;
  }
}
