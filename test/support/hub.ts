// dbt's package hub, as a local server.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { afterTest } from "./run.ts";

type Files = Record<string, string | { type: "SymbolicLink" | "Link" | "Directory"; linkpath: string }>;

/** Paths go in as they are given, unsafe ones too. */
export function tarball(files: Files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(typeof content === "string" ? content : "");
    const header = Buffer.alloc(512);
    const kind = typeof content === "string" ? { type: "File" as const } : content;
    new Header({ path, mode: 0o644, size: body.length, mtime: new Date(0), ...kind }).encode(header);
    return [header, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export async function startHub() {
  const files = new Map<string, string | Buffer>();
  const listings = new Map<string, { versions: Record<string, object> }>();
  const requests: { path: string; authorization: string | undefined }[] = [];
  /** The statuses to answer with, before answering properly. */
  const failures: number[] = [];
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    requests.push({ path, authorization: request.headers.authorization });
    response.writeHead(failures.shift() ?? (files.has(path) ? 200 : 404)).end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterTest(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Adds a release whose one model is named after the package and its version: `tools_1_2_0`. */
  function release(
    id: string,
    version: string,
    { contents = {} as Files, requires = [] as string[], movedTo = "" } = {},
  ) {
    const [namespace, name] = id.split("/");
    const all = {
      "dbt_project.yml": `name: ${name}\nversion: 0.1.0\nconfig-version: 2\n`,
      [`models/${name}_${version.replace(/\W/g, "_")}.sql`]: "select 1 as id",
      ...contents,
    };
    const path = `/${id}/${version}.tar.gz`;
    const members = Object.entries(all).map(([file, text]) => [`${name}/${file}`, text]);
    // dbt finds the top folder only by its own entry.
    files.set(path, tarball({ [name]: { type: "Directory", linkpath: "" }, ...Object.fromEntries(members) }));
    const listing = listings.get(id) ?? { name, namespace, versions: {} };
    const downloads = { tarball: url + path };
    listing.versions[version] = {
      id: `${id}/${version}`,
      _source: { type: "github" },
      name,
      version,
      packages: [],
      require_dbt_version: requires,
      downloads,
    };
    listings.set(id, listing);
    files.set(`/api/v1/${id}.json`, JSON.stringify({ ...listing, redirectnamespace: movedTo || undefined }));
    files.set("/api/v1/index.json", JSON.stringify([...listings.keys()]));
  }
  return { url, env: { DBT_PACKAGE_HUB_URL: `${url}/` }, files, requests, failures, release };
}
