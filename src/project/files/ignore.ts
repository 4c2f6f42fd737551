/** Reads .dbtignore, which has the syntax of .gitignore: the last line that matches a path decides. */
export function ignoreRules(text: string): (path: string) => boolean {
  const rules = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => ({ keeps: line.startsWith("!"), pattern: toRegExp(line.replace(/^!/, "")) }));
  return (path) => rules.findLast(({ pattern }) => pattern.test(path))?.keeps === false;
}

const wildcards: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };

function toRegExp(glob: string): RegExp {
  const name = glob.replace(/\/$/, "");
  const body = name.replace(/^\//, "").replace(/\*\*\/?|\[!?(?:\w-\w|[^\]\\])+\]|\\?./g, (token) => {
    if (token.length > 2 && token.startsWith("[")) return token.replace("[!", "[^");
    return wildcards[token] ?? token.slice(-1).replace(/\W/, "\\$&");
  });
  const start = name.includes("/") ? "^" : "(?:^|/)";
  return new RegExp(start + body + (glob.endsWith("/") ? "/" : "(?:/|$)"));
}
