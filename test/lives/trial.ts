// One life from start to finish: played, shrunk if it fails, and written up.
import type { Life } from "./life.ts";
import { play, type Setting } from "./play/player.ts";
import { shrink } from "./shrink.ts";

export type Trial = {
  /** As small as it was made. */
  readonly life: Life;
  readonly events: readonly string[];
  readonly failure?: { readonly rule: string; readonly account: string };
};

export async function tryLife(given: Life, setting: Setting, shrinks: boolean): Promise<Trial> {
  const first = { life: given, played: await play(given, setting) };
  const { events, faults } = first.played;
  if (!faults[0]) return { life: given, events };
  const { life, played } = shrinks ? await shrink(first, (smaller) => play(smaller, setting)) : first;
  const account = [
    `Seed ${life.seed}${shrinks ? ", shrunk" : ""}. The production target's schema is analytics.`,
    played.transcript,
    ...played.faults.map(({ rule, detail }) => `\nFAULT: ${rule}\n${detail}`),
    `\nTo play it again: LIVES_SEEDS=${life.seed} npm run lives`,
  ].join("\n");
  return { life, events, failure: { rule: faults[0].rule, account } };
}
