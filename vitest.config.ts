import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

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

export default defineConfig({
  test: {
    globalSetup: ["test/support/global-setup.ts"],
    // Most tests wait for a server, so even a small machine runs several files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      // Loading the source and warming it up once for each worker, not for each file, saves a sixth of Node's time.
      { test: { ...common, name: "shared", include: ["test/**/*.test.ts"], exclude: isolated, isolate: false } },
      { test: { ...common, name: "isolated", include: isolated } },
    ],
  },
});
