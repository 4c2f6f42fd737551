import type { BranchMark } from "../../../postgres/marks.ts";
import type { Schema } from "../../warehouse.ts";
import { DbtBranchSchemas } from "../branch-schemas.ts";

/** A claim that may reuse leaves the last check's tables, until the check knows whether they still hold. */
export class KeepingSchemas extends DbtBranchSchemas {
  #empty: (() => Promise<void>) | undefined;

  override async claim(
    mark: BranchMark,
    earlier: readonly Schema[],
    schemas: readonly Schema[],
    reuses = false,
  ): Promise<void> {
    // One that the new mark does not list would be lost if this check were killed.
    const isListed = (each: Schema): boolean =>
      schemas.some(({ database, schema }) => database === each.database && schema === each.schema);
    const keeps = reuses && earlier.length > 0 && earlier.every(isListed);
    this.#empty = keeps ? () => super.claim(mark, schemas, schemas) : undefined;
    await super.claim(mark, keeps ? [] : earlier, schemas);
  }

  /** Drops what the claim has left, unless it `holds`. */
  async settle(holds: boolean): Promise<void> {
    const empty = this.#empty;
    this.#empty = undefined;
    if (!holds) await empty?.();
  }

  override async release(...given: Parameters<DbtBranchSchemas["release"]>): Promise<void> {
    await this.settle(false);
    await super.release(...given);
  }
}
