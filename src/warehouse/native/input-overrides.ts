// Other relations in the place of a query's inputs. Each keeps its input's name, which the query may use as an alias,
// and so needs a schema of its own. They are made only in work that is rolled back.

import { randomUUID } from "node:crypto";
import type { InputOverride } from "../../evidence/workbench.ts";
import type { Connection } from "../../postgres/connection.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { createDisposable } from "../../postgres/unlogged.ts";
import { redirect } from "../../sql/tokens.ts";

/** The schema's name is random, since two transactions that made the same one would wait for each other. */
export function newPlace(name: string): { at: RelationName; create: string } {
  const schema = `slim_ci_scratch_${shortHash(randomUUID(), 16)}`;
  return { at: { schema, name }, create: `create schema ${identifier(schema)}` };
}

/** Gives what makes SQL read them. */
export async function overrideInputs(
  connection: Connection,
  inputs: readonly InputOverride[],
  kind: "view" | "table",
  send: "script" | "defer" = "script",
): Promise<(sql: string) => string> {
  const moved = new Map<string, RelationName>();
  const statements = inputs.flatMap(({ relation, select }) => {
    const { at, create } = newPlace(relation.name);
    moved.set(qualified(relation), at);
    return kind === "view"
      ? [create, `create view ${qualified(at)} as ${select}`]
      : [create, `${createDisposable(connection, at)} as ${select}`, `analyze ${qualified(at)}`];
  });
  // Few rows are worth neither fine statistics nor compiling.
  const cheaply = kind === "table" ? ["set local jit = off", "set local default_statistics_target = 10"] : [];
  await connection[send]([...cheaply, ...statements]);
  return (sql) => redirect(sql, (relation) => moved.get(qualified(relation)));
}
