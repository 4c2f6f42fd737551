/** Controls move a terminal's cursor, and the bidirectional marks reorder what a reviewer reads. */
const invisible = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text with `\n` as its only line break, and nothing that a terminal acts on. */
export function printable(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(invisible, "\ufffd");
}

/** Text for a log. GitHub's runner obeys `::command::` after any indent, and `##[command]` anywhere in a line. */
export function logSafe(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}
