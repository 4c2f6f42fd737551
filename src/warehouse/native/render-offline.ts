import { Compiler } from "../../context/index.ts";
import { KnownError, ProjectError } from "../../errors.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Resolved } from "../../project/index.ts";

const refuse = (): Promise<never> => Promise.reject(new ProjectError("This template needs a database."));
const database = { run: refuse, kindOf: refuse, columnsOf: refuse, relationsIn: refuse, schemaExists: refuse };

/** Renders nodes that are not being run, so a template can neither reach the database nor write to the log. */
export function offlineRenderer({ environment, manifest }: Resolved): (node: Node) => Promise<string | undefined> {
  const compiler = new Compiler({ ...environment, log: () => {} }, manifest);
  return (node) =>
    compiler
      .compile(node, {
        database,
        locate: () => undefined,
        self: relationOf(node),
        incremental: false,
        fullRefresh: false,
      })
      .catch((error) => (error instanceof KnownError ? undefined : Promise.reject(error)));
}
