// One command's secrets: which variables hold them, which of those the project has read, and where they went.
import { scryptSync } from "node:crypto";
import { hideSecrets, restoreSecrets, type SecretPlace } from "../manifest/secrets.ts";
import type { Manifest } from "../manifest/types.ts";
import type { SecretSource } from "../project/index.ts";
import { mapCliVars } from "../project/vars.ts";
import { Redactor } from "../report/redactor.ts";
import { couldBeAWord, hidden, SecretText } from "../report/secret-text.ts";
import { givenSecrets, isSecretVariable } from "../report/secret-variables.ts";
import type { Host } from "../runtime/host.ts";
import type { Options } from "./options.ts";

/** The state holds no hash of a shorter secret, which whoever reads it could find by trying. */
const shortestHashed = 16;
const qualifiedName = /(["`])[^"`\n]+\1(?:\.\1[^"`\n]+\1)+/g;

export class Secrets {
  readonly #host: Host;
  readonly #vars: string | undefined;
  readonly #redactor = new Redactor();
  /** Each with whether a template has read it. */
  readonly #known = new Map<string, boolean>();
  /** The variables and vars that a secret setting of the profile names. */
  readonly #ofProfile = new Set<string>();
  readonly #variablesRead = new Set<string>();
  readonly #spellings = new Map<string, SecretText>();
  readonly #relations = new Set<string | null>();
  readonly #hashes = new Map<string, string>();
  #places: readonly SecretPlace[] = [];

