// pgpass's main function reads this process's environment, so we call the two parts below it.
declare module "pgpass/lib/helper.js" {
  const helper: {
    getFileName(env: Readonly<Record<string, string | undefined>>): string;
    getPassword(
      login: { host: string; port: number; database: string; user: string },
      file: NodeJS.ReadableStream,
      found: (password: string | undefined) => void,
    ): void;
  };
  export default helper;
}
