import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: join(import.meta.dirname, "../.."),
  test: {
    include: [`test/warehouses/*.{any,${process.env.WAREHOUSE}}.ts`],
    globalSetup: ["test/support/global-setup.ts", "test/warehouses/global-setup.ts"],
    maxWorkers: 1,
    reporters: ["verbose"],
    maxConcurrency: availableParallelism(),
    testTimeout: 3_600_000,
    hookTimeout: 600_000,
    env: { AWS_EC2_METADATA_DISABLED: "true", AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true" },
  },
});
