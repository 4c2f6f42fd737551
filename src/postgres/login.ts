// `channel_binding=require` and `require_auth`. pg binds a channel where it can, but never insists on it.
import type pg from "pg";
import type { ConnectionSettings } from "./connection.ts";

export type LoginWatch = {
  /** Throws before the password is sent, if the server asks for it in a way that the settings forbid. */
  checkRequest(): void;
  /** Throws also if the server let us in without asking, or without its own proof. */
  checkOutcome(): void;
};

export function watchLogin(client: pg.Client, { channelBinding, requireAuth }: ConnectionSettings): LoginWatch {
  let [method, isBound, isProven] = ["none", false, false];
  client.connection
    .on("authenticationCleartextPassword", () => {
      [method, isBound] = ["password", false];
    })
    .on("authenticationMD5Password", () => {
      [method, isBound] = ["md5", false];
    })
    .on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
      [method, isBound] = ["scram-sha-256", Boolean(client.ssl) && mechanisms.includes("SCRAM-SHA-256-PLUS")];
    })
    // pg fails the connection if the proof in it is wrong.
    .on("authenticationSASLFinal", () => {
      isProven = true;
    });

  function check(used: string, bound: boolean): void {
    if (channelBinding === "require" && !bound)
      throw new Error("channel_binding is required, but the server did not log in by SCRAM over TLS");
    const excludes = requireAuth?.[0]?.startsWith("!");
    if (requireAuth && (excludes ? requireAuth.includes(`!${used}`) : !requireAuth.includes(used)))
      throw new Error(`require_auth does not allow the server's way to log in, which is '${used}'`);
  }
  return {
    checkRequest: () => check(method, isBound),
    checkOutcome: () => (method === "scram-sha-256" && !isProven ? check("none", false) : check(method, isBound)),
  };
}
