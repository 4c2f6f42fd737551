const mostShown = 3;

/** "a", "a and b", or "a, b, c and 5 more". */
export function listed(names: readonly string[]): string {
  const hidden = names.length - mostShown;
  const shown = hidden > 1 ? [...names.slice(0, mostShown), `${hidden} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
