import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { afterTest, uniqueSuffix } from "./run.ts";

type Comment = { id: number; issue: number; body: string; user: { login: string } };
type ChangedFile = { filename: string; previous_filename?: string };
type Pull = {
  number: number;
  labels: string[];
  files?: ChangedFile[];
  base?: string;
  sha?: string;
  merged?: boolean;
  updated?: string;
};
/** A status, a body that never ends, or a request that takes effect and gets no reply. */
type Fault = number | "stall" | "lose reply";
type Reply = { status: number; body: unknown; headers?: Record<string, string> };

export type TestGitHub = Awaited<ReturnType<typeof startGitHub>>;

/** The part of GitHub's API that the Action uses, on loopback. `login` owns the token. */
export async function startGitHub({ login = "github-actions[bot]" } = {}) {
  const repository = "acme/analytics";
  const token = `ghs_${uniqueSuffix()}`;
  const comments: Comment[] = [];
  const faults: { method: string; path: RegExp; outcome: Fault; times: number }[] = [];
  const pulls = new Map<number, Pull>();
  /** One line of commits, oldest first, and the commit of each branch. */
  const history: string[] = [];
  const branches = new Map<string, string>();
  const requests: string[] = [];
  const today = "2026-06-01T12:00:00Z";
  const refusal = (status: number, message: string): Reply => ({ status, body: { message } });

  function addComment(issue: number, author: string, body: string) {
    const comment = { id: comments.length + 1, issue, body, user: { login: author } };
    comments.push(comment);
    return comment;
  }

  function page(all: unknown[], url: URL): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const number = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(number + 1));
    const headers = all.length > number * size ? { link: `<${url}>; rel="next"` } : undefined;
    return { status: 200, body: all.slice((number - 1) * size, number * size), headers };
  }

  const pullBody = ({ number, labels, base = "main", sha, merged = false, updated = today }: Pull) => ({
    number,
    labels: labels.map((name) => ({ name })),
    base: { ref: base },
    merge_commit_sha: sha ?? null,
    merged_at: merged ? updated : null,
    updated_at: updated,
  });

  function readRepository(path: string, url: URL): Reply | undefined {
    const [, kind, rest = ""] = /^(pulls|compare|git\/matching-refs)(?:\/(.+))?$/.exec(path) ?? [];
    if (kind === "pulls" && rest === "") {
      const base = url.searchParams.get("base");
      const all = [...pulls.values()].map(pullBody).filter((pull) => base === null || pull.base.ref === base);
      return page(
        all.sort((a, b) => b.updated_at.localeCompare(a.updated_at)),
        url,
      );
    }
    const files = kind === "pulls" && rest.endsWith("/files") && pulls.get(Number.parseInt(rest, 10))?.files;
    if (files) return page(files, url);
    const pull = kind === "pulls" && pulls.get(Number(rest));
    if (pull) return { status: 200, body: pullBody(pull) };
    if (kind === "git/matching-refs") {
      const refs = [...branches].map(([name, sha]) => ({ ref: `refs/heads/${name}`, object: { sha } }));
      return { status: 200, body: refs.filter(({ ref }) => ref.startsWith(`refs/${rest}`)) };
    }
    if (kind !== "compare") return undefined;
    const [from, to] = rest.split("...").map((name) => history.indexOf(branches.get(name) ?? name));
    if (from === -1 || to === -1) return refusal(404, "Not Found");
    const commit = (sha: string) => ({ sha, commit: { committer: { date: today } } });
    const all = history.slice(from + 1, to + 1).map(commit);
    const status = to === from ? "identical" : to > from ? "ahead" : "behind";
    const body = {
      status,
      merge_base_commit: commit(history[from]),
      total_commits: all.length,
      commits: page(all, url).body,
    };
    return { status: 200, body };
  }

  async function answer(request: IncomingMessage, url: URL): Promise<Reply> {
    if (request.headers.authorization !== `token ${token}`) return refusal(401, "Bad credentials");
    // The fields below are those of this version, which GitHub will not give by default for ever.
    if (request.headers["x-github-api-version"] !== "2022-11-28") return refusal(400, "Name the API's version");
    if (url.pathname === "/graphql") return { status: 200, body: { data: { viewer: { login } } } };
    const path = decodeURIComponent(url.pathname).replace(`/repos/${repository}/`, "");
    const read = request.method === "GET" && readRepository(path, url);
    if (read) return read;
    const route = `${request.method} ${url.pathname.replace(`/repos/${repository}/issues/`, "")}`;
    const number = Number(/\d+/.exec(route)?.[0]);
    if (route === `GET ${number}/comments`)
      return page(
        comments.filter(({ issue }) => issue === number),
        url,
      );

    const edited = route === `PATCH comments/${number}` ? comments[number - 1] : undefined;
    if (!edited && route !== `POST ${number}/comments`) return refusal(404, "Not Found");
    const { body } = (await json(request)) as { body: string };
    if (body.length > 65_536) return refusal(422, "Body is too long");
    // As on GitHub, a token that can write may edit anyone's comment.
    if (edited) return { status: 200, body: Object.assign(edited, { body }) };
    return { status: 201, body: addComment(number, login, body) };
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    requests.push(url.pathname);
    const match = faults.find(
      ({ method, path, times }) => times > 0 && method === request.method && path.test(url.pathname),
    );
    if (match) match.times -= 1;
    const fault = match?.outcome;
    if (fault === "stall") return void response.writeHead(200, { "content-type": "application/json" }).write("[");
    if (fault === "lose reply") return void (await answer(request, url).then(() => response.destroy()));
    const { status, body, headers } = fault ? refusal(fault, `Refused with ${fault}`) : await answer(request, url);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterTest(() => {
    server.closeAllConnections();
    server.close();
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    repository,
    token,
    addComment,
    history,
    branches,
    requests,
    setPull: (pull: Pull) => void pulls.set(pull.number, pull),
    comments: (issue: number) => structuredClone(comments.filter((comment) => comment.issue === issue)),
    /** From now on, matching requests meet this fault. */
    fail(method: string, path: RegExp, outcome: Fault, times = Infinity) {
      faults.push({ method, path, outcome, times });
    },
  };
}
