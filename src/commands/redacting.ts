import { Redactor } from "../report/redactor.ts";

/** For text that leaves a command by another way than its report, which the edges redact. */
export function redactorOf(secrets: Iterable<string> = []): Redactor {
  const redactor = new Redactor();
  for (const secret of secrets) redactor.add(secret);
  return redactor;
}
