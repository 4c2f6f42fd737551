import { expect, test } from "vitest";
import { splitStatements } from "../../src/sql/statements.ts";
import { wayOf } from "../../src/warehouse/native/staging/way.ts";

const routine = (body: string, more = {}) => ({
  mayWrite: false,
  isDynamic: false,
  words: new Set(body.split(" ")),
  ...more,
});
const routines = {
  crosstab: routine(""),
  cents: routine("select"),
  total: routine("select from parent"),
  twice_total: routine("select total"),
  lookup: routine("", { isDynamic: true }),
  scrub: routine("", { mayWrite: true }),
};

/** The node is `a.own`, its staged parent is `a.parent`, and nothing reads `a.log`. */
function way(part: string, sql: string, keepsTable: boolean) {
  const phase = { before: "pre-hook", pre: "pre-hook", post: "post-hook", after: "post-hook", model: "model" }[part];
  const steps = splitStatements(sql).map((statement) => ({
    statement,
    part: { phase, name: part, isOutside: ["before", "after"].includes(part) },
    isQuery: part === "model",
  }));
  const found = wayOf(steps, {
    keepsTable,
    ownName: "own",
    isOwn: ({ schema, name }) => schema === "a" && name === "own",
    isLog: ({ name }) => name === "log",
    hasStagedParent: (name) => name === undefined || name === "parent",
    relativesOf: (name) => (name === "parent_2024" ? ["parent"] : []),
    routine: (name) => routines[name],
    isCatalog: ({ name }) => name === "pg_class",
  });
  return "turns" in found ? found.turns.join(" ") : found.inPlace.cause;
}

test.each([
  // The part, its SQL, and the way for a table that is built whole and for one that is added to.
  ["model", "select cents(n), 'a.parent' from a.parent", "now", "now"],
  ["model", "with parent as (table a.parent) table parent", "now", "now"],
  ["model", "select * from a.parent_2024", "reads", "reads"],
  ["pre", "alter default privileges in schema a grant select on tables to bi", "opaque", "opaque"],
  ["model", "select * from parent", "reads", "reads"],
  ["model", "select * from crosstab('select * from a.parent') as t(n int)", "reads", "reads"],
  ["model", "select 'a.parent'::regclass", "reads", "reads"],
  ["model", "select twice_total()", "reads", "reads"],
  ["model", "select lookup(1)", "calls", "calls"],
  ["model", "select from pg_class", "reads-catalog", "reads-catalog"],
  [
    "pre",
    "set work_mem = '1GB'; create temp table t (n int); insert into t values (1); drop table t",
    "now now now now",
    "now now now now",
  ],
  ["pre", "set role other", "acts-as", "acts-as"],
  ["pre", "delete from a.own", "changes-own", "changes-own"],
  ["pre", "lock table raw.queue", "locks", "locks"],
  ["pre", "select from raw.queue for update", "locks", "locks"],
  [
    "pre",
    "drop index if exists a.i; alter table a.own drop constraint c",
    "before-swap before-swap",
    "before-swap before-swap",
  ],
  ["pre", "create index on raw.orders (n)", "writes", "writes"],
  ["post", "grant select on a.own to r; vacuum a.own", "after-swap after-commit", "after-swap after-commit"],
  ["post", "create index on a.own (n); analyze a.own", "now now", "after-swap after-swap"],
  ["post", "create index i on a.own (n); drop index a.i", "writes", "writes"],
  ["post", "update a.own set n = 1; alter table a.own add m int", "now now", "changes-own"],
  [
    "post",
    "alter table a.own add foreign key (n) references a.parent; delete from a.own",
    "changes-own",
    "changes-own",
  ],
  ["post", "alter table a.own rename to other", "changes-own", "changes-own"],
  ["post", "alter table a.own inherit a.everything", "changes-own", "changes-own"],
  [
    "post",
    "create table if not exists a.log (n int); insert into a.log select count(*) from a.own",
    "now now",
    "now now",
  ],
  ["post", "insert into a.log select max(n) from a.log", "writes", "writes"],
  ["post", "insert into a.log values (1) on conflict (n) do update set n = 2", "writes", "writes"],
  ["post", "with gone as (delete from a.own returning n) insert into a.log table gone", "writes", "writes"],
  ["post", "insert into a.side values (1)", "writes", "writes"],
  ["post", "update own set n = 1", "writes", "writes"],
  ["post", "create view a.v as table a.own", "writes", "writes"],
  ["post", "select scrub()", "calls", "calls"],
  ["post", "call p()", "opaque", "opaque"],
  ["post", "do 'begin end'", "opaque", "opaque"],
  [
    "after",
    "create index on a.own (n); grant select on a.own to r",
    "after-commit after-commit",
    "after-commit after-commit",
  ],
  ["after", "insert into a.log values (now())", "after-commit", "after-commit"],
  ["before", "insert into a.log values (now())", "writes", "writes"],
  ["before", "drop index concurrently a.i", "opaque", "opaque"],
  ["pre", "alter table a.own no force row level security", "changes-own", "changes-own"],
  ["after", "delete from a.own", "now", "changes-own"],
])("%s: %s", (part, sql, whole, kept) => {
  expect([way(part, sql, false), way(part, sql, true)]).toEqual([whole, kept]);
});
