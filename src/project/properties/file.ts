// A properties file, and what reading one entry of it needs.
import type { Place, SettingsRenderer, YamlPath } from "../../context/index.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { checksumOf } from "../files/code.ts";
import { type FoundFile, foldersOf, readInTurns } from "../files/folder.ts";
import type { Package } from "../files/package.ts";
import { Section } from "../section.ts";

export type PropertiesFile = FoundFile & {
  readonly owner: Package;
  readonly content: Section;
  readonly checksum: Node["checksum"];
};

/** A properties file with the renderer for its package and the current target. */
export type Reading = { readonly file: PropertiesFile; readonly renderer: SettingsRenderer };

/** An entry of a properties file, before dbt_project.yml applies. `config` is its own. */
export type Declared<Fields> = {
  readonly owner: Package;
  readonly place: Place;
  readonly fields: Fields;
  readonly config: JsonObject;
};

export function readPropertiesFiles(owner: Package): Promise<PropertiesFile[]> {
  const { folder, paths } = owner;
  return readInTurns(folder.find(paths.properties, /\.ya?ml$/i), (file) => {
    const text = folder.read(file.originalPath);
    const content = Section.parse(text, folder.nameOf(file.originalPath));
    return { ...file, owner, content, checksum: checksumOf(text) };
  });
}

const lateKeys = new Set<unknown>(["tests", "data_tests", "description", "loaded_at_query"]);
const lateConfig = new Set<unknown>(["pre_hook", "post_hook", "loaded_at_query"]);

/** What is rendered later and with more in reach: descriptions, tests, hooks and freshness queries. */
function isRenderedLater(path: YamlPath): boolean {
  const [first, second, third] = path;
  if (first === "tables") return isRenderedLater(path.slice(2));
  if (first === "config") return lateConfig.has(second);
  if (first === "versions") return path.at(-1) === "description";
  return lateKeys.has(first === "columns" ? third : first);
}

export function renderEntry({ renderer }: Reading, entry: Section): Section {
  return entry.render(renderer, isRenderedLater);
}

export function entriesOf(reading: Reading, key: string): Section[] {
  return reading.file.content.sections(key).map((entry) => renderEntry(reading, entry));
}

export function descriptionOf({ renderer }: Reading, entry: Section): string {
  return renderer.text(entry.text("description") ?? "", entry.at("description"));
}

/** The fqn of what the file defines, up to its own name. */
export function fqnPrefix({ owner, path }: PropertiesFile): string[] {
  return [owner.name, ...foldersOf(path)];
}

/** For tests dbt drops only the first folder of the file's path, even when a configured path has several. */
export function testFqnPrefix({ owner, originalPath }: PropertiesFile): string[] {
  return [owner.name, ...foldersOf(originalPath).slice(1)];
}
