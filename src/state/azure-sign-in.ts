// Access tokens from Microsoft Entra ID.
import type { AccessToken, TokenCredential } from "@azure/identity";
import { SetupError } from "../errors.ts";
import { fetchWithLogin, isTransientRefusal, Refusal } from "../http/download.ts";
import { type Attempt, causeOf, sendRequest } from "../http/request.ts";
import type { StoreOptions } from "./store.ts";

/** A token is replaced this long before it expires, so that it outlasts a request. */
const marginMs = 5 * 60_000;

/** The library does not stop `az` when a request is given up. */
const cliTimeoutMs = 30_000;

const waysIn =
  "Run `az login`, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. In GitHub, leave out the secret, and give the job `id-token: write`.";

type Way = { readonly credential: () => TokenCredential; readonly hint: string };

export function azureTokens(options: StoreOptions): (attempt: Attempt) => Promise<string> {
  let held: AccessToken | undefined;
  return async ({ signal }) => {
    if (!held || held.expiresOnTimestamp < Date.now() + marginMs) held = await signIn({ ...options, signal });
    return held.token;
  };
}

async function signIn(options: StoreOptions): Promise<AccessToken> {
  const { credential, hint } = await chooseWay(options);
  try {
    const token = await credential().getToken("https://storage.azure.com/.default", { abortSignal: options.signal });
    if (token) return token;
    throw new Error("No token.");
  } catch (error) {
    // Only the code is shown: a message can quote the credentials. The library has already tried again where that can help.
    const { message } = error as Error;
    const code = (/\bAADSTS\d+/.exec(message) ?? /^[a-z_]+(?=:)/.exec(message))?.[0];
    throw new SetupError(`Could not sign in to Azure${code ? ` (${code})` : ""}.`, { hint });
  }
}

/** The variables choose one way, so that a failure is that way's, and no other identity is tried in its place. */
async function chooseWay(options: StoreOptions): Promise<Way> {
  const { env } = options;
  const { AZURE_TENANT_ID: tenantId, AZURE_CLIENT_ID: clientId } = env;
  const { AZURE_CLIENT_SECRET: secret, AZURE_FEDERATED_TOKEN_FILE: tokenFilePath } = env;
  const identity = await import("./azure-identity.ts");
  // Discovery asks the public cloud about any other authority, which a private network cannot.
  const settings = { authorityHost: env.AZURE_AUTHORITY_HOST || undefined, disableInstanceDiscovery: true };
  const check = (what: string): string =>
    `Check AZURE_TENANT_ID, AZURE_CLIENT_ID and ${what}, and that this machine can reach Microsoft Entra ID.`;

  if (env.AZURE_TOKEN_CREDENTIALS) {
    return {
      credential: () => new identity.DefaultAzureCredential(settings),
      hint: "Check AZURE_TOKEN_CREDENTIALS, and the settings of the credential that it names.",
    };
  }
  if (tenantId && clientId && secret) {
    const credential = () => new identity.ClientSecretCredential(tenantId, clientId, secret, settings);
    return { credential, hint: check("AZURE_CLIENT_SECRET") };
  }
  if (tenantId && clientId && tokenFilePath) {
    const credential = () =>
      new identity.WorkloadIdentityCredential({ ...settings, tenantId, clientId, tokenFilePath });
    return { credential, hint: check("AZURE_FEDERATED_TOKEN_FILE") };
  }
  if (tenantId && clientId && env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    const assertion = await jobToken(env.ACTIONS_ID_TOKEN_REQUEST_URL, options);
    const credential = () =>
      new identity.ClientAssertionCredential(tenantId, clientId, async () => assertion, settings);
    return { credential, hint: check("the subjects of the application's federated credentials") };
  }
  return {
    credential: () =>
      new identity.AzureCliCredential({ tenantId: tenantId || undefined, processTimeoutInMs: cliTimeoutMs }),
    hint: waysIn,
  };
}

/** GitHub's token for this job lasts minutes. azure/login asks for one once, so its sign-in can end before a deploy does. */
function jobToken(address: string, options: StoreOptions): Promise<string> {
  async function run({ signal }: Attempt): Promise<string> {
    const url = new URL(address);
    url.searchParams.set("audience", "api://AzureADTokenExchange");
    const headers = { authorization: `Bearer ${options.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
    const response = await fetchWithLogin(url, { headers, signal }, options.env);
    if (!response.ok) throw new Refusal(response.status);
    // The parser's message would quote the token.
    const { value } = Object(await response.json().catch(() => undefined));
    if (typeof value !== "string") throw new Error("the answer holds no token");
    return value;
  }
  const explain = (cause: unknown): SetupError =>
    new SetupError(`Could not get this job's OIDC token from GitHub: ${causeOf(cause)}.`, {
      hint: "Check that the job has the permission `id-token: write`, and run it again.",
    });
  return sendRequest(
    { doing: "Asking GitHub for an OIDC token", run, isTransient: isTransientRefusal, explain },
    options,
  );
}
