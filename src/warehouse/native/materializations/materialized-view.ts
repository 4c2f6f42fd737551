import { qualified } from "../../../postgres/names.ts";
import type { Materialization } from "./types.ts";

export const materializedView: Materialization = {
  async create(build, node, { at, self, mode }) {
    const query = await build.compile(node, self, mode);
    return (await build.runModel(`create materialized view ${qualified(at)} as (\n${query}\n)`)).rowCount;
  },
};
