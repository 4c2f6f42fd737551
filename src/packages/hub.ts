import { dbtVersion } from "../context/index.ts";
import { ProjectError, SetupError } from "../errors.ts";
import { compareVersions, isComparison, isPrerelease, satisfies, splitRange } from "../project/versions.ts";
import { cached, listOf, mapOf, object, optional, required, type Shape, text } from "../shape.ts";
import type { HubSpec } from "./specs.ts";
import type { PackageHost } from "./types.ts";

const defaultHub = "https://hub.getdbt.com/";

/** A package gives its range of dbt versions as text or as a list. */
const dbtRange: Shape<string[]> = (value) => listOf(text)(typeof value === "string" ? [value] : value);

const listingShape = object({
  redirectnamespace: optional(text),
  redirectname: optional(text),
  versions: required(mapOf(object({ require_dbt_version: dbtRange, downloads: object({ tarball: text }) }))),
});
type Listing = ReturnType<typeof listingShape>;

export class Hub {
  readonly #host: PackageHost;
  readonly #checksVersions: boolean;
  readonly #listings = new Map<string, Promise<Listing>>();

  constructor(host: PackageHost, checksVersions: boolean) {
    this.#host = host;
    this.#checksVersions = checksVersions;
  }

  /** A renamed package is one package, whichever name asks for it. */
  async currentName(spec: HubSpec): Promise<string> {
    const { redirectnamespace, redirectname } = await this.#listing(spec);
    const [owner, name] = spec.source.split("/");
    return `${redirectnamespace ?? owner}/${redirectname ?? name}`;
  }

  /** The newest release that all these requests for one package allow. */
  async choose(specs: readonly [HubSpec, ...HubSpec[]]): Promise<{ version: string; tarball: string }> {
    const listings = await Promise.all(specs.map((spec) => this.#listing(spec)));
    const range = specs.flatMap((spec) => spec.range);
    const allowsPrerelease = specs.some(({ prerelease }) => prerelease) || range.some(isPrerelease);
    const usable = listings
      .flatMap(({ versions }) => Object.entries(versions))
      .filter(([version]) => isComparison(version) && (allowsPrerelease || !isPrerelease(version)))
      .filter(([, { require_dbt_version }]) => {
        const needed = splitRange(require_dbt_version).filter(isComparison);
        return !this.#checksVersions || satisfies(dbtVersion, needed);
      })
      .sort(([left], [right]) => compareVersions(right, left));
    const newest = usable.find(([version]) => satisfies(version, range));
    if (newest) return { version: newest[0], tarball: newest[1].downloads.tarball };

    const asked = specs.map((spec) => `${spec.range.join(", ")} (${spec.place.file})`).join(" and ");
    const offered = usable.slice(0, 5).map(([version]) => version);
    throw new ProjectError(`No version of ${specs[0].label} fits ${asked}.`, {
      ...specs[0].place,
      hint: `The newest that run on dbt ${dbtVersion}: ${offered.join(", ") || "none"}.`,
    });
  }

  #listing(spec: HubSpec): Promise<Listing> {
    return cached(this.#listings, spec.source, () => this.#request(spec));
  }

  async #request({ source, label, place }: HubSpec): Promise<Listing> {
    const hub = (this.#host.env.DBT_PACKAGE_HUB_URL || defaultHub).replace(/\/$/, "");
    const body = await this.#host.download(`${hub}/api/v1/${source}.json`, `the hub's entry for ${label}`);
    if (!body) throw new ProjectError(`The hub has no package ${label}.`, { ...place, hint: "Check its spelling." });
    try {
      return listingShape(JSON.parse(body.toString()));
    } catch {
      throw new SetupError(`The hub's entry for ${label} is not a list of versions.`, {
        hint: "Check DBT_PACKAGE_HUB_URL, and any proxy in between.",
      });
    }
  }
}
