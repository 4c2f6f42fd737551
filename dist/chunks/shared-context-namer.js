import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Dict,
  HostFunction,
  HostObject,
  Lazy,
  Methods,
  StrEnum,
  Template,
  Tuple,
  Undefined,
  ValueSet,
  arithmetic,
  call,
  compare,
  controlEscapes,
  defineFunction,
  enforce,
  equals,
  floorDivide,
  fromJson,
  fromPlain,
  getAttribute,
  isIterable,
  iterate,
  length,
  limitError,
  literalEval,
  numeric,
  ratio,
  repr,
  returnFunction,
  roundDivide,
  runAsync,
  runSync,
  spaceCharacters,
  spend,
  spendOnItems,
  spendOnText,
  str,
  strip,
  toExact,
  toJson,
  toKwargs,
  toList,
  toPlain,
  truthy,
  typeName,
  update,
  wait
} from "./shared-jinja-values-plain.js";
import {
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  append,
  cached,
  isJsonObject,
  mapValues
} from "./shared-shape.js";
import {
  ProjectError,
  attempt
} from "./shared-errors.js";

// node_modules/js-yaml/dist/js-yaml.mjs
function getDefaultExportFromCjs(x) {
  return x && x.__esModule && Object.prototype.hasOwnProperty.call(x, "default") ? x["default"] : x;
}
var jsYaml = {};
var loader = {};
var common = {};
var hasRequiredCommon;
function requireCommon() {
  if (hasRequiredCommon) return common;
  hasRequiredCommon = 1;
  function isNothing(subject) {
    return typeof subject === "undefined" || subject === null;
  }
  function isObject(subject) {
    return typeof subject === "object" && subject !== null;
  }
  function toArray(sequence) {
    if (Array.isArray(sequence)) return sequence;
    else if (isNothing(sequence)) return [];
    return [sequence];
  }
  function extend(target, source) {
    if (source) {
      const sourceKeys = Object.keys(source);
      for (let index = 0, length2 = sourceKeys.length; index < length2; index += 1) {
        const key = sourceKeys[index];
        target[key] = source[key];
      }
    }
    return target;
  }
  function repeat3(string, count2) {
    let result = "";
    for (let cycle2 = 0; cycle2 < count2; cycle2 += 1) {
      result += string;
    }
    return result;
  }
  function isNegativeZero(number) {
    return number === 0 && Number.NEGATIVE_INFINITY === 1 / number;
  }
  common.isNothing = isNothing;
  common.isObject = isObject;
  common.toArray = toArray;
  common.repeat = repeat3;
  common.isNegativeZero = isNegativeZero;
  common.extend = extend;
  return common;
}
var exception;
var hasRequiredException;
function requireException() {
  if (hasRequiredException) return exception;
  hasRequiredException = 1;
  function formatError(exception2, compact) {
    let where = "";
    const message = exception2.reason || "(unknown reason)";
    if (!exception2.mark) return message;
    if (exception2.mark.name) {
      where += 'in "' + exception2.mark.name + '" ';
    }
    where += "(" + (exception2.mark.line + 1) + ":" + (exception2.mark.column + 1) + ")";
    if (!compact && exception2.mark.snippet) {
      where += "\n\n" + exception2.mark.snippet;
    }
    return message + " " + where;
  }
  function YAMLException2(reason, mark) {
    Error.call(this);
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    } else {
      this.stack = new Error().stack || "";
    }
  }
  YAMLException2.prototype = Object.create(Error.prototype);
  YAMLException2.prototype.constructor = YAMLException2;
  YAMLException2.prototype.toString = function toString(compact) {
    return this.name + ": " + formatError(this, compact);
  };
  exception = YAMLException2;
  return exception;
}
var snippet;
var hasRequiredSnippet;
function requireSnippet() {
  if (hasRequiredSnippet) return snippet;
  hasRequiredSnippet = 1;
  const common2 = requireCommon();
  function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position - maxHalfLength + head.length;
    }
    if (lineEnd - position > maxHalfLength) {
      tail = " ...";
      lineEnd = position + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
      pos: position - lineStart + head.length
      // relative position
    };
  }
  function padStart(string, max) {
    return common2.repeat(" ", max - string.length) + string;
  }
  function makeSnippet(mark, options) {
    options = Object.create(options || null);
    if (!mark.buffer) return null;
    if (!options.maxLength) options.maxLength = 79;
    if (typeof options.indent !== "number") options.indent = 1;
    if (typeof options.linesBefore !== "number") options.linesBefore = 3;
    if (typeof options.linesAfter !== "number") options.linesAfter = 2;
    const re = /\r?\n|\r|\0/g;
    const lineStarts = [0];
    const lineEnds = [];
    let match;
    let foundLineNo = -1;
    while (match = re.exec(mark.buffer)) {
      lineEnds.push(match.index);
      lineStarts.push(match.index + match[0].length);
      if (mark.position <= match.index && foundLineNo < 0) {
        foundLineNo = lineStarts.length - 2;
      }
    }
    if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
    let result = "";
    const lineNoLength = Math.min(mark.line + options.linesAfter, lineEnds.length).toString().length;
    const maxLineLength = options.maxLength - (options.indent + lineNoLength + 3);
    for (let i = 1; i <= options.linesBefore; i++) {
      if (foundLineNo - i < 0) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo - i],
        lineEnds[foundLineNo - i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]),
        maxLineLength
      );
      result = common2.repeat(" ", options.indent) + padStart((mark.line - i + 1).toString(), lineNoLength) + " | " + line2.str + "\n" + result;
    }
    const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
    result += common2.repeat(" ", options.indent) + padStart((mark.line + 1).toString(), lineNoLength) + " | " + line.str + "\n";
    result += common2.repeat("-", options.indent + lineNoLength + 3 + line.pos) + "^\n";
    for (let i = 1; i <= options.linesAfter; i++) {
      if (foundLineNo + i >= lineEnds.length) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo + i],
        lineEnds[foundLineNo + i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]),
        maxLineLength
      );
      result += common2.repeat(" ", options.indent) + padStart((mark.line + i + 1).toString(), lineNoLength) + " | " + line2.str + "\n";
    }
    return result.replace(/\n$/, "");
  }
  snippet = makeSnippet;
  return snippet;
}
var type;
var hasRequiredType;
function requireType() {
  if (hasRequiredType) return type;
  hasRequiredType = 1;
  const YAMLException2 = requireException();
  const TYPE_CONSTRUCTOR_OPTIONS = [
    "kind",
    "multi",
    "resolve",
    "construct",
    "instanceOf",
    "predicate",
    "represent",
    "representName",
    "defaultStyle",
    "styleAliases"
  ];
  const YAML_NODE_KINDS = [
    "scalar",
    "sequence",
    "mapping"
  ];
  function compileStyleAliases(map2) {
    const result = {};
    if (map2 !== null) {
      Object.keys(map2).forEach(function(style) {
        map2[style].forEach(function(alias) {
          result[String(alias)] = style;
        });
      });
    }
    return result;
  }
  function Type2(tag, options) {
    options = options || {};
    Object.keys(options).forEach(function(name) {
      if (TYPE_CONSTRUCTOR_OPTIONS.indexOf(name) === -1) {
        throw new YAMLException2('Unknown option "' + name + '" is met in definition of "' + tag + '" YAML type.');
      }
    });
    this.options = options;
    this.tag = tag;
    this.kind = options["kind"] || null;
    this.resolve = options["resolve"] || function() {
      return true;
    };
    this.construct = options["construct"] || function(data) {
      return data;
    };
    this.instanceOf = options["instanceOf"] || null;
    this.predicate = options["predicate"] || null;
    this.represent = options["represent"] || null;
    this.representName = options["representName"] || null;
    this.defaultStyle = options["defaultStyle"] || null;
    this.multi = options["multi"] || false;
    this.styleAliases = compileStyleAliases(options["styleAliases"] || null);
    if (YAML_NODE_KINDS.indexOf(this.kind) === -1) {
      throw new YAMLException2('Unknown kind "' + this.kind + '" is specified for "' + tag + '" YAML type.');
    }
  }
  type = Type2;
  return type;
}
var schema;
var hasRequiredSchema;
function requireSchema() {
  if (hasRequiredSchema) return schema;
  hasRequiredSchema = 1;
  const YAMLException2 = requireException();
  const Type2 = requireType();
  function compileList(schema2, name) {
    const result = [];
    schema2[name].forEach(function(currentType) {
      let newIndex = result.length;
      result.forEach(function(previousType, previousIndex) {
        if (previousType.tag === currentType.tag && previousType.kind === currentType.kind && previousType.multi === currentType.multi) {
          newIndex = previousIndex;
        }
      });
      result[newIndex] = currentType;
    });
    return result;
  }
  function compileMap() {
    const result = {
      scalar: {},
      sequence: {},
      mapping: {},
      fallback: {},
      multi: {
        scalar: [],
        sequence: [],
        mapping: [],
        fallback: []
      }
    };
    function collectType(type2) {
      if (type2.multi) {
        result.multi[type2.kind].push(type2);
        result.multi["fallback"].push(type2);
      } else {
        result[type2.kind][type2.tag] = result["fallback"][type2.tag] = type2;
      }
    }
    for (let index = 0, length2 = arguments.length; index < length2; index += 1) {
      arguments[index].forEach(collectType);
    }
    return result;
  }
  function Schema2(definition) {
    return this.extend(definition);
  }
  Schema2.prototype.extend = function extend(definition) {
    let implicit = [];
    let explicit = [];
    if (definition instanceof Type2) {
      explicit.push(definition);
    } else if (Array.isArray(definition)) {
      explicit = explicit.concat(definition);
    } else if (definition && (Array.isArray(definition.implicit) || Array.isArray(definition.explicit))) {
      if (definition.implicit) implicit = implicit.concat(definition.implicit);
      if (definition.explicit) explicit = explicit.concat(definition.explicit);
    } else {
      throw new YAMLException2("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })");
    }
    implicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
      if (type2.loadKind && type2.loadKind !== "scalar") {
        throw new YAMLException2("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.");
      }
      if (type2.multi) {
        throw new YAMLException2("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.");
      }
    });
    explicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
    });
    const result = Object.create(Schema2.prototype);
    result.implicit = (this.implicit || []).concat(implicit);
    result.explicit = (this.explicit || []).concat(explicit);
    result.compiledImplicit = compileList(result, "implicit");
    result.compiledExplicit = compileList(result, "explicit");
    result.compiledTypeMap = compileMap(result.compiledImplicit, result.compiledExplicit);
    return result;
  };
  schema = Schema2;
  return schema;
}
var str2;
var hasRequiredStr;
function requireStr() {
  if (hasRequiredStr) return str2;
  hasRequiredStr = 1;
  const Type2 = requireType();
  str2 = new Type2("tag:yaml.org,2002:str", {
    kind: "scalar",
    construct: function(data) {
      return data !== null ? data : "";
    }
  });
  return str2;
}
var seq;
var hasRequiredSeq;
function requireSeq() {
  if (hasRequiredSeq) return seq;
  hasRequiredSeq = 1;
  const Type2 = requireType();
  seq = new Type2("tag:yaml.org,2002:seq", {
    kind: "sequence",
    construct: function(data) {
      return data !== null ? data : [];
    }
  });
  return seq;
}
var map;
var hasRequiredMap;
function requireMap() {
  if (hasRequiredMap) return map;
  hasRequiredMap = 1;
  const Type2 = requireType();
  map = new Type2("tag:yaml.org,2002:map", {
    kind: "mapping",
    construct: function(data) {
      return data !== null ? data : {};
    }
  });
  return map;
}
var failsafe;
var hasRequiredFailsafe;
function requireFailsafe() {
  if (hasRequiredFailsafe) return failsafe;
  hasRequiredFailsafe = 1;
  const Schema2 = requireSchema();
  failsafe = new Schema2({
    explicit: [
      requireStr(),
      requireSeq(),
      requireMap()
    ]
  });
  return failsafe;
}
var _null;
var hasRequired_null;
function require_null() {
  if (hasRequired_null) return _null;
  hasRequired_null = 1;
  const Type2 = requireType();
  function resolveYamlNull(data) {
    if (data === null) return true;
    const max = data.length;
    return max === 1 && data === "~" || max === 4 && (data === "null" || data === "Null" || data === "NULL");
  }
  function constructYamlNull() {
    return null;
  }
  function isNull(object) {
    return object === null;
  }
  _null = new Type2("tag:yaml.org,2002:null", {
    kind: "scalar",
    resolve: resolveYamlNull,
    construct: constructYamlNull,
    predicate: isNull,
    represent: {
      canonical: function() {
        return "~";
      },
      lowercase: function() {
        return "null";
      },
      uppercase: function() {
        return "NULL";
      },
      camelcase: function() {
        return "Null";
      },
      empty: function() {
        return "";
      }
    },
    defaultStyle: "lowercase"
  });
  return _null;
}
var bool;
var hasRequiredBool;
function requireBool() {
  if (hasRequiredBool) return bool;
  hasRequiredBool = 1;
  const Type2 = requireType();
  function resolveYamlBoolean(data) {
    if (data === null) return false;
    const max = data.length;
    return max === 4 && (data === "true" || data === "True" || data === "TRUE") || max === 5 && (data === "false" || data === "False" || data === "FALSE");
  }
  function constructYamlBoolean(data) {
    return data === "true" || data === "True" || data === "TRUE";
  }
  function isBoolean(object) {
    return Object.prototype.toString.call(object) === "[object Boolean]";
  }
  bool = new Type2("tag:yaml.org,2002:bool", {
    kind: "scalar",
    resolve: resolveYamlBoolean,
    construct: constructYamlBoolean,
    predicate: isBoolean,
    represent: {
      lowercase: function(object) {
        return object ? "true" : "false";
      },
      uppercase: function(object) {
        return object ? "TRUE" : "FALSE";
      },
      camelcase: function(object) {
        return object ? "True" : "False";
      }
    },
    defaultStyle: "lowercase"
  });
  return bool;
}
var int;
var hasRequiredInt;
function requireInt() {
  if (hasRequiredInt) return int;
  hasRequiredInt = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  function isHexCode(c) {
    return c >= 48 && c <= 57 || c >= 65 && c <= 70 || c >= 97 && c <= 102;
  }
  function isOctCode(c) {
    return c >= 48 && c <= 55;
  }
  function isDecCode(c) {
    return c >= 48 && c <= 57;
  }
  function resolveYamlInteger(data) {
    if (data === null) return false;
    const max = data.length;
    let index = 0;
    let hasDigits = false;
    if (!max) return false;
    let ch = data[index];
    if (ch === "-" || ch === "+") {
      ch = data[++index];
    }
    if (ch === "0") {
      if (index + 1 === max) return true;
      ch = data[++index];
      if (ch === "b") {
        index++;
        for (; index < max; index++) {
          ch = data[index];
          if (ch !== "0" && ch !== "1") return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "x") {
        index++;
        for (; index < max; index++) {
          if (!isHexCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "o") {
        index++;
        for (; index < max; index++) {
          if (!isOctCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
    }
    for (; index < max; index++) {
      if (!isDecCode(data.charCodeAt(index))) {
        return false;
      }
      hasDigits = true;
    }
    if (!hasDigits) return false;
    return isFinite(parseYamlInteger(data));
  }
  function parseYamlInteger(data) {
    let value = data;
    let sign = 1;
    let ch = value[0];
    if (ch === "-" || ch === "+") {
      if (ch === "-") sign = -1;
      value = value.slice(1);
      ch = value[0];
    }
    if (value === "0") return 0;
    if (ch === "0") {
      if (value[1] === "b") return sign * parseInt(value.slice(2), 2);
      if (value[1] === "x") return sign * parseInt(value.slice(2), 16);
      if (value[1] === "o") return sign * parseInt(value.slice(2), 8);
    }
    return sign * parseInt(value, 10);
  }
  function constructYamlInteger(data) {
    return parseYamlInteger(data);
  }
  function isInteger(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 === 0 && !common2.isNegativeZero(object));
  }
  int = new Type2("tag:yaml.org,2002:int", {
    kind: "scalar",
    resolve: resolveYamlInteger,
    construct: constructYamlInteger,
    predicate: isInteger,
    represent: {
      binary: function(obj) {
        return obj >= 0 ? "0b" + obj.toString(2) : "-0b" + obj.toString(2).slice(1);
      },
      octal: function(obj) {
        return obj >= 0 ? "0o" + obj.toString(8) : "-0o" + obj.toString(8).slice(1);
      },
      decimal: function(obj) {
        return obj.toString(10);
      },
      hexadecimal: function(obj) {
        return obj >= 0 ? "0x" + obj.toString(16).toUpperCase() : "-0x" + obj.toString(16).toUpperCase().slice(1);
      }
    },
    defaultStyle: "decimal",
    styleAliases: {
      binary: [2, "bin"],
      octal: [8, "oct"],
      decimal: [10, "dec"],
      hexadecimal: [16, "hex"]
    }
  });
  return int;
}
var float;
var hasRequiredFloat;
function requireFloat() {
  if (hasRequiredFloat) return float;
  hasRequiredFloat = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  const YAML_FLOAT_PATTERN = new RegExp(
    // 2.5e4, 2.5 and integers
    "^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  const YAML_FLOAT_SPECIAL_PATTERN = new RegExp(
    "^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  function resolveYamlFloat(data) {
    if (data === null) return false;
    if (!YAML_FLOAT_PATTERN.test(data)) {
      return false;
    }
    if (isFinite(parseFloat(data, 10))) {
      return true;
    }
    return YAML_FLOAT_SPECIAL_PATTERN.test(data);
  }
  function constructYamlFloat(data) {
    let value = data.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".indexOf(value[0]) >= 0) {
      value = value.slice(1);
    }
    if (value === ".inf") {
      return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    } else if (value === ".nan") {
      return NaN;
    }
    return sign * parseFloat(value, 10);
  }
  const SCIENTIFIC_WITHOUT_DOT = /^[-+]?[0-9]+e/;
  function representYamlFloat(object, style) {
    if (isNaN(object)) {
      switch (style) {
        case "lowercase":
          return ".nan";
        case "uppercase":
          return ".NAN";
        case "camelcase":
          return ".NaN";
      }
    } else if (Number.POSITIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return ".inf";
        case "uppercase":
          return ".INF";
        case "camelcase":
          return ".Inf";
      }
    } else if (Number.NEGATIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return "-.inf";
        case "uppercase":
          return "-.INF";
        case "camelcase":
          return "-.Inf";
      }
    } else if (common2.isNegativeZero(object)) {
      return "-0.0";
    }
    const res = object.toString(10);
    return SCIENTIFIC_WITHOUT_DOT.test(res) ? res.replace("e", ".e") : res;
  }
  function isFloat(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 !== 0 || common2.isNegativeZero(object));
  }
  float = new Type2("tag:yaml.org,2002:float", {
    kind: "scalar",
    resolve: resolveYamlFloat,
    construct: constructYamlFloat,
    predicate: isFloat,
    represent: representYamlFloat,
    defaultStyle: "lowercase"
  });
  return float;
}
var json;
var hasRequiredJson;
function requireJson() {
  if (hasRequiredJson) return json;
  hasRequiredJson = 1;
  json = requireFailsafe().extend({
    implicit: [
      require_null(),
      requireBool(),
      requireInt(),
      requireFloat()
    ]
  });
  return json;
}
var core;
var hasRequiredCore;
function requireCore() {
  if (hasRequiredCore) return core;
  hasRequiredCore = 1;
  core = requireJson();
  return core;
}
var timestamp;
var hasRequiredTimestamp;
function requireTimestamp() {
  if (hasRequiredTimestamp) return timestamp;
  hasRequiredTimestamp = 1;
  const Type2 = requireType();
  const YAML_DATE_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"
  );
  const YAML_TIMESTAMP_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$"
  );
  function resolveYamlTimestamp(data) {
    if (data === null) return false;
    if (YAML_DATE_REGEXP.exec(data) !== null) return true;
    if (YAML_TIMESTAMP_REGEXP.exec(data) !== null) return true;
    return false;
  }
  function constructYamlTimestamp(data) {
    let fraction = 0;
    let delta = null;
    let match = YAML_DATE_REGEXP.exec(data);
    if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(data);
    if (match === null) throw new Error("Date resolve error");
    const year = +match[1];
    const month = +match[2] - 1;
    const day = +match[3];
    if (!match[4]) {
      return new Date(Date.UTC(year, month, day));
    }
    const hour = +match[4];
    const minute = +match[5];
    const second = +match[6];
    if (match[7]) {
      fraction = match[7].slice(0, 3);
      while (fraction.length < 3) {
        fraction += "0";
      }
      fraction = +fraction;
    }
    if (match[9]) {
      const tzHour = +match[10];
      const tzMinute = +(match[11] || 0);
      delta = (tzHour * 60 + tzMinute) * 6e4;
      if (match[9] === "-") delta = -delta;
    }
    const date2 = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
    if (delta) date2.setTime(date2.getTime() - delta);
    return date2;
  }
  function representYamlTimestamp(object) {
    return object.toISOString();
  }
  timestamp = new Type2("tag:yaml.org,2002:timestamp", {
    kind: "scalar",
    resolve: resolveYamlTimestamp,
    construct: constructYamlTimestamp,
    instanceOf: Date,
    represent: representYamlTimestamp
  });
  return timestamp;
}
var merge;
var hasRequiredMerge;
function requireMerge() {
  if (hasRequiredMerge) return merge;
  hasRequiredMerge = 1;
  const Type2 = requireType();
  function resolveYamlMerge(data) {
    return data === "<<" || data === null;
  }
  merge = new Type2("tag:yaml.org,2002:merge", {
    kind: "scalar",
    resolve: resolveYamlMerge
  });
  return merge;
}
var binary;
var hasRequiredBinary;
function requireBinary() {
  if (hasRequiredBinary) return binary;
  hasRequiredBinary = 1;
  const Type2 = requireType();
  const BASE64_MAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";
  function resolveYamlBinary(data) {
    if (data === null) return false;
    let bitlen = 0;
    const max = data.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      const code = map2.indexOf(data.charAt(idx));
      if (code > 64) continue;
      if (code < 0) return false;
      bitlen += 6;
    }
    return bitlen % 8 === 0;
  }
  function constructYamlBinary(data) {
    const input = data.replace(/[\r\n=]/g, "");
    const max = input.length;
    const map2 = BASE64_MAP;
    let bits = 0;
    const result = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result.push(bits >> 16 & 255);
        result.push(bits >> 8 & 255);
        result.push(bits & 255);
      }
      bits = bits << 6 | map2.indexOf(input.charAt(idx));
    }
    const tailbits = max % 4 * 6;
    if (tailbits === 0) {
      result.push(bits >> 16 & 255);
      result.push(bits >> 8 & 255);
      result.push(bits & 255);
    } else if (tailbits === 18) {
      result.push(bits >> 10 & 255);
      result.push(bits >> 2 & 255);
    } else if (tailbits === 12) {
      result.push(bits >> 4 & 255);
    }
    return new Uint8Array(result);
  }
  function representYamlBinary(object) {
    let result = "";
    let bits = 0;
    const max = object.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result += map2[bits >> 18 & 63];
        result += map2[bits >> 12 & 63];
        result += map2[bits >> 6 & 63];
        result += map2[bits & 63];
      }
      bits = (bits << 8) + object[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result += map2[bits >> 18 & 63];
      result += map2[bits >> 12 & 63];
      result += map2[bits >> 6 & 63];
      result += map2[bits & 63];
    } else if (tail === 2) {
      result += map2[bits >> 10 & 63];
      result += map2[bits >> 4 & 63];
      result += map2[bits << 2 & 63];
      result += map2[64];
    } else if (tail === 1) {
      result += map2[bits >> 2 & 63];
      result += map2[bits << 4 & 63];
      result += map2[64];
      result += map2[64];
    }
    return result;
  }
  function isBinary(obj) {
    return Object.prototype.toString.call(obj) === "[object Uint8Array]";
  }
  binary = new Type2("tag:yaml.org,2002:binary", {
    kind: "scalar",
    resolve: resolveYamlBinary,
    construct: constructYamlBinary,
    predicate: isBinary,
    represent: representYamlBinary
  });
  return binary;
}
var omap;
var hasRequiredOmap;
function requireOmap() {
  if (hasRequiredOmap) return omap;
  hasRequiredOmap = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const _toString = Object.prototype.toString;
  function resolveYamlOmap(data) {
    if (data === null) return true;
    const objectKeys = {};
    const object = data;
    for (let index = 0, length2 = object.length; index < length2; index += 1) {
      const pair = object[index];
      let pairHasKey = false;
      if (_toString.call(pair) !== "[object Object]") return false;
      let pairKey;
      for (pairKey in pair) {
        if (_hasOwnProperty.call(pair, pairKey)) {
          if (!pairHasKey) pairHasKey = true;
          else return false;
        }
      }
      if (!pairHasKey) return false;
      if (_hasOwnProperty.call(objectKeys, pairKey)) return false;
      Object.defineProperty(objectKeys, pairKey, { value: true });
    }
    return true;
  }
  function constructYamlOmap(data) {
    return data !== null ? data : [];
  }
  omap = new Type2("tag:yaml.org,2002:omap", {
    kind: "sequence",
    resolve: resolveYamlOmap,
    construct: constructYamlOmap
  });
  return omap;
}
var pairs;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs;
  hasRequiredPairs = 1;
  const Type2 = requireType();
  const _toString = Object.prototype.toString;
  function resolveYamlPairs(data) {
    if (data === null) return true;
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length2 = object.length; index < length2; index += 1) {
      const pair = object[index];
      if (_toString.call(pair) !== "[object Object]") return false;
      const keys = Object.keys(pair);
      if (keys.length !== 1) return false;
      result[index] = [keys[0], pair[keys[0]]];
    }
    return true;
  }
  function constructYamlPairs(data) {
    if (data === null) return [];
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length2 = object.length; index < length2; index += 1) {
      const pair = object[index];
      const keys = Object.keys(pair);
      result[index] = [keys[0], pair[keys[0]]];
    }
    return result;
  }
  pairs = new Type2("tag:yaml.org,2002:pairs", {
    kind: "sequence",
    resolve: resolveYamlPairs,
    construct: constructYamlPairs
  });
  return pairs;
}
var set;
var hasRequiredSet;
function requireSet() {
  if (hasRequiredSet) return set;
  hasRequiredSet = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  function resolveYamlSet(data) {
    if (data === null) return true;
    const object = data;
    for (const key in object) {
      if (_hasOwnProperty.call(object, key)) {
        if (object[key] !== null) return false;
      }
    }
    return true;
  }
  function constructYamlSet(data) {
    return data !== null ? data : {};
  }
  set = new Type2("tag:yaml.org,2002:set", {
    kind: "mapping",
    resolve: resolveYamlSet,
    construct: constructYamlSet
  });
  return set;
}
var _default;
var hasRequired_default;
function require_default() {
  if (hasRequired_default) return _default;
  hasRequired_default = 1;
  _default = requireCore().extend({
    implicit: [
      requireTimestamp(),
      requireMerge()
    ],
    explicit: [
      requireBinary(),
      requireOmap(),
      requirePairs(),
      requireSet()
    ]
  });
  return _default;
}
var hasRequiredLoader;
function requireLoader() {
  if (hasRequiredLoader) return loader;
  hasRequiredLoader = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const makeSnippet = requireSnippet();
  const DEFAULT_SCHEMA2 = require_default();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CONTEXT_FLOW_IN = 1;
  const CONTEXT_FLOW_OUT = 2;
  const CONTEXT_BLOCK_IN = 3;
  const CONTEXT_BLOCK_OUT = 4;
  const CHOMPING_CLIP = 1;
  const CHOMPING_STRIP = 2;
  const CHOMPING_KEEP = 3;
  const MAX_SEQ_KEY_ITEMS = 20;
  const MAX_SEQ_KEY_LENGTH = 256;
  const PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
  const PATTERN_NON_ASCII_LINE_BREAKS = /[\x85\u2028\u2029]/;
  const PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
  const PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
  const PATTERN_TAG_URI = /^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;
  function _class(obj) {
    return Object.prototype.toString.call(obj);
  }
  function isEol(c) {
    return c === 10 || c === 13;
  }
  function isWhiteSpace(c) {
    return c === 9 || c === 32;
  }
  function isWsOrEol(c) {
    return c === 9 || c === 32 || c === 10 || c === 13;
  }
  function isFlowIndicator(c) {
    return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
  }
  function fromHexCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    const lc = c | 32;
    if (lc >= 97 && lc <= 102) {
      return lc - 97 + 10;
    }
    return -1;
  }
  function escapedHexLen(c) {
    if (c === 120) {
      return 2;
    }
    if (c === 117) {
      return 4;
    }
    if (c === 85) {
      return 8;
    }
    return 0;
  }
  function fromDecimalCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    return -1;
  }
  function simpleEscapeSequence(c) {
    switch (c) {
      case 48:
        return "\0";
      case 97:
        return "\x07";
      case 98:
        return "\b";
      case 116:
        return "	";
      case 9:
        return "	";
      case 110:
        return "\n";
      case 118:
        return "\v";
      case 102:
        return "\f";
      case 114:
        return "\r";
      case 101:
        return "\x1B";
      case 32:
        return " ";
      case 34:
        return '"';
      case 47:
        return "/";
      case 92:
        return "\\";
      case 78:
        return "\x85";
      case 95:
        return "\xA0";
      case 76:
        return "\u2028";
      case 80:
        return "\u2029";
      default:
        return "";
    }
  }
  function charFromCodepoint(c) {
    if (c <= 65535) {
      return String.fromCharCode(c);
    }
    return String.fromCharCode(
      (c - 65536 >> 10) + 55296,
      (c - 65536 & 1023) + 56320
    );
  }
  function setProperty(object, key, value) {
    if (key === "__proto__") {
      Object.defineProperty(object, key, {
        configurable: true,
        enumerable: true,
        writable: true,
        value
      });
    } else {
      object[key] = value;
    }
  }
  const simpleEscapeCheck = new Array(256);
  const simpleEscapeMap = new Array(256);
  for (let i = 0; i < 256; i++) {
    simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
    simpleEscapeMap[i] = simpleEscapeSequence(i);
  }
  function State(input, options) {
    this.input = input;
    this.filename = options["filename"] || null;
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.onWarning = options["onWarning"] || null;
    this.legacy = options["legacy"] || false;
    this.json = options["json"] || false;
    this.listener = options["listener"] || null;
    this.maxDepth = typeof options["maxDepth"] === "number" ? options["maxDepth"] : 100;
    this.maxTotalMergeKeys = typeof options["maxTotalMergeKeys"] === "number" ? options["maxTotalMergeKeys"] : 1e4;
    this.implicitTypes = this.schema.compiledImplicit;
    this.typeMap = this.schema.compiledTypeMap;
    this.length = input.length;
    this.position = 0;
    this.line = 0;
    this.lineStart = 0;
    this.lineIndent = 0;
    this.depth = 0;
    this.totalMergeKeys = 0;
    this.firstTabInLine = -1;
    this.documents = [];
    this.anchorMapTransactions = [];
  }
  function generateError(state, message) {
    const mark = {
      name: state.filename,
      buffer: state.input.slice(0, -1),
      // omit trailing \0
      position: state.position,
      line: state.line,
      column: state.position - state.lineStart
    };
    mark.snippet = makeSnippet(mark);
    return new YAMLException2(message, mark);
  }
  function throwError(state, message) {
    throw generateError(state, message);
  }
  function throwWarning(state, message) {
    if (state.onWarning) {
      state.onWarning.call(null, generateError(state, message));
    }
  }
  function storeAnchor(state, name, value) {
    const transactions = state.anchorMapTransactions;
    if (transactions.length !== 0) {
      const transaction = transactions[transactions.length - 1];
      if (!_hasOwnProperty.call(transaction, name)) {
        transaction[name] = {
          existed: _hasOwnProperty.call(state.anchorMap, name),
          value: state.anchorMap[name]
        };
      }
    }
    state.anchorMap[name] = value;
  }
  function beginAnchorTransaction(state) {
    state.anchorMapTransactions.push(/* @__PURE__ */ Object.create(null));
  }
  function commitAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const transactions = state.anchorMapTransactions;
    if (transactions.length === 0) return;
    const parent = transactions[transactions.length - 1];
    const names2 = Object.keys(transaction);
    for (let index = 0, length2 = names2.length; index < length2; index += 1) {
      const name = names2[index];
      if (!_hasOwnProperty.call(parent, name)) {
        parent[name] = transaction[name];
      }
    }
  }
  function rollbackAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const names2 = Object.keys(transaction);
    for (let index = names2.length - 1; index >= 0; index -= 1) {
      const entry = transaction[names2[index]];
      if (entry.existed) {
        state.anchorMap[names2[index]] = entry.value;
      } else {
        delete state.anchorMap[names2[index]];
      }
    }
  }
  function snapshotState(state) {
    return {
      position: state.position,
      line: state.line,
      lineStart: state.lineStart,
      lineIndent: state.lineIndent,
      firstTabInLine: state.firstTabInLine,
      tag: state.tag,
      anchor: state.anchor,
      kind: state.kind,
      result: state.result
    };
  }
  function restoreState(state, snapshot) {
    state.position = snapshot.position;
    state.line = snapshot.line;
    state.lineStart = snapshot.lineStart;
    state.lineIndent = snapshot.lineIndent;
    state.firstTabInLine = snapshot.firstTabInLine;
    state.tag = snapshot.tag;
    state.anchor = snapshot.anchor;
    state.kind = snapshot.kind;
    state.result = snapshot.result;
  }
  const directiveHandlers = {
    YAML: function handleYamlDirective(state, name, args) {
      if (state.version !== null) {
        throwError(state, "duplication of %YAML directive");
      }
      if (args.length !== 1) {
        throwError(state, "YAML directive accepts exactly one argument");
      }
      const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
      if (match === null) {
        throwError(state, "ill-formed argument of the YAML directive");
      }
      const major = parseInt(match[1], 10);
      const minor = parseInt(match[2], 10);
      if (major !== 1) {
        throwError(state, "unacceptable YAML version of the document");
      }
      state.version = args[0];
      state.checkLineBreaks = minor < 2;
      if (minor !== 1 && minor !== 2) {
        throwWarning(state, "unsupported YAML version of the document");
      }
    },
    TAG: function handleTagDirective(state, name, args) {
      let prefix;
      if (args.length !== 2) {
        throwError(state, "TAG directive accepts exactly two arguments");
      }
      const handle = args[0];
      prefix = args[1];
      if (!PATTERN_TAG_HANDLE.test(handle)) {
        throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
      }
      if (_hasOwnProperty.call(state.tagMap, handle)) {
        throwError(state, 'there is a previously declared suffix for "' + handle + '" tag handle');
      }
      if (!PATTERN_TAG_URI.test(prefix)) {
        throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
      }
      try {
        prefix = decodeURIComponent(prefix);
      } catch (err) {
        throwError(state, "tag prefix is malformed: " + prefix);
      }
      state.tagMap[handle] = prefix;
    }
  };
  function captureSegment(state, start, end, checkJson) {
    if (start < end) {
      const _result = state.input.slice(start, end);
      if (checkJson) {
        for (let _position = 0, _length = _result.length; _position < _length; _position += 1) {
          const _character = _result.charCodeAt(_position);
          if (!(_character === 9 || _character >= 32 && _character <= 1114111)) {
            throwError(state, "expected valid JSON character");
          }
        }
      } else if (PATTERN_NON_PRINTABLE.test(_result)) {
        throwError(state, "the stream contains non-printable characters");
      }
      state.result += _result;
    }
  }
  function chargeMergeWork(state) {
    state.totalMergeKeys++;
    if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) {
      throwError(state, "merge keys exceeded maxTotalMergeKeys (" + state.maxTotalMergeKeys + ")");
    }
  }
  function mergeMappings(state, destination, source, overridableKeys) {
    if (!common2.isObject(source)) {
      throwError(state, "cannot merge mappings; the provided source object is unacceptable");
    }
    chargeMergeWork(state);
    const sourceKeys = Object.keys(source);
    for (let index = 0, quantity = sourceKeys.length; index < quantity; index += 1) {
      const key = sourceKeys[index];
      chargeMergeWork(state);
      if (!_hasOwnProperty.call(destination, key)) {
        setProperty(destination, key, source[key]);
        overridableKeys[key] = true;
      }
    }
  }
  function normalizeKey(key) {
    if (Array.isArray(key)) {
      let result = "";
      for (let index = 0; index < key.length; index++) {
        if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
        let item = key[index];
        if (Array.isArray(item)) return null;
        if (index > 0) result += ",";
        const remaining = MAX_SEQ_KEY_LENGTH - result.length;
        if (item === null || item === void 0) {
          item = "";
        } else if (typeof item === "object") {
          const cls = _class(item);
          if (cls === "[object Object]") item = "[object Object]";
          else if (cls === "[object Uint8Array]") item = "[Binary]";
        }
        const part = String(item);
        if (part.length > remaining) return result + part.slice(0, remaining) + "...";
        result += part;
      }
      return result;
    }
    if (typeof key === "object" && key !== null) {
      const cls = _class(key);
      if (cls === "[object Object]") return "[object Object]";
      if (cls === "[object Uint8Array]") return null;
    }
    return String(key);
  }
  function storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, startLine, startLineStart, startPos) {
    const normalizedKey = normalizeKey(keyNode);
    if (normalizedKey === null) {
      throwError(state, Array.isArray(keyNode) ? "nested arrays are not supported inside keys" : "binary keys are not supported");
    }
    keyNode = normalizedKey;
    if (_result === null) {
      _result = {};
    }
    if (keyTag === "tag:yaml.org,2002:merge") {
      if (Array.isArray(valueNode)) {
        if (valueNode.length > 100) {
          throwError(state, "abnormal merge sequence size");
        }
        for (let index = 0, quantity = valueNode.length; index < quantity; index += 1) {
          mergeMappings(state, _result, valueNode[index], overridableKeys);
        }
      } else {
        mergeMappings(state, _result, valueNode, overridableKeys);
      }
    } else {
      if (!state.json && !_hasOwnProperty.call(overridableKeys, keyNode) && _hasOwnProperty.call(_result, keyNode)) {
        state.line = startLine || state.line;
        state.lineStart = startLineStart || state.lineStart;
        state.position = startPos || state.position;
        throwError(state, "duplicated mapping key");
      }
      setProperty(_result, keyNode, valueNode);
      delete overridableKeys[keyNode];
    }
    return _result;
  }
  function readLineBreak(state) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 10) {
      state.position++;
    } else if (ch === 13) {
      state.position++;
      if (state.input.charCodeAt(state.position) === 10) {
        state.position++;
      }
    } else {
      throwError(state, "a line break is expected");
    }
    state.line += 1;
    state.lineStart = state.position;
    state.firstTabInLine = -1;
  }
  function skipSeparationSpace(state, allowComments, checkIndent) {
    let lineBreaks = 0;
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      while (isWhiteSpace(ch)) {
        if (ch === 9 && state.firstTabInLine === -1) {
          state.firstTabInLine = state.position;
        }
        ch = state.input.charCodeAt(++state.position);
      }
      if (allowComments && ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (ch !== 10 && ch !== 13 && ch !== 0);
      }
      if (isEol(ch)) {
        readLineBreak(state);
        ch = state.input.charCodeAt(state.position);
        lineBreaks++;
        state.lineIndent = 0;
        while (ch === 32) {
          state.lineIndent++;
          ch = state.input.charCodeAt(++state.position);
        }
      } else {
        break;
      }
    }
    if (checkIndent !== -1 && lineBreaks !== 0 && state.lineIndent < checkIndent) {
      throwWarning(state, "deficient indentation");
    }
    return lineBreaks;
  }
  function testDocumentSeparator(state) {
    let _position = state.position;
    let ch = state.input.charCodeAt(_position);
    if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(_position + 1) && ch === state.input.charCodeAt(_position + 2)) {
      _position += 3;
      ch = state.input.charCodeAt(_position);
      if (ch === 0 || isWsOrEol(ch)) {
        return true;
      }
    }
    return false;
  }
  function writeFoldedLines(state, count2) {
    if (count2 === 1) {
      state.result += " ";
    } else if (count2 > 1) {
      state.result += common2.repeat("\n", count2 - 1);
    }
  }
  function readPlainScalar(state, nodeIndent, withinFlowCollection) {
    let captureStart;
    let captureEnd;
    let hasPendingContent;
    let _line;
    let _lineStart;
    let _lineIndent;
    const _kind = state.kind;
    const _result = state.result;
    let ch = state.input.charCodeAt(state.position);
    if (isWsOrEol(ch) || isFlowIndicator(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96) {
      return false;
    }
    if (ch === 63 || ch === 45) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
        return false;
      }
    }
    state.kind = "scalar";
    state.result = "";
    captureStart = captureEnd = state.position;
    hasPendingContent = false;
    while (ch !== 0) {
      if (ch === 58) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
          break;
        }
      } else if (ch === 35) {
        const preceding = state.input.charCodeAt(state.position - 1);
        if (isWsOrEol(preceding)) {
          break;
        }
      } else if (state.position === state.lineStart && testDocumentSeparator(state) || withinFlowCollection && isFlowIndicator(ch)) {
        break;
      } else if (isEol(ch)) {
        _line = state.line;
        _lineStart = state.lineStart;
        _lineIndent = state.lineIndent;
        skipSeparationSpace(state, false, -1);
        if (state.lineIndent >= nodeIndent) {
          hasPendingContent = true;
          ch = state.input.charCodeAt(state.position);
          continue;
        } else {
          state.position = captureEnd;
          state.line = _line;
          state.lineStart = _lineStart;
          state.lineIndent = _lineIndent;
          break;
        }
      }
      if (hasPendingContent) {
        captureSegment(state, captureStart, captureEnd, false);
        writeFoldedLines(state, state.line - _line);
        captureStart = captureEnd = state.position;
        hasPendingContent = false;
      }
      if (!isWhiteSpace(ch)) {
        captureEnd = state.position + 1;
      }
      ch = state.input.charCodeAt(++state.position);
    }
    captureSegment(state, captureStart, captureEnd, false);
    if (state.result) {
      return true;
    }
    state.kind = _kind;
    state.result = _result;
    return false;
  }
  function readSingleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 39) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 39) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (ch === 39) {
          captureStart = state.position;
          state.position++;
          captureEnd = state.position;
        } else {
          return true;
        }
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a single quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a single quoted scalar");
  }
  function readDoubleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 34) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 34) {
        captureSegment(state, captureStart, state.position, true);
        state.position++;
        return true;
      } else if (ch === 92) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (isEol(ch)) {
          skipSeparationSpace(state, false, nodeIndent);
        } else if (ch < 256 && simpleEscapeCheck[ch]) {
          state.result += simpleEscapeMap[ch];
          state.position++;
        } else if ((tmp = escapedHexLen(ch)) > 0) {
          let hexLength = tmp;
          let hexResult = 0;
          for (; hexLength > 0; hexLength--) {
            ch = state.input.charCodeAt(++state.position);
            if ((tmp = fromHexCode(ch)) >= 0) {
              hexResult = (hexResult << 4) + tmp;
            } else {
              throwError(state, "expected hexadecimal character");
            }
          }
          state.result += charFromCodepoint(hexResult);
          state.position++;
        } else {
          throwError(state, "unknown escape sequence");
        }
        captureStart = captureEnd = state.position;
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a double quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a double quoted scalar");
  }
  function readFlowCollection(state, nodeIndent) {
    let readNext = true;
    let _line;
    let _lineStart;
    let _pos;
    const _tag = state.tag;
    let _result;
    const _anchor = state.anchor;
    let terminator;
    let isPair;
    let isExplicitPair;
    let isMapping;
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyNode;
    let keyTag;
    let valueNode;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 91) {
      terminator = 93;
      isMapping = false;
      _result = [];
    } else if (ch === 123) {
      terminator = 125;
      isMapping = true;
      _result = {};
    } else {
      return false;
    }
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    ch = state.input.charCodeAt(++state.position);
    while (ch !== 0) {
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === terminator) {
        state.position++;
        state.tag = _tag;
        state.anchor = _anchor;
        state.kind = isMapping ? "mapping" : "sequence";
        state.result = _result;
        return true;
      } else if (!readNext) {
        throwError(state, "missed comma between flow collection entries");
      } else if (ch === 44) {
        throwError(state, "expected the node content, but found ','");
      }
      keyTag = keyNode = valueNode = null;
      isPair = isExplicitPair = false;
      if (ch === 63) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following)) {
          isPair = isExplicitPair = true;
          state.position++;
          skipSeparationSpace(state, true, nodeIndent);
        }
      }
      _line = state.line;
      _lineStart = state.lineStart;
      _pos = state.position;
      composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
      keyTag = state.tag;
      keyNode = state.result;
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if ((isExplicitPair || state.line === _line) && ch === 58) {
        isPair = true;
        ch = state.input.charCodeAt(++state.position);
        skipSeparationSpace(state, true, nodeIndent);
        composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
        valueNode = state.result;
      }
      if (isMapping) {
        storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos);
      } else if (isPair) {
        _result.push(storeMappingPair(state, null, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos));
      } else {
        _result.push(keyNode);
      }
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === 44) {
        readNext = true;
        ch = state.input.charCodeAt(++state.position);
      } else {
        readNext = false;
      }
    }
    throwError(state, "unexpected end of the stream within a flow collection");
  }
  function readBlockScalar(state, nodeIndent) {
    let folding;
    let chomping = CHOMPING_CLIP;
    let didReadContent = false;
    let detectedIndent = false;
    let textIndent = nodeIndent;
    let emptyLines = 0;
    let atMoreIndented = false;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 124) {
      folding = false;
    } else if (ch === 62) {
      folding = true;
    } else {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    while (ch !== 0) {
      ch = state.input.charCodeAt(++state.position);
      if (ch === 43 || ch === 45) {
        if (CHOMPING_CLIP === chomping) {
          chomping = ch === 43 ? CHOMPING_KEEP : CHOMPING_STRIP;
        } else {
          throwError(state, "repeat of a chomping mode identifier");
        }
      } else if ((tmp = fromDecimalCode(ch)) >= 0) {
        if (tmp === 0) {
          throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
        } else if (!detectedIndent) {
          textIndent = nodeIndent + tmp - 1;
          detectedIndent = true;
        } else {
          throwError(state, "repeat of an indentation width identifier");
        }
      } else {
        break;
      }
    }
    if (isWhiteSpace(ch)) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (isWhiteSpace(ch));
      if (ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (!isEol(ch) && ch !== 0);
      }
    }
    while (ch !== 0) {
      readLineBreak(state);
      state.lineIndent = 0;
      ch = state.input.charCodeAt(state.position);
      while ((!detectedIndent || state.lineIndent < textIndent) && ch === 32) {
        state.lineIndent++;
        ch = state.input.charCodeAt(++state.position);
      }
      if (!detectedIndent && state.lineIndent > textIndent) {
        textIndent = state.lineIndent;
      }
      if (isEol(ch)) {
        emptyLines++;
        continue;
      }
      if (!detectedIndent && textIndent === 0) {
        throwError(state, "missing indentation for block scalar");
      }
      if (state.lineIndent < textIndent) {
        if (chomping === CHOMPING_KEEP) {
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (chomping === CHOMPING_CLIP) {
          if (didReadContent) {
            state.result += "\n";
          }
        }
        break;
      }
      if (folding) {
        if (isWhiteSpace(ch)) {
          atMoreIndented = true;
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (atMoreIndented) {
          atMoreIndented = false;
          state.result += common2.repeat("\n", emptyLines + 1);
        } else if (emptyLines === 0) {
          if (didReadContent) {
            state.result += " ";
          }
        } else {
          state.result += common2.repeat("\n", emptyLines);
        }
      } else {
        state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
      }
      didReadContent = true;
      detectedIndent = true;
      emptyLines = 0;
      const captureStart = state.position;
      while (!isEol(ch) && ch !== 0) {
        ch = state.input.charCodeAt(++state.position);
      }
      captureSegment(state, captureStart, state.position, false);
    }
    return true;
  }
  function readBlockSequence(state, nodeIndent) {
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = [];
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (ch !== 45) {
        break;
      }
      const following = state.input.charCodeAt(state.position + 1);
      if (!isWsOrEol(following)) {
        break;
      }
      detected = true;
      state.position++;
      if (skipSeparationSpace(state, true, -1)) {
        if (state.lineIndent <= nodeIndent) {
          _result.push(null);
          ch = state.input.charCodeAt(state.position);
          continue;
        }
      }
      const _line = state.line;
      composeNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
      _result.push(state.result);
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a sequence entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "sequence";
      state.result = _result;
      return true;
    }
    return false;
  }
  function readBlockMapping(state, nodeIndent, flowIndent) {
    let allowCompact;
    let _keyLine;
    let _keyLineStart;
    let _keyPos;
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = {};
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyTag = null;
    let keyNode = null;
    let valueNode = null;
    let atExplicitKey = false;
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (!atExplicitKey && state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      const following = state.input.charCodeAt(state.position + 1);
      const _line = state.line;
      if ((ch === 63 || ch === 58) && isWsOrEol(following)) {
        if (ch === 63) {
          if (atExplicitKey) {
            storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
            keyTag = keyNode = valueNode = null;
          }
          detected = true;
          atExplicitKey = true;
          allowCompact = true;
        } else if (atExplicitKey) {
          atExplicitKey = false;
          allowCompact = true;
        } else {
          throwError(state, "incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line");
        }
        state.position += 1;
        ch = following;
      } else {
        _keyLine = state.line;
        _keyLineStart = state.lineStart;
        _keyPos = state.position;
        if (!composeNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) {
          break;
        }
        if (state.line === _line) {
          ch = state.input.charCodeAt(state.position);
          while (isWhiteSpace(ch)) {
            ch = state.input.charCodeAt(++state.position);
          }
          if (ch === 58) {
            ch = state.input.charCodeAt(++state.position);
            if (!isWsOrEol(ch)) {
              throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
            }
            if (atExplicitKey) {
              storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
              keyTag = keyNode = valueNode = null;
            }
            detected = true;
            atExplicitKey = false;
            allowCompact = false;
            keyTag = state.tag;
            keyNode = state.result;
          } else if (detected) {
            throwError(state, "can not read an implicit mapping pair; a colon is missed");
          } else {
            state.tag = _tag;
            state.anchor = _anchor;
            return true;
          }
        } else if (detected) {
          throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
        } else {
          state.tag = _tag;
          state.anchor = _anchor;
          return true;
        }
      }
      if (state.line === _line || state.lineIndent > nodeIndent) {
        if (atExplicitKey) {
          _keyLine = state.line;
          _keyLineStart = state.lineStart;
          _keyPos = state.position;
        }
        if (composeNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, allowCompact)) {
          if (atExplicitKey) {
            keyNode = state.result;
          } else {
            valueNode = state.result;
          }
        }
        if (!atExplicitKey) {
          storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _keyLine, _keyLineStart, _keyPos);
          keyTag = keyNode = valueNode = null;
        }
        skipSeparationSpace(state, true, -1);
        ch = state.input.charCodeAt(state.position);
      }
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a mapping entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (atExplicitKey) {
      storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "mapping";
      state.result = _result;
    }
    return detected;
  }
  function readTagProperty(state) {
    let isVerbatim = false;
    let isNamed = false;
    let tagHandle;
    let tagName;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 33) return false;
    if (state.tag !== null) {
      throwError(state, "duplication of a tag property");
    }
    ch = state.input.charCodeAt(++state.position);
    if (ch === 60) {
      isVerbatim = true;
      ch = state.input.charCodeAt(++state.position);
    } else if (ch === 33) {
      isNamed = true;
      tagHandle = "!!";
      ch = state.input.charCodeAt(++state.position);
    } else {
      tagHandle = "!";
    }
    let _position = state.position;
    if (isVerbatim) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (ch !== 0 && ch !== 62);
      if (state.position < state.length) {
        tagName = state.input.slice(_position, state.position);
        ch = state.input.charCodeAt(++state.position);
      } else {
        throwError(state, "unexpected end of the stream within a verbatim tag");
      }
    } else {
      while (ch !== 0 && !isWsOrEol(ch)) {
        if (ch === 33) {
          if (!isNamed) {
            tagHandle = state.input.slice(_position - 1, state.position + 1);
            if (!PATTERN_TAG_HANDLE.test(tagHandle)) {
              throwError(state, "named tag handle cannot contain such characters");
            }
            isNamed = true;
            _position = state.position + 1;
          } else {
            throwError(state, "tag suffix cannot contain exclamation marks");
          }
        }
        ch = state.input.charCodeAt(++state.position);
      }
      tagName = state.input.slice(_position, state.position);
      if (PATTERN_FLOW_INDICATORS.test(tagName)) {
        throwError(state, "tag suffix cannot contain flow indicator characters");
      }
    }
    if (tagName && !PATTERN_TAG_URI.test(tagName)) {
      throwError(state, "tag name cannot contain such characters: " + tagName);
    }
    try {
      tagName = decodeURIComponent(tagName);
    } catch (err) {
      throwError(state, "tag name is malformed: " + tagName);
    }
    if (isVerbatim) {
      state.tag = tagName;
    } else if (_hasOwnProperty.call(state.tagMap, tagHandle)) {
      state.tag = state.tagMap[tagHandle] + tagName;
    } else if (tagHandle === "!") {
      state.tag = "!" + tagName;
    } else if (tagHandle === "!!") {
      state.tag = "tag:yaml.org,2002:" + tagName;
    } else {
      throwError(state, 'undeclared tag handle "' + tagHandle + '"');
    }
    return true;
  }
  function readAnchorProperty(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 38) return false;
    if (state.anchor !== null) {
      throwError(state, "duplication of an anchor property");
    }
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an anchor node must contain at least one character");
    }
    state.anchor = state.input.slice(_position, state.position);
    return true;
  }
  function readAlias(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 42) return false;
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an alias node must contain at least one character");
    }
    const alias = state.input.slice(_position, state.position);
    if (!_hasOwnProperty.call(state.anchorMap, alias)) {
      throwError(state, 'unidentified alias "' + alias + '"');
    }
    state.result = state.anchorMap[alias];
    skipSeparationSpace(state, true, -1);
    return true;
  }
  function tryReadBlockMappingFromProperty(state, propertyStart, nodeIndent, flowIndent) {
    const fallbackState = snapshotState(state);
    beginAnchorTransaction(state);
    restoreState(state, propertyStart);
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    if (readBlockMapping(state, nodeIndent, flowIndent) && state.kind === "mapping") {
      commitAnchorTransaction(state);
      return true;
    }
    rollbackAnchorTransaction(state);
    restoreState(state, fallbackState);
    return false;
  }
  function composeNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
    let allowBlockScalars;
    let allowBlockCollections;
    let indentStatus = 1;
    let atNewLine = false;
    let hasContent = false;
    let propertyStart = null;
    let type2;
    let flowIndent;
    let blockIndent;
    if (state.depth >= state.maxDepth) {
      throwError(state, "nesting exceeded maxDepth (" + state.maxDepth + ")");
    }
    state.depth += 1;
    if (state.listener !== null) {
      state.listener("open", state);
    }
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    const allowBlockStyles = allowBlockScalars = allowBlockCollections = CONTEXT_BLOCK_OUT === nodeContext || CONTEXT_BLOCK_IN === nodeContext;
    if (allowToSeek) {
      if (skipSeparationSpace(state, true, -1)) {
        atNewLine = true;
        if (state.lineIndent > parentIndent) {
          indentStatus = 1;
        } else if (state.lineIndent === parentIndent) {
          indentStatus = 0;
        } else if (state.lineIndent < parentIndent) {
          indentStatus = -1;
        }
      }
    }
    if (indentStatus === 1) {
      while (true) {
        const ch = state.input.charCodeAt(state.position);
        const propertyState = snapshotState(state);
        if (atNewLine && (ch === 33 && state.tag !== null || ch === 38 && state.anchor !== null)) {
          break;
        }
        if (!readTagProperty(state) && !readAnchorProperty(state)) {
          break;
        }
        if (propertyStart === null) {
          propertyStart = propertyState;
        }
        if (skipSeparationSpace(state, true, -1)) {
          atNewLine = true;
          allowBlockCollections = allowBlockStyles;
          if (state.lineIndent > parentIndent) {
            indentStatus = 1;
          } else if (state.lineIndent === parentIndent) {
            indentStatus = 0;
          } else if (state.lineIndent < parentIndent) {
            indentStatus = -1;
          }
        } else {
          allowBlockCollections = false;
        }
      }
    }
    if (allowBlockCollections) {
      allowBlockCollections = atNewLine || allowCompact;
    }
    if (indentStatus === 1 || CONTEXT_BLOCK_OUT === nodeContext) {
      if (CONTEXT_FLOW_IN === nodeContext || CONTEXT_FLOW_OUT === nodeContext) {
        flowIndent = parentIndent;
      } else {
        flowIndent = parentIndent + 1;
      }
      blockIndent = state.position - state.lineStart;
      if (indentStatus === 1) {
        if (allowBlockCollections && (readBlockSequence(state, blockIndent) || readBlockMapping(state, blockIndent, flowIndent)) || readFlowCollection(state, flowIndent)) {
          hasContent = true;
        } else {
          const ch = state.input.charCodeAt(state.position);
          if (propertyStart !== null && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62 && tryReadBlockMappingFromProperty(
            state,
            propertyStart,
            propertyStart.position - propertyStart.lineStart,
            flowIndent
          )) {
            hasContent = true;
          } else if (allowBlockScalars && readBlockScalar(state, flowIndent) || readSingleQuotedScalar(state, flowIndent) || readDoubleQuotedScalar(state, flowIndent)) {
            hasContent = true;
          } else if (readAlias(state)) {
            hasContent = true;
            if (state.tag !== null || state.anchor !== null) {
              throwError(state, "alias node should not have any properties");
            }
          } else if (readPlainScalar(state, flowIndent, CONTEXT_FLOW_IN === nodeContext)) {
            hasContent = true;
            if (state.tag === null) {
              state.tag = "?";
            }
          }
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
        }
      } else if (indentStatus === 0) {
        hasContent = allowBlockCollections && readBlockSequence(state, blockIndent);
      }
    }
    if (state.tag === null) {
      if (state.anchor !== null) {
        storeAnchor(state, state.anchor, state.result);
      }
    } else if (state.tag === "?") {
      if (state.result !== null && state.kind !== "scalar") {
        throwError(state, 'unacceptable node kind for !<?> tag; it should be "scalar", not "' + state.kind + '"');
      }
      for (let typeIndex = 0, typeQuantity = state.implicitTypes.length; typeIndex < typeQuantity; typeIndex += 1) {
        type2 = state.implicitTypes[typeIndex];
        if (type2.resolve(state.result)) {
          state.result = type2.construct(state.result);
          state.tag = type2.tag;
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
          break;
        }
      }
    } else if (state.tag !== "!") {
      if (_hasOwnProperty.call(state.typeMap[state.kind || "fallback"], state.tag)) {
        type2 = state.typeMap[state.kind || "fallback"][state.tag];
      } else {
        type2 = null;
        const typeList = state.typeMap.multi[state.kind || "fallback"];
        for (let typeIndex = 0, typeQuantity = typeList.length; typeIndex < typeQuantity; typeIndex += 1) {
          if (state.tag.slice(0, typeList[typeIndex].tag.length) === typeList[typeIndex].tag) {
            type2 = typeList[typeIndex];
            break;
          }
        }
      }
      if (!type2) {
        throwError(state, "unknown tag !<" + state.tag + ">");
      }
      if (state.result !== null && type2.kind !== state.kind) {
        throwError(state, "unacceptable node kind for !<" + state.tag + '> tag; it should be "' + type2.kind + '", not "' + state.kind + '"');
      }
      if (!type2.resolve(state.result, state.tag)) {
        throwError(state, "cannot resolve a node with !<" + state.tag + "> explicit tag");
      } else {
        state.result = type2.construct(state.result, state.tag);
        if (state.anchor !== null) {
          storeAnchor(state, state.anchor, state.result);
        }
      }
    }
    if (state.listener !== null) {
      state.listener("close", state);
    }
    state.depth -= 1;
    return state.tag !== null || state.anchor !== null || hasContent;
  }
  function readDocument(state) {
    const documentStart = state.position;
    let hasDirectives = false;
    let ch;
    state.version = null;
    state.checkLineBreaks = state.legacy;
    state.tagMap = /* @__PURE__ */ Object.create(null);
    state.anchorMap = /* @__PURE__ */ Object.create(null);
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if (state.lineIndent > 0 || ch !== 37) {
        break;
      }
      hasDirectives = true;
      ch = state.input.charCodeAt(++state.position);
      let _position = state.position;
      while (ch !== 0 && !isWsOrEol(ch)) {
        ch = state.input.charCodeAt(++state.position);
      }
      const directiveName = state.input.slice(_position, state.position);
      const directiveArgs = [];
      if (directiveName.length < 1) {
        throwError(state, "directive name must not be less than one character in length");
      }
      while (ch !== 0) {
        while (isWhiteSpace(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        if (ch === 35) {
          do {
            ch = state.input.charCodeAt(++state.position);
          } while (ch !== 0 && !isEol(ch));
          break;
        }
        if (isEol(ch)) break;
        _position = state.position;
        while (ch !== 0 && !isWsOrEol(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        directiveArgs.push(state.input.slice(_position, state.position));
      }
      if (ch !== 0) readLineBreak(state);
      if (_hasOwnProperty.call(directiveHandlers, directiveName)) {
        directiveHandlers[directiveName](state, directiveName, directiveArgs);
      } else {
        throwWarning(state, 'unknown document directive "' + directiveName + '"');
      }
    }
    skipSeparationSpace(state, true, -1);
    if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45) {
      state.position += 3;
      skipSeparationSpace(state, true, -1);
    } else if (hasDirectives) {
      throwError(state, "directives end mark is expected");
    }
    composeNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, true);
    skipSeparationSpace(state, true, -1);
    if (state.checkLineBreaks && PATTERN_NON_ASCII_LINE_BREAKS.test(state.input.slice(documentStart, state.position))) {
      throwWarning(state, "non-ASCII line breaks are interpreted as content");
    }
    state.documents.push(state.result);
    if (state.position === state.lineStart && testDocumentSeparator(state)) {
      if (state.input.charCodeAt(state.position) === 46) {
        state.position += 3;
        skipSeparationSpace(state, true, -1);
      }
      return;
    }
    if (state.position < state.length - 1) {
      throwError(state, "end of the stream or a document separator is expected");
    }
  }
  function loadDocuments(input, options) {
    input = String(input);
    options = options || {};
    if (input.length !== 0) {
      if (input.charCodeAt(input.length - 1) !== 10 && input.charCodeAt(input.length - 1) !== 13) {
        input += "\n";
      }
      if (input.charCodeAt(0) === 65279) {
        input = input.slice(1);
      }
    }
    const state = new State(input, options);
    const nullpos = input.indexOf("\0");
    if (nullpos !== -1) {
      state.position = nullpos;
      throwError(state, "null byte is not allowed in input");
    }
    state.input += "\0";
    while (state.input.charCodeAt(state.position) === 32) {
      state.lineIndent += 1;
      state.position += 1;
    }
    while (state.position < state.length - 1) {
      readDocument(state);
    }
    return state.documents;
  }
  function loadAll2(input, iterator2, options) {
    if (iterator2 !== null && typeof iterator2 === "object" && typeof options === "undefined") {
      options = iterator2;
      iterator2 = null;
    }
    const documents = loadDocuments(input, options);
    if (typeof iterator2 !== "function") {
      return documents;
    }
    for (let index = 0, length2 = documents.length; index < length2; index += 1) {
      iterator2(documents[index]);
    }
  }
  function load2(input, options) {
    const documents = loadDocuments(input, options);
    if (documents.length === 0) {
      return void 0;
    } else if (documents.length === 1) {
      return documents[0];
    }
    throw new YAMLException2("expected a single document in the stream, but found more");
  }
  loader.loadAll = loadAll2;
  loader.load = load2;
  return loader;
}
var dumper = {};
var hasRequiredDumper;
function requireDumper() {
  if (hasRequiredDumper) return dumper;
  hasRequiredDumper = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const DEFAULT_SCHEMA2 = require_default();
  const _toString = Object.prototype.toString;
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CHAR_BOM = 65279;
  const CHAR_TAB = 9;
  const CHAR_LINE_FEED = 10;
  const CHAR_CARRIAGE_RETURN = 13;
  const CHAR_SPACE = 32;
  const CHAR_EXCLAMATION = 33;
  const CHAR_DOUBLE_QUOTE = 34;
  const CHAR_SHARP = 35;
  const CHAR_PERCENT = 37;
  const CHAR_AMPERSAND = 38;
  const CHAR_SINGLE_QUOTE = 39;
  const CHAR_ASTERISK = 42;
  const CHAR_COMMA = 44;
  const CHAR_MINUS = 45;
  const CHAR_COLON = 58;
  const CHAR_EQUALS = 61;
  const CHAR_GREATER_THAN = 62;
  const CHAR_QUESTION = 63;
  const CHAR_COMMERCIAL_AT = 64;
  const CHAR_LEFT_SQUARE_BRACKET = 91;
  const CHAR_RIGHT_SQUARE_BRACKET = 93;
  const CHAR_GRAVE_ACCENT = 96;
  const CHAR_LEFT_CURLY_BRACKET = 123;
  const CHAR_VERTICAL_LINE = 124;
  const CHAR_RIGHT_CURLY_BRACKET = 125;
  const ESCAPE_SEQUENCES = {};
  ESCAPE_SEQUENCES[0] = "\\0";
  ESCAPE_SEQUENCES[7] = "\\a";
  ESCAPE_SEQUENCES[8] = "\\b";
  ESCAPE_SEQUENCES[9] = "\\t";
  ESCAPE_SEQUENCES[10] = "\\n";
  ESCAPE_SEQUENCES[11] = "\\v";
  ESCAPE_SEQUENCES[12] = "\\f";
  ESCAPE_SEQUENCES[13] = "\\r";
  ESCAPE_SEQUENCES[27] = "\\e";
  ESCAPE_SEQUENCES[34] = '\\"';
  ESCAPE_SEQUENCES[92] = "\\\\";
  ESCAPE_SEQUENCES[133] = "\\N";
  ESCAPE_SEQUENCES[160] = "\\_";
  ESCAPE_SEQUENCES[8232] = "\\L";
  ESCAPE_SEQUENCES[8233] = "\\P";
  const DEPRECATED_BOOLEANS_SYNTAX = [
    "y",
    "Y",
    "yes",
    "Yes",
    "YES",
    "on",
    "On",
    "ON",
    "n",
    "N",
    "no",
    "No",
    "NO",
    "off",
    "Off",
    "OFF"
  ];
  const DEPRECATED_BASE60_SYNTAX = /^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/;
  function compileStyleMap(schema2, map2) {
    if (map2 === null) return {};
    const result = {};
    const keys = Object.keys(map2);
    for (let index = 0, length2 = keys.length; index < length2; index += 1) {
      let tag = keys[index];
      let style = String(map2[tag]);
      if (tag.slice(0, 2) === "!!") {
        tag = "tag:yaml.org,2002:" + tag.slice(2);
      }
      const type2 = schema2.compiledTypeMap["fallback"][tag];
      if (type2 && _hasOwnProperty.call(type2.styleAliases, style)) {
        style = type2.styleAliases[style];
      }
      result[tag] = style;
    }
    return result;
  }
  function encodeHex(character) {
    let handle;
    let length2;
    const string = character.toString(16).toUpperCase();
    if (character <= 255) {
      handle = "x";
      length2 = 2;
    } else if (character <= 65535) {
      handle = "u";
      length2 = 4;
    } else if (character <= 4294967295) {
      handle = "U";
      length2 = 8;
    } else {
      throw new YAMLException2("code point within a string may not be greater than 0xFFFFFFFF");
    }
    return "\\" + handle + common2.repeat("0", length2 - string.length) + string;
  }
  const QUOTING_TYPE_SINGLE = 1;
  const QUOTING_TYPE_DOUBLE = 2;
  function State(options) {
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.indent = Math.max(1, options["indent"] || 2);
    this.noArrayIndent = options["noArrayIndent"] || false;
    this.skipInvalid = options["skipInvalid"] || false;
    this.flowLevel = common2.isNothing(options["flowLevel"]) ? -1 : options["flowLevel"];
    this.styleMap = compileStyleMap(this.schema, options["styles"] || null);
    this.sortKeys = options["sortKeys"] || false;
    this.lineWidth = options["lineWidth"] || 80;
    this.noRefs = options["noRefs"] || false;
    this.noCompatMode = options["noCompatMode"] || false;
    this.condenseFlow = options["condenseFlow"] || false;
    this.quotingType = options["quotingType"] === '"' ? QUOTING_TYPE_DOUBLE : QUOTING_TYPE_SINGLE;
    this.forceQuotes = options["forceQuotes"] || false;
    this.replacer = typeof options["replacer"] === "function" ? options["replacer"] : null;
    this.implicitTypes = this.schema.compiledImplicit;
    this.explicitTypes = this.schema.compiledExplicit;
    this.tag = null;
    this.result = "";
    this.duplicates = [];
    this.usedDuplicates = null;
  }
  function indentString(string, spaces) {
    const ind = common2.repeat(" ", spaces);
    let position = 0;
    let result = "";
    const length2 = string.length;
    while (position < length2) {
      let line;
      const next = string.indexOf("\n", position);
      if (next === -1) {
        line = string.slice(position);
        position = length2;
      } else {
        line = string.slice(position, next + 1);
        position = next + 1;
      }
      if (line.length && line !== "\n") result += ind;
      result += line;
    }
    return result;
  }
  function generateNextLine(state, level) {
    return "\n" + common2.repeat(" ", state.indent * level);
  }
  function testImplicitResolving(state, str22) {
    for (let index = 0, length2 = state.implicitTypes.length; index < length2; index += 1) {
      const type2 = state.implicitTypes[index];
      if (type2.resolve(str22)) {
        return true;
      }
    }
    return false;
  }
  function isWhitespace(c) {
    return c === CHAR_SPACE || c === CHAR_TAB;
  }
  function isPrintable(c) {
    return c >= 32 && c <= 126 || c >= 161 && c <= 55295 && c !== 8232 && c !== 8233 || c >= 57344 && c <= 65533 && c !== CHAR_BOM || c >= 65536 && c <= 1114111;
  }
  function isNsCharOrWhitespace(c) {
    return isPrintable(c) && c !== CHAR_BOM && // - b-char
    c !== CHAR_CARRIAGE_RETURN && c !== CHAR_LINE_FEED;
  }
  function isPlainSafe(c, prev, inblock) {
    const cIsNsCharOrWhitespace = isNsCharOrWhitespace(c);
    const cIsNsChar = cIsNsCharOrWhitespace && !isWhitespace(c);
    return (
      // ns-plain-safe
      (inblock ? cIsNsCharOrWhitespace : cIsNsCharOrWhitespace && // - c-flow-indicator
      c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET) && // ns-plain-char
      c !== CHAR_SHARP && // false on '#'
      !(prev === CHAR_COLON && !cIsNsChar) || // false on ': '
      isNsCharOrWhitespace(prev) && !isWhitespace(prev) && c === CHAR_SHARP || // change to true on '[^ ]#'
      prev === CHAR_COLON && cIsNsChar
    );
  }
  function isPlainSafeFirst(c) {
    return isPrintable(c) && c !== CHAR_BOM && !isWhitespace(c) && // - s-white
    // - (c-indicator ::=
    // “-” | “?” | “:” | “,” | “[” | “]” | “{” | “}”
    c !== CHAR_MINUS && c !== CHAR_QUESTION && c !== CHAR_COLON && c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET && // | “#” | “&” | “*” | “!” | “|” | “=” | “>” | “'” | “"”
    c !== CHAR_SHARP && c !== CHAR_AMPERSAND && c !== CHAR_ASTERISK && c !== CHAR_EXCLAMATION && c !== CHAR_VERTICAL_LINE && c !== CHAR_EQUALS && c !== CHAR_GREATER_THAN && c !== CHAR_SINGLE_QUOTE && c !== CHAR_DOUBLE_QUOTE && // | “%” | “@” | “`”)
    c !== CHAR_PERCENT && c !== CHAR_COMMERCIAL_AT && c !== CHAR_GRAVE_ACCENT;
  }
  function isPlainSafeLast(c) {
    return !isWhitespace(c) && c !== CHAR_COLON;
  }
  function codePointAt(string, pos) {
    const first = string.charCodeAt(pos);
    let second;
    if (first >= 55296 && first <= 56319 && pos + 1 < string.length) {
      second = string.charCodeAt(pos + 1);
      if (second >= 56320 && second <= 57343) {
        return (first - 55296) * 1024 + second - 56320 + 65536;
      }
    }
    return first;
  }
  function needIndentIndicator(string) {
    const leadingSpaceRe = /^\n* /;
    return leadingSpaceRe.test(string);
  }
  const STYLE_PLAIN = 1;
  const STYLE_SINGLE = 2;
  const STYLE_LITERAL = 3;
  const STYLE_FOLDED = 4;
  const STYLE_DOUBLE = 5;
  function chooseScalarStyle(string, singleLineOnly, indentPerLevel, lineWidth, testAmbiguousType, quotingType, forceQuotes, inblock) {
    let i;
    let char = 0;
    let prevChar = null;
    let hasLineBreak = false;
    let hasFoldableLine = false;
    const shouldTrackWidth = lineWidth !== -1;
    let previousLineBreak = -1;
    let plain = isPlainSafeFirst(codePointAt(string, 0)) && isPlainSafeLast(codePointAt(string, string.length - 1));
    if (singleLineOnly || forceQuotes) {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
    } else {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (char === CHAR_LINE_FEED) {
          hasLineBreak = true;
          if (shouldTrackWidth) {
            hasFoldableLine = hasFoldableLine || // Foldable line = too long, and not more-indented.
            i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ";
            previousLineBreak = i;
          }
        } else if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
      hasFoldableLine = hasFoldableLine || shouldTrackWidth && (i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ");
    }
    if (!hasLineBreak && !hasFoldableLine) {
      if (plain && !forceQuotes && !testAmbiguousType(string)) {
        return STYLE_PLAIN;
      }
      return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
    }
    if (indentPerLevel > 9 && needIndentIndicator(string)) {
      return STYLE_DOUBLE;
    }
    if (!forceQuotes) {
      return hasFoldableLine ? STYLE_FOLDED : STYLE_LITERAL;
    }
    return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
  }
  function writeScalar(state, string, level, iskey, inblock) {
    state.dump = (function() {
      if (string.length === 0) {
        return state.quotingType === QUOTING_TYPE_DOUBLE ? '""' : "''";
      }
      if (!state.noCompatMode) {
        if (DEPRECATED_BOOLEANS_SYNTAX.indexOf(string) !== -1 || DEPRECATED_BASE60_SYNTAX.test(string)) {
          return state.quotingType === QUOTING_TYPE_DOUBLE ? '"' + string + '"' : "'" + string + "'";
        }
      }
      const indent = state.indent * Math.max(1, level);
      const lineWidth = state.lineWidth === -1 ? -1 : Math.max(Math.min(state.lineWidth, 40), state.lineWidth - indent);
      const singleLineOnly = iskey || // No block styles in flow mode.
      state.flowLevel > -1 && level >= state.flowLevel;
      function testAmbiguity(string2) {
        return testImplicitResolving(state, string2);
      }
      switch (chooseScalarStyle(
        string,
        singleLineOnly,
        state.indent,
        lineWidth,
        testAmbiguity,
        state.quotingType,
        state.forceQuotes && !iskey,
        inblock
      )) {
        case STYLE_PLAIN:
          return string;
        case STYLE_SINGLE:
          return "'" + string.replace(/'/g, "''") + "'";
        case STYLE_LITERAL:
          return "|" + blockHeader(string, state.indent) + dropEndingNewline(indentString(string, indent));
        case STYLE_FOLDED:
          return ">" + blockHeader(string, state.indent) + dropEndingNewline(indentString(foldString(string, lineWidth), indent));
        case STYLE_DOUBLE:
          return '"' + escapeString(string) + '"';
        default:
          throw new YAMLException2("impossible error: invalid scalar style");
      }
    })();
  }
  function blockHeader(string, indentPerLevel) {
    const indentIndicator = needIndentIndicator(string) ? String(indentPerLevel) : "";
    const clip = string[string.length - 1] === "\n";
    const keep = clip && (string[string.length - 2] === "\n" || string === "\n");
    const chomp = keep ? "+" : clip ? "" : "-";
    return indentIndicator + chomp + "\n";
  }
  function dropEndingNewline(string) {
    return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
  }
  function foldString(string, width) {
    const lineRe = /(\n+)([^\n]*)/g;
    let result = (function() {
      let nextLF = string.indexOf("\n");
      nextLF = nextLF !== -1 ? nextLF : string.length;
      lineRe.lastIndex = nextLF;
      return foldLine(string.slice(0, nextLF), width);
    })();
    let prevMoreIndented = string[0] === "\n" || string[0] === " ";
    let moreIndented;
    let match;
    while (match = lineRe.exec(string)) {
      const prefix = match[1];
      const line = match[2];
      moreIndented = line[0] === " ";
      result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
      prevMoreIndented = moreIndented;
    }
    return result;
  }
  function foldLine(line, width) {
    if (line === "" || line[0] === " ") return line;
    const breakRe = / [^ ]/g;
    let match;
    let start = 0;
    let end;
    let curr = 0;
    let next = 0;
    let result = "";
    while (match = breakRe.exec(line)) {
      next = match.index;
      if (next - start > width) {
        end = curr > start ? curr : next;
        result += "\n" + line.slice(start, end);
        start = end + 1;
      }
      curr = next;
    }
    result += "\n";
    if (line.length - start > width && curr > start) {
      result += line.slice(start, curr) + "\n" + line.slice(curr + 1);
    } else {
      result += line.slice(start);
    }
    return result.slice(1);
  }
  function escapeString(string) {
    let result = "";
    let char = 0;
    for (let i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
      char = codePointAt(string, i);
      const escapeSeq = ESCAPE_SEQUENCES[char];
      if (!escapeSeq && isPrintable(char)) {
        result += string[i];
        if (char >= 65536) result += string[i + 1];
      } else {
        result += escapeSeq || encodeHex(char);
      }
    }
    return result;
  }
  function writeFlowSequence(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length2 = object.length; index < length2; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level, value, false, false) || typeof value === "undefined" && writeNode(state, level, null, false, false)) {
        if (_result !== "") _result += "," + (!state.condenseFlow ? " " : "");
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = "[" + _result + "]";
  }
  function writeBlockSequence(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length2 = object.length; index < length2; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level + 1, value, true, true, false, true) || typeof value === "undefined" && writeNode(state, level + 1, null, true, true, false, true)) {
        if (!compact || _result !== "") {
          _result += generateNextLine(state, level);
        }
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          _result += "-";
        } else {
          _result += "- ";
        }
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = _result || "[]";
  }
  function writeFlowMapping(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    for (let index = 0, length2 = objectKeyList.length; index < length2; index += 1) {
      let pairBuffer = "";
      if (_result !== "") pairBuffer += ", ";
      if (state.condenseFlow) pairBuffer += '"';
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level, objectKey, false, false)) {
        continue;
      }
      if (state.dump.length > 1024) pairBuffer += "? ";
      pairBuffer += state.dump + (state.condenseFlow ? '"' : "") + ":" + (state.condenseFlow ? "" : " ");
      if (!writeNode(state, level, objectValue, false, false)) {
        continue;
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = "{" + _result + "}";
  }
  function writeBlockMapping(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    if (state.sortKeys === true) {
      objectKeyList.sort();
    } else if (typeof state.sortKeys === "function") {
      objectKeyList.sort(state.sortKeys);
    } else if (state.sortKeys) {
      throw new YAMLException2("sortKeys must be a boolean or a function");
    }
    for (let index = 0, length2 = objectKeyList.length; index < length2; index += 1) {
      let pairBuffer = "";
      if (!compact || _result !== "") {
        pairBuffer += generateNextLine(state, level);
      }
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level + 1, objectKey, true, true, true)) {
        continue;
      }
      const explicitPair = state.tag !== null && state.tag !== "?" || state.dump && state.dump.length > 1024;
      if (explicitPair) {
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          pairBuffer += "?";
        } else {
          pairBuffer += "? ";
        }
      }
      pairBuffer += state.dump;
      if (explicitPair) {
        pairBuffer += generateNextLine(state, level);
      }
      if (!writeNode(state, level + 1, objectValue, true, explicitPair)) {
        continue;
      }
      if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
        pairBuffer += ":";
      } else {
        pairBuffer += ": ";
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = _result || "{}";
  }
  function detectType(state, object, explicit) {
    const typeList = explicit ? state.explicitTypes : state.implicitTypes;
    for (let index = 0, length2 = typeList.length; index < length2; index += 1) {
      const type2 = typeList[index];
      if ((type2.instanceOf || type2.predicate) && (!type2.instanceOf || typeof object === "object" && object instanceof type2.instanceOf) && (!type2.predicate || type2.predicate(object))) {
        if (explicit) {
          if (type2.multi && type2.representName) {
            state.tag = type2.representName(object);
          } else {
            state.tag = type2.tag;
          }
        } else {
          state.tag = "?";
        }
        if (type2.represent) {
          const style = state.styleMap[type2.tag] || type2.defaultStyle;
          let _result;
          if (_toString.call(type2.represent) === "[object Function]") {
            _result = type2.represent(object, style);
          } else if (_hasOwnProperty.call(type2.represent, style)) {
            _result = type2.represent[style](object, style);
          } else {
            throw new YAMLException2("!<" + type2.tag + '> tag resolver accepts not "' + style + '" style');
          }
          state.dump = _result;
        }
        return true;
      }
    }
    return false;
  }
  function writeNode(state, level, object, block, compact, iskey, isblockseq) {
    state.tag = null;
    state.dump = object;
    if (!detectType(state, object, false)) {
      detectType(state, object, true);
    }
    const type2 = _toString.call(state.dump);
    const inblock = block;
    if (block) {
      block = state.flowLevel < 0 || state.flowLevel > level;
    }
    const objectOrArray = type2 === "[object Object]" || type2 === "[object Array]";
    let duplicateIndex;
    let duplicate;
    if (objectOrArray) {
      duplicateIndex = state.duplicates.indexOf(object);
      duplicate = duplicateIndex !== -1;
    }
    if (state.tag !== null && state.tag !== "?" || duplicate || state.indent !== 2 && level > 0) {
      compact = false;
    }
    if (duplicate && state.usedDuplicates[duplicateIndex]) {
      state.dump = "*ref_" + duplicateIndex;
    } else {
      if (objectOrArray && duplicate && !state.usedDuplicates[duplicateIndex]) {
        state.usedDuplicates[duplicateIndex] = true;
      }
      if (type2 === "[object Object]") {
        if (block && Object.keys(state.dump).length !== 0) {
          writeBlockMapping(state, level, state.dump, compact);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowMapping(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object Array]") {
        if (block && state.dump.length !== 0) {
          if (state.noArrayIndent && !isblockseq && level > 0) {
            writeBlockSequence(state, level - 1, state.dump, compact);
          } else {
            writeBlockSequence(state, level, state.dump, compact);
          }
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowSequence(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object String]") {
        if (state.tag !== "?") {
          writeScalar(state, state.dump, level, iskey, inblock);
        }
      } else if (type2 === "[object Undefined]") {
        return false;
      } else {
        if (state.skipInvalid) return false;
        throw new YAMLException2("unacceptable kind of an object to dump " + type2);
      }
      if (state.tag !== null && state.tag !== "?") {
        let tagStr = encodeURI(
          state.tag[0] === "!" ? state.tag.slice(1) : state.tag
        ).replace(/!/g, "%21");
        if (state.tag[0] === "!") {
          tagStr = "!" + tagStr;
        } else if (tagStr.slice(0, 18) === "tag:yaml.org,2002:") {
          tagStr = "!!" + tagStr.slice(18);
        } else {
          tagStr = "!<" + tagStr + ">";
        }
        state.dump = tagStr + " " + state.dump;
      }
    }
    return true;
  }
  function getDuplicateReferences(object, state) {
    const objects = [];
    const duplicatesIndexes = [];
    inspectNode(object, objects, duplicatesIndexes);
    const length2 = duplicatesIndexes.length;
    for (let index = 0; index < length2; index += 1) {
      state.duplicates.push(objects[duplicatesIndexes[index]]);
    }
    state.usedDuplicates = new Array(length2);
  }
  function inspectNode(object, objects, duplicatesIndexes) {
    if (object !== null && typeof object === "object") {
      const index = objects.indexOf(object);
      if (index !== -1) {
        if (duplicatesIndexes.indexOf(index) === -1) {
          duplicatesIndexes.push(index);
        }
      } else {
        objects.push(object);
        if (Array.isArray(object)) {
          for (let i = 0, length2 = object.length; i < length2; i += 1) {
            inspectNode(object[i], objects, duplicatesIndexes);
          }
        } else {
          const objectKeyList = Object.keys(object);
          for (let i = 0, length2 = objectKeyList.length; i < length2; i += 1) {
            inspectNode(object[objectKeyList[i]], objects, duplicatesIndexes);
          }
        }
      }
    }
  }
  function dump2(input, options) {
    options = options || {};
    const state = new State(options);
    if (!state.noRefs) getDuplicateReferences(input, state);
    let value = input;
    if (state.replacer) {
      value = state.replacer.call({ "": value }, "", value);
    }
    if (writeNode(state, 0, value, true, true)) return state.dump + "\n";
    return "";
  }
  dumper.dump = dump2;
  return dumper;
}
var hasRequiredJsYaml;
function requireJsYaml() {
  if (hasRequiredJsYaml) return jsYaml;
  hasRequiredJsYaml = 1;
  const loader2 = requireLoader();
  const dumper2 = requireDumper();
  function renamed(from, to) {
    return function() {
      throw new Error("Function yaml." + from + " is removed in js-yaml 4. Use yaml." + to + " instead, which is now safe by default.");
    };
  }
  jsYaml.Type = requireType();
  jsYaml.Schema = requireSchema();
  jsYaml.FAILSAFE_SCHEMA = requireFailsafe();
  jsYaml.JSON_SCHEMA = requireJson();
  jsYaml.CORE_SCHEMA = requireCore();
  jsYaml.DEFAULT_SCHEMA = require_default();
  jsYaml.load = loader2.load;
  jsYaml.loadAll = loader2.loadAll;
  jsYaml.dump = dumper2.dump;
  jsYaml.YAMLException = requireException();
  jsYaml.types = {
    binary: requireBinary(),
    float: requireFloat(),
    map: requireMap(),
    null: require_null(),
    pairs: requirePairs(),
    set: requireSet(),
    timestamp: requireTimestamp(),
    bool: requireBool(),
    int: requireInt(),
    merge: requireMerge(),
    omap: requireOmap(),
    seq: requireSeq(),
    str: requireStr()
  };
  jsYaml.safeLoad = renamed("safeLoad", "load");
  jsYaml.safeLoadAll = renamed("safeLoadAll", "loadAll");
  jsYaml.safeDump = renamed("safeDump", "dump");
  return jsYaml;
}
var jsYamlExports = requireJsYaml();
var yaml = /* @__PURE__ */ getDefaultExportFromCjs(jsYamlExports);
var {
  Type,
  Schema,
  FAILSAFE_SCHEMA,
  JSON_SCHEMA,
  CORE_SCHEMA,
  DEFAULT_SCHEMA,
  load,
  loadAll,
  dump,
  YAMLException,
  types,
  safeLoad,
  safeLoadAll,
  safeDump
} = yaml;

// src/python/unsupported.ts
function refusal(name) {
  return new ProjectError(`slim-ci does not support '${name}'.`, {
    hint: "If dbt has it, write this part without it, or in a macro of your own, or use --engine dbt.",
    unsupported: name
  });
}
function words(text2) {
  return new Set(text2.split(/\s+/));
}
function lacking(owner, members2, name) {
  return members2.has(name) ? new Unsupported(`${owner}.${name}`) : void 0;
}
var Unsupported = class _Unsupported extends HostObject {
  typeName;
  constructor(name) {
    super();
    this.typeName = name;
  }
  #fail() {
    throw refusal(this.typeName);
  }
  attribute(name) {
    return new _Unsupported(`${this.typeName}.${name}`);
  }
  item = this.#fail;
  call = this.#fail;
  iterate = this.#fail;
  length = this.#fail;
  compare = this.#fail;
  operate = this.#fail;
  repr = this.#fail;
  equals = this.#fail;
};
var Postponed = class _Postponed extends Unsupported {
  attribute(name) {
    return new _Postponed(`${this.typeName}.${name}`);
  }
  item = () => this;
  call = () => this;
  repr = () => `<unsupported:${this.typeName}>`;
};
function postponedIn(text2) {
  return /<unsupported:([^>]+)>/i.exec(text2)?.[1];
}
function refusePostponed(text2) {
  const name = postponedIn(text2);
  if (name) throw refusal(name);
}

