export { loadSeed } from "./load.ts";
export { readSeed } from "./read.ts";
export type { Seed } from "./types.ts";
