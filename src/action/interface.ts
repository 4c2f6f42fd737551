/** The Action's inputs beside the options of the commands. */
export const actionInputs = {
  command: { description: "The command to run. By default the event decides." },
  "allow-unchecked": {
    description:
      "true lets a pull request from a fork or Dependabot pass if it only parses. By default one that changes the project fails, since without secrets it cannot be built.",
  },
  "backfill-vars": {
    description: "For backfill: the variables of this one run, as a YAML mapping. They are laid over `vars`.",
  },
  "github-token": {
    description: "The token that reads the pull request's labels and files, and writes its comment.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for GitHub to expand
    default: "${{ github.token }}",
  },
} as const;

export const actionOutputs = {
  status:
    "pass, fail (the project has a fault or, for the command status, production needs attention), error (slim-ci could not do its job), or not-checked (a pull request without secrets was only parsed, which fails the step unless allow-unchecked is set).",
  schema: "The schema that the command built in. Empty if there is none.",
  "has-changes": "true if any model, seed, snapshot or test was selected, otherwise false.",
  warnings: "How many warnings the report has.",
  summary: "The result in one line of plain text. It can name nodes, so pass it on through env or toJSON().",
  report: "The path of a file that holds the report as JSON.",
} as const;

export type Outputs = Readonly<Record<keyof typeof actionOutputs, string>>;
