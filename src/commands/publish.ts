import { type DeployRequest, deploy } from "../deploy/deploy.ts";
import { type DeploySelection, whatMayBeNew } from "../deploy/plan-deploy.ts";
import { SetupError } from "../errors.ts";
import { whatChanged } from "../plan/plan.ts";
import type { CommandContext } from "./context.ts";
import { sinceOf } from "./event-time.ts";
import { guardedStore } from "./guarded-store.ts";
import { withProduction } from "./production.ts";
import { publishArtifacts } from "./publish-artifacts.ts";
import { productionStore } from "./store.ts";
import { checkoutOf } from "./workspace.ts";

type Request = Omit<DeployRequest, "versions" | "selection">;

export async function publish(context: CommandContext): Promise<void> {
  const { options } = context;
  const request = await requestOf(context);
  if (options.artifacts !== undefined) return publishArtifacts(context, request, options.artifacts);
  await deployProject(context, request, whatChanged);
}

export async function refresh(context: CommandContext): Promise<void> {
  requireSelection(context, "rebuild from nothing. Their sources must still hold the history that you want to keep");
  await deployProject(context, await requestOf(context), []);
}

export async function restate(context: CommandContext): Promise<void> {
  requireSelection(context, "repair. All below them are repaired too");
  await deployProject(context, await requestOf(context), [], { since: sinceOf(context.options) });
}

function requireSelection({ command, options }: CommandContext, purpose: string): void {
  if (options.select.length === 0 && options.selector === undefined)
    throw new SetupError(`${command} needs --select.`, { hint: `Name the models to ${purpose}.` });
}

async function requestOf(context: CommandContext): Promise<Request> {
  const { adopt, dropDeleted, fullRefresh, restate: restates } = context.options;
  return {
    store: guardedStore(await productionStore(context), context.secrets),
    adopt,
    dropDeleted,
    checkout: checkoutOf(context),
    onDeployed: (manifest) => context.rows?.watchToo(manifest),
    approval: { flag: fullRefresh, restates, github: context.host.github },
  };
}

async function deployProject(
  context: CommandContext,
  request: Request,
  byDefault: readonly string[],
  restates?: DeploySelection["restates"],
): Promise<void> {
  const { command, emit } = context;
  const occasion = { refreshes: command !== "publish", restates, event: context.host.github?.event };
  await withProduction(context, byDefault, (production, { versions, selection: given }) => {
    const isDefault = given.select === whatChanged && given.selector === undefined;
    const due = isDefault &&
      occasion.event === "schedule" && {
        select: [...whatChanged, whatMayBeNew(production)],
        skipsUnchanged: production.seesChanges === true,
      };
    return deploy(production, { ...request, versions, selection: { ...given, ...due, ...occasion } }, emit);
  });
}
