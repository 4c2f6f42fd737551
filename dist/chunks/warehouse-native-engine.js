import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Journal
} from "./shared-warehouse-native-journal.js";
import {
  asDeployed,
  asObject,
  keysOfOneRun,
  mergeCalls,
  variableBehind,
  withOtherVars
} from "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import {
  codeWithHooks
} from "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import {
  Compiler,
  MacroIndex,
  inspect
} from "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import {
  inlinedIn
} from "./shared-plan-inputs.js";
import {
  databaseOf,
  relationOf
} from "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import {
  sqlState
} from "./shared-postgres-errors.js";
import "./shared-limits.js";
import {
  cached,
  mapValues
} from "./shared-shape.js";
import {
  KnownError,
  ProjectError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/postgres/pool.ts
var cancelAgainMs = 500;
var stayOpen = `select pg_catalog.set_config('idle_session_timeout', '0', false)
  where current_setting('idle_session_timeout', true) <> '0'`;
var Pool = class {
  #connect;
  #signal;
  #idle = [];
  #querying = /* @__PURE__ */ new Set();
  #onAbort = () => this.stop(new SetupError("Cancelled. What was not committed is rolled back."));
  #waiting = [];
  #size = 0;
  #limit;
  #stopped;
  #cancelling;
  constructor(connect, signal, limit = Infinity) {
    this.#limit = limit;
    this.#connect = connect;
    this.#signal = signal;
    if (signal.aborted) this.#onAbort();
    signal.addEventListener("abort", this.#onAbort);
  }
  /** Lends a connection. Callers bound how many they hold at once, and wait their turn if the server has no more. */
  use(work) {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }
  /** As `use`, for work that has to run after a stop too. */
  async useToCleanUp(work) {
    const connection = await this.#borrow();
    let isReusable = false;
    try {
      const result = await work(connection);
      isReusable = true;
      return result;
    } finally {
      await this.#giveBack(connection, isReusable);
    }
  }
  /** As `use`, for a connection that is held across calls. */
  async take() {
    const connection = await this.#borrow();
    return {
      connection: this.#stoppable(connection),
      giveBack: (isReusable) => this.#giveBack(connection, isReusable)
    };
  }
  /** False once the server has refused a connection. */
  get hasNoLimit() {
    return this.#limit === Infinity;
  }
  /** Whether there is a connection to be had without waiting for one that is lent. */
  async canLendAnother() {
    const connection = this.#idle.pop() ?? await this.#open();
    if (connection) await this.#giveBack(connection, true);
    return connection !== void 0;
  }
  async #borrow() {
    for (; ; ) {
      const connection = this.#idle.pop() ?? await this.#open() ?? this.#idle.pop();
      if (connection) return connection;
      await new Promise((resume) => this.#waiting.push(resume));
    }
  }
  /** Undefined at the server's or the role's limit, which then becomes ours. */
  async #open() {
    if (this.#size >= this.#limit) return void 0;
    this.#size++;
    try {
      return await this.#connect();
    } catch (error) {
      const isAtLimit = error.cause?.code === sqlState.tooManyConnections;
      if (--this.#size > 0 && isAtLimit) this.#limit = this.#size;
      else {
        this.#waiting.shift()?.();
        throw error;
      }
      return void 0;
    }
  }
  /** Closing ends whatever transaction was left open. A connection that a cancel may be on its way to is not lent again. */
  async #giveBack(connection, isReusable) {
    if (this.#limit > 1) connection.rest?.();
    else if (isReusable) await connection.script([stayOpen]).catch(() => {
    });
    if (isReusable && !this.#stopped) this.#idle.push(connection);
    else await connection.close().finally(() => this.#size--);
    this.#waiting.shift()?.();
  }
  /** From now on every statement fails with `reason`, so that one cut short is not blamed on the project. */
  stop(reason) {
    if (this.#stopped) return;
    this.#stopped = reason;
    const cancel = () => {
      for (const connection of this.#querying) void connection.cancel();
    };
    cancel();
    this.#cancelling = setInterval(cancel, cancelAgainMs);
  }
  async close() {
    clearInterval(this.#cancelling);
    this.#signal.removeEventListener("abort", this.#onAbort);
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }
  #stoppable(connection) {
    const unlessStopped = async (send) => {
      if (this.#stopped) throw this.#stopped;
      this.#querying.add(connection);
      try {
        return await send();
      } catch (error) {
        throw this.#stopped ?? error;
      } finally {
        this.#querying.delete(connection);
      }
    };
    return {
      settings: connection.settings ?? {},
      needsLogged: connection.needsLogged ?? false,
      query: (sql, parameters) => unlessStopped(() => connection.query(sql, parameters)),
      script: (statements) => unlessStopped(() => connection.script(statements)),
      defer: (statements) => unlessStopped(() => connection.defer(statements)),
      load: (destination, csv) => unlessStopped(() => connection.load(destination, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close()
    };
  }
};

// src/project/todays-config.ts
import { isDeepStrictEqual } from "node:util";
function withTodaysConfig(deployed, checkout) {
  const { manifest, environment } = deployed;
  const macros = new MacroIndex(manifest.macros, environment);
  const [nodes, unknown] = [{ ...manifest.nodes }, []];
  const varying = manifest.slim_ci?.varying_configs;
  if (!varying)
    return { ...deployed, unknown: Object.keys(checkout.slim_ci?.varying_configs ?? {}).filter((id) => id in nodes) };
  for (const [id, { set_in_code }] of Object.entries(varying)) {
    const [node, today] = [manifest.nodes[id], checkout.nodes[id]];
    if (!node) continue;
    const isAsWritten = today && isDeepStrictEqual(writtenIn(manifest, id), writtenIn(checkout, id));
    if (isAsWritten && today.depends_on.nodes.every((each) => each in nodes || each in manifest.sources))
      nodes[id] = withConfigOf(today, node);
    else if (!set_in_code || !setsTheSame(node, set_in_code, deployed, macros)) unknown.push(id);
  }
  return { environment, manifest: { ...manifest, nodes }, unknown };
}
function writtenIn({ slim_ci }, id) {
  return [slim_ci?.varying_configs?.[id]?.hash, { ...slim_ci?.var_hashes?.[id] }];
}
function withConfigOf(today, node) {
  const entries = [
    ...Object.entries(node.config).filter(([key]) => !keysOfOneRun.includes(key)),
    ...Object.entries(today.config).filter(([key]) => keysOfOneRun.includes(key))
  ];
  const { meta, refs, sources, depends_on } = today;
  const columns = mapValues(node.columns, (column) => {
    const own = today.columns[column.name];
    return own ? { ...column, meta: own.meta, config: { ...asObject(column.config), meta: own.meta } } : column;
  });
  return { ...node, config: Object.fromEntries(entries), meta, columns, refs, sources, depends_on };
}
function setsTheSame(node, keys, { environment }, macros) {
  const { target, templates } = environment;
  const parsed = { ...node, database: String(target.database), schema: String(target.schema), alias: node.name };
  const place = { file: node.original_file_path, line: 1 };
  let found;
  try {
    found = inspect(environment, macros, parsed, () => templates.get(node.raw_code), place);
  } catch (error) {
    if (error instanceof KnownError) return true;
    throw error;
  }
  const calls = mergeCalls(found.configCalls);
  const among = (all) => (one) => all.some((each) => isDeepStrictEqual(each, one));
  return found.refs.map(({ name }) => name).every(among(node.refs.map(({ name }) => name))) && found.sources.every(among(node.sources)) && keysOfOneRun.every(
    (key) => isDeepStrictEqual(calls[key], keys.includes(key) ? node.unrendered_config[key] : void 0)
  );
}

// src/warehouse/native/other-dot-env.ts
function withOtherDotEnv(state, { manifest: today, environment }) {
  const differs = (node) => {
    const [was = {}, is = {}] = [state, today].map(({ slim_ci }) => slim_ci?.var_hashes?.[node.unique_id]);
    return Object.keys({ ...was, ...is }).some((name) => {
      const variable = variableBehind(name);
      if (variable === void 0) return false;
      if (name in was) return was[name] !== environment.dotEnvHashes?.[name];
      return codeWithHooks(state, node).some(({ strings }) => strings.includes(variable));
    });
  };
  const nodes = Object.values(state.nodes);
  const other = new Set(nodes.filter(differs).map(({ unique_id }) => unique_id));
  if (other.size === 0) return [];
  return nodes.filter((node) => [node, ...inlinedIn(state, node)].some(({ unique_id }) => other.has(unique_id))).map(({ unique_id }) => unique_id);
}

// src/warehouse/native/render-offline.ts
var refuse = () => Promise.reject(new ProjectError("This template needs a database."));
var database = { run: refuse, kindOf: refuse, columnsOf: refuse, relationsIn: refuse, schemaExists: refuse };
function offlineRenderer({ environment, manifest }) {
  const compiler = new Compiler({ ...environment, log: () => {
  } }, manifest);
  return (node) => compiler.compile(node, {
    database,
    locate: () => void 0,
    self: relationOf(node),
    incremental: false,
    fullRefresh: false
  }).catch((error) => error instanceof KnownError ? void 0 : Promise.reject(error));
}

// src/warehouse/native/engine.ts
function nativeEngine(workspace, settings) {
  const { host } = settings;
  const { profile, targetName } = workspace;
  const pools = [];
  const openPool = () => {
    const connect = host.connect ?? (async () => (await import("./postgres-client.js")).connectPostgres(profile.connection(targetName)));
    pools.push(new Pool(connect, host.signal, host.connect ? 1 : Infinity));
    return pools.at(-1);
  };
  return {
    prepare: async () => void await workspace.read(),
    resolve: async (request) => resolve(await workspace.read(), { workspace, settings, openPool }, request),
    branchSchemas: async () => (await import("./warehouse-native-branch-schemas.js")).nativeBranchSchemas(openPool()),
    close: async () => void await Promise.all(pools.map((pool) => pool.close()))
  };
}
function resolve(project, { workspace, settings, openPool }, { productionTarget, deployed, branchSchema, connects }) {
  const { profile, targetName } = workspace;
  const connected = profile.target(targetName, { database: connects ? void 0 : databaseOf(deployed) });
  const target = { ...connected, schema: branchSchema ?? connected.schema };
  const production = productionTarget === void 0 ? target : profile.target(productionTarget, { database: databaseOf(deployed) ?? target.database });
  const forProduction = project.resolve(production);
  let resolved;
  const forTarget = () => {
    resolved ??= productionTarget === void 0 ? forProduction : project.resolve(target);
    return resolved;
  };
  const running = branchSchema === void 0 ? forTarget() : forCheck(project.resolve({ ...production, schema: branchSchema }), forProduction, forTarget);
  return {
    versions: {
      proposed: running.manifest,
      proposedForProduction: forProduction.manifest,
      deployed,
      indirectSelection: project.flags.indirectSelection
    },
    schema: target.schema,
    renderer: () => offlineRenderer(forProduction),
    async open() {
      const { NativeWarehouse } = await import("./warehouse-native-warehouse.js");
      let targetCode;
      const inState = /* @__PURE__ */ new Map();
      const known = /* @__PURE__ */ new Map();
      const otherDotEnv = (state) => cached(known, state, () => withOtherDotEnv(state, forProduction));
      return new NativeWarehouse({
        ...codeOf(running),
        emit: settings.emit,
        journal: new Journal(),
        placeOf: (id) => project.locate(id),
        pathOf: (node) => project.pathOf(node),
        invocation: running.environment.invocation,
        threads: settings.threads ?? target.threads,
        failFast: settings.failFast || project.flags.failFast,
        freshnessRunsHooks: project.flags.freshnessRunsHooks,
        inputLimit: settings.inputLimit,
        openPool,
        target,
        production: {
          project: project.name,
          schema: production.schema,
          database: databaseOf(deployed) ?? production.database
        },
        codeIn(state) {
          if (!inState.has(state)) inState.set(state, codeOf(asDeployed(project, state, running)));
          return inState.get(state);
        },
        otherDotEnv,
        exactCodeIn(state) {
          const quoting = { ...running.environment.quoting, ...asObject(state.metadata.quoting) };
          const stored = asDeployed(project, state, {
            environment: { ...running.environment, quoting },
            manifest: state
          });
          const exact = withTodaysConfig(stored, running.manifest);
          const { invocation } = exact.environment;
          const unknown = [...withOtherVars(exact), ...otherDotEnv(state), ...exact.unknown];
          return { ...codeOf(exact), invocation, unknown };
        },
        forTarget: () => targetCode ??= codeOf(forTarget())
      });
    }
  };
}
function forCheck({ manifest, environment }, forProduction, forTarget) {
  const own = Object.keys(manifest.disabled).length > 0 ? forTarget().manifest : manifest;
  return {
    environment,
    manifest: {
      ...manifest,
      nodes: own === manifest ? manifest.nodes : { ...own.nodes, ...manifest.nodes },
      unit_tests: { ...own.unit_tests, ...manifest.unit_tests },
      sources: { ...own.sources, ...forProduction.manifest.sources }
    }
  };
}
function codeOf({ manifest, environment }) {
  return { manifest, compiler: new Compiler(environment, manifest) };
}
export {
  nativeEngine
};
