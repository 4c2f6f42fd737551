// Jinja2's tags, with its `do` and `loopcontrols` extensions.
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { locate, type Place } from "../locate.ts";
import { constants, ExpressionParser } from "./expression-parser.ts";
import { Tokenizer } from "./tokenizer.ts";
import {
  type Application,
  type Body,
  type Expression,
  type MacroDefinition,
  namesIn,
  type Statement,
  type Target,
} from "./tree.ts";

export type Dialect = {
  /** `{% macro f %}` binds `macroPrefix + "f"`. */
  readonly macroPrefix?: string;
  /**
   * More tags that define a macro, each with its prefix: `{ test: "t_" }` allows `{% test x(a) %}...{% endtest %}`.
   * Their parameter list is optional, and options after a comma are left for the host to read.
   */
  readonly macroTags?: Readonly<Record<string, string>>;
};

const unsupportedTags = ["extends", "include", "import", "from", "block", "autoescape"];

/** A template that defines no macro has the same tree in every dialect. */
export function parse(source: string, { file, line }: Place, dialect: Dialect): { body: Body; hasMacros: boolean } {
  let tokens: Tokenizer | undefined;
  try {
    enforce("source size", source.length);
    const lines = source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source;
    tokens = new Tokenizer(lines.endsWith("\n") ? lines.slice(0, -1) : lines, line);
    const parser = new TemplateParser(tokens, dialect);
    return { body: parser.parseNodes(), hasMacros: parser.hasMacros };
  } catch (error) {
    const stated = error instanceof ProjectError ? error.details.line : undefined;
    throw locate(error, { file, line: stated ?? tokens?.lineno ?? line }, "nesting");
  }
}

type Tag = { readonly name: string; readonly lineno: number };

class TemplateParser extends ExpressionParser {
  hasMacros = false;
  readonly #dialect: Dialect;
  #inLoop = false;

  constructor(tokens: Tokenizer, dialect: Dialect) {
    super(tokens);
    this.#dialect = dialect;
  }

  /** Null at a tag that ends the enclosing body. */
  protected override parseStatement(): Statement | null {
    const { type, value: name, lineno } = this.peekToken();
    if (type !== "symbol") this.expected("the name of a tag");
    if (this.breakOnBlocks?.includes(name)) return null;
    this.nextToken();
    const statement = this.#parseTag({ name, lineno });
    this.require("%}");
    return statement;
  }

  #parseTag(tag: Tag): Statement {
    const { name, lineno } = tag;
    switch (name) {
      case "if":
        return this.#parseIf(tag);
      case "for":
        return this.#parseFor(tag);
      case "set":
        return this.#parseSet(tag);
      case "with":
        return this.#parseWith(tag);
      case "call":
        return this.#parseCallBlock(tag);
      case "macro":
        return this.#parseMacro(tag, this.#dialect.macroPrefix ?? "");
      case "filter":
        return this.#parseCapture(tag, undefined, [this.parseApplication()]);
      case "do":
        return { typename: "Do", lineno, expression: this.parseExpression() };
      case "print": {
        const items = [this.parseInlineIf()];
        while (this.accept(",")) items.push(this.parseInlineIf());
        return { typename: "Output", lineno, children: [{ typename: "Concat", lineno, items }] };
      }
      case "break":
      case "continue":
        if (!this.#inLoop) this.fail(`{% ${name} %} is outside a loop.`);
        return { typename: name === "break" ? "Break" : "Continue", lineno };
    }
    const prefix = Object.entries(this.#dialect.macroTags ?? {}).find(([known]) => known === name)?.[1];
    if (prefix !== undefined) return this.#parseMacro(tag, prefix);
    if (unsupportedTags.includes(name)) this.fail(`The tag {% ${name} %} is not supported.`, "Use a macro.");
    const hint = this.breakOnBlocks
      ? `The open block needs {% ${this.breakOnBlocks.join(" %} or {% ")} %}.`
      : undefined;
    return this.fail(`${/^(end|else$|elif$)/.test(name) ? "Unexpected" : "Unknown"} tag {% ${name} %}.`, hint);
  }

  /** Ends the opening tag, and reads up to the name of the closing tag or of one in between. */
  #parseBody({ name, lineno }: Tag, ...between: string[]): Body {
    this.accept(":");
    this.require("%}");
    const { children } = this.nested(() => this.parseUntilBlocks(...between, `end${name}`));
    if (this.tokens.in_code) return children;
    throw new ProjectError(`This {% ${name} %} is never closed.`, { line: lineno, hint: `Add {% end${name} %}.` });
  }

