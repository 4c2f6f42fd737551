import { conform, listOf, number, object, optional, text } from "../shape.ts";
import { type ApiAccess, type Octokit, openApi, withRetries } from "./client.ts";

const commentsShape = listOf(object({ id: number, body: optional(text), user: optional(object({ login: text })) }));
const viewerShape = object({ viewer: object({ login: text }) });

type CommentPlace = {
  /** `owner/name` */
  readonly repository: string;
  readonly pullRequest: number;
  /** The project's folder in the repository. Unlike its name, this is known even when the project does not parse. */
  readonly projectPath: string;
};

/** Writes the project's one comment on a pull request, editing it if it is there. */
export async function upsertComment(access: ApiAccess, place: CommentPlace, markdown: string): Promise<void> {
  const octokit = await openApi(access);
  const [owner = "", repo = ""] = place.repository.split("/");
  const issue = { owner, repo, issue_number: place.pullRequest };
  const marker = `<!-- slim-ci project: ${encodeURIComponent(place.projectPath)} -->`;
  const body = `${marker}\n${markdown}`;

  const findOurs = async (): Promise<number | undefined> => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = conform(commentsShape, comments).filter((comment) => comment.body?.startsWith(marker));
    // Anyone can paste the marker, and could then edit the verdict that we wrote into their comment.
    const logins = marked.length > 0 ? await ownLogins(octokit) : [];
    return marked.find((comment) => comment.user && logins.includes(comment.user.login))?.id;
  };

  const ours = await findOurs();
  if (ours !== undefined) {
    await octokit.rest.issues.updateComment({ owner, repo, comment_id: ours, body });
    return;
  }
  await withRetries(access, async (attempt) => {
    // An attempt whose reply was lost may have made the comment.
    if (attempt > 1 && (await findOurs()) !== undefined) return;
    await octokit.rest.issues.createComment({ ...issue, body });
  });
}

/** REST's `/user` refuses the tokens of workflows and apps. GraphQL answers all, but may leave off `[bot]`. */
async function ownLogins(octokit: Octokit): Promise<string[]> {
  try {
    const { viewer } = conform(viewerShape, await octokit.graphql("query { viewer { login } }"));
    return [viewer.login, `${viewer.login}[bot]`];
  } catch {
    return ["github-actions[bot]"];
  }
}
