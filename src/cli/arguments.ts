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
import { refuseOtherCommands } from "./other-commands.ts";

type Request =
  | { readonly kind: "command"; readonly command: CommandName; readonly options: Options }
  | { readonly kind: "demo" }
  /** Help or the version. */
  | { readonly kind: "text"; readonly text: string };

/** The command that a command line names, or "" for none. Needs no valid arguments. */
export function commandIn(args: readonly string[]): string {
  const [first, second] = commandFirst(args);
  const written = first === "list" ? "ls" : first;
  return [...commandNames, "demo"].find((name) => name === written || name === `${first} ${second}`) ?? "";
}

/** dbt takes `--quiet` before the command too. */
function commandFirst(args: readonly string[]): readonly string[] {
  const [first = "", ...rest] = args;
  return ["-q", "--quiet"].includes(first) && rest.length > 0 ? [...rest, first] : args;
}

export function parseArguments(args: readonly string[], env: Host["env"]): Request {
  refuseOtherCommands(commandFirst(args));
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
    const subcommand = command
      .split(" ")
      .reduce((parent, word) => parent.command(word).description(commandTable[command]), program);
    if (command === "ls") subcommand.alias("list");
    for (const option of optionsReadBy(command)) {
      const isRefused = !option.commands.includes(command);
      if (option.isArgument) subcommand.argument(`<${option.type.placeholder}>`, option.description);
      else for (const flag of flagsFor(option)) subcommand.addOption(flag.hideHelp(flag.hidden || isRefused));
    }
    subcommand.action(() => {
      const values = subcommand.opts<Record<string, string | string[] | boolean | undefined>>();
      const given = ({ name, alias, isArgument }: NamedOption): string | undefined => {
        const spellings = alias ? [name, new Option(`--${alias}`).attributeName()] : [name];
        const written = isArgument ? subcommand.args : spellings.flatMap((each) => values[each] ?? []);
        return written.length === 0 ? undefined : written.join(" ");
      };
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
    program.parse(commandFirst(args), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageError(error, commandIn(args));
  }
  return request ?? { kind: "text", text };
}

function flagsFor(row: NamedOption): Option[] {
  const { flag, short, alias, type, description, env, default: fallback } = row;
  const value = { switch: "", one: ` <${type.placeholder}>`, many: ` <${type.placeholder}...>` }[type.arity];
  const extras = [typeof fallback === "string" && `default: ${fallback}`, env && `env: ${env}`].filter(Boolean);
  const help = extras.length > 0 ? `${description} (${extras.join(", ")})` : description;
  const option = new Option(`${short ? `-${short}, ` : ""}--${flag}${value}`, help);
  // Commander would take `--no-reuse` for the opposite of a `--reuse`.
  option.negate = false;
  if (alias) return [option, new Option(`--${alias}${value}`).hideHelp()];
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