// src/python/datetime/strftime.ts
var months = "January February March April May June July August September October November December".split(
  " "
);
var weekdays = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
var dayMs = 864e5;
function strftime(moment, format) {
  return format.replace(/%([-^]?)(.)/gs, (directive, flag, letter) => {
    const shorthand = shorthands[letter];
    const text2 = shorthand === void 0 ? directives[letter]?.(moment) : strftime(moment, shorthand);
    if (text2 === void 0) throw new ProjectError(`slim-ci does not support the date format '${directive}'.`);
    if (flag === "^") return text2.toUpperCase();
    return flag && shorthand === void 0 ? text2.replace(/^[0 ]+(?=.)/, "") : text2;
  });
}
function isoTime(moment, timespec = "auto") {
  const length2 = timespec === "auto" ? moment.microsecond ? 15 : 8 : timespecs.get(timespec);
  if (length2 === void 0) throw new ProjectError(`Unknown timespec '${timespec}'.`);
  return strftime(moment, "%T.%f").slice(0, length2) + (moment.zone ? offsetText(moment.zone.offset, ":") : "");
}
var timespecs = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));
function pad(value, width = 2, filler = "0") {
  return String(value).padStart(width, filler);
}
function offsetText(minutes, colon) {
  return (minutes < 0 ? "-" : "+") + pad(Math.floor(Math.abs(minutes) / 60)) + colon + pad(Math.abs(minutes) % 60);
}
function weekday(clock) {
  return (clock.getUTCDay() + 6) % 7;
}
function dayOfYear(clock) {
  return Math.round((clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / dayMs);
}
function thursday(clock) {
  return new Date(clock.getTime() + (3 - weekday(clock)) * dayMs);
}
var shorthands = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S"
};
var directives = {
  Y: ({ clock }) => pad(clock.getUTCFullYear(), 4),
  y: ({ clock }) => pad(clock.getUTCFullYear() % 100),
  C: ({ clock }) => pad(Math.floor(clock.getUTCFullYear() / 100)),
  G: ({ clock }) => pad(thursday(clock).getUTCFullYear(), 4),
  g: ({ clock }) => pad(thursday(clock).getUTCFullYear() % 100),
  V: ({ clock }) => pad(Math.floor(dayOfYear(thursday(clock)) / 7) + 1),
  U: ({ clock }) => pad(Math.floor((dayOfYear(clock) + 7 - clock.getUTCDay()) / 7)),
  W: ({ clock }) => pad(Math.floor((dayOfYear(clock) + 7 - weekday(clock)) / 7)),
  m: ({ clock }) => pad(clock.getUTCMonth() + 1),
  d: ({ clock }) => pad(clock.getUTCDate()),
  e: ({ clock }) => pad(clock.getUTCDate(), 2, " "),
  j: ({ clock }) => pad(dayOfYear(clock) + 1, 3),
  w: ({ clock }) => String(clock.getUTCDay()),
  u: ({ clock }) => String(weekday(clock) + 1),
  H: ({ clock }) => pad(clock.getUTCHours()),
  k: ({ clock }) => pad(clock.getUTCHours(), 2, " "),
  I: ({ clock }) => pad(clock.getUTCHours() % 12 || 12),
  l: ({ clock }) => pad(clock.getUTCHours() % 12 || 12, 2, " "),
  p: ({ clock }) => clock.getUTCHours() < 12 ? "AM" : "PM",
  P: ({ clock }) => clock.getUTCHours() < 12 ? "am" : "pm",
  M: ({ clock }) => pad(clock.getUTCMinutes()),
  S: ({ clock }) => pad(clock.getUTCSeconds()),
  f: ({ microsecond }) => pad(microsecond ?? 0, 6),
  // The C library reads the wall clock as local time, whatever its zone.
  s: ({ clock }) => String(Date.parse(clock.toISOString().slice(0, -1)) / 1e3),
  z: ({ zone }) => zone ? offsetText(zone.offset, "") : "",
  Z: ({ zone }) => zone?.abbreviation() ?? "",
  a: ({ clock }) => weekdays[weekday(clock)]?.slice(0, 3),
  A: ({ clock }) => weekdays[weekday(clock)],
  b: ({ clock }) => months[clock.getUTCMonth()]?.slice(0, 3),
  B: ({ clock }) => months[clock.getUTCMonth()],
  n: () => "\n",
  t: () => "	",
  "%": () => "%"
};

