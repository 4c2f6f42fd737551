const SHOWN = 5;

/** Each way in which slim-ci's step (`actual`) differs from dbt's (`expected`), as text. */
export function differences(expected, actual) {
  if (actual.error && actual.nodes.size === 0) {
    const { message, file, line } = actual.error;
    return [`slim-ci stopped: ${[file, line, message].filter(Boolean).join(":")}`];
  }
  const found = [];
  if (expected.code !== actual.code) {
    found.push(`exit code: dbt ${expected.code}, slim-ci ${actual.code} ${actual.error?.message ?? ""}`.trim());
  }
  for (const id of keysOf(expected.nodes, actual.nodes)) {
    const [theirs, ours] = [expected.nodes.get(id), actual.nodes.get(id)];
    // dbt reports no result for an ephemeral model.
    if (theirs?.status === ours?.status || (!theirs && expected.ephemeral.has(id))) continue;
    const summary = `${id}: dbt ${theirs?.status ?? "has no such node"}, slim-ci ${ours?.status ?? "has no such node"}`;
    found.push([summary, theirs?.status === "error" && theirs.message, ours?.message].filter(Boolean).join("\n"));
  }
  for (const name of keysOf(expected.relations, actual.relations)) {
    const [theirs, ours] = [expected.relations.get(name), actual.relations.get(name)];
    if (!theirs || !ours) {
      found.push(`${name}: only ${theirs ? "dbt" : "slim-ci"} made it`);
      continue;
    }
    for (const aspect of Object.keys(theirs)) {
      const lines = [
        ...surplus("dbt", theirs[aspect], ours[aspect]),
        ...surplus("slim-ci", ours[aspect], theirs[aspect]),
      ];
      if (lines.length > 0) found.push([`${name}: ${aspect}`, ...lines].join("\n"));
    }
  }
  return found;
}

function keysOf(left, right) {
  return [...new Set([...left.keys(), ...right.keys()])].sort();
}

/** The lines that one tool has more often than the other. */
function surplus(tool, own, other) {
  const unmatched = new Map();
  for (const line of other) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  const extra = [];
  for (const line of own) {
    if (unmatched.get(line) > 0) unmatched.set(line, unmatched.get(line) - 1);
    else extra.push(`only ${tool}: ${line}`);
  }
  extra.sort();
  return extra.length > SHOWN ? [...extra.slice(0, SHOWN), `and ${extra.length - SHOWN} more`] : extra;
}
