import {
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { gunzipSync } from "node:zlib";
import { Parser } from "tar";
import { KnownError, SetupError } from "../errors.ts";
import { bytesOf, describeLimit, limits } from "../limits.ts";

type Member = { readonly path: string; readonly type: string; readonly target: string; readonly chunks: Buffer[] };

export function isWithin(dir: string, path: string): boolean {
  const way = relative(dir, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Unpacks into an empty folder, and gives the package's root: the archive's one top folder, if it has one. */
export async function unpack(archive: Buffer, dir: string, label: string): Promise<string> {
  try {
    write(await membersOf(archive, label), dir, label);
  } catch (error) {
    if (error instanceof KnownError) throw error;
    if (error instanceof RangeError)
      throw refused(label, `it unpacks to more than ${describeLimit(limits.packageUnpacked)}`);
    throw refused(label, `it cannot be unpacked (${(error as NodeJS.ErrnoException).code})`);
  }
  const [only, ...others] = readdirSync(dir, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return only && others.length === 0 && !existsSync(join(dir, "dbt_project.yml")) ? join(dir, only.name) : dir;
}

function membersOf(archive: Buffer, label: string): Promise<Member[]> {
  const isTar = (bytes: Buffer): boolean => bytes.toString("latin1", 257, 262) === "ustar";
  const tar = isTar(archive) ? archive : gunzipSync(archive, { maxOutputLength: bytesOf(limits.packageUnpacked) });
  if (!isTar(tar)) throw refused(label, "it is not a tar archive");
  return new Promise((done, fail) => {
    const members: Member[] = [];
    const parser = new Parser({
      strict: true,
      onReadEntry(entry) {
        if (members.length === limits.packageEntries.most) {
          return parser.abort(refused(label, `it has over ${describeLimit(limits.packageEntries)}`));
        }
        const chunks: Buffer[] = [];
        members.push({ path: entry.path, type: entry.type, target: entry.linkpath ?? "", chunks });
        entry.on("data", (chunk) => chunks.push(chunk));
      },
    });
    parser.on("error", fail).on("end", () => done(members));
    parser.end(tar);
  });
}

/** Links are made last, once every folder exists, so nothing is ever written through one. */
function write(members: readonly Member[], dir: string, label: string): void {
  const inside = (path: string): string => {
    if (isWithin(dir, resolve(dir, path))) return resolve(dir, path);
    throw refused(label, `${JSON.stringify(path)} lies outside its folder`);
  };
  let bytes = 0;
  const contents = new Map<string, Buffer[]>();
  for (const { path, type, target, chunks } of members) {
    const file = inside(path);
    mkdirSync(type === "Directory" ? file : dirname(file), { recursive: true });
    if (type === "Directory" || type === "SymbolicLink") continue;
    const parts = type === "Link" ? contents.get(inside(target)) : chunks;
    if (!parts) throw refused(label, `the link ${JSON.stringify(path)} leads to none of its files`);
    const content = Buffer.concat(parts);
    bytes += content.length;
    if (bytes > bytesOf(limits.packageUnpacked)) throw new RangeError();
    contents.set(file, parts);
    writeFileSync(file, content);
  }
  for (const { path, type, target } of members) if (type === "SymbolicLink") symlinkSync(target, inside(path));
}

/** A link out of a fetched package would let it read this machine's files. One that leads nowhere is dropped. */
export function refuseOutwardLinks(root: string, label: string): void {
  const folders = [root];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(path);
      if (!entry.isSymbolicLink()) continue;
      if (!existsSync(path)) rmSync(path, { force: true });
      else if (!isWithin(root, resolve(folder, readlinkSync(path))) || !isWithin(root, realpathSync.native(path))) {
        throw refused(label, `the link ${JSON.stringify(relative(root, path))} leads outside its folder`);
      }
    }
  }
}

function refused(label: string, cause: string): SetupError {
  return new SetupError(`The package ${label} was not installed: ${cause}.`, {
    hint: "Check its address, or choose another version.",
  });
}