// src/python/datetime/timedelta.ts
var oneSecond = 1000000n;
var oneDay = 86400n * oneSecond;
var mostDays = 999999999n;
var TimeDelta = class _TimeDelta extends HostObject {
  typeName = "timedelta";
  microseconds;
  /** As Python holds it: only the days can be negative. */
  #parts;
  constructor(microseconds2) {
    super();
    const days = floorDivide(microseconds2, oneDay);
    if (days > mostDays || days < -mostDays) throw new ProjectError(`A timedelta cannot hold ${days} days.`);
    const rest = microseconds2 - days * oneDay;
    this.microseconds = microseconds2;
    this.#parts = { days, seconds: rest / oneSecond, microseconds: rest % oneSecond };
  }
  /** The sum of amounts, each with the microseconds in its unit. It is rounded once. */
  static sum(terms) {
    let [total, divisor] = [0n, 1n];
    for (const [amount2, unit] of terms) {
      const [above, below] = fractionOf(amount2);
      [total, divisor] = [total * below + above * unit * divisor, divisor * below];
    }
    return new _TimeDelta(roundDivide(total, divisor));
  }
  attribute(name) {
    const isPart = name === "days" || name === "seconds" || name === "microseconds";
    return isPart ? this.#parts[name] : methods.bind(this, name);
  }
  operate(operator, other, reflected) {
    const own = this.microseconds;
    if (other instanceof _TimeDelta) return reflected ? void 0 : combine(operator, own, other.microseconds);
    if (typeof other !== "bigint" && typeof other !== "number") return void 0;
    const [above, below] = fractionOf(other);
    if (operator === "*") return new _TimeDelta(roundDivide(own * above, below));
    if (reflected) return void 0;
    if (operator === "/") return new _TimeDelta(roundDivide(own * below, above));
    return operator === "//" && typeof other === "bigint" ? new _TimeDelta(floorDivide(own, other)) : void 0;
  }
  negate() {
    return new _TimeDelta(-this.microseconds);
  }
  compare(other) {
    return other instanceof _TimeDelta ? Number(this.microseconds - other.microseconds) : void 0;
  }
  hash() {
    return `timedelta ${this.microseconds}`;
  }
  truthy() {
    return this.microseconds !== 0n;
  }
  str() {
    const { days, seconds, microseconds: microseconds2 } = this.#parts;
    const wholeDays = days ? `${days} day${days * days === 1n ? "" : "s"}, ` : "";
    const fraction = microseconds2 ? `.${pad(microseconds2, 6)}` : "";
    return `${wholeDays}${seconds / 3600n}:${pad(seconds / 60n % 60n)}:${pad(seconds % 60n)}${fraction}`;
  }
  repr() {
    const parts = Object.entries(this.#parts).filter(([, amount2]) => amount2 !== 0n);
    return `datetime.timedelta(${parts.map((part) => part.join("=")).join(", ") || 0})`;
  }
};
var methods = new Methods().add("total_seconds", [], ({ microseconds: microseconds2 }) => Number(microseconds2) / 1e6);
function combine(operator, left, right) {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "*" || operator === "**") return void 0;
  const quotient = floorDivide(left, right);
  if (operator === "/") return Number(left) / Number(right);
  return operator === "//" ? quotient : new TimeDelta(left - quotient * right);
}
function fractionOf(amount2) {
  if (typeof amount2 === "bigint" || Number.isFinite(amount2)) return ratio(amount2);
  throw new ProjectError("A timedelta needs a finite number.");
}

// src/python/datetime/zone.ts
var Zone = class _Zone extends HostObject {
  typeName = "tzinfo";
  /** Minutes east of UTC. */
  offset;
  constructor(offset) {
    super();
    if (Math.abs(offset) >= 24 * 60) throw new ProjectError("An offset from UTC must be less than a day.");
    this.offset = offset;
  }
  /** The zone of the same place at an instant, given in milliseconds since 1970. */
  at(_instant) {
    return this;
  }
  abbreviation() {
    return `UTC${this.offset ? offsetText(this.offset, ":") : ""}`;
  }
  utcoffset() {
    return new TimeDelta(BigInt(this.offset) * 60n * oneSecond);
  }
  str() {
    return this.abbreviation();
  }
  repr() {
    return this.offset ? `datetime.timezone(${this.utcoffset().repr()})` : "datetime.timezone.utc";
  }
  equals(other) {
    return other instanceof _Zone && other.hash() === this.hash();
  }
  hash() {
    return `${this.str()} ${this.offset}`;
  }
};
function localZone(instant) {
  return new Zone(0 - Math.round(new Date(instant).getTimezoneOffset()));
}
function zoneArgument(value) {
  if (value instanceof Zone) return value;
  if (value === null || value === void 0) return void 0;
  throw new ProjectError(`A time zone must be a tzinfo, not ${typeName(value)}.`, {
    hint: "Use modules.pytz.timezone('Europe/Paris')."
  });
}

// src/python/datetime/time.ts
var timeParameters = ["hour?: int", "minute?: int", "second?: int", "microsecond?: int", "tzinfo?"];
var names = ["hour", "minute", "second", "microsecond"];
var fieldLimits = [24, 60, 60, 1e6];
var Time = class _Time extends HostObject {
  typeName = "time";
  fields;
  zone;
  /** The time on the first day of 1900, which is the date that Python formats it with. */
  clock;
  microsecond;
  constructor(fields, zone) {
    super();
    for (const [index, limit] of fieldLimits.entries()) {
      const field3 = fields[index] ?? 0;
      if (field3 < 0 || field3 >= limit) throw new ProjectError(`The ${names[index]} must be in 0..${limit - 1}.`);
    }
    this.fields = fields;
    this.zone = zone;
    this.clock = new Date(Date.UTC(1900, 0, 1, fields[0], fields[1], fields[2]));
    this.microsecond = fields[3];
  }
  /** Takes the values of timeParameters. */
  replace(hour = this.fields[0], minute = this.fields[1], second = this.fields[2], microsecond = this.fields[3], zone = this.zone ?? null) {
    return new _Time([hour, minute, second, microsecond], zoneArgument(zone));
  }
  /** Microseconds since midnight, on the wall clock. */
  sinceMidnight() {
    const [hour, minute, second, microsecond] = this.fields;
    return ((hour * 60 + minute) * 60 + second) * 1e6 + microsecond;
  }
  #inUtc() {
    return this.sinceMidnight() - (this.zone?.offset ?? 0) * 6e7;
  }
  /** What Python's repr has between the brackets. */
  argumentText() {
    const shown = this.fields.slice(0, Math.max(2, this.fields.findLastIndex(Boolean) + 1));
    return shown.join(", ") + (this.zone ? `, tzinfo=${this.zone.repr()}` : "");
  }
  attribute(name) {
    const field3 = this.fields[names.indexOf(name)];
    if (field3 !== void 0) return BigInt(field3);
    if (name === "tzinfo") return this.zone ?? null;
    return methods2.bind(this, name) ?? (/^(dst|fold|min|max)$/.test(name) ? new Unsupported(`time.${name}`) : void 0);
  }
  compare(other) {
    return other instanceof _Time && !other.zone === !this.zone ? this.#inUtc() - other.#inUtc() : void 0;
  }
  hash() {
    return `time ${!this.zone} ${this.#inUtc()}`;
  }
  format(spec) {
    return strftime(this, spec);
  }
  str() {
    return isoTime(this);
  }
  repr() {
    return `datetime.time(${this.argumentText()})`;
  }
};
var midnight = new Time([0, 0, 0, 0]);
var methods2 = new Methods().add("strftime", ["format: str"], strftime).add("isoformat", ["timespec?: str"], isoTime).add("replace", timeParameters, (time2, ...fields) => time2.replace(...fields)).add("utcoffset", [], ({ zone }) => zone?.utcoffset() ?? null).add("tzname", [], ({ zone }) => zone?.abbreviation() ?? null);

// src/python/datetime/datetime.ts
var pattern = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
var oneMinute = 60n * oneSecond;
var ordinalOf1970 = 719163n;
var DateTime = class _DateTime extends HostObject {
  typeName;
  /** The wall clock to the second, held in the UTC fields. */
  clock;
  /** Undefined for a date. */
  microsecond;
  zone;
  constructor(clock, microsecond, zone) {
    super();
    const year = clock.getUTCFullYear();
    if (!(year >= 1 && year <= 9999)) throw new ProjectError("The year of a date must be in 1..9999.");
    this.typeName = microsecond === void 0 ? "date" : "datetime";
    this.clock = clock;
    this.microsecond = microsecond;
    this.zone = zone;
  }
  static ofDay(year, month, day) {
    const clock = new Date((/* @__PURE__ */ new Date(0)).setUTCFullYear(year, month - 1, day));
    if (clock.getUTCMonth() !== month - 1 || clock.getUTCDate() !== day) {
      throw new ProjectError(`There is no such date as ${year}-${pad(month)}-${pad(day)}.`);
    }
    return new _DateTime(clock);
  }
  /** From the microseconds that a wall clock has counted since 1970. */
  static ofWallClock(microseconds2, zone) {
    const seconds = floorDivide(microseconds2, oneSecond);
    return new _DateTime(new Date(Number(seconds) * 1e3), Number(microseconds2 - seconds * oneSecond), zone);
  }
  /** An instant, in microseconds since 1970, as it is in a zone or else on this machine. */
  static ofInstant(microseconds2, zone) {
    const instant = Number(floorDivide(microseconds2, 1000n));
    const then = zone ? zone.at(instant) : localZone(instant);
    return _DateTime.ofWallClock(microseconds2 + BigInt(then.offset) * oneMinute, then);
  }
  static inUtc(instant) {
    return _DateTime.ofInstant(BigInt(instant.getTime()) * 1000n, new Zone(0));
  }
  /** Reads what YAML and Postgres write. Undefined when the text is not a real date. */
  static parse(text2) {
    const match = pattern.exec(text2);
    if (!match) return void 0;
    const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = ""] = match;
    const [zone, sign, zoneHours = 0, zoneMinutes = 0] = match.slice(8);
    const clock = /* @__PURE__ */ new Date(`${year}-${pad(month)}-${pad(day)}T${pad(hour ?? 0)}:${minute}:${second}Z`);
    const minutes = Number(zoneHours) * 60 + Number(zoneMinutes);
    if (clock.getUTCDate() !== Number(day) || year === "0000" || minutes >= 24 * 60) return void 0;
    if (hour === void 0) return text2.length === 10 ? new _DateTime(clock) : void 0;
    const microsecond = Number(fraction.padEnd(6, "0").slice(0, 6));
    return new _DateTime(clock, microsecond, zone ? new Zone(sign === "-" ? 0 - minutes : minutes) : void 0);
  }
  /** Minutes east of UTC; undefined when there is no zone. */
  get offset() {
    return this.zone?.offset;
  }
  #wallClock() {
    return BigInt(this.clock.getTime()) * 1000n + BigInt(this.microsecond ?? 0);
  }
  /** Microseconds since 1970. A time with no zone counts as UTC. */
  #inUtc() {
    return this.#wallClock() - BigInt(this.offset ?? 0) * oneMinute;
  }
  /** Microseconds since 1970. A time with no zone is this machine's, as in Python. */
  instant() {
    if (this.zone) return this.#inUtc();
    return BigInt(Date.parse(this.clock.toISOString().slice(0, -1))) * 1000n + BigInt(this.microsecond ?? 0);
  }
  ordinal() {
    return floorDivide(this.#wallClock(), oneDay) + ordinalOf1970;
  }
  date() {
    return new _DateTime(new Date(new Date(this.clock).setUTCHours(0, 0, 0)));
  }
  time() {
    const { clock, microsecond = 0, zone } = this;
    return new Time([clock.getUTCHours(), clock.getUTCMinutes(), clock.getUTCSeconds(), microsecond], zone);
  }
  /** This day at another time. */
  at(time2) {
    return _DateTime.ofWallClock(this.date().#wallClock() + BigInt(time2.sinceMidnight()), time2.zone);
  }
  /** The same wall clock with another zone, or with none. */
  withZone(zone) {
    return new _DateTime(this.clock, this.microsecond ?? 0, zone);
  }
  isoformat(separator = "T", timespec) {
    return strftime(this, "%F") + (this.microsecond === void 0 ? "" : separator + isoTime(this, timespec));
  }
  attribute(name) {
    const letter = dateFields.get(name);
    if (letter) return BigInt(strftime(this, `%${letter}`));
    if (/^(timetuple|utctimetuple|dst|fold|min|max|resolution|today|now|utcnow)$/.test(name)) {
      return new Unsupported(`${this.typeName}.${name}`);
    }
    if (this.microsecond === void 0) return dateMethods.bind(this, name);
    return datetimeMethods.bind(this, name) ?? dateMethods.bind(this, name) ?? this.time().attribute(name);
  }
  operate(operator, other, reflected) {
    const subtracts = operator === "-" && !reflected;
    if (subtracts && this.#isLike(other)) return new TimeDelta(this.#inUtc() - other.#inUtc());
    if (!(other instanceof TimeDelta) || operator !== "+" && !subtracts) return void 0;
    const isDate = this.microsecond === void 0;
    const amount2 = isDate ? floorDivide(other.microseconds, oneDay) * oneDay : other.microseconds;
    const result = _DateTime.ofWallClock(this.#wallClock() + (subtracts ? -amount2 : amount2), this.zone);
    return isDate ? result.date() : result;
  }
  /** Python relates no date to a datetime, and no time with a zone to one without. */
  #isLike(other) {
    return other instanceof _DateTime && other.typeName === this.typeName && !other.zone === !this.zone;
  }
  compare(other) {
    return this.#isLike(other) ? Number(this.#inUtc() - other.#inUtc()) : void 0;
  }
  hash() {
    return `${this.typeName} ${!this.zone} ${this.#inUtc()}`;
  }
  format(spec) {
    return strftime(this, spec);
  }
  str() {
    return this.isoformat(" ");
  }
  repr() {
    const time2 = this.microsecond === void 0 ? "" : `, ${this.time().argumentText()}`;
    return `datetime.${this.typeName}(${strftime(this, "%-Y, %-m, %-d")}${time2})`;
  }
};
var IsoCalendarDate = class extends Tuple {
  attribute(name) {
    return this.items[["year", "week", "weekday"].indexOf(name)];
  }
  repr() {
    const [year, week, day] = this.items;
    return `datetime.IsoCalendarDate(year=${year}, week=${week}, weekday=${day})`;
  }
};
function replaceDay({ clock }, year, month, day) {
  return DateTime.ofDay(year ?? clock.getUTCFullYear(), month ?? clock.getUTCMonth() + 1, day ?? clock.getUTCDate());
}
var dateFields = new Map(Object.entries({ year: "Y", month: "m", day: "d" }));
var dateParameters = ["year?: int", "month?: int", "day?: int"];
var dateMethods = new Methods().add("strftime", ["format: str"], strftime).add("ctime", [], (date2) => strftime(date2, "%c")).add("isoformat", [], (date2) => date2.isoformat()).add("replace", dateParameters, replaceDay).add("toordinal", [], (date2) => date2.ordinal()).add("weekday", [], ({ clock }) => BigInt(weekday(clock))).add("isoweekday", [], ({ clock }) => BigInt(weekday(clock) + 1)).add("isocalendar", [], (date2) => new IsoCalendarDate(strftime(date2, "%G %V %u").split(" ").map(BigInt)));
var datetimeMethods = new Methods().add("isoformat", ["sep?: str", "timespec?: str"], (self, separator, timespec) => self.isoformat(separator, timespec)).add(
  "replace",
  [...dateParameters, ...timeParameters],
  (self, year, month, day, ...time2) => replaceDay(self, year, month, day).at(self.time().replace(...time2))
).add("date", [], (self) => self.date()).add("time", [], (self) => midnight.replace(...self.time().fields)).add("timetz", [], (self) => self.time()).add("timestamp", [], (self) => Number(self.instant()) / 1e6).add("astimezone", ["tz?"], (self, zone) => DateTime.ofInstant(self.instant(), zoneArgument(zone)));

// src/context/yaml-scalars.ts
var booleanPattern = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
var integerPattern = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
var floatPattern = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
function scalar(name, matches, construct, holds, represent = str) {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text2) => matches(text2 ?? ""),
    construct,
    predicate: holds,
    represent: (value) => represent(value)
  });
}
function places(text2) {
  return text2.replace(/^[-+]|_/g, "").split(":");
}
function parseInteger(text2) {
  const digits = places(text2.replace(/^([-+]?)0(?=_*\d)/, "$10o"));
  const size = digits.reduce((total, place) => total * 60n + BigInt(place), 0n);
  return text2.startsWith("-") ? -size : size;
}
function parseReal(text2) {
  const size = /inf/i.test(text2) ? Infinity : places(text2).reduce((total, place) => total * 60 + Number(place), 0);
  return text2.startsWith("-") ? -size : size;
}
var pyyamlSchema = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      "null",
      (text2) => /^(?:~|[Nn]ull|NULL|)$/.test(text2),
      () => null,
      (value) => value === null,
      () => "null"
    ),
    scalar(
      "bool",
      (text2) => booleanPattern.test(text2),
      (text2) => /^(?:yes|true|on)$/i.test(text2),
      (value) => typeof value === "boolean",
      String
    ),
    scalar(
      "int",
      (text2) => integerPattern.test(text2),
      parseInteger,
      (value) => typeof value === "bigint"
    ),
    scalar(
      "float",
      (text2) => floatPattern.test(text2),
      parseReal,
      (value) => typeof value === "number",
      (value) => str(value).replace(/inf|nan/, ".$&").replace(/^(-?\d+)e/, "$1.0e")
    ),
    scalar(
      "timestamp",
      (text2) => DateTime.parse(text2) !== void 0,
      (text2) => DateTime.parse(text2) ?? null,
      (value) => value instanceof DateTime
    ),
    new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text2) => text2 === "<<" })
  ]
});

