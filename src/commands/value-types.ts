/** How text becomes an option's value. */
export type ValueType<Value> = {
  readonly arity: "switch" | "one" | "many";
  /** What the help calls the value. */
  readonly placeholder?: string;
  /** Completes "must be ...". */
  readonly expected: string;
  /** Gives undefined for text that is not such a value. */
  parse(text: string): Value | undefined;
};

export function text(placeholder: string): ValueType<string> {
  return { arity: "one", placeholder, expected: "text", parse: (value) => value };
}

export const toggle: ValueType<boolean> = {
  arity: "switch",
  expected: "true or false",
  parse(value) {
    if (/^(true|t|yes|y|on|1)$/i.test(value)) return true;
    return /^(false|f|no|n|off|0)$/i.test(value) ? false : undefined;
  },
};

export const count: ValueType<number> = {
  arity: "one",
  placeholder: "count",
  expected: "a whole number above 0",
  parse: (value) => (/^[1-9]\d*$/.test(value) ? Number(value) : undefined),
};

export const rowLimit: ValueType<number> = {
  arity: "one",
  placeholder: "count",
  expected: "a whole number, or -1 for all rows",
  parse: (value) => (/^-?\d{1,15}$/.test(value) ? Number(value) : undefined),
};

const secondsPerUnit: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export const seconds: ValueType<number> = {
  arity: "one",
  placeholder: "age",
  expected: "a number and a unit (s, m, h, d or w), such as 14d",
  parse(value) {
    const unit = secondsPerUnit[value.slice(-1)];
    return unit !== undefined && /^\d+.$/.test(value) ? Number.parseInt(value, 10) * unit : undefined;
  },
};

export function oneOf<const Choice extends string>(placeholder: string, choices: Choice[]): ValueType<Choice> {
  return {
    arity: "one",
    placeholder,
    expected: `one of ${choices.join(", ")}`,
    parse: (value) => choices.find((choice) => choice === value.toLowerCase()),
  };
}

export function listOf(item: ValueType<string>, separator = /\s+/): ValueType<string[]> {
  return {
    ...item,
    arity: "many",
    parse(value) {
      const items = value.trim().split(separator).map(item.parse);
      return items.every((parsed) => parsed !== undefined) ? items : undefined;
    },
  };
}
