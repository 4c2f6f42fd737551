import { ProjectError } from "../errors.ts";
import { type Dict, runSync, type Template, type Value } from "../jinja/index.ts";
import type { JsonObject, Node, RefArguments } from "../manifest/types.ts";
import { postponedIn, refusePostponed } from "../python/unsupported.ts";
import { MacroRendering } from "./macro-rendering.ts";
import type { MacroIndex } from "./macros.ts";
import { relationOf } from "./references.ts";
import { blame, type Place } from "./templates.ts";
import { defineTestArguments } from "./test-arguments.ts";
import type { Environment } from "./types.ts";
import { Relation } from "./values/relation.ts";

/** What a template did when it was rendered without a database. */
export type Inspection = {
  readonly refs: readonly RefArguments[];
  readonly sources: readonly [source: string, table: string][];
  readonly functions?: readonly (readonly string[])[];
  readonly configCalls: readonly JsonObject[];
  readonly macros: readonly string[];
  readonly vars: readonly string[];
  readonly templates: readonly Template[];
  /** If not, it does the same for every target. */
  readonly readsTarget: boolean;
};

/** What `ref` and `source` give while parsing: as in dbt, the node's own relation. */
class UnresolvedRelation extends Relation {
  readonly #onRead: () => void;

  constructor(own: Relation, onRead: () => void) {
    super(own.shape);
    this.#onRead = onRead;
  }

  override attribute(name: string): Value | undefined {
    this.#onRead();
    return super.attribute(name);
  }
}

/**
 * Renders a template as dbt does while parsing: `execute` is false, and only its calls matter.
 * Errors with no place of their own are put at `place`.
 */
export function inspect(
  environment: Environment,
  macros: MacroIndex,
  node: Node,
  template: () => Template,
  place: Place,
  testArguments?: Dict,
): Inspection {
  let refs: RefArguments[] = [];
  let sources: [string, string][] = [];
  let configCalls: JsonObject[] = [];
  const functions: (readonly string[])[] = [];
  const own = relationOf(node, environment.quoting);
  const unresolved = new UnresolvedRelation(own, () => {
    rendering.readsTarget = true;
  });
  const rendering: MacroRendering = new MacroRendering(environment, macros, {
    packageName: node.package_name,
    node,
    self: node.resource_type === "operation" ? undefined : own,
    ref: (reference) => {
      refs.push(reference);
      return unresolved;
    },
    source: (source, table) => {
      sources.push([source, table]);
      return unresolved;
    },
    function: (call) => {
      functions.push(call);
      return unresolved;
    },
    configure: (values) => configCalls.push(values),
  });
  try {
    if (testArguments) runSync(defineTestArguments(rendering, testArguments));
    runSync(rendering.render(template()));
    if (rendering.postponed) refusePostponed(JSON.stringify([refs, sources, configCalls]));
  } catch (error) {
    const blamed = blame(error, place, node.unique_id);
    if (!(blamed instanceof ProjectError) || blamed.details.unsupported === undefined) throw blamed;
    markUnfinished(environment, node, blamed);
    // A call that was given an unsupported value says nothing true.
    const isSound = (given: unknown): boolean => postponedIn(JSON.stringify(given)) === undefined;
    [refs, sources, configCalls] = [refs.filter(isSound), sources.filter(isSound), configCalls.filter(isSound)];
  }
  // Nearly every model prints a `ref`. That ties it to the target only if the text ends up in its config.
  const keptRelation =
    configCalls.length > 0 && JSON.stringify(configCalls).includes(JSON.stringify(own.str()).slice(1, -1));
  return {
    refs,
    sources,
    functions,
    configCalls,
    macros: [...rendering.usedMacros],
    vars: [...rendering.usedVars.keys()],
    templates: rendering.usedTemplates,
    readsTarget: rendering.readsTarget || keptRelation,
  };
}

function markUnfinished({ templates, log }: Environment, { unique_id: id }: Node, error: ProjectError): void {
  if (templates.unfinished.has(id)) return;
  templates.unfinished.set(id, error);
  log(`Warning: ${error.message} ${id} and whatever refs it fail if they run, and selectors may miss them.`);
}
