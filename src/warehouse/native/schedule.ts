import type { Prerequisites } from "../../plan/order.ts";

export type Schedule = {
  readonly prerequisites: Prerequisites;
  /** The ids to run. The others only pass on what becomes of their own prerequisites. */
  readonly tasks: ReadonlySet<string>;
  readonly threads: number;
  readonly failFast: boolean;
  /** False skips all that waits for the task. */
  run(id: string): Promise<boolean>;
  skip(id: string): void;
};

/**
 * Runs each task once its prerequisites are done, the longest remaining chain first.
 * If a task throws, those under way finish before the error is passed on.
 */
export async function runSchedule({ prerequisites, tasks, threads, failFast, run, skip }: Schedule): Promise<void> {
  const followers = new Map<string, string[]>([...prerequisites.keys()].map((id) => [id, []]));
  for (const [id, before] of prerequisites) for (const first of before) followers.get(first)?.push(id);
  const heights = chainLengths(prerequisites, followers);
  const waitingFor = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const blocked = new Set<string>();
  const ready = new ReadyTasks();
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
        ready.add(id, heights.get(id) ?? 0);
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
        admit(release(id, isDone));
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
      const id = ready.takeHighest();
      if (id === undefined) return;
      start(id);
    }
  };

  admit([...prerequisites.keys()].filter((id) => waitingFor.get(id) === 0));
  fill();
  while (running.size > 0) await Promise.all(running);
  if (errors.length > 0) throw errors[0];
}

/** For each id, the length of the longest chain that waits for it. */
function chainLengths(prerequisites: Prerequisites, followers: Prerequisites): Map<string, number> {
  const unmeasured = new Map([...followers].map(([id, after]) => [id, after.length]));
  const measured = [...followers.keys()].filter((id) => unmeasured.get(id) === 0);
  const heights = new Map<string, number>();
  for (const id of measured) {
    for (const first of prerequisites.get(id) ?? []) {
      heights.set(first, Math.max(heights.get(first) ?? 0, (heights.get(id) ?? 0) + 1));
      const left = (unmeasured.get(first) ?? 0) - 1;
      unmeasured.set(first, left);
      if (left === 0) measured.push(first);
    }
  }
  if (measured.length < prerequisites.size) throw new Error("The build order has a cycle.");
  return heights;
}

/** A priority queue for small whole priorities, first come first served within each. */
class ReadyTasks {
  readonly #levels: { ids: string[]; next: number }[] = [];
  #top = -1;

  add(id: string, height: number): void {
    const level = this.#levels[height] ?? { ids: [], next: 0 };
    this.#levels[height] = level;
    level.ids.push(id);
    this.#top = Math.max(this.#top, height);
  }

  takeHighest(): string | undefined {
    for (; this.#top >= 0; this.#top--) {
      const level = this.#levels[this.#top];
      if (level && level.next < level.ids.length) return level.ids[level.next++];
    }
    return undefined;
  }
}
