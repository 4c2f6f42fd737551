// A unit test runs its model on temporary tables that hold the given rows, so macros that inspect a `ref` work too.
import { ProjectError } from "../../errors.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Fixture, Json, JsonObject, Node, UnitTest } from "../../manifest/types.ts";
import { type Column, columnsOf, selectOne } from "../../postgres/catalog.ts";
import { comparable } from "../../postgres/comparable.ts";
import { DatabaseError, isProjectFault } from "../../postgres/errors.ts";
import { fitName, identifier, literal, qualified, type RelationName } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import { withQuery } from "../finding-query.ts";
import { concludeTest } from "../results.ts";
import type { NodeBuild } from "./node-build.ts";

const temporary = (name: string): RelationName => ({ schema: "pg_temp", name });
const [actual, expected] = [temporary("slim_ci_actual"), temporary("slim_ci_expected")];

const mostShown = 12;

export function runUnitTest(build: NodeBuild, test: UnitTest): Promise<Result> {
  return withRollback(build.connection, async () => {
    const { manifest } = build.execution;
    const model = manifest.nodes[test.depends_on.nodes[0] ?? ""] as Node;
    await new MockedModel(build, test, model).run();

    const columns = await columnsOf(build.connection, actual);
    const listed = Array.isArray(test.expect.rows) ? Object.keys(test.expect.rows[0] ?? {}) : [];
    const compared = listed.length > 0 ? listed.map((name) => columnNamed(columns, name, "the model")) : columns;
    await fillFixture(build, expected, test.expect, compared, "the model");

    const { missing, unexpected } = await countDifferences(build, compared);
    if (missing + unexpected === 0) return { status: "pass" };
    const differing: string[] = [];
    for (const column of compared)
      if ((await countDifferences(build, [column])).missing > 0) differing.push(column.name);
    const columnsAtFault = missing > 0 && unexpected > 0 ? differing : [];
    const differences = differingRows(compared);
    const isOfFixtures = await readsOnlyFixtures(build);
    const rows = isOfFixtures ? await cellsOf(build, differences) : undefined;
    const query = isOfFixtures
      ? undefined
      : await build.execution.keep?.(build.connection, test.unique_id, "failing", differences);
    return concludeTest(
      withQuery(build.execution, query),
      test,
      { status: "fail" },
      { kind: "unit-test-fails", missing, unexpected, columns: columnsAtFault, rows },
    );
  });
}

class MockedModel {
  readonly #build: NodeBuild;
  readonly #test: UnitTest;
  readonly #model: Node;
  readonly #mocks = new Map<string, RelationName>();

  constructor(build: NodeBuild, test: UnitTest, model: Node) {
    this.#build = build;
    this.#test = test;
    this.#model = model;
  }

  async run(): Promise<void> {
    const { given } = this.#test;
    const isSelf = ({ input }: { input: string }): boolean => input.trim() === "this";
    for (const fixture of given.filter((each) => !isSelf(each))) {
      const id = await this.#inputOf(fixture.input);
      await this.#mock(id, fixture, fixture.format === "sql" ? [] : await this.#columnsOf(id));
    }
    const id = this.#model.unique_id;
    const own = given.find(isSelf);
    if (own) await this.#mock(id, own, own.format === "sql" ? [] : await this.#ownColumns());
    await this.#run(this.#test);
  }

  async #run(unitTest: UnitTest): Promise<void> {
    const build = this.#build;
    const model = this.#model;
    const scope = build.scope(this.#mocks.get(model.unique_id) ?? this.#realRelation(model.unique_id));
    const locate = (id: string): RelationName => {
      const mock = this.#mocks.get(id);
      if (mock) return mock;
      // A function is called for real.
      if (build.execution.manifest.nodes[id]?.resource_type === "function") return this.#realRelation(id);
      throw new ProjectError(`The unit test gives no rows for ${id}.`, {
        hint: "Add it under 'given'. Its rows may be [].",
      });
    };
    const sql = await build.execution.compiler.compile(model, { ...scope, locate, unitTest, filterInput: undefined });
    if (typeof model.config.sql_header === "string") await build.runScript(model.config.sql_header);
    await build.runQuery(`create temporary table ${actual.name} as (\n${sql}\n)`);
  }

  /** Renders the input as the model would, to learn which node it names. */
  async #inputOf(input: string): Promise<string> {
    let found = "";
    const locate = (id: string): undefined => {
      found = id;
    };
    const scope = { ...this.#build.scope(actual), locate, unitTest: this.#test, filterInput: undefined };
    const everything = {
      ...this.#model,
      depends_on: { macros: [], nodes: Object.keys(this.#build.execution.manifest.nodes) },
    };
    await this.#build.execution.compiler.render(everything, `{{ ${input} }}`, scope);
    return found;
  }

  async #mock(id: string, fixture: Fixture & { input: string }, columns: readonly Column[]): Promise<void> {
    const { name } = this.#realRelation(id);
    const isTaken = [...this.#mocks.values()].some((mock) => mock.name === name);
    const mock = temporary(isTaken ? fitName(name, `_${this.#mocks.size}`) : name);
    await fillFixture(this.#build, mock, fixture, columns, fixture.input);
    this.#mocks.set(id, mock);
  }

  #realRelation(id: string): RelationName {
    const { nodes, sources } = this.#build.execution.manifest;
    return this.#build.names.locate(id) ?? relationOf(nodes[id] ?? sources[id] ?? this.#model);
  }

  async #columnsOf(id: string): Promise<Column[]> {
    const build = this.#build;
    const node = build.execution.manifest.nodes[id];
    if (node?.config.materialized === "ephemeral") {
      return withRollback(build.connection, async () => {
        const sql = await build.execution.compiler.compile(node, build.scope(relationOf(node)));
        await build.runQuery(`create temporary table ${actual.name} as (\n${sql}\n) with no data`);
        return columnsOf(build.connection, actual);
      });
    }
    // A deploy renders production's names, also for a parent that it has staged.
    const named = this.#realRelation(id);
    const columns = await columnsOf(build.connection, (await build.names.current?.(named)) ?? named);
    if (columns.length > 0) return columns;
    throw new ProjectError(`The unit test needs the columns of ${id}, which is not built.`, {
      hint: "Build it first, or give its rows with format: sql.",
    });
  }

  /** The model is built only after its unit tests, so `this` gets the columns of a first build where it can. */
  #ownColumns(): Promise<Column[]> {
    const { connection } = this.#build;
    const { overrides } = this.#test;
    return withRollback(connection, async () => {
      await this.#run({
        ...this.#test,
        overrides: { ...overrides, macros: { ...overrides?.macros, is_incremental: false } },
      });
      return columnsOf(connection, actual);
    }).catch((error) => {
      if (!isProjectFault(error)) throw error;
      return this.#columnsOf(this.#model.unique_id);
    });
  }
}

