import { SetupError } from "../errors.ts";
import { download, fetchWithLogin, isTransientRefusal } from "../http/download.ts";
import { type Attempt, causeOf, sendRequest } from "../http/request.ts";
import { bytesOf, describeLimit, limits } from "../limits.ts";
import { installPackages, type Locking } from "../packages/index.ts";
import type { OpenedProject } from "../project/index.ts";
import type { Host } from "../runtime/host.ts";

/** Installs the project's packages. Downloads have the same timeouts and retries as those of the state. */
export function providePackages(project: OpenedProject, host: Host, locking?: Locking): Promise<void> {
  const log = (message: string): void => host.progress({ kind: "log", message });
  const hint = "Check that this machine can reach it, or run 'dbt deps' first.";
  const fetchFile = (url: string, label: string): Promise<Buffer | undefined> =>
    sendRequest(
      {
        doing: `Downloading ${label}`,
        run: (attempt) => get(url, attempt, host),
        isTransient: isTransientRefusal,
        explain: (error) => new SetupError(`Cannot download ${label}: ${causeOf(error)}.`, { hint }),
      },
      { signal: host.signal, log },
    );
  return installPackages(project, { ...host, log, download: fetchFile }, locking);
}

async function get(address: string, attempt: Attempt, { env }: Host): Promise<Buffer | undefined> {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw new Error("its address is not an HTTP URL");
  return download(await fetchWithLogin(address, { signal: attempt.signal }, env), attempt, (size) => {
    if (size > bytesOf(limits.packageDownload))
      throw new Error(`it passes the limit of ${describeLimit(limits.packageDownload)}`);
  });
}
