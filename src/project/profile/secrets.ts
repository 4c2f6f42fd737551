// The settings of a profile that hold secrets, for any adapter.

import { mapScalars, type SettingsRenderer } from "../../context/index.ts";
import { attempt } from "../../errors.ts";
import { Dict, fromJson, str, type Value } from "../../jinja/index.ts";
import type { Section } from "../section.ts";
import type { SecretSource } from "../types.ts";

const secretKey =
  /(^|[_.])(pass|pwd|token|secret|(private|api|access|account)_?key)$|password|passphrase|connection_string/i;

export function isSecretSetting(key: string): boolean {
  return secretKey.test(key);
}

/** Tells of those in one target. A setting that cannot be rendered here has no value to give away. */
export function findSecrets(
  { dict, place }: Section,
  renderer: SettingsRenderer,
  mask: (secret: string, source?: SecretSource) => void,
): void {
  mapScalars(dict, place.line, (written, path) => {
    const key = String(path.at(-1));
    // BigQuery's key file may be given as one text.
    if (!isSecretSetting(key) && key !== "keyfile_json") return written;
    const value = attempt(() => renderer.value(written, place)) ?? (str(written).includes("var(") ? null : written);
    const variables = Array.from(str(written).matchAll(/var\s*\(\s*['"]([^'"]+)/g), ([, name = ""]) => name);
    for (const secret of secretsIn(key, value)) mask(secret, { variables });
    return written;
  });
}

function secretsIn(key: string, value: Value): string[] {
  const inner = key === "keyfile_json" && typeof value === "string" ? fromJson(value) : value;
  if (inner instanceof Dict) return [...inner.entries()].flatMap(([name, each]) => secretsIn(str(name), each));
  return isSecretSetting(key) && (typeof value === "string" || typeof value === "bigint") ? [str(value)] : [];
}
