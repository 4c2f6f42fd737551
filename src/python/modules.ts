import { Dict, type Value } from "../jinja/index.ts";
import { datetimeModule } from "./datetime/module.ts";
import { itertoolsModule } from "./itertools.ts";
import { pytzModule } from "./pytz.ts";
import { reModule } from "./re/module.ts";

/** `modules`: the parts of Python's library that dbt offers to templates. As in dbt, each is a dict. */
export function modules(): Value {
  return Dict.of({
    pytz: Dict.of(pytzModule),
    datetime: Dict.of(datetimeModule),
    re: Dict.of(reModule),
    itertools: Dict.of(itertoolsModule),
  });
}
