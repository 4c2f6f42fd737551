import { defineFunction, type HostFunction, HostObject, type Value } from "../jinja/index.ts";
import { Unsupported } from "./unsupported.ts";

/** An object that is only its members, such as `adapter` or a package. */
export class Namespace extends HostObject {
  readonly typeName: string;
  readonly #find: (name: string) => Value | undefined;

  constructor(name: string, find: (name: string) => Value | undefined) {
    super();
    this.typeName = name;
    this.#find = find;
  }

  /** One of dbt's own objects, of which we may have only a part. */
  static partial(name: string, find: (name: string) => Value | undefined): Namespace {
    return new Namespace(name, (member) => {
      const value = find(member);
      return value === undefined ? new Unsupported(`${name}.${member}`) : value;
    });
  }

  /** Makes the object callable too, as `config` and `var` are. */
  calling(callee: HostFunction): this {
    this.call = (args, kwargs) => callee.call(args, kwargs);
    return this;
  }

  override attribute(name: string): Value | undefined {
    return this.#find(name);
  }

  override contains(name: Value): boolean {
    return typeof name === "string" && this.#find(name) !== undefined;
  }
}

/** One of dbt's dicts of macros and members, whose values are looked up only when asked for. */
export function lazyDict(name: string, find: (name: string) => Value | undefined): Namespace {
  const get = defineFunction("get", ["key: str", "default?"], (key, fallback = null) => find(key) ?? fallback);
  return new Namespace(name, (member) => (member === "get" ? get : find(member)));
}
