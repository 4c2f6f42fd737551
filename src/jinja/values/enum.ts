import { ownAttribute, ownItem } from "./access.ts";
import { repr } from "./text.ts";
import { HostObject, unboxed, type Value } from "./value.ts";

/** A member of one of Python's enums of strings. It is its text in all ways, and has a `name` and a `value` too. */
export class StrEnum extends HostObject {
  readonly typeName: string;
  override readonly asText: string;
  readonly #name: string;

  constructor(type: string, name: string, value: string) {
    super();
    this.typeName = type;
    this.#name = name;
    this.asText = value;
  }

  override attribute(name: string): Value | undefined {
    return name === "name" ? this.#name : name === "value" ? this.asText : ownAttribute(this.asText, name);
  }

  override item(key: Value): Value | undefined {
    return ownItem(this.asText, key);
  }

  override equals(other: Value): boolean {
    return unboxed(other) === this.asText;
  }

  override str(): string {
    return this.asText;
  }

  override repr(): string {
    return `<${this.typeName}.${this.#name}: ${repr(this.asText)}>`;
  }
}
