import { createHash } from "node:crypto";
import { createReadStream, openSync, statSync } from "node:fs";
import { strip } from "../../jinja/index.ts";
import type { Node } from "../../manifest/types.ts";
import type { Folder } from "./folder.ts";

/** Above this size dbt records a seed's path in place of a checksum. */
const dbtHashLimit = 1024 * 1024;

/** A sha256 of text that comes in pieces, without the white space at its two ends. */
class StrippedHash {
  readonly #hash = createHash("sha256");
  /** White space that counts only if more text follows; undefined before any text. */
  #held: string | undefined;
  #lead = "";

  add(piece: string): void {
    const text = this.#held === undefined ? strip(piece, "start") : piece;
    this.#lead += piece.slice(0, piece.length - text.length);
    const solid = strip(text, "end");
    if (solid !== "") {
      this.#hash.update(this.#held ?? "").update(solid);
      this.#held = text.slice(solid.length);
    } else if (this.#held !== undefined) {
      this.#held += text;
    }
  }

  /** The first and the last value keep the white space beside them, which counts `withEnds`. */
  digest(withEnds = false): string {
    const ends = [this.#lead, this.#held ?? ""].map((end) => end.replaceAll("\n", ""));
    if (withEnds && ends.some(Boolean)) this.#hash.update(`\0${ends.join("\0")}`);
    return this.#hash.digest("hex");
  }
}

/**
 * dbt's checksum of a seed, and our hash, which is what dbt's would be with LF line ends, no byte order mark and no
 * limit on size, unless the file starts or ends with spaces. Bytes that are not UTF-8 are no fault until the seed is loaded.
 */
export async function hashSeed(folder: Folder, path: string): Promise<{ checksum: Node["checksum"]; hash: string }> {
  const isLarge = folder.attempt(path, (file) => statSync(file).size) > dbtHashLimit;
  const [exact, normalised] = [new StrippedHash(), new StrippedHash()];
  const fd = folder.attempt(path, (file) => openSync(file, "r"));
  let previous: string | undefined;
  for await (const piece of createReadStream("", { fd, encoding: "utf8" }) as AsyncIterable<string>) {
    if (!isLarge) exact.add(piece);
    const skipsFirst = previous === undefined ? piece[0] === "\ufeff" : previous.endsWith("\r") && piece[0] === "\n";
    normalised.add(piece.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n"));
    previous = piece;
  }
  const checksum = isLarge ? { name: "path", checksum: path } : { name: "sha256", checksum: exact.digest() };
  return { checksum, hash: normalised.digest(true) };
}
