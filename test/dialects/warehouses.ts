// What dbt calls each warehouse's types, and the words that it reserves. sqlglot has those of BigQuery and Redshift.
const words = (text: string) => text.trim().split(/\s+/);

export const warehouses = {
  snowflake: {
    types: {
      ...{ integer: "number(38,0)", decimal: "number(10,2)", float: "float", timestamp: "timestamp_ntz" },
      ...{ text: "character varying(16777216)", boolean: "boolean", other: "variant" },
    },
    otherTypes: ["geography", "geometry", "vector(float, 3)", "array(number(38,0))", "binary", "time", "timestamp_tz"],
    reserved: words(`
      account all alter and any as asof between by case cast check column connect connection constraint create cross current
      current_date current_time current_timestamp current_user database delete distinct drop else exists false following for
      from full grant group gscluster having ilike in increment inner insert intersect into is issue join lateral left like
      localtime localtimestamp match_condition minus natural not null of on or order organization qualify regexp revoke right
      rlike row rows sample schema select set some start table tablesample then to trigger true try_cast union unique update
      using values view when whenever where window with`),
  },
  bigquery: {
    types: {
      ...{ integer: "int64", decimal: "numeric", float: "float64", timestamp: "datetime" },
      ...{ text: "string", boolean: "boolean", other: "json" },
    },
    otherTypes: ["geography", "array<struct<`a` int64>>", "bytes", "bignumeric", "timestamp"],
    reserved: [],
  },
  redshift: {
    types: {
      ...{ integer: "integer", decimal: "numeric(10,2)", float: "double precision", timestamp: "timestamp" },
      ...{ text: "character varying(256)", boolean: "boolean", other: "super" },
    },
    otherTypes: ["geometry", "binary varying", "time without time zone"],
    reserved: [],
  },
  databricks: {
    types: {
      ...{ integer: "int", decimal: "decimal(10,2)", float: "double", timestamp: "timestamp" },
      ...{ text: "string", boolean: "boolean", other: "array<int>" },
    },
    otherTypes: ["map<string,int>", "struct<a:int>", "variant", "binary"],
    // With those that it reserves only in ANSI mode.
    reserved: words(`
      all and anti any as authorization both call case cast check collate collation column constraint create cross
      current_date current_time current_timestamp current_user distinct else end escape except execute false fetch filter for
      foreign from full grant group having in inner intersect into is join lateral leading left minus natural not null offset
      on only or order outer overlaps primary recursive references right select semi session_user some sql table then time to
      trailing union unique unknown user using when where with`),
  },
};
