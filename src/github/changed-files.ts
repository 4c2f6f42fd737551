import { conform, listOf, object, optional, text } from "../shape.ts";
import type { Repository } from "./labels.ts";

const filesShape = listOf(object({ filename: text, previous_filename: optional(text) }));

/** GitHub lists no more, and does not say that it stopped. */
const mostListed = 3000;

/** From the repository's root. A file that was moved has both of its paths. */
export async function filesChangedBy({ api, ...repository }: Repository, pullRequest: number): Promise<string[]> {
  const query = { ...repository, pull_number: pullRequest, per_page: 100 };
  const files = conform(filesShape, await api.paginate(api.rest.pulls.listFiles, query));
  if (files.length >= mostListed) throw new Error(`it lists only the first ${mostListed}`);
  return files.flatMap(({ filename, previous_filename: before }) => (before ? [filename, before] : [filename]));
}
