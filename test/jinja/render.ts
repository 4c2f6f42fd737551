import { ProjectError } from "../../src/errors.ts";
import { type Context, type Filter, runSync, Template, type Value } from "../../src/jinja/index.ts";

// The recorded cases ran with dbt's macro prefix and with its filters, which change nothing when rendering to text.
const dialect = { macroPrefix: "dbt_macro__" };
const filters = new Map<string, Filter>([
  ...["as_bool", "as_number", "as_text", "as_native"].map((name): [string, Filter] => [name, (value) => value]),
  ["is_list", (value) => Array.isArray(value)],
]);

export function contextOf(globals: Record<string, Value> = {}, more: Partial<Context> = {}): Context {
  const byName = new Map(Object.entries(globals));
  return { globals: (name) => byName.get(name), filters, ...more };
}

export function render(source: string, globals?: Record<string, Value>, more?: Partial<Context>) {
  return runSync(new Template(source, { file: "model.sql" }, dialect).render(contextOf(globals, more)));
}

/** The ProjectError that some work fails with. Success and any other error fail the test. */
export function failure(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof ProjectError) return { message: error.message, ...error.details };
    throw error;
  }
  throw new Error("Expected a ProjectError.");
}
