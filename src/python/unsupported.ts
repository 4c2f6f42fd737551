import { ProjectError } from "../errors.ts";
import { HostObject, type Value } from "../jinja/index.ts";

function refusal(name: string): ProjectError {
  return new ProjectError(`slim-ci does not support '${name}'.`, {
    hint: "If dbt has it, write this part without it, or in a macro of your own, or use --engine dbt.",
    unsupported: name,
  });
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}

/** For a member that we lack: it fails by name if the original has it, and is undefined if not. */
export function lacking(owner: string, members: ReadonlySet<string>, name: string): Unsupported | undefined {
  return members.has(name) ? new Unsupported(`${owner}.${name}`) : undefined;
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

/** The name of a postponed value that was printed into the text. */
export function postponedIn(text: string): string | undefined {
  return /<unsupported:([^>]+)>/i.exec(text)?.[1];
}

/** Fails if a postponed value was printed into the text. */
export function refusePostponed(text: string): void {
  const name = postponedIn(text);
  if (name) throw refusal(name);
}
