// What one template says, in all of its branches, read from its syntax tree.
import { ProjectError } from "../errors.ts";
import { type Analysis, blockEdge, gap, Template } from "../jinja/index.ts";
import { cached } from "../shape.ts";

export type TemplateFacts = {
  /** Its free names, with each attribute and filter. */
  readonly names: ReadonlySet<string>;
  /** The dotted names that it uses, such as `target.name`. All that is below one may be read. */
  readonly paths: readonly string[];
  /** Those that it asks `var` for. Undefined if it computes a name. */
  readonly vars: readonly string[] | undefined;
  /** Whether it computes the name of something that it uses, which may then be anything. */
  readonly isDynamic: boolean;
  /** The arguments of `ref` and `source`. */
  readonly declared: readonly string[];
  /** Its other strings. Each may be SQL, a name, or a template that is rendered later. */
  readonly strings: readonly string[];
  /** The text outside its tags, without comments. */
  readonly sql: string;
};

const dialect = { macroPrefix: "macro ", macroTags: { test: "test ", data_test: "test ", materialization: "use " } };
const known = new Map<string, TemplateFacts>();

/** Undefined if it has a syntax error, or syntax that only dbt reads. */
export function parseTemplate(text: string): Template | undefined {
  try {
    const template = new Template(text, {}, dialect);
    template.analyze();
    return template;
  } catch (error) {
    if (error instanceof ProjectError) return undefined;
    throw error;
  }
}

export function factsOf(text: string): TemplateFacts {
  return cached(known, text, () => {
    if (!hasTags(text)) return fromWords([], withoutComments(text));
    const analysis = parseTemplate(text)?.analyze();
    return analysis ? fromTree(analysis) : fromWords(text.match(/\w+(\.\w+)*/g) ?? [], text);
  });
}

export function hasTags(text: string): boolean {
  return /\{[{%#]/.test(text);
}

/** Where there is no tree, each word may be a name or a string. */
function fromWords(dotted: readonly string[], sql: string): TemplateFacts {
  const [words, paths] = [dotted.flatMap((each) => each.split(".")), dotted.map(plainPath)];
  const vars = words.includes("var") ? undefined : [];
  return { names: new Set(words), paths, vars, isDynamic: paths.some(isNamespace), declared: [], strings: words, sql };
}

function fromTree({ names, paths: written, members, calls, strings, text }: Analysis): TemplateFacts {
  /** Undefined if one is computed, or if the function is only passed on. */
  const firstArguments = (called: string): string[] | undefined => {
    const found = calls
      .filter(({ name }) => name === called)
      .map(({ args, kwargs }) => (args.length > 0 ? args[0] : (kwargs.get("var_name") ?? kwargs.get("macro_name"))));
    return found.length > 0 && found.every((each) => typeof each === "string") ? found : undefined;
  };
  const askedOf = (called: string): (string | undefined)[] =>
    [...written].filter((path) => plainPath(path) === called).flatMap(firstArguments);
  const paths = [...written]
    .flatMap((path) => (path.endsWith(".get") && firstArguments(path)?.map((key) => path.slice(0, -3) + key)) || path)
    .map(plainPath);
  const vars = askedOf("var");
  const declared = calls
    .flatMap(({ name, args }) => (name === "ref" || name === "source" ? args : []))
    .filter((each) => typeof each === "string");
  const others = [...strings];
  for (const each of declared) if (others.includes(each)) others.splice(others.indexOf(each), 1);
  return {
    names: new Set([...[...names, ...paths].flatMap((name) => name.split(".")), ...members]),
    paths,
    vars: vars.every((each) => each !== undefined) ? vars : undefined,
    isDynamic: paths.some(isNamespace) || askedOf("adapter.dispatch").includes(undefined),
    declared,
    strings: others,
    sql: withoutComments(text),
  };
}

/** `context.target` is `target`, and so is `target.items`, which can read any part of it. */
function plainPath(path: string): string {
  return path.replace(/\.(get|items|values|copy)$/, "").replace(/^(context|builtins)\./, "");
}

function isNamespace(path: string): boolean {
  return path === "context" || path === "builtins" || path === "dbt";
}

/** A comment, quoted text, or a quote that is never closed. Postgres's scanner is too heavy to load for a plan. */
const commentOrQuoted = /--[^\n\r]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|(?<![\w$])(\$\w*\$).*?\1|['"`]/gs;

/** Keeps them all where it is in doubt what is quoted. */
function withoutComments(sql: string): string {
  let isInDoubt = false;
  const rest = sql.replace(commentOrQuoted, (found) => {
    // Warehouses disagree on whether comments nest.
    isInDoubt ||= found.startsWith("/*") && found.includes("/*", 2);
    // What a tag prints may end the comment.
    if (/^[-/]/.test(found)) return found.includes(gap) ? ` ${found.slice(found.indexOf(gap))}` : " ";
    // Warehouses disagree on a backslash before a quote, and a branch may not be taken.
    isInDoubt ||= found.length === 1 || found.at(-2) === "\\" || found.includes(blockEdge);
    return found;
  });
  return isInDoubt ? sql : rest;
}
