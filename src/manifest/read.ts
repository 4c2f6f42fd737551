import { SetupError } from "../errors.ts";
import { conform, isJsonObject, type Shape, ShapeError } from "../shape.ts";
import { manifestShape, runResultsShape, sourceFreshnessShape } from "./artifact-shapes.ts";
import type { CatalogTable, CatalogTables } from "./catalog.ts";
import { restoreExactValues } from "./exact-values.ts";
import { catalogSchemaUrl, manifestSchemaUrl, runResultsSchemaUrl, sourcesSchemaUrl, stateFormat } from "./format.ts";
import { takeCompiled, takeExtras } from "./stored.ts";
import type { Json, JsonObject, Manifest, SourceFreshness } from "./types.ts";

export type RunResults = {
  /** The dbt command that wrote them, such as `build`. */
  readonly which: string | undefined;
  /** Whether it was given `--full-refresh`. */
  readonly fullRefresh?: boolean | undefined;
  /** Whether it was given `--empty` or `--sample`. */
  readonly isSampled?: boolean;
  /** Present if slim-ci wrote them. */
  readonly slimCi?: { readonly command: string; readonly status: string } | undefined;
  readonly results: readonly {
    readonly id: string;
    /** Never `reused`, and `warn` only for a test that ran. */
    readonly status: string;
    /** It can quote row values. */
    readonly message: string | undefined;
    /** The rows that failed a test. */
    readonly failures: number | undefined;
    readonly rows: number | undefined;
    readonly seconds: number | undefined;
    readonly relation?: string | undefined;
    /** The compiled SQL. */
    readonly sql?: string | undefined;
  }[];
};

type RunResultsFile = {
  metadata: { invocation_id?: string | null };
  args: { which?: string | null; full_refresh?: Json; empty?: Json; sample?: Json; slim_ci?: RunResults["slimCi"] };
  results: (JsonObject & { unique_id: string; status: string })[];
};

const replaceHint = "Replace it with a complete copy, as dbt or slim-ci wrote it.";

/** `where` names the file in errors. */
export function parseManifest(text: string, where: string): Manifest {
  const manifest = parseArtifact(text, where, "manifest.json", manifestSchemaUrl);
  const extras = takeExtras(manifest);
  if (extras !== undefined) manifest.slim_ci = parseJson(extras, `metadata.env.slim_ci in ${where}`);
  if (isJsonObject(manifest.nodes) && isJsonObject(manifest.functions)) {
    Object.assign(manifest.nodes, manifest.functions);
    manifest.functions = {};
  }
  const format = isJsonObject(manifest.slim_ci) ? manifest.slim_ci.format : undefined;
  if (typeof format === "number" && format > stateFormat) {
    throw new SetupError(
      `${where} was written by a newer slim-ci: its state format is ${format}, and this version reads up to ${stateFormat}.`,
      { hint: "Upgrade slim-ci." },
    );
  }
  const read = conformed<Manifest>(manifest, manifestShape, where);
  restoreExactValues(manifest, read.slim_ci?.exact_numbers ?? []);
  delete read.slim_ci?.exact_numbers;
  takeCompiled(read);
  return read;
}

export function parseCatalog(text: string, where: string): CatalogTables {
  const artifact = parseArtifact(text, where, "catalog.json", catalogSchemaUrl);
  const { nodes, sources, errors } = artifact as Record<"nodes" | "sources", Record<string, CatalogTable>> & JsonObject;
  // The errors may quote anything.
  if (Array.isArray(errors) && errors.length > 0) {
    throw new SetupError(`${where} is not complete: dbt could not read all of the warehouse's catalog.`, {
      hint: "See dbt's log for the cause.",
    });
  }
  return new Map(Object.entries({ ...nodes, ...sources }));
}

export function parseSourceFreshness(text: string, where: string): SourceFreshness {
  return conformed(parseArtifact(text, where, "sources.json", sourcesSchemaUrl), sourceFreshnessShape, where);
}

export function parseRunResults(text: string, where: string): RunResults {
  const artifact = parseArtifact(text, where, "run_results.json", runResultsSchemaUrl);
  const { args, results } = conformed<RunResultsFile>(artifact, runResultsShape, where);
  return {
    which: args.which ?? undefined,
    isSampled: Boolean(args.empty || args.sample),
    fullRefresh: args.full_refresh === true,
    slimCi: args.slim_ci ?? undefined,
    results: results.map(({ unique_id, status, message, failures, adapter_response, execution_time, ...rest }) => ({
      id: unique_id,
      status: plainStatus(status, args.which !== "compile" && /^(unit_)?test\./.test(unique_id)),
      message: textIn(message),
      failures: amount(failures),
      rows: amount(isJsonObject(adapter_response) ? adapter_response.rows_affected : undefined),
      seconds: amount(execution_time),
      relation: textIn(rest.relation_name),
      sql: textIn(rest.compiled_code),
    })),
  };
}

/** Newer dbt says `reused` of a node that it found up to date, and `warn` of any that logged a warning. */
function plainStatus(status: string, isTested: boolean): string {
  if (isTested) return status === "reused" ? "pass" : status;
  return status === "reused" || status === "warn" ? "success" : status;
}

function textIn(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Adapters write -1 for a count that they do not know. */
function amount(value: Json | undefined): number | undefined {
  return typeof value === "number" && value >= 0 ? value : undefined;
}

function parseArtifact(text: string, where: string, fileName: string, schemaUrl: string): JsonObject {
  const artifact = parseJson(text, where);
  const metadata = isJsonObject(artifact) ? artifact.metadata : undefined;
  const found = isJsonObject(metadata) ? metadata.dbt_schema_version : undefined;
  if (!isJsonObject(artifact) || typeof found !== "string") {
    throw new SetupError(`${where} is not a dbt ${fileName}: it has no metadata.dbt_schema_version.`, {
      hint: replaceHint,
    });
  }
  if (found !== schemaUrl) {
    throw new SetupError(`${where} has the schema version ${found.slice(0, 100)}, but slim-ci reads ${schemaUrl}.`, {
      hint: `Use a ${fileName} from dbt 1.8 or later. If it is from a newer dbt, upgrade slim-ci.`,
    });
  }
  return artifact;
}

function parseJson(text: string, where: string): Json {
  try {
    return JSON.parse(text.startsWith("\uFEFF") ? text.slice(1) : text);
  } catch {
    // The parser's own message quotes the file, which may hold anything.
    const fault = text.trim() === "" ? "is empty" : "is not valid JSON: it is damaged or cut short";
    throw new SetupError(`${where} ${fault}.`, { hint: replaceHint });
  }
}

function conformed<Artifact>(artifact: JsonObject, shape: Shape, where: string): Artifact {
  try {
    return conform(shape, artifact) as Artifact;
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new SetupError(`${where} is malformed: ${error.message}.`, { hint: replaceHint });
  }
}
