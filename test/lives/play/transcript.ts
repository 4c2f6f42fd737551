import type { Options } from "../../../src/commands/options.ts";
import type { Files } from "../generate/render.ts";
import type { Step } from "../life.ts";
import { describe, type Outcome } from "./outcome.ts";

/** All that was done to production, in a form that a person can follow by hand. */
export class Transcript {
  readonly #lines: string[] = [];
  #files: Files = {};

  step(at: number, { run }: Step): void {
    this.#lines.push(
      `\n=== Step ${at + 1}: ${run.kind}${run.kind === "nightly" && run.byChanges ? ", on schedule" : ""}`,
    );
  }

  sql(sql: string): void {
    this.#lines.push(`--- SQL\n${sql};`);
  }

  /** Notes only what differs from the last time. */
  files(files: Files): void {
    for (const name of Object.keys(this.#files)) if (!(name in files)) this.#lines.push(`--- ${name} is deleted`);
    for (const [name, content] of Object.entries(files))
      if (this.#files[name] !== content) this.#lines.push(`--- ${name}\n${content.trimEnd()}`);
    this.#files = files;
  }

  command(command: string, { select, exclude, fullRefresh, restate }: Partial<Options>, outcome: Outcome): void {
    const words = [
      `$ slim-ci ${command}`,
      command === "build" ? "--target prod" : "--state state",
      command === "check" && "--branch feature",
      select && `--select ${select.join(" ")}`,
      exclude && `--exclude ${exclude.join(" ")}`,
      fullRefresh && "--full-refresh",
      restate && "--restate",
    ];
    this.#lines.push(words.filter(Boolean).join(" "), `  ${describe(outcome)}`);
  }

  control(name: string, outcome: Outcome): void {
    this.#lines.push(`  The control (${name}) is ${describe(outcome)}`);
  }

  text(): string {
    return this.#lines.join("\n");
  }
}