  #parseLastBody(tag: Tag): Body {
    const body = this.#parseBody(tag);
    this.nextToken();
    return body;
  }

  /** At `else` or at the closing tag. */
  #parseElse(tag: Tag): Body {
    return this.nextToken().value === "else" ? this.#parseLastBody(tag) : [];
  }

  #withLoop(inLoop: boolean, parseBody: () => Body): Body {
    const outer = this.#inLoop;
    this.#inLoop = inLoop;
    const body = parseBody();
    this.#inLoop = outer;
    return body;
  }

  #parseIf(tag: Tag): Statement {
    const branches: { test: Expression; body: Body }[] = [];
    do branches.push({ test: this.parseTuple(() => this.parseOr()), body: this.#parseBody(tag, "elif", "else") });
    while (this.accept("elif"));
    return { typename: "If", lineno: tag.lineno, branches, otherwise: this.#parseElse(tag) };
  }

  #parseFor(tag: Tag): Statement {
    const target = this.#parseTarget(false);
    if (namesIn(target).includes("loop")) this.fail("'loop' cannot be the variable of a loop.");
    this.require("in");
    const source = this.parseTuple(() => this.parseOr());
    const test = this.accept("if") ? this.parseInlineIf() : undefined;
    const recursive = this.accept("recursive");
    const body = this.#withLoop(true, () => this.#parseBody(tag, "else"));
    const otherwise = this.#withLoop(this.#inLoop && !recursive, () => this.#parseElse(tag));
    return { typename: "For", lineno: tag.lineno, target, source, test, recursive, body, otherwise };
  }

  #parseSet(tag: Tag): Statement {
    const target = this.#parseTarget(true);
    if (this.#inLoop && namesIn(target).includes("loop")) this.fail("'loop' cannot be set inside a loop.");
    if (this.accept("=")) return { typename: "Set", lineno: tag.lineno, target, value: this.parseExpression() };
    if (this.at("[")) this.fail("An item cannot be set.", "Use {% do mapping.update({key: value}) %}.");
    return this.#parseCapture(tag, target, []);
  }

  #parseCapture(tag: Tag, target: Target | undefined, filters: Application[]): Statement {
    while (this.accept("|")) filters.push(this.parseApplication());
    return { typename: "Capture", lineno: tag.lineno, target, filters, body: this.#parseLastBody(tag) };
  }

  #parseWith(tag: Tag): Statement {
    const targets: Target[] = [];
    const values: Expression[] = [];
    while (!this.at("%}")) {
      if (targets.length > 0) this.require(",");
      targets.push(this.#parseTarget(false));
      this.require("=");
      values.push(this.parseInlineIf());
    }
    return { typename: "With", lineno: tag.lineno, targets, values, body: this.#parseLastBody(tag) };
  }

  #parseTarget(allowAttribute: boolean): Target {
    const parseItem = (): Target => {
      if (this.accept("(")) {
        const inner = this.nested(() => this.#parseTarget(false));
        this.require(")");
        return inner;
      }
      const name = this.#parseVariable();
      if (allowAttribute && this.accept(".")) return { kind: "attribute", namespace: name, name: this.requireName() };
      return { kind: "name", name };
    };
    const first = parseItem();
    if (!this.at(",")) return first;
    const items = [first];
    while (this.accept(",") && !this.at(")") && !this.at("%}")) items.push(parseItem());
    return { kind: "tuple", items };
  }

  #parseVariable(): string {
    const name = this.requireName();
    return constants.has(name) ? this.fail(`'${name}' cannot be assigned to.`) : name;
  }

  #parseMacro(tag: Tag, prefix: string): Statement {
    this.hasMacros = true;
    const name = this.#parseVariable();
    const builtIn = tag.name === "macro";
    const parameters = builtIn || this.at("(") ? this.#parseParameters() : [];
    while (!builtIn && this.accept(",")) {
      this.requireName();
      if (this.accept("=")) this.parseInlineIf();
    }
    const definition = this.#parseDefinition(tag, name, parameters);
    return { typename: "Macro", lineno: tag.lineno, binding: prefix + name, definition };
  }

  #parseCallBlock(tag: Tag): Statement {
    const parameters = this.at("(") ? this.#parseParameters() : [];
    const call = this.parseInlineIf();
    if (call.typename !== "Call") return this.fail("{% call %} needs a call, such as name().");
    return {
      typename: "CallBlock",
      lineno: tag.lineno,
      call,
      caller: this.#parseDefinition(tag, "caller", parameters),
    };
  }

  #parseDefinition(tag: Tag, name: string, parameters: MacroDefinition["parameters"]): MacroDefinition {
    return { name, parameters, lineno: tag.lineno, body: this.#withLoop(false, () => this.#parseLastBody(tag)) };
  }

  #parseParameters(): MacroDefinition["parameters"] {
    const parameters = new Map<string, Expression | undefined>();
    let fallback: Expression | undefined;
    this.require("(");
    // Unlike a call, a signature takes no comma after its last item.
    while (!this.accept(")")) {
      if (parameters.size > 0 && !this.accept(",")) this.expected("',' or ')'");
      const name = this.#parseVariable();
      if (parameters.has(name)) this.fail(`The parameter '${name}' is repeated.`);
      if (this.accept(":")) this.#skipType();
      if (this.accept("=")) fallback = this.parseInlineIf();
      else if (fallback) this.fail(`The parameter '${name}' needs a default, as the one before it has one.`);
      parameters.set(name, fallback);
    }
    return Array.from(parameters, ([name, fallback]) => ({ name, fallback }));
  }

  /** An annotation such as `Dict[str, int]`, which has no effect. */
  #skipType(): void {
    this.requireName();
    if (this.accept("[")) this.parseList("]", () => this.nested(() => this.#skipType()));
  }
}
