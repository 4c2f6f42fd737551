"""Keeps the user's dbt loaded, and does for slim-ci what its requests say. It decides nothing.

dbt imports every module whose name starts with `dbt_` as a plugin. So this file, saved under such a name on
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
            self.socket.sendall(json.dumps(message).encode() + b"\n")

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
