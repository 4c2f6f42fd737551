// A package such as elementary finds its own models in `graph`. Its tests read them without `ref`, and write beside them.
import { hasRelation } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Prerequisites } from "../../plan/order.ts";
import type { Plan } from "../../plan/plan.ts";

/** The installed package that lends this test to another. */
function lenderOf({ proposed }: Plan, id: string): string | undefined {
  const test = proposed.nodes[id];
  const owner = test?.test_metadata?.namespace;
  return owner && owner !== test.package_name && owner !== proposed.metadata.project_name ? owner : undefined;
}

/** The models of each package that lends a selected test. */
export function modelsOfTestingPackages(plan: Plan): Node[] {
  const lenders = new Set(plan.steps.map(({ id }) => lenderOf(plan, id)));
  return Object.values(plan.proposed.nodes).filter(
    (node) => node.resource_type === "model" && hasRelation(node) && lenders.has(node.package_name),
  );
}

/** Makes each lent test wait for those of its package's models that wait for nothing, which can form no cycle. */
export function afterTestingPackages(plan: Plan, order: Prerequisites): Prerequisites {
  const first = modelsOfTestingPackages(plan).filter(({ unique_id: id }) => order.get(id)?.length === 0);
  if (first.length === 0) return order;
  return new Map(
    Array.from(order, ([id, before]) => {
      const own = first.filter((model) => model.package_name === lenderOf(plan, id));
      return [id, [...new Set([...before, ...own.map(({ unique_id }) => unique_id)])]];
    }),
  );
}
