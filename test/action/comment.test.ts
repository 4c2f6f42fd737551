import { expect, test } from "vitest";
import { upsertComment } from "../../src/github/comment.ts";
import { startGitHub, type TestGitHub } from "../support/github.ts";

function write(github: TestGitHub, text: string, { projectPath = ".", signal = new AbortController().signal } = {}) {
  const { url, token, repository } = github;
  const access = { env: { GITHUB_API_URL: url }, token, signal, progress() {} };
  return upsertComment(access, { repository, pullRequest: 7, projectPath }, text);
}

const texts = (github: TestGitHub) => github.comments(7).map(({ body }) => body.replace(/^<!--.*-->\n/, ""));

test.each(["github-actions[bot]", "our-app[bot]", "octocat"])("%s edits its comment on a later page", async (login) => {
  const github = await startGitHub({ login });
  for (let count = 0; count < 230; count++) github.addComment(7, "reviewer", "nit");
  await write(github, "first");
  await write(github, "second");
  expect(texts(github).slice(229)).toEqual(["nit", "second"]);
});

test("each project has a comment of its own", async () => {
  const github = await startGitHub();
  for (const projectPath of ["shop", "shop/eu", "a --> b"]) await write(github, "old", { projectPath });
  await write(github, "new", { projectPath: "shop" });
  expect(texts(github)).toEqual(["new", "old", "old"]);
});

test("a comment that only carries our marker is left alone", async () => {
  const github = await startGitHub();
  const marker = "<!-- slim-ci project: . -->";
  github.addComment(7, "reviewer", `${marker}\npasted`);
  github.addComment(7, "other-app[bot]", `${marker}\nmirrored`);
  github.addComment(7, "github-actions[bot]", `Another step quotes ${marker}`);
  await write(github, "first");
  await write(github, "second");
  expect(texts(github)).toEqual(["pasted", "mirrored", `Another step quotes ${marker}`, "second"]);
});

test("the workflow's own comment is found when GitHub will not say who we are", async () => {
  const github = await startGitHub();
  github.fail("POST", /graphql/, 403);
  await write(github, "first");
  await write(github, "second");
  expect(texts(github)).toEqual(["second"]);
});

test.each([502, "lose reply"] as const)("writes that fail once (%s) still end in one comment", async (outcome) => {
  const github = await startGitHub();
  for (const [method, text] of [
    ["POST", "first"],
    ["PATCH", "second"],
  ]) {
    github.fail(method, /comments/, outcome, 1);
    await write(github, text);
    expect(texts(github)).toEqual([text]);
  }
});

test.each([500, "stall"] as const)("a list that fails (%s) leads to no second comment", async (outcome) => {
  const github = await startGitHub();
  await write(github, "first");
  github.fail("GET", /comments/, outcome);
  await expect(write(github, "second", { signal: AbortSignal.timeout(300) })).rejects.toThrow();
  expect(texts(github)).toEqual(["first"]);
});
