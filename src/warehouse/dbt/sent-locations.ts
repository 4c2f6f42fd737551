// Where a statement puts a table's files. A project's macro can add a location that no config shows.

const placeWord = /^((external_|data_)?location|path|storage_uri|write\.[\w-]+\.path)$/;

/** Postgres's scanner knows neither backticks nor backslashes, and a script that it refuses must still be read. */
function wordsOf(script: string, hasEscapes: boolean): string[] {
  const quoted = (mark: string): string =>
    hasEscapes ? String.raw`${mark}(?:[^${mark}\\]|\\.)*${mark}` : `${mark}[^${mark}]*${mark}`;
  const word = new RegExp(String.raw`--[^\n]*|/\*.*?\*/|${quoted("'")}|${quoted('"')}|\`[^\`]*\`|\w+|\S`, "gs");
  return (script.match(word) ?? []).filter((each) => !/^(--|\/\*)/.test(each));
}

const unquoted = (word: string): string => word.replace(/^(['"`])(.*)\1$/s, "$2");

/** Parentheses after any other word hold columns, which may have such a name too. */
const beforeSettings = ["with", "options", "tblproperties", "properties"];

/** Each statement's words up to its query, without its lists of columns, in lower case but for its strings. */
function headsOf(words: readonly string[]): string[][] {
  const heads: string[][] = [[]];
  let [depth, isInQuery, isInColumns] = [0, false, false];
  for (const word of words.map((each) => (/^\w/.test(each) ? each.toLowerCase() : each))) {
    const last = heads.at(-1)?.at(-1) ?? "";
    if (depth === 0) isInColumns = word === "(" && !beforeSettings.includes(last);
    depth += Number(word === "(") - Number(word === ")");
    isInQuery = word !== ";" && (isInQuery || (word === "as" && depth === 0 && last !== "stored"));
    if (word === ";") heads.push([]);
    else if (!isInQuery && !isInColumns) heads.at(-1)?.push(word);
  }
  return heads;
}

function locationsIn(head: readonly string[]): string[] {
  return head.flatMap((word, at) => {
    if (!placeWord.test(unquoted(word).toLowerCase())) return [];
    // After `=` comes an expression.
    const end = head.findIndex((each, later) => later > at && [",", ")"].includes(each));
    const value = head[at + 1] === "=" ? head.slice(at + 2, end === -1 ? undefined : end) : head.slice(at + 1, at + 2);
    const text = value.flatMap((each) => (/^['"]/.test(each) ? unquoted(each) : [])).join("");
    return text.includes("/") ? text : [];
  });
}

/** A folder that the script gives to a table of a branch, though it is not named for the branch's schema. */
export function folderOutside(schema: string, adapter: string, script: string): string | undefined {
  const isOwn = (text: string): boolean => text.toLowerCase().includes(schema.toLowerCase());
  return headsOf(wordsOf(script, !["trino", "athena"].includes(adapter)))
    .filter(([verb, ...rest]) => verb === "create" || verb === "replace" || (verb === "alter" && rest.includes("set")))
    .filter((head) => head.slice(0, 5).includes("table") && head.some(isOwn))
    .flatMap(locationsIn)
    .find((folder) => !isOwn(folder) || folder.split("/").includes(".."));
}
