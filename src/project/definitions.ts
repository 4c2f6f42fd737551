import type { Place } from "../context/index.ts";
import { ProjectError } from "../errors.ts";

export type Placed<T> = { readonly entry: T; readonly place: Place };

/** Keeps where each id is defined, and refuses a second definition. */
export class Definitions {
  readonly #places: Map<string, Place>;

  constructor(earlier?: Definitions) {
    this.#places = new Map(earlier ? earlier.#places : []);
  }

  placeOf(id: string): Place | undefined {
    return this.#places.get(id);
  }

  add<T extends { unique_id: string; name: string; resource_type: string }>(
    into: Record<string, T>,
    { entry, place }: Placed<T>,
  ): void {
    const first = this.#places.get(entry.unique_id);
    if (first) {
      const kind = entry.resource_type.replace("_", " ");
      throw new ProjectError(`The ${kind} '${entry.name}' is already defined in ${first.file}, line ${first.line}.`, {
        ...place,
        node: entry.unique_id,
        hint: "Rename or remove one of the two.",
      });
    }
    this.#places.set(entry.unique_id, place);
    into[entry.unique_id] = entry;
  }
}
