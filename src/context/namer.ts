import { ProjectError } from "../errors.ts";
import { call, runSync, str, strip, type Value } from "../jinja/index.ts";
import type { Node } from "../manifest/types.ts";
import { defaultAlias } from "./builtins/names.ts";
import { MacroRendering } from "./macro-rendering.ts";
import { builtinName, type MacroIndex } from "./macros.ts";
import { blame } from "./templates.ts";
import type { Environment } from "./types.ts";
import { withDefaults } from "./values/fields.ts";
import { nodeAsObject } from "./values/record.ts";

type Part = "database" | "schema" | "alias";

/** Asks `generate_<part>_name` for the nodes of one package: its own macro, else the root project's, else the built-in. */
export class Namer {
  readonly #environment: Environment;
  readonly #part: Part;
  /** The project's macro that decides; undefined if the built-in one does. */
  readonly #overrideId: string | undefined;
  readonly #macro: Value;
  /** Answers that were given without a look at the node, and so hold for every node. */
  readonly #answers = new Map<string | null, string>();

  constructor(environment: Environment, macros: MacroIndex, part: Part, nodePackage: string) {
    const name = `generate_${part}_name`;
    const id = macros.find(name, nodePackage) ?? name;
    const packageName = macros.macros[id]?.package_name ?? environment.projectName;
    const refuse = (): never => {
      throw new ProjectError(`${name} cannot use ref() or source(), since they need its answer.`);
    };
    this.#environment = environment;
    this.#part = part;
    this.#overrideId = [id, ...macros.calledByBuiltin(name, packageName)].find(
      (each) => builtinName(each) === undefined,
    );
    this.#macro = new MacroRendering(environment, macros, { packageName, ref: refuse, source: refuse }).macro(id);
  }

  /** Only a database may be empty. */
  nameOf(node: Node, custom: string | null): string {
    if (this.#part === "alias" && !this.#overrideId) return defaultAlias(custom, node.name, node.version ?? null);
    return this.#answers.get(custom) ?? this.#ask(node, custom);
  }

  #ask(node: Node, custom: string | null): string {
    let readsNode = false;
    const argument = nodeAsObject(withDefaults(node), () => {
      readsNode = true;
    });
    try {
      const result = runSync(call(this.#macro, [custom, argument]));
      const name = result === null ? "" : strip(str(result));
      if (name === "" && this.#part !== "database") {
        throw new ProjectError(`generate_${this.#part}_name gives '${node.name}' an empty ${this.#part}.`, {
          hint: "Make every branch of the macro give a name.",
        });
      }
      if (!readsNode) this.#answers.set(custom, name);
      return name;
    } catch (error) {
      throw blame(error, this.#environment.locate(this.#overrideId ?? node.unique_id), node.unique_id);
    }
  }
}
