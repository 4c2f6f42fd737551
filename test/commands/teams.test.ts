import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { eventEnv, onRef, unlabelledRun } from "../action/events.ts";
import { tempDir } from "../support/files.ts";
import { createShop, table } from "../support/shop.ts";

const total = (n: number) => ({ "models/total.sql": table(`select ${n} as n`) });

test("a laptop's check keeps out of the way of CI's, and of its cleanup", async () => {
  const shop = await createShop(total(1));
  await shop.must("publish");
  const [ci, dev] = [await shop.db.createRole("ci"), await shop.db.createRole("dev")];
  await shop.db.run(`grant create on database ${shop.db.name} to ${ci.name};
    grant pg_read_all_data to ${ci.name}; grant ${ci.name} to ${dev.name}`);
  const as = async (role, env, command = "check") => {
    shop.write({ ...total(2), "profiles.yml": shop.profile({ ci: role.settings }) });
    const report = await shop.run(command, {}, { env });
    expect([report.status, report.error]).toEqual(["pass", undefined]);
    return report;
  };
  const laptop = await as(dev, { USER: "ada" });
  const { schema } = await as(ci, { USER: "ada", CI: "true" });
  expect(schema).not.toBe(laptop.schema);
  await as(dev, { USER: "ada" });
  expect(await shop.relations(schema)).toEqual(["total"]);

  expect((await as(ci, { CI: "true" }, "cleanup")).dropped).toContain(schema);
  expect((await as(dev, { USER: "ada" }, "cleanup")).dropped).toContain(laptop.schema);
  expect(await shop.schemas("ci\\_%")).toEqual([]);
});

test("a staging branch deploys to its own schema and state, and no other branch does", async () => {
  const shop = await createShop(total(1));
  await shop.must("publish");
  const production = shop.published();
  shop.write(total(2));
  const staging = { deployBranch: "staging", prodTarget: "ci", state: tempDir() };
  const from = (branch: string) => ({ github: unlabelledRun(eventEnv(onRef("push", `refs/heads/${branch}`))) });
  expect((await shop.run("publish", {}, from("staging"))).error.message).toContain("default branch, main");
  expect((await shop.run("publish", staging, from("main"))).error.message).toContain("deploy branch, staging");
  expect((await shop.run("publish", staging, from("staging"))).status).toBe("pass");
  expect(await shop.db.rows("select a.n as prod, s.n as staging from analytics.total a, dev.total s")).toEqual([
    { prod: 1, staging: 2 },
  ]);
  expect(shop.published()).toEqual(production);
});

test("outside GitHub, git says whether this is the deploy branch", async () => {
  const shop = await createShop(total(1));
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd: shop.dir });
  const refusal = async () =>
    (await shop.run("publish", { deployBranch: "staging" }, { env: { PATH: process.env.PATH } })).error?.message;
  git("init", "-qb", "staging");
  git("commit", "-qm", "one", "--allow-empty");
  git("checkout", "-q", "--detach");
  expect(await refusal()).toBeUndefined();
  git("commit", "-qm", "two", "--allow-empty");
  expect(await refusal()).toContain("is on no branch");
  git("checkout", "-qb", "other");
  expect(await refusal()).toContain("is on refs/heads/other");
});
