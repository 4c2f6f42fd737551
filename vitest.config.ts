import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const common = {
  // The first test to need a server waits for it to start, and on a new machine to be installed.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  env: {
    AWS_EC2_METADATA_DISABLED: "true",
    METADATA_SERVER_DETECTION: "none",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  },
};

/** These replace modules, variables or the clock, so each has a process of its own. */
const isolated = ["architecture", "check/replay", "context/modules", "dbt/driving", "state/s3"].map(
  (name) => `test/${name}.test.ts`,
);

/** Vitest starts with the largest files. These are small and slow, and would leave one worker running alone at the end. */
const slowest = ["check/merges", "faults/kill", "commands/secrets", "check/hazards", "lives/lives", "http/proxy"];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => slowest.some((name) => moduleId.endsWith(`${name}.test.ts`));
    return (await super.sort(files)).toSorted((left, right) => Number(isSlow(right)) - Number(isSlow(left)));
  }
}

export default defineConfig({
  test: {
    globalSetup: ["test/support/global-setup.ts"],
    sequence: { sequencer: SlowestFirst },
    // Most tests wait for a server, so even a small machine runs several files at once.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    projects: [
      // Loading the source and warming it up once for each worker, not for each file, saves a sixth of Node's time.
      { test: { ...common, name: "shared", include: ["test/**/*.test.ts"], exclude: isolated, isolate: false } },
      { test: { ...common, name: "isolated", include: isolated } },
    ],
  },
});
