import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, test, vi } from "vitest";
import { findTool } from "../../scripts/tools.mjs";
import { connectPostgres } from "../../src/postgres/client.ts";
import { loadProfile } from "../../src/project/index.ts";
import { load } from "../project/scratch.ts";
import { runCli, runProgram } from "../support/bundle.ts";
import { hasDbt } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { freePort, startPostgres, stopServers } from "../support/servers.ts";

const dir = mkdtempSync(join(inject("run").dir, "tls-"));
const file = (name) => join(dir, name);
const odd = "p#a?s+s:w";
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
  server = await startPostgres(dir, [`unix_socket_directories=${file("postgres")}`]);
  withoutTls = [await encrypted({}), await encrypted({ sslmode: "require" })];
  const signed = ["-CA", "ca.crt", "-CAkey", "ca.key"];
  certify("ca", "ca");
  certify("other", "other");
  certify("server", "server", ...signed, "-addext", "subjectAltName=IP:127.0.0.1");
  certify("client", "by_cert", ...signed);
  const { uid, gid } = statSync(file("postgres"));
  chownSync(file("server.key"), uid, gid);
  const rules = [
    "local all all scram-sha-256",
    "host all in_clear all password",
    "host all trusted all trust",
    "hostssl all by_cert all cert",
    "hostnossl all tls_only all reject",
    "host all all all scram-sha-256",
  ];
  writeFileSync(file("postgres/data/pg_hba.conf"), rules.join("\n"));
  const admin = await connectPostgres(server);
  await admin.script(["create user by_cert", `create user tls_only password '${server.password}'`]);
  await admin.script([
    "create user trusted",
    "create user in_clear password 'pw'",
    `create user odd password '${odd}'`,
  ]);
  for (const name of ["odd", "a/b+c%"]) await admin.query(`create database "${name}"`);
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

