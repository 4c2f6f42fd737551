import type { Manifest, Node, Source } from "../manifest/types.ts";
import type { Environment, RunScope } from "./contract.ts";

export type { Environment, Invocation, RelationKind, RelationName, RunScope, TemplateDatabase } from "./contract.ts";

export type RunOutcome = {
  readonly schemas: readonly string[];
  readonly results: readonly {
    readonly id: string;
    readonly status: string;
    readonly message?: string | null | undefined;
    readonly seconds: number;
    readonly rows?: number | null | undefined;
  }[];
};

export declare class Compiler {
  constructor(environment: Environment, manifest: Manifest);
  compile(node: Node, scope: RunScope): Promise<string>;
  render(node: Node | Source, text: string, scope: RunScope): Promise<string>;
  renderRunHook(node: Node, scope: RunScope, outcome: RunOutcome): Promise<string>;
}
