import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  arrayOf,
  dropSchemasInPart,
  findRelation,
  kindKeyword,
  markSchema,
  markedSchemas,
  outsideDependentsSql,
  parseMark,
  relationFields,
  relationsIn,
  repeatUntilDone,
  selectAll
} from "./shared-postgres-schemas.js";
import {
  branchSchema,
  isSameBranch
} from "./shared-warehouse-branch-layout.js";
import {
  fitName,
  identifier,
  qualified,
  sameRelation,
  shortHash
} from "./shared-postgres-names.js";
import {
  nodesRead
} from "./shared-plan-inputs.js";
import {
  isPlaced,
  relationOf
} from "./shared-manifest-macros.js";
import {
  hasSqlState,
  sqlState
} from "./shared-postgres-errors.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/postgres/locks.ts
function lockKey(purpose) {
  return BigInt(`0x${shortHash(`slim-ci ${purpose}`, 15)}`).toString();
}
function advisoryLock(purpose) {
  return `locktype = 'advisory' and (classid::bigint << 32 | objid::bigint) = ${lockKey(purpose)}
    and database = (select oid from pg_database where datname = current_database())`;
}
function isBusy(error) {
  return hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock);
}

// src/warehouse/native/relations.ts
var asInManifest = { locate: () => void 0 };
function followingSources(graph, placed, otherwise) {
  return (id) => placed(graph.nodeBehind(id) ?? id) ?? otherwise?.(id);
}
function deferringTo(...manifests) {
  return (id) => {
    const node = manifests.map((manifest) => manifest?.nodes[id]).find((found) => found && found.config.materialized !== "ephemeral");
    return node && relationOf(node);
  };
}
function relationsOf(manifest) {
  return new Set(
    Object.values(manifest?.nodes ?? {}).filter(isPlaced).map(relationOf).map(qualified)
  );
}

