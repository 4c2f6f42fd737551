// What `ref` and `source` name, for linking the graph and again for running.

import { ProjectError } from "../errors.ts";
import type { Node, Quoting, RefArguments, Source } from "../manifest/types.ts";
import type { RelationName } from "../postgres/names.ts";
import { append } from "../shape.ts";
import type { Packages } from "./types.ts";
import { Relation } from "./values/relation.ts";

/** `at` moves the relation from where the manifest says. The project's `quoting` does not apply to sources. */
export function relationOf(entry: Node | Source, quoting: Quoting, at?: RelationName): Relation {
  const isSource = entry.resource_type === "source";
  const identifier = at?.name ?? (isSource ? entry.identifier : entry.alias);
  return new Relation({
    path: { database: entry.database, schema: at?.schema ?? entry.schema, identifier },
    quote: isSource ? entry.quoting : quoting,
  });
}

export function describeRef({ name, package: packageName, version }: RefArguments): string {
  const names = packageName === null ? `'${name}'` : `'${packageName}', '${name}'`;
  return `ref(${names}${version === null ? "" : `, v=${version}`})`;
}

type Named = { readonly unique_id: string; readonly package_name: string };

export class References {
  readonly #packages: Packages;
  readonly #nodes = new Map<string, Node[]>();
  readonly #versions = new Map<string, Node[]>();
  readonly #functions = new Map<string, Node[]>();
  readonly #sources = new Map<string, Source[]>();

  constructor(entries: Iterable<Node | Source>, packages: Packages) {
    this.#packages = packages;
    for (const entry of entries) {
      if (entry.resource_type === "source") {
        append(this.#sources, `${entry.source_name}.${entry.name}`, entry);
      } else if (entry.resource_type === "function") {
        append(this.#functions, entry.name, entry);
      } else if (["model", "seed", "snapshot"].includes(entry.resource_type)) {
        const version = entry.version ?? null;
        if (version !== null) {
          append(this.#nodes, `${entry.name}.v${version}`, entry);
          append(this.#versions, `${entry.package_name}.${entry.name}`, entry);
        }
        if (String(version) === String(entry.latest_version ?? null)) append(this.#nodes, entry.name, entry);
      }
    }
  }

  nodeNames(): Iterable<string> {
    return this.#nodes.keys();
  }

  /** As `source.table`. */
  sourceNames(): Iterable<string> {
    return this.#sources.keys();
  }

  /** Empty for a model that has no versions. */
  versionsOf(name: string, packageName: string): readonly Node[] {
    return this.#versions.get(`${packageName}.${name}`) ?? [];
  }

  node(reference: RefArguments, from: string): Node | undefined {
    const { name, package: packageName, version } = reference;
    const candidates = this.#nodes.get(version === null ? name : `${name}.v${version}`) ?? [];
    if (packageName !== null) return candidates.find((node) => node.package_name === packageName);
    const nearest = this.#nearest(candidates, from);
    if (nearest || candidates.length < 2) return nearest ?? candidates[0];
    throw new ProjectError(
      `${describeRef(reference)} could be ${candidates.map((node) => node.unique_id).join(" or ")}.`,
      {
        hint: `Name the package: ${describeRef({ ...reference, package: candidates[0]?.package_name ?? null })}.`,
      },
    );
  }

  source(sourceName: string, tableName: string, from: string): Source | undefined {
    const candidates = this.#sources.get(`${sourceName}.${tableName}`) ?? [];
    return this.#nearest(candidates, from) ?? candidates[0];
  }

  /** `call` is the name, after the package if that is given. */
  function(call: readonly string[], from: string): Node | undefined {
    const candidates = this.#functions.get(call.at(-1) ?? "") ?? [];
    if (call.length > 1) return candidates.find((node) => node.package_name === call[0]);
    return this.#nearest(candidates, from) ?? candidates[0];
  }

  #nearest<T extends Named>(candidates: readonly T[], from: string): T | undefined {
    const own = candidates.find((entry) => entry.package_name === from);
    const root = candidates.find((entry) => entry.package_name === this.#packages.projectName);
    return this.#packages.ownPackageFirst ? (own ?? root) : (root ?? own);
  }
}
