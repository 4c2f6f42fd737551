// The floor in Node: reads and parses a project's templates, its YAML and a manifest, and does nothing with them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { Template } from "../src/jinja/index.ts";

const read = (path) => readFileSync(path, "utf8");
const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const paths = ["dbt_project.yml", "profiles.yml", ...within("models"), ...within("macros")];

const templates = paths.filter((path) => path.endsWith(".sql")).map((path) => new Template(read(path)));
for (const path of paths) if (path.endsWith(".yml")) load(read(path));
if (process.argv[2]) JSON.parse(read(process.argv[2]));
console.log(templates.length);