async function fillFixture(
  build: NodeBuild,
  table: RelationName,
  { rows, format }: Fixture,
  columns: readonly Column[],
  owner: string,
): Promise<void> {
  const create = `create temporary table ${identifier(table.name)}`;
  if (typeof rows === "string") {
    await build.runQuery(`${create} as (\n${rows}\n)`);
    return;
  }
  // A cast to varchar(n) would cut a longer value without a word.
  const typeOf = ({ type }: Column): string => type.replace(/^(character varying)\(\d+\)/, "$1");
  await build.runQuery(
    `${create} (${columns.map((column) => `${identifier(column.name)} ${typeOf(column)}`).join(", ")})`,
  );
  const values = (rows ?? []).map((row: JsonObject) => {
    const given = new Map(Object.entries(row).map(([name, value]) => [columnNamed(columns, name, owner), value]));
    return `(${columns.map((column) => `cast(${valueSql(given.get(column))} as ${typeOf(column)})`).join(", ")})`;
  });
  if (values.length === 0) return;
  await build.runQuery(`insert into ${qualified(table)} values ${values.join(",\n")}`).catch((error) => {
    const isBlank = (row: JsonObject): boolean => {
      const [first, ...rest] = Object.values(row).filter((value) => value !== null);
      return typeof first === "string" && first !== "" && first.trim() === "" && rest.length === 0;
    };
    const isBadValue = error instanceof DatabaseError && error.code.startsWith("22");
    throw isBadValue && format === "csv" && rows?.some(isBlank) ? blankLineError(owner, "a row", error) : error;
  });
}

function blankLineError(owner: string, readAs: string, cause?: unknown): ProjectError {
  return new ProjectError(`The fixture for ${owner} has a blank line with spaces in it, which is read as ${readAs}.`, {
    hint: "Delete that line.",
    cause,
  });
}

function valueSql(value: Json | undefined): string {
  if (value === undefined || value === null) return "null";
  if (typeof value === "object") return literal(JSON.stringify(value));
  return typeof value === "string" ? literal(value) : String(value);
}

function columnNamed(columns: readonly Column[], wanted: string, owner: string): Column {
  const column = columns.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (column) return column;
  if (wanted !== "" && wanted.trim() === "") throw blankLineError(owner, "its header");
  throw new ProjectError(`The unit test names the column '${wanted}', which ${owner} does not have.`, {
    hint: `Its columns are ${columns.map(({ name }) => name).join(", ")}.`,
  });
}

function lackedBy(less: RelationName, more: RelationName, columns: readonly Column[]): string {
  const rowsOf = (table: RelationName): string =>
    `select ${columns.map((column) => `${comparable(column)} as ${identifier(column.name)}`).join(", ")} from ${qualified(table)}`;
  return `(${rowsOf(more)} except all ${rowsOf(less)}) extra`;
}

function differingRows(columns: readonly Column[]): string {
  return `select 'expected' as found_in, * from ${lackedBy(actual, expected, columns)}
    union all select 'actual', * from ${lackedBy(expected, actual, columns)} order by ${columns.length > 0 ? "2," : ""} 1 desc`;
}

/** A model can read a real table by its name or in its template, and then its rows are no longer those in git. */
async function readsOnlyFixtures({ connection }: NodeBuild): Promise<boolean> {
  const { rows } = await connection.query(
    `select from pg_locks join pg_class c on c.oid = relation
     where pid = pg_backend_pid() and relpersistence <> 't' and relkind in ('r', 'p', 'f', 'm')
       and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`,
  );
  return rows.length === 0;
}

async function cellsOf({ connection }: NodeBuild, sql: string): Promise<string[][]> {
  const { columns, rows } = await connection.query(`${sql} limit ${mostShown + 1}`);
  const cells = rows.slice(0, mostShown).map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [columns.map(({ name }, at) => (at === 0 ? "" : name)), ...cells, ...(rows.length > mostShown ? [["…"]] : [])];
}

function countDifferences(
  { connection }: NodeBuild,
  columns: readonly Column[],
): Promise<{ missing: number; unexpected: number }> {
  const surplus = (more: RelationName, less: RelationName): string =>
    `(select count(*) from ${lackedBy(less, more, columns)})`;
  return selectOne(
    connection,
    `select ${surplus(expected, actual)} as missing, ${surplus(actual, expected)} as unexpected`,
  );
}
