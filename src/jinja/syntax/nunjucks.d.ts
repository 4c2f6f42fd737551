// The parts of nunjucks 3.2.4 that we extend. They are its internals, so the version is pinned.

declare module "nunjucks/src/lexer.js" {
  export type Token = { readonly type: string; readonly value: string; readonly lineno: number };

  export interface Tokenizer {
    readonly str: string;
    index: number;
    lineno: number;
    in_code: boolean;
    nextToken(): Token | null;
  }

  /** The Tokenizer class is not exported, but it is the constructor of what this gives. */
  export function lex(source: string): { constructor: new (source: string) => Tokenizer };
}

declare module "nunjucks/src/parser.js" {
  import type { Token } from "nunjucks/src/lexer.js";

  /** Generic in the tree that a subclass builds, which has to include the nodes that the inherited methods make. */
  export class Parser<Tokens, Expression, Statement> {
    constructor(tokens: Tokens);
    protected readonly tokens: Tokens;
    protected readonly breakOnBlocks: readonly string[] | null;
    /** Inside a tag there is always a token: our tokenizer fails rather than end there. */
    protected nextToken(): Token;
    protected peekToken(): Token;
    protected fail(message: string): never;
    protected advanceAfterVariableEnd(): void;
    parseNodes(): Statement[];
    protected parseUntilBlocks(...tags: string[]): { readonly children: Statement[] };
    protected parseStatement(): Statement | null;
    protected parseExpression(): Expression;
    protected parseInlineIf(): Expression;
    protected parseOr(): Expression;
    protected parseIn(): Expression;
    protected parsePow(): Expression;
    protected parseUnary(noFilters?: boolean): Expression;
    protected parsePrimary(): Expression;
    protected parseFilter(operand: Expression): Expression;
  }
}
