import { blame, type Place, versionOf } from "../../context/index.ts";
import { attempt, ProjectError } from "../../errors.ts";
import { Template, type Value } from "../../jinja/index.ts";
import type { RefArguments } from "../../manifest/types.ts";

/** A `ref` or `source`, and where it is written. */
export type Mentioned = { readonly place: Place } & (
  | { readonly ref: RefArguments }
  | { readonly source: readonly [source: string, table: string] }
);

/** Reads `ref('orders')` or `source('shop', 'orders')` written as a YAML value. */
export function readReference(written: Value, place: Place): Mentioned {
  try {
    const [call] = new Template(`{{ ${written} }}`).analyze().calls;
    const [last, first, ...extra] = call?.args.toReversed() ?? [];
    const fits = typeof last === "string" && extra.length === 0;
    if (fits && call?.name === "source" && typeof first === "string") return { place, source: [first, last] };
    if (fits && call?.name === "ref") {
      const version = call.kwargs.get("version") ?? call.kwargs.get("v");
      const packageName = typeof first === "string" ? first : null;
      return { place, ref: { name: last, package: packageName, version: version ? versionOf(version) : null } };
    }
    throw new ProjectError(`Expected a ref() or a source(), but found: ${written}`, {
      hint: "Write ref('orders') or source('shop', 'orders'), without braces.",
    });
  } catch (error) {
    throw blame(error, place);
  }
}

export type MentionedMetric = { readonly place: Place; readonly metric: string };

/** Reads `metric('revenue')`. Undefined for anything else. */
export function readMetric(written: Value, place: Place): MentionedMetric | undefined {
  const [call] = attempt(() => new Template(`{{ ${written} }}`).analyze().calls) ?? [];
  const metric = call?.args.at(-1);
  return call?.name === "metric" && typeof metric === "string" ? { place, metric } : undefined;
}
