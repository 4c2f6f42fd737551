// Finds a secret in text, in whatever form a template, a database or dbt has given it.

export const hidden = "***";

/** A shorter secret is hidden only where it stands alone, or a password like `x` would shred every message. */
const shortestInsideWords = 6;
/** A piece of this length is taken for a part of its secret wherever it stands. */
const pieceLength = 8;
/** Postgres cuts a name to this length. */
const cutName = /(?<![\w$])[\w$]{63}(?![\w$])|(?<=")[^"\n]{63}(?=")/g;

/** Such as `postgres`, `analytics` or `shop_2024`, which a text can hold by chance. */
export function couldBeAWord(secret: string): boolean {
  return secret.length < 5 || (secret.length < 20 && /^([A-Z]?[a-z_-]+|[A-Z_-]+)\d{0,4}$/.test(secret));
}

export class SecretText {
  /** In lower case, each with whether a template has read it, and so may have cut it up. */
  readonly #secrets = new Map<string, boolean>();
  readonly #words = new Set<string>();
  readonly #pieces = new Set<string>();
  #pattern: RegExp | undefined;

  /** A secret that is a plain word is skipped unless a template read it: `***` in its usual places would reveal it. */
  add(secret: string, isRead: boolean): this {
    const whole = secret.trim();
    const isWord = couldBeAWord(whole);
    if (whole === "" || (isWord && !isRead)) return this;
    const lines = whole.split(/\s*\n\s*/).filter((line) => line.length >= shortestInsideWords);
    const tokens = isRead ? whole.split(/[^\p{L}\p{N}]+/u).filter((token) => !couldBeAWord(token)) : [];
    for (const text of [whole, ...lines, ...tokens].map((each) => each.toLowerCase())) {
      if (this.#secrets.get(text)) continue;
      this.#secrets.set(text, isRead);
      this.#pattern = undefined;
      if (isWord) this.#words.add(text);
      for (let at = 0; isRead && !isWord && at + pieceLength <= text.length; at++)
        this.#pieces.add(text.slice(at, at + pieceLength));
    }
    return this;
  }

  hide(text: string): string {
    if (this.#secrets.size === 0) return text;
    this.#pattern ??= patternOf([...this.#secrets.keys()]);
    return this.#withoutPieces(this.#withoutCutNames(text.replace(this.#pattern, hidden)));
  }

  /** Postgres quotes the token of a secret that it stumbled on, or as much of it as fitted into a name. */
  #withoutCutNames(text: string): string {
    const read = [...this.#secrets].flatMap(([secret, isRead]) => (isRead ? secret : []));
    if (read.length === 0) return text;
    const isToken = (name: string): boolean =>
      read.some((secret) => !this.#words.has(secret) && secret.includes(name.toLowerCase()));
    return text
      .replace(/(?<=")[^"\s]{3,}(?=")/g, (name) => (isToken(name) ? hidden : name))
      .replace(cutName, (name) => {
        const lower = name.toLowerCase();
        const at = [...lower].findIndex((_, at) => read.some((secret) => secret.startsWith(lower.slice(at))));
        return at === -1 || at > name.length - 2 ? name : name.slice(0, at) + hidden;
      });
  }

  #withoutPieces(text: string): string {
    if (this.#pieces.size === 0) return text;
    const isPiece = (at: number): boolean => this.#pieces.has(text.slice(at, at + pieceLength).toLowerCase());
    let [shown, copied] = ["", 0];
    for (let start = 0; start < text.length; start++) {
      if (!isPiece(start)) continue;
      let last = start;
      while (isPiece(last + 1)) last++;
      const end = last + pieceLength;
      if (!couldBeAWord(text.slice(start, end))) [shown, copied] = [shown + text.slice(copied, start) + hidden, end];
      start = end - 1;
    }
    return shown + text.slice(copied);
  }
}

function patternOf(secrets: readonly string[]): RegExp {
  const patterns = secrets
    .toSorted((a, b) => b.length - a.length)
    .map((secret) => {
      const spelled = Array.from(secret, spellingsOf).join("");
      return secret.length < shortestInsideWords ? `(?<![a-z\\d])${spelled}(?![a-z\\d])` : spelled;
    });
  return new RegExp(patterns.join("|"), "gi");
}

const escapes: Readonly<Record<string, string>> = { "\n": "n", "\r": "r", "\t": "t" };

/** As SQL, JSON, Python, a URL or HTML escapes the character, or as a name has `_` in its place. */
function spellingsOf(character: string): string {
  if (/\w/.test(character)) return character;
  const forms = [...new Set([character, character.toUpperCase()])];
  const units = (text: string): string[] => text.split("").map((unit) => hex(unit.charCodeAt(0), 4));
  const literal = units(character).reduce((pattern, unit) => `${pattern}\\u${unit}`, "");
  const spellings = [
    ...(character === "\\" ? ["\\\\{1,4}"] : [`\\\\{0,3}${literal}`]),
    ...forms.map((form) => units(form).reduce((pattern, unit) => `${pattern}\\\\{1,2}u${unit}`, "")),
    ...forms.map((form) => Array.from(Buffer.from(form), (byte) => `%${hex(byte, 2)}`).join("")),
    ...(`'"`.includes(character) ? [literal.repeat(2)] : []),
    ...(`'"<>&`.includes(character) ? ["&#?\\w{2,4};"] : []),
    ...(character in escapes ? [`\\\\{1,2}${escapes[character]}`] : []),
    character === " " ? "[_+]" : "_",
  ];
  return `(?:${spellings.reverse().join("|")})`;
}

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}
