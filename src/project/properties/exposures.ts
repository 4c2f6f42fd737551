import type { Exposure, Group, JsonObject } from "../../manifest/types.ts";
import { layerOf } from "../config/layer.ts";
import { asList, asObject } from "../config/merge.ts";
import type { Configured } from "../config/project-config.ts";
import type { Placed } from "../definitions.ts";
import { identityOf } from "../files/package.ts";
import type { Section } from "../section.ts";
import { type Declared, descriptionOf, fqnPrefix, type Reading } from "./file.ts";
import { type Mentioned, type MentionedMetric, readMetric, readReference } from "./references.ts";

export type ExposureDraft = Declared<Omit<Exposure, "config" | "unrendered_config" | "depends_on">> & {
  readonly meta: JsonObject;
  readonly parents: readonly (Mentioned | MentionedMetric)[];
};

const exposureTypes = ["dashboard", "notebook", "analysis", "ml", "application"];

function identify<Kind extends string>(
  { file }: Reading,
  kind: Kind,
  entry: Section,
): Omit<Group, "resource_type"> & { resource_type: Kind } {
  const name = entry.requiredText("name");
  const owner = entry.section("owner");
  if (owner.get("name") === null && owner.get("email") === null) {
    throw entry.error("owner", `The ${kind} '${name}' has no owner.`, "Add 'owner' with a 'name' or an 'email'.");
  }
  return { ...identityOf(file, kind, name), owner: { email: null, name: null, ...owner.json() } };
}

export function readGroup(reading: Reading, entry: Section): Placed<Group> {
  return { entry: identify(reading, "group", entry), place: entry.place };
}

export function readExposure(reading: Reading, entry: Section): ExposureDraft {
  const identity = identify(reading, "exposure", entry);
  const parents = entry
    .items("depends_on")
    .map(({ value, place }) => readMetric(value, place) ?? readReference(value, place));
  return {
    owner: reading.file.owner,
    place: entry.place,
    fields: {
      ...identity,
      fqn: [...fqnPrefix(reading.file), identity.name],
      type: entry.oneOf("type", exposureTypes) ?? entry.requiredText("type"),
      label: entry.text("label") ?? null,
      description: descriptionOf(reading, entry),
      maturity: entry.oneOf("maturity", ["low", "medium", "high"]) ?? null,
      url: entry.text("url") ?? null,
      tags: entry.texts("tags"),
    },
    config: layerOf("exposure", entry.section("config")),
    meta: entry.section("meta").exact(),
    parents,
  };
}

export function finishExposure({ fields, meta }: ExposureDraft, { config, unrendered }: Configured): Exposure {
  const tags = [...new Set([...fields.tags, ...asList(config.tags).map(String)])].sort();
  return {
    ...fields,
    tags,
    config: { ...config, tags, meta: { ...meta, ...asObject(config.meta) } },
    unrendered_config: unrendered,
    depends_on: { macros: [], nodes: [] },
  };
}
