// One item of `results`, in an on-run-end hook.
import { Dict, type Value } from "../../jinja/index.ts";
import type { JsonObject } from "../../manifest/types.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import type { StepOutcome } from "../types.ts";
import { dataObject, enumMember, nodeAsObject } from "./record.ts";

export function resultObject(step: StepOutcome, node: JsonObject): Value {
  const { status, message = null, seconds, failures = null, response = {}, thread = "MainThread", timing = [] } = step;
  const timings = timing.map(({ name, start, end }) => {
    const data = { name, started_at: isoTime(start), completed_at: isoTime(end) };
    const naive = (time: Date): Value => DateTime.inUtc(time).withZone(undefined);
    const times = Dict.of({ started_at: naive(start), completed_at: naive(end) });
    const object = dataObject("TimingInfo", data, (field) => times.get(field));
    return { data, object };
  });
  const data = {
    status,
    timing: timings.map((each) => each.data),
    thread_id: thread,
    execution_time: seconds,
    adapter_response: response,
    message,
    failures,
    node,
    agate_table: null,
    batch_results: null,
  };
  return dataObject("RunResult", data, (name) => {
    if (name === "node") return nodeAsObject(node);
    if (name === "status") return enumMember(/^(unit_)?test\./.test(step.id) ? "TestStatus" : "RunStatus", status);
    if (name === "skipped") return status === "skipped";
    if (name === "execution_time") return seconds;
    return name === "timing" ? timings.map(({ object }) => object) : undefined;
  });
}

function isoTime(time: Date): string {
  return time.toISOString().replace("Z", "000Z");
}
