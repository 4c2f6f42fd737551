import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import {
  type CommandName,
  commandNames,
  commandTable,
  type NamedOption,
  type Options,
  optionsReadBy,
  parseOptions,
} from "../commands/options.ts";
import { SetupError } from "../errors.ts";
import type { Host } from "../runtime/host.ts";

type Request =
  | { readonly kind: "command"; readonly command: CommandName; readonly options: Options }
  | { readonly kind: "demo" }
  /** Help or the version. */
  | { readonly kind: "text"; readonly text: string };

/** The command that a command line names, or "" for none. Needs no valid arguments. */
export function commandIn(args: readonly string[]): string {
  return [...commandNames, "demo"].find((name) => name === args[0]) ?? "";
}

export function parseArguments(args: readonly string[], env: Host["env"]): Request {
  let request: Request | undefined;
  let text = "";
  const program = new Command("slim-ci")
    .description("Fast CI for dbt projects: build only what changed, and deploy it after the merge.")
    .version(version)
    .addHelpText("after", "\nExit codes: 0 passed, 1 the project has a fault, 2 slim-ci could not do its job.")
    .exitOverride()
    .configureOutput({
      writeOut(part) {
        text += part;
      },
      // A usage error becomes a report, like any other.
      writeErr() {},
    });

  for (const command of commandNames) {
    const subcommand = program.command(command).description(commandTable[command]);
    for (const option of optionsReadBy(command)) {
      const isRefused = !option.commands.includes(command);
      for (const flag of flagsFor(option)) subcommand.addOption(flag.hideHelp(flag.hidden || isRefused));
    }
    subcommand.action((values: Record<string, string | string[] | boolean | undefined>) => {
      const given = ({ name }: NamedOption): string | undefined =>
        values[name] === undefined ? undefined : [values[name]].flat().join(" ");
      request = { kind: "command", command, options: parseOptions(command, given, env) };
    });
  }
  program
    .command("demo")
    .description("Play a whole pull request on an embedded database, with nothing to install.")
    .option("--json", "Print the last report as JSON on stdout, with the rest on stderr.")
    .action(() => {
      request = { kind: "demo" };
    });

  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageError(error, commandIn(args));
  }
  return request ?? { kind: "text", text };
}

function flagsFor({ flag, short, type, placeholder, description, env, default: fallback }: NamedOption): Option[] {
  const value = { switch: "", one: ` <${placeholder}>`, many: ` <${placeholder}...>` }[type.arity];
  const extras = [typeof fallback === "string" && `default: ${fallback}`, env && `env: ${env}`].filter(Boolean);
  const help = extras.length > 0 ? `${description} (${extras.join(", ")})` : description;
  const option = new Option(`${short ? `-${short}, ` : ""}--${flag}${value}`, help);
  // The way to overrule a variable for one run.
  return type.arity === "switch" && env ? [option, new Option(`--no-${flag}`).hideHelp()] : [option];
}

function usageError(error: CommanderError, command: string): SetupError {
  const hint = `See 'slim-ci ${command && `${command} `}--help'.`;
  if (error.code === "commander.help") {
    return new SetupError(`Name a command: ${commandNames.join(", ")} or demo.`, { hint });
  }
  return new SetupError(
    error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()),
    { hint },
  );
}
