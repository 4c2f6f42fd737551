// Macros and docs: the named blocks of a package's files.
import type { SettingsRenderer } from "../../context/index.ts";
import { type Block, scanBlocks, strip } from "../../jinja/index.ts";
import type { Doc, Macro } from "../../manifest/types.ts";
import type { Placed } from "../definitions.ts";
import { type FoundFile, firstLineOf } from "./folder.ts";
import { identityOf, type Package } from "./package.ts";

const testTags = ["test", "data_test"];

function blocksIn({ folder }: Package, files: readonly FoundFile[], tags: readonly string[]): [FoundFile, Block][] {
  return files.flatMap((file) => {
    // dbt strips a file first, so a `-` in its first or last tag has no white space to take in.
    const source = strip(folder.read(file.originalPath), "end");
    return scanBlocks(source, tags, folder.nameOf(file.originalPath)).map((block, index): [FoundFile, Block] => {
      if (index > 0 || !source.startsWith(block.text)) return [file, block];
      return [file, { ...block, text: strip(block.text, "start"), line: firstLineOf(source) }];
    });
  });
}

export function readMacros(owner: Package): Placed<Macro>[] {
  const { folder, paths } = owner;
  const blocks = [
    ...blocksIn(owner, folder.find(paths.macro, /\.sql$/i), ["macro", "materialization", ...testTags]),
    ...blocksIn(owner, folder.find(paths.test, /^generic\/.*\.sql$/is), testTags),
  ];
  return blocks.map(([{ originalPath }, block]) => {
    const identity = identityOf({ owner, path: originalPath, originalPath }, "macro", macroName(block));
    const entry: Macro = { ...identity, macro_sql: block.text, depends_on: { macros: [] } };
    return { entry, place: { file: folder.nameOf(originalPath), line: block.line } };
  });
}

function macroName({ tag, name, text }: Block): string {
  if (tag === "macro") return name;
  if (tag !== "materialization") return `test_${name}`;
  const header = text.slice(0, text.indexOf("%}"));
  return `materialization_${name}_${/adapter\s*=\s*["'](\w+)/.exec(header)?.[1] ?? "default"}`;
}

export function readDocs(owner: Package, renderer: SettingsRenderer): Placed<Doc>[] {
  const { folder, paths } = owner;
  return blocksIn(owner, folder.find(paths.docs, /\.md$/i), ["docs"]).map(([file, { name, body, line }]) => {
    const place = { file: folder.nameOf(file.originalPath), line };
    const block_contents = strip(renderer.text(body, place)).replace(/\r\n?/g, "\n");
    return { entry: { ...identityOf({ ...file, owner }, "doc", name), block_contents }, place };
  });
}
