import { mapText } from "./map-text.ts";
import { hidden, SecretText } from "./secret-text.ts";
import { textInProgress, textInReport } from "./text-kinds.ts";
import type { Progress, Redacted, Report } from "./types.ts";

const passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
const secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;

/** Hides secrets in a report's text before any rendering escapes or cuts it. */
export class Redactor {
  readonly #secrets = new SecretText();

  add(secret: string, isRead = true): void {
    this.#secrets.add(secret, isRead);
  }

  code(text: string): string {
    return this.#secrets.hide(text);
  }

  /** Also hides what looks like a password in a URL. */
  text(text: string): string {
    const known = this.code(text);
    // `postgres` as a password hides the scheme, but `://` is still there to find.
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }

  progress(event: Progress): Redacted<Progress> {
    return mapText(event, textInProgress, (text) => this.text(text)) as Redacted<Progress>;
  }

  report(report: Report): Redacted<Report> {
    return mapText(report, textInReport, (text) => this.text(text)) as Redacted<Report>;
  }
}
