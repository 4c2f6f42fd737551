// Another warehouse's SQL and types, near enough to Postgres's that its parser can tell which column comes from where.
// Nothing that this gives is ever run.
import { foreignClocks } from "../../manifest/clocks.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";

const rewrites: readonly (readonly [RegExp, string])[] = [
  [/`/g, '"'],
  [/\b(safe|try)_cast\b/gi, "cast"],
  [/\b(current_(date|timestamp))\s*\(\s*\)/gi, "$1"],
  [new RegExp(`\\b(${foreignClocks.join("|")})\\b(\\s*\\(\\s*\\))?`, "gi"), "now()"],
  [/\binterval\s+([^\s']+|\([^()]*\))\s+(year|quarter|month|week|day|hour|minute|second)s?\b/gi, "interval '1 $2'"],
  // BigQuery names the unit last, and others leave it unquoted.
  [
    /\b(?:date|datetime|timestamp)_trunc\s*\(([^(),']*(?:\([^()]*\))?[^(),']*),\s*(year|quarter|month|week|day|hour|minute)\s*\)/gi,
    "date_trunc('$2', $1)",
  ],
  [/\bdate_trunc\s*\(\s*(\w+)\s*,/gi, "date_trunc('$1',"],
  [/\bto_date\s*\(/gi, "date("],
  [/\*\s*(except|exclude)\s*\((?!\s*select\b)[^()]*\)/gi, "*"],
  [/\b(ignore|respect)\s+nulls\b/gi, ""],
  [/\bgroup\s+by\s+all\b/gi, "group by 1"],
  [/\bqualify\b/gi, "order by"],
  [/,(\s*from\b)/gi, "$1"],
  [/(?<=\w)(?<!:):(?!:)[a-z_"][\w".]*/gi, ""],
];

/** `names` has a plain name for each relation, by the SQL that dbt gives for it. */
export function asPostgres(sql: string, names: ReadonlyMap<string, RelationName>): string {
  const written = [...names.keys()].sort((left, right) => right.length - left.length);
  const relations = new RegExp(`(?:${written.map((each) => each.replace(/\W/g, "\\$&")).join("|")})(?![\\w$])`, "g");
  const named = sql.replace(relations, (found) => qualified(names.get(found) as RelationName));
  const rewritten = rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), named);
  return rewritten.replace(/"[^"]*"/g, (name) => name.toLowerCase());
}
