import { randomUUID } from "node:crypto";
import { SetupError } from "../errors.ts";
import type { Branch, BranchMark } from "../postgres/marks.ts";
import { branchSchema, isSameBranch } from "./branch-layout.ts";
import type { BranchSchemas, Schema } from "./warehouse.ts";

/** Makes a branch's schemas anew, so that nothing an earlier run left can change the result. With none, only drops. */
export async function claimBranch(
  store: BranchSchemas,
  branch: Branch,
  schemas: readonly Schema[],
  { reuses = false } = {},
): Promise<BranchMark> {
  const found = await store.list(branchSchema(branch), schemas);
  const earlier = found.filter(({ mark }) => mark && isSameBranch(mark, branch));
  const taken = found.find(
    (each) =>
      !earlier.includes(each) && schemas.some(({ schema }) => schema.toLowerCase() === each.schema.toLowerCase()),
  );
  if (taken) {
    throw new SetupError(`The schema ${taken.schema} exists, and slim-ci did not make it for this branch.`, {
      hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark.",
    });
  }
  const [dependent] = earlier.length > 0 ? await store.dependents(earlier) : [];
  if (dependent) {
    throw new SetupError(`The branch's schemas cannot be emptied, because ${dependent} depends on them.`, {
      hint: "Drop it, or point it elsewhere: these schemas are made anew by every check.",
    });
  }
  const mark = { kind: "branch", ...branch, time: new Date().toISOString(), run: randomUUID() } as const;
  await store.claim(
    mark,
    earlier.map(({ database, schema }) => ({ database, schema })),
    schemas,
    reuses,
  );
  return mark;
}
