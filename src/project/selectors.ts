// selectors.yml, in the form that dbt stores in a manifest: text is spelled out, and other selectors are inlined.

import { describeLimit, limits } from "../limits.ts";
import type { Json, JsonObject } from "../manifest/types.ts";
import { isJsonObject } from "../shape.ts";
import type { Section } from "./section.ts";

const shorthand = /^(@)?(?:(\d*)(\+))?(?:([\w.]+):)?(.*?)(?:(\+)(\d*))?$/s;

export function readSelectors(file: Section): Record<string, JsonObject> {
  const selectors = new Map<string, JsonObject>();
  for (const entry of file.sections("selectors")) {
    const name = entry.requiredText("name");
    if (selectors.has(name)) throw entry.error("name", `The selector '${name}' is defined twice.`, "Rename one.");

    const normalise = (definition: Json | undefined): Json => {
      if (typeof definition === "string") return spellOut(definition);
      const [key, ...otherKeys] = isJsonObject(definition) ? Object.keys(definition) : [];
      if (!isJsonObject(definition) || key === undefined) {
        const hint = "Write a selection such as 'tag:nightly', or a mapping with 'method' and 'value'.";
        throw entry.error("definition", `The selector '${name}' has an empty or invalid definition.`, hint);
      }
      const operator = ["union", "intersection"].find((each) => each in definition) ?? key;
      const operands = definition[operator];
      if (["union", "intersection"].includes(operator) && otherKeys.length > 0) {
        const stray = Object.keys(definition).find((each) => each !== operator);
        const hint = `Make it an item of the list: '- ${stray}: ...'.`;
        throw entry.error(
          "definition",
          `In the selector '${name}', '${stray}' cannot stand beside '${operator}'.`,
          hint,
        );
      }
      if (["union", "intersection", "exclude"].includes(operator) && Array.isArray(operands)) {
        if (operator !== "exclude" || otherKeys.length === 0) return { [operator]: operands.map(normalise) };
      }
      const criterion = otherKeys.length === 0 ? { method: key, value: definition[key] } : definition;
      if (criterion.method !== "selector" || typeof criterion.value === "object") return criterion;
      const inlined = selectors.get(String(criterion.value))?.definition;
      if (inlined) return inlined;
      throw entry.error(
        "definition",
        `No selector named '${criterion.value}' comes before '${name}'.`,
        "Define it above.",
      );
    };
    const definition = normalise(entry.jsonAt("definition"));
    const limit = limitPassedBy(definition);
    if (limit) {
      const hint = "Look for selectors that include one another many times over.";
      throw entry.error("definition", `The selector '${name}' expands past the limit of ${limit}.`, hint);
    }
    selectors.set(name, { ...entry.json(), definition });
  }
  return Object.fromEntries(selectors);
}

/** Inlining can double a definition at every step. */
function limitPassedBy(definition: Json): string | undefined {
  let level: unknown[] = [definition];
  for (let depth = 0, values = 0; level.length > 0; depth++) {
    values += level.length;
    if (values > limits.selectorSize.most) return describeLimit(limits.selectorSize);
    if (depth > limits.selectorNesting.most) return describeLimit(limits.selectorNesting);
    level = level.flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : []));
  }
  return undefined;
}

function spellOut(text: string): JsonObject {
  const [, at, parentsDepth, parents, method, value = "", children, childrenDepth] = shorthand.exec(text) ?? [];
  const implied = value.includes("/") ? "path" : /\.(?:sql|py|csv)$/i.test(value) ? "file" : "fqn";
  return {
    ...(at && { childrens_parents: true }),
    ...(parents && { parents: true }),
    ...(parentsDepth && { parents_depth: parentsDepth }),
    method: method ?? implied,
    value,
    ...(children && { children: true }),
    ...(childrenDepth && { children_depth: childrenDepth }),
  };
}
