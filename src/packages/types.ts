/** What installing needs of the world outside. */
export type PackageHost = {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal: AbortSignal;
  log(message: string): void;
  mask(secret: string): void;
  /** Undefined if the server has no such file. Its errors say `label`, and never the URL. */
  download(url: string, label: string): Promise<Buffer | undefined>;
};
