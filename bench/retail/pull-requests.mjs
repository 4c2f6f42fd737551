// The pull requests on the retail project. `replace` lists a path, the old text and the new; `write` adds files.
import * as fs from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../project.mjs";

const read = (name) => JSON.parse(fs.readFileSync(new URL(name, import.meta.url), "utf8"));

export const pullRequests = read("pull-requests.json");
export const morePullRequests = read("more-pull-requests.json");

/** Whether the project has all the text that it replaces. */
function applies(project, { replace }) {
  return replace.every(([path, before]) => fs.readFileSync(join(project.dir, path), "utf8").includes(before));
}

/** What the second of three pushes adds: the one at this one's place in the second set, or the next that applies. */
export function secondPush(project, pullRequest) {
  const candidates = [...morePullRequests.slice(pullRequests.indexOf(pullRequest)), ...morePullRequests];
  return candidates.find((each) => applies(project, each));
}

const writtenSources = ["orders", "page_views", "payments", "customers", "order_items", "tickets", "shipments"];

/** Every third pull request has a source in which a row is updated before the last push. */
export function sourceUpdatedFor(pullRequest) {
  const place = pullRequests.indexOf(pullRequest);
  return place % 3 === 2 ? writtenSources[Math.floor(place / 3) % writtenSources.length] : undefined;
}

export function applyPullRequest(project, { name, replace, write = {} }) {
  for (const [path, before, after] of replace) {
    const text = fs.readFileSync(join(project.dir, path), "utf8");
    if (!text.includes(before)) throw new Error(`${name} replaces text that ${path} does not have: ${before}`);
    writeFiles(project, { [path]: text.replace(before, () => after) });
  }
  writeFiles(project, write);
}
