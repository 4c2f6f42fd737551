import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    // Most tests wait for a server, so even a small machine runs several files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // The first test to need a server waits for it to start, and on a new machine to be installed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    env: { AWS_EC2_METADATA_DISABLED: "true", AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true" },
  },
});
