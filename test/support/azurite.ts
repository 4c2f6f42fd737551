import { createHmac } from "node:crypto";
import { shared, uniqueSuffix } from "./run.ts";

/** An empty container on the run's Azurite. Keys are relative to the prefix in `url`. */
export async function createContainer() {
  const { origin, account, key } = await shared("azurite");
  /** A shared access signature for the account, with these permissions. */
  function signature(sp: string, se = "2999-01-01T00:00:00Z") {
    const [ss, srt, sv] = ["b", "co", "2019-12-12"];
    const signed = [account, sp, ss, srt, "", se, "", "", sv, ""].join("\n");
    const sig = createHmac("sha256", Buffer.from(key, "base64")).update(signed).digest("base64");
    return String(new URLSearchParams({ sp, ss, srt, se, sv, sig }));
  }
  const container = `test-${uniqueSuffix()}`;
  async function send(path: string, query: string, init: RequestInit = {}) {
    const response = await fetch(`${origin}/${account}/${container}${path}?${query}${signature("rcw")}`, init);
    if (!response.ok && response.status !== 404) throw new Error(await response.text());
    return response.ok ? response.text() : undefined;
  }
  const pathOf = (name: string) => `/dbt/prod/${encodeURIComponent(name)}`;
  await send("", "restype=container&", { method: "PUT" });

  return {
    url: `az://${container}/dbt/prod`,
    origin,
    env: { AZURE_STORAGE_SERVICE_ENDPOINT: `${origin}/${account}`, AZURE_STORAGE_SAS_TOKEN: signature("rcw") },
    signature,
    get: (name: string) => send(pathOf(name), ""),
    put: (name: string, body: string | Uint8Array) =>
      send(pathOf(name), "", { method: "PUT", body, headers: { "x-ms-blob-type": "BlockBlob" } }),
    lease(name: string) {
      const headers = { "x-ms-lease-action": "acquire", "x-ms-lease-duration": "-1" };
      return send(pathOf(name), "comp=lease&", { method: "PUT", headers });
    },
  };
}
