import type { Promotable, Promotion, StagedPlan } from "../warehouse/warehouse.ts";

/**
 * Promotes what `choose` allows, round after round, and gives all that went live. After a promotion that fails, it
 * tries again without the node at fault.
 */
export async function promoteInRounds(
  staged: StagedPlan,
  choose: (live?: Promotion) => Promotable | undefined,
  beforeFirst?: (next: Promotable) => Promise<void>,
): Promise<Promotion | undefined> {
  let live: Promotion | undefined;
  for (let next = choose(); next; next = choose(live)) {
    const failures = staged.failed.size;
    if (!live) await beforeFirst?.(next);
    const promoted = await staged.promote(next);
    if (promoted === "again") continue;
    const further = promoted && (await staged.goOn?.());
    live = further ?? promoted ?? live;
    if (promoted ? !further : staged.failed.size === failures) break;
  }
  return live;
}
