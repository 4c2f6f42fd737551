import type { Evidence } from "../../evidence/types.ts";
import { foldCase, recordsDeletions, textList, uniqueKey } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { type Finding, finding } from "../../report/events.ts";

/** A snapshot's table goes on as before, so only its config shows what it will stop recording. */
export function recordsLess({ node, diff, table }: Evidence): Finding[] {
  if (node.resource_type !== "snapshot" || diff?.deployed.resource_type !== "snapshot") return [];
  const checked = ({ config }: Node): string[] | undefined =>
    config.strategy === "check" && config.check_cols !== "all"
      ? textList(config.check_cols).map((name) => /^"(.*)"$/.exec(name)?.[1] ?? foldCase(name))
      : undefined;
  const [before = [], now] = [checked(diff.deployed), checked(node)];
  const columns = before.filter((name) => now && !now.includes(name) && !diff.columns.removed.includes(name));
  const deletions = recordsDeletions(diff.deployed) && !recordsDeletions(node);
  // A key that the table cannot take has a finding of its own.
  const known = uniqueKey(diff.deployed).map(foldCase);
  const isKeyNew = table?.conflicts.length === 0 && uniqueKey(node).every((part) => !known.includes(foldCase(part)));
  const key = isKeyNew ? uniqueKey(node) : [];
  return deletions || columns.length + key.length > 0
    ? [finding(node.unique_id, "differs-from-rebuild", { kind: "records-less", columns, deletions, key }, false)]
    : [];
}
