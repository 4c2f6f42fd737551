import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import type { Host } from "../commands/host.ts";

export type Octokit = ReturnType<typeof getOctokit>;

export type ApiAccess = Pick<Host, "env" | "signal" | "progress"> & { readonly token: string | undefined };

const maxAttempts = 3;
const timeoutMs = 15_000;

/** A client for reading: each request has a timeout, and is repeated after a transient failure. */
export async function openApi({ env, token, signal, progress }: ApiAccess): Promise<Octokit> {
  if (!token) throw new Error("there is no token");
  // A run that asks nothing should not wait for Octokit to load.
  const { getOctokit } = await import("@actions/github");
  const octokit = getOctokit(token, { baseUrl: env.GITHUB_API_URL ?? "https://api.github.com" });
  octokit.hook.wrap("request", async (request, options) => {
    for (let attempt = 1; ; attempt++) {
      const timeout = AbortSignal.timeout(timeoutMs);
      options.request.signal = AbortSignal.any([signal, timeout]);
      try {
        const response = await request(options);
        // Octokit hands over a body that was cut off as text.
        if (typeof response.data !== "object") throw new Error("the answer was incomplete");
        return response;
      } catch (error) {
        signal.throwIfAborted();
        const failure = timeout.aborted ? new Error(`no answer for ${timeoutMs / 1000} s`) : (error as Error);
        // A failure of the network has no status, or 500. A rate limit lasts longer than a run should wait.
        const { status = 500 } = failure as { status?: number };
        if (attempt === maxAttempts || status < 500) throw failure;
        progress({ kind: "log", message: `Reading from GitHub failed (${failure.message}). Trying again.` });
        await sleep(attempt * 300 * (0.5 + Math.random()));
      }
    }
  });
  return octokit;
}
