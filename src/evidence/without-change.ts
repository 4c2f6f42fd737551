import type { Table } from "./workbench.ts";

/**
 * Builds the node as production would have it after its next run, were the change not merged. The table lasts as long as
 * the caller's scope. Undefined if production's code cannot be run.
 */
export type WithoutChange = () => Promise<Table | undefined>;
