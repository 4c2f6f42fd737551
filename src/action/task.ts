import { actionCommands, type CommandName, type Options, parseOptions } from "../commands/options.ts";
import { toggle } from "../commands/value-types.ts";
import { SetupError } from "../errors.ts";
import type { WorkflowRun } from "../github/run.ts";
import { projectSecrets } from "../report/secret-variables.ts";
import type { Host } from "../runtime/host.ts";

const sweepAge = "14d";
/** The manual workflow offers these side by side, and each is for one of its commands. */
const repairInputs = {
  backfill: ["event-time-start", "event-time-end", "backfill-vars"],
  restate: ["since"],
  refresh: [],
} as const;

/** What a step is to do. */
export type Task = {
  readonly command: CommandName;
  readonly options: Options;
  /** The options of a cleanup to run afterwards. */
  readonly sweep?: Options;
  /** Set when the command cannot run, as GitHub gave this run no secrets. It says whose pull request this is. */
  readonly withoutSecrets?: string;
  /** Whether such a pull request passes if it only parses. */
  readonly allowsUnchecked?: boolean;
};

/** An input's text, or undefined if it is empty. */
type Inputs = (name: string) => string | undefined;

export async function chooseTask(run: WorkflowRun, input: Inputs, env: Host["env"]): Promise<Task> {
  if (run.event === "pull_request_target") {
    throw new SetupError("slim-ci does not run on pull_request_target.", {
      hint: "Use the pull_request event. This one checks out the base branch, so a pass would say nothing about the change, and checking out the pull request would give a fork's code your secrets.",
    });
  }
  const named = input("command");
  const command = named === undefined ? await commandForEvent(run, input("deploy-branch")) : knownCommand(named);
  // One step serves several events, so an input that this command does not take is not an error.
  const options = parseOptions(command, ({ flag }) => input(flag), env);
  const allowsUnchecked = isOn("allow-unchecked", input);
  if (command in repairInputs) refuseOtherRepairs(command, input);
  if (command === "backfill") return { command, options: { ...options, vars: withOneOffVars(options.vars, input) } };

  if (run.event === "schedule") {
    const sweep = parseOptions(
      "cleanup",
      ({ flag }) => input(flag) ?? (flag === "older-than" ? sweepAge : undefined),
      env,
    );
    if (named === undefined) return { command, options, sweep: { ...sweep, branch: undefined } };
    if (command === "cleanup" && options.branch === undefined) return { command, options: sweep };
  }
  const outsider = outsiderIn(run, env);
  const needsSecrets = command === "check" || command === "cleanup" || command === "plan";
  if (outsider && needsSecrets && projectSecrets(env, options.databaseUrl).length === 0) {
    return { command, options, withoutSecrets: outsider, allowsUnchecked };
  }
  if (named === undefined && command === "cleanup") {
    return { command, options: { ...options, branch: options.branch ?? run.branch, olderThan: undefined } };
  }
  return { command, options };
}

/** To ignore such an input would change rows that were meant to stay. */
function refuseOtherRepairs(command: CommandName, input: Inputs): void {
  for (const [owner, names] of Object.entries(repairInputs)) {
    const stray = owner === command ? undefined : names.find((name) => input(name) !== undefined);
    if (stray === undefined) continue;
    throw new SetupError(
      `The input \`${stray}\` is for a ${owner}, and this run is a ${command}. Nothing was changed.`,
      {
        hint: `Choose the command ${owner}, or leave that input empty.`,
      },
    );
  }
}

async function commandForEvent(run: WorkflowRun, deployBranch: string | undefined): Promise<CommandName> {
  switch (run.event) {
    case "pull_request":
      return run.pullRequest?.closed ? "cleanup" : "check";
    case "merge_group":
      return "check";
    case "schedule":
      return "publish";
    case "workflow_dispatch":
      return "refresh";
    case "push": {
      const branch = deployBranch ?? (await run.defaultBranch());
      if (run.ref === `refs/heads/${branch}` && !run.deletesBranch) return "publish";
      const push = run.deletesBranch ? "deletes a branch" : `is to ${run.ref}`;
      const which = deployBranch === undefined ? "default" : "deploy";
      throw new SetupError(`Only a push to the ${which} branch, ${branch}, is published, and this one ${push}.`, {
        hint: `Limit the workflow with \`on: { push: { branches: [${branch}] } }\`, or set \`command: check\`.`,
      });
    }
    default:
      throw new SetupError(`No command goes with the event '${run.event}'.`, {
        hint: `Set the input \`command\` to one of ${actionCommands.join(", ")}.`,
      });
  }
}

/** By YAML's own merge, so that each value is read just as it would be alone. */
function withOneOffVars(standing: string | undefined, input: Inputs): string | undefined {
  const oneOff = input("backfill-vars");
  if (standing === undefined || oneOff === undefined) return oneOff ?? standing;
  return ["<<:", ...[oneOff, standing].map((text) => `-\n${text.replace(/^/gm, "  ")}`)].join("\n");
}

function isOn(name: string, input: Inputs): boolean {
  const written = input(name) ?? "false";
  const value = toggle.parse(written);
  if (value !== undefined) return value;
  throw new SetupError(`The input \`${name}\` must be ${toggle.expected}, not '${written}'.`);
}

function knownCommand(name: string): CommandName {
  const command = actionCommands.find((known) => known === name);
  if (command !== undefined) return command;
  throw new SetupError(`The input \`command\` must be one of ${actionCommands.join(", ")}, not '${name}'.`);
}

/** Whose pull request this is, if it is one that GitHub keeps the repository's secrets from. */
function outsiderIn({ pullRequest }: WorkflowRun, env: Host["env"]): string | undefined {
  if (pullRequest?.fromFork) return "a fork";
  return pullRequest && env.GITHUB_ACTOR === "dependabot[bot]" ? "Dependabot" : undefined;
}
