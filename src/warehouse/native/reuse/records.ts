// What a check leaves for the branch's next one. A record may quote a secret or a row, so it is encrypted with its build
// key: only a run that has the same code and secrets can find it or read it, and one that was edited does not open.

import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { arrayOf } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { literal, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { createDisposable } from "../../../postgres/unlogged.ts";
import { recordsIn, setAside } from "./earlier-schemas.ts";

const cipher = "aes-256-gcm";
const idOf = (key: string): string => shortHash(key, 32);

export class Records {
  readonly #table: RelationName;
  #earlier: ReadonlyMap<string | null | undefined, string | null | undefined> = new Map();

  /** `schema` is the branch's main one. */
  constructor(schema: string) {
    this.#table = recordsIn(schema);
  }

  async open(connection: Connection): Promise<void> {
    const earlier = qualified({ ...this.#table, schema: setAside(this.#table.schema) });
    const [, { rows }] = await Promise.all([
      connection.script([`${createDisposable(connection, this.#table)} (id text, tables oid[], record text)`]),
      connection.query("select from pg_class where oid = to_regclass($1)", [earlier]),
    ]);
    const read = (): ReturnType<Connection["query"]> => connection.query(`select id, record from ${earlier}`);
    const found = rows.length > 0 ? await withRollback(connection, read).catch(ignoreFault) : undefined;
    this.#earlier = new Map(found?.rows.map(([id, record]) => [id, record]));
  }

  find<Entry>(key: string): Entry | undefined {
    const [nonce, tag, body] = this.#earlier.get(idOf(key))?.split(" ").map(fromText) ?? [];
    if (!nonce || !tag || !body) return undefined;
    try {
      const opening = createDecipheriv(cipher, Buffer.from(key, "hex"), nonce).setAuthTag(tag);
      return deserialize(Buffer.concat([opening.update(body), opening.final()]));
    } catch {
      return undefined;
    }
  }

  /** In the transaction that made the `tables`, which are oids. These outlast the check. */
  async save(connection: Connection, key: string, entry: unknown, tables: readonly string[]): Promise<void> {
    const nonce = randomBytes(12);
    const sealing = createCipheriv(cipher, Buffer.from(key, "hex"), nonce);
    const body = Buffer.concat([sealing.update(serialize(entry)), sealing.final()]);
    const record = [nonce, sealing.getAuthTag(), body].map((part) => part.toString("base64")).join(" ");
    const values = [idOf(key), arrayOf(tables), record].map(literal);
    await connection.defer([`insert into ${qualified(this.#table)} values (${values.join(", ")})`]);
  }
}

function fromText(text: string): Buffer {
  return Buffer.from(text, "base64");
}
