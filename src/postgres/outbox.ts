// Decides which statements of a session travel together.
import type { QueryResult } from "./connection.ts";
import { type Outcome, type Request, travelsAlone } from "./exchange.ts";

type Letter = {
  readonly requests: readonly Request[];
  /** Absent if nobody waits. */
  readonly sender?: { resolve(result: QueryResult): void; reject(error: unknown): void };
};

export class Outbox {
  readonly #exchange: (requests: readonly Request[]) => Promise<Outcome>;
  readonly #letters: Letter[] = [];
  #isSending = false;
  #hasFailed = false;
  /** A failure that nobody waited for. It has aborted the transaction, so it is why the next statement fails. */
  #unheard: Error | undefined;
  /** Why a deferred `begin` failed. Until the caller rolls back, its statements would each commit. */
  #refusal: Error | undefined;

  constructor(exchange: (requests: readonly Request[]) => Promise<Outcome>) {
    this.#exchange = exchange;
  }

  /** Gives the last request's result. */
  send(requests: readonly Request[]): Promise<QueryResult> {
    this.#flushSoon();
    return new Promise((resolve, reject) => this.#letters.push({ requests, sender: { resolve, reject } }));
  }

  async defer(requests: readonly Request[]): Promise<void> {
    // In a transaction that may be aborted, the answer matters.
    if (this.#hasFailed) return void (await this.send(requests));
    this.#letters.push({ requests });
    // If no statement follows, a rollback still has to free its locks.
    this.#flushSoon();
  }

  /** Once the caller has started all that it can without an answer. */
  #flushSoon(): void {
    setImmediate(() => this.#flush());
  }

  async #flush(): Promise<void> {
    if (this.#isSending || this.#letters.length === 0) return;
    this.#isSending = true;
    const alone = this.#letters.findIndex(({ requests }) => requests.some(travelsAlone));
    // In an aborted transaction, a rollback would be skipped along with a statement that waited before it.
    const count = this.#hasFailed ? 1 : alone < 0 ? this.#letters.length : Math.max(1, alone);
    await this.#deliver(this.#letters.splice(0, count));
    this.#isSending = false;
    if (this.#letters.length > 0) this.#flushSoon();
  }

  async #deliver(letters: readonly Letter[]): Promise<void> {
    const { results, error } = await this.#attempt(letters.flatMap(({ requests }) => requests));
    const failure = error && (this.#unheard ?? error);
    this.#hasFailed = failure !== undefined;
    this.#unheard = letters.some(({ sender }) => sender) ? undefined : failure;
    let count = 0;
    for (const { requests, sender } of letters) {
      if (!sender && requests[0]?.sql.startsWith("begin") && results.length <= count) this.#refusal = failure;
      count += requests.length;
      if (failure) sender?.reject(failure);
      else sender?.resolve(results[count - 1] as QueryResult);
    }
  }

  async #attempt(requests: readonly Request[]): Promise<Outcome> {
    if (!this.#refusal) return this.#exchange(requests);
    if (requests.at(-1)?.sql !== "rollback") return { results: [], error: this.#refusal };
    this.#refusal = undefined;
    return this.#exchange(requests.slice(-1));
  }
}
