import { type Evidence, isFaulty, type Replayed } from "../../evidence/types.ts";
import { type Finding, finding } from "../../report/events.ts";

const handful = 5;

/** What real rows show fails the check. What only a made-up row shows is a warning. */
export function differsFromRebuild({ node, replay, baseReplay, table }: Evidence): Finding[] {
  const played: readonly Replayed[] = replay && "value" in replay ? replay.value : [];
  const faults = played.filter(isFaulty).flatMap((fault) => {
    const inBase = (arrival: Replayed["arrival"], delay?: Replayed["delay"]): Replayed | undefined => {
      const alike = baseReplay?.filter(
        (each) => each.arrival === arrival && each.input === fault.input && each.delay === delay,
      );
      return alike?.find(isFaulty) ?? alike?.[0];
    };
    // Code that goes by the time of an update is not tried on quiet keys, which are no different to it.
    const usual = inBase(fault.arrival) ?? (fault.arrival === "quiet-update" ? inBase("old-update") : undefined);
    const same = fault.delay === undefined ? usual : inBase(fault.arrival, fault.delay);
    // Code that fails at the longest delay is cleared of another only by the same runs, on rows that it has a use for.
    if (fault.delay !== undefined && usual && isFaulty(usual) && !(same && meetsRows(same))) return [];
    const before = same ?? usual;
    const wasHandled = before && meetsRows(before) && !isFaulty(before);
    const [{ stamp, arrival = [] } = {}] = fault.taken ?? [];
    return (fault.isOptional && !wasHandled) ||
      (fault.isDoubtful && !wasFollowed(fault, baseReplay, stamp ?? arrival[0]))
      ? []
      : {
          fault,
          wasHandled,
          noWorseThanProduction: isWithin(1, fault, before),
          // Which rows an old fault hits depends on where the runs fall, so somewhat more of them proves nothing.
          alsoInProduction: isWithin(2, fault, before),
        };
  });
  // Where production's own table will miss changes because of this code, an update is no longer made up.
  const history = table?.history && "value" in table.history ? table.history.value : undefined;
  const missesChanges = history !== undefined && history.late > 0 && history.isLateAnyway === false;
  const fails = ({ fault, wasHandled, alsoInProduction }: (typeof faults)[number]): boolean => {
    const isConfirmed =
      fault.arrival === "late-load" ? wasHandled : missesChanges && fault.taken?.[0]?.stamp !== undefined;
    return !alsoInProduction && isCertain({ ...fault, isReal: fault.isReal || isConfirmed }, baseReplay);
  };
  // The first fault usually explains the rest.
  const first = faults.find(fails) ?? faults.find(({ noWorseThanProduction }) => !noWorseThanProduction) ?? faults[0];
  if (!first) return [];
  const { fault, alsoInProduction, noWorseThanProduction } = first;
  const isLate = ["same-period", "day-end", "late-load", "overtaken"].includes(fault.arrival);
  const kind = isLate && !repeatsRows(fault) ? "misses-late-rows" : "differs-from-rebuild";
  return [
    {
      ...finding(node.unique_id, kind, { kind: "replay-differs", ...fault }, fails(first)),
      alsoInProduction,
      noWorseThanProduction,
    },
  ];
}

function meetsRows(played: Replayed): boolean {
  return isFaulty(played) || ("difference" in played && played.difference.arrived > 0);
}

function repeatsRows(fault: Replayed): boolean {
  return !("difference" in fault) || fault.difference.repeated + fault.difference.extra > 0;
}

/** Whether production's code loads the real rows rightly as they come to the fault's input, by this column if one is given. */
function wasFollowed({ input }: Replayed, baseReplay: readonly Replayed[] = [], column?: string): boolean {
  const real = baseReplay.find((before) => before.arrival === "new-rows" && !isFaulty(before));
  const taken = real?.taken?.find((each) => each.input === input);
  return taken !== undefined && (column === undefined || Boolean(taken.arrival?.includes(column)));
}

function isCertain(fault: Replayed, baseReplay: readonly Replayed[] = []): boolean {
  // That rows come on their own, or as late as a stamp says, is a guess, unless production's code watches for them.
  const isShown =
    fault.isReal ||
    (fault.arrival === "late-join" && wasFollowed(fault, baseReplay)) ||
    (fault.arrival === "late-load" && wasFollowed(fault, baseReplay, fault.taken?.[0]?.arrival?.[0]));
  if (!isShown) return false;
  // The last rows may load on a schedule that the replay did not try.
  if (fault.arrival === "late-load" || !fault.needsSchedule || !("difference" in fault)) return true;
  return repeatsRows(fault) || fault.difference.wrong > 0 || fault.difference.missing >= fault.difference.arrived;
}

/** Whether production's code goes wrong in every way that this does, and this at most `times` as often. */
function isWithin(times: number, fault: Replayed, before: Replayed | undefined): boolean {
  if (!before) return false;
  if (!("difference" in fault && "difference" in before)) return "failure" in fault && "failure" in before;
  const [now, then] = [fault.difference, before.difference];
  // Production's code loads some rows, and this none.
  if (now.missing >= now.arrived && now.missing > then.missing) return false;
  const rowsIn = (name: string): number => then.columns.find((column) => column.name === name)?.rows ?? 0;
  // In a handful of rows, it is also luck which columns a fault shows in.
  const isLuck = times > 1 && then.wrong <= handful && now.columns.some(({ name }) => rowsIn(name) > 0);
  return (
    (["missing", "extra", "repeated"] as const).every((count) => now[count] <= times * then[count]) &&
    now.columns.every(({ name, rows }) => rows <= times * (isLuck ? then.wrong : rowsIn(name)))
  );
}
