import { ProjectError } from "../../errors.ts";
import { HostObject, type Value } from "../../jinja/index.ts";

/** Something that dbt offers and we do not. It is defined, as in dbt, but any use of it fails by name. */
export class Unsupported extends HostObject {
  readonly typeName: string;

  constructor(name: string) {
    super();
    this.typeName = name;
  }

  #fail(): never {
    throw new ProjectError(`slim-ci does not support '${this.typeName}'.`, {
      hint: "Check the spelling. If dbt has it, write this part without it, or in a macro of your own.",
    });
  }

  override attribute(name: string): Value {
    return new Unsupported(`${this.typeName}.${name}`);
  }

  override item = this.#fail;
  override call = this.#fail;
  override iterate = this.#fail;
  override length = this.#fail;
  override compare = this.#fail;
  override operate = this.#fail;
  override repr = this.#fail;
  override equals = this.#fail;
}
