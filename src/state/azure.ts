// Azure Blob Storage.
import { SetupError } from "../errors.ts";
import { azureTokens } from "./azure-sign-in.ts";
import { endpointIn, openRest, type Service } from "./rest.ts";
import type { Backend, StoreOptions } from "./store.ts";

const endpointVariable = "AZURE_STORAGE_SERVICE_ENDPOINT";

export function openAzure(container: string, prefix: string, options: StoreOptions): Promise<Backend> {
  const { env } = options;
  const endpoint = endpointIn(env, endpointVariable);
  const signature = env.AZURE_STORAGE_SAS_TOKEN?.trim() ?? "";
  const token = azureTokens(options);
  const service: Service = {
    endpointVariable,
    // Not before the first request, since `init` needs no account.
    root: () => Object.assign(new URL(`${endpoint ?? accountEndpoint(env)}/${container}`), { search: signature }),
    headers: async (attempt) => ({
      "x-ms-version": "2023-11-03",
      "x-ms-date": new Date().toUTCString(),
      ...(!signature && { authorization: `Bearer ${await token(attempt)}` }),
    }),
    uploadHeaders: { "x-ms-blob-type": "BlockBlob" },
    versionHeader: "etag",
    writeIdHeader: "x-ms-meta-slim_ci_write",
    condition: (expected) => ({ [expected === undefined ? "if-none-match" : "if-match"]: expected ?? "*" }),
    missing: "BlobNotFound",
    diagnose({ status, code }, access) {
      if (code === "ContainerNotFound")
        return [`the account has no container named '${container}'`, "Create the container, or correct --state."];
      if (status !== 401 && status !== 403) return undefined;
      const role = `Storage Blob Data ${access === "read" ? "Reader" : "Contributor"}`;
      const rights = signature
        ? `AZURE_STORAGE_SAS_TOKEN has not expired and may ${access === "read" ? "read" : "read, create and write"} blobs`
        : `the identity is of the account's tenant and has the role ${role} on the container`;
      return [
        `access was denied (${code ?? status})`,
        `Check that ${rights}, and that the account's firewall admits this machine.`,
      ];
    },
  };
  return openRest(`az://${container}${prefix && `/${prefix}`}`, prefix, service, options);
}

function accountEndpoint(env: StoreOptions["env"]): string {
  const account = env.AZURE_STORAGE_ACCOUNT?.trim();
  if (account && /^[a-z\d]{3,24}$/.test(account)) return `https://${account}.blob.core.windows.net`;
  throw new SetupError(`AZURE_STORAGE_ACCOUNT ${account ? "is not the name of a storage account" : "is not set"}.`, {
    hint: "An az:// location names only the container. Set it to the account's name: 3 to 24 small letters and digits.",
  });
}
