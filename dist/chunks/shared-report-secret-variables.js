import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/report/secret-text.ts
var hidden = "***";
var shortestInsideWords = 6;
var pieceLength = 8;
var cutName = /(?<![\w$])[\w$]{63}(?![\w$])|(?<=")[^"\n]{63}(?=")/g;
function couldBeAWord(secret) {
  return secret.length < 5 || secret.length < 20 && /^([A-Z]?[a-z_-]+|[A-Z_-]+)\d{0,4}$/.test(secret);
}
var SecretText = class {
  /** In lower case, each with whether a template has read it, and so may have cut it up. */
  #secrets = /* @__PURE__ */ new Map();
  #words = /* @__PURE__ */ new Set();
  #pieces = /* @__PURE__ */ new Set();
  #pattern;
  /** A word that no template has read can be in a text only by chance. To hide it there would give it away. */
  add(secret, isRead) {
    const whole = secret.trim();
    const isWord = couldBeAWord(whole);
    if (whole === "" || isWord && !isRead) return this;
    const lines = whole.split(/\s*\n\s*/).filter((line) => line.length >= shortestInsideWords);
    const tokens = isRead ? whole.split(/[^\p{L}\p{N}]+/u).filter((token) => !couldBeAWord(token)) : [];
    for (const text of [whole, ...lines, ...tokens].map((each) => each.toLowerCase())) {
      if (this.#secrets.get(text)) continue;
      this.#secrets.set(text, isRead);
      this.#pattern = void 0;
      if (isWord) this.#words.add(text);
      for (let at = 0; isRead && !isWord && at + pieceLength <= text.length; at++)
        this.#pieces.add(text.slice(at, at + pieceLength));
    }
    return this;
  }
  hide(text) {
    if (this.#secrets.size === 0) return text;
    this.#pattern ??= patternOf([...this.#secrets.keys()]);
    return this.#withoutPieces(this.#withoutCutNames(text.replace(this.#pattern, hidden)));
  }
  /** Postgres quotes the token of a secret that it stumbled on, or as much of it as fitted into a name. */
  #withoutCutNames(text) {
    const read = [...this.#secrets].flatMap(([secret, isRead]) => isRead ? secret : []);
    if (read.length === 0) return text;
    const isToken = (name) => read.some((secret) => !this.#words.has(secret) && secret.includes(name.toLowerCase()));
    return text.replace(/(?<=")[^"\s]{3,}(?=")/g, (name) => isToken(name) ? hidden : name).replace(cutName, (name) => {
      const lower = name.toLowerCase();
      const at = [...lower].findIndex((_, at2) => read.some((secret) => secret.startsWith(lower.slice(at2))));
      return at === -1 || at > name.length - 2 ? name : name.slice(0, at) + hidden;
    });
  }
  #withoutPieces(text) {
    if (this.#pieces.size === 0) return text;
    const isPiece = (at) => this.#pieces.has(text.slice(at, at + pieceLength).toLowerCase());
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
};
function patternOf(secrets) {
  const patterns = secrets.toSorted((a, b) => b.length - a.length).map((secret) => {
    const spelled = Array.from(secret, spellingsOf).join("");
    return secret.length < shortestInsideWords ? `(?<![a-z\\d])${spelled}(?![a-z\\d])` : spelled;
  });
  return new RegExp(patterns.join("|"), "gi");
}
var escapes = { "\n": "n", "\r": "r", "	": "t" };
function spellingsOf(character) {
  if (/\w/.test(character)) return character;
  const forms = [.../* @__PURE__ */ new Set([character, character.toUpperCase()])];
  const units = (text) => text.split("").map((unit) => hex(unit.charCodeAt(0), 4));
  const literal = units(character).reduce((pattern, unit) => `${pattern}\\u${unit}`, "");
  const spellings = [
    ...character === "\\" ? ["\\\\{1,4}"] : [`\\\\{0,3}${literal}`],
    ...forms.map((form) => units(form).reduce((pattern, unit) => `${pattern}\\\\{1,2}u${unit}`, "")),
    ...forms.map((form) => Array.from(Buffer.from(form), (byte) => `%${hex(byte, 2)}`).join("")),
    ...`'"`.includes(character) ? [literal.repeat(2)] : [],
    ...`'"<>&`.includes(character) ? ["&#?\\w{2,4};"] : [],
    ...character in escapes ? [`\\\\{1,2}${escapes[character]}`] : [],
    character === " " ? "[_+]" : "_"
  ];
  return `(?:${spellings.reverse().join("|")})`;
}
function hex(code, digits) {
  return code.toString(16).padStart(digits, "0");
}

// src/report/redactor.ts
var passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
var secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;
var Redactor = class {
  #secrets = new SecretText();
  add(secret, isRead = true) {
    this.#secrets.add(secret, isRead);
  }
  code(text) {
    return this.#secrets.hide(text);
  }
  /** Also hides what looks like a password in a URL. */
  text(text) {
    const known = this.code(text);
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }
  progress(event) {
    return event.kind === "node" ? { ...event, node: this.#node(event.node) } : this.#explanation(event);
  }
  report(report) {
    const { setup, error } = report;
    return {
      ...report,
      nodes: report.nodes.map((node) => this.#node(node)),
      findings: report.findings.map((finding) => ({
        ...this.#explanation(finding),
        query: finding.query && this.text(finding.query)
      })),
      notes: report.notes.map((note) => this.#explanation(note)),
      diffs: report.diffs?.map((diff) => this.#diff(diff)),
      reaches: report.reaches?.map((each) => this.#reached(each)),
      exposures: report.exposures?.map(({ name, type, owner, through }) => ({
        name: this.text(name),
        type,
        owner: owner && this.text(owner),
        through: through?.map((each) => this.#reached(each))
      })),
      leftBehind: report.leftBehind?.map(({ node, relation, readers }) => ({
        node,
        relation: this.text(relation),
        readers: readers?.map((view) => this.text(view))
      })),
      refreshed: report.refreshed?.map((table) => ({
        ...table,
        keptAs: this.text(table.keptAs),
        restore: table.restore && this.text(table.restore)
      })),
      setup: setup && {
        ...setup,
        steps: setup.steps.map(({ title, text }) => ({ title: this.text(title), text: this.text(text) }))
      },
      error: error && { ...this.#explanation(error), stack: error.stack && this.text(error.stack) }
    };
  }
  /** A template can make a column's name from anything. */
  #diff({ node, columns, rows, renamedFrom, query }) {
    const hide = (text) => this.text(text);
    return {
      node,
      renamedFrom,
      query: query && hide(query),
      columns: {
        added: columns.added.map(hide),
        removed: columns.removed.map(hide),
        retyped: columns.retyped.map(({ name, from, to }) => ({ name: hide(name), from: hide(from), to: hide(to) }))
      },
      rows: rows && {
        ...rows,
        key: rows.key?.map(hide),
        changedByColumn: rows.changedByColumn?.map((column) => ({ ...column, name: hide(column.name) })),
        totals: rows.totals?.map((column) => ({ ...column, name: hide(column.name) })),
        ignored: rows.ignored.map(hide)
      }
    };
  }
  #reached({ node, columns }) {
    return { node, columns: columns?.map((name) => this.text(name)) };
  }
  #node(node) {
    return { ...node, reason: this.text(node.reason) };
  }
  #explanation(item) {
    return { ...item, message: this.text(item.message), ...item.hint && { hint: this.text(item.hint) } };
  }
};

// src/report/secret-variables.ts
import { unescape as percentDecoded } from "node:querystring";
var databaseVariable = /^(DBT_ENV_SECRET|PGPASSWORD$)/;
var serviceVariable = /^(AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)|(GITHUB|GH)_TOKEN|INPUT_GITHUB-TOKEN|ACTIONS_\w+_TOKEN)$/;
var proxyVariable = /^(https?|all)_proxy$/i;
function isSecretVariable(name) {
  return databaseVariable.test(name) || serviceVariable.test(name);
}
function projectSecrets(env, databaseUrl) {
  return [...valuesOf(env, databaseVariable), ...passwordsIn(databaseUrl ?? "")];
}
function givenSecrets(env, databaseUrl) {
  const proxies = valuesOf(env, proxyVariable).map((proxy) => proxy.includes("://") ? proxy : `http://${proxy}`);
  return [...projectSecrets(env, databaseUrl), ...valuesOf(env, serviceVariable), ...proxies.flatMap(passwordsIn)];
}
function passwordsIn(url) {
  const matches = [/:\/\/[^:/]*:(.+)@/s.exec(url), ...url.matchAll(/[?&](?:ssl)?password=([^&]+)/g)];
  return matches.flatMap((match) => match?.[1] ? [match[1], percentDecoded(match[1])] : []);
}
function valuesOf(env, names) {
  return Object.entries(env).flatMap(([name, value]) => names.test(name) && value?.trim() ? [value] : []);
}

export {
  hidden,
  couldBeAWord,
  SecretText,
  Redactor,
  isSecretVariable,
  projectSecrets,
  givenSecrets
};
