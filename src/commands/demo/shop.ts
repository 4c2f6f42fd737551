// The bundler and vitest both turn a `?raw` import into the file's text.
import dbtProject from "../../../examples/shop/dbt_project.yml?raw";
import euros from "../../../examples/shop/macros/euros.sql?raw";
import marts from "../../../examples/shop/models/marts/_marts.yml?raw";
import customers from "../../../examples/shop/models/marts/customers.sql?raw";
import dailyRevenue from "../../../examples/shop/models/marts/daily_revenue.sql?raw";
import orders from "../../../examples/shop/models/marts/orders.sql?raw";
import sources from "../../../examples/shop/models/staging/_sources.yml?raw";
import stgCustomers from "../../../examples/shop/models/staging/stg_customers.sql?raw";
import stgOrders from "../../../examples/shop/models/staging/stg_orders.sql?raw";
import profiles from "../../../examples/shop/profiles.yml?raw";
import raw from "../../../examples/shop/raw.sql?raw";
import products from "../../../examples/shop/seeds/products.csv?raw";
import revenueAddsUp from "../../../examples/shop/tests/revenue_adds_up.sql?raw";

/** examples/shop, carried inside the bundle. */
export const shopFiles = {
  "dbt_project.yml": dbtProject,
  "macros/euros.sql": euros,
  "models/marts/_marts.yml": marts,
  "models/marts/customers.sql": customers,
  "models/marts/daily_revenue.sql": dailyRevenue,
  "models/marts/orders.sql": orders,
  "models/staging/_sources.yml": sources,
  "models/staging/stg_customers.sql": stgCustomers,
  "models/staging/stg_orders.sql": stgOrders,
  "profiles.yml": profiles,
  "raw.sql": raw,
  "seeds/products.csv": products,
  "tests/revenue_adds_up.sql": revenueAddsUp,
} as const;
