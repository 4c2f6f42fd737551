// What an unquoted YAML word means to PyYAML, which follows YAML 1.1: `yes` is true, `010` is 8 and `1e3` is text.
import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";
import { str, type Value } from "../jinja/index.ts";
import { DateTime } from "../python/datetime/datetime.ts";

const booleanPattern = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
const integerPattern = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const floatPattern =
  /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

function scalar(
  name: string,
  matches: (text: string) => boolean,
  construct: (text: string) => Value,
  holds: (value: unknown) => boolean,
  represent: (value: Value) => string = str,
): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text: string | null) => matches(text ?? ""),
    construct,
    predicate: holds,
    represent: (value) => represent(value as Value),
  });
}

/** A number's digits without sign or underscores. Colons separate the places of a number in base 60. */
function places(text: string): string[] {
  return text.replace(/^[-+]|_/g, "").split(":");
}

function parseInteger(text: string): bigint {
  const digits = places(text.replace(/^([-+]?)0(?=_*\d)/, "$10o"));
  const size = digits.reduce((total, place) => total * 60n + BigInt(place), 0n);
  return text.startsWith("-") ? -size : size;
}

function parseReal(text: string): number {
  const size = /inf/i.test(text) ? Infinity : places(text).reduce((total, place) => total * 60 + Number(place), 0);
  return text.startsWith("-") ? -size : size;
}

export const pyyamlSchema: Schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      "null",
      (text) => /^(?:~|[Nn]ull|NULL|)$/.test(text),
      () => null,
      (value) => value === null,
      () => "null",
    ),
    scalar(
      "bool",
      (text) => booleanPattern.test(text),
      (text) => /^(?:yes|true|on)$/i.test(text),
      (value) => typeof value === "boolean",
      String,
    ),
    scalar(
      "int",
      (text) => integerPattern.test(text),
      parseInteger,
      (value) => typeof value === "bigint",
    ),
    scalar(
      "float",
      (text) => floatPattern.test(text),
      parseReal,
      (value) => typeof value === "number",
      (value) =>
        str(value)
          .replace(/inf|nan/, ".$&")
          .replace(/^(-?\d+)e/, "$1.0e"),
    ),
    scalar(
      "timestamp",
      (text) => DateTime.parse(text) !== undefined,
      (text) => DateTime.parse(text) ?? null,
      (value) => value instanceof DateTime,
    ),
    new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text) => text === "<<" }),
  ],
});
