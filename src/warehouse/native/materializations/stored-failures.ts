import { failingRows } from "../data-test.ts";
import { createTable } from "./table.ts";
import type { Materialization } from "./types.ts";
import { createView } from "./view.ts";

/** A test with `store_failures`. */
export const storedFailures: Materialization = {
  async create(build, test, target) {
    const query = await failingRows(build, test);
    return test.config.store_failures_as === "view"
      ? createView(build, test, target.at, query)
      : createTable(build, test, target, query);
  },
};
