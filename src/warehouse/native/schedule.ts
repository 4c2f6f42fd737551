import type { Prerequisites } from "../../plan/order.ts";

export type Schedule = {
  readonly prerequisites: Prerequisites;
  /** The ids to run. The others only pass on what becomes of their own prerequisites. */
  readonly tasks: ReadonlySet<string>;
  readonly threads: number;
  readonly failFast: boolean;
  /** False skips all that waits for the task, and "later" leaves it waiting. */
  run(id: string): Promise<boolean | "later">;
  skip(id: string): void;
};

/**
 * Runs each task once its prerequisites are done, in dbt's order: the shallowest first, then by id. A project may
 * rely on that without knowing, where a model reads another's table with no `ref`.
 * If a task throws, those under way finish before the error is passed on.
 */
export async function runSchedule({ prerequisites, tasks, threads, failFast, run, skip }: Schedule): Promise<void> {
  const followers = new Map<string, string[]>([...prerequisites.keys()].map((id) => [id, []]));
  for (const [id, before] of prerequisites) for (const first of before) followers.get(first)?.push(id);
  const ready = new ReadyTasks(depthsOf(prerequisites, followers, tasks));
  const waitingFor = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const blocked = new Set<string>();
  const running = new Set<Promise<void>>();
  const errors: unknown[] = [];
  let stopping = false;

  const release = (id: string, isDone: boolean): string[] => {
    return (followers.get(id) ?? []).filter((follower) => {
      if (!isDone) blocked.add(follower);
      const left = (waitingFor.get(follower) ?? 0) - 1;
      waitingFor.set(follower, left);
      return left === 0;
    });
  };
  const admit = (unblocked: string[]): void => {
    for (const id of unblocked) {
      if (tasks.has(id) && !blocked.has(id)) {
        ready.add(id);
        continue;
      }
      if (tasks.has(id)) skip(id);
      for (const follower of release(id, !blocked.has(id))) unblocked.push(follower);
    }
  };
  const start = (id: string): void => {
    const task: Promise<void> = run(id)
      .then((isDone) => {
        stopping ||= failFast && !isDone;
        if (isDone !== "later") admit(release(id, isDone));
      })
      .catch((error) => {
        errors.push(error);
        stopping = true;
      })
      .finally(() => {
        running.delete(task);
        fill();
      });
    running.add(task);
  };
  const fill = (): void => {
    while (!stopping && running.size < threads) {
      const id = ready.takeFirst();
      if (id === undefined) return;
      start(id);
    }
  };

  admit([...prerequisites.keys()].filter((id) => waitingFor.get(id) === 0));
  fill();
  while (running.size > 0) await Promise.all(running);
  if (errors.length > 0) throw errors[0];
}

/** For each id, how many tasks the longest chain before it has. */
function depthsOf(
  prerequisites: Prerequisites,
  followers: Prerequisites,
  tasks: ReadonlySet<string>,
): Map<string, number> {
  const unmeasured = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const depths = new Map([...prerequisites.keys()].map((id) => [id, 0]));
  const measured = [...prerequisites.keys()].filter((id) => unmeasured.get(id) === 0);
  for (const id of measured) {
    const below = (depths.get(id) ?? 0) + Number(tasks.has(id));
    for (const follower of followers.get(id) ?? []) {
      depths.set(follower, Math.max(depths.get(follower) ?? 0, below));
      const left = (unmeasured.get(follower) ?? 0) - 1;
      unmeasured.set(follower, left);
      if (left === 0) measured.push(follower);
    }
  }
  if (measured.length < prerequisites.size) throw new Error("The build order has a cycle.");
  return depths;
}

/** The tasks that could start, of which the shallowest goes first, and of those the first by id. */
class ReadyTasks {
  readonly #inOrder: readonly string[];
  readonly #turns: ReadonlyMap<string, number>;
  /** By turn. */
  readonly #isReady: Uint8Array;

  constructor(depths: ReadonlyMap<string, number>) {
    this.#inOrder = [...depths.keys()].sort().sort((left, right) => (depths.get(left) ?? 0) - (depths.get(right) ?? 0));
    this.#turns = new Map(this.#inOrder.map((id, turn) => [id, turn]));
    this.#isReady = new Uint8Array(depths.size);
  }

  add(id: string): void {
    this.#isReady[this.#turns.get(id) as number] = 1;
  }

  takeFirst(): string | undefined {
    const turn = this.#isReady.indexOf(1);
    if (turn === -1) return undefined;
    this.#isReady[turn] = 0;
    return this.#inOrder[turn];
  }
}
