import { SetupError } from "../errors.ts";

/** A check has to start again. */
export class ProductionMoved extends SetupError {
  constructor() {
    super("Deploys kept replacing what this check reads, so it could not finish.", { hint: "Run it again." });
  }
}

/** A test failed on a model that was left as production has it, and it may only be that the model is out of date. */
export class StaleInput extends Error {}
