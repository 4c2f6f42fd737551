// Finds the names in a template without running it, since a run sees one branch and only the macros that are called.

export type Mention =
  /** `name` or `owner.name`, called or not. */
  | { readonly kind: "name"; readonly owner: string | undefined; readonly name: string }
  /** `adapter.dispatch("name")` */
  | { readonly kind: "dispatch"; readonly name: string };

const opening = /\{%[-+]?\s*(raw)\s*[-+]?%\}|\{[{%#]/g;
const endOfRaw = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
const endOfComment = /#\}/g;
const token = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}_][\p{L}\p{N}_]*|\S/gsu;
const identifier = /^[\p{L}_]/u;

export function mentionsIn(template: string): Mention[] {
  const mentions: Mention[] = [];
  for (const tokens of tagsIn(template)) {
    tokens.forEach((text, at) => {
      const before = (distance: number): string | undefined => tokens[at - distance];
      if (identifier.test(text)) {
        const isDefinition = at === 1 && before(1) === "macro";
        if (!isDefinition)
          mentions.push({ kind: "name", owner: before(1) === "." ? before(2) : undefined, name: text });
      } else if (text.length > 2) {
        for (const mention of mentionsInString(text.slice(1, -1), before)) mentions.push(mention);
      }
    });
  }
  return mentions;
}

function mentionsInString(name: string, before: (distance: number) => string | undefined): Mention[] {
  if (before(2) === "dispatch" || before(2) === "macro_name") return [{ kind: "dispatch", name }];
  // `owner["name"]` and `owner.get("name")`, where `context` holds every top-level name.
  const owner = before(1) === "[" ? before(2) : before(2) === "get" ? before(4) : undefined;
  if (owner !== undefined) return [{ kind: "name", owner: owner === "context" ? undefined : owner, name }];
  // A string may be rendered later, as hooks are.
  return name.includes("{") ? mentionsIn(name) : [];
}

/** The tokens of each `{{ }}` and `{% %}`. */
function tagsIn(template: string): string[][] {
  const tags: string[][] = [];
  let position = 0;
  const next = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(template);
    position = match ? pattern.lastIndex : template.length;
    return match;
  };
  for (let open = next(opening); open; open = next(opening)) {
    if (open[1] || open[0] === "{#") {
      next(open[1] ? endOfRaw : endOfComment);
      continue;
    }
    const tokens: string[] = [];
    let braces = 0;
    for (let text = next(token)?.[0]; text !== undefined; text = next(token)?.[0]) {
      if (text === "{") braces++;
      if (text === "}" && braces-- === 0) break;
      if (text !== "-" && text !== "+") tokens.push(text);
    }
    tags.push(tokens);
  }
  return tags;
}
