import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/warehouse/inline.ts
function inlineId({ metadata }) {
  return `sql_operation.${metadata.project_name}.inline_query`;
}

export {
  inlineId
};
