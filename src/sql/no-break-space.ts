import { scan } from "./parser.ts";

const noBreakSpace = "\u00a0";

/** The first line with a no-break space outside strings, quoted names and comments. */
export function lineWithNoBreakSpace(sql: string): string | undefined {
  if (!sql.includes(noBreakSpace)) return undefined;
  // Two spaces are as many bytes, so each token keeps its place.
  const tokens = scan(sql.replaceAll(noBreakSpace, "  "));
  if (tokens.length === 0) return undefined;
  const bytes = Buffer.from(sql);
  for (let at = bytes.indexOf(noBreakSpace); at >= 0; at = bytes.indexOf(noBreakSpace, at + 1)) {
    if (tokens.some(({ start, end }) => start <= at && at < end)) continue;
    return sql.split("\n")[bytes.toString("utf8", 0, at).split("\n").length - 1];
  }
  return undefined;
}
