import type { Report } from "../../report/types.ts";
import type { CommandName } from "../options.ts";
import { shopFiles } from "./shop.ts";

export type Scene = {
  readonly narration: string;
  /** What changes before the command runs. */
  readonly files?: Readonly<Record<string, string>>;
  readonly sql?: string;
  readonly command: CommandName;
  readonly branch?: string;
  /** Completes "should ...". */
  readonly outcome: string;
  endsWell(report: Report): boolean;
  /** Production's `orders` afterwards: so many orders, each of them once. */
  readonly ordersInProduction: number;
};

const model = "models/marts/orders.sql";
const branch = "late-orders";
const withLookback = shopFiles[model].replace("{{ this }})", "{{ this }}) - interval '3 days'");
const withKey = withLookback.replace("'incremental'", "'incremental', unique_key='order_id'");

const publishes = (report: Report): boolean => report.status === "pass" && report.published === true;

export const story: readonly Scene[] = [
  {
    narration: "Deploy a tea shop's dbt project. There is no state yet, so everything is built.",
    files: shopFiles,
    sql: shopFiles["raw.sql"],
    command: "publish",
    outcome: "pass and upload the state",
    endsWell: publishes,
    ordersInProduction: 720,
  },
  {
    narration:
      "An order arrives a day late, and the incremental model `orders` would miss it. " +
      "A pull request makes each run look back 3 days. Its first build is fine, but a second run repeats rows.",
    files: { [model]: withLookback },
    sql: "insert into raw.orders values (721, 1, 'TEAPOT', 1, now() - interval '1 day')",
    command: "check",
    branch,
    outcome: "fail on duplicates in `orders`",
    endsWell: ({ status, findings }) =>
      status === "fail" &&
      findings.some(({ kind, node }) => kind === "duplicates" && node === "model.shop.orders") &&
      !findings.some(({ kind }) => kind === "build-error"),
    ordersInProduction: 720,
  },
  {
    narration:
      "Caught before the merge. The fix adds unique_key='order_id', so a run replaces the rows it reads again.",
    files: { [model]: withKey },
    command: "check",
    branch,
    outcome: "build `orders` and pass",
    endsWell: ({ status, nodes }) =>
      status === "pass" && nodes.some(({ id, status }) => id === "model.shop.orders" && status === "success"),
    ordersInProduction: 720,
  },
  {
    narration: "The pull request is merged. Only what changed is deployed.",
    command: "publish",
    outcome: "pass and upload the state, leaving `customers` alone",
    endsWell: (report) => publishes(report) && !report.nodes.some(({ id }) => id === "model.shop.customers"),
    ordersInProduction: 721,
  },
];

export const ending = "Production holds all 721 orders, the late one included, and each of them once.";
