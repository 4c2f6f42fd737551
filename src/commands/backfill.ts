import { SetupError } from "../errors.ts";

export async function backfill(): Promise<void> {
  throw new SetupError("backfill is not available yet.");
}
