import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseCatalog,
  parseManifest,
  parseRunResults,
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  catalogName
} from "./shared-manifest-catalog.js";
import {
  Adapter,
  DbtBranchSchemas,
  failureOf,
  lacking,
  movableAdapters,
  outputForBranch
} from "./shared-warehouse-dbt-storage.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import "./shared-evidence-workbench.js";
import "./shared-plan-plan.js";
import "./shared-postgres-schemas.js";
import "./shared-warehouse-branch-layout.js";
import {
  shortHash
} from "./shared-postgres-names.js";
import {
  storedEntries
} from "./shared-context-stored-vars.js";
import {
  formatYaml,
  parseYaml,
  readDotEnv
} from "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import {
  databaseOf,
  ownMacros
} from "./shared-manifest-macros.js";
import {
  Dict
} from "./shared-jinja-values-plain.js";
import "./shared-postgres-errors.js";
import "./shared-limits.js";
import {
  mapValues
} from "./shared-shape.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/engine.ts
import { mkdirSync as mkdirSync3, mkdtempSync, rmSync as rmSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join5 } from "node:path";

// src/warehouse/dbt/dbt.ts
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/warehouse/dbt/sent-locations.ts
var placeWord = /^((external_|data_)?location|path|storage_uri|write\.[\w-]+\.path)$/;
function wordsOf(script, hasEscapes) {
  const quoted = (mark) => hasEscapes ? String.raw`${mark}(?:[^${mark}\\]|\\.)*${mark}` : `${mark}[^${mark}]*${mark}`;
  const word = new RegExp(String.raw`--[^\n]*|/\*.*?\*/|${quoted("'")}|${quoted('"')}|\`[^\`]*\`|\w+|\S`, "gs");
  return (script.match(word) ?? []).filter((each) => !/^(--|\/\*)/.test(each));
}
var unquoted = (word) => word.replace(/^(['"`])(.*)\1$/s, "$2");
var beforeSettings = ["with", "options", "tblproperties", "properties"];
function headsOf(words) {
  const heads = [[]];
  let [depth, isInQuery, isInColumns] = [0, false, false];
  for (const word of words.map((each) => /^\w/.test(each) ? each.toLowerCase() : each)) {
    const last = heads.at(-1)?.at(-1) ?? "";
    if (depth === 0) isInColumns = word === "(" && !beforeSettings.includes(last);
    depth += Number(word === "(") - Number(word === ")");
    isInQuery = word !== ";" && (isInQuery || word === "as" && depth === 0 && last !== "stored");
    if (word === ";") heads.push([]);
    else if (!isInQuery && !isInColumns) heads.at(-1)?.push(word);
  }
  return heads;
}
function locationsIn(head) {
  return head.flatMap((word, at) => {
    if (!placeWord.test(unquoted(word).toLowerCase())) return [];
    const end = head.findIndex((each, later) => later > at && [",", ")"].includes(each));
    const value = head[at + 1] === "=" ? head.slice(at + 2, end === -1 ? void 0 : end) : head.slice(at + 1, at + 2);
    const text = value.flatMap((each) => /^['"]/.test(each) ? unquoted(each) : []).join("");
    return text.includes("/") ? text : [];
  });
}
function folderOutside(schema, adapter, script) {
  const isOwn = (text) => text.toLowerCase().includes(schema.toLowerCase());
  return headsOf(wordsOf(script, !["trino", "athena"].includes(adapter))).filter(([verb, ...rest]) => verb === "create" || verb === "replace" || verb === "alter" && rest.includes("set")).filter((head) => head.slice(0, 5).includes("table") && head.some(isOwn)).flatMap(locationsIn).find((folder) => !isOwn(folder) || folder.split("/").includes(".."));
}

// src/warehouse/dbt/dbt.ts
var cleanUpMs = 10 * 6e4;
function replacingTable(id) {
  return id.startsWith("snapshot.") ? { materialized: "table" } : { full_refresh: true, incremental_strategy: null };
}
var Dbt = class _Dbt {
  #options;
  #allows;
  #configs;
  #rows;
  #parsed = "";
  /** By a node's id: the folder that it was kept from writing to. */
  refused = /* @__PURE__ */ new Map();
  constructor(options) {
    const { folder, target } = options;
    this.#options = options;
    mkdirSync(folder, { recursive: true });
    const profiles = { slim_ci: { target: target.name, outputs: { [target.name]: target.output } } };
    writeFileSync(join(folder, "profiles.yml"), JSON.stringify(profiles, null, 1), { mode: 384 });
  }
  get hasWorker() {
    return this.#options.worker.isAvailable;
  }
  get failures() {
    return this.#options.worker.failures;
  }
  /** The target as it is written, and the variables through which dbt takes options. */
  get settings() {
    const { target, worker } = this.#options;
    return [
      target,
      Object.entries(worker.env).filter(([name]) => /^DBT_(ENGINE_)?(WARN_ERROR|STORE_FAILURES)/.test(name))
    ];
  }
  get isCancelled() {
    return this.#options.signal.aborted;
  }
  log(line) {
    this.#options.log(line);
  }
  /**
   * From now on, commands give the nodes with these ids these settings, where null takes one out. No statement is sent
   * that puts a table of the target's schema in a folder that is not named for it. It needs the worker.
   */
  override(configs) {
    this.#configs = configs;
  }
  /** From now on, a model or a snapshot fails on a statement that this does not allow. It needs the worker. */
  confine(allows) {
    this.#allows = allows;
  }
  /** Undefined if this dbt has no Python that we can reach. */
  askWorker(kind, fields) {
    const { worker, signal } = this.#options;
    return worker.ask({ ...fields, kind, ...this.#request() }, signal);
  }
  /** Writes the macros and vars of another version of the project, for the worker to put in the place of `parsed`'s. */
  saveCode(code, parsed) {
    const { folder, projectVars = new Dict() } = this.#options;
    const vars = mapValues(
      code.slim_ci?.project_vars ?? {},
      (stored) => formatYaml(new Dict(storedEntries(Object.entries(stored), projectVars)), true)
    );
    const macros = ownMacros(code).map((macro) => ({ ...macro, supported_languages: ["sql"] }));
    const replaced = Object.fromEntries(ownMacros(parsed).map(({ unique_id }) => [unique_id, true]));
    const path = join(folder, "deployed-code.json");
    writeFileSync(path, JSON.stringify({ vars, macros, replaced }));
    return path;
  }
  /** For cleaning up, which has to run after a cancel too. */
  uncancellable() {
    return new _Dbt({ ...this.#options, signal: AbortSignal.timeout(cleanUpMs) });
  }
  async parse() {
    const text = await this.#produce("manifest.json", ["parse"]);
    this.#parsed = text;
    return parseManifest(text, "dbt's manifest.json");
  }
  /** Of the last parsed manifest's text, which tells 2 from 2.0, without what differs between two parses. */
  get parsedDigest() {
    const text = this.#parsed;
    return shortHash(text.slice(text.indexOf('"nodes"')).replace(/"created_at": [\d.]+/g, ""), 64);
  }
  async run(manifest, handover) {
    this.#rows = handover.rows;
    return this.runWith(this.#handOver(manifest, handover)).finally(() => {
      this.#rows = void 0;
    });
  }
  /** A command whose arguments say themselves what it runs. */
  async runWith(args, deferring = {}, { isLogged = true } = {}) {
    const text = await this.#produce("run_results.json", [...args, ...this.#defer(deferring)], { isLogged });
    return parseRunResults(text, "dbt's run_results.json").results;
  }
  /** Nothing is logged unless dbt fails: our own templates mean nothing to the user, and inline SQL may quote rows. */
  runQuietly(args, deferring = {}) {
    return this.runWith(args, deferring, { isLogged: false });
  }
  /** What `dbt show` prints. It holds rows, so none of it is logged unless dbt fails. */
  async show(args, deferring) {
    const lines = [];
    const command = ["show", ...args, ...this.#defer(deferring), "--quiet"];
    const exit = await this.#call(command, (line, isOutput) => isOutput && lines.push(line));
    if (exit.code === 0) return lines.join("\n");
    for (const line of exit.lines) this.#options.log(line);
    throw failureOf("show", exit);
  }
  /** Of all sources, or of some of a manifest's. */
  async freshness(only) {
    const args = only ? this.#handOver(only.manifest, { verb: "source freshness", ids: only.ids }) : (
      // Without a selection, the project's default selector would choose.
      ["source", "freshness", "--select", "source:*"]
    );
    const measured = parseSourceFreshness(await this.#produce("sources.json", args), "dbt's sources.json");
    return { ...measured, results: measured.results.filter(({ status }) => status !== "runtime error") };
  }
  /** Compiling would run the project's templates again. */
  async catalog() {
    const text = await this.#produce(catalogName, ["docs", "generate", "--no-compile"]);
    return parseCatalog(text, `dbt's ${catalogName}`);
  }
  #handOver(manifest, handover) {
    const chosen = this.#save("chosen", lacking(manifest, handover.ids));
    const selection = ["--select", "state:new", "--state", chosen, "--indirect-selection", "empty"];
    return [...handover.verb.split(" "), ...selection, ...this.#defer(handover), ...handover.flags ?? []];
  }
  #defer({ deferTo, prefersOwn }) {
    if (!deferTo) return [];
    return ["--defer", ...prefersOwn ? [] : ["--favor-state"], "--defer-state", this.#save("deferred", deferTo)];
  }
  /** Failed nodes and stale sources are in the artifact. Without one, dbt itself failed. */
  async #produce(artifact, args, { isLogged = true } = {}) {
    const { folder, log } = this.#options;
    const path = join(folder, "target", artifact);
    rmSync(path, { force: true });
    const exit = await this.#call(args, (line) => isLogged && log(line));
    if (exit.code <= 1 && existsSync(path)) return readFileSync(path, "utf8");
    for (const line of isLogged ? [] : exit.lines) log(line);
    throw failureOf(args[0] ?? "", exit);
  }
  #call(args, onLine) {
    const { worker, signal } = this.#options;
    return worker.command(args, this.#request(), signal, onLine);
  }
  #request() {
    const { env, target } = this.#options;
    const guard = ({ sql, connection: { adapter, node } }) => {
      const schema = String(target.output.schema ?? target.output.dataset);
      const folder = folderOutside(schema, adapter, sql);
      if (folder !== void 0) this.refused.set(node, folder);
      return folder === void 0 && (!/^(model|snapshot)\./.test(node) || (this.#allows?.(sql) ?? true));
    };
    const given = Object.keys(this.#rows ?? {}).map((id) => [id, { ...this.#configs?.[id], ...replacingTable(id) }]);
    return {
      args: this.#commonArgs(),
      env,
      configs: { ...this.#configs, ...Object.fromEntries(given) },
      queries: this.#rows,
      guarded: this.#configs ? [...movableAdapters, ...this.#allows ? [String(target.output.type)] : []] : [],
      guard
    };
  }
  #commonArgs() {
    const { folder, projectDir, vars } = this.#options;
    return [
      ...["--project-dir", projectDir, "--profiles-dir", folder, "--profile", "slim_ci"],
      // dbt 1 turns the log file off with `none`, and dbt 2 with `off`.
      ...["--target-path", join(folder, "target"), "--log-path", folder, "--log-level-file", "error"],
      ...["--log-format", "text", "--log-level", "info", "--no-use-colors", "--write-json"],
      ...vars === void 0 ? [] : ["--vars", vars]
    ];
  }
  #save(name, manifest) {
    const folder = join(this.#options.folder, name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(storedManifest({ ...manifest, slim_ci: void 0 })));
    return folder;
  }
};

// src/warehouse/dbt/worker.ts
import { randomUUID } from "node:crypto";
import { once as once2 } from "node:events";
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { createServer } from "node:net";
import { delimiter as delimiter2, join as join4 } from "node:path";
import { createInterface as createInterface2 } from "node:readline";

// src/warehouse/dbt/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync as readFileSync3, statSync as statSync2 } from "node:fs";
import { delimiter, join as join3 } from "node:path";
import { createInterface } from "node:readline";

// src/warehouse/dbt/environment.ts
import { readFileSync as readFileSync2, statSync } from "node:fs";
import { join as join2 } from "node:path";
var withheld = /^(INPUT_|DBT_(ENGINE_)?(STATE|DEFER|FAVOR_STATE|DEFER_STATE|FULL_REFRESH|EMPTY|SAMPLE|TARGET|PROFILE|QUIET|LOG_LEVEL|LOG_FORMAT|WRITE_JSON|FAIL_FAST|INDIRECT_SELECTION|(EXCLUDE_)?RESOURCE_TYPES|INTROSPECT|EVENT_TIME_(START|END))$)/;
var manageState = "DBT_ENGINE_MANAGE_STATE";
function variablesForDbt(env, { cwd, projectDir }) {
  const folders = [.../* @__PURE__ */ new Set([projectDir, cwd])];
  const inFile = Object.fromEntries(folders.flatMap((folder) => Object.entries(readDotEnv(folder, env).variables)));
  const masks = Object.keys(inFile).flatMap((name) => withheld.test(name) ? [[name, asIfUnset(name)]] : []);
  return {
    ...Object.fromEntries([...Object.entries(env).filter(([name]) => !withheld.test(name)), ...masks]),
    ...mayReuse({ ...inFile, ...env }, projectDir) && { [manageState]: "false" }
  };
}
function asIfUnset(name) {
  if (/_(WRITE_JSON|INTROSPECT)$/.test(name)) return "true";
  return /_(DEFER|FAVOR_STATE|FULL_REFRESH|EMPTY|QUIET|FAIL_FAST)$/.test(name) ? "false" : "";
}
function mayReuse(env, projectDir) {
  const settings = [join2(projectDir, "dbt_project.yml"), env.HOME && join2(env.HOME, ".dbt", "user_settings.yml")];
  return manageState in env || settings.some((path) => path && flagsIn(path).get("manage_state"));
}
function flagsIn(path) {
  try {
    const settings = statSync(path).isFile() ? parseYaml(readFileSync2(path, "utf8")) : null;
    const flags = settings instanceof Dict ? settings.get("flags") : null;
    return flags instanceof Dict ? flags : new Dict();
  } catch {
    return new Dict();
  }
}

// src/warehouse/dbt/process.ts
var oldestMinorVersion = 8;
var graceMs = 6e3;
var linesKept = 200;
var cancelled = () => new SetupError("Cancelled. What dbt had already built stays as it is.");
function commandOnPath({ PATH = "" }) {
  const script = PATH.split(delimiter).map((folder) => join3(folder, "dbt")).find((path) => statSync2(path, { throwIfNoEntry: false })?.isFile());
  const isShort = script !== void 0 && statSync2(script).size < 1e4;
  const python = isShort && /^#!(\S*python\S*) -E$/m.exec(readFileSync3(script, "latin1"))?.[1];
  return python ? [python, script] : ["dbt"];
}
async function spawnDbt(args, { cwd, env, signal }, onLine) {
  if (signal.aborted) throw cancelled();
  const projectDir = args.find((_, index) => args[index - 1] === "--project-dir") ?? cwd;
  const [program, ...before] = commandOnPath(env);
  const child = spawn(program, [...before, ...args], {
    cwd,
    env: { ...variablesForDbt(env, { cwd, projectDir }), PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", "pipe"]
  });
  const lines = [];
  let tooOld;
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      const [, version, major, minor] = /Running with dbt=((\d+)\.(\d+)\S*)/.exec(line) ?? [];
      if (version && Number(major) * 1e3 + Number(minor) < 1e3 + oldestMinorVersion) {
        tooOld = version;
        child.kill("SIGKILL");
      }
      if (lines.push(line) > linesKept) lines.shift();
      onLine(line, input === child.stdout);
    });
  }
  let killing;
  const stop = () => {
    child.kill("SIGINT");
    killing = setTimeout(() => child.kill("SIGKILL"), graceMs);
  };
  signal.addEventListener("abort", stop);
  const install = `Install dbt-core 1.${oldestMinorVersion} or later with your warehouse's adapter, as by 'pip install dbt-postgres', before this step.`;
  try {
    const [code, killedBy] = await once(child, "close").catch((cause) => {
      throw new SetupError(
        cause.code === "ENOENT" ? "There is no dbt on PATH." : `Cannot start dbt: ${cause.message}`,
        { hint: install, cause }
      );
    });
    if (signal.aborted) throw cancelled();
    if (tooOld) throw new SetupError(`dbt ${tooOld} is too old.`, { hint: install });
    if (lines.some((line) => /^(Error: No such option|dbt: error: unrecognized arguments)/.test(line))) {
      throw new SetupError("The dbt on PATH does not take slim-ci's arguments, so it is probably too old.", {
        hint: install
      });
    }
    if (code === null)
      throw new SetupError(`dbt was killed by ${killedBy}.`, { hint: "It may have run out of memory." });
    return { code, lines };
  } finally {
    clearTimeout(killing);
    signal.removeEventListener("abort", stop);
  }
}

// src/warehouse/dbt/worker.py?raw
var worker_default = `"""Keeps the user's dbt loaded, and does for slim-ci what its requests say. It decides nothing.

dbt imports every module whose name starts with \`dbt_\` as a plugin. So this file, saved under such a name on
PYTHONPATH, reaches dbt's own Python behind any shim, and takes over the process. It ends when its socket closes.
"""

from __future__ import annotations

import contextlib
import contextvars
import copy
import io
import json
import os
import queue
import signal
import socket
import sys
import threading
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Any

import yaml
from dbt.adapters.factory import FACTORY
from dbt.cli import requires
from dbt.cli.main import dbtRunner
from dbt.clients.jinja import get_rendered
from dbt.compilation import Compiler
from dbt.config.project import VarProvider
from dbt.context import providers
from dbt.contracts.graph import nodes
from dbt.contracts.graph.manifest import Manifest
from dbt.flags import get_flags
from dbt.task.run import ModelRunner
from dbt_common.events.event_manager_client import add_callback_to_manager
from dbt_common.exceptions import DbtRuntimeError

if TYPE_CHECKING:
    from collections.abc import Iterator

    Json = dict[str, Any]

# dbt cancels its queries on SIGINT, and gets this long for it.
GRACE_SECONDS = 5
KINDS = {
    "model": ("nodes", "ModelNode"),
    "seed": ("nodes", "SeedNode"),
    "snapshot": ("nodes", "SnapshotNode"),
    "source": ("sources", "SourceDefinition"),
    "function": ("functions", "FunctionNode"),
}
# Some adapters do these through an API, with no statement to hand over.
CHANGING = ("create_schema", "drop_schema", "drop_relation", "rename_relation", "truncate_relation", "copy_table")


@contextlib.contextmanager
def replaced(owner: Any, **values: Any) -> Iterator[None]:
    before = {name: getattr(owner, name) for name in values}

    def assign(each: dict[str, Any]) -> None:
        for name, value in each.items():
            setattr(owner, name, value)

    assign(values)
    try:
        yield
    finally:
        assign(before)


def overriding(configs: dict[str, Json], worker: Worker) -> Any:
    """Within it, dbt builds these nodes with these settings. None takes a setting out.

    A list of hooks has the SQL of those that stay.
    """
    if not configs and not worker.guarded:
        return contextlib.nullcontext()
    parse = requires.parse_manifest

    def parse_and_change(*args: Any, **kwargs: Any) -> Any:
        manifest = parse(*args, **kwargs)
        for unique_id, changes in configs.items():
            config = manifest.nodes[unique_id].config
            for key, value in changes.items():
                is_hooks = key in ("pre_hook", "post_hook")
                config[key] = [hook for hook in getattr(config, key) if hook.sql in value] if is_hooks else value
                if value is None and not hasattr(config, key):
                    del config[key]
            if not config.enabled:
                del manifest.nodes[unique_id]
        if configs:
            manifest.build_flat_graph()
        for adapter in FACTORY.adapters.values():
            worker.guard(adapter)
        return manifest

    return replaced(requires, parse_manifest=parse_and_change)


def giving(queries: dict[str, str]) -> Any:
    """Within it, these nodes compile to these queries. Their unit tests still get their own code."""
    compile_node = Compiler.compile_node

    def compile_given(compiler: Any, node: Any, *args: Any, **kwargs: Any) -> Any:
        query = queries.get(node.unique_id)
        with replaced(node, raw_code=query) if query else contextlib.nullcontext():
            return compile_node(compiler, node, *args, **kwargs)

    return replaced(Compiler, compile_node=compile_given)


class Session:
    """A parsed project and an open connection, for work between dbt's commands."""

    def __init__(self, args: list[str], parsed: Any, worker: Worker) -> None:
        # dbt hands catalogs.yml to the adapter only as it parses.
        if os.path.exists(os.path.join(args[args.index("--project-dir") + 1], "catalogs.yml")):
            parsed = None
        result = dbtRunner(parsed).invoke(["parse", *args, "--no-write-json", "--log-level", "none"])
        if result.exception:
            raise result.exception
        self.args = args
        self.permit = worker.permit
        add_callback_to_manager(worker.count)
        self.manifest = result.result
        (self.adapter,) = FACTORY.adapters.values()
        worker.guard(self.adapter)
        self.adapter.set_macro_resolver(self.manifest)
        object.__setattr__(get_flags(), "WHICH", "run")
        self.invocation = contextvars.copy_context()
        self.listings: dict[str, list[Any]] = {"empty": []}
        self.contexts: dict[str, Any] = {}
        self.versions: dict[str | None, tuple[Any, Any]] = {None: (self.adapter.config, self.manifest.macros)}

    def answer(self, request: Json) -> Any:
        connection = self.adapter.acquire_connection("slim_ci")
        self.adapter.cache.clear()
        try:
            # Spark's adapter never ends one.
            if not connection.transaction_open:
                self.adapter.connections.begin()
            if "listing" in request:
                self.recall(**request["listing"])
            answer = getattr(self, request["kind"])(request)
            if connection.transaction_open:
                self.adapter.connections.commit()
        except BaseException:
            self.adapter.release_connection()
            raise
        # As in dbt, what a node has set in its session does not reach the next.
        if request["kind"] == "run":
            self.adapter.release_connection()
        return answer

    def recall(self, key: str, database: str | None, schema: str) -> None:
        """Listing a schema is slow, so it is done once for all requests that give the same key."""
        if key not in self.listings:
            self.listings[key] = self.adapter.list_relations(database, schema)
        self.adapter.cache.add_schema(database, schema)
        for relation in self.listings[key]:
            self.adapter.cache.add(relation)

    def cancel(self) -> None:
        """For another thread, since a query keeps its own from seeing a signal."""
        with self.adapter.connection_named("slim_ci_cancel"):
            self.adapter.cancel_open_connections()

    def query(self, request: Json) -> list[str | None]:
        _, table = self.adapter.execute(request["sql"], fetch=True)
        return [None if cell is None else str(cell) for row in table.rows[:1] for cell in row]

    def execute(self, request: Json) -> None:
        for sql in request["statements"]:
            self.adapter.execute(sql)

    def render(self, request: Json) -> Any:
        key = json.dumps(request["node"])
        if key not in self.contexts:
            node = nodes.ModelNode.from_dict({**request["node"], "package_name": self.adapter.config.project_name})
            self.contexts[key] = providers.generate_runtime_model_context(node, self.adapter.config, self.manifest)
        return get_rendered(request["template"], self.contexts[key])

    def compile(self, request: Json) -> Any:
        config, manifest = self.trial(request)
        node = manifest.nodes[request["tried"]["unique_id"]]
        started = datetime.fromtimestamp(request["startedAt"], timezone.utc)
        context = {"run_started_at": started, "invocation_id": request["invocation"]}
        self.execute(request)
        with self.screened():
            return Compiler(config).compile_node(node, manifest, context, write=False).compiled_code

    def run(self, request: Json) -> None:
        config, manifest = self.trial(request)
        node = self.load(request["tried"])
        real_config = manifest.nodes[node.unique_id].config
        manifest.nodes[node.unique_id] = node
        node.compiled_code = request["sql"]
        node.compiled = node.extra_ctes_injected = True
        hooks = [hook.sql for hook in [*node.config.pre_hook, *node.config.post_hook]]

        def render(template: str, *args: Any, **kwargs: Any) -> Any:
            if template not in hooks:
                return get_rendered(template, *args, **kwargs)
            with self.screened(), replaced(node, config=real_config):
                sql = get_rendered(template, *args, **kwargs)
            self.permit({"sql": sql, "from": "hook"})
            return sql

        self.execute(request)
        with replaced(providers, get_rendered=render), self.asking({"from": "materialization"}):
            ModelRunner(config, self.adapter, node, 1, 1).execute(node, manifest)

    @contextlib.contextmanager
    def screened(self) -> Iterator[None]:
        """Within it, whatever a template does in the warehouse needs slim-ci's leave."""
        changing = {name: lambda *_, **__: self.permit({}) for name in CHANGING if hasattr(self.adapter, name)}
        with self.asking({}), replaced(self.adapter, **changing):
            yield

    def asking(self, about: Json) -> Any:
        """Within it, each statement needs slim-ci's leave."""

        def checked(send: Any) -> Any:
            def ask(sql: str, *args: Any, **kwargs: Any) -> Any:
                self.permit({"sql": str(sql), **about})
                return send(sql, *args, **kwargs)

            return ask

        names = [name for name in ("execute", "add_query") if hasattr(self.adapter, name)]
        return replaced(self.adapter, **{name: checked(getattr(self.adapter, name)) for name in names})

    def trial(self, request: Json) -> tuple[Any, Any]:
        """A manifest of just the given entries."""
        config, macros = self.version(request.get("code"))
        manifest = Manifest(macros=macros, metadata=self.manifest.metadata, flat_graph=self.manifest.flat_graph)
        for entry in request["entries"]:
            getattr(manifest, KINDS[entry["resource_type"]][0])[entry["unique_id"]] = self.load(entry)
        return config, manifest

    def load(self, entry: Json) -> Any:
        return getattr(nodes, KINDS[entry["resource_type"]][1]).from_dict(entry)

    def version(self, path: str | None) -> tuple[Any, Any]:
        """The config and the macros of the project, or of the other version of it that a file describes."""
        if path is not None and path not in self.versions:
            with open(path, encoding="utf-8") as file:
                code = json.load(file)
            projects = {name: copy.copy(each) for name, each in self.adapter.config.load_dependencies().items()}
            for name, text in code["vars"].items():
                if name in projects:
                    projects[name].vars = VarProvider(yaml.safe_load(text) or {})
            config = projects[self.adapter.config.project_name]
            config.dependencies = projects
            macros = {key: macro for key, macro in self.manifest.macros.items() if key not in code["replaced"]}
            macros.update({macro["unique_id"]: nodes.Macro.from_dict(macro) for macro in code["macros"]})
            self.versions[path] = (config, macros)
        return self.versions[path]


class Worker(io.TextIOBase):
    """Also stands in for stdout, so that what dbt prints arrives before the answer that follows it."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.sending = threading.Lock()
        self.requests: queue.Queue[Json] = queue.Queue()
        self.parsed: dict[str, Any] = {}
        self.session: Session | None = None
        self.asking = threading.Lock()
        self.is_busy = self.is_closed = False
        self.guarded: list[str] = []
        self.statements: list[str] = []
        self.folder = os.getcwd()

    def send(self, message: Json) -> None:
        with self.sending:
            self.socket.sendall(json.dumps(message).encode() + b"\\n")

    def write(self, text: str) -> int:
        self.send({"printed": text})
        return len(text)

    def count(self, event: Any) -> None:
        if event.info.name == "SQLQuery":
            self.statements.append(event.data.sql)

    def permit(self, sending: Json) -> None:
        with self.asking:
            self.send({"sending": sending})
            if not self.requests.get()["isAllowed"]:
                raise PermissionError

    def guard(self, adapter: Any) -> None:
        """On a guarded adapter, each statement needs slim-ci's leave, whichever macro or thread sends it."""
        connections = adapter.connections
        name = "raw_execute" if hasattr(connections, "raw_execute") else "add_query"
        send: Any = getattr(connections, name, None)

        def ask(sql: str, *args: Any, **kwargs: Any) -> Any:
            node = connections.get_thread_connection().name
            # Nobody answers any more when dbt sends what cancels its queries.
            is_cancelling = self.is_closed and node in ("master", "slim_ci_cancel")
            if adapter.type() in self.guarded and not is_cancelling:
                try:
                    self.permit({"sql": str(sql), "connection": {"adapter": adapter.type(), "node": node}})
                except PermissionError:
                    raise DbtRuntimeError("slim-ci refused a statement that writes outside the branch.") from None
            return send(sql, *args, **kwargs)

        if send:
            setattr(connections, name, ask)

    def listen(self) -> None:
        try:
            for line in self.socket.makefile(encoding="utf-8"):
                self.requests.put(json.loads(line))
        finally:
            self.is_closed = True
            threading.Timer(GRACE_SECONDS, os._exit, [1]).start()
            with contextlib.suppress(Exception):
                if self.session and self.is_busy:
                    self.session.invocation.run(self.session.cancel)
            os.kill(os.getpid(), signal.SIGINT)

    def answer(self, request: Json) -> Any:
        if request["kind"] == "sent":
            return self.statements
        os.environ.update(request["env"])
        os.chdir(self.folder)
        args = request["args"]
        self.guarded = request.get("guarded", [])
        if self.session and (request["kind"] == "command" or self.session.args != args):
            self.session.adapter.cleanup_connections()
            self.session = None
        if request["kind"] == "command":
            with overriding(request.get("configs", {}), self), giving(request.get("queries", {})):
                result = dbtRunner(callbacks=[self.count]).invoke([*request["command"], *args])
            if isinstance(result.result, Manifest):
                self.parsed[str(args)] = result.result
            return 0 if result.success else 2 if result.exception else 1
        if not self.session:
            self.session = Session(args, self.parsed.get(str(args)), self)
            self.parsed[str(args)] = self.session.manifest
        return self.session.answer(request)

    def serve(self, token: str) -> None:
        self.send({"token": token})
        threading.Thread(target=self.listen, daemon=True).start()
        while True:
            request = self.requests.get()
            self.is_busy = True
            try:
                reply = {"answer": self.answer(request)}
            except Exception as error:
                reply = {"error": str(error)}
            self.is_busy = False
            self.send({**reply, "statements": len(self.statements)})


def main(port: str, token: str) -> None:
    worker = Worker(int(port))
    os.environ["SLIM_CI_FILES"] = os.path.dirname(__file__)
    sys.stdout = worker
    # Sent to the whole process group, it would leave queries running. slim-ci gets it too, and then closes the socket.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        worker.serve(token)
    finally:
        os._exit(0)


if "SLIM_CI_WORKER" in os.environ:
    main(*os.environ.pop("SLIM_CI_WORKER").split())
`;

// src/warehouse/dbt/worker.ts
var Worker = class {
  /** How many statements it has sent to the warehouse. */
  statements = 0;
  /** How many commands and requests have not succeeded. */
  failures = 0;
  /** Unset once a dbt has run without loading the worker, as one with no Python does. */
  #folder;
  #surroundings;
  #link;
  #turn = Promise.resolve();
  #onLine = () => {
  };
  /** `folder` is a private one, which this object may fill. Without one, each command starts dbt anew. */
  constructor(folder, surroundings) {
    this.#folder = folder;
    this.#surroundings = surroundings;
  }
  get env() {
    return this.#surroundings.env;
  }
  get isAvailable() {
    return this.#folder !== void 0;
  }
  /** Runs one of dbt's commands: in the worker, or else in a process of its own. */
  command(command, request, signal, onLine) {
    return this.#inTurn(signal, async () => {
      const lines = [];
      this.#onLine = (line, isOutput) => {
        if (lines.push(line) > linesKept) lines.shift();
        onLine(line, isOutput);
      };
      const exit = this.#link ? void 0 : await this.#start(command, request, signal);
      if (exit) return exit;
      const reply = await this.#exchange({ ...request, kind: "command", command }, signal);
      return { code: "answer" in reply ? Number(reply.answer) : 2, lines };
    });
  }
  /** Undefined if there is no worker to be had. */
  ask(request, signal) {
    return this.#inTurn(signal, async () => {
      this.#onLine = () => {
      };
      if (!this.#link && this.isAvailable) await this.#start(["parse"], request, signal);
      return this.#link && this.#exchange(request, signal);
    });
  }
  async close() {
    const link = this.#link;
    this.#link = void 0;
    link?.socket.destroy();
    await link?.ended.catch(() => {
    });
  }
  #inTurn(signal, work) {
    const result = this.#turn.then(() => signal.aborted ? Promise.reject(cancelled()) : work());
    this.#turn = result.catch(() => {
    });
    return result;
  }
  /** Starts dbt on a command. Gives its exit if dbt has just run that, and nothing if the worker has taken over. */
  async #start(command, { args, env }, signal) {
    const { cwd, env: inherited } = this.#surroundings;
    const run = (more, until) => spawnDbt(
      [...command, ...args],
      { cwd, env: { ...inherited, ...env, ...more }, signal: until },
      (...line) => this.#onLine(...line)
    );
    if (this.#folder === void 0) return run({}, signal);
    mkdirSync2(this.#folder, { recursive: true });
    writeFileSync2(join4(this.#folder, "dbt_slim_ci_worker.py"), worker_default);
    const [server, token] = [createServer({ noDelay: true }).listen(0, "127.0.0.1"), randomUUID()];
    await once2(server, "listening");
    const greeted = new Promise((resolve) => {
      server.on("connection", async (socket) => {
        socket.on("error", () => {
        });
        const messages = createInterface2({ input: socket })[Symbol.asyncIterator]();
        const { value } = await messages.next().catch(() => ({ value: "" }));
        if (String(value).includes(token)) resolve({ socket, messages });
        else socket.destroy();
      });
    });
    const starting = new AbortController();
    const stop = () => starting.abort();
    signal.addEventListener("abort", stop);
    const PYTHONPATH = [this.#folder, inherited.PYTHONPATH].filter(Boolean).join(delimiter2);
    const ended = run(
      { PYTHONPATH, SLIM_CI_WORKER: `${server.address().port} ${token}` },
      starting.signal
    );
    try {
      const first = await Promise.race([greeted, ended]);
      if ("socket" in first) this.#link = { ...first, ended };
      else this.#folder = void 0;
      return "socket" in first ? void 0 : first;
    } finally {
      signal.removeEventListener("abort", stop);
      server.close();
    }
  }
  async #exchange(request, signal) {
    const { socket, messages, ended } = this.#link;
    const stop = () => void socket.end();
    signal.addEventListener("abort", stop);
    try {
      if (signal.aborted) stop();
      else socket.write(`${JSON.stringify(request)}
`);
      let printed = "";
      for (; ; ) {
        const { value, done } = await messages.next().catch(() => ({ value: "", done: true }));
        if (done) break;
        const message = JSON.parse(value);
        if ("sending" in message) {
          const { sending } = message;
          const isAllowed = "connection" in sending ? request.guard?.(sending) : request.allows?.(sending);
          socket.write(`${JSON.stringify({ isAllowed: isAllowed ?? false })}
`);
          continue;
        }
        if ("statements" in message) this.statements = message.statements;
        if ("error" in message || "answer" in message && request.kind === "command" && message.answer !== 0)
          this.failures++;
        if (!("printed" in message) && !signal.aborted) return message;
        const lines = (printed + ("printed" in message ? message.printed : "")).split("\n");
        printed = lines.pop() ?? "";
        for (const line of lines) this.#onLine(line, true);
      }
    } finally {
      signal.removeEventListener("abort", stop);
    }
    this.#link = void 0;
    const exit = await ended.catch((error) => Promise.reject(signal.aborted ? cancelled() : error));
    throw signal.aborted ? cancelled() : new SetupError(`dbt ended in the middle of its work, with exit code ${exit.code}.`, {
      hint: "Its output is in the log. It may have run out of memory."
    });
  }
};

// src/warehouse/dbt/engine.ts
var DbtEngine = class {
  #workspace;
  #settings;
  #root = mkdtempSync(join5(tmpdir(), "slim-ci-"));
  #worker;
  #opened = 0;
  constructor(workspace, settings) {
    this.#workspace = workspace;
    this.#settings = settings;
    this.#worker = new Worker(join5(this.#root, "worker"), settings.host);
  }
  prepare() {
    return this.#workspace.installPackages();
  }
  async resolve({ productionTarget, deployed, branchSchema: schema, connects }) {
    const { profile, targetName } = this.#workspace;
    const database = databaseOf(deployed);
    const dbt = this.#open(targetName, { schema, connects, database });
    const parsing = dbt.parse();
    const forProduction = async (name) => {
      const worker = new Worker(void 0, this.#settings.host);
      return this.#open(name, { connects: false, database: database ?? databaseOf(await parsing) }, { worker }).parse();
    };
    const stages = [parsing, productionTarget === void 0 ? parsing : forProduction(productionTarget)];
    await Promise.allSettled(stages);
    const [own, bare] = [await stages[0], await stages[1]];
    const proposedForProduction = {
      ...bare,
      slim_ci: await this.#extras(productionTarget ?? targetName, databaseOf(bare))
    };
    const proposed = bare === own ? proposedForProduction : own;
    return {
      // dbt 1.11 looks for a function in the target's own schema, whatever it defers.
      versions: {
        proposed,
        proposedForProduction,
        deployed,
        buildsCalledFunctions: schema !== void 0 || connects && productionTarget !== void 0 && productionTarget !== targetName
      },
      schema: schema ?? profile.target(targetName, { database: databaseOf(own) }).schema,
      open: async () => (await import("./warehouse-dbt-warehouse.js")).dbtWarehouse(this.#adapterOf(dbt), proposed, {
        workspace: this.#workspace,
        settings: this.#settings,
        openIn: (schema2, as) => this.#adapterOf(this.#open(targetName, { schema: schema2, connects: true, as }))
      })
    };
  }
  /** In an empty project with the user's quoting, since theirs may not parse. */
  async branchSchemas() {
    const { project, targetName } = this.#workspace;
    const projectDir = join5(this.#root, "empty");
    const quoting = project.root.settings.get("quoting") ?? new Dict();
    mkdirSync3(projectDir, { recursive: true });
    writeFileSync3(join5(projectDir, "dbt_project.yml"), formatYaml(Dict.of({ name: project.name, quoting }), true));
    return new DbtBranchSchemas(this.#adapterOf(this.#open(targetName, { connects: true }, { projectDir })));
  }
  async close() {
    const { statements } = this.#worker;
    if (statements > 0) this.#settings.emit({ kind: "facts", statements });
    await this.#worker.close();
    rmSync2(this.#root, { recursive: true, force: true });
  }
  #adapterOf(dbt) {
    return new Adapter(dbt, this.#workspace.profile.typeOf(this.#workspace.targetName));
  }
  #open(name, changes, { worker = this.#worker, projectDir = this.#workspace.project.dir } = {}) {
    const { host, emit, vars } = this.#settings;
    const { output, env } = this.#workspace.profile.forDbt(name, changes);
    const type = this.#workspace.profile.typeOf(name);
    return new Dbt({
      ...{ worker, projectDir, vars, env },
      folder: join5(this.#root, String(this.#opened++)),
      projectVars: this.#workspace.project.root.vars.dict,
      target: {
        name: changes.as ?? name,
        output: changes.schema === void 0 ? output : outputForBranch(type, output)
      },
      signal: host.signal,
      log: (message) => emit({ kind: "log", message })
    });
  }
  /** dbt's manifest has no vars and no hash of a large seed. Our own parser supplies them, where it can read the project. */
  async #extras(name, database) {
    try {
      return (await this.#workspace.read()).resolve(this.#workspace.profile.target(name, { database })).manifest.slim_ci;
    } catch (error) {
      if (!(error instanceof KnownError)) throw error;
      this.#settings.emit({ kind: "note", reason: { kind: "vars-unseen", message: error.message } });
      return void 0;
    }
  }
};
export {
  DbtEngine
};
