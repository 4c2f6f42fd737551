// Which of an input's times tell when a row was created, last changed and loaded. No column's name plays a part.
import type { Column } from "../dialect.ts";
import type { Declared } from "./declared.ts";
import type { Profile, TimeCounts } from "./profile.ts";

export type Roles = {
  /** The times by which rows may arrive, the likeliest first, and those of them that the filter compares. */
  readonly candidates: readonly TimeCounts[];
  readonly followed: readonly TimeCounts[];
  readonly created: TimeCounts | undefined;
  /** Whether that rises with the key or the rows' order, or is declared. */
  readonly isInOrder: boolean;
  /** In some rows later than their creation, and in the others that time or NULL. */
  readonly updated: TimeCounts | undefined;
  /** In every row later than the others, and in most by about the same. */
  readonly loaded: TimeCounts | undefined;
  /** Whether that is declared, or the rows are in its order and not in that of their own time. */
  readonly isLoadShown: boolean;
  /** Never before a row's creation, and nothing more is known: a last change, or as well a planned time. */
  readonly doubtful: TimeCounts | undefined;
  /** A followed time that a parent's run has put on nearly all rows at once. */
  readonly runStamp: TimeCounts | undefined;
};

/** With fewer distinct times than this, too little can be held back. */
export const fewestTimes = 4;
/** In seconds. A time that is always further off than this is no loader's. */
const slowestLoad = 4 * 86_400;

const fallsIn = ({ falls }: TimeCounts): number => Math.min(falls.byKey, falls.asStored);

export function findRoles(profile: Profile, declared: Declared, compared: readonly Column[]): Roles {
  const { rows, columns, times, key, lag } = profile;
  const of = (column: Column | false | undefined): TimeCounts | undefined =>
    times.find((each) => each.column === column);
  const isFollowed = ({ column }: TimeCounts): boolean => compared.includes(column);
  const rises = (time: TimeCounts): boolean => fallsIn(time) <= 0.1;
  const givesOrder = (time: TimeCounts, since: TimeCounts): boolean =>
    (["byKey", "asStored"] as const).some(
      (order) => time.falls[order] <= 0.005 && since.falls[order] > time.falls[order],
    );
  const position = ({ column }: TimeCounts): number => columns.indexOf(column);
  const isFull = ({ filled }: TimeCounts): boolean => filled >= 0.9 * rows;
  const past = times.filter(({ future }) => future <= rows / 50);
  const candidates = (past.length > 0 ? past : times)
    .filter((time) => time.filled > 0 && (isFull(time) || isFollowed(time)))
    .toSorted(
      (left, right) =>
        Number(isFull(right)) - Number(isFull(left)) ||
        Number(rises(right) && right.distinct > 1) - Number(rises(left) && left.distinct > 1) ||
        Number(right.isFine) - Number(left.isFine) ||
        lag(left, right).later - lag(left, right).earlier,
    );
  const followed = candidates.filter(isFollowed);
  const runStamp = followed.find(
    (time) => time.at && time.isFine && time.distinct < fewestTimes && time.filled >= 2 * fewestTimes,
  );

  const comesAfter = (time: TimeCounts, since: TimeCounts): boolean => {
    const { earlier, later, withinDay } = lag(time, since);
    const isItsDay = !since.isFine && withinDay === since.filled;
    return time.at !== undefined && earlier <= time.filled / 100 && later > 0 && !isItsDay;
  };
  const isSetLater = (time: TimeCounts, since: TimeCounts): boolean => time.filled < 0.99 * since.filled;
  // A load by the hour also meets a few times exactly, but keeps their order and gives many rows one stamp.
  const isUpdate = (time: TimeCounts, since: TimeCounts): boolean => {
    const { equal, withinDay, falls } = lag(time, since);
    // Beside a date, a time that is in the rows' order is rather that of their loading.
    const isMet = since.isFine ? equal > 0 : withinDay > 0 && !rises(time);
    const isBatched = falls === 0 && time.distinct < since.distinct;
    const isStamp = (time.isFine || !since.isFine || isFollowed(time)) && !isSetLater(time, since);
    return comesAfter(time, since) && isStamp && isMet && !isBatched;
  };
  const isLoad = (time: TimeCounts, since: TimeCounts): boolean =>
    comesAfter(time, since) &&
    time.isFine &&
    !isUpdate(time, since) &&
    !isSetLater(time, since) &&
    (givesOrder(time, since) || (lag(time, since).prompt >= rows / 2 && lag(time, since).shortest < slowestLoad));
  const origin = (time: TimeCounts, seen: readonly TimeCounts[]): TimeCounts => {
    const before = candidates.find(
      (each) =>
        !seen.includes(each) &&
        isFull(each) &&
        each.distinct > 1 &&
        (isUpdate(time, each) || isLoad(time, each) || (comesAfter(time, each) && rises(each) && !rises(time))),
    );
    return before ? origin(before, [...seen, time]) : time;
  };
  const anchor = [...followed, ...candidates].find((time) => time !== runStamp && isFull(time));
  const first = anchor && origin(anchor, []);
  // Two times are the same in every row until the first one is updated.
  const areTwins = (time: TimeCounts, other: TimeCounts): boolean => lag(time, other).equal === rows;
  const twins = first ? times.filter((time) => time === first || areTwins(time, first)) : [];
  const created = of(declared.created) ?? twins.toSorted((left, right) => position(left) - position(right))[0];

  const find = (role: Column | false | undefined, test: (time: TimeCounts) => boolean): TimeCounts | undefined =>
    role === false ? undefined : (of(role) ?? [...followed, ...candidates.toReversed()].find(test));
  // In a log or a session, the first row is still there beside the later ones, which share its time.
  const isLog = (time: TimeCounts, since: TimeCounts): boolean =>
    !key ||
    (since.isFine &&
      lag(time, since).later > 0 &&
      since.distinct - lag(time, since).equal < lag(time, since).later / 4);
  const stamp = find(declared.updated, (time) => Boolean(created && isUpdate(time, created) && !isLog(time, created)));
  // A time that only some rows have, such as that of shipping, was written into them when it came.
  const [setLater] = past
    .filter((time) => created && key && time.isFine && comesAfter(time, created) && isSetLater(time, created))
    .toSorted((left, right) => Number(isFollowed(right)) - Number(isFollowed(left)) || right.filled - left.filled);
  const updated = stamp ?? (declared.updated === false ? undefined : setLater);
  const last = stamp ?? created;
  // Projects also name a row's own time as its source's loaded_at_field.
  const stated = of(declared.loaded);
  const isStated = stated && stated !== last && stated !== created;
  const loaded = find(isStated ? stated.column : declared.loaded && undefined, (time) =>
    Boolean(last && isLoad(time, last)),
  );
  const doubtful =
    updated || !key || declared.updated === false
      ? undefined
      : find(undefined, (time) =>
          Boolean(
            created &&
              time !== loaded &&
              time.isFine &&
              isFull(time) &&
              (comesAfter(time, created) || areTwins(time, created)),
          ),
        );
  const isInOrder = created !== undefined && (rises(created) || created.column === declared.created);
  const isLoadShown = Boolean(loaded && last && (loaded === stated || givesOrder(loaded, last)));
  return { candidates, followed, created, isInOrder, updated, loaded, isLoadShown, doubtful, runStamp };
}
