import { createReadStream } from "node:fs";
import { ProjectError } from "../../../errors.ts";
import { describeLimit, limits } from "../../../limits.ts";
import type { SeedOptions } from "./types.ts";

export type SeedFile = Pick<SeedOptions, "path" | "file">;

/** In characters. It bounds the memory that one row, or one quote left open, can take. */
export const longestRow = limits.seedRow.most;

/** The file's lines in batches, without a BOM or line ends of any kind. */
export async function* readLines({ path, file }: SeedFile): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [count, unfinished, endedInCr] = [0, "", false];

  const refuse = (fault: string, textBefore = ""): ProjectError =>
    new ProjectError(`The seed ${fault}.`, {
      file,
      line: count + splitLines(textBefore).length,
      hint: "Save it as plain UTF-8 text. In Excel, that is the file type 'CSV UTF-8'.",
    });
  const decode = (bytes?: Buffer): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      // The chunk may start inside a character that is sound.
      const start = bytes?.findIndex((byte) => byte < 0x80 || byte > 0xbf);
      throw refuse("is not UTF-8", bytes?.toString("utf8", start).split("\uFFFD", 1)[0]);
    }
  };

  for await (const bytes of createReadStream(path)) {
    const text = decode(bytes);
    if (text.includes("\0")) throw refuse("holds a NUL character, which Postgres cannot store", text.split("\0", 1)[0]);
    const lines = splitLines(endedInCr && text.startsWith("\n") ? text.slice(1) : text);
    endedInCr = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > longestRow) throw rowTooLong(file, count + 1);
    unfinished = lines.pop() ?? "";
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  decode();
  if (unfinished !== "") yield [unfinished];
}

export function rowTooLong(file: string, line: number): ProjectError {
  return new ProjectError(`A row of the seed is longer than ${describeLimit(limits.seedRow)}.`, {
    file,
    line,
    hint: "Check this line for a quote that is never closed.",
  });
}

function splitLines(text: string): string[] {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}
