// Renders the properties files for a target.
import { SettingsRenderer } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { ParsedProject } from "../parsed.ts";
import { type Declarations, readDeclarations } from "../properties/declarations.ts";
import { type PropertiesFile, type Reading, renderEntry } from "../properties/file.ts";
import type { Section } from "../section.ts";
import { didYouMean } from "../suggest.ts";
import type { Target } from "../types.ts";
import type { TargetMemo } from "./memo.ts";

export type DeclarationsMemo = TargetMemo<PropertiesFile, Declarations & { readonly readsTarget: boolean }>;

export function declareAll(project: ParsedProject, target: Target, memo: DeclarationsMemo): Declarations[] {
  const begin = (file: PropertiesFile): Reading => {
    const projectName = project.root.name;
    const doc = (name: string, packageName?: string): string => docText(project, name, packageName, file.owner.name);
    const vars = project.varsFor(file.owner.name);
    return { file, renderer: new SettingsRenderer(project.surroundings, { vars, target, projectName, doc }) };
  };

  const overrides = new Map<string, { entry: Section; readsTarget: boolean }>();
  for (const file of project.propertiesFiles) {
    for (const written of file.content.sections("sources").filter((entry) => entry.has("overrides"))) {
      const reading = begin(file);
      const entry = renderEntry(reading, written);
      const key = `${entry.requiredText("overrides")}.${entry.requiredText("name")}`;
      if (overrides.has(key)) throw entry.error("name", `The source ${key} is overridden twice.`, "Keep one override.");
      overrides.set(key, { entry, readsTarget: reading.renderer.readsTarget });
    }
  }

  const declarations = project.propertiesFiles.map((file) =>
    memo.get(file, () => {
      const reading = begin(file);
      const overrideOf = (sourceName: string): Section | undefined => {
        const override = overrides.get(`${file.owner.name}.${sourceName}`);
        if (override?.readsTarget) reading.renderer.readsTarget = true;
        return override?.entry;
      };
      return { ...readDeclarations(reading, overrideOf, project.warn), readsTarget: reading.renderer.readsTarget };
    }),
  );
  const sources = declarations.flatMap((each) => each.sources);
  for (const [key, { entry }] of overrides) {
    if (sources.some(({ fields }) => key === `${fields.package_name}.${fields.source_name}`)) continue;
    project.warn(
      "UnusedTables",
      `${entry.place.file}, line ${entry.place.line} overrides a source ${key} that does not exist.`,
    );
  }
  return declarations;
}

function docText(
  { docs, root, packages }: ParsedProject,
  name: string,
  packageName: string | undefined,
  from: string,
): string {
  const searched = packageName ? [packageName] : [root.name, from, ...packages.map((owner) => owner.name)];
  const doc = searched.map((owner) => docs[`doc.${owner}.${name}`]).find((found) => found !== undefined);
  if (doc) return doc.block_contents;
  const names = Object.values(docs).map((each) => each.name);
  throw new ProjectError(`No docs block is named '${name}'.`, {
    hint: didYouMean(name, names) ?? `Add {% docs ${name} %} to a Markdown file beside the models.`,
  });
}
