import type { getOctokit } from "@actions/github";
import { proxyOf } from "../http/proxy.ts";
import { retry } from "../http/retry.ts";
import type { Host } from "../runtime/host.ts";

export type Octokit = ReturnType<typeof getOctokit>;

export type ApiAccess = Pick<Host, "env" | "signal" | "progress"> & { readonly token: string | undefined };

const timeoutMs = 15_000;
/** The next version drops `merge_commit_sha`, by which a deploy finds the pull requests that it holds. */
const restVersion = "2022-11-28";

/** A client whose every request has a timeout, and is repeated after a transient failure unless it creates something. */
export async function openApi(access: ApiAccess): Promise<Octokit> {
  const { env, token, signal } = access;
  if (!token) throw new Error("there is no token");
  // A run that asks nothing should not wait for Octokit to load.
  const { getOctokit } = await import("@actions/github");
  const proxy = await proxyOf(env);
  const octokit = getOctokit(token, {
    baseUrl: env.GITHUB_API_URL ?? "https://api.github.com",
    ...(proxy && { request: { fetch: proxy.fetch } }),
  });
  octokit.hook.wrap("request", (request, options) => {
    options.headers["x-github-api-version"] = restVersion;
    const send = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      const timeout = AbortSignal.timeout(timeoutMs);
      options.request.signal = AbortSignal.any([signal, timeout]);
      try {
        const response = await request(options);
        // Octokit hands over a body that was cut off as text.
        if (typeof response.data !== "object") throw new Error("the answer was incomplete");
        return response;
      } catch (error) {
        if (timeout.aborted) throw new Error(`no answer for ${timeoutMs / 1000} s`);
        // Octokit's pagination takes a 409 for an empty list, which would hide our comment or a label.
        throw (error as { status?: number }).status === 409
          ? new Error("GitHub answered 409", { cause: error })
          : error;
      }
    };
    const creates = options.method === "POST" && !options.url.endsWith("/graphql");
    return creates ? send() : withRetries(access, send);
  });
  return octokit;
}

export function withRetries<Result>(
  { signal, progress }: ApiAccess,
  work: (attempt: number) => Promise<Result>,
): Promise<Result> {
  return retry(work, {
    signal,
    // A failure of the network has no status, or 500. A rate limit lasts longer than a run should wait.
    isTransient: (error) => ((error as { status?: number }).status ?? 500) >= 500,
    onRetry: (error) =>
      progress({ kind: "log", message: `A request to GitHub failed (${(error as Error).message}). Trying again.` }),
  });
}
