import { SetupError } from "../errors.ts";

/** dbt's commands that slim-ci lacks, each with what to use. */
const otherCommands = new Map([
  ["docs serve", "Use 'dbt docs serve', which shows what 'slim-ci docs generate' wrote."],
  ["clean", "Delete the folders that the project's clean-targets lists, such as target/ and dbt_packages/."],
  ["clone", "Use 'slim-ci build --clone --state ...', which starts incremental models from production's tables."],
  ["debug", "Try the project with 'slim-ci parse', and the connection with 'slim-ci show --inline \"select 1\"'."],
  ["retry", "Run the command again, with --select for what failed. A publish takes up what the last one left."],
  ["source snapshot-freshness", "Use 'slim-ci source freshness'."],
]);

export function refuseOtherCommands(args: readonly string[]): void {
  const name = args[0] === "source" || args[0] === "docs" ? args.slice(0, 2).join(" ") : (args[0] ?? "");
  const hint = otherCommands.get(name);
  if (hint) throw new SetupError(`slim-ci does not have dbt's command '${name}'.`, { hint });
}
