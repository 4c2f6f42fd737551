import { readFileSync } from "node:fs";
import { installPathOf, type Package, projectFile, varsFile } from "./package.ts";

/** The text of each file of a project and its packages that dbt may render, whether or not we can parse it. */
export function templateTexts(root: Package): string[] {
  const { folder, paths } = root;
  const found = folder.find([...Object.values(paths).flat(), installPathOf(root)], /\.(sql|ya?ml|jinja2?|j2)$/);
  // A package may come with the profile of its own tests.
  const files = found.map(({ originalPath }) => originalPath).filter((path) => !/(^|\/)profiles\.yml$/.test(path));
  return [projectFile, varsFile, "selectors.yml", ...files]
    .filter((path) => folder.has(path))
    .map((path) => folder.attempt(path, (absolute) => readFileSync(absolute, "utf8")));
}
