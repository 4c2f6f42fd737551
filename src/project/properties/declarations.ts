import type { Group } from "../../manifest/types.ts";
import type { Placed } from "../definitions.ts";
import type { Draft } from "../files/code.ts";
import type { Section } from "../section.ts";
import { readSemanticDrafts, type SemanticDraft, semanticSections } from "../semantic/layer.ts";
import { didYouMean } from "../suggest.ts";
import { type ExposureDraft, readExposure, readGroup } from "./exposures.ts";
import { entriesOf, type Reading } from "./file.ts";
import { type Patch, patchSections, readPatches, snapshotDraft } from "./patches.ts";
import { readSource, type SourceDraft } from "./sources.ts";
import { readUnitTest, type UnitTestDraft } from "./unit-tests.ts";

/** All that one properties file declares. */
export type Declarations = {
  readonly patches: readonly Patch[];
  readonly snapshots: readonly Draft[];
  readonly sources: readonly SourceDraft[];
  readonly exposures: readonly ExposureDraft[];
  readonly groups: readonly Placed<Group>[];
  readonly unitTests: readonly UnitTestDraft[];
  readonly semantic: readonly SemanticDraft[];
};

const knownKeys = new Set([
  ...Object.keys(patchSections),
  ...Object.values(semanticSections),
  ...["version", "anchors", "macros", "sources", "exposures", "groups", "unit_tests"],
]);

export function readDeclarations(
  reading: Reading,
  overrideOf: (sourceName: string) => Section | undefined,
  warn: (name: string, message: string) => void,
): Declarations {
  const { file } = reading;
  const { content } = file;
  for (const key of content.keys().filter((each) => !knownKeys.has(each))) {
    const { file: name, line } = content.at(key);
    warn(
      "CustomTopLevelKeyDeprecation",
      `'${key}' in ${name}, line ${line} means nothing to dbt. ${didYouMean(key, knownKeys) ?? ""}`.trim(),
    );
  }
  const patchKeys = Object.keys(patchSections) as (keyof typeof patchSections)[];
  return {
    patches: patchKeys.flatMap((key) => entriesOf(reading, key).flatMap((entry) => readPatches(reading, key, entry))),
    snapshots: entriesOf(reading, "snapshots")
      .filter((entry) => entry.has("relation"))
      .map((entry) => snapshotDraft(file, entry)),
    sources: entriesOf(reading, "sources")
      .filter((entry) => !entry.has("overrides"))
      .flatMap((entry) => readSource(reading, entry, overrideOf(entry.requiredText("name")))),
    exposures: entriesOf(reading, "exposures").map((entry) => readExposure(reading, entry)),
    groups: entriesOf(reading, "groups").map((entry) => readGroup(reading, entry)),
    unitTests: entriesOf(reading, "unit_tests").map((entry) => readUnitTest(reading, entry)),
    semantic: readSemanticDrafts(reading),
  };
}
