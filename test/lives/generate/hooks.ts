// Hooks as real projects have them. Each side table has one writer, so that no outcome depends on a race.
import type { Node } from "../life.ts";
import { isIncremental, isSnapshot, isTable, type Kind } from "./kinds.ts";

type Statement = string | { readonly sql: string; readonly transaction: false };

export type Hook = {
  readonly pre?: readonly Statement[];
  readonly post?: readonly Statement[];
  /** What must exist first. The oracle takes `side.<anything>_<key>` to be written by that node. */
  readonly setup?: string;
};

type Recipe = {
  fits(kind: Kind): boolean;
  /** `parent` is the template that names what the node reads. */
  make(node: Node, parent: string): Hook;
  readonly readsParent?: true;
};

const hasRelation = (kind: Kind) => kind !== "ephemeral";
const isEditable = (kind: Kind) => isTable(kind) && !isSnapshot(kind);
const isOneTransaction = (kind: Kind) => kind === "table" || isIncremental(kind);
const afterCommit = (sql: string): Statement => ({ sql, transaction: false });
const ifIncremental = (sql: string) => `{% if is_incremental() %} ${sql} {% endif %}`;
const post = (fits: Recipe["fits"], ...statements: Statement[]): Recipe => ({
  fits,
  make: () => ({ post: statements }),
});

const archiving = (table: string, rows: string) => ({
  setup: `create table ${table} (id int, amt numeric)`,
  statements: [
    `insert into ${table} select id, amt from {{ this }} where ${rows}`,
    `delete from {{ this }} where ${rows}`,
  ],
});

const recipes = {
  grant: post(hasRelation, "grant select on {{ this }} to pg_monitor"),
  index: post(isTable, "create index on {{ this }} (id)"),
  comment: post(isTable, "comment on table {{ this }} is 'Built by dbt'"),
  analyze: post(isTable, "analyze {{ this }}"),
  vacuum: post(isTable, afterCommit("vacuum {{ this }}")),
  workMem: { fits: hasRelation, make: () => ({ pre: ["set work_mem = '8MB'"] }) },
  /** The model's query reads this setting. */
  setting: { fits: isOneTransaction, make: () => ({ pre: ["set local shop.bonus = '3'"] }) },
  logStart: {
    fits: hasRelation,
    make: ({ key }) => ({ pre: [`insert into side.log values ('${key}', 'start {{ this.name }}', null)`] }),
  },
  logRows: {
    fits: hasRelation,
    make: ({ key }) => ({
      post: [`insert into side.log select '${key}', '{{ this.schema }}.{{ this.name }}', count(*) from {{ this }}`],
    }),
  },
  // Running it twice shows.
  raise: post(isEditable, "update {{ this }} set amt = amt + 1 where id % 2 = 0"),
  prune: post(isEditable, "delete from {{ this }} where id % 5 = 0"),
  pruneAfterCommit: post(isEditable, afterCommit("delete from {{ this }} where id % 4 = 3")),
  raiseFirst: {
    fits: isIncremental,
    make: () => ({ pre: [ifIncremental("update {{ this }} set amt = amt + 10 where id % 2 = 1")] }),
  },
  clearNewest: {
    fits: isIncremental,
    make: () => ({
      pre: [ifIncremental("delete from {{ this }} where updated_at = (select max(updated_at) from {{ this }})")],
    }),
  },
  clearReloaded: {
    fits: isIncremental,
    readsParent: true,
    make: (_, parent) => ({
      pre: [ifIncremental(`delete from {{ this }} where id in (select id from ${parent} where id % 2 = 0)`)],
    }),
  },
  dropOrphans: {
    fits: isOneTransaction,
    readsParent: true,
    make: (_, parent) => ({
      post: [`delete from {{ this }} t where not exists (select from ${parent} p where p.id = t.id)`],
    }),
  },
  archive: {
    fits: isEditable,
    make({ key }) {
      const { setup, statements } = archiving(`side.archive_${key}`, "id % 3 = 0");
      return { setup, post: statements };
    },
  },
  archiveFirst: {
    fits: isIncremental,
    make({ key }) {
      const { setup, statements } = archiving(`side.retired_${key}`, "id % 3 = 1");
      return { setup, pre: statements.map(ifIncremental) };
    },
  },
  /** The model loads the rows between the two marks. */
  watermark: {
    fits: isIncremental,
    readsParent: true,
    make: ({ key }, parent) => ({
      setup: `create table side.mark_${key} as select timestamp '2000-01-01' as low, timestamp '2000-01-01' as high`,
      pre: [`update side.mark_${key} set low = high, high = greatest(high, (select max(updated_at) from ${parent}))`],
    }),
  },
  /** The model reads the queue in place of its source. */
  drain: {
    fits: (kind) => kind === "append",
    make: ({ key }) => ({
      setup: `create table side.queue_${key} (like raw.a)`,
      pre: [`lock table side.queue_${key} in exclusive mode`],
      post: [`delete from side.queue_${key}`],
    }),
  },
  /** A child may read it. */
  summary: {
    fits: hasRelation,
    make: ({ key }) => ({
      setup: `create table side.summary_${key} (total numeric)`,
      post: [`delete from side.summary_${key}`, `insert into side.summary_${key} select sum(amt) from {{ this }}`],
    }),
  },
  doBlock: post(isEditable, "do $$ begin update {{ this }} set amt = amt + 2 where id % 3 = 2; end $$"),
  procedure: {
    fits: isEditable,
    make: ({ key, name }) => ({
      setup: `create procedure side.scrub_${key}() language plpgsql as $$ begin delete from analytics."${name}" where id % 4 = 2; end $$`,
      post: [`call side.scrub_${key}()`],
    }),
  },
  tempTable: {
    fits: isOneTransaction,
    make: ({ key }) => ({
      post: [
        `create temp table kept_${key} on commit drop as select * from {{ this }} where id is distinct from 4`,
        "delete from {{ this }}",
        `insert into {{ this }} select * from kept_${key}`,
      ],
    }),
  },
  tempTableFirst: {
    fits: isOneTransaction,
    readsParent: true,
    make: ({ key }, parent) => ({
      pre: [`create temp table newest_${key} on commit drop as select max(id) as id from ${parent}`],
      post: [`update {{ this }} set amt = amt + 5 where id in (select id from newest_${key})`],
    }),
  },
} satisfies Record<string, Recipe>;

export type HookName = keyof typeof recipes;
export const hookRecipes: Readonly<Record<HookName, Recipe>> = recipes;
export const hookNames = Object.keys(recipes) as HookName[];

/** These change no rows, but for adding to the log. */
export const mildHooks: readonly HookName[] = [
  "grant",
  "index",
  "comment",
  "analyze",
  "vacuum",
  "workMem",
  "logStart",
  "logRows",
];
