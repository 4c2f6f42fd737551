import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  branchSchema,
  isSameBranch
} from "./shared-warehouse-branch-layout.js";
import {
  SetupError
} from "./shared-errors.js";

// src/warehouse/claim-branch.ts
import { randomUUID } from "node:crypto";
async function claimBranch(store, branch, schemas, { reuses = false } = {}) {
  const found = await store.list(branchSchema(branch), schemas);
  const earlier = found.filter(({ mark: mark2 }) => mark2 && isSameBranch(mark2, branch));
  const taken = found.find(
    (each) => !earlier.includes(each) && schemas.some(({ schema }) => schema.toLowerCase() === each.schema.toLowerCase())
  );
  if (taken) {
    throw new SetupError(`The schema ${taken.schema} exists, and slim-ci did not make it for this branch.`, {
      hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark."
    });
  }
  const [dependent] = earlier.length > 0 ? await store.dependents(earlier) : [];
  if (dependent) {
    throw new SetupError(`The branch's schemas cannot be emptied, because ${dependent} depends on them.`, {
      hint: "Drop it, or point it elsewhere: these schemas are made anew by every check."
    });
  }
  const mark = { kind: "branch", ...branch, time: (/* @__PURE__ */ new Date()).toISOString(), run: randomUUID() };
  await store.claim(
    mark,
    earlier.map(({ database, schema }) => ({ database, schema })),
    schemas,
    reuses
  );
  return mark;
}

export {
  claimBranch
};