// src/warehouse/native/branch/variants.ts
var ParentNotCompared = class extends ProjectError {
};
function besideIn(variant, { schema, name }) {
  return { schema: fitName(schema, `__${variant}`), name };
}
var Variants = class _Variants {
  /** Where each selected node is built for reviewers, which is under the new logic. */
  placed;
  #plan;
  #built = /* @__PURE__ */ new Map();
  #skipped = /* @__PURE__ */ new Set();
  /** The present id of each renamed node. */
  #successors;
  inProduction;
  constructor(plan, placed) {
    this.#plan = plan;
    this.placed = placed;
    this.#successors = new Map(
      [...plan.predecessors].flatMap(
        ([id, { node, isCertain }]) => isCertain && !plan.proposed.nodes[node.unique_id] ? [[node.unique_id, id]] : []
      )
    );
    this.inProduction = deferringTo(plan.deployed, plan.proposedForProduction);
  }
  add(id, places) {
    this.#built.set(id, places);
  }
  /** One in which `moveBase` leaves this one as it is. */
  copy() {
    const copy = new _Variants(this.#plan, this.placed);
    for (const [id, places] of this.#built) copy.add(id, places);
    for (const id of this.#skipped) copy.skip(id);
    return copy;
  }
  moveBase(id, base) {
    this.add(id, { ...this.#built.get(id), base });
  }
  /** The node is read from production, like one that was not selected. */
  skip(id) {
    this.#skipped.add(id);
  }
  /** Whether production's code would find in the node's parents what production's tables hold. */
  readsCurrent(id) {
    return this.#inputsOf(id).every(({ isCurrent }) => isCurrent);
  }
  placesOf(id) {
    return this.#built.get(id);
  }
  /** The base of the node above this one that takes over the table which this one had in production. */
  baseOfHeir(id) {
    const { predecessors, graph } = this.#plan;
    const heir = [...predecessors].find(([each, { node }]) => node.unique_id === id && graph.ancestors([id]).has(each));
    return heir && this.#built.get(heir[0])?.base;
  }
  /** Where the templates of `reader` find each node. */
  names(variant, reader) {
    const { graph } = this.#plan;
    if (variant !== "base")
      return {
        locate: followingSources(
          graph,
          (id) => this.#built.get(id)?.[variant] ?? (this.#skipped.has(id) ? void 0 : this.placed.get(id)),
          this.inProduction
        )
      };
    const inBase = (deployedId) => {
      const id = this.#successors.get(deployedId) ?? deployedId;
      const built = this.#built.get(id);
      const isAbove = reader !== void 0 && (graph.parentsOf(reader).includes(id) || graph.ancestors([reader]).has(id));
      if (!built || !isAbove) return void 0;
      if (!built.base) throw new ParentNotCompared(`${id} was not compared.`);
      return built.base;
    };
    return { locate: followingSources(graph, inBase, this.inProduction) };
  }
  /** Whether a node reads other relations in the deploy than under the new logic. */
  differFor(id) {
    return this.#inputsOf(id).some(({ deploy, rebuilt }) => !sameRelation(deploy, rebuilt));
  }
  volatileAbove(id) {
    return new Set(this.#inputsOf(id).flatMap(({ volatile }) => [...volatile]));
  }
  /** The relation that production has for a node, or will have. */
  finalOf(id) {
    const node = this.#plan.proposedForProduction.nodes[id];
    return node && relationOf(node);
  }
  /** The built relations that a node reads, directly or through ephemeral models and sources. */
  #inputsOf(id) {
    return nodesRead(this.#plan, id).ends.flatMap((parent) => this.#built.get(parent) ?? []);
  }
};

// src/warehouse/native/reuse/earlier-schemas.ts
var setAside = (schema) => `ci_was_${shortHash(schema, 16)}`;
var recordsIn = (schema) => besideIn("base", { schema, name: "slim_ci_builds" });

// src/warehouse/native/branch/schemas.ts
function evidenceSchemas(schemas) {
  return schemas.flatMap(
    (schema) => ["deploy", "base"].map((variant) => besideIn(variant, { schema, name: "" }).schema)
  );
}
function nativeBranchSchemas(pool) {
  const namesOf = (schemas) => schemas.map(({ schema }) => schema);
  return {
    async list(prefix) {
      const sql = "select nspname, obj_description(oid, 'pg_namespace') from pg_namespace where starts_with(nspname, $1) order by 1";
      const { rows } = await pool.use((connection) => connection.query(sql, [prefix]));
      return rows.map(([schema, comment]) => {
        const mark = parseMark(comment ?? "");
        return { database: null, schema: schema ?? "", mark: mark?.kind === "branch" ? mark : void 0 };
      });
    },
    dependents: async (schemas) => (await pool.use((connection) => connection.query(outsideDependentsSql(namesOf(schemas))))).rows.flat().map(String),
    claim: (mark, _, schemas, reuses) => pool.use((connection) => claim(connection, mark, namesOf(schemas), reuses)),
    release: (mark, schemas) => pool.useToCleanUp((connection) => release(connection, mark, namesOf(schemas))),
    drop: (mark) => pool.use(
      (connection) => repeatUntilDone(connection, async () => {
        const isUnchanged = async () => (await schemasOf(connection, mark)).every((found) => found.mark.time <= mark.time);
        if (!await isUnchanged()) return false;
        await takeOver(connection, mark);
        return await isUnchanged() && (await dropInPart(connection, mark) === "more" ? "more" : true);
      })
    )
  };
}
async function holdSchemas(connection, mark) {
  const main = branchSchema(mark);
  const { rows } = await connection.query(
    `select pg_try_advisory_xact_lock_shared(${lockKey(main)}) and not exists (select from pg_locks where ${advisoryLock(takeoverLock(main))}),
       obj_description(oid, 'pg_namespace')
     from pg_namespace where nspname = $1`,
    [main]
  );
  const [locked, comment] = rows[0] ?? [];
  if (locked === "t" && comment?.includes(`"${mark.run}"`)) return;
  throw new SetupError("A newer check or a cleanup of this branch took over its schema, so this check stopped.");
}
async function claim(connection, mark, schemas, reuses) {
  const all = [...schemas, ...evidenceSchemas(schemas)];
  await repeatUntilDone(connection, async () => {
    await takeOver(connection, mark);
    const earlier = (await schemasOf(connection, mark)).map(({ schema }) => schema);
    const spared = reuses && earlier.includes(recordsIn(branchSchema(mark)).schema) ? all : [];
    if (await dropInPart(connection, mark, spared) === "more") return "more";
    const moved = earlier.filter((name) => spared.includes(name));
    const views = moved.length > 0 ? (await relationsIn(connection, moved)).filter(({ kind }) => kind !== "table") : [];
    await connection.script(views.slice(0, dropsAtOnce).map(dropSql));
    if (views.length > dropsAtOnce) return "more";
    return connection.script([
      ...moved.map((name) => `alter schema ${identifier(name)} rename to ${identifier(setAside(name))}`),
      ...all.map((name) => `create schema ${identifier(name)}`),
      ...[...all, ...moved.map(setAside)].map((name) => markSchema(name, mark))
    ]);
  }).catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    throw new SetupError(`The branch's schema cannot be made: ${error.safeMessage}.`, {
      hint: "The role that runs checks needs CREATE on the database, and has to own the branch's earlier schemas."
    });
  });
}
var dropsAtOnce = 200;
var dropSql = (each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`;
async function release(connection, mark, schemas) {
  await repeatUntilDone(connection, async () => {
    await holdSchemas(connection, mark);
    const beside = evidenceSchemas(schemas);
    const recorded = await recordedTables(connection, branchSchema(mark));
    const present = await relationsIn(connection, beside);
    const kept = beside.filter((name) => present.some(({ oid, schema }) => schema === name && recorded.has(oid)));
    const going = [...beside.filter((name) => !kept.includes(name)), ...[...schemas, ...beside].map(setAside)];
    if (await dropSchemasInPart(connection, going) === "more") return "more";
    const unrecorded = present.filter(({ oid, schema }) => kept.includes(schema) && !recorded.has(oid));
    await connection.script(unrecorded.slice(0, dropsAtOnce).map(dropSql));
    if (unrecorded.length > dropsAtOnce) return "more";
    const views = await selectAll(
      connection,
      `select distinct ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
         join pg_rewrite r on r.ev_class = c.oid and r.rulename = '_RETURN'
         join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.deptype = 'n'
         cross join lateral pg_identify_object(d.refclassid, d.refobjid, 0) read
         where n.nspname = any($1::name[])
           and read.schema <> all(select quote_ident(name) from unnest($1::name[] || '{pg_catalog}') name)`,
      [arrayOf(schemas)]
    );
    return connection.script([
      ...views.map(dropSql),
      ...[...schemas, ...kept].map((name) => markSchema(name, { ...mark, run: void 0 }))
    ]);
  });
}
async function recordedTables(connection, main) {
  const records = await findRelation(connection, recordsIn(main));
  if (!records) return /* @__PURE__ */ new Set();
  const found = await selectAll(connection, `select tables from ${qualified(records)}`);
  return new Set(found.flatMap(({ tables }) => [records.oid, ...tables]));
}
async function schemasOf(connection, branch) {
  return (await markedSchemas(connection, ["branch"])).filter(({ mark }) => isSameBranch(mark, branch));
}
async function dropInPart(connection, branch, spared = []) {
  const found = await schemasOf(connection, branch);
  const going = found.map(({ schema }) => schema).filter((schema) => !spared.includes(schema));
  if (await dropSchemasInPart(connection, going) === "gone") return "gone";
  await connection.script(found.map(({ schema, mark }) => markSchema(schema, { ...mark, run: void 0 })));
  return "more";
}
var takeoverLock = (schema) => `takeover ${schema}`;
async function takeOver(connection, branch) {
  const lock = branchSchema(branch);
  await connection.script([
    // Taken first, so that the older check can tell why its query was cancelled.
    `select pg_advisory_xact_lock(${lockKey(takeoverLock(lock))})`,
    `select pg_cancel_backend(pid) from pg_locks where ${advisoryLock(lock)} and mode = 'ShareLock'
       and pid in (select pid from pg_stat_activity where usename = current_user)`,
    `select pg_advisory_xact_lock(${lockKey(lock)})`
  ]);
}

export {
  lockKey,
  advisoryLock,
  isBusy,
  asInManifest,
  followingSources,
  deferringTo,
  relationsOf,
  ParentNotCompared,
  besideIn,
  Variants,
  setAside,
  recordsIn,
  evidenceSchemas,
  nativeBranchSchemas,
  holdSchemas
};
