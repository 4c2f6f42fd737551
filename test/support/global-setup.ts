// Servers and the bundle are made on first request and shared by the run's workers, so pure tests pay for none.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { startAzurite, startMinio, startPostgres, stopServers } from "./servers.ts";

const root = join(import.meta.dirname, "../..");
const makers = { postgres: startPostgres, minio: startMinio, azurite: startAzurite, bundle: buildBundle };

export type Shared = { [Name in keyof typeof makers]: Awaited<ReturnType<(typeof makers)[Name]>> };

declare module "vitest" {
  interface ProvidedContext {
    run: { dir: string; url: string };
  }
}

async function buildBundle(dir: string) {
  const dist = join(dir, "bundle", "dist");
  await promisify(execFile)(process.execPath, [join(root, "scripts/bundle.mjs"), dist]);
  copyFileSync(join(root, "package.json"), join(dist, "../package.json"));
  return { dir: dist, cli: join(dist, "cli.js"), action: join(dist, "action.js") };
}

export default async function setUp(project: TestProject) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "slim-ci-test-")));
  // Under root, Postgres runs as another user, who must reach its folder.
  chmodSync(dir, 0o711);

  const made = new Map<string, Promise<unknown>>();
  const broker = createServer((request, response) => {
    const name = request.url?.slice(1) as keyof Shared;
    if (!Object.hasOwn(makers, name)) return void response.writeHead(404).end();
    const result = made.get(name) ?? makers[name](dir);
    made.set(name, result);
    result.then(
      (value) => response.end(JSON.stringify(value)),
      (error) => response.writeHead(500).end(error.message),
    );
  });
  await once(broker.listen(0, "127.0.0.1"), "listening");
  project.provide("run", { dir, url: `http://127.0.0.1:${(broker.address() as AddressInfo).port}` });
  project.onTestsRerun(() => void made.delete("bundle"));

  return async () => {
    broker.close().closeAllConnections();
    await Promise.allSettled(made.values());
    await stopServers();
    rmSync(dir, { recursive: true, force: true });
  };
}
