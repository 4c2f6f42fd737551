import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  BranchSchemas,
  Fault,
  Graph,
  Refreshes,
  Session,
  Volatility,
  accumulates,
  advisoryLock,
  affectedByChange,
  aliased,
  analyzeIfLarge,
  anotherRun,
  arrayOf,
  asDeployed,
  assertContract,
  batchesOf,
  begin,
  branchName,
  branchSchema,
  cannotTakeChange,
  changesPrivileges,
  cloneable,
  closeSchemas,
  columnList,
  columnsOf,
  comparable,
  compareColumns,
  copyProduction,
  copyTable,
  countInProduction,
  countKeys,
  createMissingSchemas,
  databaseOf,
  deferringTo,
  display,
  dropSchemas,
  dropSchemasInPart,
  experimentally,
  failingRows,
  findLeftBehind,
  findProductionTable,
  findRelation,
  findRelations,
  firstSnapshot,
  fitName,
  followingSources,
  foreignKeysOf,
  git,
  goingByValues,
  grantFields,
  hasRelation,
  hasWork,
  identifier,
  identifiers,
  inTransaction,
  inTransactions,
  inputLimitOf,
  installPackages,
  irreversibleCall,
  isClose,
  isContracted,
  isIncremental,
  isMicrobatch,
  isPlaced,
  isProjectFault,
  isQuery,
  jsonWithoutSecrets,
  keyColumns,
  keyMayRepeat,
  kindKeyword,
  literal,
  loadProfile,
  loadProject,
  lockExclusively,
  lockKey,
  makePlan,
  manifestName,
  markSchema,
  markedSchemas,
  measureFreshness,
  misfits,
  nameOf,
  nextManifest,
  nextSources,
  number,
  openProject,
  openStore,
  openWorkspace,
  outsideTransaction,
  parseManifest,
  parseRunResults,
  parseSourceFreshness,
  placeInBranch,
  planFromOptions,
  prepareQuery,
  qualified,
  queryColumns,
  reach,
  readAttributes,
  readProject,
  readState,
  refreshLabel,
  refuseOtherRefs,
  refuseToTakeOver,
  rehearse,
  relationAt,
  relationFields,
  relationOf,
  repeatedByRun,
  repeatedKey,
  repeats,
  reportLeftBehind,
  reportPlan,
  repositoryName,
  requireStore,
  retryWhileBusy,
  rewrite,
  runBatches,
  runDataTest,
  runIncrement,
  runOn,
  sameRelation,
  schemaChangePolicy,
  selectAll,
  selectOne,
  selectQualified,
  selectedRelations,
  settleAliases,
  sharedColumns,
  shortHash,
  shouldRefresh,
  sourcesName,
  splitStatements,
  standingOf,
  startOutcomes,
  supportedNode,
  sweepBranches,
  tableDefinition,
  tallyRows,
  temporary,
  textList,
  tokenize,
  uniqueKey,
  versionsOf,
  waives,
  whatChanged,
  withSavepoint,
  without,
  writeState
} from "./shared-engine-freshness.js";
import {
  toText
} from "./shared-state-body.js";
import {
  Compiler,
  PACKAGES_FILES,
  PROJECT_FILE,
  dump,
  load
} from "./shared-project-requirements.js";
import {
  causeOf
} from "./shared-state-retry.js";
import {
  DatabaseError,
  hasSqlState,
  sqlState
} from "./shared-postgres-errors.js";
import {
  failureReport
} from "./shared-report-failure.js";
import {
  KnownError,
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/engine/create.ts
import { randomUUID } from "node:crypto";

// src/engine/seeds/header.ts
var bareName = /^\s*[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*\s*$/;
function columnNames(header) {
  const names = /* @__PURE__ */ new Set();
  header.forEach((cell, index) => {
    const base = cell || String.fromCharCode(97 + index % 26).repeat(Math.floor(index / 26) + 1);
    let name = base;
    for (let repeat = 2; names.has(name); repeat++) name = `${base}_${repeat}`;
    names.add(name);
  });
  return [...names];
}
function nameForSql(name, line, { file, quoteColumns }) {
  if (quoteColumns ?? true) return identifier(name);
  if (bareName.test(name)) return name.trim();
  throw needsQuotes(name, file, line);
}
function needsQuotes(name, file, line) {
  return new ProjectError(`The seed's column ${name} is not a name that SQL accepts without quotes.`, {
    file,
    line,
    hint: "Rename the column, or set quote_columns: true in the seed's config."
  });
}
function headerDifferences(names, line) {
  return names.filter((name) => /[%"]/.test(name)).map((name) => ({
    line,
    message: `dbt fails to load the column ${name}, because of the ${name.includes("%") ? "%" : "quote"} in its name.`,
    hint: "Rename the column."
  }));
}
function looksLikeTitle(header, holdsValues) {
  const lastNamed = header.findLastIndex((cell) => cell !== "");
  const unnamed = holdsValues.slice(lastNamed + 1).filter(Boolean).length;
  return unnamed > lastNamed && unnamed > 0;
}

// src/engine/seeds/load.ts
var syntaxError = "42601";
var badDefinitions = [syntaxError, "42704", "22023", "42701"];
var rejectedData = /^2[23]/;
async function loadSeed(connection, tableSql, seed) {
  const { columns } = seed;
  await connection.query(`create table ${tableSql} (
${columns.map(definitionOf).join(",\n")}
)`).catch((error) => {
    throw explainDefinition(error, seed);
  });
  await connection.load(`${tableSql} (${columns.map(({ sql }) => sql).join(", ")})`, seed.csv()).catch(async (error) => {
    throw await explainCell(error, seed);
  });
  const casts = columns.filter(({ loadType }) => loadType).map(({ sql, type }) => `alter column ${sql} type ${type}`);
  if (casts.length > 0) await connection.query(`alter table ${tableSql} ${casts.join(", ")}`);
}
function definitionOf({ sql, type, loadType }) {
  return `${sql}
  ${loadType ?? type}`;
}
function explainDefinition(error, { file, columns }) {
  if (!(error instanceof DatabaseError) || !badDefinitions.includes(error.code)) return error;
  const reserved = columns.find(({ sql }) => sql === error.sqlLine);
  if (reserved && error.code === syntaxError) return needsQuotes(reserved.name, file, 1);
  return new ProjectError(`Postgres cannot create the seed's table: ${error.safeMessage}.`, {
    file,
    hint: "Check the header, and the seed's column_types and quote_columns.",
    cause: error
  });
}
async function explainCell(error, seed) {
  if (!(error instanceof DatabaseError) || !rejectedData.test(error.code)) return error;
  const [, copyLine, rest = ""] = /^COPY .*?, \S+ (\d+)(?:, \S+ (.*))?/m.exec(error.where ?? "") ?? [];
  const column = seed.columns.find(
    ({ name, sql }) => [name, sql.toLowerCase()].some((as) => rest.startsWith(`${as}:`))
  );
  const line = copyLine ? await seed.lineOf(Number(copyLine)) : void 0;
  const what = column ? `a cell of column ${column.name}` : "a row";
  return new ProjectError(`Postgres rejected ${what}${line ? ` on line ${line}` : ""}: ${error.safeMessage}.`, {
    file: seed.file,
    line,
    hint: "Correct the cell, or the column's type in column_types. A cell of a declared type reaches Postgres as written.",
    cause: error
  });
}

// src/engine/seeds/numbers.ts
var currencies = "\u060B$\u0192\u17DB\xA5\u20A1\u20B1\xA3\u20AC\xA2\uFDFC\u20AA\u20A9\u20AD\u20AE\u20A6\u0E3F\u20A4\u20AB";
var unit = new RegExp(`[%${currencies}]`, "g");
var magnitude = /(?=[\d.,_])(?<integral>[\d,_]*)(?<rest>(?:\.[\d,_]*)?(?:e[-+]?\d+)?)/.source;
var number2 = new RegExp(
  `^%*(?<outer>-?)[${currencies}]*\\s*(?<inner>[-+]?)(?:(?<word>nan|inf|infinity)|${magnitude})\\s*[${currencies}]*%*$`,
  "i"
);
function readNumber(cell) {
  const groups = number2.exec(withAsciiDigits(cell))?.groups;
  if (!groups) return void 0;
  const { outer = "", inner = "", word, integral = "", rest = "" } = groups;
  const sign = outer === "-" !== (inner === "-") ? "-" : "";
  const written = { unit: cell.match(unit)?.join("") ?? "", integral, rest, signs: outer + inner };
  if (word)
    return { ...written, plain: /^n/i.test(word) ? "NaN" : `${sign}Infinity`, whole: void 0, isFinite: false };
  const bare = (integral + rest).replace(/[,_]/g, "");
  if (!/^\.?\d/.test(bare)) return void 0;
  const whole = wholeDigits(bare);
  const signed = (digits) => whole === "0" ? "0" : sign + digits;
  return { ...written, plain: signed(bare), whole: whole && signed(whole), isFinite: true };
}
var longestExpansion = 400;
function wholeDigits(bare) {
  const [mantissa = "", exponent = "0"] = bare.split(/e/i);
  const [integral = "", fraction = ""] = mantissa.split(".");
  const digits = (integral + fraction).replace(/^0+/, "");
  if (digits === "") return "0";
  const shift = Number(exponent) - fraction.length;
  if (shift >= 0) return digits + "0".repeat(Math.min(shift, longestExpansion));
  return /[1-9]/.test(digits.slice(shift)) ? void 0 : digits.slice(0, shift);
}
function withAsciiDigits(text) {
  return text.replace(new RegExp("(?![0-9])\\p{Nd}", "gu"), (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (new RegExp("\\p{Nd}", "u").test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}

// src/engine/seeds/number-column.ts
var smallInteger = /^(?:0|-?[1-9]\d{0,8})$/;
var plainDecimal = /^-?(?:0|[1-9]\d{0,20})(?:\.\d{1,20})?$/;
var groupedInThrees = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+)$/;
var NumberColumn = class {
  /** The first line with each trait. */
  #lines = {};
  #unit = "";
  /** Returns false if the trimmed cell is no number. */
  add(cell, line) {
    const lines = this.#lines;
    const familiar = lines.fraction && lines.pointDecimal ? plainDecimal : smallInteger;
    if (lines.noUnit && (lines.negative || !cell.startsWith("-")) && familiar.test(cell)) return true;
    const number3 = readNumber(cell);
    if (!number3) return false;
    this.#unit ||= number3.unit;
    for (const trait of traitsOf(number3, cell, this.#unit)) if (trait) lines[trait] ??= line;
    return true;
  }
  get hasDecimalCommas() {
    return this.#lines.decimalComma !== void 0;
  }
  verdict({ isSemicolonSeparated, hasDecimalCommas }) {
    const seen = this.#lines;
    const mayBeEuropean = (isSemicolonSeparated || hasDecimalCommas) && !seen.commaGroups && !seen.pointDecimal;
    const asText = firstLoss([
      [!seen.finite && (seen.nan ?? seen.infinite), "takes a word for a number, and fails"],
      [seen.decimalComma, "deletes the comma, which may be a decimal comma"],
      [seen.straySeparator, "deletes separators that do not mark thousands"],
      [mayBeEuropean && seen.commaOrPoint, "deletes the comma, which may be a decimal comma"],
      [
        hasDecimalCommas && !seen.pointDecimal && seen.pointOrComma,
        "reads a decimal point where it may mark thousands"
      ],
      [seen.leadingZero, "drops leading zeros"],
      // Among negative numbers or fractions it is a sign, and not the start of a phone number.
      [!seen.negative && !seen.fraction && seen.plus, "drops a leading plus sign"],
      [seen.twoSigns, "merges two signs into one"],
      [seen.otherUnit, "drops the signs that tell different currencies or units apart"],
      [seen.noUnit && seen.percent, "drops the percent sign that only some cells have"],
      [seen.pastAnyType, "reads an exponent, and fails on the size of the number"]
    ]);
    if (asText) return { type: "text", loss: asText };
    const isDecorated = seen.decorated !== void 0;
    if (seen.fraction || seen.nan || seen.infinite) {
      const loss2 = firstLoss([
        [!seen.fraction && (seen.nan ?? seen.infinite), "makes it an integer, and fails on a value that is not finite"],
        [seen.infinite, "stores infinity as NaN"]
      ]);
      return { type: "double precision", loss: loss2, isDecorated };
    }
    const loss = firstLoss([[seen.pastInteger, "makes it an integer, and fails on a value too large for one"]]);
    return { type: seen.pastBigint ? "numeric" : loss ? "bigint" : "integer", loss, isDecorated };
  }
};
function numberEncoder(type) {
  if (type !== "double precision")
    return (cell) => smallInteger.test(cell) ? cell : readNumber(cell)?.whole ?? cell;
  return (cell) => plainDecimal.test(cell) && !cell.startsWith("-0") ? cell : readNumber(cell)?.plain ?? cell;
}
function firstLoss(losses) {
  const [line, cause = ""] = losses.find(([line2]) => line2) ?? [];
  return line ? { line, cause } : void 0;
}
function traitsOf(number3, cell, columnUnit) {
  const { plain, whole, unit: unit2, integral, rest, signs } = number3;
  if (!number3.isFinite) return [plain === "NaN" ? "nan" : "infinite"];
  const isGrouped = groupedInThrees.test(integral);
  const isOneCommaGroup = isGrouped && rest === "" && /^\d+,\d+$/.test(integral);
  const isOnePointGroup = /^[1-9]\d{0,2}$/.test(integral) && /^\.\d{3}$/.test(rest);
  const hasStraySeparator = /[,_]/.test(isGrouped ? rest : integral + rest);
  const size = Math.abs(Number(plain));
  const isPastBigint = whole !== void 0 && !fitsBits(whole, 64);
  return [
    "finite",
    whole === void 0 && "fraction",
    signs === "-" && "negative",
    signs === "+" && "plus",
    signs.length > 1 && "twoSigns",
    cell !== (whole ?? plain) && "decorated",
    whole !== void 0 && !fitsBits(whole, 32) && "pastInteger",
    isPastBigint && "pastBigint",
    (whole === void 0 ? size === 0 || size === Infinity : isPastBigint && /e/i.test(rest)) && "pastAnyType",
    /^0\d/.test(integral) && "leadingZero",
    hasStraySeparator && (/^\d+(?:\.\d{3})*,\d+$/.test(integral + rest) ? "decimalComma" : "straySeparator"),
    isGrouped && (isOneCommaGroup ? "commaOrPoint" : "commaGroups"),
    rest.startsWith(".") && (isOnePointGroup ? "pointOrComma" : "pointDecimal"),
    unit2 === "" ? whole !== "0" && "noUnit" : unit2 !== columnUnit && "otherUnit",
    unit2.includes("%") && "percent"
  ];
}
function fitsBits(whole, bits) {
  if (whole.length < 10 || whole.length > 20) return whole.length < 10;
  return BigInt.asIntN(bits, BigInt(whole)) === BigInt(whole);
}

// src/engine/seeds/times.ts
var date = /^(\d{4})-(\d\d?)-(\d\d?)$/;
var spaced = /^(\d{4})-(\d\d?)-(\d\d?)\s+(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d$/;
var isoTime = /([01]\d|2[0-3])(?:(?<colon>:?)([0-5]\d)(?:\k<colon>([0-5]\d)(?:[.,](\d+))?)?)?/.source;
var isoZone = /(Z|[-+]\d\d(?::?\d\d)?)?/.source;
var iso = new RegExp(`^(\\d{4})(?<dash>-?)(\\d\\d)\\k<dash>(\\d\\d)T${isoTime}${isoZone}$`);
var anyIsoDate = /(?:\d\d|\d{4}(?:-?\d{2,3}|-?W\d\d(?:-?\d)?)?)/.source;
var rareIso = new RegExp(`^(?:${anyIsoDate}|(?<day>\\d{4}-?\\d\\d-?\\d\\d))T${isoTime}(?:[.,]\\d+)?${isoZone}$`);
function isDate(cell) {
  const match = date.exec(cell);
  return match !== null && exists(match[1], match[2], match[3]);
}
function isSpacedTimestamp(cell) {
  const match = spaced.exec(cell);
  return match !== null && exists(match[1], match[2], match[3]);
}
function readIsoTimestamp(cell) {
  const [, year, , month, day, hour, , minute = "00", second = "00", fraction = "0", zone = ""] = iso.exec(cell) ?? [];
  if (!exists(year, month, day)) return void 0;
  return {
    text: `${year}-${month}-${day} ${hour}:${minute}:${second}.${fraction.slice(0, 6)}${zone}`,
    hasZone: zone !== ""
  };
}
function isRareIsoTimestamp(cell) {
  const match = rareIso.exec(cell);
  const day = match?.groups?.day;
  return match !== null && (day === void 0 || readIsoTimestamp(`${day}T00`) !== void 0);
}
function exists(yearText = "0", monthText = "0", dayText = "0") {
  const [year, month, day] = [Number(yearText), Number(monthText), Number(dayText)];
  if (year < 1 || month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || day <= new Date(Date.UTC(2e3 + year % 400, month, 0)).getUTCDate();
}

// src/engine/seeds/column.ts
var kinds = ["number", "date", "spaced", "iso", "boolean"];
var timestamp = "timestamp without time zone";
function isNull(trimmed) {
  return trimmed === "" || trimmed.length === 4 && trimmed.toLowerCase() === "null";
}
var Column = class {
  constructor(name, declaredType) {
    this.name = name;
    this.declaredType = declaredType;
  }
  name;
  declaredType;
  holdsNulls = false;
  #numbers = new NumberColumn();
  #kind;
  #hasZones = false;
  #rareIsoLine;
  get holdsValues() {
    return this.#kind !== void 0;
  }
  get hasDecimalCommas() {
    return this.#kind === "number" && this.#numbers.hasDecimalCommas;
  }
  add(cell, line) {
    const trimmed = cell.trim();
    if (isNull(trimmed)) {
      this.holdsNulls = true;
    } else if (this.#kind === void 0) {
      const candidates = this.declaredType === void 0 ? kinds : [];
      this.#kind = candidates.find((kind) => this.#fits(kind, trimmed, line)) ?? "text";
    } else if (this.#kind !== "text" && !this.#fits(this.#kind, trimmed, line)) {
      this.#kind = "text";
    }
  }
  format(convention) {
    if (this.declaredType !== void 0) return { type: this.declaredType, encode: quoted };
    switch (this.#kind) {
      case void 0:
      case "number":
        return this.#numberFormat(convention);
      case "date":
        return { type: "date", encode: trim };
      case "spaced":
        return { type: timestamp, encode: (cell) => cell.trim().replace(/\s+/, " ") };
      case "iso":
        return this.#isoFormat();
      case "boolean":
        return { type: "boolean", encode: trim };
      case "text":
        return { type: "text", encode: quoted };
    }
  }
  #fits(kind, cell, line) {
    if (kind === "number") return this.#numbers.add(cell, line);
    if (kind === "date") return isDate(cell);
    if (kind === "spaced") return isSpacedTimestamp(cell);
    if (kind === "boolean") return /^(?:true|false)$/i.test(cell);
    const time = readIsoTimestamp(cell);
    if (time) this.#hasZones ||= time.hasZone;
    else if (isRareIsoTimestamp(cell)) this.#rareIsoLine ??= line;
    else return false;
    return true;
  }
  #numberFormat(convention) {
    const { type, loss, isDecorated } = this.#numbers.verdict(convention);
    const difference = loss && this.#difference(loss.line, loss.cause, type, isDecorated);
    const encode = numberEncoder(type);
    return { type, difference, encode: type === "text" ? quoted : (cell) => encode(cell.trim()) };
  }
  #isoFormat() {
    if (this.#rareIsoLine !== void 0) {
      const difference = this.#difference(this.#rareIsoLine, "makes a timestamp of text that may be a code", "text");
      return { type: "text", encode: quoted, difference };
    }
    const encode = (cell) => readIsoTimestamp(cell.trim())?.text ?? quoted(cell);
    return this.#hasZones ? { type: timestamp, loadType: "timestamp with time zone", encode } : { type: timestamp, encode };
  }
  #difference(line, cause, type, isDecorated = false) {
    const key = /^[A-Za-z_]\w*$/.test(this.name) ? this.name : JSON.stringify(this.name);
    const plainly = isDecorated ? ", and write the column's numbers plainly" : "";
    return {
      line,
      message: `In column ${this.name}, dbt ${cause} (first on line ${line}). slim-ci loads the column as ${type}.`,
      hint: `Set column_types: {${key}: ${type}} in the seed's config${plainly}.`
    };
  }
};
function trim(cell) {
  return cell.trim();
}
function quoted(cell) {
  return `"${cell.includes('"') ? cell.replaceAll('"', '""') : cell}"`;
}

// src/engine/seeds/lines.ts
import { createReadStream } from "node:fs";
var longestRow = 16 * 1024 * 1024;
async function* readLines({ path, file }) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [count, unfinished, endedInCr] = [0, "", false];
  const refuse = (fault, textBefore = "") => new ProjectError(`The seed ${fault}.`, {
    file,
    line: count + splitLines(textBefore).length,
    hint: "Save it as plain UTF-8 text. In Excel, that is the file type 'CSV UTF-8'."
  });
  const decode = (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== void 0 });
    } catch {
      const start = bytes?.findIndex((byte) => byte < 128 || byte > 191);
      throw refuse("is not UTF-8", bytes?.toString("utf8", start).split("\uFFFD", 1)[0]);
    }
  };
  for await (const bytes of createReadStream(path)) {
    const text = decode(bytes);
    if (text.includes("\0")) throw refuse("holds a NUL character, which Postgres cannot store", text.split("\0", 1)[0]);
    const lines = splitLines(endedInCr && text.startsWith("\n") ? text.slice(1) : text);
    endedInCr = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > longestRow) throw rowTooLong(file, count + 1);
    unfinished = lines.pop() ?? "";
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  decode();
  if (unfinished !== "") yield [unfinished];
}
function rowTooLong(file, line) {
  return new ProjectError(`A row of the seed is longer than ${longestRow.toLocaleString("en")} characters.`, {
    file,
    line,
    hint: "Check this line for a quote that is never closed."
  });
}
function splitLines(text) {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}

// src/engine/seeds/layout.ts
var sampleLines = 20;
var commonDelimiters = /* @__PURE__ */ new Map([
  [",", "commas"],
  [";", "semicolons"],
  ["	", "tabs"],
  ["|", "pipes"]
]);
async function readLayout(options) {
  const { file, delimiter: configured = "," } = options;
  if ([...configured].length !== 1 || /["\r\n]/.test(configured)) {
    throw new ProjectError("The seed's delimiter config must be one character, and not a quote or a line end.", {
      file,
      hint: 'For a tab, write delimiter: "\\t" with double quotes.'
    });
  }
  const sample = [];
  let headerLine = 1;
  let announced;
  for await (const lines of readLines(options)) {
    for (const text of lines.values()) {
      const separator = sample.length === 0 ? /^"?sep=([^"])"?$/i.exec(text)?.[1] : void 0;
      announced ??= separator;
      if (separator === void 0 && text.trim() !== "") sample.push(text);
      else if (sample.length === 0) headerLine++;
    }
    if (sample.length >= sampleLines) break;
  }
  if (sample.length === 0) {
    throw new ProjectError("The seed is empty: it has no header row.", {
      file,
      line: 1,
      hint: "Put the column names on the first line, or delete the file."
    });
  }
  const delimiter = announced ?? likelyDelimiter(sample.slice(0, sampleLines), configured);
  const differences = [];
  if (headerLine > 1) {
    differences.push({
      line: 1,
      message: `The header is on line ${headerLine}, but dbt takes line 1 for it.`,
      hint: "Delete the lines above the header."
    });
  }
  if (delimiter !== configured) {
    differences.push({
      line: headerLine,
      message: `The cells are separated by ${describe(delimiter)}, but dbt splits them at ${describe(configured)}.`,
      hint: `Set delimiter: ${JSON.stringify(delimiter)} in the seed's config.`
    });
  }
  return { delimiter, headerLine, differences };
}
function describe(delimiter) {
  return commonDelimiters.get(delimiter) ?? JSON.stringify(delimiter);
}
function likelyDelimiter(sample, configured) {
  const lines = sample.join("\n").replace(/"[^"]*"/g, "").split("\n");
  const score = (delimiter) => {
    const [header = 1, ...rows] = lines.map((line) => line.split(delimiter).length);
    if (header === 1) return 0;
    if (rows.every((cells) => cells === header)) return 2;
    return delimiter === configured || rows.includes(header) ? 1 : 0;
  };
  return [...commonDelimiters.keys()].reduce((best, other) => score(other) > score(best) ? other : best, configured);
}

// src/engine/seeds/records.ts
async function* readRecords(seed, delimiter, firstLine) {
  let line = 0;
  let open;
  for await (const lines of readLines(seed)) {
    const records = [];
    for (const text of lines) {
      if (++line < firstLine) continue;
      if (open || text.includes('"')) {
        open ??= new QuotedRecord(seed.file, line, delimiter);
        if (!open.take(text, line)) continue;
        records.push(open);
        open = void 0;
      } else {
        const cells = text.split(delimiter);
        const isEmpty = cells.every((cell) => cell.trim() === "");
        records.push({ line, cells: isEmpty && cells.length === 1 ? [] : cells, isEmpty });
      }
    }
    yield records;
  }
  if (open) throw open.unclosed();
}
var QuotedRecord = class {
  constructor(file, line, delimiter) {
    this.file = file;
    this.line = line;
    this.delimiter = delimiter;
  }
  file;
  line;
  delimiter;
  cells = [];
  isEmpty = false;
  strayQuoteCell;
  /** The quoted cell that is still open, and its first line. */
  #open;
  /** Returns whether this line completes the record. */
  take(text, line) {
    for (let start = 0; start <= text.length; ) {
      let position = start;
      if (!this.#open && text[start] === '"') {
        this.#open = { text: "", line };
        position++;
      }
      const open = this.#open;
      if (open) {
        const closing = closingQuote(text, position);
        open.text += text.slice(position, closing).replaceAll('""', '"');
        if (closing === text.length) {
          open.text += "\n";
          if (open.text.length > longestRow) throw rowTooLong(this.file, open.line);
          return false;
        }
        position = closing + 1;
      }
      const found = text.indexOf(this.delimiter, position);
      const end = found === -1 ? text.length : found;
      const unquoted = text.slice(position, end);
      if (open && unquoted.trim() !== "") {
        if (open.line !== line) throw this.unclosed();
        this.strayQuoteCell ??= this.cells.length;
        this.cells.push(text.slice(start, end));
      } else {
        this.cells.push((open?.text ?? "") + unquoted);
      }
      this.#open = void 0;
      start = end + this.delimiter.length;
    }
    return true;
  }
  unclosed() {
    return new ProjectError(`Cell ${this.cells.length + 1} opens a quote that is not closed.`, {
      file: this.file,
      line: this.#open?.line,
      hint: 'End the cell with a quote, and write each quote inside it twice ("").'
    });
  }
};
function closingQuote(text, from) {
  for (let quote = text.indexOf('"', from); quote !== -1; quote = text.indexOf('"', quote + 2)) {
    if (text[quote + 1] !== '"') return quote;
  }
  return text.length;
}

