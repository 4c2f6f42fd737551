/** The words in which warehouses and dbt say what is wrong with a query or a template. */
export const errorWords: ReadonlySet<string> = new Set(
  `a access affect ambiguous an argument at attribute be by call can cannot catalog check column compilation conflict
  constraint database dataset dbt denied detected did do does duplicate end error exist failed field for foreign found
  function has identifier in input insufficient invalid is it key line location log macro mean name near new no not null
  object of on operator or permission position privileges reference relation reports resolved row schema second sql syntax
  table the time to type undefined unexpected unique unrecognized update value view violates was which with you`.split(
    /\s+/,
  ),
);
