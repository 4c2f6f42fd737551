import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { afterTest, uniqueSuffix } from "./run.ts";

type Comment = { id: number; issue: number; body: string; user: { login: string } };
type Reply = { status: number; body: unknown; headers?: Record<string, string> };

export type TestGitHub = Awaited<ReturnType<typeof startGitHub>>;

/** The part of GitHub's API that the Action uses, on loopback. `login` owns the token. */
export async function startGitHub({ login = "github-actions[bot]" } = {}) {
  const repository = "acme/analytics";
  const token = `ghs_${uniqueSuffix()}`;
  const comments: Comment[] = [];
  const faults: { method: string; path: RegExp; outcome: number | "stall" }[] = [];
  const refusal = (status: number, message: string): Reply => ({ status, body: { message } });

  function addComment(issue: number, author: string, body: string) {
    const comment = { id: comments.length + 1, issue, body, user: { login: author } };
    comments.push(comment);
    return comment;
  }

  function page(issue: number, url: URL): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const number = Number(url.searchParams.get("page") ?? 1);
    const all = comments.filter((comment) => comment.issue === issue);
    url.searchParams.set("page", String(number + 1));
    const headers = all.length > number * size ? { link: `<${url}>; rel="next"` } : undefined;
    return { status: 200, body: all.slice((number - 1) * size, number * size), headers };
  }

  async function answer(request: IncomingMessage, url: URL): Promise<Reply> {
    if (request.headers.authorization !== `token ${token}`) return refusal(401, "Bad credentials");
    if (url.pathname === "/graphql") return { status: 200, body: { data: { viewer: { login } } } };
    const route = `${request.method} ${url.pathname.replace(`/repos/${repository}/issues/`, "")}`;
    const number = Number(/\d+/.exec(route)?.[0]);
    if (route === `GET ${number}/comments`) return page(number, url);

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
    const fault = faults.find(({ method, path }) => method === request.method && path.test(url.pathname))?.outcome;
    if (fault === "stall") return void response.writeHead(200, { "content-type": "application/json" }).write("[");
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
    comments: (issue: number) => structuredClone(comments.filter((comment) => comment.issue === issue)),
    /** From now on, matching requests get this status, or a body that never ends. */
    fail(method: string, path: RegExp, outcome: number | "stall") {
      faults.push({ method, path, outcome });
    },
  };
}
