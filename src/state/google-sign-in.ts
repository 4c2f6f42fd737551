// Access tokens from Google's application default credentials.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type AuthClient, GoogleAuth } from "google-auth-library";
import { SetupError } from "../errors.ts";
import type { StoreOptions } from "./store.ts";

const waysIn =
  "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS. In GitHub, run google-github-actions/auth first.";

/** The library keeps a token, and gets another before it expires, so a deploy may last any time. */
export function googleTokens(options: StoreOptions): () => Promise<string> {
  let client: Promise<AuthClient> | undefined;
  return async () => {
    client ??= findClient(options);
    const signedIn = await client;
    const { token } = await signedIn.getAccessToken().catch((error) => Promise.reject(refused(error)));
    if (!token) throw refused({});
    return token;
  };
}

async function findClient(options: StoreOptions): Promise<AuthClient> {
  const file = credentialsFile(options);
  const none = new SetupError("No Google Cloud credentials were found.", { hint: waysIn });
  // On Google's own machines the library does not heed this.
  if (!file && options.env.METADATA_SERVER_DETECTION?.trim().toLowerCase() === "none") throw none;
  // With no project, the library would ask gcloud and the metadata server for one. Acting as a service account takes this scope.
  const auth = new GoogleAuth({ projectId: "unused", scopes: ["https://www.googleapis.com/auth/cloud-platform"] });
  if (!file) return auth.getClient().catch(() => Promise.reject(none));
  try {
    return auth.fromJSON(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    // The parser's message quotes the file.
    const { syscall, code } = error as NodeJS.ErrnoException;
    const fault = syscall ? `cannot be read (${code})` : "is not a JSON file of credentials";
    // The variable is not repeated, since it is often given the key itself by mistake.
    const name = options.env.GOOGLE_APPLICATION_CREDENTIALS
      ? "The file that GOOGLE_APPLICATION_CREDENTIALS names"
      : file;
    throw new SetupError(`${name} ${fault}.`, { hint: waysIn });
  }
}

function credentialsFile({ env, cwd }: StoreOptions): string | undefined {
  if (env.GOOGLE_APPLICATION_CREDENTIALS) return resolve(cwd, env.GOOGLE_APPLICATION_CREDENTIALS);
  const settings = env.APPDATA || (env.HOME && join(env.HOME, ".config"));
  const gcloud = env.CLOUDSDK_CONFIG || (settings && join(settings, "gcloud"));
  const file = gcloud && resolve(cwd, gcloud, "application_default_credentials.json");
  return file && existsSync(file) ? file : undefined;
}

type LibraryError = { readonly code?: unknown; readonly response?: { status?: number; data?: { error?: unknown } } };

/** Only codes are shown: a message can quote the credentials. The library has already tried again where that can help. */
function refused({ code, response }: LibraryError): SetupError {
  const codes = [response?.status, response?.data?.error, code].map((part) =>
    part instanceof Object ? "" : `${part ?? ""}`,
  );
  const shown = [...new Set(codes)].filter((part) => /^\w{1,64}$/.test(part)).join(" ");
  return new SetupError(`Could not sign in to Google Cloud${shown && ` (${shown})`}.`, {
    hint: response
      ? "Sign in again. In GitHub, check that the workload identity provider admits this repository and this job."
      : "Check the credentials, and that this machine can reach Google's sign-in service.",
  });
}
