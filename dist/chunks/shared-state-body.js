import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  bytesOf,
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  SetupError
} from "./shared-errors.js";

// src/state/body.ts
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
var maxBytes = bytesOf(limits.stateFile);
function tooLarge(where) {
  return new SetupError(`${where} is larger than the limit of ${describeLimit(limits.stateFile)}.`, {
    hint: "Check that --state names the folder with dbt's artifacts."
  });
}
function checkSize(bytes, where) {
  if (bytes > maxBytes) throw tooLarge(where);
}
async function unzipped(bytes, where) {
  if (bytes[0] !== 31 || bytes[1] !== 139) return bytes;
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: maxBytes });
  } catch (cause) {
    if (cause instanceof RangeError) throw tooLarge(where);
    throw new SetupError(`${where} is a damaged gzip file.`, { hint: "Upload it again.", cause });
  }
}
function uploadAllowanceMs(body) {
  return body.length / 100;
}
function toText(bytes) {
  return new TextDecoder().decode(bytes);
}

export {
  checkSize,
  unzipped,
  uploadAllowanceMs,
  toText
};
