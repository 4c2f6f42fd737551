import { randomBytes } from "node:crypto";
import { inject, onTestFinished, TestRunner } from "vitest";
import type { Shared } from "./global-setup.ts";

/** Something that the whole test run shares, made when it is first asked for. */
export async function shared<Name extends keyof Shared>(name: Name): Promise<Shared[Name]> {
  const response = await fetch(`${inject("run").url}/${name}`, { headers: { connection: "close" } });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Cleans up when the current test finishes. What `beforeAll` makes lasts until the run ends.
 * Concurrent tests have no one current test, so what they make lasts as long.
 */
export function afterTest(cleanUp: () => void | Promise<void>) {
  const test = TestRunner.getCurrentTest();
  if (test && !test.concurrent) onTestFinished(cleanUp);
}

export const uniqueSuffix = () => randomBytes(5).toString("hex");
