import { boolean, listOf, mapOf, object, optional, type Shape, text } from "../shape.ts";
import { selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { identifier, literal } from "./names.ts";

/** A schema's comment says that slim-ci made it, and what for. Only marked schemas are ever dropped. */
export type Mark = BranchMark | StagingMark | Release;

export type Branch = {
  /** Empty outside GitHub. */
  readonly repository: string;
  readonly project: string;
  readonly branch: string;
  /** Set outside CI. A person's check has schemas of its own, so it neither stops CI's nor owns what CI must empty. */
  readonly user?: string | undefined;
};

export type BranchMark = Branch & {
  readonly kind: "branch";
  /** When the last check began, in ISO 8601. */
  readonly time: string;
  /** The check that is using the schema; absent once it has ended. */
  readonly run?: string | undefined;
};

/** `time` is the committer's, in ISO 8601. */
export type Commit = { readonly sha?: string | undefined; readonly time?: string | undefined };

type StagingMark = { readonly kind: "staging"; readonly project: string; readonly production: string };

/** What a deploy did. Written inside the promoting transaction, so it is true even if the upload that follows never happens. */
export type Release = {
  readonly kind: "deploy";
  readonly id: string;
  /** The `deploy_id` of the state that it started from. */
  readonly after?: string | undefined;
  readonly commit: Commit;
  readonly time: string;
  readonly published: boolean;
  /** Until it is published: the nodes that it built, with those of any unpublished deploy before it. */
  readonly unpublished: readonly string[];
  /** Until all of its change is live and published: the nodes whose history was set aside, and what their tables now are. */
  readonly rebuilt: Readonly<Record<string, { readonly key: readonly string[]; readonly materialized: string }>>;
};

export type MarkedSchema<Kind extends Mark = Mark> = { readonly schema: string; readonly mark: Kind };

const markFormat = 1;
const markStart = '{"slim_ci":';

export function markSchema(schema: string, mark: Mark): string {
  return `comment on schema ${identifier(schema)} is ${literal(JSON.stringify({ slim_ci: markFormat, ...mark }))}`;
}

export async function markedSchemas<Kind extends Mark["kind"]>(
  connection: Connection,
  kinds: readonly Kind[],
  only?: string,
): Promise<MarkedSchema<Extract<Mark, { kind: Kind }>>[]> {
  const commented = await selectAll<{ schema: string; comment: string }>(
    connection,
    `select n.nspname as schema, d.description as comment
     from pg_namespace n,
       lateral (select description from pg_description where objoid = n.oid and classoid = 'pg_namespace'::regclass limit 1) d
     where starts_with(d.description, $1) and ($2::name is null or n.nspname = $2::name) order by 1`,
    [markStart, only ?? null],
  );
  return commented.flatMap(({ schema, comment }) => {
    const mark = parseMark(comment);
    return kinds.some((kind) => kind === mark?.kind) ? [{ schema, mark: mark as Extract<Mark, { kind: Kind }> }] : [];
  });
}

const shapes: Readonly<Record<string, Shape>> = {
  branch: object({
    repository: text,
    project: text,
    branch: text,
    user: optional(text),
    time: text,
    run: optional(text),
  }),
  staging: object({ project: text, production: text }),
  deploy: object({
    id: text,
    after: optional(text),
    commit: object({ sha: optional(text), time: optional(text) }),
    published: boolean,
    unpublished: listOf(text),
    rebuilt: mapOf(object({ key: listOf(text), materialized: text })),
  }),
};

/** A comment that someone edited is no longer our mark. */
export function parseMark(comment: string): Mark | undefined {
  try {
    const mark = JSON.parse(comment);
    return shapes[mark.kind]?.(mark) as Mark | undefined;
  } catch {
    return undefined;
  }
}
