/** The parts that `state:modified.<aspect>` can ask about. */
export const aspects = ["body", "configs", "relation", "macros", "contract", "persisted_descriptions"] as const;

type Aspect = (typeof aspects)[number];

/** A reason names what changed, and never quotes a value. */
export type Difference = {
  readonly reason: string;
  readonly aspect?: Aspect;
  /** Whether all that it can do to the node's rows shows in the SQL that the old and the new code compile to. */
  readonly isInSql?: boolean;
  /** Whether it is only that a deploy left the node out. */
  readonly isPending?: boolean;
};

/** One comparison: gives its reason if it finds a difference. */
export type Check = readonly [reason: string | false | undefined, aspect?: Aspect];

export function failed(checks: readonly Check[]): Difference[] {
  return checks.filter((check) => check[0]).map(([reason, aspect]) => ({ reason: String(reason), aspect }));
}
