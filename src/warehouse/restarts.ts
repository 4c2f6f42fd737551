import { SetupError } from "../errors.ts";

/** A check has to start again. */
export class ProductionMoved extends SetupError {
  constructor() {
    super("Deploys kept replacing what this check reads, so it could not finish.", { hint: "Run it again." });
  }
}
