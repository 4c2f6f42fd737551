import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  causeOf,
  download,
  fetchWithLogin,
  isTransientRefusal,
  sendRequest
} from "./shared-http-download.js";
import {
  installPackages
} from "./shared-packages-git.js";
import {
  bytesOf,
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/packages.ts
function providePackages(project, host, locking) {
  const log = (message) => host.progress({ kind: "log", message });
  const hint = "Check that this machine can reach it, or run 'dbt deps' first.";
  const fetchFile = (url, label) => sendRequest(
    {
      doing: `Downloading ${label}`,
      run: (attempt) => get(url, attempt, host),
      isTransient: isTransientRefusal,
      explain: (error) => new SetupError(`Cannot download ${label}: ${causeOf(error)}.`, { hint })
    },
    { signal: host.signal, log }
  );
  return installPackages(project, { ...host, log, download: fetchFile }, locking);
}
async function get(address, attempt, { env }) {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw new Error("its address is not an HTTP URL");
  return download(await fetchWithLogin(address, { signal: attempt.signal }, env), attempt, (size) => {
    if (size > bytesOf(limits.packageDownload))
      throw new Error(`it passes the limit of ${describeLimit(limits.packageDownload)}`);
  });
}

export {
  providePackages
};
