import { openProject } from "../project/index.ts";
import type { CommandContext } from "./context.ts";
import { providePackages } from "./packages.ts";
import { projectOptions } from "./workspace.ts";

/** As in dbt, it needs no profile. */
export async function deps(context: CommandContext): Promise<void> {
  const { options, host, emit, secrets } = context;
  const project = openProject(projectOptions(context));
  emit({ kind: "facts", project: project.name });
  const mask = (secret: string): void => secrets.add(secret, { isRead: true });
  await providePackages(project, { ...host, mask }, { upgrade: options.upgrade });
}
