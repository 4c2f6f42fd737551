import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { SetupError } from "../errors.ts";
import type { ConnectionSettings } from "./connection.ts";

/** The ways to connect that libpq would try for this `sslmode`, in order. `false` is plain text. */
export function tlsAttempts(settings: ConnectionSettings): (ConnectionOptions | false)[] {
  const mode = settings.sslmode ?? (settings.sslrootcert === "system" ? "verify-full" : "prefer");
  if (settings.sslrootcert === "system" && mode !== "verify-full") {
    throw new SetupError("sslrootcert 'system' needs sslmode verify-full.", { hint: "Set it, or name a file." });
  }
  if (settings.sslnegotiation === "direct" && ["disable", "allow", "prefer"].includes(mode)) {
    throw new SetupError("sslnegotiation 'direct' needs sslmode require or stronger.", { hint: "Set it." });
  }
  if (mode === "disable" || (settings.address ?? settings.host).startsWith("/")) return [false];

  const files = {
    ca: settings.sslrootcert === "system" ? undefined : readCertificate("sslrootcert", settings.sslrootcert),
    cert: readCertificate("sslcert", settings.sslcert),
    key: readCertificate("sslkey", settings.sslkey),
    crl: readCertificate("sslcrl", settings.sslcrl),
    passphrase: settings.sslpassword,
    minVersion: settings.minTlsVersion,
    maxVersion: settings.maxTlsVersion,
    servername: isIP(settings.host) ? undefined : settings.host,
  };
  const chainOnly = { ...files, checkServerIdentity: (): undefined => undefined };
  // Given a root certificate, libpq checks the chain in the weaker modes too.
  const encrypted = { ...chainOnly, rejectUnauthorized: files.ca !== undefined };

  switch (mode) {
    case "allow":
      return [false, encrypted];
    case "prefer":
      return [encrypted, false];
    case "require":
      return [encrypted];
    case "verify-ca":
      // Any public certificate would pass against the system's roots, since no name is checked.
      if (files.ca === undefined) {
        throw new SetupError("sslmode verify-ca needs a root certificate.", {
          hint: "Set sslrootcert to its file, or use verify-full.",
        });
      }
      return [{ ...chainOnly, rejectUnauthorized: true }];
    case "verify-full":
      // Without `host`, Node would check the certificate of an IP address against the name "localhost".
      return [{ ...files, host: settings.host, rejectUnauthorized: true }];
    default:
      throw new SetupError(`'${mode}' is not an sslmode.`, {
        hint: "Use disable, allow, prefer, require, verify-ca or verify-full.",
      });
  }
}

function readCertificate(setting: string, path: string | undefined): string | undefined {
  if (!path) return undefined;
  if (!existsSync(path)) throw new SetupError(`The ${setting} file ${path} does not exist.`);
  return readFileSync(path, "utf8");
}
