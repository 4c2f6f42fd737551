// The selector methods that compare the project with production.
import { ProjectError, SetupError } from "../../errors.ts";
import type { SourceFreshness } from "../../manifest/types.ts";
import type { Comparison } from "../changes/compare.ts";
import { aspects } from "../changes/difference.ts";
import { versionOf } from "../members.ts";
import { oneOf } from "./methods.ts";
import type { Criterion } from "./syntax.ts";

export type Freshness = {
  readonly previous?: SourceFreshness | undefined;
  readonly current: SourceFreshness;
  /** For a deploy: the models for which the passing of time is new data. */
  readonly clockReaders?: () => ReadonlySet<string>;
};

/** Why an id matches, or undefined if it does not. */
export type Explain = (id: string) => string | undefined;

export function byState(criterion: Criterion, comparison: Comparison): Explain {
  const { added, modified } = comparison;
  const value = oneOf(criterion, [
    "new",
    "old",
    "modified",
    "unmodified",
    ...aspects.map((name) => `modified.${name}`),
  ]);
  if (["modified", "unmodified", "modified.contract"].includes(value)) refuseBrokenVersions(comparison);
  if (value === "new") return (id) => (added.has(id) ? "new" : undefined);
  if (value === "old") return (id) => (added.has(id) ? undefined : "selected by state:old");
  if (value === "unmodified") return (id) => (modified.has(id) ? undefined : "selected by state:unmodified");
  const [, wanted] = value.split(".");
  return (id) => modified.get(id)?.find(({ aspect }) => wanted === undefined || aspect === wanted)?.reason;
}

/** A version is a promise to the model's readers, so dbt stops where an unversioned model gets a warning. */
function refuseBrokenVersions({ brokenContracts }: Comparison): void {
  const broken = brokenContracts.filter(({ model }) => versionOf(model) !== undefined);
  const model = broken[0]?.model;
  if (!model) return;
  throw new ProjectError(broken.map(({ message }) => message).join("\n"), {
    node: model.unique_id,
    file: model.patch_path?.split("://")[1] ?? model.original_file_path,
    hint: "Make the change in a new version of the model, and retire the old one with a deprecation_date.",
  });
}

export function bySourceStatus(criterion: Criterion, freshness: Freshness | undefined): Explain {
  oneOf(criterion, ["fresher"]);
  if (!freshness) {
    throw new SetupError(`The selector '${criterion.text}' needs the current freshness of the sources.`, {
      hint: "This command does not measure it before selecting. Select the sources by name, as in source:raw+.",
    });
  }
  const [previous, current] = [loadTimes(freshness.previous), loadTimes(freshness.current)];
  const clockReaders = freshness.clockReaders?.();
  // A load time in the future hides all rows that arrive before it, so a deploy cannot go by it.
  const unproven = (clockReaders ? (freshness.previous?.results ?? []) : []).flatMap(
    ({ unique_id, max_loaded_at: loaded, snapshotted_at: measured }) =>
      loaded && typeof measured === "string" && isLater(loaded, measured) ? unique_id : [],
  );
  return (id) => {
    if (clockReaders?.has(id)) return "reads the clock";
    if (unproven.includes(id)) return "had a load time in the future";
    const [before, now] = [previous.get(id), current.get(id)];
    return now !== undefined && (before === undefined || isLater(now, before)) ? "has new data" : undefined;
  };
}

function loadTimes(freshness: SourceFreshness | undefined): Map<string, string> {
  const results = freshness?.results ?? [];
  return new Map(
    results.flatMap(({ unique_id, max_loaded_at }) => (max_loaded_at ? [[unique_id, max_loaded_at]] : [])),
  );
}

/** A Date stops at milliseconds. A time that cannot be read counts as later, so that no new data is missed. */
function isLater(time: string, other: string): boolean {
  const fraction = (text: string): number => Number(/\.\d+/.exec(text)?.[0] ?? 0);
  const difference = Date.parse(time) - Date.parse(other);
  return difference === 0 ? fraction(time) > fraction(other) : !(difference < 0);
}
