// The nodes that a package's files define, before any config or properties apply.
import type { Place } from "../../context/index.ts";
import { scanBlocks, strip } from "../../jinja/index.ts";
import type { Node } from "../../manifest/types.ts";
import { sha256 } from "../hash.ts";
import { type FoundFile, firstLineOf, foldersOf, readInTurns, stemOf } from "./folder.ts";
import { type Package, projectFile } from "./package.ts";
import { hashSeed } from "./seed-hashes.ts";

export type Draft = FoundFile & {
  readonly kind: Node["resource_type"];
  readonly owner: Package;
  readonly name: string;
  readonly fqn: readonly string[];
  readonly code: string;
  /** Where the code starts. */
  readonly place: Place;
  readonly checksum: Node["checksum"];
  readonly language?: "python";
  /** Set when the code is not the text at `place`, so that its own line numbers mean nothing. */
  readonly embedded?: true;
  readonly seedHash?: string;
  readonly runHook?: { readonly when: string; readonly index: number };
};

export function checksumOf(text: string): Node["checksum"] {
  return { name: "sha256", checksum: sha256(strip(text)) };
}

export async function readDrafts(owner: Package): Promise<Draft[]> {
  const { folder, paths } = owner;
  const singularTests = folder.find(paths.test, /^(?!generic\/|fixtures\/).*\.sql$/is);
  const drafts = [
    ...(await readInTurns(folder.find(paths.model, /\.(?:sql|py)$/i), (file) => readWholeFile(owner, "model", file))),
    ...folder.find(paths.snapshot, /\.sql$/i).flatMap((file) => readSnapshots(owner, file)),
    ...folder
      .find(paths.analysis, /\.sql$/i)
      .map((file) => readWholeFile(owner, "analysis", { ...file, path: `analysis/${file.path}` })),
    ...folder.find(paths.function, /\.(?:sql|py)$/i).map((file) => readWholeFile(owner, "function", file)),
    ...singularTests.map((file) => readWholeFile(owner, "test", file)),
    ...readRunHooks(owner),
  ];
  for (const file of folder.find(paths.seed, /\.csv$/i)) {
    const { checksum, hash } = await hashSeed(folder, file.originalPath);
    drafts.push({ ...namedAfter(owner, file, 1), kind: "seed", code: "", checksum, seedHash: hash });
  }
  return drafts;
}

function namedAfter(owner: Package, file: FoundFile, line: number): Omit<Draft, "kind" | "code" | "checksum"> {
  const { path, originalPath } = file;
  const name = stemOf(path);
  const place = { file: owner.folder.nameOf(originalPath), line };
  return { path, originalPath, owner, name, fqn: [owner.name, ...foldersOf(path), name], place };
}

function readWholeFile(owner: Package, kind: Draft["kind"], file: FoundFile): Draft {
  const text = owner.folder.read(file.originalPath);
  const code = strip(text);
  const draft: Draft = { ...namedAfter(owner, file, firstLineOf(text)), kind, code, checksum: checksumOf(code) };
  if (!/\.py$/i.test(file.path)) return draft;
  return { ...draft, language: "python" };
}

function readSnapshots(owner: Package, file: FoundFile): Draft[] {
  const text = owner.folder.read(file.originalPath);
  const checksum = checksumOf(text);
  return scanBlocks(text, ["snapshot"], owner.folder.nameOf(file.originalPath)).map(({ name, body, bodyLine }) => {
    const whole = namedAfter(owner, file, bodyLine);
    // Here dbt takes off only the last extension.
    const fqn = [owner.name, ...file.path.replace(/\.\w+$/, "").split("/"), name];
    return { ...whole, kind: "snapshot", name, fqn, code: body, checksum };
  });
}

function readRunHooks(owner: Package): Draft[] {
  const { settings, folder } = owner;
  return ["on-run-start", "on-run-end"].flatMap((when) =>
    settings.texts(when).map((code, index): Draft => {
      const name = `${owner.name}-${when}-${index}`;
      const file = { path: `hooks/${name}.sql`, originalPath: `./${projectFile}` };
      const { line } = Array.isArray(settings.get(when))
        ? (settings.items(when)[index]?.place ?? settings.place)
        : settings.at(when);
      const checksum = checksumOf(folder.read(projectFile));
      return {
        ...namedAfter(owner, file, line),
        kind: "operation",
        code,
        checksum,
        embedded: true,
        runHook: { when, index },
      };
    }),
  );
}