describe("a URL means what it does to psql", () => {
  const session = `select concat_ws(' ', current_user, current_database(), current_setting('work_mem'),
    case when inet_client_addr() is null then 'socket' when ssl then 'tls' else 'plain' end)
    from pg_stat_ssl where pid = pg_backend_pid()`;

  /** Words in capitals stand for what only the running test knows. */
  async function filledIn(url: string, variables = {}) {
    const values = {
      LOGIN: `odd:${encodeURIComponent(odd)}`,
      SERVER: `127.0.0.1:${server.port}`,
      CLOSED: `127.0.0.1:${await freePort()}`,
      PORT: server.port,
      SOCKET: encodeURIComponent(file("postgres")),
      FOLDER: file("postgres"),
      ROOT: file("ca.crt"),
    };
    const fill = (text: string) => text.replace(/[A-Z]{4,}/g, (name) => values[name]);
    const HOME = tempDir();
    writeFiles(HOME, {
      passwords: fill(`127.0.0.1:PORT:*:other:wrong\n127.0.0.1:PORT:*:odd:${odd.replace(":", "\\:")}\n`),
      ".pg_service.conf": fill(`[a]\nport=1\n[shop]\nhost=127.0.0.1\nport=PORT\nuser=odd\npassword=${odd}\n`),
    });
    chmodSync(join(HOME, "passwords"), 0o600);
    const env = Object.entries(variables).map(([name, value]) => [name, fill(value).replace("~", HOME)]);
    return { url: fill(url), env: { HOME, ...Object.fromEntries(env) } };
  }

  async function ours(databaseUrl: string, env) {
    const { project } = await load({});
    const profile = await loadProfile({ project, databaseUrl, schema: "a", env, mask: () => {} });
    const connection = await connectPostgres(profile.connection("ci"));
    return (await connection.query(session).finally(() => connection.close())).rows[0][0];
  }

  async function psql(url: string, env) {
    const program = join(dirname(await findTool("initdb")), "psql");
    return (await runProgram(program, ["-XAtw", "-c", session, url], { env })).stdout.trim();
  }

  test.each([
    ["postgresql://LOGIN@SERVER/postgres?sslmode=require&channel_binding=require", {}, "odd postgres 4MB tls"],
    ["postgres://LOGIN@SERVER?options=-c%20work_mem%3D7MB", {}, "odd odd 7MB tls"],
    ["postgres://LOGIN@SERVER/", { PGDATABASE: "postgres", PGOPTIONS: "-c work_mem=8MB" }, "odd postgres 8MB tls"],
    ["postgres://odd@SERVER", { PGPASSWORD: odd }, "odd odd 4MB tls"],
    ["postgres://LOGIN@SERVER", { PGPASSWORD: "wrong", PGUSER: "wrong" }, "odd odd 4MB tls"],
    ["postgres://odd@SERVER", { PGPASSFILE: "~/passwords" }, "odd odd 4MB tls"],
    [`postgres://odd:${odd}@SERVER/a%2Fb+c%25?ssl=true`, {}, "odd a/b+c% 4MB tls"],
    [`postgres://SERVER?user=odd&password=${odd}&sslmode=disable`, {}, "odd odd 4MB plain"],
    ["postgres://LOGIN@SOCKET:PORT/postgres", {}, "odd postgres 4MB socket"],
    ["postgres://LOGIN@/postgres?host=FOLDER&port=PORT", {}, "odd postgres 4MB socket"],
    ["postgres://LOGIN@:PORT?host=FOLDER", {}, "odd odd 4MB socket"],
    ["postgres://", { PGHOST: "FOLDER", PGPORT: "PORT", PGUSER: "odd", PGPASSWORD: odd }, "odd odd 4MB socket"],
    ["postgres://?service=shop", {}, "odd odd 4MB tls"],
    ["postgres://LOGIN@CLOSED,SERVER/odd?target_session_attrs=read-write", {}, "odd odd 4MB tls"],
    ["postgres://LOGIN@SERVER?target_session_attrs=prefer-standby", {}, "odd odd 4MB tls"],
    ["postgres://LOGIN@localhost:PORT?hostaddr=127.0.0.1&sslmode=verify-ca&sslrootcert=ROOT", {}, "odd odd 4MB tls"],
    [
      "postgres://LOGIN@SERVER?gssencmode=disable&keepalives=1&client_encoding=utf8&connect_timeout=5",
      {},
      "odd odd 4MB tls",
    ],
  ])("%s with %j connects", async (written, variables, expected) => {
    const { url, env } = await filledIn(written, variables);
    expect([await ours(url, env), await psql(url, env)]).toEqual([expected, expected]);
  });

  test.each([
    ["postgres://LOGIN@SERVER?sslmode=disable&channel_binding=require", "channel_binding is required"],
    ["postgres://in_clear:pw@SERVER/odd?channel_binding=require", "channel_binding is required"],
    ["postgres://trusted@SERVER/odd?channel_binding=require", "channel_binding is required"],
    ["postgres://in_clear:pw@SERVER/odd?require_auth=scram-sha-256", "require_auth"],
    ["postgres://LOGIN@SERVER?channel_binding=yes", "no value for channel_binding"],
    ["postgres://LOGIN@SERVER?target_session_attrs=standby", "not standby"],
    ["postgres://LOGIN@localhost:PORT?hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert=ROOT", "does not match"],
    ["postgres://LOGIN@SERVER?gssencmode=require", "cannot honour 'gssencmode'"],
    ["postgres://LOGIN@SERVER?pgbouncer=true", "does not support 'pgbouncer'"],
    ["postgres://LOGIN@SERVER?service=absent", "no Postgres service"],
  ])("%s is refused", async (written, cause) => {
    const { url, env } = await filledIn(written);
    await expect(ours(url, env)).rejects.toThrow(cause);
    expect(await psql(url, env)).toBe("");
  });

  test.skipIf(!hasDbt).each([
    ["postgres://odd@CLOSED?host=FOLDER&port=PORT&options=-c%20work_mem%3D7MB", "odd odd 7MB socket"],
    ["postgres://odd@SERVER?sslmode=require&channel_binding=require", "odd odd 4MB tls"],
  ])("%s connects through dbt", async (written, expected) => {
    const { url, env } = await filledIn(written, { PGPASSWORD: odd, DO_NOT_TRACK: "1" });
    const admin = await connectPostgres({ ...server, database: "odd" });
    await admin.query("grant create on database odd to odd");
    const cwd = tempDir();
    const model = `{{ config(materialized='table') }} ${session}`;
    writeFiles(cwd, { "dbt_project.yml": "name: shop\nprofile: shop\n", "models/m.sql": model });
    const args = ["publish", "--adopt", "--engine", "dbt", "--state", "state", "--database-url", url, "--schema", "a"];
    const { code, stdout, stderr } = await runCli(args, { cwd, env });
    expect(code, stdout + stderr).toBe(0);
    expect((await admin.query("table a.m").finally(() => admin.close())).rows).toEqual([[expected]]);
  });
});
