// Turns each `ref` and `source` into the id that it names, or says why it cannot.
import { blame, describeRef, type Place, References } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Manifest, Node, RefArguments, Source } from "../../manifest/types.ts";
import type { Draft } from "../files/code.ts";
import type { ParsedProject } from "../parsed.ts";
import { didYouMean } from "../suggest.ts";

/** `call` holds the arguments of `function()`. */
export type Parent =
  { readonly ref: RefArguments } | { readonly source: readonly string[] } | { readonly call: readonly string[] };

type Reader = { readonly unique_id: string; readonly package_name: string; readonly group?: string | null };

/** The parent does not exist, or is disabled. That stops a model, but only turns a test off. */
export class MissingParent extends ProjectError {
  readonly isDisabled: boolean;

  constructor(message: string, details: ProjectError["details"], isDisabled: boolean) {
    super(message, details);
    this.isDisabled = isDisabled;
  }
}

export class Linker {
  readonly enabled: References;
  readonly disabled: References;
  readonly #project: ParsedProject;

  constructor(project: ParsedProject, { nodes, sources, disabled }: Manifest) {
    const turnedOff = Object.values(disabled)
      .flat()
      .filter((entry): entry is Node | Source => "relation_name" in entry);
    this.enabled = new References([...Object.values(nodes), ...Object.values(sources)], project.lookup);
    this.disabled = new References(turnedOff, project.lookup);
    this.#project = project;
  }

  /** `placeOf` is asked only if there is an error to report. */
  idOf(parent: Parent, reader: Reader, placeOf: () => Place): string {
    let found: Node | Source | undefined;
    try {
      found = find(this.enabled, parent, reader.package_name);
      if (found?.resource_type === "model") this.#checkAccess(found, reader);
    } catch (error) {
      throw blame(error, placeOf(), reader.unique_id);
    }
    if (found) return found.unique_id;

    const details = { ...placeOf(), node: reader.unique_id };
    const [callee, args] = callOf(parent);
    const written = "ref" in parent ? describeRef(parent.ref) : `${callee}('${args.join("', '")}')`;
    const turnedOff = find(this.disabled, parent, reader.package_name);
    if (turnedOff) {
      const hint = "Enable it, or disable what reads it too.";
      throw new MissingParent(
        `${written} names a ${turnedOff.resource_type} that is disabled.`,
        { ...details, hint },
        true,
      );
    }
    const what = "ref" in parent ? "model, seed or snapshot" : callee;
    throw new MissingParent(`${written} names no ${what}.`, { ...details, hint: this.#suggest(parent) }, false);
  }

  /** A generic test belongs to the node that it is declared on, and to that node's group. */
  attach(test: Node, ref: RefArguments): void {
    const own = { ...ref, package: test.package_name };
    const tested = this.enabled.node(own, test.package_name) ?? this.disabled.node(own, test.package_name);
    if (!tested) return;
    test.attached_node = tested.unique_id;
    test.group = tested.group;
  }

  /** The line of a node's code that names this parent, or its first line. */
  placeIn(draft: Draft, parent: Parent): Place {
    const { code, place, embedded, language } = draft;
    if (embedded || language) return place;
    const [callee, args] = callOf(parent);
    const { calls } = this.#project.surroundings.templates.get(code, place).analyze();
    const call = calls.find((each) => each.name === callee && each.args.at(-1) === args.at(-1));
    return { file: place.file, line: call?.line ?? place.line };
  }

  #suggest(parent: Parent): string {
    if ("call" in parent) return "Check the spelling, or add its file to the functions folder.";
    if ("source" in parent) {
      const hint = didYouMean(parent.source.join("."), this.enabled.sourceNames());
      return hint ?? "Declare it under 'sources' in a properties file.";
    }
    const { name, package: packageName, version } = parent.ref;
    const names = [...this.enabled.nodeNames()];
    if (packageName !== null && names.includes(name)) return `'${name}' is not in the package '${packageName}'.`;
    const hint = didYouMean(version === null ? name : `${name}.v${version}`, names);
    return hint ?? "If it was deleted or renamed, change what reads it too.";
  }

  #checkAccess(model: Node, reader: Reader): void {
    if (model.access === "private" && (!reader.group || reader.group !== model.group)) {
      throw new ProjectError(`The model '${model.name}' is private to the group '${model.group}'.`, {
        hint: "Put what reads it in that group, or set its access to protected.",
      });
    }
    if (model.access === "public" || model.package_name === reader.package_name) return;
    const owner = this.#project.packages.find(({ name }) => name === model.package_name);
    if (!owner?.settings.flag("restrict-access")) return;
    throw new ProjectError(`The package '${owner.name}' keeps its model '${model.name}' to itself.`, {
      hint: "Read one of its public models.",
    });
  }
}

function callOf(parent: Parent): [callee: string, args: readonly string[]] {
  if ("ref" in parent) return ["ref", [parent.ref.name]];
  return "source" in parent ? ["source", parent.source] : ["function", parent.call];
}

function find(references: References, parent: Parent, from: string): Node | Source | undefined {
  if ("ref" in parent) return references.node(parent.ref, from);
  if ("call" in parent) return references.function(parent.call, from);
  const [source = "", table = ""] = parent.source;
  return references.source(source, table, from);
}
