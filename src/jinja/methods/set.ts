import { ProjectError } from "../../errors.ts";
import { ValueSet } from "../values/collections.ts";
import { Methods } from "../values/function.ts";
import { toList } from "../values/iterate.ts";
import type { Value } from "../values/value.ts";

export const setMethods = new Methods<ValueSet>()
  .add("add", ["member"], (set, member) => {
    set.add(member);
    return null;
  })
  .add("discard", ["member"], (set, member) => {
    set.delete(member);
    return null;
  })
  .add("remove", ["member"], (set, member) => {
    if (!set.delete(member)) throw new ProjectError("remove() did not find the value.");
    return null;
  })
  .add("pop", [], (set) => {
    const [first] = set.iterate();
    if (first === undefined) throw new ProjectError("pop() needs a set that is not empty.");
    set.delete(first);
    return first;
  })
  .add("clear", [], (set) => refill(set, new ValueSet()))
  .add("copy", [], toSet)
  .add("issubset", ["other"], (set, other) => set.isSubsetOf(toSet(other)))
  .add("issuperset", ["other"], (set, other) => toSet(other).isSubsetOf(set))
  .add("isdisjoint", ["other"], (set, other) => !toList(other).some((member) => set.contains(member)));

type Operation = (left: ValueSet, right: ValueSet) => ValueSet;

const union: Operation = (left, right) => new ValueSet([...left.iterate(), ...right.iterate()]);
const difference: Operation = (left, right) => left.where((member) => !right.contains(member));
const operations: Readonly<Record<string, Operation>> = {
  union,
  difference,
  intersection: (left, right) => left.where((member) => right.contains(member)),
  symmetric_difference: (left, right) => union(difference(left, right), difference(right, left)),
};

for (const [name, operation] of Object.entries(operations)) {
  const apply = (set: ValueSet, others: Value[]): ValueSet => others.map(toSet).reduce(operation, toSet(set));
  setMethods.add(name, ["*others"], apply);
  setMethods.add(name === "union" ? "update" : `${name}_update`, ["*others"], (set, others) => {
    return refill(set, apply(set, others));
  });
}

function toSet(value: Value): ValueSet {
  return new ValueSet(toList(value));
}

function refill(set: ValueSet, members: ValueSet): null {
  for (const member of toList(set)) set.delete(member);
  for (const member of members.iterate()) set.add(member);
  return null;
}
