// Whether two templates differ only in comments, spacing and the case of keywords, in any warehouse's SQL. Nothing is
// rendered, so the answer holds for every target and for both branches of an incremental model.
import { strip } from "../../jinja/index.ts";

const jinja =
  /\{#.*?#\}|\{\{(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?\}\}|\{%(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?%\}/sy;
const sql =
  /[ \t\r\n]+|--[^\n\r]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|[\p{L}\p{N}_.]+|(?:(?!--|\/\*)[-+*/<>=!|&^~%:@?])+|[(),;[\]]/suy;

/** Warehouses disagree on where strings and comments end once these are in them, and a hint is no comment. */
const doubtful = /^(['"`].*\\|\/\*([+!]|.*\/\*)|[^'"`\w\s]*\/\/)/s;
/** Such a block gives a relation's name, or nothing. */
const plainBlock = /^\{\{\s*(this|(ref|source|config)\s*\(.*\))\s*\}\}$/s;
/** The text inside these is a value, which the template may look at. */
const capturing = /^\{%-?\s*(raw|macro|call|filter|set\s+\w+\s*(\||-?%\}))/;
const keywords =
  /^(select|from|where|group|order|by|having|join|left|right|inner|outer|full|cross|on|using|and|or|not|null|is|in|as|case|when|then|else|end|with|union|all|distinct|over|partition|between|like|cast|asc|desc|limit|true|false)$/i;

export function meansTheSame(before: string, after: string): boolean {
  const [one, other] = [wordsOf(before), wordsOf(after)];
  return one !== undefined && JSON.stringify(one) === JSON.stringify(other);
}

/** Undefined if in doubt. */
function wordsOf(template: string): string[] | undefined {
  const tokens = tokenize(strip(template));
  if (!tokens || tokens.some((token) => capturing.test(token))) return undefined;
  const words: string[] = [];
  let gap = "";
  for (const token of tokens) {
    if (/^(\s|--|\/\*)/.test(token)) gap += token;
    else if (!token.startsWith("{#")) {
      const last = words.at(-1);
      words.push(
        ...gapBetween(last, gap, token),
        keywords.test(token) && !/^(as|:)$/.test(last ?? "") ? token.toLowerCase() : token,
      );
      gap = "";
    }
  }
  return words;
}

/** What matters of the space between two tokens. */
function gapBetween(last: string | undefined, gap: string, next: string): string[] {
  if (last === undefined) return [];
  // Another block's output may end inside a comment or a string.
  if (last.startsWith("{{") && !plainBlock.test(last)) return [gap];
  const canFuse = [last, next].some((token) => /^[{'"`]/.test(token)) && !/^[(),]$/.test(last) && !/^[(),]$/.test(next);
  const areStrings = last.startsWith("'") && next.startsWith("'");
  return canFuse ? [areStrings ? gap : String(gap === "")] : [];
}

function tokenize(template: string): string[] | undefined {
  const tokens: string[] = [];
  for (let at = 0; at < template.length; ) {
    const pattern = template[at] === "{" ? jinja : sql;
    pattern.lastIndex = at;
    const [token] = pattern.exec(template) ?? [];
    if (!token || doubtful.test(token)) return undefined;
    const last = tokens.at(-1) ?? "";
    // Jinja runs inside a comment too, and can strip the line's end that closes one.
    const isJinjaInside = pattern === sql && /\{[{%#]/.test(token) && !/^'([^{]|\{\{[^{}]*\}\})*'$/.test(token);
    const joinsComment = /^\{[{%#]-/.test(token) && /^\s/.test(last) && tokens.at(-2)?.startsWith("--");
    const joinsWords = token.startsWith("{#") && (/^\{#-|-#\}$/.test(token) || /\S$/.test(last));
    if (isJinjaInside || joinsComment || joinsWords) return undefined;
    tokens.push(token);
    at += token.length;
  }
  return tokens;
}
