import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  qualified
} from "./shared-postgres-names.js";

// src/postgres/unlogged.ts
var needsLoggedSql = `coalesce(current_setting('neon.timeline_id', true), '') <> ''
  and not exists (select from pg_catalog.pg_publication where puballtables)`;
function createDisposable(connection, table) {
  return `create ${connection.needsLogged || table.schema === "pg_temp" ? "" : "unlogged "}table ${qualified(table)}`;
}

export {
  needsLoggedSql,
  createDisposable
};
