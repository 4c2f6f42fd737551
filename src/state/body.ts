import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { SetupError } from "../errors.ts";
import { bytesOf, describeLimit, limits } from "../limits.ts";

export const maxBytes = bytesOf(limits.stateFile);

function tooLarge(where: string): SetupError {
  return new SetupError(`${where} is larger than the limit of ${describeLimit(limits.stateFile)}.`, {
    hint: "Check that --state names the folder with dbt's artifacts.",
  });
}

export function checkSize(bytes: number, where: string): void {
  if (bytes > maxBytes) throw tooLarge(where);
}

/** Teams upload large manifests compressed, and S3 hands them back that way. No JSON starts as gzip does. */
export async function unzipped(bytes: Buffer, where: string): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: maxBytes });
  } catch (cause) {
    if (cause instanceof RangeError) throw tooLarge(where);
    throw new SetupError(`${where} is a damaged gzip file.`, { hint: "Upload it again.", cause });
  }
}

/** The slowest upload that is waited for is 100 kB a second. */
export function uploadAllowanceMs(body: Buffer): number {
  return body.length / 100;
}

export function toText(bytes: Buffer): string {
  return new TextDecoder().decode(bytes);
}
