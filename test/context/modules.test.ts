import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import { runSync, Template } from "../../src/jinja/index.ts";
import { modules } from "../../src/python/modules.ts";
import recorded from "./modules.json";

/** Renders with each module, and each class of `datetime`, under its own name. */
function render(source: string, values = {}) {
  const all = modules();
  const names = {
    ...Object.fromEntries([...all.entries(), ...all.get("datetime").entries()]),
    modules: all,
    ...values,
  };
  return runSync(new Template(source).render({ globals: (name) => names[name] }));
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

// What Jinja2 prints on Python 3.10 with dbt's `modules`, or null where it raises.
test.each(Object.entries(recorded))("%s", (expression, expected) => {
  if (expected === null) expect(() => render(`{{ ${expression} }}`)).toThrow(ProjectError);
  else expect(render(`{{ ${expression} }}`)).toBe(expected);
});

test("a time with no zone is the machine's", () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  vi.useFakeTimers({ now: new Date("2024-01-31T20:00:00Z") });
  const expressions = {
    "date.today()": "2024-02-01",
    "datetime.now()": "2024-02-01 05:00:00",
    "datetime.utcnow()": "2024-01-31 20:00:00",
    "datetime.now(pytz.timezone('America/Chicago'))": "2024-01-31 14:00:00-06:00",
    "datetime(1970, 1, 1, 9).timestamp()": "0.0",
    "datetime(2024, 1, 1).astimezone(pytz.utc)": "2023-12-31 15:00:00+00:00",
  };
  for (const [expression, expected] of Object.entries(expressions))
    expect(render(`{{ ${expression} }}`)).toBe(expected);
});

test("a macro can be the replacement", () => {
  const shout = "{% macro shout(match) %}{{ match.group() | upper }}{% endmacro %}";
  expect(render(`${shout}{{ re.sub('b+', shout, 'abbc') }}`)).toBe("aBBc");
});

test.each([
  ["re.compile('(a)?(?(1)b|c)')", "a conditional group"],
  ["re.compile('(?>a)')", "an atomic group"],
  ["re.compile('a*+')", "a possessive repeat"],
  ["re.compile('(?i:a)b')", "flags for a part of the pattern"],
  ["re.compile('(a)?\\\\1')", "a reference to an optional group"],
  ["re.match('(?:(a)|b)+', 'ab').group(1)", "reading group 1"],
  ["pytz.all_timezones | length", "modules.pytz.all_timezones"],
  ["datetime.now(pytz.timezone('Asia/Kathmandu')).tzname()", "abbreviation of the time zone 'Asia/Kathmandu'"],
  ["date.today().strftime('%Q')", "'%Q'"],
  ["itertools.count() | list", "passes the limit"],
  ["-1 in itertools.count()", "passes the limit"],
])("%s fails by name", (expression, message) => {
  expect(() => render(`{{ ${expression} }}`)).toThrow(message);
});

test("escaped text matches itself, and any pattern compiles or is refused", () => {
  const syntax = fc.string({ unit: fc.constantFrom(..."ab1wP()[]{}?*+|^$\\.,-<>=!:# \n😀") });
  const property = fc.property(syntax, (text) => {
    expect(render("{{ re.fullmatch(re.escape(text), text, re.X).group() }}", { text })).toBe(text);
    try {
      render("{{ re.compile(text).findall(text) }}", { text });
    } catch (error) {
      expect(error.message).toMatch(/is invalid|does not support/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("strptime reads what strftime writes", () => {
  const formats = fc.constantFrom("%Y%m%d", "%d %B %Y", "%Y %j", "%G %V %u", "%Y %U %a", "%Y %W %w");
  const property = fc.property(fc.bigInt(400_000n, 3_000_000n), formats, (day, format) => {
    const source = "{{ datetime.strptime(date.fromordinal(day).strftime(format), format).toordinal() }}";
    expect(render(source, { day, format })).toBe(String(day));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
