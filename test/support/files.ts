import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { afterTest } from "./run.ts";

/** An empty folder outside the checkout, removed when the test finishes. */
export function tempDir() {
  const dir = mkdtempSync(join(inject("run").dir, "files-"));
  afterTest(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Writes each file, making its folders. `null` deletes it. */
export function writeFiles(dir: string, files: Record<string, string | Uint8Array | null>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    if (content === null) {
      rmSync(path, { recursive: true, force: true });
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
}
