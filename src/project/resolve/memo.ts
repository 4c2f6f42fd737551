/** Keeps what was computed without reading the target, so that the next target need not compute it again. */
export class TargetMemo<Key, Result extends { readonly readsTarget: boolean }> {
  readonly #results = new Map<Key, Result>();

  get(key: Key, compute: () => Result): Result {
    const known = this.#results.get(key);
    if (known) return known;
    const result = compute();
    if (!result.readsTarget) this.#results.set(key, result);
    return result;
  }
}
