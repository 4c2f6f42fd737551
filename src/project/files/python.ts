// A Python model is never run, but its place in the graph and its config are read from its `dbt.*` calls.

const tokenPattern =
  /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\bdbt\.(?:ref|source|config)\(|[\s\S]/g;

/** The same calls as a template, on the same lines. Their arguments are literals, which both languages spell alike. */
export function pythonCallsAsTemplate(code: string): string {
  let depth = 0;
  return code.replace(tokenPattern, (token) => {
    if (token.startsWith("#")) return "";
    if (depth === 0) {
      if (!token.startsWith("dbt.")) return token.replace(/[^\n]/g, "");
      depth = 1;
      return `{{ ${token.slice("dbt.".length)}`;
    }
    if (token === "(") depth++;
    if (token === ")") depth--;
    return depth === 0 ? ") }}" : token;
  });
}
