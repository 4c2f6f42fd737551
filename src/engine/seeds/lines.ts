import { createReadStream } from "node:fs";
import { ProjectError } from "../../errors.ts";
import type { SeedOptions } from "./types.ts";

export type SeedFile = Pick<SeedOptions, "path" | "file">;

/** In characters. It bounds the memory that one row, or one quote left open, can take. */
export const longestRow = 16 * 1024 * 1024;

/** The file's lines in batches, without a BOM or line ends of any kind. */
export async function* readLines({ path, file }: SeedFile): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [count, unfinished, endedInCr] = [0, "", false];

  const decode = (bytes?: Buffer): string => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (!text.includes("\0")) return text;
    } catch {
      // Reported below, with its line.
    }
    // The chunk may start inside a character that is sound.
    const [sound = ""] = String(bytes ?? "")
      .replace(/^\uFFFD+/, "")
      .split(/[\uFFFD\0]/, 1);
    throw new ProjectError("The seed is not UTF-8 text.", {
      file,
      line: count + splitLines(sound).length,
      hint: "Save it as UTF-8. In Excel, that is the file type 'CSV UTF-8'.",
    });
  };

  for await (const bytes of createReadStream(path)) {
    const text = decode(bytes);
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
  return new ProjectError(`A row of the seed is longer than ${longestRow.toLocaleString("en")} characters.`, {
    file,
    line,
    hint: "Check this line for a quote that is never closed.",
  });
}

function splitLines(text: string): string[] {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}
