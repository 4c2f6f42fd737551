// The rules that dbt checks once every node's config is known.
import { ProjectError } from "../../errors.ts";
import { textList } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { didYouMean } from "../suggest.ts";
import type { BuiltNode } from "./nodes.ts";

type Fault = readonly [message: string, hint: string];

export function validateNodes(built: readonly BuiltNode[], { groups }: Manifest): void {
  const groupNames = new Set(Object.values(groups).map(({ name }) => name));
  const relations = new Map<string, BuiltNode>();
  const names = new Map<string, BuiltNode>();

  const clash = (each: BuiltNode): Fault | undefined => {
    const { node } = each;
    if (node.relation_name === null && node.resource_type !== "model") return undefined;
    // Ephemeral models count too, since their alias names their CTE.
    const relation = JSON.stringify([node.database, node.schema, node.alias]);
    const name = `${node.package_name}.${node.name}`;
    const [sameRelation, sameName] = [
      relations.get(relation),
      node.resource_type === "test" ? undefined : names.get(name),
    ];
    relations.set(relation, each);
    if (node.resource_type !== "test") names.set(name, each);
    if (sameName && !(isVersion(node) && isVersion(sameName.node))) {
      const message = `The ${sameName.node.resource_type} in ${sameName.draft.place.file} is also named '${node.name}'.`;
      return [message, "Rename one of the two, so that ref() can tell them apart."];
    }
    if (!sameRelation) return undefined;
    const message = `${node.unique_id} and ${sameRelation.node.unique_id} would both be built as ${node.schema}.${node.alias}.`;
    return [message, "Give one of them another alias or schema."];
  };

  for (const each of built) {
    const { node, draft } = each;
    const fault = clash(each) ?? groupFault(node, groupNames) ?? faults[node.resource_type]?.(node);
    if (fault) throw new ProjectError(fault[0], { ...draft.place, node: node.unique_id, hint: fault[1] });
  }
}

function isVersion({ version }: Node): boolean {
  return version !== null && version !== undefined;
}

function groupFault({ group }: Node, groupNames: ReadonlySet<string>): Fault | undefined {
  if (group === null || groupNames.has(group)) return undefined;
  return [
    `No group is named '${group}'.`,
    didYouMean(group, groupNames) ?? "Declare it under 'groups' in a properties file.",
  ];
}

function microbatchFault(name: string, config: Node["config"]): Fault | undefined {
  if (config.materialized !== "incremental" || config.incremental_strategy !== "microbatch") return undefined;
  const { event_time, begin, batch_size, lookback, concurrent_batches } = config;
  const isDate = typeof begin === "string" && /^\d{4}-\d\d-\d\d/.test(begin) && !Number.isNaN(Date.parse(begin));
  const rules: [key: string, holds: boolean, expected: string][] = [
    ["event_time", typeof event_time === "string", "a column's name"],
    ["begin", isDate, "a date such as 2024-01-31"],
    ["batch_size", ["hour", "day", "month", "year"].includes(String(batch_size)), "hour, day, month or year"],
    ["lookback", Number.isInteger(lookback ?? 1), "a whole number"],
    ["concurrent_batches", typeof (concurrent_batches ?? false) === "boolean", "true or false"],
  ];
  const broken = rules.find(([, holds]) => !holds);
  return broken && [`The microbatch model '${name}' has no valid '${broken[0]}'.`, `Set it to ${broken[2]}.`];
}

const faults: Partial<Record<Node["resource_type"], (node: Node) => Fault | undefined>> = {
  model({ name, config, contract, access, columns, constraints = [] }) {
    const holders = [constraints, ...Object.values(columns).map((column) => column.constraints)];
    if (holders.filter((each) => each.some(({ type }) => type === "primary_key")).length > 1) {
      return [
        `The model '${name}' has several primary keys.`,
        "Keep one. List a key of several columns under the model's own 'constraints'.",
      ];
    }
    if (access === "public" && config.materialized === "ephemeral") {
      return [`The ephemeral model '${name}' cannot be public.`, "Make it a view, or protected."];
    }
    const batchFault = microbatchFault(name, config);
    if (batchFault) return batchFault;
    if (!contract?.enforced) return undefined;
    if (Object.keys(columns).length === 0) {
      return [`The contract of '${name}' has no columns.`, "List each column with its data_type in a properties file."];
    }
    if (
      config.materialized === "incremental" &&
      !["append_new_columns", "fail"].includes(String(config.on_schema_change))
    ) {
      return [
        `The incremental model '${name}' has a contract, so it cannot ignore or drop columns.`,
        "Set on_schema_change to append_new_columns or fail.",
      ];
    }
    return undefined;
  },

  function({ name, returns }) {
    return returns
      ? undefined
      : [`The function '${name}' has no return type.`, "Give it 'returns' under 'functions' in a properties file."];
  },

  seed({ name, config, refs, sources }) {
    if (config.materialized !== "seed")
      return [`The seed '${name}' cannot be a ${config.materialized}.`, "Remove 'materialized'."];
    if (refs.length + sources.length === 0) return undefined;
    return [
      `A hook of the seed '${name}' uses ref() or source(), but a seed can have no parents.`,
      "Move the hook to a model.",
    ];
  },

  snapshot({ name, config }) {
    const needed = ["strategy", "unique_key"];
    if (config.strategy === "timestamp") needed.push("updated_at");
    if (config.strategy === "check") needed.push("check_cols");
    const missing = needed.find((key) => !config[key]);
    if (missing) return [`The snapshot '${name}' has no '${missing}'.`, "Add it to the snapshot's config."];
    if (config.materialized !== "snapshot")
      return [`The snapshot '${name}' cannot be a ${config.materialized}.`, "Remove 'materialized'."];
    if (config.strategy === "timestamp" && textList(config.check_cols).length > 0)
      return [`The timestamp snapshot '${name}' cannot have 'check_cols'.`, "Remove it, or use the check strategy."];
    if (config.strategy === "check" && typeof config.check_cols === "string" && config.check_cols !== "all")
      return [`The 'check_cols' of '${name}' must be 'all' or a list.`, `Write ['${config.check_cols}'].`];
    return undefined;
  },
};
