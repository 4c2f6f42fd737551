// The duplicate-count check, in SQL that any warehouse takes.
import type { Node } from "../../manifest/types.ts";
import type { KeyCount } from "../../report/reason.ts";
import { keyParts } from "../../sql/keys.ts";
import { addressOf, type Described, describeTemplate } from "./catalog.ts";
import type { Dbt } from "./dbt.ts";
import { QueryFailed } from "./failures.ts";

export type RowCounts = {
  readonly own: Described | null;
  readonly production: Described | null;
  /** By `unique_key`. */
  readonly keys: KeyCount | null;
  readonly keysInProduction: KeyCount | null;
  /** By `columns`, where the key cannot tell rows apart. */
  readonly wholeRows: KeyCount | null;
  /** Those that can be grouped by. A time or a text with one value is left out: it may be the run's stamp. */
  readonly columns: string[];
};

export type Subject = {
  readonly node: Node;
  readonly deployed?: Node | undefined;
  readonly columns?: string[] | undefined;
};

const count = (variable: string, relation: string, parts: string): string => `
  {% set row = run_query('select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0) from (select count(*) as copies, max(case when '
    ~ (${parts} or ['1']) | join(' is null or ') ~ ' is null then 1 else 0 end) as has_null from ' ~ ${relation}
    ~ (' group by ' ~ ${parts} | join(', ') if ${parts} else '') ~ ') counted')[0] %}
  {% do answer.update({'${variable}': {'rows': row[0] | int, 'distinct': row[1] | int, 'withNull': row[2] | int}}) %}`;

const countsTemplate = `
  {% set answer = {'production': none, 'keys': none, 'keysInProduction': none, 'wholeRows': none, 'columns': item.columns or []} %}
  ${describeTemplate("item.own")}{% do answer.update({'own': described}) %}
  {% if item.key %}${count("keys", "item.own.sql", "item.key")}{% endif %}
  {% set keyRepeats = item.key and answer['keys'].distinct < answer['keys'].rows %}
  {% if item.columns is none and (keyRepeats or not item.key) %}
    {% set stamps = [] %}
    {% for column in described.columns if not modules.re.search('json|variant|object|struct|record|array|map|geo|point|polygon|xml|super|user-defined', column.type) %}
      {% do (stamps if modules.re.search('time|date|char|text|string', column.type) else answer.columns).append(adapter.quote(column.name)) %}
    {% endfor %}
    {% set varies %}select 0{% for name in stamps %}, case when min({{ name }}) = max({{ name }}) then 0 else 1 end{% endfor %} from {{ item.own.sql }}{% endset %}
    {% set row = run_query(varies)[0] if stamps else none %}
    {% for name in stamps %}{% if row[loop.index] %}{% do answer.columns.append(name) %}{% endif %}{% endfor %}
  {% endif %}
  {% if keyRepeats or not item.key %}${count("wholeRows", "item.own.sql", "answer.columns")}{% endif %}
  {% if item.deployed %}
    ${describeTemplate("item.deployed")}{% do answer.update({'production': described}) %}
    {% if described and keyRepeats and item.sameKey %}${count("keysInProduction", "item.deployed.sql", "item.key")}{% endif %}
  {% endif %}`;

/** Gives the error for a model whose queries fail, as when its key is not among its columns. */
export async function countRows(
  dbt: Dbt,
  subjects: readonly (Subject & { sameKey?: boolean })[],
): Promise<(RowCounts | QueryFailed)[]> {
  const items = subjects.map(({ node, deployed, columns, sameKey = false }) => ({
    own: addressOf(node),
    deployed: deployed ? addressOf(deployed) : null,
    key: keyParts(node),
    columns: columns ?? null,
    sameKey,
  }));
  try {
    return await dbt.ask<RowCounts>(countsTemplate, items);
  } catch (error) {
    if (!(error instanceof QueryFailed)) throw error;
    if (subjects.length === 1) return [error];
    // A template cannot catch an error, so the model at fault is found by halving.
    const half = Math.ceil(subjects.length / 2);
    return [...(await countRows(dbt, subjects.slice(0, half))), ...(await countRows(dbt, subjects.slice(half)))];
  }
}
