/** Keeps what was computed without reading the target, so that the next target need not compute it again. */
export class TargetMemo<Key extends object, Result extends { readonly readsTarget: boolean }> {
  readonly #results = new WeakMap<Key, Map<string, Result>>();

  /** `variant` tells apart several results for one key. */
  get(key: Key, variant: string, compute: () => Result): Result {
    const known = this.#results.get(key);
    const result = known?.get(variant) ?? compute();
    if (result.readsTarget) return result;
    if (known) known.set(variant, result);
    else this.#results.set(key, new Map([[variant, result]]));
    return result;
  }
}
