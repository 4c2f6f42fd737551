import { hash } from "node:crypto";

export function sha256(text: string): string {
  return hash("sha256", text);
}

/** For names and ids that must equal dbt's. */
export function md5(text: string): string {
  return hash("md5", text);
}
