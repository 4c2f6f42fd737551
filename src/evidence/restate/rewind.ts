// Takes a snapshot back to what it held at a time. Its next run then records what differs today.
import type { Node } from "../../manifest/types.ts";
import { keyParts } from "../../sql/keys.ts";
import type { Dialect } from "../dialect.ts";
import { isCurrentVersion, snapshotColumns } from "../snapshots.ts";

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
  // A row that came back after it was deleted can have a version that is dated before the end of the last.
  const isReopened = `not ${isSince(validFrom)} and not ${isCurrent} and ${isSince(validTo)}
    and ${key} not in (select ${key} from ${table} where ${isCurrent} and not ${isSince(validFrom)} and ${key} is not null)`;
  const counts = [isSince(validFrom), isReopened, "1 = 1"].map(
    (each) => `(select count(*) from ${table} where ${each})`,
  );
  return {
    counting: `select ${counts.join(", ")}`,
    statements: [
      `update ${table} set ${validTo} = ${node.config.dbt_valid_to_current ?? "null"} where ${isReopened}`,
      `delete from ${table} where ${isSince(validFrom)}`,
    ],
  };
}
