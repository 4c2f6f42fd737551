import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  endpointIn,
  openRest
} from "./shared-state-rest.js";
import "./shared-state-store.js";
import "./shared-state-body.js";
import {
  Refusal,
  causeOf,
  fetchWithLogin,
  isTransientRefusal,
  sendRequest
} from "./shared-http-download.js";
import "./shared-limits.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/state/azure-sign-in.ts
var marginMs = 5 * 6e4;
var cliTimeoutMs = 3e4;
var waysIn = "Run `az login`, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. In GitHub, leave out the secret, and give the job `id-token: write`.";
function azureTokens(options) {
  let held;
  return async ({ signal }) => {
    if (!held || held.expiresOnTimestamp < Date.now() + marginMs) held = await signIn({ ...options, signal });
    return held.token;
  };
}
async function signIn(options) {
  const { credential, hint } = await chooseWay(options);
  try {
    const token = await credential().getToken("https://storage.azure.com/.default", { abortSignal: options.signal });
    if (token) return token;
    throw new Error("No token.");
  } catch (error) {
    const { message } = error;
    const code = (/\bAADSTS\d+/.exec(message) ?? /^[a-z_]+(?=:)/.exec(message))?.[0];
    throw new SetupError(`Could not sign in to Azure${code ? ` (${code})` : ""}.`, { hint });
  }
}
async function chooseWay(options) {
  const { env } = options;
  const { AZURE_TENANT_ID: tenantId, AZURE_CLIENT_ID: clientId } = env;
  const { AZURE_CLIENT_SECRET: secret, AZURE_FEDERATED_TOKEN_FILE: tokenFilePath } = env;
  const identity = await import("./state-azure-identity.js");
  const settings = { authorityHost: env.AZURE_AUTHORITY_HOST || void 0, disableInstanceDiscovery: true };
  const check = (what) => `Check AZURE_TENANT_ID, AZURE_CLIENT_ID and ${what}, and that this machine can reach Microsoft Entra ID.`;
  if (env.AZURE_TOKEN_CREDENTIALS) {
    return {
      credential: () => new identity.DefaultAzureCredential(settings),
      hint: "Check AZURE_TOKEN_CREDENTIALS, and the settings of the credential that it names."
    };
  }
  if (tenantId && clientId && secret) {
    const credential = () => new identity.ClientSecretCredential(tenantId, clientId, secret, settings);
    return { credential, hint: check("AZURE_CLIENT_SECRET") };
  }
  if (tenantId && clientId && tokenFilePath) {
    const credential = () => new identity.WorkloadIdentityCredential({ ...settings, tenantId, clientId, tokenFilePath });
    return { credential, hint: check("AZURE_FEDERATED_TOKEN_FILE") };
  }
  if (tenantId && clientId && env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    const assertion = await jobToken(env.ACTIONS_ID_TOKEN_REQUEST_URL, options);
    const credential = () => new identity.ClientAssertionCredential(tenantId, clientId, async () => assertion, settings);
    return { credential, hint: check("the subjects of the application's federated credentials") };
  }
  return {
    credential: () => new identity.AzureCliCredential({ tenantId: tenantId || void 0, processTimeoutInMs: cliTimeoutMs }),
    hint: waysIn
  };
}
function jobToken(address, options) {
  async function run({ signal }) {
    const url = new URL(address);
    url.searchParams.set("audience", "api://AzureADTokenExchange");
    const headers = { authorization: `Bearer ${options.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
    const response = await fetchWithLogin(url, { headers, signal }, options.env);
    if (!response.ok) throw new Refusal(response.status);
    const { value } = Object(await response.json().catch(() => void 0));
    if (typeof value !== "string") throw new Error("the answer holds no token");
    return value;
  }
  const explain = (cause) => new SetupError(`Could not get this job's OIDC token from GitHub: ${causeOf(cause)}.`, {
    hint: "Check that the job has the permission `id-token: write`, and run it again."
  });
  return sendRequest(
    { doing: "Asking GitHub for an OIDC token", run, isTransient: isTransientRefusal, explain },
    options
  );
}

// src/state/azure.ts
var endpointVariable = "AZURE_STORAGE_SERVICE_ENDPOINT";
function openAzure(container, prefix, options) {
  const { env } = options;
  const endpoint = endpointIn(env, endpointVariable);
  const signature = env.AZURE_STORAGE_SAS_TOKEN?.trim() ?? "";
  const token = azureTokens(options);
  const service = {
    endpointVariable,
    // Not before the first request, since `init` needs no account.
    root: () => Object.assign(new URL(`${endpoint ?? accountEndpoint(env)}/${container}`), { search: signature }),
    headers: async (attempt) => ({
      "x-ms-version": "2023-11-03",
      "x-ms-date": (/* @__PURE__ */ new Date()).toUTCString(),
      ...!signature && { authorization: `Bearer ${await token(attempt)}` }
    }),
    uploadHeaders: { "x-ms-blob-type": "BlockBlob" },
    versionHeader: "etag",
    writeIdHeader: "x-ms-meta-slim_ci_write",
    condition: (expected) => ({ [expected === void 0 ? "if-none-match" : "if-match"]: expected ?? "*" }),
    missing: "BlobNotFound",
    diagnose({ status, code }, access) {
      if (code === "ContainerNotFound")
        return [`the account has no container named '${container}'`, "Create the container, or correct --state."];
      if (status !== 401 && status !== 403) return void 0;
      const role = `Storage Blob Data ${access === "read" ? "Reader" : "Contributor"}`;
      const rights = signature ? `AZURE_STORAGE_SAS_TOKEN has not expired and may ${access === "read" ? "read" : "read, create and write"} blobs` : `the identity is of the account's tenant and has the role ${role} on the container`;
      return [
        `access was denied (${code ?? status})`,
        `Check that ${rights}, and that the account's firewall admits this machine.`
      ];
    }
  };
  return openRest(`az://${container}${prefix && `/${prefix}`}`, prefix, service, options);
}
function accountEndpoint(env) {
  const account = env.AZURE_STORAGE_ACCOUNT?.trim();
  if (account && /^[a-z\d]{3,24}$/.test(account)) return `https://${account}.blob.core.windows.net`;
  throw new SetupError(`AZURE_STORAGE_ACCOUNT ${account ? "is not the name of a storage account" : "is not set"}.`, {
    hint: "An az:// location names only the container. Set it to the account's name: 3 to 24 small letters and digits."
  });
}
export {
  openAzure
};
