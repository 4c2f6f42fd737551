// Records the evidence's statements on Postgres, so that each can be spelled anew in another dialect.
import { onTestFinished, vi } from "vitest";
import { type Dialect, familyOf } from "../../src/evidence/dialect.ts";
import * as versions from "../../src/warehouse/native/version.ts";
import * as workbenches from "../../src/warehouse/native/workbench.ts";
import { postgresDialect } from "../../src/warehouse/postgres-dialect.ts";

/** Each use of the dialect, as the JSON of its path and arguments. */
const uses = new Map<string, number>();

/** Postgres runs the piece as ever, and the comments around it say what was asked for. */
function tag(sql: string | undefined, path: string, args?: unknown[]) {
  const use = JSON.stringify([path, args]);
  if (!uses.has(use)) uses.set(use, uses.size);
  return sql && `/*<${uses.get(use)}*/${sql}/*${uses.get(use)}>*/`;
}

function tagged(piece, path = "") {
  if (typeof piece === "string") return tag(piece, path);
  if (typeof piece === "function") return (...args) => tag(piece(...args), path, args.slice(0, piece.length));
  return Object.fromEntries(Object.entries(piece).map(([name, each]) => [name, tagged(each, `${path}.${name}`)]));
}

/** Fills as the test runs commands. */
export function recordStatements(): Set<string> {
  const statements = new Set<string>();
  const record = (owner, method: string, pick: (...args) => string[]) => {
    const real = owner[method];
    owner[method] = (...args) => {
      for (const sql of pick(...args)) statements.add(sql);
      return real(...args);
    };
  };
  const { workbenchOn } = workbenches;
  const { versionOf } = versions;
  const spies = [
    vi.spyOn(workbenches, "workbenchOn").mockImplementation((...args) => {
      const bench = {
        ...workbenchOn(...args),
        // No other warehouse gives these two.
        dialect: { ...tagged(postgresDialect), timeInJson: undefined },
        definitionOf: async () => undefined,
      };
      for (const method of ["numbers", "tryReading", "create"]) record(bench, method, (sql) => [sql]);
      return bench;
    }),
    vi.spyOn(versions, "versionOf").mockImplementation((...args) => {
      const version = versionOf(...args);
      for (const method of ["query", "build", "run"])
        record(version, method, (...given) => given.at(-1).inputs?.map(({ select }) => select) ?? []);
      record(version, "keepRows", (_, sql) => [sql]);
      return version;
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  return statements;
}

/** `typeFor` gives the warehouse's name for a Postgres type. Those that the dialect has no piece for are left out. */
export function respell(statements: Iterable<string>, dialect: Dialect, typeFor: (type: string) => string): string[] {
  const asked = [...uses.keys()].map((use) => JSON.parse(use));
  const [lacking, done] = ["\0", new Map<string, string>()];
  const argument = (given) => {
    if (Array.isArray(given)) return given.map(spell);
    return typeof given === "string" ? spell(given) : { ...given, type: typeFor(given.type) };
  };
  const piece = (number: string): string => {
    const [path, args] = asked[number];
    const own = path
      .split(".")
      .slice(1)
      .reduce((within, name) => within[name], dialect);
    if (typeof own !== "function") return own ?? lacking;
    if (path === ".quote" || path === ".literal") return own(...args);
    const given = args.map(argument);
    // A value that has no more exact form is compared as it is.
    return own(...given) ?? given[0];
  };
  const spell = (sql: string): string =>
    sql.replace(
      /\/\*<(\d+)\*\/.*?\/\*\1>\*\/|'(?:[^']|'')*'|"((?:[^"]|"")+)"|(?<= as )([a-z][a-z ]*(?:\([\d,]+\)[a-z ]*)?)(?=\))/gs,
      (found, number, name, type) => {
        if (number) return done.get(number) ?? done.set(number, piece(number)).get(number);
        if (name) return dialect.quote(name.replaceAll('""', '"'));
        return type && familyOf(type) !== "other" ? typeFor(type) : found;
      },
    );
  return [...statements].map(spell).filter((sql) => !sql.includes(lacking));
}
