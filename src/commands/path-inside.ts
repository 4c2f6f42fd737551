import { isAbsolute, relative, sep } from "node:path";

/** From `root` to `path` with forward slashes, as GitHub names files. Undefined for a path outside `root`. */
export function pathInside(root: string, path: string): string | undefined {
  const inside = relative(root, path);
  const parts = inside.split(sep);
  return parts[0] === ".." || isAbsolute(inside) ? undefined : parts.join("/");
}
