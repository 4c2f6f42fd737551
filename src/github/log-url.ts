import type { Host } from "../runtime/host.ts";

/** The page of the workflow run that this process is part of. */
export function logUrl(env: Host["env"]): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  return server && id ? `${server}/${repository}/actions/runs/${id}` : undefined;
}