  constructor(host: Host, { databaseUrl, vars }: Pick<Options, "databaseUrl" | "vars">) {
    this.#host = host;
    this.#vars = vars;
    for (const secret of givenSecrets(host.env, databaseUrl)) this.add(secret);
    // As in dbt, a var is a secret when it is named like a secret variable.
    this.#mapVars((name, text) => {
      if (name.startsWith("DBT_ENV_SECRET")) this.add(text, { isRead: true });
      return text;
    });
  }

  add(secret: string, { isRead = false, variables = [] }: SecretSource = {}): void {
    for (const name of variables) this.#ofProfile.add(name);
    if (secret.trim() === "" || secret === hidden) return;
    this.#known.set(secret, isRead || this.#known.get(secret) === true);
    if (!this.#spellings.has(secret)) this.#spellings.set(secret, new SecretText().add(secret, false));
    this.#redactor.add(secret, isRead);
    this.#host.mask(secret, isRead);
    for (const name of variables) {
      // The setting may put its secret together from several.
      const part = this.#host.env[name] ?? "";
      if (secret.includes(part) && !couldBeAWord(part)) this.add(part);
    }
    // The profile may have read it after the project did.
    if (!isRead) for (const name of this.#variablesRead) this.#markRead(name, this.#host.env[name]);
  }

  /** A template of the project reads this environment variable. */
  readVariable(name: string): void {
    if (this.#variablesRead.has(name)) return;
    this.#variablesRead.add(name);
    this.#markRead(name, this.#host.env[name]);
  }

  /** For templates that we do not see run: whatever their code names counts as read. */
  readAllNamedIn(code: string): void {
    const named = [...code.matchAll(/\b(env_)?var\s*\(\W+(\w+)/g)];
    for (const [, isOfEnvironment, name = ""] of named) if (isOfEnvironment) this.readVariable(name);
    this.#mapVars((name, text) => {
      if (named.some((match) => match[2] === name)) this.#markRead(name, text);
      return text;
    });
  }

  /** Whether a variable is meant for one, or this value of it holds one. */
  areIn(name: string, text: string): boolean {
    return isSecretVariable(name) || this.#ofProfile.has(name) || this.#in(name, text).length > 0;
  }

  /** Whether a template could read one. */
  get areReadable(): boolean {
    return this.areInVars || Object.entries(this.#host.env).some(([name, text]) => this.#in(name, text).length > 0);
  }

  get areInProject(): boolean {
    return this.read.length > 0 || this.areInVars;
  }

  get areInVars(): boolean {
    return this.varsWithout() !== this.#mapVars((_, text) => text);
  }

  /** The secrets that a template has read. That includes the profile's templates whose values `target` shows. */
  get read(): string[] {
    return [...this.#known].flatMap(([secret, isRead]) => (isRead ? secret : []));
  }

  /** The secrets that are too unusual to appear in a text by chance. */
  get unmistakable(): string[] {
    return [...this.#known.keys()].filter((secret) => !couldBeAWord(secret));
  }

  /** The environment with `***` for each secret. */
  envWithout(): Host["env"] {
    const entries = Object.entries(this.#host.env);
    return Object.fromEntries(entries.map(([name, text]) => [name, text && this.#without(name, text)]));
  }

  /** `--vars` with `***` for each secret. */
  varsWithout(): string | undefined {
    return this.#mapVars((name, text) => this.#without(name, text));
  }

  /** For text that is printed or written to a file. The CLI and the Action redact the report and the log. */
  hideIn(text: string): string {
    return this.#redactor.text(text);
  }

  /** For code and data. A relation of the project has no secret in its name, or the command would have stopped. */
  hideInCode(text: string): string {
    let [shown, copied] = ["", 0];
    for (const { 0: name, index } of text.matchAll(qualifiedName)) {
      if (!this.#relations.has(name)) continue;
      shown += this.#redactor.code(text.slice(copied, index)) + name;
      copied = index + name.length;
    }
    return shown + this.#redactor.code(text.slice(copied));
  }

  /** Names the relations that `hideInCode` leaves whole. The manifests must have been checked for secrets in names. */
  leaveRelationsOf(manifests: readonly Manifest[]): void {
    for (const { nodes, sources } of manifests)
      for (const { relation_name } of [...Object.values(nodes), ...Object.values(sources)])
        this.#relations.add(relation_name);
  }

  foundAt(places: readonly SecretPlace[]): void {
    this.#places = places.map((place) => ({ ...place, hash: this.#hashOf(place) }));
  }

  get areInManifest(): boolean {
    return this.#places.length > 0;
  }

  /** The manifest as it may be stored. */
  hide(manifest: Manifest): Manifest {
    return hideSecrets(manifest, this.#places);
  }

  restore(state: Manifest): Manifest {
    return restoreSecrets(state, this.#places);
  }

  #hashOf({ path: [, extra, , varName], real }: SecretPlace): string | undefined {
    const texts = [JSON.stringify(real ?? null)];
    this.#mapVars((name, text) => {
      if (extra === "var_hashes" && name === varName) texts.push(JSON.stringify(text));
      return text;
    });
    const held = [...this.#known.keys()].filter(
      (secret) =>
        secret.length >= shortestHashed && texts.some((text) => text.includes(JSON.stringify(secret).slice(1, -1))),
    );
    if (held.length === 0) return undefined;
    const key = held.sort().join("\0");
    if (!this.#hashes.has(key)) this.#hashes.set(key, scryptSync(key, "slim-ci", 8).toString("hex"));
    return this.#hashes.get(key);
  }

  #markRead(name: string, text: string | undefined): void {
    for (const secret of this.#in(name, text)) this.add(secret, { isRead: true });
  }

  /** The secrets in a variable's value, the longest first. */
  #in(name: string, text = ""): string[] {
    const held = [...this.#known.keys()].filter((secret) => this.#withoutOne(secret, name, text) !== text);
    return held.sort((a, b) => b.length - a.length);
  }

  #without(name: string, text: string): string {
    return this.#in(name, text).reduce((rest, secret) => this.#withoutOne(secret, name, rest), text);
  }

  /** A word is a secret only in a variable that is meant for one, or as the password of a URL. */
  #withoutOne(secret: string, name: string, text: string): string {
    if (text === secret && (isSecretVariable(name) || this.#ofProfile.has(name))) return hidden;
    if (couldBeAWord(secret)) return text.replaceAll(`:${secret}@`, `:${hidden}@`);
    return this.#spellings.get(secret)?.hide(text) ?? text;
  }

  #mapVars(change: (name: string, text: string) => string): string | undefined {
    return this.#vars && mapCliVars(this.#vars, change);
  }
}
