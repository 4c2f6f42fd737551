import type { Finding, NodeReport, Report } from "../../src/report/types.ts";

export const empty: Report = { command: "check", status: "pass", nodes: [], findings: [], notes: [] };

const orders: NodeReport = {
  id: "model.shop.orders",
  reason: "its SQL changed",
  status: "success",
  materialized: "incremental",
  rows: 4000,
  seconds: 1.24,
};
const revenue: NodeReport = {
  id: "model.shop.revenue",
  reason: "depends on orders",
  status: "success",
  materialized: "view",
};
const unique: NodeReport = {
  id: "test.shop.unique_orders_id.1a2b3c4d5e",
  reason: "tests orders",
  status: "pass",
  rows: 0,
};

export const duplicates: Finding = {
  node: orders.id,
  kind: "duplicates",
  message: "A second run with no new data took the table from 4,000 to 4,120 rows.",
  hint: "Set a `unique_key`, so that rows which are read again replace themselves.",
  fails: true,
  file: "models/orders.sql",
};

export const sameColumns = { added: [], removed: [], retyped: [] };
export const sameRows = { before: 4000, after: 4000, added: 0, removed: 0, ignored: [] };

const check = { ...empty, project: "shop", schema: "ci_add_tax_3f9a1c", projectSize: 1200, seconds: 3.21 };
const passed = { ...check, nodes: [orders, unique, revenue] };

export const samples = {
  passed,
  failed: {
    ...check,
    status: "fail",
    nodes: [
      orders,
      { ...unique, status: "fail", rows: 120 },
      { ...revenue, status: "skipped" },
      { id: "model.shop.taxes", reason: "it is new", status: "error", materialized: "table" },
    ],
    findings: [
      {
        ...duplicates,
        kind: "no-incremental-filter",
        message: "Every run reads everything.",
        hint: undefined,
        fails: false,
      },
      { ...duplicates, query: 'select * from "ci_add_tax_3f9a1c__rows"."orders_second_run";' },
      {
        node: "model.shop.taxes",
        kind: "build-error",
        message: 'column "tax_rate" does not exist\n3 | select tax_rate\n           ^',
        fails: true,
        file: "models/taxes.sql",
        line: 3,
      },
    ],
    notes: [{ kind: "not-checked", node: orders.id, message: "A post-hook that writes to audit.log was not run." }],
  },
  "passed with limits": {
    ...passed,
    nodes: [revenue],
    notes: [{ kind: "not-checked", message: "on-run-end was not run." }],
  },
  "tests skipped": { ...check, nodes: [orders, { ...unique, status: "skipped", rows: undefined }] },
  rehearsed: {
    ...passed,
    notes: [orders, revenue].map(({ id }) => ({ kind: "not-checked", node: id, message: "Its inputs are sampled." })),
    diffs: [
      {
        node: orders.id,
        columns: { added: ["tax"], removed: ["note"], retyped: [{ name: "amount", from: "integer", to: "numeric" }] },
        rows: {
          ...sameRows,
          after: 4003,
          key: ["id"],
          added: 3,
          changed: 312,
          changedByColumn: [{ name: "amount", rows: 312 }],
          totals: [
            { name: "amount", sumChange: -0.05712 },
            { name: "units", sumChange: 0.0003, nullShare: { before: 0, after: 0.9999 } },
          ],
          ignored: ["loaded_at"],
        },
        query: 'select * from "ci_add_tax_3f9a1c__rows"."orders_diff";',
      },
      {
        node: "model.shop.refunds",
        renamedFrom: "model.shop.returns",
        columns: sameColumns,
        rows: { ...sameRows, added: 2, removed: 2 },
      },
      { node: "model.shop.customers", columns: sameColumns, rows: sameRows },
      { node: "model.shop.audit", columns: sameColumns, rows: { ...sameRows, ignored: ["run_id"] } },
      { node: revenue.id, columns: sameColumns },
    ],
    lineage: {
      nodes: [
        { id: "source.shop.raw.orders", role: "deferred" },
        { id: orders.id, role: "changed" },
        { id: revenue.id, role: "rebuilt" },
      ],
      edges: [
        ["source.shop.raw.orders", orders.id],
        [orders.id, revenue.id],
      ],
    },
    exposures: [{ name: "Weekly revenue", type: "dashboard", owner: "Finance" }],
    leftBehind: [{ node: "model.shop.old_orders", relation: "analytics.old_orders", readers: ["reports.sales"] }],
  },
  refreshed: {
    ...passed,
    command: "refresh",
    published: true,
    refreshed: [
      {
        node: orders.id,
        rowsBefore: 5000,
        rowsAfter: 4000,
        keptAs: "kept.orders",
        restore: "truncate analytics.orders;\ninsert into analytics.orders select * from kept.orders;",
      },
      { node: revenue.id, rowsBefore: 1, keptAs: "kept.revenue" },
    ],
  },
  "nothing selected": check,
  "does not parse": {
    ...empty,
    status: "fail",
    error: {
      message: "No model is named 'ordres'.",
      file: "models/revenue.sql",
      line: 2,
      hint: "Did you mean 'orders'?",
    },
  },
  "no database": { ...empty, command: "publish", status: "error", error: { message: "Cannot connect to db:5432." } },
  planned: {
    ...check,
    command: "plan",
    nodes: [orders, unique].map(({ id, reason, materialized }) => ({ id, reason, materialized })),
  },
  published: { ...passed, command: "publish", schema: "analytics", published: true, dropped: ["ci_old_0a1b2c"] },
  "uploaded only": { ...empty, command: "publish", published: true },
  "nothing to deploy": { ...empty, command: "publish", published: false },
  "refresh failed": { ...empty, command: "refresh", status: "fail", nodes: [{ ...revenue, status: "error" }] },
  parsed: { ...empty, command: "parse" },
  cleaned: { ...empty, command: "cleanup", dropped: ["ci_add_tax_3f9a1c", "ci_add_tax_3f9a1c_marts"] },
} satisfies Record<string, Report>;