// src/engine/seeds/survey.ts
var mostColumns = 1600;
var longestCellForDbt = 131072;
var titleHint = "If a title stands above the header, delete it.";
var Survey = class {
  columns;
  #header;
  #file;
  #filledRows = 0;
  #blankLines = { count: 0, line: 0 };
  #emptyRows = { count: 0, line: 0 };
  #strayQuote;
  #longCell;
  constructor(header, { file, columnTypes = {} }) {
    if (header.cells.length > mostColumns) {
      throw new ProjectError(`The seed has ${header.cells.length} columns, and Postgres allows ${mostColumns}.`, {
        file,
        line: header.line,
        hint: "Split it into several seeds."
      });
    }
    const declared = new Map(Object.entries(columnTypes));
    this.columns = columnNames(header.cells).map((name) => new Column(name, declared.get(name)));
    this.#header = header;
    this.#file = file;
  }
  add({ line, cells, isEmpty, strayQuoteCell }) {
    if (cells.length > this.columns.length) throw this.#tooManyCells(cells.length, line);
    if (isEmpty) {
      const tally = cells.length === 0 ? this.#blankLines : this.#emptyRows;
      if (tally.count++ === 0) tally.line = line;
      return;
    }
    this.#filledRows++;
    let index = 0;
    for (const column of this.columns) {
      const cell = cells[index] ?? "";
      column.add(cell, line);
      if (index++ === strayQuoteCell) this.#strayQuote ??= strayQuote(column, line);
      if (cell.length > longestCellForDbt) this.#longCell ??= longCell(column, line);
    }
  }
  /** A row of bare delimiters is a spreadsheet's padding, unless other rows show that the first column can be NULL. */
  get keepsEmptyRows() {
    return this.#filledRows === 0 || (this.columns[0]?.holdsNulls ?? false);
  }
  get rows() {
    return this.#filledRows + (this.keepsEmptyRows ? this.#emptyRows.count : 0);
  }
  refuseTitle() {
    const holdValues = this.columns.map(({ holdsValues }) => holdsValues);
    if (!looksLikeTitle(this.#header.cells, holdValues)) return;
    throw new ProjectError("The seed's first row looks like a title, not a header: it leaves most columns unnamed.", {
      file: this.#file,
      line: this.#header.line,
      hint: `${titleHint} Otherwise, name each column.`
    });
  }
  differences() {
    const names = this.columns.map(({ name }) => name);
    return [
      ...headerDifferences(names, this.#header.line),
      skipped(this.#blankLines, "blank line"),
      this.keepsEmptyRows ? void 0 : skipped(this.#emptyRows, "empty row"),
      this.#strayQuote,
      this.#longCell
    ].filter((difference) => difference !== void 0);
  }
  #tooManyCells(cells, line) {
    const quoteHint = "Put quotes around a cell that holds the delimiter.";
    return new ProjectError(`This row of the seed has ${cells} cells, but the header has ${this.columns.length}.`, {
      file: this.#file,
      line,
      hint: this.#filledRows < 3 ? `${quoteHint} ${titleHint}` : quoteHint
    });
  }
};
function skipped({ count, line }, what) {
  if (count === 0) return void 0;
  const which = count === 1 ? `the ${what} (line ${line})` : `each of ${count} ${what}s (first on line ${line})`;
  return {
    line,
    message: `dbt loads ${which} as a row of NULLs, and slim-ci does not.`,
    hint: "Delete such lines. To keep a row of NULLs, write null in its first cell."
  };
}
function strayQuote({ name }, line) {
  return {
    line,
    message: `In column ${name}, dbt drops the quotes around the start of a cell (first on line ${line}).`,
    hint: 'Put quotes around the whole cell, and write each quote inside it twice ("").'
  };
}
function longCell({ name }, line) {
  return {
    line,
    message: `In column ${name}, dbt fails on a cell of more than ${longestCellForDbt} characters (first on line ${line}).`,
    hint: "Shorten the cell."
  };
}

// src/engine/seeds/read.ts
async function readSeed(options) {
  const { delimiter, headerLine, differences } = await readLayout(options);
  const records = () => readRecords(options, delimiter, headerLine);
  const survey2 = await surveyOf(records(), options);
  const convention = {
    isSemicolonSeparated: delimiter === ";",
    hasDecimalCommas: survey2.columns.some((column) => column.hasDecimalCommas)
  };
  const formats = survey2.columns.map((column) => ({ name: column.name, ...column.format(convention) }));
  const { keepsEmptyRows } = survey2;
  const isRow = ({ line, cells, isEmpty }) => line > headerLine && (!isEmpty || keepsEmptyRows && cells.length > 0);
  return {
    file: options.file,
    columns: formats.map(({ name, type, loadType }) => ({
      name,
      sql: nameForSql(name, headerLine, options),
      type,
      loadType
    })),
    rows: survey2.rows,
    differences: [...differences, ...survey2.differences(), ...formats.flatMap(({ difference }) => difference ?? [])],
    async *csv() {
      for await (const batch of records()) {
        const rows = batch.filter(isRow).map((record) => encodeRow(record, formats));
        if (rows.length > 0) yield `${rows.join("\n")}
`;
      }
    },
    async lineOf(copyLine) {
      let counted2 = 0;
      for await (const batch of records()) {
        for (const record of batch.filter(isRow)) {
          counted2 += counted2 === 0 ? 1 : encodeRow(record, formats).split("\n").length;
          if (counted2 >= copyLine) return record.line;
        }
      }
      return void 0;
    }
  };
}
async function surveyOf(batches, options) {
  let survey2;
  for await (const batch of batches) {
    for (const record of batch) {
      if (survey2) survey2.add(record);
      else survey2 = new Survey(record, options);
    }
  }
  if (!survey2) throw new Error(`${options.file} changed while it was being read.`);
  survey2.refuseTitle();
  return survey2;
}
function encodeRow({ cells }, formats) {
  return formats.map(({ encode }, index) => {
    const cell = cells[index] ?? "";
    return isNull(cell.trim()) ? "" : encode(cell);
  }).join(",");
}

// src/engine/seed.ts
async function loadSeedOf({ job, connection }, node, at) {
  const { column_types, delimiter, quote_columns } = node.config;
  const seed = await readSeed({
    path: job.pathOf(node),
    file: job.outcomes.placeOf(node.unique_id).file,
    columnTypes: column_types ?? {},
    delimiter: typeof delimiter === "string" ? delimiter : ",",
    quoteColumns: quote_columns !== false
  });
  await loadSeed(connection, qualified(at), seed);
  for (const difference of seed.differences) {
    job.outcomes.find({ ...difference, node: node.unique_id, kind: "seed-differs-from-dbt", fails: false });
  }
  return seed.rows;
}
async function refill({ connection }, table2, loaded) {
  const [present, wanted] = [await columnsOf(connection, table2), await columnsOf(connection, loaded)];
  if (JSON.stringify(present) !== JSON.stringify(wanted)) return false;
  if ((await connection.query("select row_security_active($1)", [qualified(table2)])).rows[0]?.[0] === "t") return false;
  await connection.script([
    // Unlike `truncate`, this lets readers see the old rows until the commit.
    `delete from ${qualified(table2)}`,
    `insert into ${qualified(table2)} select * from ${qualified(loaded)}`,
    `drop table ${qualified(loaded)}`
  ]);
  return true;
}

// src/engine/create.ts
async function createRelation(session, node, creation) {
  const { at, onForeignKey } = creation;
  const rows = await fill(session, node, creation);
  if (rows === void 0) return void 0;
  for (const index of [node.config.indexes ?? []].flat()) await session.runModel(indexSql(at, index));
  if (isContracted(node) && node.config.materialized !== "materialized_view") {
    for (const key of await foreignKeysOf(session, node, at)) {
      if (onForeignKey) await onForeignKey(key);
      else
        await session.runModel(
          `alter table ${qualified(at)} add ${key.name}foreign key (${key.columns}) references ${key.references}`
        );
    }
  }
  await analyzeIfLarge(session, at, rows);
  return rows;
}
async function fill(session, node, creation) {
  const { at, self = at, mode } = creation;
  if (node.resource_type === "seed") return loadSeedOf(session, node, at);
  if (node.resource_type === "test") {
    const query2 = await failingRows(session, node);
    return node.config.store_failures_as === "view" ? createView(session, node, at, query2) : createTable(session, node, creation, query2);
  }
  if (isMicrobatch(node)) {
    const [batch, ...rest] = batchesOf(node, (mode?.invocation ?? session.job.invocation).startedAt, true);
    const rows = await createTable(
      session,
      node,
      creation,
      await prepareQuery(session, node, self, { ...mode, batch })
    );
    return rows + await runBatches(session, node, { table: at, mode }, rest);
  }
  const query = await prepareQuery(session, node, self, mode);
  switch (node.config.materialized) {
    case "snapshot":
      return createTable(session, node, creation, await firstSnapshot(session, node, self, query));
    case "view":
      return createView(session, node, at, query);
    case "materialized_view":
      return (await session.runModel(`create materialized view ${qualified(at)} as (
${query}
)`)).rowCount;
    default:
      return createTable(session, node, creation, query);
  }
}
async function createView(session, node, at, query) {
  if (isContracted(node)) await assertContract(session, node, `
${query}
`);
  const own = await session.job.compiler.callOverride(
    "create_view_as",
    [{ relation: at }, { plain: query }],
    node,
    session.scope(at)
  );
  if (own === void 0) await session.runModel(`create view ${qualified(at)} as (
${query}
)`);
  else await session.runScript(own);
  return void 0;
}
async function createTable(session, node, { at, disposable }, query) {
  const table2 = qualified(at);
  if (isContracted(node)) await assertContract(session, node, `
${query}
`);
  const overrideArguments = [{ plain: false }, { relation: at }, { plain: query }];
  const own = await session.job.compiler.callOverride("create_table_as", overrideArguments, node, session.scope(at));
  if (own !== void 0) {
    await session.runScript(own);
    return Number((await session.connection.query(`select count(*) from ${table2}`)).rows[0]?.[0]);
  }
  const create2 = `create ${disposable || node.config.unlogged ? "unlogged " : ""}table ${table2}`;
  if (!isContracted(node)) return (await session.runModel(`${create2} as (
${query}
)`)).rowCount;
  await session.runModel(`${create2} (
${tableDefinition(node, { withConstraints: true })}
)`);
  const columns = columnList(node);
  return (await session.runModel(`insert into ${table2} (${columns}) select ${columns} from (
${query}
) model`)).rowCount;
}
function indexSql(table2, index) {
  const columns = textList(index?.columns);
  if (columns.length === 0) {
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  }
  const name = identifier(shortHash(randomUUID(), 32));
  const method = index?.type ? ` using ${index.type}` : "";
  return `create ${index?.unique ? "unique " : ""}index ${name} on ${qualified(table2)}${method} (${columns.join(", ")})`;
}

// src/engine/docs.ts
function persistsDocs(node) {
  return Object.values(node.config.persist_docs ?? {}).some(Boolean);
}
async function persistDocs(connection, node, at) {
  if (!persistsDocs(node)) return;
  const wanted = node.config.persist_docs;
  const statements = [];
  if (wanted.relation && node.description) {
    const kind = (await findRelation(connection, at))?.kind ?? "table";
    statements.push(`comment on ${kindKeyword[kind]} ${qualified(at)} is ${literal(node.description)}`);
  }
  for (const { name } of wanted.columns ? await columnsOf(connection, at) : []) {
    const column = Object.hasOwn(node.columns, name) ? node.columns[name] : void 0;
    if (column)
      statements.push(`comment on column ${qualified(at)}.${identifier(name)} is ${literal(column.description)}`);
  }
  await connection.script(statements);
}

// src/postgres/carry.ts
function readDefaultGrants(connection) {
  return selectAll(
    connection,
    `select ${grantFields}, null as column, n.nspname as schema
     from pg_default_acl d left join pg_namespace n on n.oid = d.defaclnamespace, aclexplode(d.defaclacl) acl
     where d.defaclobjtype = 'r' and pg_get_userbyid(d.defaclrole) = current_user and acl.grantee <> d.defaclrole`
  );
}
function carryGrants(old, next, defaults) {
  const applicable = defaults.filter(({ schema }) => schema === null || schema === next.schema);
  const wanted = (old?.grants ?? applicable).filter(({ column }) => column === null || next.columns.includes(column));
  const unwanted = next.grants.filter((grant) => includes(applicable, grant) && !includes(wanted, grant));
  const privilege = ({ privilege: privilege2, column }) => `${privilege2}${column === null ? "" : ` (${identifier(column)})`} on ${qualified(next)}`;
  return [
    ...unwanted.map((grant) => `revoke ${privilege(grant)} from ${grant.grantee}`),
    ...wanted.map(
      (grant) => `grant ${privilege(grant)} to ${grant.grantee}${grant.grantable ? " with grant option" : ""}`
    )
  ];
}
function carrySettings(old, next) {
  refuseLosses(old, next);
  const relation = qualified(next);
  const optionName = (option) => option.split("=")[0];
  const options = old.options.filter((option) => !next.options.map(optionName).includes(optionName(option)));
  const policies = old.policies.filter(({ name }) => !next.policies.some((policy2) => policy2.name === name));
  const comments = old.comments.filter(
    ({ column }) => (column === null || next.columns.includes(column)) && !next.comments.some((comment) => comment.column === column)
  );
  return [
    ...old.rowSecurity ? [`alter table ${relation} enable row level security`] : [],
    ...old.forcedRowSecurity ? [`alter table ${relation} force row level security`] : [],
    ...policies.map(
      ({ name, scope, conditions }) => `create policy ${identifier(name)} on ${relation} ${scope}${conditions}`
    ),
    ...options.length > 0 && old.kind === next.kind ? [`alter table ${relation} set (${options.join(", ")})`] : [],
    ...comments.map(({ column, text }) => {
      const subject = column === null ? `${kindKeyword[next.kind]} ${relation}` : `column ${relation}.${identifier(column)}`;
      return `comment on ${subject} is ${literal(text)}`;
    }),
    ...next.ownedByUs && !old.ownedByUs ? [`alter table ${relation} owner to ${old.owner}`] : []
  ];
}
function refuseLosses(old, next) {
  const lost = old.attachments.filter((attachment) => !next.attachments.includes(attachment));
  if (old.rowSecurity && next.kind !== "table") lost.push("row security");
  if (next.kind !== "view" && old.options.some((option) => /^security_invoker=(t|on|y|1)/i.test(option))) {
    lost.push("security_invoker option");
  }
  if (lost.length === 0) return;
  throw new ProjectError(`Replacing ${display(old)} would lose its ${lost.join(", ")}.`, {
    hint: "Create it in a post-hook of the model, or remove it from the relation first."
  });
}
function includes(grants, { grantee, privilege, column }) {
  return grants.some((grant) => grant.grantee === grantee && grant.privilege === privilege && grant.column === column);
}

// src/engine/grants.ts
function hasGrants(node) {
  return Object.keys(node.config.grants ?? {}).length > 0;
}
async function applyGrants(session, node, relation) {
  if (!hasGrants(node)) return;
  const { connection } = session;
  const oid = (await findRelation(connection, relation))?.oid ?? "0";
  const held = (await readAttributes(connection, [oid])).get(oid)?.grants ?? [];
  const defaults = (await readDefaultGrants(connection)).filter(
    ({ schema }) => schema === null || schema === relation.schema
  );
  const revoked = held.filter(
    ({ grantee, privilege, column }) => column === null && !defaults.some((grant) => grant.grantee === grantee && grant.privilege === privilege)
  );
  await connection.script(
    revoked.map(({ grantee, privilege }) => `revoke ${privilege} on ${qualified(relation)} from ${grantee} cascade`)
  );
  for (const [privilege, listed] of Object.entries(node.config.grants)) {
    const grantees = textList(listed).join(", ");
    if (grantees)
      await session.runStatement({
        sql: `grant ${privilege} on ${qualified(relation)} to ${grantees}`,
        words: ["grant"]
      });
  }
}

// src/engine/hooks.ts
function hooksOf(node, phase) {
  return node.config[phase] ?? [];
}
function runHooksOf({ nodes, metadata }, phase) {
  const isRoot = (node) => Number(node.package_name === metadata.project_name);
  return Object.values(nodes).filter(({ resource_type, tags }) => resource_type === "operation" && tags.includes(phase)).sort(
    (left, right) => isRoot(left) - isRoot(right) || left.package_name.localeCompare(right.package_name, "en") || (left.index ?? 0) - (right.index ?? 0)
  );
}
function renderHook(session, node, hook, self, mode) {
  return session.job.compiler.render(node, hook.sql, session.scope(self, mode));
}
async function runHook(session, node, hook, self, mode) {
  await session.runScript(await renderHook(session, node, hook, self, mode));
}
async function runRunHook(session, hook, schemas) {
  const { compiler, outcomes } = session.job;
  const results = hook.tags.includes("on-run-end") ? outcomes.nodes.filter(({ materialized }) => materialized !== "ephemeral").map(({ id, status = "skipped", seconds = 0, rows }) => ({ id, status, seconds, rows })) : [];
  await session.runScript(await compiler.renderRunHook(hook, session.scope(relationOf(hook)), { schemas, results }));
}
function needsNoTransaction(error) {
  return hasSqlState(error, sqlState.activeTransaction, sqlState.invalidTransactionTermination);
}

// src/engine/order.ts
function buildOrder(graph, selected) {
  const ids = graph.parentsFirst(/* @__PURE__ */ new Set([...selected, ...graph.ancestors(selected)]));
  const typeOf = (id) => graph.members.get(id)?.resource_type;
  const prerequisites = new Map(ids.map((id) => [id, [...graph.parentsOf(id)]]));
  const isBuilt = (id) => prerequisites.has(id) && typeOf(id) !== "test" && typeOf(id) !== "unit_test";
  const builtChildren = (id) => graph.childrenOf(id).filter(isBuilt);
  const rank = new Map(ids.map((id, index) => [id, index]));
  const unitTests = /* @__PURE__ */ new Map();
  for (const id of selected) {
    const parents = graph.parentsOf(id);
    if (typeOf(id) === "unit_test" && parents[0] !== void 0) unitTests.set(id, parents[0]);
    if (typeOf(id) !== "test") continue;
    for (const blocked of firstBelowAll(parents, builtChildren, rank)) prerequisites.get(blocked)?.push(id);
  }
  for (const [id, model] of unitTests) prerequisites.set(id, [...prerequisites.get(model) ?? []]);
  for (const [id, model] of unitTests) prerequisites.get(model)?.push(id);
  return prerequisites;
}
function firstBelowAll(parents, childrenOf, rank) {
  if (parents.length <= 1) return parents.flatMap(childrenOf);
  const above = new Map(parents.map((id) => [id, /* @__PURE__ */ new Set()]));
  const byRankDescending = (left, right) => (rank.get(right) ?? 0) - (rank.get(left) ?? 0);
  const frontier = [...parents].sort(byRankDescending);
  const found = [];
  for (let id = frontier.pop(); id !== void 0; id = frontier.pop()) {
    const reached = above.get(id) ?? /* @__PURE__ */ new Set();
    if (reached.size === parents.length) {
      found.push(id);
      continue;
    }
    if (parents.includes(id)) reached.add(id);
    for (const child of childrenOf(id)) {
      if (!above.has(child)) frontier.push(child);
      above.set(child, /* @__PURE__ */ new Set([...above.get(child) ?? [], ...reached]));
    }
    frontier.sort(byRankDescending);
  }
  return found;
}

// src/engine/schedule.ts
async function runSchedule({
  prerequisites,
  tasks,
  threads,
  failFast,
  run,
  skip
}) {
  const followers = new Map([...prerequisites.keys()].map((id) => [id, []]));
  for (const [id, before] of prerequisites) for (const first of before) followers.get(first)?.push(id);
  const heights = chainLengths(prerequisites, followers);
  const waitingFor = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const inherited = /* @__PURE__ */ new Map();
  const postponed = /* @__PURE__ */ new Set();
  const ready = new ReadyTasks();
  const running = /* @__PURE__ */ new Set();
  const errors = [];
  let stopping = false;
  const release = (id, verdict) => {
    if (verdict === "postponed" && tasks.has(id)) postponed.add(id);
    return (followers.get(id) ?? []).filter((follower) => {
      if (verdict !== "done" && inherited.get(follower) !== "failed") inherited.set(follower, verdict);
      const left = (waitingFor.get(follower) ?? 0) - 1;
      waitingFor.set(follower, left);
      return left === 0;
    });
  };
  const admit = (unblocked) => {
    for (const id of unblocked) {
      const verdict = inherited.get(id) ?? "done";
      if (tasks.has(id) && verdict === "done") {
        ready.add(id, heights.get(id) ?? 0);
        continue;
      }
      if (tasks.has(id) && verdict === "failed") skip(id);
      for (const follower of release(id, verdict)) unblocked.push(follower);
    }
  };
  const start = (id) => {
    const task = run(id).then((verdict) => {
      stopping ||= failFast && verdict === "failed";
      admit(release(id, verdict));
    }).catch((error) => {
      errors.push(error);
      stopping = true;
    }).finally(() => {
      running.delete(task);
      fill2();
    });
    running.add(task);
  };
  const fill2 = () => {
    while (!stopping && running.size < threads) {
      const id = ready.takeHighest();
      if (id === void 0) return;
      start(id);
    }
  };
  admit([...prerequisites.keys()].filter((id) => waitingFor.get(id) === 0));
  fill2();
  while (running.size > 0) await Promise.all(running);
  if (errors.length > 0) throw errors[0];
  return postponed;
}
function chainLengths(prerequisites, followers) {
  const unmeasured = new Map([...followers].map(([id, after]) => [id, after.length]));
  const measured = [...followers.keys()].filter((id) => unmeasured.get(id) === 0);
  const heights = /* @__PURE__ */ new Map();
  for (const id of measured) {
    for (const first of prerequisites.get(id) ?? []) {
      heights.set(first, Math.max(heights.get(first) ?? 0, (heights.get(id) ?? 0) + 1));
      const left = (unmeasured.get(first) ?? 0) - 1;
      unmeasured.set(first, left);
      if (left === 0) measured.push(first);
    }
  }
  if (measured.length < prerequisites.size) throw new Error("The build order has a cycle.");
  return heights;
}
var ReadyTasks = class {
  #levels = [];
  #top = -1;
  add(id, height) {
    const level = this.#levels[height] ?? { ids: [], next: 0 };
    this.#levels[height] = level;
    level.ids.push(id);
    this.#top = Math.max(this.#top, height);
  }
  takeHighest() {
    for (; this.#top >= 0; this.#top--) {
      const level = this.#levels[this.#top];
      if (level && level.next < level.ids.length) return level.ids[level.next++];
    }
    return void 0;
  }
};

// src/engine/run-plan.ts
function runPlan(job, { only, threads = job.threads, run }) {
  const ids = job.plan.nodes.map(({ id }) => id);
  return runSchedule({
    prerequisites: buildOrder(job.plan.graph, ids),
    tasks: only ?? new Set(ids),
    threads,
    failFast: job.failFast,
    skip: (id) => job.outcomes.record(id, { status: "skipped" }),
    async run(id) {
      const node = job.manifest.nodes[id];
      if (node?.resource_type === "test" && job.inputLimit === "empty") {
        job.outcomes.record(id, { status: "skipped" });
        return "done";
      }
      if (node?.resource_type !== "model" || node.config.materialized !== "ephemeral") return run(id);
      job.outcomes.record(id, { status: "success" });
      return "done";
    }
  });
}
function verdictOf(succeeded) {
  return succeeded ? "done" : "failed";
}

// src/engine/unit-test.ts
var temporary2 = (name) => ({ schema: "pg_temp", name });
var [actual, expected] = [temporary2("slim_ci_actual"), temporary2("slim_ci_expected")];
function runUnitTest(session, test) {
  return experimentally(session.connection, async () => {
    const { manifest, outcomes } = session.job;
    const model = manifest.nodes[test.depends_on.nodes[0] ?? ""];
    await new MockedModel(session, test, model).build();
    const columns = await columnsOf(session.connection, actual);
    const listed = Array.isArray(test.expect.rows) ? Object.keys(test.expect.rows[0] ?? {}) : [];
    const compared = listed.length > 0 ? listed.map((name) => columnNamed(columns, name, "the model")) : columns;
    await fillFixture(session, expected, test.expect, compared, "the model");
    const { missing, unexpected } = await countDifferences(session, compared);
    if (missing + unexpected === 0) return { status: "pass" };
    const differing = [];
    for (const column of compared)
      if ((await countDifferences(session, [column])).missing > 0) differing.push(column.name);
    const where = missing > 0 && unexpected > 0 && differing.length > 0 ? ` They differ in ${differing.join(", ")}.` : "";
    const message = `The model's rows are not the expected ones: ${missing} missing, ${unexpected} unexpected.${where}`;
    outcomes.find({ node: test.unique_id, kind: "test-failed", message });
    return { status: "fail" };
  });
}
var MockedModel = class {
  #session;
  #test;
  #model;
  #mocks = /* @__PURE__ */ new Map();
  constructor(session, test, model) {
    this.#session = session;
    this.#test = test;
    this.#model = model;
  }
  async build() {
    const { given } = this.#test;
    const isSelf = ({ input }) => input.trim() === "this";
    for (const fixture of given.filter((each) => !isSelf(each))) {
      const id2 = await this.#inputOf(fixture.input);
      await this.#mock(id2, fixture, fixture.format === "sql" ? [] : await this.#columnsOf(id2));
    }
    const id = this.#model.unique_id;
    const own = given.find(isSelf);
    if (own) await this.#mock(id, own, own.format === "sql" ? [] : await this.#ownColumns());
    await this.#run(this.#test);
  }
  async #run(unitTest) {
    const session = this.#session;
    const model = this.#model;
    const scope = session.scope(this.#mocks.get(model.unique_id) ?? this.#realRelation(model.unique_id));
    const locate = (id) => {
      const mock = this.#mocks.get(id);
      if (mock) return mock;
      throw new ProjectError(`The unit test gives no rows for ${id}.`, {
        hint: "Add it under 'given'. Its rows may be []."
      });
    };
    const sql = await session.job.compiler.compile(model, { ...scope, locate, unitTest, filterInput: void 0 });
    if (typeof model.config.sql_header === "string") await session.runScript(model.config.sql_header);
    await session.runQuery(`create temporary table ${actual.name} as (
${sql}
)`);
  }
  /** Renders the input as the model would, to learn which node it names. */
  async #inputOf(input) {
    let found = "";
    const locate = (id) => {
      found = id;
    };
    const scope = { ...this.#session.scope(actual), locate, unitTest: this.#test, filterInput: void 0 };
    const everything = {
      ...this.#model,
      depends_on: { macros: [], nodes: Object.keys(this.#session.job.manifest.nodes) }
    };
    await this.#session.job.compiler.render(everything, `{{ ${input} }}`, scope);
    return found;
  }
  async #mock(id, fixture, columns) {
    const { name } = this.#realRelation(id);
    const isTaken = [...this.#mocks.values()].some((mock2) => mock2.name === name);
    const mock = temporary2(isTaken ? fitName(name, `_${this.#mocks.size}`) : name);
    await fillFixture(this.#session, mock, fixture, columns, fixture.input);
    this.#mocks.set(id, mock);
  }
  #realRelation(id) {
    const { nodes, sources } = this.#session.job.manifest;
    return this.#session.locate(id) ?? relationOf(nodes[id] ?? sources[id] ?? this.#model);
  }
  async #columnsOf(id) {
    const session = this.#session;
    const node = session.job.manifest.nodes[id];
    if (node?.config.materialized === "ephemeral") {
      return experimentally(session.connection, async () => {
        const sql = await session.job.compiler.compile(node, session.scope(relationOf(node)));
        await session.runQuery(`create temporary table ${actual.name} as (
${sql}
) with no data`);
        return columnsOf(session.connection, actual);
      });
    }
    const columns = await columnsOf(session.connection, this.#realRelation(id));
    if (columns.length > 0) return columns;
    throw new ProjectError(`The unit test needs the columns of ${id}, which is not built.`, {
      hint: "Build it first, or give its rows with format: sql."
    });
  }
  /** The model is built only after its unit tests, so `this` gets the columns of a first build where it can. */
  #ownColumns() {
    const { connection } = this.#session;
    const { overrides } = this.#test;
    return experimentally(connection, async () => {
      await this.#run({
        ...this.#test,
        overrides: { ...overrides, macros: { ...overrides?.macros, is_incremental: false } }
      });
      return columnsOf(connection, actual);
    }).catch((error) => {
      if (!isProjectFault(error)) throw error;
      return this.#columnsOf(this.#model.unique_id);
    });
  }
};
async function fillFixture(session, table2, { rows }, columns, owner) {
  const create2 = `create temporary table ${identifier(table2.name)}`;
  if (typeof rows === "string") {
    await session.runQuery(`${create2} as (
${rows}
)`);
    return;
  }
  await session.runQuery(`${create2} (${columns.map(({ name, type }) => `${identifier(name)} ${type}`).join(", ")})`);
  const values = (rows ?? []).map((row) => {
    const given = new Map(Object.entries(row).map(([name, value]) => [columnNamed(columns, name, owner), value]));
    return `(${columns.map((column) => `cast(${valueSql(given.get(column))} as ${column.type})`).join(", ")})`;
  });
  if (values.length > 0) await session.runQuery(`insert into ${qualified(table2)} values ${values.join(",\n")}`);
}
function valueSql(value) {
  if (value === void 0 || value === null) return "null";
  if (typeof value === "object") return literal(JSON.stringify(value));
  return typeof value === "string" ? literal(value) : String(value);
}
function columnNamed(columns, wanted, owner) {
  const column = columns.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (column) return column;
  throw new ProjectError(`The unit test names the column '${wanted}', which ${owner} does not have.`, {
    hint: `Its columns are ${columns.map(({ name }) => name).join(", ")}.`
  });
}
function countDifferences({ connection }, columns) {
  const rowsOf = (table2) => `select ${columns.map((column) => comparable(column)).join(", ")} from ${qualified(table2)}`;
  const surplus = (more, less) => `(select count(*) from (${rowsOf(more)} except all ${rowsOf(less)}) extra)`;
  return selectOne(
    connection,
    `select ${surplus(expected, actual)} as missing, ${surplus(actual, expected)} as unexpected`
  );
}

// src/postgres/writes.ts
var ForbiddenWrite = class extends Error {
  name = "ForbiddenWrite";
  writes;
  constructor(writes) {
    super([...new Set(writes.map(({ description }) => description))].join(", "));
    this.writes = writes;
  }
};
var tracedCatalogs = {
  pg_attribute: { catalog: "pg_class", oid: "attrelid" },
  ...Object.fromEntries(
    ["pg_class", "pg_proc", "pg_type", "pg_namespace", "pg_operator", "pg_collation", "pg_statistic_ext"].concat("pg_ts_config", "pg_ts_dict").map((catalog) => [catalog, { catalog, oid: "oid" }])
  )
};
var sharedCatalogs = {
  pg_default_acl: "default privileges",
  pg_authid: "a role",
  pg_auth_members: "a role's members",
  pg_database: "the database",
  pg_db_role_setting: "stored settings",
  pg_shdescription: "a shared comment",
  pg_extension: "an extension",
  pg_event_trigger: "an event trigger",
  pg_publication: "a publication",
  pg_publication_rel: "a publication",
  pg_foreign_data_wrapper: "a foreign data wrapper",
  pg_foreign_server: "a foreign server",
  pg_user_mapping: "a user mapping",
  pg_cast: "a cast",
  pg_language: "a language",
  pg_tablespace: "a tablespace",
  pg_largeobject: "a large object",
  pg_largeobject_metadata: "a large object"
};
var grownByTables = ["pg_class", "pg_attribute", "pg_depend"];
var counted = [...Object.keys(tracedCatalogs), ...Object.keys(sharedCatalogs), "pg_depend"];
var footprintSql = `select
  coalesce(array_agg(coalesce(classid, 'pg_class'::regclass::oid) || ' ' || coalesce(objid, relation) || ' ' || mode)
    filter (where locktype in ('relation', 'object') and mode not in ('AccessShareLock', 'RowShareLock')), '{}') as locks,
  coalesce(array_agg(transactionid::text) filter (where locktype = 'transactionid'), '{}') as writers,
  (select json_object_agg(name, pg_stat_get_xact_tuples_updated(id) + case when name = any('{${grownByTables}}') then 0
            else pg_stat_get_xact_tuples_inserted(id) + pg_stat_get_xact_tuples_deleted(id) end)
   from rows from (unnest('{${counted}}'::text[]),
                   unnest('{${counted.map((name) => `pg_catalog.${name}`)}}'::regclass[])) catalogs(name, id)
   where current_setting('track_counts')::boolean) as counters
  from pg_locks where pid = pg_backend_pid()`;
async function queryWithin(connection, sql, allows) {
  const before = await readFootprint(connection);
  const refuseUnlessAllowed = (writes) => {
    const forbidden = writes.filter((write) => !allows(write));
    if (forbidden.length > 0) throw new ForbiddenWrite(forbidden);
  };
  const attempt = (onUnknownOrigin) => withSavepoint(connection, async () => {
    const result = await connection.query(sql);
    const after = await readFootprint(connection);
    const moved = Object.keys(after.counters).filter((name) => after.counters[name] !== before.counters[name]);
    const touched = [
      ...newLocks(before, after),
      ...await changedRows(
        connection,
        moved,
        after.writers.filter((id) => !before.writers.includes(id))
      )
    ];
    const { writes, missing } = await describe2(connection, touched);
    const shared = moved.flatMap((name) => sharedCatalogs[name] ?? []);
    refuseUnlessAllowed([...writes, ...shared.map((description) => ({ schema: null, relation: null, description }))]);
    const unknownOrigin = moved.includes("pg_depend") ? touched : missing;
    if (unknownOrigin.length > 0) onUnknownOrigin(unknownOrigin);
    return result;
  });
  try {
    return await attempt((objects) => {
      throw new UnknownOrigin(objects);
    });
  } catch (error) {
    if (!(error instanceof UnknownOrigin)) throw error;
    refuseUnlessAllowed((await describe2(connection, error.objects)).writes);
    return attempt(() => {
    });
  }
}
var UnknownOrigin = class extends Error {
  objects;
  constructor(objects) {
    super("The statement dropped or moved objects.");
    this.objects = objects;
  }
};
async function readFootprint(connection) {
  const { counters, ...held } = await selectOne(connection, footprintSql);
  return { ...held, counters: counters ?? Object.fromEntries(Object.keys(tracedCatalogs).map((name) => [name, NaN])) };
}
function newLocks(before, after) {
  const held = new Set(before.locks);
  return after.locks.filter((lock) => !held.has(lock)).map((lock) => {
    const [catalog = "", oid = ""] = lock.split(" ");
    return { catalog, oid };
  });
}
async function changedRows(connection, catalogs, writers) {
  const searches = catalogs.flatMap((name) => {
    const traced = tracedCatalogs[name];
    if (!traced) return [];
    const ourAge = "(select age((txid_current() % 4294967296)::text::xid))";
    return `select '${traced.catalog}'::regclass::oid::text as catalog, ${traced.oid}::text as oid from pg_catalog.${name}
      where case when age(xmin) <= (select max(age(writer)) from unnest($1::xid[]) writer) and ${ourAge} - age(xmin)::bigint
                      between 0 and (select txid_snapshot_xmax(txid_current_snapshot()) + 100000 - txid_current())
                 then txid_status(txid_current() + ${ourAge} - age(xmin)) = 'in progress' end`;
  });
  return searches.length === 0 || writers.length === 0 ? [] : selectAll(connection, searches.join(" union "), [arrayOf(writers)]);
}
async function describe2(connection, objects) {
  if (objects.length === 0) return { writes: [], missing: [] };
  const found = await selectAll(
    connection,
    `select o.catalog::text, o.oid::text, named.identity is not null as exists,
       named.type || ' ' || named.identity as description,
       n.nspname as schema,
       (select relname from pg_class where o.catalog = 'pg_class'::regclass and oid = coalesce(
          (select indrelid from pg_index where indexrelid = o.oid),
          (select refobjid from pg_depend where classid = o.catalog and objid = o.oid and deptype in ('a', 'i')
             and refclassid = o.catalog and refobjsubid > 0 limit 1),
          o.oid)) as relation,
       coalesce(n.nspname ~ '^pg_(toast|temp_)', false)
         or o.catalog in ('pg_constraint'::regclass, 'pg_rewrite'::regclass, 'pg_trigger'::regclass,
                          'pg_policy'::regclass, 'pg_attrdef'::regclass)
         or o.catalog = 'pg_class'::regclass and coalesce(n.nspname = 'pg_catalog', false)
         or o.catalog = 'pg_type'::regclass and exists (
              select from pg_type t left join pg_type element on element.oid = t.typelem
              join pg_class c on c.oid in (t.typrelid, element.typrelid) and c.relkind <> 'c' where t.oid = o.oid)
         as incidental
     from unnest($1::oid[], $2::oid[]) o(catalog, oid)
     cross join lateral pg_identify_object(o.catalog, o.oid, 0) named
     left join pg_namespace n
       on quote_ident(n.nspname) = case when named.type = 'schema' then named.name else named.schema end`,
    [arrayOf(objects.map(({ catalog }) => catalog)), arrayOf(objects.map(({ oid }) => oid))]
  );
  const relevant = found.filter(({ incidental }) => !incidental);
  return { writes: relevant.filter(({ exists: exists2 }) => exists2), missing: relevant.filter(({ exists: exists2 }) => !exists2) };
}

// src/checks/write-guard.ts
var lockingVerbs = ["alter", "drop", "truncate", "lock", "cluster", "reindex", "refresh"];
var lockWait = "500ms";
var hint = "A check may write only to its own schemas. Use {{ this }}, ref() or target.schema in place of a fixed name, or run the statement only when target.name is the production target.";
function outsideWrite(what, cause) {
  return new Fault(
    "writes-outside-ci",
    `A hook or macro tried to change something outside the branch's schemas: ${what}.`,
    hint,
    cause
  );
}
function writeGuard(connection, schemas) {
  const guarded = (sql) => queryWithin(connection, sql, ({ schema }) => schema !== null && schemas.includes(schema));
  const runScript = async (statement) => {
    const { sql, words } = statement;
    if (changesPrivileges(statement)) {
      const run = () => limitedTo(schemas, statement) ? connection.query(sql) : guarded(sql);
      return experimentally(connection, run);
    }
    if (!lockingVerbs.includes(words[0] ?? "")) return guarded(sql);
    await connection.script([`set local lock_timeout = '${lockWait}'`]);
    const result = await guarded(sql).catch((error) => {
      throw hasSqlState(error, sqlState.lockNotAvailable) ? outsideWrite("it waited to lock a relation that others use", error) : error;
    });
    await connection.script(["set local lock_timeout to default"]);
    return result;
  };
  return async (statement, origin) => {
    const refused = origin === "script" ? irreversibleCall(statement) : void 0;
    if (refused) throw outsideWrite(`${refused} cannot be undone`);
    try {
      if (origin === "query") return await connection.query(statement.sql);
      return await (origin === "script" ? runScript(statement) : guarded(statement.sql));
    } catch (error) {
      if (error instanceof ForbiddenWrite) throw outsideWrite(error.message);
      const isDeniedWrite = origin === "script" && !isQuery(statement) && hasSqlState(error, sqlState.insufficientPrivilege);
      throw isDeniedWrite ? outsideWrite(error.safeMessage, error) : error;
    }
  };
}
function limitedTo(schemas, { sql, words }) {
  const names = tokenize(sql).map(nameOf);
  const at = names.indexOf("schema");
  return words[0] === "alter" && at > 0 && schemas.includes(names[at + 1] ?? "");
}

// src/checks/guarded-hooks.ts
var GuardedHooks = class {
  #isKnown;
  #branchSchema;
  constructor(isKnown, branchSchema2) {
    this.#isKnown = isKnown;
    this.#branchSchema = branchSchema2;
  }
  async runAll(session, node, phase, self, mode) {
    for (const [index, hook] of hooksOf(node, phase).entries()) {
      const name = `${phase} ${index + 1}`;
      if (hook.transaction)
        await this.run(session, node, name, hook.sql, () => runHook(session, node, hook, self, mode));
      else notRun(session, node, name, noTransaction);
    }
  }
  /** `sql` is the hook as it is written. */
  async run(session, node, name, sql, work) {
    try {
      await withSavepoint(session.connection, work);
    } catch (thrown) {
      if (needsNoTransaction(thrown)) return notRun(session, node, name, noTransaction);
      const error = hasSqlState(thrown, sqlState.insufficientPrivilege) ? outsideWrite(thrown.safeMessage, thrown) : thrown;
      const excuse = this.#excuse(error);
      if (excuse === void 0 || !this.#isKnown(sql)) throw error;
      notRun(session, node, name, `production already runs it, and it ${excuse}`);
    }
  }
  #excuse(error) {
    if (error instanceof Fault && error.kind === "writes-outside-ci") return "writes outside the branch's schemas";
    const missesProductionTable = hasSqlState(error, sqlState.undefinedTable) && error.message.includes(this.#branchSchema);
    return missesProductionTable ? "needs a table that only production's schema has" : void 0;
  }
};
var noTransaction = "it runs outside a transaction, where a write to production could not be undone";
function notRun({ job }, node, name, reason) {
  job.outcomes.note({ kind: "not-checked", node: node.unique_id, message: `The ${name} was not run: ${reason}.` });
}

// src/checks/evidence/base-builds.ts
var BaseBuilds = class {
  schemas;
  #job;
  #placed;
  #changed;
  #built = /* @__PURE__ */ new Map();
  /** `changed` holds the nodes at or below a change: for any other, the two builds would be the same. */
  constructor(job, deployed, placed, changed) {
    this.#job = { ...job, ...deployed, outcomes: job.outcomes.scratch() };
    this.#placed = placed;
    this.#changed = changed;
    const compared = [...placed].filter(([id]) => changed.has(id) && id in deployed.manifest.nodes);
    this.schemas = [...new Set(compared.map(([, relation]) => baseOf(relation).schema))];
  }
  /** Production's version of a node, aimed at where its build goes. */
  versionOf(connection, current) {
    const id = current.unique_id;
    const [node, placed] = [this.#job.manifest.nodes[id], this.#placed.get(id)];
    if (!node || !placed || !this.#changed.has(id)) return void 0;
    const session = new Session(
      this.#job,
      connection,
      (input) => this.#locate(id, input),
      writeGuard(connection, this.schemas)
    );
    return { session, node, table: baseOf(placed), hooks: new GuardedHooks(() => true, baseOf(placed).schema) };
  }
  /** Gives the reason if it cannot be built. A snapshot is continued from `history`, as the pull request's is. */
  async build(version, asView, history) {
    const { session, node, table: table2, hooks } = version;
    const materialized = asView ? "view" : ["incremental", "snapshot"].includes(node.config.materialized) ? node.config.materialized : "table";
    try {
      await withSavepoint(session.connection, async () => {
        if (node.config.materialized !== "ephemeral") supportedNode(this.#job.manifest, node.unique_id);
        if (history) return runOn(version, await copyProduction(session.connection, history, table2));
        await hooks.runAll(session, node, "pre-hook", table2);
        const plain = { ...node, config: { ...node.config, materialized, indexes: [] } };
        await createRelation(session, plain, { at: table2, disposable: true, onForeignKey: async () => {
        } });
        await hooks.runAll(session, node, "post-hook", table2);
        return session.finish();
      });
    } catch (error) {
      if (!isProjectFault(error)) throw error;
      const cause = "safeMessage" in error ? error.safeMessage : error.message;
      return cause.includes(notComparedEither) ? `a model above it ${notComparedEither}` : `production's code does not build on today's inputs (${cause})`;
    }
    this.#built.set(node.unique_id, table2);
    return void 0;
  }
  #locate(reader, input) {
    const { graph } = this.#job.plan;
    const id = graph.nodeBehind(input) ?? input;
    const inProduction = deferringTo(this.#job.manifest)(input);
    const placed = this.#placed.get(id);
    const isAbove = () => graph.parentsOf(reader).includes(id) || graph.ancestors([reader]).has(id);
    if (!placed || !isAbove()) return inProduction;
    if (!this.#changed.has(id)) return placed;
    if (this.#job.manifest.nodes[id]?.resource_type === "seed") return inProduction;
    const built = this.#built.get(id);
    if (built) return built;
    throw new ProjectError(`${id} ${notComparedEither}`);
  }
};
var notComparedEither = "was not compared either";
function baseOf({ schema, name }) {
  return { schema: fitName(schema, "__base"), name };
}

// src/checks/evidence/data-diff.ts
async function diffColumns(connection, { before, after }) {
  const [old, now] = [await columnsOf(connection, before), await columnsOf(connection, after)];
  const { added, removed } = compareColumns(old, now);
  const retyped = now.flatMap(({ name, type: to }) => {
    const from = old.find((column) => column.name === name)?.type;
    return from === void 0 || from === to ? [] : [{ name, from, to }];
  });
  return { added: added.map(({ name }) => name), removed: removed.map(({ name }) => name), retyped };
}
async function diffRows(version, before, volatility) {
  const { connection } = version.session;
  const pair = { before, after: version.table };
  const shared = await sharedColumns(connection, [pair.after, before]);
  const compare = async (ignored) => {
    const columns = without(shared, ignored);
    const whole = await tallyRows(connection, pair, columns, ({ count, lacking }) => ({
      before: count("before"),
      after: count("after"),
      added: lacking("after", "before"),
      removed: lacking("before", "after")
    }));
    const diff2 = { ...whole, ignored: shared.map(({ name }) => name).filter((name) => ignored.has(name)) };
    if (whole.added + whole.removed === 0) return diff2;
    for (const names of candidateKeys(version)) {
      const key = columns.filter(({ name }) => names.includes(name));
      const keyed = key.length === names.length ? await diffByKey(connection, pair, key, without(columns, names)) : void 0;
      if (keyed) return { ...diff2, ...keyed };
    }
    return diff2;
  };
  const diff = await compare(await volatility?.known() ?? /* @__PURE__ */ new Set());
  const noRowIsSame = diff.after > 0 && diff.added + (diff.changed ?? 0) === diff.after;
  if (!volatility || !noRowIsSame) return diff;
  const volatile = await volatility.perRun();
  return shared.some(({ name }) => volatile.has(name) && !diff.ignored.includes(name)) ? compare(volatile) : diff;
}
function candidateKeys({ session: { job }, node }) {
  const isPrimary = ({ type }) => type === "primary_key";
  const tested = job.plan.graph.childrenOf(node.unique_id).flatMap((id) => job.manifest.nodes[id] ?? []).filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => constraints.some(isPrimary) ? [[name]] : []),
    ...tested.map(({ column_name }) => textList(column_name))
  ].map((names) => names.map((name) => nameOf(tokenize(name)[0]) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}
async function diffByKey(connection, pair, key, others) {
  const keyOf = (alias) => key.map((column) => column.sql(alias)).join(", ");
  const flaws = [pair.before, pair.after].map(
    (table2) => `exists (select from ${qualified(table2)} t group by ${keyOf("t")} having count(*) > 1 or num_nulls(${keyOf("t")}) > 0)`
  );
  if ((await selectOne(connection, `select ${flaws.join(" or ")} as flawed`)).flawed)
    return void 0;
  const differs = others.map(
    ({ sql, tolerance }) => tolerance === void 0 ? `${sql("b")} is distinct from ${sql("a")}` : `not ${isClose(sql("b"), sql("a"), tolerance)}`
  );
  const matched = (condition) => `count(*) filter (where num_nulls(${keyOf("b")}, ${keyOf("a")}) = 0 and (${condition}))`;
  const { byColumn, ...counts } = await selectOne(
    connection,
    `select count(*) filter (where num_nulls(${keyOf("b")}) > 0) as added, count(*) filter (where num_nulls(${keyOf("a")}) > 0) as removed,
       ${matched(["false", ...differs].join(" or "))} as changed, array[${differs.map(matched).join(", ")}]::bigint[] as "byColumn"
     from ${qualified(pair.before)} b full join ${qualified(pair.after)} a on (${keyOf("b")}) = (${keyOf("a")})`
  );
  const changedByColumn = others.map(({ name }, at) => ({ name, rows: byColumn[at] ?? 0 })).filter(({ rows }) => rows > 0);
  return { ...counts, key: key.map(({ name }) => name), changedByColumn };
}

// src/checks/evidence/production-sql.ts
var ProductionSql = class {
  #production;
  #targetReaders;
  constructor(job, production) {
    this.#production = production;
    const varsReadTarget = /\btarget\s*[.[]/.test(JSON.stringify(production.manifest.slim_ci?.project_vars ?? {}));
    this.#targetReaders = varsReadTarget ? "all" : targetReaders(job);
  }
  /** Whether production's SQL is another. If so, Postgres has to accept it too. */
  async differs({ session, node, table: table2 }) {
    const deployed = this.#production.manifest.nodes[node.unique_id];
    if (!deployed || this.#targetReaders !== "all" && !this.#targetReaders.has(node.unique_id)) return false;
    const modes = node.config.materialized === "incremental" ? [false, true] : [false];
    let differs = false;
    for (const incremental of modes) {
      const scope = session.scope(table2, { incremental });
      await experimentally(session.connection, async () => {
        const [ours, theirs] = await session.job.compiler.compile(node, scope).then(async (sql) => [sql, await this.#production.compiler.compile(deployed, scope)]).catch((error) => {
          if (!isProjectFault(error)) throw error;
          return [];
        });
        if (theirs === void 0 || ours === theirs) return;
        differs = true;
        await session.runQuery(`select from (
${theirs}
) for_production limit 0`).catch(refuseBrokenSql);
      });
    }
    return differs;
  }
};
function refuseBrokenSql(error) {
  if (!(error instanceof DatabaseError)) throw error;
  if (!/^(42601|42703|42702|42803|42804|42883|22)/.test(error.code)) return;
  const message = `The SQL that this model renders for the production target fails: ${error.safeMessage}.`;
  throw new Fault("build-error", message, "Look at the branches that depend on target.", error);
}
function targetReaders({ manifest, plan: plan2 }) {
  const mentionsTarget = (code) => /\btarget\s*(\[|\.(?!type\b))/.test(code);
  const users = /* @__PURE__ */ new Map();
  const readers = /* @__PURE__ */ new Set();
  const ids = plan2.nodes.map(({ id }) => id);
  const nodes = [...ids, ...plan2.graph.ancestors(ids)].flatMap((id) => manifest.nodes[id] ?? []);
  for (const entry of [...Object.values(manifest.macros), ...nodes]) {
    const isMacro = entry.resource_type === "macro";
    if (mentionsTarget(isMacro ? entry.macro_sql : entry.raw_code)) readers.add(entry.unique_id);
    const inlined = isMacro ? [] : entry.depends_on.nodes.filter((id) => manifest.nodes[id]?.config.materialized === "ephemeral");
    for (const used of [...entry.depends_on.macros, ...inlined]) {
      if (!users.has(used)) users.set(used, []);
      users.get(used)?.push(entry.unique_id);
    }
  }
  for (const id of readers) for (const user of users.get(id) ?? []) readers.add(user);
  return readers;
}

// src/checks/evidence/recreated.ts
async function judgeRecreation(version, base, columns) {
  const { node } = version;
  const changed = [...columns.added, ...columns.removed, ...columns.retyped.map(({ name }) => name)];
  if (node.resource_type === "seed")
    return changed.length === 0 ? [] : [recreated(node, `The seed's columns change (${changed.join(", ")})`)];
  if (node.config.materialized !== "materialized_view" || base?.node.config.materialized !== "materialized_view")
    return [];
  return changed.length > 0 || await queryChanged(version, base) ? [recreated(node, "The materialized view's query changes")] : [];
}
function recreated(node, change) {
  return {
    node: node.unique_id,
    kind: "needs-full-refresh",
    fails: false,
    message: `${change}, so the deploy will recreate it. Nothing is lost.`,
    hint: "Nothing, if slim-ci deploys. Plain dbt would need --full-refresh."
  };
}
function queryChanged({ session, node, table: table2 }, base) {
  const words = async (code) => tokenize(await code.session.job.compiler.compile(code.node, session.scope(table2))).map(({ text }) => text).join(" ");
  return experimentally(session.connection, async () => await words({ session, node }) !== await words(base)).catch(
    (error) => {
      if (!isProjectFault(error)) throw error;
      return true;
    }
  );
}

// src/checks/evidence/second-run.ts
var firstBuild = temporary("first");
async function judgeSecondRun(version, { volatility, keyMayRepeat: keyMayRepeat2 }) {
  const { session, node, table: table2 } = version;
  const { connection } = session;
  const found = [];
  const isDuplicated = async (count) => repeats(count) && !await keyMayRepeat2();
  try {
    await experimentally(connection, async () => {
      const first = await countKeys(connection, node, table2);
      if (await isDuplicated(first)) found.push(repeatedKey(node, first));
      if (volatility)
        await connection.script([`create temporary table ${firstBuild.name} as table ${qualified(table2)}`]);
      await runOn(version, table2, anotherRun(session));
      if (found.length > 0) return;
      const change = volatility && await changeSinceFirstBuild(version, volatility);
      if (change && change.gone + change.come === 0) return;
      const second = await countKeys(connection, node, table2);
      if (await isDuplicated(second) || (change ? change.repeated > 0 : second.rows > first.rows)) {
        found.push(repeatedByRun(node, "A second run with no new data", first, second));
      } else if (change || second.rows < first.rows) {
        found.push(notIdempotent(version, change ?? { gone: first.rows - second.rows, come: 0, repeated: 0 }, first));
      }
    });
  } catch (error) {
    const lead = "The first build works, but an incremental run fails: ";
    found.push(session.job.outcomes.describe(node.unique_id, error, "incremental-error", lead));
  }
  return found;
}
async function judgeFilter({ session, node, table: table2 }) {
  if (node.resource_type !== "model" || isMicrobatch(node)) return [];
  const words = async (incremental) => {
    const sql = await session.job.compiler.compile(node, session.scope(table2, { incremental }));
    return tokenize(sql).map(({ text }) => text).join(" ");
  };
  const isSame2 = await experimentally(
    session.connection,
    async () => await words(false) === await words(true)
  ).catch((error) => {
    if (!isProjectFault(error)) throw error;
  });
  if (!isSame2) return [];
  const message = "The SQL is the same on an incremental run as on a first build, so every run reads all of its inputs.";
  const hint2 = "Add a filter under {% if is_incremental() %}, or make the model a table.";
  return [{ node: node.unique_id, kind: "no-incremental-filter", message, hint: hint2, fails: false }];
}
async function changeSinceFirstBuild({ session: { connection }, table: table2 }, volatility) {
  const compare = (columns2) => tallyRows(connection, { first: firstBuild, second: table2 }, columns2, ({ count, lacking }) => ({
    gone: lacking("first", "second"),
    come: lacking("second", "first"),
    repeated: `case when ${count("first")} > 0 then greatest(${count("second")} - ${count("first")}, 0) else 0 end`
  }));
  const columns = await sharedColumns(connection, [firstBuild, table2]);
  const change = await compare(columns);
  return change.gone + change.come === 0 ? change : compare(without(columns, await volatility.perRun()));
}
function notIdempotent({ node }, { gone, come }, first) {
  const changed = Math.min(gone, come);
  const effects = [
    changed > 0 && `changes ${number(changed)} of its ${number(first.rows)} rows`,
    come > changed && `adds ${number(come - changed)} rows`,
    gone > changed && `removes ${number(gone - changed)} rows`
  ];
  return {
    node: node.unique_id,
    kind: "not-idempotent",
    message: `A second run with no new data ${effects.filter(Boolean).join(" and ")}, so the table depends on how often it was run.`,
    hint: "Look for a total that is added to {{ this }}, or an aggregate or window over only the filtered rows. Compute each affected key from all of its rows."
  };
}

// src/checks/evidence/evidence.ts
var Evidence = class {
  diffs = [];
  /** By test: how it will fail on production's table. */
  failingInDeploy = /* @__PURE__ */ new Map();
  #job;
  #setting;
  #selected;
  #changed;
  #bases;
  #productionSql;
  #sampled = /* @__PURE__ */ new Set();
  #volatile = /* @__PURE__ */ new Map();
  constructor(job, setting, placed) {
    const { nodes } = job.plan;
    this.#job = job;
    this.#setting = setting;
    this.#selected = new Set(nodes.map(({ id }) => id));
    this.#changed = affectedByChange(job.plan);
    this.#bases = setting.deployed && new BaseBuilds(job, setting.deployed, placed, this.#changed);
    this.#productionSql = new ProductionSql(job, setting.production);
  }
  /** They hold nothing but evidence, and do not outlive the check. */
  get schemas() {
    return this.#bases?.schemas ?? [];
  }
  /**
   * A snapshot's history cannot be rebuilt, so where it can, a check continues a copy of production's, and what reads
   * the snapshot sees what it will see after the merge. Gives the rows written, or undefined if it could not.
   */
  async continueSnapshot(version) {
    const { session, node, table: table2 } = version;
    const production = node.resource_type === "snapshot" ? await this.#productionTable(version) : void 0;
    if (!production || !this.#isContinued(node, production)) return void 0;
    const model = await queryColumns(session, node, table2);
    const problems = misfits(
      node,
      void 0,
      production.columns,
      await goingByValues(session, node, { table: production.columns, model })
    );
    if (problems.length > 0 && this.#changed.has(node.unique_id) && !waives(node, "needs-full-refresh")) {
      const { message, hint: hint2 = "" } = await cannotTakeChange(node, problems, this.#setting);
      throw new Fault("needs-full-refresh", message, hint2);
    }
    return runOn(version, await copyProduction(session.connection, production, table2)).catch((error) => {
      const {
        kind,
        message,
        hint: hint2 = ""
      } = session.job.outcomes.describe(
        node.unique_id,
        error,
        "incremental-error",
        "The run on a copy of production's snapshot fails: "
      );
      throw new Fault(kind, message, hint2);
    });
  }
  /** Call in the transaction that built the node. `rows` is absent for a view. */
  async gather(version, rows) {
    const { session, node } = version;
    const id = node.unique_id;
    const parents = this.#builtParents(id);
    const isSeed = node.resource_type === "seed";
    if (!isSeed && await this.#productionSql.differs(version) || parents.some((parent) => this.#sampled.has(parent)))
      this.#sampled.add(id);
    const volatility = new Volatility(
      version,
      new Set(parents.flatMap((parent) => [...this.#volatile.get(parent) ?? []]))
    );
    const table2 = await this.#productionTable(version);
    const base = this.#bases?.versionOf(session.connection, node);
    const noBase = base && (this.#tooCostly(rows, table2) ?? (isSeed ? void 0 : await this.#bases?.build(
      base,
      rows === void 0,
      table2 && this.#isContinued(node, table2) ? table2 : void 0
    )));
    const ground = { rows, table: table2, base, noBase, volatility };
    if (accumulates(node)) await this.#judgeRuns(version, ground);
    if (this.#changed.has(id)) await this.#diff(version, ground);
    this.#volatile.set(id, await volatility.known());
  }
  async #judgeRuns(version, ground) {
    const { node } = version;
    const { outcomes } = this.#job;
    const found = await this.#assess(version, ground, ground.base?.table ?? version.table);
    const ownCodeIsSame = !this.#changed.has(node.unique_id);
    const comparable2 = found.filter(({ kind, message }) => kind !== "test-failed" && !message.includes("already"));
    const before = comparable2.length > 0 && ground.base && !ground.noBase && accumulates(ground.base.node) ? await this.#assess(ground.base, { ...ground, volatility: new Volatility(ground.base) }, ground.base.table) : [];
    for (const finding of found) {
      const wasThere = comparable2.includes(finding) && (ownCodeIsSame || before.some(({ kind }) => kind === finding.kind));
      if (finding.node !== node.unique_id) this.failingInDeploy.set(finding.node, finding);
      else
        outcomes.find(
          wasThere ? { ...finding, message: `${finding.message} Production already has this kind of problem.` } : finding
        );
    }
    this.#noteUnchecked(node, ground);
  }
  /** The same for the pull request's version and for production's. */
  async #assess(version, ground, base) {
    const { session, node } = version;
    const { connection } = session;
    const { table: table2, rows = 0, volatility } = ground;
    const deployed = this.#setting.deployed?.manifest.nodes[node.unique_id];
    let mayRepeat;
    const repeatsInProduction = async () => {
      const count = table2?.isReadable ? await countInProduction({ connection, node }, table2) : void 0;
      return count !== void 0 && repeats(count);
    };
    const shared = {
      keyMayRepeat: () => mayRepeat ??= keyMayRepeat(node, deployed, repeatsInProduction)
    };
    if (shouldRefresh(node, false)) return [];
    const known = await judgeSecondRun(version, {
      ...shared,
      volatility: rows <= this.#setting.maxRows ? volatility : void 0
    });
    const filter = await judgeFilter(version);
    if (!table2 || this.#isContinued(node, table2)) return [...known, ...filter];
    const isWhole = this.#whyNoHistory(node, ground) === void 0;
    const rehearsal = {
      ...shared,
      production: table2,
      deployed,
      known,
      columns: isIncremental(node) ? await this.#ownColumns(version) : await queryColumns(session, node, version.table),
      isChanged: this.#changed.has(node.unique_id),
      history: isWhole && isIncremental(node) ? { base, volatility } : void 0,
      tests: isWhole && version !== ground.base ? this.#testsOf(node) : [],
      isRefreshApproved: () => this.#setting.isRefreshApproved()
    };
    return [...known, ...await rehearse(version, rehearsal), ...filter];
  }
  /** A post-hook may have added columns that the query does not give, and a deploy goes by the query. */
  #ownColumns({ session, node, table: table2 }) {
    return node.config["post-hook"]?.length ? queryColumns(session, node, table2) : columnsOf(session.connection, table2);
  }
  async #diff(version, { rows, base, noBase, volatility }) {
    const { session, node, table: after } = version;
    const { connection } = session;
    if (!base) return;
    const isSeed = node.resource_type === "seed";
    const before = isSeed || noBase ? relationOf(base.node) : base.table;
    if (before !== base.table && !await findRelation(connection, before)) return;
    const columns = await diffColumns(connection, { before, after });
    for (const finding of await judgeRecreation(version, base, columns)) this.#job.outcomes.find(finding);
    if (accumulates(base.node) && !accumulates(node)) {
      const message = "It stops being incremental, so the deploy will rebuild it from today's sources. Its previous table will be kept aside.";
      this.#job.outcomes.note({ kind: "warning", node: node.unique_id, message });
    }
    let obstacle = noBase;
    const compared = rows === void 0 || noBase || node.resource_type === "snapshot" ? void 0 : await experimentally(connection, () => diffRows(version, before, isSeed ? void 0 : volatility)).catch(
      (error) => {
        if (!isProjectFault(error)) throw error;
        obstacle = error instanceof DatabaseError ? error.safeMessage : error.message;
        return void 0;
      }
    );
    if (obstacle && rows !== void 0)
      this.#unchecked(node, `Its rows were not compared with those of production's code: ${obstacle}.`);
    this.diffs.push({ node: node.unique_id, columns, rows: compared });
  }
  #noteUnchecked(node, ground) {
    const { maxRows } = this.#setting;
    if ((ground.rows ?? 0) > maxRows) {
      this.#unchecked(
        node,
        `The second run was checked by counting rows and keys, not by comparing values: the table has over ${number(maxRows)} rows (--max-rows).`
      );
    }
    const reason = ground.table && !this.#isContinued(node, ground.table) ? this.#whyNoHistory(node, ground) : void 0;
    if (reason)
      this.#unchecked(node, `History, late rows and tests were not checked on production's table: ${reason}.`);
  }
  #whyNoHistory(node, { table: table2, rows, base, noBase }) {
    if (this.#sampled.has(node.unique_id))
      return "it, or a model above it, renders other SQL for production, so its inputs may be sampled";
    const isNew = this.#changed.has(node.unique_id) && !base;
    return table2?.partial ?? this.#tooCostly(rows, table2) ?? noBase ?? (isNew ? "the state does not hold the code that built it" : void 0);
  }
  #tooCostly(rows, table2) {
    const { inputLimit } = this.#job;
    if (inputLimit) return `its inputs are cut down by --${inputLimit === "empty" ? "empty" : "sample"}`;
    const { maxRows } = this.#setting;
    return (rows ?? 0) > maxRows || table2?.slice ? `the table has over ${number(maxRows)} rows (--max-rows)` : void 0;
  }
  #isContinued(node, table2) {
    return node.resource_type === "snapshot" && table2.partial === void 0 && !this.#job.inputLimit;
  }
  async #productionTable({ session, node }) {
    const deploying = this.#setting.production.manifest.nodes[node.unique_id];
    if (!deploying || node.config.materialized === "view") return void 0;
    return findProductionTable(session.connection, relationOf(deploying), this.#setting.maxRows);
  }
  /** The selected relations that a node reads, directly or through ephemeral models. */
  #builtParents(id) {
    const { graph } = this.#job.plan;
    const found = new Set(graph.parentsOf(id));
    for (const parent of found)
      if (!this.#volatile.has(parent))
        for (const above of this.#selected.has(parent) ? graph.parentsOf(parent) : []) found.add(above);
    return [...found];
  }
  #testsOf({ unique_id }) {
    const { plan: plan2, manifest } = this.#job;
    const ids = plan2.graph.childrenOf(unique_id).filter((id) => this.#selected.has(id) && plan2.graph.parentsOf(id).length === 1);
    return ids.flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "test");
  }
  #unchecked({ unique_id }, message) {
    this.#job.outcomes.note({ kind: "not-checked", node: unique_id, message });
  }
};

// src/checks/foreign-keys.ts
function verifyForeignKey(session, table2, { columns, references }) {
  const tokens = tokenize(references);
  const afterName = tokens.find((token, index) => index % 2 === 1 && token.text !== ".")?.start ?? references.length;
  const [parent, rest] = [references.slice(0, afterName), references.slice(afterName)];
  return experimentally(session.connection, async () => {
    await session.runQuery(`create temporary table slim_ci_parent (like ${parent} including indexes)`);
    await session.runQuery(
      `create temporary table slim_ci_child (like ${qualified(table2)}, constraint tried foreign key (${columns}) references slim_ci_parent ${rest})`
    );
    const { referenced } = await selectOne(
      session.connection,
      `select string_agg('parent.' || quote_ident(attname), ', ' order by array_position(confkey, attnum)) as referenced
       from pg_constraint join pg_attribute on attrelid = confrelid and attnum = any(confkey)
       where conname = 'tried' and connamespace = pg_my_temp_schema()`
    );
    const own = columns.split(",").map((column) => `child.${column.trim()}`).join(", ");
    const { rows } = await session.runQuery(
      `select count(*) from ${qualified(table2)} child
       where num_nulls(${own}) = 0 and not exists (select from ${parent} parent where (${referenced}) = (${own}))`
    );
    const orphans = Number(rows[0]?.[0]);
    if (orphans === 0) return;
    throw new ProjectError(
      `The foreign key on (${columns}) fails: ${orphans} rows have no match in ${parent.trim()}.`,
      {
        hint: "Filter those rows out, or add what they refer to."
      }
    );
  });
}

// src/checks/giving-way.ts
import { setTimeout as sleep } from "node:timers/promises";
var pollMs = 100;
var longestDeployWaitMs = 10 * 6e4;
var ProductionMoved = class extends SetupError {
  constructor() {
    super("Deploys kept replacing what this check reads, so it could not finish.", { hint: "Run it again." });
  }
};
async function givingWay(pool, branchLock, work) {
  const finished = new AbortController();
  const watch = async (connection) => {
    while (!finished.signal.aborted) {
      const { rows } = await connection.query(
        `with ours as (select pid from pg_locks where ${advisoryLock(branchLock)} and granted)
         select from pg_locks waiting
         where not granted and locktype = 'relation' and mode = 'AccessExclusiveLock' and pid not in (table ours)
           and pg_blocking_pids(pid) && array(table ours)`
      );
      if (rows.length > 0) return pool.stop(new ProductionMoved());
      await sleep(pollMs, void 0, { signal: finished.signal }).catch(() => {
      });
    }
  };
  const watching = sleep(pollMs, void 0, { signal: finished.signal }).then(() => pool.use(watch)).catch(() => {
  });
  try {
    await work();
  } finally {
    finished.abort();
    await watching;
  }
}
async function waitForDeploy(connection, deployLock) {
  const deadline = Date.now() + longestDeployWaitMs;
  for (let quiet = 0; quiet < 2 && Date.now() < deadline; await sleep(pollMs)) {
    const { rows } = await connection.query(`select from pg_locks where ${advisoryLock(deployLock)}`);
    quiet = rows.length === 0 ? quiet + 1 : 0;
  }
}
function identifyInputs({ plan: plan2, manifest }, inProduction) {
  const selected = plan2.nodes.map(({ id }) => id);
  const names = [.../* @__PURE__ */ new Set([...selected, ...plan2.graph.ancestors(selected)])].flatMap((id) => {
    const [node, source] = [manifest.nodes[id], manifest.sources[id]];
    if (source) return relationOf(source);
    return node && hasRelation(node) && inProduction(id) || [];
  });
  return async (connection) => (await findRelations(connection, names)).map(({ oid }) => oid).sort().join();
}

// src/checks/known-hooks.ts
function knownHooks(current, state) {
  if (!state) return () => false;
  let deployed;
  const [meaningNow, meaningThen] = [meaningIn(current, state), meaningIn(state, current)];
  const answers = /* @__PURE__ */ new Map();
  return (sql) => {
    deployed ??= new Set(
      Object.values(state.nodes).flatMap(
        (node) => node.resource_type === "operation" ? [normalised(node.raw_code)] : [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")].map((hook) => normalised(hook.sql))
      )
    );
    const known = answers.get(sql) ?? (deployed.has(normalised(sql)) && meaningNow(sql) === meaningThen(sql));
    answers.set(sql, known);
    return known;
  };
}
function meaningIn(manifest, other) {
  const builtIn = ["dbt", `dbt_${manifest.metadata.adapter_type ?? "postgres"}`];
  let macros;
  const index = () => {
    const byName = /* @__PURE__ */ new Map();
    for (const macro of Object.values(manifest.macros).filter(({ package_name }) => !builtIn.includes(package_name))) {
      const dispatched = macro.name.replace(/^(default|postgres)__/, "");
      for (const name of /* @__PURE__ */ new Set([macro.name, dispatched])) byName.set(name, [...byName.get(name) ?? [], macro]);
    }
    return byName;
  };
  const varBlocks = other.slim_ci?.project_vars ? Object.values(manifest.slim_ci?.project_vars ?? {}) : [];
  const scopedBlocks = varBlocks.flatMap((block2) => [
    block2,
    ...Object.values(block2).filter((value) => typeof value === "object")
  ]);
  return (text) => {
    macros ??= index();
    const parts = [];
    const words = new Set(text.match(/\w+/g));
    for (const word of words) {
      for (const block2 of scopedBlocks) {
        if (block2 && Object.hasOwn(block2, word)) parts.push(`${word}=${JSON.stringify(Reflect.get(block2, word))}`);
      }
      for (const { macro_sql } of macros.get(word) ?? []) {
        parts.push(normalised(macro_sql));
        for (const inner of macro_sql.match(/\w+/g) ?? []) words.add(inner);
      }
    }
    return parts.sort().join("\0");
  };
}
function normalised(text) {
  return text.replace(/\r\n?/g, "\n").trim();
}

// src/postgres/dependents.ts
async function dependentViews(connection, oids) {
  const views = await selectQualified(
    connection,
    `with recursive above(oid) as (
       select unnest($1::oid[])
       union
       select r.ev_class from above
       join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = above.oid and d.classid = 'pg_rewrite'::regclass
       join pg_rewrite r on r.oid = d.objid and r.rulename = '_RETURN')
     select ${relationFields}, rtrim(pg_get_viewdef(c.oid), ';') as definition,
       array(select distinct d.refobjid::text from pg_rewrite r
             join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid
             where r.ev_class = c.oid and d.refclassid = 'pg_class'::regclass and d.refobjid <> c.oid) as reads
     from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid <> all($1::oid[])
     order by 2, 3`,
    oids
  );
  return readOrder(views);
}
function underRowSecurity(connection, relations) {
  return selectAll(
    connection,
    `with recursive above(oid) as (
       select oid from pg_class where relrowsecurity
       union
       select r.ev_class from above
       join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = above.oid and d.classid = 'pg_rewrite'::regclass
       join pg_rewrite r on r.oid = d.objid and r.rulename = '_RETURN')
     select ${relationFields} from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid = any($1::oid[])`,
    [arrayOf(relations.map(({ oid }) => oid))]
  );
}
function otherDependents(connection, oids) {
  return selectQualified(
    connection,
    `select distinct pg_describe_object(d.classid, d.objid, d.objsubid) as description, c.oid::text as "on",
       part.oid::text as "table", d.classid = 'pg_policy'::regclass as "isPolicy",
       (select jsonb_build_object('name', conname, 'definition', pg_get_constraintdef(oid)) from pg_constraint
        where d.classid = 'pg_constraint'::regclass and oid = d.objid and contype = 'f') as "foreignKey",
       (select n.nspname from pg_class t join pg_namespace n on n.oid = t.relnamespace where t.oid = part.oid) as schema
     from pg_class c
     cross join lateral (values ('pg_class'::regclass, c.oid), ('pg_type'::regclass, c.reltype),
                                ('pg_type'::regclass, (select typarray from pg_type where oid = c.reltype))) own(catalog, oid)
     join pg_depend d on d.refclassid = own.catalog and d.refobjid = own.oid and d.deptype = 'n'
     cross join lateral (select case d.classid
         when 'pg_class'::regclass then d.objid
         when 'pg_constraint'::regclass then (select conrelid from pg_constraint where oid = d.objid)
         when 'pg_policy'::regclass then (select polrelid from pg_policy where oid = d.objid)
         when 'pg_trigger'::regclass then (select tgrelid from pg_trigger where oid = d.objid)
         when 'pg_attrdef'::regclass then (select adrelid from pg_attrdef where oid = d.objid)
         when 'pg_rewrite'::regclass then (select ev_class from pg_rewrite where oid = d.objid) end as oid) part
     where c.oid = any($1::oid[]) and part.oid is distinct from c.oid
       and not (d.classid = 'pg_rewrite'::regclass and own.catalog = 'pg_class'::regclass
                and exists (select from pg_rewrite where oid = d.objid and rulename = '_RETURN'))
     order by description`,
    oids
  );
}
function readOrder(views) {
  const readers = new Map(views.map(({ oid }) => [oid, []]));
  const waitingFor = /* @__PURE__ */ new Map();
  for (const view of views) {
    const read = view.reads.flatMap((oid) => readers.has(oid) ? [readers.get(oid)] : []);
    for (const list of read) list?.push(view);
    waitingFor.set(view, read.length);
  }
  const ordered = views.filter((view) => waitingFor.get(view) === 0);
  for (const view of ordered) {
    for (const reader of readers.get(view.oid) ?? []) {
      const left = (waitingFor.get(reader) ?? 0) - 1;
      waitingFor.set(reader, left);
      if (left === 0) ordered.push(reader);
    }
  }
  return ordered;
}

// src/checks/promotion.ts
async function warnOfObstacles(connection, job, production, placed) {
  const replacements = await findReplacements(connection, job, production, placed);
  if (replacements.length === 0) return;
  const warn = (oid, problem) => {
    const node = replacements.find(({ old }) => old.oid === oid)?.node.unique_id;
    job.outcomes.note({ kind: "warning", node, message: `The deploy will stop: ${problem}` });
  };
  const oldOids = replacements.map(({ old }) => old.oid);
  const disposable = new Set(
    [...await markedSchemas(connection, "branch"), ...await markedSchemas(connection, "staging")].map(
      ({ schema }) => schema
    )
  );
  const ours = new Set(Object.values(production.nodes).filter(hasRelation).map(relationOf).map(qualified));
  const others = await otherDependents(connection, oldOids);
  const attributes = await readAttributes(connection, [
    ...oldOids,
    ...replacements.map(({ next }) => next.oid),
    ...others.flatMap(({ table: table2 }) => table2 ?? [])
  ]);
  for (const { description, on, table: table2, schema, isPolicy, foreignKey } of others) {
    const owner = attributes.get(table2 ?? "");
    const isCarried = isPolicy || foreignKey && owner && ours.has(qualified(owner)) || oldOids.includes(table2 ?? "");
    if (!isCarried && !disposable.has(schema ?? "")) warn(on, `${description} depends on the table that it replaces.`);
  }
  for (const { old, next } of replacements) {
    const [before, after] = [attributes.get(old.oid), attributes.get(next.oid)];
    if (!before || !after || before.policies.length + before.attachments.length === 0) continue;
    const failure = await failureOf(
      () => experimentally(connection, () => connection.script(carrySettings({ ...before, ownedByUs: true }, after)))
    );
    if (failure) warn(old.oid, `the policies, triggers or publications of ${display(old)} cannot be kept. ${failure}`);
  }
  const standIns = new Map(replacements.map(({ old, next }) => [qualified(old), next]));
  const views = (await dependentViews(connection, oldOids)).filter(({ schema }) => !disposable.has(schema));
  await experimentally(connection, async () => {
    for (const view of views) {
      const failure = await failureOf(
        () => withSavepoint(connection, () => connection.query(standInFor(view, standIns)))
      );
      if (failure)
        warn(
          view.reads.find((oid) => oldOids.includes(oid)),
          `the ${kindKeyword[view.kind]} ${display(view)} no longer fits. ${failure}`
        );
      else if (failure === void 0) standIns.set(qualified(view), { schema: "pg_temp", name: view.name });
    }
  });
}
async function findReplacements(connection, { outcomes }, production, placed) {
  const pairs = [...placed].flatMap(
    ([id, built]) => production.nodes[id] ? [{ node: production.nodes[id], built }] : []
  );
  const existing = await findRelations(
    connection,
    pairs.flatMap(({ node, built }) => [relationOf(node), built])
  );
  const byName = new Map(existing.map((relation) => [qualified(relation), relation]));
  const refreshed = new Set(outcomes.findings.filter(({ approved }) => approved).map(({ node }) => node));
  const replacements = [];
  for (const { node, built } of pairs) {
    const [old, next] = [byName.get(qualified(relationOf(node))), byName.get(qualified(built))];
    if (!old || !next) continue;
    if (old.kind === "table" && !refreshed.has(node.unique_id) && (accumulates(node) || node.resource_type === "seed")) {
      const { added, removed, retyped } = compareColumns(
        await columnsOf(connection, old),
        await columnsOf(connection, next)
      );
      const takesAnyChange = node.resource_type === "seed" || schemaChangePolicy(node) === "sync_all_columns";
      const onlyGrows = added.length > 0 && removed.length + retyped.length === 0;
      if (takesAnyChange ? added.length + removed.length + retyped.length === 0 : !onlyGrows) continue;
    }
    replacements.push({ node, old, next });
  }
  return replacements;
}
function standInFor({ name, definition }, standIns) {
  const query = rewrite(definition, (first, index, tokens) => {
    const relation = relationAt(tokens, index);
    const standIn = relation && standIns.get(qualified(relation));
    return standIn && { first, text: identifier(standIn.schema) };
  });
  return `create temporary view ${identifier(name)} as ${query}`;
}
async function failureOf(work) {
  try {
    await work();
    return void 0;
  } catch (error) {
    if (!isProjectFault(error)) throw error;
    if (!(error instanceof DatabaseError)) return error.message;
    return /^(42501|42P07)$/.test(error.code) ? "" : `Postgres says: ${error.safeMessage}.`;
  }
}

// src/checks/branch-build.ts
function buildInBranch(job, setting) {
  return new BranchBuild(job, setting).run();
}
var BranchBuild = class {
  #job;
  #setting;
  #placed;
  #locate;
  #writable;
  #schemas;
  #hooks;
  #evidence;
  constructor(job, setting) {
    const { branch, productionSchema, state } = setting;
    const production = setting.production.manifest;
    const schema = branchSchema(branch);
    this.#job = job;
    this.#setting = setting;
    this.#placed = placeInBranch(selectedRelations(job), { branch: schema, production: productionSchema }, production);
    this.#locate = followingSources(job.plan.graph, this.#placed, deferringTo(state, production));
    this.#writable = hasWork(job) ? [.../* @__PURE__ */ new Set([schema, ...[...this.#placed.values()].map((relation) => relation.schema)])] : [];
    this.#evidence = new Evidence(job, setting, this.#placed);
    this.#schemas = new BranchSchemas(branch, this.#writable, this.#evidence.schemas);
    this.#hooks = new GuardedHooks(knownHooks(production, state), schema);
  }
  async run() {
    const { pool, plan: plan2 } = this.#job;
    await pool.use((connection) => this.#schemas.claim(connection));
    if (!hasWork(this.#job)) return [];
    const release = () => pool.useToCleanUp((connection) => this.#schemas.release(connection));
    const { branch, state, production, isShared } = this.#setting;
    const inputs2 = identifyInputs(this.#job, deferringTo(state, production.manifest));
    try {
      const before = await pool.use(inputs2);
      await (isShared ? givingWay(pool, branchSchema(branch), () => this.#build()) : this.#build());
      if (await pool.use(inputs2) !== before) throw new ProductionMoved();
    } catch (error) {
      await release().catch(() => {
      });
      throw error;
    }
    await release();
    const diffs = new Map(this.#evidence.diffs.map((diff) => [diff.node, diff]));
    return plan2.nodes.flatMap(({ id }) => diffs.get(id) ?? []);
  }
  async #build() {
    const { pool, outcomes, manifest } = this.#job;
    if (!await this.#runHooks("on-run-start")) return;
    await runPlan(this.#job, {
      run: (id) => pool.use(
        async (connection) => verdictOf(
          await outcomes.attempt(
            id,
            () => this.#guarded(connection, (session) => this.#runNode(session, supportedNode(manifest, id)))
          )
        )
      )
    });
    await this.#runHooks("on-run-end");
    await pool.use(
      (connection) => this.#guarded(
        connection,
        () => warnOfObstacles(connection, this.#job, this.#setting.production.manifest, this.#placed)
      )
    );
  }
  async #runHooks(phase) {
    const { pool, outcomes, manifest } = this.#job;
    for (const hook of runHooksOf(manifest, phase)) {
      const run = async (session) => {
        await this.#hooks.run(
          session,
          hook,
          `${phase} hook`,
          hook.raw_code,
          () => runRunHook(session, hook, this.#writable)
        );
        return { status: "success" };
      };
      if (!await pool.use((connection) => outcomes.attempt(hook.unique_id, () => this.#guarded(connection, run))))
        return false;
    }
    return true;
  }
  async #runNode(session, node) {
    if (node.resource_type === "unit_test") return runUnitTest(session, node);
    const table2 = this.#placed.get(node.unique_id);
    if (!table2) return this.#runTest(session, node);
    const version = { session, node, table: table2, hooks: this.#hooks };
    const rows = await this.#evidence.continueSnapshot(version) ?? await this.#create(version);
    if (node.resource_type === "test") return this.#runTest(session, node, table2);
    await applyGrants(session, node, table2);
    await persistDocs(session.connection, node, table2);
    await this.#evidence.gather(version, rows);
    return { status: "success", rows };
  }
  async #create({ session, node, table: table2, hooks }) {
    const onForeignKey = (key) => verifyForeignKey(session, table2, key);
    await hooks.runAll(session, node, "pre-hook", table2);
    const rows = await createRelation(session, node, { at: table2, disposable: true, onForeignKey });
    await hooks.runAll(session, node, "post-hook", table2);
    return rows;
  }
  async #runTest(session, test, stored) {
    const result = await runDataTest(session, test, { stored, hint: this.#stalenessHint(test) });
    const inDeploy = this.#evidence.failingInDeploy.get(test.unique_id);
    if (!inDeploy || result.status === "fail") return result;
    this.#job.outcomes.find(inDeploy);
    return { status: "fail" };
  }
  #stalenessHint({ depends_on }) {
    const parents = depends_on.nodes.flatMap((id) => this.#job.manifest.nodes[id] ?? []).filter(hasRelation);
    const deferred = parents.filter(({ unique_id }) => !this.#placed.has(unique_id)).map(({ name }) => name);
    if (deferred.length === 0 || deferred.length === parents.length) return void 0;
    const both = deferred.map((name) => `+${name}`).join(" ");
    return `It compares a model rebuilt from today's sources with production's ${deferred.join(" and ")}, which may simply be staler. To build both sides, check with --select state:modified+ ${both}.`;
  }
  /** A query that a newer check of the branch cancels is no fault of its node. */
  #noticingTakeover(connection) {
    const explain = async (error) => {
      if (hasSqlState(error, sqlState.queryCanceled)) await this.#job.pool.use((other) => this.#schemas.hold(other));
      throw error;
    };
    return {
      ...connection,
      query: (sql, parameters) => connection.query(sql, parameters).catch(explain),
      script: (statements) => connection.script(statements).catch(explain),
      load: (destination, csv) => connection.load(destination, csv).catch(explain)
    };
  }
  /** All of a node's evidence has to see the same inputs, or a row that lands meanwhile would look like a fault. */
  #guarded(lent, work) {
    const connection = this.#noticingTakeover(lent);
    const session = new Session(this.#job, connection, this.#locate, writeGuard(connection, this.#writable));
    const transaction = async () => {
      await this.#schemas.hold(connection);
      const result = await work(session);
      await session.finish();
      return result;
    };
    return inTransaction(connection, transaction, "repeatable read");
  }
};

// src/checks/coverage.ts
function asProductionRuns(manifest, production) {
  const nodes = { ...manifest.nodes };
  for (const [id, node] of Object.entries(nodes)) {
    const deployed = production.nodes[id];
    if (deployed && isIncremental(deployed) && hasRelation(node)) nodes[id] = { ...node, config: deployed.config };
  }
  return { ...manifest, nodes, sources: { ...manifest.sources, ...production.sources } };
}
var namesShown = 5;
function notSelected(production, { nodes, changed, graph }) {
  const selected = new Set(nodes.map(({ id }) => id));
  const left = [.../* @__PURE__ */ new Set([...changed.keys(), ...graph.descendants(changed.keys())])].flatMap((id) => selected.has(id) ? [] : production.nodes[id] ?? []).filter((node) => hasRelation(node) && node.raw_code.trim() !== "" || node.resource_type === "seed").map(({ name }) => name);
  if (left.length === 0) return [];
  const names = left.slice(0, namesShown).join(", ") + (left.length > namesShown ? ` and ${left.length - namesShown} more` : "");
  return [{ kind: "not-checked", message: `The merge also affects ${names}, which this check did not build.` }];
}

// src/deploy/lock.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var patienceMs = 60 * 6e4;
var pollMs2 = 200;
function deployLockName(schema) {
  return `deploy ${schema}`;
}
function recordSchema({ project, schema }) {
  return fitName(`slim_ci_${project.toLowerCase()}`, `_${shortHash(JSON.stringify([project, schema]))}`);
}
async function lastDeploy(connection, production) {
  return (await markedSchemas(connection, "deploy", recordSchema(production)))[0]?.mark;
}
var DeployLock = class _DeployLock {
  connection;
  production;
  #onWait;
  /** Whatever `work` leaves uncommitted is rolled back. */
  static hold(pool, production, onWait, work) {
    return pool.use(async (connection) => {
      const lock = new _DeployLock(connection, production, onWait);
      await lock.acquire();
      try {
        return await work(lock);
      } finally {
        await connection.script(["rollback"]).catch(() => {
        });
      }
    });
  }
  constructor(connection, production, onWait) {
    this.connection = { ...connection, settings: { ...connection.settings, idle_in_transaction_session_timeout: "0" } };
    this.production = production;
    this.#onWait = onWait;
  }
  /** Polls, rather than queues, so that a deploy that commits and acquires again at once keeps its turn. */
  async acquire() {
    const deadline = Date.now() + patienceMs;
    for (let attempt = 0; ; attempt++) {
      await begin(this.connection);
      const { rows } = await this.connection.query(
        `select pg_try_advisory_xact_lock(${lockKey(deployLockName(this.production.schema))})`
      );
      if (rows[0]?.[0] === "t") return;
      await this.connection.script(["rollback"]);
      if (Date.now() > deadline) {
        throw new SetupError(`Another deploy to ${this.production.schema} has been running for over an hour.`, {
          hint: "Let it finish or stop it, then run again."
        });
      }
      if (attempt === 0) this.#onWait();
      await sleep2(pollMs2 * (1 + Math.random()));
    }
  }
  /** Records a deploy together with whatever else this transaction did, and so gives up the lock. */
  async commit(mark) {
    const schema = recordSchema(this.production);
    await createMissingSchemas(this.connection, [schema]);
    await this.connection.script([markSchema(schema, mark), "commit"]);
  }
};

// src/deploy/publish.ts
import { randomUUID as randomUUID3 } from "node:crypto";

// src/postgres/swap.ts
async function swapRelations(connection, swaps, options) {
  const finals = [...swaps.map(({ final }) => final), ...options.dropped ?? []];
  const oldOids = (await findRelations(connection, finals)).map(({ oid }) => oid);
  const marked = [...await markedSchemas(connection, "branch"), ...await markedSchemas(connection, "staging")];
  const disposable = new Set(marked.map(({ schema }) => schema));
  for (const { staged } of swaps) disposable.delete(staged.schema);
  const viewsToKeep = async () => (await dependentViews(connection, oldOids)).filter(({ schema }) => !disposable.has(schema));
  const isOld = new Set(oldOids);
  const direct = (await viewsToKeep()).filter(({ reads }) => reads.some((oid) => isOld.has(oid)));
  await lockReadersFirst(connection, [...direct.map(({ oid }) => oid).reverse(), ...oldOids]);
  const views = await viewsToKeep();
  const oids = [...oldOids, ...views.map(({ oid }) => oid)];
  const others = (await otherDependents(connection, oids)).filter(({ schema }) => !disposable.has(schema ?? ""));
  const attributes = await readAttributes(connection, [...oids, ...others.flatMap(({ table: table2 }) => table2 ?? [])]);
  const retired = new Map([...attributes].filter(([oid]) => isOld.has(oid)));
  const oldByName = new Map([...retired.values()].map((old) => [qualified(old), old]));
  const replaced = swaps.map(({ final, hasOwnComments }) => {
    const old = oldByName.get(qualified(final));
    return { old: old && hasOwnComments ? { ...old, comments: [] } : old, name: final };
  });
  await connection.script([...[...retired.values()].flatMap(moveAside), ...swaps.flatMap(moveIn)]);
  const finalNames = new Map(swaps.map(({ staged, final }) => [qualified(staged), final]));
  const moved = (relation) => ({ ...relation, ...finalNames.get(qualified(relation)) });
  const toFill = [];
  const afterMove = options.afterMove ?? ((sql) => sql);
  for (const { oid, reads, definition } of views) {
    const found = attributes.get(oid);
    if (!found || !reads.some((read) => retired.has(read))) continue;
    const view = moved(found);
    if (await repointInPlace(connection, view, afterMove(definition))) continue;
    retired.set(oid, view);
    if (!await recreate(connection, view, afterMove(definition), options)) continue;
    replaced.push({ old: view, name: view });
    if (view.kind === "materialized_view" && view.populated) toFill.push(view);
  }
  for (const dependent of others.filter(({ on, table: table2 }) => retired.has(on) && !retired.has(table2 ?? ""))) {
    const table2 = attributes.get(dependent.table ?? "");
    const statements = table2 && repointing(dependent, moved(table2), retired, options);
    const problem = `${display(retired.get(dependent.on))} cannot be replaced, because ${dependent.description} depends on it`;
    if (!statements) {
      throw new ProjectError(`${problem}.`, {
        hint: "Drop that object first, and create it in a post-hook of the model if it is still needed."
      });
    }
    await explaining(problem, () => connection.script(statements.map(afterMove)));
  }
  const keptAs = new Map(swaps.map(({ final, keepAs }) => [qualified(final), keepAs]));
  await connection.script([...retired.values()].flatMap((old) => dispose(old, keptAs.get(qualified(old)))));
  await carry(connection, replaced, options.onceInPlace);
  for (const view of toFill) {
    await explaining(
      `The materialized view ${display(view)} cannot be refreshed`,
      () => connection.script([`refresh materialized view ${qualified(view)}`])
    );
  }
}
async function carry(connection, replaced, between) {
  const current = async () => {
    const relations = await findRelations(
      connection,
      replaced.map(({ name }) => name)
    );
    const attributes = await readAttributes(
      connection,
      relations.map(({ oid }) => oid)
    );
    const predecessors = new Map(replaced.map(({ old, name }) => [qualified(name), old]));
    return [...attributes.values()].map((next) => [predecessors.get(qualified(next)), next]);
  };
  const defaults = await readDefaultGrants(connection);
  await connection.script((await current()).flatMap(([old, next]) => carryGrants(old, next, defaults)));
  await between();
  for (const [old, next] of await current()) {
    if (!old) continue;
    await explaining(
      `The policies, options or owner of ${display(old)} cannot be kept`,
      () => connection.script(carrySettings(old, next))
    );
  }
}
async function lockReadersFirst(connection, oids) {
  const attributes = await readAttributes(connection, oids);
  const ordered = oids.flatMap((oid) => attributes.get(oid) ?? []);
  await lockExclusively(connection, ordered).catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    const foreign = ordered.filter(({ ownedByUs }) => !ownedByUs);
    const owners = [...new Set(foreign.map(({ owner }) => owner))].join(", ");
    throw new ProjectError(
      `Another role's relation is in the way (${foreign.map(display).join(", ")}): ${error.safeMessage}.`,
      {
        hint: `It has to be replaced, or pointed at a replacement. Make the deploying role a member of ${owners}.`,
        cause: error
      }
    );
  });
}
function asideName({ schema, oid }) {
  return { schema, name: `slim_ci_old_${oid}` };
}
function moveAside(old) {
  return [
    `alter table ${qualified(old)} rename to ${identifier(asideName(old).name)}`,
    ...old.parts.map(
      (part) => `alter table ${qualified({ schema: old.schema, name: part.name })} rename to slim_ci_old_${part.oid}`
    )
  ];
}
function dispose(old, keepAs) {
  const aside = qualified(asideName(old));
  if (!keepAs) return [`drop ${kindKeyword[old.kind]} if exists ${aside} cascade`];
  return [
    `drop table if exists ${qualified(keepAs)} cascade`,
    ...[...new Set(old.grants.map(({ grantee }) => grantee))].map(
      (grantee) => `revoke all on ${aside} from ${grantee} cascade`
    ),
    ...old.policies.map(({ name }) => `drop policy if exists ${identifier(name)} on ${aside}`),
    ...old.foreignKeys.map((name) => `alter table ${aside} drop constraint if exists ${identifier(name)}`),
    `alter table ${aside} no force row level security`,
    ...moveIn({ staged: asideName(old), final: keepAs })
  ];
}
function moveIn({ staged, final }) {
  const renamed = { schema: staged.schema, name: final.name };
  return [
    ...staged.name === final.name ? [] : [`alter table ${qualified(staged)} rename to ${identifier(final.name)}`],
    ...staged.schema === final.schema ? [] : [`alter table ${qualified(renamed)} set schema ${identifier(final.schema)}`]
  ];
}
function createView2(view, definition, verb) {
  const options = view.options.length > 0 ? ` with (${view.options.join(", ")})` : "";
  const data = view.kind === "view" ? "" : " with no data";
  return `${verb} ${kindKeyword[view.kind]} ${qualified(view)}${options} as ${definition}${data}`;
}
function repointing({ isPolicy, foreignKey }, table2, retired, { isOurs }) {
  if (isPolicy) {
    return table2.policies.filter(({ reads }) => reads.some((oid) => retired.has(oid))).map(({ name: name2, conditions }) => `alter policy ${identifier(name2)} on ${qualified(table2)}${conditions}`);
  }
  if (!foreignKey || !isOurs(table2)) return void 0;
  const name = identifier(foreignKey.name);
  const definition = foreignKey.definition.replace(/( NOT VALID)?$/, " not valid");
  return [`alter table ${qualified(table2)} drop constraint ${name}, add constraint ${name} ${definition}`];
}
async function repointInPlace(connection, view, definition) {
  if (view.kind !== "view") return false;
  try {
    await withSavepoint(connection, () => connection.query(createView2(view, definition, "create or replace")));
    return true;
  } catch (error) {
    if (isMisfit(error)) return false;
    throw error;
  }
}
async function recreate(connection, view, definition, { mayDrop }) {
  const problem = `The ${kindKeyword[view.kind]} ${display(view)} depends on what is being replaced, and no longer fits`;
  return explaining(problem, async () => {
    await connection.script(moveAside(view));
    try {
      await withSavepoint(
        connection,
        () => connection.script([createView2(view, definition, "create"), ...view.indexes])
      );
      return true;
    } catch (error) {
      if (isMisfit(error) && mayDrop?.(view)) return false;
      throw error;
    }
  });
}
function isMisfit(error) {
  return error instanceof DatabaseError && !hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock);
}
async function explaining(problem, work) {
  try {
    return await work();
  } catch (error) {
    if (!isMisfit(error)) throw error;
    throw new ProjectError(`${problem}: ${error.safeMessage}.`, {
      hint: "Change or drop it first, or keep the columns that it uses.",
      cause: error
    });
  }
}

// src/engine/in-place.ts
async function buildInPlace(job, options) {
  if (hasWork(job)) await new InPlaceBuild(job, options).run();
}
var InPlaceBuild = class {
  #job;
  #fullRefresh;
  #locate;
  #schemas;
  /** The project's relations, and whether this run builds each. */
  #isSelected;
  /** Views that had to go with a parent, kept so that they get their grants back when they are built. */
  #droppedViews = /* @__PURE__ */ new Map();
  /** By node: production's table, to start from. */
  #clones;
  constructor(job, { fullRefresh, state, clone }) {
    const defer = state && deferringTo(state);
    this.#clones = new Map(
      (clone && state ? cloneable(job, state) : []).map(({ node, deployed }) => [node.unique_id, relationOf(deployed)])
    );
    const placed = new Map(selectedRelations(job).map((node) => [node.unique_id, relationOf(node)]));
    this.#job = job;
    this.#fullRefresh = fullRefresh;
    this.#locate = followingSources(job.plan.graph, placed, defer);
    this.#schemas = [...new Set([...placed.values()].map(({ schema }) => schema))];
    this.#isSelected = new Map(
      Object.values(job.manifest.nodes).filter(hasRelation).map((node) => [qualified(relationOf(node)), placed.has(node.unique_id)])
    );
  }
  async run() {
    const { pool, outcomes, manifest } = this.#job;
    await pool.use((connection) => inTransaction(connection, () => createMissingSchemas(connection, this.#schemas)));
    await this.#runHooks("on-run-start");
    if (outcomes.failed) return;
    await runPlan(this.#job, {
      run: (id) => pool.use(
        async (connection) => verdictOf(await outcomes.attempt(id, async () => this.#runNode(connection, supportedNode(manifest, id))))
      )
    });
    await this.#runHooks("on-run-end");
  }
  #runHooks(phase) {
    return this.#job.pool.use(
      (connection) => runHooksUnguarded(new Session(this.#job, connection, this.#locate), phase, this.#schemas)
    );
  }
  async #runNode(connection, node) {
    const session = new Session(this.#job, connection, this.#locate);
    const transaction = (work) => inTransaction(connection, async () => {
      const value = await work();
      await session.finish();
      return value;
    });
    if (node.resource_type === "unit_test") return transaction(() => runUnitTest(session, node));
    if (!isPlaced(node)) return transaction(() => runDataTest(session, node));
    const self = relationOf(node);
    const fullRefresh = shouldRefresh(node, this.#fullRefresh);
    const original = this.#clones.get(node.unique_id);
    if (original) await transaction(() => this.#clone(connection, node, original));
    const existing = await findRelation(connection, self);
    const keepsTable = existing?.kind === "table" && !fullRefresh;
    const mode = { fullRefresh, incremental: keepsTable && isIncremental(node) };
    const afterCommit = new Set(hooksOf(node, "post-hook").filter(({ transaction: transaction2 }) => !transaction2));
    const runHooks = async (phase) => {
      for (const hook of hooksOf(node, phase).filter(({ transaction: transaction2 }) => transaction2)) {
        await withSavepoint(connection, () => runHook(session, node, hook, self, mode)).catch((error) => {
          if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
          afterCommit.add(hook);
        });
      }
    };
    for (const hook of hooksOf(node, "pre-hook").filter(({ transaction: transaction2 }) => !transaction2)) {
      await outsideTransaction(connection, () => runHook(session, node, hook, self, mode));
    }
    const rows = await transaction(async () => {
      await runHooks("pre-hook");
      const { rows: rows2, builtBeside } = await this.#materialize(session, node, {
        exists: existing !== void 0,
        keepsTable,
        mode
      });
      await this.#putInPlace(connection, node, builtBeside, async () => {
        await applyGrants(session, node, self);
        await persistDocs(connection, node, self);
        await runHooks("post-hook");
      });
      return rows2;
    });
    for (const hook of afterCommit)
      await outsideTransaction(connection, () => runHook(session, node, hook, self, mode));
    return node.resource_type === "test" ? transaction(() => runDataTest(session, node, { stored: self })) : { status: "success", rows };
  }
  async #clone(connection, node, original) {
    if ((await findRelation(connection, original))?.kind !== "table") return;
    const copy = besideOf(relationOf(node));
    await connection.script([
      `create table ${qualified(copy)} as table ${qualified(original)}`,
      `analyze ${qualified(copy)}`
    ]);
    await this.#putInPlace(connection, node, copy, async () => {
    });
  }
  async #materialize(session, node, { exists: exists2, keepsTable, mode }) {
    const self = relationOf(node);
    if (!exists2) return { rows: await createRelation(session, node, { at: self, mode }), builtBeside: void 0 };
    const beside = besideOf(self);
    if (keepsTable && accumulates(node)) {
      let builtBeside;
      const beforeAltering = async () => {
        await copyTable(session.connection, self, beside);
        builtBeside = beside;
        return beside;
      };
      const rows2 = await runIncrement(session, node, { table: self, mode, beforeAltering });
      return { rows: rows2, builtBeside };
    }
    const rows = await createRelation(session, node, { at: beside, self, mode });
    const refilled = node.resource_type === "seed" && keepsTable && await refill(session, self, beside);
    return { rows, builtBeside: refilled ? void 0 : beside };
  }
  async #putInPlace(connection, node, staged, postHooks) {
    const final = relationOf(node);
    if (!staged) {
      const old = this.#droppedViews.get(qualified(final));
      return old ? carry(connection, [{ old, name: final }], postHooks) : postHooks();
    }
    await retryWhileBusy(
      connection,
      () => swapRelations(connection, [{ staged, final, hasOwnComments: persistsDocs(node) }], {
        isOurs: (table2) => this.#isSelected.has(qualified(table2)),
        mayDrop: (view) => this.#mayDrop(view),
        onceInPlace: postHooks
      }),
      () => {
      }
    );
  }
  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  #mayDrop(view) {
    const isSelected = this.#isSelected.get(qualified(view));
    if (isSelected === void 0 || !isSelected && view.grants.length > 0) return false;
    this.#droppedViews.set(qualified(view), view);
    if (!isSelected) {
      const message = `${display(view)} no longer fits what it reads, and was dropped. Build it again.`;
      this.#job.outcomes.note({ kind: "warning", message });
    }
    return true;
  }
};
function besideOf({ schema, name }) {
  return { schema, name: `slim_ci_new_${shortHash(name, 12)}` };
}
async function runHooksUnguarded(session, phase, schemas) {
  for (const hook of runHooksOf(session.job.manifest, phase)) {
    try {
      await outsideTransaction(session.connection, () => runRunHook(session, hook, schemas));
    } catch (error) {
      return session.job.outcomes.blame(hook.unique_id, error);
    }
  }
}

// src/deploy/trial.ts
var lockWait2 = "50ms";
async function runIfConfinedTo(own, connection, statement) {
  const elsewhere = (description) => new ForbiddenWrite([{ schema: null, relation: null, description }]);
  if (changesPrivileges(statement)) throw elsewhere("privileges");
  if (irreversibleCall(statement)) throw elsewhere("what cannot be undone");
  try {
    return await withSavepoint(connection, async () => {
      await connection.script([`set local lock_timeout = '${lockWait2}'`]);
      const result = await queryConfinedTo(own, connection, statement.sql);
      await connection.script(["set local lock_timeout to default"]);
      return result;
    });
  } catch (error) {
    throw hasSqlState(error, sqlState.lockNotAvailable) ? elsewhere("a relation that is in use") : error;
  }
}
function queryConfinedTo(own, connection, sql) {
  return queryWithin(connection, sql, ({ schema, relation }) => schema === own?.schema && relation === own.name);
}

// src/deploy/post-hooks.ts
var gentleVerbs = ["select", "with", "insert", "update", "delete", "merge", "analyze", "set"];
async function runPostHooks(builder, { node, at, mode }, staging, later) {
  const { job, connection, locate } = builder;
  const id = node.unique_id;
  const final = relationOf(node);
  const isLive = sameRelation(at, final);
  const waiting = /* @__PURE__ */ new Set();
  const session = new Session(job, connection, locate, (statement) => {
    const sql = staging.translateScript(statement, isLive ? void 0 : final);
    return runIfConfinedTo(at, connection, { ...statement, sql });
  });
  const mustWait = (statement) => {
    if (isLive && !gentleVerbs.includes(statement.words[0] ?? "")) waiting.add(final.name);
    else if (!tokenize(statement.sql).some((token) => waiting.has(nameOf(token) ?? ""))) return false;
    return true;
  };
  const putOff = (error, run) => {
    if (!(error instanceof ForbiddenWrite || error instanceof DatabaseError)) throw error;
    if (error instanceof ForbiddenWrite) {
      for (const { relation } of error.writes) if (relation) waiting.add(relation);
    }
    (needsNoTransaction(error) ? later.afterPromotion : later.inPromotion).push({ node: id, run });
  };
  for (const hook of hooksOf(node, "post-hook").filter(({ transaction }) => transaction)) {
    const sql = await withSavepoint(connection, () => renderHook(session, node, hook, at, mode)).catch((error) => {
      putOff(error, (promoted) => runHook(promoted, node, hook, final, mode));
      return "";
    });
    for (const statement of splitStatements(sql)) {
      const run = (promoted) => promoted.runStatement({ ...statement, sql: staging.toProduction(statement.sql) });
      if (refusesTransactions(statement)) later.afterPromotion.push({ node: id, run });
      else if (mustWait(statement)) later.inPromotion.push({ node: id, run });
      else await session.runStatement(statement).catch((error) => putOff(error, run));
    }
  }
  await session.finish();
}
function refusesTransactions({ words }) {
  return words[0] === "vacuum" || words[0] !== "refresh" && words.slice(0, 4).includes("concurrently");
}

// src/deploy/deploy-node.ts
async function deployNode(node, deploy2) {
  const { staging, later, connection, promoting, keepsTable, fullRefresh } = deploy2;
  const session = deploySession(node, deploy2);
  if (node.resource_type === "unit_test") return runUnitTest(session, node);
  if (!isPlaced(node)) return runDataTest(session, node);
  const final = relationOf(node);
  const mode = { fullRefresh, incremental: keepsTable && isIncremental(node) };
  for (const hook of hooksOf(node, "pre-hook").filter(({ transaction }) => transaction)) {
    await runHook(session, node, hook, final, mode).catch((error) => {
      throw !promoting && error instanceof DatabaseError ? new ForbiddenWrite([]) : error;
    });
  }
  const { at, rows } = await materialize(session, node, deploy2, mode);
  if (node.resource_type === "test") return { ...await runDataTest(session, node, { stored: at }), isStaged: true };
  await persistDocs(connection, node, at);
  if (hasGrants(node))
    later.inPromotion.push({ node: node.unique_id, run: (promoted) => applyGrants(promoted, node, final) });
  await runPostHooks(session, { node, at, mode }, staging, later);
  await session.finish();
  for (const hook of [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")].filter(
    ({ transaction }) => !transaction
  )) {
    later.afterPromotion.push({ node: node.unique_id, run: (promoted) => runHook(promoted, node, hook, final, mode) });
  }
  const remains = hooksOf(node, "post-hook").length === 0 || await findRelation(connection, at) !== void 0;
  return { status: "success", rows, isStaged: remains && !sameRelation(at, final) };
}
async function materialize(session, node, { staging, keepsTable }, mode) {
  const final = relationOf(node);
  const staged = staging.nameFor(final);
  if (keepsTable && accumulates(node)) {
    let at = final;
    const beforeAltering = async () => {
      await copyTable(session.connection, final, staged);
      at = staged;
      return staged;
    };
    const rows2 = await runIncrement(session, node, { table: final, mode, beforeAltering });
    return { at, rows: rows2 };
  }
  const rows = await createRelation(session, node, { at: staged, self: final, mode });
  return { at: keepsTable && await refill(session, final, staged) ? final : staged, rows };
}
function deploySession(node, deploy2) {
  const { job, connection, staging } = deploy2;
  return new Session(
    job,
    connection,
    followingSources(job.plan.graph, staging.placed),
    gateFor(node, deploy2),
    staging.current
  );
}
function gateFor(node, { staging, connection, promoting }) {
  const own = node.resource_type !== "unit_test" && isPlaced(node) ? staging.nameFor(relationOf(node)) : void 0;
  return (statement, origin) => {
    const sql = origin === "script" ? staging.translateScript(statement) : staging.translate(statement.sql, { keepStrings: origin === "query" });
    if (promoting || own === void 0 || origin === "query") return connection.query(sql);
    return origin === "script" ? runIfConfinedTo(own, connection, { ...statement, sql }) : queryConfinedTo(own, connection, sql);
  };
}

// src/deploy/later.ts
var StepFailed = class extends Error {
  name = "StepFailed";
};
async function runStep(session, step) {
  try {
    await step.run(session);
  } catch (error) {
    if (!isProjectFault(error) || hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock)) throw error;
    session.job.outcomes.blame(step.node, error, "build-error", "A hook failed: ");
    session.job.outcomes.amend(step.node, "error");
    throw new StepFailed();
  }
}

// src/deploy/previous-versions.ts
function holdingHistory(state) {
  const builders = new Map(
    Object.values(state?.nodes ?? {}).filter(hasRelation).map((node) => [qualified(relationOf(node)), node])
  );
  return (node) => {
    if (!hasRelation(node)) return false;
    const builder = builders.get(qualified(relationOf(node)));
    return accumulates(node) || (builder ? accumulates(builder) : state !== void 0);
  };
}
function previousName(production, { schema, name }) {
  return { schema: recordSchema(production), name: fitName(`${schema}__${name}`) };
}
async function describeRefresh(connection, node, { staged, kept, rowsAfter }) {
  const final = relationOf(node);
  const { rows } = await connection.query(`select count(*) from ${qualified(final)}`);
  const present = new Set((await columnsOf(connection, staged)).map(({ name }) => name));
  const columns = identifiers(
    (await columnsOf(connection, final)).map(({ name }) => name).filter((name) => present.has(name))
  );
  const restore = `begin; delete from ${qualified(final)}; insert into ${qualified(final)} (${columns}) select ${columns} from ${qualified(kept)}; commit;`;
  return {
    node: node.unique_id,
    rowsBefore: Number(rows[0]?.[0]),
    rowsAfter,
    keptAs: display(kept),
    restore: rowsAfter === void 0 || columns === "" ? void 0 : restore
  };
}

// src/deploy/staging.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// src/deploy/catalog-overlay.ts
var listings = {
  "information_schema.tables": ["table_schema", "table_name"],
  "information_schema.views": ["table_schema", "table_name"],
  "information_schema.columns": ["table_schema", "table_name"],
  "pg_catalog.pg_tables": ["schemaname", "tablename"],
  "pg_catalog.pg_views": ["schemaname", "viewname"],
  "pg_catalog.pg_matviews": ["schemaname", "matviewname"]
};
function overlayCatalog(sql, swaps) {
  const overlaid = rewrite(sql, (last, index, tokens) => {
    const name = nameOf(last) ?? "";
    const isQualified = (at) => tokens[at - 1]?.text === ".";
    const view = `${isQualified(index) ? nameOf(tokens[index - 2]) : "pg_catalog"}.${name}`;
    const columns = tokens[index + 1]?.text === "." ? void 0 : listings[view];
    if (!columns || swaps.length === 0) return void 0;
    let start = index;
    while (isQualified(start)) start -= 2;
    return { first: tokens[start] ?? last, last, text: aliased(asPromoted(view, columns, swaps), name) };
  });
  return settleAliases(overlaid);
}
function asPromoted(view, [schema, name], swaps) {
  const rows = swaps.map(
    ({ staged, final }) => `(${[staged.schema, final.schema, final.name].map(literal).join(", ")})`
  );
  const moves = `(values ${rows.join(", ")}) moves(staged, final, name)`;
  return `select * from ${view} listed
    where not starts_with(listed.${schema}, 'slim_ci_next_')
      and not exists (select from ${moves} where moves.final = listed.${schema} and moves.name = listed.${name})
    union all
    select promoted.* from ${view} listed join ${moves} on moves.staged = listed.${schema} and moves.name = listed.${name},
      jsonb_populate_record(listed, jsonb_build_object('${schema}', moves.final)) promoted`;
}

// src/deploy/staging.ts
var stagingNames = /slim_ci_next_[0-9a-f]{12}/g;
var Staging = class {
  /** For each node that is built here, where it is. */
  placed = /* @__PURE__ */ new Map();
  #production;
  #stagingOf = /* @__PURE__ */ new Map();
  #productionOf = /* @__PURE__ */ new Map();
  #swaps = /* @__PURE__ */ new Map();
  constructor(production, schemas) {
    this.#production = production;
    for (const schema of schemas) {
      const staging = `slim_ci_next_${shortHash(randomUUID2(), 12)}`;
      this.#stagingOf.set(schema, staging);
      this.#productionOf.set(staging, schema);
    }
  }
  get swaps() {
    return [...this.#swaps.values()];
  }
  async create(connection) {
    const { project, schema: production } = this.#production;
    await connection.script(
      [...this.#productionOf.keys()].flatMap((schema) => [
        `create schema ${identifier(schema)}`,
        markSchema(schema, { kind: "staging", project, production })
      ])
    );
    await closeSchemas(connection, [...this.#productionOf.keys()]);
  }
  drop(connection) {
    return dropSchemas(connection, [...this.#productionOf.keys()]);
  }
  /** Drops them with all that was built, in transactions of its own. */
  async discard(connection) {
    await inTransactions(connection, () => dropSchemasInPart(connection, [...this.#productionOf.keys()]));
  }
  nameFor(final) {
    return { schema: this.#stagingOf.get(final.schema), name: final.name };
  }
  /** From now on the node is read from here, and promotion will move it. */
  add(node, keepAs) {
    const final = relationOf(node);
    const staged = this.nameFor(final);
    this.placed.set(node.unique_id, staged);
    this.#swaps.set(qualified(final), { staged, final, keepAs, hasOwnComments: persistsDocs(node) });
  }
  /** Where the relation of this name is for the rest of the deploy. */
  current = (relation) => this.#swaps.get(qualified(relation))?.staged ?? relation;
  /** As `translate`, for a hook's or a macro's statement. */
  translateScript(statement, self) {
    const { sql } = statement;
    const listsRelations = isQuery(statement) && overlayCatalog(sql, this.swaps) !== sql;
    if (listsRelations) return overlayCatalog(this.translate(sql, { keepStrings: false, self }), this.swaps);
    return this.translate(sql, { keepStrings: isQuery(statement), self });
  }
  /**
   * Makes SQL mean here what it would mean in production. A relation that it names outright is read from its staged
   * version, as after dbt had rebuilt it. And unless it is asking the catalog, its strings and made-up names get
   * production's schema, since they end up in tables: `'{{ this }}' as built_from`.
   */
  translate(sql, { keepStrings, self }) {
    return rewrite(sql, (first, index, tokens) => {
      const relation = relationAt(tokens, index);
      if (relation && this.#stagingOf.has(relation.schema)) {
        const isStaged = this.#swaps.has(qualified(relation)) || self && sameRelation(self, relation);
        return isStaged ? { first, text: identifier(this.nameFor(relation).schema) } : void 0;
      }
      const name = nameOf(first);
      const isMadeUp = first.kind === "string" ? !keepStrings : name !== void 0 && !this.#productionOf.has(name);
      return isMadeUp ? { first, text: this.toProduction(first.text) } : void 0;
    });
  }
  /** The text that a template would have rendered with production's names. */
  toProduction(text) {
    return text.replace(stagingNames, (staging) => this.#productionOf.get(staging) ?? staging);
  }
  /** As `toProduction`, for SQL that Postgres printed, where a staging schema is never quoted. */
  definitionInProduction = (sql) => sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
};

// src/deploy/deployment.ts
var Deployment = class {
  #job;
  #lock;
  #setting;
  #asked;
  #refreshes;
  #changed;
  #holdsHistory;
  #nodes;
  #schemas;
  #staging;
  #later = { inPromotion: [], afterPromotion: [] };
  /** The nodes whose name a table has in production. */
  #hasTable = /* @__PURE__ */ new Set();
  /** Policies arrive with the promotion, so these are built in its transaction, where nobody else can read them. */
  #hidesRows = /* @__PURE__ */ new Set();
  refreshed = [];
  /** The nodes whose table with history was replaced. */
  rebuilt = [];
  constructor(job, lock, setting) {
    const { state, refresh: refresh2 } = setting;
    this.#setting = setting;
    this.#job = job;
    this.#lock = lock;
    this.#asked = refresh2.asked;
    this.#refreshes = new Refreshes(refresh2, state);
    this.#changed = affectedByChange(job.plan);
    this.#holdsHistory = holdingHistory(state);
    this.#nodes = selectedRelations(job);
    this.#schemas = [...new Set(this.#nodes.map((node) => relationOf(node).schema))];
    this.#staging = new Staging(lock.production, this.#schemas);
  }
  /** Does all but commit. False if a node failed, and then the caller must not. */
  async prepare() {
    const { outcomes, pool, threads } = this.#job;
    const { connection } = this.#lock;
    if (!hasWork(this.#job)) return this.#setting.dropped.length === 0 || this.#promote();
    await this.#findTables();
    await createMissingSchemas(connection, [...this.#schemas, recordSchema(this.#lock.production)]);
    const hooksWrote = await this.#runStartHooks();
    if (outcomes.failed) return false;
    let left;
    if (threads === 1 || hooksWrote) {
      await this.#staging.create(connection);
    } else {
      await pool.use((worker) => inTransaction(worker, () => this.#staging.create(worker)));
      left = await runPlan(this.#job, { run: (id) => this.#runBeside(id) });
    }
    if (outcomes.failed) return false;
    await runPlan(this.#job, { only: left, threads: 1, run: (id) => this.#run(id, connection, true) });
    const command = this.#refreshes.command(this.#job.manifest);
    if (command) outcomes.note({ kind: "warning", message: `No refresh is approved. To deploy, run: ${command}` });
    return !outcomes.failed && this.#promote();
  }
  /** Call after the commit. */
  async runAfterHooks() {
    if (!hasWork(this.#job)) return;
    const session = this.#productionSession(this.#lock.connection);
    for (const step of this.#later.afterPromotion) {
      await outsideTransaction(session.connection, () => runStep(session, step)).catch(unlessRecorded);
    }
    await runHooksUnguarded(session, "on-run-end", this.#schemas);
  }
  /** Call once the promoting transaction has ended without a commit. */
  discard() {
    return this.#job.pool.useToCleanUp((connection) => this.#staging.discard(connection));
  }
  #keepsTable(node) {
    const isRefilled = accumulates(node) || node.resource_type === "seed";
    return isRefilled && this.#hasTable.has(node.unique_id) && !shouldRefresh(node, this.#asked.has(node.unique_id));
  }
  async #findTables() {
    const existing = await findRelations(this.#lock.connection, this.#nodes.map(relationOf));
    const tables = new Set(existing.filter(({ kind }) => kind === "table").map(qualified));
    const secured = new Set((await underRowSecurity(this.#lock.connection, existing)).map(qualified));
    for (const node of this.#nodes) {
      const name = qualified(relationOf(node));
      if (tables.has(name)) this.#hasTable.add(node.unique_id);
      if (secured.has(name)) this.#hidesRows.add(node.unique_id);
    }
  }
  /** They run in the promoting transaction, so that a failed deploy undoes them. Tells whether they wrote anything. */
  async #runStartHooks() {
    const { connection } = this.#lock;
    const { manifest, outcomes } = this.#job;
    let wrote = false;
    const session = this.#productionSession(connection, async (statement) => {
      if (wrote) return connection.query(statement.sql);
      return runIfConfinedTo(void 0, connection, statement).catch((error) => {
        if (!(error instanceof ForbiddenWrite)) throw error;
        wrote = true;
        return connection.query(statement.sql);
      });
    });
    for (const hook of runHooksOf(manifest, "on-run-start")) {
      const run = (using) => runRunHook(using, hook, this.#schemas);
      await withSavepoint(connection, () => run(session)).catch((error) => {
        if (!needsNoTransaction(error)) throw error;
        this.#later.afterPromotion.push({ node: hook.unique_id, run });
      }).catch((error) => outcomes.blame(hook.unique_id, error));
      if (outcomes.failed) break;
    }
    await session.finish();
    return wrote;
  }
  async #runBeside(id) {
    const node = this.#job.manifest.nodes[id];
    if (node && (this.#keepsTable(node) || this.#hidesRows.has(id))) return "postponed";
    return this.#job.pool.use(
      (worker) => this.#run(id, worker, false).catch((error) => {
        if (error instanceof ForbiddenWrite) return "postponed";
        throw error;
      })
    );
  }
  async #run(id, connection, promoting) {
    const { manifest, outcomes } = this.#job;
    return verdictOf(
      await outcomes.attempt(id, async () => this.#deploy(supportedNode(manifest, id), connection, promoting))
    );
  }
  async #deploy(node, connection, promoting) {
    const id = node.unique_id;
    const setting = {
      job: this.#job,
      connection,
      promoting,
      staging: this.#staging,
      later: this.#later,
      keepsTable: false,
      fullRefresh: false
    };
    const atomically = promoting ? withSavepoint : inTransaction;
    if (node.resource_type === "unit_test") return atomically(connection, () => deployNode(node, setting));
    const build2 = (keepsTable2, fullRefresh) => atomically(connection, async () => {
      const { isStaged, ...result } = await deployNode(node, { ...setting, keepsTable: keepsTable2, fullRefresh });
      const losesHistory = isStaged && !keepsTable2 && this.#hasTable.has(id) && this.#holdsHistory(node);
      if (losesHistory) this.rebuilt.push(node);
      const kept = losesHistory && !this.#setting.alreadyKept.has(id) ? previousName(this.#lock.production, relationOf(node)) : void 0;
      const staged = this.#staging.nameFor(relationOf(node));
      if (kept)
        this.refreshed.push(await describeRefresh(connection, node, { staged, kept, rowsAfter: result.rows }));
      return { result, isStaged, kept };
    }).then(({ result, isStaged, kept }) => {
      if (isStaged) this.#staging.add(node, kept);
      return result;
    });
    const keepsTable = this.#keepsTable(node);
    if (!keepsTable || !accumulates(node) || !this.#changed.has(id))
      return build2(keepsTable, shouldRefresh(node, this.#asked.has(id)));
    return this.#refreshes.run(deploySession(node, setting), node, {
      keep: () => build2(true, false),
      rebuild: () => build2(false, true)
    });
  }
  async #promote() {
    const { connection } = this.#lock;
    const { progress } = this.#job.outcomes;
    const session = this.#productionSession(connection);
    const onceInPlace = async () => {
      for (const step of this.#later.inPromotion) await runStep(session, step);
      await session.finish();
    };
    const ours = new Set(Object.values(this.#job.manifest.nodes).filter(hasRelation).map(relationOf).map(qualified));
    const isOurs = (table2) => ours.has(qualified(table2));
    progress({ kind: "step", message: "Promoting to production" });
    try {
      await retryWhileBusy(
        connection,
        () => swapRelations(connection, this.#staging.swaps, {
          afterMove: this.#staging.definitionInProduction,
          dropped: this.#setting.dropped,
          isOurs,
          onceInPlace
        }),
        () => progress({ kind: "step", message: "Waiting for readers of the relations to replace" })
      );
    } catch (error) {
      unlessRecorded(error);
      return false;
    }
    await this.#staging.drop(connection);
    return true;
  }
  #productionSession(connection, gate) {
    return new Session(this.#job, connection, () => void 0, gate);
  }
};
function unlessRecorded(error) {
  if (!(error instanceof StepFailed)) throw error;
}

// src/deploy/leftovers.ts
async function removeLeftovers(lock) {
  const { connection, production } = lock;
  const stuck = /* @__PURE__ */ new Set();
  for (; ; ) {
    const leftover = (await markedSchemas(connection, "staging")).find(
      ({ schema, mark }) => mark.project === production.project && mark.production === production.schema && !stuck.has(schema)
    );
    if (!leftover) return;
    if (!await dropPart(connection, leftover.schema)) stuck.add(leftover.schema);
    await connection.script(["commit"]);
    await lock.acquire();
  }
}
async function dropPart(connection, schema) {
  try {
    await connection.script(["set local lock_timeout = '2s'"]);
    await withSavepoint(connection, () => dropSchemasInPart(connection, [schema]));
    return true;
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    return false;
  }
}

// src/deploy/publish.ts
async function deployAndPublish(request, native) {
  const publication = { ...request, ...native };
  let uncommitted;
  try {
    return await DeployLock.hold(
      publication.pool,
      publication.production,
      publication.onWait,
      (lock) => publish(publication, lock, (deployment) => {
        uncommitted = deployment;
      })
    );
  } finally {
    await uncommitted?.discard().catch(() => {
    });
  }
}
async function publish(publication, lock, setUncommitted) {
  const { store, production, manifest, commit } = publication;
  const { connection } = lock;
  await removeLeftovers(lock);
  const [published, last] = [await readState(store), await lastDeploy(connection, production)];
  const extras = published.manifest?.slim_ci;
  if (!publication.adopt) {
    const relations = Object.values(manifest.nodes).filter(hasRelation).map(relationOf);
    await refuseToTakeOver(
      published.manifest,
      async () => last ? void 0 : (await findRelations(connection, relations))[0]
    );
  }
  await publication.refuseIfOlderThan({ sha: extras?.commit, time: extras?.commit_time });
  if (last && last.commit.sha !== extras?.commit) await publication.refuseIfOlderThan(last.commit);
  const { state, unpublished: earlier, warning } = standingOf(published.manifest, last);
  const { artifact: freshness, warnings } = await publication.measureFreshness(connection);
  const { plan: plan2, refresh: refresh2 } = publication.plan({ manifest: state, sources: published.sources }, freshness);
  const job = publication.startJob(plan2);
  const { outcomes } = job;
  for (const unmeasured of warnings) outcomes.note({ kind: "warning", ...unmeasured });
  if (warning) outcomes.note({ kind: "warning", message: warning });
  const built = new Set(plan2.nodes.map(({ id: id2 }) => id2));
  const id = randomUUID3();
  const next = nextManifest(manifest, state, {
    plan: plan2,
    built,
    extras: { deployed_by: "slim-ci", deploy_id: id, commit: commit.sha, commit_time: commit.time }
  });
  const abandoned = await findLeftBehind(connection, next, state);
  const [dropped, leftBehind] = publication.dropDeleted ? [abandoned, []] : [[], abandoned];
  const deployment = new Deployment(job, lock, {
    state,
    refresh: refresh2,
    dropped,
    alreadyKept: new Set(Object.keys(earlier.rebuilt))
  });
  setUncommitted(deployment);
  if (!await deployment.prepare()) {
    outcomes.note({ kind: "info", message: "Production and the published state are as they were." });
    return false;
  }
  const changedHooks = [...plan2.changed.keys()].filter(
    (changed) => manifest.nodes[changed]?.resource_type === "operation"
  );
  const rebuilt = [...deployment.rebuilt].map(
    (node) => [node.unique_id, { key: uniqueKey(node), materialized: node.config.materialized }]
  );
  const mark = {
    kind: "deploy",
    id,
    after: extras?.deploy_id,
    commit,
    time: (/* @__PURE__ */ new Date()).toISOString(),
    published: false,
    unpublished: [.../* @__PURE__ */ new Set([...earlier.unpublished, ...built, ...changedHooks, ...dropped.map(({ node }) => node)])],
    rebuilt: { ...earlier.rebuilt, ...Object.fromEntries(rebuilt) }
  };
  await lock.commit(mark);
  setUncommitted(void 0);
  publication.onPromoted({ refreshed: deployment.refreshed, leftBehind });
  for (const { node, schema, name } of dropped)
    outcomes.note({ kind: "info", node, message: `Dropped ${schema}.${name}.` });
  await deployment.runAfterHooks();
  if (outcomes.failed) {
    const message = "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one.";
    outcomes.note({ kind: "warning", message });
    return false;
  }
  await lock.acquire();
  if ((await lastDeploy(connection, production))?.id !== id) {
    outcomes.note({ kind: "info", message: "A later deploy followed at once, and publishes the state for both." });
    return false;
  }
  const sources = nextSources(freshness, published.sources, { manifest, plan: plan2, built });
  await writeState(
    store,
    { manifest: { ...next, slim_ci: { ...next.slim_ci, left_behind: leftBehind } }, sources },
    published
  );
  await lock.commit({ ...mark, published: true, unpublished: [], rebuilt: {} });
  return true;
}

// src/postgres/pool.ts
var cancelAgainMs = 500;
var Pool = class {
  #connect;
  #signal;
  #idle = [];
  #querying = /* @__PURE__ */ new Set();
  #onAbort = () => this.stop(new SetupError("Cancelled. What was not committed is rolled back."));
  #stopped;
  #cancelling;
  constructor(connect, signal) {
    this.#connect = connect;
    this.#signal = signal;
    if (signal.aborted) this.#onAbort();
    signal.addEventListener("abort", this.#onAbort);
  }
  /** Lends a connection. Callers bound how many they hold at once. */
  use(work) {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }
  /** As `use`, for work that has to run after a stop too. */
  async useToCleanUp(work) {
    const connection = this.#idle.pop() ?? await this.#connect();
    let isReusable = false;
    try {
      const result = await work(connection);
      isReusable = this.#stopped === void 0;
      return result;
    } finally {
      if (isReusable) this.#idle.push(connection);
      else await connection.close();
    }
  }
  /** From now on every statement fails with `reason`, so that one cut short is not blamed on the project. */
  stop(reason) {
    if (this.#stopped) return;
    this.#stopped = reason;
    const cancel = () => {
      for (const connection of this.#querying) void connection.cancel();
    };
    cancel();
    this.#cancelling = setInterval(cancel, cancelAgainMs);
  }
  async close() {
    clearInterval(this.#cancelling);
    this.#signal.removeEventListener("abort", this.#onAbort);
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }
  #stoppable(connection) {
    const unlessStopped = async (send) => {
      if (this.#stopped) throw this.#stopped;
      this.#querying.add(connection);
      try {
        return await send();
      } catch (error) {
        throw this.#stopped ?? error;
      } finally {
        this.#querying.delete(connection);
      }
    };
    return {
      settings: connection.settings ?? {},
      query: (sql, parameters) => unlessStopped(() => connection.query(sql, parameters)),
      script: (statements) => unlessStopped(() => connection.script(statements)),
      load: (destination, csv) => unlessStopped(() => connection.load(destination, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close()
    };
  }
};

// src/commands/engines/native.ts
function nativeEngine(run, workspace) {
  let reading;
  const project = () => {
    reading ??= installPackages(run, workspace.project).then(() => readProject(workspace));
    return reading;
  };
  return {
    prepare: async () => void await project(),
    resolve: async (request) => new NativeResolution(run, workspace, await project(), request),
    async cleanup(sweep) {
      const { dropped, notes } = await withPool(
        run,
        workspace,
        (pool) => pool.use((connection) => sweepBranches(connection, sweep))
      );
      run.draft.notes.push(...notes);
      return dropped;
    },
    close: () => {
    }
  };
}
var NativeResolution = class {
  #run;
  #workspace;
  #project;
  #state;
  #target;
  #productionTarget;
  #resolved;
  #production;
  constructor(run, workspace, project, { productionTarget, state, schema, connects }) {
    const { profile, targetName } = workspace;
    const own = profile.target(targetName, { database: connects ? void 0 : databaseOf(state) });
    this.#run = run;
    this.#workspace = workspace;
    this.#project = project;
    this.#state = state;
    this.#target = { ...own, schema: schema ?? own.schema };
    this.#productionTarget = productionTarget === void 0 ? this.#target : profile.target(productionTarget, { database: databaseOf(state) ?? own.database });
    this.#production = project.resolve(this.#productionTarget);
    this.#resolved = productionTarget === void 0 ? this.#production : project.resolve(this.#target);
  }
  get manifest() {
    return this.#resolved.manifest;
  }
  get production() {
    return this.#production.manifest;
  }
  get schema() {
    return this.#target.schema;
  }
  get indirectSelection() {
    return this.#project.flags.indirectSelection;
  }
  async check(plan2, setting) {
    const { options, draft, host } = this.#run;
    const [state, productionSchema] = [this.#state, this.#productionTarget.schema];
    this.#refuseOtherDatabase();
    const build2 = async (pool) => {
      const job = this.#startJob(plan2, pool, asProductionRuns(this.manifest, this.production));
      await pool.use(async (connection) => {
        reportLeftBehind(this.#run, await findLeftBehind(connection, this.production, state));
        if (!standingOf(state, await lastDeploy(connection, { project: this.#project.name, schema: productionSchema })).warning)
          return;
        const message = "The state does not describe production's last deploy, so the next publish may build more than this check did.";
        draft.notes.push({ kind: "warning", message });
      });
      draft.diffs = await buildInBranch(job, {
        ...setting,
        state,
        productionSchema,
        production: codeOf(this.#production),
        deployed: state && codeOf(asDeployed(this.#project, state, this.#resolved)),
        maxRows: options.maxRows,
        isShared: host.connect === void 0
      });
    };
    await this.#withPool(build2).catch(async (error) => {
      if (error instanceof ProductionMoved)
        await this.#withPool(
          (pool) => pool.use((connection) => waitForDeploy(connection, deployLockName(productionSchema)))
        );
      throw error;
    });
  }
  build(plan2) {
    const { fullRefresh, clone } = this.#run.options;
    if (this.#state) this.#refuseOtherDatabase();
    return this.#withPool(
      (pool) => buildInPlace(this.#startJob(plan2, pool), { fullRefresh, clone, state: this.#state })
    );
  }
  deploy(publication) {
    const { host, draft } = this.#run;
    return this.#withPool(
      (pool) => deployAndPublish(publication, {
        pool,
        manifest: this.manifest,
        production: { project: this.#project.name, schema: this.schema },
        measureFreshness: (connection) => measureFreshness(connection, codeOf(this.#resolved)),
        startJob: (plan2) => this.#startJob(plan2, pool),
        onWait: () => host.progress({ kind: "step", message: "Waiting for another deploy to finish" }),
        onPromoted: ({ refreshed, leftBehind }) => {
          draft.refreshed = refreshed;
          reportLeftBehind(this.#run, leftBehind);
        }
      })
    );
  }
  #startJob(plan2, pool, manifest = this.manifest) {
    const { options } = this.#run;
    const { environment } = this.#resolved;
    const project = this.#project;
    return {
      ...codeOf({ manifest, environment }),
      plan: plan2,
      pool,
      invocation: environment.invocation,
      threads: options.threads ?? this.#target.threads,
      failFast: options.failFast || project.flags.failFast,
      inputLimit: inputLimitOf(this.#run, environment.invocation.startedAt),
      outcomes: startOutcomes(this.#run, manifest, plan2, (id) => project.locate(id)),
      pathOf: (node) => project.pathOf(node)
    };
  }
  #refuseOtherDatabase() {
    const { name, database } = this.#target;
    const production = databaseOf(this.#state) ?? this.#productionTarget.database;
    if (database === production) return;
    throw new SetupError(
      `The target '${name}' is in database '${database}' and production is in '${production}', but Postgres cannot read across databases.`,
      {
        hint: "Point this target at production's database, with a role that can only read production's schemas."
      }
    );
  }
  #withPool(work) {
    return withPool(this.#run, this.#workspace, work);
  }
};
async function withPool({ host }, { profile, targetName }, work) {
  const connect = host.connect ?? (async () => (await import("./postgres-client.js")).connectPostgres(profile.connection(targetName)));
  const pool = new Pool(connect, host.signal);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
function codeOf({ manifest, environment }) {
  return { manifest, compiler: new Compiler(environment, manifest) };
}

// src/commands/engines/index.ts
async function withEngine(run, workspace, work) {
  const name = run.options.engine ?? (workspace.profile.typeOf(workspace.targetName) === "postgres" ? "native" : "dbt");
  const engine = name === "native" ? nativeEngine(run, workspace) : (await import("./commands-engines-dbt.js")).dbtEngine(run, workspace);
  try {
    await work(engine);
  } finally {
    engine.close();
  }
}

// src/commands/freshness.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
function recordedFreshness({ project }, previous) {
  const path = join(project.dir, "target", "sources.json");
  return existsSync(path) ? { previous, current: parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json") } : void 0;
}
function assumingNewRows(measured, manifest) {
  const known = new Set(measured.results.map(({ unique_id }) => unique_id));
  const graph = new Graph(manifest);
  const unknown = Object.keys(manifest.sources).filter((id) => !known.has(id) && graph.nodeBehind(id) === void 0);
  const assumed = unknown.map(
    (unique_id) => ({ unique_id, status: "pass", max_loaded_at: "9999-12-31T00:00:00+00:00" })
  );
  return { ...measured, results: [...measured.results, ...assumed] };
}

// src/commands/published.ts
async function downloadState(run, store, engine) {
  run.host.progress({ kind: "step", message: `Reading the project, and the state in ${store.location}` });
  const download = readState(store);
  download.catch(() => {
  });
  await engine.prepare();
  const state = await download;
  if (!state.manifest) noteFirstRun(run, store);
  return state;
}
function noteFirstRun({ draft }, { location }) {
  draft.notes.push({
    kind: "info",
    message: `First run: ${location} has no manifest.json yet, so everything counts as new.`
  });
}
function requireWritable({ command }, store) {
  if (store.writable) return store;
  throw new SetupError(`${command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state as s3://bucket/prefix or a folder."
  });
}

// src/commands/build.ts
async function build(run) {
  const { state: location, clone, fullRefresh, prodTarget } = run.options;
  if (clone && (location === void 0 || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names."
    });
  }
  const store = location === void 0 ? void 0 : await requireStore(run);
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    const published = await (store ? downloadState(run, store, engine) : engine.prepare().then(() => void 0));
    const state = published?.manifest;
    const productionTarget = state && workspace.profile.targetNames.includes(prodTarget) ? prodTarget : void 0;
    const resolution = await engine.resolve({ productionTarget, state, connects: true });
    run.draft.schema = resolution.schema;
    await resolution.build(
      planFromOptions(run, versionsOf(resolution, state, recordedFreshness(workspace, published?.sources)), [])
    );
  });
}

// src/checks/policy.ts
function applyPolicy(outcomes, manifest, failOn) {
  for (const finding of outcomes.findings.splice(0)) {
    const { node, kind, message, approved } = finding;
    const owner = manifest.nodes[node] ?? manifest.unit_tests[node];
    if (owner && waives(owner, kind)) {
      outcomes.note({ kind: "info", node, message: `Waived in its meta: ${kind}. ${message}` });
    } else {
      const fails = failOn === void 0 || approved ? finding.fails : kind === "build-error" || failOn.includes(kind);
      outcomes.findings.push({ ...finding, fails });
    }
  }
  const skipped2 = outcomes.nodes.filter(({ id, status }) => status === "skipped" && !id.startsWith("test."));
  if (!outcomes.failed && skipped2.length > 0) {
    outcomes.note({
      kind: "not-checked",
      message: `${skipped2.length} nodes below a failure that does not fail the check were skipped.`
    });
  }
}

// src/commands/approval.ts
function refreshApproval({ options, host: { github } }, isLabelled) {
  let answer;
  return () => {
    answer ??= options.fullRefresh || !github ? Promise.resolve(options.fullRefresh) : isLabelled(github, refreshLabel);
    return answer;
  };
}

// src/commands/commit-order.ts
async function currentCommit(run, checkout) {
  const sha = run.host.github?.sha || await git(run, checkout, "rev-parse", "--verify", "HEAD");
  if (!sha) return {};
  const time = await git(run, checkout, "log", "-1", "--no-show-signature", "--format=%cI", "--end-of-options", sha);
  return { sha, time };
}
async function refuseOlderCommit(run, checkout, ours, published) {
  const known = await ancestry(run, checkout, ours, published);
  if (known ? known !== "behind" : !isEarlier(ours, published)) return;
  const evidence = known ? "" : " by its date, as neither GitHub nor git could compare the two";
  throw new SetupError(
    `Commit ${short(ours)} is older than the published commit ${short(published)}${evidence}. Nothing was changed.`,
    { hint: "Publish the latest commit. To go back to older code, commit a revert and publish that." }
  );
}
async function noteIfBehind(run, checkout, published) {
  if (!published.sha) return;
  const ours = await currentCommit(run, checkout);
  const known = await ancestry(run, checkout, ours, published);
  const lacksIt = known ? known === "behind" || known === "diverged" : isEarlier(ours, published) || await isAbsent(run, checkout, published.sha);
  if (!lacksIt) return;
  run.draft.notes.push({
    kind: "warning",
    message: `This code is behind production: it does not contain the published commit ${short(published)}, so the selection shows production's newer changes as undone. Merge the default branch into this one, or rebase it.`
  });
}
async function ancestry(run, checkout, ours, published) {
  if (!ours.sha || !published.sha) return void 0;
  if (ours.sha === published.sha) return "identical";
  const answer = await run.host.github?.compare(published.sha, ours.sha);
  if (answer) return answer;
  const base = await git(run, checkout, "merge-base", "--end-of-options", ours.sha, published.sha);
  if (base === ours.sha) return "behind";
  if (base === published.sha) return "ahead";
  return base && await hasWholeHistory(run, checkout) ? "diverged" : void 0;
}
async function isAbsent(run, checkout, sha) {
  if (!await hasWholeHistory(run, checkout)) return false;
  return await git(run, checkout, "cat-file", "-t", "--end-of-options", sha) === void 0;
}
async function hasWholeHistory(run, checkout) {
  return await git(run, checkout, "rev-parse", "--is-shallow-repository") === "false";
}
function isEarlier(ours, published) {
  return Date.parse(ours.time ?? "") < Date.parse(published.time ?? "");
}
function short({ sha = "" }) {
  return sha.slice(0, 7);
}

// src/commands/lineage.ts
function describeReach(manifest, plan2) {
  const downstream = plan2.graph.descendants(plan2.changed.keys());
  const exposures = Object.values(manifest.exposures).filter(({ unique_id }) => downstream.has(unique_id)).map(describeExposure).sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(manifest, plan2), exposures };
}
function lineageOf(manifest, { nodes, graph, changed }) {
  const selected = new Set(nodes.map(({ id }) => id).filter((id) => /^(model|seed|snapshot)\./.test(id)));
  const isAlias = (id) => !selected.has(id) && (manifest.nodes[id]?.config.materialized === "ephemeral" || graph.nodeBehind(id) !== void 0);
  const edges = [...selected].flatMap(
    (child) => [...reach([child], (id) => id === child || isAlias(id) ? graph.parentsOf(id) : []).keys()].filter((parent) => !isAlias(parent)).map((parent) => [parent, child])
  );
  const deferred = new Set(edges.map(([parent]) => parent).filter((id) => !selected.has(id)));
  return {
    nodes: [
      ...Array.from(deferred, (id) => ({ id, role: "deferred" })),
      ...Array.from(selected, (id) => ({ id, role: changed.has(id) ? "changed" : "rebuilt" }))
    ],
    edges
  };
}
function describeExposure({ label, name, type, owner }) {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : void 0 };
}

// src/commands/check.ts
var attempts = 5;
async function check(run) {
  const store = await requireStore(run);
  const workspace = await openWorkspace(run);
  const [name, repository] = await Promise.all([branchName(run, workspace), repositoryName(run, workspace)]);
  const branch = { repository, project: workspace.project.name, branch: name };
  await withEngine(run, workspace, async (engine) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await checkAgainst(await downloadState(run, store, engine), { run, workspace, engine, branch });
      } catch (error) {
        if (!(error instanceof ProductionMoved) || attempt === attempts) throw error;
      }
      run.host.progress({ kind: "step", message: "A deploy replaced what this check reads. Starting again" });
      run.draft.notes = [];
    }
  });
}
async function checkAgainst({ manifest: state, sources }, { run, workspace, engine, branch }) {
  const { options, draft } = run;
  const resolution = await engine.resolve({
    productionTarget: options.prodTarget,
    state,
    schema: branchSchema(branch),
    connects: true
  });
  const { manifest, production, schema } = resolution;
  const plan2 = planFromOptions(run, versionsOf(resolution, state, recordedFreshness(workspace, sources)), whatChanged);
  draft.notes.push(...notSelected(production, plan2));
  Object.assign(draft, { schema }, describeReach(manifest, plan2));
  await noteIfBehind(run, workspace, { sha: state?.slim_ci?.commit, time: state?.slim_ci?.commit_time });
  await resolution.check(plan2, {
    branch,
    isRefreshApproved: refreshApproval(run, (github, label) => github.hasLabel(label))
  });
  if (draft.outcomes) applyPolicy(draft.outcomes, manifest, options.failOn);
}

// src/commands/cleanup.ts
async function cleanup(run) {
  const { olderThan, branch } = run.options;
  const workspace = await openWorkspace(run);
  const sweep = {
    repository: await repositoryName(run, workspace),
    project: workspace.project.name,
    branch: olderThan === void 0 ? await branchName(run, workspace) : branch,
    olderThanSeconds: olderThan
  };
  await withEngine(run, workspace, async (engine) => {
    run.draft.dropped = await engine.cleanup(sweep);
  });
}

// src/commands/init/index.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join as join3 } from "node:path";

// src/commands/init/access.ts
function roleSql({ database, schemas }) {
  const sources = schemas.sources.map(identifier).map(
    (schema) => `grant usage on schema ${schema} to dbt_prod, dbt_ci;
grant select on all tables in schema ${schema} to dbt_prod, dbt_ci;`
  );
  const production = schemas.production.map(identifier).map(
    (schema) => `create schema if not exists ${schema} authorization dbt_prod;
grant usage on schema ${schema} to dbt_ci;
grant select on all tables in schema ${schema} to dbt_ci;
alter default privileges for role dbt_prod in schema ${schema} grant select on tables to dbt_ci;`
  );
  const roles = `create role dbt_prod login password 'change me';
create role dbt_ci login password 'change me too';
grant create, temporary on database ${identifier(database)} to dbt_prod, dbt_ci;`;
  return [roles, ...sources, ...production, "grant dbt_ci to dbt_prod;"].join("\n\n");
}
function accessPolicy(location, role) {
  const path = location.slice("s3://".length).replace(/[*?$]/g, (special) => `\${${special}}`);
  const Action = role === "reader" ? "s3:GetObject" : ["s3:GetObject", "s3:PutObject"];
  return policy(
    { Effect: "Allow", Action, Resource: `arn:aws:s3:::${path}/*` },
    { Effect: "Allow", Action: "s3:ListBucket", Resource: `arn:aws:s3:::${path.split("/")[0]}` }
  );
}
function trustPolicy(repository, role) {
  const issuer = "token.actions.githubusercontent.com";
  const subject = role === "reader" ? [`repo:${repository}:pull_request`, `repo:${repository}:ref:refs/heads/gh-readonly-queue/*`] : `repo:${repository}:environment:production`;
  return policy({
    Effect: "Allow",
    Action: "sts:AssumeRoleWithWebIdentity",
    Principal: { Federated: `arn:aws:iam::ACCOUNT:oidc-provider/${issuer}` },
    Condition: { StringEquals: { [`${issuer}:aud`]: "sts.amazonaws.com" }, StringLike: { [`${issuer}:sub`]: subject } }
  });
}
function policy(...Statement) {
  return JSON.stringify({ Version: "2012-10-17", Statement }, null, 2);
}

// src/commands/init/blueprint.ts
function usesAws({ state }) {
  return state?.startsWith("s3://") ?? true;
}
function settingName({ repository: { slug } }, name) {
  return slug ? `${name}_${slug.toUpperCase()}` : name;
}

// src/commands/init/variables.ts
var call = /\benv_var\(\s*(['"])([A-Za-z_]\w*)\1\s*(?:(,)\s*(?:(['"])([^'"\\\n]*)\4\s*\)|(\d+)\s*\))?)?/g;
var secretName = /secret|pass(word|phrase)?(?![a-z])|pwd|token|private_key|keyfile_json|api_?key|credential/i;
var setByGitHub = /^(GITHUB_|RUNNER_|(CI|HOME|USER|PATH)$)/;
function variablesIn(text, key = "") {
  return [...text.matchAll(call)].map(([, , name = "", comma, , quoted2, digits]) => ({
    name,
    secret: secretName.test(`${name} ${key}`),
    defaults: comma ? [quoted2 ?? digits ?? null] : [],
    required: !comma
  })).filter(({ name }) => !setByGitHub.test(name));
}
function settingsVariables(settings, key = "") {
  if (typeof settings === "string") return variablesIn(settings, key);
  if (typeof settings !== "object") return [];
  return Object.entries(settings ?? {}).flatMap(([inner, value]) => settingsVariables(value, `${key} ${inner}`));
}
function projectVariables({ root: { folder, paths } }) {
  const files = [
    ...[PROJECT_FILE, ...PACKAGES_FILES, "selectors.yml"].filter((name) => folder.has(name)),
    ...folder.find(paths.properties, /\.(sql|ya?ml)$/).map(({ originalPath }) => originalPath)
  ];
  return files.flatMap((file) => variablesIn(folder.read(file)));
}
function merged(variables) {
  const byName = /* @__PURE__ */ new Map();
  for (const variable of variables) {
    const { name, secret, defaults, required } = byName.get(variable.name) ?? variable;
    byName.set(name, {
      name,
      secret: secret || variable.secret,
      defaults: [.../* @__PURE__ */ new Set([...defaults, ...variable.defaults])],
      required: required || variable.required
    });
  }
  return [...byName.values()].sort((left, right) => left.name < right.name ? -1 : 1);
}
function canPass({ secret, required, defaults }) {
  return secret || required || defaults.length === 1 && defaults[0] !== null;
}

// src/commands/init/steps.ts
function remainingSteps(blueprint) {
  const { repository, profile, prodTarget } = blueprint;
  const commitProfile = {
    title: "Commit a profiles.yml",
    text: `Put it in ${profile?.dir || "the repository's root"}, with the target '${prodTarget}' and a separate one, '${profile?.ciTarget}', for checks.
Read each credential with env_var(). Then delete the workflows and run init again, so that they pass those variables.`
  };
  return [
    {
      title: "Name your copy of the Action",
      text: "In each workflow, replace OWNER in `uses: OWNER/slim-ci@v0` with the GitHub account that holds it."
    },
    ...profile && !profile.ready ? [commitProfile] : [],
    databaseStep(blueprint),
    ...usesAws(blueprint) ? awsSteps(blueprint) : [],
    {
      title: "Create the GitHub environment `production`",
      text: `Limit it to the default branch, ${repository.defaultBranch}, so that no pull request can read its secrets.`
    },
    {
      title: "Add these secrets and variables",
      text: table([...ownSettings(blueprint), ...passedSettings(blueprint)])
    }
  ];
}
function databaseStep(blueprint) {
  const { type, profile } = blueprint;
  if (type !== "postgres") {
    return {
      title: `Create two logins on ${type}`,
      text: "Deploys need one that owns production. Checks need one that can create schemas, and only read the sources and production."
    };
  }
  const advice = [
    "-- Choose the passwords, and fill in any <NAME>. If production exists, write its owner in place of dbt_prod.",
    "-- Have the owner of each source schema set default privileges too.",
    ...profile ? ["-- The profile's targets must log in as these roles."] : []
  ];
  return { title: "Create the database roles, as a superuser", text: [...advice, roleSql(blueprint)].join("\n") };
}
function awsSteps({ state = "s3://BUCKET/PREFIX", repository: { name = "OWNER/REPO" } }) {
  return ["reader", "writer"].map((role) => ({
    title: `Create the state's ${role} role in AWS IAM`,
    text: `Its policy:
${accessPolicy(state, role)}
Its trust policy, with your account's id for ACCOUNT:
${trustPolicy(name, role)}`
  }));
}
function ownSettings(blueprint) {
  const { state, profile, schema } = blueprint;
  const own = (needed, name, kind, value) => needed ? [[settingName(blueprint, name), kind, value]] : [];
  const aws = usesAws(blueprint);
  return [
    ...own(!state, "DBT_STATE", "variable", "s3://BUCKET/PREFIX, for this project alone"),
    ...aws ? [["AWS_REGION", "variable", "the bucket's region"]] : [],
    ...own(aws, "DBT_STATE_READ_ROLE", "variable", "the reader role's ARN"),
    ...own(aws, "DBT_STATE_WRITE_ROLE", "variable", "the writer role's ARN"),
    ...own(!profile && !schema, "DBT_PROD_SCHEMA", "variable", "production's schema"),
    ...own(!profile, "DBT_CI_DATABASE_URL", "repository secret", "a postgres:// URL for dbt_ci"),
    ...own(!profile, "DBT_PROD_DATABASE_URL", "secret of production", "a postgres:// URL for dbt_prod")
  ];
}
function passedSettings({ variables: { check: check2, deploy: deploy2 } }) {
  return merged([...check2, ...deploy2]).flatMap((variable) => {
    const { name, secret, required } = variable;
    if (!canPass(variable))
      return [[name, "variable", "optional; to set it, also add it under `env` in the workflows"]];
    if (!secret) return [[name, "variable", required ? "read by env_var()" : "optional: env_var() has a default"]];
    const isIn = (variables) => variables.some((other) => other.name === name);
    return [
      ...isIn(check2) ? [[name, "repository secret", "its value for checks"]] : [],
      ...isIn(deploy2) ? [[name, "secret of production", "its value for deploys"]] : []
    ];
  });
}
function table(rows) {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, kind, value]) => `${name.padEnd(width)}  ${kind.padEnd(20)}  ${value}`).join("\n");
}

// src/commands/init/survey.ts
import { randomUUID as randomUUID4 } from "node:crypto";
import { existsSync as existsSync2, readFileSync as readFileSync2, realpathSync } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/commands/init/repository.ts
import { relative, sep } from "node:path";
async function findRepository(run, checkout) {
  const ask = (...args) => git(run, checkout, ...args);
  const { dir } = checkout.project;
  const up = await ask("rev-parse", "--show-toplevel");
  const root = up ?? (pathInside(run.host.cwd, dir) === void 0 ? dir : run.host.cwd);
  const folder = (await ask("rev-parse", "--show-prefix"))?.replace(/\/$/, "") ?? pathInside(root, dir) ?? "";
  const defaultBranch = (await ask("symbolic-ref", "refs/remotes/origin/HEAD"))?.replace("refs/remotes/origin/", "") || await ask("for-each-ref", "--count=1", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master") || await ask("branch", "--show-current") || "main";
  const name = /[/:]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(await ask("remote", "get-url", "origin") ?? "")?.[1];
  return { root, folder, slug: slugOf(folder), defaultBranch, name };
}
function pathInside(root, path) {
  const parts = relative(root, path).split(sep);
  return parts[0] === ".." ? void 0 : parts.join("/");
}
function slugOf(folder) {
  const slug = folder.toLowerCase().replace(/\W+/g, "_");
  return slug === folder ? slug : `${slug}_${shortHash(folder, 4)}`;
}

// src/commands/init/survey.ts
async function survey(run) {
  const { options, host, draft } = run;
  const { prodTarget } = options;
  const opening = {
    projectDir: resolve(host.cwd, options.projectDir),
    vars: options.vars,
    env: host.env,
    invocation: { id: randomUUID4(), startedAt: /* @__PURE__ */ new Date(), which: "parse", fullRefresh: false, empty: false },
    log: () => {
    }
  };
  const project = openProject(opening);
  draft.project = project.name;
  const repository = await findRepository(run, { project });
  const dirs = options.profilesDir ? [resolve(host.cwd, options.profilesDir)] : [project.dir, repository.root, ...host.env.HOME ? [join2(host.env.HOME, ".dbt")] : []];
  const profilesDir = dirs.find((dir2) => existsSync2(join2(dir2, "profiles.yml")));
  const file = profilesDir && realpathSync(join2(profilesDir, "profiles.yml"));
  const text = file ? readFileSync2(file, "utf8") : "";
  const ofProject = projectVariables(project);
  const unset = [...ofProject, ...variablesIn(text)].filter(({ required }) => required);
  const env = { ...Object.fromEntries(unset.map(({ name }) => [name, `<${name}>`])), ...host.env };
  const profile = await orNote(
    run,
    "The profile was not read, so Postgres is assumed.",
    () => loadProfile({ project, profilesDir: profilesDir ?? dirs[0], env, mask: (secret) => host.mask(secret) })
  );
  const targets = profile?.targetNames ?? [];
  const hasProduction = targets.includes(prodTarget);
  const type = profile?.typeOf(options.target ?? (hasProduction ? prodTarget : profile.defaultTarget)) ?? "postgres";
  const known = hasProduction ? await orNote(run, "Production's target was not read.", () => profile?.target(prodTarget)) : void 0;
  const dir = profilesDir && pathInside(realpathSync(repository.root), realpathSync(profilesDir));
  const committed = file !== void 0 && dir !== void 0 && !await git(run, { project }, "check-ignore", file);
  const ciTarget = options.target ?? checkTarget(profile, prodTarget);
  const ready = committed && hasProduction && ciTarget !== prodTarget && targets.includes(ciTarget);
  const usesProfile = type !== "postgres" || ready && options.schema === void 0;
  const outputs = usesProfile && committed ? load(text, { json: true })?.[project.profileName ?? ""]?.outputs : void 0;
  const ofProduction = settingsVariables(outputs?.[prodTarget]);
  const schema = options.schema ?? known?.schema;
  const database = known?.database ?? "<DATABASE>";
  const target = {
    threads: 1,
    ...known,
    name: prodTarget,
    type,
    database,
    dbname: database,
    schema: schema ?? "<PRODUCTION_SCHEMA>"
  };
  const schemas = type === "postgres" ? await orNote(
    run,
    "The project was not parsed, so the SQL lacks its sources and custom schemas.",
    () => schemasOf(openProject({ ...opening, env }), target)
  ) : void 0;
  return {
    repository,
    type,
    profile: usesProfile ? { dir: committed ? dir : repository.folder, ciTarget, ready } : void 0,
    database,
    schema: unset.some(({ name }) => schema?.includes(`<${name}>`)) ? void 0 : schema,
    schemas: schemas ?? { production: [target.schema], sources: ["<SOURCE_SCHEMA>"] },
    variables: {
      // A check reads the project as production does, but never connects as production.
      check: merged([
        ...ofProject,
        ...settingsVariables(outputs?.[ciTarget]),
        ...merged(ofProduction).filter(({ secret }) => !secret)
      ]),
      deploy: merged([...ofProject, ...ofProduction])
    }
  };
}
function checkTarget(profile, prodTarget) {
  return !profile || profile.targetNames.includes("ci") || profile.defaultTarget === prodTarget ? "ci" : profile.defaultTarget;
}
async function schemasOf(project, target) {
  const { manifest } = (await loadProject(project)).resolve(target);
  const built = Object.values(manifest.nodes).filter(({ relation_name }) => relation_name);
  const production = /* @__PURE__ */ new Set([target.schema, ...built.map(({ schema }) => schema).sort()]);
  const sources = new Set(Object.values(manifest.sources).map(({ schema }) => schema));
  return { production: [...production], sources: [...sources].filter((schema) => !production.has(schema)).sort() };
}
async function orNote({ draft }, consequence, read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    const { file } = error.details;
    draft.notes.push({ kind: "warning", message: `${consequence} ${file ? `${file}: ` : ""}${error.message}` });
    return void 0;
  }
}

// src/commands/init/workflows.ts
var adapterPackages = { spark: "dbt-spark[PyHive]" };
function workflowsFor(blueprint) {
  const { slug, defaultBranch } = blueprint.repository;
  const own = slug && `-${slug}`;
  const title = slug && ` (${slug})`;
  const idToken = usesAws(blueprint) ? "\n  id-token: write # to sign in to AWS" : "";
  const branch = defaultBranch.replace(/[+!]/g, "\\$&");
  const deploy2 = (job, concurrency, inputs2) => `permissions:
  contents: read${idToken}
  pull-requests: read # for the label full-refresh on merged pull requests

# ${concurrency}
concurrency:
  group: dbt-production${own}
  cancel-in-progress: false

jobs:
  ${job}${own}:
    runs-on: ubuntu-latest
    environment: production
    steps:
${steps(blueprint, "deploy", inputs2)}
`;
  const check2 = `# Checks each pull request in a schema of its own, and drops that schema when the pull request closes.
name: dbt check${title}

on:
  pull_request:
    # The label full-refresh approves a refresh. Do not skip the job for other labels: GitHub counts that as a pass.
    types: [opened, synchronize, reopened, closed, labeled, unlabeled]
  merge_group:

permissions:
  contents: read${idToken}
  pull-requests: write # for the comment and the label

# Runs of one pull request share a schema, so a new one ends the last. A run for any other label waits its turn.
concurrency:
  group: dbt-check${own}-${expression("github.event.pull_request.number || github.ref")}
  cancel-in-progress: ${expression("!github.event.label || github.event.label.name == 'full-refresh'")}

jobs:
  check${own}:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
${steps(blueprint, "check", [])}
`;
  const merge = `# Deploys each merge and publishes the new state. The nightly run also drops branch schemas older than 14 days.
name: dbt publish${title}

on:
  push:
    branches: ${dump([branch], { flowLevel: 0, lineWidth: -1 }).trimEnd()}
  schedule:
    - cron: "17 3 * * *"

${deploy2("publish", "One deploy at a time, refreshes included, and none is cut off halfway.", [])}`;
  const refresh2 = `# Rebuilds the models that you name from nothing, then their descendants. Start it from the Actions tab.
name: dbt refresh${title}

on:
  workflow_dispatch:
    inputs:
      select:
        description: Models to rebuild. Rows that their sources no longer hold are lost.
        type: string
        required: true

${deploy2("refresh", "The same group as the publish workflow.", [`select: ${expression("inputs.select")}`])}`;
  return [
    [`dbt${own}-pull-request.yml`, check2],
    [`dbt${own}-merge.yml`, merge],
    [`dbt${own}-refresh.yml`, refresh2]
  ];
}
function steps(blueprint, role, firstInputs) {
  const { type, engine } = blueprint;
  const checkout = "- uses: actions/checkout@v6\n  with:\n    persist-credentials: false";
  const install = [
    '- uses: actions/setup-python@v6\n  with:\n    python-version: "3.12"',
    `- run: pip install dbt-core "$ADAPTER"${block("env", [`ADAPTER: ${scalar(adapterPackages[type] ?? `dbt-${type}`)}`])}`
  ];
  const env = blueprint.variables[role].filter(canPass).map((variable) => `${scalar(variable.name)}: ${variableValue(variable)}`);
  const action = `- uses: OWNER/slim-ci@v0${block("with", [...firstInputs, ...inputs(blueprint, role)])}${block("env", env)}`;
  return [
    checkout,
    ...type !== "postgres" || engine === "dbt" ? install : [],
    ...usesAws(blueprint) ? [signIn(blueprint, role)] : [],
    action
  ].join("\n\n").replace(/^(?=.)/gm, "      ");
}
function signIn(blueprint, role) {
  const condition = `# Forks and Dependabot get no credentials. slim-ci then only parses the project, and says so.
- if: >-
    github.actor != 'dependabot[bot]' &&
    (github.event_name == 'merge_group' || github.event.pull_request.head.repo.full_name == github.repository)
 `;
  const arn = settingName(blueprint, role === "check" ? "DBT_STATE_READ_ROLE" : "DBT_STATE_WRITE_ROLE");
  const settings = [`role-to-assume: ${expression(`vars.${arn}`)}`, `aws-region: ${expression("vars.AWS_REGION")}`];
  return `${role === "check" ? condition : "-"} uses: aws-actions/configure-aws-credentials@v6${block("with", settings)}`;
}
function inputs(blueprint, role) {
  const { repository, profile, prodTarget, engine, vars, state, schema } = blueprint;
  const setting = (kind, name) => expression(`${kind}.${settingName(blueprint, name)}`);
  const values = {
    "project-dir": repository.folder && scalar(repository.folder),
    "profiles-dir": profile && profile.dir !== repository.folder && scalar(profile.dir || "."),
    // Named for deploys too, so that the nightly cleanup needs no second login.
    target: profile && scalar(role === "check" ? profile.ciTarget : prodTarget),
    "prod-target": prodTarget !== "prod" && scalar(prodTarget),
    engine,
    vars: vars && scalar(vars),
    state: state ? scalar(state) : setting("vars", "DBT_STATE"),
    "database-url": !profile && setting("secrets", role === "check" ? "DBT_CI_DATABASE_URL" : "DBT_PROD_DATABASE_URL"),
    schema: !profile && (schema ? scalar(schema) : setting("vars", "DBT_PROD_SCHEMA"))
  };
  return Object.entries(values).flatMap(([name, value]) => value ? [`${name}: ${value}`] : []);
}
function variableValue({ name, secret, required, defaults: [fallback] }) {
  if (secret) return expression(`secrets.${name}`);
  return required || !fallback ? expression(`vars.${name}`) : JSON.stringify(expression(`vars.${name} || '${fallback}'`));
}
function block(key, lines) {
  return lines.length === 0 ? "" : `
  ${key}:${lines.map((line) => `
    ${line}`).join("")}`;
}
function expression(code) {
  return `\${{ ${code} }}`;
}
function scalar(text) {
  const inert = text.replace(/\$\{\{/g, (opening) => expression(`'${opening}'`));
  return dump(inert, { lineWidth: -1, quotingType: '"', forceQuotes: inert.includes("\n") }).trimEnd();
}

// src/commands/init/index.ts
async function init(run) {
  const { prodTarget, engine, vars } = run.options;
  if (vars?.includes("DBT_ENV_SECRET")) {
    throw new SetupError("init writes --vars into the workflows, so it must hold no secret.", {
      hint: "Leave the secret out, and add it to the workflows as a GitHub secret."
    });
  }
  const blueprint = { state: await stateLocation(run), prodTarget, engine, vars, ...await survey(run) };
  const written = [];
  const kept = [];
  run.draft.setup = { written, kept, steps: [] };
  for (const [name, text] of workflowsFor(blueprint)) {
    const path = `.github/workflows/${name}`;
    (await create(join3(blueprint.repository.root, path), text) ? written : kept).push(path);
  }
  run.draft.setup = { written, kept, steps: remainingSteps(blueprint) };
}
async function stateLocation(run) {
  if (run.options.state === void 0) return void 0;
  const { location, writable } = await requireStore(run);
  if (!writable) {
    throw new SetupError(`The workflows could not publish to ${location}, which is read-only.`, {
      hint: "Give --state an s3:// location."
    });
  }
  if (!location.startsWith("s3://")) {
    const message = `The state is the folder ${location}, which GitHub's own runners lose after each job. Use a runner that keeps it, or an s3:// location.`;
    run.draft.notes.push({ kind: "warning", message });
  }
  return location;
}
async function create(path, text) {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new SetupError(`Cannot write ${path} (${code}).`, { hint: "Check that this user may write there.", cause });
  }
}

// src/commands/parse.ts
import { mkdir as mkdir2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
async function parse(run) {
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    await engine.prepare();
    const { production } = await engine.resolve({ connects: false });
    await writeManifest(workspace, jsonWithoutSecrets(production, run.host.secrets));
  });
  run.draft.notes.push({ kind: "info", message: "Wrote target/manifest.json." });
}
async function writeManifest({ project }, json) {
  const folder = join4(project.dir, "target");
  try {
    await mkdir2(folder, { recursive: true });
    await writeFile2(join4(folder, "manifest.json"), json);
  } catch (cause) {
    throw new SetupError(`Cannot write target/manifest.json: ${cause.message}`, { cause });
  }
}

// src/commands/plan.ts
async function plan(run) {
  const store = await requireStore(run);
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    const { manifest: state, sources } = await downloadState(run, store, engine);
    const resolution = await engine.resolve({ productionTarget: run.options.prodTarget, state, connects: false });
    const selection = planFromOptions(
      run,
      versionsOf(resolution, state, recordedFreshness(workspace, sources)),
      whatChanged
    );
    reportPlan(run, resolution.manifest, selection);
    Object.assign(run.draft, describeReach(resolution.manifest, selection));
  });
}

// src/commands/publish-artifacts.ts
import { hash, randomUUID as randomUUID5 } from "node:crypto";
import { existsSync as existsSync3, readFileSync as readFileSync3 } from "node:fs";
import { join as join5, resolve as resolve2 } from "node:path";
var passing = ["success", "pass", "warn", "no-op"];
async function publishArtifacts(run, store, folder) {
  const { host, draft } = run;
  const artifacts = await openStore(resolve2(host.cwd, folder), host);
  const { manifest, sources } = await readState(artifacts);
  if (!manifest) {
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run."
    });
  }
  draft.project = manifest.metadata.project_name;
  draft.published = false;
  const file = await artifacts.get("run_results.json");
  const results = file && parseRunResults(file.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) {
    const message = `${folder} has no run_results.json of dbt build or dbt run, so all of the manifest is taken as deployed.`;
    draft.notes.push({ kind: "not-checked", message });
  }
  manifest.slim_ci ??= await extraState(run, manifest, resolve2(host.cwd, folder));
  const previous = await readState(store);
  const published = previous.manifest?.slim_ci;
  const checkout = { project: { dir: resolve2(host.cwd, run.options.projectDir) } };
  const commit = await currentCommit(run, checkout);
  await refuseOlderCommit(run, checkout, commit, { sha: published?.commit, time: published?.commit_time });
  const plan2 = makePlan({
    manifest,
    production: manifest,
    state: previous.manifest,
    select: ["package:*"],
    exclude: []
  });
  const built = deployedBy(manifest, knowsWhatRan && previous.manifest ? results : void 0);
  const extras = {
    deployed_by: "dbt",
    deploy_id: randomUUID5(),
    commit: commit.sha,
    commit_time: commit.time,
    left_behind: published?.left_behind
  };
  const next = nextManifest(manifest, previous.manifest, { plan: plan2, built, extras });
  await writeState(store, { manifest: next, sources }, previous);
  draft.published = true;
  const pending = next.slim_ci?.pending?.length ?? 0;
  if (pending > 0) {
    draft.notes.push({
      kind: "info",
      message: `dbt's run left out ${pending} changed nodes, which still count as changed.`
    });
  }
}
async function extraState(run, dbts, artifactsDir) {
  let obstacle;
  try {
    const workspace = await openWorkspace(run);
    const { profile, targetName } = workspace;
    await installPackages(run, workspace.project);
    const project = await readProject(workspace);
    const { manifest } = project.resolve(profile.target(targetName, { database: databaseOf(dbts) }));
    const { changed, deleted } = makePlan({
      manifest,
      production: manifest,
      state: dbts,
      select: ["package:*"],
      exclude: []
    });
    const [differing] = [
      ...changed.keys(),
      ...deleted,
      ...isSameProjectFile(project.dir, artifactsDir) ? [] : ["dbt_project.yml"]
    ];
    if (differing === void 0) return manifest.slim_ci;
    obstacle = `The project here is not the one that dbt ran: ${differing} differs.`;
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    obstacle = error.message;
  }
  run.draft.project = dbts.metadata.project_name;
  const message = `Later checks will not see a change to a var, or to a seed over 1 MiB. ${obstacle}`;
  run.draft.notes.push({ kind: "not-checked", message });
  return void 0;
}
function isSameProjectFile(projectDir, artifactsDir) {
  const cache = join5(artifactsDir, "partial_parse.msgpack");
  if (!existsSync3(cache)) return true;
  const text = readFileSync3(join5(projectDir, "dbt_project.yml"), "utf8").replace(/\r\n?/g, "\n");
  return readFileSync3(cache).includes(hash("sha256", text));
}
function refuseFailures(results) {
  const failed = results?.results.filter(({ status }) => !passing.includes(status)) ?? [];
  const [first] = failed.toSorted(
    (left, right) => Number(left.status === "skipped") - Number(right.status === "skipped")
  );
  if (!first) return;
  const others = failed.length > 1 ? `, and ${failed.length - 1} more did not succeed` : "";
  throw new ProjectError(
    `dbt's run_results.json shows failures: ${first.id} ended as '${first.status}'${others}. Nothing was uploaded.`,
    {
      hint: "Publishing it would hide the failed nodes from later checks. Fix the run, then publish its artifacts."
    }
  );
}
function deployedBy(manifest, results) {
  const isUnknown = (id) => results === void 0 || results.which === "run" && !id.startsWith("model.");
  const all = [...Object.keys(manifest.nodes), ...Object.keys(manifest.unit_tests)];
  return /* @__PURE__ */ new Set([...all.filter(isUnknown), ...results?.results.map(({ id }) => id) ?? []]);
}

// src/commands/publish.ts
var whatIsDue = ["source_status:fresher+", ...whatChanged];
async function publish2(run) {
  const store = await writableStore(run);
  if (run.options.artifacts !== void 0) return publishArtifacts(run, store, run.options.artifacts);
  await deploy(run, store, (versions) => ({
    plan: planFromOptions(run, versions, run.host.github?.event === "schedule" ? whatIsDue : whatChanged),
    refreshed: /* @__PURE__ */ new Set()
  }));
}
async function refresh(run) {
  if (run.options.select.length === 0 && run.options.selector === void 0) {
    throw new SetupError("refresh needs --select.", {
      hint: "Name the models to rebuild from nothing. Their sources must still hold the history that you want to keep."
    });
  }
  await deploy(run, await writableStore(run), (versions) => {
    const { manifest } = versions;
    const asked = planFromOptions(run, versions, []).nodes.flatMap(({ id }) => manifest.nodes[id] ?? []);
    const models = asked.filter(({ resource_type }) => resource_type !== "test");
    if (models.length === 0) throw new SetupError("--select matches no model or seed, so there is nothing to refresh.");
    for (const node of models.filter((model) => !shouldRefresh(model, true))) {
      run.draft.notes.push({
        kind: "warning",
        node: node.unique_id,
        message: "It sets full_refresh: false, so it was run as usual."
      });
    }
    const refreshed = new Set(models.map(({ unique_id }) => unique_id));
    const undeployed = makePlan({ ...versions, select: whatChanged, exclude: [] });
    const everything = makePlan({ ...versions, select: ["package:*"], exclude: [] });
    const reasons = new Map([
      ...[...everything.graph.descendants(refreshed)].map((id) => [id, "below a refreshed model"]),
      ...undeployed.nodes.map(({ id, reason }) => [id, reason]),
      ...[...refreshed].map((id) => [id, "full refresh"])
    ]);
    const nodes = everything.nodes.flatMap(
      ({ id }) => reasons.has(id) ? [{ id, reason: reasons.get(id) ?? "" }] : []
    );
    return { plan: { ...undeployed, nodes }, refreshed };
  });
}
async function writableStore(run) {
  if (run.options.empty || run.options.sample !== void 0) {
    throw new SetupError(`${run.command} takes neither --empty nor --sample: production would lose its rows.`, {
      hint: "Remove the option, or DBT_EMPTY and DBT_SAMPLE, from this job."
    });
  }
  await refuseOtherRefs(run);
  return requireWritable(run, await requireStore(run));
}
async function deploy(run, store, planner) {
  const { options, host, draft } = run;
  host.progress({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    const commit = await currentCommit(run, workspace);
    draft.schema = resolution.schema;
    draft.published = false;
    draft.published = await resolution.deploy({
      store,
      commit,
      adopt: options.adopt,
      dropDeleted: options.dropDeleted,
      refuseIfOlderThan: (deployed) => refuseOlderCommit(run, workspace, commit, deployed),
      plan({ manifest: state, sources }, measured) {
        if (!state) noteFirstRun(run, store);
        for (const { unique_id: node, status } of measured.results.filter((result) => result.status !== "pass")) {
          draft.notes.push({ kind: "warning", node, message: `The source is staler than its ${status}_after allows.` });
        }
        const freshness = { previous: sources, current: assumingNewRows(measured, resolution.manifest) };
        const { plan: plan2, refreshed } = planner(versionsOf(resolution, state, freshness));
        const isApproved = refreshApproval(
          run,
          (github, label) => github.mergedWithLabel(label, state?.slim_ci?.commit)
        );
        return { plan: plan2, refresh: { asked: refreshed, isApproved } };
      }
    });
  });
}

// src/commands/pull.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join7, resolve as resolve3 } from "node:path";

// src/state/mirror.ts
import { createHash, randomUUID as randomUUID6 } from "node:crypto";
import { mkdir as mkdir3, readFile, rename, rm, writeFile as writeFile3 } from "node:fs/promises";
import { join as join6 } from "node:path";
var receiptName = ".pulled";
var maxRounds = 3;
async function mirrorState(store, origin, folder) {
  const held = await readCopy(folder, origin);
  const { manifest, sources } = await downloadPair(store, held);
  if (!manifest) {
    throw new SetupError(`There is no state to pull: ${store.location} has no ${manifestName}.`, {
      hint: "Check --state. The first publish from the default branch creates it."
    });
  }
  const changed = !isSame(manifest, held.manifest) || !isSame(sources, held.sources);
  try {
    if (changed) {
      parseManifest(toText(manifest.bytes), `${store.location}/${manifestName}`);
      if (sources) parseSourceFreshness(toText(sources.bytes), `${store.location}/${sourcesName}`);
    }
    await mkdir3(folder, { recursive: true });
    await writeFile3(join6(folder, ".gitignore"), "*\n");
    if (changed) await replacePair(folder, manifest, sources);
    const lines = [manifest, sources].map((file) => file ? `${fingerprint(origin, file.bytes)}${file.version}` : "");
    await writeFile3(join6(folder, receiptName), lines.join("\n"));
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(`Could not write to ${folder}: ${causeOf(cause)}.`, {
      hint: "Check that it is a folder that this user may write, on a disk with room.",
      cause
    });
  }
  return changed;
}
async function readCopy(folder, origin) {
  const read = (name) => readFile(join6(folder, name)).catch(() => void 0);
  const receipt = (await read(receiptName))?.toString().split("\n") ?? [];
  async function held(name) {
    const bytes = await read(name);
    if (!bytes) return void 0;
    const start = fingerprint(origin, bytes);
    return { bytes, version: receipt.find((line) => line.startsWith(start))?.slice(start.length) ?? "" };
  }
  return { manifest: await held(manifestName), sources: await held(sourcesName) };
}
async function downloadPair(store, held) {
  let manifest = held.manifest;
  let sources = await store.download(sourcesName, held.sources);
  for (let round = 1; round <= maxRounds; round++) {
    const before = sources;
    manifest = await store.download(manifestName, manifest);
    sources = await store.download(sourcesName, before);
    if (isSame(before, sources)) return { manifest, sources };
  }
  throw new SetupError(`The state in ${store.location} kept changing while it was read.`, {
    hint: "Pull again once the deploys have ended."
  });
}
async function replacePair(folder, manifest, sources) {
  const drafts = join6(folder, `.draft-${randomUUID6()}`);
  try {
    await mkdir3(drafts);
    await writeFile3(join6(drafts, manifestName), manifest.bytes, { flush: true });
    if (sources) await writeFile3(join6(drafts, sourcesName), sources.bytes, { flush: true });
    await rm(join6(folder, sourcesName), { force: true });
    await rename(join6(drafts, manifestName), join6(folder, manifestName));
    if (sources) await rename(join6(drafts, sourcesName), join6(folder, sourcesName));
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
}
function isSame(left, right) {
  return left && right ? left.bytes.equals(right.bytes) : left === right;
}
function fingerprint(origin, bytes) {
  return createHash("sha256").update(`${origin}\0`).update(bytes).digest("hex");
}

// src/commands/pull.ts
async function pull(run) {
  const { options, host } = run;
  const store = await requireStore(run);
  const projectDir = resolve3(host.cwd, options.projectDir);
  if (!existsSync4(join7(projectDir, PROJECT_FILE))) {
    throw new SetupError(`There is no ${PROJECT_FILE} in ${projectDir}.`, {
      hint: "Run in the folder of a dbt project, or name it with --project-dir."
    });
  }
  const folder = join7(projectDir, ".state");
  if (resolve3(host.cwd, store.location) === folder) {
    throw new SetupError("--state, or DBT_STATE, names .state/ itself.", {
      hint: "Give --state the place that production publishes to, such as s3://bucket/prefix."
    });
  }
  host.progress({ kind: "step", message: `Reading the state in ${store.location}` });
  const origin = JSON.stringify([options.state, host.env.AWS_ENDPOINT_URL_S3, host.env.AWS_ENDPOINT_URL]);
  run.draft.pulled = await mirrorState(store, origin, folder);
}

// src/commands/index.ts
var recipes = {
  check,
  publish: publish2,
  refresh,
  cleanup,
  plan,
  build,
  parse,
  pull,
  init
};
async function runCommand(command, options, host) {
  const started = performance.now();
  const draft = { notes: [] };
  const failure = await recipes[command]({ command, options, host, draft }).then(
    () => void 0,
    (thrown) => describeFailure(command, thrown)
  );
  const { outcomes, ...fields } = draft;
  const findings = [...outcomes?.findings ?? [], ...failure?.findings ?? []];
  return {
    command,
    status: failure?.status ?? (findings.some(({ fails }) => fails) ? "fail" : "pass"),
    ...fields,
    nodes: outcomes?.nodes ?? draft.nodes ?? [],
    findings,
    notes: [...draft.notes, ...outcomes?.notes ?? []],
    seconds: Math.round(performance.now() - started) / 1e3,
    error: failure?.error
  };
}
function describeFailure(command, thrown) {
  const error = thrown instanceof DatabaseError ? new SetupError(`The database refused a step: ${thrown.safeMessage}.`) : thrown;
  const report = failureReport(command, error);
  const node = error instanceof ProjectError ? error.details.node : void 0;
  return node && report.error ? { ...report, findings: [{ node, kind: "build-error", ...report.error, fails: true }] } : report;
}

export {
  runCommand
};
