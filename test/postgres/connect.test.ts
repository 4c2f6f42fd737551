import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, inject, test, vi } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { loadProfile } from "../../src/project/index.ts";
import { load } from "../project/scratch.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startPostgres, stopServers } from "../support/servers.ts";

const dir = mkdtempSync(join(inject("run").dir, "tls-"));
const file = (name) => join(dir, name);
let server: Awaited<ReturnType<typeof startPostgres>>;

function certify(name, subject, ...more) {
  const key = ["-newkey", "rsa:2048", "-nodes", "-keyout", `${name}.key`];
  const args = ["req", "-x509", ...key, "-out", `${name}.crt`, "-subj", `/CN=${subject}`, ...more];
  execFileSync("openssl", args, { cwd: dir, stdio: "pipe" });
}

/** Whether the session is encrypted, or why there is none. */
async function encrypted(settings) {
  try {
    const connection = await connectPostgres({ ...server, ...settings });
    const { rows } = await connection.query("select ssl from pg_stat_ssl where pid = pg_backend_pid()");
    await connection.close();
    return rows[0][0] === "t";
  } catch (error) {
    return error.message;
  }
}

let withoutTls: unknown[];

beforeAll(async () => {
  chmodSync(dir, 0o711);
  server = await startPostgres(dir);
  withoutTls = [await encrypted({}), await encrypted({ sslmode: "require" })];
  const signed = ["-CA", "ca.crt", "-CAkey", "ca.key"];
  certify("ca", "ca");
  certify("other", "other");
  certify("server", "server", ...signed, "-addext", "subjectAltName=IP:127.0.0.1");
  certify("client", "by_cert", ...signed);
  const { uid, gid } = statSync(file("postgres"));
  chownSync(file("server.key"), uid, gid);
  const rules = ["hostssl all by_cert all cert", "hostnossl all tls_only all reject", "host all all all scram-sha-256"];
  writeFileSync(file("postgres/data/pg_hba.conf"), rules.join("\n"));
  const admin = await connectPostgres(server);
  await admin.script(["create user by_cert", `create user tls_only password '${server.password}'`]);
  const settings = {
    ssl: "on",
    ssl_cert_file: file("server.crt"),
    ssl_key_file: file("server.key"),
    ssl_ca_file: file("ca.crt"),
  };
  for (const [name, value] of Object.entries(settings)) await admin.query(`alter system set ${name} = '${value}'`);
  await admin.query("select pg_reload_conf()");
  await admin.close();
  await vi.waitFor(async () => expect(await encrypted({})).toBe(true), 20_000);
}, 120_000);

afterAll(stopServers);

const refused = (cause) => expect.stringMatching(cause);

test("a missing password is put down to the login", async () => {
  await expect(connectPostgres({ ...server, password: undefined })).rejects.toMatchObject({
    details: { hint: "Check the user and password of this target." },
  });
});

test("a server that says nothing is tried again", async () => {
  let connections = 0;
  const silent = createServer((socket) => {
    connections++;
    socket.on("error", () => {}).resume();
  });
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const { port } = silent.address() as AddressInfo;
  const settings = { host: "127.0.0.1", port, sslmode: "disable", connectTimeoutSeconds: 0.2, retries: 1 };
  expect(await encrypted(settings)).toContain("timeout expired");
  silent.close();
  expect(connections).toBe(2);
});

test("only the weak modes settle for a server without TLS", () => {
  expect(withoutTls).toEqual([false, refused(/does not support SSL/)]);
});

test.each([
  [{ sslmode: "disable" }, false],
  [{ sslmode: "disable", user: "tls_only" }, refused(/pg_hba/)],
  [{ sslmode: "allow" }, false],
  [{ sslmode: "allow", user: "tls_only" }, true],
  [{ sslmode: "prefer" }, true],
  [{ sslmode: "prefer", root: "other" }, false],
  [{ sslmode: "require" }, true],
  [{ sslmode: "require", root: "other" }, refused(/certificate/)],
  [{ sslmode: "verify-ca" }, refused(/needs a root certificate/)],
  [{ sslmode: "verify-ca", root: "ca", host: "localhost" }, true],
  [{ sslmode: "verify-ca", root: "other" }, refused(/certificate/)],
  [{ sslmode: "verify-full", root: "ca" }, true],
  [{ sslmode: "verify-full", root: "ca", host: "localhost" }, refused(/does not match/)],
  [{ sslmode: "verify-full" }, refused(/certificate/)],
  [{ sslmode: "require", sslrootcert: "system" }, refused(/verify-full/)],
  [{ sslmode: "require", user: "by_cert" }, refused(/client certificate/)],
  [{ user: "tls_only", password: "wrong" }, refused(/password authentication failed/)],
  [{ sslmode: "allow", user: "tls_only", password: "wrong" }, refused(/password authentication failed/)],
])("%j", async ({ root, ...settings }, expected) => {
  expect(await encrypted({ sslrootcert: root && file(`${root}.crt`), ...settings })).toEqual(expected);
});

test("finds libpq's default files in the home folder", async () => {
  const HOME = tempDir();
  writeFiles(join(HOME, ".postgresql"), {
    "root.crt": readFileSync(file("ca.crt")),
    "postgresql.crt": readFileSync(file("client.crt")),
    "postgresql.key": readFileSync(file("client.key")),
  });
  const { project } = await load({});
  const databaseUrl = `postgres://by_cert@127.0.0.1:${server.port}/postgres?sslmode=verify-full`;
  const profile = await loadProfile({ project, databaseUrl, schema: "a", env: { HOME }, mask: () => {} });
  expect(await encrypted(profile.connection("ci"))).toBe(true);
});