// src/context/yaml.ts
var memberLines = /* @__PURE__ */ new WeakMap();
function lineOf(container, key) {
  return memberLines.get(container)?.get(key);
}
var Scalar = class {
  [Symbol.toStringTag] = "Scalar";
  value;
  line;
  #keys;
  constructor(value, line, keys) {
    this.value = value;
    this.line = line;
    this.#keys = keys;
  }
  toString() {
    const key = typeof this.value === "string" ? `:${this.value}` : `=${repr(this.value)}`;
    this.#keys.set(key, this.value);
    return key;
  }
};
var noBreakSpace = "\xA0";
function noBreakSpaceError(place) {
  return new ProjectError("This line has a no-break space (U+00A0), which YAML does not take for a space.", {
    ...place,
    hint: "Replace it with a plain space, and any others like it in the file."
  });
}
function parseYaml(source, file) {
  if (file === void 0 || !source.includes(noBreakSpace)) return parse(source, file);
  const isSound = (text2) => attempt(() => !hasIndentedKey(parse(text2, file), text2)) ?? false;
  const lines = source.split("\n");
  if (isSound(source)) return parse(source, file);
  for (const part of [/^[\s-]*([^\s:]+:\s+)?/, /.*/]) {
    const mend = (line) => line.replace(part, (found) => found.replaceAll(noBreakSpace, " "));
    const mendedFrom = (first) => lines.map((line, at) => at < first ? line : mend(line)).join("\n");
    if (!isSound(mendedFrom(0))) continue;
    const index = lines.findIndex((line, at) => mend(line) !== line && !isSound(mendedFrom(at + 1)));
    throw noBreakSpaceError({ file, line: index + 1 });
  }
  return parse(source, file);
}
function hasIndentedKey(value, text2) {
  if (Array.isArray(value)) return value.some((member2) => hasIndentedKey(member2, text2));
  if (!(value instanceof Dict)) return false;
  const isIndented = (key) => /^-?\u00a0/.test(key) && text2.split("\n").some((line) => line.replace(/^( |- )*/, "").startsWith(`${key}:`));
  return [...value.entries()].some(([key, member2]) => isIndented(String(key)) || hasIndentedKey(member2, text2));
}
function parse(source, file) {
  const text2 = source.trimEnd();
  const keys = /* @__PURE__ */ new Map([["null", null]]);
  const starts = /* @__PURE__ */ new Map();
  const open = [];
  const listener = (event, state) => {
    if (event === "open") return void open.push(state.line + 1);
    const line = open.pop() ?? 1;
    const { result } = state;
    if (result === null || result instanceof Scalar) return;
    if (typeof result === "object" && !(result instanceof DateTime)) {
      if (!starts.has(result)) starts.set(result, line);
      return;
    }
    const value = typeof result === "string" && state.position > text2.length ? result.replace(/\n$/, "") : result;
    state.result = new Scalar(value, line, keys);
  };
  let budget = text2.length + limits.yamlAliases.most;
  const convert = (raw, line, depth) => {
    budget -= raw instanceof Scalar && typeof raw.value === "string" ? 1 + raw.value.length / 100 : 1;
    if (budget < 0 || depth > limits.yamlNesting.most) {
      const limit = describeLimit(budget < 0 ? limits.yamlAliases : limits.yamlNesting);
      const hint = "Look for an alias inside its own anchor, or for aliases of aliases.";
      throw new ProjectError(`The YAML aliases expand past the limit of ${limit}.`, { file, line, hint });
    }
    if (raw instanceof Scalar) return raw.value;
    if (typeof raw !== "object" || raw === null) return null;
    const lines = /* @__PURE__ */ new Map();
    const member2 = (key, item) => {
      const at = item instanceof Scalar ? item.line : starts.get(item) ?? line;
      lines.set(key, at);
      return convert(item, at, depth + 1);
    };
    const entry = ([name, item]) => {
      const key = keys.get(name);
      if (key !== void 0) return [key, member2(key, item)];
      const hint = "Put quotes around a value that starts with {{.";
      throw new ProjectError("Invalid YAML: a mapping or list cannot be a key.", { file, line, hint });
    };
    const container = Array.isArray(raw) ? raw.map((item, index) => member2(index, item)) : new Dict(Object.entries(raw).map(entry));
    memberLines.set(container, lines);
    return container;
  };
  try {
    const options = { schema: pyyamlSchema, json: true, listener, maxTotalMergeKeys: limits.yamlAliases.most };
    return convert(load(text2, options), 1, 0);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new ProjectError(`Invalid YAML: ${error.reason}.`, {
      file,
      line: Math.min((error.mark?.line ?? 0) + 1, text2.split("\n").length),
      hint: "Check the indentation here and just above, and put quotes around text that holds ': ' or starts with {{."
    });
  }
}
function mapScalars(root, rootLine, replace) {
  const path = [];
  const visit = (value, line) => {
    if (!Array.isArray(value) && !(value instanceof Dict)) return replace(value, path, line);
    const lines = memberLines.get(value);
    let copy;
    for (const [key, member2] of value.entries()) {
      path.push(typeof key === "string" || typeof key === "number" ? key : repr(key));
      const replaced = visit(member2, lines?.get(key) ?? line);
      path.pop();
      if (replaced === member2) continue;
      copy ??= Array.isArray(value) ? [...value] : new Dict(value.entries());
      if (Array.isArray(copy)) copy[Number(key)] = replaced;
      else copy.set(key, replaced);
    }
    if (copy && lines) memberLines.set(copy, lines);
    return copy ?? value;
  };
  return visit(root, rootLine);
}
function formatYaml(root, sortKeys) {
  const convert = (value, depth) => {
    if (depth > limits.yamlNesting.most)
      throw new ProjectError(`YAML cannot be written more than ${describeLimit(limits.yamlNesting)} deep.`);
    if (typeof value !== "object" || value === null || value instanceof DateTime) return value;
    if (value instanceof HostObject && value.entries) {
      return Object.fromEntries(Array.from(value.entries(), ([key, item]) => [key, convert(item, depth + 1)]));
    }
    if (Array.isArray(value) || value.iterate) return toList(value).map((item) => convert(item, depth + 1));
    throw new ProjectError(`An object of type ${typeName(value)} cannot be written as YAML.`);
  };
  return dump(convert(root, 0), { schema: pyyamlSchema, sortKeys, noArrayIndent: true, noRefs: true });
}

// src/context/builtins/basics.ts
import { hash } from "node:crypto";

// src/python/namespace.ts
var Namespace = class _Namespace extends HostObject {
  typeName;
  #find;
  constructor(name, find) {
    super();
    this.typeName = name;
    this.#find = find;
  }
  /** One of dbt's own objects, of which we may have only a part. */
  static partial(name, find) {
    return new _Namespace(name, (member2) => {
      const value = find(member2);
      return value === void 0 ? new Unsupported(`${name}.${member2}`) : value;
    });
  }
  /** Makes the object callable too, as `config` and `var` are. */
  calling(callee) {
    this.call = (args, kwargs) => callee.call(args, kwargs);
    return this;
  }
  attribute(name) {
    return this.#find(name);
  }
  contains(name) {
    return typeof name === "string" && this.#find(name) !== void 0;
  }
};
function lazyDict(name, find) {
  const get = defineFunction("get", ["key: str", "default?"], (key, fallback = null) => find(key) ?? fallback);
  return new Namespace(name, (member2) => member2 === "get" ? get : find(member2));
}

