// Takes a snapshot back to what it held at a time. Its next run then records what differs today.
import type { Node } from "../../manifest/types.ts";
import type { NoteReason } from "../../report/explain-notes.ts";
import { keyParts } from "../../sql/keys.ts";
import type { Dialect } from "../dialect.ts";
import { isCurrentVersion, snapshotColumns } from "../snapshots.ts";
import type { Workbench } from "../workbench.ts";

/** `counting` gives the versions that go, those that are reopened, and all. The `statements` can be run twice. */
export function rewinding(
  { asTime, timeAt, rowOf }: Dialect,
  node: Node,
  table: string,
  since: Date,
): { counting: string; statements: string[] } {
  const { validFrom, validTo } = snapshotColumns(node);
  const isSince = (time: string): string => `${asTime(time)} >= ${timeAt(String(since.getTime() / 1000))}`;
  const [key, isCurrent] = [rowOf(keyParts(node)), isCurrentVersion(node)];
  const wasOpen = `not ${isSince(validFrom)} and not ${isCurrent} and ${isSince(validTo)}`;
  const open = `(select ${key} as whole_key, ${validTo} as ended from ${table} where ${wasOpen}) open_then`;
  // A row that came back after it was deleted has a later version with an earlier date. The first to end was there then.
  const isLater = `${isSince(validFrom)} or ((${isCurrent} or ${isSince(validTo)}) and ${key} in (select whole_key from ${open})
    and ${rowOf([key, validTo])} not in (select ${rowOf(["whole_key", "min(ended)"])} from ${open} group by whole_key))`;
  const counts = [isLater, `${wasOpen} and not (${isLater})`, "1 = 1"].map(
    (each) => `(select count(*) from ${table} where ${each})`,
  );
  return {
    counting: `select ${counts.join(", ")}`,
    statements: [
      `delete from ${table} where ${isLater}`,
      `update ${table} set ${validTo} = ${node.config.dbt_valid_to_current ?? "null"} where ${wasOpen}`,
    ],
  };
}

/** What `rewinding` will do to the table. */
export async function countRewound(bench: Workbench, node: Node, table: string, since: Date): Promise<NoteReason> {
  const [removed = 0, reopened = 0, total = 0] = await bench.numbers(
    rewinding(bench.dialect, node, table, since).counting,
  );
  return { kind: "rewound", removed, reopened, kept: total - removed };
}
