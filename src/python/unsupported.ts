import { ProjectError } from "../errors.ts";
import { HostObject, type Value } from "../jinja/index.ts";

function refusal(name: string): ProjectError {
  return new ProjectError(`slim-ci does not support '${name}'.`, {
    hint: "Check the spelling. If dbt has it, write this part without it, or in a macro of your own.",
  });
}

/** Something that dbt offers and we do not. It is defined, as in dbt, but any use of it fails by name. */
export class Unsupported extends HostObject {
  readonly typeName: string;

  constructor(name: string) {
    super();
    this.typeName = name;
  }

  #fail(): never {
    throw refusal(this.typeName);
  }

  override attribute(name: string): Value {
    return new Unsupported(`${this.typeName}.${name}`);
  }

  override item: () => Value = this.#fail;
  override call: () => Value = this.#fail;
  override iterate = this.#fail;
  override length = this.#fail;
  override compare = this.#fail;
  override operate = this.#fail;
  override repr: () => string = this.#fail;
  override equals = this.#fail;
}

/** The same while parsing: it can be called and printed, but no branch or loop can depend on it. */
export class Postponed extends Unsupported {
  override attribute(name: string): Value {
    return new Postponed(`${this.typeName}.${name}`);
  }

  override item = (): Value => this;
  override call = (): Value => this;
  override repr = (): string => `<unsupported:${this.typeName}>`;
}

/** Fails if a postponed value was printed into the text. */
export function refusePostponed(text: string): void {
  const name = /<unsupported:([^>]+)>/i.exec(text)?.[1];
  if (name) throw refusal(name);
}
