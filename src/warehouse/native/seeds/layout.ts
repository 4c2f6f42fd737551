import { ProjectError } from "../../../errors.ts";
import { readLines } from "./lines.ts";
import type { SeedDifference, SeedOptions } from "./types.ts";

type Layout = {
  readonly delimiter: string;
  readonly headerLine: number;
  readonly differences: readonly SeedDifference[];
};

const sampleLines = 20;
const commonDelimiters = new Map([
  [",", "commas"],
  [";", "semicolons"],
  ["\t", "tabs"],
  ["|", "pipes"],
]);

/** Finds the header, and what separates the cells. dbt takes the first line and the configured delimiter, always. */
export async function readLayout(options: SeedOptions): Promise<Layout> {
  const { file, delimiter: configured = "," } = options;
  if ([...configured].length !== 1 || /["\r\n]/.test(configured)) {
    throw new ProjectError("The seed's delimiter config must be one character, and not a quote or a line end.", {
      file,
      hint: 'For a tab, write delimiter: "\\t" with double quotes.',
    });
  }

  const sample: string[] = [];
  let headerLine = 1;
  let announced: string | undefined;
  for await (const lines of readLines(options)) {
    for (const text of lines.values()) {
      const separator = sample.length === 0 ? /^"?sep=([^"])"?$/i.exec(text)?.[1] : undefined;
      announced ??= separator;
      if (separator === undefined && text.trim() !== "") sample.push(text);
      else if (sample.length === 0) headerLine++;
    }
    if (sample.length >= sampleLines) break;
  }
  if (sample.length === 0) {
    throw new ProjectError("The seed is empty: it has no header row.", {
      file,
      line: 1,
      hint: "Put the column names on the first line, or delete the file.",
    });
  }

  const delimiter = announced ?? likelyDelimiter(sample.slice(0, sampleLines), configured);
  const differences: SeedDifference[] = [];
  if (headerLine > 1) {
    differences.push({
      line: 1,
      message: `The header is on line ${headerLine}, but dbt takes line 1 for it.`,
      hint: "Delete the lines above the header.",
    });
  }
  if (delimiter !== configured) {
    differences.push({
      line: headerLine,
      message: `The cells are separated by ${describe(delimiter)}, but dbt splits them at ${describe(configured)}.`,
      hint: `Set delimiter: ${JSON.stringify(delimiter)} in the seed's config.`,
    });
  }
  return { delimiter, headerLine, differences };
}

function describe(delimiter: string): string {
  return commonDelimiters.get(delimiter) ?? JSON.stringify(delimiter);
}

/** The configured one stands unless another explains the lines better. */
function likelyDelimiter(sample: readonly string[], configured: string): string {
  const lines = sample
    .join("\n")
    .replace(/"[^"]*"/g, "")
    .split("\n");
  const score = (delimiter: string): number => {
    const [header = 1, ...rows] = lines.map((line) => line.split(delimiter).length);
    if (header === 1) return 0;
    if (rows.every((cells) => cells === header)) return 2;
    // Short rows are allowed, so any header that the configured delimiter splits is some evidence.
    return delimiter === configured || rows.includes(header) ? 1 : 0;
  };
  return [...commonDelimiters.keys()].reduce((best, other) => (score(other) > score(best) ? other : best), configured);
}
