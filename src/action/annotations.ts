import { resolve } from "node:path";
import * as core from "@actions/core";
import { pathInside } from "../commands/path-inside.ts";
import { logSafe } from "../report/plain-text.ts";
import type { FindingReport, Redacted, Report } from "../report/types.ts";
import { groupNotes, nodeName, noteLabels, someOf } from "../report/wording.ts";

/** GitHub shows no more than this of each level for a step. */
const mostPerLevel = 10;

type Annotation = Pick<FindingReport, "message" | "hint" | "file" | "line"> & { readonly title: string };

export function annotate({ error, findings, notes }: Redacted<Report>, workspace: string, projectDir: string): void {
  const titled = (finding: FindingReport): Annotation => ({
    ...finding,
    title: `${finding.kind}: ${nodeName(finding.node)}`,
  });
  const errors = findings.filter(({ fails }) => fails).map(titled);
  if (error && !errors.some(({ message }) => message === error.message)) errors.unshift({ ...error, title: "slim-ci" });
  const warnings: Annotation[] = [
    ...findings.filter(({ fails }) => !fails).map(titled),
    ...groupNotes(notes)
      .filter(({ kind }) => kind !== "info")
      .map(({ kind, nodes, message }) => ({
        message,
        title: noteLabels[kind] + (nodes.length > 0 ? `: ${someOf(nodes)}` : ""),
      })),
  ];

  const emit = (write: typeof core.error, annotations: readonly Annotation[]): void => {
    for (const { title, message, hint, file, line } of annotations.slice(0, mostPerLevel)) {
      const path = file && pathInside(workspace, resolve(workspace, projectDir, file));
      const place = path ? { file: logSafe(path), startLine: line } : {};
      write(logSafe(hint ? `${message}\n${hint}` : message), { title: logSafe(title), ...place });
    }
  };
  emit(core.error, errors);
  emit(core.warning, warnings);
}
