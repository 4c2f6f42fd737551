import type { RequestOptions } from "../http/request.ts";

/** The object by which a deploy finds out that it can still write. */
export const probeName = ".slim-ci-probe";

/** An object's text, and a token that changes whenever the text does. */
export type StoredObject = { readonly text: string; readonly version: string };

/** An object's bytes, unzipped. The version is empty where the server gives none. */
export type Download = { readonly bytes: Buffer; readonly version: string };

/** What each kind of store implements. */
export type Backend = Omit<StateStore, "get">;

/** A place that keeps named objects. Every failure is a `SetupError`. */
export type StateStore = {
  /** Safe to print: it holds no credentials. */
  readonly location: string;
  readonly writable: boolean;
  /** Undefined only when the store says for certain that there is no such object. */
  get(name: string): Promise<StoredObject | undefined>;
  /** As `get`, but gives back `held` itself, with no transfer, while that is still the object's version. */
  download(name: string, held?: Download): Promise<Download | undefined>;
  /**
   * Writes the object if its version is still `expected`, where undefined means that it must not exist.
   * Gives false, having written nothing, if another writer came first.
   */
  put(name: string, text: string, expected: string | undefined): Promise<boolean>;
  /** Writes the object whatever is there, without reading it. */
  overwrite(name: string, text: string): Promise<void>;
  /** Throws if a `put` would fail now for want of rights or credentials. The state stays as it is. */
  probe(): Promise<void>;
  /** Told of a failure that stops nothing. */
  readonly log?: StoreOptions["log"];
};

export type StoreOptions = RequestOptions & {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
};
