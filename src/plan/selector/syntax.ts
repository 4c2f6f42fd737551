// The selector language as it is written on a command line.

import { SetupError } from "../../errors.ts";
import { describeLimit, limits } from "../../limits.ts";

export const indirectSelections = ["eager", "cautious", "buildable", "empty"] as const;

/** Which tests come with a selected node. */
export type IndirectSelection = (typeof indirectSelections)[number];

const methodNames = [
  "access",
  "config",
  "exposure",
  "file",
  "fqn",
  "group",
  "metric",
  "package",
  "path",
  "resource_type",
  "result",
  "saved_query",
  "semantic_model",
  "source",
  "source_status",
  "state",
  "tag",
  "test_name",
  "test_type",
  "unit_test",
  "version",
] as const;

export type MethodName = (typeof methodNames)[number];

export type Criterion = {
  readonly kind: "criterion";
  /** As written, without graph operators. */
  readonly text: string;
  readonly method: MethodName;
  /** What follows the method's name, as in `config.meta.owner`. */
  readonly keys: readonly string[];
  /** Only selectors.yml can give anything but text. */
  readonly value: string | number | boolean;
  /** How many steps to go up and down: 0 for none, Infinity for all. */
  readonly parents: number;
  readonly children: number;
  /** `@` */
  readonly childrensParents: boolean;
  readonly indirectSelection?: IndirectSelection | undefined;
};

export type Combination = {
  readonly kind: "union" | "intersection" | "difference";
  readonly parts: readonly Selector[];
  /** On a command line alone, dbt adds a test whose parents come from different parts. */
  readonly gathersTests?: boolean;
};

export type Selector = Criterion | Combination;

const criterionPattern =
  /^(?<at>@)?(?:(?<up>\d*)\+)?(?<text>(?:(?<method>[\w.]+):)?(?<value>.*?))(?:\+(?<down>\d*))?$/s;

/** The words of `--select` or `--exclude`: a space is a union, and a comma an intersection. */
export function parseArguments(words: readonly string[]): Combination {
  if (words.join(" ").split(/[\s,]+/).length > limits.criteria.most) {
    throw new SetupError(`The selection passes the limit of ${describeLimit(limits.criteria)}.`, {
      hint: "Select by folder, tag or wildcard.",
    });
  }
  const parts = words
    .flatMap((word) => word.trim().split(/\s+/))
    .map((term): Combination => {
      const criteria = term.split(",");
      if (term !== "" && criteria.includes("")) {
        throw malformed(
          term,
          "a comma needs a criterion on each side",
          "Use a space for 'or', and a bare comma for 'and'.",
        );
      }
      return { kind: "intersection", parts: criteria.map(parseCriterion), gathersTests: true };
    });
  return { kind: "union", parts, gathersTests: true };
}

export function parseCriterion(written: string): Criterion {
  checkLength(written);
  const { at, up, text = "", method, value = "", down } = criterionPattern.exec(written)?.groups ?? {};
  if (value === "") throw malformed(written, "it names nothing", "Write it like orders, +orders+ or tag:nightly.");
  const depth = (digits: string | undefined): number => (digits === "" ? Infinity : Number(digits ?? 0));
  if (at && down !== undefined) throw malformed(written, "'@' cannot go with a trailing '+'", "Drop the '+'.");
  return {
    kind: "criterion",
    text,
    ...parseMethod(method ?? impliedMethod(value), written),
    value,
    parents: depth(up),
    children: depth(down),
    childrensParents: at !== undefined,
  };
}

export function checkLength(criterion: string): void {
  if (criterion.length <= limits.criterion.most) return;
  const cause = `it passes the limit of ${describeLimit(limits.criterion)}`;
  throw malformed(`${criterion.slice(0, 40)}...`, cause, "Put spaces between the criteria.");
}

export function parseMethod(dotted: string, written: string): Pick<Criterion, "method" | "keys"> {
  const [name, ...keys] = dotted.split(".");
  const method = methodNames.find((known) => known === name);
  if (!method) throw malformed(written, `there is no method '${name}'`, `Use one of ${methodNames.join(", ")}.`);
  return { method, keys };
}

export function malformed(written: string, cause: string, hint: string): SetupError {
  return new SetupError(`The selector '${written}' is not valid: ${cause}.`, { hint });
}

function impliedMethod(value: string): MethodName {
  if (value.includes("/")) return "path";
  return /\.(sql|py|csv)$/i.test(value) ? "file" : "fqn";
}
