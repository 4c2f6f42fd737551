import type { Shop } from "../support/shop.ts";

/** Runs a command through the dbt on PATH. */
export function throughDbt(shop: Shop, command, options = {}, PATH = process.env.PATH) {
  return shop.run(command, { engine: "dbt", ...options }, { env: { PATH, HOME: shop.dir, DO_NOT_TRACK: "1" } });
}
