// Trino's HTTP protocol, for those who send too many statements to start Python for each.

/** The server is on loopback, and `lake` is the catalog. */
export function trinoAt(port) {
  const headers = {
    "X-Trino-User": "dbt",
    "X-Trino-Catalog": "lake",
    // Otherwise times are rounded to milliseconds.
    "X-Trino-Client-Capabilities": "PARAMETRIC_DATETIME",
  };
  async function ask(path, options) {
    const response = await fetch(new URL(path, `http://127.0.0.1:${port}`), { headers, ...options });
    if (!response.ok) throw new Error(`Trino answers ${response.status} to ${path}.`);
    return response.json();
  }
  return {
    /** A failure has Trino's name for it as its `code`. */
    async query(sql) {
      const rows = [];
      for (let page = await ask("/v1/statement", { method: "POST", body: sql }); ; page = await ask(page.nextUri)) {
        if (page.error) throw Object.assign(new Error(`${page.error.message}\n${sql}`), { code: page.error.errorName });
        rows.push(...(page.data ?? []));
        if (!page.nextUri) return { columns: page.columns ?? [], rows };
      }
    },
    /** Since the server started, for all its clients. The CPU is the whole process's, so planning counts. */
    async usage() {
      const bean = (path) => ask(`/v1/jmx/mbean/${path}`);
      return {
        statements: await bean("trino.execution:name=QueryManager/SubmittedQueries.TotalCount"),
        cpuSeconds: (await bean("java.lang:type=OperatingSystem/ProcessCpuTime")) / 1e9,
      };
    },
  };
}