// src/python/datetime/read-time.ts
var offsetPattern = "Z|[-+]\\d\\d:?[0-5]\\d";
var isoTime2 = new RegExp(`^(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(${offsetPattern}|[-+]\\d\\d)?$`);
function notIso(text2) {
  return new ProjectError(`${repr(text2)} is not in ISO format.`, { hint: "Write it as 2024-01-31 or 13:45:00." });
}
function fromIsoDate(text2) {
  const [, year, , month, day] = /^(\d{4})(-?)(\d\d)\2(\d\d)$/.exec(text2) ?? [];
  if (year === void 0) throw notIso(text2);
  return DateTime.ofDay(Number(year), Number(month), Number(day));
}
function fromIsoTime(text2) {
  const [, hour, minute = 0, second = 0, fraction, offset] = isoTime2.exec(text2) ?? [];
  if (hour === void 0) throw notIso(text2);
  return new Time([Number(hour), Number(minute), Number(second), microseconds(fraction)], zoneOf(offset));
}
function fromIsoDateTime(text2) {
  const length2 = text2[4] === "-" ? 10 : 8;
  return fromIsoDate(text2.slice(0, length2)).at(text2.length > length2 ? fromIsoTime(text2.slice(length2 + 1)) : midnight);
}
function fromIsoCalendar(year, week, day) {
  const fourthOfJanuary = DateTime.ofDay(year, 1, 4);
  const date2 = dayOfYear2(year, 3 - weekday(fourthOfJanuary.clock) + (week - 1) * 7 + day);
  if (strftime(date2, "%-V %u") !== `${week} ${day}`)
    throw new ProjectError(`${year} has no day ${day} in week ${week}.`);
  return date2;
}
function dayOfYear2(year, count2) {
  return DateTime.inUtc(new Date((/* @__PURE__ */ new Date(0)).setUTCFullYear(year, 0, count2))).date();
}
function microseconds(fraction = "") {
  return Number(fraction.padEnd(6, "0").slice(0, 6));
}
function zoneOf(offset) {
  if (offset === void 0) return void 0;
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(3).replace(":", ""));
  return new Zone(offset.startsWith("-") ? 0 - minutes : minutes);
}
var short = (names2) => names2.map((name) => name.slice(0, 3)).join("|");
var weekPattern = "5[0-3]|[0-4]?\\d";
var fieldPatterns = {
  Y: "\\d{4}",
  G: "\\d{4}",
  y: "\\d\\d",
  m: "1[0-2]|0?[1-9]",
  d: "3[01]|[12]\\d|[0 ]?[1-9]",
  j: "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]",
  H: "2[0-3]|[01]?\\d",
  I: "1[0-2]|0?[1-9]",
  M: "[0-5]?\\d",
  S: "6[01]|[0-5]?\\d",
  f: "\\d{1,6}",
  p: "am|pm",
  U: weekPattern,
  W: weekPattern,
  V: weekPattern,
  w: "[0-6]",
  u: "[1-7]",
  a: short(weekdays),
  A: weekdays.join("|"),
  b: short(months),
  B: months.join("|"),
  z: offsetPattern,
  Z: "utc|gmt"
};
function strptime(text2, format) {
  const seen = /* @__PURE__ */ new Set();
  const pattern2 = format.replace(
    /%(.)/gs,
    (directive, letter) => "cxX".includes(letter) ? (shorthands[letter] ?? "").replace("%e", "%d") : directive
  ).replace(/%(.?)|(\s+)|[^\w]/gs, (token, letter, space) => {
    if (letter === void 0) return space ? "\\s+" : `\\${token}`;
    if (letter === "%") return "%";
    if (!fieldPatterns[letter] || seen.has(letter))
      throw new ProjectError(`strptime() cannot read '${token}' in '${format}'.`);
    seen.add(letter);
    return `(?<${letter}>${fieldPatterns[letter]})`;
  });
  const match = new RegExp(`^${pattern2}`, "i").exec(text2);
  if (match?.[0] !== text2) throw new ProjectError(`${repr(text2)} does not match the date format ${repr(format)}.`);
  const fields = match.groups ?? {};
  const { H = 0, I, p, M = 0, S = 0, f, z } = fields;
  const hour = I === void 0 ? Number(H) : Number(I) % 12 + (p?.toLowerCase() === "pm" ? 12 : 0);
  return dateOf(fields).at(new Time([hour, Number(M), Number(S), microseconds(f)], zoneOf(z)));
}
function dateOf({ Y, y, G, m, b, B = b, d, j, U, W, V, w, u, a, A = a }) {
  const position = (names2, start) => names2.findIndex((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const year = y === void 0 ? Number(Y ?? 1900) : Number(y) + (Number(y) < 69 ? 2e3 : 1900);
  const number = w ?? u;
  const day = A === void 0 ? number && (Number(number) + 6) % 7 : position(weekdays, A);
  if (G !== void 0 || V !== void 0) {
    if (G && V && typeof day === "number") return fromIsoCalendar(Number(G), Number(V), day + 1);
    throw new ProjectError("strptime() needs %G, %V and a weekday together.");
  }
  if (j !== void 0) return dayOfYear2(year, Number(j));
  if ((U ?? W) !== void 0 && typeof day === "number") {
    const shift = U === void 0 ? 0 : 1;
    const first = (weekday(DateTime.ofDay(year, 1, 1).clock) + shift) % 7;
    const week = Number(U ?? W);
    const start = week === 0 ? -first : (7 - first) % 7 + (week - 1) * 7;
    return dayOfYear2(year, 1 + start + (day + shift) % 7);
  }
  return DateTime.ofDay(year, B === void 0 ? Number(m ?? 1) : position(months, B) + 1, Number(d ?? 1));
}

// src/python/datetime/module.ts
function defineClass(create, constants4, functions4) {
  const members2 = new Map([...Object.entries(constants4), ...functions4.map((f) => [f.name, f])]);
  const unbound = (name) => constants4.min.attribute(name) instanceof HostFunction ? new HostFunction(name, ([self = null, ...args], kwargs) => {
    const isInstance = self instanceof DateTime || self instanceof Time || self instanceof TimeDelta;
    const method = isInstance ? self.attribute(name) : void 0;
    if (!method) throw new ProjectError(`${name}() needs a ${create.name}, not ${typeName(self)}.`);
    return call(method, args, kwargs);
  }) : void 0;
  return Namespace.partial(create.name, (name) => members2.get(name) ?? unbound(name)).calling(create);
}
function amount(value) {
  const number = numeric(value);
  if (number !== void 0) return number;
  throw new ProjectError(`An amount of time must be a number, not ${typeName(value)}.`, {
    hint: "Convert it with | int."
  });
}
var now = () => BigInt(Date.now()) * 1000n;
var fromSeconds = (seconds) => TimeDelta.sum([[amount(seconds), oneSecond]]).microseconds;
var fromOrdinal = (ordinal) => DateTime.ofWallClock((BigInt(ordinal) - ordinalOf1970) * oneDay);
function inZone(instant, tz) {
  const zone = zoneArgument(tz);
  const result = DateTime.ofInstant(instant, zone);
  return zone ? result : result.withZone(void 0);
}
var dayParameters = ["year: int", "month: int", "day: int"];
var weekParameters = ["year: int", "week: int", "day: int"];
var [firstDay, lastDay] = [DateTime.ofDay(1, 1, 1), DateTime.ofDay(9999, 12, 31)];
var lastTime = new Time([23, 59, 59, 999999]);
var resolution = new TimeDelta(1n);
var date = defineClass(
  defineFunction("date", dayParameters, DateTime.ofDay),
  { min: firstDay, max: lastDay, resolution: new TimeDelta(oneDay) },
  [
    defineFunction("today", [], () => inZone(now()).date()),
    defineFunction("fromtimestamp", ["timestamp"], (seconds) => inZone(fromSeconds(seconds)).date()),
    defineFunction("fromordinal", ["ordinal: int"], (ordinal) => fromOrdinal(ordinal).date()),
    defineFunction("fromisoformat", ["date_string: str"], fromIsoDate),
    defineFunction("fromisocalendar", weekParameters, fromIsoCalendar)
  ]
);
var datetime = defineClass(
  defineFunction(
    "datetime",
    [...dayParameters, ...timeParameters],
    (year, month, day, ...time2) => DateTime.ofDay(year, month, day).at(midnight.replace(...time2))
  ),
  { min: firstDay.at(midnight), max: lastDay.at(lastTime), resolution },
  [
    defineFunction("today", [], () => inZone(now())),
    defineFunction("now", ["tz?"], (tz) => inZone(now(), tz)),
    defineFunction("utcnow", [], () => DateTime.ofWallClock(now())),
    defineFunction("fromtimestamp", ["timestamp", "tz?"], (seconds, tz) => inZone(fromSeconds(seconds), tz)),
    defineFunction("utcfromtimestamp", ["timestamp"], (seconds) => DateTime.ofWallClock(fromSeconds(seconds))),
    defineFunction("fromordinal", ["ordinal: int"], fromOrdinal),
    defineFunction("fromisoformat", ["date_string: str"], fromIsoDateTime),
    defineFunction("fromisocalendar", weekParameters, (...week) => fromIsoCalendar(...week).at(midnight)),
    defineFunction("strptime", ["date_string: str", "format: str"], strptime),
    defineFunction("combine", ["date", "time", "tzinfo?"], (day, time2, zone) => {
      if (day instanceof DateTime && time2 instanceof Time) return day.at(time2.replace(...time2.fields, zone));
      throw new ProjectError(`combine() needs a date and a time, not ${typeName(day)} and ${typeName(time2)}.`);
    })
  ]
);
var time = defineClass(
  defineFunction("time", timeParameters, (...fields) => midnight.replace(...fields)),
  { min: midnight, max: lastTime, resolution },
  [defineFunction("fromisoformat", ["time_string: str"], fromIsoTime)]
);
var units = [
  ["days?", oneDay],
  ["seconds?", oneSecond],
  ["microseconds?", 1n],
  ["milliseconds?", 1000n],
  ["minutes?", 60n * oneSecond],
  ["hours?", 3600n * oneSecond],
  ["weeks?", 7n * oneDay]
];
var timedelta = defineClass(
  defineFunction(
    "timedelta",
    units.map(([parameter]) => parameter),
    (...amounts) => TimeDelta.sum(units.map(([, unit], index) => [amounts[index] === void 0 ? 0n : amount(amounts[index]), unit]))
  ),
  { min: new TimeDelta(-999999999n * oneDay), max: new TimeDelta(1000000000n * oneDay - 1n), resolution },
  []
);
var datetimeModule = { date, datetime, time, timedelta, tzinfo: new Unsupported("modules.datetime.tzinfo") };

// src/python/itertools.ts
function lazy(items) {
  function* counted() {
    for (const item of items) {
      spend(1);
      yield item;
    }
  }
  return new Lazy(counted());
}
var iterator = (value) => iterate(value)[Symbol.iterator]();
function natural(count2) {
  if (count2 < 0) throw new ProjectError(`itertools needs a count of 0 or more, not ${count2}.`);
  spendOnItems(count2);
  return count2;
}
function* count(start = 0n, step = 1n) {
  for (let value = start; ; value = arithmetic("+", value, step)) yield value;
}
function* cycle(source) {
  const seen = [];
  for (const item of iterate(source)) {
    seen.push(item);
    yield item;
  }
  while (seen.length > 0) yield* seen;
}
function* repeat(item, times = Number.POSITIVE_INFINITY) {
  for (let done = 0; done < times; done++) yield item;
}
function* chain(sources) {
  for (const source of sources) yield* iterate(source);
}
function* compress(data, selectors) {
  const choices = iterator(selectors);
  for (const item of iterate(data)) {
    const choice = choices.next();
    if (choice.done) return;
    if (truthy(choice.value)) yield item;
  }
}
function* islice(source, bounds) {
  const numbers = bounds.map((bound) => bound === null ? void 0 : typeof bound === "bigint" ? Number(bound) : -1);
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  if (bounds.length < 1 || bounds.length > 3 || start < 0 || stop < 0 || step < 1) {
    throw new ProjectError(
      "islice() takes a stop, or a start, a stop and a step: whole numbers that are not negative."
    );
  }
  const items = iterator(source);
  for (let index = 0; index < stop; index++) {
    const item = items.next();
    if (item.done) return;
    if (index >= start && (index - start) % step === 0) yield item.value;
  }
}
function tee(source, copies = 2) {
  const items = iterator(source);
  const read = [];
  function* copy() {
    for (let index = 0; ; index++) {
      const item = read[index] ?? items.next();
      read[index] = item;
      if (item.done) return;
      yield item.value;
    }
  }
  return new Tuple(Array.from({ length: natural(copies) }, () => lazy(copy())));
}
function* zipLongest(sources, filler = null) {
  const columns = sources.map(iterator);
  for (; ; ) {
    const row = columns.map((column) => column.next());
    if (row.every(({ done }) => done)) return;
    yield new Tuple(row.map(({ done, value }) => done ? filler : value));
  }
}
function* choose(pools, allows) {
  const chosen = [];
  for (let position = 0; ; position++) {
    spendOnItems(1);
    const pool = pools[chosen.length];
    if (!pool) yield new Tuple(chosen.map((at, index) => pools[index]?.[at] ?? null));
    if (!pool || position >= pool.length) {
      const last = chosen.pop();
      if (last === void 0) return;
      position = last;
    } else if (allows(position, chosen)) {
      chosen.push(position);
      position = -1;
    }
  }
}
function pick(source, size, allows) {
  const pool = toList(source);
  return lazy(choose(Array(natural(size ?? pool.length)).fill(pool), allows));
}
function* accumulate(source, combine2 = null, _, initial = null) {
  const totals = initial === null ? [] : [initial];
  for (const item of toList(source)) {
    const total = totals.at(-1);
    if (total === void 0) totals.push(item);
    else totals.push(combine2 === null ? arithmetic("+", total, item) : yield* call(combine2, [total, item]));
  }
  return lazy(totals);
}
function* starmap(callee, source) {
  const results = [];
  for (const args of toList(source)) results.push(yield* call(callee, toList(args)));
  return lazy(results);
}
var functions = [
  defineFunction("count", ["start?", "step?"], (start, step) => lazy(count(start, step))),
  defineFunction("cycle", ["iterable"], (source) => lazy(cycle(source))),
  defineFunction("repeat", ["object", "times?: int"], (item, times) => lazy(repeat(item, times))),
  defineFunction("accumulate", ["iterable", "func?", "*", "initial?"], accumulate),
  defineFunction("chain", ["*iterables"], (sources) => lazy(chain(sources))),
  defineFunction("compress", ["data", "selectors"], (data, selectors) => lazy(compress(data, selectors))),
  defineFunction("islice", ["iterable", "*bounds"], (source, bounds) => lazy(islice(source, bounds))),
  defineFunction("starmap", ["function", "iterable"], starmap),
  defineFunction("tee", ["iterable", "n?: int"], tee),
  defineFunction("zip_longest", ["*iterables", "fillvalue?"], (sources, filler) => lazy(zipLongest(sources, filler))),
  defineFunction(
    "product",
    ["*iterables", "repeat?: int"],
    (sources, times = 1) => lazy(choose(Array(natural(times)).fill(sources.map(toList)).flat(), () => true))
  ),
  defineFunction(
    "permutations",
    ["iterable", "r?: int"],
    (source, size) => pick(source, size, (position, chosen) => !chosen.includes(position))
  ),
  defineFunction(
    "combinations",
    ["iterable", "r: int"],
    (source, size) => pick(source, size, (position, chosen) => position > (chosen.at(-1) ?? -1))
  ),
  defineFunction(
    "combinations_with_replacement",
    ["iterable", "r: int"],
    (source, size) => pick(source, size, (position, chosen) => position >= (chosen.at(-1) ?? 0))
  )
];
var itertoolsModule = Object.fromEntries(functions.map((member2) => [member2.name, member2]));

// src/python/pytz.ts
var dayMs2 = 864e5;
var firstChange = -(2 ** 31) * 1e3;
var lastChange = Date.UTC(2037, 11, 31);
var beforeAnyChange = Date.UTC(1800, 0, 1);
var locales = ["en-US", "en-GB", "en-CA", "en-AU", "en-NZ", "en-IN", "ja-JP"];
var knownAbbreviation = /^(([ECMPANH]|AK|A[ECW]|NZ)[SD]T|[WCE]ES?T|GMT|UTC|BST|IST|JST)$/;
var borrowsAName = /^Antarctica\/|^Asia\/Colombo$/;
var formats = /* @__PURE__ */ new Map();
function zoneName(timeZone, instant, locale, timeZoneName) {
  const key = `${timeZone} ${locale} ${timeZoneName}`;
  const format = cached(formats, key, () => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }));
  return format.formatToParts(instant).find(({ type: type2 }) => type2 === "timeZoneName")?.value ?? "";
}
var Place = class _Place extends Zone {
  #name;
  #instant;
  constructor(name, instant) {
    const known = instant < firstChange ? beforeAnyChange : Math.min(instant, lastChange);
    const text2 = name === "UTC" ? "" : zoneName(name, known, "en-US", "longOffset");
    const [hours = 0, minutes = 0, seconds = 0] = (text2.match(/\d+/g) ?? []).map(Number);
    const size = hours * 60 + minutes + seconds / 60;
    super(Math.round(/[-−]/.test(text2) ? 0 - size : size) + 0);
    this.#name = name;
    this.#instant = known;
  }
  at(instant) {
    return new _Place(this.#name, instant);
  }
  abbreviation() {
    if (/^Etc\/GMT[-+][1-9]/.test(this.#name)) return offsetText(this.offset, "").slice(0, 3);
    if (this.#instant === beforeAnyChange && this.offset !== this.at(lastChange).offset) return "LMT";
    if (/^(Etc\/)?(GMT[-+]?0?|Greenwich)$/.test(this.#name)) return "GMT";
    for (const locale of borrowsAName.test(this.#name) ? [] : locales) {
      const name = zoneName(this.#name, this.#instant, locale, "short");
      if (knownAbbreviation.test(name)) return name;
    }
    throw new ProjectError(`slim-ci does not know the abbreviation of the time zone '${this.#name}'.`, {
      hint: "Write its offset instead, with %z."
    });
  }
  attribute(name) {
    return name === "zone" ? this.#name : methods3.bind(this, name) ?? lacking("tzinfo", otherMembers, name);
  }
  str() {
    return this.#name;
  }
  repr() {
    return this.#name === "UTC" ? "<UTC>" : `<DstTzInfo ${repr(this.#name)}>`;
  }
};
function datetimeArgument(value, hasZone) {
  if (!(value instanceof DateTime) || value.typeName !== "datetime") {
    throw new ProjectError(`A time zone applies to a datetime, not to a ${typeName(value)}.`);
  }
  if (!value.zone === hasZone)
    throw new ProjectError(`The datetime ${hasZone ? "has no" : "already has a"} time zone.`);
  return value;
}
function zoneOfWallClock(place, time2, isDst = false) {
  const wall = time2.clock.getTime();
  const [before, after] = [place.at(wall - dayMs2), place.at(wall + dayMs2)];
  const fits = ({ offset }) => place.at(wall - offset * 6e4).offset === offset;
  if (before.offset === after.offset) return before;
  if (fits(before) !== fits(after)) return fits(before) ? before : after;
  if (isDst === null)
    throw new ProjectError(`${time2.str()} ${fits(before) ? "comes twice" : "never comes"} in ${place.str()}.`);
  return truthy(isDst) === before.offset > after.offset ? before : after;
}
var otherMembers = words("dst fromutc tzname utcoffset");
var methods3 = new Methods().add("localize", ["dt", "is_dst?"], (place, value, isDst) => {
  const time2 = datetimeArgument(value, false);
  return time2.withZone(zoneOfWallClock(place, time2, isDst));
}).add("normalize", ["dt"], (place, value) => DateTime.ofInstant(datetimeArgument(value, true).instant(), place)).add(
  "utcoffset",
  ["dt", "is_dst?"],
  (place, value, isDst = null) => zoneOfWallClock(place, datetimeArgument(value, false), isDst).utcoffset()
).add(
  "tzname",
  ["dt", "is_dst?"],
  (place, value, isDst = null) => zoneOfWallClock(place, datetimeArgument(value, false), isDst).abbreviation()
);
function timezone(name) {
  try {
    const isAbbreviation = /^[a-z]{3}$/i.test(name) && !/^(UTC|UCT|GMT|[CEMW]ET|[EMH]ST|PRC|RO[CK])$/i.test(name);
    if (!isAbbreviation && /^[a-z]/i.test(name)) return new Place(/^utc$/i.test(name) ? "UTC" : name, beforeAnyChange);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ProjectError(`There is no time zone named ${repr(name)}.`, { hint: "Use a name such as 'Europe/Paris'." });
}
var utc = timezone("UTC");
var missing = words(`all_timezones all_timezones_set common_timezones common_timezones_set country_timezones
  country_names FixedOffset`);
var pytzModule = {
  timezone: defineFunction("timezone", ["zone: str"], timezone),
  utc,
  ...Object.fromEntries(Array.from(missing, (name) => [name, new Unsupported(`modules.pytz.${name}`)]))
};

// src/python/re/guard.ts
import { createContext, Script } from "node:vm";
var harmlessTries = 1e7;
var sandbox;
function guardFor(source) {
  const count2 = (token) => source.match(token)?.length ?? 0;
  const repeats = count2(/\)[*+{]/g) > 0 ? Infinity : count2(/[*+]|\{\d*,/g);
  const choices = 2 ** count2(/\||(?<!\()\?/g);
  return (text2, search) => {
    const tries = choices * (text2.length + 2) ** (repeats + 1);
    return tries <= harmlessTries ? search() : withTimeout(search);
  };
}
function withTimeout(search) {
  sandbox ??= { script: new Script("search()"), context: createContext() };
  const timeout = limits["regular expression time"].most * 1e3;
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.context, { search }), { timeout });
  } catch (error) {
    const timedOut = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? limitError("regular expression time") : error;
  }
}

// src/python/re/match.ts
var Match = class extends HostObject {
  typeName = "re.Match";
  pattern;
  #found;
  /** Where it starts and ends, in UTF-16 units. */
  from;
  to;
  constructor(pattern2, found) {
    super();
    this.pattern = pattern2;
    this.#found = found;
    this.from = found.index;
    this.to = found.index + found[0].length;
  }
  #bounds(key) {
    const number = groupNumber(this.pattern, key);
    if (this.pattern.unreliable.has(number)) {
      throw new ProjectError(
        `slim-ci does not support reading group ${number}, which a repeat can skip or leave empty.`,
        {
          hint: "Put the group around the repeat, or write it as (?:...)."
        }
      );
    }
    return number === 0 ? [this.from, this.to] : this.#found.indices?.groups?.[`g${number}`];
  }
  group(key) {
    const bounds = this.#bounds(key);
    return bounds ? this.#found.input.slice(...bounds) : null;
  }
  groups(fallback = null) {
    return Array.from({ length: this.pattern.groupCount }, (_, index) => this.group(BigInt(index + 1)) ?? fallback);
  }
  /** In characters, as Python counts. */
  span(key = 0n) {
    const bounds = this.#bounds(key);
    const count2 = (units2) => BigInt(length(this.#found.input.slice(0, units2)));
    return bounds ? [count2(bounds[0]), count2(bounds[1])] : [-1n, -1n];
  }
  attribute(name) {
    return name === "string" ? this.#found.input : methods4.bind(this, name) ?? lacking("re.Match", otherMembers2, name);
  }
  item(key) {
    return this.group(key);
  }
  repr() {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${repr(this.#found[0]).slice(0, 50)}>`;
  }
};
function groupNumber({ names: names2, groupCount }, key) {
  const number = typeof key === "string" ? names2.get(key) : typeof key === "bigint" ? Number(key) : void 0;
  if (number !== void 0 && number >= 0 && number <= groupCount) return number;
  throw new ProjectError(`The regular expression has no group ${repr(key)}.`);
}
function expander(pattern2, template) {
  const tokens = template.matchAll(/\\(?:g<([^>]*)>|([0-3][0-7]{2}|0[0-7]?)|(\d\d?)|(.?))|[^\\]+/gs);
  const parts = Array.from(tokens, ([token, name, octal, digits, letter]) => {
    const group = name ?? digits;
    if (group !== void 0) return BigInt(groupNumber(pattern2, /^\d+$/.test(group) ? BigInt(group) : group));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    if (letter === void 0) return token;
    const control = letter === "\\" ? letter : controlEscapes[letter];
    if (!control && /^[a-z]?$/i.test(letter)) throw new ProjectError(`${token} is no escape, in ${repr(template)}.`);
    return control ?? token;
  });
  return (match) => parts.map((part) => typeof part === "string" ? part : match.group(part) ?? "").join("");
}
var otherMembers2 = words("endpos expand lastgroup lastindex pos re regs");
var methods4 = new Methods().add(
  "group",
  ["*groups"],
  (match, keys) => keys.length > 1 ? new Tuple(keys.map((key) => match.group(key))) : match.group(keys[0] ?? 0n)
).add("groups", ["default?"], (match, fallback) => new Tuple(match.groups(fallback))).add(
  "groupdict",
  ["default?"],
  (match, fallback = null) => new Dict([...match.pattern.names.keys()].map((name) => [name, match.group(name) ?? fallback]))
).add("span", ["group?"], (match, key) => new Tuple(match.span(key))).add("start", ["group?"], (match, key) => match.span(key)[0]).add("end", ["group?"], (match, key) => match.span(key)[1]).add("expand", ["template: str"], (match, template) => expander(match.pattern, template)(match));

// src/python/re/syntax.ts
var flagBits = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
var unicodeSets = { d: "\\p{Nd}", w: "\\p{L}\\p{N}_", s: spaceCharacters };
var asciiSets = { d: "0-9", w: "a-zA-Z0-9_", s: "\\t-\\r " };
var repeat2 = /[*+?]|\{(?!\})\d*,?\d*\}/y;
var unsupported = [
  [/\(\?\(/y, "a conditional group"],
  [/\(\?>/y, "an atomic group"],
  [/\(\?[-aiLmsux]+[:)]/y, "flags for a part of the pattern"],
  [/\\N/y, "a character given by name"]
];
var atom = (source, matchesEmpty = false) => ({ source, matchesEmpty, groups: [], skippable: [] });
var literal = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
function translate(pattern2, flags) {
  return new Translator(pattern2, flags).translate();
}
var Translator = class {
  #pattern;
  #flags;
  #position = 0;
  #groupCount = 0;
  #names = /* @__PURE__ */ new Map();
  #unreliable = /* @__PURE__ */ new Set();
  /** The groups that are sure to have matched at this point. */
  #certain = /* @__PURE__ */ new Set();
  constructor(pattern2, flags) {
    this.#pattern = pattern2;
    this.#flags = flags;
  }
  translate() {
    for (let set2 = this.#take(/\(\?([aimsux]+)\)/y); set2; set2 = this.#take(/\(\?([aimsux]+)\)/y)) {
      for (const [letter, bit] of Object.entries(flagBits)) if (set2[1]?.includes(letter)) this.#flags |= bit;
    }
    const { source } = this.#alternatives(0);
    if (this.#position < this.#pattern.length) this.#invalid("a ) closes nothing");
    return {
      source,
      flags: this.#flags,
      groupCount: this.#groupCount,
      names: this.#names,
      unreliable: this.#unreliable
    };
  }
  #take(token) {
    token.lastIndex = this.#position;
    const match = token.exec(this.#pattern);
    if (match) this.#position = token.lastIndex;
    return match;
  }
  #invalid(cause) {
    throw new ProjectError(`The regular expression ${repr(this.#pattern)} is invalid: ${cause}.`);
  }
  #refuse(feature) {
    throw new ProjectError(`slim-ci does not support ${feature} in the regular expression ${repr(this.#pattern)}.`, {
      hint: "Write the pattern without it."
    });
  }
  #skipComments() {
    this.#take(this.#flags & flagBits.x ? /(?:[ \t-\r]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y);
  }
  #alternatives(depth) {
    if (depth > 100) this.#refuse("more than 100 levels of groups");
    const branches = [];
    do {
      for (const { groups: groups2 } of branches.at(-1) ?? []) for (const group of groups2) this.#certain.delete(group);
      const parts = [];
      for (this.#skipComments(); !this.#take(/(?=[|)]|$)/y); this.#skipComments()) {
        parts.push(this.#repeated(this.#atom(depth)));
      }
      branches.push(parts);
    } while (this.#take(/\|/y));
    const groups = branches.flat().flatMap((part) => part.groups);
    const skippable = branches.length > 1 ? groups : branches.flat().flatMap((part) => part.skippable);
    for (const group of skippable) this.#certain.delete(group);
    return {
      source: branches.map((parts) => parts.map((part) => part.source).join("")).join("|"),
      matchesEmpty: branches.some((parts) => parts.every((part) => part.matchesEmpty)),
      groups,
      skippable
    };
  }
  #repeated(part) {
    this.#skipComments();
    const [, sign, low, high = low, mode] = this.#take(/(?:([*+?])|\{(?!\})(\d*)(?:,(\d*))?\})([?+]?)/y) ?? [];
    if (mode === void 0) return part;
    if (mode === "+") this.#refuse("a possessive repeat");
    const least = sign ? Number(sign === "+") : Number(low);
    const most = sign === "?" ? 1 : high ? Number(high) : Number.POSITIVE_INFINITY;
    if (least > most) this.#invalid("a repeat's minimum is above its maximum");
    const unreliable = part.matchesEmpty && least < most ? part.groups : most > 1 ? part.skippable : [];
    for (const group of unreliable) this.#unreliable.add(group);
    if (least === 0) for (const group of part.groups) this.#certain.delete(group);
    return {
      source: `(?:${part.source}){${least},${Number.isFinite(most) ? most : ""}}${mode}`,
      matchesEmpty: part.matchesEmpty || least === 0,
      groups: part.groups,
      skippable: least === 0 ? part.groups : part.skippable
    };
  }
  #atom(depth) {
    for (const [syntax, feature] of unsupported) if (this.#take(syntax)) this.#refuse(feature);
    if (this.#take(repeat2)) this.#invalid("there is nothing to repeat");
    const reference = this.#take(/\(\?P=(\w+)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) return this.#reference(this.#names.get(reference[1] ?? "") ?? Number(reference[2]));
    if (this.#take(/\(/y)) return this.#group(depth);
    if (this.#take(/\[/y)) return atom(this.#characterClass());
    if (this.#take(/\./y)) return atom(this.#flags & flagBits.s ? "[^]" : "[^\\n]");
    const anchor = this.#take(/[$^]|\\[AZbB]/y);
    if (!anchor) return atom(this.#namedSet() ?? literal(this.#character()));
    if (this.#take(repeat2)) this.#invalid("there is nothing to repeat");
    return atom(this.#anchor(anchor[0]), true);
  }
  #reference(group) {
    if (!(group <= this.#groupCount)) this.#invalid("it refers to a group that it does not have");
    if (!this.#certain.has(group) || this.#unreliable.has(group)) this.#refuse("a reference to an optional group");
    return atom(`\\k<g${group}>`);
  }
  #group(depth) {
    const [, kind, name] = this.#take(/(\?(?::|<?[=!]))|\?P<([\p{L}_][\p{L}\p{N}_]*)>|(?!\?)/uy) ?? this.#invalid("unknown (?");
    const own = kind ? [] : [++this.#groupCount];
    if (name && this.#names.has(name)) this.#invalid(`two groups are named '${name}'`);
    if (name) this.#names.set(name, this.#groupCount);
    const inner = this.#alternatives(depth + 1);
    if (!this.#take(/\)/y)) this.#invalid("a ( is never closed");
    for (const group of own) this.#certain.add(group);
    return {
      source: `(${kind ?? `?<g${own[0]}>`}${inner.source})`,
      matchesEmpty: inner.matchesEmpty || kind !== void 0 && kind !== "?:",
      groups: [...own, ...inner.groups],
      skippable: inner.skippable
    };
  }
  #anchor(token) {
    const word = `[${this.#sets().w}]`;
    if (token === "\\b") return `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    if (token === "\\B") return `(?!^$)(?:(?<=${word})(?=${word})|(?<!${word})(?!${word}))`;
    if (token === "^") return this.#flags & flagBits.m ? "(?<=^|\\n)" : "^";
    if (token === "$") return this.#flags & flagBits.m ? "(?=\\n|$)" : "(?=\\n?$)";
    return token === "\\A" ? "^" : "$";
  }
  #sets() {
    return this.#flags & flagBits.a ? asciiSets : unicodeSets;
  }
  #namedSet() {
    const letter = this.#take(/\\([dws])/iy)?.[1];
    return letter && `[${letter < "a" ? "^" : ""}${this.#sets()[letter.toLowerCase()]}]`;
  }
  /** JavaScript's classes cannot hold `\W` as Python means it, so each such set is an alternative of its own. */
  #characterClass() {
    const negated = this.#take(/\^/y);
    const complements = [];
    let members2 = "";
    do {
      const set2 = this.#namedSet();
      const first = set2 ?? this.#character();
      if (this.#take(/-(?!\])/y)) {
        const last = set2 || this.#namedSet() ? "" : this.#character();
        if ((first.codePointAt(0) ?? 0) > (last.codePointAt(0) ?? -1)) this.#invalid("a range of characters is wrong");
        members2 += `${literal(first)}-${literal(last)}`;
      } else if (set2?.startsWith("[^")) complements.push(set2);
      else members2 += set2 ? set2.slice(1, -1) : literal(first);
    } while (!this.#take(/\]/y));
    if (complements.length === 0) return `[${negated ? "^" : ""}${members2}]`;
    return `(?${negated ? "!" : "="}[${members2}]|${complements.join("|")})[^]`;
  }
  #character() {
    const code = this.#take(/\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([0-7]{1,3}))/y);
    if (code) return String.fromCodePoint(Number.parseInt(code[0].replace(/^\\[xuU]?/, ""), code[4] ? 8 : 16));
    const [, escaped, plain] = this.#take(/\\(.)|([^\\])/suy) ?? this.#invalid("it ends too soon");
    if (escaped === void 0) return plain ?? "";
    return controlEscapes[escaped] ?? (/[a-z\d]/i.test(escaped) ? this.#invalid(`\\${escaped} is no escape`) : escaped);
  }
};

// src/python/re/module.ts
var searches = ["search", "match", "fullmatch"];
var Pattern = class extends HostObject {
  typeName = "re.Pattern";
  #text;
  #translation;
  #guard;
  #searches;
  constructor(text2, flags) {
    super();
    this.#text = text2;
    this.#translation = translate(text2, flags);
    const { source, flags: all } = this.#translation;
    if (all & flagBits.i && all & flagBits.a)
      throw new ProjectError("slim-ci does not support re.ASCII with re.IGNORECASE.");
    const mode = all & flagBits.i ? "dui" : "du";
    this.#guard = guardFor(source);
    this.#searches = {
      search: new RegExp(source, `${mode}g`),
      match: new RegExp(source, `${mode}y`),
      fullmatch: new RegExp(`(?:${source})$`, `${mode}y`),
      // Forces a match that is not empty, by requiring the rest of the text to have changed.
      advance: new RegExp(`(?=(?<rest>[^]*))(?:${source})(?!\\k<rest>)`, `${mode}y`)
    };
  }
  find(how, text2, from = 0) {
    spendOnText(text2.length);
    return this.#guard(text2, () => this.#next(how, text2, from));
  }
  #next(how, text2, from = 0) {
    const search = this.#searches[how];
    search.lastIndex = from;
    const found = search.exec(text2);
    return found && new Match(this.#translation, found);
  }
  /** The first `most` matches, or with 0 all of them. */
  findAll(text2, most = 0) {
    spendOnText(text2.length);
    const matches = this.#guard(text2, () => this.#all(text2, most));
    spend(matches.length);
    return matches;
  }
  #all(text2, most) {
    const matches = [];
    const prefersEmpty = /\||[*+?}]\?/.test(this.#text);
    let match = this.#next("search", text2);
    while (match && (most === 0 || matches.length < most)) {
      enforce("regular expression matches", matches.push(match));
      const { from, to } = match;
      const step = from < to ? 0 : (text2.codePointAt(to) ?? 0) > 65535 ? 2 : 1;
      match = (step > 0 && prefersEmpty ? this.#next("advance", text2, to) : null) ?? this.#next("search", text2, to + step);
    }
    return matches;
  }
  texts(text2) {
    return this.findAll(text2).map((match) => {
      const groups = match.groups("");
      return groups.length > 1 ? new Tuple(groups) : groups[0] ?? match.group(0n);
    });
  }
  split(text2, most) {
    const parts = [];
    let end = 0;
    for (const match of this.findAll(text2, most)) {
      parts.push(text2.slice(end, match.from), ...match.groups());
      end = match.to;
    }
    return [...parts, text2.slice(end)];
  }
  *subn(replacement, text2, most) {
    const expand = typeof replacement === "string" ? expander(this.#translation, replacement) : void 0;
    const matches = this.findAll(text2, most);
    let [result, end] = ["", 0];
    for (const match of matches) {
      const part = expand ? expand(match) : (yield* call(replacement, [match])) ?? "";
      if (typeof part !== "string") throw new ProjectError(`A replacement must be text, not ${typeName(part)}.`);
      spendOnText(part.length);
      result += text2.slice(end, match.from) + part;
      end = match.to;
    }
    return [result + text2.slice(end), BigInt(matches.length)];
  }
  attribute(name) {
    const { flags, groupCount, names: names2 } = this.#translation;
    if (name === "pattern") return this.#text;
    if (name === "flags") return BigInt(flags & flagBits.a ? flags : flags | flagBits.u);
    if (name === "groups") return BigInt(groupCount);
    if (name === "groupindex") return new Dict(Array.from(names2, ([group, number]) => [group, BigInt(number)]));
    return methods5.bind(this, name);
  }
  repr() {
    const flags = flagNames.filter(([letter]) => letter !== "u" && this.#translation.flags & flagBits[letter]);
    const suffix = flags.map(([, name]) => `re.${name}`).join("|");
    return `re.compile(${repr(this.#text)}${suffix && `, ${suffix}`})`;
  }
};
var flagNames = [
  ["i", "IGNORECASE"],
  ["m", "MULTILINE"],
  ["s", "DOTALL"],
  ["u", "UNICODE"],
  ["x", "VERBOSE"],
  ["a", "ASCII"]
];
function* sub(pattern2, replacement, text2, most) {
  return (yield* pattern2.subn(replacement, text2, most))[0];
}
function* subn(pattern2, replacement, text2, most) {
  return new Tuple(yield* pattern2.subn(replacement, text2, most));
}
var methods5 = new Methods().add("findall", ["string: str"], (pattern2, text2) => pattern2.texts(text2)).add("finditer", ["string: str"], (pattern2, text2) => new Lazy(pattern2.findAll(text2))).add("split", ["string: str", "maxsplit?: int"], (pattern2, text2, most) => pattern2.split(text2, most)).add("sub", ["repl", "string: str", "count?: int"], sub).add("subn", ["repl", "string: str", "count?: int"], subn);
for (const how of searches) {
  methods5.add(how, ["string: str", "pos?: int", "endpos?: int"], (pattern2, text2, from = 0, to = text2.length) => {
    const prefix = (count2) => [...text2].slice(0, Math.max(count2, 0)).join("");
    return pattern2.find(how, prefix(to), prefix(from).length);
  });
}
var compiled = /* @__PURE__ */ new Map();
function compile(text2, flags = 0) {
  if (text2 instanceof Pattern && flags === 0) return text2;
  if (typeof text2 !== "string") throw new ProjectError(`A regular expression must be text, not ${typeName(text2)}.`);
  const key = `${flags} ${text2}`;
  const pattern2 = compiled.get(key) ?? new Pattern(text2, flags);
  if (compiled.size >= 512) compiled.clear();
  compiled.set(key, pattern2);
  return pattern2;
}
var searchParameters = ["pattern", "string: str", "flags?: int"];
var replaceParameters = ["pattern", "repl", "string: str", "count?: int", "flags?: int"];
var functions2 = [
  ...searches.map(
    (how) => defineFunction(how, searchParameters, (pattern2, text2, flags) => compile(pattern2, flags).find(how, text2))
  ),
  defineFunction("compile", ["pattern", "flags?: int"], compile),
  defineFunction("findall", searchParameters, (pattern2, text2, flags) => compile(pattern2, flags).texts(text2)),
  defineFunction(
    "finditer",
    searchParameters,
    (pattern2, text2, flags) => new Lazy(compile(pattern2, flags).findAll(text2))
  ),
  defineFunction(
    "split",
    ["pattern", "string: str", "maxsplit?: int", "flags?: int"],
    (pattern2, text2, most, flags) => compile(pattern2, flags).split(text2, most)
  ),
  defineFunction(
    "sub",
    replaceParameters,
    (pattern2, by, text2, most, flags) => sub(compile(pattern2, flags), by, text2, most)
  ),
  defineFunction(
    "subn",
    replaceParameters,
    (pattern2, by, text2, most, flags) => subn(compile(pattern2, flags), by, text2, most)
  ),
  defineFunction("escape", ["pattern: str"], (text2) => text2.replace(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, "\\$&")),
  defineFunction("purge", [], () => null)
];
var reModule = Object.fromEntries([
  ...functions2.map((member2) => [member2.name, member2]),
  ...flagNames.flatMap(([letter, name]) => [letter.toUpperCase(), name].map((key) => [key, BigInt(flagBits[letter])])),
  ["NOFLAG", 0n],
  ...["L", "LOCALE", "template"].map((name) => [name, new Unsupported(`modules.re.${name}`)])
]);

// src/python/modules.ts
function modules() {
  return Dict.of({
    pytz: Dict.of(pytzModule),
    datetime: Dict.of(datetimeModule),
    re: Dict.of(reModule),
    itertools: Dict.of(itertoolsModule)
  });
}

// src/context/builtins/run-settings.ts
var defaults = {
  cache_selected_only: false,
  defer: false,
  exclude: [],
  favor_state: false,
  indirect_selection: "eager",
  introspect: true,
  log_format: "default",
  log_level: "info",
  log_path: "logs",
  partial_parse: true,
  populate_cache: true,
  print: true,
  printer_width: 80,
  quiet: false,
  require_explicit_package_overrides_for_builtin_materializations: true,
  require_generic_test_arguments_property: true,
  require_resource_names_without_spaces: true,
  resource_types: [],
  select: [],
  source_freshness_run_project_hooks: true,
  send_anonymous_usage_stats: false,
  static_parser: true,
  use_colors: true,
  vars: {},
  version_check: true,
  warn_error_options: { error: [], warn: [], silence: [] },
  write_json: true
};
function invocationArguments({ invocation, projectFlags }) {
  const { which, fullRefresh, storeFailures, empty = false, args } = invocation;
  const switches = { full_refresh: fullRefresh || void 0, store_failures: storeFailures || void 0 };
  return fromPlain({ ...defaults, ...projectFlags, which, empty, ...switches, ...args });
}
var unsetFlags = {
  ...{ DEBUG: false, FAIL_FAST: false, FULL_REFRESH: false, LOG_CACHE_EVENTS: false, STORE_FAILURES: false },
  ...{ USE_EXPERIMENTAL_PARSER: false, NO_PRINT: null, PROFILES_DIR: null, TARGET_PATH: null, WARN_ERROR: null }
};
var flagNames2 = /* @__PURE__ */ new Set([
  ...Object.keys(unsetFlags),
  ...`CACHE_SELECTED_ONLY EMPTY INDIRECT_SELECTION INTROSPECT INVOCATION_COMMAND LOG_FORMAT LOG_PATH PARTIAL_PARSE
  PRINTER_WIDTH QUIET SEND_ANONYMOUS_USAGE_STATS STATIC_PARSER USE_COLORS VERSION_CHECK WARN_ERROR_OPTIONS WHICH
  WRITE_JSON`.split(/\s+/)
]);
function flagsObject(settings) {
  const given = invocationArguments(settings);
  const unset = Dict.of(unsetFlags);
  return new Namespace(
    "flags",
    (name) => flagNames2.has(name) ? given.get(name.toLowerCase()) ?? unset.get(name) ?? null : void 0
  );
}
function runtimeConfig(rendering) {
  const { environment } = rendering;
  const given = invocationArguments(environment);
  const project = (name, others = {}) => {
    const known = environment.projects?.get(name);
    const members2 = new Map(
      Object.entries({
        project_name: () => name,
        version: () => known?.version,
        project_root: () => known?.dir,
        vars: () => varsObject(environment.varsFor(name)),
        ...others
      })
    );
    return Namespace.partial("config", (member2) => members2.get(member2)?.());
  };
  const ofTarget = (key) => () => fromPlain(rendering.target[key]);
  return project(environment.projectName, {
    target_name: ofTarget("name"),
    profile_name: ofTarget("profile_name"),
    threads: ofTarget("threads"),
    quoting: () => fromPlain(environment.quoting),
    cli_vars: () => given.get("vars") ?? null,
    args: () => new Namespace("args", (name) => given.get(name.toLowerCase())),
    dependencies: () => new Dict(Array.from(environment.packageNames, (name) => [name, project(name)]))
  });
}
function varsObject(vars) {
  const toDict2 = defineFunction("to_dict", [], () => new Dict(vars.entries()));
  return new Namespace("vars", (name) => name === "to_dict" ? toDict2 : new Unsupported(`config.vars.${name}`));
}

// src/context/builtins/basics.ts
var dbtVersion = "1.11.7";
var secretPrefix = "DBT_ENV_SECRET_";
function readVariable(env, name, fallback = null) {
  const value = (Object.hasOwn(env, name) ? env[name] : void 0) ?? fallback;
  if (value !== null) return value;
  throw new ProjectError(`The environment variable ${name} is not set.`, {
    hint: `Set it, or give a default: env_var('${name}', '...').`,
    unsetVariable: name
  });
}
function zip(iterables) {
  const lists = iterables.map(toList);
  const length2 = lists.length === 0 ? 0 : Math.min(...lists.map((list) => list.length));
  return Array.from({ length: length2 }, (_, index) => new Tuple(lists.map((list) => list[index] ?? null)));
}
var basicGlobals = new Methods().property("return", () => returnFunction).property("dbt_version", () => dbtVersion).property("invocation_id", ({ invocation }) => invocation.id).property("run_started_at", ({ invocation }) => DateTime.inUtc(invocation.startedAt)).property("thread_id", () => "MainThread").property("flags", flagsObject).property("invocation_args_dict", invocationArguments).property("modules", modules).property("diff_of_two_dicts", () => new Unsupported("diff_of_two_dicts")).add("env_var", ["var: str", "default?"], ({ env, onVariable }, name, fallback) => {
  if (!name.startsWith(secretPrefix)) {
    onVariable?.(name);
    return readVariable(env, name, fallback);
  }
  throw new ProjectError(`The secret ${name} can be read only in profiles.yml and packages.yml.`, {
    hint: `If it is not a secret, name it without ${secretPrefix}.`
  });
}).add("log", ["msg", "info?: bool"], (surroundings, message, info) => {
  if (info) surroundings.log(str(message));
  return "";
}).add("print", ["msg"], (surroundings, message) => {
  (surroundings.print ?? surroundings.log)(str(message));
  return "";
}).add(
  "tojson",
  ["value", "default?", "sort_keys?: bool"],
  (_, value, _default2, sortKeys) => toJson(value, { sortKeys })
).add("fromjson", ["string: str", "default?"], (_, text2, fallback = null) => {
  const value = fromJson(text2);
  return value === void 0 ? fallback : value;
}).add(
  "toyaml",
  ["value", "default?", "sort_keys?: bool"],
  (_, value, fallback = null, sortKeys = false) => attempt(() => formatYaml(value, sortKeys)) ?? fallback
).add("fromyaml", ["value", "default?"], (_, text2, fallback = null) => {
  const value = typeof text2 === "string" ? attempt(() => parseYaml(text2)) : void 0;
  return value === void 0 ? fallback : value;
}).add(
  "set",
  ["value", "default?"],
  (_, value, fallback = null) => attempt(() => new ValueSet(toList(value))) ?? fallback
).add("set_strict", ["value"], (_, value) => new ValueSet(toList(value))).add(
  "zip",
  ["*args", "default?"],
  (_, iterables, fallback = null) => iterables.every(isIterable) ? zip(iterables) : fallback
).add("zip_strict", ["*args"], (_, iterables) => zip(iterables)).add("local_md5", ["value: str"], (_, text2) => hash("md5", text2));
function varFunction(vars, read) {
  const hasVar = defineFunction("has_var", ["var_name: str"], (name) => vars.has(name));
  return new Namespace("var", (name) => name === "has_var" ? hasVar : void 0).calling(
    defineFunction("var", ["var_name: str", "default?"], (name, fallback) => {
      const value = vars.get(name);
      if (value !== void 0) return read(name, value);
      if (fallback !== void 0) return fallback;
      throw new ProjectError(`The var '${name}' is not set.`, {
        hint: `Pass it in --vars, give a default with var('${name}', ...), or for use outside dbt_project.yml and profiles.yml add it to 'vars' in dbt_project.yml.`
      });
    })
  );
}

// src/context/dbt-members.ts
var otherAdapterMembers = words(`already_exists assert_valid_snapshot_target_given_strategy behavior
  build_catalog_relation connections get_catalog_integration get_columns_in_table get_hard_deletes_behavior
  get_partitions_metadata parse_index render_raw_columns_constraints render_raw_model_constraints run_sql_for_tests
  valid_snapshot_target get_compiler nice_connection_name`);
var otherExceptions = words(`column_type_missing missing_config missing_materialization missing_relation
  raise_ambiguous_alias raise_ambiguous_catalog_match raise_cache_inconsistent raise_contract_error
  raise_dataclass_not_dict raise_dep_not_found raise_duplicate_patch_name raise_duplicate_resource_name
  raise_invalid_property_yml_version relation_wrong_type warn_snapshot_timestamp_data_types`);
var otherMacros = words(`_split_part_negative assert_columns_equivalent build_config_dict
  build_ref_function build_snapshot_staging_table build_snapshot_table build_source_function can_clone_table
  check_for_schema_changes check_schema_exists check_time_data_types collect_freshness collect_freshness_custom_sql
  convert_datetime create_columns create_or_replace_clone create_or_replace_view dates_in_range
  describe_materialized_view diff_column_data_types diff_columns drop_materialized_view drop_table drop_view
  format_column format_columns format_row formatted_scalar_function_args_sql function_execute_build_sql
  get_aggregate_function_create_replace_signature get_aggregate_function_volatility_specifier
  get_alter_materialized_view_as_sql get_assert_columns_equivalent get_batch_size get_binding_char get_catalog
  get_catalog_for_single_relation get_catalog_relations get_column_names get_create_backup_sql
  get_create_intermediate_sql get_create_sql get_csv_sql get_dbt_valid_to_current get_drop_backup_sql
  get_empty_schema_sql get_empty_subquery_sql get_expected_sql get_fixture_sql get_formatted_aggregate_function_args
  get_function_language_specifier get_function_python_options get_incremental_insert_overwrite_sql
  get_insert_overwrite_merge_sql get_limit_sql get_limit_subquery_sql get_list_of_column_names
  get_materialized_view_configuration_changes get_merge_update_columns get_relation_last_modified get_relations
  get_rename_intermediate_sql get_rename_materialized_view_sql get_rename_table_sql get_rename_view_sql
  get_replace_materialized_view_sql get_replace_sql get_replace_table_sql get_replace_view_sql get_select_subquery
  get_show_sql get_snapshot_get_time_data_type get_snapshot_table_column_names get_true_sql get_unit_test_sql
  get_updated_at_column_data_type handle_existing_table information_schema_name make_hook_config
  make_relation_with_suffix materialization_clone_default materialization_function_default
  materialized_view_execute_build_sql materialized_view_execute_no_op materialized_view_get_build_sql
  materialized_view_setup materialized_view_teardown partition_range post_snapshot postgres_get_relations
  py_current_timestring py_script_comment py_script_postfix reset_csv_table resolve_model_name
  scalar_function_body_sql scalar_function_create_replace_signature_sql scalar_function_sql
  scalar_function_volatility_sql snapshot_check_all_get_existing_columns snapshot_check_strategy snapshot_merge_sql
  snapshot_staging_table snapshot_string_as_time snapshot_timestamp_strategy sql_convert_columns_in_relation
  strategy_dispatch sync_column_schemas table_columns_and_constraints unique_key_fields unique_key_is_not_null
  unique_key_is_null unique_key_join_on unsupported_volatility_warning update_indexes_on_materialized_view
  validate_fixture_rows validate_sql`);

// src/context/values/relation.ts
var pathParts = ["database", "schema", "identifier"];
function quoteName(name) {
  return `"${name.includes('"') ? name.replaceAll('"', '""') : name}"`;
}
function renderRelation({ path, quote, include }) {
  let text2 = "";
  for (const part of pathParts) {
    const name = path[part];
    if (name === null || include?.[part] === false) continue;
    text2 += (text2 && ".") + (quote?.[part] === false ? name : quoteName(name));
  }
  return text2;
}
var Relation = class _Relation extends HostObject {
  typeName = "PostgresRelation";
  shape;
  constructor(shape) {
    super();
    this.shape = shape;
  }
  with(changes) {
    return new _Relation({ ...this.shape, ...changes });
  }
  attribute(name) {
    const own = methods6.bind(this, name);
    return own === void 0 ? classMethods.bind({}, name) : own;
  }
  /** In dbt a relation is a mapping, which packages test for. */
  entries() {
    return ["path", "type", "include_policy", "quote_policy"].map((name) => [name, this.attribute(name) ?? null]);
  }
  equals(other) {
    return other instanceof _Relation && other.hash() === this.hash();
  }
  hash() {
    return `relation ${this.shape.type ?? ""} ${renderRelation(this.shape)}`;
  }
  str() {
    const name = renderRelation(this.shape);
    return this.shape.filter?.(name) ?? name;
  }
  repr() {
    return `<${this.typeName} ${renderRelation(this.shape)}>`;
  }
};
function asRelation(value) {
  if (value instanceof Relation) return value;
  throw new ProjectError(`Expected a relation, but got a ${typeName(value)}.`, {
    hint: "Pass the result of ref(), source() or api.Relation.create()."
  });
}
function nameOf(relation) {
  return renderRelation(asRelation(relation).shape);
}
function optionalText(value) {
  return value === void 0 || value === null ? null : str(value);
}
function relationPath(database, schema2, identifier) {
  return { database: optionalText(database), schema: optionalText(schema2), identifier: optionalText(identifier) };
}
function withPolicy(policy, values) {
  const changed = { ...policy };
  pathParts.forEach((part, index) => {
    const value = values[index] ?? null;
    if (value !== null) changed[part] = truthy(value);
  });
  return changed;
}
function partsOf(dict) {
  return pathParts.map((part) => dict instanceof Dict ? dict.get(part) : void 0);
}
function withPath(path, values) {
  const changed = { ...path };
  pathParts.forEach((part, index) => {
    if (values[index] !== void 0) changed[part] = optionalText(values[index]);
  });
  return changed;
}
var eachPart = ["database?", "schema?", "identifier?"];
var policyDict = (policy) => new Dict(pathParts.map((part) => [part, policy?.[part] !== false]));
var methods6 = new Methods().property(["database", "schema"], ({ shape }, part) => shape.path[part]).property(["identifier", "name", "table"], ({ shape }) => shape.path.identifier).property("type", ({ shape }) => shape.type ?? null).property(["is_table", "is_view", "is_materialized_view", "is_cte"], ({ shape }, name) => name === `is_${shape.type}`).property(["can_be_renamed", "can_be_replaced"], ({ shape }) => shape.type === "table" || shape.type === "view").property("path", ({ shape }) => Dict.of(shape.path)).property("quote_policy", ({ shape }) => policyDict(shape.quote)).property("include_policy", ({ shape }) => policyDict(shape.include)).property("metadata", ({ typeName: typeName2 }) => Dict.of({ type: typeName2 })).property(["replace", "to_dict"], (_, name) => new Unsupported(`Relation.${name}`)).add("render", [], ({ shape }) => renderRelation(shape)).add(
  ["information_schema", "information_schema_only"],
  ["view_name?"],
  ({ shape }, view) => new Relation({
    path: relationPath(shape.path.database, "INFORMATION_SCHEMA", view),
    type: "view",
    quote: { ...shape.quote, schema: false, identifier: false }
  })
).add(
  "matches",
  eachPart,
  ({ shape }, ...wanted) => pathParts.every((part, index) => {
    const [own, other] = [shape.path[part], optionalText(wanted[index])];
    return other === null || (shape.quote?.[part] === false ? own?.toLowerCase() === other.toLowerCase() : own === other);
  })
).add("get", ["key: str", "default?"], (relation, key, fallback = null) => relation.attribute(key) ?? fallback).add("quote", eachPart, (relation, ...parts) => relation.with({ quote: withPolicy(relation.shape.quote, parts) })).add(
  "include",
  eachPart,
  (relation, ...parts) => relation.with({ include: withPolicy(relation.shape.include, parts) })
).add("replace_path", eachPart, (relation, ...parts) => relation.with({ path: withPath(relation.shape.path, parts) })).add(
  "without_identifier",
  [],
  (relation) => relation.with({ path: { ...relation.shape.path, identifier: null }, filter: void 0 })
).add(
  "incorporate",
  ["path?", "type?", "quote_policy?", "include_policy?"],
  (relation, path, type2, quote, include) => relation.with({
    path: withPath(relation.shape.path, partsOf(path)),
    type: type2 === void 0 ? relation.shape.type : optionalText(type2),
    quote: withPolicy(relation.shape.quote, partsOf(quote)),
    include: withPolicy(relation.shape.include, partsOf(include))
  })
);
var ctePrefix = "__dbt__cte__";
var classMethods = new Methods().add("add_ephemeral_prefix", ["name: str"], (_, name) => ctePrefix + name).add(
  "create",
  [...eachPart, "type?", "quote_policy?", "include_policy?"],
  (quoting, database, schema2, identifier, type2, policy, include) => new Relation({
    path: relationPath(database, schema2, identifier),
    type: optionalText(type2),
    quote: withPolicy(quoting, partsOf(policy)),
    include: withPolicy(void 0, partsOf(include))
  })
);
function relationClass(quoting) {
  return Namespace.partial("Relation", (name) => classMethods.bind(quoting, name));
}

// src/context/values/column.ts
var stringPattern = /^(?:text|character varying|character|varchar)$/i;
var numericPattern = /^(?:numeric|decimal)$/i;
var floatPattern2 = /^(?:real|float[48]?|double|double precision)$/i;
var integerPattern2 = /^(?:(?:small|big)(?:int|serial)|integer|serial[248]?|int[248])$/i;
var binaryPrecision = /* @__PURE__ */ new Map([
  ["smallint", 16],
  ["integer", 32],
  ["bigint", 64],
  ["real", 24],
  ["double precision", 53]
]);
var driverTypes = new Map(
  Object.entries({
    LONGINTEGER: [20],
    INTEGER: [21, 23],
    FLOAT: [700, 701],
    DECIMAL: [1700],
    TEXT: [18, 19, 25, 1042, 1043],
    BOOLEAN: [16],
    DATETIME: [1114],
    DATETIMETZ: [1184],
    TIME: [1083, 1266],
    DATE: [1082],
    INTERVAL: [1186],
    BINARY: [17],
    ROWID: [26],
    JSON: [114],
    JSONB: [3802],
    LONGINTEGERARRAY: [1016],
    INTEGERARRAY: [1005, 1007],
    FLOATARRAY: [1021, 1022],
    DECIMALARRAY: [1231],
    STRINGARRAY: [1002, 1003, 1009, 1014, 1015],
    BOOLEANARRAY: [1e3],
    DATETIMEARRAY: [1115],
    DATETIMETZARRAY: [1185],
    DATEARRAY: [1182],
    TIMEARRAY: [1183, 1270],
    INTERVALARRAY: [1187],
    JSONARRAY: [199],
    JSONBARRAY: [3807]
  }).flatMap(([name, oids]) => oids.map((oid) => [oid, name]))
);
var Column = class _Column extends HostObject {
  typeName = "PostgresColumn";
  name;
  dtype;
  sizes;
  constructor(name, dtype, sizes = {}) {
    super();
    this.name = name;
    this.dtype = dtype;
    this.sizes = sizes;
  }
  /** From `format_type`'s text to what dbt reads in `information_schema.columns`. */
  static fromCatalog(name, type2) {
    if (type2.endsWith("[]")) return new _Column(name, "ARRAY");
    const [modifier = "", first, second] = /\((\d+)(?:,(-?\d+))?\)/.exec(type2) ?? [];
    const dtype = type2.replace(modifier, "");
    const size = first === void 0 ? void 0 : Number(first);
    if (stringPattern.test(dtype)) return new _Column(name, dtype, { length: size });
    if (numericPattern.test(dtype)) return new _Column(name, dtype, { precision: size, scale: size && Number(second) });
    return new _Column(name, dtype, {
      precision: binaryPrecision.get(dtype),
      scale: integerPattern2.test(dtype) ? 0 : void 0
    });
  }
  /** A column of a query's result, as dbt-postgres describes it. */
  static fromDriver(name, typeOid) {
    return new _Column(name, driverTypes.get(typeOid) ?? `unknown type_code ${typeOid}`);
  }
  stringSize() {
    if (!stringPattern.test(this.dtype))
      throw new ProjectError(`The column '${this.name}' is not text, so it has no size.`);
    return this.sizes.length ?? 256;
  }
  canExpandTo(other) {
    return [this, other].every(({ dtype }) => stringPattern.test(dtype)) && other.stringSize() > this.stringSize();
  }
  dataType() {
    const { dtype, sizes } = this;
    if (numericPattern.test(dtype)) return numericType(dtype, sizes.precision, sizes.scale);
    const unsized = /^text$/i.test(dtype) || /^character varying$/i.test(dtype) && sizes.length === void 0;
    return stringPattern.test(dtype) && !unsized ? stringType(this.stringSize()) : dtype;
  }
  attribute(name) {
    const own = methods7.bind(this, name);
    return own === void 0 ? classMethods2.bind(null, name) : own;
  }
  equals(other) {
    return other instanceof _Column && other.repr() === this.repr();
  }
  hash() {
    return void 0;
  }
  repr() {
    return `<${this.typeName} ${this.name} (${this.dataType()})>`;
  }
};
function stringType(size) {
  return `character varying(${size})`;
}
function numericType(dtype, precision2, scale) {
  return precision2 === void 0 || scale === void 0 ? dtype : `${dtype}(${precision2},${scale})`;
}
function translateType(dtype) {
  return /^string$/i.test(dtype) ? "TEXT" : dtype;
}
var methods7 = new Methods().property(["name", "column"], ({ name }) => name).property("quoted", ({ name }) => quoteName(name)).property("dtype", ({ dtype }) => dtype).property(["data_type", "expanded_data_type"], (column) => column.dataType()).property("char_size", ({ sizes }) => fromPlain(sizes.length)).property("numeric_precision", ({ sizes }) => fromPlain(sizes.precision)).property("numeric_scale", ({ sizes }) => fromPlain(sizes.scale)).add("is_string", [], ({ dtype }) => stringPattern.test(dtype)).add("is_numeric", [], ({ dtype }) => numericPattern.test(dtype)).add("is_float", [], ({ dtype }) => floatPattern2.test(dtype)).add("is_integer", [], ({ dtype }) => integerPattern2.test(dtype)).add("is_number", [], ({ dtype }) => [numericPattern, floatPattern2, integerPattern2].some((kind) => kind.test(dtype))).add("string_size", [], (column) => BigInt(column.stringSize())).add("literal", ["value"], (column, value) => `${str(value)}::${column.dataType()}`).add("can_expand_to", ["other_column"], (column, other) => other instanceof Column && column.canExpandTo(other));
var classMethods2 = new Methods().add(
  "from_description",
  ["name: str", "raw_data_type: str"],
  (_, name, type2) => Column.fromCatalog(name, type2.replace(/,\s+/, ","))
).add("create", ["name: str", "label_or_dtype: str"], (_, name, dtype) => new Column(name, translateType(dtype))).add("translate_type", ["dtype: str"], (_, dtype) => translateType(dtype)).add("string_type", ["size: int"], (_, size) => stringType(size)).add("numeric_type", ["dtype: str", "precision?: int", "scale?: int"], (_, ...parts) => numericType(...parts));
var columnConstructor = defineFunction(
  "Column",
  ["column: str", "dtype: str", "char_size?: int", "numeric_precision?: int", "numeric_scale?: int"],
  (name, dtype, length2, precision2, scale) => new Column(name, dtype, { length: length2, precision: precision2, scale })
);
var columnClass = Namespace.partial("Column", (name) => classMethods2.bind(null, name)).calling(
  columnConstructor
);

// src/python/decimal.ts
var precision = 28;
var otherMembers3 = words(`adjusted as_integer_ratio canonical compare compare_signal compare_total compare_total_mag
  conjugate copy_abs copy_negate copy_sign exp fma from_float imag is_canonical is_finite is_infinite is_nan is_normal
  is_qnan is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max
  max_mag min min_mag next_minus next_plus next_toward number_class quantize radix real remainder_near rotate
  same_quantum scaleb shift sqrt to_eng_string to_integral to_integral_exact to_integral_value`);
var Parts = class extends Tuple {
  attribute(name) {
    return this.items[["sign", "digits", "exponent"].indexOf(name)];
  }
};
var Decimal = class _Decimal extends HostObject {
  typeName = "Decimal";
  /** The value is `digits * 10 ** exponent`. */
  #digits;
  #exponent;
  constructor(digits, exponent) {
    super();
    this.#digits = digits;
    this.#exponent = exponent;
  }
  /** Undefined for NaN and the infinities. */
  static parse(text2) {
    const [, whole, fraction = "", exponent = 0] = /^(-?\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text2) ?? [];
    return whole === void 0 ? void 0 : new _Decimal(BigInt(whole + fraction), Number(exponent) - fraction.length);
  }
  attribute(name) {
    if (name === "normalize") return defineFunction(name, [], () => this.#fit().#withoutZeros());
    if (name !== "as_tuple") return lacking("Decimal", otherMembers3, name);
    const digits = new Tuple(Array.from(digitsOf(this.#digits), BigInt));
    return defineFunction(name, [], () => new Parts([this.#digits < 0n ? 1n : 0n, digits, BigInt(this.#exponent)]));
  }
  #withoutZeros() {
    if (this.#digits === 0n) return new _Decimal(0n, 0);
    return this.#rescale(this.#exponent + (/0*$/.exec(digitsOf(this.#digits))?.[0].length ?? 0));
  }
  toNumber() {
    return Number(`${this.#digits}e${this.#exponent}`);
  }
  truthy() {
    return this.#digits !== 0n;
  }
  negate() {
    return new _Decimal(-this.#digits, this.#exponent);
  }
  compare(other) {
    if (typeof other === "number") return this.toNumber() - other;
    const difference = this.operate("-", other, false);
    return difference && Number(difference.#digits);
  }
  equals(other) {
    return typeof other === "number" ? equals(this.toNumber(), other) : this.compare(other) === 0;
  }
  hash() {
    return `Decimal ${this.toNumber()}`;
  }
  round(places2) {
    if (Math.abs(places2) > precision) throw new ProjectError(`A Decimal holds at most ${precision} digits.`);
    return this.#rescale(-places2);
  }
  operate(operator, other, reflected) {
    const operand = typeof other === "bigint" ? new _Decimal(other, 0) : other;
    if (!(operand instanceof _Decimal)) return void 0;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    if (operator === "*") return new _Decimal(left.#digits * right.#digits, left.#exponent + right.#exponent).#fit();
    const exponent = Math.min(left.#exponent, right.#exponent);
    const [a, b] = [left.#rescale(exponent).#digits, right.#rescale(exponent).#digits];
    if (operator === "+" || operator === "-") return new _Decimal(operator === "+" ? a + b : a - b, exponent).#fit();
    if (operator === "**") return void 0;
    if (b === 0n) throw new ProjectError("Division by zero.");
    if (operator === "/") return left.#divide(right);
    return operator === "//" ? new _Decimal(a / b, 0) : new _Decimal(a % b, exponent);
  }
  /** Adds places until the quotient is exact or has more digits than can be kept. */
  #divide(divisor) {
    let dividend = this.#digits;
    let exponent = this.#exponent - divisor.#exponent;
    while (dividend % divisor.#digits !== 0n) {
      const quotient = dividend / divisor.#digits;
      if (digitsOf(quotient).length > precision) return new _Decimal(BigInt(`${quotient}1`), exponent - 1).#fit();
      dividend *= 10n;
      exponent--;
    }
    return new _Decimal(dividend / divisor.#digits, exponent).#fit();
  }
  #fit() {
    return this.#rescale(this.#exponent + Math.max(0, digitsOf(this.#digits).length - precision));
  }
  /** Rounds halves to even. */
  #rescale(exponent) {
    const factor = 10n ** BigInt(Math.abs(exponent - this.#exponent));
    if (exponent <= this.#exponent) return new _Decimal(this.#digits * factor, exponent);
    return new _Decimal(roundDivide(this.#digits, factor), exponent);
  }
  str() {
    const sign = this.#digits < 0n ? "-" : "";
    const digits = digitsOf(this.#digits);
    const magnitude = this.#exponent + digits.length - 1;
    if (this.#exponent > 0 || magnitude < -6) {
      return `${sign}${digits.replace(/^(.)(?=.)/, "$1.")}E${magnitude < 0 ? "" : "+"}${magnitude}`;
    }
    if (this.#exponent === 0) return sign + digits;
    const padded = digits.padStart(1 - this.#exponent, "0");
    return `${sign}${padded.slice(0, this.#exponent)}.${padded.slice(this.#exponent)}`;
  }
  repr() {
    return `Decimal('${this.str()}')`;
  }
};
function digitsOf(value) {
  return String(value < 0n ? -value : value);
}

// src/context/values/table.ts
var Sequence = class extends Tuple {
  typeName = "MappedSequence";
  keys;
  #members;
  constructor(items, keys = [], members2) {
    super(items);
    this.keys = keys;
    this.#members = members2;
  }
  pairs() {
    return this.keys.map((key, index) => [key, this.items[index] ?? null]);
  }
  item(key) {
    return typeof key === "string" ? this.items[this.keys.indexOf(key)] : super.item(key);
  }
  attribute(name) {
    return this.#members?.get(name) ?? sequenceMethods.bind(this, name);
  }
};
var sequenceMethods = new Methods().add("values_distinct", [], ({ items }) => new Tuple(toList(new ValueSet(items)))).add("values_without_nulls", [], ({ items }) => new Tuple(items.filter((item) => item !== null))).add("values_sorted", [], ({ items }) => items.toSorted(nullsLast)).add("values_without_nulls_sorted", [], ({ items }) => items.filter((item) => item !== null).sort(nullsLast)).add("values", [], ({ items }) => new Tuple(items)).add("keys", [], ({ keys }) => new Tuple(keys)).add("items", [], (sequence) => new Tuple(sequence.pairs().map((pair) => new Tuple(pair)))).add("dict", [], (sequence) => new Dict(sequence.pairs())).add("get", ["key", "default?"], (sequence, key, fallback = null) => {
  const value = sequence.item(key);
  return value === void 0 ? fallback : value;
});
function nullsLast(left, right) {
  return left === null || right === null ? Number(left === null) - Number(right === null) : compare(left, right);
}
var DataType = class extends HostObject {
  typeName;
  sql;
  constructor(cells) {
    super();
    const value = cells.find((cell) => cell !== null) ?? 0n;
    const isWhole = (cell) => cell === null || !/\.\d*[1-9]/.test(str(cell));
    if (typeof value === "boolean") [this.typeName, this.sql] = ["Boolean", "boolean"];
    else if (typeof value === "bigint") [this.typeName, this.sql] = ["Integer", "integer"];
    else if (typeof value === "string") [this.typeName, this.sql] = ["Text", "text"];
    else if (!(value instanceof DateTime))
      [this.typeName, this.sql] = ["Number", cells.every(isWhole) ? "integer" : "float8"];
    else if (value.microsecond === void 0) [this.typeName, this.sql] = ["Date", "date"];
    else [this.typeName, this.sql] = ["DateTime", "timestamp without time zone"];
  }
  attribute(name) {
    return dataTypeMethods.bind(this, name);
  }
};
var asText = (value) => value === null ? null : value instanceof DateTime ? str(value).replace(" ", "T") : str(value);
var dataTypeMethods = new Methods().add("csvify", ["d"], (_, value) => asText(value)).add("jsonify", ["d"], ({ typeName: typeName2 }, value) => {
  if (value === null || typeName2 === "Boolean" || typeName2 === "Integer") return value;
  return typeName2 === "Number" ? Number(str(value)) : asText(value);
});
var otherMembers4 = words(`aggregate bar_chart bins column_chart compute denormalize find from_csv from_fixed from_json
  from_object homogenize join line_chart merge normalize pivot scatterplot to_csv to_json where`);
var Table = class _Table extends Tuple {
  typeName = "Table";
  #names;
  #rows;
  result;
  log;
  #columns;
  constructor({ columns, rows }, log) {
    const names2 = distinctNames(columns.map(({ name }) => name));
    const cell = (text2, index) => text2 === null ? null : readCell(text2, columns[index]?.typeOid ?? 0);
    const sequences = rows.map((row) => new Sequence(row.map(cell), names2));
    super(sequences);
    this.result = { columns, rows };
    this.log = log;
    this.#names = names2;
    this.#rows = sequences;
  }
  matrix() {
    return this.#rows.map(({ items }) => new Tuple(items));
  }
  attribute(name) {
    if (name === "rows") return new Sequence(this.#rows);
    if (name === "row_names") return null;
    if (name === "column_names") return new Tuple(this.#names);
    if (name === "column_types") return new Tuple(this.#names.map((_, index) => new DataType(this.#cells(index))));
    if (name !== "columns") return tableMethods.bind(this, name) ?? lacking("Table", otherMembers4, name);
    this.#columns ??= new Sequence(
      this.#names.map((column, index) => {
        const cells = this.#cells(index);
        return new Sequence(cells, [], Dict.of({ name: column, index: BigInt(index), data_type: new DataType(cells) }));
      }),
      this.#names
    );
    return this.#columns;
  }
  #cells(index) {
    return this.#rows.map(({ items }) => items[index] ?? null);
  }
  sqlType(index) {
    return new DataType(this.#cells(index)).sql;
  }
  /** The positions of one named column, of several, or of all. */
  positions(key = null) {
    if (key === null) return [...this.#names.keys()];
    return (typeof key === "string" ? [key] : toList(key)).map((name) => {
      const position = this.#names.indexOf(str(name));
      if (position < 0) throw new ProjectError(`The query's result has no column ${repr(name)}.`);
      return position;
    });
  }
  /** Each row's position, with its values in the named columns. */
  keyed(key = null) {
    const positions = this.positions(key);
    return this.#rows.map(({ items }, row) => ({ row, values: positions.map((position) => items[position] ?? null) }));
  }
  /** The positions of the rows that have each value, in the order in which the values first appear. */
  groups(key = null) {
    const indexes = new Dict();
    const groups = [];
    for (const { row, values } of this.keyed(key)) {
      const value = typeof key === "string" ? values[0] ?? null : new Tuple(values);
      if (!indexes.has(value)) indexes.set(value, groups.push([value, []]) - 1);
      groups[Number(indexes.get(value))]?.[1].push(row);
    }
    return groups;
  }
  part(rows = [...this.#rows.keys()], columns = this.positions()) {
    const { result } = this;
    return new _Table(
      {
        columns: columns.flatMap((position) => result.columns[position] ?? []),
        rows: rows.map((row) => columns.map((position) => result.rows[row]?.[position] ?? null))
      },
      this.log
    );
  }
  repr() {
    return `<Table of ${this.#rows.length} rows>`;
  }
};
var tableMethods = new Methods().add(
  ["print_table", "print_csv", "print_json", "print_html", "print_bars", "print_structure"],
  ["*args", "**options"],
  ({ result, log }) => {
    const names2 = result.columns.map(({ name }) => name).join(", ");
    log?.(`A template printed ${result.rows.length} row(s) of ${names2}. Their values are not shown.`);
    return null;
  }
).add("select", ["key"], (table, key) => table.part(void 0, table.positions(key))).add("exclude", ["key"], (table, key) => {
  const left = table.positions(key);
  return table.part(
    void 0,
    table.positions().filter((position) => !left.includes(position))
  );
}).add(
  "limit",
  ["start_or_stop?: int", "stop?: int"],
  (table, first, stop) => table.part([...table.items.keys()].slice(...stop === void 0 ? [0, first] : [first, stop]))
).add("order_by", ["key", "reverse?: bool"], (table, key, reverse) => {
  const sorted = table.keyed(key).sort((left, right) => {
    const at = left.values.findIndex((value, index) => !equals(value, right.values[index] ?? null));
    return nullsLast(left.values[at] ?? null, right.values[at] ?? null) * (reverse ? -1 : 1);
  });
  return table.part(sorted.map(({ row }) => row));
}).add("distinct", ["key?"], (table, key) => table.part(table.groups(key).flatMap(([, rows]) => rows.slice(0, 1)))).add("group_by", ["key: str"], (table, key) => {
  const groups = table.groups(key);
  return new Sequence(
    groups.map(([, rows]) => table.part(rows)),
    groups.map(([value]) => value)
  );
}).add("rename", ["column_names"], ({ result, log }, names2) => {
  const columns = result.columns.map(({ name, typeOid }, index) => ({
    name: str((names2 instanceof Dict ? names2.get(name) : toList(names2)[index]) ?? name),
    typeOid
  }));
  return new Table({ ...result, columns }, log);
});
function distinctNames(names2) {
  const counts = /* @__PURE__ */ new Map();
  return names2.map((name) => {
    const count2 = (counts.get(name) ?? 0) + 1;
    counts.set(name, count2);
    return count2 === 1 ? name : `${name}_${count2}`;
  });
}
function readJson(text2) {
  const value = fromJson(text2) ?? null;
  return Array.isArray(value) || value instanceof Dict ? toJson(value) : value;
}
function readArray(text2, elementsAreText) {
  const json2 = text2.replace(/[{}]|"((?:[^"\\]|\\.)*)"|[^{},]+/gs, (token, quoted) => {
    if (token === "{" || token === "}") return token === "{" ? "[" : "]";
    if (token === "NULL") return "null";
    return elementsAreText ? JSON.stringify(quoted?.replace(/\\(.)/gs, "$1") ?? token) : token;
  });
  return readJson(json2) ?? text2;
}
var typeReaders = [
  [[16], (text2) => text2 === "t"],
  [[20, 21, 23, 26], BigInt],
  [[700, 701], (text2) => Decimal.parse(repr(Number(text2))) ?? Number(text2)],
  [[1700], (text2) => Decimal.parse(text2) ?? Number(text2)],
  [[1082, 1114, 1184], (text2) => DateTime.parse(text2) ?? text2],
  [[114, 3802], readJson],
  [[1005, 1007, 1016], (text2) => readArray(text2, false)],
  [[1003, 1009, 1014, 1015], (text2) => readArray(text2, true)]
];
var readers = new Map(typeReaders.flatMap(([oids, read]) => oids.map((oid) => [oid, read])));
function readCell(text2, typeOid) {
  const read = readers.get(typeOid);
  return read ? read(text2) : text2;
}

// src/context/builtins/statements.ts
var noResult = "run_query() gives no result while the project is parsed. Use the result inside {% if execute %}.";
var emptyTable = new Table({ columns: [], rows: [] });
var countedCommands = /* @__PURE__ */ new Set(["SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "COPY"]);
var Response = class extends Namespace {
  #message;
  constructor(command, rowCount) {
    const counted = countedCommands.has(command);
    const message = counted ? `${command === "INSERT" ? "INSERT 0" : command} ${rowCount}` : command;
    const fields = Dict.of({ _message: message, code: command, rows_affected: counted ? BigInt(rowCount) : -1n });
    super("AdapterResponse", (name) => fields.get(name));
    this.#message = message;
  }
  str() {
    return this.#message;
  }
};
function givesNoValues(sql) {
  if (/^\s*select\s+count\s*\([^()]*\)(\s+(as\s+)?\w+)?\s+from\b/i.test(sql) && !/\bunion\b/i.test(sql)) return true;
  const read = Array.from(sql.matchAll(/\b(?:from|join)\s+([^\s;]+)(\s*(?:\w+\s*)?,)?/gi));
  const isCatalog = /^("?\w+"?\.)?(information_schema\.|pg_catalog\.)|^pg_/i;
  return read.length > 0 && read.every(([, name = "", more]) => isCatalog.test(name) && !more && !/pg_stat/i.test(name));
}
function* execute(rendering, sql, fetch) {
  const result = yield* rendering.query((database) => database.run(rendering.trackRowText(sql)));
  if (!result) return ["", emptyTable];
  if (fetch && result.rows.length > 0 && !givesNoValues(sql)) {
    rendering.hasReadRows = true;
    for (const row of result.rows) rendering.trackRowText(row.join(" ").replace(/-(\d\d) (\d\d):/g, "-$1 $1T$2 $2:"));
  }
  return [
    new Response(result.command, result.rowCount),
    fetch ? new Table(result, rendering.environment.log) : emptyTable
  ];
}
function storeResult(rendering, name, response, table) {
  const data = table instanceof Table ? table.matrix() : [];
  rendering.results.set(name, Dict.of({ response, data, table }));
  return "";
}
var resultFunctions = new Methods().add("load_result", ["name: str"], ({ results }, name) => results.get(name) ?? null).add(
  "store_raw_result",
  ["name: str", "message?", "code?", "rows_affected?", "agate_table?"],
  (rendering, name, message = "", code = null, rows = null, table = null) => storeResult(rendering, name, Dict.of({ _message: message, code, rows_affected: rows }), table ?? emptyTable)
).add(
  "store_result",
  ["name: str", "response", "agate_table?"],
  (rendering, name, response, table = null) => storeResult(rendering, name, response, table ?? emptyTable)
);
function addStatementMacros(macros2) {
  macros2.add(
    "statement",
    ["name?: str", "fetch_result?: bool", "auto_begin?", "language?: str", "caller"],
    function* (rendering, name, fetch = false, _autoBegin, language = "sql", caller) {
      if (!rendering.phase.scope) return "";
      if (language !== "sql") throw new ProjectError(`slim-ci does not support statements in '${language}'.`);
      const [response, table] = yield* execute(rendering, str(yield* call(caller)), fetch);
      return name === void 0 ? "" : storeResult(rendering, name, response, table);
    }
  );
  macros2.add("run_query", ["sql"], function* (rendering, sql) {
    const name = "run_query_statement";
    const caller = defineFunction("caller", [], () => str(sql));
    const options = new Map(Object.entries({ fetch_result: true, auto_begin: false, caller }));
    yield* rendering.call("statement", [name], options);
    return rendering.results.get(name)?.get("table") ?? new Undefined(noResult);
  });
}

// src/context/builtins/adapter.ts
function pathOf(relation) {
  return asRelation(relation).shape.path;
}
function stored({ environment }, part, name) {
  return environment.quoting[part] === false ? name.toLowerCase() : name;
}
function checkDatabase({ target }, database) {
  if (database === null || database.replaceAll('"', "").toLowerCase() === String(target.database).toLowerCase()) return;
  throw new ProjectError(`Postgres cannot read the database '${database}' from '${target.database}'.`, {
    hint: "Pass target.database."
  });
}
function* findRelation(rendering, relation) {
  if (!rendering.phase.scope) return null;
  const { database, schema: schema2, identifier } = pathOf(relation);
  if (schema2 === null || identifier === null) return null;
  checkDatabase(rendering, database);
  const name = { schema: stored(rendering, "schema", schema2), name: stored(rendering, "identifier", identifier) };
  const type2 = yield* rendering.query(async (catalog) => {
    if (name.schema !== "pg_temp") return catalog.kindOf(name);
    return (await catalog.columnsOf(name)).length > 0 ? "table" : void 0;
  });
  return type2 ? new Relation({ path: { database, schema: name.schema, identifier: name.name }, type: type2 }) : null;
}
function* columnsOf(rendering, relation) {
  if (!rendering.phase.scope) return [];
  const { schema: schema2, identifier } = pathOf(relation);
  if (identifier === null) return [];
  const columns = yield* rendering.query(
    (catalog) => catalog.columnsOf({ schema: schema2 ?? "pg_temp", name: identifier })
  );
  const described = [];
  for (const { name, type: type2 } of columns ?? [])
    described.push(Column.fromCatalog(name, yield* reportedType(rendering, type2)));
  return described;
}
var plainType = /^(?:(?:small|big)int|integer|real|double precision|boolean|text|date|uuid|jsonb?)$|^(?:numeric|character|time|timestamp)(?:$|[ (])|\[\]$/;
function* reportedType(rendering, type2) {
  if (plainType.test(type2)) return type2;
  const sql = `select base.typnamespace = 'pg_catalog'::regnamespace or base.typcategory = 'A',
      case when own.typtype = 'd' then format_type(base.oid, own.typtypmod) end
    from pg_type own join pg_type base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
    where format_type(own.oid, null) = E'${type2.replace(/\([^()"]*\)$/, "").replace(/['\\]/g, "$&$&")}'`;
  const [builtIn, base] = (yield* rendering.query((database) => database.run(sql)))?.rows[0] ?? [];
  return builtIn === "f" ? "USER-DEFINED" : base ?? type2;
}
function* columnList(rendering, relation) {
  if (!rendering.phase.scope) return [];
  const columns = yield* rendering.call("get_columns_in_relation", [relation]);
  return toList(columns).filter((column) => column instanceof Column);
}
function* relationsIn(rendering, database, schema2) {
  const found = yield* rendering.query((catalog) => catalog.relationsIn(schema2 ?? ""));
  return (found ?? []).map(
    ({ name, kind }) => new Relation({ path: { database, schema: schema2, identifier: name }, type: kind })
  );
}
function* columnsOfQuery(rendering, sql) {
  const result = yield* rendering.query((database) => database.run(sql));
  return result?.columns.map(({ name, typeOid }) => Column.fromDriver(name, typeOid)) ?? [];
}
function withoutRows(sql) {
  return `select * from (
${str(sql)}
) q limit 0`;
}
var schemasQuery = "select nspname from pg_namespace";
var methods8 = new Methods().add("type", [], () => "postgres").add("quote", ["identifier"], (_, name) => quoteName(str(name))).add(
  "dispatch",
  ["macro_name: str", "macro_namespace?: str"],
  (rendering, name, namespace) => rendering.dispatch(name, namespace)
).add("execute", ["sql: str", "auto_begin?", "fetch?: bool"], function* (rendering, sql, _, fetch = false) {
  return new Tuple(yield* execute(rendering, sql, fetch));
}).add(
  "get_relation",
  ["database", "schema", "identifier"],
  (rendering, database, schema2, identifier) => findRelation(rendering, new Relation({ path: relationPath(database, schema2, identifier) }))
).add(
  "get_columns_in_relation",
  ["relation"],
  (rendering, relation) => rendering.phase.scope ? rendering.call("get_columns_in_relation", [relation]) : []
).add("get_column_schema_from_query", ["sql: str"], columnsOfQuery).add(
  "convert_type",
  ["agate_table", "col_idx: int"],
  (_, table, index) => table instanceof Table ? table.sqlType(index) : null
).add("get_incremental_strategy_macro", ["model_context", "strategy: str"], (rendering, _, strategy) => {
  const name = `get_incremental_${strategy.replaceAll("+", "_")}_sql`;
  const macro = rendering.lookUp(name);
  if (macro !== void 0) return macro;
  throw new ProjectError(`There is no incremental strategy '${strategy}'.`, {
    hint: `Check the spelling, or define the macro ${name}.`
  });
}).add("standardize_grants_dict", ["grants_table"], (_, table) => {
  const grants = new Dict();
  for (const row of toList(table)) {
    const [privilege = null, grantee = null] = ["privilege_type", "grantee"].map((name) => getAttribute(row, name));
    grants.set(privilege, [...toList(grants.get(privilege) ?? []), grantee]);
  }
  return grants;
}).add("get_missing_columns", ["from_relation", "to_relation"], function* (rendering, from, to) {
  const present = new Set((yield* columnList(rendering, to)).map(({ name }) => name));
  return (yield* columnList(rendering, from)).filter(({ name }) => !present.has(name));
}).add("expand_target_column_types", ["from_relation", "to_relation"], function* (rendering, from, to) {
  const wanted = new Map((yield* columnList(rendering, from)).map((column) => [column.name, column]));
  for (const column of yield* columnList(rendering, to)) {
    const wider = wanted.get(column.name);
    if (!wider || !column.canExpandTo(wider)) continue;
    yield* rendering.call("alter_column_type", [to, column.name, wider.dataType()]);
  }
  return null;
}).add(
  "list_relations",
  ["database?: str", "schema: str"],
  (rendering, database, schema2) => relationsIn(rendering, database ?? null, stored(rendering, "schema", schema2))
).add(
  "list_relations_without_caching",
  ["schema_relation"],
  (rendering, relation) => relationsIn(rendering, pathOf(relation).database, pathOf(relation).schema)
).add("list_schemas", ["database"], function* (rendering) {
  return (yield* rendering.query((database) => database.run(schemasQuery)))?.rows.flat() ?? [];
}).add("add_query", ["sql: str", "auto_begin?"], function* (rendering, sql) {
  yield* execute(rendering, sql, false);
  return new Tuple([null, null]);
}).add("verify_database", ["database: str"], (rendering, database) => {
  checkDatabase(rendering, database);
  return "";
}).add(
  "quote_as_configured",
  ["identifier: str", "quote_key: str"],
  ({ environment }, name, key) => (key === "database" || key === "schema" || key === "identifier") && environment.quoting[key] !== false ? quoteName(name) : name
).add(
  "quote_seed_column",
  ["column: str", "quote_config"],
  (_, name, quoted) => quoted === false ? name : quoteName(name)
).add("date_function", [], () => "now()").add("valid_incremental_strategies", [], () => ["append", "delete+insert", "merge", "microbatch"]).add(["commit", "commit_if_has_connection", "cache_added", "cache_dropped", "cache_renamed"], ["*args"], () => "").add("check_schema_exists", ["database", "schema: str"], function* (rendering, _, schema2) {
  return (yield* rendering.query((catalog) => catalog.schemaExists(schema2))) ?? false;
});
for (const name of ["create_schema", "drop_schema", "drop_relation", "truncate_relation", "rename_relation"]) {
  methods8.add(name, ["*args", "**named"], function* (rendering, args, named) {
    if (rendering.phase.scope) yield* rendering.call(name, args, toKwargs(named));
    return null;
  });
}
function apiObject({ environment }) {
  const classes = Dict.of({ Relation: relationClass(environment.quoting), Column: columnClass });
  return Namespace.partial("api", (name) => classes.get(name));
}
function adapterObject(rendering) {
  return rendering.partial("adapter", otherAdapterMembers, (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "Relation" || name === "Column" ? apiObject(rendering).attribute(name) : methods8.bind(rendering, name);
  });
}
function addAdapterMacros(macros2) {
  macros2.add(["load_relation", "load_cached_relation"], ["relation"], findRelation);
  macros2.addDispatched("get_columns_in_relation", ["relation"], columnsOf);
  macros2.addDispatched("list_schemas", ["database"], function* (rendering) {
    return (yield* execute(rendering, schemasQuery, true))[1];
  });
  macros2.addDispatched("get_columns_in_query", ["select_sql"], function* (rendering, sql) {
    return (yield* columnsOfQuery(rendering, withoutRows(sql))).map(({ name }) => name);
  });
  macros2.add(
    "get_column_schema_from_query",
    ["select_sql", "select_sql_header?: str"],
    (rendering, sql, header = "") => columnsOfQuery(rendering, `${header}
${withoutRows(sql)}`)
  );
  macros2.addDispatched("list_relations_without_caching", ["schema_relation"], function* (rendering, schemaRelation) {
    const { database, schema: schema2 } = pathOf(schemaRelation);
    const found = yield* rendering.query((catalog) => catalog.relationsIn(schema2 ?? ""));
    return new Table({
      columns: ["database", "name", "schema", "type"].map((name) => ({ name, typeOid: 0 })),
      rows: (found ?? []).map(({ name, kind }) => [database, name, schema2, kind])
    });
  });
}

// src/context/builtins/build-sql.ts
var [targetAlias, sourceAlias] = ["dbt_internal_dest", "dbt_internal_source"];
var mergeParameters = ["target", "source", "unique_key", "dest_columns", "incremental_predicates?"];
var mergeKeys = ["target_relation", "temp_relation", "unique_key", "dest_columns", "incremental_predicates"];
var strategies = [
  ["append", "get_insert_into_sql", ["target_relation", "temp_relation", "dest_columns"]],
  ["delete_insert", "get_delete_insert_merge_sql", mergeKeys],
  ["merge", "get_merge_sql", mergeKeys],
  ["microbatch", "get_merge_sql", mergeKeys]
];
function texts(value = null) {
  if (!truthy(value)) return [];
  return typeof value === "string" ? [value] : toList(value).map(str);
}
function namesOf(columns) {
  return toList(columns).map((column) => str(getAttribute(column, "name") ?? null));
}
function insert(target, source, columns) {
  const list = namesOf(columns).map(quoteName).join(", ");
  return `insert into ${str(target)} (${list}) select ${list} from ${str(source)}`;
}
function field(options, key) {
  return (options instanceof Dict ? options.get(key) : void 0) ?? null;
}
function createTable(rendering, temporary, relation, sql) {
  if (!truthy(temporary) && truthy(field(rendering.setting("contract"), "enforced"))) {
    throw new ProjectError("slim-ci does not support calling dbt's create_table_as for a model with a contract.");
  }
  const kind = truthy(temporary) ? "temporary " : truthy(rendering.setting("unlogged")) ? "unlogged " : "";
  return `create ${kind}table ${str(relation)} as (
${str(sql)}
);`;
}
function versionId(parts) {
  return `md5(array_to_string(array[${parts.map((part) => `(${part})::varchar`).join(", ")}], '|', ''))`;
}
function addBuildSql(macros2) {
  macros2.addDispatched("create_table_as", ["temporary", "relation", "compiled_code", "language?"], createTable);
  macros2.addDispatched(
    "get_create_table_as_sql",
    ["temporary", "relation", "sql"],
    (rendering, ...args) => rendering.call("create_table_as", args)
  );
  macros2.addDispatched("create_view_as", ["relation", "sql"], (_, relation, sql) => {
    return `create view ${str(relation)} as (
${str(sql)}
);`;
  });
  macros2.addDispatched(
    "get_create_view_as_sql",
    ["relation", "sql"],
    (rendering, ...args) => rendering.call("create_view_as", args)
  );
  macros2.addDispatched(
    "get_create_materialized_view_as_sql",
    ["relation", "sql"],
    (_, relation, sql) => `create materialized view ${str(relation)} as (
${str(sql)}
);`
  );
  macros2.addDispatched(
    "refresh_materialized_view",
    ["relation"],
    (_, relation) => `refresh materialized view ${str(relation)}`
  );
  macros2.addDispatched("snapshot_hash_arguments", ["args"], (_, parts) => versionId(texts(parts)));
  macros2.addDispatched(
    "get_test_sql",
    ["main_sql", "fail_calc", "warn_if", "error_if", "limit"],
    (_, sql, count2, warnIf, errorIf, limit) => `select ${str(count2)} as failures, ${str(count2)} ${str(warnIf)} as should_warn,
       ${str(count2)} ${str(errorIf)} as should_error
       from (
${str(sql)}
${limit === null ? "" : `limit ${str(limit)}`}) dbt_internal_test`
  );
  macros2.add("get_quoted_csv", ["column_names"], (_, names2) => texts(names2).map(quoteName).join(", "));
  macros2.add(
    "get_insert_into_sql",
    ["target_relation", "temp_relation", "dest_columns"],
    (_, ...args) => insert(...args)
  );
  macros2.addDispatched(
    "get_delete_insert_merge_sql",
    mergeParameters,
    (_, target, source, uniqueKey, columns, predicates) => {
      const key = texts(uniqueKey).join(", ");
      if (key === "") return insert(target, source, columns);
      const conditions = [`(${key}) in (select ${key} from ${str(source)} as ${sourceAlias})`, ...texts(predicates)];
      return `delete from ${str(target)} as ${targetAlias} where ${conditions.join("\nand ")};
      ${insert(target, source, columns)}`;
    }
  );
  macros2.addDispatched(
    "get_merge_sql",
    mergeParameters,
    (rendering, target, source, uniqueKey, columns, predicates) => {
      const keys = texts(uniqueKey).map((key) => `${sourceAlias}.${key} = ${targetAlias}.${key}`);
      if (keys.length === 0) return insert(target, source, columns);
      const names2 = namesOf(columns);
      const chosen = texts(rendering.setting("merge_update_columns"));
      const excluded = texts(rendering.setting("merge_exclude_columns")).map((name) => name.toLowerCase());
      const others = names2.filter((name) => !excluded.includes(name.toLowerCase())).map(quoteName);
      const updates = (chosen.length > 0 ? chosen : others).map((name) => `${name} = ${sourceAlias}.${name}`);
      const list = names2.map(quoteName).join(", ");
      return `merge into ${str(target)} as ${targetAlias} using ${str(source)} as ${sourceAlias}
      on (${[...texts(predicates), ...keys].join(") and (")})
      when matched then update set ${updates.join(", ")}
      when not matched then insert (${list}) values (${list})`;
    }
  );
  for (const [strategy, macro, keys] of strategies) {
    macros2.addDispatched(`get_incremental_${strategy}_sql`, ["arg_dict"], (rendering, options) => {
      const args = keys.map((key) => field(options, key));
      return rendering.call(macro, args);
    });
  }
  macros2.addDispatched("get_incremental_default_sql", ["arg_dict"], (rendering, options) => {
    const strategy = truthy(field(options, "unique_key")) ? "delete_insert" : "append";
    return rendering.call(`get_incremental_${strategy}_sql`, [options]);
  });
}

// src/context/builtins/config.ts
function configure(rendering, values) {
  const { phase } = rendering;
  if (phase.scope) return "";
  const plain = toExact(values);
  if (!isJsonObject(plain)) throw new ProjectError("config() takes named arguments, or one dict.");
  phase.configure?.(plain);
  return "";
}
function lookUp(rendering, from, name, fallback) {
  const { node, scope } = rendering.phase;
  if (!scope || !node) return "";
  const values = from === "meta" ? node.config.meta : node.config;
  if (isJsonObject(values) && Object.hasOwn(values, name)) return fromPlain(values[name]);
  if (fallback !== void 0) return fallback;
  throw new ProjectError(`The required ${from} '${name}' is not set.`, { hint: `Set it for ${node.name}.` });
}
function persistsDocs({ phase }, what) {
  const persist = phase.scope && phase.node?.config.persist_docs;
  return isJsonObject(persist) && Boolean(persist[what]);
}
var methods9 = new Methods().add(
  "get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "config", name, fallback)
).add(
  "meta_get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "meta", name, fallback)
).add("require", ["name: str", "validator?"], (self, name) => lookUp(self, "config", name, void 0)).add("meta_require", ["name: str", "validator?"], (self, name) => lookUp(self, "meta", name, void 0)).add("set", ["name: str", "value"], (self, name, value) => configure(self, new Dict([[name, value]]))).add("persist_relation_docs", [], (self) => persistsDocs(self, "relation")).add("persist_column_docs", [], (self) => persistsDocs(self, "columns"));
function configObject(rendering) {
  return new Namespace(
    "config",
    (name) => name === "model" ? rendering.nodeObject : methods9.bind(rendering, name)
  ).calling(
    new HostFunction("config", (args, kwargs) => {
      if (args.length === 0) return configure(rendering, kwargs.size > 0 ? new Dict(kwargs) : null);
      return configure(rendering, args.length === 1 && kwargs.size === 0 ? args[0] ?? null : null);
    })
  );
}
function hook(sql, transaction) {
  return `
    
    ${toJson(Dict.of({ sql, transaction }))}

`;
}
function addConfigMacros(macros2) {
  macros2.add("is_incremental", [], ({ phase }) => phase.scope?.incremental ?? false).add("should_full_refresh", [], ({ phase }) => phase.scope?.fullRefresh ?? false).add(
    "should_store_failures",
    [],
    (rendering) => truthy(rendering.setting("store_failures") ?? rendering.environment.invocation.storeFailures ?? false)
  ).add(["before_begin", "after_commit"], ["sql"], (_, sql) => hook(sql, false)).add("in_transaction", ["sql"], (_, sql) => hook(sql, true)).add("set_sql_header", ["config", "caller"], function* (rendering, _, caller) {
    return configure(rendering, Dict.of({ sql_header: yield* call(caller) }));
  });
}

// src/context/builtins/ddl.ts
function* run(rendering, statement) {
  if (rendering.phase.scope) yield* execute(rendering, statement(), false);
  return "";
}
function schemaOf(relation) {
  return renderRelation({ ...asRelation(relation).shape, include: { database: false, identifier: false } });
}
function dropStatement(relation) {
  const { type: type2 } = asRelation(relation).shape;
  if (type2) return `drop ${type2.replace("_", " ")} if exists ${nameOf(relation)} cascade`;
  throw new ProjectError(`${nameOf(relation)} cannot be dropped, since its type is not known.`, {
    hint: "Find it with adapter.get_relation(), or say what it is with .incorporate(type='table')."
  });
}
function columnList2(columns) {
  return toList(columns ?? []).filter((column) => column instanceof Column);
}
function suffixed({ shape: { path } }, suffix) {
  return { ...path, identifier: (path.identifier ?? "").slice(0, 63 - suffix.length) + suffix };
}
function addDdlMacros(macros2) {
  macros2.addDispatched(
    "create_schema",
    ["relation"],
    (rendering, relation) => run(rendering, () => `create schema if not exists ${schemaOf(relation)}`)
  );
  macros2.addDispatched(
    "drop_schema",
    ["relation"],
    (rendering, relation) => run(rendering, () => `drop schema if exists ${schemaOf(relation)} cascade`)
  );
  macros2.addDispatched(
    "drop_schema_named",
    ["schema_name: str"],
    (rendering, name) => run(rendering, () => `drop schema if exists ${quoteName(name)} cascade`)
  );
  macros2.addDispatched(
    "drop_relation",
    ["relation"],
    (rendering, relation) => run(rendering, () => dropStatement(relation))
  );
  macros2.add(
    "drop_relation_if_exists",
    ["relation"],
    (rendering, relation) => relation === null ? "" : rendering.call("drop_relation", [relation])
  );
  macros2.addDispatched(
    "truncate_relation",
    ["relation"],
    (rendering, relation) => run(rendering, () => `truncate table ${nameOf(relation)}`)
  );
  macros2.addDispatched(
    "rename_relation",
    ["from_relation", "to_relation"],
    (rendering, from, to) => run(rendering, () => {
      const name = renderRelation({ ...asRelation(to).shape, include: { database: false, schema: false } });
      return `alter table ${nameOf(from)} rename to ${name}`;
    })
  );
  macros2.addDispatched(
    "alter_column_type",
    ["relation", "column_name: str", "new_column_type: str"],
    (rendering, relation, name, type2) => run(rendering, () => `alter table ${nameOf(relation)} alter column ${quoteName(name)} type ${type2}`)
  );
  macros2.addDispatched(
    "alter_relation_add_remove_columns",
    ["relation", "add_columns?", "remove_columns?"],
    (rendering, relation, added, removed) => {
      const changes = [
        ...columnList2(added).map((column) => `add column ${quoteName(column.name)} ${column.dataType()}`),
        ...columnList2(removed).map((column) => `drop column ${quoteName(column.name)}`)
      ];
      return changes.length === 0 ? "" : run(rendering, () => `alter table ${nameOf(relation)} ${changes.join(", ")}`);
    },
    [null, null, null]
  );
  let temporaries = 0;
  macros2.addDispatched(
    "make_temp_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => {
      const relation = asRelation(base);
      const path = { ...suffixed(relation, `${suffix}${++temporaries}`), database: null, schema: null };
      return relation.with({ path, filter: void 0 });
    },
    [null, "__dbt_tmp"]
  );
  macros2.addDispatched(
    "make_intermediate_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => asRelation(base).with({ path: suffixed(asRelation(base), suffix) }),
    [null, "__dbt_tmp"]
  );
  macros2.addDispatched(
    "make_backup_relation",
    ["base_relation", "backup_relation_type", "suffix?: str"],
    (_, base, type2, suffix = "__dbt_backup") => {
      const relation = asRelation(base);
      return relation.with({ path: suffixed(relation, suffix), type: type2 === null ? void 0 : str(type2) });
    },
    [null, null, "__dbt_backup"]
  );
  macros2.addDispatched("get_drop_sql", ["relation"], (_, relation) => dropStatement(relation));
  macros2.addDispatched(
    "get_rename_sql",
    ["relation", "new_name"],
    (_, relation, name) => `alter table ${nameOf(relation)} rename to ${str(name)}`
  );
  macros2.add(
    "incremental_validate_on_schema_change",
    ["on_schema_change", "default?"],
    (_, policy, otherwise = "ignore") => ["sync_all_columns", "append_new_columns", "fail", "ignore"].includes(str(policy)) ? policy : otherwise
  );
  macros2.add(
    "process_schema_changes",
    ["on_schema_change: str", "source_relation", "target_relation"],
    function* (rendering, policy, source, target) {
      if (policy === "ignore") return new Dict();
      const wanted = columnList2(yield* rendering.call("get_columns_in_relation", [source]));
      const present = columnList2(yield* rendering.call("get_columns_in_relation", [target]));
      const among = (columns, { name }) => columns.find((each) => each.name === name);
      const added = wanted.filter((column) => !among(present, column));
      const removed = present.filter((column) => !among(wanted, column));
      const retyped = wanted.filter((column) => {
        const old = among(present, column);
        return old && old.dataType() !== column.dataType() && !column.canExpandTo(old);
      });
      const names2 = [...added, ...removed, ...retyped].map(({ name }) => name);
      if (policy === "fail" && names2.length > 0)
        throw new ProjectError(
          `on_schema_change is 'fail', and these columns differ from the table's: ${names2.join(", ")}.`
        );
      const syncs = policy === "sync_all_columns";
      yield* rendering.call("alter_relation_add_remove_columns", [target, added, syncs ? removed : null]);
      for (const column of syncs ? retyped : [])
        yield* rendering.call("alter_column_type", [target, column.name, column.dataType()]);
      return wanted;
    }
  );
  macros2.addDispatched(
    "get_or_create_relation",
    ["database", "schema", "identifier", "type"],
    function* (rendering, database, schema2, identifier, type2) {
      const path = relationPath(database, schema2, identifier);
      const wanted = new Relation({ path, type: str(type2), quote: rendering.environment.quoting });
      const found = yield* rendering.call("load_relation", [wanted]);
      return new Tuple([found !== null, found ?? wanted]);
    }
  );
  macros2.add("get_seed_column_quoted_csv", ["model", "column_names"], (_, model, names2) => {
    const quoted = field(field(model, "config"), "quote_columns") !== false;
    return toList(names2).map((name) => quoted ? quoteName(str(name)) : str(name)).join(", ");
  });
}

// src/context/builtins/generic-tests.ts
function addGenericTests(macros2) {
  macros2.addDispatched("get_where_subquery", ["relation"], (rendering, relation) => {
    const condition = rendering.setting("where");
    return truthy(condition) ? `(select * from ${str(relation)} where ${str(condition)}
) dbt_subquery` : relation;
  });
  macros2.addDispatched("test_not_null", ["model", "column_name"], function* (rendering, model, column) {
    const wholeRows = truthy(yield* rendering.call("should_store_failures"));
    return `select ${wholeRows ? "*" : str(column)}
from ${str(model)}
where ${str(column)} is null`;
  });
  macros2.addDispatched(
    "test_unique",
    ["model", "column_name"],
    (_, model, column) => [
      `select ${str(column)} as unique_field, count(*) as n_records`,
      `from ${str(model)}`,
      `where ${str(column)} is not null`,
      "group by 1",
      "having count(*) > 1"
    ].join("\n")
  );
  macros2.addDispatched(
    "test_accepted_values",
    ["model", "column_name", "values", "quote?"],
    (_, model, column, values, quote = true) => {
      const accepted = toList(values).map((value) => truthy(quote) ? quoteValue(str(value)) : str(value));
      return [
        `select ${str(column)} as value_field, count(*) as n_records`,
        `from ${str(model)}`,
        `where (${str(column)}) not in (${accepted.join(", ")})`,
        "group by 1"
      ].join("\n");
    }
  );
  macros2.addDispatched(
    "test_relationships",
    ["model", "column_name", "to", "field"],
    (_, model, column, to, field3) => [
      "select child.from_field",
      `from (select ${str(column)} as from_field from ${str(model)}) child`,
      "where child.from_field is not null and not exists (",
      `  select from (select ${str(field3)} as to_field from ${str(to)}) parent`,
      "  where parent.to_field = child.from_field",
      ")"
    ].join("\n")
  );
}
function quoteValue(text2) {
  return `'${text2.replace(/''?/g, "''")}'`;
}

// src/context/builtins/grants-indexes-comments.ts
import { randomUUID } from "node:crypto";

// src/context/builtins/materializations.ts
var delegates = /* @__PURE__ */ new WeakMap();
function* runTest(rendering) {
  const setting = (name, otherwise) => rendering.setting(name) ?? otherwise;
  const conditions = [setting("fail_calc", "count(*)"), setting("warn_if", "!= 0"), setting("error_if", "!= 0")];
  const sql = yield* rendering.call("get_test_sql", [rendering.require("sql"), ...conditions, null]);
  const options = { fetch_result: true, caller: defineFunction("caller", [], () => sql) };
  yield* rendering.call("statement", ["main"], new Map(Object.entries(options)));
  return Dict.of({ relations: [] });
}
function addMaterializations(macros2) {
  macros2.add("materialization_test_default", [], runTest);
  macros2.add("materialization_unit_default", [], () => {
    throw new ProjectError("slim-ci does not support calling dbt's materialization of unit tests.");
  });
  for (const name of ["view", "table", "incremental", "materialized_view", "seed", "snapshot"]) {
    macros2.add(`materialization_${name}_default`, [], function* (rendering) {
      const delegate = delegates.get(rendering);
      if (!delegate) throw new ProjectError(`Only a materialization can call materialization_${name}_default.`);
      const sql = str(rendering.require("sql"));
      yield* rendering.query(() => delegate.builtIn(name, sql));
      return Dict.of({ relations: [rendering.self ?? null] });
    });
  }
  macros2.add(
    "noop_statement",
    ["name?: str", "message?", "code?", "rows_affected?", "res?", "caller"],
    function* (rendering, name, message = null, code = null, rows = null, result = null, caller) {
      yield* call(caller);
      if (name !== void 0) yield* rendering.call("store_raw_result", [name, message, code, rows, result]);
      return "";
    }
  );
  macros2.add("run_hooks", ["hooks", "inside_transaction?"], function* (rendering, hooks, inside = true) {
    for (const hook2 of toList(hooks)) {
      if (!(hook2 instanceof Dict) || truthy(hook2.get("transaction") ?? true) !== truthy(inside)) continue;
      const sql = str(yield* rendering.call("render", [hook2.get("sql") ?? ""]));
      if (sql.trim() !== "") yield* execute(rendering, sql, false);
    }
    return "";
  });
}

// src/context/builtins/grants-indexes-comments.ts
function indexSql(table, { columns, unique, type: type2 }) {
  if (columns.length === 0)
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  const name = quoteName(randomUUID().replaceAll("-", ""));
  return `create ${unique ? "unique " : ""}index ${name} on ${table}${type2 ? ` using ${type2}` : ""} (${columns.join(", ")})`;
}
var field2 = (from, name) => (from instanceof Dict ? from.get(name) : getAttribute(from, name)) ?? null;
var entriesOf = (value) => value instanceof Dict ? [...value.entries()] : [];
var text = (value) => `E'${str(value).replace(/['\\]/g, "$&$&")}'`;
var oidOf = (relation) => `to_regclass(${text(nameOf(relation))})`;
function* runMacro(rendering, name, args) {
  const sql = str(yield* rendering.call(name, [...args]));
  if (sql.trim() !== "") yield* execute(rendering, sql, false);
  return "";
}
function isLeftToEngine(rendering, what, relation) {
  const { self } = rendering;
  const wanted = self && nameOf(self) === nameOf(relation) ? delegates.get(rendering)?.wanted : void 0;
  return wanted?.add(what) !== void 0;
}
function addGrants(macros2) {
  const privilege = ["relation", "privilege", "grantees"];
  macros2.addDispatched(
    "get_grant_sql",
    privilege,
    (_, relation, name, to) => `grant ${str(name)} on ${nameOf(relation)} to ${texts(to).join(", ")}`
  );
  macros2.addDispatched(
    "get_revoke_sql",
    privilege,
    (_, relation, name, from) => `revoke ${str(name)} on ${nameOf(relation)} from ${texts(from).join(", ")}`
  );
  macros2.addDispatched("copy_grants", [], () => false);
  macros2.addDispatched("support_multiple_grantees_per_dcl_statement", [], () => true);
  macros2.add(
    "should_revoke",
    ["existing_relation", "full_refresh_mode?"],
    (_, existing, isRefresh = true) => truthy(existing) && !truthy(isRefresh)
  );
  macros2.addDispatched(
    "get_show_grant_sql",
    ["relation"],
    (_, relation) => `select pg_get_userbyid(grantee)::text as grantee, privilege_type from pg_class, aclexplode(relacl)
     where oid = ${oidOf(relation)} and grantee not in (0, relowner)`
  );
  macros2.addDispatched(
    "get_dcl_statement_list",
    ["relation", "grant_config", "get_dcl_macro"],
    function* (_, relation, config, macro) {
      const statements = [];
      for (const [name, grantees] of entriesOf(config))
        if (truthy(grantees)) statements.push(yield* call(macro, [relation, name, grantees]));
      return statements;
    }
  );
  macros2.addDispatched("call_dcl_statements", ["dcl_statement_list"], function* (rendering, statements) {
    for (const sql of texts(statements)) yield* execute(rendering, sql, false);
    return "";
  });
  macros2.addDispatched(
    "apply_grants",
    ["relation", "grant_config", "should_revoke?"],
    function* (rendering, relation, config, revokes = true) {
      const isOwnConfig = str(config) === str(rendering.setting("grants"));
      if (!truthy(config) || !rendering.phase.scope || isOwnConfig && isLeftToEngine(rendering, "grants", relation))
        return "";
      const shown = truthy(revokes) ? str(yield* rendering.call("get_show_grant_sql", [relation])) : void 0;
      const held = shown === void 0 ? void 0 : yield* rendering.query((database) => database.run(shown));
      for (const [grantee = "", name = ""] of held?.rows ?? []) {
        const listed = entriesOf(config).flatMap(
          ([key, to]) => str(key).toLowerCase() === name?.toLowerCase() ? texts(to) : []
        );
        if (!listed.some((each) => each.replaceAll('"', "").toLowerCase() === grantee?.toLowerCase()))
          yield* runMacro(rendering, "get_revoke_sql", [relation, name, [quoteName(grantee ?? "")]]);
      }
      for (const [name, to] of entriesOf(config))
        if (truthy(to)) yield* runMacro(rendering, "get_grant_sql", [relation, name, to]);
      return "";
    },
    [null, null, true]
  );
}
function addIndexes(macros2) {
  macros2.addDispatched(
    "get_create_index_sql",
    ["relation", "index_dict"],
    (_, relation, index) => indexSql(nameOf(relation), {
      columns: texts(field2(index, "columns")),
      unique: truthy(field2(index, "unique")),
      type: texts(field2(index, "type"))[0]
    })
  );
  macros2.addDispatched("create_indexes", ["relation"], function* (rendering, relation) {
    for (const index of toList(rendering.setting("indexes") ?? []))
      yield* runMacro(rendering, "get_create_index_sql", [relation, index]);
    return "";
  });
  macros2.addDispatched(
    "get_drop_index_sql",
    ["relation", "index_name: str"],
    (_, relation, name) => `drop index if exists ${quoteName(asRelation(relation).shape.path.schema ?? "pg_temp")}.${quoteName(name)}`
  );
  macros2.addDispatched(
    "get_show_indexes_sql",
    ["relation"],
    (_, relation) => `select relname::text as name, amname::text as method, indisunique as "unique",
       (select string_agg(attname, ',' order by attnum) from pg_attribute where attrelid = indrelid and attnum = any(indkey)) as column_names
     from pg_index join pg_class c on c.oid = indexrelid join pg_am am on am.oid = relam where indrelid = ${oidOf(relation)} order by 1`
  );
}
function addComments(macros2) {
  macros2.add("postgres_escape_comment", ["comment"], (_, comment) => text(comment));
  macros2.addDispatched(
    "alter_relation_comment",
    ["relation", "relation_comment"],
    (_, relation, comment) => `comment on ${(asRelation(relation).shape.type ?? "table").replace("_", " ")} ${nameOf(relation)} is ${text(comment)};`
  );
  macros2.addDispatched("alter_column_comment", ["relation", "column_dict"], function* (rendering, relation, columns) {
    const present = toList(yield* rendering.call("get_columns_in_relation", [relation])).map(
      (column) => str(field2(column, "name"))
    );
    return entriesOf(columns).filter(([name]) => present.includes(str(name))).map(
      ([name, column]) => `comment on column ${nameOf(relation)}.${quoteName(str(name))} is ${text(field2(column, "description") ?? "")};`
    ).join("\n");
  });
  macros2.addDispatched(
    "persist_docs",
    ["relation", "model", "for_relation?", "for_columns?"],
    function* (rendering, relation, model, whole = true, columns = true) {
      const asked = (part) => truthy(field2(rendering.setting("persist_docs"), part));
      if (!rendering.phase.scope || truthy(whole) && truthy(columns) && isLeftToEngine(rendering, "docs", relation))
        return "";
      if (truthy(whole) && asked("relation") && truthy(field2(model, "description")))
        yield* runMacro(rendering, "alter_relation_comment", [relation, field2(model, "description")]);
      if (truthy(columns) && asked("columns"))
        yield* runMacro(rendering, "alter_column_comment", [relation, field2(model, "columns")]);
      return "";
    },
    [null, null, true, true]
  );
}
function addGrantIndexAndCommentMacros(macros2) {
  for (const add of [addGrants, addIndexes, addComments]) add(macros2);
}

// src/context/builtins/names.ts
function addNameMacros(macros2) {
  macros2.addDispatched(
    "generate_database_name",
    ["custom_database_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.database) : str(custom)
  );
  macros2.addDispatched(
    "generate_schema_name",
    ["custom_schema_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.schema) : `${rendering.target.schema}_${strip(str(custom))}`
  );
  macros2.add(
    "generate_schema_name_for_env",
    ["custom_schema_name", "node?"],
    ({ target }, custom) => target.name === "prod" && custom !== null ? strip(str(custom)) : String(target.schema)
  );
  macros2.addDispatched("generate_alias_name", ["custom_alias_name?", "node?"], (_, custom = null, node = null) => {
    const text2 = (value = null) => truthy(value) ? str(value) : null;
    return defaultAlias(text2(custom), str(getAttribute(node, "name") ?? ""), text2(getAttribute(node, "version")));
  });
}
function defaultAlias(custom, name, version) {
  if (custom) return strip(custom);
  return version ? `${name}_v${String(version).replaceAll(".", "_")}` : name;
}

// src/context/builtins/portable-dates.ts
var largerUnits = /* @__PURE__ */ new Map([
  ["quarter", ["year", 4]],
  ["month", ["year", 12]],
  ["hour", ["day", 24]],
  ["minute", ["hour", 60]],
  ["second", ["minute", 60]],
  ["millisecond", ["minute", 6e4]],
  ["microsecond", ["minute", 6e7]]
]);
function boundariesBetween(from, to, unit) {
  const type2 = ["year", "quarter", "month"].includes(unit) ? "date" : "timestamp";
  const field3 = (name, time2) => `floor(date_part('${name}', (${time2})::${type2}))`;
  const difference = (name) => `${field3(name, to)} - ${field3(name, from)}`;
  if (unit === "year") return `(${difference(unit)})`;
  if (unit === "day") return `((${to})::date - (${from})::date)`;
  if (unit === "week") {
    const extra = `(${difference("dow")} < 0)::int - (${from} > ${to})::int`;
    return `(${boundariesBetween(from, to, "day")} / 7 + ${extra})`;
  }
  const larger = largerUnits.get(unit);
  if (larger) return `(${boundariesBetween(from, to, larger[0])} * ${larger[1]} + ${difference(unit)})`;
  throw new ProjectError(`datediff cannot count in ${repr(unit)}.`, {
    hint: `Use year, week, day, ${[...largerUnits.keys()].join(", ")}.`
  });
}
function* sqlOf(rendering, name, ...args) {
  return str(yield* call(rendering.dispatch(name, "dbt"), args));
}
function* lastDay2(rendering, date2, unit) {
  const start = yield* sqlOf(rendering, "date_trunc", unit, date2);
  const next = yield* sqlOf(rendering, "dateadd", ...unit === "quarter" ? ["month", "3"] : [unit, "1"], start);
  return `cast(${yield* sqlOf(rendering, "dateadd", "day", "-1", next)} as date)`;
}
function checkPositive(bound) {
  if (compare(bound, 0n) <= 0) throw new ProjectError(`A series needs a positive upper bound, not ${str(bound)}.`);
}
function addPortableDates(macros2) {
  macros2.addDispatched("current_timestamp", [], () => "now()");
  macros2.addDispatched("current_timestamp_backcompat", [], () => "current_timestamp::timestamp");
  macros2.addDispatched("current_timestamp_in_utc_backcompat", [], () => {
    return "(current_timestamp at time zone 'utc')::timestamp";
  });
  macros2.addDispatched("snapshot_get_time", [], function* (rendering) {
    return `${str(yield* rendering.call("current_timestamp"))}::timestamp without time zone`;
  });
  macros2.addDispatched("date", ["year", "month", "day"], (_, ...parts) => {
    const text2 = parts.map((part, index) => str(part).padStart(index === 0 ? 4 : 2, "0")).join("-");
    return `to_date('${text2}', 'YYYY-MM-DD')`;
  });
  macros2.addDispatched("date_trunc", ["datepart", "date"], (_, unit, date2) => {
    return `date_trunc('${str(unit)}', ${str(date2)})`;
  });
  macros2.addDispatched("dateadd", ["datepart", "interval", "from_date_or_timestamp"], (_, unit, count2, from) => {
    return ` ${str(from)} + (interval '1 ${str(unit)}' * (${str(count2)})) `;
  });
  macros2.addDispatched("datediff", ["first_date", "second_date", "datepart"], (_, from, to, unit) => {
    return ` ${boundariesBetween(str(from), str(to), str(unit))} `;
  });
  macros2.addDispatched("last_day", ["date", "datepart"], lastDay2);
  macros2.add("default_last_day", ["date", "datepart"], lastDay2);
  macros2.addDispatched("get_powers_of_two", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    let power = 1n;
    while (compare(bound, 2n ** power) > 0 && power < 99n) power++;
    return power;
  });
  macros2.addDispatched("generate_series", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    return `select n::float8 as generated_number from generate_series(1, ${str(bound)}) as n order by 1`;
  });
  macros2.addDispatched("get_intervals_between", ["start_date", "end_date", "datepart"], function* (rendering, ...args) {
    const query = `select ${yield* sqlOf(rendering, "datediff", ...args)}`;
    const table = yield* rendering.call("run_query", [query]);
    return table instanceof Table ? table.matrix().flatMap(toList)[0] ?? null : 1n;
  });
  macros2.addDispatched("date_spine", ["datepart", "start_date", "end_date"], function* (rendering, unit, start, end) {
    const count2 = yield* call(rendering.dispatch("get_intervals_between", "dbt"), [start, end, unit]);
    const series = yield* sqlOf(rendering, "generate_series", count2);
    const period = yield* sqlOf(rendering, "dateadd", unit, "generated_number - 1", start);
    const column = `date_${str(unit)}`;
    return `select * from (select ${period} as ${column} from (${series}) steps) spine where ${column} <= ${str(end)}`;
  });
}

// src/context/builtins/portable-sql.ts
var constants = {
  type_bigint: "bigint",
  type_boolean: "boolean",
  type_float: "float",
  type_int: "integer",
  type_numeric: "numeric(28,6)",
  type_string: "TEXT",
  type_timestamp: "timestamp",
  except: "\nexcept\n",
  intersect: "\nintersect\n"
};
var functions3 = {
  any_value: ["min", "expression"],
  array_append: ["array_append", "array", "new_element"],
  array_concat: ["array_cat", "array_1", "array_2"],
  bool_or: ["bool_or", "expression"],
  length: ["length", "expression"],
  replace: ["replace", "field", "old_chars", "new_chars"],
  right: ["right", "string_text", "length_expression"]
};
var joined = (items, separator) => toList(items).map(str).join(separator);
function addPortableSql(macros2) {
  for (const [name, sql] of Object.entries(constants)) macros2.addDispatched(name, [], () => sql);
  for (const [name, [callee, ...parameters]] of Object.entries(functions3)) {
    macros2.addDispatched(name, parameters, (_, ...args) => ` ${callee}(${joined(args, ", ")}) `);
  }
  macros2.addDispatched(["cast", "safe_cast"], ["field", "type"], (_, field3, type2) => {
    return ` cast(${str(field3)} as ${str(type2)}) `;
  });
  macros2.addDispatched("cast_bool_to_text", ["field"], (_, field3) => ` cast(${str(field3)} as text) `);
  macros2.addDispatched("concat", ["fields"], (_, fields) => joined(fields, " || "));
  macros2.addDispatched("equals", ["expr1", "expr2"], (_, left, right) => `(${str(left)} = ${str(right)})`);
  macros2.addDispatched("escape_single_quotes", ["expression"], (_, text2) => str(text2).replaceAll("'", "''"));
  macros2.addDispatched("hash", ["field"], (_, field3) => `md5(cast(${str(field3)} as text))`);
  macros2.addDispatched("string_literal", ["value"], (_, value) => `'${str(value)}'`);
  macros2.addDispatched("position", ["substring_text", "string_text"], (_, part, text2) => {
    return ` position(${str(part)} in ${str(text2)}) `;
  });
  macros2.addDispatched("split_part", ["string_text", "delimiter_text", "part_number"], (_, ...args) => {
    const [text2, delimiter, part] = [str(args[0]), str(args[1]), str(args[2])];
    const delimiters = `length(${text2}) - length(replace(${text2}, ${delimiter}, ''))`;
    return ` split_part(${text2}, ${delimiter}, ${Number(part) < 0 ? `${delimiters} + ${Number(part) + 2}` : part}) `;
  });
  macros2.addDispatched(
    "array_construct",
    ["inputs?", "data_type?"],
    (_, inputs, type2) => {
      const items = joined(inputs ?? [], ", ");
      return items === "" ? `array[]::${str(type2 ?? "integer")}[]` : `array[${items}]`;
    },
    [[], "integer"]
  );
  macros2.addDispatched(
    "listagg",
    ["measure", "delimiter_text?", "order_by_clause?", "limit_num?"],
    (_, measure, delimiter, order = null, limit = null) => {
      const [separator, ordering] = [str(delimiter ?? "','"), truthy(order) ? ` ${str(order)}` : ""];
      if (!truthy(limit)) return `string_agg(${str(measure)}, ${separator}${ordering})`;
      return `array_to_string((array_agg(${str(measure)}${ordering}))[1:${str(limit)}], ${separator})`;
    },
    [null, "','", null, null]
  );
}

// src/context/builtins/registry.ts
var BuiltinMacros = class extends Methods {
  /**
   * Also lets a project replace it with `postgres__<name>` or `default__<name>`.
   * Such a variant is handed `defaults`, by position, for the arguments that were left out.
   */
  addDispatched(names2, parameters, body, defaults2 = []) {
    for (const name of [names2].flat()) {
      this.add(`default__${name}`, parameters, body);
      this.add(name, parameters, (rendering, ...args) => {
        const given = args.map(
          (value, index) => value === void 0 ? defaults2[index] : value
        );
        const count2 = given.findLastIndex((value) => value !== void 0) + 1;
        const positional = given.slice(0, count2).map((value) => value ?? null);
        return call(rendering.dispatch(name, "dbt"), positional);
      });
    }
  }
};

// src/context/builtins/macros.ts
var macros = new BuiltinMacros();
for (const add of [
  addGrantIndexAndCommentMacros,
  addAdapterMacros,
  addBuildSql,
  addMaterializations,
  addConfigMacros,
  addDdlMacros,
  addGenericTests,
  addNameMacros,
  addPortableDates,
  addPortableSql,
  addStatementMacros
])
  add(macros);
var calls = /* @__PURE__ */ new Map([
  ["run_query", ["statement"]],
  ["default__test_not_null", ["should_store_failures"]],
  ["default__snapshot_get_time", ["current_timestamp"]],
  ["default__last_day", ["dateadd", "date_trunc"]],
  ["default_last_day", ["dateadd", "date_trunc"]],
  ["default__get_intervals_between", ["datediff", "run_query"]],
  ["default__date_spine", ["get_intervals_between", "generate_series", "dateadd"]],
  ["drop_relation_if_exists", ["drop_relation"]],
  ["default__get_or_create_relation", ["load_relation"]],
  ["default__get_create_table_as_sql", ["create_table_as"]],
  ["default__get_create_view_as_sql", ["create_view_as"]],
  ["default__get_incremental_append_sql", ["get_insert_into_sql"]],
  ["default__get_incremental_delete_insert_sql", ["get_delete_insert_merge_sql"]],
  ["default__get_incremental_merge_sql", ["get_merge_sql"]],
  ["default__get_incremental_microbatch_sql", ["get_merge_sql"]],
  ["default__get_incremental_default_sql", ["get_incremental_append_sql", "get_incremental_delete_insert_sql"]]
]);
var postgresVariants = words(`alter_column_comment alter_relation_comment copy_grants get_create_index_sql get_drop_index_sql get_show_grant_sql
  get_show_indexes_sql make_backup_relation snapshot_hash_arguments any_value create_schema create_table_as current_timestamp current_timestamp_backcompat
  current_timestamp_in_utc_backcompat dateadd datediff drop_schema get_columns_in_relation get_incremental_default_sql
  get_incremental_microbatch_sql last_day list_relations_without_caching list_schemas listagg make_intermediate_relation
  make_temp_relation snapshot_get_time split_part`);
var missing2 = words("get_table_columns_and_constraints load_csv_rows create_csv_table");
function implementationOf(name) {
  const base = name.startsWith("postgres__") ? name.slice("postgres__".length) : "";
  return postgresVariants.has(base) ? `default__${base}` : name;
}
function isBuiltinMacro(name) {
  return macros.get(implementationOf(name)) !== void 0 || missing2.has(name);
}
function isDbtMacro(name) {
  const base = name.replace(/^(?:default|postgres)__/, "");
  return isBuiltinMacro(base) || otherMacros.has(base);
}
function builtinMacro(rendering, name) {
  return macros.bind(rendering, implementationOf(name)) ?? rendering.unsupported(name);
}
function builtinCalls(name) {
  return calls.get(implementationOf(name)) ?? [];
}

// src/context/ctes.ts
function cteName(node) {
  return { name: ctePrefix + node.alias, quoted: !/^[\w$\P{ASCII}]*$/u.test(node.alias) };
}
function injectCtes(sql, ctes) {
  if (ctes.length === 0) return sql;
  const definitions = ctes.map(([node, body]) => {
    const { name, quoted } = cteName(node);
    return `${quoted ? quoteName(name) : name} as (
${body}
)`;
  });
  const list = definitions.join(", ");
  const afterWith = afterKeyword(sql, 0, "with");
  if (afterWith === void 0) return `with ${list} ${sql}`;
  const position = afterKeyword(sql, afterWith, "recursive") ?? afterWith;
  return `${sql.slice(0, position)} ${list},${sql.slice(position)}`;
}
function afterKeyword(sql, from, keyword) {
  const gap = /\s+|--[^\r\n]*|\/\*/y;
  let position = from;
  for (gap.lastIndex = position; gap.test(sql); gap.lastIndex = position) {
    position = sql.startsWith("/*", position) ? afterComment(sql, gap.lastIndex) : gap.lastIndex;
  }
  const word = /[\w$\P{ASCII}]+/uy;
  word.lastIndex = position;
  return word.exec(sql)?.[0].toLowerCase() === keyword ? word.lastIndex : void 0;
}
function afterComment(sql, from) {
  const mark = /\/\*|\*\//g;
  mark.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const found = mark.exec(sql);
    if (!found) return sql.length;
    depth += found[0] === "/*" ? 1 : -1;
  }
  return mark.lastIndex;
}

// src/context/values/record.ts
var structured = words(`checksum columns config constraints contract depends_on docs error_after external freshness node post-hook pre-hook
  quoting refs test_metadata timing warn_after`);
function withoutNulls(value, field3 = "") {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).flatMap(
    ([key, item = null]) => item === null ? [] : [[key, field3 === "columns" || structured.has(key) ? withoutNulls(item, field3 === "columns" ? "" : key) : item]]
  );
  return Object.fromEntries(entries);
}
function nodeAsDict(node) {
  return fromPlain(withoutNulls(node));
}
var graphParts = [
  "exposures",
  "functions",
  "groups",
  "metrics",
  "nodes",
  "sources",
  "semantic_models",
  "saved_queries"
];
function graphOf(manifest, describe) {
  const nodes = (areFunctions) => Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => id.startsWith("function.") === areFunctions));
  const parts = { ...manifest, nodes: nodes(false), functions: nodes(true) };
  const described = (entries) => new Dict(Object.entries(entries).map(([id, entry]) => [id, fromPlain(describe(entry))]));
  return new Dict(graphParts.map((part) => [part, described(parts[part])]));
}
function toDict(data) {
  return defineFunction("to_dict", ["omit_none?: bool"], (omitNone) => omitNone ? nodeAsDict(data) : fromPlain(data));
}
function dataObject(type2, data, members2) {
  return new Namespace(type2, (name) => {
    const member2 = members2?.(name);
    if (member2 !== void 0) return member2;
    if (name === "to_dict") return toDict(data);
    return Object.hasOwn(data, name) ? fromPlain(data[name]) : void 0;
  });
}
var Config = class extends Dict {
  #data;
  constructor(data) {
    super(Object.entries(data).map(([key, value]) => [key, fromPlain(value)]));
    this.#data = data;
  }
  item(key) {
    return super.item(key) ?? null;
  }
  attribute(name) {
    if (name === "to_dict") return toDict(this.#data);
    return name === "pre_hook" || name === "post_hook" ? this.get(name.replace("_", "-")) : void 0;
  }
};
function enumMember(type2, value) {
  const name = value === "unit_test" ? "Unit" : value.replace(/(?:^|[-_ ])(.)/g, (_, first) => first.toUpperCase());
  return new StrEnum(type2, name, value);
}
function nodeAsObject(node, onRead) {
  return dataObject("Node", node, (name) => {
    onRead?.();
    const { config, depends_on: parents, alias, resource_type: type2 } = node;
    if (name === "config" && isJsonObject(config)) return new Config(config);
    if (name === "resource_type" && typeof type2 === "string") return enumMember("NodeType", type2);
    if (name === "identifier") return fromPlain(node.identifier ?? alias);
    if (name === "compiled_code" && type2 !== "seed") return fromPlain(node.compiled_code);
    if (name === "is_ephemeral" && isJsonObject(config)) return config.materialized === "ephemeral";
    const kind = /^depends_on_(nodes|macros)$/.exec(name)?.[1];
    return kind && isJsonObject(parents) ? fromPlain(parents[kind] ?? []) : void 0;
  });
}

// src/context/builtins/members.ts
var exceptionFunctions = new Methods().add("warn", ["msg", "node?"], (rendering, given) => {
  const { environment } = rendering;
  const message = str(given);
  if (environment.invocation.failsOn?.("JinjaLogWarning"))
    throw new ProjectError(rendering.trackRowText(message), {
      hint: "warn_error or warn_error_options makes this warning an error."
    });
  environment.log(`Warning: ${message}`);
  return "";
}).add(
  [
    "raise_compiler_error",
    "raise_database_error",
    "raise_fail_fast_error",
    "raise_not_implemented",
    "raise_dependency_error"
  ],
  ["msg", "node?"],
  (rendering, message) => {
    throw new ProjectError(rendering.trackRowText(str(message).trim()));
  }
);
function refObject(rendering) {
  return new Namespace("ref", (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "model" ? rendering.nodeObject : void 0;
  }).calling(refFunction(rendering));
}
function refFunction({ phase }) {
  return defineFunction("ref", ["*names", "version?", "v?", "**others"], (names2, version = null, v = null) => {
    const [name, packageName = null] = names2.toReversed();
    if (names2.length > 2 || typeof name !== "string" || packageName !== null && typeof packageName !== "string") {
      throw new ProjectError("ref() takes the name of a model as text, with or without a package's name before it.", {
        hint: "Write ref('orders') or ref('shop', 'orders'), with the quotes."
      });
    }
    const given = truthy(version) ? version : v;
    const reference = { name, package: packageName, version: truthy(given) ? versionOf(given) : null };
    return phase.ref(reference);
  });
}
function versionOf(value) {
  const plain = toPlain(value);
  return typeof plain === "number" && String(plain) === str(value) ? plain : str(value);
}
function contextDict(rendering) {
  const update2 = defineFunction("update", ["other?", "**named"], (other, named) => {
    for (const [key, value] of update(new Dict(), other === void 0 ? [] : [other], named).entries())
      rendering.define(str(key), value);
    return null;
  });
  return lazyDict("context", (name) => name === "update" ? update2 : rendering.lookUp(name));
}
function modelDict(rendering) {
  const { described, phase } = rendering;
  const model = described && nodeAsDict(described);
  const sql = model?.get("compiled_code");
  if (sql !== void 0) model?.set("compiled_sql", sql);
  const batch = phase.scope?.batch;
  if (batch) {
    const [start, end] = [DateTime.inUtc(batch.start), DateTime.inUtc(batch.end)];
    model?.set("batch", Dict.of({ id: batch.id, event_time_start: start, event_time_end: end }));
  }
  return model;
}
var members = new Map(
  Object.entries({
    ref: refObject,
    source: ({ phase }) => defineFunction("source", ["source_name: str", "table_name: str"], phase.source),
    function: ({ phase }) => defineFunction("function", ["first: str", "second?: str"], (first, second) => {
      if (phase.function) return phase.function(second === void 0 ? [first] : [first, second]);
      throw new ProjectError("function() cannot be called here.", { hint: "Call it in a model, a test or a hook." });
    }),
    config: configObject,
    var: (rendering) => varFunction(rendering.vars, (name, value) => rendering.readVar(name, value)),
    execute: ({ phase }) => phase.scope !== void 0,
    this: (rendering) => rendering.self,
    model: modelDict,
    // While parsing, dbt has neither a graph nor a selection yet.
    graph: ({ phase }) => phase.graph?.() ?? new Dict(),
    selected_resources: (rendering) => {
      const { scope } = rendering.phase;
      return scope ? scope.selected?.() ?? rendering.unsupported("selected_resources") : [];
    },
    dbt_metadata_envs: ({ environment }) => {
      const prefix = "DBT_ENV_CUSTOM_ENV_";
      const custom = Object.entries(environment.env).filter(([name]) => name.startsWith(prefix));
      for (const [name] of custom) environment.onVariable?.(name);
      return new Dict(custom.map(([name, value]) => [name.slice(prefix.length), value ?? null]));
    },
    sql_now: () => "now()",
    try_or_compiler_error: (rendering) => defineFunction("try_or_compiler_error", ["message", "func", "*args"], function* (message, callee, args) {
      try {
        return yield* call(callee, args);
      } catch (error) {
        throw error instanceof ProjectError ? new ProjectError(rendering.trackRowText(str(message))) : error;
      }
    }),
    target: ({ target }) => fromPlain(target),
    database: ({ node, target }) => fromPlain(node?.database ?? target.database),
    schema: ({ self, target }) => self?.shape.path.schema ?? fromPlain(target.schema),
    project_name: ({ environment }) => environment.projectName,
    adapter: adapterObject,
    api: apiObject,
    exceptions: (rendering) => rendering.partial("exceptions", otherExceptions, (name) => exceptionFunctions.bind(rendering, name)),
    render: (rendering) => defineFunction("render", ["string: str"], (text2) => rendering.renderText(text2)),
    builtins: (rendering) => lazyDict("builtins", (name) => member(rendering, name)),
    context: contextDict,
    thread_id: ({ phase }) => phase.scope?.thread ?? "MainThread",
    compiled_code: ({ phase }) => fromPlain(phase.described?.().compiled_code),
    sql: ({ phase }) => fromPlain(phase.described?.().compiled_code)
  })
);
var missing3 = words(`context_macro_stack defer_relation load_agate_table metric post_hooks pre_hooks
  submit_python_job validation write`);
function member(rendering, name) {
  const make = members.get(name);
  if (make) return make(rendering);
  if (missing3.has(name)) return rendering.unsupported(name);
  return resultFunctions.bind(rendering, name) ?? basicGlobals.bind(rendering.environment, name);
}

// src/context/macros.ts
var builtinPrefix = "macro.dbt.";
var dispatchPrefixes = ["postgres__", "default__"];
function builtinName(id) {
  return id.startsWith(builtinPrefix) ? id.slice(builtinPrefix.length) : void 0;
}
var MacroIndex = class {
  macros;
  #packages;
  #owners;
  /** By package and name. Each name in each template is looked up, and nearly all are the same few. */
  #found = /* @__PURE__ */ new Map();
  constructor(macros2, packages) {
    this.macros = macros2;
    this.#packages = packages;
    this.#owners = /* @__PURE__ */ new Set(["dbt", ...Object.values(macros2).map((macro) => macro.package_name)]);
  }
  /** Whether templates see a package of this name. */
  hasMacros(packageName) {
    return this.#owners.has(packageName);
  }
  inPackage(packageName, name) {
    const id = `macro.${packageName}.${name}`;
    return (packageName === "dbt" ? isBuiltinMacro(name) : id in this.macros) ? id : void 0;
  }
  find(name, from) {
    const search = () => this.inPackage(from, name) ?? this.inPackage(this.#packages.projectName, name) ?? this.inPackage("dbt", name) ?? null;
    const known = cached(this.#found, from, () => /* @__PURE__ */ new Map());
    return cached(known, name, search) ?? void 0;
  }
  /** The variant that `adapter.dispatch` picks. */
  dispatch(name, namespace, from) {
    for (const packageName of this.#searchOrder(namespace)) {
      for (const prefix of dispatchPrefixes) {
        const id = packageName === void 0 ? this.find(prefix + name, from) : this.inPackage(packageName, prefix + name);
        if (id) return id;
      }
    }
    return void 0;
  }
  /** The project's macro that dbt would call for this name, in place of a built-in one. */
  replacementOf(name, from) {
    const named = this.find(name, from);
    const id = named && builtinName(named) !== void 0 ? this.dispatch(name, "dbt", from) : named;
    return id && builtinName(id) === void 0 ? id : void 0;
  }
  /** The project's own macro for a materialization. A package replaces one of dbt's only if the project lets it. */
  materialization(name) {
    const { projectName, packageNames, packagesReplaceBuiltins } = this.#packages;
    const others = isBuiltinMacro(`materialization_${name}_default`) && !packagesReplaceBuiltins ? [] : packageNames;
    return ["postgres", "default"].flatMap(
      (adapter) => [projectName, ...others].map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`))
    ).find(Boolean);
  }
  /** The macros that a built-in one goes on to call. The project may have replaced any of them. */
  calledByBuiltin(name, from) {
    const variant = isBuiltinMacro(`default__${name}`) ? this.dispatch(name, "dbt", from) : void 0;
    return [variant, ...builtinCalls(name).map((callee) => this.find(callee, from))].filter((id) => id !== void 0);
  }
  #searchOrder(namespace) {
    if (namespace === void 0) return [void 0];
    const configured = this.#packages.dispatch.get(namespace);
    if (configured?.length) return configured;
    const isPackage = namespace === "dbt" || this.#packages.packageNames.has(namespace);
    return isPackage ? [this.#packages.projectName, namespace] : [void 0];
  }
};

// src/context/overrides.ts
function environmentFor(environment, { invocation, unitTest }) {
  const current = { ...environment, invocation: invocation ?? environment.invocation };
  if (!unitTest?.overrides) return current;
  const entries = (kind) => Object.entries(unitTest.overrides?.[kind] ?? {}).map(([name, value]) => [name, fromPlain(value)]);
  return {
    ...current,
    env: { ...environment.env, ...Object.fromEntries(entries("env_vars").map(([name, value]) => [name, str(value)])) },
    varsFor: (packageName) => new Dict([...environment.varsFor(packageName).entries(), ...entries("vars")])
  };
}
function overridden(test, names2, isMacro) {
  const macros2 = test?.overrides?.macros;
  const name = macros2 && names2.find((each) => Object.hasOwn(macros2, each));
  if (!macros2 || !name) return void 0;
  return isMacro ? new HostFunction(name, () => fromPlain(macros2[name])) : fromPlain(macros2[name]);
}
function argumentValue(argument, database) {
  if ("plain" in argument) return fromPlain(argument.plain);
  if ("columns" in argument) return argument.columns.map(({ name: name2, type: type2 }) => Column.fromCatalog(name2, type2));
  if ("dict" in argument) {
    return new Dict(Object.entries(argument.dict).map(([key, item]) => [key, argumentValue(item, database)]));
  }
  const { schema: schema2, name } = argument.relation;
  return new Relation({ path: { database, schema: schema2, identifier: name } });
}

// src/context/filters.ts
function asNative(value) {
  const literal2 = literalEval(str(value));
  return literal2 === void 0 ? str(value) : literal2;
}
function converter(what, types2, hint) {
  return (value) => {
    const converted = asNative(value);
    if (types2.includes(typeof converted)) return converted;
    throw new ProjectError(`${repr(str(value))} is not ${what}.`, { hint });
  };
}
var conversions = /* @__PURE__ */ new Map([
  ["as_text", str],
  ["as_native", asNative],
  ["as_bool", converter("a boolean", ["boolean"], "as_bool takes True or False, with a capital.")],
  ["as_number", converter("a number", ["bigint", "number"], "as_number takes digits, such as 5432 or 0.5.")]
]);
function* renderNative(template, context) {
  const marked = /* @__PURE__ */ new Map();
  const filters = /* @__PURE__ */ new Map();
  for (const [name, convert2] of conversions) {
    filters.set(name, (value) => {
      marked.set(str(value), convert2);
      return str(value);
    });
  }
  const result = yield* template.renderNative({ ...context, filters });
  const convert = marked.get(result);
  return convert ? convert(result) : result;
}
var textFilters = new Map(
  Array.from(conversions.keys(), (name) => [name, (value) => value])
);

// src/context/templates.ts
var macroPrefix = "dbt_macro__";
var dialect = {
  macroPrefix,
  macroTags: { test: `${macroPrefix}test_`, data_test: `${macroPrefix}test_` }
};
function macroSource({ name, macro_sql }) {
  const opening = /^(\s*\{%[-+]?)\s*materialization\b(.*?)(-?%\})/s;
  if (!opening.test(macro_sql)) return macro_sql;
  return macro_sql.replace(
    opening,
    (_, start, header, end) => `${start} macro ${name}()${header.replace(/[^\n]/g, "")} ${end}`
  ).replace(/endmaterialization(?=\s*-?%\}\s*$)/, "endmacro");
}
function hasJinja(text2) {
  return /\{[{%#]/.test(text2);
}
var Templates = class {
  /** The nodes whose parsing stopped at something unsupported, so that their parents and config are not known. */
  unfinished = /* @__PURE__ */ new Map();
  #byPlace = /* @__PURE__ */ new Map();
  /** Text with no place of its own, such as a hook that many models share, is placed by `blame`. */
  get(source, place) {
    const key = place ? `${place.file}:${place.line}` : "";
    const bySource = cached(this.#byPlace, key, () => /* @__PURE__ */ new Map());
    return cached(bySource, source, () => new Template(source, place, dialect));
  }
};
function blame(error, place, node) {
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  return new ProjectError(error.message, {
    ...details,
    ...details.file === void 0 && place,
    node: details.node ?? node
  });
}

// src/context/values/fields.ts
var ofNodes = { build_path: null, config_call_dict: {}, unrendered_config_call_dict: {}, doc_blocks: [] };
var ofCode = { ...ofNodes, metrics: [], functions: [], compiled_path: null };
var constants2 = {
  model: { ...ofCode, defer_relation: null, primary_key: [], time_spine: null, batch: null },
  snapshot: { ...ofCode, defer_relation: null },
  seed: { ...ofNodes, defer_relation: null },
  test: ofCode,
  analysis: ofCode,
  operation: ofCode,
  function: ofCode,
  source: { source_meta: {}, patch_path: null, unrendered_database: null, unrendered_schema: null, doc_blocks: [] },
  group: { description: null, config: { meta: {} } }
};
function withDefaults(entry) {
  const defaults2 = constants2[String(entry.resource_type)];
  const filled = { ...entry };
  for (const [key, value] of Object.entries(defaults2 ?? {})) filled[key] ??= value;
  const config = isJsonObject(entry.config) ? entry.config : {};
  if (defaults2 && "build_path" in defaults2) {
    filled.docs ??= { show: true, node_color: null, ...isJsonObject(config.docs) && config.docs };
  }
  if (entry.resource_type === "seed") {
    for (const key of ["language", "refs", "sources"]) delete filled[key];
    if (isJsonObject(entry.depends_on)) filled.depends_on = { macros: entry.depends_on.macros ?? [] };
  }
  if (entry.resource_type === "exposure") filled.meta ??= config.meta ?? {};
  if (isJsonObject(entry.columns)) {
    filled.columns = mapValues(
      entry.columns,
      (column) => isJsonObject(column) ? { ...column, granularity: column.granularity ?? null, doc_blocks: column.doc_blocks ?? [] } : column
    );
  }
  return filled;
}
var Fields = class {
  #manifest;
  #packages;
  #createdAt;
  #tests;
  constructor(manifest, packages, parsedAt) {
    this.#manifest = manifest;
    this.#packages = packages;
    this.#createdAt = parsedAt.getTime() / 1e3;
  }
  of(entry) {
    const filled = withDefaults(entry);
    const id = String(entry.unique_id);
    const node = this.#manifest.nodes[id];
    const exposure = this.#manifest.exposures[id];
    if (entry.resource_type !== "group") filled.created_at ??= this.#createdAt;
    if (node?.resource_type === "model") filled.primary_key = primaryKey(node, this.#testsOf(id));
    if (node?.resource_type === "seed")
      filled.root_path ??= this.#packages.projects?.get(node.package_name)?.dir ?? null;
    return exposure ? { ...this.#callsOf(exposure.depends_on.nodes), ...filled } : filled;
  }
  #callsOf(parents) {
    const { nodes, sources, metrics } = this.#manifest;
    return {
      refs: parents.flatMap((id) => nodes[id] ?? []).map(({ name, version = null }) => ({ name, package: null, version })),
      sources: parents.flatMap((id) => sources[id] ?? []).map(({ source_name, name }) => [source_name, name]),
      metrics: parents.filter((id) => id in metrics).map((id) => [metrics[id]?.name ?? null])
    };
  }
  #testsOf(id) {
    if (!this.#tests) {
      this.#tests = /* @__PURE__ */ new Map();
      const { nodes, disabled } = this.#manifest;
      for (const test of [...Object.values(nodes), ...Object.values(disabled).flat()]) {
        if (test.resource_type === "test" && test.attached_node) append(this.#tests, test.attached_node, test);
      }
    }
    return this.#tests.get(id) ?? [];
  }
};
function primaryKey({ constraints = [], columns }, tests) {
  const isKey = ({ type: type2 }) => type2 === "primary_key";
  const texts2 = (value) => [value].flat().filter((item) => typeof item === "string");
  const tested = (names2, among = tests) => among.flatMap(
    ({ test_metadata: test }) => test && names2.includes(test.name) ? texts2(test.kwargs.column_name ?? test.kwargs.combination_of_columns) : []
  );
  const uniqueTests = ["unique", "unique_combination_of_columns"];
  const guesses = [
    texts2(constraints.find(isKey)?.columns),
    texts2(Object.values(columns).find((column) => column.constraints.some(isKey))?.name),
    tested(uniqueTests).filter((name) => tested(["not_null"]).includes(name)),
    tested(
      uniqueTests,
      tests.filter(({ config }) => config.enabled)
    ),
    tested(uniqueTests)
  ];
  return [...new Set(guesses.find((guess) => guess.length > 0))].sort();
}
function compiledFields(sql) {
  return sql === void 0 ? {} : { compiled: true, compiled_code: sql, extra_ctes_injected: true, extra_ctes: [] };
}

// src/context/rendering.ts
var DatabaseFailure = class extends Error {
};
var Rendering = class {
  environment;
  phase;
  /** What `statement` stored. */
  results = /* @__PURE__ */ new Map();
  usedMacros = /* @__PURE__ */ new Set();
  usedVars = /* @__PURE__ */ new Map();
  /** The templates rendered, macros aside. */
  usedTemplates = [];
  readsTarget = false;
  /** Whether parsing went past something unsupported. */
  postponed = false;
  hasReadRows = false;
  #globals = /* @__PURE__ */ new Map();
  macroContext = { globals: (name) => this.lookUp(name), filters: textFilters };
  constructor(environment, phase) {
    this.environment = { ...environment, log: (message) => environment.log(message, phase.node?.unique_id) };
    this.phase = phase;
  }
  get target() {
    this.readsTarget = true;
    return this.environment.target;
  }
  /** A node's config and relation both follow the target. */
  get node() {
    this.readsTarget = true;
    return this.phase.node;
  }
  /** The node with every field that dbt gives it. */
  get described() {
    const { node } = this;
    return node && (this.phase.described?.() ?? withDefaults(node));
  }
  get nodeObject() {
    const { described } = this;
    return described && nodeAsObject(described);
  }
  get self() {
    this.readsTarget = true;
    return this.phase.self;
  }
  get vars() {
    return this.environment.varsFor(this.phase.packageName);
  }
  /** One value of a running node's config; None while parsing. */
  setting(name) {
    return fromPlain(this.phase.scope && this.phase.node?.config[name]);
  }
  define(name, value) {
    this.#globals.set(name, value);
  }
  lookUp(name) {
    if (!this.#globals.has(name)) this.#globals.set(name, this.find(name));
    return this.#globals.get(name);
  }
  /** A built-in macro, or what the project has put in its place. */
  require(name) {
    return this.lookUp(name) ?? null;
  }
  call(name, args = [], kwargs) {
    return call(this.require(name), args, kwargs);
  }
  /** Something of dbt's that we lack. A node that only prints it can still be parsed, and fails when it runs. */
  unsupported(name) {
    if (this.phase.scope || !this.phase.node) return new Unsupported(name);
    this.postponed = true;
    return new Postponed(name);
  }
  /** One of dbt's own objects, of which we may have only a part. */
  partial(name, dbtMembers, find) {
    return new Namespace(name, (member2) => {
      const value = find(member2);
      return value === void 0 && dbtMembers.has(member2) ? this.unsupported(`${name}.${member2}`) : value;
    });
  }
  *render(template) {
    this.usedTemplates.push(template);
    return this.trackRowText(yield* template.render({ ...this.macroContext, lenient: !this.phase.scope }));
  }
  renderNative(template) {
    this.usedTemplates.push(template);
    return renderNative(template, { ...this.macroContext, lenient: !this.phase.scope });
  }
  renderText(text2) {
    return hasJinja(text2) ? this.render(this.environment.templates.get(text2)) : text2;
  }
  readVar(name, value) {
    const own = this.usedVars.get(name) ?? deepCopy(value);
    this.usedVars.set(name, own);
    return typeof own === "string" ? this.renderText(own) : own;
  }
  /** Gives the text back. If this rendering has read rows, the text may quote them, so `onRowText` is told of it. */
  trackRowText(text2) {
    if (this.hasReadRows) this.environment.onRowText?.(this.phase.node?.unique_id ?? "", text2);
    return text2;
  }
  /** Undefined while parsing, when there is no database. */
  *query(ask) {
    const { scope } = this.phase;
    if (!scope) return void 0;
    try {
      return yield* wait(ask(scope.database));
    } catch (cause) {
      throw new DatabaseFailure("A template's query failed.", { cause });
    }
  }
};
function deepCopy(value) {
  if (Array.isArray(value)) return value.map(deepCopy);
  return value instanceof Dict ? new Dict(Array.from(value.entries(), ([key, item]) => [key, deepCopy(item)])) : value;
}

// src/context/macro-rendering.ts
var MacroRendering = class extends Rendering {
  #macros;
  constructor(environment, macros2, phase) {
    super(environment, phase);
    this.#macros = macros2;
  }
  dispatch(name, namespace) {
    const id = this.#macros.dispatch(name, namespace, this.phase.packageName);
    if (id) return this.macro(id);
    throw new ProjectError(`adapter.dispatch found no macro named postgres__${name} or default__${name}.`, {
      hint: namespace ? `Define one in '${namespace}' or in your project.` : "Define one, or name its package."
    });
  }
  macro(id) {
    this.usedMacros.add(id);
    const macro = this.#macros.macros[id];
    if (!macro) return builtinMacro(this, builtinName(id) ?? id);
    const template = this.environment.templates.get(macroSource(macro), this.environment.locate(id));
    return template.macro(macroPrefix + macro.name, this.macroContext) ?? null;
  }
  find(name) {
    const id = this.#macros.find(name, this.phase.packageName);
    const test = this.phase.scope?.unitTest;
    const override = test && overridden(test, [`dbt.${name}`, name], id !== void 0);
    if (override !== void 0) return override;
    if (id && builtinName(id) === void 0) return this.macro(id);
    const inPackage = (macroName) => {
      const found = this.#macros.inPackage(name, macroName);
      const names2 = [`${name}.${macroName}`, ...name === "dbt" ? [macroName] : []];
      return found && (overridden(test, names2, true) ?? this.macro(found));
    };
    if (name === "dbt") return this.partial(name, { has: isDbtMacro }, inPackage);
    if (this.#macros.hasMacros(name)) return lazyDict(name, inPackage);
    if (id) return this.macro(id);
    const own = member(this, name);
    return own === void 0 ? this.#ofUsedPackages(name) : own;
  }
  /** While dbt parses a generic test, the macros that it calls in any package go by their bare names. */
  #ofUsedPackages(name) {
    const { scope, node } = this.phase;
    if (scope || node?.resource_type !== "test" || !node.test_metadata) return void 0;
    const packages = [...this.usedMacros].flatMap((used) => this.#macros.macros[used]?.package_name ?? []);
    const id = packages.map((each) => this.#macros.inPackage(each, name)).findLast(Boolean);
    return id ? this.macro(id) : void 0;
  }
};

// src/context/references.ts
function relationOf(entry, quoting, at) {
  const isSource = entry.resource_type === "source";
  const identifier = at?.name ?? (isSource ? entry.identifier : entry.alias);
  return new Relation({
    path: { database: entry.database, schema: at?.schema ?? entry.schema, identifier },
    quote: isSource ? entry.quoting : quoting
  });
}
function describeRef({ name, package: packageName, version }) {
  const names2 = packageName === null ? `'${name}'` : `'${packageName}', '${name}'`;
  return `ref(${names2}${version === null ? "" : `, v=${version}`})`;
}
var References = class {
  #packages;
  #nodes = /* @__PURE__ */ new Map();
  #versions = /* @__PURE__ */ new Map();
  #functions = /* @__PURE__ */ new Map();
  #sources = /* @__PURE__ */ new Map();
  constructor(entries, packages) {
    this.#packages = packages;
    for (const entry of entries) {
      if (entry.resource_type === "source") {
        append(this.#sources, `${entry.source_name}.${entry.name}`, entry);
      } else if (entry.resource_type === "function") {
        append(this.#functions, entry.name, entry);
      } else if (["model", "seed", "snapshot"].includes(entry.resource_type)) {
        const version = entry.version ?? null;
        if (version !== null) {
          append(this.#nodes, `${entry.name}.v${version}`, entry);
          append(this.#versions, `${entry.package_name}.${entry.name}`, entry);
        }
        if (String(version) === String(entry.latest_version ?? null)) append(this.#nodes, entry.name, entry);
      }
    }
  }
  nodeNames() {
    return this.#nodes.keys();
  }
  /** As `source.table`. */
  sourceNames() {
    return this.#sources.keys();
  }
  /** Empty for a model that has no versions. */
  versionsOf(name, packageName) {
    return this.#versions.get(`${packageName}.${name}`) ?? [];
  }
  node(reference, from) {
    const { name, package: packageName, version } = reference;
    const candidates = this.#nodes.get(version === null ? name : `${name}.v${version}`) ?? [];
    if (packageName !== null) return candidates.find((node) => node.package_name === packageName);
    const nearest = this.#nearest(candidates, from);
    if (nearest || candidates.length < 2) return nearest ?? candidates[0];
    throw new ProjectError(
      `${describeRef(reference)} could be ${candidates.map((node) => node.unique_id).join(" or ")}.`,
      {
        hint: `Name the package: ${describeRef({ ...reference, package: candidates[0]?.package_name ?? null })}.`
      }
    );
  }
  source(sourceName, tableName, from) {
    const candidates = this.#sources.get(`${sourceName}.${tableName}`) ?? [];
    return this.#nearest(candidates, from) ?? candidates[0];
  }
  /** `call` is the name, after the package if that is given. */
  function(call2, from) {
    const candidates = this.#functions.get(call2.at(-1) ?? "") ?? [];
    if (call2.length > 1) return candidates.find((node) => node.package_name === call2[0]);
    return this.#nearest(candidates, from) ?? candidates[0];
  }
  #nearest(candidates, from) {
    const own = candidates.find((entry) => entry.package_name === from);
    const root = candidates.find((entry) => entry.package_name === this.#packages.projectName);
    return this.#packages.ownPackageFirst ? own ?? root : root ?? own;
  }
};

// src/context/settings.ts
var SettingsRenderer = class {
  /** Whether anything rendered so far could differ for another target. */
  readsTarget = false;
  #surroundings;
  #options;
  #context = { globals: (name) => this.#global(name), filters: textFilters };
  constructor(surroundings, options) {
    this.#surroundings = surroundings;
    this.#options = options;
  }
  /** A template that prints exactly one value keeps that value's type. */
  value(value, place) {
    if (value instanceof DateTime) return value.isoformat();
    if (typeof value !== "string") return value;
    if (!hasJinja(value)) return withoutFinalNewline(value);
    try {
      const result = runSync(renderNative(this.#surroundings.templates.get(value), this.#context));
      return result instanceof Undefined ? result.fail() : result;
    } catch (error) {
      throw blame(error, place);
    }
  }
  text(source, place) {
    if (!hasJinja(source)) return source;
    try {
      return runSync(this.#surroundings.templates.get(source).render(this.#context));
    } catch (error) {
      throw blame(error, place);
    }
  }
  #global(name) {
    const { vars, target, projectName, doc, onSecret } = this.#options;
    if (name === "var") return varFunction(vars, (_, value) => value);
    if (name === "project_name") return projectName;
    if (name === "target" && target) {
      this.readsTarget = true;
      return fromPlain(target);
    }
    if (name === "doc" && doc) {
      return defineFunction(
        name,
        ["first: str", "second?: str"],
        (first, second) => second === void 0 ? doc(first, void 0) : doc(second, first)
      );
    }
    if (name === "env_var" && onSecret) {
      return defineFunction(name, ["var: str", "default?"], (variable, fallback) => {
        const { env } = this.#surroundings;
        if (variable.startsWith(secretPrefix) && env[variable]) onSecret(env[variable]);
        return readVariable(env, variable, fallback);
      });
    }
    return basicGlobals.bind(this.#surroundings, name);
  }
};
function withoutFinalNewline(text2) {
  return text2.endsWith("\n") ? text2.slice(0, -1) : text2;
}

// src/context/test-arguments.ts
var testArguments = "_dbt_generic_test_kwargs";
var bareCall = /^\s*(?:env_var|ref|var|source|doc)\s*\(.+\)\s*$/;
function* defineTestArguments(rendering, written) {
  function* render(value) {
    if (typeof value === "string") {
      const source = bareCall.test(value) ? `{{ ${value} }}` : value;
      if (!hasJinja(source)) return withoutFinalNewline(source);
      return yield* rendering.renderNative(rendering.environment.templates.get(source));
    }
    if (Array.isArray(value)) {
      const list = [];
      for (const item of value) list.push(yield* render(item));
      return list;
    }
    if (!(value instanceof Dict)) return value;
    const dict = new Dict();
    for (const [key, item] of value.entries()) {
      dict.set(key, value === written && key === "column_name" ? item : yield* render(item));
    }
    return dict;
  }
  rendering.define(testArguments, yield* render(written));
}

// src/context/values/result.ts
function resultObject(step, node) {
  const { status, message = null, seconds, failures = null, response = {}, thread = "MainThread", timing = [] } = step;
  const timings = timing.map(({ name, start, end }) => {
    const data2 = { name, started_at: isoTime3(start), completed_at: isoTime3(end) };
    const naive = (time2) => DateTime.inUtc(time2).withZone(void 0);
    const times = Dict.of({ started_at: naive(start), completed_at: naive(end) });
    const object = dataObject("TimingInfo", data2, (field3) => times.get(field3));
    return { data: data2, object };
  });
  const data = {
    status,
    timing: timings.map((each) => each.data),
    thread_id: thread,
    execution_time: seconds,
    adapter_response: response,
    message,
    failures,
    node,
    agate_table: null,
    batch_results: null
  };
  return dataObject("RunResult", data, (name) => {
    if (name === "node") return nodeAsObject(node);
    if (name === "status") return enumMember(/^(unit_)?test\./.test(step.id) ? "TestStatus" : "RunStatus", status);
    if (name === "skipped") return status === "skipped";
    if (name === "execution_time") return seconds;
    return name === "timing" ? timings.map(({ object }) => object) : void 0;
  });
}
function isoTime3(time2) {
  return time2.toISOString().replace("Z", "000Z");
}

// src/context/compiler.ts
var Compiler = class {
  #environment;
  #manifest;
  macros;
  #references;
  #fields;
  /** The latest SQL of each node, for the hooks that follow it. */
  #compiled = /* @__PURE__ */ new Map();
  #shownAt = /* @__PURE__ */ new Map();
  #graph;
  constructor(environment, manifest) {
    this.#environment = environment;
    this.#manifest = manifest;
    this.#fields = new Fields(manifest, environment, environment.invocation.startedAt);
    this.macros = new MacroIndex(manifest.macros, environment);
    this.#references = new References([manifest.nodes, manifest.sources].flatMap(Object.values), environment);
  }
  /** The query of a model, snapshot or test, with the ephemeral models that it reads as CTEs, parents first. */
  async compile(node, scope) {
    this.#compiled.delete(node.unique_id);
    let hasReadRows = false;
    const run2 = async (query) => {
      const result = await scope.database.run(query);
      hasReadRows ||= result.rows.length > 0;
      return result;
    };
    const sql = await this.#compileWithCtes(node, { ...scope, database: { ...scope.database, run: run2 } });
    this.#compiled.set(node.unique_id, sql);
    scope.onCompiled?.(node, sql, hasReadRows);
    return sql;
  }
  /** Calls a macro from outside any node, for which `caller` stands in. */
  async callMacro(id, args, caller, scope) {
    const refuse = () => {
      throw new ProjectError("An operation cannot ref an ephemeral model.", { hint: "Make that model a view." });
    };
    function* work(rendering) {
      return str(yield* call(rendering.macro(id), [], toKwargs(args)));
    }
    await this.within(caller, scope, work, { add: refuse });
  }
  async #compileWithCtes(node, scope) {
    const root = await this.#compileAlone(node, scope);
    const ctes = [];
    const seen = /* @__PURE__ */ new Set([node.unique_id]);
    const stack = [root];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value: parent } = top.ephemeralParents.next();
      if (done) {
        stack.pop();
        if (top !== root) ctes.push([top.node, top.sql]);
      } else if (!seen.has(parent.unique_id)) {
        seen.add(parent.unique_id);
        const self = scope.locate(parent.unique_id) ?? { schema: parent.schema, name: parent.alias };
        stack.push(await this.#compileAlone(parent, { ...scope, self, incremental: false, batch: void 0 }));
      }
    }
    return injectCtes(root.sql, ctes);
  }
  /** Text that belongs to a node or source: a hook, `loaded_at_query` or a filter. */
  async render(owner, text2, scope) {
    if (!hasJinja(text2)) return text2;
    return this.within(owner, scope, (rendering) => rendering.render(this.#environment.templates.get(text2)));
  }
  async renderRunHook(node, scope, { schemas, results }) {
    const database = fromPlain(this.#environment.target.database);
    const described = results.map((step) => {
      const ran = step.node ?? this.#manifest.nodes[step.id] ?? { unique_id: step.id };
      return resultObject(step, { ...this.#fields.of(ran), ...compiledFields(step.sql) });
    });
    const databaseSchemas = schemas.map((schema2) => new Tuple([database, schema2]));
    return this.within(node, scope, (rendering) => {
      rendering.define("schemas", [...schemas]);
      rendering.define("database_schemas", databaseSchemas);
      rendering.define("results", described);
      return rendering.render(this.#environment.templates.get(node.raw_code));
    });
  }
  /** Calls what the project has put in the place of one of dbt's macros. Undefined when it has put nothing there. */
  async callOverride(name, args, node, scope) {
    const id = this.macros.replacementOf(name, node.package_name);
    if (!id) return void 0;
    const values = args.map((argument) => argumentValue(argument, node.database));
    return this.within(node, scope, function* (rendering) {
      return str(yield* call(rendering.macro(id), values));
    });
  }
  /** Makes `graph` show these nodes in other schemas. Call it before anything is rendered. */
  showInGraph(places2) {
    this.#shownAt = places2;
  }
  /** Runs code of ours among a node's templates. */
  async within(owner, scope, work, ephemeralParents = /* @__PURE__ */ new Set()) {
    const rendering = this.#begin(owner, scope, ephemeralParents);
    try {
      return await runAsync(work(rendering));
    } catch (error) {
      if (error instanceof DatabaseFailure) throw error.cause;
      if (error instanceof ProjectError)
        for (const quoted of error.message.match(/(?<!\w)(['"]).*\1/gs) ?? []) rendering.trackRowText(quoted);
      throw blame(error, this.#environment.locate(owner.unique_id), owner.unique_id);
    }
  }
  async #compileAlone(node, scope) {
    const { templates, locate, testArguments: testArguments2 } = this.#environment;
    const ephemeralParents = /* @__PURE__ */ new Set();
    function* work(rendering) {
      if (node.language === "python") throw new ProjectError(`slim-ci cannot run the Python model ${node.name}.`);
      if (!node.test_metadata) return yield* rendering.render(templates.get(node.raw_code, locate(node.unique_id)));
      const written = testArguments2(node.unique_id) ?? fromPlain(node.test_metadata.kwargs);
      if (written instanceof Dict) yield* defineTestArguments(rendering, written);
      return yield* rendering.render(templates.get(node.raw_code));
    }
    const sql = await this.within(node, scope, work, ephemeralParents);
    return { node, sql, ephemeralParents: ephemeralParents.values() };
  }
  #begin(owner, scope, ephemeralParents) {
    this.#refuseUnfinished(owner);
    const { quoting } = this.#environment;
    const { filterInput } = scope;
    const input = (entry, relation = relationOf(entry, quoting, scope.locate(entry.unique_id))) => filterInput ? relation.with({ filter: (printed) => filterInput(entry, printed, scope.batch) }) : relation;
    return new MacroRendering(environmentFor(this.#environment, scope), this.macros, {
      packageName: owner.package_name,
      node: owner,
      scope,
      graph: () => {
        this.#graph ??= graphOf(this.#manifest, (entry) => {
          const schema2 = this.#shownAt.get(String(entry.unique_id))?.schema;
          return { ...this.#fields.of(entry), ...schema2 && { schema: schema2 } };
        });
        return this.#graph;
      },
      described: () => ({ ...this.#fields.of(owner), ...compiledFields(this.#compiled.get(owner.unique_id)) }),
      self: owner.resource_type === "operation" ? void 0 : relationOf(owner, quoting, scope.self),
      ref: (reference) => {
        const node = this.#parent(owner, reference);
        this.#refuseUnfinished(node);
        if (node.config.materialized !== "ephemeral" || scope.unitTest) return input(node);
        ephemeralParents.add(node);
        const { name, quoted } = cteName(node);
        const path = { database: null, schema: null, identifier: name };
        return input(node, new Relation({ path, type: "cte", quote: { identifier: quoted } }));
      },
      function: (call2) => {
        const node = this.#references.function(call2, owner.package_name);
        const isInGraph = node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id);
        if (node && (isInGraph || owner.resource_type === "operation"))
          return relationOf(node, {}, scope.locate(node.unique_id)).with({ type: "function" });
        const written = `function('${call2.join("', '")}')`;
        throw new ProjectError(`${written} names no function that parsing saw this node call.`, {
          hint: `Check the spelling, or add this line outside any condition: -- depends_on: {{ ${written} }}`
        });
      },
      source: (sourceName, tableName) => {
        const source = this.#references.source(sourceName, tableName, owner.package_name);
        if (source) return input(source);
        throw new ProjectError(`No source is named '${sourceName}.${tableName}'.`, {
          hint: "Declare it under 'sources' in a properties file."
        });
      }
    });
  }
  /** A `ref` that parsing did not see is not in the graph, so its node may not be built yet. */
  #parent(owner, reference) {
    const node = this.#references.node(reference, owner.package_name);
    if (node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id)) return node;
    const written = describeRef(reference);
    if (!node) {
      throw new ProjectError(`${written} names no enabled model, seed or snapshot.`, { hint: "Check the spelling." });
    }
    throw new ProjectError(`${written} was not reached when the project was parsed, so it is not in the graph.`, {
      hint: `Add this line outside any condition: -- depends_on: {{ ${written} }}`
    });
  }
  /** Not even the name of its relation is certain. */
  #refuseUnfinished({ unique_id: id }) {
    const error = this.#environment.templates.unfinished.get(id);
    if (error) throw error;
  }
};

// src/context/dot-env.ts
import { accessSync, constants as constants3, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
var assignment = /^[ \t]*(?:export[ \t]+)?([^\s=#]+)[ \t]*=[ \t]*(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|([^\n]*))/gms;
var controls = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var mostCharacters = 2 ** 20;
function readDotEnv(cwd, env) {
  const path = nearestFile(cwd);
  const written = /* @__PURE__ */ new Map();
  if (path === void 0) return { variables: {}, written };
  let size = 0;
  const count2 = (more) => {
    size += more;
    if (size > mostCharacters)
      throw new ProjectError(`${path} holds over 1 MiB, with its variables filled in.`, { hint: "Make it shorter." });
  };
  count2(statSync(path).size);
  const text2 = new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  const variables = /* @__PURE__ */ new Map();
  for (const [, name = "", single, double, bare = ""] of text2.matchAll(assignment)) {
    const unquoted = single?.replace(/\\([\\'])/g, "$1") ?? double?.replace(/\\([\\'"abfnrtv])/g, (_, letter) => controls[letter] ?? letter) ?? bare.replace(/\s#.*/, "").trimEnd();
    append(written, name, unquoted);
    const value = unquoted.replace(/\$\{([^{}:]*)(?::-([^{}]*))?\}/g, (_, other, fallback = "") => {
      const found = (Object.hasOwn(env, other) ? env[other] : variables.get(other)) ?? fallback;
      count2(found.length);
      return found;
    });
    variables.set(name, value);
  }
  return { path, variables: Object.fromEntries(variables), written };
}
function nearestFile(folder) {
  const path = join(folder, ".env");
  try {
    accessSync(path, constants3.R_OK);
    if (statSync(path).isFile()) return path;
  } catch {
  }
  return dirname(folder) === folder ? void 0 : nearestFile(dirname(folder));
}

// src/context/inspector.ts
var UnresolvedRelation = class extends Relation {
  #onRead;
  constructor(own, onRead) {
    super(own.shape);
    this.#onRead = onRead;
  }
  attribute(name) {
    this.#onRead();
    return super.attribute(name);
  }
};
function inspect(environment, macros2, node, template, place, testArguments2) {
  let refs = [];
  let sources = [];
  let configCalls = [];
  const functions4 = [];
  const own = relationOf(node, environment.quoting);
  const unresolved = new UnresolvedRelation(own, () => {
    rendering.readsTarget = true;
  });
  const rendering = new MacroRendering(environment, macros2, {
    packageName: node.package_name,
    node,
    self: node.resource_type === "operation" ? void 0 : own,
    ref: (reference) => {
      refs.push(reference);
      return unresolved;
    },
    source: (source, table) => {
      sources.push([source, table]);
      return unresolved;
    },
    function: (call2) => {
      functions4.push(call2);
      return unresolved;
    },
    configure: (values) => configCalls.push(values)
  });
  try {
    if (testArguments2) runSync(defineTestArguments(rendering, testArguments2));
    runSync(rendering.render(template()));
    if (rendering.postponed) refusePostponed(JSON.stringify([refs, sources, configCalls]));
  } catch (error) {
    const blamed = blame(error, place, node.unique_id);
    if (!(blamed instanceof ProjectError) || blamed.details.unsupported === void 0) throw blamed;
    markUnfinished(environment, node, blamed);
    const isSound = (given) => postponedIn(JSON.stringify(given)) === void 0;
    [refs, sources, configCalls] = [refs.filter(isSound), sources.filter(isSound), configCalls.filter(isSound)];
  }
  const keptRelation = configCalls.length > 0 && JSON.stringify(configCalls).includes(JSON.stringify(own.str()).slice(1, -1));
  return {
    refs,
    sources,
    functions: functions4,
    configCalls,
    macros: [...rendering.usedMacros],
    vars: [...rendering.usedVars.keys()],
    templates: rendering.usedTemplates,
    readsTarget: rendering.readsTarget || keptRelation
  };
}
function markUnfinished({ templates, log }, { unique_id: id }, error) {
  if (templates.unfinished.has(id)) return;
  templates.unfinished.set(id, error);
  log(`Warning: ${error.message} ${id} and whatever refs it fail if they run, and selectors may miss them.`);
}

// src/context/namer.ts
var Namer = class {
  #environment;
  #part;
  /** The project's macro that decides; undefined if the built-in one does. */
  #overrideId;
  #macro;
  /** Answers that were given without a look at the node, and so hold for every node. */
  #answers = /* @__PURE__ */ new Map();
  constructor(environment, macros2, part, nodePackage) {
    const name = `generate_${part}_name`;
    const id = macros2.find(name, nodePackage) ?? name;
    const packageName = macros2.macros[id]?.package_name ?? environment.projectName;
    const refuse = () => {
      throw new ProjectError(`${name} cannot use ref() or source(), since they need its answer.`);
    };
    this.#environment = environment;
    this.#part = part;
    this.#overrideId = [id, ...macros2.calledByBuiltin(name, packageName)].find(
      (each) => builtinName(each) === void 0
    );
    this.#macro = new MacroRendering(environment, macros2, { packageName, ref: refuse, source: refuse }).macro(id);
  }
  /** Only a database may be empty. */
  nameOf(node, custom) {
    if (this.#part === "alias" && !this.#overrideId) return defaultAlias(custom, node.name, node.version ?? null);
    return this.#answers.get(custom) ?? this.#ask(node, custom);
  }
  #ask(node, custom) {
    let readsNode = false;
    const argument = nodeAsObject(withDefaults(node), () => {
      readsNode = true;
    });
    try {
      const result = runSync(call(this.#macro, [custom, argument]));
      const name = result === null ? "" : strip(str(result));
      if (name === "" && this.#part !== "database") {
        throw new ProjectError(`generate_${this.#part}_name gives '${node.name}' an empty ${this.#part}.`, {
          hint: "Make every branch of the macro give a name."
        });
      }
      if (!readsNode) this.#answers.set(custom, name);
      return name;
    } catch (error) {
      throw blame(error, this.#environment.locate(this.#overrideId ?? node.unique_id), node.unique_id);
    }
  }
};

export {
  DateTime,
  load,
  dump,
  lineOf,
  noBreakSpaceError,
  parseYaml,
  mapScalars,
  formatYaml,
  dbtVersion,
  quoteName,
  renderRelation,
  Table,
  texts,
  field,
  versionId,
  delegates,
  indexSql,
  isBuiltinMacro,
  versionOf,
  dispatchPrefixes,
  builtinName,
  MacroIndex,
  macroSource,
  hasJinja,
  Templates,
  blame,
  describeRef,
  References,
  SettingsRenderer,
  testArguments,
  Compiler,
  readDotEnv,
  inspect,
  Namer
};
