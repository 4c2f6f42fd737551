import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  causeOf,
  checkSize,
  download,
  isTransientStatus,
  toText,
  withRetries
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
import {
  __commonJS,
  __require,
  __toESM
} from "./shared-runtime.js";

// node_modules/nunjucks/src/lib.js
var require_lib = __commonJS({
  "node_modules/nunjucks/src/lib.js"(exports, module) {
    "use strict";
    var ArrayProto = Array.prototype;
    var ObjProto = Object.prototype;
    var escapeMap = {
      "&": "&amp;",
      '"': "&quot;",
      "'": "&#39;",
      "<": "&lt;",
      ">": "&gt;",
      "\\": "&#92;"
    };
    var escapeRegex = /[&"'<>\\]/g;
    var _exports = module.exports = {};
    function hasOwnProp(obj, k) {
      return ObjProto.hasOwnProperty.call(obj, k);
    }
    _exports.hasOwnProp = hasOwnProp;
    function lookupEscape(ch) {
      return escapeMap[ch];
    }
    function _prettifyError(path, withInternals, err) {
      if (!err.Update) {
        err = new _exports.TemplateError(err);
      }
      err.Update(path);
      if (!withInternals) {
        var old = err;
        err = new Error(old.message);
        err.name = old.name;
      }
      return err;
    }
    _exports._prettifyError = _prettifyError;
    function TemplateError(message, lineno, colno) {
      var err;
      var cause;
      if (message instanceof Error) {
        cause = message;
        message = cause.name + ": " + cause.message;
      }
      if (Object.setPrototypeOf) {
        err = new Error(message);
        Object.setPrototypeOf(err, TemplateError.prototype);
      } else {
        err = this;
        Object.defineProperty(err, "message", {
          enumerable: false,
          writable: true,
          value: message
        });
      }
      Object.defineProperty(err, "name", {
        value: "Template render error"
      });
      if (Error.captureStackTrace) {
        Error.captureStackTrace(err, this.constructor);
      }
      var getStack;
      if (cause) {
        var stackDescriptor = Object.getOwnPropertyDescriptor(cause, "stack");
        getStack = stackDescriptor && (stackDescriptor.get || function() {
          return stackDescriptor.value;
        });
        if (!getStack) {
          getStack = function getStack2() {
            return cause.stack;
          };
        }
      } else {
        var stack = new Error(message).stack;
        getStack = function getStack2() {
          return stack;
        };
      }
      Object.defineProperty(err, "stack", {
        get: function get() {
          return getStack.call(err);
        }
      });
      Object.defineProperty(err, "cause", {
        value: cause
      });
      err.lineno = lineno;
      err.colno = colno;
      err.firstUpdate = true;
      err.Update = function Update(path) {
        var msg = "(" + (path || "unknown path") + ")";
        if (this.firstUpdate) {
          if (this.lineno && this.colno) {
            msg += " [Line " + this.lineno + ", Column " + this.colno + "]";
          } else if (this.lineno) {
            msg += " [Line " + this.lineno + "]";
          }
        }
        msg += "\n ";
        if (this.firstUpdate) {
          msg += " ";
        }
        this.message = msg + (this.message || "");
        this.firstUpdate = false;
        return this;
      };
      return err;
    }
    if (Object.setPrototypeOf) {
      Object.setPrototypeOf(TemplateError.prototype, Error.prototype);
    } else {
      TemplateError.prototype = Object.create(Error.prototype, {
        constructor: {
          value: TemplateError
        }
      });
    }
    _exports.TemplateError = TemplateError;
    function escape(val) {
      return val.replace(escapeRegex, lookupEscape);
    }
    _exports.escape = escape;
    function isFunction(obj) {
      return ObjProto.toString.call(obj) === "[object Function]";
    }
    _exports.isFunction = isFunction;
    function isArray(obj) {
      return ObjProto.toString.call(obj) === "[object Array]";
    }
    _exports.isArray = isArray;
    function isString(obj) {
      return ObjProto.toString.call(obj) === "[object String]";
    }
    _exports.isString = isString;
    function isObject(obj) {
      return ObjProto.toString.call(obj) === "[object Object]";
    }
    _exports.isObject = isObject;
    function _prepareAttributeParts(attr) {
      if (!attr) {
        return [];
      }
      if (typeof attr === "string") {
        return attr.split(".");
      }
      return [attr];
    }
    function getAttrGetter(attribute) {
      var parts = _prepareAttributeParts(attribute);
      return function attrGetter(item) {
        var _item = item;
        for (var i = 0; i < parts.length; i++) {
          var part = parts[i];
          if (hasOwnProp(_item, part)) {
            _item = _item[part];
          } else {
            return void 0;
          }
        }
        return _item;
      };
    }
    _exports.getAttrGetter = getAttrGetter;
    function groupBy2(obj, val, throwOnUndefined) {
      var result2 = {};
      var iterator = isFunction(val) ? val : getAttrGetter(val);
      for (var i = 0; i < obj.length; i++) {
        var value = obj[i];
        var key = iterator(value, i);
        if (key === void 0 && throwOnUndefined === true) {
          throw new TypeError('groupby: attribute "' + val + '" resolved to undefined');
        }
        (result2[key] || (result2[key] = [])).push(value);
      }
      return result2;
    }
    _exports.groupBy = groupBy2;
    function toArray(obj) {
      return Array.prototype.slice.call(obj);
    }
    _exports.toArray = toArray;
    function without(array) {
      var result2 = [];
      if (!array) {
        return result2;
      }
      var length2 = array.length;
      var contains2 = toArray(arguments).slice(1);
      var index = -1;
      while (++index < length2) {
        if (indexOf(contains2, array[index]) === -1) {
          result2.push(array[index]);
        }
      }
      return result2;
    }
    _exports.without = without;
    function repeat3(char_, n) {
      var str3 = "";
      for (var i = 0; i < n; i++) {
        str3 += char_;
      }
      return str3;
    }
    _exports.repeat = repeat3;
    function each(obj, func, context) {
      if (obj == null) {
        return;
      }
      if (ArrayProto.forEach && obj.forEach === ArrayProto.forEach) {
        obj.forEach(func, context);
      } else if (obj.length === +obj.length) {
        for (var i = 0, l = obj.length; i < l; i++) {
          func.call(context, obj[i], i, obj);
        }
      }
    }
    _exports.each = each;
    function map3(obj, func) {
      var results = [];
      if (obj == null) {
        return results;
      }
      if (ArrayProto.map && obj.map === ArrayProto.map) {
        return obj.map(func);
      }
      for (var i = 0; i < obj.length; i++) {
        results[results.length] = func(obj[i], i);
      }
      if (obj.length === +obj.length) {
        results.length = obj.length;
      }
      return results;
    }
    _exports.map = map3;
    function asyncIter(arr, iter, cb) {
      var i = -1;
      function next() {
        i++;
        if (i < arr.length) {
          iter(arr[i], i, next, cb);
        } else {
          cb();
        }
      }
      next();
    }
    _exports.asyncIter = asyncIter;
    function asyncFor(obj, iter, cb) {
      var keys = keys_(obj || {});
      var len = keys.length;
      var i = -1;
      function next() {
        i++;
        var k = keys[i];
        if (i < len) {
          iter(k, obj[k], i, len, next);
        } else {
          cb();
        }
      }
      next();
    }
    _exports.asyncFor = asyncFor;
    function indexOf(arr, searchElement, fromIndex) {
      return Array.prototype.indexOf.call(arr || [], searchElement, fromIndex);
    }
    _exports.indexOf = indexOf;
    function keys_(obj) {
      var arr = [];
      for (var k in obj) {
        if (hasOwnProp(obj, k)) {
          arr.push(k);
        }
      }
      return arr;
    }
    _exports.keys = keys_;
    function _entries(obj) {
      return keys_(obj).map(function(k) {
        return [k, obj[k]];
      });
    }
    _exports._entries = _entries;
    function _values(obj) {
      return keys_(obj).map(function(k) {
        return obj[k];
      });
    }
    _exports._values = _values;
    function extend(obj1, obj2) {
      obj1 = obj1 || {};
      keys_(obj2).forEach(function(k) {
        obj1[k] = obj2[k];
      });
      return obj1;
    }
    _exports._assign = _exports.extend = extend;
    function inOperator(key, val) {
      if (isArray(val) || isString(val)) {
        return val.indexOf(key) !== -1;
      } else if (isObject(val)) {
        return key in val;
      }
      throw new Error('Cannot use "in" operator to search for "' + key + '" in unexpected types.');
    }
    _exports.inOperator = inOperator;
  }
});

// node_modules/nunjucks/src/lexer.js
var require_lexer = __commonJS({
  "node_modules/nunjucks/src/lexer.js"(exports, module) {
    "use strict";
    var lib = require_lib();
    var whitespaceChars = " \n	\r\xA0";
    var delimChars = "()[]{}%*-+~/#,:|.<>=!";
    var intChars = "0123456789";
    var BLOCK_START = "{%";
    var BLOCK_END = "%}";
    var VARIABLE_START = "{{";
    var VARIABLE_END = "}}";
    var COMMENT_START = "{#";
    var COMMENT_END = "#}";
    var TOKEN_STRING = "string";
    var TOKEN_WHITESPACE = "whitespace";
    var TOKEN_DATA = "data";
    var TOKEN_BLOCK_START = "block-start";
    var TOKEN_BLOCK_END = "block-end";
    var TOKEN_VARIABLE_START = "variable-start";
    var TOKEN_VARIABLE_END = "variable-end";
    var TOKEN_COMMENT = "comment";
    var TOKEN_LEFT_PAREN = "left-paren";
    var TOKEN_RIGHT_PAREN = "right-paren";
    var TOKEN_LEFT_BRACKET = "left-bracket";
    var TOKEN_RIGHT_BRACKET = "right-bracket";
    var TOKEN_LEFT_CURLY = "left-curly";
    var TOKEN_RIGHT_CURLY = "right-curly";
    var TOKEN_OPERATOR = "operator";
    var TOKEN_COMMA = "comma";
    var TOKEN_COLON = "colon";
    var TOKEN_TILDE = "tilde";
    var TOKEN_PIPE = "pipe";
    var TOKEN_INT = "int";
    var TOKEN_FLOAT = "float";
    var TOKEN_BOOLEAN = "boolean";
    var TOKEN_NONE = "none";
    var TOKEN_SYMBOL = "symbol";
    var TOKEN_SPECIAL = "special";
    var TOKEN_REGEX = "regex";
    function token2(type2, value, lineno, colno) {
      return {
        type: type2,
        value,
        lineno,
        colno
      };
    }
    var Tokenizer2 = /* @__PURE__ */ (function() {
      function Tokenizer3(str3, opts) {
        this.str = str3;
        this.index = 0;
        this.len = str3.length;
        this.lineno = 0;
        this.colno = 0;
        this.in_code = false;
        opts = opts || {};
        var tags = opts.tags || {};
        this.tags = {
          BLOCK_START: tags.blockStart || BLOCK_START,
          BLOCK_END: tags.blockEnd || BLOCK_END,
          VARIABLE_START: tags.variableStart || VARIABLE_START,
          VARIABLE_END: tags.variableEnd || VARIABLE_END,
          COMMENT_START: tags.commentStart || COMMENT_START,
          COMMENT_END: tags.commentEnd || COMMENT_END
        };
        this.trimBlocks = !!opts.trimBlocks;
        this.lstripBlocks = !!opts.lstripBlocks;
      }
      var _proto = Tokenizer3.prototype;
      _proto.nextToken = function nextToken() {
        var lineno = this.lineno;
        var colno = this.colno;
        var tok;
        if (this.in_code) {
          var cur = this.current();
          if (this.isFinished()) {
            return null;
          } else if (cur === '"' || cur === "'") {
            return token2(TOKEN_STRING, this._parseString(cur), lineno, colno);
          } else if (tok = this._extract(whitespaceChars)) {
            return token2(TOKEN_WHITESPACE, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.BLOCK_END)) || (tok = this._extractString("-" + this.tags.BLOCK_END))) {
            this.in_code = false;
            if (this.trimBlocks) {
              cur = this.current();
              if (cur === "\n") {
                this.forward();
              } else if (cur === "\r") {
                this.forward();
                cur = this.current();
                if (cur === "\n") {
                  this.forward();
                } else {
                  this.back();
                }
              }
            }
            return token2(TOKEN_BLOCK_END, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_END)) || (tok = this._extractString("-" + this.tags.VARIABLE_END))) {
            this.in_code = false;
            return token2(TOKEN_VARIABLE_END, tok, lineno, colno);
          } else if (cur === "r" && this.str.charAt(this.index + 1) === "/") {
            this.forwardN(2);
            var regexBody = "";
            while (!this.isFinished()) {
              if (this.current() === "/" && this.previous() !== "\\") {
                this.forward();
                break;
              } else {
                regexBody += this.current();
                this.forward();
              }
            }
            var POSSIBLE_FLAGS = ["g", "i", "m", "y"];
            var regexFlags = "";
            while (!this.isFinished()) {
              var isCurrentAFlag = POSSIBLE_FLAGS.indexOf(this.current()) !== -1;
              if (isCurrentAFlag) {
                regexFlags += this.current();
                this.forward();
              } else {
                break;
              }
            }
            return token2(TOKEN_REGEX, {
              body: regexBody,
              flags: regexFlags
            }, lineno, colno);
          } else if (delimChars.indexOf(cur) !== -1) {
            this.forward();
            var complexOps = ["==", "===", "!=", "!==", "<=", ">=", "//", "**"];
            var curComplex = cur + this.current();
            var type2;
            if (lib.indexOf(complexOps, curComplex) !== -1) {
              this.forward();
              cur = curComplex;
              if (lib.indexOf(complexOps, curComplex + this.current()) !== -1) {
                cur = curComplex + this.current();
                this.forward();
              }
            }
            switch (cur) {
              case "(":
                type2 = TOKEN_LEFT_PAREN;
                break;
              case ")":
                type2 = TOKEN_RIGHT_PAREN;
                break;
              case "[":
                type2 = TOKEN_LEFT_BRACKET;
                break;
              case "]":
                type2 = TOKEN_RIGHT_BRACKET;
                break;
              case "{":
                type2 = TOKEN_LEFT_CURLY;
                break;
              case "}":
                type2 = TOKEN_RIGHT_CURLY;
                break;
              case ",":
                type2 = TOKEN_COMMA;
                break;
              case ":":
                type2 = TOKEN_COLON;
                break;
              case "~":
                type2 = TOKEN_TILDE;
                break;
              case "|":
                type2 = TOKEN_PIPE;
                break;
              default:
                type2 = TOKEN_OPERATOR;
            }
            return token2(type2, cur, lineno, colno);
          } else {
            tok = this._extractUntil(whitespaceChars + delimChars);
            if (tok.match(/^[-+]?[0-9]+$/)) {
              if (this.current() === ".") {
                this.forward();
                var dec = this._extract(intChars);
                return token2(TOKEN_FLOAT, tok + "." + dec, lineno, colno);
              } else {
                return token2(TOKEN_INT, tok, lineno, colno);
              }
            } else if (tok.match(/^(true|false)$/)) {
              return token2(TOKEN_BOOLEAN, tok, lineno, colno);
            } else if (tok === "none") {
              return token2(TOKEN_NONE, tok, lineno, colno);
            } else if (tok === "null") {
              return token2(TOKEN_NONE, tok, lineno, colno);
            } else if (tok) {
              return token2(TOKEN_SYMBOL, tok, lineno, colno);
            } else {
              throw new Error("Unexpected value while parsing: " + tok);
            }
          }
        } else {
          var beginChars = this.tags.BLOCK_START.charAt(0) + this.tags.VARIABLE_START.charAt(0) + this.tags.COMMENT_START.charAt(0) + this.tags.COMMENT_END.charAt(0);
          if (this.isFinished()) {
            return null;
          } else if ((tok = this._extractString(this.tags.BLOCK_START + "-")) || (tok = this._extractString(this.tags.BLOCK_START))) {
            this.in_code = true;
            return token2(TOKEN_BLOCK_START, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_START + "-")) || (tok = this._extractString(this.tags.VARIABLE_START))) {
            this.in_code = true;
            return token2(TOKEN_VARIABLE_START, tok, lineno, colno);
          } else {
            tok = "";
            var data;
            var inComment = false;
            if (this._matches(this.tags.COMMENT_START)) {
              inComment = true;
              tok = this._extractString(this.tags.COMMENT_START);
            }
            while ((data = this._extractUntil(beginChars)) !== null) {
              tok += data;
              if ((this._matches(this.tags.BLOCK_START) || this._matches(this.tags.VARIABLE_START) || this._matches(this.tags.COMMENT_START)) && !inComment) {
                if (this.lstripBlocks && this._matches(this.tags.BLOCK_START) && this.colno > 0 && this.colno <= tok.length) {
                  var lastLine = tok.slice(-this.colno);
                  if (/^\s+$/.test(lastLine)) {
                    tok = tok.slice(0, -this.colno);
                    if (!tok.length) {
                      return this.nextToken();
                    }
                  }
                }
                break;
              } else if (this._matches(this.tags.COMMENT_END)) {
                if (!inComment) {
                  throw new Error("unexpected end of comment");
                }
                tok += this._extractString(this.tags.COMMENT_END);
                break;
              } else {
                tok += this.current();
                this.forward();
              }
            }
            if (data === null && inComment) {
              throw new Error("expected end of comment, got end of file");
            }
            return token2(inComment ? TOKEN_COMMENT : TOKEN_DATA, tok, lineno, colno);
          }
        }
      };
      _proto._parseString = function _parseString(delimiter) {
        this.forward();
        var str3 = "";
        while (!this.isFinished() && this.current() !== delimiter) {
          var cur = this.current();
          if (cur === "\\") {
            this.forward();
            switch (this.current()) {
              case "n":
                str3 += "\n";
                break;
              case "t":
                str3 += "	";
                break;
              case "r":
                str3 += "\r";
                break;
              default:
                str3 += this.current();
            }
            this.forward();
          } else {
            str3 += cur;
            this.forward();
          }
        }
        this.forward();
        return str3;
      };
      _proto._matches = function _matches(str3) {
        if (this.index + str3.length > this.len) {
          return null;
        }
        var m = this.str.slice(this.index, this.index + str3.length);
        return m === str3;
      };
      _proto._extractString = function _extractString(str3) {
        if (this._matches(str3)) {
          this.forwardN(str3.length);
          return str3;
        }
        return null;
      };
      _proto._extractUntil = function _extractUntil(charString) {
        return this._extractMatching(true, charString || "");
      };
      _proto._extract = function _extract(charString) {
        return this._extractMatching(false, charString);
      };
      _proto._extractMatching = function _extractMatching(breakOnMatch, charString) {
        if (this.isFinished()) {
          return null;
        }
        var first = charString.indexOf(this.current());
        if (breakOnMatch && first === -1 || !breakOnMatch && first !== -1) {
          var t = this.current();
          this.forward();
          var idx = charString.indexOf(this.current());
          while ((breakOnMatch && idx === -1 || !breakOnMatch && idx !== -1) && !this.isFinished()) {
            t += this.current();
            this.forward();
            idx = charString.indexOf(this.current());
          }
          return t;
        }
        return "";
      };
      _proto._extractRegex = function _extractRegex(regex) {
        var matches2 = this.currentStr().match(regex);
        if (!matches2) {
          return null;
        }
        this.forwardN(matches2[0].length);
        return matches2;
      };
      _proto.isFinished = function isFinished() {
        return this.index >= this.len;
      };
      _proto.forwardN = function forwardN(n) {
        for (var i = 0; i < n; i++) {
          this.forward();
        }
      };
      _proto.forward = function forward() {
        this.index++;
        if (this.previous() === "\n") {
          this.lineno++;
          this.colno = 0;
        } else {
          this.colno++;
        }
      };
      _proto.backN = function backN(n) {
        for (var i = 0; i < n; i++) {
          this.back();
        }
      };
      _proto.back = function back() {
        this.index--;
        if (this.current() === "\n") {
          this.lineno--;
          var idx = this.src.lastIndexOf("\n", this.index - 1);
          if (idx === -1) {
            this.colno = this.index;
          } else {
            this.colno = this.index - idx;
          }
        } else {
          this.colno--;
        }
      };
      _proto.current = function current2() {
        if (!this.isFinished()) {
          return this.str.charAt(this.index);
        }
        return "";
      };
      _proto.currentStr = function currentStr() {
        if (!this.isFinished()) {
          return this.str.substr(this.index);
        }
        return "";
      };
      _proto.previous = function previous() {
        return this.str.charAt(this.index - 1);
      };
      return Tokenizer3;
    })();
    module.exports = {
      lex: function lex2(src, opts) {
        return new Tokenizer2(src, opts);
      },
      TOKEN_STRING,
      TOKEN_WHITESPACE,
      TOKEN_DATA,
      TOKEN_BLOCK_START,
      TOKEN_BLOCK_END,
      TOKEN_VARIABLE_START,
      TOKEN_VARIABLE_END,
      TOKEN_COMMENT,
      TOKEN_LEFT_PAREN,
      TOKEN_RIGHT_PAREN,
      TOKEN_LEFT_BRACKET,
      TOKEN_RIGHT_BRACKET,
      TOKEN_LEFT_CURLY,
      TOKEN_RIGHT_CURLY,
      TOKEN_OPERATOR,
      TOKEN_COMMA,
      TOKEN_COLON,
      TOKEN_TILDE,
      TOKEN_PIPE,
      TOKEN_INT,
      TOKEN_FLOAT,
      TOKEN_BOOLEAN,
      TOKEN_NONE,
      TOKEN_SYMBOL,
      TOKEN_SPECIAL,
      TOKEN_REGEX
    };
  }
});

// node_modules/nunjucks/src/object.js
var require_object = __commonJS({
  "node_modules/nunjucks/src/object.js"(exports, module) {
    "use strict";
    function _defineProperties(target, props) {
      for (var i = 0; i < props.length; i++) {
        var descriptor = props[i];
        descriptor.enumerable = descriptor.enumerable || false;
        descriptor.configurable = true;
        if ("value" in descriptor) descriptor.writable = true;
        Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
      }
    }
    function _createClass(Constructor, protoProps, staticProps) {
      if (protoProps) _defineProperties(Constructor.prototype, protoProps);
      if (staticProps) _defineProperties(Constructor, staticProps);
      Object.defineProperty(Constructor, "prototype", { writable: false });
      return Constructor;
    }
    function _toPropertyKey(arg) {
      var key = _toPrimitive(arg, "string");
      return typeof key === "symbol" ? key : String(key);
    }
    function _toPrimitive(input, hint2) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint2 || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint2 === "string" ? String : Number)(input);
    }
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var EventEmitter = __require("events");
    var lib = require_lib();
    function parentWrap(parent, prop) {
      if (typeof parent !== "function" || typeof prop !== "function") {
        return prop;
      }
      return function wrap2() {
        var tmp = this.parent;
        this.parent = parent;
        var res = prop.apply(this, arguments);
        this.parent = tmp;
        return res;
      };
    }
    function extendClass(cls, name, props) {
      props = props || {};
      lib.keys(props).forEach(function(k) {
        props[k] = parentWrap(cls.prototype[k], props[k]);
      });
      var subclass = /* @__PURE__ */ (function(_cls) {
        _inheritsLoose(subclass2, _cls);
        function subclass2() {
          return _cls.apply(this, arguments) || this;
        }
        _createClass(subclass2, [{
          key: "typename",
          get: function get() {
            return name;
          }
        }]);
        return subclass2;
      })(cls);
      lib._assign(subclass.prototype, props);
      return subclass;
    }
    var Obj = /* @__PURE__ */ (function() {
      function Obj2() {
        this.init.apply(this, arguments);
      }
      var _proto = Obj2.prototype;
      _proto.init = function init() {
      };
      Obj2.extend = function extend(name, props) {
        if (typeof name === "object") {
          props = name;
          name = "anonymous";
        }
        return extendClass(this, name, props);
      };
      _createClass(Obj2, [{
        key: "typename",
        get: function get() {
          return this.constructor.name;
        }
      }]);
      return Obj2;
    })();
    var EmitterObj = /* @__PURE__ */ (function(_EventEmitter) {
      _inheritsLoose(EmitterObj2, _EventEmitter);
      function EmitterObj2() {
        var _this2;
        var _this;
        _this = _EventEmitter.call(this) || this;
        (_this2 = _this).init.apply(_this2, arguments);
        return _this;
      }
      var _proto2 = EmitterObj2.prototype;
      _proto2.init = function init() {
      };
      EmitterObj2.extend = function extend(name, props) {
        if (typeof name === "object") {
          props = name;
          name = "anonymous";
        }
        return extendClass(this, name, props);
      };
      _createClass(EmitterObj2, [{
        key: "typename",
        get: function get() {
          return this.constructor.name;
        }
      }]);
      return EmitterObj2;
    })(EventEmitter);
    module.exports = {
      Obj,
      EmitterObj
    };
  }
});

// node_modules/nunjucks/src/nodes.js
var require_nodes = __commonJS({
  "node_modules/nunjucks/src/nodes.js"(exports, module) {
    "use strict";
    function _defineProperties(target, props) {
      for (var i = 0; i < props.length; i++) {
        var descriptor = props[i];
        descriptor.enumerable = descriptor.enumerable || false;
        descriptor.configurable = true;
        if ("value" in descriptor) descriptor.writable = true;
        Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
      }
    }
    function _createClass(Constructor, protoProps, staticProps) {
      if (protoProps) _defineProperties(Constructor.prototype, protoProps);
      if (staticProps) _defineProperties(Constructor, staticProps);
      Object.defineProperty(Constructor, "prototype", { writable: false });
      return Constructor;
    }
    function _toPropertyKey(arg) {
      var key = _toPrimitive(arg, "string");
      return typeof key === "symbol" ? key : String(key);
    }
    function _toPrimitive(input, hint2) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint2 || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint2 === "string" ? String : Number)(input);
    }
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var _require = require_object();
    var Obj = _require.Obj;
    function traverseAndCheck(obj, type2, results) {
      if (obj instanceof type2) {
        results.push(obj);
      }
      if (obj instanceof Node) {
        obj.findAll(type2, results);
      }
    }
    var Node = /* @__PURE__ */ (function(_Obj) {
      _inheritsLoose(Node2, _Obj);
      function Node2() {
        return _Obj.apply(this, arguments) || this;
      }
      var _proto = Node2.prototype;
      _proto.init = function init(lineno, colno) {
        var _arguments = arguments, _this = this;
        for (var _len = arguments.length, args = new Array(_len > 2 ? _len - 2 : 0), _key = 2; _key < _len; _key++) {
          args[_key - 2] = arguments[_key];
        }
        this.lineno = lineno;
        this.colno = colno;
        this.fields.forEach(function(field, i) {
          var val = _arguments[i + 2];
          if (val === void 0) {
            val = null;
          }
          _this[field] = val;
        });
      };
      _proto.findAll = function findAll(type2, results) {
        var _this2 = this;
        results = results || [];
        if (this instanceof NodeList) {
          this.children.forEach(function(child) {
            return traverseAndCheck(child, type2, results);
          });
        } else {
          this.fields.forEach(function(field) {
            return traverseAndCheck(_this2[field], type2, results);
          });
        }
        return results;
      };
      _proto.iterFields = function iterFields(func) {
        var _this3 = this;
        this.fields.forEach(function(field) {
          func(_this3[field], field);
        });
      };
      return Node2;
    })(Obj);
    var Value = /* @__PURE__ */ (function(_Node) {
      _inheritsLoose(Value2, _Node);
      function Value2() {
        return _Node.apply(this, arguments) || this;
      }
      _createClass(Value2, [{
        key: "typename",
        get: function get() {
          return "Value";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["value"];
        }
      }]);
      return Value2;
    })(Node);
    var NodeList = /* @__PURE__ */ (function(_Node2) {
      _inheritsLoose(NodeList2, _Node2);
      function NodeList2() {
        return _Node2.apply(this, arguments) || this;
      }
      var _proto2 = NodeList2.prototype;
      _proto2.init = function init(lineno, colno, nodes) {
        _Node2.prototype.init.call(this, lineno, colno, nodes || []);
      };
      _proto2.addChild = function addChild(node2) {
        this.children.push(node2);
      };
      _createClass(NodeList2, [{
        key: "typename",
        get: function get() {
          return "NodeList";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["children"];
        }
      }]);
      return NodeList2;
    })(Node);
    var Root = NodeList.extend("Root");
    var Literal = Value.extend("Literal");
    var _Symbol = Value.extend("Symbol");
    var Group2 = NodeList.extend("Group");
    var ArrayNode = NodeList.extend("Array");
    var Pair = Node.extend("Pair", {
      fields: ["key", "value"]
    });
    var Dict2 = NodeList.extend("Dict");
    var LookupVal = Node.extend("LookupVal", {
      fields: ["target", "val"]
    });
    var If = Node.extend("If", {
      fields: ["cond", "body", "else_"]
    });
    var IfAsync = If.extend("IfAsync");
    var InlineIf = Node.extend("InlineIf", {
      fields: ["cond", "body", "else_"]
    });
    var For = Node.extend("For", {
      fields: ["arr", "name", "body", "else_"]
    });
    var AsyncEach = For.extend("AsyncEach");
    var AsyncAll = For.extend("AsyncAll");
    var Macro2 = Node.extend("Macro", {
      fields: ["name", "args", "body"]
    });
    var Caller = Macro2.extend("Caller");
    var Import = Node.extend("Import", {
      fields: ["template", "target", "withContext"]
    });
    var FromImport = /* @__PURE__ */ (function(_Node3) {
      _inheritsLoose(FromImport2, _Node3);
      function FromImport2() {
        return _Node3.apply(this, arguments) || this;
      }
      var _proto3 = FromImport2.prototype;
      _proto3.init = function init(lineno, colno, template, names, withContext) {
        _Node3.prototype.init.call(this, lineno, colno, template, names || new NodeList(), withContext);
      };
      _createClass(FromImport2, [{
        key: "typename",
        get: function get() {
          return "FromImport";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["template", "names", "withContext"];
        }
      }]);
      return FromImport2;
    })(Node);
    var FunCall = Node.extend("FunCall", {
      fields: ["name", "args"]
    });
    var Filter = FunCall.extend("Filter");
    var FilterAsync = Filter.extend("FilterAsync", {
      fields: ["name", "args", "symbol"]
    });
    var KeywordArgs = Dict2.extend("KeywordArgs");
    var Block = Node.extend("Block", {
      fields: ["name", "body"]
    });
    var Super = Node.extend("Super", {
      fields: ["blockName", "symbol"]
    });
    var TemplateRef = Node.extend("TemplateRef", {
      fields: ["template"]
    });
    var Extends = TemplateRef.extend("Extends");
    var Include = Node.extend("Include", {
      fields: ["template", "ignoreMissing"]
    });
    var Set2 = Node.extend("Set", {
      fields: ["targets", "value"]
    });
    var Switch = Node.extend("Switch", {
      fields: ["expr", "cases", "default"]
    });
    var Case = Node.extend("Case", {
      fields: ["cond", "body"]
    });
    var Output2 = NodeList.extend("Output");
    var Capture = Node.extend("Capture", {
      fields: ["body"]
    });
    var TemplateData = Literal.extend("TemplateData");
    var UnaryOp = Node.extend("UnaryOp", {
      fields: ["target"]
    });
    var BinOp = Node.extend("BinOp", {
      fields: ["left", "right"]
    });
    var In = BinOp.extend("In");
    var Is = BinOp.extend("Is");
    var Or = BinOp.extend("Or");
    var And = BinOp.extend("And");
    var Not = UnaryOp.extend("Not");
    var Add = BinOp.extend("Add");
    var Concat = BinOp.extend("Concat");
    var Sub = BinOp.extend("Sub");
    var Mul = BinOp.extend("Mul");
    var Div = BinOp.extend("Div");
    var FloorDiv = BinOp.extend("FloorDiv");
    var Mod = BinOp.extend("Mod");
    var Pow = BinOp.extend("Pow");
    var Neg = UnaryOp.extend("Neg");
    var Pos = UnaryOp.extend("Pos");
    var Compare = Node.extend("Compare", {
      fields: ["expr", "ops"]
    });
    var CompareOperand = Node.extend("CompareOperand", {
      fields: ["expr", "type"]
    });
    var CallExtension = Node.extend("CallExtension", {
      init: function init(ext, prop, args, contentArgs) {
        this.parent();
        this.extName = ext.__name || ext;
        this.prop = prop;
        this.args = args || new NodeList();
        this.contentArgs = contentArgs || [];
        this.autoescape = ext.autoescape;
      },
      fields: ["extName", "prop", "args", "contentArgs"]
    });
    var CallExtensionAsync = CallExtension.extend("CallExtensionAsync");
    function print(str3, indent, inline) {
      var lines = str3.split("\n");
      lines.forEach(function(line, i) {
        if (line && (inline && i > 0 || !inline)) {
          process.stdout.write(" ".repeat(indent));
        }
        var nl2 = i === lines.length - 1 ? "" : "\n";
        process.stdout.write("" + line + nl2);
      });
    }
    function printNodes(node2, indent) {
      indent = indent || 0;
      print(node2.typename + ": ", indent);
      if (node2 instanceof NodeList) {
        print("\n");
        node2.children.forEach(function(n) {
          printNodes(n, indent + 2);
        });
      } else if (node2 instanceof CallExtension) {
        print(node2.extName + "." + node2.prop + "\n");
        if (node2.args) {
          printNodes(node2.args, indent + 2);
        }
        if (node2.contentArgs) {
          node2.contentArgs.forEach(function(n) {
            printNodes(n, indent + 2);
          });
        }
      } else {
        var nodes = [];
        var props = null;
        node2.iterFields(function(val, fieldName) {
          if (val instanceof Node) {
            nodes.push([fieldName, val]);
          } else {
            props = props || {};
            props[fieldName] = val;
          }
        });
        if (props) {
          print(JSON.stringify(props, null, 2) + "\n", null, true);
        } else {
          print("\n");
        }
        nodes.forEach(function(_ref) {
          var fieldName = _ref[0], n = _ref[1];
          print("[" + fieldName + "] =>", indent + 2);
          printNodes(n, indent + 4);
        });
      }
    }
    module.exports = {
      Node,
      Root,
      NodeList,
      Value,
      Literal,
      Symbol: _Symbol,
      Group: Group2,
      Array: ArrayNode,
      Pair,
      Dict: Dict2,
      Output: Output2,
      Capture,
      TemplateData,
      If,
      IfAsync,
      InlineIf,
      For,
      AsyncEach,
      AsyncAll,
      Macro: Macro2,
      Caller,
      Import,
      FromImport,
      FunCall,
      Filter,
      FilterAsync,
      KeywordArgs,
      Block,
      Super,
      Extends,
      Include,
      Set: Set2,
      Switch,
      Case,
      LookupVal,
      BinOp,
      In,
      Is,
      Or,
      And,
      Not,
      Add,
      Concat,
      Sub,
      Mul,
      Div,
      FloorDiv,
      Mod,
      Pow,
      Neg,
      Pos,
      Compare,
      CompareOperand,
      CallExtension,
      CallExtensionAsync,
      printNodes
    };
  }
});

// node_modules/nunjucks/src/parser.js
var require_parser = __commonJS({
  "node_modules/nunjucks/src/parser.js"(exports, module) {
    "use strict";
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var lexer = require_lexer();
    var nodes = require_nodes();
    var Obj = require_object().Obj;
    var lib = require_lib();
    var Parser2 = /* @__PURE__ */ (function(_Obj) {
      _inheritsLoose(Parser3, _Obj);
      function Parser3() {
        return _Obj.apply(this, arguments) || this;
      }
      var _proto = Parser3.prototype;
      _proto.init = function init(tokens) {
        this.tokens = tokens;
        this.peeked = null;
        this.breakOnBlocks = null;
        this.dropLeadingWhitespace = false;
        this.extensions = [];
      };
      _proto.nextToken = function nextToken(withWhitespace) {
        var tok;
        if (this.peeked) {
          if (!withWhitespace && this.peeked.type === lexer.TOKEN_WHITESPACE) {
            this.peeked = null;
          } else {
            tok = this.peeked;
            this.peeked = null;
            return tok;
          }
        }
        tok = this.tokens.nextToken();
        if (!withWhitespace) {
          while (tok && tok.type === lexer.TOKEN_WHITESPACE) {
            tok = this.tokens.nextToken();
          }
        }
        return tok;
      };
      _proto.peekToken = function peekToken() {
        this.peeked = this.peeked || this.nextToken();
        return this.peeked;
      };
      _proto.pushToken = function pushToken(tok) {
        if (this.peeked) {
          throw new Error("pushToken: can only push one token on between reads");
        }
        this.peeked = tok;
      };
      _proto.error = function error(msg, lineno, colno) {
        if (lineno === void 0 || colno === void 0) {
          var tok = this.peekToken() || {};
          lineno = tok.lineno;
          colno = tok.colno;
        }
        if (lineno !== void 0) {
          lineno += 1;
        }
        if (colno !== void 0) {
          colno += 1;
        }
        return new lib.TemplateError(msg, lineno, colno);
      };
      _proto.fail = function fail(msg, lineno, colno) {
        throw this.error(msg, lineno, colno);
      };
      _proto.skip = function skip(type2) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type2) {
          this.pushToken(tok);
          return false;
        }
        return true;
      };
      _proto.expect = function expect(type2) {
        var tok = this.nextToken();
        if (tok.type !== type2) {
          this.fail("expected " + type2 + ", got " + tok.type, tok.lineno, tok.colno);
        }
        return tok;
      };
      _proto.skipValue = function skipValue(type2, val) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type2 || tok.value !== val) {
          this.pushToken(tok);
          return false;
        }
        return true;
      };
      _proto.skipSymbol = function skipSymbol(val) {
        return this.skipValue(lexer.TOKEN_SYMBOL, val);
      };
      _proto.advanceAfterBlockEnd = function advanceAfterBlockEnd(name) {
        var tok;
        if (!name) {
          tok = this.peekToken();
          if (!tok) {
            this.fail("unexpected end of file");
          }
          if (tok.type !== lexer.TOKEN_SYMBOL) {
            this.fail("advanceAfterBlockEnd: expected symbol token or explicit name to be passed");
          }
          name = this.nextToken().value;
        }
        tok = this.nextToken();
        if (tok && tok.type === lexer.TOKEN_BLOCK_END) {
          if (tok.value.charAt(0) === "-") {
            this.dropLeadingWhitespace = true;
          }
        } else {
          this.fail("expected block end in " + name + " statement");
        }
        return tok;
      };
      _proto.advanceAfterVariableEnd = function advanceAfterVariableEnd() {
        var tok = this.nextToken();
        if (tok && tok.type === lexer.TOKEN_VARIABLE_END) {
          this.dropLeadingWhitespace = tok.value.charAt(tok.value.length - this.tokens.tags.VARIABLE_END.length - 1) === "-";
        } else {
          this.pushToken(tok);
          this.fail("expected variable end");
        }
      };
      _proto.parseFor = function parseFor() {
        var forTok = this.peekToken();
        var node2;
        var endBlock;
        if (this.skipSymbol("for")) {
          node2 = new nodes.For(forTok.lineno, forTok.colno);
          endBlock = "endfor";
        } else if (this.skipSymbol("asyncEach")) {
          node2 = new nodes.AsyncEach(forTok.lineno, forTok.colno);
          endBlock = "endeach";
        } else if (this.skipSymbol("asyncAll")) {
          node2 = new nodes.AsyncAll(forTok.lineno, forTok.colno);
          endBlock = "endall";
        } else {
          this.fail("parseFor: expected for{Async}", forTok.lineno, forTok.colno);
        }
        node2.name = this.parsePrimary();
        if (!(node2.name instanceof nodes.Symbol)) {
          this.fail("parseFor: variable name expected for loop");
        }
        var type2 = this.peekToken().type;
        if (type2 === lexer.TOKEN_COMMA) {
          var key = node2.name;
          node2.name = new nodes.Array(key.lineno, key.colno);
          node2.name.addChild(key);
          while (this.skip(lexer.TOKEN_COMMA)) {
            var prim = this.parsePrimary();
            node2.name.addChild(prim);
          }
        }
        if (!this.skipSymbol("in")) {
          this.fail('parseFor: expected "in" keyword for loop', forTok.lineno, forTok.colno);
        }
        node2.arr = this.parseExpression();
        this.advanceAfterBlockEnd(forTok.value);
        node2.body = this.parseUntilBlocks(endBlock, "else");
        if (this.skipSymbol("else")) {
          this.advanceAfterBlockEnd("else");
          node2.else_ = this.parseUntilBlocks(endBlock);
        }
        this.advanceAfterBlockEnd();
        return node2;
      };
      _proto.parseMacro = function parseMacro() {
        var macroTok = this.peekToken();
        if (!this.skipSymbol("macro")) {
          this.fail("expected macro");
        }
        var name = this.parsePrimary(true);
        var args = this.parseSignature();
        var node2 = new nodes.Macro(macroTok.lineno, macroTok.colno, name, args);
        this.advanceAfterBlockEnd(macroTok.value);
        node2.body = this.parseUntilBlocks("endmacro");
        this.advanceAfterBlockEnd();
        return node2;
      };
      _proto.parseCall = function parseCall() {
        var callTok = this.peekToken();
        if (!this.skipSymbol("call")) {
          this.fail("expected call");
        }
        var callerArgs = this.parseSignature(true) || new nodes.NodeList();
        var macroCall = this.parsePrimary();
        this.advanceAfterBlockEnd(callTok.value);
        var body = this.parseUntilBlocks("endcall");
        this.advanceAfterBlockEnd();
        var callerName = new nodes.Symbol(callTok.lineno, callTok.colno, "caller");
        var callerNode = new nodes.Caller(callTok.lineno, callTok.colno, callerName, callerArgs, body);
        var args = macroCall.args.children;
        if (!(args[args.length - 1] instanceof nodes.KeywordArgs)) {
          args.push(new nodes.KeywordArgs());
        }
        var kwargs = args[args.length - 1];
        kwargs.addChild(new nodes.Pair(callTok.lineno, callTok.colno, callerName, callerNode));
        return new nodes.Output(callTok.lineno, callTok.colno, [macroCall]);
      };
      _proto.parseWithContext = function parseWithContext() {
        var tok = this.peekToken();
        var withContext = null;
        if (this.skipSymbol("with")) {
          withContext = true;
        } else if (this.skipSymbol("without")) {
          withContext = false;
        }
        if (withContext !== null) {
          if (!this.skipSymbol("context")) {
            this.fail("parseFrom: expected context after with/without", tok.lineno, tok.colno);
          }
        }
        return withContext;
      };
      _proto.parseImport = function parseImport() {
        var importTok = this.peekToken();
        if (!this.skipSymbol("import")) {
          this.fail("parseImport: expected import", importTok.lineno, importTok.colno);
        }
        var template = this.parseExpression();
        if (!this.skipSymbol("as")) {
          this.fail('parseImport: expected "as" keyword', importTok.lineno, importTok.colno);
        }
        var target = this.parseExpression();
        var withContext = this.parseWithContext();
        var node2 = new nodes.Import(importTok.lineno, importTok.colno, template, target, withContext);
        this.advanceAfterBlockEnd(importTok.value);
        return node2;
      };
      _proto.parseFrom = function parseFrom() {
        var fromTok = this.peekToken();
        if (!this.skipSymbol("from")) {
          this.fail("parseFrom: expected from");
        }
        var template = this.parseExpression();
        if (!this.skipSymbol("import")) {
          this.fail("parseFrom: expected import", fromTok.lineno, fromTok.colno);
        }
        var names = new nodes.NodeList();
        var withContext;
        while (1) {
          var nextTok = this.peekToken();
          if (nextTok.type === lexer.TOKEN_BLOCK_END) {
            if (!names.children.length) {
              this.fail("parseFrom: Expected at least one import name", fromTok.lineno, fromTok.colno);
            }
            if (nextTok.value.charAt(0) === "-") {
              this.dropLeadingWhitespace = true;
            }
            this.nextToken();
            break;
          }
          if (names.children.length > 0 && !this.skip(lexer.TOKEN_COMMA)) {
            this.fail("parseFrom: expected comma", fromTok.lineno, fromTok.colno);
          }
          var name = this.parsePrimary();
          if (name.value.charAt(0) === "_") {
            this.fail("parseFrom: names starting with an underscore cannot be imported", name.lineno, name.colno);
          }
          if (this.skipSymbol("as")) {
            var alias = this.parsePrimary();
            names.addChild(new nodes.Pair(name.lineno, name.colno, name, alias));
          } else {
            names.addChild(name);
          }
          withContext = this.parseWithContext();
        }
        return new nodes.FromImport(fromTok.lineno, fromTok.colno, template, names, withContext);
      };
      _proto.parseBlock = function parseBlock() {
        var tag = this.peekToken();
        if (!this.skipSymbol("block")) {
          this.fail("parseBlock: expected block", tag.lineno, tag.colno);
        }
        var node2 = new nodes.Block(tag.lineno, tag.colno);
        node2.name = this.parsePrimary();
        if (!(node2.name instanceof nodes.Symbol)) {
          this.fail("parseBlock: variable name expected", tag.lineno, tag.colno);
        }
        this.advanceAfterBlockEnd(tag.value);
        node2.body = this.parseUntilBlocks("endblock");
        this.skipSymbol("endblock");
        this.skipSymbol(node2.name.value);
        var tok = this.peekToken();
        if (!tok) {
          this.fail("parseBlock: expected endblock, got end of file");
        }
        this.advanceAfterBlockEnd(tok.value);
        return node2;
      };
      _proto.parseExtends = function parseExtends() {
        var tagName = "extends";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseTemplateRef: expected " + tagName);
        }
        var node2 = new nodes.Extends(tag.lineno, tag.colno);
        node2.template = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        return node2;
      };
      _proto.parseInclude = function parseInclude() {
        var tagName = "include";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseInclude: expected " + tagName);
        }
        var node2 = new nodes.Include(tag.lineno, tag.colno);
        node2.template = this.parseExpression();
        if (this.skipSymbol("ignore") && this.skipSymbol("missing")) {
          node2.ignoreMissing = true;
        }
        this.advanceAfterBlockEnd(tag.value);
        return node2;
      };
      _proto.parseIf = function parseIf() {
        var tag = this.peekToken();
        var node2;
        if (this.skipSymbol("if") || this.skipSymbol("elif") || this.skipSymbol("elseif")) {
          node2 = new nodes.If(tag.lineno, tag.colno);
        } else if (this.skipSymbol("ifAsync")) {
          node2 = new nodes.IfAsync(tag.lineno, tag.colno);
        } else {
          this.fail("parseIf: expected if, elif, or elseif", tag.lineno, tag.colno);
        }
        node2.cond = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        node2.body = this.parseUntilBlocks("elif", "elseif", "else", "endif");
        var tok = this.peekToken();
        switch (tok && tok.value) {
          case "elseif":
          case "elif":
            node2.else_ = this.parseIf();
            break;
          case "else":
            this.advanceAfterBlockEnd();
            node2.else_ = this.parseUntilBlocks("endif");
            this.advanceAfterBlockEnd();
            break;
          case "endif":
            node2.else_ = null;
            this.advanceAfterBlockEnd();
            break;
          default:
            this.fail("parseIf: expected elif, else, or endif, got end of file");
        }
        return node2;
      };
      _proto.parseSet = function parseSet() {
        var tag = this.peekToken();
        if (!this.skipSymbol("set")) {
          this.fail("parseSet: expected set", tag.lineno, tag.colno);
        }
        var node2 = new nodes.Set(tag.lineno, tag.colno, []);
        var target;
        while (target = this.parsePrimary()) {
          node2.targets.push(target);
          if (!this.skip(lexer.TOKEN_COMMA)) {
            break;
          }
        }
        if (!this.skipValue(lexer.TOKEN_OPERATOR, "=")) {
          if (!this.skip(lexer.TOKEN_BLOCK_END)) {
            this.fail("parseSet: expected = or block end in set tag", tag.lineno, tag.colno);
          } else {
            node2.body = new nodes.Capture(tag.lineno, tag.colno, this.parseUntilBlocks("endset"));
            node2.value = null;
            this.advanceAfterBlockEnd();
          }
        } else {
          node2.value = this.parseExpression();
          this.advanceAfterBlockEnd(tag.value);
        }
        return node2;
      };
      _proto.parseSwitch = function parseSwitch() {
        var switchStart = "switch";
        var switchEnd = "endswitch";
        var caseStart = "case";
        var caseDefault = "default";
        var tag = this.peekToken();
        if (!this.skipSymbol(switchStart) && !this.skipSymbol(caseStart) && !this.skipSymbol(caseDefault)) {
          this.fail('parseSwitch: expected "switch," "case" or "default"', tag.lineno, tag.colno);
        }
        var expr = this.parseExpression();
        this.advanceAfterBlockEnd(switchStart);
        this.parseUntilBlocks(caseStart, caseDefault, switchEnd);
        var tok = this.peekToken();
        var cases = [];
        var defaultCase;
        do {
          this.skipSymbol(caseStart);
          var cond = this.parseExpression();
          this.advanceAfterBlockEnd(switchStart);
          var body = this.parseUntilBlocks(caseStart, caseDefault, switchEnd);
          cases.push(new nodes.Case(tok.line, tok.col, cond, body));
          tok = this.peekToken();
        } while (tok && tok.value === caseStart);
        switch (tok.value) {
          case caseDefault:
            this.advanceAfterBlockEnd();
            defaultCase = this.parseUntilBlocks(switchEnd);
            this.advanceAfterBlockEnd();
            break;
          case switchEnd:
            this.advanceAfterBlockEnd();
            break;
          default:
            this.fail('parseSwitch: expected "case," "default" or "endswitch," got EOF.');
        }
        return new nodes.Switch(tag.lineno, tag.colno, expr, cases, defaultCase);
      };
      _proto.parseStatement = function parseStatement() {
        var tok = this.peekToken();
        var node2;
        if (tok.type !== lexer.TOKEN_SYMBOL) {
          this.fail("tag name expected", tok.lineno, tok.colno);
        }
        if (this.breakOnBlocks && lib.indexOf(this.breakOnBlocks, tok.value) !== -1) {
          return null;
        }
        switch (tok.value) {
          case "raw":
            return this.parseRaw();
          case "verbatim":
            return this.parseRaw("verbatim");
          case "if":
          case "ifAsync":
            return this.parseIf();
          case "for":
          case "asyncEach":
          case "asyncAll":
            return this.parseFor();
          case "block":
            return this.parseBlock();
          case "extends":
            return this.parseExtends();
          case "include":
            return this.parseInclude();
          case "set":
            return this.parseSet();
          case "macro":
            return this.parseMacro();
          case "call":
            return this.parseCall();
          case "import":
            return this.parseImport();
          case "from":
            return this.parseFrom();
          case "filter":
            return this.parseFilterStatement();
          case "switch":
            return this.parseSwitch();
          default:
            if (this.extensions.length) {
              for (var i = 0; i < this.extensions.length; i++) {
                var ext = this.extensions[i];
                if (lib.indexOf(ext.tags || [], tok.value) !== -1) {
                  return ext.parse(this, nodes, lexer);
                }
              }
            }
            this.fail("unknown block tag: " + tok.value, tok.lineno, tok.colno);
        }
        return node2;
      };
      _proto.parseRaw = function parseRaw(tagName) {
        tagName = tagName || "raw";
        var endTagName = "end" + tagName;
        var rawBlockRegex = new RegExp("([\\s\\S]*?){%\\s*(" + tagName + "|" + endTagName + ")\\s*(?=%})%}");
        var rawLevel = 1;
        var str3 = "";
        var matches2 = null;
        var begun = this.advanceAfterBlockEnd();
        while ((matches2 = this.tokens._extractRegex(rawBlockRegex)) && rawLevel > 0) {
          var all = matches2[0];
          var pre = matches2[1];
          var blockName = matches2[2];
          if (blockName === tagName) {
            rawLevel += 1;
          } else if (blockName === endTagName) {
            rawLevel -= 1;
          }
          if (rawLevel === 0) {
            str3 += pre;
            this.tokens.backN(all.length - pre.length);
          } else {
            str3 += all;
          }
        }
        return new nodes.Output(begun.lineno, begun.colno, [new nodes.TemplateData(begun.lineno, begun.colno, str3)]);
      };
      _proto.parsePostfix = function parsePostfix(node2) {
        var lookup;
        var tok = this.peekToken();
        while (tok) {
          if (tok.type === lexer.TOKEN_LEFT_PAREN) {
            node2 = new nodes.FunCall(tok.lineno, tok.colno, node2, this.parseSignature());
          } else if (tok.type === lexer.TOKEN_LEFT_BRACKET) {
            lookup = this.parseAggregate();
            if (lookup.children.length > 1) {
              this.fail("invalid index");
            }
            node2 = new nodes.LookupVal(tok.lineno, tok.colno, node2, lookup.children[0]);
          } else if (tok.type === lexer.TOKEN_OPERATOR && tok.value === ".") {
            this.nextToken();
            var val = this.nextToken();
            if (val.type !== lexer.TOKEN_SYMBOL) {
              this.fail("expected name as lookup value, got " + val.value, val.lineno, val.colno);
            }
            lookup = new nodes.Literal(val.lineno, val.colno, val.value);
            node2 = new nodes.LookupVal(tok.lineno, tok.colno, node2, lookup);
          } else {
            break;
          }
          tok = this.peekToken();
        }
        return node2;
      };
      _proto.parseExpression = function parseExpression() {
        var node2 = this.parseInlineIf();
        return node2;
      };
      _proto.parseInlineIf = function parseInlineIf() {
        var node2 = this.parseOr();
        if (this.skipSymbol("if")) {
          var condNode = this.parseOr();
          var bodyNode = node2;
          node2 = new nodes.InlineIf(node2.lineno, node2.colno);
          node2.body = bodyNode;
          node2.cond = condNode;
          if (this.skipSymbol("else")) {
            node2.else_ = this.parseOr();
          } else {
            node2.else_ = null;
          }
        }
        return node2;
      };
      _proto.parseOr = function parseOr() {
        var node2 = this.parseAnd();
        while (this.skipSymbol("or")) {
          var node22 = this.parseAnd();
          node2 = new nodes.Or(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseAnd = function parseAnd() {
        var node2 = this.parseNot();
        while (this.skipSymbol("and")) {
          var node22 = this.parseNot();
          node2 = new nodes.And(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseNot = function parseNot() {
        var tok = this.peekToken();
        if (this.skipSymbol("not")) {
          return new nodes.Not(tok.lineno, tok.colno, this.parseNot());
        }
        return this.parseIn();
      };
      _proto.parseIn = function parseIn() {
        var node2 = this.parseIs();
        while (1) {
          var tok = this.nextToken();
          if (!tok) {
            break;
          }
          var invert = tok.type === lexer.TOKEN_SYMBOL && tok.value === "not";
          if (!invert) {
            this.pushToken(tok);
          }
          if (this.skipSymbol("in")) {
            var node22 = this.parseIs();
            node2 = new nodes.In(node2.lineno, node2.colno, node2, node22);
            if (invert) {
              node2 = new nodes.Not(node2.lineno, node2.colno, node2);
            }
          } else {
            if (invert) {
              this.pushToken(tok);
            }
            break;
          }
        }
        return node2;
      };
      _proto.parseIs = function parseIs() {
        var node2 = this.parseCompare();
        if (this.skipSymbol("is")) {
          var not = this.skipSymbol("not");
          var node22 = this.parseCompare();
          node2 = new nodes.Is(node2.lineno, node2.colno, node2, node22);
          if (not) {
            node2 = new nodes.Not(node2.lineno, node2.colno, node2);
          }
        }
        return node2;
      };
      _proto.parseCompare = function parseCompare() {
        var compareOps = ["==", "===", "!=", "!==", "<", ">", "<=", ">="];
        var expr = this.parseConcat();
        var ops = [];
        while (1) {
          var tok = this.nextToken();
          if (!tok) {
            break;
          } else if (compareOps.indexOf(tok.value) !== -1) {
            ops.push(new nodes.CompareOperand(tok.lineno, tok.colno, this.parseConcat(), tok.value));
          } else {
            this.pushToken(tok);
            break;
          }
        }
        if (ops.length) {
          return new nodes.Compare(ops[0].lineno, ops[0].colno, expr, ops);
        } else {
          return expr;
        }
      };
      _proto.parseConcat = function parseConcat() {
        var node2 = this.parseAdd();
        while (this.skipValue(lexer.TOKEN_TILDE, "~")) {
          var node22 = this.parseAdd();
          node2 = new nodes.Concat(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseAdd = function parseAdd() {
        var node2 = this.parseSub();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          var node22 = this.parseSub();
          node2 = new nodes.Add(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseSub = function parseSub() {
        var node2 = this.parseMul();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          var node22 = this.parseMul();
          node2 = new nodes.Sub(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseMul = function parseMul() {
        var node2 = this.parseDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "*")) {
          var node22 = this.parseDiv();
          node2 = new nodes.Mul(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseDiv = function parseDiv() {
        var node2 = this.parseFloorDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "/")) {
          var node22 = this.parseFloorDiv();
          node2 = new nodes.Div(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseFloorDiv = function parseFloorDiv() {
        var node2 = this.parseMod();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "//")) {
          var node22 = this.parseMod();
          node2 = new nodes.FloorDiv(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseMod = function parseMod() {
        var node2 = this.parsePow();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "%")) {
          var node22 = this.parsePow();
          node2 = new nodes.Mod(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parsePow = function parsePow() {
        var node2 = this.parseUnary();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "**")) {
          var node22 = this.parseUnary();
          node2 = new nodes.Pow(node2.lineno, node2.colno, node2, node22);
        }
        return node2;
      };
      _proto.parseUnary = function parseUnary(noFilters) {
        var tok = this.peekToken();
        var node2;
        if (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          node2 = new nodes.Neg(tok.lineno, tok.colno, this.parseUnary(true));
        } else if (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          node2 = new nodes.Pos(tok.lineno, tok.colno, this.parseUnary(true));
        } else {
          node2 = this.parsePrimary();
        }
        if (!noFilters) {
          node2 = this.parseFilter(node2);
        }
        return node2;
      };
      _proto.parsePrimary = function parsePrimary(noPostfix) {
        var tok = this.nextToken();
        var val;
        var node2 = null;
        if (!tok) {
          this.fail("expected expression, got end of file");
        } else if (tok.type === lexer.TOKEN_STRING) {
          val = tok.value;
        } else if (tok.type === lexer.TOKEN_INT) {
          val = parseInt(tok.value, 10);
        } else if (tok.type === lexer.TOKEN_FLOAT) {
          val = parseFloat(tok.value);
        } else if (tok.type === lexer.TOKEN_BOOLEAN) {
          if (tok.value === "true") {
            val = true;
          } else if (tok.value === "false") {
            val = false;
          } else {
            this.fail("invalid boolean: " + tok.value, tok.lineno, tok.colno);
          }
        } else if (tok.type === lexer.TOKEN_NONE) {
          val = null;
        } else if (tok.type === lexer.TOKEN_REGEX) {
          val = new RegExp(tok.value.body, tok.value.flags);
        }
        if (val !== void 0) {
          node2 = new nodes.Literal(tok.lineno, tok.colno, val);
        } else if (tok.type === lexer.TOKEN_SYMBOL) {
          node2 = new nodes.Symbol(tok.lineno, tok.colno, tok.value);
        } else {
          this.pushToken(tok);
          node2 = this.parseAggregate();
        }
        if (!noPostfix) {
          node2 = this.parsePostfix(node2);
        }
        if (node2) {
          return node2;
        } else {
          throw this.error("unexpected token: " + tok.value, tok.lineno, tok.colno);
        }
      };
      _proto.parseFilterName = function parseFilterName() {
        var tok = this.expect(lexer.TOKEN_SYMBOL);
        var name = tok.value;
        while (this.skipValue(lexer.TOKEN_OPERATOR, ".")) {
          name += "." + this.expect(lexer.TOKEN_SYMBOL).value;
        }
        return new nodes.Symbol(tok.lineno, tok.colno, name);
      };
      _proto.parseFilterArgs = function parseFilterArgs(node2) {
        if (this.peekToken().type === lexer.TOKEN_LEFT_PAREN) {
          var call2 = this.parsePostfix(node2);
          return call2.args.children;
        }
        return [];
      };
      _proto.parseFilter = function parseFilter(node2) {
        while (this.skip(lexer.TOKEN_PIPE)) {
          var name = this.parseFilterName();
          node2 = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [node2].concat(this.parseFilterArgs(node2))));
        }
        return node2;
      };
      _proto.parseFilterStatement = function parseFilterStatement() {
        var filterTok = this.peekToken();
        if (!this.skipSymbol("filter")) {
          this.fail("parseFilterStatement: expected filter");
        }
        var name = this.parseFilterName();
        var args = this.parseFilterArgs(name);
        this.advanceAfterBlockEnd(filterTok.value);
        var body = new nodes.Capture(name.lineno, name.colno, this.parseUntilBlocks("endfilter"));
        this.advanceAfterBlockEnd();
        var node2 = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [body].concat(args)));
        return new nodes.Output(name.lineno, name.colno, [node2]);
      };
      _proto.parseAggregate = function parseAggregate() {
        var tok = this.nextToken();
        var node2;
        switch (tok.type) {
          case lexer.TOKEN_LEFT_PAREN:
            node2 = new nodes.Group(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_BRACKET:
            node2 = new nodes.Array(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_CURLY:
            node2 = new nodes.Dict(tok.lineno, tok.colno);
            break;
          default:
            return null;
        }
        while (1) {
          var type2 = this.peekToken().type;
          if (type2 === lexer.TOKEN_RIGHT_PAREN || type2 === lexer.TOKEN_RIGHT_BRACKET || type2 === lexer.TOKEN_RIGHT_CURLY) {
            this.nextToken();
            break;
          }
          if (node2.children.length > 0) {
            if (!this.skip(lexer.TOKEN_COMMA)) {
              this.fail("parseAggregate: expected comma after expression", tok.lineno, tok.colno);
            }
          }
          if (node2 instanceof nodes.Dict) {
            var key = this.parsePrimary();
            if (!this.skip(lexer.TOKEN_COLON)) {
              this.fail("parseAggregate: expected colon after dict key", tok.lineno, tok.colno);
            }
            var value = this.parseExpression();
            node2.addChild(new nodes.Pair(key.lineno, key.colno, key, value));
          } else {
            var expr = this.parseExpression();
            node2.addChild(expr);
          }
        }
        return node2;
      };
      _proto.parseSignature = function parseSignature(tolerant, noParens) {
        var tok = this.peekToken();
        if (!noParens && tok.type !== lexer.TOKEN_LEFT_PAREN) {
          if (tolerant) {
            return null;
          } else {
            this.fail("expected arguments", tok.lineno, tok.colno);
          }
        }
        if (tok.type === lexer.TOKEN_LEFT_PAREN) {
          tok = this.nextToken();
        }
        var args = new nodes.NodeList(tok.lineno, tok.colno);
        var kwargs = new nodes.KeywordArgs(tok.lineno, tok.colno);
        var checkComma = false;
        while (1) {
          tok = this.peekToken();
          if (!noParens && tok.type === lexer.TOKEN_RIGHT_PAREN) {
            this.nextToken();
            break;
          } else if (noParens && tok.type === lexer.TOKEN_BLOCK_END) {
            break;
          }
          if (checkComma && !this.skip(lexer.TOKEN_COMMA)) {
            this.fail("parseSignature: expected comma after expression", tok.lineno, tok.colno);
          } else {
            var arg = this.parseExpression();
            if (this.skipValue(lexer.TOKEN_OPERATOR, "=")) {
              kwargs.addChild(new nodes.Pair(arg.lineno, arg.colno, arg, this.parseExpression()));
            } else {
              args.addChild(arg);
            }
          }
          checkComma = true;
        }
        if (kwargs.children.length) {
          args.addChild(kwargs);
        }
        return args;
      };
      _proto.parseUntilBlocks = function parseUntilBlocks() {
        var prev = this.breakOnBlocks;
        for (var _len = arguments.length, blockNames = new Array(_len), _key = 0; _key < _len; _key++) {
          blockNames[_key] = arguments[_key];
        }
        this.breakOnBlocks = blockNames;
        var ret = this.parse();
        this.breakOnBlocks = prev;
        return ret;
      };
      _proto.parseNodes = function parseNodes() {
        var tok;
        var buf = [];
        while (tok = this.nextToken()) {
          if (tok.type === lexer.TOKEN_DATA) {
            var data = tok.value;
            var nextToken = this.peekToken();
            var nextVal = nextToken && nextToken.value;
            if (this.dropLeadingWhitespace) {
              data = data.replace(/^\s*/, "");
              this.dropLeadingWhitespace = false;
            }
            if (nextToken && (nextToken.type === lexer.TOKEN_BLOCK_START && nextVal.charAt(nextVal.length - 1) === "-" || nextToken.type === lexer.TOKEN_VARIABLE_START && nextVal.charAt(this.tokens.tags.VARIABLE_START.length) === "-" || nextToken.type === lexer.TOKEN_COMMENT && nextVal.charAt(this.tokens.tags.COMMENT_START.length) === "-")) {
              data = data.replace(/\s*$/, "");
            }
            buf.push(new nodes.Output(tok.lineno, tok.colno, [new nodes.TemplateData(tok.lineno, tok.colno, data)]));
          } else if (tok.type === lexer.TOKEN_BLOCK_START) {
            this.dropLeadingWhitespace = false;
            var n = this.parseStatement();
            if (!n) {
              break;
            }
            buf.push(n);
          } else if (tok.type === lexer.TOKEN_VARIABLE_START) {
            var e = this.parseExpression();
            this.dropLeadingWhitespace = false;
            this.advanceAfterVariableEnd();
            buf.push(new nodes.Output(tok.lineno, tok.colno, [e]));
          } else if (tok.type === lexer.TOKEN_COMMENT) {
            this.dropLeadingWhitespace = tok.value.charAt(tok.value.length - this.tokens.tags.COMMENT_END.length - 1) === "-";
          } else {
            this.fail("Unexpected token at top-level: " + tok.type, tok.lineno, tok.colno);
          }
        }
        return buf;
      };
      _proto.parse = function parse4() {
        return new nodes.NodeList(0, 0, this.parseNodes());
      };
      _proto.parseAsRoot = function parseAsRoot() {
        return new nodes.Root(0, 0, this.parseNodes());
      };
      return Parser3;
    })(Obj);
    module.exports = {
      parse: function parse4(src, extensions, opts) {
        var p = new Parser2(lexer.lex(src, opts));
        if (extensions !== void 0) {
          p.extensions = extensions;
        }
        return p.parseAsRoot();
      },
      Parser: Parser2
    };
  }
});

// src/postgres/catalog.ts
var kindKeyword = { table: "table", view: "view", materialized_view: "materialized view" };
var relationFields = `c.oid::text as oid, n.nspname as schema, c.relname as name,
  case c.relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as kind`;
var relations = `pg_class c join pg_namespace n on n.oid = c.relnamespace and c.relkind in ('r', 'p', 'f', 'v', 'm')`;
async function selectAll(connection, sql, parameters = []) {
  const { rows } = await connection.query(`select coalesce(json_agg(found), '[]') from (${sql}) found`, parameters);
  return JSON.parse(rows[0]?.[0] ?? "[]");
}
async function selectOne(connection, sql, parameters = []) {
  const [row] = await selectAll(connection, sql, parameters);
  if (row === void 0) throw new Error(`No row came from: ${sql}`);
  return row;
}
function arrayOf(items2) {
  return `{${items2.map((item) => `"${item.replace(/["\\]/g, "\\$&")}"`).join(",")}}`;
}
function findRelations(connection, names) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations}
     join unnest($1::name[], $2::name[]) wanted(schema, name) on n.nspname = wanted.schema and c.relname = wanted.name`,
    [arrayOf(names.map(({ schema: schema2 }) => schema2)), arrayOf(names.map(({ name }) => name))]
  );
}
async function findRelation(connection, name) {
  return (await findRelations(connection, [name]))[0];
}
function relationsIn(connection, schemas) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations} where n.nspname = any($1::name[]) order by 2, 3`,
    [arrayOf(schemas)]
  );
}
function columnsOf(connection, { schema: schema2, name }) {
  return selectAll(
    connection,
    `select a.attname as name, format_type(a.atttypid, a.atttypmod) as type
     from pg_attribute a join pg_class c on c.oid = a.attrelid
     where c.relname = $2 and a.attnum > 0 and not a.attisdropped
       and c.relnamespace = case when $1::name = 'pg_temp' then pg_my_temp_schema()
                                 else (select oid from pg_namespace where nspname = $1::name) end
     order by a.attnum`,
    [schema2, name]
  );
}
async function existingSchemas(connection, schemas) {
  const { rows } = await connection.query("select nspname from pg_namespace where nspname = any($1::name[])", [
    arrayOf(schemas)
  ]);
  return new Set(rows.map(([name]) => name ?? ""));
}

// src/postgres/names.ts
import { createHash } from "node:crypto";
var maxNameBytes = 63;
function identifier(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function identifiers(names) {
  return names.map(identifier).join(", ");
}
function literal(text2) {
  const quoted2 = `'${text2.replaceAll("'", "''")}'`;
  return text2.includes("\\") ? `E${quoted2.replaceAll("\\", "\\\\")}` : quoted2;
}
function qualified({ schema: schema2, name }) {
  return `${identifier(schema2)}.${identifier(name)}`;
}
function display({ schema: schema2, name }) {
  return `${schema2}.${name}`;
}
function sameRelation(left, right) {
  return left.schema === right.schema && left.name === right.name;
}
function shortHash(text2, length2 = 6) {
  return createHash("sha256").update(text2).digest("hex").slice(0, length2);
}
function fitName(name, suffix = "") {
  if (Buffer.byteLength(name + suffix) <= maxNameBytes) return name + suffix;
  const ending = `_${shortHash(name, 8)}${suffix}`;
  const characters = Array.from(name).slice(0, maxNameBytes);
  while (Buffer.byteLength(characters.join("") + ending) > maxNameBytes) characters.pop();
  return characters.join("") + ending;
}

// src/postgres/copy-table.ts
async function copyTable(connection, from, to) {
  const stored2 = await selectAll(
    connection,
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
    [qualified(from)]
  );
  const columns2 = identifiers(stored2.map(({ name }) => name));
  await connection.script([
    // Readers go on; a row that someone wrote from now on would be lost with the original.
    `lock table ${qualified(from)} in exclusive mode`,
    `create table ${qualified(to)} (like ${qualified(from)} including all)`,
    // Fails rather than copy only the rows that a policy shows us.
    "set local row_security = off",
    `insert into ${qualified(to)} (${columns2}) overriding system value select ${columns2} from ${qualified(from)}`,
    "set local row_security to default",
    `analyze ${qualified(to)}`
  ]);
  if (from.schema !== to.schema) await keepIndexNames(connection, from, to);
}
async function keepIndexNames(connection, from, to) {
  const [originals, copies] = [await indexesOf(connection, from), await indexesOf(connection, to)];
  const rename2 = (name, next) => `alter index ${qualified({ schema: to.schema, name })} rename to ${identifier(next)}`;
  await connection.script([
    ...copies.map(({ name, oid }) => rename2(name, `slim_ci_index_${oid}`)),
    ...copies.map(({ name, oid }, position2) => rename2(`slim_ci_index_${oid}`, originals[position2]?.name ?? name))
  ]);
}
function indexesOf(connection, table) {
  return selectAll(
    connection,
    `select relname as name, c.oid::text from pg_index i join pg_class c on c.oid = i.indexrelid
     where i.indrelid = $1::regclass order by c.oid`,
    [qualified(table)]
  );
}

// src/postgres/locks.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/postgres/transaction.ts
function begin(connection, mode = "read committed") {
  return connection.script([`begin isolation level ${mode}`, ...applySettings(connection, "transaction")]);
}
async function inTransaction(connection, work, mode) {
  await begin(connection, mode);
  return settle(connection, work, ["commit"], ["rollback"]);
}
async function withSavepoint(connection, work) {
  await connection.script(["savepoint slim_ci"]);
  return settle(connection, work, ["release slim_ci"], undoSavepoint);
}
async function experimentally(connection, work) {
  await connection.script(["savepoint slim_ci"]);
  return settle(connection, work, undoSavepoint, undoSavepoint);
}
async function outsideTransaction(connection, work) {
  await connection.script(applySettings(connection, "session"));
  return settle(connection, work, forgetSettings, forgetSettings);
}
function resetSession(connection) {
  return connection.script([...forgetSettings, "discard temp", ...applySettings(connection, "transaction")]);
}
var undoSavepoint = ["rollback to slim_ci", "release slim_ci"];
var forgetSettings = ["reset all", "reset role"];
function applySettings({ settings = {} }, scope) {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`
  );
}
async function settle(connection, work, onSuccess, onFailure) {
  let result2;
  try {
    result2 = await work();
  } catch (error) {
    await connection.script(onFailure).catch(() => {
    });
    throw error;
  }
  await connection.script(onSuccess);
  return result2;
}

// src/postgres/locks.ts
var patienceMs = 10 * 6e4;
var longestPauseMs = 3e3;
function lockKey(purpose) {
  return BigInt(`0x${shortHash(`slim-ci ${purpose}`, 15)}`).toString();
}
var budgetMs = `least(250, extract(epoch from current_setting('deadlock_timeout')::interval) * 1000 / 4)`;
var spentMs = "extract(epoch from clock_timestamp() - statement_timestamp()) * 1000";
function lockExclusively(connection, relations2) {
  const waitAtMost = (ms) => `select set_config('lock_timeout', greatest(1, ${ms})::int::text, true)`;
  return connection.script([
    ...relations2.flatMap((relation) => [
      waitAtMost(`${budgetMs} - ${spentMs}`),
      // Changes nothing. `lock table` refuses a materialized view, and on a view it also locks all that the view reads.
      `alter table ${qualified(relation)} owner to ${relation.owner}`
    ]),
    waitAtMost(`${budgetMs} / 10`)
  ]);
}
async function retryWhileBusy(connection, work, onFirstWait) {
  const deadline = Date.now() + patienceMs;
  for (let attempt3 = 0; ; attempt3++) {
    try {
      const result2 = await withSavepoint(connection, work);
      await connection.script(["set local lock_timeout to default"]);
      return result2;
    } catch (error) {
      if (!hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock)) throw error;
      if (Date.now() > deadline) {
        throw new SetupError(
          `Other sessions kept the relations to replace in use for ${patienceMs / 6e4} minutes.`,
          {
            hint: "Nothing was changed. Look in pg_stat_activity for a long query or an idle transaction, and run again.",
            cause: error
          }
        );
      }
      if (attempt3 === 0) onFirstWait();
      await sleep(Math.min(longestPauseMs, 50 * 2 ** attempt3) * (0.5 + Math.random() / 2));
    }
  }
}

// src/postgres/schemas.ts
async function createMissingSchemas(connection, schemas) {
  const existing = await existingSchemas(connection, schemas);
  const missing2 = [...new Set(schemas)].filter((schema2) => !existing.has(schema2));
  await connection.script(missing2.map((schema2) => `create schema ${identifier(schema2)}`));
}
async function outsideDependents(connection, schemas) {
  if (schemas.length === 0) return [];
  const found = await selectAll(
    connection,
    `with inside as (select oid, nspname from pg_namespace where nspname = any($1::name[])),
     held as (
       select classid, objid from pg_depend where refclassid = 'pg_namespace'::regclass and refobjid in (select oid from inside)
       union select 'pg_type'::regclass, oid from pg_type where typnamespace in (select oid from inside))
     select distinct coalesce('view ' || r.ev_class::regclass, pg_describe_object(d.classid, d.objid, d.objsubid)) as description
     from held join pg_depend d on d.refclassid = held.classid and d.refobjid = held.objid and d.deptype = 'n'
     left join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid and r.rulename = '_RETURN'
     where (pg_identify_object_as_address(d.classid, d.objid, d.objsubid)).object_names[1] not in (select nspname from inside)
     order by 1`,
    [arrayOf(schemas)]
  );
  return found.map(({ description }) => description);
}
async function dropSchemas(connection, schemas) {
  if (schemas.length > 0) await connection.script([`drop schema if exists ${identifiers(schemas)} cascade`]);
}

// src/postgres/attributes.ts
var grantFields = `case acl.grantee when 0 then 'public' else quote_ident(pg_get_userbyid(acl.grantee)) end as grantee,
  acl.privilege_type as privilege, acl.is_grantable as grantable`;
var policyConditions = `concat(' using (' || pg_get_expr(p.polqual, p.polrelid) || ')',
  ' with check (' || pg_get_expr(p.polwithcheck, p.polrelid) || ')')`;
var list = (query) => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;
var attributesSql = `
  select ${relationFields}, quote_ident(pg_get_userbyid(c.relowner)) as owner,
    pg_get_userbyid(c.relowner) = current_user as "ownedByUs",
    array(select attname from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
    coalesce(c.reloptions, '{}') as options,
    c.relrowsecurity as "rowSecurity", c.relforcerowsecurity as "forcedRowSecurity", c.relispopulated as populated,
    ${list(`select ${grantFields}, granted.column
            from (select null::name as column, c.relacl as entries
                  union all select attname, attacl from pg_attribute where attrelid = c.oid and not attisdropped) granted,
                 aclexplode(granted.entries) acl
            where acl.grantee <> c.relowner`)} as grants,
    ${list(`select p.polname as name, ${policyConditions} as conditions,
              concat('as ', case when p.polpermissive then 'permissive' else 'restrictive' end, ' for ',
                case p.polcmd when 'r' then 'select' when 'a' then 'insert' when 'w' then 'update'
                              when 'd' then 'delete' else 'all' end, ' to ',
                (select string_agg(case r when 0 then 'public' else quote_ident(pg_get_userbyid(r)) end, ', ')
                 from unnest(p.polroles) r)) as scope,
              array(select distinct refobjid::text from pg_depend
                    where classid = 'pg_policy'::regclass and objid = p.oid and refclassid = 'pg_class'::regclass) as reads
            from pg_policy p where p.polrelid = c.oid`)} as policies,
    ${list(`select a.attname as column, d.description as text
            from pg_description d left join pg_attribute a on a.attrelid = d.objoid and a.attnum = d.objsubid
            where d.objoid = c.oid and d.classoid = 'pg_class'::regclass`)} as comments,
    array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = c.oid) as indexes,
    ${list(`select oid::text, relname as name from pg_class where oid in (
              select indexrelid from pg_index where indrelid = c.oid
              union all select objid from pg_depend
              where refobjid = c.oid and refclassid = 'pg_class'::regclass and classid = refclassid and deptype in ('a', 'i'))
            and relkind in ('i', 'I', 'S')`)} as parts,
    array(select 'trigger ' || tgname from pg_trigger where tgrelid = c.oid and not tgisinternal
          union all select 'rule ' || rulename from pg_rewrite where ev_class = c.oid and rulename <> '_RETURN'
          union all select 'publication ' || pubname
                    from pg_publication_rel r join pg_publication p on p.oid = r.prpubid where r.prrelid = c.oid
          union all select 'parent table ' || inhparent::regclass from pg_inherits where inhrelid = c.oid
          union all select 'child table ' || inhrelid::regclass from pg_inherits where inhparent = c.oid) as attachments
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.oid = any($1::oid[])`;
async function readAttributes(connection, oids) {
  if (oids.length === 0) return /* @__PURE__ */ new Map();
  const found = await selectQualified(connection, attributesSql, oids);
  return new Map(found.map((attributes) => [attributes.oid, attributes]));
}
function selectQualified(connection, sql, oids) {
  return experimentally(connection, async () => {
    await connection.script(["set local search_path = pg_catalog", "set local jit = off"]);
    return selectAll(connection, sql, [arrayOf(oids)]);
  });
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
  const applicable = defaults.filter(({ schema: schema2 }) => schema2 === null || schema2 === next.schema);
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
  const policies = old.policies.filter(({ name }) => !next.policies.some((policy) => policy.name === name));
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
    ...comments.map(({ column, text: text2 }) => {
      const subject = column === null ? `${kindKeyword[next.kind]} ${relation}` : `column ${relation}.${identifier(column)}`;
      return `comment on ${subject} is ${literal(text2)}`;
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
     where c.oid <> all($1::oid[])`,
    oids
  );
  return readOrder(views);
}
function otherDependents(connection, oids) {
  return selectQualified(
    connection,
    `select distinct pg_describe_object(d.classid, d.objid, d.objsubid) as description, c.oid::text as "on",
       part.oid::text as "table", d.classid = 'pg_policy'::regclass as "isPolicy",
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
                and exists (select from pg_rewrite where oid = d.objid and rulename = '_RETURN'))`,
    oids
  );
}
function readOrder(views) {
  const readers = new Map(views.map(({ oid }) => [oid, []]));
  const waitingFor = /* @__PURE__ */ new Map();
  for (const view2 of views) {
    const read3 = view2.reads.flatMap((oid) => readers.has(oid) ? [readers.get(oid)] : []);
    for (const list2 of read3) list2?.push(view2);
    waitingFor.set(view2, read3.length);
  }
  const ordered = views.filter((view2) => waitingFor.get(view2) === 0);
  for (const view2 of ordered) {
    for (const reader of readers.get(view2.oid) ?? []) {
      const left = (waitingFor.get(reader) ?? 0) - 1;
      waitingFor.set(reader, left);
      if (left === 0) ordered.push(reader);
    }
  }
  return ordered;
}

// src/postgres/marks.ts
var markFormat = 1;
var markStart = '{"slim_ci":';
function markSchema(schema2, mark) {
  return `comment on schema ${identifier(schema2)} is ${literal(JSON.stringify({ slim_ci: markFormat, ...mark }))}`;
}
async function markedSchemas(connection, kind, only) {
  const commented = await selectAll(
    connection,
    `select n.nspname as schema, d.description as comment
     from pg_namespace n join pg_description d on d.objoid = n.oid and d.classoid = 'pg_namespace'::regclass
     where starts_with(d.description, $1) and ($2::name is null or n.nspname = $2::name) order by 1`,
    [markStart, only ?? null]
  );
  return commented.flatMap(({ schema: schema2, comment }) => {
    const mark = parseMark(comment);
    return mark?.kind === kind ? [{ schema: schema2, mark }] : [];
  });
}
function parseMark(comment) {
  try {
    return JSON.parse(comment);
  } catch {
    return void 0;
  }
}

// src/postgres/swap.ts
async function swapRelations(connection, swaps, options) {
  const finals = swaps.map(({ final }) => final);
  const oldOids = (await findRelations(connection, finals)).map(({ oid }) => oid);
  const branchSchemas = new Set((await markedSchemas(connection, "branch")).map(({ schema: schema2 }) => schema2));
  const viewsToKeep = async () => (await dependentViews(connection, oldOids)).filter(({ schema: schema2 }) => !branchSchemas.has(schema2));
  const isOld = new Set(oldOids);
  const direct = (await viewsToKeep()).filter(({ reads }) => reads.some((oid) => isOld.has(oid)));
  await lockReadersFirst(connection, [...direct.map(({ oid }) => oid).reverse(), ...oldOids]);
  const views = await viewsToKeep();
  const oids = [...oldOids, ...views.map(({ oid }) => oid)];
  const others = (await otherDependents(connection, oids)).filter(({ schema: schema2 }) => !branchSchemas.has(schema2 ?? ""));
  const attributes = await readAttributes(connection, [...oids, ...others.flatMap(({ table }) => table ?? [])]);
  const retired = new Map([...attributes].filter(([oid]) => isOld.has(oid)));
  const oldByName = new Map([...retired.values()].map((old) => [qualified(old), old]));
  const replaced = finals.map((name) => ({ old: oldByName.get(qualified(name)), name }));
  await connection.script([...[...retired.values()].flatMap(moveAside), ...swaps.flatMap(moveIn)]);
  const finalNames = new Map(swaps.map(({ staged, final }) => [qualified(staged), final]));
  const moved = (relation) => ({ ...relation, ...finalNames.get(qualified(relation)) });
  const afterMove = options.afterMove ?? ((sql) => sql);
  for (const { oid, reads, definition } of views) {
    const found = attributes.get(oid);
    if (!found || !reads.some((read3) => retired.has(read3))) continue;
    const view2 = moved(found);
    if (await repointInPlace(connection, view2, afterMove(definition))) continue;
    retired.set(oid, view2);
    if (await recreate(connection, view2, afterMove(definition), options)) replaced.push({ old: view2, name: view2 });
  }
  const stranded = others.filter(({ on, table }) => retired.has(on) && !retired.has(table ?? ""));
  const obstacle = stranded.find(({ isPolicy }) => !isPolicy);
  if (obstacle) {
    const name = display(retired.get(obstacle.on));
    throw new ProjectError(`${name} cannot be replaced, because ${obstacle.description} depends on it.`, {
      hint: "Drop that object first, and create it in a post-hook of the model if it is still needed."
    });
  }
  const policyTables = [...attributes.values()].filter(({ oid }) => stranded.some(({ table }) => table === oid));
  for (const table of policyTables.map(moved)) {
    const policies = table.policies.filter(({ reads }) => reads.some((oid) => retired.has(oid)));
    await explaining(
      `A row security policy on ${display(table)} no longer fits`,
      () => connection.script(
        policies.map(
          ({ name, conditions }) => `alter policy ${identifier(name)} on ${qualified(table)}${afterMove(conditions)}`
        )
      )
    );
  }
  await connection.script(
    [...retired.values()].map((old) => `drop ${kindKeyword[old.kind]} if exists ${qualified(asideName(old))} cascade`)
  );
  await carry(connection, replaced, options.onceInPlace);
}
async function carry(connection, replaced, between) {
  const current2 = async () => {
    const relations2 = await findRelations(
      connection,
      replaced.map(({ name }) => name)
    );
    const attributes = await readAttributes(
      connection,
      relations2.map(({ oid }) => oid)
    );
    const predecessors = new Map(replaced.map(({ old, name }) => [qualified(name), old]));
    return [...attributes.values()].map((next) => [predecessors.get(qualified(next)), next]);
  };
  const defaults = await readDefaultGrants(connection);
  await connection.script((await current2()).flatMap(([old, next]) => carryGrants(old, next, defaults)));
  await between();
  for (const [old, next] of await current2()) {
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
function asideName({ schema: schema2, oid }) {
  return { schema: schema2, name: `slim_ci_old_${oid}` };
}
function moveAside(old) {
  return [
    `alter table ${qualified(old)} rename to ${identifier(asideName(old).name)}`,
    ...old.parts.map(
      (part) => `alter table ${qualified({ schema: old.schema, name: part.name })} rename to slim_ci_old_${part.oid}`
    )
  ];
}
function moveIn({ staged, final }) {
  const renamed = { schema: staged.schema, name: final.name };
  return [
    ...staged.name === final.name ? [] : [`alter table ${qualified(staged)} rename to ${identifier(final.name)}`],
    ...staged.schema === final.schema ? [] : [`alter table ${qualified(renamed)} set schema ${identifier(final.schema)}`]
  ];
}
function createView(view2, definition, verb) {
  const options = view2.options.length > 0 ? ` with (${view2.options.join(", ")})` : "";
  const data = view2.populated ? "" : " with no data";
  return `${verb} ${kindKeyword[view2.kind]} ${qualified(view2)}${options} as ${definition}${data}`;
}
async function repointInPlace(connection, view2, definition) {
  if (view2.kind !== "view") return false;
  try {
    await withSavepoint(connection, () => connection.query(createView(view2, definition, "create or replace")));
    return true;
  } catch (error) {
    if (isMisfit(error)) return false;
    throw error;
  }
}
async function recreate(connection, view2, definition, { mayDrop }) {
  const problem = `The ${kindKeyword[view2.kind]} ${display(view2)} depends on what is being replaced, and no longer fits`;
  return explaining(problem, async () => {
    await connection.script(moveAside(view2));
    try {
      await withSavepoint(
        connection,
        () => connection.script([createView(view2, definition, "create"), ...view2.indexes])
      );
      return true;
    } catch (error) {
      if (isMisfit(error) && mayDrop?.(view2)) return false;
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

// src/engine/seeds/header.ts
var bareName = /^\s*[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*\s*$/;
function columnNames(header) {
  const names = /* @__PURE__ */ new Set();
  header.forEach((cell, index) => {
    const base = cell || String.fromCharCode(97 + index % 26).repeat(Math.floor(index / 26) + 1);
    let name = base;
    for (let repeat3 = 2; names.has(name); repeat3++) name = `${base}_${repeat3}`;
    names.add(name);
  });
  return [...names];
}
function nameForSql(name, line, { file: file2, quoteColumns }) {
  if (quoteColumns ?? true) return identifier(name);
  if (bareName.test(name)) return name.trim();
  throw needsQuotes(name, file2, line);
}
function needsQuotes(name, file2, line) {
  return new ProjectError(`The seed's column ${name} is not a name that SQL accepts without quotes.`, {
    file: file2,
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
  const { columns: columns2 } = seed;
  await connection.query(`create table ${tableSql} (
${columns2.map(definitionOf).join(",\n")}
)`).catch((error) => {
    throw explainDefinition(error, seed);
  });
  await connection.load(`${tableSql} (${columns2.map(({ sql }) => sql).join(", ")})`, seed.csv()).catch(async (error) => {
    throw await explainCell(error, seed);
  });
  const casts = columns2.filter(({ loadType }) => loadType).map(({ sql, type: type2 }) => `alter column ${sql} type ${type2}`);
  if (casts.length > 0) await connection.query(`alter table ${tableSql} ${casts.join(", ")}`);
}
function definitionOf({ sql, type: type2, loadType }) {
  return `${sql}
  ${loadType ?? type2}`;
}
function explainDefinition(error, { file: file2, columns: columns2 }) {
  if (!(error instanceof DatabaseError) || !badDefinitions.includes(error.code)) return error;
  const reserved = columns2.find(({ sql }) => sql === error.sqlLine);
  if (reserved && error.code === syntaxError) return needsQuotes(reserved.name, file2, 1);
  return new ProjectError(`Postgres cannot create the seed's table: ${error.safeMessage}.`, {
    file: file2,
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
var number = new RegExp(
  `^%*(?<outer>-?)[${currencies}]*\\s*(?<inner>[-+]?)(?:(?<word>nan|inf|infinity)|${magnitude})\\s*[${currencies}]*%*$`,
  "i"
);
function readNumber(cell) {
  const groups = number.exec(withAsciiDigits(cell))?.groups;
  if (!groups) return void 0;
  const { outer = "", inner = "", word: word2, integral = "", rest = "" } = groups;
  const sign = outer === "-" !== (inner === "-") ? "-" : "";
  const written = { unit: cell.match(unit)?.join("") ?? "", integral, rest, signs: outer + inner };
  if (word2)
    return { ...written, plain: /^n/i.test(word2) ? "NaN" : `${sign}Infinity`, whole: void 0, isFinite: false };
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
function withAsciiDigits(text2) {
  return text2.replace(new RegExp("(?![0-9])\\p{Nd}", "gu"), (digit) => {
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
    const number5 = readNumber(cell);
    if (!number5) return false;
    this.#unit ||= number5.unit;
    for (const trait of traitsOf(number5, cell, this.#unit)) if (trait) lines[trait] ??= line;
    return true;
  }
  get hasDecimalCommas() {
    return this.#lines.decimalComma !== void 0;
  }
  verdict({ isSemicolonSeparated, hasDecimalCommas }) {
    const seen = this.#lines;
    const mayBeEuropean = (isSemicolonSeparated || hasDecimalCommas) && !seen.commaGroups && !seen.pointDecimal;
    const asText2 = firstLoss([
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
    if (asText2) return { type: "text", loss: asText2 };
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
function numberEncoder(type2) {
  if (type2 !== "double precision")
    return (cell) => smallInteger.test(cell) ? cell : readNumber(cell)?.whole ?? cell;
  return (cell) => plainDecimal.test(cell) && !cell.startsWith("-0") ? cell : readNumber(cell)?.plain ?? cell;
}
function firstLoss(losses) {
  const [line, cause = ""] = losses.find(([line2]) => line2) ?? [];
  return line ? { line, cause } : void 0;
}
function traitsOf(number5, cell, columnUnit) {
  const { plain, whole, unit: unit2, integral, rest, signs } = number5;
  if (!number5.isFinite) return [plain === "NaN" ? "nan" : "infinite"];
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
    const { type: type2, loss, isDecorated } = this.#numbers.verdict(convention);
    const difference2 = loss && this.#difference(loss.line, loss.cause, type2, isDecorated);
    const encode = numberEncoder(type2);
    return { type: type2, difference: difference2, encode: type2 === "text" ? quoted : (cell) => encode(cell.trim()) };
  }
  #isoFormat() {
    if (this.#rareIsoLine !== void 0) {
      const difference2 = this.#difference(this.#rareIsoLine, "makes a timestamp of text that may be a code", "text");
      return { type: "text", encode: quoted, difference: difference2 };
    }
    const encode = (cell) => readIsoTimestamp(cell.trim())?.text ?? quoted(cell);
    return this.#hasZones ? { type: timestamp, loadType: "timestamp with time zone", encode } : { type: timestamp, encode };
  }
  #difference(line, cause, type2, isDecorated = false) {
    const key = /^[A-Za-z_]\w*$/.test(this.name) ? this.name : JSON.stringify(this.name);
    const plainly = isDecorated ? ", and write the column's numbers plainly" : "";
    return {
      line,
      message: `In column ${this.name}, dbt ${cause} (first on line ${line}). slim-ci loads the column as ${type2}.`,
      hint: `Set column_types: {${key}: ${type2}} in the seed's config${plainly}.`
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
async function* readLines({ path, file: file2 }) {
  const decoder2 = new TextDecoder("utf-8", { fatal: true });
  let [count, unfinished, endedInCr] = [0, "", false];
  const refuse = (fault, textBefore = "") => new ProjectError(`The seed ${fault}.`, {
    file: file2,
    line: count + splitLines(textBefore).length,
    hint: "Save it as plain UTF-8 text. In Excel, that is the file type 'CSV UTF-8'."
  });
  const decode = (bytes) => {
    try {
      return decoder2.decode(bytes, { stream: bytes !== void 0 });
    } catch {
      const start = bytes?.findIndex((byte) => byte < 128 || byte > 191);
      throw refuse("is not UTF-8", bytes?.toString("utf8", start).split("\uFFFD", 1)[0]);
    }
  };
  for await (const bytes of createReadStream(path)) {
    const text2 = decode(bytes);
    if (text2.includes("\0")) throw refuse("holds a NUL character, which Postgres cannot store", text2.split("\0", 1)[0]);
    const lines = splitLines(endedInCr && text2.startsWith("\n") ? text2.slice(1) : text2);
    endedInCr = text2.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > longestRow) throw rowTooLong(file2, count + 1);
    unfinished = lines.pop() ?? "";
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  decode();
  if (unfinished !== "") yield [unfinished];
}
function rowTooLong(file2, line) {
  return new ProjectError(`A row of the seed is longer than ${longestRow.toLocaleString("en")} characters.`, {
    file: file2,
    line,
    hint: "Check this line for a quote that is never closed."
  });
}
function splitLines(text2) {
  return text2.split(text2.includes("\r") ? /\r\n?|\n/ : "\n");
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
  const { file: file2, delimiter: configured2 = "," } = options;
  if ([...configured2].length !== 1 || /["\r\n]/.test(configured2)) {
    throw new ProjectError("The seed's delimiter config must be one character, and not a quote or a line end.", {
      file: file2,
      hint: 'For a tab, write delimiter: "\\t" with double quotes.'
    });
  }
  const sample = [];
  let headerLine = 1;
  let announced;
  for await (const lines of readLines(options)) {
    for (const text2 of lines.values()) {
      const separator = sample.length === 0 ? /^"?sep=([^"])"?$/i.exec(text2)?.[1] : void 0;
      announced ??= separator;
      if (separator === void 0 && text2.trim() !== "") sample.push(text2);
      else if (sample.length === 0) headerLine++;
    }
    if (sample.length >= sampleLines) break;
  }
  if (sample.length === 0) {
    throw new ProjectError("The seed is empty: it has no header row.", {
      file: file2,
      line: 1,
      hint: "Put the column names on the first line, or delete the file."
    });
  }
  const delimiter = announced ?? likelyDelimiter(sample.slice(0, sampleLines), configured2);
  const differences = [];
  if (headerLine > 1) {
    differences.push({
      line: 1,
      message: `The header is on line ${headerLine}, but dbt takes line 1 for it.`,
      hint: "Delete the lines above the header."
    });
  }
  if (delimiter !== configured2) {
    differences.push({
      line: headerLine,
      message: `The cells are separated by ${describe(delimiter)}, but dbt splits them at ${describe(configured2)}.`,
      hint: `Set delimiter: ${JSON.stringify(delimiter)} in the seed's config.`
    });
  }
  return { delimiter, headerLine, differences };
}
function describe(delimiter) {
  return commonDelimiters.get(delimiter) ?? JSON.stringify(delimiter);
}
function likelyDelimiter(sample, configured2) {
  const lines = sample.join("\n").replace(/"[^"]*"/g, "").split("\n");
  const score = (delimiter) => {
    const [header = 1, ...rows] = lines.map((line) => line.split(delimiter).length);
    if (header === 1) return 0;
    if (rows.every((cells) => cells === header)) return 2;
    return delimiter === configured2 || rows.includes(header) ? 1 : 0;
  };
  return [...commonDelimiters.keys()].reduce((best, other) => score(other) > score(best) ? other : best, configured2);
}

// src/engine/seeds/records.ts
async function* readRecords(seed, delimiter, firstLine) {
  let line = 0;
  let open;
  for await (const lines of readLines(seed)) {
    const records = [];
    for (const text2 of lines) {
      if (++line < firstLine) continue;
      if (open || text2.includes('"')) {
        open ??= new QuotedRecord(seed.file, line, delimiter);
        if (!open.take(text2, line)) continue;
        records.push(open);
        open = void 0;
      } else {
        const cells = text2.split(delimiter);
        const isEmpty2 = cells.every((cell) => cell.trim() === "");
        records.push({ line, cells: isEmpty2 && cells.length === 1 ? [] : cells, isEmpty: isEmpty2 });
      }
    }
    yield records;
  }
  if (open) throw open.unclosed();
}
var QuotedRecord = class {
  constructor(file2, line, delimiter) {
    this.file = file2;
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
  take(text2, line) {
    for (let start = 0; start <= text2.length; ) {
      let position2 = start;
      if (!this.#open && text2[start] === '"') {
        this.#open = { text: "", line };
        position2++;
      }
      const open = this.#open;
      if (open) {
        const closing = closingQuote(text2, position2);
        open.text += text2.slice(position2, closing).replaceAll('""', '"');
        if (closing === text2.length) {
          open.text += "\n";
          if (open.text.length > longestRow) throw rowTooLong(this.file, open.line);
          return false;
        }
        position2 = closing + 1;
      }
      const found = text2.indexOf(this.delimiter, position2);
      const end = found === -1 ? text2.length : found;
      const unquoted = text2.slice(position2, end);
      if (open && unquoted.trim() !== "") {
        if (open.line !== line) throw this.unclosed();
        this.strayQuoteCell ??= this.cells.length;
        this.cells.push(text2.slice(start, end));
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
function closingQuote(text2, from) {
  for (let quote3 = text2.indexOf('"', from); quote3 !== -1; quote3 = text2.indexOf('"', quote3 + 2)) {
    if (text2[quote3 + 1] !== '"') return quote3;
  }
  return text2.length;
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
  constructor(header, { file: file2, columnTypes = {} }) {
    if (header.cells.length > mostColumns) {
      throw new ProjectError(`The seed has ${header.cells.length} columns, and Postgres allows ${mostColumns}.`, {
        file: file2,
        line: header.line,
        hint: "Split it into several seeds."
      });
    }
    const declared = new Map(Object.entries(columnTypes));
    this.columns = columnNames(header.cells).map((name) => new Column(name, declared.get(name)));
    this.#header = header;
    this.#file = file2;
  }
  add({ line, cells, isEmpty: isEmpty2, strayQuoteCell }) {
    if (cells.length > this.columns.length) throw this.#tooManyCells(cells.length, line);
    if (isEmpty2) {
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
    ].filter((difference2) => difference2 !== void 0);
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
  const survey = await surveyOf(records(), options);
  const convention = {
    isSemicolonSeparated: delimiter === ";",
    hasDecimalCommas: survey.columns.some((column) => column.hasDecimalCommas)
  };
  const formats = survey.columns.map((column) => ({ name: column.name, ...column.format(convention) }));
  const { keepsEmptyRows } = survey;
  const isRow = ({ line, cells, isEmpty: isEmpty2 }) => line > headerLine && (!isEmpty2 || keepsEmptyRows && cells.length > 0);
  return {
    file: options.file,
    columns: formats.map(({ name, type: type2, loadType }) => ({
      name,
      sql: nameForSql(name, headerLine, options),
      type: type2,
      loadType
    })),
    rows: survey.rows,
    differences: [...differences, ...survey.differences(), ...formats.flatMap(({ difference: difference2 }) => difference2 ?? [])],
    async *csv() {
      for await (const batch3 of records()) {
        const rows = batch3.filter(isRow).map((record) => encodeRow(record, formats));
        if (rows.length > 0) yield `${rows.join("\n")}
`;
      }
    },
    async lineOf(copyLine) {
      let counted = 0;
      for await (const batch3 of records()) {
        for (const record of batch3.filter(isRow)) {
          counted += counted === 0 ? 1 : encodeRow(record, formats).split("\n").length;
          if (counted >= copyLine) return record.line;
        }
      }
      return void 0;
    }
  };
}
async function surveyOf(batches, options) {
  let survey;
  for await (const batch3 of batches) {
    for (const record of batch3) {
      if (survey) survey.add(record);
      else survey = new Survey(record, options);
    }
  }
  if (!survey) throw new Error(`${options.file} changed while it was being read.`);
  survey.refuseTitle();
  return survey;
}
function encodeRow({ cells }, formats) {
  return formats.map(({ encode }, index) => {
    const cell = cells[index] ?? "";
    return isNull(cell.trim()) ? "" : encode(cell);
  }).join(",");
}

// src/engine/seed.ts
async function loadSeedOf({ job, connection }, node2, at) {
  const { column_types, delimiter, quote_columns } = node2.config;
  const seed = await readSeed({
    path: job.pathOf(node2),
    file: job.outcomes.placeOf(node2.unique_id).file,
    columnTypes: column_types ?? {},
    delimiter: typeof delimiter === "string" ? delimiter : ",",
    quoteColumns: quote_columns !== false
  });
  await loadSeed(connection, qualified(at), seed);
  for (const difference2 of seed.differences) {
    job.outcomes.find({ ...difference2, node: node2.unique_id, kind: "seed-differs-from-dbt", fails: false });
  }
  return seed.rows;
}
async function refill({ connection }, table, loaded) {
  const [present, wanted] = [await columnsOf(connection, table), await columnsOf(connection, loaded)];
  if (JSON.stringify(present) !== JSON.stringify(wanted)) return false;
  await connection.script([
    // Unlike `truncate`, this lets readers see the old rows until the commit.
    `delete from ${qualified(table)}`,
    `insert into ${qualified(table)} select * from ${qualified(loaded)}`,
    `drop table ${qualified(loaded)}`
  ]);
  return true;
}

// src/engine/create.ts
var rowsWorthAnalyzing = 1e4;
async function createRelation(session, node2, creation) {
  const rows = node2.resource_type === "seed" ? await loadSeedOf(session, node2, creation.at) : await createFromSql(session, node2, creation);
  if (rows !== void 0) await analyzeIfLarge(session, creation.at, rows);
  return rows;
}
async function analyzeIfLarge(session, table, rows) {
  if (rows >= rowsWorthAnalyzing) await session.connection.script([`analyze ${qualified(table)}`]);
}
async function prepareQuery(session, node2, self, mode) {
  const sql = await session.job.compiler.compile(node2, session.scope(self, mode));
  if (typeof node2.config.sql_header === "string") await session.runScript(node2.config.sql_header);
  return `(
${sql}
)`;
}
async function createFromSql(session, node2, { at, self = at, mode, disposable }) {
  const query = await prepareQuery(session, node2, self, mode);
  if (node2.config.materialized === "view") {
    await session.runModel(`create view ${qualified(at)} as ${query}`);
    return void 0;
  }
  return (await session.runModel(`create ${disposable ? "unlogged " : ""}table ${qualified(at)} as ${query}`)).rowCount;
}

// src/postgres/tokens.ts
var space = /\s+|--[^\n\r]*/y;
var escapeString = /[eE]'[^'\\]*(?:(?:\\[\s\S]?|'')[^'\\]*)*'?/y;
var plainString = /'[^']*(?:''[^']*)*'?/y;
var quotedName = /"[^"]*(?:""[^"]*)*"?/y;
var dollarTag = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
var word = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;
function tokenize(sql) {
  const tokens = [];
  let start = 0;
  while (start < sql.length) {
    const blankEnd = sql.startsWith("/*", start) ? endOfComment(sql, start) : endOf(space, sql, start);
    if (blankEnd !== void 0) {
      start = blankEnd;
      continue;
    }
    const [kind, end] = scan(sql, start);
    tokens.push({ kind, text: sql.slice(start, end), start });
    start = end;
  }
  return tokens;
}
function nameOf(token2) {
  if (token2?.kind === "word") return foldCase(token2.text);
  return token2?.kind === "quoted-name" ? token2.text.slice(1, -1).replaceAll('""', '"') : void 0;
}
function foldCase(name) {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
function scan(sql, start) {
  const stringEnd = endOf(plainString, sql, start) ?? endOf(escapeString, sql, start);
  if (stringEnd !== void 0) return ["string", stringEnd];
  const wordEnd = endOf(word, sql, start);
  if (wordEnd !== void 0) return ["word", wordEnd];
  const nameEnd = endOf(quotedName, sql, start);
  if (nameEnd !== void 0) return ["quoted-name", nameEnd];
  const tagEnd = endOf(dollarTag, sql, start);
  if (tagEnd === void 0) return ["symbol", start + 1];
  const closing = sql.indexOf(sql.slice(start, tagEnd), tagEnd);
  return ["dollar-string", closing === -1 ? sql.length : closing + tagEnd - start];
}
function endOf(pattern2, sql, start) {
  pattern2.lastIndex = start;
  return pattern2.test(sql) ? pattern2.lastIndex : void 0;
}
function endOfComment(sql, start) {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return void 0;
}

// src/engine/relations.ts
function relationOf(node2) {
  const name = node2.resource_type === "source" ? node2.identifier : node2.alias;
  const written = node2.relation_name;
  if (written === null) return { schema: node2.schema, name };
  const quotesName = written.endsWith('"');
  const quotesSchema = quotesName ? written.includes('"."') && !written.includes(`.${node2.schema}."`) : written.includes(`${node2.schema}".`);
  return { schema: quotesSchema ? node2.schema : foldCase(node2.schema), name: quotesName ? name : foldCase(name) };
}
function followingSources(graph, placed, otherwise) {
  return (id) => placed.get(graph.nodeBehind(id) ?? id) ?? otherwise?.(id);
}
function deferringTo(...manifests) {
  return (id) => {
    const node2 = manifests.map((manifest) => manifest?.nodes[id]).find((found) => found && found.config.materialized !== "ephemeral");
    return node2 && relationOf(node2);
  };
}

// src/engine/data-test.ts
async function runDataTest(session, test) {
  const { compiler, outcomes } = session.job;
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0", limit, severity = "error" } = test.config;
  const { rows } = await experimentally(session.connection, async () => {
    const sql = await compiler.compile(test, session.scope(relationOf(test)));
    return session.runQuery(
      `select ${fail_calc}, ${fail_calc} ${warn_if}, ${fail_calc} ${error_if}
       from (
${sql}
${limit === null || limit === void 0 ? "" : `limit ${limit}`}) dbt_internal_test`
    );
  });
  const [failures, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1 || failures === null) {
    throw new ProjectError("The test's fail_calc did not give one number.", {
      hint: "It has to be an aggregate that is never NULL, such as count(*) or coalesce(sum(n), 0)."
    });
  }
  const count = fail_calc === "count(*)" ? Number(failures) : void 0;
  const message = (condition) => count === void 0 ? `The test's result meets its condition (${fail_calc} ${condition}).` : `The test found ${count.toLocaleString("en")} failing ${count === 1 ? "row" : "rows"}.`;
  if (shouldFail === "t" && String(severity).toLowerCase() === "error") {
    outcomes.find({ node: test.unique_id, kind: "test-failed", message: message(error_if) });
    return { status: "fail", rows: count };
  }
  if (shouldWarn !== "t") return { status: "pass", rows: count };
  outcomes.note({ kind: "warning", node: test.unique_id, message: message(warn_if) });
  return { status: "warn", rows: count };
}

// src/engine/hooks.ts
function hooksOf(node2, phase) {
  return node2.config[phase] ?? [];
}
function runHooksOf({ nodes, metadata }, phase) {
  const isRoot = (node2) => Number(node2.package_name === metadata.project_name);
  return Object.values(nodes).filter(({ resource_type, tags }) => resource_type === "operation" && tags.includes(phase)).sort(
    (left, right) => isRoot(left) - isRoot(right) || left.package_name.localeCompare(right.package_name, "en") || (left.index ?? 0) - (right.index ?? 0)
  );
}
function renderHook(session, node2, hook2, self, mode) {
  return session.job.compiler.render(node2, hook2.sql, session.scope(self, mode));
}
async function runHook(session, node2, hook2, self, mode) {
  await session.runScript(await renderHook(session, node2, hook2, self, mode));
}
async function runRunHook(session, hook2, schemas) {
  const { compiler, outcomes } = session.job;
  const results = hook2.tags.includes("on-run-end") ? outcomes.nodes.filter(({ materialized }) => materialized !== "ephemeral").map(({ id, status = "skipped", seconds = 0, rows }) => ({ id, status, seconds, rows })) : [];
  await session.runScript(await compiler.renderRunHook(hook2, session.scope(relationOf(hook2)), { schemas, results }));
}
function needsNoTransaction(error) {
  return hasSqlState(error, sqlState.activeTransaction, sqlState.invalidTransactionTermination);
}

// src/engine/column-changes.ts
function compareColumns(table, model) {
  const types2 = new Map(table.map(({ name, type: type2 }) => [name, type2]));
  const differing = model.flatMap(({ name, type: to }) => {
    const from = types2.get(name);
    return from === void 0 || from === to ? [] : [{ name, from, to }];
  });
  const bothText = ({ from, to }) => textLength(from) > 0 && textLength(to) > 0;
  return {
    added: model.filter(({ name }) => !types2.has(name)),
    removed: table.filter(({ name }) => !model.some((column) => column.name === name)),
    retyped: differing.filter((column) => !bothText(column)),
    widened: differing.filter((column) => bothText(column) && textLength(column.to) > textLength(column.from))
  };
}
function schemaChangePolicy({ config }) {
  const policy = config.on_schema_change;
  return policy === "fail" || policy === "append_new_columns" || policy === "sync_all_columns" ? policy : "ignore";
}
function planColumns(node2, table, model) {
  const { added, removed, retyped, widened } = compareColumns(table, model);
  const policy = schemaChangePolicy(node2);
  const retype = ({ name, to }) => `alter column ${identifier(name)} type ${to}`;
  const names = (columns2) => columns2.map(({ name }) => name);
  const alterations = widened.map(retype);
  if (policy === "ignore") return { alterations, filled: names(table) };
  if (policy === "fail" && added.length + removed.length + retyped.length > 0) {
    const changed = names([...added, ...removed, ...retyped]).join(", ");
    throw new ProjectError(`on_schema_change is 'fail', and these columns differ from the table's: ${changed}.`, {
      hint: "Refresh the model, or set on_schema_change to append_new_columns or sync_all_columns."
    });
  }
  alterations.push(...added.map(({ name, type: type2 }) => `add column ${identifier(name)} ${type2}`));
  if (policy === "sync_all_columns") {
    alterations.push(...removed.map(({ name }) => `drop column ${identifier(name)}`), ...retyped.map(retype));
  }
  return { alterations, filled: names(model) };
}
function textLength(type2) {
  if (type2 === "text" || type2 === "character varying") return Number.POSITIVE_INFINITY;
  return Number(/^character varying\((\d+)\)$/.exec(type2)?.[1] ?? 0);
}

// src/engine/strategies.ts
var destination = "dbt_internal_dest";
var source = "dbt_internal_source";
function textList(value) {
  return [value ?? []].flat().map(String).filter(Boolean);
}
function uniqueKey(node2) {
  return textList(node2.config.unique_key);
}
function strategyOf(node2) {
  const strategy = node2.config.incremental_strategy ?? "default";
  if (strategy === "default") return uniqueKey(node2).length > 0 ? "delete+insert" : "append";
  if (strategy === "append" || strategy === "merge" || strategy === "delete+insert") return strategy;
  throw new ProjectError(`The incremental strategy '${strategy}' is not supported.`, {
    hint: "Use append, merge or delete+insert."
  });
}
function strategyStatements(node2, merge2) {
  const strategy = strategyOf(node2);
  const key = uniqueKey(node2);
  const columns2 = identifiers(merge2.columns);
  const insert = `insert into ${merge2.table} (${columns2}) select ${columns2} from ${merge2.batch}`;
  if (strategy === "append" || key.length === 0) return [insert];
  const predicates = textList(node2.config.predicates ?? node2.config.incremental_predicates);
  if (strategy === "delete+insert") {
    const inBatch = `(${key.join(", ")}) in (select ${key.join(", ")} from ${merge2.batch} as ${source})`;
    return [`delete from ${merge2.table} as ${destination} where ${[inBatch, ...predicates].join("\nand ")}`, insert];
  }
  const matches2 = [...predicates, ...key.map((part) => `${source}.${part} = ${destination}.${part}`)];
  const assignments = updatedColumns(node2, merge2.columns).map((column) => `${column} = ${source}.${column}`);
  return [
    `merge into ${merge2.table} as ${destination} using ${merge2.batch} as ${source}
     on ${matches2.map((match) => `(${match})`).join(" and ")}
     when matched then update set ${assignments.join(", ")}
     when not matched then insert (${columns2}) values (${columns2})`
  ];
}
function updatedColumns({ config }, columns2) {
  const included = textList(config.merge_update_columns);
  const excluded = textList(config.merge_exclude_columns).map((name) => name.toLowerCase());
  if (included.length > 0 && excluded.length > 0) {
    throw new ProjectError("merge_update_columns and merge_exclude_columns are both set.", {
      hint: "Keep one of them."
    });
  }
  return included.length > 0 ? included : columns2.filter((name) => !excluded.includes(name.toLowerCase())).map(identifier);
}

// src/engine/incremental.ts
var batch = { schema: "pg_temp", name: "slim_ci_batch" };
function isIncremental(node2) {
  return node2.resource_type === "model" && node2.config.materialized === "incremental";
}
function shouldRefresh(node2, requested) {
  return node2.config.full_refresh ?? requested;
}
async function runIncrement(session, node2, { table, mode, beforeAltering }) {
  const { connection } = session;
  const query = await prepareQuery(session, node2, table, { ...mode, incremental: true });
  const { rowCount } = await session.runModel(`create temporary table ${batch.name} as ${query}`);
  await analyzeIfLarge(session, batch, rowCount);
  const { alterations, filled } = planColumns(
    node2,
    await columnsOf(connection, table),
    await columnsOf(connection, batch)
  );
  const destination2 = qualified(alterations.length > 0 && beforeAltering ? await beforeAltering() : table);
  if (alterations.length > 0) await connection.query(`alter table ${destination2} ${alterations.join(", ")}`);
  for (const sql of strategyStatements(node2, { table: destination2, batch: qualified(batch), columns: filled })) {
    await session.runModel(sql);
  }
  await connection.script([`drop table ${qualified(batch)}`]);
  return rowCount;
}

// src/engine/job.ts
function selectedRelations({ manifest, plan: plan2 }) {
  return plan2.nodes.flatMap(({ id }) => manifest.nodes[id] ?? []).filter(hasRelation);
}
function hasRelation({ resource_type, config }) {
  return ["model", "seed", "snapshot"].includes(resource_type) && config.materialized !== "ephemeral";
}
function hasWork({ manifest, plan: plan2 }) {
  return plan2.nodes.length > 0 || [...plan2.changed.keys()].some((id) => manifest.nodes[id]?.resource_type === "operation");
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
  run: run2,
  skip
}) {
  const followers = new Map([...prerequisites.keys()].map((id) => [id, []]));
  for (const [id, before] of prerequisites) for (const first of before) followers.get(first)?.push(id);
  const heights = chainLengths(prerequisites, followers);
  const waitingFor = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const inherited = /* @__PURE__ */ new Map();
  const postponed = /* @__PURE__ */ new Set();
  const ready2 = new ReadyTasks();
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
        ready2.add(id, heights.get(id) ?? 0);
        continue;
      }
      if (tasks.has(id) && verdict === "failed") skip(id);
      for (const follower of release(id, verdict)) unblocked.push(follower);
    }
  };
  const start = (id) => {
    const task = run2(id).then((verdict) => {
      stopping ||= failFast && verdict === "failed";
      admit(release(id, verdict));
    }).catch((error) => {
      errors.push(error);
      stopping = true;
    }).finally(() => {
      running.delete(task);
      fill();
    });
    running.add(task);
  };
  const fill = () => {
    while (!stopping && running.size < threads) {
      const id = ready2.takeHighest();
      if (id === void 0) return;
      start(id);
    }
  };
  admit([...prerequisites.keys()].filter((id) => waitingFor.get(id) === 0));
  fill();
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
function runPlan(job, { only, threads = job.threads, run: run2 }) {
  const ids = job.plan.nodes.map(({ id }) => id);
  return runSchedule({
    prerequisites: buildOrder(job.plan.graph, ids),
    tasks: only ?? new Set(ids),
    threads,
    failFast: job.failFast,
    skip: (id) => job.outcomes.record(id, { status: "skipped" }),
    async run(id) {
      const node2 = job.manifest.nodes[id];
      if (node2?.resource_type !== "model" || node2.config.materialized !== "ephemeral") return run2(id);
      job.outcomes.record(id, { status: "success" });
      return "done";
    }
  });
}
function verdictOf(succeeded) {
  return succeeded ? "done" : "failed";
}

// src/postgres/statements.ts
function splitStatements(script) {
  const statements = [];
  let first;
  let words = [];
  let parentheses = 0;
  let blocks = 0;
  const finish = (end) => {
    if (first) statements.push({ sql: script.slice(first.start, end).trimEnd(), words });
    first = void 0;
    words = [];
  };
  for (const token2 of tokenize(script)) {
    if (token2.text === ";" && parentheses <= 0 && blocks === 0) {
      finish(token2.start);
      continue;
    }
    first ??= token2;
    if (token2.text === "(") parentheses++;
    if (token2.text === ")") parentheses--;
    if (token2.kind !== "word") continue;
    const word2 = foldCase(token2.text);
    if (word2 === "atomic" ? words.at(-1) === "begin" : word2 === "case" && blocks > 0) blocks++;
    if (word2 === "end" && blocks > 0) blocks--;
    words.push(word2);
  }
  finish(script.length);
  return statements;
}
function beginsOrCommits({ words: [verb, object2] }) {
  return verb === "begin" || verb === "start" || verb === "end" || verb === "commit" && object2 !== "prepared";
}
function abandonsTransaction({ words }) {
  const [verb, object2] = words;
  return verb === "abort" || verb === "rollback" && !words.includes("to") || verb === "prepare" && object2 === "transaction";
}
function changesPrivileges({ words: [verb, object2] }) {
  return verb === "grant" || verb === "revoke" || verb === "alter" && object2 === "default";
}
function isQuery({ words }) {
  const [verb] = words;
  if (verb === "with") return !words.some((word2) => ["insert", "update", "delete", "merge"].includes(word2));
  return verb === "select" || verb === "values" || verb === "table" || verb === "show";
}
var irreversible = /\b(setval|dblink|dblink_exec|lo_export|pg_terminate_backend|pg_cancel_backend)"?\s*\(/i;
function irreversibleCall({ sql, words }) {
  if (words[0] === "copy" && (words.includes("to") || words.includes("program"))) return "copy to a file or a program";
  const code = tokenize(sql).filter(({ kind }) => kind !== "string");
  return irreversible.exec(code.map(({ text: text2 }) => text2).join(" "))?.[1];
}

// src/engine/session.ts
var nothing = { columns: [], rows: [], command: "", rowCount: 0 };
var Session = class {
  job;
  connection;
  locate;
  #gate;
  #ranScript = false;
  constructor(job, connection, locate2, gate) {
    this.job = job;
    this.connection = connection;
    this.locate = locate2;
    this.#gate = gate ?? (({ sql }) => connection.query(sql));
  }
  scope(self, { incremental = false, fullRefresh = false, invocation } = {}) {
    const { connection } = this;
    return {
      self,
      incremental,
      fullRefresh,
      invocation,
      locate: this.locate,
      database: {
        run: (sql) => this.runScript(sql),
        kindOf: async (relation) => (await findRelation(connection, relation))?.kind,
        columnsOf: (relation) => columnsOf(connection, relation),
        relationsIn: (schema2) => relationsIn(connection, [schema2]),
        schemaExists: async (schema2) => (await existingSchemas(connection, [schema2])).size > 0
      }
    };
  }
  runModel(sql) {
    return this.#gate({ sql, words: splitStatements(sql)[0]?.words ?? [] }, "model");
  }
  /** Only for a query whose transaction or savepoint is rolled back. */
  runQuery(sql) {
    return this.#gate({ sql, words: ["select"] }, "query");
  }
  /** Gives the last statement's result. */
  async runScript(script) {
    let result2 = nothing;
    for (const statement of splitStatements(script)) result2 = await this.runStatement(statement);
    return result2;
  }
  /** The transaction is ours: a project's `commit` would let a half-built or unguarded change through. */
  async runStatement(statement) {
    if (beginsOrCommits(statement)) return nothing;
    if (abandonsTransaction(statement)) {
      throw new ProjectError(`'${statement.words.slice(0, 2).join(" ")}' is not supported in a hook or a macro.`, {
        hint: "A node and its hooks run in one transaction. Raise an error to undo it."
      });
    }
    this.#ranScript = true;
    return this.#gate(statement, "script");
  }
  /** Call before the transaction ends, so that the next node on this connection starts clean. */
  async finish() {
    if (this.#ranScript) await resetSession(this.connection);
  }
};

// src/engine/supported.ts
var materializations = ["view", "table", "incremental", "seed", "test"];
var replacesEngine = /^(materialization_(view|table|incremental|seed|test)_(default|postgres)|(default__|postgres__)?(create_(table|view)_as|get_(incremental_\w+|merge|test)_sql))$/;
function supportedNode(manifest, id) {
  const node2 = manifest.nodes[id];
  if (!node2) throw unsupported("Unit tests");
  const { config } = node2;
  if (node2.language === "python") throw unsupported("Python models");
  if (!materializations.includes(config.materialized))
    throw unsupported(`Nodes materialized as '${config.materialized}'`);
  const replaced = Object.values(manifest.macros).find(({ name }) => replacesEngine.test(name));
  if (replaced) throw unsupported(`Macros that replace dbt's own materializations, such as ${replaced.name},`);
  if (node2.contract?.enforced) throw unsupported("Enforced contracts");
  for (const name of ["indexes", "grants", "persist_docs", "unlogged", "store_failures", "store_failures_as"]) {
    const value = config[name];
    if (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : value) throw unsupported(`'${name}' configs`);
  }
  if (node2.resource_type !== "test" && Buffer.byteLength(node2.alias) > maxNameBytes) {
    throw new ProjectError(`The name '${node2.alias}' is longer than Postgres's limit of ${maxNameBytes} bytes.`, {
      hint: "Give the node a shorter alias."
    });
  }
  return node2;
}
function unsupported(feature) {
  return new ProjectError(`${feature} are not supported.`, { hint: "Leave this node out with --exclude." });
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
  constructor(job, { fullRefresh, defer }) {
    const placed = new Map(selectedRelations(job).map((node2) => [node2.unique_id, relationOf(node2)]));
    this.#job = job;
    this.#fullRefresh = fullRefresh;
    this.#locate = followingSources(job.plan.graph, placed, defer);
    this.#schemas = [...new Set([...placed.values()].map(({ schema: schema2 }) => schema2))];
    this.#isSelected = new Map(
      Object.values(job.manifest.nodes).filter(hasRelation).map((node2) => [qualified(relationOf(node2)), placed.has(node2.unique_id)])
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
  async #runNode(connection, node2) {
    const session = new Session(this.#job, connection, this.#locate);
    const transaction = (work) => inTransaction(connection, async () => {
      const value = await work();
      await session.finish();
      return value;
    });
    if (node2.resource_type === "test") return transaction(() => runDataTest(session, node2));
    const self = relationOf(node2);
    const fullRefresh = shouldRefresh(node2, this.#fullRefresh);
    const existing = await findRelation(connection, self);
    const keepsTable = existing?.kind === "table" && !fullRefresh;
    const mode = { fullRefresh, incremental: keepsTable && isIncremental(node2) };
    const afterCommit = new Set(hooksOf(node2, "post-hook").filter(({ transaction: transaction2 }) => !transaction2));
    const runHooks = async (phase) => {
      for (const hook2 of hooksOf(node2, phase).filter(({ transaction: transaction2 }) => transaction2)) {
        await withSavepoint(connection, () => runHook(session, node2, hook2, self, mode)).catch((error) => {
          if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
          afterCommit.add(hook2);
        });
      }
    };
    for (const hook2 of hooksOf(node2, "pre-hook").filter(({ transaction: transaction2 }) => !transaction2)) {
      await outsideTransaction(connection, () => runHook(session, node2, hook2, self, mode));
    }
    const rows = await transaction(async () => {
      await runHooks("pre-hook");
      const { rows: rows2, builtBeside } = await this.#materialize(session, node2, {
        exists: existing !== void 0,
        keepsTable,
        mode
      });
      await this.#putInPlace(connection, self, builtBeside, () => runHooks("post-hook"));
      return rows2;
    });
    for (const hook2 of afterCommit)
      await outsideTransaction(connection, () => runHook(session, node2, hook2, self, mode));
    return { status: "success", rows };
  }
  async #materialize(session, node2, { exists: exists2, keepsTable, mode }) {
    const self = relationOf(node2);
    if (!exists2) return { rows: await createRelation(session, node2, { at: self, mode }), builtBeside: void 0 };
    const beside = { schema: self.schema, name: `slim_ci_new_${shortHash(self.name, 12)}` };
    if (mode.incremental) {
      let builtBeside;
      const beforeAltering = async () => {
        await copyTable(session.connection, self, beside);
        builtBeside = beside;
        return beside;
      };
      const rows2 = await runIncrement(session, node2, { table: self, mode, beforeAltering });
      return { rows: rows2, builtBeside };
    }
    const rows = await createRelation(session, node2, { at: beside, self, mode });
    const refilled = node2.resource_type === "seed" && keepsTable && await refill(session, self, beside);
    return { rows, builtBeside: refilled ? void 0 : beside };
  }
  async #putInPlace(connection, final, staged, postHooks) {
    if (!staged) {
      const old = this.#droppedViews.get(qualified(final));
      return old ? carry(connection, [{ old, name: final }], postHooks) : postHooks();
    }
    await retryWhileBusy(
      connection,
      () => swapRelations(connection, [{ staged, final }], {
        mayDrop: (view2) => this.#mayDrop(view2),
        onceInPlace: postHooks
      }),
      () => {
      }
    );
  }
  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  #mayDrop(view2) {
    const isSelected = this.#isSelected.get(qualified(view2));
    if (isSelected === void 0 || !isSelected && view2.grants.length > 0) return false;
    this.#droppedViews.set(qualified(view2), view2);
    if (!isSelected) {
      const message = `${display(view2)} no longer fits what it reads, and was dropped. Build it again.`;
      this.#job.outcomes.note({ kind: "warning", message });
    }
    return true;
  }
};
async function runHooksUnguarded(session, phase, schemas) {
  for (const hook2 of runHooksOf(session.job.manifest, phase)) {
    try {
      await outsideTransaction(session.connection, () => runRunHook(session, hook2, schemas));
    } catch (error) {
      return session.job.outcomes.blame(hook2.unique_id, error);
    }
  }
}

// src/context/builtins/basics.ts
import { createHash as createHash2 } from "node:crypto";

// src/jinja/limits.ts
var LIMITS = {
  "source size": { most: 1e7, unit: "characters", hint: "Split the file, or load its data as a seed." },
  nesting: { most: 100, unit: "levels", hint: "Move the inner part into a macro or a variable." },
  "recursion depth": { most: 200, unit: "calls", hint: "Look for a macro that calls itself without end." },
  "loop steps": { most: 3e6, unit: "steps", hint: "Look for a loop that never ends, or do the work in SQL." },
  "text size": { most: 2e7, unit: "characters", hint: "Look for text that doubles in a loop." },
  "list size": { most: 1e6, unit: "items", hint: "Look for a list that grows without end." },
  "range size": { most: 1e5, unit: "items", hint: "Use generate_series in SQL." },
  "integer size": { most: 4300, unit: "digits", hint: "Look for a huge power, or a number that squares in a loop." }
};
function enforce(limit, amount) {
  if (amount > LIMITS[limit].most) throw limitError(limit);
}
function limitError(limit) {
  const { most, unit: unit2, hint: hint2 } = LIMITS[limit];
  return new ProjectError(`The template passes the limit on ${limit} (${most.toLocaleString("en-US")} ${unit2}).`, {
    hint: hint2
  });
}
var Usage = class {
  steps = 0;
  depth = 0;
  /** How many of the calls in progress a `return()` can end. */
  returnable = 0;
};
var current;
function usage() {
  return current;
}
function chargeTo(account, work) {
  const outer = current;
  current = account;
  try {
    return work();
  } finally {
    current = outer;
  }
}
function spend(steps) {
  if (current === void 0) return;
  current.steps += steps;
  if (current.steps > LIMITS["loop steps"].most) throw limitError("loop steps");
}
function spendOnItems(count) {
  enforce("list size", count);
  spend(count / 32);
}
function spendOnText(length2) {
  enforce("text size", length2);
  spend(length2 / 256);
}

// src/jinja/locate.ts
var CALLERS_SHOWN = 6;
var trails = /* @__PURE__ */ new WeakMap();
function locate(thrown, { file: file2, line }, onStackOverflow) {
  const error = isStackOverflow(thrown) ? limitError(onStackOverflow) : thrown;
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  if (details.file === void 0 || details.file === file2 && details.line === void 0) {
    return amend(error, { file: file2, line: file2 === void 0 ? details.line ?? line : line });
  }
  if (file2 === void 0 || details.file === file2 && details.line === line) return error;
  const trail = trails.get(error) ?? { hint: details.hint, callers: /* @__PURE__ */ new Set() };
  trails.set(error, trail);
  const callers = [...trail.callers.add(`${file2}:${line}`)];
  if (callers.length > CALLERS_SHOWN) callers.splice(CALLERS_SHOWN - 2, callers.length - CALLERS_SHOWN + 1, "...");
  return amend(error, { hint: `${trail.hint ?? ""} Called from ${callers.join(", from ")}.`.trimStart() });
}
function isStackOverflow(error) {
  return error instanceof Error && /call stack size|stack overflow/i.test(error.message) && !("details" in error);
}
function amend(error, more) {
  return Object.assign(error, { details: { ...error.details, ...more } });
}

// src/jinja/values/text.ts
function str(value) {
  if (typeof value === "string") return value;
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value.str() : repr(value);
}
function repr(value) {
  switch (typeof value) {
    case "string":
      return quote(value);
    case "bigint":
      return value.toString();
    case "number":
      return floatRepr(value);
    case "boolean":
      return value ? "True" : "False";
    default:
      if (value === null) return "None";
      return Array.isArray(value) ? `[${reprItems(value, value, repr)}]` : value.repr();
  }
}
var beingPrinted = /* @__PURE__ */ new Set();
function reprItems(container, items2, print) {
  if (beingPrinted.has(container)) return "...";
  spend(1);
  beingPrinted.add(container);
  try {
    return joinText(items2, ", ", print);
  } finally {
    beingPrinted.delete(container);
  }
}
function joinText(items2, separator, print) {
  let text2;
  for (const item of items2) {
    text2 = text2 === void 0 ? print(item) : text2 + separator + print(item);
    enforce("text size", text2.length);
  }
  spendOnText(text2?.length ?? 0);
  return text2 ?? "";
}
function repeatText(text2, times) {
  if (times <= 0 || text2 === "") return "";
  spendOnText(text2.length * times);
  return text2.repeat(times);
}
function floatRepr(value) {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value < 0 ? "-inf" : "inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t", "\\": "\\\\" };
var NEEDS_ESCAPE = /\\|(?! )[\p{C}\p{Z}]/gu;
function quote(text2) {
  const escaped = text2.replace(NEEDS_ESCAPE, (character2) => SHORT_ESCAPES[character2] ?? hexEscape(character2));
  return text2.includes("'") && !text2.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}
function asciiRepr(value) {
  return repr(value).replace(new RegExp("\\P{ASCII}", "gu"), hexEscape);
}
function hexEscape(character2) {
  const hex = (character2.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}
var SURROGATE = /[\ud800-\udfff]/;
function codePoints(text2) {
  return SURROGATE.test(text2) ? Array.from(text2) : text2;
}
function sliceText(text2, start, end) {
  const part = codePoints(text2).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}
var SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
var ONE_SPACE = new RegExp(`[${SPACE}]`);
function strip(text2, side = "both", characters) {
  const points = characters === void 0 ? text2 : codePoints(text2);
  const goes = (point = "") => characters?.includes(point) ?? ONE_SPACE.test(point);
  let start = 0;
  let end = points.length;
  if (side !== "end") while (start < end && goes(points[start])) start++;
  if (side !== "start") while (end > start && goes(points[end - 1])) end--;
  const kept = points.slice(start, end);
  return typeof kept === "string" ? kept : kept.join("");
}

// src/jinja/values/value.ts
var NO_KWARGS = /* @__PURE__ */ new Map();
var identities = /* @__PURE__ */ new WeakMap();
var nextIdentity = 0;
var HostObject = class {
  repr() {
    return `<${this.typeName} object>`;
  }
  str() {
    return this.repr();
  }
  truthy() {
    return this.length?.() !== 0;
  }
  equals(other) {
    return this === other;
  }
  /** The object as a dict key: the same text exactly when `equals` holds, or undefined if it cannot be a key. */
  hash() {
    const identity = identities.get(this) ?? `object ${nextIdentity++}`;
    identities.set(this, identity);
    return identity;
  }
};
function typeName(value) {
  switch (typeof value) {
    case "string":
      return "str";
    case "bigint":
      return "int";
    case "number":
      return "float";
    case "boolean":
      return "bool";
    default:
      if (value === null) return "NoneType";
      return Array.isArray(value) ? "list" : value.typeName;
  }
}
function truthy(value) {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? value.length > 0 : value.truthy();
  return Boolean(value) || Number.isNaN(value);
}
function numeric(value) {
  if (typeof value === "bigint" || typeof value === "number") return value;
  return typeof value === "boolean" ? BigInt(value) : void 0;
}

// src/jinja/values/compare.ts
function equals(left, right) {
  if (left === right) return true;
  if (left instanceof HostObject) return left.equals(right) || right instanceof HostObject && right.equals(left);
  if (right instanceof HostObject) return right.equals(left);
  if (Array.isArray(left)) return Array.isArray(right) && sameItems(left, right);
  const a = numeric(left);
  const b = numeric(right);
  return a !== void 0 && b !== void 0 && a <= b && a >= b;
}
function sameItems(left, right) {
  if (left.length !== right.length) return false;
  spendOnItems(left.length + 8);
  return left.every((item, index) => equals(item, right[index] ?? null));
}
function hashKey(value) {
  if (typeof value === "string") return value.charCodeAt(0) === 0 ? `\0s${value}` : value;
  if (value === null) return "\0None";
  const number5 = numeric(value);
  if (number5 !== void 0) return `\0n${Number.isInteger(number5) ? BigInt(number5) : number5}`;
  const hash = value instanceof HostObject ? value.hash() : void 0;
  if (hash === void 0) throw new ProjectError(`A ${typeName(value)} cannot be a dict key or a member of a set.`);
  return `\0o${hash}`;
}
function compare(left, right) {
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  const a = numeric(left);
  const b = numeric(right);
  if (a !== void 0 && b !== void 0) return a < b ? -1 : a > b ? 1 : a <= b ? 0 : Number.NaN;
  if (Array.isArray(left) && Array.isArray(right)) return compareItems(left, right);
  const forward = left instanceof HostObject ? left.compare?.(right) : void 0;
  if (forward !== void 0) return forward;
  const backward = right instanceof HostObject ? right.compare?.(left) : void 0;
  if (backward !== void 0) return -backward;
  throw new ProjectError(`Cannot order '${typeName(left)}' and '${typeName(right)}'.`, {
    hint: "Convert one side first, for example with | int or | string."
  });
}
function compareItems(left, right) {
  const shared = Math.min(left.length, right.length);
  spendOnItems(shared);
  for (let index = 0; index < shared; index++) {
    const a = left[index] ?? null;
    const b = right[index] ?? null;
    if (!equals(a, b)) return compare(a, b);
  }
  return left.length - right.length;
}
function compareText(left, right) {
  if (left === right) return 0;
  if (codePoints(left) === left && codePoints(right) === right) return left < right ? -1 : 1;
  return Buffer.compare(Buffer.from(left), Buffer.from(right));
}
function sortBy(items2, keyOf2, reverse2 = false) {
  spend(items2.length);
  const direction = reverse2 ? -1 : 1;
  return items2.map((item, index) => ({ item, key: keyOf2(item, index) })).sort((a, b) => direction * compare(a.key, b.key)).map(({ item }) => item);
}

// src/jinja/values/iterate.ts
function isIterable(value) {
  return typeof value === "string" || Array.isArray(value) || value instanceof HostObject && !!value.iterate;
}
function iterate(value) {
  if (typeof value === "string" || Array.isArray(value)) return value;
  if (value instanceof HostObject && value.iterate) return value.iterate();
  throw new ProjectError(`'${typeName(value)}' object is not iterable.`);
}
function toList(value) {
  const items2 = iterate(value);
  if (Array.isArray(items2)) {
    spendOnItems(items2.length);
    return items2.slice();
  }
  const list2 = [];
  for (const item of items2) enforce("list size", list2.push(item));
  spendOnItems(list2.length);
  return list2;
}
function length(value) {
  if (typeof value === "string") return codePoints(value).length;
  if (Array.isArray(value)) return value.length;
  if (value instanceof HostObject && value.length) return value.length();
  throw new ProjectError(`'${typeName(value)}' object has no length.`, {
    hint: isIterable(value) ? "Put | list before | length." : void 0
  });
}
function contains(container, item) {
  if (typeof container === "string") {
    if (typeof item !== "string") throw new ProjectError(`Only a string can be in a string, not '${typeName(item)}'.`);
    spendOnText(container.length);
    return container.includes(item);
  }
  if (container instanceof HostObject && container.contains) return container.contains(item);
  let read3 = 0;
  let found = false;
  for (const candidate of iterate(container)) {
    read3++;
    found = equals(candidate, item);
    if (found) break;
  }
  spendOnItems(read3);
  return found;
}
function itemAt(items2, key) {
  if (typeof key !== "bigint" && typeof key !== "boolean") return void 0;
  const index = Number(key);
  return items2[index < 0 ? index + items2.length : index];
}

// src/jinja/values/collections.ts
var Tuple = class _Tuple extends HostObject {
  typeName = "tuple";
  items;
  constructor(items2) {
    super();
    this.items = items2;
  }
  item(key) {
    return itemAt(this.items, key);
  }
  slice(positions2) {
    return new _Tuple(positions2.map((position2) => this.items[position2] ?? null));
  }
  iterate() {
    return this.items;
  }
  length() {
    return this.items.length;
  }
  compare(other) {
    return other instanceof _Tuple ? compareItems(this.items, other.items) : void 0;
  }
  equals(other) {
    return other instanceof _Tuple && sameItems(this.items, other.items);
  }
  hash() {
    let hash = "tuple";
    for (const key of this.items.map(hashKey)) hash += ` ${key.length}:${key}`;
    spendOnText(hash.length);
    return hash;
  }
  repr() {
    return `(${reprItems(this, this.items, repr)}${this.items.length === 1 ? "," : ""})`;
  }
};
var Dict = class _Dict extends HostObject {
  typeName = "dict";
  #values = /* @__PURE__ */ new Map();
  /** Only the keys that are not their own hash, so a dict of strings is one plain Map. */
  #keys;
  constructor(entries) {
    super();
    if (entries) for (const [key, value] of entries) this.set(key, value);
  }
  /** A dict with string keys, from an object literal. */
  static of(members) {
    return new _Dict(Object.entries(members));
  }
  get size() {
    return this.#values.size;
  }
  get(key) {
    return this.#values.get(hashKey(key));
  }
  has(key) {
    return this.#values.has(hashKey(key));
  }
  set(key, value) {
    const hash = hashKey(key);
    if (hash !== key && !this.#values.has(hash)) {
      this.#keys ??= /* @__PURE__ */ new Map();
      this.#keys.set(hash, key);
    }
    this.#values.set(hash, value);
    return this;
  }
  delete(key) {
    const hash = hashKey(key);
    this.#keys?.delete(hash);
    return this.#values.delete(hash);
  }
  clear() {
    this.#keys = void 0;
    this.#values.clear();
  }
  keys() {
    return this.#keys ? Array.from(this.entries(), ([key]) => key) : this.#values.keys();
  }
  values() {
    return this.#values.values();
  }
  entries() {
    return this.#keys ? this.#typedEntries(this.#keys) : this.#values.entries();
  }
  *#typedEntries(keys) {
    for (const [hash, value] of this.#values) yield [keys.has(hash) ? keys.get(hash) ?? null : hash, value];
  }
  item(key) {
    const unhashable = Array.isArray(key) || key instanceof HostObject && key.hash() === void 0;
    return unhashable ? void 0 : this.get(key);
  }
  iterate() {
    return this.keys();
  }
  length() {
    return this.size;
  }
  contains(key) {
    return this.has(key);
  }
  equals(other) {
    if (!(other instanceof _Dict) || other.size !== this.size) return false;
    spendOnItems(this.size + 8);
    for (const [key, value] of this.entries()) {
      const theirs = other.get(key);
      if (theirs === void 0 || !equals(value, theirs)) return false;
    }
    return true;
  }
  hash() {
    return void 0;
  }
  repr() {
    return `{${reprItems(this, this.entries(), ([key, value]) => `${repr(key)}: ${repr(value)}`)}}`;
  }
};
var ValueSet = class _ValueSet extends HostObject {
  typeName = "set";
  #members = /* @__PURE__ */ new Map();
  constructor(members = []) {
    super();
    for (const member2 of members) this.add(member2);
    spendOnItems(this.#members.size);
  }
  add(member2) {
    const hash = hashKey(member2);
    if (!this.#members.has(hash)) this.#members.set(hash, member2);
  }
  delete(member2) {
    return this.#members.delete(hashKey(member2));
  }
  /** The members that pass a test, as a new set. */
  where(test) {
    return new _ValueSet([...this.iterate()].filter(test));
  }
  isSubsetOf(other) {
    return [...this.iterate()].every((member2) => other.contains(member2));
  }
  iterate() {
    return this.#members.values();
  }
  length() {
    return this.#members.size;
  }
  contains(member2) {
    return this.#members.has(hashKey(member2));
  }
  compare(other) {
    if (!(other instanceof _ValueSet)) return void 0;
    return this.isSubsetOf(other) || other.isSubsetOf(this) ? this.length() - other.length() : Number.NaN;
  }
  operate(operator, other) {
    return operator === "-" && other instanceof _ValueSet ? this.where((member2) => !other.contains(member2)) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hash() {
    return void 0;
  }
  repr() {
    return this.length() === 0 ? "set()" : `{${reprItems(this, this.iterate(), repr)}}`;
  }
};

// src/jinja/syntax/escapes.ts
var ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(.))/gsu;
var SIMPLE_ESCAPES = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	",
  v: "\v"
};
function decodeEscapes(text2) {
  if (!text2.includes("\\")) return text2;
  return text2.replace(ESCAPE, (written, octal, hex, other = "") => {
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    const code = hex ? Number.parseInt(hex.slice(1), 16) : void 0;
    if (code !== void 0 && code <= 1114111) return String.fromCodePoint(code);
    if (hex || "xuUN".includes(other)) {
      const fault = other === "N" ? "is not supported" : "is not a valid escape";
      throw new ProjectError(`'${written}' ${fault} in a string.`, { hint: "For a plain backslash, write two." });
    }
    return SIMPLE_ESCAPES[other] ?? (other > "\x7F" ? hexEscape(other) : written);
  });
}

// src/jinja/syntax/tokenizer.ts
var import_lexer = __toESM(require_lexer(), 1);
var SPACES = new RegExp(`[${SPACE}]*`, "y");
var OPENING = /\{([{%#])([-+]?)/g;
var RAW = /\s*raw\s*(-?)%\}/y;
var END_RAW = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
var CLOSING = { variable: /-?\}\}/y, block: /[-+]?%\}/y };
var NAME = new RegExp("[\\p{XID_Start}_]\\p{XID_Continue}*", "uy");
var FLOAT = /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[+-]?\d+(?:_\d+)*|\.\d+(?:_\d+)*)/iy;
var INTEGER = /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*/iy;
var ASSIGNMENT = /\s*=(?!=)/y;
var PUNCTUATION = "()[]{}%*-+~/,:|.<>=!";
var STRING = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"/sy;
var Tokenizer = class extends (0, import_lexer.lex)("").constructor {
  #tag = "block";
  #tagLine = 0;
  #brackets = 0;
  #nextNewline;
  constructor(source3, firstLine) {
    super(source3);
    this.lineno = firstLine;
    this.#nextNewline = source3.indexOf("\n");
  }
  nextToken() {
    if (this.in_code) return this.#codeToken();
    while (this.index < this.str.length) {
      const token2 = this.#textToken();
      if (token2 && token2.value !== "") return token2;
    }
    return null;
  }
  /** Whether `=` comes next, which makes the name just read a keyword. */
  atAssignment() {
    return this.#find(ASSIGNMENT) !== null;
  }
  #textToken() {
    const opening2 = this.#find(OPENING);
    if (!opening2 || opening2.index > this.index) return this.#text(opening2?.index ?? this.str.length, opening2?.[2]);
    const { lineno } = this;
    this.#moveTo(this.index + opening2[0].length);
    if (opening2[1] === "#") return this.#skipComment();
    if (opening2[1] === "%" && this.#find(RAW)) return this.#rawText();
    this.in_code = true;
    this.#tag = opening2[1] === "%" ? "block" : "variable";
    this.#tagLine = lineno;
    this.#brackets = 0;
    return { type: `${this.#tag}-start`, value: `{${opening2[1]}`, lineno };
  }
  #text(end, nextSign) {
    const text2 = this.str.slice(this.index, end);
    const token2 = { type: "data", value: nextSign === "-" ? strip(text2, "end") : text2, lineno: this.lineno };
    this.#moveTo(end);
    return token2;
  }
  #skipComment() {
    const end = this.str.indexOf("#}", this.index);
    if (end < 0) throw new ProjectError("This comment is never closed.", { hint: "Add #}." });
    const trims = end > this.index && this.str[end - 1] === "-";
    this.#moveTo(end + 2);
    if (trims) this.#take(SPACES);
  }
  #rawText() {
    const end = this.#find(END_RAW);
    if (!end) throw new ProjectError("This {% raw %} is never closed.", { hint: "Add {% endraw %}." });
    if (this.#take(RAW)?.endsWith("-%}")) this.#take(SPACES);
    const token2 = this.#text(end.index, end[1]);
    this.#moveTo(end.index + end[0].length);
    if (end[2] === "-") this.#take(SPACES);
    return token2;
  }
  #codeToken() {
    this.#take(SPACES);
    const { lineno } = this;
    const first = this.str[this.index];
    if (first === void 0) {
      const closing = this.#tag === "block" ? "%}" : "}}";
      throw new ProjectError("This tag is never closed.", { line: this.#tagLine, hint: `Add ${closing}.` });
    }
    if (PUNCTUATION.includes(first)) return this.#punctuation(first);
    if (first === "'" || first === '"') {
      const quoted2 = this.#take(STRING);
      if (!quoted2) throw new ProjectError("This string is never closed.", { hint: `Add the missing ${first}.` });
      return { type: "string", value: decodeEscapes(quoted2.slice(1, -1)), lineno };
    }
    const name = this.#take(NAME);
    if (name) return { type: "symbol", value: name, lineno };
    const float2 = this.#take(FLOAT);
    const number5 = float2 ?? this.#take(INTEGER);
    if (number5) return { type: float2 ? "float" : "int", value: number5.replaceAll("_", ""), lineno };
    const [character2] = this.str.slice(this.index, this.index + 2);
    throw new ProjectError(`Unexpected character ${JSON.stringify(character2)} inside a tag.`, {
      hint: /[‘’“”]/.test(first) ? "Use straight quotes." : void 0
    });
  }
  #punctuation(first) {
    const { lineno } = this;
    const closing = this.#brackets === 0 ? this.#take(CLOSING[this.#tag]) : void 0;
    if (closing) {
      this.in_code = false;
      if (closing.startsWith("-")) this.#take(SPACES);
      return { type: `${this.#tag}-end`, value: closing.slice(-2), lineno };
    }
    if ("([{".includes(first)) this.#brackets++;
    if (")]}".includes(first)) this.#brackets--;
    if (!"}%-".includes(first)) return super.nextToken();
    this.index++;
    return { type: first === "}" ? "right-curly" : "operator", value: first, lineno };
  }
  #find(pattern2) {
    pattern2.lastIndex = this.index;
    return pattern2.exec(this.str);
  }
  #take(pattern2) {
    const text2 = this.#find(pattern2)?.[0];
    if (text2) this.#moveTo(this.index + text2.length);
    return text2;
  }
  #moveTo(index) {
    this.index = index;
    while (this.#nextNewline >= 0 && this.#nextNewline < index) {
      this.lineno++;
      this.#nextNewline = this.str.indexOf("\n", this.#nextNewline + 1);
    }
  }
};

// src/jinja/syntax/literal.ts
function literalOf(node2) {
  switch (node2.typename) {
    case "Literal":
      return node2.value;
    case "Neg": {
      const number5 = numeric(literalOf(node2.target) ?? null);
      return number5 === void 0 ? void 0 : -number5;
    }
    case "List":
    case "Tuple":
    case "Dict": {
      const items2 = node2.items.map(literalOf);
      if (!items2.every((item) => item !== void 0)) return void 0;
      if (node2.typename !== "Dict") return node2.typename === "List" ? items2 : new Tuple(items2);
      return items2.some((item, index) => index % 2 === 0 && item && typeof item === "object") ? void 0 : dictOf(items2);
    }
    default:
      return void 0;
  }
}
function dictOf(items2) {
  const dict = new Dict();
  for (let index = 0; index < items2.length; index += 2) dict.set(items2[index] ?? null, items2[index + 1] ?? null);
  return dict;
}
var DIGITS = String.raw`\d(?:_?\d)*`;
var GAP = String.raw`(?:\s|#.*)*`;
var pattern = (source3) => new RegExp(source3, "iy");
var SKIPPED = pattern(GAP);
var FLOAT2 = pattern(
  String.raw`(?:${DIGITS}\.(?:${DIGITS})?|\.${DIGITS})(?:e[+-]?${DIGITS})?|${DIGITS}e[+-]?${DIGITS}`
);
var STRING2 = /([ru]?)(?:('''|""")((?:[^\\]|\\[\s\S])*?)\2|(['"])((?:[^\\\n]|\\[\s\S])*?)\4)/iy;
var WORD = /(?:True|False|None)\b|set\(\s*\)/y;
function literalEval(text2) {
  let position2 = 0;
  const take = (wanted) => {
    SKIPPED.lastIndex = position2;
    SKIPPED.test(text2);
    const token2 = typeof wanted === "string" ? pattern(`[\\${wanted}]`) : wanted;
    token2.lastIndex = SKIPPED.lastIndex;
    const found = token2.exec(text2);
    if (found) position2 = token2.lastIndex;
    return found;
  };
  const reject = () => {
    throw new ProjectError("Not a literal.");
  };
  const readItems = (close, first, readItem) => {
    const items2 = first;
    while (!take(close)) {
      if (items2.length > 0 && !take(",")) reject();
      if (take(close)) break;
      items2.push(...readItem());
    }
    return items2;
  };
  const readTuple = (close, depth) => {
    const first = read3(depth);
    return take(close) ? first : new Tuple(readItems(close, [first], () => [read3(depth)]));
  };
  const readBraces = (depth) => {
    if (take("}")) return new Dict();
    const first = read3(depth);
    if (!take(":")) return new ValueSet(readItems("}", [first], () => [read3(depth)]));
    return dictOf(readItems("}", [first, read3(depth)], () => [read3(depth), take(":") ? read3(depth) : reject()]));
  };
  const readNumber2 = () => {
    const sign = take(/[+-]/y)?.[0];
    const float2 = take(FLOAT2);
    const digits = (float2 ?? take(INTEGER) ?? reject())[0].replaceAll("_", "");
    enforce("integer size", digits.length);
    const number5 = float2 ? Number(digits) : BigInt(digits);
    return sign === "-" ? -number5 : number5;
  };
  const read3 = (depth) => {
    enforce("nesting", depth);
    if (take("[")) return readItems("]", [], () => [read3(depth + 1)]);
    if (take("(")) return take(")") ? new Tuple([]) : readTuple(")", depth + 1);
    if (take("{")) return readBraces(depth + 1);
    const word2 = take(WORD)?.[0];
    if (word2) return word2 === "None" ? null : word2.startsWith("set") ? new ValueSet() : word2 === "True";
    let joined;
    for (let quoted2 = take(STRING2); quoted2; quoted2 = take(STRING2)) {
      const inner = quoted2[3] ?? quoted2[5] ?? "";
      joined = (joined ?? "") + (quoted2[1]?.toLowerCase() === "r" ? inner : decodeEscapes(inner));
    }
    return joined ?? readNumber2();
  };
  try {
    return readTuple(/$/y, 0);
  } catch (error) {
    if (error instanceof ProjectError) return void 0;
    throw error;
  }
}

// src/jinja/syntax/tree.ts
function argumentsOf({ positional, keywords, star, doubleStar }) {
  return [...positional, ...keywords.values(), ...star ? [star] : [], ...doubleStar ? [doubleStar] : []];
}
function operandsOf(node2) {
  switch (node2.typename) {
    case "Literal":
    case "TemplateData":
    case "Name":
      return [];
    case "List":
    case "Tuple":
    case "Concat":
    case "Dict":
      return node2.items;
    case "Attribute":
    case "Not":
    case "Neg":
    case "Pos":
      return [node2.target];
    case "Item":
      return [node2.target, node2.key];
    case "Slice":
      return [node2.target, ...node2.bounds];
    case "Call":
      return [node2.target, ...argumentsOf(node2.args)];
    case "Filter":
    case "Test":
      return [node2.target, ...argumentsOf(node2.application.args)];
    case "Or":
    case "And":
    case "Pow":
    case "Arithmetic":
      return [node2.left, node2.right];
    case "Compare":
      return [node2.first, ...node2.rest.map(({ operand }) => operand)];
    case "Conditional":
      return [node2.test, node2.consequent, ...node2.alternative ? [node2.alternative] : []];
  }
}
function namesIn(target) {
  if (target.kind === "tuple") return target.items.flatMap(namesIn);
  return target.kind === "name" ? [target.name] : [];
}

// src/jinja/syntax/analysis.ts
function analyze(body) {
  const analyzer = new Analyzer();
  analyzer.scope([], body);
  return { names: analyzer.names, calls: analyzer.calls };
}
var Analyzer = class {
  names = /* @__PURE__ */ new Set();
  calls = [];
  #scopes = [];
  /** Gives the names that the body sets. */
  scope(bound, body, expressions = []) {
    const scope = new Set(bound);
    this.#scopes.push(scope);
    for (const expression of expressions) if (expression) this.#expression(expression);
    for (const statement of body) this.#statement(statement);
    this.#scopes.pop();
    return scope;
  }
  #statement(node2) {
    switch (node2.typename) {
      case "Output":
        this.#expression(node2.children[0]);
        break;
      case "Do":
        this.#expression(node2.expression);
        break;
      case "If": {
        const branches = node2.branches.map(({ test, body }) => this.scope([], body, [test]));
        for (const name of this.scope([], node2.otherwise)) {
          if (branches.every((branch) => branch.has(name))) this.#assign({ kind: "name", name });
        }
        break;
      }
      case "For":
        this.#expression(node2.source);
        this.scope([...namesIn(node2.target), "loop"], node2.body, [node2.test]);
        this.scope([], node2.otherwise);
        break;
      case "Set":
        this.#expression(node2.value);
        this.#assign(node2.target);
        break;
      case "Capture":
        this.scope(
          [],
          node2.body,
          node2.filters.flatMap(({ args }) => argumentsOf(args))
        );
        if (node2.target) this.#assign(node2.target);
        break;
      case "With":
        for (const value of node2.values) this.#expression(value);
        this.scope(node2.targets.flatMap(namesIn), node2.body);
        break;
      case "Macro":
        this.#assign({ kind: "name", name: node2.binding });
        this.#macro(node2.definition);
        break;
      case "CallBlock":
        this.#expression(node2.call);
        this.#macro(node2.caller);
        break;
    }
  }
  #assign(target) {
    for (const name of namesIn(target)) this.#scopes.at(-1)?.add(name);
  }
  #macro({ parameters, body }) {
    const names = parameters.map(({ name }) => name);
    const defaults = parameters.map(({ fallback }) => fallback);
    this.scope(names, body, defaults);
  }
  /** Gives the expression's dotted name, if it is one that starts with a free name. */
  #expression(node2) {
    const [first] = operandsOf(node2).map((operand) => this.#expression(operand));
    let name;
    if (node2.typename === "Name" && !this.#scopes.some((scope) => scope.has(node2.name))) name = node2.name;
    else if (first === void 0) return void 0;
    else if (node2.typename === "Attribute") name = `${first}.${node2.name}`;
    else if (node2.typename === "Item") {
      const key = literalOf(node2.key);
      if (typeof key === "string") name = `${first}.${key}`;
    } else if (node2.typename === "Call") {
      const { positional, keywords, star } = node2.args;
      const args = [...positional.map(literalOf), ...star ? [void 0] : []];
      const kwargs = new Map(Array.from(keywords, ([key, value]) => [key, literalOf(value)]));
      this.calls.push({ name: first, args, kwargs, line: node2.lineno });
    }
    if (name !== void 0) this.names.add(name);
    return name;
  }
};

// src/jinja/task.ts
function isTask(outcome) {
  return typeof outcome === "object" && outcome !== null && outcome[Symbol.toStringTag] === "Generator";
}
function andThen(outcome, next) {
  return isTask(outcome) ? later(outcome, next) : next(outcome);
}
function* later(task, next) {
  const outcome = next(yield* task);
  return isTask(outcome) ? yield* outcome : outcome;
}
function repeat(step) {
  for (; ; ) {
    const outcome = step();
    if (isTask(outcome)) return repeatLater(outcome, step);
    if (outcome !== void 0) return outcome;
  }
}
function* repeatLater(first, step) {
  let result2 = yield* first;
  while (result2 === void 0) {
    const outcome = step();
    result2 = isTask(outcome) ? yield* outcome : outcome;
  }
  return result2;
}
function attempt(work, recover, finish) {
  let outcome;
  try {
    outcome = work();
    return isTask(outcome) ? attemptLater(outcome, recover, finish) : outcome;
  } catch (error) {
    return recover(error);
  } finally {
    if (!isTask(outcome)) finish?.();
  }
}
function* attemptLater(task, recover, finish) {
  try {
    return yield* task;
  } catch (error) {
    return recover(error);
  } finally {
    finish?.();
  }
}
function* wait(promise) {
  return yield promise;
}
function runSync(task) {
  return chargeTo(usage() ?? new Usage(), () => {
    let step = task.next();
    while (!step.done) {
      step.value.catch(() => {
      });
      step = task.throw(new ProjectError("This call has to wait for a result, which is not possible here."));
    }
    return step.value;
  });
}
async function runAsync(task) {
  const account = new Usage();
  let step = chargeTo(account, () => task.next());
  while (!step.done) {
    step = await step.value.then(
      (result2) => chargeTo(account, () => task.next(result2)),
      (error) => chargeTo(account, () => task.throw(error))
    );
  }
  return step.value;
}

// src/jinja/values/undefined.ts
var Undefined = class _Undefined extends HostObject {
  typeName = "Undefined";
  /** The message to fail with, such as `'amount' is undefined.` */
  reason;
  lenient;
  constructor(reason, lenient = false) {
    super();
    this.reason = reason;
    this.lenient = lenient;
  }
  fail() {
    throw new ProjectError(this.reason, { hint: "Check the spelling, and that it is defined before it is used." });
  }
  #chain() {
    return this.lenient ? this : this.fail();
  }
  attribute() {
    return this.#chain();
  }
  item() {
    return this.#chain();
  }
  slice() {
    return this.#chain();
  }
  call() {
    return this.#chain();
  }
  iterate() {
    return [];
  }
  length() {
    return 0;
  }
  compare() {
    return this.fail();
  }
  operate() {
    return this.fail();
  }
  negate() {
    return this.fail();
  }
  equals(other) {
    return other instanceof _Undefined && other.lenient === this.lenient;
  }
  hash() {
    return `Undefined ${this.lenient}`;
  }
  repr() {
    return "Undefined";
  }
  str() {
    return "";
  }
};

// src/jinja/values/function.ts
var HostFunction = class extends HostObject {
  typeName = "function";
  name;
  #body;
  constructor(name, body) {
    super();
    this.name = name;
    this.#body = body;
  }
  call(args, kwargs) {
    return this.#body(args, kwargs);
  }
  repr() {
    return `<function ${this.name}>`;
  }
};
function defineFunction(name, parameters, body) {
  return new HostFunction(name, (args, kwargs) => body(...bind(name, parameters, args, kwargs)));
}
var Methods = class {
  #methods = /* @__PURE__ */ new Map();
  /** Several names are aliases. */
  add(names, parameters, body) {
    for (const name of [names].flat()) {
      this.#methods.set(name, (self, args, kwargs) => body(self, ...bind(name, parameters, args, kwargs)));
    }
    return this;
  }
  get(name) {
    return this.#methods.get(name);
  }
  /** What `self.name` is, for `HostObject.attribute`. */
  bind(self, name) {
    const method = this.#methods.get(name);
    return method && new HostFunction(name, (args, kwargs) => method(self, args, kwargs));
  }
};
function* call(callee, args = [], kwargs = NO_KWARGS) {
  const outcome = invoke(callee, args, kwargs);
  return isTask(outcome) ? yield* outcome : outcome;
}
function invoke(callee, args, kwargs) {
  if (callee instanceof HostObject && callee.call) return callee.call(args, kwargs);
  throw new ProjectError(`'${typeName(callee)}' object is not callable.`);
}
var parsedParameters = /* @__PURE__ */ new Map();
function parseParameter(notation) {
  let parameter = parsedParameters.get(notation);
  if (!parameter) {
    const [, stars = "", name = "", optional3, kind = ""] = /^(\**)(\w*)(\?)?(?:: (\w+))?$/.exec(notation) ?? [];
    parameter = { name, stars: stars.length, optional: optional3 !== void 0, kind };
    parsedParameters.set(notation, parameter);
  }
  return parameter;
}
function bind(callee, parameters, args, kwargs) {
  const bound = [];
  const unclaimed = kwargs.size > 0 ? new Map(kwargs) : void 0;
  let position2 = 0;
  for (const notation of parameters) {
    const parameter = parseParameter(notation);
    if (parameter.stars === 2) {
      bound.push(new Dict(unclaimed));
      unclaimed?.clear();
    } else if (parameter.stars === 1) {
      bound.push(args.slice(position2));
      position2 = args.length;
    } else if (position2 < args.length) {
      if (unclaimed?.has(parameter.name)) throw new ProjectError(`${callee}() got two values for '${parameter.name}'.`);
      bound.push(convert(callee, parameter, args[position2++]));
    } else {
      bound.push(convert(callee, parameter, unclaimed?.get(parameter.name)));
      unclaimed?.delete(parameter.name);
    }
  }
  if (position2 < args.length) {
    throw new ProjectError(`${callee}() takes at most ${position2} argument(s), but got ${args.length}.`);
  }
  for (const name of unclaimed?.keys() ?? []) throw new ProjectError(`${callee}() has no argument '${name}'.`);
  return bound;
}
function convert(callee, { name, optional: optional3, kind }, value) {
  if (value === void 0) {
    if (optional3) return void 0;
    throw new ProjectError(`${callee}() needs the argument '${name}'.`);
  }
  if (kind === "" || kind === "str" && typeof value === "string") return value;
  if (kind === "bool") return truthy(value);
  if (kind === "int" && (typeof value === "bigint" || typeof value === "boolean")) return Number(value);
  if (value === null && optional3) return void 0;
  const why = value instanceof Undefined ? ` ${value.reason}` : "";
  throw new ProjectError(`The argument '${name}' of ${callee}() must be ${kind}, not ${typeName(value)}.${why}`);
}

// src/jinja/interpreter/code.ts
var Return = class {
  value;
  constructor(value) {
    this.value = value;
  }
};
function conditional(around) {
  return { ...around, needs: void 0 };
}
function scoped(around) {
  return { ...around, needs: around.allNeeds };
}
function evaluateAll(parts, frame) {
  const values = [];
  for (const part of parts) {
    const outcome = part(frame);
    if (isTask(outcome)) return evaluateRest(outcome, values, parts, frame);
    values.push(outcome);
  }
  return values;
}
function* evaluateRest(pending, values, parts, frame) {
  values.push(yield* pending);
  for (const part of parts.slice(values.length)) {
    const outcome = part(frame);
    values.push(isTask(outcome) ? yield* outcome : outcome);
  }
  return values;
}
function executeAll(statements, frame) {
  let done = 0;
  for (const statement of statements) {
    const outcome = statement(frame);
    done++;
    if (outcome !== void 0) return isTask(outcome) ? executeRest(outcome, statements.slice(done), frame) : outcome;
  }
  return void 0;
}
function* executeRest(pending, rest, frame) {
  let signal = yield* pending;
  for (const statement of rest) {
    if (signal !== void 0) break;
    const outcome = statement(frame);
    signal = isTask(outcome) ? yield* outcome : outcome;
  }
  return signal;
}

// src/jinja/values/iterators.ts
var Lazy = class extends HostObject {
  typeName = "generator";
  #source;
  constructor(source3) {
    super();
    this.#source = source3[Symbol.iterator]();
  }
  iterate() {
    return { [Symbol.iterator]: () => ({ next: () => this.#source.next() }) };
  }
};
var Range = class _Range extends HostObject {
  typeName = "range";
  #bounds;
  #length;
  constructor(start, stop, step) {
    super();
    this.#bounds = { start, stop, step };
    this.#length = Math.max(0, Number((stop - start + step - (step > 0n ? 1n : -1n)) / step));
    enforce("range size", this.#length);
  }
  #at(index) {
    return this.#bounds.start + BigInt(index) * this.#bounds.step;
  }
  attribute(name) {
    return name === "start" || name === "stop" || name === "step" ? this.#bounds[name] : void 0;
  }
  item(key) {
    if (typeof key !== "bigint" && typeof key !== "boolean") return void 0;
    const index = Number(key) < 0 ? Number(key) + this.#length : Number(key);
    return index >= 0 && index < this.#length ? this.#at(index) : void 0;
  }
  slice(positions2) {
    const [first = 0, second = first + 1] = positions2;
    const last = positions2.at(-1) ?? first - 1;
    const step = BigInt(second - first) * this.#bounds.step;
    return new _Range(this.#at(first), this.#at(last + Math.sign(second - first)), step);
  }
  *iterate() {
    for (let index = 0; index < this.#length; index++) yield this.#at(index);
  }
  length() {
    return this.#length;
  }
  equals(other) {
    return other instanceof _Range && other.hash() === this.hash();
  }
  hash() {
    return this.#length === 0 ? "range" : `range ${this.#length} ${this.#at(0)} ${this.#at(this.#length - 1)}`;
  }
  repr() {
    const { start, stop, step } = this.#bounds;
    return `range(${start}, ${stop}${step === 1n ? "" : `, ${step}`})`;
  }
};
var DictView = class _DictView extends HostObject {
  typeName;
  #dict;
  #part;
  constructor(dict, part) {
    super();
    this.typeName = `dict_${part}`;
    this.#dict = dict;
    this.#part = part;
  }
  iterate() {
    return this.#part === "items" ? pairs(this.#dict.entries()) : this.#dict[this.#part]();
  }
  length() {
    return this.#dict.size;
  }
  contains(item) {
    return this.#part === "keys" ? this.#dict.has(item) : contains(new Lazy(this.iterate()), item);
  }
  operate(operator, other, reflected) {
    if (operator !== "-" || this.#part === "values") return void 0;
    const [left, right] = reflected ? [other, this] : [this, other];
    return new ValueSet(toList(left)).operate("-", new ValueSet(toList(right)));
  }
  equals(other) {
    const setLike = other instanceof ValueSet || other instanceof _DictView && other.#part !== "values";
    if (!setLike || this.#part === "values") return this === other;
    return other.length() === this.length() && toList(this).every((item) => other.contains(item));
  }
  repr() {
    return `${this.typeName}([${reprItems(this, this.iterate(), repr)}])`;
  }
};
function* pairs(entries) {
  for (const entry of entries) yield new Tuple(entry);
}

// src/jinja/methods/dict.ts
var DICT_METHODS = new Methods().add("get", ["key", "default?"], (dict, key, fallback = null) => {
  const value = dict.get(key);
  return value === void 0 ? fallback : value;
}).add("keys", [], (dict) => new DictView(dict, "keys")).add("values", [], (dict) => new DictView(dict, "values")).add("items", [], (dict) => new DictView(dict, "items")).add("copy", [], (dict) => update(new Dict(), [dict])).add("update", ["*others", "**keywords"], (dict, others, keywords) => {
  update(dict, others, keywords);
  return null;
}).add("setdefault", ["key", "default?"], (dict, key, fallback = null) => {
  if (!dict.has(key)) dict.set(key, fallback);
  return dict.get(key) ?? null;
}).add("pop", ["key", "default?"], (dict, key, fallback) => {
  const value = dict.has(key) ? dict.get(key) : fallback;
  if (value === void 0) throw new ProjectError("pop() did not find the key.");
  dict.delete(key);
  return value;
}).add("popitem", [], (dict) => {
  spendOnItems(dict.size);
  const last = [...dict.entries()].at(-1);
  if (!last) throw new ProjectError("popitem() needs a dict that is not empty.");
  dict.delete(last[0]);
  return new Tuple(last);
}).add("clear", [], (dict) => {
  dict.clear();
  return null;
}).add("fromkeys", ["keys", "value?"], (_, keys, value = null) => new Dict(toList(keys).map((key) => [key, value])));
function update(dict, positional, keywords) {
  if (positional.length > 1) throw new ProjectError("A dict is filled from at most one positional argument.");
  for (const source3 of keywords ? [...positional, keywords] : positional) {
    if (source3 instanceof Undefined && !source3.lenient) source3.fail();
    const entries = source3 instanceof HostObject && source3.entries ? [...source3.entries()] : toList(source3).map(toList);
    spendOnItems(entries.length);
    for (const entry of entries) {
      if (entry.length !== 2) throw new ProjectError(`A dict is filled from pairs, not from ${entry.length} item(s).`);
      dict.set(entry[0] ?? null, entry[1] ?? null);
    }
  }
  return dict;
}

// src/jinja/methods/list.ts
function sequenceMethods() {
  return new Methods().add("count", ["value"], (items2, value) => {
    spendOnItems(items2.length);
    return BigInt(items2.filter((item) => equals(item, value)).length);
  }).add("index", ["value", "start?: int", "stop?: int"], (items2, value, start = 0, stop = items2.length) => {
    return BigInt(items2.slice(0, start).length + position(items2.slice(start, stop), value, "index"));
  });
}
var TUPLE_METHODS = sequenceMethods();
var LIST_METHODS = sequenceMethods().add("append", ["item"], (list2, item) => {
  enforce("list size", list2.push(item));
  return null;
}).add("extend", ["iterable"], (list2, items2) => {
  for (const item of toList(items2)) enforce("list size", list2.push(item));
  return null;
}).add("insert", ["index: int", "item"], (list2, index, item) => {
  spendOnItems(list2.length + 1);
  list2.splice(index, 0, item);
  return null;
}).add("pop", ["index?: int"], (list2, index = -1) => {
  if (list2.at(index) === void 0)
    throw new ProjectError(`pop() found no item ${index} in a list of ${list2.length}.`);
  return list2.splice(index, 1)[0] ?? null;
}).add("remove", ["value"], (list2, value) => {
  list2.splice(position(list2, value, "remove"), 1);
  return null;
}).add("clear", [], (list2) => {
  list2.length = 0;
  return null;
}).add("reverse", [], (list2) => {
  spendOnItems(list2.reverse().length);
  return null;
}).add("copy", [], toList).add("sort", ["*positional", "key?", "reverse?: bool"], function* (list2, positional, key = null, reverse2) {
  if (positional.length > 0) throw new ProjectError("sort() takes only the keywords key and reverse.");
  const items2 = toList(list2);
  const keys = [];
  for (const item of items2) keys.push(key === null ? item : yield* call(key, [item]));
  list2.length = 0;
  for (const item of sortBy(items2, (_, index) => keys[index] ?? null, reverse2)) list2.push(item);
  return null;
});
function position(items2, value, method) {
  spendOnItems(items2.length);
  const index = items2.findIndex((item) => equals(item, value));
  if (index < 0) throw new ProjectError(`${method}() did not find the value.`);
  return index;
}

// src/jinja/values/numbers.ts
function calculate(operator, left, right) {
  const divides = operator === "/" || operator === "//" || operator === "%";
  if (divides ? Number(right) === 0 : operator === "**" && Number(left) === 0 && right < 0) {
    throw new ProjectError("Division by zero.");
  }
  if (typeof left === "bigint" && typeof right === "bigint") return onIntegers(operator, left, right);
  return onFloats(operator, toFloat(left), toFloat(right));
}
function onIntegers(operator, left, right) {
  switch (operator) {
    case "+":
      return bounded(left + right);
    case "-":
      return bounded(left - right);
    case "*":
      return bounded(left * right);
    case "/":
      return finite(divide(left, right));
    case "//":
      return (left - modulo(left, right)) / right;
    case "%":
      return modulo(left, right);
    case "**":
      if (right < 0n) return power(toFloat(left), toFloat(right));
      if (abs(left) <= 1n) return right === 0n ? 1n : left ** (2n - right % 2n);
      enforce("integer size", Number(right) * (bitLength(left) - 1) * Math.log10(2));
      return bounded(left ** right);
  }
}
function onFloats(operator, left, right) {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "//": {
      const rest = left % right;
      const quotient = (left - rest) / right - (rest !== 0 && rest < 0 !== right < 0 ? 1 : 0);
      return quotient === 0 ? 0 * (left / right) : Math.round(quotient);
    }
    case "%": {
      const rest = left % right;
      if (rest === 0) return right < 0 ? -0 : 0;
      return rest < 0 !== right < 0 ? rest + right : rest;
    }
    case "**":
      return power(left, right);
  }
}
function modulo(left, right) {
  return (left % right + right) % right;
}
function power(base, exponent) {
  if (base === 1) return 1;
  if (!Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  if (base < 0 && !Number.isInteger(exponent)) throw new ProjectError("Complex numbers are not supported.");
  if (base === 0 || !Number.isInteger(exponent) || Math.abs(exponent) > 1100) return finite(base ** exponent);
  const [top = 1n, bottom = 1n] = ratio(base).map((part) => part ** BigInt(Math.abs(exponent)));
  return finite(exponent < 0 ? divide(bottom, top) : divide(top, bottom));
}
function divide(top, bottom) {
  if (bitLength(top) <= 53 && bitLength(bottom) <= 53) return Number(top) / Number(bottom);
  const shift = 64 - bitLength(top) + bitLength(bottom);
  const [a, b] = shift > 0 ? [abs(top) << BigInt(shift), abs(bottom)] : [abs(top), abs(bottom) << BigInt(-shift)];
  const scaled = Number(a / b | BigInt(a % b !== 0n));
  const half = Math.trunc(shift / 2);
  return (top < 0n !== bottom < 0n ? -scaled : scaled) * 2 ** -half * 2 ** (half - shift);
}
function ratio(value) {
  let top = value;
  let bottom = 1n;
  while (!Number.isInteger(top)) {
    top *= 2;
    bottom *= 2n;
  }
  return [BigInt(top), bottom];
}
function scaleAndRound(value, places2) {
  enforce("integer size", Math.abs(places2));
  const [numerator, denominator] = typeof value === "bigint" ? [value, 1n] : ratio(value);
  const top = abs(numerator) * 10n ** BigInt(Math.max(places2, 0));
  const bottom = denominator * 10n ** BigInt(Math.max(-places2, 0));
  const whole = top / bottom;
  const twiceRest = 2n * (top % bottom);
  return twiceRest > bottom || twiceRest === bottom && whole % 2n === 1n ? whole + 1n : whole;
}
function round(value, places2) {
  if (typeof value === "bigint" ? places2 >= 0 : !Number.isFinite(value)) return value;
  const digits = scaleAndRound(value, places2);
  const size = typeof value === "bigint" ? digits * 10n ** BigInt(-places2) : Number(`${digits}e${-places2}`);
  return isNegative(value) ? -size : size;
}
function isNegative(value) {
  return value < 0 || Object.is(value, -0);
}
function toFloat(value) {
  return typeof value === "number" ? value : finite(Number(value));
}
function toInteger(value) {
  if (typeof value === "bigint") return value;
  if (!Number.isFinite(value)) throw new ProjectError("Infinity and NaN cannot be turned into an integer.");
  return BigInt(Math.trunc(value));
}
function finite(value) {
  if (!Number.isFinite(value)) throw new ProjectError("The number is too large for a float.");
  return value;
}
var SURELY_SMALL = 10n ** 100n;
function bounded(value) {
  if (abs(value) > SURELY_SMALL) enforce("integer size", abs(value).toString().length);
  return value;
}
function abs(value) {
  return value < 0n ? -value : value;
}
function bitLength(value) {
  return value === 0n ? 0 : abs(value).toString(2).length;
}
function asciiDigits(text2) {
  return text2.replace(new RegExp("(?!\\d)\\p{Nd}", "gu"), (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (new RegExp("\\p{Nd}", "u").test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}
var PREFIXES = { "0b": 2, "0o": 8, "0x": 16 };
function parseInteger(text2, base) {
  const [, sign, body = ""] = /^([+-]?)(.*)$/s.exec(asciiDigits(strip(text2)).toLowerCase()) ?? [];
  const prefixed = PREFIXES[body.slice(0, 2)];
  const radix = base === 0 ? prefixed ?? 10 : base;
  const digits = prefixed === radix ? body.slice(2).replace(/^_/, "") : body;
  if (radix < 2 || radix > 36 || !/^[\da-z]+(?:_[\da-z]+)*$/.test(digits)) return void 0;
  let value = 0n;
  for (const character2 of digits.replaceAll("_", "")) {
    const digit = Number.parseInt(character2, radix);
    if (Number.isNaN(digit)) return void 0;
    enforce("integer size", digits.length);
    value = value * BigInt(radix) + BigInt(digit);
  }
  return sign === "-" ? -value : value;
}
function parseDecimal(text2) {
  const plain = asciiDigits(strip(text2)).replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain)) return Number(plain);
  if (/^[+-]?inf(?:inity)?$/i.test(plain)) return plain.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?nan$/i.test(plain) ? Number.NaN : void 0;
}

// src/jinja/methods/number.ts
var INTEGER_METHODS = new Methods().add("conjugate", [], (value) => value).add("as_integer_ratio", [], (value) => new Tuple([value, 1n])).add("bit_length", [], (value) => BigInt(bitLength(value))).add("bit_count", [], (value) => BigInt(abs(value).toString(2).replaceAll("0", "").length));
var FLOAT_METHODS = new Methods().add("conjugate", [], (value) => value).add("is_integer", [], (value) => Number.isInteger(value)).add("as_integer_ratio", [], (value) => {
  if (!Number.isFinite(value)) throw new ProjectError("Infinity and NaN have no integer ratio.");
  return new Tuple(ratio(value));
});
function numberAttribute(value, name) {
  if (name === "real") return value;
  if (typeof value === "number") return name === "imag" ? 0 : FLOAT_METHODS.bind(value, name);
  if (name === "imag") return 0n;
  if (name === "numerator") return value;
  return name === "denominator" ? 1n : INTEGER_METHODS.bind(value, name);
}

// src/jinja/methods/set.ts
var SET_METHODS = new Methods().add("add", ["member"], (set2, member2) => {
  set2.add(member2);
  return null;
}).add("discard", ["member"], (set2, member2) => {
  set2.delete(member2);
  return null;
}).add("remove", ["member"], (set2, member2) => {
  if (!set2.delete(member2)) throw new ProjectError("remove() did not find the value.");
  return null;
}).add("pop", [], (set2) => {
  const [first] = set2.iterate();
  if (first === void 0) throw new ProjectError("pop() needs a set that is not empty.");
  set2.delete(first);
  return first;
}).add("clear", [], (set2) => refill2(set2, new ValueSet())).add("copy", [], toSet).add("issubset", ["other"], (set2, other) => set2.isSubsetOf(toSet(other))).add("issuperset", ["other"], (set2, other) => toSet(other).isSubsetOf(set2)).add("isdisjoint", ["other"], (set2, other) => !toList(other).some((member2) => set2.contains(member2)));
var union = (left, right) => new ValueSet([...left.iterate(), ...right.iterate()]);
var difference = (left, right) => left.where((member2) => !right.contains(member2));
var OPERATIONS = {
  union,
  difference,
  intersection: (left, right) => left.where((member2) => right.contains(member2)),
  symmetric_difference: (left, right) => union(difference(left, right), difference(right, left))
};
for (const [name, operation] of Object.entries(OPERATIONS)) {
  const apply = (set2, others) => others.map(toSet).reduce(operation, toSet(set2));
  SET_METHODS.add(name, ["*others"], apply);
  SET_METHODS.add(name === "union" ? "update" : `${name}_update`, ["*others"], (set2, others) => {
    return refill2(set2, apply(set2, others));
  });
}
function toSet(value) {
  return new ValueSet(toList(value));
}
function refill2(set2, members) {
  for (const member2 of toList(set2)) set2.delete(member2);
  for (const member2 of members.iterate()) set2.add(member2);
  return null;
}

// src/jinja/format/digits.ts
var RADIXES = { b: 2, o: 8, x: 16, X: 16 };
function integerDigits(value, type2) {
  const radix = RADIXES[type2];
  const digits = abs(value).toString(radix);
  return { prefix: radix ? `0${type2}` : "", digits: type2 === "X" ? digits.toUpperCase() : digits };
}
function character(code) {
  if (code < 0n || code > 0x10ffffn) throw new ProjectError("The number is not the code of a character.");
  return String.fromCodePoint(Number(code));
}
function floatDigits(value, type2, precision, alternate) {
  const size = Math.abs(value);
  const kind = type2.toLowerCase();
  let text2;
  if (!Number.isFinite(size)) text2 = repr(size);
  else if (kind === "f") text2 = fixed(size, precision, alternate);
  else if (kind === "e") text2 = scientific(size, precision, alternate);
  else text2 = general(size, Math.max(precision, 1), alternate, kind === "");
  return kind === type2 ? text2 : text2.toUpperCase();
}
function withPoint(digits, places2, alwaysPoint) {
  const padded = digits.padStart(places2 + 1, "0");
  const split2 = padded.length - places2;
  return places2 > 0 || alwaysPoint ? `${padded.slice(0, split2)}.${padded.slice(split2)}` : padded;
}
function fixed(size, places2, alwaysPoint) {
  return withPoint(scaleAndRound(size, places2).toString(), places2, alwaysPoint);
}
function exponentOf(size, places2) {
  const exponent = Number(size.toExponential(100).split("e")[1]);
  return scaleAndRound(size, places2 - exponent).toString().length > places2 + 1 ? exponent + 1 : exponent;
}
function scientific(size, places2, alwaysPoint) {
  const exponent = exponentOf(size, places2);
  const mantissa = withPoint(scaleAndRound(size, places2 - exponent).toString(), places2, alwaysPoint);
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
function general(size, significant, keepZeros, likeRepr) {
  const exponent = exponentOf(size, significant - 1);
  const plain = exponent >= -4 && exponent < (likeRepr ? significant - 1 : significant);
  const text2 = plain ? fixed(size, significant - 1 - exponent, keepZeros) : scientific(size, significant - 1, keepZeros);
  const trimmed = keepZeros || !text2.includes(".") ? text2 : text2.replace(/\.?0*(?=e|$)/, "");
  return likeRepr && /^\d+$/.test(trimmed) ? `${trimmed}.0` : trimmed;
}

// src/jinja/format/spec.ts
var SPEC = /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<type>[a-zA-Z%])?$/su;
function formatValue(value, spec) {
  if (spec === "") return str(value);
  if (value instanceof HostObject && value.format) return value.format(spec);
  const parts = SPEC.exec(spec)?.groups;
  const number5 = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  let text2;
  if (parts && typeof value === "string") text2 = formatText(value, parts);
  else if (parts && number5 !== void 0) text2 = formatNumber(number5, parts);
  if (text2 === void 0) throw new ProjectError(`'${spec}' is not a format for ${typeName(value)}.`);
  return text2;
}
function pad(text2, width, align, fill = " ") {
  const missing2 = width - codePoints(text2).length;
  const before = align === "<" ? 0 : align === "^" ? Math.floor(missing2 / 2) : missing2;
  return repeatText(fill, before) + text2 + repeatText(fill, missing2 - before);
}
function formatText(text2, spec) {
  const { align = "<", type: type2 = "s", precision } = spec;
  if (type2 !== "s" || align === "=" || spec.sign || spec.alternate || spec.grouping) return void 0;
  const cut = precision === void 0 ? text2 : sliceText(text2, 0, Number(precision));
  return pad(cut, Number(spec.width ?? 0), align, spec.fill ?? spec.zero);
}
function formatNumber(value, spec) {
  const { grouping, zero, fill = zero ?? " ", align = zero ? "=" : ">", type: type2 = "" } = spec;
  const width = Number(spec.width ?? 0);
  enforce("text size", width);
  const inRadix = /[boxX]/.test(type2);
  if (grouping && (type2 === "n" || type2 === "c" || inRadix && grouping === ",")) return void 0;
  const body = typeof value === "bigint" && /^[bcdnoxX]?$/.test(type2) ? integerBody(value, spec) : floatBody(value, spec);
  if (body === void 0) return void 0;
  const sign = isNegative(value) ? "-" : spec.sign === "-" ? "" : spec.sign ?? "";
  const head = sign + (inRadix && spec.alternate ? `0${type2}` : "");
  let digits = body;
  if (grouping) {
    const whole = (inRadix ? body : /^\d*/.exec(body)?.[0]) ?? "";
    const rest = body.slice(whole.length);
    const zeroFillTo = fill === "0" && align === "=" ? width - head.length - rest.length : 0;
    if (whole !== "") digits = group(whole, grouping, inRadix ? 4 : 3, zeroFillTo) + rest;
  }
  return align === "=" ? head + pad(digits, width - head.length, ">", fill) : pad(head + digits, width, align, fill);
}
function integerBody(value, { type: type2 = "d", precision, sign, alternate }) {
  if (precision !== void 0) return void 0;
  if (type2 === "c") return sign || alternate ? void 0 : character(value);
  return integerDigits(value, type2).digits;
}
function floatBody(value, { type: type2 = "", precision, alternate }) {
  if (!/^[eEfFgGn%]?$/.test(type2)) return void 0;
  const float2 = toFloat(value);
  if (type2 === "" && precision === void 0) return repr(Math.abs(float2));
  const places2 = Number(precision ?? 6);
  if (type2 === "%") return `${floatDigits(float2 * 100, "f", places2, !!alternate)}%`;
  return floatDigits(float2, type2 === "n" ? "g" : type2, places2, !!alternate);
}
function group(digits, separator, size, width) {
  const padded = digits.padStart(width - Math.floor((width - 1) / (size + 1)), "0");
  const first = padded.length % size || size;
  return padded.slice(0, first) + padded.slice(first).replace(new RegExp(`.{${size}}`, "g"), `${separator}$&`);
}

// src/jinja/format/percent.ts
var FIELD = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;
var CONVERSIONS = /* @__PURE__ */ new Map([
  ["s", str],
  ["r", repr],
  ["a", asciiRepr]
]);
function percentFormat(format, operand) {
  const values = operand instanceof Tuple ? operand.items : [operand];
  const hasItems = Array.isArray(operand) || operand instanceof HostObject && !!operand.item && values[0] === operand;
  let used = 0;
  let size = 0;
  const next = () => {
    const value = values[used++];
    if (value === void 0) throw new ProjectError("The % format has more fields than values.");
    return value;
  };
  const named2 = (key) => {
    const value = operand instanceof HostObject ? operand.item?.(key) : void 0;
    if (value === void 0) throw new ProjectError(`The % format needs a mapping with the key ${repr(key)}.`);
    used = values.length;
    return value;
  };
  const amount = (written) => Number(written === "*" ? integer(next(), "*") : written);
  const text2 = format.replace(FIELD, (whole, key, flags, wide, precise, type2) => {
    if (whole === "%%") return "%";
    const width = amount(wide);
    const precision = precise === void 0 ? void 0 : Math.max(amount(precise), 0);
    const field = { flags: width < 0 ? `${flags}-` : flags, width: Math.abs(width), precision };
    if (!/^[sracdiuoxXeEfFgG]$/.test(type2)) {
      throw new ProjectError(`${repr(whole)} is not a valid % format.`, { hint: "For a plain %, write %%." });
    }
    const piece = formatField(key === void 0 ? next() : named2(key), type2, field);
    size += piece.length;
    enforce("text size", size);
    return piece;
  });
  if (used < values.length && !hasItems) throw new ProjectError("The % format has fewer fields than values.");
  spendOnText(text2.length);
  return text2;
}
function formatField(value, type2, field) {
  const { flags, width, precision } = field;
  const align = flags.includes("-") ? "<" : ">";
  const convert3 = CONVERSIONS.get(type2);
  if (convert3) return pad(sliceText(convert3(value), 0, precision), width, align);
  if (type2 === "c") {
    const single = typeof value === "string" && codePoints(value).length === 1;
    return pad(single ? value : character(integer(value, type2)), width, align);
  }
  const { negative, prefix, digits } = numberParts(value, type2, field);
  const head = (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
  if (flags.includes("0") && align === ">") return head + pad(digits, width - head.length, ">", "0");
  return pad(head + digits, width, align);
}
function numberParts(value, type2, field) {
  const alternate = field.flags.includes("#");
  if ("eEfFgG".includes(type2)) {
    const float2 = toFloat(number2(value, type2));
    return {
      negative: isNegative(float2),
      prefix: "",
      digits: floatDigits(float2, type2, field.precision ?? 6, alternate)
    };
  }
  const whole = "diu".includes(type2) ? toInteger(number2(value, type2)) : integer(value, type2);
  const { prefix, digits } = integerDigits(whole, type2);
  return { negative: whole < 0n, prefix: alternate ? prefix : "", digits: pad(digits, field.precision ?? 0, ">", "0") };
}
function number2(value, type2) {
  const result2 = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  if (result2 === void 0) throw new ProjectError(`%${type2} needs a number, not ${typeName(value)}.`);
  return result2;
}
function integer(value, type2) {
  const result2 = numeric(value);
  if (typeof result2 !== "bigint") throw new ProjectError(`%${type2} needs an int, not ${typeName(value)}.`);
  return result2;
}

// src/jinja/format/braces.ts
var PIECE = /\{\{|\}\}|\{((?:[^{}[\]:!]|\[[^[\]]*\])*)(?:!([^{}]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/g;
var ACCESSOR = /\.([^.[]+)|\[([^\]]+)\]|./g;
function braceFormat(format, args, named2) {
  let numbering;
  let nextIndex = 0;
  let size = 0;
  const argument = (name) => {
    const positional = /^\d*$/.test(name);
    if (positional) {
      const kind = name === "" ? "automatic" : "manual";
      if ((numbering ?? kind) !== kind) throw new ProjectError("A format cannot mix {} with numbered fields.");
      numbering = kind;
    }
    const value = positional ? args[name === "" ? nextIndex++ : Number(name)] : named2(name);
    if (value === void 0) throw new ProjectError(`format() has no value for the field {${name}}.`);
    return value;
  };
  const lookUp2 = (field) => {
    const [name = ""] = field.split(/[.[]/, 1);
    let value = argument(name);
    for (const [, attribute, key] of field.slice(name.length).matchAll(ACCESSOR)) {
      if (attribute !== void 0) value = attributeOrUndefined(value, attribute, false);
      else if (key !== void 0) value = itemOrUndefined(value, /^\d+$/.test(key) ? BigInt(key) : key, false);
      else throw new ProjectError(`{${field}} is not a valid field in a format.`);
    }
    return value;
  };
  const fill = (text2) => text2.replace(PIECE, (piece, field, conversion, spec = "") => {
    if (piece === "{{" || piece === "}}") return piece.slice(1);
    if (field === void 0) {
      throw new ProjectError(`A format has a stray ${repr(piece)}.`, { hint: "For a plain brace, write two." });
    }
    const value = lookUp2(field);
    const convert3 = conversion === void 0 ? void 0 : CONVERSIONS.get(conversion);
    if (conversion !== void 0 && !convert3) throw new ProjectError(`!${conversion} is not a conversion.`);
    const result2 = formatValue(convert3 ? convert3(value) : value, fill(spec));
    size += result2.length;
    enforce("text size", size);
    return result2;
  });
  return fill(format);
}

// src/jinja/methods/string.ts
var WORDS = new RegExp(`[^${SPACE}]+`, "g");
var LINE_BREAKS = String.raw`\n-\r\x1c-\x1e\x85\u2028\u2029`;
var LINES = new RegExp(`(?!$)([^${LINE_BREAKS}]*)(?:\\r\\n|[${LINE_BREAKS}]|$)`, "g");
var CLASSES = {
  isalpha: new RegExp("^\\p{L}+$", "u"),
  isalnum: /^[\p{L}\p{N}]+$/u,
  isdecimal: new RegExp("^\\p{Nd}+$", "u"),
  isdigit: /^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u,
  isnumeric: new RegExp("^\\p{N}+$", "u"),
  isascii: new RegExp("^\\p{ASCII}*$", "u"),
  isspace: new RegExp(`^[${SPACE}]+$`),
  isidentifier: new RegExp("^[\\p{XID_Start}_]\\p{XID_Continue}*$", "u"),
  isprintable: /^(?: |[^\p{C}\p{Z}])*$/u
};
var BOUNDS = ["start?: int", "end?: int"];
var STRING_METHODS = new Methods().add("lower", [], (text2) => text2.toLowerCase()).add("upper", [], (text2) => text2.toUpperCase()).add("casefold", [], (text2) => text2.toUpperCase().toLowerCase().replaceAll("\u03C2", "\u03C3")).add("capitalize", [], capitalize).add("title", [], title).add("swapcase", [], (text2) => text2.replace(/./gsu, (one) => isUpper(one) ? one.toLowerCase() : one.toUpperCase())).add("islower", [], isLower).add("isupper", [], isUpper).add("istitle", [], (text2) => new RegExp("\\p{Cased}", "u").test(text2) && title(text2) === text2).add("strip", ["chars?: str"], (text2, characters) => strip(text2, "both", characters)).add("lstrip", ["chars?: str"], (text2, characters) => strip(text2, "start", characters)).add("rstrip", ["chars?: str"], (text2, characters) => strip(text2, "end", characters)).add("removeprefix", ["prefix: str"], (text2, prefix) => text2.startsWith(prefix) ? text2.slice(prefix.length) : text2).add("removesuffix", ["suffix: str"], (text2, suffix) => {
  return text2.endsWith(suffix) ? text2.slice(0, text2.length - suffix.length) : text2;
}).add("split", ["sep?: str", "maxsplit?: int"], (text2, separator, most = -1) => split(text2, separator, most)).add("rsplit", ["sep?: str", "maxsplit?: int"], (text2, separator, most = -1) => {
  const parts = split(reverse(text2), separator && reverse(separator), most);
  return parts.map(reverse).reverse();
}).add("splitlines", ["keepends?: bool"], splitLines2).add(
  "partition",
  ["sep: str"],
  (text2, separator) => partition(text2, separator, text2.indexOf(separator), [text2, "", ""])
).add("rpartition", ["sep: str"], (text2, separator) => {
  return partition(text2, separator, text2.lastIndexOf(separator), ["", "", text2]);
}).add("join", ["iterable"], (separator, items2) => joinText(toList(items2), separator, (item) => asText(item, "join"))).add("replace", ["old: str", "new: str", "count?: int"], replace).add("startswith", ["prefix", ...BOUNDS], (text2, prefix, start, end) => {
  return affixes(prefix).some((affix) => within(text2, start, end)?.startsWith(asText(affix, "startswith")));
}).add("endswith", ["suffix", ...BOUNDS], (text2, suffix, start, end) => {
  return affixes(suffix).some((affix) => within(text2, start, end)?.endsWith(asText(affix, "endswith")));
}).add("count", ["sub: str", ...BOUNDS], (text2, part, start, end) => {
  const searched = within(text2, start, end);
  if (searched === void 0) return 0n;
  return BigInt(part === "" ? codePoints(searched).length + 1 : searched.split(part).length - 1);
}).add("ljust", ["width: int", "fillchar?: str"], (text2, width, fill) => pad(text2, width, "<", oneCharacter(fill))).add("rjust", ["width: int", "fillchar?: str"], (text2, width, fill) => pad(text2, width, ">", oneCharacter(fill))).add("center", ["width: int", "fillchar?: str"], center).add("zfill", ["width: int"], (text2, width) => {
  const sign = /^[+-]/.exec(text2)?.[0] ?? "";
  return sign + pad(text2.slice(sign.length), width - sign.length, ">", "0");
}).add("expandtabs", ["tabsize?: int"], expandTabs).add("format", ["*args", "**kwargs"], (text2, args, kwargs) => braceFormat(text2, args, (key) => kwargs.get(key))).add("format_map", ["mapping"], (text2, mapping) => braceFormat(text2, [], (key) => ownItem(mapping, key))).add("maketrans", ["x", "y?: str", "z?: str"], (_, from, to, removed) => translationTable(from, to, removed)).add("translate", ["table"], (text2, table) => joinText(text2, "", (one) => translate(one, table))).add("encode", ["*args", "**kwargs"], () => {
  throw new ProjectError("str.encode() is not supported: templates have no bytes.");
});
for (const [name, pattern2] of Object.entries(CLASSES)) STRING_METHODS.add(name, [], (text2) => pattern2.test(text2));
for (const [side, search] of [
  ["", "indexOf"],
  ["r", "lastIndexOf"]
]) {
  const find2 = (text2, part, start, end) => {
    const searched = within(text2, start, end);
    const index = searched?.[search](part) ?? -1;
    if (searched === void 0 || index < 0) return -1n;
    return BigInt(codePoints(sliceText(text2, 0, start ?? 0) + searched.slice(0, index)).length);
  };
  STRING_METHODS.add(`${side}find`, ["sub: str", ...BOUNDS], find2);
  STRING_METHODS.add(`${side}index`, ["sub: str", ...BOUNDS], (text2, part, start, end) => {
    const index = find2(text2, part, start, end);
    if (index < 0n) throw new ProjectError(`${side}index() did not find the substring.`);
    return index;
  });
}
function isLower(text2) {
  return new RegExp("\\p{Lowercase}", "u").test(text2) && !/[\p{Uppercase}\p{Lt}]/u.test(text2);
}
function isUpper(text2) {
  return new RegExp("\\p{Uppercase}", "u").test(text2) && !/[\p{Lowercase}\p{Lt}]/u.test(text2);
}
function capitalize(text2) {
  const [first = ""] = text2;
  const [initial = "", ...more] = first.toUpperCase();
  return initial + more.join("").toLowerCase() + text2.toLowerCase().slice(first.toLowerCase().length);
}
function title(text2) {
  return text2.replace(new RegExp("\\p{Cased}+", "gu"), capitalize);
}
function reverse(text2) {
  spendOnItems(text2.length);
  return Array.from(text2).reverse().join("");
}
function center(text2, width, fill) {
  const length2 = codePoints(text2).length;
  const missing2 = Math.max(width - length2, 0);
  const left = Math.floor(missing2 / 2) + (missing2 & width & 1);
  return pad(pad(text2, length2 + left, ">", oneCharacter(fill)), width, "<", fill);
}
function replace(text2, old, replacement, count = -1) {
  const parts = old === "" ? ["", ...text2, ""] : text2.split(old);
  const replaced = count < 0 ? parts.length - 1 : Math.min(count, parts.length - 1);
  enforce("text size", text2.length + replaced * (replacement.length - old.length));
  const rest = parts.splice(replaced + 1);
  return [parts.join(replacement), ...rest].join(old);
}
function splitLines2(text2, keepEnds = false) {
  const lines = Array.from(text2.matchAll(LINES), ([line, content = ""]) => keepEnds ? line : content);
  spendOnItems(lines.length);
  return lines;
}
function split(text2, separator, most) {
  spendOnText(text2.length);
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  let parts = [];
  if (separator === void 0) {
    for (const word2 of text2.matchAll(WORDS)) {
      const last = parts.length === most;
      parts.push(last ? text2.slice(word2.index) : word2[0]);
      if (last) break;
    }
  } else {
    parts = text2.split(separator);
    if (most >= 0 && most < parts.length) parts.push(parts.splice(most).join(separator));
  }
  spendOnItems(parts.length);
  return parts;
}
function partition(text2, separator, index, otherwise) {
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  return new Tuple(index < 0 ? otherwise : [text2.slice(0, index), separator, text2.slice(index + separator.length)]);
}
function within(text2, start, end) {
  spendOnText(text2.length);
  if (start === void 0 && end === void 0) return text2;
  const { length: length2 } = codePoints(text2);
  const resolve8 = (index) => index < 0 ? Math.max(index + length2, 0) : index;
  return resolve8(start ?? 0) > Math.min(resolve8(end ?? length2), length2) ? void 0 : sliceText(text2, start ?? 0, end);
}
function affixes(value) {
  return value instanceof Tuple ? value.items : [value];
}
function asText(value, method) {
  if (typeof value === "string") return value;
  throw new ProjectError(`${method}() needs strings, not ${typeName(value)}.`);
}
function oneCharacter(fill = " ") {
  if (codePoints(fill).length !== 1) throw new ProjectError("Expected a string of one character.");
  return fill;
}
function expandTabs(text2, size = 8) {
  let column = 0;
  return joinText(text2, "", (one) => {
    const width = one !== "	" ? 1 : size > 0 ? size - column % size : 0;
    column = one === "\n" || one === "\r" ? 0 : column + width;
    return one === "	" ? repeatText(" ", width) : one;
  });
}
function codeOf(one) {
  return BigInt(oneCharacter(one).codePointAt(0) ?? 0);
}
function translationTable(from, to, removed = "") {
  if (from instanceof Dict && to === void 0) {
    return new Dict(Array.from(from.entries(), ([key, value]) => [typeof key === "string" ? codeOf(key) : key, value]));
  }
  const keys = Array.from(asText(from, "maketrans"), codeOf);
  const values = Array.from(to ?? "", codeOf);
  if (to === void 0 || keys.length !== values.length) {
    throw new ProjectError("maketrans() needs a dict, or two strings of the same length.");
  }
  const table = new Dict(keys.map((key, index) => [key, values[index] ?? null]));
  for (const one of removed) table.set(codeOf(one), null);
  return table;
}
function translate(one, table) {
  const mapped = ownItem(table, codeOf(one));
  if (mapped === void 0) return one;
  return typeof mapped === "bigint" ? character(mapped) : asText(mapped ?? "", "translate");
}

// src/jinja/values/access.ts
function ownAttribute(value, name) {
  if (typeof value === "string") return STRING_METHODS.bind(value, name);
  if (Array.isArray(value)) return LIST_METHODS.bind(value, name);
  if (!(value instanceof HostObject)) {
    const number5 = numeric(value);
    return number5 === void 0 ? void 0 : numberAttribute(number5, name);
  }
  const listed2 = value.attribute?.(name);
  if (listed2 !== void 0) return listed2;
  if (value instanceof Dict) return DICT_METHODS.bind(value, name);
  if (value instanceof Tuple) return TUPLE_METHODS.bind(value.items, name);
  return value instanceof ValueSet ? SET_METHODS.bind(value, name) : void 0;
}
function ownItem(value, key) {
  if (value instanceof HostObject) return value.item?.(key);
  if (typeof value === "string") return itemAt(codePoints(value), key);
  return Array.isArray(value) ? itemAt(value, key) : void 0;
}
function getAttribute(value, name) {
  const attribute = ownAttribute(value, name);
  return attribute === void 0 ? ownItem(value, name) : attribute;
}
function getItem(value, key) {
  const item = ownItem(value, key);
  return item === void 0 && typeof key === "string" ? ownAttribute(value, key) : item;
}
function attributeOrUndefined(value, name, lenient) {
  const found = getAttribute(value, name);
  return found === void 0 ? missing(value, name, lenient) : found;
}
function itemOrUndefined(value, key, lenient) {
  const found = getItem(value, key);
  return found === void 0 ? missing(value, key, lenient) : found;
}
function missing(value, key, lenient) {
  const owner = value === null ? "None" : `${typeName(value)} object`;
  return new Undefined(`'${owner}' has no ${typeof key === "string" ? "attribute" : "item"} ${repr(key)}.`, lenient);
}
function getSlice(value, bounds) {
  if (typeof value === "string") {
    const points = codePoints(value);
    const { start, stop, step } = resolve(bounds, points.length);
    spendOnText(Math.abs(stop - start));
    if (typeof points === "string" && step === 1) return points.slice(start, stop);
    return positions(bounds, points.length).map((position2) => points[position2]).join("");
  }
  if (Array.isArray(value)) return positions(bounds, value.length).map((position2) => value[position2] ?? null);
  if (value instanceof Undefined) return value.slice();
  if (value instanceof HostObject && value.slice && value.length) return value.slice(positions(bounds, value.length()));
  throw new ProjectError(`'${typeName(value)}' object cannot be sliced.`);
}
function resolve(bounds, length2) {
  const [start, stop, step = 1] = bounds.map((bound) => {
    if (typeof bound === "bigint" || typeof bound === "boolean") return Number(bound);
    if (bound !== null) throw new ProjectError(`The bounds of a slice must be int or None, not ${typeName(bound)}.`);
    return void 0;
  });
  if (step === 0) throw new ProjectError("The step of a slice cannot be zero.");
  const [lowest, highest] = step > 0 ? [0, length2] : [-1, length2 - 1];
  const clamp = (index) => Math.min(Math.max(index < 0 ? index + length2 : index, lowest), highest);
  const [first, last] = step > 0 ? [lowest, highest] : [highest, lowest];
  return { start: start === void 0 ? first : clamp(start), stop: stop === void 0 ? last : clamp(stop), step };
}
function positions(bounds, length2) {
  const { start, stop, step } = resolve(bounds, length2);
  const count = Math.max(0, Math.ceil((stop - start) / step));
  spendOnItems(count);
  return Array.from({ length: count }, (_, index) => start + index * step);
}

// src/jinja/values/operators.ts
var COMPARISONS = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": (left, right) => compare(left, right) < 0,
  "<=": (left, right) => compare(left, right) <= 0,
  ">": (left, right) => compare(left, right) > 0,
  ">=": (left, right) => compare(left, right) >= 0,
  in: (left, right) => contains(right, left),
  "not in": (left, right) => !contains(right, left)
};
function arithmetic(operator, left, right) {
  const a = numeric(left);
  const b = numeric(right);
  if (a !== void 0 && b !== void 0) return calculate(operator, a, b);
  let result2;
  if (left instanceof HostObject) result2 = left.operate?.(operator, right, false);
  if (result2 !== void 0) return result2;
  if (operator === "%" && typeof left === "string") return percentFormat(left, right);
  if (operator === "+") result2 = join(left, right);
  else if (operator === "*" && typeof b === "bigint") result2 = repeat2(left, Number(b));
  else if (operator === "*" && typeof a === "bigint") result2 = repeat2(right, Number(a));
  if (result2 === void 0 && right instanceof HostObject) result2 = right.operate?.(operator, left, true);
  if (result2 !== void 0) return result2;
  const withText = operator === "+" && (typeof left === "string" || typeof right === "string");
  throw new ProjectError(`Cannot apply ${operator} to '${typeName(left)}' and '${typeName(right)}'.`, {
    hint: withText ? "Join text with ~, or convert it with | int." : void 0
  });
}
function join(left, right) {
  if (typeof left === "string" && typeof right === "string") {
    enforce("text size", left.length + right.length);
    return left + right;
  }
  if (Array.isArray(left) && Array.isArray(right)) return joinItems(left, right);
  return left instanceof Tuple && right instanceof Tuple ? new Tuple(joinItems(left.items, right.items)) : void 0;
}
function joinItems(left, right) {
  spendOnItems(left.length + right.length);
  return left.concat(right);
}
function repeat2(sequence, times) {
  if (typeof sequence === "string") return repeatText(sequence, times);
  if (Array.isArray(sequence)) return repeatItems(sequence, times);
  return sequence instanceof Tuple ? new Tuple(repeatItems(sequence.items, times)) : void 0;
}
function repeatItems(items2, times) {
  const length2 = items2.length === 0 ? 0 : items2.length * Math.max(times, 0);
  spendOnItems(length2);
  return Array.from({ length: length2 }, (_, index) => items2[index % items2.length] ?? null);
}
function unary(operator, value) {
  const number5 = numeric(value);
  if (number5 !== void 0) return operator === "-" ? -number5 : number5;
  if (value instanceof HostObject && value.negate)
    return operator === "-" ? value.negate() : unary("-", value.negate());
  throw new ProjectError(`Cannot apply unary ${operator} to '${typeName(value)}'.`);
}

// src/jinja/builtins/number-filters.ts
var NUMBER_FILTERS = new Methods().add("int", ["default?", "base?: int"], ({ value }, fallback = 0n, base = 10) => {
  const number5 = (typeof value === "string" ? parseInteger(value, base) : void 0) ?? convert2(value);
  if (number5 === void 0 || Number.isNaN(number5)) return fallback;
  const infinite = typeof number5 === "number" && !Number.isFinite(number5);
  return infinite && typeof value === "string" ? fallback : toInteger(number5);
}).add("float", ["default?"], ({ value }, fallback = 0) => {
  const number5 = convert2(value);
  return number5 === void 0 ? fallback : toFloat(number5);
}).add("abs", [], ({ value }) => unary(isNegative(requireNumber(value, "abs")) ? "-" : "+", value)).add("round", ["precision?", "method?: str"], ({ value }, precision = 0n, method = "common") => {
  const places2 = precision === null ? 0n : numeric(precision);
  if (typeof places2 !== "bigint") throw new ProjectError("The precision of round must be an int.");
  if (method === "common") {
    if (value instanceof HostObject && value.round) return value.round(Number(places2));
    const rounded = round(requireNumber(value, "round"), Number(places2));
    return precision === null ? toInteger(rounded) : rounded;
  }
  if (method !== "ceil" && method !== "floor") throw new ProjectError("round's method is common, ceil or floor.");
  const scale = calculate("**", 10n, places2);
  const scaled = calculate("*", requireNumber(value, "round"), scale);
  return calculate("/", toInteger(typeof scaled === "number" ? Math[method](scaled) : scaled), scale);
}).add("filesizeformat", ["binary?: bool"], ({ value }, binary2) => {
  const bytes = toFloat(convert2(value) ?? requireNumber(value, "filesizeformat"));
  const base = binary2 ? 1024 : 1e3;
  if (bytes < base) return bytes === 1 ? "1 Byte" : `${toInteger(bytes)} Bytes`;
  const prefixes = binary2 ? "KMGTPEZY" : "kMGTPEZY";
  let power2 = 1;
  while (power2 < prefixes.length && bytes >= base ** (power2 + 1)) power2++;
  return `${formatValue(base * bytes / base ** (power2 + 1), ".1f")} ${prefixes[power2 - 1]}${binary2 ? "i" : ""}B`;
});
function convert2(value) {
  if (value instanceof Undefined) value.fail();
  if (typeof value === "string") return parseDecimal(value);
  return value instanceof HostObject ? value.toNumber?.() : numeric(value);
}
function requireNumber(value, filter) {
  const number5 = typeof value === "string" ? void 0 : convert2(value);
  if (number5 === void 0) throw new ProjectError(`The filter ${filter} needs a number, not ${typeName(value)}.`);
  return number5;
}

// src/jinja/builtins/sequence-filters.ts
var BY_KEY = ["case_sensitive?: bool", "attribute?"];
var SEQUENCE_FILTERS = new Methods().add(["default", "d"], ["default_value?", "boolean?: bool"], ({ value }, fallback = "", ifFalse) => {
  return value instanceof Undefined || ifFalse && !truthy(value) ? fallback : value;
}).add("attr", ["name: str"], ({ value, context }, name) => {
  const found = ownAttribute(value, name);
  return found === void 0 ? missing(value, name, context.lenient) : found;
}).add(["length", "count"], [], ({ value }) => BigInt(length(value))).add("list", [], ({ value }) => toList(value)).add("first", [], ({ value, context }) => {
  const [first = none("first", context)] = iterate(value);
  return first;
}).add("last", [], ({ value, context }) => {
  if (value instanceof Lazy || value instanceof ValueSet) {
    throw new ProjectError(`A ${value.typeName} has no last item.`, { hint: "Put | list before | last." });
  }
  const [last = none("last", context)] = (Array.isArray(value) ? value : toList(value)).slice(-1);
  return last;
}).add("random", [], ({ value, context }) => {
  const index = BigInt(Math.floor(Math.random() * length(value)));
  return length(value) === 0 ? none("random", context) : itemOrUndefined(value, index, context.lenient);
}).add("reverse", [], ({ value }) => {
  if (typeof value === "string") return reverse(value);
  const items2 = toList(value).reverse();
  return value instanceof Lazy || value instanceof ValueSet ? items2 : new Lazy(items2);
}).add("join", ["d?", "attribute?"], ({ value, context }, separator = "", attribute) => {
  const get = getter(context, attribute);
  return joinText(toList(value), str(separator), (item) => str(get(item)));
}).add("sum", ["attribute?", "start?"], ({ value, context }, attribute, start = 0n) => {
  if (typeof start === "string") throw new ProjectError("sum cannot add strings.", { hint: "Use | join." });
  const terms = toList(value).map(getter(context, attribute));
  return terms.reduce((total, term) => arithmetic("+", total, term), start);
}).add("min", BY_KEY, (subject, exactCase, attribute) => extreme(subject, -1, exactCase, attribute)).add("max", BY_KEY, (subject, exactCase, attribute) => extreme(subject, 1, exactCase, attribute)).add("sort", ["reverse?: bool", ...BY_KEY], ({ value, context }, descending, exactCase, attribute) => {
  const paths = typeof attribute === "string" ? attribute.split(",") : [attribute];
  const keys = paths.map((path) => keyOf(context, exactCase, path));
  return sortBy(toList(value), (item) => keys.map((key) => key(item)), descending);
}).add(
  "dictsort",
  ["case_sensitive?: bool", "by?: str", "reverse?: bool"],
  (subject, exactCase, by = "key", descending) => {
    if (by !== "key" && by !== "value") throw new ProjectError("dictsort sorts by 'key' or by 'value'.");
    const key = keyOf(subject.context, exactCase, by === "key" ? 0n : 1n);
    return sortBy([...pairs(entriesOf(subject.value, "dictsort"))], key, descending);
  }
).add("groupby", ["attribute", "default?", "case_sensitive?: bool"], groupBy).add("items", [], ({ value }) => new Lazy(items(value))).add("unique", BY_KEY, ({ value, context }, exactCase, attribute) => {
  return new Lazy(unique(value, keyOf(context, exactCase, attribute)));
}).add("batch", ["linecount", "fill_with?"], ({ value }, size, fill = null) => new Lazy(batch2(value, size, fill))).add("slice", ["slices: int", "fill_with?"], ({ value }, count, fill = null) => new Lazy(slice(value, count, fill))).add("map", ["*args", "**kwargs"], (subject, args, kwargs) => new Lazy(map(subject, args, kwargs)));
for (const [name, wanted] of Object.entries({ select: true, reject: false })) {
  SEQUENCE_FILTERS.add(name, ["*args", "**kwargs"], (subject, args, kwargs) => {
    return new Lazy(select(subject, wanted, null, args, kwargs));
  });
  SEQUENCE_FILTERS.add(`${name}attr`, ["attribute", "*args", "**kwargs"], (subject, attribute, args, kwargs) => {
    return new Lazy(select(subject, wanted, attribute, args, kwargs));
  });
}
function getter({ lenient }, path = null, fallback = null) {
  if (path === null) return (item) => item;
  const keys = typeof path === "string" ? path.split(".").map((key) => /^\d+$/.test(key) ? BigInt(key) : key) : [path];
  return (item) => {
    let value = item;
    for (const key of keys) {
      value = itemOrUndefined(value, key, lenient);
      if (fallback !== null && value instanceof Undefined) value = fallback;
    }
    return value;
  };
}
function keyOf(context, exactCase, path, fallback) {
  const get = getter(context, path, fallback);
  return (item) => {
    const key = get(item);
    return !exactCase && typeof key === "string" ? key.toLowerCase() : key;
  };
}
function none(which, { lenient }) {
  return new Undefined(`There is no ${which} item, because the sequence is empty.`, lenient);
}
function entriesOf(value, filter) {
  if (value instanceof HostObject && value.entries) return value.entries();
  if (value instanceof Undefined) return value.lenient ? [] : value.fail();
  throw new ProjectError(`The filter ${filter} needs a mapping, not ${typeName(value)}.`);
}
function extreme({ value, context }, direction, exactCase, path) {
  const key = keyOf(context, exactCase, path);
  const candidates = toList(value).map((item) => ({ item, key: key(item) }));
  if (candidates.length === 0) return none(direction > 0 ? "largest" : "smallest", context);
  return candidates.reduce((best, next) => direction * compare(next.key, best.key) > 0 ? next : best).item;
}
var Group = class extends Tuple {
  attribute(name) {
    return this.items[["grouper", "list"].indexOf(name)];
  }
};
function groupBy({ value, context }, path, fallback, exactCase) {
  const key = keyOf(context, exactCase, path, fallback);
  const label = getter(context, path, fallback);
  const groups = [];
  let open;
  for (const item of sortBy(toList(value), key)) {
    if (!open || !equals(open.key, key(item))) {
      open = { key: key(item), members: [] };
      groups.push(new Group([label(item), open.members]));
    }
    open.members.push(item);
  }
  return groups;
}
function* read(value) {
  for (const item of iterate(value)) {
    spend(0.25);
    yield item;
  }
}
function* items(value) {
  if (!(value instanceof Undefined)) yield* pairs(entriesOf(value, "items"));
}
function* unique(value, keyOfItem) {
  const seen = new ValueSet();
  for (const item of read(value)) {
    const key = keyOfItem(item);
    if (seen.contains(key)) continue;
    seen.add(key);
    yield item;
  }
}
function* batch2(value, size, fill) {
  let row = [];
  for (const item of read(value)) {
    if (equals(BigInt(row.length), size)) {
      yield row;
      row = [];
    }
    row.push(item);
  }
  if (row.length === 0) return;
  const short = fill === null ? 0n : arithmetic("-", size, BigInt(row.length));
  yield compare(short, 0n) > 0 ? arithmetic("+", row, arithmetic("*", [fill], short)) : row;
}
function* slice(value, count, fill) {
  if (count === 0) throw new ProjectError("slice needs at least one slice.");
  spendOnItems(Math.max(count, 0));
  const all = toList(value);
  const size = Math.floor(all.length / count);
  const longer = all.length % count;
  for (let index = 0; index < count; index++) {
    const start = index * size + Math.min(index, longer);
    const column = all.slice(start, start + size + Number(index < longer));
    yield fill !== null && index >= longer ? [...column, fill] : column;
  }
}
function* map({ value, context }, [name, ...args], keywords) {
  if (!truthy(value)) return;
  const kwargs = toKwargs(keywords);
  let convert3;
  if (name !== void 0) convert3 = (item) => requireFilter(str(name), context)(item, args, kwargs);
  else if (kwargs.size === 1 + Number(kwargs.has("default")) && kwargs.has("attribute")) {
    convert3 = getter(context, kwargs.get("attribute"), kwargs.get("default"));
  } else throw new ProjectError("map needs the name of a filter, or attribute= and perhaps default=.");
  for (const item of read(value)) yield convert3(item);
}
function* select(subject, wanted, path, test, keywords) {
  const { value, context } = subject;
  if (!truthy(value)) return;
  const [name, ...args] = test;
  const kwargs = toKwargs(keywords);
  const get = getter(context, path);
  for (const item of read(value)) {
    const verdict = name === void 0 ? get(item) : requireTest(str(name), context)(get(item), args, kwargs);
    if (truthy(verdict) === wanted) yield item;
  }
}
function toKwargs(keywords) {
  return new Map(Array.from(keywords.entries(), ([key, value]) => [str(key), value]));
}

// src/jinja/builtins/tests.ts
var TESTS = new Methods().add("defined", [], ({ value }) => !(value instanceof Undefined)).add("undefined", [], ({ value }) => value instanceof Undefined).add("none", [], ({ value }) => value === null).add("true", [], ({ value }) => value === true).add("false", [], ({ value }) => value === false).add("boolean", [], ({ value }) => typeof value === "boolean").add("integer", [], ({ value }) => typeof value === "bigint").add("float", [], ({ value }) => typeof value === "number").add("string", [], ({ value }) => typeof value === "string").add("number", [], ({ value }) => numeric(value) !== void 0 || supports(value, "toNumber")).add("mapping", [], ({ value }) => supports(value, "entries")).add("iterable", [], ({ value }) => isIterable(value)).add("sequence", [], ({ value }) => {
  return value instanceof HostObject ? supports(value, "length") && supports(value, "item") : isIterable(value);
}).add("callable", [], ({ value }) => supports(value, "call")).add("lower", [], ({ value }) => isLower(str(value))).add("upper", [], ({ value }) => isUpper(str(value))).add("odd", [], ({ value }) => equals(arithmetic("%", value, 2n), 1n)).add("even", [], ({ value }) => equals(arithmetic("%", value, 2n), 0n)).add("divisibleby", ["num"], ({ value }, divisor) => equals(arithmetic("%", value, divisor), 0n)).add("sameas", ["other"], ({ value }, other) => value === other).add("in", ["seq"], ({ value }, container) => COMPARISONS.in(value, container)).add("filter", [], ({ value, context }) => {
  return typeof value === "string" && (isBuiltIn("Filter", value) || !!context.filters?.has(value));
}).add("test", [], ({ value }) => typeof value === "string" && isBuiltIn("Test", value));
for (const [operator, ...aliases] of [
  ["==", "eq", "equalto"],
  ["!=", "ne"],
  ["<", "lt", "lessthan"],
  ["<=", "le"],
  [">", "gt", "greaterthan"],
  [">=", "ge"]
]) {
  TESTS.add([operator, ...aliases], ["other"], ({ value }, other) => COMPARISONS[operator](value, other));
}
function supports(value, method) {
  return value instanceof HostObject && value[method] !== void 0;
}

// src/jinja/values/json.ts
function toJson(value, { sortKeys, indent } = {}) {
  const open = /* @__PURE__ */ new Set();
  const write = (item, margin) => {
    if (typeof item === "string") return quote2(item);
    if (typeof item !== "object" || item === null) return scalar(item);
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be written as JSON.");
    open.add(item);
    const inner = indent === void 0 ? "" : margin + indent;
    const enclose = (brackets, members, print) => {
      const body = joinText(members, `,${inner || " "}`, print);
      open.delete(item);
      return members.length === 0 ? brackets : brackets[0] + inner + body + margin + brackets[1];
    };
    if (Array.isArray(item)) return enclose("[]", item, (member2) => write(member2, inner));
    if (item instanceof Tuple) return enclose("[]", item.items, (member2) => write(member2, inner));
    if (!item.entries) {
      const why = item instanceof Undefined ? ` ${item.reason}` : "";
      throw new ProjectError(`An object of type ${item.typeName} cannot be written as JSON.${why}`);
    }
    const entries = sortKeys ? sortBy([...item.entries()], ([key]) => key) : [...item.entries()];
    return enclose("{}", entries, ([key, member2]) => `${quote2(jsonKey(key))}: ${write(member2, inner)}`);
  };
  return write(value, indent === void 0 ? "" : "\n");
}
function jsonKey(key) {
  if (typeof key === "string") return key;
  if (typeof key !== "object" || key === null) return scalar(key);
  throw new ProjectError(`A ${typeName(key)} cannot be a key in JSON.`);
}
function scalar(value) {
  return typeof value === "number" && Number.isFinite(value) ? repr(value) : String(value);
}
function quote2(text2) {
  return JSON.stringify(text2).replace(/[^ -~]/g, unicodeEscape);
}
function unicodeEscape(unit2) {
  return `\\u${unit2.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
var TOKEN = /[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|-?[A-Za-z]+|[[\]{}:,]|$)/y;
var WORDS2 = /* @__PURE__ */ new Map([
  ["null", null],
  ["true", true],
  ["false", false],
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
  ["-Infinity", Number.NEGATIVE_INFINITY]
]);
function fromJson(text2) {
  let position2 = 0;
  const next = () => {
    TOKEN.lastIndex = position2;
    const token2 = TOKEN.exec(text2)?.[1];
    if (token2 === void 0) throw new SyntaxError();
    position2 = TOKEN.lastIndex;
    return token2;
  };
  const members = (close, readMember) => {
    let token2 = next();
    if (token2 === close) return;
    readMember(token2);
    for (token2 = next(); token2 === ","; token2 = next()) readMember(next());
    if (token2 !== close) throw new SyntaxError();
  };
  const read3 = (token2, depth) => {
    enforce("nesting", depth);
    if (token2 === "[") {
      const list2 = [];
      members("]", (first) => list2.push(read3(first, depth + 1)));
      return list2;
    }
    if (token2 === "{") {
      const dict = new Dict();
      members("}", (key) => {
        if (!key.startsWith('"') || next() !== ":") throw new SyntaxError();
        dict.set(JSON.parse(key), read3(next(), depth + 1));
      });
      return dict;
    }
    if (WORDS2.has(token2)) return WORDS2.get(token2) ?? null;
    if (!/^-?\d+$/.test(token2)) return JSON.parse(token2);
    enforce("integer size", token2.length);
    return BigInt(token2);
  };
  try {
    const value = read3(next(), 0);
    return next() === "" ? value : void 0;
  } catch (error) {
    if (error instanceof SyntaxError) return void 0;
    throw error;
  }
}

// src/jinja/builtins/layout.ts
var LETTER = String.raw`[\p{L}_]`;
var WORD2 = String.raw`[\p{L}\p{N}_]`;
var BEFORE_DASH = String.raw`[\p{L}\p{N}_!"'&.,?]`;
var BREAKS = new RegExp(
  [
    String.raw`(?<=[ \t])(?![ \t])|(?<![ \t])(?=[ \t])`,
    `(?<=${LETTER}-?${LETTER}-)(?=${LETTER}-?${LETTER})`,
    `(?<=${BEFORE_DASH})(?=-{2,}${WORD2})|(?=${WORD2})(?<=${BEFORE_DASH}-{2,})`
  ].join("|"),
  "u"
);
function wrap(text2, { width, breakLongWords, breakOnHyphens }) {
  if (width <= 0) throw new ProjectError("wordwrap needs a width above zero.");
  const pending = (breakOnHyphens ? text2.split(BREAKS) : text2.split(/([ \t]+)/)).filter(Boolean).reverse();
  const lines = [];
  const isBlank = (chunk) => chunk?.trim() === "";
  while (pending.length > 0) {
    spend(1);
    if (lines.length > 0 && isBlank(pending.at(-1))) pending.pop();
    const line = [];
    let room = width;
    let next = pending.pop();
    for (; next !== void 0 && length(next) <= room; next = pending.pop()) {
      line.push(next);
      room -= length(next);
    }
    if (next !== void 0 && length(next) > width && breakLongWords) {
      const fitting = sliceText(next, 0, room);
      const head = breakOnHyphens && /^-*[^-].*-/s.exec(fitting)?.[0] || fitting;
      line.push(head);
      pending.push(next.slice(head.length));
    } else if (next !== void 0) (line.length === 0 && length(next) > width ? line : pending).push(next);
    if (isBlank(line.at(-1))) line.pop();
    if (line.length > 0) lines.push(line.join(""));
  }
  return lines;
}
var PAGE_WIDTH = 80;
function prettyPrint(value, column = 0, reserved = 0, depth = 0) {
  enforce("nesting", depth);
  const flat = sortedRepr(value);
  const members = membersOf(value);
  if (!members || length(flat) <= PAGE_WIDTH - column - reserved) return flat;
  const close = flat.endsWith(",)") ? ",)" : flat.slice(-1);
  const body = joinText(members.entries(), `,
${" ".repeat(column + 1)}`, ([index, [label, member2]]) => {
    const after = index === members.length - 1 ? reserved + close.length : 1;
    return label + prettyPrint(member2, column + 1 + length(label), after, depth + 1);
  });
  return flat[0] + body + close;
}
function sortedRepr(value) {
  const members = membersOf(value);
  if (!members || typeof value !== "object" || value === null) return repr(value);
  const body = reprItems(value, members, ([label, member2]) => label + sortedRepr(member2));
  if (value instanceof Tuple) return `(${body}${members.length === 1 ? "," : ""})`;
  return value instanceof Dict ? `{${body}}` : `[${body}]`;
}
function membersOf(value) {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  if (value instanceof Tuple) return value.items.map((item) => ["", item]);
  if (!(value instanceof Dict)) return void 0;
  const sorted = sortBy([...value.entries()], ([key]) => [numeric(key) === void 0 ? typeName(key) : "int", key]);
  return sorted.map(([key, member2]) => [`${repr(key)}: `, member2]);
}

// src/jinja/builtins/text-filters.ts
var TITLE_WORD = new RegExp(`([^-({\\[<${SPACE}])([^-({\\[<${SPACE}]*)`, "gu");
var ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&#34;",
  "'": "&#39;"
};
var TEXT_FILTERS = new Methods().add(["string", "safe"], [], ({ value }) => str(value)).add("lower", [], ({ value }) => str(value).toLowerCase()).add("upper", [], ({ value }) => str(value).toUpperCase()).add("capitalize", [], ({ value }) => capitalize(str(value))).add("title", [], ({ value }) => {
  return str(value).replace(TITLE_WORD, (_, first, rest) => first.toUpperCase() + rest.toLowerCase());
}).add("trim", ["chars?: str"], ({ value }, characters) => strip(str(value), "both", characters)).add("center", ["width?: int"], ({ value }, width = 80) => center(str(value), width)).add("replace", ["old", "new", "count?: int"], ({ value }, old, replacement, count) => {
  return replace(str(value), str(old), str(replacement), count);
}).add("format", ["*args", "**kwargs"], ({ value }, args, kwargs) => {
  if (args.length > 0 && kwargs.size > 0) throw new ProjectError("format takes positions or keywords, not both.");
  return percentFormat(str(value), kwargs.size > 0 ? kwargs : new Tuple(args));
}).add("indent", ["width?", "first?: bool", "blank?: bool"], ({ value }, width = 4n, first, blank) => {
  const margin = indentation(width);
  const lines = splitLines2(`${requireText(value, "indent")}
`);
  return joinText(lines.entries(), "\n", ([index, line]) => {
    return (index === 0 ? first : blank || line !== "") ? margin + line : line;
  });
}).add("truncate", ["length?: int", "killwords?: bool", "end?: str", "leeway?: int"], truncate).add("wordcount", [], ({ value }) => BigInt(str(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0)).add(
  "wordwrap",
  ["width?: int", "break_long_words?: bool", "wrapstring?: str", "break_on_hyphens?: bool"],
  ({ value }, width = 79, breakLongWords = true, newline = "\n", breakOnHyphens = true) => joinText(splitLines2(requireText(value, "wordwrap")), newline, (line) => {
    return joinText(wrap(line, { width, breakLongWords, breakOnHyphens }), newline, str);
  })
).add(["escape", "e", "forceescape"], [], ({ value }) => str(value).replace(/[&<>"']/g, (one) => ENTITIES[one] ?? one)).add("tojson", ["indent?"], ({ value }, indent = null) => {
  const json2 = toJson(value, { sortKeys: true, indent: indent === null ? void 0 : indentation(indent) });
  return json2.replace(/[&<>']/g, unicodeEscape);
}).add("pprint", [], ({ value }) => prettyPrint(value)).add("urlencode", [], ({ value }) => {
  if (typeof value === "string" || !isIterable(value)) return urlQuote(value).replaceAll("%2F", "/");
  const pairs3 = value instanceof HostObject && value.entries ? [...value.entries()] : toList(value).map(toList);
  return joinText(pairs3, "&", (pair) => {
    if (pair.length !== 2) throw new ProjectError("urlencode needs a string, a mapping or pairs.");
    return pair.map(urlQuote).join("=").replaceAll("%20", "+");
  });
});
function requireText(value, filter) {
  if (typeof value === "string") return value;
  if (value instanceof Undefined) value.fail();
  throw new ProjectError(`The filter ${filter} needs a string, not ${typeName(value)}.`, {
    hint: "Put | string first."
  });
}
function indentation(width) {
  if (typeof width === "string") return width;
  if (typeof numeric(width) === "bigint") return repeatText(" ", Number(width));
  throw new ProjectError(`An indentation is an int or a string, not ${typeName(width)}.`);
}
function truncate({ value }, most = 255, killWords = false, end = "...", leeway = 5) {
  if (most < length(end) || leeway < 0) throw new ProjectError("truncate needs room for its ending.");
  if (length(value) <= most + leeway) return value;
  const kept = sliceText(requireText(value, "truncate"), 0, most - length(end));
  return (killWords || !kept.includes(" ") ? kept : kept.slice(0, kept.lastIndexOf(" "))) + end;
}
function urlQuote(value) {
  const quoted2 = encodeURIComponent(Buffer.from(str(value)).toString());
  return quoted2.replace(/[!'()*]/g, (one) => `%${one.charCodeAt(0).toString(16).toUpperCase()}`);
}

// src/jinja/builtins/registry.ts
var UNSUPPORTED_FILTERS = ["urlize", "xmlattr", "striptags"];
function builtInFilter(name) {
  return TEXT_FILTERS.get(name) ?? SEQUENCE_FILTERS.get(name) ?? NUMBER_FILTERS.get(name);
}
function isBuiltIn(kind, name) {
  if (kind === "Test") return TESTS.get(name) !== void 0;
  return builtInFilter(name) !== void 0 || UNSUPPORTED_FILTERS.includes(name);
}
function requireFilter(name, context) {
  const extra = context.filters?.get(name);
  if (extra) return extra;
  const filter = builtInFilter(name);
  if (filter) return (value, args, kwargs) => filter({ value, context }, args, kwargs);
  if (UNSUPPORTED_FILTERS.includes(name)) throw new ProjectError(`The filter '${name}' is not supported.`);
  throw new ProjectError(`No filter is named '${name}'.`);
}
function requireTest(name, context) {
  const test = TESTS.get(name);
  if (!test) throw new ProjectError(`No test is named '${name}'.`);
  return (value, args, kwargs) => test({ value, context }, args, kwargs);
}

// src/jinja/interpreter/calls.ts
function compileArguments(node2, line, around, use) {
  const parts = argumentsOf(node2).map((argument) => compileExpression(argument, around));
  const keywords = [...node2.keywords.keys()];
  const count = node2.positional.length;
  return (frame, subject) => andThen(evaluateAll(parts, frame), (values) => {
    frame.activation.line = line;
    if (values.length === count) return use(frame, subject, values, NO_KWARGS);
    const kwargs = /* @__PURE__ */ new Map();
    let position2 = count;
    for (const keyword of keywords) kwargs.set(keyword, values[position2++] ?? null);
    const args = values.slice(0, count).concat(node2.star ? toList(values[position2++] ?? null) : []);
    if (node2.doubleStar) spread(values[position2] ?? null, kwargs);
    return use(frame, subject, args, kwargs);
  });
}
function spread(mapping, kwargs) {
  if (!(mapping instanceof HostObject && mapping.entries)) {
    throw new ProjectError(`The argument after ** must be a mapping, not ${typeName(mapping)}.`);
  }
  for (const [key, value] of mapping.entries()) {
    if (typeof key !== "string") throw new ProjectError("The keys of a ** argument must be strings.");
    if (kwargs.has(key)) throw new ProjectError(`The keyword argument '${key}' is given twice.`);
    kwargs.set(key, value);
  }
}
function compileCall(node2, around) {
  const target = compileExpression(node2.target, around);
  const apply = compileArguments(node2.args, node2.lineno, around, (_, callee, args, kwargs) => {
    return accounted(invoke(callee, args, kwargs));
  });
  return (frame) => andThen(target(frame), (callee) => apply(frame, callee));
}
function compileApplication(kind, { name, args, lineno }, around) {
  if (!isBuiltIn(kind, name)) around.needs?.push({ kind, name, line: lineno });
  const find2 = kind === "Filter" ? requireFilter : requireTest;
  return compileArguments(args, lineno, around, ({ activation: { context } }, subject, values, kwargs) => {
    return accounted(find2(name, context)(subject, values, kwargs));
  });
}
function accounted(outcome) {
  if (typeof outcome === "string") spendOnText(outcome.length);
  return outcome;
}

// src/jinja/interpreter/loop.ts
var LOOK_AHEAD = /* @__PURE__ */ new Map([
  ["last", 1],
  ["nextitem", 1],
  ["length", Number.POSITIVE_INFINITY],
  ["revindex", Number.POSITIVE_INFINITY],
  ["revindex0", Number.POSITIVE_INFINITY]
]);
var Loop = class _Loop extends HostObject {
  static #methods = new Methods().add("cycle", ["*items"], (loop, items2) => {
    if (items2.length === 0) throw new ProjectError("loop.cycle() needs at least one item.");
    return items2[loop.#index % items2.length] ?? null;
  }).add("changed", ["*values"], (loop, values) => {
    const previous = loop.#remembered;
    loop.#remembered = new Tuple(values);
    return !equals(previous, loop.#remembered);
  });
  typeName = "LoopContext";
  #options;
  #whole;
  #source;
  #checkSize;
  #length;
  #items = [];
  #index = -1;
  #remembered = null;
  constructor(source3, options) {
    super();
    this.#options = options;
    this.#whole = source3;
    this.#source = iterate(source3)[Symbol.iterator]();
    if (source3 instanceof Dict || source3 instanceof DictView || source3 instanceof ValueSet) {
      const size = source3.length();
      this.#checkSize = () => {
        if (source3.length() === size) return;
        throw new ProjectError("A dict or set changed size during a loop over it.", { hint: "Loop over it | list." });
      };
    }
  }
  /** Moves to the next item, if there is one. */
  advance() {
    this.#index++;
    return this.#readAhead(0);
  }
  current() {
    return this.#items[this.#index] ?? null;
  }
  /** Whether there is an item this far past the current one. */
  #readAhead(distance) {
    const { accepts } = this.#options;
    return repeat(() => {
      if (this.#index + distance < this.#items.length) return true;
      this.#checkSize?.();
      const next = this.#source.next();
      if (next.done) return false;
      spend(1);
      return andThen(accepts ? accepts(next.value) : true, (accepted) => {
        if (truthy(accepted)) enforce("list size", this.#items.push(next.value));
      });
    });
  }
  looksAhead(name) {
    return LOOK_AHEAD.has(name);
  }
  /** An attribute that looks ahead, where the loop's `if` may have to wait. */
  attributeLater(name) {
    return andThen(this.#readAhead(LOOK_AHEAD.get(name) ?? 0), () => this.attribute(name) ?? null);
  }
  #has(distance) {
    const outcome = this.#readAhead(distance);
    return isTask(outcome) ? runSync(outcome) : outcome;
  }
  attribute(name) {
    const index = this.#index;
    const { depth, lenient } = this.#options;
    switch (name) {
      case "index":
        return BigInt(index + 1);
      case "index0":
        return BigInt(index);
      case "first":
        return index === 0;
      case "last":
        return !this.#has(1);
      case "length":
        return BigInt(this.length());
      case "revindex":
        return BigInt(this.length() - index);
      case "revindex0":
        return BigInt(this.length() - index - 1);
      case "depth":
        return BigInt(depth + 1);
      case "depth0":
        return BigInt(depth);
      case "previtem":
        return index > 0 ? this.#items[index - 1] : new Undefined("There is no previous item.", lenient);
      case "nextitem":
        return this.#has(1) ? this.#items[index + 1] : new Undefined("There is no next item.", lenient);
      default:
        return _Loop.#methods.bind(this, name);
    }
  }
  call(args, kwargs) {
    const { recurse } = this.#options;
    if (!recurse) throw new ProjectError("Only a loop marked 'recursive' can be called.");
    if (args.length !== 1 || kwargs.size > 0) throw new ProjectError("loop() takes the items to loop over.");
    return recurse(args[0] ?? null);
  }
  length() {
    if (Array.isArray(this.#whole) && !this.#options.accepts) this.#length ??= this.#whole.length;
    else this.#has(Number.POSITIVE_INFINITY);
    return this.#length ?? this.#items.length;
  }
  repr() {
    return `<LoopContext ${this.#index + 1}/${this.length()}>`;
  }
};

// src/jinja/interpreter/expressions.ts
function compileExpression(node2, around) {
  const line = node2.lineno;
  const withOne = (operand, finish) => {
    const evaluate2 = compileExpression(operand, around);
    const proceed = (frame, value) => {
      frame.activation.line = line;
      return finish(frame, value);
    };
    return (frame) => {
      const outcome = evaluate2(frame);
      return isTask(outcome) ? andThen(outcome, (value) => proceed(frame, value)) : proceed(frame, outcome);
    };
  };
  const withAll = (operands, finish) => {
    const parts = operands.map((operand) => compileExpression(operand, around));
    return (frame) => andThen(evaluateAll(parts, frame), (values) => {
      frame.activation.line = line;
      return finish(values, frame);
    });
  };
  switch (node2.typename) {
    case "Literal":
    case "TemplateData": {
      const { value } = node2;
      return () => value;
    }
    case "Name": {
      const { name } = node2;
      return (frame) => {
        frame.activation.line = line;
        return frame.get(name);
      };
    }
    case "List":
      return withAll(node2.items, (items2) => items2);
    case "Tuple":
      return withAll(node2.items, (items2) => new Tuple(items2));
    case "Dict":
      return withAll(node2.items, dictOf);
    case "Concat":
      return withAll(node2.items, concatenate);
    case "Attribute": {
      const { name } = node2;
      const { inFilteredLoop } = around;
      return withOne(node2.target, ({ activation }, target) => {
        if (inFilteredLoop && target instanceof Loop && target.looksAhead(name)) return target.attributeLater(name);
        return attributeOrUndefined(target, name, activation.context.lenient);
      });
    }
    case "Item": {
      const spelled = node2.key.typename === "Literal";
      const described = node2.key.typename === "Name" ? `the value of '${node2.key.name}'` : "this key";
      return withAll([node2.target, node2.key], ([target = null, key = null], frame) => {
        if (spelled) return itemOrUndefined(target, key, frame.activation.context.lenient);
        const item = getItem(target, key);
        return item === void 0 ? frame.undefined(`'${typeName(target)} object' has no item for ${described}.`) : item;
      });
    }
    case "Slice":
      return withAll([node2.target, ...node2.bounds], ([target = null, ...bounds]) => getSlice(target, bounds));
    case "Call":
      return compileCall(node2, around);
    case "Filter":
    case "Test":
      return withOne(node2.target, compileApplication(node2.typename, node2.application, around));
    case "Not":
      return withOne(node2.target, (_, value) => !truthy(value));
    case "Neg":
    case "Pos": {
      const operator = node2.typename === "Neg" ? "-" : "+";
      return withOne(node2.target, (_, value) => unary(operator, value));
    }
    case "Pow":
    case "Arithmetic": {
      const operator = node2.typename === "Arithmetic" ? node2.operator : "**";
      return withAll([node2.left, node2.right], ([left = null, right = null]) => arithmetic(operator, left, right));
    }
    case "Or":
    case "And": {
      const right = compileExpression(node2.right, around);
      const decisive = node2.typename === "Or";
      return withOne(node2.left, (frame, left) => truthy(left) === decisive ? left : right(frame));
    }
    case "Compare":
      return withOne(node2.first, compileComparisons(node2, 0, around));
    case "Conditional":
      return compileConditional(node2, conditional(around));
  }
}
function concatenate(values) {
  let text2 = "";
  for (const value of values) {
    text2 += str(value);
    enforce("text size", text2.length);
  }
  return text2;
}
function compileComparisons(node2, index, around) {
  const comparison = node2.rest[index];
  if (!comparison) return () => true;
  const holds = COMPARISONS[comparison.operator];
  const operand = compileExpression(comparison.operand, around);
  const rest = compileComparisons(node2, index + 1, around);
  return (frame, left) => andThen(operand(frame), (right) => holds(left, right) && rest(frame, right));
}
function compileConditional(node2, around) {
  const test = compileExpression(node2.test, around);
  const consequent = compileExpression(node2.consequent, around);
  const nothing2 = new Undefined(`The inline if on line ${node2.lineno} is false and has no else.`);
  const alternative = node2.alternative ? compileExpression(node2.alternative, around) : () => nothing2;
  return (frame) => andThen(test(frame), (value) => truthy(value) ? consequent(frame) : alternative(frame));
}

// src/jinja/builtins/globals.ts
var Namespace = class extends HostObject {
  typeName = "Namespace";
  members = new Dict();
  attribute(name) {
    return name.startsWith("_") ? void 0 : this.members.get(name);
  }
  repr() {
    return `<Namespace ${this.members.repr()}>`;
  }
};
var Cycler = class _Cycler extends HostObject {
  static #methods = new Methods().add("next", [], (cycler) => {
    const item = cycler.#items[cycler.#position] ?? null;
    cycler.#position = (cycler.#position + 1) % cycler.#items.length;
    return item;
  }).add("reset", [], (cycler) => {
    cycler.#position = 0;
    return null;
  });
  typeName = "Cycler";
  #items;
  #position = 0;
  constructor(items2) {
    super();
    if (items2.length === 0) throw new ProjectError("cycler() needs at least one item.");
    this.#items = items2;
  }
  attribute(name) {
    if (name === "current") return this.#items[this.#position];
    if (name === "pos") return BigInt(this.#position);
    return name === "items" ? new Tuple(this.#items) : _Cycler.#methods.bind(this, name);
  }
};
var DictType = class extends HostFunction {
  constructor() {
    super("dict", (args, kwargs) => update(new Dict(), args, new Dict(kwargs)));
  }
  attribute(name) {
    return name === "fromkeys" ? DICT_METHODS.bind(new Dict(), name) : void 0;
  }
};
function range(bounds) {
  const [first, second, step = 1n] = bounds.map((bound) => {
    const number5 = numeric(bound);
    if (typeof number5 === "bigint") return number5;
    throw new ProjectError(`range() needs integers, not ${typeName(bound)}.`, { hint: "Convert it with | int." });
  });
  if (first === void 0 || bounds.length > 3) throw new ProjectError("range() takes one to three arguments.");
  if (step === 0n) throw new ProjectError("The step of range() cannot be zero.");
  return second === void 0 ? new Range(0n, first, 1n) : new Range(first, second, step);
}
var FUNCTIONS = [
  new DictType(),
  defineFunction("range", ["*bounds"], range),
  defineFunction("cycler", ["*items"], (items2) => new Cycler(items2)),
  defineFunction("namespace", ["*sources", "**members"], (sources, members) => {
    const namespace = new Namespace();
    update(namespace.members, sources, members);
    return namespace;
  }),
  defineFunction("joiner", ["sep?"], (separator = ", ") => {
    let calls = 0;
    return defineFunction("joiner", [], () => calls++ === 0 ? "" : separator);
  }),
  new HostFunction("lipsum", () => {
    throw new ProjectError("lipsum() is not supported.");
  })
];
var GLOBALS = new Map(FUNCTIONS.map((global) => [global.name, global]));

// src/jinja/interpreter/frame.ts
var Output = class {
  text = "";
  #writes = 0;
  #last = "";
  write(value) {
    this.text += str(value);
    this.#writes++;
    this.#last = value;
    enforce("text size", this.text.length);
  }
  /** The one value written, or else the text. */
  native() {
    return this.#writes === 1 ? this.#last : this.text;
  }
};
var Frame = class _Frame {
  activation;
  output;
  #parent;
  #variables;
  constructor(activation, output = new Output(), parent) {
    this.activation = activation;
    this.output = output;
    this.#parent = parent;
  }
  child(output = this.output) {
    return new _Frame(this.activation, output, this);
  }
  get(name) {
    for (let frame = this; frame; frame = frame.#parent) {
      const value2 = frame.#variables?.get(name);
      if (value2 !== void 0) return value2;
    }
    const value = this.activation.context.globals(name);
    return value === void 0 ? GLOBALS.get(name) ?? this.undefined(`'${name}' is undefined.`) : value;
  }
  set(name, value) {
    this.#variables ??= /* @__PURE__ */ new Map();
    this.#variables.set(name, value);
  }
  assign(target, value) {
    if (target.kind === "name") return this.set(target.name, value);
    if (target.kind === "attribute") {
      const namespace = this.get(target.namespace);
      if (!(namespace instanceof Namespace)) {
        throw new ProjectError(`Cannot set '${target.name}' on '${target.namespace}', which is not a namespace.`, {
          hint: `Make it with {% set ${target.namespace} = namespace() %}.`
        });
      }
      namespace.members.set(target.name, value);
      return;
    }
    const items2 = toList(value);
    if (items2.length !== target.items.length) {
      throw new ProjectError(`Cannot unpack ${items2.length} value(s) into ${target.items.length} variable(s).`);
    }
    for (const [index, item] of target.items.entries()) this.assign(item, items2[index] ?? null);
  }
  undefined(reason) {
    return new Undefined(reason, this.activation.context.lenient);
  }
};

// src/jinja/interpreter/for.ts
function compileFor(node2, around) {
  const { target, lineno } = node2;
  const inside = { ...scoped(around), inFilteredLoop: around.inFilteredLoop || node2.test !== void 0 };
  const source3 = compileExpression(node2.source, around);
  const test = node2.test && compileExpression(node2.test, inside);
  const body = compileBody(node2.body, inside);
  const otherwise = compileBody(node2.otherwise, inside);
  const withItem = (frame, item) => {
    const inner = frame.child();
    inner.assign(target, item);
    return inner;
  };
  const recurse = (frame, items2, depth) => {
    enforce("recursion depth", depth);
    const inner = frame.child(new Output());
    return andThen(run2(inner, items2, depth), (signal) => {
      if (signal) throw signal;
      return inner.output.text;
    });
  };
  const run2 = (frame, items2, depth) => {
    frame.activation.line = lineno;
    const loop = new Loop(items2, {
      depth,
      lenient: frame.activation.context.lenient,
      accepts: test && ((item) => test(withItem(frame, item))),
      recurse: node2.recursive ? (deeper) => recurse(frame, deeper, depth + 1) : void 0
    });
    let finishedATurn = false;
    const afterTurn = (signal) => {
      finishedATurn ||= signal === void 0;
      return signal === "continue" ? void 0 : signal;
    };
    const turn = (more) => {
      if (!more) return "break";
      const inner = withItem(frame, loop.current());
      inner.set("loop", loop);
      return andThen(body(inner), afterTurn);
    };
    const turns = repeat(() => {
      frame.activation.line = lineno;
      return andThen(loop.advance(), turn);
    });
    return andThen(turns, (signal) => {
      if (signal !== "break") return signal;
      return finishedATurn ? void 0 : otherwise(frame.child());
    });
  };
  return (frame) => andThen(source3(frame), (items2) => run2(frame, items2, 0));
}

// src/jinja/interpreter/statements.ts
function compileBody(body, around) {
  const statements = body.map((statement) => compileStatement(statement, around));
  const [only] = statements;
  return only && statements.length === 1 ? only : (frame) => executeAll(statements, frame);
}
function compileStatement(node2, around) {
  switch (node2.typename) {
    case "Output":
      return compileOutput(node2.children[0], around);
    case "Do":
      return compileUse(node2.expression, around, () => void 0);
    case "Set":
      return compileUse(node2.value, around, (frame, value) => {
        frame.activation.line = node2.lineno;
        return frame.assign(node2.target, value);
      });
    case "If":
      return compileIf(node2, conditional(around));
    case "For":
      return compileFor(node2, around);
    case "Break":
      return () => "break";
    case "Continue":
      return () => "continue";
    case "Capture":
      return compileCapture(node2, scoped(around));
    case "With":
      return compileWith(node2, around);
    case "Macro": {
      const code = compileMacro(node2.definition, around);
      return (frame) => frame.set(node2.binding, new Macro(code, frame));
    }
    case "CallBlock":
      return compileCallBlock(node2, around);
  }
}
function compileOutput(node2, around) {
  if (node2.typename === "TemplateData") {
    const { value } = node2;
    return (frame) => frame.output.write(value);
  }
  const constant = isConstant(node2);
  return compileUse(node2, around, (frame, value) => {
    frame.activation.line = node2.lineno;
    return frame.output.write(constant && !(value instanceof Undefined) ? str(value) : value);
  });
}
var FILTERS_NOT_FOLDED = ["map", "select", "reject", "selectattr", "rejectattr", "random"];
function isConstant(node2) {
  if (node2.typename === "Name" || node2.typename === "Call") return false;
  if (node2.typename === "Filter") {
    const { name } = node2.application;
    if (!isBuiltIn("Filter", name) || FILTERS_NOT_FOLDED.includes(name)) return false;
  }
  return operandsOf(node2).every(isConstant);
}
function compileUse(node2, around, use) {
  if (node2.typename !== "Call" || node2.target.typename !== "Name" || node2.target.name !== RETURN.name) {
    const evaluate2 = compileExpression(node2, around);
    return (frame) => andThen(evaluate2(frame), (value) => use(frame, value));
  }
  const apply = compileArguments(node2.args, node2.lineno, around, (frame, callee, args, kwargs) => {
    if (callee === RETURN && args.length === 1 && kwargs.size === 0 && canReturn()) return new Return(args[0] ?? null);
    return andThen(invoke(callee, args, kwargs), (value) => use(frame, value));
  });
  return (frame) => apply(frame, frame.get(RETURN.name));
}
function compileIf({ branches, otherwise }, around) {
  return branches.reduceRight(
    (next, branch) => {
      const test = compileExpression(branch.test, around);
      const body = compileBody(branch.body, around);
      return (frame) => andThen(test(frame), (value) => truthy(value) ? body(frame) : next(frame));
    },
    compileBody(otherwise, around)
  );
}
function compileCapture({ target, filters, body, lineno }, around) {
  const execute2 = compileBody(body, around);
  const applications = filters.map((filter) => compileApplication("Filter", filter, around));
  return (frame) => {
    const inner = frame.child(new Output());
    return andThen(execute2(inner), (signal) => {
      if (signal !== void 0) return signal;
      let filtered = inner.output.text;
      for (const apply of applications) filtered = andThen(filtered, (value) => apply(inner, value));
      return andThen(filtered, (value) => {
        frame.activation.line = lineno;
        return target ? frame.assign(target, value) : frame.output.write(value);
      });
    });
  };
}
function compileWith({ targets, values, body }, around) {
  const parts = values.map((value) => compileExpression(value, around));
  const execute2 = compileBody(body, scoped(around));
  return (frame) => andThen(evaluateAll(parts, frame), (results) => {
    const inner = frame.child();
    for (const [index, target] of targets.entries()) inner.assign(target, results[index] ?? null);
    return execute2(inner);
  });
}
function compileCallBlock({ call: call2, caller }, around) {
  const code = compileMacro(caller, around);
  const target = compileExpression(call2.target, around);
  const apply = compileArguments(call2.args, call2.lineno, around, (frame, callee, args, kwargs) => {
    const outcome = invoke(callee, args, new Map(kwargs).set("caller", new Macro(code, frame)));
    return andThen(outcome, (value) => frame.output.write(value));
  });
  return (frame) => andThen(target(frame), (callee) => apply(frame, callee));
}

// src/jinja/interpreter/macro.ts
var RETURN = defineFunction("return", ["data"], (value) => {
  throw canReturn() ? new Return(value) : new ProjectError("return() can only be used inside a macro.");
});
function canReturn() {
  return (usage()?.returnable ?? 0) > 0;
}
function compileMacro(definition, outside) {
  const around = scoped(outside);
  const parameters = definition.parameters.map(({ name, fallback }) => {
    const evaluate2 = fallback && compileExpression(fallback, around);
    const setDefault = evaluate2 && ((frame) => andThen(evaluate2(frame), (value) => frame.set(name, value)));
    return { name, setDefault };
  });
  const { names } = analyze(definition.body);
  const takes = (special) => names.has(special) && parameters.every(({ name }) => name !== special);
  return {
    name: definition.name,
    line: definition.lineno,
    parameters,
    body: compileBody(definition.body, around),
    takes: { varargs: takes("varargs"), kwargs: takes("kwargs"), caller: takes("caller") }
  };
}
var Macro = class extends HostObject {
  typeName = "Macro";
  #code;
  #closure;
  /** A `return()` passes through a macro that a template made for itself, such as the body of `{% call %}`. */
  #returnable;
  constructor(code, closure, returnable = false) {
    super();
    this.#code = code;
    this.#closure = closure;
    this.#returnable = returnable;
  }
  call(args, kwargs) {
    const account = usage();
    if (!account) return call(this, args, kwargs);
    spend(1);
    enforce("recursion depth", account.depth + 1);
    const { context, file: file2 } = this.#closure.activation;
    const frame = new Frame({ context, file: file2, line: this.#code.line }, new Output(), this.#closure);
    const steps = this.#bind(frame, args, kwargs);
    steps.push(this.#code.body);
    const returnable = Number(this.#returnable);
    account.depth++;
    account.returnable += returnable;
    return attempt(
      () => andThen(
        executeAll(steps, frame),
        (signal) => signal ? this.#unwind(signal) : frame.output.text
      ),
      (error) => this.#unwind(locate(error, frame.activation, "recursion depth")),
      () => {
        account.depth--;
        account.returnable -= returnable;
      }
    );
  }
  #unwind(thrown) {
    if (thrown instanceof Return && this.#returnable) return thrown.value;
    throw thrown;
  }
  /** Sets the parameters, and gives the steps that evaluate the defaults still needed. */
  #bind(frame, args, kwargs) {
    const { name: macro, parameters, takes } = this.#code;
    const unclaimed = kwargs.size > 0 ? new Map(kwargs) : void 0;
    const claim = (name) => {
      const value = unclaimed?.get(name);
      unclaimed?.delete(name);
      return value;
    };
    const defaults = [];
    let position2 = 0;
    for (const { name, setDefault } of parameters) {
      const value = position2 < args.length ? args[position2++] : claim(name);
      frame.set(
        name,
        value === void 0 ? frame.undefined(`The argument '${name}' of ${macro}() is missing.`) : value
      );
      if (value === void 0 && setDefault) defaults.push(setDefault);
    }
    if (takes.caller) frame.set("caller", claim("caller") ?? frame.undefined(`${macro}() needs a {% call %} block.`));
    if (takes.kwargs) frame.set("kwargs", new Dict(unclaimed));
    else for (const name of unclaimed?.keys() ?? []) throw this.#refuse(name);
    if (takes.varargs) frame.set("varargs", new Tuple(args.slice(position2)));
    else if (position2 < args.length) {
      throw new ProjectError(`The macro ${macro}() takes at most ${position2} argument(s), but got ${args.length}.`);
    }
    return defaults;
  }
  #refuse(keyword) {
    const names = this.#code.parameters.map(({ name }) => name);
    const fault = names.includes(keyword) ? "got two values for" : "has no argument";
    const hint2 = keyword === "caller" ? "Its body never uses caller()." : `Its signature is (${names.join(", ")}).`;
    return new ProjectError(`The macro ${this.#code.name}() ${fault} '${keyword}'.`, { hint: hint2 });
  }
  attribute(name) {
    const { parameters, takes } = this.#code;
    return Dict.of({
      name: this.#code.name,
      arguments: new Tuple(parameters.map((parameter) => parameter.name)),
      catch_varargs: takes.varargs,
      catch_kwargs: takes.kwargs,
      caller: takes.caller
    }).get(name);
  }
  repr() {
    return `<Macro ${repr(this.#code.name)}>`;
  }
};

// src/jinja/syntax/blocks.ts
var OPENING2 = /\{\{|\{#|\{%[-+]?\s*([A-Za-z_]\w*)(?:\s+([A-Za-z_]\w*))?/g;
var QUOTE_OR_VARIABLE_END = /['"]|\}\}/g;
var QUOTE_OR_BLOCK_END = /['"]|%\}/g;
var END_RAW2 = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var LINE_END = /\r\n?|\n/g;
function scanBlocks(source3, tags, file2) {
  const scanner = new Scanner(source3);
  try {
    enforce("source size", source3.length);
    return scanner.blocks(tags);
  } catch (error) {
    throw locate(error, { file: file2, line: scanner.lineAt(scanner.fault) }, "nesting");
  }
}
var Scanner = class {
  #source;
  #position = 0;
  #counted = { position: 0, line: 1 };
  /** Where to point if scanning fails now. */
  fault = 0;
  constructor(source3) {
    this.#source = source3;
  }
  blocks(wanted) {
    const blocks = [];
    const controls = [];
    let open;
    for (let next = this.#nextTag(); next; next = this.#nextTag()) {
      const { tag } = next;
      if (tag === "if" || tag === "for") controls.push(next);
      else if (tag === "endif" || tag === "endfor") {
        const control = controls.pop();
        if (!control) throw new ProjectError(`{% ${tag} %} closes nothing.`);
        if (tag !== `end${control.tag}`) this.#neverClosed(control);
      } else if (wanted.includes(tag)) {
        const outer = open ?? controls.at(-1);
        if (outer) {
          const hint2 = `Close the {% ${outer.tag} %} on line ${this.lineAt(outer.brace)} first, with {% end${outer.tag} %}.`;
          throw new ProjectError(`{% ${tag} %} cannot be inside {% ${outer.tag} %}.`, { hint: hint2 });
        }
        open = next;
      } else if (open && tag === `end${open.tag}`) {
        const control = controls.at(-1);
        if (control) this.#neverClosed(control);
        blocks.push(this.#block(open, next));
        open = void 0;
      }
    }
    return open ? this.#neverClosed(open) : blocks;
  }
  #block({ tag, name, brace, start, end }, closing) {
    this.fault = brace;
    if (name === void 0) throw new ProjectError(`This {% ${tag} %} has no name.`);
    const text2 = this.#source.slice(start, closing.end);
    const body = this.#source.slice(end, closing.start);
    return { tag, name, text: text2, line: this.lineAt(start), body, bodyLine: this.lineAt(end) };
  }
  #neverClosed({ tag, brace }) {
    this.fault = brace;
    throw new ProjectError(`This {% ${tag} %} is never closed.`, { hint: `Add {% end${tag} %}.` });
  }
  #nextTag() {
    for (; ; ) {
      const from = this.#position;
      const opening2 = this.#skipPast(OPENING2);
      if (!opening2) return void 0;
      const [text2, tag, name] = opening2;
      const brace = opening2.index;
      this.fault = brace;
      if (text2 === "{#") this.#require(/#\}/g, "comment");
      else if (tag === void 0) this.#skipCode(QUOTE_OR_VARIABLE_END);
      else {
        if (tag === "raw") this.#require(END_RAW2, "{% raw %}");
        else this.#skipCode(QUOTE_OR_BLOCK_END);
        if (this.#source[this.#position - 3] === "-") this.#skipPast(/\s*/y);
        const start = text2[2] === "-" ? from + strip(this.#source.slice(from, brace), "end").length : brace;
        return { tag, name, brace, start, end: this.#position };
      }
    }
  }
  #skipCode(quoteOrEnd) {
    while (this.#require(quoteOrEnd, "tag").length === 1) {
      this.#position--;
      this.#require(STRING, "tag has a string that");
    }
  }
  #require(pattern2, what) {
    const found = this.#skipPast(pattern2);
    if (!found) throw new ProjectError(`This ${what} is never closed.`);
    return found[0];
  }
  #skipPast(pattern2) {
    pattern2.lastIndex = this.#position;
    const found = pattern2.exec(this.#source);
    if (found) this.#position = pattern2.lastIndex;
    return found;
  }
  /** Counts on from the last position asked for, so a whole scan reads the file once. */
  lineAt(position2) {
    const from = position2 < this.#counted.position ? { position: 0, line: 1 } : this.#counted;
    const line = from.line + (this.#source.slice(from.position, position2).match(LINE_END)?.length ?? 0);
    this.#counted = { position: position2, line };
    return line;
  }
};

// src/jinja/syntax/expression-parser.ts
var import_parser = __toESM(require_parser(), 1);
var CONSTANTS = /* @__PURE__ */ new Map([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["none", null],
  ["None", null]
]);
var NO_ARGUMENTS = { positional: [], keywords: /* @__PURE__ */ new Map(), star: void 0, doubleStar: void 0 };
var TUPLE_ENDS = ["variable-end", "block-end", "right-paren"];
var TEST_ARGUMENT_STARTS = ["symbol", "string", "int", "float", "left-bracket", "left-curly"];
var ExpressionParser = class extends import_parser.Parser {
  #depth = 0;
  fail(message, hint2) {
    throw new ProjectError(message, { line: this.peekToken().lineno, hint: hint2 });
  }
  expected(what) {
    const { type: type2, value } = this.peekToken();
    const hint2 = value === "{" || value === "%" ? "Tags do not nest: leave out the inner braces." : void 0;
    return this.fail(`Expected ${what}, but found ${type2 === "string" ? "a string" : `'${value}'`}.`, hint2);
  }
  /** Whether the next token is this word or punctuation. */
  at(text2) {
    const { type: type2, value } = this.peekToken();
    return value === text2 && type2 !== "string";
  }
  accept(text2) {
    const found = this.at(text2);
    if (found) this.nextToken();
    return found;
  }
  require(text2) {
    if (!this.accept(text2)) this.expected(`'${text2}'`);
  }
  requireName() {
    return this.peekToken().type === "symbol" ? this.nextToken().value : this.expected("a name");
  }
  nested(parse4) {
    enforce("nesting", ++this.#depth);
    const result2 = parse4();
    this.#depth--;
    return result2;
  }
  /** Items with commas between, and perhaps after, up to and including a closing bracket. */
  parseList(close, parseItem) {
    const items2 = [];
    while (!this.accept(close)) {
      items2.push(parseItem());
      if (!this.at(close) && !this.accept(",")) this.expected(`',' or '${close}'`);
    }
    return items2;
  }
  advanceAfterVariableEnd() {
    this.require("}}");
  }
  /** A whole expression, where commas make a tuple. */
  parseExpression() {
    return this.parseTuple(() => this.parseInlineIf());
  }
  parseTuple(parseItem) {
    const first = parseItem();
    if (!this.at(",")) return first;
    const items2 = [first];
    while (this.accept(",") && !TUPLE_ENDS.includes(this.peekToken().type)) items2.push(parseItem());
    return { typename: "Tuple", lineno: first.lineno, items: items2 };
  }
  parseInlineIf() {
    let node2 = this.parseOr();
    while (this.accept("if")) {
      const test = this.parseOr();
      const alternative = this.accept("else") ? this.parseInlineIf() : void 0;
      node2 = { typename: "Conditional", lineno: node2.lineno, test, consequent: node2, alternative };
    }
    return node2;
  }
  /** All comparisons, since in Jinja2 `in` is one of them and they chain. */
  parseIn() {
    const first = this.#parseSum();
    const rest = [];
    for (; ; ) {
      const operator = this.#acceptOneOf(["==", "!=", "<", "<=", ">", ">=", "in", "not"]);
      if (!operator) return rest.length === 0 ? first : { typename: "Compare", lineno: first.lineno, first, rest };
      if (operator === "not") this.require("in");
      rest.push({ operator: operator === "not" ? "not in" : operator, operand: this.#parseSum() });
    }
  }
  #parseSum() {
    return this.#parseArithmetic(["+", "-"], () => {
      const first = this.#parseProduct();
      if (!this.at("~")) return first;
      const items2 = [first];
      while (this.accept("~")) items2.push(this.#parseProduct());
      return { typename: "Concat", lineno: first.lineno, items: items2 };
    });
  }
  #parseProduct() {
    return this.#parseArithmetic(["*", "/", "//", "%"], () => this.parsePow());
  }
  #parseArithmetic(operators, parseOperand) {
    let left = parseOperand();
    for (; ; ) {
      const { lineno } = this.peekToken();
      const operator = this.#acceptOneOf(operators);
      if (!operator) return left;
      left = { typename: "Arithmetic", lineno, operator, left, right: parseOperand() };
    }
  }
  #acceptOneOf(choices) {
    const { value } = this.peekToken();
    const choice = choices.find((text2) => text2 === value);
    return choice && this.accept(choice) ? choice : void 0;
  }
  parseUnary(noFilters) {
    return this.nested(() => super.parseUnary(noFilters));
  }
  parsePrimary() {
    let target = this.#parseAtom();
    for (; ; ) {
      const { lineno } = this.peekToken();
      if (this.at("(")) target = { typename: "Call", lineno, target, args: this.#parseArguments() };
      else if (this.accept("[")) target = this.#parseSubscript(target, lineno);
      else if (!this.accept(".")) return target;
      else if (this.peekToken().type === "int") target = { typename: "Item", lineno, target, key: this.#parseAtom() };
      else target = { typename: "Attribute", lineno, target, name: this.requireName() };
    }
  }
  #parseAtom() {
    const { type: type2, lineno } = this.peekToken();
    if (this.accept("[")) return { typename: "List", lineno, items: this.parseList("]", () => this.parseInlineIf()) };
    if (this.accept("{"))
      return { typename: "Dict", lineno, items: this.parseList("}", () => this.#parsePair()).flat() };
    if (this.accept("(")) {
      const inner = this.at(")") ? { typename: "Tuple", lineno, items: [] } : this.parseExpression();
      this.require(")");
      return inner;
    }
    if (type2 === "symbol") {
      const name = this.nextToken().value;
      const value = CONSTANTS.get(name);
      return value === void 0 ? { typename: "Name", lineno, name } : { typename: "Literal", lineno, value };
    }
    if (type2 !== "string" && type2 !== "int" && type2 !== "float") this.expected("an expression");
    return { typename: "Literal", lineno, value: this.#literal(this.nextToken()) };
  }
  #literal({ type: type2, value }) {
    if (type2 === "float") return Number(value);
    if (type2 === "int") {
      enforce("integer size", value.length);
      return BigInt(value);
    }
    let text2 = value;
    while (this.peekToken().type === "string") text2 += this.nextToken().value;
    return text2;
  }
  #parsePair() {
    const key = this.parseInlineIf();
    this.require(":");
    return [key, this.parseInlineIf()];
  }
  #parseSubscript(target, lineno) {
    const none2 = { typename: "Literal", lineno, value: null };
    const key = this.at(":") ? none2 : this.parseExpression();
    const bounds = [key];
    while (bounds.length < 3 && this.accept(":"))
      bounds.push(this.at(":") || this.at("]") ? none2 : this.parseInlineIf());
    this.require("]");
    return bounds.length > 1 ? { typename: "Slice", lineno, target, bounds } : { typename: "Item", lineno, target, key };
  }
  #parseArguments() {
    const positional = [];
    const keywords = /* @__PURE__ */ new Map();
    let star;
    let doubleStar;
    this.require("(");
    this.parseList(")", () => {
      if (doubleStar) this.fail("No argument can follow a ** argument.");
      if (this.accept("**")) doubleStar = this.parseInlineIf();
      else if (!star && this.accept("*")) star = this.parseInlineIf();
      else if (this.peekToken().type === "symbol" && this.tokens.atAssignment()) {
        const name = this.requireName();
        if (keywords.has(name)) this.fail(`The keyword argument '${name}' is repeated.`);
        this.require("=");
        keywords.set(name, this.parseInlineIf());
      } else {
        positional.push(this.parseInlineIf());
        if (star || keywords.size > 0) this.fail("A positional argument cannot follow a keyword or * argument.");
      }
    });
    return { positional, keywords, star, doubleStar };
  }
  /** Filters, tests and calls of their results, which all bind tighter than any operator. */
  parseFilter(operand) {
    let target = operand;
    for (; ; ) {
      const { lineno } = this.peekToken();
      if (this.accept("|")) target = { typename: "Filter", lineno, target, application: this.parseApplication() };
      else if (this.accept("is")) target = this.#parseTest(target, lineno);
      else if (this.at("(")) target = { typename: "Call", lineno, target, args: this.#parseArguments() };
      else return target;
    }
  }
  parseApplication() {
    const { lineno } = this.peekToken();
    let name = this.requireName();
    while (this.accept(".")) name += `.${this.requireName()}`;
    return { name, lineno, args: this.at("(") ? this.#parseArguments() : NO_ARGUMENTS };
  }
  #parseTest(target, lineno) {
    const negated = this.accept("not");
    let application = this.parseApplication();
    const bare = application.args === NO_ARGUMENTS && TEST_ARGUMENT_STARTS.includes(this.peekToken().type);
    if (bare && !this.at("else") && !this.at("or") && !this.at("and")) {
      if (this.at("is")) this.fail("Tests cannot be chained with 'is'.");
      application = { ...application, args: { ...NO_ARGUMENTS, positional: [this.parsePrimary()] } };
    }
    const test = { typename: "Test", lineno, target, application };
    return negated ? { typename: "Not", lineno, target: test } : test;
  }
};

// src/jinja/syntax/parser.ts
var UNSUPPORTED_TAGS = ["extends", "include", "import", "from", "block", "autoescape"];
function parse(source3, { file: file2, line }, dialect) {
  let tokens;
  try {
    enforce("source size", source3.length);
    const lines = source3.includes("\r") ? source3.replace(/\r\n?/g, "\n") : source3;
    tokens = new Tokenizer(lines.endsWith("\n") ? lines.slice(0, -1) : lines, line);
    return new TemplateParser(tokens, dialect).parseNodes();
  } catch (error) {
    const stated = error instanceof ProjectError ? error.details.line : void 0;
    throw locate(error, { file: file2, line: stated ?? tokens?.lineno ?? line }, "nesting");
  }
}
var TemplateParser = class extends ExpressionParser {
  #dialect;
  #inLoop = false;
  constructor(tokens, dialect) {
    super(tokens);
    this.#dialect = dialect;
  }
  /** Null at a tag that ends the enclosing body. */
  parseStatement() {
    const { type: type2, value: name, lineno } = this.peekToken();
    if (type2 !== "symbol") this.expected("the name of a tag");
    if (this.breakOnBlocks?.includes(name)) return null;
    this.nextToken();
    const statement = this.#parseTag({ name, lineno });
    this.require("%}");
    return statement;
  }
  #parseTag(tag) {
    const { name, lineno } = tag;
    switch (name) {
      case "if":
        return this.#parseIf(tag);
      case "for":
        return this.#parseFor(tag);
      case "set":
        return this.#parseSet(tag);
      case "with":
        return this.#parseWith(tag);
      case "call":
        return this.#parseCallBlock(tag);
      case "macro":
        return this.#parseMacro(tag, this.#dialect.macroPrefix ?? "");
      case "filter":
        return this.#parseCapture(tag, void 0, [this.parseApplication()]);
      case "do":
        return { typename: "Do", lineno, expression: this.parseExpression() };
      case "print": {
        const items2 = [this.parseInlineIf()];
        while (this.accept(",")) items2.push(this.parseInlineIf());
        return { typename: "Output", lineno, children: [{ typename: "Concat", lineno, items: items2 }] };
      }
      case "break":
      case "continue":
        if (!this.#inLoop) this.fail(`{% ${name} %} is outside a loop.`);
        return { typename: name === "break" ? "Break" : "Continue", lineno };
    }
    const prefix = Object.entries(this.#dialect.macroTags ?? {}).find(([known]) => known === name)?.[1];
    if (prefix !== void 0) return this.#parseMacro(tag, prefix);
    if (UNSUPPORTED_TAGS.includes(name)) this.fail(`The tag {% ${name} %} is not supported.`, "Use a macro.");
    const hint2 = this.breakOnBlocks ? `The open block needs {% ${this.breakOnBlocks.join(" %} or {% ")} %}.` : void 0;
    return this.fail(`${/^(end|else$|elif$)/.test(name) ? "Unexpected" : "Unknown"} tag {% ${name} %}.`, hint2);
  }
  /** Ends the opening tag, and reads up to the name of the closing tag or of one in between. */
  #parseBody({ name, lineno }, ...between) {
    this.accept(":");
    this.require("%}");
    const { children } = this.nested(() => this.parseUntilBlocks(...between, `end${name}`));
    if (this.tokens.in_code) return children;
    throw new ProjectError(`This {% ${name} %} is never closed.`, { line: lineno, hint: `Add {% end${name} %}.` });
  }
  #parseLastBody(tag) {
    const body = this.#parseBody(tag);
    this.nextToken();
    return body;
  }
  /** At `else` or at the closing tag. */
  #parseElse(tag) {
    return this.nextToken().value === "else" ? this.#parseLastBody(tag) : [];
  }
  #withLoop(inLoop, parseBody) {
    const outer = this.#inLoop;
    this.#inLoop = inLoop;
    const body = parseBody();
    this.#inLoop = outer;
    return body;
  }
  #parseIf(tag) {
    const branches = [];
    do
      branches.push({ test: this.parseTuple(() => this.parseOr()), body: this.#parseBody(tag, "elif", "else") });
    while (this.accept("elif"));
    return { typename: "If", lineno: tag.lineno, branches, otherwise: this.#parseElse(tag) };
  }
  #parseFor(tag) {
    const target = this.#parseTarget(false);
    if (namesIn(target).includes("loop")) this.fail("'loop' cannot be the variable of a loop.");
    this.require("in");
    const source3 = this.parseTuple(() => this.parseOr());
    const test = this.accept("if") ? this.parseInlineIf() : void 0;
    const recursive = this.accept("recursive");
    const body = this.#withLoop(true, () => this.#parseBody(tag, "else"));
    const otherwise = this.#withLoop(this.#inLoop && !recursive, () => this.#parseElse(tag));
    return { typename: "For", lineno: tag.lineno, target, source: source3, test, recursive, body, otherwise };
  }
  #parseSet(tag) {
    const target = this.#parseTarget(true);
    if (this.#inLoop && namesIn(target).includes("loop")) this.fail("'loop' cannot be set inside a loop.");
    if (this.accept("=")) return { typename: "Set", lineno: tag.lineno, target, value: this.parseExpression() };
    if (this.at("[")) this.fail("An item cannot be set.", "Use {% do mapping.update({key: value}) %}.");
    return this.#parseCapture(tag, target, []);
  }
  #parseCapture(tag, target, filters) {
    while (this.accept("|")) filters.push(this.parseApplication());
    return { typename: "Capture", lineno: tag.lineno, target, filters, body: this.#parseLastBody(tag) };
  }
  #parseWith(tag) {
    const targets = [];
    const values = [];
    while (!this.at("%}")) {
      if (targets.length > 0) this.require(",");
      targets.push(this.#parseTarget(false));
      this.require("=");
      values.push(this.parseInlineIf());
    }
    return { typename: "With", lineno: tag.lineno, targets, values, body: this.#parseLastBody(tag) };
  }
  #parseTarget(allowAttribute) {
    const parseItem = () => {
      if (this.accept("(")) {
        const inner = this.nested(() => this.#parseTarget(false));
        this.require(")");
        return inner;
      }
      const name = this.#parseVariable();
      if (allowAttribute && this.accept(".")) return { kind: "attribute", namespace: name, name: this.requireName() };
      return { kind: "name", name };
    };
    const first = parseItem();
    if (!this.at(",")) return first;
    const items2 = [first];
    while (this.accept(",") && !this.at(")") && !this.at("%}")) items2.push(parseItem());
    return { kind: "tuple", items: items2 };
  }
  #parseVariable() {
    const name = this.requireName();
    return CONSTANTS.has(name) ? this.fail(`'${name}' cannot be assigned to.`) : name;
  }
  #parseMacro(tag, prefix) {
    const name = this.#parseVariable();
    const builtIn = tag.name === "macro";
    const parameters = builtIn || this.at("(") ? this.#parseParameters() : [];
    while (!builtIn && this.accept(",")) {
      this.requireName();
      if (this.accept("=")) this.parseInlineIf();
    }
    const definition = this.#parseDefinition(tag, name, parameters);
    return { typename: "Macro", lineno: tag.lineno, binding: prefix + name, definition };
  }
  #parseCallBlock(tag) {
    const parameters = this.at("(") ? this.#parseParameters() : [];
    const call2 = this.parseInlineIf();
    if (call2.typename !== "Call") return this.fail("{% call %} needs a call, such as name().");
    return {
      typename: "CallBlock",
      lineno: tag.lineno,
      call: call2,
      caller: this.#parseDefinition(tag, "caller", parameters)
    };
  }
  #parseDefinition(tag, name, parameters) {
    return { name, parameters, lineno: tag.lineno, body: this.#withLoop(false, () => this.#parseLastBody(tag)) };
  }
  #parseParameters() {
    const parameters = /* @__PURE__ */ new Map();
    let fallback;
    this.require("(");
    while (!this.accept(")")) {
      if (parameters.size > 0 && !this.accept(",")) this.expected("',' or ')'");
      const name = this.#parseVariable();
      if (parameters.has(name)) this.fail(`The parameter '${name}' is repeated.`);
      if (this.accept(":")) this.#skipType();
      if (this.accept("=")) fallback = this.parseInlineIf();
      else if (fallback) this.fail(`The parameter '${name}' needs a default, as the one before it has one.`);
      parameters.set(name, fallback);
    }
    return Array.from(parameters, ([name, fallback2]) => ({ name, fallback: fallback2 }));
  }
  /** An annotation such as `Dict[str, int]`, which has no effect. */
  #skipType() {
    this.requireName();
    if (this.accept("[")) this.parseList("]", () => this.nested(() => this.#skipType()));
  }
};

// src/jinja/template.ts
var Template = class {
  #place;
  #body;
  #main;
  #macros;
  #analysis;
  /** Throws a ProjectError on a syntax error. */
  constructor(source3, { file: file2, line = 1 } = {}, dialect = {}) {
    this.#place = { file: file2, line };
    this.#body = parse(source3, this.#place, dialect);
  }
  *render(context) {
    return (yield* this.#output(context)).text;
  }
  /** The value itself when the template prints exactly one, else the text. As in Jinja2, a constant prints as text. */
  *renderNative(context) {
    return (yield* this.#output(context)).native();
  }
  *#output(context) {
    this.#main ??= compile(this.#place, (around) => compileBody(this.#body, around));
    const frame = new Frame({ context, ...this.#place });
    yield* run(ready(this.#main, this.#place, context), frame);
    return frame.output;
  }
  /**
   * The top-level macro that binds this name (prefix included), running in a context. `RETURN` unwinds to its call.
   * It sees the template's other macros under the names that they bind; no other top-level code runs.
   */
  macro(name, context) {
    const bind2 = (binding, returnable) => {
      const code = this.#macroCode(binding, context);
      return code && new Macro(code, root, returnable);
    };
    const globals = (wanted) => bind2(wanted, false) ?? context.globals(wanted);
    const root = new Frame({ context: { ...context, globals }, ...this.#place });
    return bind2(name, true);
  }
  #macroCode(binding, context) {
    this.#macros ??= new Map(
      this.#body.flatMap(
        (node2) => node2.typename === "Macro" ? [[node2.binding, { definition: node2.definition }]] : []
      )
    );
    const macro = this.#macros.get(binding);
    if (!macro) return void 0;
    macro.compiled ??= compile(this.#place, (around) => compileMacro(macro.definition, around));
    return ready(macro.compiled, this.#place, context);
  }
  /** What the template mentions, in every branch. */
  analyze() {
    this.#analysis ??= compile(this.#place, () => analyze(this.#body)).code;
    return this.#analysis;
  }
};
function compile(place, build2) {
  const needs = [];
  try {
    return { code: build2({ needs, allNeeds: needs, inFilteredLoop: false }), needs };
  } catch (error) {
    throw locate(error, place, "nesting");
  }
}
function ready({ code, needs }, { file: file2 }, context) {
  for (const { kind, name, line } of needs) {
    try {
      (kind === "Filter" ? requireFilter : requireTest)(name, context);
    } catch (error) {
      throw locate(error, { file: file2, line }, "nesting");
    }
  }
  return code;
}
function* run(code, frame) {
  const account = usage() ?? { depth: 0 };
  try {
    enforce("recursion depth", ++account.depth);
    const outcome = code(frame);
    const result2 = isTask(outcome) ? yield* outcome : outcome;
    if (result2 instanceof Return) throw result2;
    return result2;
  } catch (error) {
    throw locate(error, frame.activation, "recursion depth");
  } finally {
    account.depth--;
  }
}

// src/jinja/values/plain.ts
function fromPlain(data) {
  if (data === null || data === void 0) return null;
  if (typeof data === "number") return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (typeof data === "string" || typeof data === "boolean" || typeof data === "bigint") return data;
  if (data instanceof HostObject) return data;
  if (Array.isArray(data)) return data.map(fromPlain);
  const dict = new Dict();
  for (const [key, member2] of Object.entries(data)) if (member2 !== void 0) dict.set(key, fromPlain(member2));
  return dict;
}
function toPlain(value) {
  const open = /* @__PURE__ */ new Set();
  const convert3 = (item) => {
    if (typeof item === "bigint") return Number(item);
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Undefined) item.fail();
    if (item instanceof HostObject && !item.entries && !item.iterate) return item.str();
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be stored.");
    open.add(item);
    const plain = item instanceof HostObject && item.entries ? Object.fromEntries(Array.from(item.entries(), ([key, member2]) => [jsonKey(key), convert3(member2)])) : toList(item).map(convert3);
    open.delete(item);
    return plain;
  };
  return convert3(value);
}

// src/context/values/unsupported.ts
var Unsupported = class _Unsupported extends HostObject {
  typeName;
  constructor(name) {
    super();
    this.typeName = name;
  }
  #fail() {
    throw new ProjectError(`slim-ci does not support '${this.typeName}'.`, {
      hint: "Check the spelling. If dbt has it, write this part without it, or in a macro of your own."
    });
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

// src/context/values/datetime.ts
var PATTERN = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
var DAY = 864e5;
var DateTime = class _DateTime extends HostObject {
  typeName;
  /** The wall clock to the second, held in the UTC fields. */
  clock;
  /** Undefined for a date. */
  microsecond;
  /** Minutes east of UTC; undefined when there is no zone. */
  offset;
  constructor(clock, microsecond, offset) {
    super();
    this.typeName = microsecond === void 0 ? "date" : "datetime";
    this.clock = clock;
    this.microsecond = microsecond;
    this.offset = offset;
  }
  static inUtc(instant) {
    const milliseconds = instant.getUTCMilliseconds();
    return new _DateTime(new Date(instant.getTime() - milliseconds), milliseconds * 1e3, 0);
  }
  /** Reads what YAML and Postgres write. Undefined when the text is not a real date. */
  static parse(text2) {
    const match = PATTERN.exec(text2);
    if (!match) return void 0;
    const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = ""] = match;
    const [zone, sign, zoneHours = 0, zoneMinutes = 0] = match.slice(8);
    const clock = /* @__PURE__ */ new Date(`${year}-${pad2(month)}-${pad2(day)}T${pad2(hour ?? 0)}:${minute}:${second}Z`);
    if (clock.getUTCDate() !== Number(day)) return void 0;
    if (hour === void 0) return text2.length === 10 ? new _DateTime(clock) : void 0;
    const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
    return new _DateTime(clock, Number(fraction.padEnd(6, "0").slice(0, 6)), zone ? offset : void 0);
  }
  date() {
    return new _DateTime(new Date(Math.floor(this.clock.getTime() / DAY) * DAY));
  }
  /** Seconds since 1970. A time with no zone counts as UTC. */
  timestamp() {
    return this.clock.getTime() / 1e3 - (this.offset ?? 0) * 60 + (this.microsecond ?? 0) / 1e6;
  }
  isoformat(separator = "T") {
    if (this.microsecond === void 0) return this.strftime("%F");
    return this.strftime("%F") + separator + this.strftime(this.microsecond ? "%T.%f" : "%T") + zoneText(this, ":");
  }
  strftime(format) {
    return format.replace(/%(-?)(.)/gs, (directive, unpadded, letter) => {
      const text2 = DIRECTIVES[letter]?.(this);
      if (text2 === void 0) throw new ProjectError(`slim-ci does not support the date format '${directive}'.`);
      return unpadded ? text2.replace(/^[0 ]+(?=.)/, "") : text2;
    });
  }
  attribute(name) {
    const letter = FIELDS.get(name);
    if (letter) return BigInt(this.strftime(`%${letter}`));
    return METHODS.bind(this, name) ?? new Unsupported(`${this.typeName}.${name}`);
  }
  compare(other) {
    if (!(other instanceof _DateTime) || other.typeName !== this.typeName) return void 0;
    if (other.offset === void 0 !== (this.offset === void 0)) return void 0;
    return this.timestamp() - other.timestamp();
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hash() {
    return `${this.typeName} ${this.offset === void 0} ${this.timestamp()}`;
  }
  format(spec) {
    return this.strftime(spec);
  }
  str() {
    return this.isoformat(" ");
  }
  repr() {
    if (this.microsecond === void 0) return this.strftime("datetime.date(%Y, %-m, %-d)");
    const fields = this.strftime("%Y, %-m, %-d, %-H, %-M, %-S, %-f").replace(/(, 0){1,2}$/, "");
    return `datetime.datetime(${fields}${this.offset === void 0 ? "" : this.strftime(", tzinfo=<%Z>")})`;
  }
};
function pad2(value, width = 2) {
  return String(value).padStart(width, "0");
}
function zoneText({ offset }, colon) {
  if (offset === void 0) return "";
  return (offset < 0 ? "-" : "+") + pad2(Math.floor(Math.abs(offset) / 60)) + colon + pad2(Math.abs(offset) % 60);
}
function english({ clock }, part) {
  return clock.toLocaleDateString("en-US", { ...part, timeZone: "UTC" });
}
var DIRECTIVES = {
  Y: ({ clock }) => pad2(clock.getUTCFullYear(), 4),
  y: ({ clock }) => pad2(clock.getUTCFullYear() % 100),
  m: ({ clock }) => pad2(clock.getUTCMonth() + 1),
  d: ({ clock }) => pad2(clock.getUTCDate()),
  j: ({ clock }) => pad2(Math.floor((clock.getTime() - Date.UTC(clock.getUTCFullYear(), 0, 0)) / DAY), 3),
  w: ({ clock }) => String(clock.getUTCDay()),
  u: ({ clock }) => String(clock.getUTCDay() || 7),
  H: ({ clock }) => pad2(clock.getUTCHours()),
  I: ({ clock }) => pad2(clock.getUTCHours() % 12 || 12),
  p: ({ clock }) => clock.getUTCHours() < 12 ? "AM" : "PM",
  M: ({ clock }) => pad2(clock.getUTCMinutes()),
  S: ({ clock }) => pad2(clock.getUTCSeconds()),
  f: ({ microsecond }) => pad2(microsecond ?? 0, 6),
  s: (time) => String(Math.floor(time.timestamp())),
  z: (time) => zoneText(time, ""),
  Z: (time) => time.offset === void 0 ? "" : `UTC${time.offset ? zoneText(time, ":") : ""}`,
  a: (time) => english(time, { weekday: "short" }),
  A: (time) => english(time, { weekday: "long" }),
  b: (time) => english(time, { month: "short" }),
  B: (time) => english(time, { month: "long" }),
  F: (time) => time.strftime("%Y-%m-%d"),
  T: (time) => time.strftime("%H:%M:%S"),
  "%": () => "%"
};
var FIELDS = new Map(
  Object.entries({ year: "Y", month: "m", day: "d", hour: "H", minute: "M", second: "S", microsecond: "f" })
);
var METHODS = new Methods().add("strftime", ["format: str"], (time, format) => time.strftime(format)).add("isoformat", ["sep?: str"], (time, separator) => time.isoformat(separator)).add("date", [], (time) => time.date()).add("timestamp", [], (time) => time.timestamp()).add("weekday", [], ({ clock }) => BigInt((clock.getUTCDay() + 6) % 7)).add("isoweekday", [], ({ clock }) => BigInt(clock.getUTCDay() || 7));

// src/context/values/namespace.ts
var Namespace2 = class _Namespace extends HostObject {
  typeName;
  #find;
  constructor(name, find2) {
    super();
    this.typeName = name;
    this.#find = find2;
  }
  /** One of dbt's own objects, of which we may have only a part. */
  static partial(name, find2) {
    return new _Namespace(name, (member2) => {
      const value = find2(member2);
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
function lazyDict(name, find2) {
  const get = defineFunction("get", ["key: str", "default?"], (key, fallback = null) => find2(key) ?? fallback);
  return new Namespace2(name, (member2) => member2 === "get" ? get : find2(member2));
}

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
  function extend(target, source3) {
    if (source3) {
      const sourceKeys = Object.keys(source3);
      for (let index = 0, length2 = sourceKeys.length; index < length2; index += 1) {
        const key = sourceKeys[index];
        target[key] = source3[key];
      }
    }
    return target;
  }
  function repeat3(string, count) {
    let result2 = "";
    for (let cycle = 0; cycle < count; cycle += 1) {
      result2 += string;
    }
    return result2;
  }
  function isNegativeZero(number5) {
    return number5 === 0 && Number.NEGATIVE_INFINITY === 1 / number5;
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
  function getLine(buffer, lineStart, lineEnd, position2, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position2 - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position2 - maxHalfLength + head.length;
    }
    if (lineEnd - position2 > maxHalfLength) {
      tail = " ...";
      lineEnd = position2 + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
      pos: position2 - lineStart + head.length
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
    let result2 = "";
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
      result2 = common2.repeat(" ", options.indent) + padStart((mark.line - i + 1).toString(), lineNoLength) + " | " + line2.str + "\n" + result2;
    }
    const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
    result2 += common2.repeat(" ", options.indent) + padStart((mark.line + 1).toString(), lineNoLength) + " | " + line.str + "\n";
    result2 += common2.repeat("-", options.indent + lineNoLength + 3 + line.pos) + "^\n";
    for (let i = 1; i <= options.linesAfter; i++) {
      if (foundLineNo + i >= lineEnds.length) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo + i],
        lineEnds[foundLineNo + i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]),
        maxLineLength
      );
      result2 += common2.repeat(" ", options.indent) + padStart((mark.line + i + 1).toString(), lineNoLength) + " | " + line2.str + "\n";
    }
    return result2.replace(/\n$/, "");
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
  function compileStyleAliases(map22) {
    const result2 = {};
    if (map22 !== null) {
      Object.keys(map22).forEach(function(style) {
        map22[style].forEach(function(alias) {
          result2[String(alias)] = style;
        });
      });
    }
    return result2;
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
    const result2 = [];
    schema2[name].forEach(function(currentType) {
      let newIndex = result2.length;
      result2.forEach(function(previousType, previousIndex) {
        if (previousType.tag === currentType.tag && previousType.kind === currentType.kind && previousType.multi === currentType.multi) {
          newIndex = previousIndex;
        }
      });
      result2[newIndex] = currentType;
    });
    return result2;
  }
  function compileMap() {
    const result2 = {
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
        result2.multi[type2.kind].push(type2);
        result2.multi["fallback"].push(type2);
      } else {
        result2[type2.kind][type2.tag] = result2["fallback"][type2.tag] = type2;
      }
    }
    for (let index = 0, length2 = arguments.length; index < length2; index += 1) {
      arguments[index].forEach(collectType);
    }
    return result2;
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
    const result2 = Object.create(Schema2.prototype);
    result2.implicit = (this.implicit || []).concat(implicit);
    result2.explicit = (this.explicit || []).concat(explicit);
    result2.compiledImplicit = compileList(result2, "implicit");
    result2.compiledExplicit = compileList(result2, "explicit");
    result2.compiledTypeMap = compileMap(result2.compiledImplicit, result2.compiledExplicit);
    return result2;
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
var map2;
var hasRequiredMap;
function requireMap() {
  if (hasRequiredMap) return map2;
  hasRequiredMap = 1;
  const Type2 = requireType();
  map2 = new Type2("tag:yaml.org,2002:map", {
    kind: "mapping",
    construct: function(data) {
      return data !== null ? data : {};
    }
  });
  return map2;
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
  function isNull2(object2) {
    return object2 === null;
  }
  _null = new Type2("tag:yaml.org,2002:null", {
    kind: "scalar",
    resolve: resolveYamlNull,
    construct: constructYamlNull,
    predicate: isNull2,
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
  function isBoolean(object2) {
    return Object.prototype.toString.call(object2) === "[object Boolean]";
  }
  bool = new Type2("tag:yaml.org,2002:bool", {
    kind: "scalar",
    resolve: resolveYamlBoolean,
    construct: constructYamlBoolean,
    predicate: isBoolean,
    represent: {
      lowercase: function(object2) {
        return object2 ? "true" : "false";
      },
      uppercase: function(object2) {
        return object2 ? "TRUE" : "FALSE";
      },
      camelcase: function(object2) {
        return object2 ? "True" : "False";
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
  function isInteger(object2) {
    return Object.prototype.toString.call(object2) === "[object Number]" && (object2 % 1 === 0 && !common2.isNegativeZero(object2));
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
  function representYamlFloat(object2, style) {
    if (isNaN(object2)) {
      switch (style) {
        case "lowercase":
          return ".nan";
        case "uppercase":
          return ".NAN";
        case "camelcase":
          return ".NaN";
      }
    } else if (Number.POSITIVE_INFINITY === object2) {
      switch (style) {
        case "lowercase":
          return ".inf";
        case "uppercase":
          return ".INF";
        case "camelcase":
          return ".Inf";
      }
    } else if (Number.NEGATIVE_INFINITY === object2) {
      switch (style) {
        case "lowercase":
          return "-.inf";
        case "uppercase":
          return "-.INF";
        case "camelcase":
          return "-.Inf";
      }
    } else if (common2.isNegativeZero(object2)) {
      return "-0.0";
    }
    const res = object2.toString(10);
    return SCIENTIFIC_WITHOUT_DOT.test(res) ? res.replace("e", ".e") : res;
  }
  function isFloat(object2) {
    return Object.prototype.toString.call(object2) === "[object Number]" && (object2 % 1 !== 0 || common2.isNegativeZero(object2));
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
var timestamp2;
var hasRequiredTimestamp;
function requireTimestamp() {
  if (hasRequiredTimestamp) return timestamp2;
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
  function representYamlTimestamp(object2) {
    return object2.toISOString();
  }
  timestamp2 = new Type2("tag:yaml.org,2002:timestamp", {
    kind: "scalar",
    resolve: resolveYamlTimestamp,
    construct: constructYamlTimestamp,
    instanceOf: Date,
    represent: representYamlTimestamp
  });
  return timestamp2;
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
    const map22 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      const code = map22.indexOf(data.charAt(idx));
      if (code > 64) continue;
      if (code < 0) return false;
      bitlen += 6;
    }
    return bitlen % 8 === 0;
  }
  function constructYamlBinary(data) {
    const input = data.replace(/[\r\n=]/g, "");
    const max = input.length;
    const map22 = BASE64_MAP;
    let bits = 0;
    const result2 = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result2.push(bits >> 16 & 255);
        result2.push(bits >> 8 & 255);
        result2.push(bits & 255);
      }
      bits = bits << 6 | map22.indexOf(input.charAt(idx));
    }
    const tailbits = max % 4 * 6;
    if (tailbits === 0) {
      result2.push(bits >> 16 & 255);
      result2.push(bits >> 8 & 255);
      result2.push(bits & 255);
    } else if (tailbits === 18) {
      result2.push(bits >> 10 & 255);
      result2.push(bits >> 2 & 255);
    } else if (tailbits === 12) {
      result2.push(bits >> 4 & 255);
    }
    return new Uint8Array(result2);
  }
  function representYamlBinary(object2) {
    let result2 = "";
    let bits = 0;
    const max = object2.length;
    const map22 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result2 += map22[bits >> 18 & 63];
        result2 += map22[bits >> 12 & 63];
        result2 += map22[bits >> 6 & 63];
        result2 += map22[bits & 63];
      }
      bits = (bits << 8) + object2[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result2 += map22[bits >> 18 & 63];
      result2 += map22[bits >> 12 & 63];
      result2 += map22[bits >> 6 & 63];
      result2 += map22[bits & 63];
    } else if (tail === 2) {
      result2 += map22[bits >> 10 & 63];
      result2 += map22[bits >> 4 & 63];
      result2 += map22[bits << 2 & 63];
      result2 += map22[64];
    } else if (tail === 1) {
      result2 += map22[bits >> 2 & 63];
      result2 += map22[bits << 4 & 63];
      result2 += map22[64];
      result2 += map22[64];
    }
    return result2;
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
    const object2 = data;
    for (let index = 0, length2 = object2.length; index < length2; index += 1) {
      const pair = object2[index];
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
var pairs2;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs2;
  hasRequiredPairs = 1;
  const Type2 = requireType();
  const _toString = Object.prototype.toString;
  function resolveYamlPairs(data) {
    if (data === null) return true;
    const object2 = data;
    const result2 = new Array(object2.length);
    for (let index = 0, length2 = object2.length; index < length2; index += 1) {
      const pair = object2[index];
      if (_toString.call(pair) !== "[object Object]") return false;
      const keys = Object.keys(pair);
      if (keys.length !== 1) return false;
      result2[index] = [keys[0], pair[keys[0]]];
    }
    return true;
  }
  function constructYamlPairs(data) {
    if (data === null) return [];
    const object2 = data;
    const result2 = new Array(object2.length);
    for (let index = 0, length2 = object2.length; index < length2; index += 1) {
      const pair = object2[index];
      const keys = Object.keys(pair);
      result2[index] = [keys[0], pair[keys[0]]];
    }
    return result2;
  }
  pairs2 = new Type2("tag:yaml.org,2002:pairs", {
    kind: "sequence",
    resolve: resolveYamlPairs,
    construct: constructYamlPairs
  });
  return pairs2;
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
    const object2 = data;
    for (const key in object2) {
      if (_hasOwnProperty.call(object2, key)) {
        if (object2[key] !== null) return false;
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
  function setProperty(object2, key, value) {
    if (key === "__proto__") {
      Object.defineProperty(object2, key, {
        configurable: true,
        enumerable: true,
        writable: true,
        value
      });
    } else {
      object2[key] = value;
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
    const names = Object.keys(transaction);
    for (let index = 0, length2 = names.length; index < length2; index += 1) {
      const name = names[index];
      if (!_hasOwnProperty.call(parent, name)) {
        parent[name] = transaction[name];
      }
    }
  }
  function rollbackAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const names = Object.keys(transaction);
    for (let index = names.length - 1; index >= 0; index -= 1) {
      const entry = transaction[names[index]];
      if (entry.existed) {
        state.anchorMap[names[index]] = entry.value;
      } else {
        delete state.anchorMap[names[index]];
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
  function mergeMappings(state, destination2, source3, overridableKeys) {
    if (!common2.isObject(source3)) {
      throwError(state, "cannot merge mappings; the provided source object is unacceptable");
    }
    chargeMergeWork(state);
    const sourceKeys = Object.keys(source3);
    for (let index = 0, quantity = sourceKeys.length; index < quantity; index += 1) {
      const key = sourceKeys[index];
      chargeMergeWork(state);
      if (!_hasOwnProperty.call(destination2, key)) {
        setProperty(destination2, key, source3[key]);
        overridableKeys[key] = true;
      }
    }
  }
  function normalizeKey(key) {
    if (Array.isArray(key)) {
      let result2 = "";
      for (let index = 0; index < key.length; index++) {
        if (index === MAX_SEQ_KEY_ITEMS || result2.length === MAX_SEQ_KEY_LENGTH) return result2 + "...";
        let item = key[index];
        if (Array.isArray(item)) return null;
        if (index > 0) result2 += ",";
        const remaining = MAX_SEQ_KEY_LENGTH - result2.length;
        if (item === null || item === void 0) {
          item = "";
        } else if (typeof item === "object") {
          const cls = _class(item);
          if (cls === "[object Object]") item = "[object Object]";
          else if (cls === "[object Uint8Array]") item = "[Binary]";
        }
        const part = String(item);
        if (part.length > remaining) return result2 + part.slice(0, remaining) + "...";
        result2 += part;
      }
      return result2;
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
  function writeFoldedLines(state, count) {
    if (count === 1) {
      state.result += " ";
    } else if (count > 1) {
      state.result += common2.repeat("\n", count - 1);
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
  function loadAll2(input, iterator, options) {
    if (iterator !== null && typeof iterator === "object" && typeof options === "undefined") {
      options = iterator;
      iterator = null;
    }
    const documents = loadDocuments(input, options);
    if (typeof iterator !== "function") {
      return documents;
    }
    for (let index = 0, length2 = documents.length; index < length2; index += 1) {
      iterator(documents[index]);
    }
  }
  function load22(input, options) {
    const documents = loadDocuments(input, options);
    if (documents.length === 0) {
      return void 0;
    } else if (documents.length === 1) {
      return documents[0];
    }
    throw new YAMLException2("expected a single document in the stream, but found more");
  }
  loader.loadAll = loadAll2;
  loader.load = load22;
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
  function compileStyleMap(schema2, map22) {
    if (map22 === null) return {};
    const result2 = {};
    const keys = Object.keys(map22);
    for (let index = 0, length2 = keys.length; index < length2; index += 1) {
      let tag = keys[index];
      let style = String(map22[tag]);
      if (tag.slice(0, 2) === "!!") {
        tag = "tag:yaml.org,2002:" + tag.slice(2);
      }
      const type2 = schema2.compiledTypeMap["fallback"][tag];
      if (type2 && _hasOwnProperty.call(type2.styleAliases, style)) {
        style = type2.styleAliases[style];
      }
      result2[tag] = style;
    }
    return result2;
  }
  function encodeHex(character2) {
    let handle;
    let length2;
    const string = character2.toString(16).toUpperCase();
    if (character2 <= 255) {
      handle = "x";
      length2 = 2;
    } else if (character2 <= 65535) {
      handle = "u";
      length2 = 4;
    } else if (character2 <= 4294967295) {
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
    let position2 = 0;
    let result2 = "";
    const length2 = string.length;
    while (position2 < length2) {
      let line;
      const next = string.indexOf("\n", position2);
      if (next === -1) {
        line = string.slice(position2);
        position2 = length2;
      } else {
        line = string.slice(position2, next + 1);
        position2 = next + 1;
      }
      if (line.length && line !== "\n") result2 += ind;
      result2 += line;
    }
    return result2;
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
          return '"' + escapeString2(string) + '"';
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
    let result2 = (function() {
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
      result2 += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
      prevMoreIndented = moreIndented;
    }
    return result2;
  }
  function foldLine(line, width) {
    if (line === "" || line[0] === " ") return line;
    const breakRe = / [^ ]/g;
    let match;
    let start = 0;
    let end;
    let curr = 0;
    let next = 0;
    let result2 = "";
    while (match = breakRe.exec(line)) {
      next = match.index;
      if (next - start > width) {
        end = curr > start ? curr : next;
        result2 += "\n" + line.slice(start, end);
        start = end + 1;
      }
      curr = next;
    }
    result2 += "\n";
    if (line.length - start > width && curr > start) {
      result2 += line.slice(start, curr) + "\n" + line.slice(curr + 1);
    } else {
      result2 += line.slice(start);
    }
    return result2.slice(1);
  }
  function escapeString2(string) {
    let result2 = "";
    let char = 0;
    for (let i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
      char = codePointAt(string, i);
      const escapeSeq = ESCAPE_SEQUENCES[char];
      if (!escapeSeq && isPrintable(char)) {
        result2 += string[i];
        if (char >= 65536) result2 += string[i + 1];
      } else {
        result2 += escapeSeq || encodeHex(char);
      }
    }
    return result2;
  }
  function writeFlowSequence(state, level, object2) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length2 = object2.length; index < length2; index += 1) {
      let value = object2[index];
      if (state.replacer) {
        value = state.replacer.call(object2, String(index), value);
      }
      if (writeNode(state, level, value, false, false) || typeof value === "undefined" && writeNode(state, level, null, false, false)) {
        if (_result !== "") _result += "," + (!state.condenseFlow ? " " : "");
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = "[" + _result + "]";
  }
  function writeBlockSequence(state, level, object2, compact) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length2 = object2.length; index < length2; index += 1) {
      let value = object2[index];
      if (state.replacer) {
        value = state.replacer.call(object2, String(index), value);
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
  function writeFlowMapping(state, level, object2) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object2);
    for (let index = 0, length2 = objectKeyList.length; index < length2; index += 1) {
      let pairBuffer = "";
      if (_result !== "") pairBuffer += ", ";
      if (state.condenseFlow) pairBuffer += '"';
      const objectKey = objectKeyList[index];
      let objectValue = object2[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object2, objectKey, objectValue);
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
  function writeBlockMapping(state, level, object2, compact) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object2);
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
      let objectValue = object2[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object2, objectKey, objectValue);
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
  function detectType(state, object2, explicit) {
    const typeList = explicit ? state.explicitTypes : state.implicitTypes;
    for (let index = 0, length2 = typeList.length; index < length2; index += 1) {
      const type2 = typeList[index];
      if ((type2.instanceOf || type2.predicate) && (!type2.instanceOf || typeof object2 === "object" && object2 instanceof type2.instanceOf) && (!type2.predicate || type2.predicate(object2))) {
        if (explicit) {
          if (type2.multi && type2.representName) {
            state.tag = type2.representName(object2);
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
            _result = type2.represent(object2, style);
          } else if (_hasOwnProperty.call(type2.represent, style)) {
            _result = type2.represent[style](object2, style);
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
  function writeNode(state, level, object2, block, compact, iskey, isblockseq) {
    state.tag = null;
    state.dump = object2;
    if (!detectType(state, object2, false)) {
      detectType(state, object2, true);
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
      duplicateIndex = state.duplicates.indexOf(object2);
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
  function getDuplicateReferences(object2, state) {
    const objects = [];
    const duplicatesIndexes = [];
    inspectNode(object2, objects, duplicatesIndexes);
    const length2 = duplicatesIndexes.length;
    for (let index = 0; index < length2; index += 1) {
      state.duplicates.push(objects[duplicatesIndexes[index]]);
    }
    state.usedDuplicates = new Array(length2);
  }
  function inspectNode(object2, objects, duplicatesIndexes) {
    if (object2 !== null && typeof object2 === "object") {
      const index = objects.indexOf(object2);
      if (index !== -1) {
        if (duplicatesIndexes.indexOf(index) === -1) {
          duplicatesIndexes.push(index);
        }
      } else {
        objects.push(object2);
        if (Array.isArray(object2)) {
          for (let i = 0, length2 = object2.length; i < length2; i += 1) {
            inspectNode(object2[i], objects, duplicatesIndexes);
          }
        } else {
          const objectKeyList = Object.keys(object2);
          for (let i = 0, length2 = objectKeyList.length; i < length2; i += 1) {
            inspectNode(object2[objectKeyList[i]], objects, duplicatesIndexes);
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

// src/context/yaml-scalars.ts
var BOOLEAN = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
var INTEGER2 = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
var FLOAT3 = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
function scalar2(name, matches2, construct, holds, represent = str) {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text2) => matches2(text2 ?? ""),
    construct,
    predicate: holds,
    represent: (value) => represent(value)
  });
}
function places(text2) {
  return text2.replace(/^[-+]|_/g, "").split(":");
}
function parseInteger2(text2) {
  const digits = places(text2.replace(/^([-+]?)0(?=_*\d)/, "$10o"));
  const size = digits.reduce((total, place) => total * 60n + BigInt(place), 0n);
  return text2.startsWith("-") ? -size : size;
}
function parseReal(text2) {
  const size = /inf/i.test(text2) ? Infinity : places(text2).reduce((total, place) => total * 60 + Number(place), 0);
  return text2.startsWith("-") ? -size : size;
}
var PYYAML_SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar2(
      "null",
      (text2) => /^(?:~|[Nn]ull|NULL|)$/.test(text2),
      () => null,
      (value) => value === null,
      () => "null"
    ),
    scalar2(
      "bool",
      (text2) => BOOLEAN.test(text2),
      (text2) => /^(?:yes|true|on)$/i.test(text2),
      (value) => typeof value === "boolean",
      String
    ),
    scalar2(
      "int",
      (text2) => INTEGER2.test(text2),
      parseInteger2,
      (value) => typeof value === "bigint"
    ),
    scalar2(
      "float",
      (text2) => FLOAT3.test(text2),
      parseReal,
      (value) => typeof value === "number",
      (value) => str(value).replace(/inf|nan/, ".$&").replace(/^(-?\d+)e/, "$1.0e")
    ),
    scalar2(
      "timestamp",
      (text2) => DateTime.parse(text2) !== void 0,
      (text2) => DateTime.parse(text2) ?? null,
      (value) => value instanceof DateTime
    ),
    new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text2) => text2 === "<<" })
  ]
});

// src/context/yaml.ts
var MAX_DEPTH = 100;
var MAX_ALIAS_GROWTH = 5e5;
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
function parseYaml(source3, file2) {
  const text2 = source3.trimEnd();
  const keys = /* @__PURE__ */ new Map([["null", null]]);
  const starts = /* @__PURE__ */ new Map();
  const open = [];
  const listener = (event, state) => {
    if (event === "open") return void open.push(state.line + 1);
    const line = open.pop() ?? 1;
    const { result: result2 } = state;
    if (result2 === null || result2 instanceof Scalar) return;
    if (typeof result2 === "object" && !(result2 instanceof DateTime)) {
      if (!starts.has(result2)) starts.set(result2, line);
      return;
    }
    const value = typeof result2 === "string" && state.position > text2.length ? result2.replace(/\n$/, "") : result2;
    state.result = new Scalar(value, line, keys);
  };
  let budget = text2.length + MAX_ALIAS_GROWTH;
  const convert3 = (raw, line, depth) => {
    budget -= raw instanceof Scalar && typeof raw.value === "string" ? 1 + raw.value.length / 100 : 1;
    if (budget < 0 || depth > MAX_DEPTH) {
      const limit = budget < 0 ? `${MAX_ALIAS_GROWTH.toLocaleString("en-US")} values` : `${MAX_DEPTH} levels`;
      const hint2 = "Look for an alias inside its own anchor, or for aliases of aliases.";
      throw new ProjectError(`The YAML aliases expand past the limit of ${limit}.`, { file: file2, line, hint: hint2 });
    }
    if (raw instanceof Scalar) return raw.value;
    if (typeof raw !== "object" || raw === null) return null;
    const lines = /* @__PURE__ */ new Map();
    const member2 = (key, item) => {
      const at = item instanceof Scalar ? item.line : starts.get(item) ?? line;
      lines.set(key, at);
      return convert3(item, at, depth + 1);
    };
    const entry = ([name, item]) => {
      const key = keys.get(name);
      if (key !== void 0) return [key, member2(key, item)];
      const hint2 = "Put quotes around a value that starts with {{.";
      throw new ProjectError("Invalid YAML: a mapping or list cannot be a key.", { file: file2, line, hint: hint2 });
    };
    const container = Array.isArray(raw) ? raw.map((item, index) => member2(index, item)) : new Dict(Object.entries(raw).map(entry));
    memberLines.set(container, lines);
    return container;
  };
  try {
    const options = { schema: PYYAML_SCHEMA, json: true, listener, maxTotalMergeKeys: MAX_ALIAS_GROWTH };
    return convert3(load(text2, options), 1, 0);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new ProjectError(`Invalid YAML: ${error.reason}.`, {
      file: file2,
      line: Math.min((error.mark?.line ?? 0) + 1, text2.split("\n").length),
      hint: "Check the indentation here and just above, and put quotes around text that holds ': ' or starts with {{."
    });
  }
}
function mapScalars(root, rootLine, replace4) {
  const path = [];
  const visit = (value, line) => {
    if (!Array.isArray(value) && !(value instanceof Dict)) return replace4(value, path, line);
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
  const convert3 = (value, depth) => {
    if (depth > MAX_DEPTH) throw new ProjectError(`YAML cannot be written more than ${MAX_DEPTH} levels deep.`);
    if (typeof value !== "object" || value === null || value instanceof DateTime) return value;
    if (value instanceof HostObject && value.entries) {
      return Object.fromEntries(Array.from(value.entries(), ([key, item]) => [key, convert3(item, depth + 1)]));
    }
    if (Array.isArray(value) || value.iterate) return toList(value).map((item) => convert3(item, depth + 1));
    throw new ProjectError(`An object of type ${typeName(value)} cannot be written as YAML.`);
  };
  return dump(convert3(root, 0), { schema: PYYAML_SCHEMA, sortKeys, noArrayIndent: true, noRefs: true });
}

// src/context/builtins/basics.ts
var DBT_VERSION = "1.11.7";
var SECRET_PREFIX = "DBT_ENV_SECRET_";
function readVariable(env, name, fallback = null) {
  const value = (Object.hasOwn(env, name) ? env[name] : void 0) ?? fallback;
  if (value !== null) return value;
  throw new ProjectError(`The environment variable ${name} is not set.`, {
    hint: `Set it, or give a default: env_var('${name}', '...').`
  });
}
function zip(iterables) {
  const lists = iterables.map(toList);
  const length2 = lists.length === 0 ? 0 : Math.min(...lists.map((list2) => list2.length));
  return Array.from({ length: length2 }, (_, index) => new Tuple(lists.map((list2) => list2[index] ?? null)));
}
function orDefault(compute, fallback = null) {
  try {
    return compute();
  } catch (error) {
    if (error instanceof ProjectError) return fallback;
    throw error;
  }
}
var FUNCTIONS2 = new Methods().add("env_var", ["var: str", "default?"], ({ env }, name, fallback) => {
  if (!name.startsWith(SECRET_PREFIX)) return readVariable(env, name, fallback);
  throw new ProjectError(`The secret ${name} can be read only in profiles.yml and packages.yml.`, {
    hint: `If it is not a secret, name it without ${SECRET_PREFIX}.`
  });
}).add("log", ["msg", "info?: bool"], (surroundings, message, info) => {
  if (info) surroundings.log(str(message));
  return "";
}).add("print", ["msg"], (surroundings, message) => {
  surroundings.log(str(message));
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
  (_, value, fallback, sortKeys = false) => orDefault(() => formatYaml(value, sortKeys), fallback)
).add(
  "fromyaml",
  ["value", "default?"],
  (_, text2, fallback = null) => typeof text2 === "string" ? orDefault(() => parseYaml(text2), fallback) : fallback
).add("set", ["value", "default?"], (_, value, fallback) => orDefault(() => new ValueSet(toList(value)), fallback)).add("set_strict", ["value"], (_, value) => new ValueSet(toList(value))).add(
  "zip",
  ["*args", "default?"],
  (_, iterables, fallback = null) => iterables.every(isIterable) ? zip(iterables) : fallback
).add("zip_strict", ["*args"], (_, iterables) => zip(iterables)).add("local_md5", ["value: str"], (_, text2) => createHash2("md5").update(text2).digest("hex"));
function basicGlobal(surroundings, name) {
  const { invocation } = surroundings;
  switch (name) {
    case "return":
      return RETURN;
    case "dbt_version":
      return DBT_VERSION;
    case "invocation_id":
      return invocation.id;
    case "run_started_at":
      return DateTime.inUtc(invocation.startedAt);
    case "thread_id":
      return "MainThread";
    case "flags": {
      const { which, fullRefresh } = invocation;
      const flags = Dict.of({ WHICH: which, FULL_REFRESH: fullRefresh, STORE_FAILURES: false, EMPTY: false });
      return Namespace2.partial(name, (flag) => flags.get(flag));
    }
    case "modules":
    case "diff_of_two_dicts":
      return new Unsupported(name);
    default:
      return FUNCTIONS2.bind(surroundings, name);
  }
}
function varFunction(vars, read3) {
  const hasVar = defineFunction("has_var", ["var_name: str"], (name) => vars.has(name));
  return new Namespace2("var", (name) => name === "has_var" ? hasVar : void 0).calling(
    defineFunction("var", ["var_name: str", "default?"], (name, fallback) => {
      const value = vars.get(name);
      if (value !== void 0) return read3(name, value);
      if (fallback !== void 0) return fallback;
      throw new ProjectError(`The var '${name}' is not set.`, {
        hint: `Pass it in --vars, give a default with var('${name}', ...), or for use outside dbt_project.yml and profiles.yml add it to 'vars' in dbt_project.yml.`
      });
    })
  );
}

// src/manifest/json.ts
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/context/values/record.ts
function nodeAsDict(node2) {
  const dict = new Dict();
  for (const [key, value] of Object.entries(node2)) {
    if (value === null || value === void 0) continue;
    dict.set(key, key === "config" && isJsonObject(value) ? nodeAsDict(value) : fromPlain(value));
  }
  return dict;
}
function nodeAsObject(node2, onRead) {
  return lazyDict("Node", (name) => {
    onRead?.();
    return Object.hasOwn(node2, name) ? fromPlain(node2[name]) : void 0;
  });
}

// src/context/values/relation.ts
var PARTS = ["database", "schema", "identifier"];
function quoteName(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function renderRelation({ path, quote: quote3, include: include2 }) {
  let text2 = "";
  for (const part of PARTS) {
    const name = path[part];
    if (name === null || include2?.[part] === false) continue;
    text2 += (text2 && ".") + (quote3?.[part] === false ? name : quoteName(name));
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
    const { path, type: type2 = null } = this.shape;
    switch (name) {
      case "database":
      case "schema":
        return path[name];
      case "identifier":
      case "name":
      case "table":
        return path.identifier;
      case "type":
        return type2;
      case "is_table":
      case "is_view":
      case "is_materialized_view":
      case "is_cte":
        return name === `is_${type2}`;
      case "can_be_renamed":
      case "can_be_replaced":
        return type2 === "table" || type2 === "view";
      case "path":
        return Dict.of(path);
      case "quote_policy":
      case "include_policy": {
        const policy = name === "quote_policy" ? this.shape.quote : this.shape.include;
        return new Dict(PARTS.map((part) => [part, policy?.[part] !== false]));
      }
      // Packages tell a relation from a string by `metadata.type`.
      case "metadata":
        return Dict.of({ type: this.typeName });
      default:
        return METHODS2.bind(this, name) ?? (MISSING.has(name) ? new Unsupported(`Relation.${name}`) : void 0);
    }
  }
  /** In dbt a relation is a mapping, which packages test for. */
  entries() {
    return ["path", "type", "include_policy", "quote_policy"].map((name) => [name, this.attribute(name) ?? null]);
  }
  equals(other) {
    return other instanceof _Relation && other.hash() === this.hash();
  }
  hash() {
    return `relation ${this.shape.type ?? ""} ${this.str()}`;
  }
  str() {
    return renderRelation(this.shape);
  }
  repr() {
    return `<${this.typeName} ${this.str()}>`;
  }
};
var MISSING = /* @__PURE__ */ new Set(["information_schema", "information_schema_only", "matches", "replace", "to_dict", "create"]);
function optionalText(value) {
  return value === void 0 || value === null ? null : str(value);
}
function relationPath(database, schema2, identifier3) {
  return { database: optionalText(database), schema: optionalText(schema2), identifier: optionalText(identifier3) };
}
function withPolicy(policy, values) {
  const changed = { ...policy };
  PARTS.forEach((part, index) => {
    const value = values[index] ?? null;
    if (value !== null) changed[part] = truthy(value);
  });
  return changed;
}
function partsOf(dict) {
  return PARTS.map((part) => dict instanceof Dict ? dict.get(part) : void 0);
}
function withPath(path, values) {
  const changed = { ...path };
  PARTS.forEach((part, index) => {
    if (values[index] !== void 0) changed[part] = optionalText(values[index]);
  });
  return changed;
}
var EACH_PART = ["database?", "schema?", "identifier?"];
var METHODS2 = new Methods().add("render", [], (relation) => relation.str()).add("get", ["key: str", "default?"], (relation, key, fallback = null) => relation.attribute(key) ?? fallback).add("quote", EACH_PART, (relation, ...parts) => relation.with({ quote: withPolicy(relation.shape.quote, parts) })).add(
  "include",
  EACH_PART,
  (relation, ...parts) => relation.with({ include: withPolicy(relation.shape.include, parts) })
).add("replace_path", EACH_PART, (relation, ...parts) => relation.with({ path: withPath(relation.shape.path, parts) })).add("without_identifier", [], (relation) => relation.with({ path: { ...relation.shape.path, identifier: null } })).add(
  "incorporate",
  ["path?", "type?", "quote_policy?", "include_policy?"],
  (relation, path, type2, quote3, include2) => relation.with({
    path: withPath(relation.shape.path, partsOf(path)),
    type: type2 === void 0 ? relation.shape.type : optionalText(type2),
    quote: withPolicy(relation.shape.quote, partsOf(quote3)),
    include: withPolicy(relation.shape.include, partsOf(include2))
  })
);
var CTE_PREFIX = "__dbt__cte__";
var CLASS_METHODS = new Methods().add("add_ephemeral_prefix", ["name: str"], (_, name) => CTE_PREFIX + name).add(
  "create",
  [...EACH_PART, "type?", "quote_policy?"],
  (quoting, database, schema2, identifier3, type2, policy) => new Relation({
    path: relationPath(database, schema2, identifier3),
    type: optionalText(type2),
    quote: withPolicy(quoting, partsOf(policy))
  })
);
function relationClass(quoting) {
  return Namespace2.partial("Relation", (name) => CLASS_METHODS.bind(quoting, name));
}

// src/context/values/column.ts
var STRING3 = /^(?:text|character varying|character|varchar)$/i;
var NUMERIC = /^(?:numeric|decimal)$/i;
var FLOAT4 = /^(?:real|float[48]?|double|double precision)$/i;
var INTEGER3 = /^(?:(?:small|big)(?:int|serial)|integer|serial[248]?|int[248])$/i;
var BINARY_PRECISION = /* @__PURE__ */ new Map([
  ["smallint", 16],
  ["integer", 32],
  ["bigint", 64],
  ["real", 24],
  ["double precision", 53]
]);
var Column2 = class _Column extends HostObject {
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
    if (STRING3.test(dtype)) return new _Column(name, dtype, { length: size });
    if (NUMERIC.test(dtype)) return new _Column(name, dtype, { precision: size, scale: size && Number(second) });
    return new _Column(name, dtype, {
      precision: BINARY_PRECISION.get(dtype),
      scale: INTEGER3.test(dtype) ? 0 : void 0
    });
  }
  stringSize() {
    if (!STRING3.test(this.dtype)) throw new ProjectError(`The column '${this.name}' is not text, so it has no size.`);
    return this.sizes.length ?? 256;
  }
  dataType() {
    const { dtype, sizes } = this;
    if (NUMERIC.test(dtype)) return numericType(dtype, sizes.precision, sizes.scale);
    const unsized = /^text$/i.test(dtype) || /^character varying$/i.test(dtype) && sizes.length === void 0;
    return STRING3.test(dtype) && !unsized ? stringType(this.stringSize()) : dtype;
  }
  attribute(name) {
    switch (name) {
      case "name":
      case "column":
        return this.name;
      case "quoted":
        return quoteName(this.name);
      case "dtype":
        return this.dtype;
      case "data_type":
      case "expanded_data_type":
        return this.dataType();
      case "char_size":
        return fromPlain(this.sizes.length);
      case "numeric_precision":
        return fromPlain(this.sizes.precision);
      case "numeric_scale":
        return fromPlain(this.sizes.scale);
      default:
        return METHODS3.bind(this, name) ?? CLASS_METHODS2.bind(null, name);
    }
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
function numericType(dtype, precision, scale) {
  return precision === void 0 || scale === void 0 ? dtype : `${dtype}(${precision},${scale})`;
}
function translateType(dtype) {
  return /^string$/i.test(dtype) ? "TEXT" : dtype;
}
var METHODS3 = new Methods().add("is_string", [], ({ dtype }) => STRING3.test(dtype)).add("is_numeric", [], ({ dtype }) => NUMERIC.test(dtype)).add("is_float", [], ({ dtype }) => FLOAT4.test(dtype)).add("is_integer", [], ({ dtype }) => INTEGER3.test(dtype)).add("is_number", [], ({ dtype }) => [NUMERIC, FLOAT4, INTEGER3].some((kind) => kind.test(dtype))).add("string_size", [], (column) => BigInt(column.stringSize())).add("literal", ["value"], (column, value) => `${str(value)}::${column.dataType()}`).add(
  "can_expand_to",
  ["other_column"],
  (column, other) => other instanceof Column2 && [column, other].every(({ dtype }) => STRING3.test(dtype)) && other.stringSize() > column.stringSize()
);
var CLASS_METHODS2 = new Methods().add("create", ["name: str", "label_or_dtype: str"], (_, name, dtype) => new Column2(name, translateType(dtype))).add("translate_type", ["dtype: str"], (_, dtype) => translateType(dtype)).add("string_type", ["size: int"], (_, size) => stringType(size)).add("numeric_type", ["dtype: str", "precision?: int", "scale?: int"], (_, ...parts) => numericType(...parts));
var CONSTRUCTOR = defineFunction(
  "Column",
  ["column: str", "dtype: str", "char_size?: int", "numeric_precision?: int", "numeric_scale?: int"],
  (name, dtype, length2, precision, scale) => new Column2(name, dtype, { length: length2, precision, scale })
);
var COLUMN_CLASS = Namespace2.partial("Column", (name) => CLASS_METHODS2.bind(null, name)).calling(
  CONSTRUCTOR
);

// src/context/values/decimal.ts
var PRECISION = 28;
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
    return new Unsupported(`Decimal.${name}`);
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
    const difference2 = this.operate("-", other, false);
    return difference2 && Number(difference2.#digits);
  }
  equals(other) {
    return typeof other === "number" ? equals(this.toNumber(), other) : this.compare(other) === 0;
  }
  hash() {
    return `Decimal ${this.toNumber()}`;
  }
  round(places2) {
    if (Math.abs(places2) > PRECISION) throw new ProjectError(`A Decimal holds at most ${PRECISION} digits.`);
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
      if (digitsOf(quotient).length > PRECISION) return new _Decimal(BigInt(`${quotient}1`), exponent - 1).#fit();
      dividend *= 10n;
      exponent--;
    }
    return new _Decimal(dividend / divisor.#digits, exponent).#fit();
  }
  #fit() {
    return this.#rescale(this.#exponent + Math.max(0, digitsOf(this.#digits).length - PRECISION));
  }
  /** Rounds halves to even. */
  #rescale(exponent) {
    const factor = 10n ** BigInt(Math.abs(exponent - this.#exponent));
    if (exponent <= this.#exponent) return new _Decimal(this.#digits * factor, exponent);
    const sign = this.#digits < 0n ? -1n : 1n;
    const kept = this.#digits * sign / factor;
    const twiceRest = this.#digits * sign % factor * 2n;
    const up = twiceRest > factor || twiceRest === factor && kept % 2n === 1n;
    return new _Decimal(sign * (up ? kept + 1n : kept), exponent);
  }
  str() {
    const sign = this.#digits < 0n ? "-" : "";
    const digits = digitsOf(this.#digits);
    const magnitude2 = this.#exponent + digits.length - 1;
    if (this.#exponent > 0 || magnitude2 < -6) {
      return `${sign}${digits.replace(/^(.)(?=.)/, "$1.")}E${magnitude2 < 0 ? "" : "+"}${magnitude2}`;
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
  #name;
  constructor(items2, keys = [], name) {
    super(items2);
    this.keys = keys;
    this.#name = name;
  }
  pairs() {
    return this.keys.map((key, index) => [key, this.items[index] ?? null]);
  }
  item(key) {
    return typeof key === "string" ? this.items[this.keys.indexOf(key)] : super.item(key);
  }
  attribute(name) {
    return (name === "name" ? this.#name : void 0) ?? SEQUENCE_METHODS.bind(this, name);
  }
};
var SEQUENCE_METHODS = new Methods().add("values", [], ({ items: items2 }) => new Tuple(items2)).add("keys", [], ({ keys }) => new Tuple(keys)).add("items", [], (sequence) => new Tuple(sequence.pairs().map((pair) => new Tuple(pair)))).add("dict", [], (sequence) => new Dict(sequence.pairs())).add("get", ["key", "default?"], (sequence, key, fallback = null) => {
  const value = sequence.item(key);
  return value === void 0 ? fallback : value;
});
var Table = class extends Tuple {
  typeName = "Table";
  #names;
  #rows;
  #columns;
  constructor({ columns: columns2, rows }) {
    const names = distinctNames(columns2.map(({ name }) => name));
    const cell = (text2, index) => text2 === null ? null : readCell(text2, columns2[index]?.typeOid ?? 0);
    const sequences = rows.map((row) => new Sequence(row.map(cell), names));
    super(sequences);
    this.#names = names;
    this.#rows = sequences;
  }
  matrix() {
    return this.#rows.map(({ items: items2 }) => new Tuple(items2));
  }
  attribute(name) {
    if (name === "rows") return new Sequence(this.#rows);
    if (name === "column_names") return new Tuple(this.#names);
    if (name !== "columns") return new Unsupported(`Table.${name}`);
    const cells = (index) => this.#rows.map(({ items: items2 }) => items2[index] ?? null);
    this.#columns ??= new Sequence(
      this.#names.map((column, index) => new Sequence(cells(index), [], column)),
      this.#names
    );
    return this.#columns;
  }
  repr() {
    return `<Table of ${this.#rows.length} rows>`;
  }
};
function distinctNames(names) {
  const counts = /* @__PURE__ */ new Map();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}_${count}`;
  });
}
function readJson(text2) {
  const value = fromJson(text2) ?? null;
  return Array.isArray(value) || value instanceof Dict ? toJson(value) : value;
}
function readArray(text2, elementsAreText) {
  const json2 = text2.replace(/[{}]|"((?:[^"\\]|\\.)*)"|[^{},]+/gs, (token2, quoted2) => {
    if (token2 === "{" || token2 === "}") return token2 === "{" ? "[" : "]";
    if (token2 === "NULL") return "null";
    return elementsAreText ? JSON.stringify(quoted2?.replace(/\\(.)/gs, "$1") ?? token2) : token2;
  });
  return readJson(json2) ?? text2;
}
var TYPE_READERS = [
  [[16], (text2) => text2 === "t"],
  [[20, 21, 23, 26], BigInt],
  [[700, 701], (text2) => Decimal.parse(repr(Number(text2))) ?? Number(text2)],
  [[1700], (text2) => Decimal.parse(text2) ?? Number(text2)],
  [[1082, 1114, 1184], (text2) => DateTime.parse(text2) ?? text2],
  [[114, 3802], readJson],
  [[1005, 1007, 1016], (text2) => readArray(text2, false)],
  [[1003, 1009, 1014, 1015], (text2) => readArray(text2, true)]
];
var READERS = new Map(TYPE_READERS.flatMap(([oids, read3]) => oids.map((oid) => [oid, read3])));
function readCell(text2, typeOid) {
  const read3 = READERS.get(typeOid);
  return read3 ? read3(text2) : text2;
}

// src/context/builtins/statements.ts
var NO_RESULT = "run_query() gives no result while the project is parsed. Use the result inside {% if execute %}.";
var EMPTY_TABLE = new Table({ columns: [], rows: [] });
var COUNTED_COMMANDS = /* @__PURE__ */ new Set(["SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "COPY"]);
var Response = class extends Namespace2 {
  #message;
  constructor(command, rowCount) {
    const counted = COUNTED_COMMANDS.has(command);
    const message = counted ? `${command === "INSERT" ? "INSERT 0" : command} ${rowCount}` : command;
    const fields = Dict.of({ _message: message, code: command, rows_affected: counted ? BigInt(rowCount) : -1n });
    super("AdapterResponse", (name) => fields.get(name));
    this.#message = message;
  }
  str() {
    return this.#message;
  }
};
function* execute(rendering, sql, fetch2) {
  const result2 = yield* rendering.query((database) => database.run(sql));
  if (!result2) return ["", EMPTY_TABLE];
  return [new Response(result2.command, result2.rowCount), fetch2 ? new Table(result2) : EMPTY_TABLE];
}
function storeResult(rendering, name, response, table) {
  const data = table instanceof Table ? table.matrix() : [];
  rendering.results.set(name, Dict.of({ response, data, table }));
  return "";
}
var RESULT_FUNCTIONS = new Methods().add("load_result", ["name: str"], ({ results }, name) => results.get(name) ?? null).add(
  "store_result",
  ["name: str", "response", "agate_table?"],
  (rendering, name, response, table = null) => storeResult(rendering, name, response, table ?? EMPTY_TABLE)
);
function addStatementMacros(macros) {
  macros.add(
    "statement",
    ["name?: str", "fetch_result?: bool", "auto_begin?", "language?: str", "caller"],
    function* (rendering, name, fetch2 = false, _autoBegin, language = "sql", caller) {
      if (!rendering.phase.scope) return "";
      if (language !== "sql") throw new ProjectError(`slim-ci does not support statements in '${language}'.`);
      const [response, table] = yield* execute(rendering, str(yield* call(caller)), fetch2);
      return name === void 0 ? "" : storeResult(rendering, name, response, table);
    }
  );
  macros.add("run_query", ["sql"], function* (rendering, sql) {
    const name = "run_query_statement";
    const caller = defineFunction("caller", [], () => str(sql));
    const options = new Map(Object.entries({ fetch_result: true, auto_begin: false, caller }));
    yield* call(rendering.require("statement"), [name], options);
    return rendering.results.get(name)?.get("table") ?? new Undefined(NO_RESULT);
  });
}

// src/context/builtins/adapter.ts
function pathOf(relation) {
  if (relation instanceof Relation) return relation.shape.path;
  throw new ProjectError(`Expected a relation, but got a ${typeName(relation)}.`, {
    hint: "Pass the result of ref(), source() or api.Relation.create()."
  });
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
function* findRelation2(rendering, relation) {
  if (!rendering.phase.scope) return null;
  const { database, schema: schema2, identifier: identifier3 } = pathOf(relation);
  if (schema2 === null || identifier3 === null) return null;
  checkDatabase(rendering, database);
  const name = { schema: stored(rendering, "schema", schema2), name: stored(rendering, "identifier", identifier3) };
  const type2 = yield* rendering.query((catalog) => catalog.kindOf(name));
  return type2 ? new Relation({ path: { database, schema: name.schema, identifier: name.name }, type: type2 }) : null;
}
function* columnsOf2(rendering, relation) {
  if (!rendering.phase.scope) return [];
  const { schema: schema2, identifier: identifier3 } = pathOf(relation);
  if (identifier3 === null) return [];
  const columns2 = yield* rendering.query(
    (catalog) => catalog.columnsOf({ schema: schema2 ?? "pg_temp", name: identifier3 })
  );
  return (columns2 ?? []).map(({ name, type: type2 }) => Column2.fromCatalog(name, type2));
}
var METHODS4 = new Methods().add("type", [], () => "postgres").add("quote", ["identifier"], (_, name) => quoteName(str(name))).add(
  "dispatch",
  ["macro_name: str", "macro_namespace?: str"],
  (rendering, name, namespace) => rendering.dispatch(name, namespace)
).add("execute", ["sql: str", "auto_begin?", "fetch?: bool"], function* (rendering, sql, _, fetch2 = false) {
  return new Tuple(yield* execute(rendering, sql, fetch2));
}).add(
  "get_relation",
  ["database", "schema", "identifier"],
  (rendering, database, schema2, identifier3) => findRelation2(rendering, new Relation({ path: relationPath(database, schema2, identifier3) }))
).add(
  "get_columns_in_relation",
  ["relation"],
  (rendering, relation) => rendering.phase.scope ? call(rendering.require("get_columns_in_relation"), [relation]) : []
).add("check_schema_exists", ["database", "schema: str"], function* (rendering, _, schema2) {
  return (yield* rendering.query((catalog) => catalog.schemaExists(schema2))) ?? false;
});
function apiObject({ environment }) {
  const classes = Dict.of({ Relation: relationClass(environment.quoting), Column: COLUMN_CLASS });
  return Namespace2.partial("api", (name) => classes.get(name));
}
function adapterObject(rendering) {
  return Namespace2.partial(
    "adapter",
    (name) => name === "Relation" || name === "Column" ? apiObject(rendering).attribute(name) : METHODS4.bind(rendering, name)
  );
}
function addAdapterMacros(macros) {
  macros.add(["load_relation", "load_cached_relation"], ["relation"], findRelation2);
  macros.addDispatched("get_columns_in_relation", ["relation"], columnsOf2);
  macros.addDispatched("list_relations_without_caching", ["schema_relation"], function* (rendering, schemaRelation) {
    const { database, schema: schema2 } = pathOf(schemaRelation);
    const found = yield* rendering.query((catalog) => catalog.relationsIn(schema2 ?? ""));
    return new Table({
      columns: ["database", "name", "schema", "type"].map((name) => ({ name, typeOid: 0 })),
      rows: (found ?? []).map(({ name, kind }) => [database, name, schema2, kind])
    });
  });
}

// src/context/builtins/config.ts
function configure(rendering, values) {
  const { phase } = rendering;
  if (phase.scope) return "";
  const plain = toPlain(values);
  if (!isJsonObject(plain)) throw new ProjectError("config() takes named arguments, or one dict.");
  phase.configure?.(plain);
  return "";
}
function lookUp(rendering, from, name, fallback) {
  const { node: node2, scope } = rendering.phase;
  if (!scope || !node2) return "";
  const values = from === "meta" ? node2.config.meta : node2.config;
  if (isJsonObject(values) && Object.hasOwn(values, name)) return fromPlain(values[name]);
  if (fallback !== void 0) return fallback;
  throw new ProjectError(`The required ${from} '${name}' is not set.`, { hint: `Set it for ${node2.name}.` });
}
function persistsDocs({ phase }, what) {
  const persist = phase.scope && phase.node?.config.persist_docs;
  return isJsonObject(persist) && Boolean(persist[what]);
}
var METHODS5 = new Methods().add(
  "get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "config", name, fallback)
).add(
  "meta_get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "meta", name, fallback)
).add("require", ["name: str", "validator?"], (self, name) => lookUp(self, "config", name, void 0)).add("meta_require", ["name: str", "validator?"], (self, name) => lookUp(self, "meta", name, void 0)).add("set", ["name: str", "value"], (self, name, value) => configure(self, new Dict([[name, value]]))).add("persist_relation_docs", [], (self) => persistsDocs(self, "relation")).add("persist_column_docs", [], (self) => persistsDocs(self, "columns"));
function configObject(rendering) {
  return Namespace2.partial("config", (name) => METHODS5.bind(rendering, name)).calling(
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
function addConfigMacros(macros) {
  macros.add("is_incremental", [], ({ phase }) => phase.scope?.incremental ?? false).add("should_full_refresh", [], ({ phase }) => phase.scope?.fullRefresh ?? false).add("should_store_failures", [], (rendering) => truthy(rendering.setting("store_failures"))).add(["before_begin", "after_commit"], ["sql"], (_, sql) => hook(sql, false)).add("in_transaction", ["sql"], (_, sql) => hook(sql, true)).add("set_sql_header", ["config", "caller"], function* (rendering, _, caller) {
    return configure(rendering, Dict.of({ sql_header: yield* call(caller) }));
  });
}

// src/context/builtins/members.ts
var EXCEPTIONS = new Methods().add("warn", ["msg", "node?"], ({ environment }, message) => {
  environment.log(`Warning: ${str(message)}`);
  return "";
}).add(
  ["raise_compiler_error", "raise_database_error", "raise_fail_fast_error", "raise_not_implemented"],
  ["msg", "node?"],
  (_, message) => {
    throw new ProjectError(str(message).trim());
  }
);
function refFunction({ phase }) {
  return defineFunction("ref", ["*names", "version?", "v?", "**others"], (names, version = null, v = null) => {
    const [name, packageName = null] = names.toReversed();
    if (names.length > 2 || typeof name !== "string" || packageName !== null && typeof packageName !== "string") {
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
var MEMBERS = new Map(
  Object.entries({
    ref: refFunction,
    source: ({ phase }) => defineFunction("source", ["source_name: str", "table_name: str"], phase.source),
    config: configObject,
    var: (rendering) => varFunction(rendering.vars, (name, value) => rendering.readVar(name, value)),
    execute: ({ phase }) => phase.scope !== void 0,
    this: (rendering) => rendering.self,
    model: ({ node: node2 }) => node2 && nodeAsDict(node2),
    target: ({ target }) => fromPlain(target),
    database: ({ node: node2, target }) => fromPlain(node2?.database ?? target.database),
    schema: ({ self, target }) => self?.shape.path.schema ?? fromPlain(target.schema),
    project_name: ({ environment }) => environment.projectName,
    adapter: adapterObject,
    api: apiObject,
    exceptions: (rendering) => Namespace2.partial("exceptions", (name) => EXCEPTIONS.bind(rendering, name)),
    render: (rendering) => defineFunction("render", ["string: str"], (text2) => rendering.renderText(text2)),
    builtins: (rendering) => lazyDict("builtins", (name) => member(rendering, name)),
    context: (rendering) => lazyDict("context", (name) => rendering.lookUp(name))
  })
);
var MISSING2 = new Set(
  `compiled_code context_macro_stack dbt_metadata_envs defer_relation function graph invocation_args_dict
  load_agate_table metric post_hooks pre_hooks selected_resources sql_now store_raw_result submit_python_job
  try_or_compiler_error validation write`.split(/\s+/)
);
function member(rendering, name) {
  const make = MEMBERS.get(name);
  if (make) return make(rendering);
  if (MISSING2.has(name)) return new Unsupported(name);
  return RESULT_FUNCTIONS.bind(rendering, name) ?? basicGlobal(rendering.environment, name);
}

// src/context/ctes.ts
function cteName(node2) {
  return { name: CTE_PREFIX + node2.alias, quoted: !/^[\w$\P{ASCII}]*$/u.test(node2.alias) };
}
function injectCtes(sql, ctes) {
  if (ctes.length === 0) return sql;
  const definitions = ctes.map(([node2, body]) => {
    const { name, quoted: quoted2 } = cteName(node2);
    return `${quoted2 ? quoteName(name) : name} as (
${body}
)`;
  });
  const list2 = definitions.join(", ");
  const afterWith = afterKeyword(sql, 0, "with");
  if (afterWith === void 0) return `with ${list2} ${sql}`;
  const position2 = afterKeyword(sql, afterWith, "recursive") ?? afterWith;
  return `${sql.slice(0, position2)} ${list2},${sql.slice(position2)}`;
}
function afterKeyword(sql, from, keyword) {
  const gap = /\s+|--[^\r\n]*|\/\*/y;
  let position2 = from;
  for (gap.lastIndex = position2; gap.test(sql); gap.lastIndex = position2) {
    position2 = sql.startsWith("/*", position2) ? afterComment(sql, gap.lastIndex) : gap.lastIndex;
  }
  const word2 = /[\w$\P{ASCII}]+/uy;
  word2.lastIndex = position2;
  return word2.exec(sql)?.[0].toLowerCase() === keyword ? word2.lastIndex : void 0;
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

// src/context/builtins/generic-tests.ts
function addGenericTests(macros) {
  macros.addDispatched("get_where_subquery", ["relation"], (rendering, relation) => {
    const condition = rendering.setting("where");
    return truthy(condition) ? `(select * from ${str(relation)} where ${str(condition)}
) dbt_subquery` : relation;
  });
  macros.addDispatched("test_not_null", ["model", "column_name"], function* (rendering, model, column) {
    const wholeRows = truthy(yield* call(rendering.require("should_store_failures")));
    return `select ${wholeRows ? "*" : str(column)}
from ${str(model)}
where ${str(column)} is null`;
  });
  macros.addDispatched(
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
  macros.addDispatched(
    "test_accepted_values",
    ["model", "column_name", "values", "quote?"],
    (_, model, column, values, quote3 = true) => {
      const accepted = toList(values).map((value) => truthy(quote3) ? quoteValue(str(value)) : str(value));
      return [
        `select ${str(column)} as value_field, count(*) as n_records`,
        `from ${str(model)}`,
        `where (${str(column)}) not in (${accepted.join(", ")})`,
        "group by 1"
      ].join("\n");
    }
  );
  macros.addDispatched(
    "test_relationships",
    ["model", "column_name", "to", "field"],
    (_, model, column, to, field) => [
      "select child.from_field",
      `from (select ${str(column)} as from_field from ${str(model)}) child`,
      "where child.from_field is not null and not exists (",
      `  select from (select ${str(field)} as to_field from ${str(to)}) parent`,
      "  where parent.to_field = child.from_field",
      ")"
    ].join("\n")
  );
}
function quoteValue(text2) {
  return `'${text2.replace(/''?/g, "''")}'`;
}

// src/context/builtins/names.ts
function addNameMacros(macros) {
  macros.addDispatched(
    "generate_database_name",
    ["custom_database_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.database) : str(custom)
  );
  macros.addDispatched(
    "generate_schema_name",
    ["custom_schema_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.schema) : `${rendering.target.schema}_${strip(str(custom))}`
  );
  macros.add(
    "generate_schema_name_for_env",
    ["custom_schema_name", "node?"],
    ({ target }, custom) => target.name === "prod" && custom !== null ? strip(str(custom)) : String(target.schema)
  );
  macros.addDispatched("generate_alias_name", ["custom_alias_name?", "node?"], (_, custom = null, node2 = null) => {
    const text2 = (value = null) => truthy(value) ? str(value) : null;
    return defaultAlias(text2(custom), str(getAttribute(node2, "name") ?? ""), text2(getAttribute(node2, "version")));
  });
}
function defaultAlias(custom, name, version) {
  if (custom) return strip(custom);
  return version ? `${name}_v${String(version).replaceAll(".", "_")}` : name;
}

// src/context/builtins/registry.ts
var BuiltinMacros = class extends Methods {
  /** Also lets a project replace it with `postgres__<name>` or `default__<name>`. */
  addDispatched = (names, parameters, body) => {
    for (const name of [names].flat()) {
      this.add(`default__${name}`, parameters, body);
      this.add(name, parameters, (rendering, ...args) => {
        const given = args;
        const count = given.findLastIndex((value) => value !== void 0) + 1;
        const positional = given.slice(0, count).map((value) => value ?? null);
        return call(rendering.dispatch(name, "dbt"), positional);
      });
    }
    return this;
  };
};

// src/context/builtins/macros.ts
var MACROS = new BuiltinMacros();
for (const add of [addAdapterMacros, addConfigMacros, addGenericTests, addNameMacros, addStatementMacros]) add(MACROS);
var CALLS = /* @__PURE__ */ new Map([
  ["run_query", ["statement"]],
  ["default__test_not_null", ["should_store_failures"]]
]);
var MISSING3 = new Set(
  `any_value array_append array_concat array_construct bool_or cast cast_bool_to_text concat create_schema
  create_table_as create_view_as current_timestamp date date_spine date_trunc dateadd datediff drop_relation
  drop_relation_if_exists drop_schema equals escape_single_quotes except generate_series get_columns_in_query
  get_quoted_csv hash intersect last_day length listagg make_temp_relation noop_statement position replace right
  safe_cast split_part string_literal truncate_relation type_bigint type_boolean type_float type_int type_numeric
  type_string type_timestamp`.split(/\s+/)
);
function isBuiltinMacro(name) {
  return MACROS.get(name) !== void 0 || MISSING3.has(name);
}
function builtinMacro(rendering, name) {
  return MACROS.bind(rendering, name) ?? new Unsupported(name);
}
function builtinCalls(name) {
  return CALLS.get(name) ?? [];
}

// src/context/macros.ts
var BUILTIN = "macro.dbt.";
var DISPATCH_PREFIXES = ["postgres__", "default__"];
function builtinName(id) {
  return id.startsWith(BUILTIN) ? id.slice(BUILTIN.length) : void 0;
}
var MacroIndex = class {
  macros;
  #packages;
  #owners;
  constructor(macros, packages) {
    this.macros = macros;
    this.#packages = packages;
    this.#owners = /* @__PURE__ */ new Set(["dbt", ...Object.values(macros).map((macro) => macro.package_name)]);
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
    return this.inPackage(from, name) ?? this.inPackage(this.#packages.projectName, name) ?? this.inPackage("dbt", name);
  }
  /** The variant that `adapter.dispatch` picks. */
  dispatch(name, namespace, from) {
    for (const packageName of this.#searchOrder(namespace)) {
      for (const prefix of DISPATCH_PREFIXES) {
        const id = packageName === void 0 ? this.find(prefix + name, from) : this.inPackage(packageName, prefix + name);
        if (id) return id;
      }
    }
    return void 0;
  }
  /** The macros that a built-in one goes on to call. The project may have replaced any of them. */
  calledByBuiltin(name, from) {
    const variant = isBuiltinMacro(`default__${name}`) ? this.dispatch(name, "dbt", from) : void 0;
    return [variant, ...builtinCalls(name).map((callee) => this.find(callee, from))].filter((id) => id !== void 0);
  }
  #searchOrder(namespace) {
    if (namespace === void 0) return [void 0];
    const configured2 = this.#packages.dispatch.get(namespace);
    if (configured2?.length) return configured2;
    const isPackage = namespace === "dbt" || this.#packages.packageNames.has(namespace);
    return isPackage ? [this.#packages.projectName, namespace] : [void 0];
  }
};

// src/context/references.ts
function relationOf2(entry, quoting, at) {
  const isSource = entry.resource_type === "source";
  const identifier3 = at?.name ?? (isSource ? entry.identifier : entry.alias);
  return new Relation({
    path: { database: entry.database, schema: at?.schema ?? entry.schema, identifier: identifier3 },
    quote: isSource ? entry.quoting : quoting
  });
}
function describeRef({ name, package: packageName, version }) {
  const names = packageName === null ? `'${name}'` : `'${packageName}', '${name}'`;
  return `ref(${names}${version === null ? "" : `, v=${version}`})`;
}
var References = class {
  #packages;
  #nodes = /* @__PURE__ */ new Map();
  #versions = /* @__PURE__ */ new Map();
  #sources = /* @__PURE__ */ new Map();
  constructor(entries, packages) {
    this.#packages = packages;
    for (const entry of entries) {
      if (entry.resource_type === "source") {
        append(this.#sources, `${entry.source_name}.${entry.name}`, entry);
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
    if (packageName !== null) return candidates.find((node2) => node2.package_name === packageName);
    const nearest = this.#nearest(candidates, from);
    if (nearest || candidates.length < 2) return nearest ?? candidates[0];
    throw new ProjectError(
      `${describeRef(reference)} could be ${candidates.map((node2) => node2.unique_id).join(" or ")}.`,
      {
        hint: `Name the package: ${describeRef({ ...reference, package: candidates[0]?.package_name ?? null })}.`
      }
    );
  }
  source(sourceName, tableName, from) {
    const candidates = this.#sources.get(`${sourceName}.${tableName}`) ?? [];
    return this.#nearest(candidates, from) ?? candidates[0];
  }
  #nearest(candidates, from) {
    const own = candidates.find((entry) => entry.package_name === from);
    const root = candidates.find((entry) => entry.package_name === this.#packages.projectName);
    return this.#packages.ownPackageFirst ? own ?? root : root ?? own;
  }
};
function append(map3, key, item) {
  const list2 = map3.get(key);
  if (list2) list2.push(item);
  else map3.set(key, [item]);
}

// src/context/filters.ts
function asNative(value) {
  const literal2 = literalEval(str(value));
  return literal2 === void 0 ? str(value) : literal2;
}
function converter(what, types2, hint2) {
  return (value) => {
    const converted = asNative(value);
    if (types2.includes(typeof converted)) return converted;
    throw new ProjectError(`${repr(str(value))} is not ${what}.`, { hint: hint2 });
  };
}
var NATIVE_FILTERS = /* @__PURE__ */ new Map([
  ["as_text", str],
  ["as_native", asNative],
  ["as_bool", converter("a boolean", ["boolean"], "as_bool takes True or False, with a capital.")],
  ["as_number", converter("a number", ["bigint", "number"], "as_number takes digits, such as 5432 or 0.5.")]
]);
var TEXT_FILTERS2 = new Map(
  Array.from(NATIVE_FILTERS.keys(), (name) => [name, (value) => value])
);

// src/context/templates.ts
var MACRO_PREFIX = "dbt_macro__";
var DIALECT = {
  macroPrefix: MACRO_PREFIX,
  macroTags: { test: `${MACRO_PREFIX}test_`, data_test: `${MACRO_PREFIX}test_` }
};
function hasJinja(text2) {
  return /\{[{%#]/.test(text2);
}
var Templates = class {
  #byPlace = /* @__PURE__ */ new Map();
  /** Text with no place of its own, such as a hook that many models share, is placed by `blame`. */
  get(source3, place) {
    const key = place ? `${place.file}:${place.line}` : "";
    let bySource = this.#byPlace.get(key);
    if (!bySource) {
      bySource = /* @__PURE__ */ new Map();
      this.#byPlace.set(key, bySource);
    }
    let template = bySource.get(source3);
    if (!template) {
      template = new Template(source3, place, DIALECT);
      bySource.set(source3, template);
    }
    return template;
  }
};
function blame(error, place, node2) {
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  return new ProjectError(error.message, {
    ...details,
    ...details.file === void 0 && place,
    node: details.node ?? node2
  });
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
  #macros;
  #globals = /* @__PURE__ */ new Map();
  #macroContext = { globals: (name) => this.lookUp(name), filters: TEXT_FILTERS2 };
  constructor(environment, macros, phase) {
    this.environment = environment;
    this.#macros = macros;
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
    if (!this.#globals.has(name)) this.#globals.set(name, this.#find(name));
    return this.#globals.get(name);
  }
  /** A built-in macro, or what the project has put in its place. */
  require(name) {
    return this.lookUp(name) ?? null;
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
    const template = this.environment.templates.get(macro.macro_sql, this.environment.locate(id));
    return template.macro(MACRO_PREFIX + macro.name, this.#macroContext) ?? null;
  }
  render(template) {
    this.usedTemplates.push(template);
    return template.render({ ...this.#macroContext, lenient: !this.phase.scope });
  }
  renderNative(template) {
    this.usedTemplates.push(template);
    return template.renderNative({ ...this.#macroContext, filters: NATIVE_FILTERS, lenient: !this.phase.scope });
  }
  renderText(text2) {
    return hasJinja(text2) ? this.render(this.environment.templates.get(text2)) : text2;
  }
  readVar(name, value) {
    const own = this.usedVars.get(name) ?? deepCopy(value);
    this.usedVars.set(name, own);
    return typeof own === "string" ? this.renderText(own) : own;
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
  #find(name) {
    const id = this.#macros.find(name, this.phase.packageName);
    if (id && builtinName(id) === void 0) return this.macro(id);
    const inPackage = (macroName2) => {
      const found = this.#macros.inPackage(name, macroName2);
      return found && this.macro(found);
    };
    if (name === "dbt") return Namespace2.partial(name, inPackage);
    if (this.#macros.hasMacros(name)) return lazyDict(name, inPackage);
    return id ? this.macro(id) : member(this, name);
  }
};
function deepCopy(value) {
  if (Array.isArray(value)) return value.map(deepCopy);
  return value instanceof Dict ? new Dict(Array.from(value.entries(), ([key, item]) => [key, deepCopy(item)])) : value;
}

// src/context/settings.ts
var SettingsRenderer = class {
  /** Whether anything rendered so far could differ for another target. */
  readsTarget = false;
  #surroundings;
  #offers;
  #native = { globals: (name) => this.#global(name), filters: NATIVE_FILTERS };
  constructor(surroundings, offers) {
    this.#surroundings = surroundings;
    this.#offers = offers;
  }
  /** A template that prints exactly one value keeps that value's type. */
  value(value, place) {
    if (value instanceof DateTime) return value.isoformat();
    if (typeof value !== "string") return value;
    if (!hasJinja(value)) return withoutFinalNewline(value);
    try {
      const result2 = runSync(this.#surroundings.templates.get(value).renderNative(this.#native));
      return result2 instanceof Undefined ? result2.fail() : result2;
    } catch (error) {
      throw blame(error, place);
    }
  }
  text(source3, place) {
    if (!hasJinja(source3)) return source3;
    try {
      return runSync(this.#surroundings.templates.get(source3).render({ ...this.#native, filters: TEXT_FILTERS2 }));
    } catch (error) {
      throw blame(error, place);
    }
  }
  #global(name) {
    const { vars, target, projectName, doc, onSecret } = this.#offers;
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
        if (variable.startsWith(SECRET_PREFIX) && env[variable]) onSecret(env[variable]);
        return readVariable(env, variable, fallback);
      });
    }
    return basicGlobal(this.#surroundings, name);
  }
};
function withoutFinalNewline(text2) {
  return text2.endsWith("\n") ? text2.slice(0, -1) : text2;
}

// src/context/test-arguments.ts
var TEST_ARGUMENTS = "_dbt_generic_test_kwargs";
var BARE_CALL = /^\s*(?:env_var|ref|var|source|doc)\s*\(.+\)\s*$/;
function* defineTestArguments(rendering, written) {
  function* render(value) {
    if (typeof value === "string") {
      const source3 = BARE_CALL.test(value) ? `{{ ${value} }}` : value;
      if (!hasJinja(source3)) return withoutFinalNewline(source3);
      return yield* rendering.renderNative(rendering.environment.templates.get(source3));
    }
    if (Array.isArray(value)) {
      const list2 = [];
      for (const item of value) list2.push(yield* render(item));
      return list2;
    }
    if (!(value instanceof Dict)) return value;
    const dict = new Dict();
    for (const [key, item] of value.entries()) {
      dict.set(key, value === written && key === "column_name" ? item : yield* render(item));
    }
    return dict;
  }
  rendering.define(TEST_ARGUMENTS, yield* render(written));
}

// src/context/compiler.ts
var Compiler = class {
  #environment;
  #manifest;
  #macros;
  #references;
  constructor(environment, manifest) {
    this.#environment = environment;
    this.#manifest = manifest;
    this.#macros = new MacroIndex(manifest.macros, environment);
    this.#references = new References([manifest.nodes, manifest.sources].flatMap(Object.values), environment);
  }
  /** The query of a model, snapshot or test, with the ephemeral models that it reads as CTEs, parents first. */
  async compile(node2, scope) {
    const root = await this.#compileAlone(node2, scope);
    const ctes = [];
    const seen = /* @__PURE__ */ new Set([node2.unique_id]);
    const stack = [root];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value: parent } = top.ephemeralParents.next();
      if (done) {
        stack.pop();
        if (top !== root) ctes.push([top.node, top.sql]);
      } else if (!seen.has(parent.unique_id)) {
        seen.add(parent.unique_id);
        const self = scope.locate(parent.unique_id) ?? { schema: parent.schema, name: parent.alias };
        stack.push(await this.#compileAlone(parent, withSelf(scope, self)));
      }
    }
    return injectCtes(root.sql, ctes);
  }
  /** Text that belongs to a node or source: a hook, `loaded_at_query` or a filter. */
  async render(owner, text2, scope) {
    if (!hasJinja(text2)) return text2;
    const rendering = this.#begin(owner, scope, /* @__PURE__ */ new Set());
    return this.#finish(owner, () => rendering.render(this.#environment.templates.get(text2)));
  }
  async renderRunHook(node2, scope, { schemas, results }) {
    const rendering = this.#begin(node2, scope, /* @__PURE__ */ new Set());
    const database = fromPlain(this.#environment.target.database);
    rendering.define("schemas", [...schemas]);
    rendering.define(
      "database_schemas",
      schemas.map((schema2) => new Tuple([database, schema2]))
    );
    rendering.define(
      "results",
      results.map((result2) => this.#describeResult(result2))
    );
    return this.#finish(node2, () => rendering.render(this.#environment.templates.get(node2.raw_code)));
  }
  async #compileAlone(node2, scope) {
    const { templates, locate: locate2, testArguments } = this.#environment;
    const ephemeralParents = /* @__PURE__ */ new Set();
    const rendering = this.#begin(node2, scope, ephemeralParents);
    const sql = await this.#finish(node2, function* () {
      if (node2.language === "python") throw new ProjectError(`slim-ci cannot run the Python model ${node2.name}.`);
      if (!node2.test_metadata) return yield* rendering.render(templates.get(node2.raw_code, locate2(node2.unique_id)));
      const written = testArguments(node2.unique_id) ?? fromPlain(node2.test_metadata.kwargs);
      if (written instanceof Dict) yield* defineTestArguments(rendering, written);
      return yield* rendering.render(templates.get(node2.raw_code));
    });
    return { node: node2, sql, ephemeralParents: ephemeralParents.values() };
  }
  #begin(owner, scope, ephemeralParents) {
    const { quoting, invocation } = this.#environment;
    const environment = { ...this.#environment, invocation: scope.invocation ?? invocation };
    return new Rendering(environment, this.#macros, {
      packageName: owner.package_name,
      node: owner,
      scope,
      self: owner.resource_type === "operation" ? void 0 : relationOf2(owner, quoting, scope.self),
      ref: (reference) => {
        const node2 = this.#parent(owner, reference);
        if (node2.config.materialized !== "ephemeral") return relationOf2(node2, quoting, scope.locate(node2.unique_id));
        ephemeralParents.add(node2);
        const { name, quoted: quoted2 } = cteName(node2);
        const path = { database: null, schema: null, identifier: name };
        return new Relation({ path, type: "cte", quote: { identifier: quoted2 } });
      },
      source: (sourceName, tableName) => {
        const source3 = this.#references.source(sourceName, tableName, owner.package_name);
        if (source3) return relationOf2(source3, quoting, scope.locate(source3.unique_id));
        throw new ProjectError(`No source is named '${sourceName}.${tableName}'.`, {
          hint: "Declare it under 'sources' in a properties file."
        });
      }
    });
  }
  async #finish(owner, render) {
    try {
      return await runAsync(render());
    } catch (error) {
      if (error instanceof DatabaseFailure) throw error.cause;
      throw blame(error, this.#environment.locate(owner.unique_id), owner.unique_id);
    }
  }
  /** A `ref` that parsing did not see is not in the graph, so its node may not be built yet. */
  #parent(owner, reference) {
    const node2 = this.#references.node(reference, owner.package_name);
    if (node2 && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node2.unique_id)) return node2;
    const written = describeRef(reference);
    if (!node2) {
      throw new ProjectError(`${written} names no enabled model, seed or snapshot.`, { hint: "Check the spelling." });
    }
    throw new ProjectError(`${written} was not reached when the project was parsed, so it is not in the graph.`, {
      hint: `Add this line outside any condition: -- depends_on: {{ ${written} }}`
    });
  }
  #describeResult({ id, status, message, seconds, rows }) {
    const node2 = this.#manifest.nodes[id] ?? this.#manifest.unit_tests[id] ?? { unique_id: id };
    const isTest2 = !/^(?:model|seed|snapshot)\./.test(id);
    return Dict.of({
      node: nodeAsObject(node2),
      status,
      message: message ?? null,
      execution_time: seconds,
      failures: fromPlain(isTest2 ? rows : null),
      adapter_response: fromPlain(isTest2 ? {} : { _message: message ?? "", rows_affected: rows ?? void 0 }),
      thread_id: "MainThread",
      timing: []
    });
  }
};
function withSelf(scope, self) {
  const { database, fullRefresh, invocation } = scope;
  return { database, locate: (id) => scope.locate(id), self, incremental: false, fullRefresh, invocation };
}

// src/context/inspector.ts
var StandIn = class extends Relation {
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
var Inspector = class {
  #environment;
  #macros;
  constructor(environment, macros) {
    this.#environment = environment;
    this.#macros = macros;
  }
  /** Errors with no place of their own are put at `place`. */
  inspect(node2, template, place, testArguments) {
    const refs = [];
    const sources = [];
    const configCalls = [];
    const own = relationOf2(node2, this.#environment.quoting);
    const standIn = new StandIn(own, () => {
      rendering.readsTarget = true;
    });
    const rendering = new Rendering(this.#environment, this.#macros, {
      packageName: node2.package_name,
      node: node2,
      self: node2.resource_type === "operation" ? void 0 : own,
      ref: (reference) => {
        refs.push(reference);
        return standIn;
      },
      source: (source3, table) => {
        sources.push([source3, table]);
        return standIn;
      },
      configure: (values) => configCalls.push(values)
    });
    try {
      if (testArguments) runSync(defineTestArguments(rendering, testArguments));
      runSync(rendering.render(template()));
    } catch (error) {
      throw blame(error, place, node2.unique_id);
    }
    const keptRelation = configCalls.length > 0 && JSON.stringify(configCalls).includes(JSON.stringify(own.str()).slice(1, -1));
    return {
      refs,
      sources,
      configCalls,
      macros: [...rendering.usedMacros],
      vars: [...rendering.usedVars.keys()],
      templates: rendering.usedTemplates,
      readsTarget: rendering.readsTarget || keptRelation
    };
  }
};

// src/context/namer.ts
var Namer = class {
  #environment;
  #part;
  /** The project's macro that decides; undefined if the built-in one does. */
  #overrideId;
  #macro;
  /** Answers that were given without a look at the node, and so hold for every node. */
  #answers = /* @__PURE__ */ new Map();
  constructor(environment, macros, part, nodePackage) {
    const name = `generate_${part}_name`;
    const id = macros.find(name, nodePackage) ?? name;
    const packageName = macros.macros[id]?.package_name ?? environment.projectName;
    const refuse = () => {
      throw new ProjectError(`${name} cannot use ref() or source(), since they need its answer.`);
    };
    this.#environment = environment;
    this.#part = part;
    this.#overrideId = [id, ...macros.calledByBuiltin(name, packageName)].find(
      (each) => builtinName(each) === void 0
    );
    this.#macro = new Rendering(environment, macros, { packageName, ref: refuse, source: refuse }).macro(id);
  }
  /** Only a database may be empty. */
  nameOf(node2, custom) {
    if (this.#part === "alias" && !this.#overrideId) return defaultAlias(custom, node2.name, node2.version ?? null);
    return this.#answers.get(custom) ?? this.#ask(node2, custom);
  }
  #ask(node2, custom) {
    let readsNode = false;
    const argument = nodeAsObject(node2, () => {
      readsNode = true;
    });
    try {
      const result2 = runSync(call(this.#macro, [custom, argument]));
      const name = result2 === null ? "" : strip(str(result2));
      if (name === "" && this.#part !== "database") {
        throw new ProjectError(`generate_${this.#part}_name gives '${node2.name}' an empty ${this.#part}.`, {
          hint: "Make every branch of the macro give a name."
        });
      }
      if (!readsNode) this.#answers.set(custom, name);
      return name;
    } catch (error) {
      throw blame(error, this.#environment.locate(this.#overrideId ?? node2.unique_id), node2.unique_id);
    }
  }
};

// src/engine/outcomes.ts
var Fault = class extends ProjectError {
  kind;
  constructor(kind, message, hint2, cause) {
    super(message, { hint: hint2, cause });
    this.kind = kind;
  }
};
function isProjectFault(error) {
  return error instanceof ProjectError || error instanceof DatabaseError;
}
var Outcomes = class {
  findings = [];
  notes = [];
  progress;
  #reports = /* @__PURE__ */ new Map();
  #manifest;
  placeOf;
  #done = 0;
  constructor(manifest, plan2, placeOf, progress) {
    this.#manifest = manifest;
    this.placeOf = placeOf;
    this.progress = progress;
    for (const { id, reason } of plan2.nodes) {
      this.#reports.set(id, { id, reason, status: "skipped", materialized: manifest.nodes[id]?.config.materialized });
    }
  }
  /** A node that never got its turn counts as skipped. */
  get nodes() {
    return [...this.#reports.values()];
  }
  get failed() {
    return this.findings.some(({ fails }) => fails);
  }
  /** Runs a node and records how it went. True if what depends on it may go on. */
  async attempt(id, work) {
    const started = performance.now();
    const result2 = await work().catch((error) => {
      this.blame(id, error);
      return { status: "error" };
    });
    this.record(id, result2, (performance.now() - started) / 1e3);
    return result2.status !== "error" && result2.status !== "fail";
  }
  record(id, result2, seconds) {
    const planned = this.#reports.get(id);
    if (!planned) return;
    const node2 = { ...planned, ...result2, seconds: seconds === void 0 ? void 0 : Number(seconds.toFixed(3)) };
    this.#reports.set(id, node2);
    this.progress({ kind: "node", node: node2, done: ++this.#done, total: this.#reports.size });
  }
  /** For a node whose hook fails after its own turn is over. */
  amend(id, status) {
    const node2 = this.#reports.get(id);
    if (node2) this.#reports.set(id, { ...node2, status });
  }
  /** Makes a finding of a project's fault. Anything else is not the node's doing, and is thrown on. */
  blame(id, error, kind = "build-error", lead = "") {
    if (!isProjectFault(error)) throw error;
    const cause = error instanceof DatabaseError ? error : error.cause;
    if (cause instanceof DatabaseError) this.#logWhole(id, cause);
    if (error instanceof DatabaseError) {
      const message = `${lead}${lead ? error.safeMessage : capitalised(error.safeMessage)}.`;
      const hint2 = error.safeMessage === error.message ? error.hint : void 0;
      this.find({ node: id, kind, message, hint: hint2, line: this.#lineOf(id, error) });
    } else {
      const { file: file2, line, hint: hint2 } = error.details;
      this.find({
        node: id,
        kind: error instanceof Fault ? error.kind : kind,
        message: lead + error.message,
        hint: hint2,
        file: file2,
        line
      });
    }
  }
  find({ fails = true, file: file2, line, ...finding }) {
    const place = this.placeOf(finding.node);
    this.findings.push({ ...finding, fails, file: file2 ?? place.file, line: line ?? (file2 ? void 0 : place.line) });
  }
  note(note) {
    const isSame = ({ node: node2, message }) => node2 === note.node && message === note.message;
    if (!this.notes.slice(-50).some(isSame)) this.notes.push(note);
  }
  #logWhole(id, { message, detail, where, sqlLine }) {
    const lines = [`${id}: ${message}`, detail, where, sqlLine && `in: ${sqlLine.trim().slice(0, 300)}`];
    this.progress({ kind: "log", message: lines.filter(Boolean).join("\n  ") });
  }
  /** Compiled SQL has other line numbers than its template, but most lines still end or begin with their own text. */
  #lineOf(id, { sqlLine }) {
    const node2 = this.#manifest.nodes[id];
    const compiled = sqlLine?.trim();
    if (!node2 || !compiled || node2.test_metadata) return void 0;
    const matches2 = node2.raw_code.split("\n").flatMap((line, index) => {
      const texts2 = line.trim().split(/\{\{.*?\}\}|\{%.*?%\}/);
      const fits = texts2.length === 1 ? texts2[0] === compiled : texts2.join("") !== "" && texts2.every((text2) => compiled.includes(text2));
      return fits ? [index] : [];
    });
    return matches2.length === 1 ? this.placeOf(id).line + (matches2[0] ?? 0) : void 0;
  }
};
function capitalised(text2) {
  return text2.charAt(0).toUpperCase() + text2.slice(1);
}

// src/selection/members.ts
function membersOf2(manifest) {
  const semantic = [manifest.metrics, manifest.semantic_models, manifest.saved_queries];
  const members = /* @__PURE__ */ new Map();
  for (const section of [manifest.nodes, manifest.sources, manifest.unit_tests, manifest.exposures, ...semantic]) {
    for (const [id, member2] of Object.entries(section))
      if (member2.config?.enabled !== false) members.set(id, member2);
  }
  return members;
}
function declaredParents(member2) {
  return member2.resource_type === "source" ? [] : member2.depends_on.nodes;
}
function isNode(member2) {
  return ["model", "seed", "snapshot", "test", "analysis", "operation"].includes(member2.resource_type);
}
function isTest(member2) {
  return member2.resource_type === "test" || member2.resource_type === "unit_test";
}
function ownsRelation(member2) {
  return ["model", "seed", "snapshot"].includes(member2.resource_type) && member2.config?.materialized !== "ephemeral";
}
var buildableTypes = ["model", "seed", "snapshot", "test", "unit_test"];
function labelOf(member2) {
  if (member2.resource_type === "source") return `source ${member2.source_name}.${member2.name}`;
  const version = versionOf2(member2);
  return version === void 0 ? member2.name : `${member2.name}.v${version}`;
}
function versionOf2(member2) {
  return member2.resource_type === "model" ? member2.version?.toString() : void 0;
}

// src/selection/phrases.ts
var mostShown = 3;
function listed(names) {
  const hidden = names.length - mostShown;
  const shown = hidden > 1 ? [...names.slice(0, mostShown), `${hidden} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

// src/selection/changes/same.ts
function same(left, right) {
  if ((left ?? null) === (right ?? null)) return true;
  if (typeof left === "string" && typeof right === "string") return withLf(left) === withLf(right);
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => same(item, right[index]));
  }
  return isJsonObject(left) && isJsonObject(right) && differingKeys(left, right).length === 0;
}
function differingKeys(left, right) {
  const keys = Object.keys(left).filter((key) => !same(left[key], right[key]));
  for (const key in right) if (!Object.hasOwn(left, key) && !same(right[key], null)) keys.push(key);
  return keys;
}
function pruned(value) {
  if (Array.isArray(value)) return value.length === 0 ? void 0 : value;
  if (!isJsonObject(value)) return value ?? void 0;
  const entries = Object.entries(value).map(([key, item]) => [key, pruned(item)]).filter(([, item]) => item !== void 0);
  return entries.length === 0 ? void 0 : Object.fromEntries(entries);
}
function sameMembers(left, right) {
  const distinct = (ids) => [...new Set(ids)].sort();
  return same([...left], [...right]) || same(distinct(left), distinct(right));
}
function withLf(text2) {
  return text2.replace(/\r\n?/g, "\n");
}

// src/selection/changes/contract.ts
function sameContract(old, current2) {
  return same(contractOf(old), contractOf(current2));
}
function contractBreaks(old, current2, adapter) {
  if (!old.contract?.enforced) return [];
  if (!current2) {
    const isRetired = Date.parse(old.deprecation_date ?? "") < Date.now();
    return isRetired ? [] : ["the model was deleted or disabled before its deprecation date"];
  }
  if (!current2.contract?.enforced) return ["it is no longer enforced"];
  const breaks = [];
  const checkConstraints = (before = [], after = [], place = "") => {
    if (!holdsConstraints(old)) return;
    const kept = holdsConstraints(current2) ? after.map(essenceOf) : [];
    for (const constraint of before) {
      if (!isEnforced(constraint, adapter) || kept.some((other) => same(other, essenceOf(constraint)))) continue;
      breaks.push(`a ${constraint.type} constraint${place} was removed`);
    }
  };
  for (const [name, column] of Object.entries(old.columns)) {
    const now = current2.columns[name];
    if (!now) breaks.push(`column ${name} was removed`);
    else if (baseType(column.data_type) !== baseType(now.data_type)) breaks.push(`column ${name} changed its type`);
    else checkConstraints(column.constraints, now.constraints, ` on ${name}`);
  }
  checkConstraints(old.constraints, current2.constraints);
  return breaks;
}
function contractOf(node2) {
  if (!node2.contract?.enforced) return null;
  const columns2 = Object.entries(node2.columns).map(([name, { data_type, quote: quote3, constraints }]) => [
    name,
    [data_type, quote3 ?? false, constraints.map(essenceOf)]
  ]);
  const table = holdsConstraints(node2) ? [node2.config.materialized, (node2.constraints ?? []).map(essenceOf)] : null;
  return [Object.fromEntries(columns2), table];
}
function essenceOf({ type: type2, name, expression, columns: columns2, to_columns }) {
  return pruned({ type: type2, name, expression, columns: columns2, to_columns }) ?? null;
}
function holdsConstraints({ config }) {
  return config.materialized === "table" || config.materialized === "incremental";
}
function isEnforced({ type: type2 }, adapter = "postgres") {
  return adapter === "postgres" ? type2 !== "custom" : type2 === "not_null";
}
function baseType(type2) {
  return type2?.split("(")[0]?.trim().toLowerCase();
}

// src/selection/changes/difference.ts
var aspects = ["body", "configs", "relation", "macros", "contract", "persisted_descriptions"];
function failed(checks) {
  return checks.flatMap(([reason, aspect]) => reason ? [{ reason, aspect }] : []);
}

// src/selection/changes/declarations.ts
var freshnessFields = ["freshness", "loaded_at_field", "loaded_at_query"];
function sourceDifferences(old, current2, sides) {
  const sameRelation2 = sides.sameDatabase(old, current2) && old.schema === current2.schema && old.identifier === current2.identifier;
  const sameField = (field) => same(pruned(old[field]), pruned(current2[field]));
  return failed([
    [!sameRelation2 && "points at another table", "relation"],
    [configChange(old, current2, freshnessFields), "configs"],
    [!freshnessFields.every(sameField) && "freshness rule changed", "configs"],
    [!sameField("quoting") && "quoting changed"],
    [!sameField("external") && "external table changed"],
    [!same(old.fqn, current2.fqn) && "moved to another folder"]
  ]);
}
function unitTestDifferences(old, current2) {
  return failed([[!same(casesOf(old), casesOf(current2)) && "unit test changed"]]);
}
function exposureDifferences(old, current2) {
  const fields = ["fqn", "type", "owner", "maturity", "url", "description", "label"];
  return failed([
    [configChange(old, current2, []), "configs"],
    [!sameMembers(old.depends_on.nodes, current2.depends_on.nodes) && "parents changed"],
    [fields.some((field) => !same(old[field], current2[field])) && "exposure changed"]
  ]);
}
function configChange(old, current2, skipped2) {
  const keys = differingKeys(old.config, current2.config).filter(
    (key) => key in old.config && key in current2.config && key !== "tags" && !skipped2.includes(key)
  );
  return keys.length > 0 && `config ${listed(keys)} changed`;
}
function casesOf({ model, versions, given, expect, overrides }) {
  const inputs = given.map((fixture2) => [fixture2.input, rowsOf(fixture2)]);
  const overridden2 = [overrides?.macros, overrides?.vars, overrides?.env_vars].map((set2) => Object.entries(set2 ?? {}));
  return [model, pruned(versions) ?? null, inputs, rowsOf(expect), overridden2];
}
function rowsOf({ rows }) {
  return typeof rows === "string" ? rows.trim() : (rows ?? []).map((row) => JSON.stringify(row)).sort();
}

// src/selection/changes/nodes.ts
var relationKeys = ["database", "schema", "alias"];
var keysComparedElsewhereOrNever = /* @__PURE__ */ new Set([...relationKeys, "tags", "group"]);
function nodeDifferences(old, current2, sides) {
  const isGeneric = current2.test_metadata !== void 0;
  const isHook2 = current2.resource_type === "operation";
  return failed([
    [!isGeneric && bodyChange(old, current2, sides), "body"],
    [!isHook2 && configChange2(old, current2, sides), "configs"],
    [!isGeneric && relationChange(old, current2, sides), "relation"],
    [sides.macros.reasonFor(current2), "macros"],
    [varChange(current2.unique_id, sides)],
    [!sameMembers(old.depends_on.nodes, current2.depends_on.nodes) && "parents changed"],
    [!sameContract(old, current2) && "contract changed", "contract"],
    [
      !same(persistedDescriptions(old, current2), persistedDescriptions(current2, current2)) && "description changed",
      "persisted_descriptions"
    ],
    [!isHook2 && !same(old.fqn, current2.fqn) && "moved to another folder"],
    ...current2.resource_type === "model" ? interfaceChecks(old, current2) : []
  ]);
}
function isUncomparableSeed(old, current2, sides) {
  const isHashed = [sides.old, sides.current].every(({ slim_ci }) => slim_ci?.seed_hashes?.[current2.unique_id]);
  return !isHashed && old.checksum.name === "path" && current2.checksum.name === "path";
}
function bodyChange(old, current2, sides) {
  if (current2.resource_type === "seed") return !sameSeed(old, current2, sides) && "CSV changed";
  const isSame = [old.raw_code, current2.raw_code].includes("--placeholder--") ? same(old.checksum, current2.checksum) : same(old.raw_code.trim(), current2.raw_code.trim());
  return !isSame && (current2.language === "python" ? "code changed" : "SQL changed");
}
function sameSeed(old, current2, sides) {
  const [oldHash, hash] = [sides.old, sides.current].map(({ slim_ci }) => slim_ci?.seed_hashes?.[current2.unique_id]);
  if (oldHash && hash) return oldHash === hash;
  return same(old.checksum, current2.checksum) || old.checksum.checksum === hash;
}
function configChange2(old, current2, sides) {
  const written = differingKeys(old.unrendered_config, current2.unrendered_config).filter(
    (key) => sides.writtenConfigsCompare || !same(old.config[key], current2.config[key])
  );
  const merged = differingKeys(old.config, current2.config).filter((key) => key in old.config && key in current2.config);
  const keys = [.../* @__PURE__ */ new Set([...written, ...merged])].filter((key) => !keysComparedElsewhereOrNever.has(key));
  return keys.length > 0 && `config ${listed(keys)} changed`;
}
function relationChange(old, current2, sides) {
  const field = sides.writtenConfigsCompare ? "unrendered_config" : "config";
  const configured2 = relationKeys.filter((key) => !same(old[field][key], current2[field][key]));
  if (configured2.length > 0) return `config ${listed(configured2)} changed`;
  if (!ownsRelation(current2)) return false;
  if (!sides.sameDatabase(old, current2)) return "moved to another database";
  if (old.schema !== current2.schema) return "moved to another schema";
  return old.alias !== current2.alias && "relation renamed";
}
function varChange(id, sides) {
  const [old, current2] = [sides.old.slim_ci?.var_hashes, sides.current.slim_ci?.var_hashes];
  const names = old && current2 ? differingKeys(old[id] ?? {}, current2[id] ?? {}) : [];
  return names.length > 0 && `var ${listed(names)} changed`;
}
function persistedDescriptions(node2, current2) {
  const persist = current2.config.persist_docs;
  if (!isJsonObject(persist)) return null;
  const columns2 = persist.columns ? Object.entries(node2.columns) : [];
  return [
    persist.relation ? node2.description : null,
    Object.fromEntries(columns2.map(([name, { description }]) => [name, description]))
  ];
}
function interfaceChecks(old, current2) {
  const localTime = ({ deprecation_date }) => deprecation_date?.slice(0, 19);
  return [
    [old.latest_version?.toString() !== current2.latest_version?.toString() && "latest version changed"],
    [(old.access ?? "protected") !== (current2.access ?? "protected") && "access changed"],
    [localTime(old) !== localTime(current2) && "deprecation date changed"]
  ];
}

// src/selection/walk.ts
function reach(starts, next, depth = Infinity) {
  const origins = /* @__PURE__ */ new Map();
  let layer = Array.from(starts, (id) => [id, id]);
  for (let step = 0; step < depth && layer.length > 0; step++) {
    const nextLayer = [];
    for (const [id, origin] of layer) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        nextLayer.push([neighbour, origin]);
      }
    }
    layer = nextLayer;
  }
  return origins;
}
function neighboursFirst(starts, next) {
  const order = [];
  const seen = /* @__PURE__ */ new Set();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, visited: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const neighbour = next(top.id)[top.visited++];
      if (neighbour === void 0) {
        order.push(top.id);
        path.pop();
      } else if (!seen.has(neighbour)) {
        seen.add(neighbour);
        path.push({ id: neighbour, visited: 0 });
      }
    }
  }
  return order;
}
function cycleLabels(ids, parents, children) {
  const labels = /* @__PURE__ */ new Map();
  const unlabelledChildren = (id) => children(id).filter((child) => !labels.has(child));
  for (const root of neighboursFirst(ids, parents).reverse()) {
    if (labels.has(root)) continue;
    labels.set(root, root);
    for (const id of reach([root], unlabelledChildren).keys()) labels.set(id, root);
  }
  return labels;
}

// src/selection/changes/mentions.ts
var opening = /\{%[-+]?\s*(raw)\s*[-+]?%\}|\{[{%#]/g;
var endOfRaw = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var endOfComment2 = /#\}/g;
var token = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}_][\p{L}\p{N}_]*|\S/gsu;
var identifier2 = /^[\p{L}_]/u;
function mentionsIn(template) {
  const mentions = [];
  for (const tokens of tagsIn(template)) {
    tokens.forEach((text2, at) => {
      const before = (distance) => tokens[at - distance];
      if (identifier2.test(text2)) {
        const isDefinition = at === 1 && before(1) === "macro";
        if (!isDefinition)
          mentions.push({ kind: "name", owner: before(1) === "." ? before(2) : void 0, name: text2 });
      } else if (text2.length > 2) {
        for (const mention of mentionsInString(text2.slice(1, -1), before)) mentions.push(mention);
      }
    });
  }
  return mentions;
}
function mentionsInString(name, before) {
  if (before(2) === "dispatch" || before(2) === "macro_name") return [{ kind: "dispatch", name }];
  const owner = before(1) === "[" ? before(2) : before(2) === "get" ? before(4) : void 0;
  if (owner !== void 0) return [{ kind: "name", owner: owner === "context" ? void 0 : owner, name }];
  return name.includes("{") ? mentionsIn(name) : [];
}
function tagsIn(template) {
  const tags = [];
  let position2 = 0;
  const next = (pattern2) => {
    pattern2.lastIndex = position2;
    const match = pattern2.exec(template);
    position2 = match ? pattern2.lastIndex : template.length;
    return match;
  };
  for (let open = next(opening); open; open = next(opening)) {
    if (open[1] || open[0] === "{#") {
      next(open[1] ? endOfRaw : endOfComment2);
      continue;
    }
    const tokens = [];
    let braces = 0;
    for (let text2 = next(token)?.[0]; text2 !== void 0; text2 = next(token)?.[0]) {
      if (text2 === "{") braces++;
      if (text2 === "}" && braces-- === 0) break;
      if (text2 !== "-" && text2 !== "+") tokens.push(text2);
    }
    tags.push(tokens);
  }
  return tags;
}

// src/selection/changes/macros.ts
var MacroChanges = class {
  #old;
  #current;
  /** The macros of both sides, so that a call still leads to one that was removed. */
  #macros = /* @__PURE__ */ new Map();
  /** From `f` to the ids of `postgres__f` and `default__f` in every package. */
  #variants = /* @__PURE__ */ new Map();
  /** The variants that both sides have. */
  #lastingVariants = /* @__PURE__ */ new Set();
  #adapters;
  #changed;
  #calls = /* @__PURE__ */ new Map();
  /** For each macro, the nearest changed one that it can reach. */
  #causes;
  constructor(old, current2) {
    this.#old = old;
    this.#current = current2;
    this.#adapters = adapterNames(current2.metadata.adapter_type ?? "postgres");
    const builtIn = /* @__PURE__ */ new Set(["dbt", ...this.#adapters.map((name) => `dbt_${name}`)]);
    for (const [id, macro] of Object.entries({ ...old.macros, ...current2.macros })) {
      if (builtIn.has(macro.package_name)) continue;
      this.#macros.set(id, macro);
      const adapter = this.#adapters.find((name) => macro.name.startsWith(`${name}__`));
      if (adapter) append2(this.#variants, macro.name.slice(adapter.length + 2), id);
      if (adapter && id in old.macros && id in current2.macros) this.#lastingVariants.add(id);
    }
    this.#changed = [...this.#macros.keys()].filter((id) => this.#differs(old.macros[id], current2.macros[id]));
    this.#causes = this.#changed.length === 0 ? /* @__PURE__ */ new Map() : this.#spread();
  }
  hasChanged(name) {
    return this.#changed.some((id) => this.#macros.get(id)?.name === name);
  }
  reasonFor(node2) {
    const calls = this.#changed.length === 0 ? [] : this.#callsOf(node2);
    const [cause] = calls.flatMap((id) => this.#macros.get(this.#causes.get(id) ?? "") ?? []);
    if (cause) return `macro ${this.#label(cause)} ${cause.unique_id in this.#current.macros ? "changed" : "removed"}`;
    const old = this.#old.nodes[node2.unique_id];
    return old && this.#dispatchesElsewhere(old, node2) ? "dispatches to another macro" : void 0;
  }
  /** The project's own edited macros that no node is seen to use. What `generate_*_name` returns is compared instead. */
  unreached() {
    const edited = this.#changed.flatMap((id) => this.#current.macros[id] ?? []);
    const own = edited.filter(
      (macro) => this.#isRoot(macro) && !/generate_(schema|alias|database)_name/.test(macro.name)
    );
    if (own.length === 0) return [];
    const callers = new Map([...Object.entries(this.#current.nodes), ...this.#macros]);
    const used = reach(Object.keys(this.#current.nodes), (id) => {
      const caller = callers.get(id);
      return caller ? this.#callsOf(caller) : [];
    });
    return own.filter(({ unique_id }) => !used.has(unique_id)).map(({ name }) => name);
  }
  #differs(old, current2) {
    if (!old || !current2) return true;
    return !same(old.macro_sql.trim(), current2.macro_sql.trim()) || this.#dispatchesElsewhere(old, current2);
  }
  /** The same text runs another variant when the project's search order changes. */
  #dispatchesElsewhere(old, current2) {
    const hasOwnVariant = (one, other) => one.depends_on.macros.some((id) => this.#lastingVariants.has(id) && !other.depends_on.macros.includes(id));
    const [lost, gained] = [hasOwnVariant(old, current2), hasOwnVariant(current2, old)];
    return this.#old.slim_ci?.deployed_by === "slim-ci" ? lost || gained : lost && gained;
  }
  #spread() {
    const callers = /* @__PURE__ */ new Map();
    for (const [id, macro] of this.#macros) for (const callee of this.#callsOf(macro)) append2(callers, callee, id);
    const causes = reach(this.#changed, (id) => callers.get(id) ?? []);
    for (const id of this.#changed) causes.set(id, id);
    return causes;
  }
  #callsOf(caller) {
    const id = caller.unique_id;
    let calls = this.#calls.get(id);
    if (!calls) {
      const mentions = caller.resource_type === "macro" ? mentionsIn(caller.macro_sql) : this.#mentionsBy(caller);
      const before = (this.#old.nodes[id] ?? this.#old.macros[id])?.depends_on.macros ?? [];
      const found = /* @__PURE__ */ new Set([
        ...caller.depends_on.macros,
        ...mentions.flatMap((mention) => this.#resolve(mention, caller)),
        ...before.filter((callee) => !(callee in this.#current.macros))
      ]);
      calls = [...found].filter((callee) => this.#macros.has(callee));
      this.#calls.set(id, calls);
    }
    return calls;
  }
  #mentionsBy({ raw_code, config, test_metadata }) {
    const calledForIt = [
      ...this.#adapters.map((adapter) => `materialization_${config.materialized}_${adapter}`),
      ...config.incremental_strategy ? [`get_incremental_${config.incremental_strategy.replace("+", "_")}_sql`] : []
    ];
    return [
      ...[raw_code, ...templatesIn(config), ...templatesIn(test_metadata?.kwargs)].flatMap(mentionsIn),
      ...calledForIt.map((name) => ({ kind: "name", owner: void 0, name }))
    ];
  }
  /** Every macro that a mention may mean. */
  #resolve(mention, caller) {
    const variants = this.#variants.get(mention.name) ?? [];
    if (mention.kind === "dispatch") {
      const isRecorded = variants.some((id) => caller.depends_on.macros.includes(id));
      return isRecorded ? variants.filter((id) => !(id in this.#current.macros)) : variants;
    }
    if (mention.owner !== void 0 && mention.owner !== "dbt") return [`macro.${mention.owner}.${mention.name}`];
    const named2 = [caller.package_name, this.#current.metadata.project_name].map(
      (owner) => `macro.${owner}.${mention.name}`
    );
    const isDefined = mention.owner === void 0 && named2.some((id) => id in this.#current.macros);
    return isDefined ? named2 : [...named2, ...variants];
  }
  #isRoot(macro) {
    return macro.package_name === this.#current.metadata.project_name;
  }
  #label(macro) {
    return this.#isRoot(macro) ? macro.name : `${macro.package_name}.${macro.name}`;
  }
};
function adapterNames(type2) {
  const extended = { redshift: ["postgres"], databricks: ["spark"] }[type2] ?? [];
  return [type2, ...extended, "default"];
}
function templatesIn(value) {
  if (typeof value === "string") return value.includes("{") ? [value] : [];
  if (Array.isArray(value)) return value.flatMap(templatesIn);
  return isJsonObject(value) ? Object.values(value).flatMap(templatesIn) : [];
}
function append2(lists, key, item) {
  const list2 = lists.get(key);
  if (list2) list2.push(item);
  else lists.set(key, [item]);
}

// src/selection/changes/sides.ts
var Sides = class {
  constructor(old, current2) {
    this.old = old;
    this.current = current2;
    this.macros = new MacroChanges(old, current2);
    this.writtenConfigsCompare = keepsSyntaxTrees(old) === keepsSyntaxTrees(current2);
    this.#databases = this.macros.hasChanged("generate_database_name") ? [void 0, void 0] : [targetDatabase(old), targetDatabase(current2)];
  }
  old;
  current;
  macros;
  /** Whether both record `unrendered_config` in the same form. */
  writtenConfigsCompare;
  #databases;
  /** A database that only follows the target's is no change: its name often comes from the environment. */
  sameDatabase(old, current2) {
    const [oldTarget, currentTarget] = this.#databases;
    return old.database === current2.database || old.database === oldTarget && current2.database === currentTarget;
  }
  get targetsOtherDatabase() {
    const [old, current2] = this.#databases;
    return Boolean(old && current2 && old !== current2);
  }
};
function targetDatabase({ nodes }) {
  return Object.values(nodes).find(({ config }) => !config.database)?.database;
}
function keepsSyntaxTrees({ nodes }) {
  return Object.values(nodes).some(
    ({ unrendered_config }) => Object.values(unrendered_config).some((value) => typeof value === "string" && value.startsWith("Keyword(key="))
  );
}

// src/selection/changes/compare.ts
function compare2(selectable, production, state) {
  const inProduction = membersOf2(production);
  const before = state ? membersOf2(state) : /* @__PURE__ */ new Map();
  const sides = state && new Sides(state, production);
  const pending = new Set(state?.slim_ci?.pending);
  const added = /* @__PURE__ */ new Set();
  const modified = /* @__PURE__ */ new Map();
  for (const [id, current2] of new Map([...selectable, ...inProduction])) {
    const old = before.get(id);
    if (!old) added.add(id);
    const differences = old && sides ? differencesOf(old, current2, sides) : differencesOfNew(current2, sides);
    if (pending.has(id)) differences.push({ reason: "not yet deployed" });
    if (differences.length > 0) modified.set(id, differences);
  }
  const deleted = [...before].filter(([id, { resource_type }]) => runs(resource_type) && !inProduction.has(id)).map(([id]) => id);
  return {
    added,
    modified,
    deleted: deleted.sort(),
    brokenContracts: sides ? brokenContracts(sides) : [],
    notes: sides ? blindSpots(sides) : []
  };
}
function runs(resourceType) {
  return buildableTypes.includes(resourceType) || resourceType === "operation";
}
function differencesOf(old, current2, sides) {
  if (isNode(current2)) return nodeDifferences(old, current2, sides);
  if (current2.resource_type === "source") return sourceDifferences(old, current2, sides);
  if (current2.resource_type === "unit_test") return unitTestDifferences(old, current2);
  if (current2.resource_type === "exposure") return exposureDifferences(old, current2);
  return [];
}
var newInAllButMacros = aspects.filter((aspect) => aspect !== "macros").map((aspect) => ({ reason: "new", aspect }));
function differencesOfNew(member2, sides) {
  if (isNode(member2)) return [...newInAllButMacros, ...failed([[sides?.macros.reasonFor(member2), "macros"]])];
  return member2.resource_type === "unit_test" ? [{ reason: "new" }] : [];
}
function brokenContracts({ old, current: current2 }) {
  return Object.entries(old.nodes).flatMap(([id, before]) => {
    const model = current2.nodes[id];
    const breaks = contractBreaks(before, model, current2.metadata.adapter_type);
    if (breaks.length === 0) return [];
    return [{ model: model ?? before, message: `The contract of ${labelOf(before)} is broken: ${listed(breaks)}.` }];
  });
}
function blindSpots(sides) {
  const { old, current: current2 } = sides;
  const vars = new Set(Object.values(current2.slim_ci?.var_hashes ?? {}).flatMap((hashes) => Object.keys(hashes)));
  const seeds = Object.entries(current2.nodes).flatMap(([id, node2]) => {
    const before = old.nodes[id];
    return before && isUncomparableSeed(before, node2, sides) ? [node2.name] : [];
  });
  const macros = sides.macros.unreached();
  return [
    vars.size > 0 && !old.slim_ci?.var_hashes && `A change to a var (${listed([...vars].sort())}) would go unseen, because dbt does not record its value.`,
    seeds.length > 0 && `A change to a seed over 1 MiB (${listed(seeds)}) would go unseen, because dbt does not record its hash.`,
    macros.length > 0 && `Nothing is selected for a changed macro that no node names: ${listed(macros)}.`,
    sides.targetsOtherDatabase && "The state describes another database than the production target names. That was not counted as a change."
  ].filter((note) => note !== false);
}

// src/selection/graph.ts
var Graph = class {
  members;
  #parents = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  #ranks;
  /** Sources are matched to nodes in `production`: the same code, resolved for the production target. */
  constructor(manifest, production = manifest) {
    this.members = membersOf2(manifest);
    for (const id of this.members.keys()) {
      this.#parents.set(id, []);
      this.#children.set(id, []);
    }
    for (const [id, member2] of this.members) {
      for (const parent of new Set(declaredParents(member2))) if (this.members.has(parent)) this.#link(parent, id);
    }
    this.#linkSources(sourcesOnNodes(production).filter((pair) => pair.every((id) => this.members.has(id))));
  }
  parentsOf = (id) => this.#parents.get(id) ?? [];
  childrenOf = (id) => this.#children.get(id) ?? [];
  /** Holds one of `ids` only if it is an ancestor of another. */
  ancestors(ids, depth) {
    return new Set(reach(ids, this.parentsOf, depth).keys());
  }
  /** Holds one of `ids` only if it is a descendant of another. */
  descendants(ids, depth) {
    return new Set(reach(ids, this.childrenOf, depth).keys());
  }
  /** Each id after its ancestors, however distant. The order does not depend on that of the input or the manifest. */
  parentsFirst(ids) {
    this.#ranks ??= new Map(neighboursFirst([...this.members.keys()].sort(), this.parentsOf).map((id, at) => [id, at]));
    const ranks = this.#ranks;
    return [...ids].sort((left, right) => (ranks.get(left) ?? -1) - (ranks.get(right) ?? -1));
  }
  /** The model, seed or snapshot whose relation this source names. */
  nodeBehind(sourceId) {
    return this.members.get(sourceId)?.resource_type === "source" ? this.parentsOf(sourceId)[0] : void 0;
  }
  #link(parent, child) {
    this.#parents.get(child)?.push(parent);
    this.#children.get(parent)?.push(child);
  }
  /** Leaves out a link that would close a cycle, as when a model reads its own last build through a source. */
  #linkSources(pairs3) {
    if (pairs3.length === 0) return;
    const parents = new Map(this.#parents);
    const children = new Map(this.#children);
    for (const [, node2] of pairs3) children.set(node2, [...this.childrenOf(node2)]);
    for (const [source3, node2] of pairs3) {
      parents.set(source3, [node2]);
      children.get(node2)?.push(source3);
    }
    const labels = cycleLabels(
      this.members.keys(),
      (id) => parents.get(id) ?? [],
      (id) => children.get(id) ?? []
    );
    const withinCycle = (id) => this.childrenOf(id).filter((child) => labels.get(child) === labels.get(id));
    for (const [source3, node2] of pairs3) if (!reach([source3], withinCycle).has(node2)) this.#link(node2, source3);
  }
};
function sourcesOnNodes({ nodes, sources }) {
  const owners = /* @__PURE__ */ new Map();
  for (const [id, node2] of Object.entries(nodes)) if (ownsRelation(node2)) owners.set(relationKey(node2, node2.alias), id);
  return Object.entries(sources).flatMap(([id, source3]) => {
    const owner = owners.get(relationKey(source3, source3.identifier));
    return owner === void 0 ? [] : [[id, owner]];
  });
}
function relationKey({ database, schema: schema2, relation_name }, name) {
  const isQuoted = (part) => relation_name?.includes(`"${part}"`) ?? true;
  return [database ?? "", schema2, name].map((part) => isQuoted(part) ? part : part.toLowerCase()).join("\0");
}

// src/selection/selector/syntax.ts
var indirectSelections = ["eager", "cautious", "buildable", "empty"];
var methodNames = [
  "access",
  "config",
  "exposure",
  "file",
  "fqn",
  "group",
  "metric",
  "package",
  "path",
  "resource_type",
  "result",
  "saved_query",
  "semantic_model",
  "source",
  "source_status",
  "state",
  "tag",
  "test_name",
  "test_type",
  "unit_test",
  "version"
];
var criterionPattern = /^(?<at>@)?(?:(?<up>\d*)\+)?(?<text>(?:(?<method>[\w.]+):)?(?<value>.*?))(?:\+(?<down>\d*))?$/s;
function parseArguments(words) {
  const parts = words.flatMap((word2) => word2.trim().split(/\s+/)).map((term) => {
    const criteria = term.split(",");
    if (term !== "" && criteria.includes("")) {
      throw malformed(
        term,
        "a comma needs a criterion on each side",
        "Use a space for 'or', and a bare comma for 'and'."
      );
    }
    return { kind: "intersection", parts: criteria.map(parseCriterion), gathersTests: true };
  });
  return { kind: "union", parts, gathersTests: true };
}
function parseCriterion(written) {
  const { at, up, text: text2 = "", method, value = "", down } = criterionPattern.exec(written)?.groups ?? {};
  if (value === "") throw malformed(written, "it names nothing", "Write it like orders, +orders+ or tag:nightly.");
  const depth = (digits) => digits === "" ? Infinity : Number(digits ?? 0);
  if (at && down !== void 0) throw malformed(written, "'@' cannot go with a trailing '+'", "Drop the '+'.");
  return {
    kind: "criterion",
    text: text2,
    ...parseMethod(method ?? impliedMethod(value), written),
    value,
    parents: depth(up),
    children: depth(down),
    childrensParents: at !== void 0
  };
}
function parseMethod(dotted, written) {
  const [name, ...keys] = dotted.split(".");
  const method = methodNames.find((known) => known === name);
  if (!method) throw malformed(written, `there is no method '${name}'`, `Use one of ${methodNames.join(", ")}.`);
  return { method, keys };
}
function malformed(written, cause, hint2) {
  return new SetupError(`The selector '${written}' is not valid: ${cause}.`, { hint: hint2 });
}
function impliedMethod(value) {
  if (value.includes("/")) return "path";
  return /\.(sql|py|csv)$/i.test(value) ? "file" : "fqn";
}

// src/selection/selector/definitions.ts
var file = "selectors.yml";
function defaultSelectorName({ selectors }) {
  const names = Object.keys(selectors).filter((name) => selectors[name]?.default === true);
  if (names.length > 1) {
    throw new SetupError(`More than one selector is the default: ${listed(names)}.`, { file, hint: "Keep one." });
  }
  return names[0];
}
function parseNamedSelector({ selectors }, name) {
  return new Definitions(selectors).named(name);
}
var Definitions = class {
  #selectors;
  #parsed = /* @__PURE__ */ new Map();
  /** The selectors being read, outermost first. */
  #open = [];
  constructor(selectors) {
    this.#selectors = selectors;
  }
  named(name) {
    const known = Object.keys(this.#selectors);
    if (!known.includes(name)) {
      const hint2 = known.length > 0 ? `The project defines ${known.join(", ")}.` : `Define it in ${file}.`;
      throw new SetupError(`There is no selector named '${name}'.`, { hint: hint2 });
    }
    if (this.#open.includes(name)) throw this.#invalid(`it includes itself (${[...this.#open, name].join(" > ")})`);
    this.#open.push(name);
    const selector = this.#parsed.get(name) ?? this.#definition(this.#selectors[name]?.definition);
    this.#parsed.set(name, selector);
    this.#open.pop();
    return selector;
  }
  #definition(definition) {
    if (typeof definition === "string") return parseCriterion(definition);
    if (!isJsonObject(definition)) throw this.#invalid("a definition must be text or a mapping");
    const entries = Object.entries(definition);
    const kind = ["union", "intersection"].find((key) => key in definition);
    if (kind) {
      if (entries.length > 1) throw this.#invalid(`'${kind}' must be the only key of its mapping`);
      return this.#combination(kind, this.#list(definition, kind));
    }
    const [only] = entries;
    if (only && entries.length === 1) return this.#criterion({ method: only[0], value: only[1] });
    if (definition.method === "selector") return this.named(String(definition.value));
    return this.#without(this.#criterion(definition), definition);
  }
  /** As in dbt, an item that has `exclude` is only an exclusion, and applies to the whole list. */
  #combination(kind, items2) {
    const isExclusion = (item) => isJsonObject(item) && "exclude" in item;
    const [exclusion, another] = items2.filter(isExclusion);
    if (another) throw this.#invalid(`a ${kind} can have only one 'exclude'`);
    const parts = items2.filter((item) => !isExclusion(item)).map((item) => this.#definition(item));
    return this.#without({ kind, parts }, exclusion ?? {});
  }
  #without(included, holder) {
    if (!("exclude" in holder)) return included;
    const excluded = this.#list(holder, "exclude").map((item) => this.#definition(item));
    return { kind: "difference", parts: [included, ...excluded] };
  }
  #criterion(definition) {
    const { method, value, indirect_selection: mode } = definition;
    if (typeof method !== "string" || value === void 0 || typeof value === "object") {
      throw this.#invalid("a criterion needs a 'method' and a single 'value'");
    }
    const indirectSelection = indirectSelections.find((known) => known === mode);
    if (mode !== void 0 && !indirectSelection) {
      throw this.#invalid(`'indirect_selection' must be one of ${indirectSelections.join(", ")}`);
    }
    if (definition.children && definition.childrens_parents) {
      throw this.#invalid("'children' cannot go with 'childrens_parents'");
    }
    const text2 = `${method}:${value}`;
    return {
      kind: "criterion",
      text: text2,
      ...parseMethod(method, text2),
      value,
      parents: this.#depth(definition, "parents"),
      children: this.#depth(definition, "children"),
      childrensParents: Boolean(definition.childrens_parents),
      indirectSelection
    };
  }
  /** dbt reads the number 0 as no limit, and stores the depth of `0+a` as text. */
  #depth(definition, direction) {
    const depth = definition[`${direction}_depth`];
    if (depth && !/^\d+$/.test(String(depth))) throw this.#invalid(`'${direction}_depth' must be a whole number`);
    if (!definition[direction]) return 0;
    return depth ? Number(depth) : Infinity;
  }
  #list(holder, key) {
    const list2 = holder[key];
    if (!Array.isArray(list2)) throw this.#invalid(`'${key}' must be a list`);
    return list2;
  }
  #invalid(cause) {
    return new SetupError(`The selector '${this.#open.at(-1)}' is not valid: ${cause}.`, {
      file,
      hint: "See https://docs.getdbt.com/reference/node-selection/yaml-selectors for the syntax."
    });
  }
};

// src/selection/selector/methods.ts
import { posix } from "node:path";

// src/selection/selector/glob.ts
var wildcard = /[*?[]/;
var characterPattern = /\[(?:!|(?!!)).[^\]]*\]|./gsu;
function glob(pattern2) {
  if (!wildcard.test(pattern2)) return (text2) => text2 === pattern2;
  const steps = (pattern2.match(characterPattern) ?? []).map(characterStep);
  return (text2) => matches(steps, [...text2]);
}
function pathGlob(pattern2) {
  const partsOf3 = (path) => path.split("/").filter((part) => part !== "" && part !== ".");
  const steps = partsOf3(pattern2).map((part) => part === "**" ? "star" : glob(part));
  return (path) => matches(steps, partsOf3(path));
}
function characterStep(token2) {
  if (token2 === "*") return "star";
  if (token2 === "?") return () => true;
  if (token2.length === 1 || !token2.startsWith("[")) return (character2) => character2 === token2;
  const isNegated = token2.startsWith("[!");
  const ranges = [...token2.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character2) => isNegated !== ranges.some(([, low = "", high = low]) => low <= character2 && character2 <= high);
}
function matches(steps, items2) {
  let [step, item] = [0, 0];
  let retry;
  while (item < items2.length) {
    const current2 = steps[step];
    if (current2 === "star") {
      retry = { step: ++step, item };
    } else if (current2?.(items2[item] ?? "")) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === "star");
}

// src/selection/selector/methods.ts
var projectMethods = {
  fqn: byQualifiedName,
  path: byPath,
  config: byConfig,
  source: byDottedName("source"),
  exposure: byDottedName("exposure"),
  metric: bySemanticName("metric", "metrics"),
  saved_query: bySemanticName("saved_query", "saved_queries"),
  semantic_model: bySemanticName("semantic_model", "semantic_models"),
  unit_test: byDottedName("unit_test"),
  tag: byAnyOf(tagsOf),
  group: byAnyOf(({ config }) => [config?.group]),
  file: byAnyOf(({ original_file_path: path }) => [posix.basename(path), posix.parse(path).name]),
  test_name: byAnyOf((member2) => [member2.resource_type === "unit_test" ? member2.name : genericTestName(member2)]),
  access: (value) => (member2) => member2.resource_type === "model" && member2.access === value,
  package(value, _, { metadata }) {
    const matches2 = glob(value === "this" ? metadata.project_name ?? value : value);
    return ({ package_name }) => matches2(package_name);
  },
  resource_type(_, criterion) {
    const others = [
      "source",
      "exposure",
      "analysis",
      "operation",
      "function",
      "metric",
      "semantic_model",
      "saved_query"
    ];
    const type2 = oneOf(criterion, [...buildableTypes, ...others]);
    return ({ resource_type }) => resource_type === type2;
  },
  test_type(_, criterion) {
    const type2 = oneOf(criterion, ["generic", "singular", "data", "unit", "schema"]);
    if (type2 === "unit") return ({ resource_type }) => resource_type === "unit_test";
    return (member2) => member2.resource_type === "test" && (type2 === "data" || type2 === "singular" === !genericTestName(member2));
  },
  version(_, criterion) {
    const standing = oneOf(criterion, ["latest", "prerelease", "old", "none"]);
    return (member2) => versionStanding(member2) === standing;
  }
};
function oneOf({ text: text2, method, value }, choices) {
  const choice = choices.find((known) => known === value);
  if (!choice) throw malformed(text2, `${method} has no value '${value}'`, `Use one of ${choices.join(", ")}.`);
  return choice;
}
function byAnyOf(namesOf) {
  return (value) => {
    const matches2 = glob(value);
    return (member2) => namesOf(member2).some((name) => typeof name === "string" && matches2(name));
  };
}
function byQualifiedName(value) {
  const parts = value.split(".");
  const matchesGlob = glob(value);
  const matchesPath = /[*?[\]]/.test(value) ? (path) => matchesGlob(path) && path.split(".").length >= parts.length : (path) => path === value || path.startsWith(`${value}.`);
  const versionedName = parts.slice(-2).join("_");
  return (member2) => {
    if (member2.resource_type === "source") return false;
    const { fqn } = member2;
    const isNamed = versionOf2(member2) === void 0 ? fqn.at(-1) === value : fqn.at(-2) === value || fqn.slice(-2).join("_") === versionedName;
    return isNamed || matchesPath(fqn.join(".")) || matchesPath(fqn.slice(1).join("."));
  };
}
function byDottedName(type2) {
  const form = type2 === "source" ? ["package", "source", "table"] : ["package", "name"];
  return (value, { text: text2 }) => {
    const parts = value.split(".");
    if (parts.length > form.length)
      throw malformed(text2, "it has too many parts", `The longest form is ${form.join(".")}.`);
    if (type2 === "source" && parts.length === 1) parts.push("*");
    const matchers = parts.map(glob);
    return (member2) => {
      if (member2.resource_type !== type2) return false;
      const middle = member2.resource_type === "source" ? [member2.source_name] : [];
      const names = [member2.package_name, ...middle, member2.name].slice(-matchers.length);
      return names.every((name, index) => matchers[index]?.(name));
    };
  };
}
function bySemanticName(type2, section) {
  return (value, criterion, manifest) => {
    if ((criterion.parents > 0 || criterion.childrensParents) && Object.keys(manifest[section]).length === 0) {
      throw new SetupError(
        `The parents of '${criterion.text}' are unknown: slim-ci does not read the semantic layer.`,
        {
          hint: "Select the models by name or by tag."
        }
      );
    }
    return byDottedName(type2)(value, criterion, manifest);
  };
}
function byPath(value, _, manifest) {
  const root = manifest.metadata.project_name;
  const paths = /* @__PURE__ */ new Set();
  for (const member2 of membersOf2(manifest).values()) {
    if (root === void 0 || member2.package_name === root) {
      for (const path of withFolders(member2.original_file_path)) paths.add(path);
    }
    const [owner, properties] = propertiesFileOf(member2);
    if (properties && (root === void 0 || owner === root)) paths.add(properties);
  }
  const found = new Set([...paths].filter(pathGlob(posix.normalize(value))));
  return (member2) => found.has(propertiesFileOf(member2)[1] ?? "") || withFolders(member2.original_file_path).some((path) => found.has(path));
}
function withFolders(path) {
  const parts = path.split("/");
  return [".", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))];
}
function propertiesFileOf(member2) {
  return isNode(member2) && member2.patch_path?.split("://") || [];
}
function byConfig(text2, { keys, value }) {
  const ignoresCase = keys.join(".") === "severity";
  const matches2 = (found) => typeof found === "boolean" || ignoresCase ? String(found).toLowerCase() === text2.toLowerCase() : found === value;
  return (member2) => {
    if (!isNode(member2) && member2.resource_type !== "source") return false;
    let found = member2.config;
    for (const key of keys) found = isJsonObject(found) ? found[key] : void 0;
    return Array.isArray(found) ? found.some(matches2) : found !== void 0 && matches2(found);
  };
}
function tagsOf(member2) {
  return member2.resource_type === "unit_test" ? [member2.config.tags].flat() : member2.tags ?? [];
}
function genericTestName(member2) {
  return member2.resource_type === "test" ? member2.test_metadata?.name : void 0;
}
function versionStanding(member2) {
  if (member2.resource_type !== "model") return void 0;
  const [version, latest] = [versionOf2(member2), String(member2.latest_version)];
  if (version === void 0) return "none";
  if (version === latest) return "latest";
  const difference2 = Number(version) - Number(latest);
  return (Number.isNaN(difference2) ? version > latest : difference2 > 0) ? "prerelease" : "old";
}

// src/selection/selector/state-methods.ts
function byState(criterion, comparison) {
  const { added, modified } = comparison;
  const value = oneOf(criterion, [
    "new",
    "old",
    "modified",
    "unmodified",
    ...aspects.map((name) => `modified.${name}`)
  ]);
  if (["modified", "unmodified", "modified.contract"].includes(value)) refuseBrokenVersions(comparison);
  if (value === "new") return (id) => added.has(id) ? "new" : void 0;
  if (value === "old") return (id) => added.has(id) ? void 0 : "selected by state:old";
  if (value === "unmodified") return (id) => modified.has(id) ? void 0 : "selected by state:unmodified";
  const [, wanted] = value.split(".");
  return (id) => modified.get(id)?.find(({ aspect }) => wanted === void 0 || aspect === wanted)?.reason;
}
function refuseBrokenVersions({ brokenContracts: brokenContracts2 }) {
  const broken = brokenContracts2.filter(({ model: model2 }) => versionOf2(model2) !== void 0);
  const model = broken[0]?.model;
  if (!model) return;
  throw new ProjectError(broken.map(({ message }) => message).join("\n"), {
    node: model.unique_id,
    file: model.patch_path?.split("://")[1] ?? model.original_file_path,
    hint: "Make the change in a new version of the model, and retire the old one with a deprecation_date."
  });
}
function bySourceStatus(criterion, freshness) {
  oneOf(criterion, ["fresher"]);
  if (!freshness) {
    throw new SetupError(`The selector '${criterion.text}' needs the current freshness of the sources.`, {
      hint: "This command does not measure it before selecting. Select the sources by name, as in source:raw+."
    });
  }
  const [previous, current2] = [loadTimes(freshness.previous), loadTimes(freshness.current)];
  return (id) => {
    const [before, now] = [previous.get(id), current2.get(id)];
    return now !== void 0 && (before === void 0 || isLater(now, before)) ? "has new data" : void 0;
  };
}
function loadTimes(freshness) {
  const results = freshness?.results ?? [];
  return new Map(
    results.flatMap(({ unique_id, max_loaded_at }) => max_loaded_at ? [[unique_id, max_loaded_at]] : [])
  );
}
function isLater(time, other) {
  const fraction = (text2) => Number(/\.\d+/.exec(text2)?.[0] ?? 0);
  const difference2 = Date.parse(time) - Date.parse(other);
  return difference2 === 0 ? fraction(time) > fraction(other) : !(difference2 < 0);
}

// src/selection/selector/evaluate.ts
function evaluate(selector, scope) {
  const evaluation = new Evaluation(scope);
  const { selected } = evaluation.of(selector);
  return { reasons: new Map(Array.from(selected, ([id, { text: text2 }]) => [id, text2])), notes: [...evaluation.notes] };
}
var Evaluation = class {
  notes = /* @__PURE__ */ new Set();
  #scope;
  #graph;
  /** Named selectors can share parts. */
  #done = /* @__PURE__ */ new Map();
  constructor(scope) {
    this.#scope = scope;
    this.#graph = scope.graph;
  }
  of(selector) {
    const selection = this.#done.get(selector) ?? (selector.kind === "criterion" ? this.#criterion(selector) : this.#combine(selector));
    this.#done.set(selector, selection);
    return selection;
  }
  #criterion(criterion) {
    const rank = comparesWithProduction(criterion) ? 0 : 2;
    const explain = this.#explainer(criterion);
    const selected = /* @__PURE__ */ new Map();
    for (const id of this.#graph.members.keys()) {
      const text2 = explain(id);
      if (text2 !== void 0) selected.set(id, { text: text2, rank });
    }
    if (selected.size === 0 && !comparesWithProduction(criterion)) this.#matchedNothing(criterion.text);
    this.#addRelatives(selected, criterion, rank + 1);
    return this.#addTests(selected, criterion.indirectSelection ?? this.#scope.indirectSelection, rank + 1);
  }
  #explainer(criterion) {
    const { method, text: text2, value } = criterion;
    if (method === "state") return byState(criterion, this.#scope.comparison);
    if (method === "source_status") return bySourceStatus(criterion, this.#scope.freshness);
    if (method === "result") {
      throw new SetupError(`The selector '${text2}' is not supported: the state holds no run results.`, {
        hint: "Use state:modified+, which also selects what a failed deploy left unbuilt."
      });
    }
    const matches2 = projectMethods[method](String(value), criterion, this.#scope.manifest);
    return (id) => matches2(this.#member(id)) ? `selected by ${text2}` : void 0;
  }
  #addRelatives(selected, criterion, rank) {
    const { parentsOf: parentsOf2, childrenOf } = this.#graph;
    const { parents, children, childrensParents } = criterion;
    const add = (relatives, direction) => {
      for (const [id, origin] of relatives) {
        if (selected.has(id)) continue;
        const isSelected = (parent) => selected.has(parent) || relatives.has(parent);
        const text2 = isTest(this.#member(id)) ? this.#testing(id, isSelected) : `${direction} of ${this.#label(origin)}`;
        selected.set(id, { text: text2, rank });
      }
    };
    const matched = [...selected.keys()];
    add(reach(matched, childrenOf, childrensParents ? Infinity : children), "downstream");
    add(childrensParents ? reach(selected.keys(), parentsOf2) : reach(matched, parentsOf2, parents), "upstream");
  }
  #addTests(selected, mode, rank) {
    const candidates = new Set(selected.keys());
    if (mode === "empty") return { selected, candidates };
    const built = mode === "buildable" ? this.#graph.ancestors(candidates) : void 0;
    const isAvailable = (id) => selected.has(id) || built !== void 0 && (built.has(id) || id in this.#scope.manifest.sources);
    for (const id of this.#graph.descendants(selected.keys(), 1)) {
      const member2 = this.#member(id);
      if (!isTest(member2) || selected.has(id)) continue;
      candidates.add(id);
      if (mode === "eager" || declaredParents(member2).every(isAvailable)) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank });
      }
    }
    return { selected, candidates };
  }
  #combine(combination) {
    const { kind, parts } = combination;
    const selections = parts.map((part) => this.of(part));
    const selected = /* @__PURE__ */ new Map();
    const ids = combineSets(
      kind,
      selections.map((selection) => selection.selected)
    );
    for (const selection of selections) {
      for (const [id, reason] of selection.selected) {
        if (ids.has(id) && reason.rank < (selected.get(id)?.rank ?? Infinity)) selected.set(id, reason);
      }
    }
    const candidates = combineSets(
      kind,
      selections.map((selection) => selection.candidates)
    );
    if (combination.gathersTests) this.#gatherTests(selected, candidates);
    if (kind === "intersection" && selected.size === 0 && selections.every((part) => part.selected.size > 0)) {
      const texts2 = parts.map((part) => part.kind === "criterion" && !comparesWithProduction(part) ? part.text : "");
      if (texts2.length > 0 && !texts2.includes("")) this.#matchedNothing(texts2.join(","));
    }
    return { selected, candidates };
  }
  #gatherTests(selected, candidates) {
    const mode = this.#scope.indirectSelection;
    if (candidates.size === selected.size || mode !== "cautious" && mode !== "buildable") return;
    const built = mode === "buildable" ? this.#graph.ancestors(selected.keys()) : void 0;
    for (const id of candidates) {
      const member2 = this.#member(id);
      if (selected.has(id) || member2.resource_type !== "test") continue;
      if (declaredParents(member2).every((parent) => selected.has(parent) || built?.has(parent))) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank: 4 });
      }
    }
  }
  /** Names the selected parent that brings a test in: the one that it is attached to, if possible. */
  #testing(id, isSelected) {
    const member2 = this.#member(id);
    const attached = member2.resource_type === "test" ? member2.attached_node : void 0;
    const parents = this.#graph.parentsOf(id);
    const parent = attached && isSelected(attached) ? attached : parents.find(isSelected) ?? parents[0];
    return `tests ${this.#label(parent ?? id)}`;
  }
  #matchedNothing(text2) {
    this.notes.add(`'${text2}' matches no enabled node.`);
  }
  #label(id) {
    return labelOf(this.#member(id));
  }
  #member(id) {
    const member2 = this.#graph.members.get(id);
    if (!member2) throw new Error(`${id} is not in the graph.`);
    return member2;
  }
};
function comparesWithProduction({ method }) {
  return method === "state" || method === "source_status";
}
function combineSets(kind, sets) {
  if (kind === "union") return new Set(sets.flatMap((set2) => [...set2.keys()]));
  const [first, ...others] = sets;
  const isKept = (id) => others.every((other) => other.has(id) === (kind === "intersection"));
  return new Set([...first?.keys() ?? []].filter(isKept));
}

// src/selection/plan.ts
function makePlan(input) {
  const { manifest, production, state, freshness, indirectSelection = "eager", resourceTypes = [] } = input;
  const { selector, note } = chooseSelector(input);
  const graph = new Graph(manifest, production);
  const comparison = compare2(graph.members, production, state);
  const { reasons, notes } = evaluate(selector, { manifest, graph, comparison, freshness, indirectSelection });
  const isEveryType = resourceTypes.length === 0 || resourceTypes.includes("all") || resourceTypes.includes("default");
  const types2 = buildableTypes.filter((type2) => isEveryType || resourceTypes.includes(type2));
  const selected = [...reasons.keys()].flatMap((id) => graph.members.get(id) ?? []).filter(({ resource_type }) => types2.includes(resource_type));
  const empty = selected.filter(isEmpty).map(labelOf);
  const ids = selected.filter((member2) => !isEmpty(member2)).map(({ unique_id }) => unique_id);
  return {
    nodes: graph.parentsFirst(ids).map((id) => ({ id, reason: reasons.get(id) ?? "" })),
    graph,
    changed: new Map(Array.from(comparison.modified, ([id, [first]]) => [id, first?.reason ?? ""])),
    deleted: comparison.deleted,
    notes: [
      ...noted("warning", [...comparison.brokenContracts.map(({ message }) => message), ...notes]),
      ...noted("info", note ? [note] : []),
      ...noted("info", empty.length > 0 ? [`As in dbt, an empty file is not built: ${listed(empty)}.`] : []),
      ...noted("not-checked", [
        ...state ? changedOutOfReach(comparison, production, graph) : [],
        ...comparison.notes
      ])
    ]
  };
}
function noted(kind, messages) {
  return messages.map((message) => ({ kind, message }));
}
function chooseSelector({ manifest, select: select2, exclude, selector }) {
  if (selector !== void 0) {
    const note = exclude.length > 0 ? "As in dbt, --exclude has no effect beside --selector." : void 0;
    return { selector: parseNamedSelector(manifest, selector), note };
  }
  const fallback = select2.length === 0 && exclude.length === 0 ? defaultSelectorName(manifest) : void 0;
  if (fallback !== void 0) {
    return { selector: parseNamedSelector(manifest, fallback), note: `The default selector, ${fallback}, was used.` };
  }
  const included = select2.length > 0 ? parseArguments(select2) : { ...parseCriterion("package:*"), text: "default" };
  return { selector: { kind: "difference", parts: [included, parseArguments(exclude)] } };
}
function isEmpty(member2) {
  return member2.resource_type !== "seed" && "raw_code" in member2 && member2.raw_code.trim() === "";
}
function changedOutOfReach({ modified }, production, graph) {
  const names = [...modified.keys()].filter((id) => !graph.members.has(id)).flatMap((id) => production.nodes[id] ?? []).map(labelOf);
  return names.length > 0 ? [`Changed, but disabled for this target and so not built: ${listed(names)}.`] : [];
}

// src/commands/workspace.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { resolve as resolve6 } from "node:path";

// src/postgres/pool.ts
var Pool = class {
  #connect;
  #signal;
  #idle = [];
  #busy = /* @__PURE__ */ new Set();
  #cancelAll = () => {
    for (const connection of this.#busy) void connection.cancel();
  };
  constructor(connect, signal) {
    this.#connect = connect;
    this.#signal = signal;
    signal.addEventListener("abort", this.#cancelAll);
  }
  /** Lends a connection. Callers bound how many they hold at once. */
  use(work) {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }
  /** As `use`, for work that has to run after a cancel too. */
  async useToCleanUp(work) {
    const connection = this.#idle.pop() ?? await this.#connect();
    this.#busy.add(connection);
    try {
      const result2 = await work(connection);
      this.#idle.push(connection);
      return result2;
    } catch (error) {
      await connection.close();
      throw error;
    } finally {
      this.#busy.delete(connection);
    }
  }
  async close() {
    this.#signal.removeEventListener("abort", this.#cancelAll);
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }
  /** After a cancel no statement starts, and one that was cut short is not blamed on the project. */
  #stoppable(connection) {
    const unlessCancelled = async (send) => {
      if (this.#signal.aborted) throw cancelled();
      return send().catch((error) => {
        throw this.#signal.aborted ? cancelled() : error;
      });
    };
    return {
      settings: connection.settings ?? {},
      query: (sql, parameters) => unlessCancelled(() => connection.query(sql, parameters)),
      script: (statements) => unlessCancelled(() => connection.script(statements)),
      load: (destination2, csv) => unlessCancelled(() => connection.load(destination2, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close()
    };
  }
};
function cancelled() {
  return new SetupError("Cancelled. What was not committed is rolled back.");
}

// src/project/load.ts
import { join as join3, resolve as resolve3 } from "node:path";

// src/project/definitions.ts
var Definitions2 = class {
  #places;
  constructor(earlier) {
    this.#places = new Map(earlier ? earlier.#places : []);
  }
  placeOf(id) {
    return this.#places.get(id);
  }
  add(into, { entry, place }) {
    const first = this.#places.get(entry.unique_id);
    if (first) {
      const kind = entry.resource_type.replace("_", " ");
      throw new ProjectError(`The ${kind} '${entry.name}' is already defined in ${first.file}, line ${first.line}.`, {
        ...place,
        node: entry.unique_id,
        hint: "Rename or remove one of the two."
      });
    }
    this.#places.set(entry.unique_id, place);
    into[entry.unique_id] = entry;
  }
};

// src/project/files/folder.ts
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join as join2, posix as posix2 } from "node:path";

// src/project/files/ignore.ts
function ignoreRules(text2) {
  const rules = text2.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#")).map((line) => ({ keeps: line.startsWith("!"), pattern: toRegExp(line.replace(/^!/, "")) }));
  return (path) => rules.findLast(({ pattern: pattern2 }) => pattern2.test(path))?.keeps === false;
}
var WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
function toRegExp(glob2) {
  const name = glob2.replace(/\/$/, "");
  const body = name.replace(/^\//, "").replace(/\*\*\/?|\[!?(?:\w-\w|[^\]\\])+\]|\\?./g, (token2) => {
    if (token2.length > 2 && token2.startsWith("[")) return token2.replace("[!", "[^");
    return WILDCARDS[token2] ?? token2.slice(-1).replace(/\W/, "\\$&");
  });
  const start = name.includes("/") ? "^" : "(?:^|/)";
  return new RegExp(start + body + (glob2.endsWith("/") ? "/" : "(?:/|$)"));
}

// src/project/files/folder.ts
var MAX_FILE_BYTES = 20 * 1024 * 1024;
var decoder = new TextDecoder();
var Folder = class {
  dir;
  #prefix;
  #listings = /* @__PURE__ */ new Map();
  #isIgnored;
  /** `prefix` leads from the project folder to this one. */
  constructor(dir, prefix = "") {
    this.dir = dir;
    this.#prefix = prefix;
  }
  /** How errors name a file of this folder. */
  nameOf(path) {
    return posix2.join(this.#prefix, path);
  }
  has(path) {
    return existsSync(join2(this.dir, path));
  }
  /** Drops a byte order mark and keeps line ends. */
  read(path) {
    const file2 = this.nameOf(path);
    if (this.attempt(path, (absolute) => statSync(absolute).size) > MAX_FILE_BYTES) {
      const hint2 = "Split the file, or load its data as a seed.";
      throw new ProjectError(`The file passes the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`, { file: file2, line: 1, hint: hint2 });
    }
    const bytes = this.attempt(path, (absolute) => readFileSync(absolute));
    const text2 = decoder.decode(bytes);
    if (isUtf8(bytes) && !text2.includes("\0")) return text2;
    const line = text2.slice(0, text2.search(/[\0\ufffd]/)).split("\n").length;
    throw new ProjectError("The file is not UTF-8.", { file: file2, line, hint: "Save it with the UTF-8 encoding." });
  }
  /** Runs a file operation on a path of this folder, explaining its failure. */
  attempt(path, operation) {
    try {
      return operation(join2(this.dir, path));
    } catch (cause) {
      const file2 = this.nameOf(path);
      throw new SetupError(`Cannot read ${file2} (${cause.code}).`, {
        file: file2,
        hint: "Check that it can be read, and that it is not a broken link.",
        cause
      });
    }
  }
  /** The files under these folders whose names match, in a stable order and each once. */
  find(folders, pattern2) {
    const found = /* @__PURE__ */ new Map();
    for (const folder of folders) {
      for (const file2 of this.#list(posix2.join(folder.replaceAll("\\", "/"), "."))) {
        if (pattern2.test(file2.path) && !found.has(file2.originalPath)) found.set(file2.originalPath, file2);
      }
    }
    return [...found.values()];
  }
  /** The names directly in a folder. */
  entries(path) {
    const list2 = (absolute) => statSync(absolute, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(absolute, { withFileTypes: true }) : [];
    return this.attempt(path, list2).sort((left, right) => left.name < right.name ? -1 : 1);
  }
  /** Like dbt, passes over editors' leftovers, what .dbtignore names, and links to folders. */
  #list(root) {
    const known = this.#listings.get(root);
    if (known) return known;
    this.#isIgnored ??= ignoreRules(this.has(".dbtignore") ? this.read(".dbtignore") : "");
    const files = [];
    const prefixes = [""];
    for (const prefix of prefixes) {
      const folder = root === "." ? prefix : `${root}/${prefix}`;
      for (const entry of this.entries(folder)) {
        const originalPath = folder + entry.name;
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else if (!/^[.#~]/.test(entry.name) && !this.#isIgnored(originalPath)) {
          files.push({ path: prefix + entry.name, originalPath });
        }
      }
    }
    this.#listings.set(root, files);
    return files;
  }
};
function foldersOf(path) {
  return path.split("/").slice(0, -1);
}
function stemOf(path) {
  return path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
}
function firstLineOf(text2) {
  return text2.slice(0, Math.max(0, text2.search(/\S/))).split(/\r\n?|\n/).length;
}

// src/project/files/blocks.ts
var TEST_TAGS = ["test", "data_test"];
function blocksIn({ folder }, files, tags) {
  return files.flatMap((file2) => {
    const source3 = strip(folder.read(file2.originalPath), "end");
    return scanBlocks(source3, tags, folder.nameOf(file2.originalPath)).map((block, index) => {
      if (index > 0 || !source3.startsWith(block.text)) return [file2, block];
      return [file2, { ...block, text: strip(block.text, "start"), line: firstLineOf(source3) }];
    });
  });
}
function readMacros(owner) {
  const { folder, paths } = owner;
  const blocks = [
    ...blocksIn(owner, folder.find(paths.macro, /\.sql$/i), ["macro", "materialization", ...TEST_TAGS]),
    ...blocksIn(owner, folder.find(paths.test, /^generic\/.*\.sql$/is), TEST_TAGS)
  ];
  return blocks.map(([{ originalPath }, block]) => {
    const name = macroName(block);
    const entry = {
      unique_id: `macro.${owner.name}.${name}`,
      resource_type: "macro",
      name,
      package_name: owner.name,
      path: originalPath,
      original_file_path: originalPath,
      macro_sql: block.text,
      depends_on: { macros: [] }
    };
    return { entry, place: { file: folder.nameOf(originalPath), line: block.line } };
  });
}
function macroName({ tag, name, text: text2 }) {
  if (tag === "macro") return name;
  if (tag !== "materialization") return `test_${name}`;
  const header = text2.slice(0, text2.indexOf("%}"));
  return `materialization_${name}_${/adapter\s*=\s*["'](\w+)/.exec(header)?.[1] ?? "default"}`;
}
function isMaterialization({ macro_sql }) {
  return /^\s*\{%[-+]?\s*materialization\b/.test(macro_sql);
}
function readDocs(owner, renderer) {
  const { folder, paths } = owner;
  return blocksIn(owner, folder.find(paths.docs, /\.md$/i), ["docs"]).map(([file2, { name, body, line }]) => {
    const place = { file: folder.nameOf(file2.originalPath), line };
    const entry = {
      unique_id: `doc.${owner.name}.${name}`,
      resource_type: "doc",
      name,
      package_name: owner.name,
      path: file2.path,
      original_file_path: file2.originalPath,
      block_contents: strip(renderer.text(body, place)).replaceAll("\r\n", "\n")
    };
    return { entry, place };
  });
}

// src/project/hash.ts
import { createHash as createHash3 } from "node:crypto";
function sha256(text2) {
  return createHash3("sha256").update(text2).digest("hex");
}
function md5(text2) {
  return createHash3("md5").update(text2).digest("hex");
}

// src/project/files/package.ts
import { isAbsolute, relative, resolve as resolve2, sep } from "node:path";

// src/project/section.ts
var Section = class _Section {
  dict;
  place;
  constructor(dict, place) {
    this.dict = dict;
    this.place = place;
  }
  static parse(text2, file2) {
    const value = parseYaml(text2, file2) ?? new Dict();
    if (value instanceof Dict) return new _Section(value, { file: file2, line: 1 });
    throw new ProjectError(`${file2} must be a YAML mapping, not ${kindOf(value)}.`, {
      file: file2,
      line: 1,
      hint: "Start each top-level line with a key and a colon."
    });
  }
  /** Renders the Jinja in its values. Those that `keep` picks are for later, when more is known. */
  render(renderer, keep) {
    const { file: file2 } = this.place;
    const dict = mapScalars(
      this.dict,
      this.place.line,
      (value, path, line) => keep?.(path) ? value : renderer.value(value, { file: file2, line })
    );
    return dict instanceof Dict && dict !== this.dict ? new _Section(dict, this.place) : this;
  }
  /** A copy with only these keys rendered, for when the others may not render. */
  renderOnly(renderer, ...keys) {
    return this.render(renderer, ([first]) => !keys.includes(String(first)));
  }
  at(key) {
    return { file: this.place.file, line: lineOf(this.dict, key) ?? this.place.line };
  }
  error(key, message, hint2) {
    return new ProjectError(message, { ...this.at(key), hint: hint2 });
  }
  keys() {
    return Array.from(this.dict.keys(), String);
  }
  /** True for a key that is set to null too. */
  has(key) {
    return this.dict.has(key);
  }
  get(key) {
    return this.dict.get(key) ?? null;
  }
  text(key) {
    const value = this.get(key);
    if (value === null || typeof value === "string") return value ?? void 0;
    throw this.#wrongType(key, "text", "Put quotes around it.");
  }
  requiredText(key) {
    const value = this.text(key);
    if (value) return value;
    throw this.error(key, `'${key}' is missing.`, `Add '${key}: ...' here.`);
  }
  oneOf(key, choices) {
    const value = this.text(key);
    const choice = choices.find((each) => each === value);
    if (choice === value) return choice;
    throw this.error(key, `'${key}' cannot be '${value}'.`, `Use one of: ${choices.join(", ")}.`);
  }
  flag(key) {
    const value = this.get(key);
    if (value === null || typeof value === "boolean") return value ?? void 0;
    throw this.#wrongType(key, "true or false", "Leave out the quotes, or end a template with '| as_bool'.");
  }
  /** Digits in quotes count, since that is what `env_var` gives. */
  integer(key) {
    const value = this.get(key);
    if (value === null) return void 0;
    if (typeof value === "bigint" || typeof value === "string" && /^\d+$/.test(value)) return Number(value);
    throw this.#wrongType(key, "a whole number", "Write it in digits.");
  }
  /** A list of text. One text counts as a list of one. */
  texts(key) {
    const value = this.get(key);
    const items2 = typeof value === "string" ? [value] : this.items(key).map((item) => item.value);
    if (items2.every((item) => typeof item === "string")) return items2;
    throw this.error(key, `Each item of '${key}' must be text.`, "Put quotes around each item.");
  }
  items(key) {
    const written = this.get(key) ?? [];
    const list2 = written instanceof Tuple ? [...written.items] : written;
    if (!Array.isArray(list2)) throw this.#wrongType(key, "a list", "Start each item with '- '.");
    const { file: file2, line } = this.at(key);
    return list2.map((value, index) => ({ value, place: { file: file2, line: lineOf(list2, index) ?? line } }));
  }
  /** Empty when left out. */
  section(key) {
    const value = this.get(key) ?? new Dict();
    if (value instanceof Dict) return new _Section(value, this.at(key));
    throw this.#wrongType(key, "a mapping", "Write 'key: value' lines under it, with no dashes.");
  }
  sections(key) {
    return this.items(key).map(({ value, place }) => {
      if (value instanceof Dict) return new _Section(value, place);
      const hint2 = "Write it as '- name: ...', with a space after the colon.";
      throw new ProjectError(`Each item of '${key}' must be a mapping, not ${kindOf(value)}.`, { ...place, hint: hint2 });
    });
  }
  json() {
    return this.dict.size === 0 ? {} : toPlain(this.dict);
  }
  jsonAt(key) {
    return toPlain(this.get(key));
  }
  /** Never shows the value, which may be a password. */
  #wrongType(key, expected2, hint2) {
    return this.error(key, `'${key}' must be ${expected2}, not ${kindOf(this.get(key))}.`, hint2);
  }
};
function kindOf(value) {
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "true or false";
  if (typeof value !== "object") return "a number";
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return value instanceof Dict ? "a mapping" : `a ${value.typeName}`;
}

// src/project/files/package.ts
var PROJECT_FILE = "dbt_project.yml";
var CODE_KINDS = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"];
var SETTLED_KEYS = [
  ...CODE_KINDS.map((kind) => `${kind}-paths`),
  ...["name", "profile", "source-paths", "data-paths", "docs-paths", "packages-install-path", "dispatch", "flags"]
];
function readPackages(dir, renderer) {
  const folder = new Folder(dir);
  if (!folder.has(PROJECT_FILE)) {
    throw new SetupError(`There is no ${PROJECT_FILE} in ${dir}.`, {
      hint: "Run in the folder of a dbt project, or name it with --project-dir."
    });
  }
  const root = readPackage(folder, renderer);
  const installPath = root.settings.text("packages-install-path") ?? "dbt_packages";
  const prefix = isAbsolute(installPath) ? relative(dir, installPath).replaceAll(sep, "/") : installPath;
  const installed = folder.entries(prefix).map(({ name }) => new Folder(resolve2(dir, prefix, name), `${prefix}/${name}`)).filter((candidate) => candidate.has(PROJECT_FILE)).map((packageFolder) => readPackage(packageFolder, renderer));
  requireInstalled(folder, installed.length, prefix);
  requireDistinctNames([root, ...installed]);
  return [root, ...installed];
}
function readPackage(folder, renderer) {
  const written = Section.parse(folder.read(PROJECT_FILE), folder.nameOf(PROJECT_FILE));
  const settings = written.renderOnly(renderer, ...SETTLED_KEYS);
  const name = settings.requiredText("name");
  if (!/^[\p{L}_][\p{L}\d_]*$/u.test(name)) {
    throw settings.error("name", `'${name}' cannot be a project's name.`, "Use letters, digits and underscores.");
  }
  const listed2 = (...keys) => {
    const key = keys.find((each) => settings.get(each) !== null);
    return key === void 0 ? void 0 : settings.texts(key);
  };
  const code = {
    model: listed2("model-paths", "source-paths") ?? ["models"],
    seed: listed2("seed-paths", "data-paths") ?? ["seeds"],
    snapshot: listed2("snapshot-paths") ?? ["snapshots"],
    analysis: listed2("analysis-paths") ?? ["analyses"],
    macro: listed2("macro-paths") ?? ["macros"],
    test: listed2("test-paths") ?? ["tests"],
    function: listed2("function-paths") ?? ["functions"]
  };
  const properties = Object.values(code).flat();
  return { name, folder, settings, paths: { ...code, properties, docs: listed2("docs-paths") ?? properties } };
}
function requireInstalled(folder, installed, installPath) {
  for (const file2 of ["packages.yml", "dependencies.yml"].filter((name) => folder.has(name))) {
    const list2 = Section.parse(folder.read(file2), file2);
    const wanted = new Set(
      list2.sections("packages").map((entry, index) => entry.has("package") ? entry.get("package") : index)
    ).size;
    if (wanted <= installed) continue;
    throw new SetupError(`${file2} lists ${wanted} package(s), but ${installPath} holds ${installed}.`, {
      ...list2.at("packages"),
      hint: "Run 'dbt deps' first."
    });
  }
}
function requireDistinctNames(packages) {
  const owners = /* @__PURE__ */ new Map([["dbt", "dbt itself"]]);
  for (const { name, settings } of packages) {
    const owner = owners.get(name);
    if (owner) {
      const hint2 = "Rename one, or remove the package.";
      throw new ProjectError(`The name '${name}' is already taken by ${owner}.`, { ...settings.at("name"), hint: hint2 });
    }
    owners.set(name, settings.place.file);
  }
}

// src/project/files/seed-hashes.ts
import { createHash as createHash4 } from "node:crypto";
import { createReadStream as createReadStream2, openSync, statSync as statSync2 } from "node:fs";
var DBT_HASH_LIMIT = 1024 * 1024;
var StrippedHash = class {
  #hash = createHash4("sha256");
  /** White space that counts only if more text follows; undefined before any text. */
  #held;
  add(piece) {
    const text2 = this.#held === void 0 ? strip(piece, "start") : piece;
    const solid = strip(text2, "end");
    if (solid !== "") {
      this.#hash.update(this.#held ?? "").update(solid);
      this.#held = text2.slice(solid.length);
    } else if (this.#held !== void 0) {
      this.#held += text2;
    }
  }
  digest() {
    return this.#hash.digest("hex");
  }
};
async function hashSeed(folder, path) {
  const isLarge = folder.attempt(path, (file2) => statSync2(file2).size) > DBT_HASH_LIMIT;
  const [exact, normalised2] = [new StrippedHash(), new StrippedHash()];
  const fd = folder.attempt(path, (file2) => openSync(file2, "r"));
  let previous;
  for await (const piece of createReadStream2("", { fd, encoding: "utf8" })) {
    if (!isLarge) exact.add(piece);
    const skipsFirst = previous === void 0 ? piece[0] === "\uFEFF" : previous.endsWith("\r") && piece[0] === "\n";
    normalised2.add(piece.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n"));
    previous = piece;
  }
  const checksum = isLarge ? { name: "path", checksum: path } : { name: "sha256", checksum: exact.digest() };
  return { checksum, hash: normalised2.digest() };
}

// src/project/files/code.ts
function checksumOf(text2) {
  return { name: "sha256", checksum: sha256(strip(text2)) };
}
async function readDrafts(owner) {
  const { folder, paths } = owner;
  refuseFunctions(owner);
  const singularTests = folder.find(paths.test, /^(?!generic\/|fixtures\/).*\.sql$/is);
  const drafts = [
    ...folder.find(paths.model, /\.(?:sql|py)$/i).map((file2) => readWholeFile(owner, "model", file2)),
    ...folder.find(paths.snapshot, /\.sql$/i).flatMap((file2) => readSnapshots(owner, file2)),
    ...folder.find(paths.analysis, /\.sql$/i).map((file2) => readWholeFile(owner, "analysis", { ...file2, path: `analysis/${file2.path}` })),
    ...singularTests.map((file2) => readWholeFile(owner, "test", file2)),
    ...readRunHooks(owner)
  ];
  for (const file2 of folder.find(paths.seed, /\.csv$/i)) {
    const { checksum, hash } = await hashSeed(folder, file2.originalPath);
    drafts.push({ ...namedAfter(owner, file2, 1), kind: "seed", code: "", checksum, seedHash: hash });
  }
  return drafts;
}
function namedAfter(owner, file2, line) {
  const { path, originalPath } = file2;
  const name = stemOf(path);
  const place = { file: owner.folder.nameOf(originalPath), line };
  return { path, originalPath, owner, name, fqn: [owner.name, ...foldersOf(path), name], place };
}
function readWholeFile(owner, kind, file2) {
  const text2 = owner.folder.read(file2.originalPath);
  const code = strip(text2);
  const draft = { ...namedAfter(owner, file2, firstLineOf(text2)), kind, code, checksum: checksumOf(code) };
  if (!/\.py$/i.test(file2.path)) return draft;
  return { ...draft, language: "python" };
}
function readSnapshots(owner, file2) {
  const text2 = owner.folder.read(file2.originalPath);
  const checksum = checksumOf(text2);
  return scanBlocks(text2, ["snapshot"], owner.folder.nameOf(file2.originalPath)).map(({ name, body, bodyLine }) => {
    const whole = namedAfter(owner, file2, bodyLine);
    return { ...whole, kind: "snapshot", name, fqn: [...whole.fqn, name], code: body, checksum };
  });
}
function readRunHooks(owner) {
  const { settings, folder } = owner;
  return ["on-run-start", "on-run-end"].flatMap(
    (when) => settings.texts(when).map((code, index) => {
      const name = `${owner.name}-${when}-${index}`;
      const file2 = { path: `hooks/${name}.sql`, originalPath: `./${PROJECT_FILE}` };
      const { line } = Array.isArray(settings.get(when)) ? settings.items(when)[index]?.place ?? settings.place : settings.at(when);
      const checksum = checksumOf(folder.read(PROJECT_FILE));
      return {
        ...namedAfter(owner, file2, line),
        kind: "operation",
        code,
        checksum,
        embedded: true,
        runHook: { when, index }
      };
    })
  );
}
function refuseFunctions({ folder, paths }) {
  const [file2] = folder.find(paths.function, /\.(?:sql|py)$/i);
  if (!file2) return;
  throw new ProjectError("slim-ci does not support dbt's user-defined functions.", {
    file: folder.nameOf(file2.originalPath),
    line: 1,
    hint: "Create the function in an on-run-start hook. If this folder holds something else, set 'function-paths: []'."
  });
}

// src/project/properties/file.ts
function readPropertiesFiles(owner) {
  const { folder, paths } = owner;
  return folder.find(paths.properties, /\.ya?ml$/i).map((file2) => {
    const text2 = folder.read(file2.originalPath);
    const content = Section.parse(text2, folder.nameOf(file2.originalPath));
    return { ...file2, owner, content, checksum: checksumOf(text2) };
  });
}
var LATE_KEYS = /* @__PURE__ */ new Set(["tests", "data_tests", "description", "loaded_at_query"]);
var LATE_CONFIG = /* @__PURE__ */ new Set(["pre_hook", "post_hook", "loaded_at_query"]);
function isRenderedLater(path) {
  const [first, second, third] = path;
  if (first === "tables") return isRenderedLater(path.slice(2));
  if (first === "config") return LATE_CONFIG.has(second);
  if (first === "versions") return path.at(-1) === "description";
  return LATE_KEYS.has(first === "columns" ? third : first);
}
function renderEntry({ renderer }, entry) {
  return entry.render(renderer, isRenderedLater);
}
function entriesOf2(reading, key) {
  return reading.file.content.sections(key).map((entry) => renderEntry(reading, entry));
}
function descriptionOf({ renderer }, entry) {
  return renderer.text(entry.text("description") ?? "", entry.at("description"));
}
function fqnPrefix({ owner, path }) {
  return [owner.name, ...foldersOf(path)];
}
function testFqnPrefix({ owner, originalPath }) {
  return [owner.name, ...foldersOf(originalPath).slice(1)];
}

// src/project/mentions.ts
var ANY_VAR = "\0";
var READS_VAR = /^(?:builtins\.|context\.)?var(?:\.has_var)?$/;
function findMentions(template, index, from) {
  const { names, calls } = template.analyze();
  const macros = /* @__PURE__ */ new Set();
  const vars = /* @__PURE__ */ new Set();
  for (const dotted of names) {
    const [first = "", second] = dotted.replace(/^context\./, "").split(".");
    const id = second === void 0 ? index.find(first, from) : index.inPackage(first, second);
    if (id) macros.add(id);
  }
  if (names.has("adapter.get_columns_in_relation")) macros.add(index.find("get_columns_in_relation", from) ?? "");
  for (const call2 of calls) {
    if (call2.name === "adapter.dispatch") for (const id of dispatched(call2, index, from)) macros.add(id);
    if (!READS_VAR.test(call2.name)) continue;
    const name = call2.args.length > 0 ? call2.args[0] : call2.kwargs.get("var_name");
    vars.add(typeof name === "string" ? name : ANY_VAR);
  }
  if (names.has("var") && vars.size === 0) vars.add(ANY_VAR);
  const behindBuiltins = new Set(macros);
  for (const id of behindBuiltins) {
    const name = builtinName(id);
    if (name === void 0) macros.add(id);
    else for (const callee of index.calledByBuiltin(name, from)) behindBuiltins.add(callee);
  }
  return { macros, vars };
}
function dispatched({ args, kwargs }, index, from) {
  const name = args.length > 0 ? args[0] : kwargs.get("macro_name");
  const namespace = args.length > 1 ? args[1] : kwargs.has("macro_namespace") ? kwargs.get("macro_namespace") : null;
  if (typeof name === "string" && namespace !== void 0) {
    const winner = index.dispatch(name, namespace === null ? void 0 : String(namespace), from);
    return winner ? [winner] : [];
  }
  const couldWin = (macroName2) => DISPATCH_PREFIXES.some(
    (prefix) => name === void 0 ? macroName2.startsWith(prefix) : macroName2 === prefix + name
  );
  return Object.values(index.macros).flatMap((macro) => couldWin(macro.name) ? [macro.unique_id] : []);
}

// src/project/usage.ts
var Usage2 = class {
  #inputs;
  #macroMentions = /* @__PURE__ */ new Map();
  #templateMentions = /* @__PURE__ */ new Map();
  /** Most nodes have no hook with Jinja, and keep their inspection from one target to the next. */
  #byInspection = /* @__PURE__ */ new Map();
  /** Many nodes mention the same few things. */
  #byMentions = /* @__PURE__ */ new Map();
  constructor(inputs) {
    this.#inputs = inputs;
  }
  /** The macros that a macro mentions. Parses it, so a syntax error shows here. */
  ofMacro(id) {
    return [...this.#mentionsOfMacro(id).macros];
  }
  /** `inspections` are of the node's code and of its hooks. */
  ofNode(packageName, inspections) {
    const [only] = inspections;
    if (!only || inspections.length > 1) return this.#combine(packageName, inspections);
    const usage2 = this.#byInspection.get(only) ?? this.#combine(packageName, inspections);
    this.#byInspection.set(only, usage2);
    return usage2;
  }
  #combine(packageName, inspections) {
    const direct = { macros: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set() };
    const called = [];
    for (const { templates, macros, vars } of inspections) {
      for (const template of templates) include(direct, this.#mentionsOf(template, packageName));
      for (const name of vars) direct.vars.add(name);
      called.push(...macros);
    }
    const key = JSON.stringify([packageName, ...direct.macros, 0, ...direct.vars, 0, ...called]);
    const usage2 = this.#byMentions.get(key) ?? this.#follow(packageName, direct, called);
    this.#byMentions.set(key, usage2);
    return usage2;
  }
  /** Walks through macros, and through vars whose values are templates. `called` is what parsing saw run. */
  #follow(packageName, direct, called) {
    const values = this.#inputs.varsFor(packageName);
    const reached = { macros: new Set(direct.macros), vars: new Set(direct.vars) };
    const listed2 = new Set(direct.macros);
    for (let size = -1; size < reached.macros.size + reached.vars.size; ) {
      size = reached.macros.size + reached.vars.size;
      for (const id of reached.macros) include(reached, this.#mentionsOfMacro(id));
      if (reached.vars.has(ANY_VAR)) for (const name of values.keys()) reached.vars.add(String(name));
      const inValues = [...reached.vars].flatMap((name) => this.#mentionsOfVar(values, name, packageName));
      for (const { vars } of inValues) for (const name of vars) reached.vars.add(name);
      for (const id of [...inValues.flatMap(({ macros }) => [...macros]), ...called]) {
        if (reached.macros.has(id) || builtinName(id) !== void 0) continue;
        reached.macros.add(id);
        listed2.add(id);
      }
    }
    reached.vars.delete(ANY_VAR);
    const hashes = [...reached.vars].sort().map((name) => {
      const value = values.get(name);
      return [name, value === void 0 ? "unset" : sha256(repr(value)).slice(0, 16)];
    });
    return { macros: [...listed2], varHashes: hashes.length === 0 ? void 0 : Object.fromEntries(hashes) };
  }
  #mentionsOfVar(values, name, packageName) {
    const value = values.get(name);
    if (typeof value !== "string" || !hasJinja(value)) return [];
    try {
      return [this.#mentionsOf(this.#inputs.templates.get(value), packageName)];
    } catch (error) {
      if (error instanceof ProjectError) return [];
      throw error;
    }
  }
  #mentionsOfMacro(id) {
    let mentions = this.#macroMentions.get(id);
    if (mentions) return mentions;
    const { index, templates, placeOf, projectName } = this.#inputs;
    const macro = index.macros[id];
    mentions = { macros: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set() };
    if (macro && !isMaterialization(macro)) {
      const template = templates.get(macro.macro_sql, placeOf(id));
      for (const from of /* @__PURE__ */ new Set([macro.package_name, projectName]))
        include(mentions, this.#mentionsOf(template, from));
    }
    this.#macroMentions.set(id, mentions);
    return mentions;
  }
  #mentionsOf(template, from) {
    const known = this.#templateMentions.get(from) ?? /* @__PURE__ */ new Map();
    this.#templateMentions.set(from, known);
    const mentions = known.get(template) ?? findMentions(template, this.#inputs.index, from);
    known.set(template, mentions);
    return mentions;
  }
};
function include(into, { macros, vars }) {
  for (const id of macros) into.macros.add(id);
  for (const name of vars) into.vars.add(name);
}

// src/project/vars.ts
function parseCliVars(text2) {
  let value;
  try {
    value = parseYaml(text2 ?? "") ?? new Dict();
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    value = null;
  }
  if (value instanceof Dict) return value;
  throw new SetupError("--vars must be a YAML mapping.", {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon."
  });
}
function varsOf(owner, root, cliVars) {
  const blocks = [owner, root].flatMap(({ settings }) => {
    const all = settings.section("vars");
    return [all.dict, all.get(owner.name)];
  });
  return new Dict([...blocks, cliVars].flatMap((block) => block instanceof Dict ? [...block.entries()] : []));
}

// src/project/parsed.ts
var PROJECT_START = { file: PROJECT_FILE, line: 1 };
var SELECTORS_FILE = "selectors.yml";
async function parseProject(dir, cliVars, surroundings) {
  const renderer = new SettingsRenderer(surroundings, { vars: cliVars });
  const packages = readPackages(dir, renderer);
  const [root] = packages;
  const lookup = lookupRules(packages);
  const vars = new Map(packages.map((owner) => [owner.name, varsOf(owner, root, cliVars)]));
  const varsFor = (packageName) => vars.get(packageName) ?? new Dict();
  const definitions = new Definitions2();
  const macros = {};
  const docs = {};
  const drafts = [];
  for (const owner of packages) {
    for (const macro of readMacros(owner)) definitions.add(macros, macro);
    for (const doc of readDocs(owner, renderer)) definitions.add(docs, doc);
    drafts.push(await readDrafts(owner));
  }
  const index = new MacroIndex(macros, lookup);
  const placeOf = (id) => definitions.placeOf(id) ?? PROJECT_START;
  const usage2 = new Usage2({ index, templates: surroundings.templates, projectName: root.name, placeOf, varsFor });
  for (const macro of Object.values(macros)) macro.depends_on.macros = usage2.ofMacro(macro.unique_id);
  const noted2 = /* @__PURE__ */ new Set();
  return {
    surroundings,
    cliVars,
    root,
    packages,
    lookup,
    drafts: drafts.flat(),
    propertiesFiles: packages.flatMap(readPropertiesFiles),
    selectorsFile: root.folder.has(SELECTORS_FILE) ? Section.parse(root.folder.read(SELECTORS_FILE), SELECTORS_FILE) : void 0,
    docs,
    macros: index,
    definitions,
    usage: usage2,
    varsFor,
    note(message) {
      if (!noted2.has(message)) surroundings.log(message);
      noted2.add(message);
    }
  };
}
function lookupRules(packages) {
  const [{ name, settings }] = packages;
  const orders = settings.sections("dispatch");
  return {
    projectName: name,
    packageNames: new Set(packages.map((owner) => owner.name)),
    dispatch: new Map(orders.map((entry) => [entry.requiredText("macro_namespace"), entry.texts("search_order")])),
    ownPackageFirst: settings.section("flags").flag("require_ref_searches_node_package_before_root") ?? false
  };
}

// src/project/config/defaults.ts
var LABELS = { enabled: true, tags: [], meta: {} };
var ANY_NODE = { ...LABELS, alias: null, schema: null, database: null, group: null };
var BUILT = {
  ...ANY_NODE,
  materialized: "view",
  incremental_strategy: null,
  batch_size: null,
  lookback: 1,
  begin: null,
  persist_docs: {},
  "post-hook": [],
  "pre-hook": [],
  quoting: {},
  column_types: {},
  full_refresh: null,
  unique_key: null,
  on_schema_change: "ignore",
  on_configuration_change: "apply",
  grants: {},
  packages: [],
  docs: { show: true, node_color: null },
  contract: { enforced: false, alias_types: true },
  event_time: null,
  concurrent_batches: null
};
var NO_FRESHNESS = {
  warn_after: { count: null, period: null },
  error_after: { count: null, period: null },
  filter: null
};
var DEFAULT_CONFIG = {
  model: { ...BUILT, access: "protected", freshness: null },
  analysis: BUILT,
  operation: BUILT,
  seed: { ...BUILT, materialized: "seed", delimiter: ",", quote_columns: null },
  snapshot: {
    ...BUILT,
    materialized: "snapshot",
    strategy: null,
    target_schema: null,
    target_database: null,
    updated_at: null,
    check_cols: null,
    snapshot_meta_column_names: {
      dbt_valid_to: null,
      dbt_valid_from: null,
      dbt_scd_id: null,
      dbt_updated_at: null,
      dbt_is_deleted: null
    },
    dbt_valid_to_current: null
  },
  test: {
    ...ANY_NODE,
    schema: "dbt_test__audit",
    materialized: "test",
    severity: "ERROR",
    store_failures: null,
    store_failures_as: null,
    where: null,
    limit: null,
    fail_calc: "count(*)",
    warn_if: "!= 0",
    error_if: "!= 0"
  },
  source: { ...LABELS, event_time: null, freshness: NO_FRESHNESS, loaded_at_field: null, loaded_at_query: null },
  exposure: LABELS,
  unit_test: LABELS
};

// src/project/config/merge.ts
var HOOKS = /* @__PURE__ */ new Set(["pre-hook", "post-hook"]);
var APPENDED = /* @__PURE__ */ new Set([...HOOKS, "tags", "packages"]);
var UPDATED = /* @__PURE__ */ new Set(["meta", "quoting", "column_types", "docs", "contract", "snapshot_meta_column_names"]);
function hookKey(key) {
  return key === "pre_hook" || key === "post_hook" ? key.replace("_", "-") : key;
}
function asList(value) {
  if (value === void 0) return [];
  return Array.isArray(value) ? value : [value];
}
function asObject(value) {
  return isJsonObject(value) ? value : {};
}
function applyLayer(config, defaults, values) {
  for (const [written, value] of Object.entries(values)) {
    const key = hookKey(written);
    const earlier = config[key];
    if (!Object.hasOwn(defaults, key)) config[key] = value;
    else if (HOOKS.has(key)) config[key] = [...asList(earlier), ...asList(value).map(toHook)];
    else if (APPENDED.has(key)) config[key] = [...asList(earlier), ...asList(value)];
    else if (UPDATED.has(key)) config[key] = { ...asObject(earlier), ...asObject(value) };
    else if (key === "grants") config[key] = mergeGrants(asObject(earlier), asObject(value));
    else config[key] = value;
  }
}
function mergeGrants(earlier, later2) {
  const grants = { ...earlier };
  for (const [key, grantees] of Object.entries(later2)) {
    const privilege = key.replace(/^\++/, "");
    grants[privilege] = [...key === privilege ? [] : asList(grants[privilege]), ...asList(grantees)];
  }
  return grants;
}
function toHook(written) {
  const hook2 = typeof written === "string" ? parseObject(written) ?? { sql: written } : asObject(written);
  const index = typeof hook2.index === "number" ? hook2.index : null;
  return { sql: String(hook2.sql), transaction: hook2.transaction !== false, index };
}
function parseObject(text2) {
  if (!/^\s*\{\s*"/.test(text2)) return void 0;
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
function mergeCalls(calls) {
  const merged = {};
  calls.forEach((call2, index) => {
    for (const [written, value] of Object.entries(call2)) {
      const key = hookKey(written);
      const earlier = merged[key];
      if (index === 0) merged[key] = value;
      else if (APPENDED.has(key)) merged[key] = [...asList(earlier), ...asList(value)];
      else if (!isJsonObject(value)) merged[key] = value;
      else if (key === "grants") merged[key] = joinGrantCalls(asObject(earlier), value);
      else merged[key] = UPDATED.has(key) ? { ...asObject(earlier), ...value } : value;
    }
  });
  return merged;
}
function joinGrantCalls(earlier, later2) {
  const grants = Object.fromEntries(Object.entries(earlier).map(([key, grantees]) => [key, asList(grantees)]));
  for (const [key, grantees] of Object.entries(later2)) {
    grants[key] = [...key.startsWith("+") ? asList(grants[key]) : [], ...asList(grantees)];
  }
  return grants;
}

// src/project/config/layer.ts
var isText = (value) => typeof value === "string";
var optional = ({ expected: expected2, holds }) => ({ expected: expected2, holds: (value) => value === null || holds(value) });
var oneOf2 = (...choices) => ({
  expected: `one of ${choices.join(", ")}`,
  holds: (value) => isText(value) && choices.includes(value)
});
var TEXT = { expected: "text", holds: isText };
var FLAG = { expected: "true or false", holds: (value) => typeof value === "boolean" };
var MAPPING = { expected: "a mapping", holds: isJsonObject };
var TEXTS = { expected: "text or a list of text", holds: (value) => asList(value).every(isText) };
var HOOKS2 = {
  expected: "SQL, a mapping with 'sql', or a list of these",
  holds: (value) => asList(value).every((hook2) => isText(isJsonObject(hook2) ? hook2.sql : hook2))
};
var RULES = [
  ["enabled", FLAG],
  ["full_refresh store_failures quote_columns", optional(FLAG)],
  ["materialized delimiter fail_calc warn_if error_if", TEXT],
  ["alias schema database group incremental_strategy on_schema_change where store_failures_as", optional(TEXT)],
  ["strategy target_schema target_database updated_at loaded_at_field loaded_at_query", optional(TEXT)],
  ["tags packages", TEXTS],
  ["unique_key check_cols", optional(TEXTS)],
  ["meta persist_docs quoting column_types grants docs snapshot_meta_column_names", MAPPING],
  ["pre-hook post-hook", HOOKS2],
  ["access", oneOf2("private", "protected", "public")],
  ["on_configuration_change", oneOf2("apply", "continue", "fail")],
  ["severity", { expected: "warn or error", holds: (value) => isText(value) && /^(?:warn|error)$/i.test(value) }],
  ["limit", optional({ expected: "a whole number", holds: Number.isInteger })],
  [
    "contract",
    {
      expected: "a mapping such as {enforced: true}",
      holds: (value) => isJsonObject(value) && typeof (value.enforced ?? false) === "boolean"
    }
  ]
];
var RULE_OF = new Map(RULES.flatMap(([keys, rule]) => keys.split(" ").map((key) => [key, rule])));
function checkLayer(kind, values, placeOf) {
  for (const [written, value = null] of Object.entries(values)) {
    const key = hookKey(written);
    const rule = Object.hasOwn(DEFAULT_CONFIG[kind], key) ? RULE_OF.get(key) : void 0;
    if (!rule || rule.holds(value)) continue;
    throw new ProjectError(`The config '${written}' must be ${rule.expected}, not ${JSON.stringify(value)}.`, {
      ...placeOf(written),
      hint: isText(value) && !rule.holds("") ? "Correct the value. A template in YAML gives text unless it ends in '| as_bool' or '| as_number'." : "Correct the value, or remove the key."
    });
  }
  return values;
}
function layerOf(kind, section) {
  return checkLayer(kind, section.json(), (key) => section.at(key));
}

// src/project/config/project-config.ts
var TREE_KEYS = {
  model: "models",
  analysis: "models",
  operation: "models",
  seed: "seeds",
  snapshot: "snapshots",
  test: "data_tests",
  source: "sources",
  exposure: "exposures",
  unit_test: "unit_tests"
};
function isHook(path) {
  return path.some((key) => /^[+ ]*(?:pre|post)[-_]hook$/.test(String(key)));
}
function settingsOf(section) {
  const keys = section.keys().filter((key) => key.startsWith("+") || !(section.get(key) instanceof Dict));
  return Object.fromEntries(keys.map((key) => [key.replace(/^\+/, "").trim(), section.jsonAt(key)]));
}
var Level = class _Level {
  /** This level and those around it, from the outside in. */
  layers;
  /** Their sum, over the defaults. */
  merged;
  /** Each is read when a resource first needs it, so a stale path cannot stop the project. */
  #children = /* @__PURE__ */ new Map();
  constructor(kind, rendered, written, outer = []) {
    const placeOf = (key) => rendered.at(rendered.has(key) ? key : `+${key}`);
    this.layers = [
      ...outer,
      { config: checkLayer(kind, settingsOf(rendered), placeOf), unrendered: settingsOf(written) }
    ];
    this.merged = withLayers(kind, { config: DEFAULT_CONFIG[kind], unrendered: {} }, this.layers);
    for (const name of written.keys()) {
      if (name.startsWith("+") || !(written.get(name) instanceof Dict)) continue;
      this.#children.set(name, () => new _Level(kind, rendered.section(name), written.section(name), this.layers));
    }
  }
  /** The innermost level on the way to a resource. */
  find(fqn, depth = 0) {
    const name = fqn[depth] ?? "";
    const child = this.#children.get(name);
    if (!child) return this;
    const level = child instanceof _Level ? child : child();
    this.#children.set(name, level);
    return level.find(fqn, depth + 1);
  }
};
function withLayers(kind, base, layers) {
  const sum = { config: { ...base.config }, unrendered: { ...base.unrendered } };
  for (const { config, unrendered } of layers) {
    applyLayer(sum.config, DEFAULT_CONFIG[kind], config);
    Object.assign(sum.unrendered, unrendered);
  }
  return sum;
}
var ProjectConfig = class {
  #root;
  #renderer;
  #trees = /* @__PURE__ */ new Map();
  constructor(root, renderer) {
    this.#root = root;
    this.#renderer = renderer;
  }
  /**
   * A resource's config: its package's dbt_project.yml from the outside in, then its own layers, and for a resource
   * of an installed package the root project's dbt_project.yml last.
   */
  configure(kind, owner, fqn, own) {
    const layers = own.map((values) => ({ config: values, unrendered: values }));
    if (owner !== this.#root) layers.push(...this.#tree(kind, this.#root).find(fqn).layers);
    return withLayers(kind, this.#tree(kind, owner).find(fqn).merged, layers);
  }
  /** What the dbt_project.yml files alone give. Resources may share it, so it must not be changed. */
  inherited(kind, owner, fqn) {
    return (owner === this.#root ? this.#tree(kind, owner).find(fqn).merged : this.configure(kind, owner, fqn, [])).config;
  }
  #tree(kind, owner) {
    const trees = this.#trees.get(owner) ?? {};
    if (!trees[kind]) {
      const { settings } = owner;
      const written = settings.section(kind === "test" && !settings.has("data_tests") ? "tests" : TREE_KEYS[kind]);
      trees[kind] = new Level(kind, written.render(this.#renderer, isHook), written);
      this.#trees.set(owner, trees);
    }
    return trees[kind];
  }
};

// src/project/properties/references.ts
function readReference(written, place) {
  try {
    const [call2] = new Template(`{{ ${written} }}`).analyze().calls;
    const [last, first, ...extra] = call2?.args.toReversed() ?? [];
    const fits = typeof last === "string" && extra.length === 0;
    if (fits && call2?.name === "source" && typeof first === "string") return { place, source: [first, last] };
    if (fits && call2?.name === "ref") {
      const version = call2.kwargs.get("version") ?? call2.kwargs.get("v");
      const packageName = typeof first === "string" ? first : null;
      return { place, ref: { name: last, package: packageName, version: version ? versionOf(version) : null } };
    }
    throw new ProjectError(`Expected a ref() or a source(), but found: ${written}`, {
      hint: "Write ref('orders') or source('shop', 'orders'), without braces."
    });
  } catch (error) {
    throw blame(error, place);
  }
}

// src/project/properties/exposures.ts
var EXPOSURE_TYPES = ["dashboard", "notebook", "analysis", "ml", "application"];
function identify({ file: file2 }, kind, entry) {
  const name = entry.requiredText("name");
  const owner = entry.section("owner");
  if (owner.get("name") === null && owner.get("email") === null) {
    throw entry.error("owner", `The ${kind} '${name}' has no owner.`, "Add 'owner' with a 'name' or an 'email'.");
  }
  return {
    unique_id: `${kind}.${file2.owner.name}.${name}`,
    resource_type: kind,
    name,
    package_name: file2.owner.name,
    path: file2.path,
    original_file_path: file2.originalPath,
    owner: { email: null, name: null, ...owner.json() }
  };
}
function readGroup(reading, entry) {
  return { entry: identify(reading, "group", entry), place: entry.place };
}
function readExposure(reading, entry) {
  const identity = identify(reading, "exposure", entry);
  const parents = entry.items("depends_on").filter(({ value }) => !/^\s*metric\s*\(/.test(String(value)));
  return {
    owner: reading.file.owner,
    place: entry.place,
    fields: {
      ...identity,
      fqn: [...fqnPrefix(reading.file), identity.name],
      type: entry.oneOf("type", EXPOSURE_TYPES) ?? entry.requiredText("type"),
      label: entry.text("label") ?? null,
      description: descriptionOf(reading, entry),
      maturity: entry.oneOf("maturity", ["low", "medium", "high"]) ?? null,
      url: entry.text("url") ?? null,
      tags: entry.texts("tags")
    },
    config: layerOf("exposure", entry.section("config")),
    meta: entry.section("meta").json(),
    parents: parents.map(({ value, place }) => readReference(value, place))
  };
}
function finishExposure({ fields, meta }, { config, unrendered }) {
  const tags = [.../* @__PURE__ */ new Set([...fields.tags, ...asList(config.tags).map(String)])].sort();
  return {
    ...fields,
    tags,
    config: { ...config, tags, meta: { ...meta, ...asObject(config.meta) } },
    unrendered_config: unrendered,
    depends_on: { macros: [], nodes: [] }
  };
}

// src/project/properties/columns.ts
var CONSTRAINT_TYPES = ["check", "not_null", "unique", "primary_key", "foreign_key", "custom"];
function readConstraint(entry) {
  return {
    type: entry.oneOf("type", CONSTRAINT_TYPES) ?? entry.requiredText("type"),
    name: entry.text("name") ?? null,
    expression: entry.text("expression") ?? null,
    warn_unenforced: entry.flag("warn_unenforced") ?? true,
    warn_unsupported: entry.flag("warn_unsupported") ?? true,
    to: entry.text("to") ?? null,
    to_columns: entry.texts("to_columns")
  };
}
function tagsOf2(entry) {
  return [.../* @__PURE__ */ new Set([...entry.texts("tags"), ...entry.section("config").texts("tags")])];
}
function metaOf(entry) {
  return { ...entry.section("meta").json(), ...entry.section("config").section("meta").json() };
}
function readColumns(reading, entries) {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name, meta, tags] = [entry.requiredText("name"), metaOf(entry), tagsOf2(entry)];
      const column = {
        name,
        description: descriptionOf(reading, entry),
        meta,
        data_type: entry.text("data_type") ?? null,
        constraints: entry.sections("constraints").map(readConstraint),
        quote: entry.flag("quote") ?? null,
        tags,
        config: { meta, tags }
      };
      return [name, column];
    })
  );
}

// src/project/properties/freshness.ts
function readFreshness(holder) {
  if (holder.has("freshness") && holder.get("freshness") === null) return null;
  const rule = holder.section("freshness");
  const limit = (key) => {
    if (rule.has(key) && rule.get(key) === null) return null;
    const written = rule.section(key);
    return {
      count: written.integer("count") ?? null,
      period: written.oneOf("period", ["minute", "hour", "day"]) ?? null
    };
  };
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: rule.text("filter") ?? null };
}
function isSet(limit) {
  return limit !== null && limit.count !== null && limit.period !== null;
}
function hasLimit(rule) {
  return isSet(rule.warn_after) || isSet(rule.error_after);
}
function inherit(outer, inner) {
  if (inner === null) return null;
  if (outer === null) return hasLimit(inner) ? inner : null;
  const limit = (key) => inner[key] === null || isSet(inner[key]) ? inner[key] : outer[key];
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: inner.filter ?? outer.filter };
}
function freshnessConfig(source3, table) {
  const holders = [source3, source3.section("config"), table, table.section("config")];
  const freshness = holders.map(readFreshness).reduce(inherit, NO_FRESHNESS);
  return { ...(freshness === null || hasLimit(freshness)) && { freshness }, ...loadedAt(source3, table) };
}
function loadedAt(source3, table) {
  const [inherited, own] = [source3, table].map((entry) => {
    const read3 = (key) => entry.text(key) ?? entry.section("config").text(key);
    const [field, query] = [read3("loaded_at_field"), read3("loaded_at_query")];
    if (!field || !query) return { field, query };
    throw entry.error("loaded_at_query", "'loaded_at_field' and 'loaded_at_query' cannot both be set.", "Keep one.");
  });
  const namesField = table.has("loaded_at_field") || own?.field !== void 0;
  return {
    loaded_at_field: (namesField ? own?.field : inherited?.field) ?? null,
    loaded_at_query: own?.query ?? (namesField ? null : inherited?.query ?? null)
  };
}

// src/project/properties/test-names.ts
var MAX_NAME_LENGTH = 63;
function sortedEntries(dict) {
  return [...dict.entries()].sort(([left], [right]) => {
    const bothNumbers = typeof left !== "string" && typeof right !== "string";
    return (bothNumbers ? Number(left) < Number(right) : str(left) < str(right)) ? -1 : 1;
  });
}
function synthesizeName(stem, args) {
  const words = sortedEntries(args).filter(([key]) => key !== "model").flatMap(([, value]) => value instanceof Dict ? [...value.values()] : value).map((value) => str(value).replace(/\W+/g, "_"));
  const full = `${stem}_${words.join("__")}`;
  if ([...full].length <= MAX_NAME_LENGTH) return { full, short: full };
  return { full, short: `${[...stem].slice(0, 30).join("")}_${md5(full)}` };
}
function testHash(fullName, name, namespace, args) {
  return md5(fullName + canonical(Dict.of({ kwargs: args, name, namespace }))).slice(-10);
}
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (!(value instanceof Dict)) return repr(str(value));
  const members = sortedEntries(value).map(([key, member2]) => `${repr(key)}: ${canonical(member2)}`);
  return `{${members.join(", ")}}`;
}

// src/project/properties/generic-tests.ts
var INLINE_CONFIG = `severity tags enabled where limit warn_if error_if fail_calc store_failures store_failures_as
  meta database schema alias`.split(/\s+/);
var NO_CHECKSUM = { name: "none", checksum: "" };
function testsKey(entry) {
  if (!truthy(entry.get("tests"))) return "data_tests";
  if (!entry.has("data_tests")) return "tests";
  throw entry.error("tests", "'tests' and 'data_tests' cannot both be set.", "Move them all under 'data_tests'.");
}
function readTests(reading, tested, entry, columns2) {
  const testsOf = (holder, column) => holder.items(testsKey(holder)).map(({ value, place }) => readTest(reading, tested, column, value, place));
  return [...columns2.flatMap((column) => testsOf(column, column)), ...testsOf(entry)];
}
function readTest(reading, tested, column, item, place) {
  const { file: file2 } = reading;
  const { namespace, name, written } = splitDefinition(item, place);
  const columnName = column ? quotedIfAsked(column, tested) : null;
  const args = new Dict(written.dict.entries());
  args.delete("test_name");
  args.delete("arguments");
  if (columnName !== null) args.set("column_name", columnName);
  for (const [key, value] of written.section("arguments").dict.entries()) args.set(key, value);
  const all = new Section(args, place);
  if (args.has("model")) throw all.error("model", "A test cannot have an argument named 'model'.", "Rename it.");
  args.set("model", `{{ get_where_subquery(${referenceTo(tested)}) }}`);
  const config = takeConfig(reading, all);
  const [givenName, description] = [all.text("name"), descriptionOf(reading, all)];
  for (const key of ["config", "name", "description"]) args.delete(key);
  const { full, short } = givenName ? { full: givenName, short: givenName } : synthesizeName(nameStem(tested, namespace, name), args);
  if (short !== full && !config.has("alias")) config.set("alias", short);
  const settings = new Section(config, place);
  return {
    id: `test.${file2.owner.name}.${full}.${testHash(full, name, namespace, args)}`,
    draft: {
      kind: "test",
      owner: file2.owner,
      name: full,
      path: `${short}.sql`,
      originalPath: file2.originalPath,
      fqn: [...testFqnPrefix(file2), full],
      code: `{{ ${namespace ? `${namespace}.` : ""}test_${name}(**${TEST_ARGUMENTS}) }}${configCall(config)}`,
      place,
      checksum: NO_CHECKSUM,
      embedded: true
    },
    tested,
    args,
    metadata: { name, namespace, kwargs: toPlain(args) },
    config: checkLayer("test", settings.json(), () => place),
    columnName,
    tags: [...tested.tags ?? [], ...column ? tagsOf2(column) : [], ...settings.texts("tags")].sort(),
    description
  };
}
function splitDefinition(item, place) {
  const outer = new Section(item instanceof Dict ? item : new Dict([[repr(item), null]]), place);
  const [onlyKey = "", ...others] = outer.keys();
  const isFlat = outer.has("test_name");
  const fullName = typeof item === "string" ? item : isFlat ? outer.requiredText("test_name") : onlyKey;
  const [, namespace = null, name] = /^(?:([A-Za-z_]\w*)\.)?([A-Za-z_]\w*)/.exec(fullName) ?? [];
  if (name === void 0 || item === null || !isFlat && others.length > 0) {
    throw new ProjectError("A test must be a name, or one name with its arguments under it.", {
      ...place,
      hint: "Indent the arguments further than the test's name."
    });
  }
  return { namespace, name, written: isFlat ? outer : outer.section(onlyKey) };
}
function quotedIfAsked(column, tested) {
  const name = column.requiredText("name");
  return column.flag("quote") ?? tested.quoteColumns ? quoteName(name) : name;
}
function referenceTo(tested) {
  if ("source" in tested) return `source('${tested.source.join("', '")}')`;
  const { name, version } = tested.ref;
  return version === null ? `ref('${name}')` : `ref('${name}', version='${version}')`;
}
function nameStem(tested, namespace, name) {
  const prefix = namespace ? `${namespace}_` : "";
  if ("source" in tested) return `${prefix}source_${name}_${tested.source.join("_")}`;
  return `${prefix}${name}_${tested.ref.name}${tested.ref.version === null ? "" : `_v${tested.ref.version}`}`;
}
function takeConfig({ renderer }, all) {
  const nested = all.section("config");
  const config = new Dict();
  for (const key of /* @__PURE__ */ new Set([...INLINE_CONFIG, ...nested.keys()])) {
    const inline = INLINE_CONFIG.includes(key) ? all.get(key) : null;
    if (truthy(inline) && nested.has(key)) {
      throw nested.error(key, `'${key}' is set both in the test's config and beside it.`, "Keep the one in 'config'.");
    }
    if (INLINE_CONFIG.includes(key)) all.dict.delete(key);
    const value = renderer.value(nested.get(key) ?? inline, nested.at(key));
    if (value !== null) config.set(key, value);
  }
  return config;
}
function configCall(config) {
  const settings = Array.from(config.entries(), ([key, value]) => {
    return `${key}=${typeof value === "string" ? `"${value.replaceAll('"', '\\"')}"` : repr(value)}`;
  });
  return settings.length === 0 ? "" : `{{ config(${settings.join(",")}) }}`;
}

// src/project/properties/sources.ts
function readSource(reading, written, override) {
  const { file: file2 } = reading;
  const source3 = overridden(written, override);
  const sourceName = source3.requiredText("name");
  const overrides = new Map(override?.sections("tables").map((table) => [table.requiredText("name"), table]));
  return written.sections("tables").map((writtenTable) => {
    const name = writtenTable.requiredText("name");
    const table = overridden(writtenTable, overrides.get(name));
    const columns2 = table.sections("columns");
    const quote3 = (part) => table.section("quoting").flag(part) ?? source3.section("quoting").flag(part) ?? null;
    const tested = {
      source: [sourceName, name],
      fileKey: `sources.${sourceName}`,
      tags: [...source3.texts("tags"), ...table.texts("tags")],
      quoteColumns: quote3("column") ?? void 0
    };
    return {
      owner: file2.owner,
      place: table.place,
      fields: {
        unique_id: `source.${file2.owner.name}.${sourceName}.${name}`,
        resource_type: "source",
        name,
        package_name: file2.owner.name,
        path: file2.originalPath,
        original_file_path: file2.originalPath,
        fqn: [...fqnPrefix(file2), sourceName, name],
        source_name: sourceName,
        source_description: descriptionOf(reading, source3),
        loader: source3.text("loader") ?? "",
        database: source3.text("database") || source3.text("dbname") || null,
        schema: source3.text("schema") || sourceName,
        identifier: table.text("identifier") || name,
        quoting: {
          database: quote3("database"),
          schema: quote3("schema"),
          identifier: quote3("identifier"),
          column: quote3("column")
        },
        external: table.get("external") === null ? null : { ...NO_EXTERNAL, ...table.section("external").json() },
        description: descriptionOf(reading, table),
        columns: readColumns(reading, columns2)
      },
      config: configOf(source3, table),
      tests: readTests(reading, tested, table, columns2)
    };
  });
}
var NO_EXTERNAL = { location: null, file_format: null, row_format: null, tbl_properties: null, partitions: null };
function overridden(entry, override) {
  return override ? new Section(new Dict([...entry.dict.entries(), ...override.dict.entries()]), entry.place) : entry;
}
function configOf(source3, table) {
  const { freshness: _, ...written } = {
    ...layerOf("source", source3.section("config")),
    ...layerOf("source", table.section("config"))
  };
  return {
    ...written,
    ...freshnessConfig(source3, table),
    meta: { ...metaOf(source3), ...metaOf(table) },
    tags: [.../* @__PURE__ */ new Set([...tagsOf2(source3), ...tagsOf2(table)])].sort()
  };
}
function finishSource(draft, configured2, database, quoting) {
  const { fields, place, owner } = draft;
  const own = fields.quoting;
  const settings = new Section(
    fromPlain(configured2.config),
    draft.config.freshness ? place : owner.settings.at("sources")
  );
  const freshness = readFreshness(settings);
  const tags = new Section(fromPlain(configured2.unrendered), place).texts("tags");
  const path = { database: fields.database ?? database, schema: fields.schema, identifier: fields.identifier };
  const quote3 = {
    database: own.database ?? quoting.database ?? null,
    schema: own.schema ?? quoting.schema ?? null,
    identifier: own.identifier ?? quoting.identifier ?? null
  };
  return {
    ...fields,
    database: path.database,
    relation_name: renderRelation({ path, quote: quote3 }),
    loaded_at_field: settings.text("loaded_at_field") ?? null,
    loaded_at_query: settings.text("loaded_at_query") ?? null,
    freshness,
    meta: settings.section("meta").json(),
    tags,
    config: { ...configured2.config, freshness, tags },
    unrendered_config: configured2.unrendered
  };
}

// src/project/selectors.ts
var SHORTHAND = /^(@)?(?:(\d*)(\+))?(?:([\w.]+):)?(.*?)(?:(\+)(\d*))?$/s;
function readSelectors(file2) {
  const selectors = /* @__PURE__ */ new Map();
  for (const entry of file2.sections("selectors")) {
    const name = entry.requiredText("name");
    if (selectors.has(name)) throw entry.error("name", `The selector '${name}' is defined twice.`, "Rename one.");
    const normalise = (definition) => {
      if (typeof definition === "string") return spellOut(definition);
      const [key, ...otherKeys] = isJsonObject(definition) ? Object.keys(definition) : [];
      if (!isJsonObject(definition) || key === void 0) {
        const hint2 = "Write a selection such as 'tag:nightly', or a mapping with 'method' and 'value'.";
        throw entry.error("definition", `The selector '${name}' has an empty or invalid definition.`, hint2);
      }
      const operator = ["union", "intersection"].find((each) => each in definition) ?? key;
      const operands = definition[operator];
      if (["union", "intersection", "exclude"].includes(operator) && Array.isArray(operands)) {
        if (operator !== "exclude" || otherKeys.length === 0) return { [operator]: operands.map(normalise) };
      }
      const criterion = otherKeys.length === 0 ? { method: key, value: definition[key] } : definition;
      if (criterion.method !== "selector") return criterion;
      const inlined = selectors.get(String(criterion.value))?.definition;
      if (inlined) return inlined;
      throw entry.error(
        "definition",
        `No selector named '${criterion.value}' comes before '${name}'.`,
        "Define it above."
      );
    };
    selectors.set(name, { ...entry.json(), definition: normalise(entry.jsonAt("definition")) });
  }
  return Object.fromEntries(selectors);
}
function spellOut(text2) {
  const [, at, parentsDepth, parents, method, value = "", children, childrenDepth] = SHORTHAND.exec(text2) ?? [];
  const implied = value.includes("/") ? "path" : /\.(?:sql|py|csv)$/i.test(value) ? "file" : "fqn";
  return {
    ...at && { childrens_parents: true },
    ...parents && { parents: true },
    ...parentsDepth && { parents_depth: parentsDepth },
    method: method ?? implied,
    value,
    ...children && { children: true },
    ...childrenDepth && { children_depth: childrenDepth }
  };
}

// src/manifest/format.ts
var stateFormat = 1;
var manifestSchemaUrl = "https://schemas.getdbt.com/dbt/manifest/v12.json";
var sourcesSchemaUrl = "https://schemas.getdbt.com/dbt/sources/v3.json";
var runResultsSchemaUrl = "https://schemas.getdbt.com/dbt/run-results/v6.json";

// src/project/suggest.ts
function didYouMean(name, candidates) {
  let nearest;
  let limit = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < limit) [nearest, limit] = [candidate, distance];
  }
  return nearest && `Did you mean '${nearest}'?`;
}
function editDistance(left, right) {
  let above = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (let row = 0; row < left.length; row++) {
    const current2 = [row + 1];
    for (let column = 0; column < right.length; column++) {
      const replace4 = (above[column] ?? 0) + (left[row] === right[column] ? 0 : 1);
      current2.push(Math.min(replace4, (above[column + 1] ?? 0) + 1, (current2[column] ?? 0) + 1));
    }
    above = current2;
  }
  return above[right.length] ?? 0;
}

// src/project/resolve/graph.ts
function fillMaps(manifest) {
  const { nodes, sources, exposures, unit_tests, groups, parent_map, child_map, group_map } = manifest;
  const members = [nodes, sources, exposures, unit_tests].flatMap((section) => Object.values(section));
  for (const { unique_id } of members) child_map[unique_id] = [];
  for (const member2 of members) {
    const parents = member2.resource_type === "source" ? [] : member2.depends_on.nodes.toSorted();
    parent_map[member2.unique_id] = parents;
    for (const parent of parents) child_map[parent]?.push(member2.unique_id);
  }
  for (const children of Object.values(child_map)) children.sort();
  for (const { name } of Object.values(groups)) group_map[name] = [];
  for (const { unique_id, group: group2 } of Object.values(nodes)) if (group2 !== null) group_map[group2]?.push(unique_id);
}
function findCycle(parentsOf2) {
  const finished = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  const path = [];
  const enter = (id) => {
    if (finished.has(id)) return;
    open.set(id, (parentsOf2[id] ?? []).values());
    path.push(id);
  };
  for (const start of Object.keys(parentsOf2)) {
    enter(start);
    for (let id = path.at(-1); id !== void 0; id = path.at(-1)) {
      const parent = open.get(id)?.next().value;
      if (parent === void 0) {
        finished.add(id);
        open.delete(id);
        path.pop();
      } else if (open.has(parent)) {
        return [...path.slice(path.indexOf(parent)), parent];
      } else {
        enter(parent);
      }
    }
  }
  return void 0;
}

// src/project/resolve/link.ts
var MissingParent = class extends ProjectError {
  isDisabled;
  constructor(message, details, isDisabled) {
    super(message, details);
    this.isDisabled = isDisabled;
  }
};
var Linker = class {
  enabled;
  disabled;
  #project;
  constructor(project, { nodes, sources, disabled }) {
    const turnedOff = Object.values(disabled).flat().filter((entry) => "relation_name" in entry);
    this.enabled = new References([...Object.values(nodes), ...Object.values(sources)], project.lookup);
    this.disabled = new References(turnedOff, project.lookup);
    this.#project = project;
  }
  /** `placeOf` is asked only if there is an error to report. */
  idOf(parent, reader, placeOf) {
    let found;
    try {
      found = find(this.enabled, parent, reader.package_name);
      if (found?.resource_type === "model") this.#checkAccess(found, reader);
    } catch (error) {
      throw blame(error, placeOf(), reader.unique_id);
    }
    if (found) return found.unique_id;
    const details = { ...placeOf(), node: reader.unique_id };
    const written = "ref" in parent ? describeRef(parent.ref) : `source('${parent.source.join("', '")}')`;
    const turnedOff = find(this.disabled, parent, reader.package_name);
    if (turnedOff) {
      const hint2 = "Enable it, or disable what reads it too.";
      throw new MissingParent(
        `${written} names a ${turnedOff.resource_type} that is disabled.`,
        { ...details, hint: hint2 },
        true
      );
    }
    const what = "ref" in parent ? "model, seed or snapshot" : "source";
    throw new MissingParent(`${written} names no ${what}.`, { ...details, hint: this.#suggest(parent) }, false);
  }
  /** A generic test belongs to the node that it is declared on, and to that node's group. */
  attach(test, ref) {
    const own = { ...ref, package: test.package_name };
    const tested = this.enabled.node(own, test.package_name) ?? this.disabled.node(own, test.package_name);
    if (!tested) return;
    test.attached_node = tested.unique_id;
    test.group = tested.group;
  }
  /** The line of a node's code that names this parent, or its first line. */
  placeIn(draft, parent) {
    const { code, place, embedded, language } = draft;
    if (embedded || language) return place;
    const [callee, name] = "ref" in parent ? ["ref", parent.ref.name] : ["source", parent.source[1]];
    const { calls } = this.#project.surroundings.templates.get(code, place).analyze();
    const call2 = calls.find((each) => each.name === callee && each.args.at(-1) === name);
    return { file: place.file, line: call2?.line ?? place.line };
  }
  #suggest(parent) {
    if ("source" in parent) {
      const hint3 = didYouMean(parent.source.join("."), this.enabled.sourceNames());
      return hint3 ?? "Declare it under 'sources' in a properties file.";
    }
    const { name, package: packageName, version } = parent.ref;
    const names = [...this.enabled.nodeNames()];
    if (packageName !== null && names.includes(name)) return `'${name}' is not in the package '${packageName}'.`;
    const hint2 = didYouMean(version === null ? name : `${name}.v${version}`, names);
    return hint2 ?? "If it was deleted or renamed, change what reads it too.";
  }
  #checkAccess(model, reader) {
    if (model.access === "private" && (!reader.group || reader.group !== model.group)) {
      throw new ProjectError(`The model '${model.name}' is private to the group '${model.group}'.`, {
        hint: "Put what reads it in that group, or set its access to protected."
      });
    }
    if (model.access === "public" || model.package_name === reader.package_name) return;
    const owner = this.#project.packages.find(({ name }) => name === model.package_name);
    if (!owner?.settings.flag("restrict-access")) return;
    throw new ProjectError(`The package '${owner.name}' keeps its model '${model.name}' to itself.`, {
      hint: "Read one of its public models."
    });
  }
};
function find(references, parent, from) {
  if ("ref" in parent) return references.node(parent.ref, from);
  const [source3 = "", table = ""] = parent.source;
  return references.source(source3, table, from);
}

// src/project/resolve/assembly.ts
var Assembly = class {
  manifest;
  #project;
  #definitions;
  constructor(project, definitions, target, quoting) {
    this.#project = project;
    this.#definitions = definitions;
    this.manifest = emptyManifest(project, target, quoting);
  }
  /** Adds to a section of the manifest, or to `disabled`. Says whether it is enabled. */
  add(section, entry, place) {
    if (entry.config.enabled === false) this.#disable(entry);
    else this.#definitions.add(section, { entry, place });
    return entry.config.enabled !== false;
  }
  /** Says whether the node stays: a test of something that is missing or disabled is disabled too. */
  link({ node: node2, draft }, linker) {
    try {
      const ids = parentsOf(node2).map((parent) => linker.idOf(parent, node2, () => linker.placeIn(draft, parent)));
      node2.depends_on.nodes = [...new Set(ids)];
      return true;
    } catch (error) {
      if (node2.resource_type !== "test" || !(error instanceof MissingParent)) throw error;
      const { file: file2, line } = error.details;
      if (!error.isDisabled) this.#project.note(`Warning: the test in ${file2}, line ${line} is off: ${error.message}`);
      node2.config.enabled = false;
      delete this.manifest.nodes[node2.unique_id];
      this.#disable(node2);
      return false;
    }
  }
  /** One test, or one for each version of its model that it covers. */
  addUnitTest(draft, config, linker) {
    const { fields, place, owner } = draft;
    const ref = { name: fields.model, package: owner.name, version: null };
    const model = linker.enabled.node(ref, owner.name);
    const fail = (message, hint2) => new ProjectError(message, { ...place, node: fields.unique_id, hint: hint2 });
    if (!model && !linker.disabled.node(ref, owner.name)) {
      const hint2 = didYouMean(fields.model, linker.enabled.nodeNames()) ?? "If the model was deleted, delete its test too.";
      throw fail(`The unit test '${fields.name}' is for '${fields.model}', which is not a model.`, hint2);
    }
    const versions = linker.enabled.versionsOf(fields.model, owner.name);
    const covered = versions.filter(({ version }) => draft.covers(version ?? ""));
    if (versions.length > 0 && covered.length === 0) {
      throw fail(`The unit test '${fields.name}' covers no version of '${fields.model}'.`, "Correct its 'versions'.");
    }
    for (const tested of covered.length > 0 ? covered : [model]) {
      const version = tested?.version ?? null;
      const unitTest2 = {
        ...fields,
        unique_id: version === null ? fields.unique_id : `${fields.unique_id}_v${version}`,
        config: tested ? config : { ...config, enabled: false },
        schema: model?.schema ?? null,
        version,
        depends_on: { macros: [], nodes: tested ? [tested.unique_id] : [] }
      };
      this.add(this.manifest.unit_tests, unitTest2, place);
    }
  }
  finish(built, linker) {
    const { manifest } = this;
    fillMaps(manifest);
    const cycle = findCycle(manifest.parent_map);
    if (cycle) throw cycleError(cycle, built, linker);
    const varHashes = {};
    const seedHashes = {};
    for (const { node: node2, draft, varHashes: hashes } of built) {
      if (hashes) varHashes[node2.unique_id] = hashes;
      if (draft.seedHash) seedHashes[node2.unique_id] = draft.seedHash;
    }
    const projectVars = this.#project.packages.map(({ name, settings }) => [name, settings.section("vars").json()]);
    manifest.slim_ci = {
      format: stateFormat,
      var_hashes: varHashes,
      project_vars: Object.fromEntries(projectVars),
      seed_hashes: seedHashes
    };
    return manifest;
  }
  #disable(entry) {
    const { disabled } = this.manifest;
    disabled[entry.unique_id] = [...disabled[entry.unique_id] ?? [], entry];
  }
};
function parentsOf({ refs, sources }) {
  return [...sources.map((source3) => ({ source: source3 })), ...refs.map((ref) => ({ ref }))];
}
function cycleError(cycle, built, linker) {
  const byId = new Map(built.map((each) => [each.node.unique_id, each]));
  const names = cycle.map((id) => byId.get(id)?.node.name ?? id);
  const [first, second = ""] = [byId.get(cycle[0] ?? ""), names[1]];
  return new ProjectError(`The refs form a cycle, where each reads the next: ${names.join(" -> ")}.`, {
    ...first && linker.placeIn(first.draft, { ref: { name: second, package: null, version: null } }),
    node: cycle[0],
    hint: cycle.length === 2 ? "A model reads its own table with {{ this }}." : "Remove one of these refs."
  });
}
function emptyManifest({ root, macros, docs, surroundings }, target, quoting) {
  const { invocation } = surroundings;
  return {
    metadata: {
      dbt_schema_version: manifestSchemaUrl,
      dbt_version: DBT_VERSION,
      generated_at: invocation.startedAt.toISOString(),
      invocation_id: invocation.id,
      env: {},
      project_name: root.name,
      project_id: md5(root.name),
      adapter_type: target.type,
      quoting: { ...quoting, column: null }
    },
    nodes: {},
    sources: {},
    macros: { ...macros.macros },
    docs: { ...docs },
    exposures: {},
    unit_tests: {},
    selectors: {},
    disabled: {},
    groups: {},
    metrics: {},
    saved_queries: {},
    semantic_models: {},
    parent_map: {},
    child_map: {},
    group_map: {}
  };
}

// src/project/properties/patches.ts
var PATCH_KEYS = {
  models: "model",
  seeds: "seed",
  snapshots: "snapshot",
  analyses: "analysis",
  data_tests: "test"
};
var OUTER_CONFIG = ["meta", "docs", "group", "contract", "access"];
function readPatches(reading, key, entry) {
  const [kind, name] = [PATCH_KEYS[key], entry.requiredText("name")];
  const versions = entry.sections("versions");
  const testsOf = (holder, columns3, version) => {
    const ref = { name, package: null, version };
    const tested = { ref, fileKey: `${key}.${name}`, quoteColumns: entry.flag("quote_columns") };
    return kind === "analysis" || kind === "test" ? [] : readTests(reading, tested, holder, columns3);
  };
  const columns2 = entry.sections("columns");
  const patch = {
    kind,
    name,
    file: reading.file,
    place: entry.place,
    description: descriptionOf(reading, entry),
    columns: readColumns(reading, columns2),
    config: configOf2(kind, entry),
    constraints: constraintsOf(entry),
    deprecationDate: deprecationDateOf(entry),
    tests: versions.length === 0 ? testsOf(entry, columns2, null) : []
  };
  if (versions.length === 0) return [patch];
  const latest = latestVersion(entry, versions.map(numberOf));
  return versions.map((version) => {
    const v = numberOf(version);
    const ownColumns = columnsOfVersion(columns2, version);
    const files = [version.text("defined_in") ?? `${name}_v${v}`, ...String(v) === String(latest) ? [name] : []];
    return {
      ...patch,
      place: version.place,
      description: descriptionOf(reading, version) || patch.description,
      columns: readColumns(reading, ownColumns),
      config: deepMerge(patch.config, configOf2(kind, version)),
      constraints: version.items("constraints").length > 0 ? constraintsOf(version) : patch.constraints,
      deprecationDate: deprecationDateOf(version),
      version: { v, latest, files },
      tests: testsOf(version.get(testsKey(version)) === null ? entry : version, ownColumns, v)
    };
  });
}
function snapshotDraft(file2, entry) {
  const name = entry.requiredText("name");
  return {
    kind: "snapshot",
    owner: file2.owner,
    name,
    path: `${file2.path}/${name}.sql`,
    originalPath: file2.originalPath,
    fqn: [...fqnPrefix(file2), name],
    code: `select * from {{ ${entry.requiredText("relation")} }}`,
    place: entry.at("relation"),
    checksum: file2.checksum,
    embedded: true
  };
}
function configOf2(kind, entry) {
  const config = layerOf(kind, entry.section("config"));
  for (const key of OUTER_CONFIG.filter((each) => entry.get(each) !== null)) {
    if (key in config)
      throw entry.error(key, `'${key}' is set both in 'config' and beside it.`, "Keep the one in 'config'.");
    Object.assign(
      config,
      checkLayer(kind, { [key]: entry.jsonAt(key) }, () => entry.at(key))
    );
  }
  return config;
}
function constraintsOf(entry) {
  return entry.sections("constraints").map((each) => ({ ...readConstraint(each), columns: each.texts("columns") }));
}
function deprecationDateOf(entry) {
  const text2 = entry.text("deprecation_date");
  if (text2 === void 0) return null;
  const date2 = DateTime.parse(text2.length === 10 ? `${text2} 00:00:00` : text2);
  if (date2) return date2.isoformat() + (date2.offset === void 0 ? "+00:00" : "");
  throw entry.error("deprecation_date", `'${text2}' is not a date.`, "Write it as 2030-01-31.");
}
function numberOf(version) {
  if (version.get("v") === null) throw version.error("v", "'v' is missing.", "Start each version with '- v: 1'.");
  return versionOf(version.get("v"));
}
function latestVersion(entry, versions) {
  const names = versions.map(String);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw entry.error("versions", `Version ${repeated} is listed twice.`, "Remove one of the two.");
  if (entry.get("latest_version") === null) {
    const isLater2 = (a, b) => Number.isNaN(+a - +b) ? `${a}` > `${b}` : +a > +b;
    return versions.reduce((latest2, version) => isLater2(version, latest2) ? version : latest2);
  }
  const latest = versionOf(entry.get("latest_version"));
  if (names.includes(String(latest))) return latest;
  throw entry.error("latest_version", `There is no version ${latest}.`, `Use one of: ${names.join(", ")}.`);
}
function columnsOfVersion(shared, version) {
  const items2 = version.sections("columns");
  const choice = items2.find((item) => item.has("include"));
  const [included, excluded] = [choice?.texts("include") ?? ["all"], choice?.texts("exclude") ?? []];
  const takesAll = included.includes("all") || included.includes("*");
  const kept = shared.filter((column) => {
    const name = column.requiredText("name");
    return (takesAll || included.includes(name)) && !excluded.includes(name);
  });
  return [...kept, ...items2.filter((item) => item !== choice)];
}
function deepMerge(model, version) {
  const merged = Object.entries(version).map(([key, value]) => {
    const earlier = model[key];
    if (Array.isArray(value)) return [key, [...value, ...asList(earlier)]];
    return [key, isJsonObject(value) && isJsonObject(earlier) ? deepMerge(earlier, value) : value];
  });
  return { ...model, ...Object.fromEntries(merged) };
}

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns2) {
  const normalizedColumns = [];
  for (let i = 0, l = columns2.length; i < l; i++) {
    const column = columns2[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length2 = this.length + val.length;
      if (length2 >= this.size) {
        this.resize();
        if (length2 >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length2 = this.length++;
      if (length2 === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length2);
    }
  }
  append(val) {
    const length2 = this.length++;
    if (length2 === this.size) {
      this.resize();
    }
    this.buf[length2] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length2 = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length2);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter) => delimiter.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore = function(str3) {
  return str3.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date2 = Date.parse(value);
      return !isNaN(date2) ? new Date(date2) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object(options.delimiter_auto)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object(options.delimiter_auto.preferred)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record) => records2.push(record);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record], line) => {
    for (let i = 0, l = record.length; i < l; i++) {
      const code = record.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result2 = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result2.char_code);
};
var std = function(array) {
  const n = array.length;
  if (n === 0) return 0;
  const mean = array.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array.map((x) => Math.pow(x - mean, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record) {
  return record.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote: quote3 } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote3.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote3.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote: quote3, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote: quote3 } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote3.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote3.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote3.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote3.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote3.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote3.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote3.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote3);
                pos += quote3.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote3.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns: columns2,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record.length;
      if (columns2 === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns2 === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns2 === false ? new CsvError(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        ) : new CsvError(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns2.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns2 !== false) {
          const obj = {};
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns2[i] === void 0 || columns2[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns2[i].name)) {
              if (Array.isArray(obj[columns2[i].name])) {
                obj[columns2[i].name] = obj[columns2[i].name].concat(record[i]);
              } else {
                obj[columns2[i].name] = [obj[columns2[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns2[i].name, {
                value: record[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record : [record[objname], record],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record : firstLineToHeaders.call(null, record);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record = on_record.call(null, record, info2);
        } catch (err) {
          return err;
        }
        if (record === void 0 || record === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns: columns2, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns2);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote: quote3 } = this.options;
      if (quote3 === null) return false;
      const l = quote3.length;
      for (let i = 0; i < l; i++) {
        if (quote3[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns: columns2, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns2 === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns: columns2 } = this.options;
      const isColumns = Array.isArray(columns2);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns2.length > this.state.record.length ? columns2[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/sync.js
var parse2 = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record) => {
    if (parser.options.objname === void 0) records.push(record);
    else {
      records[record[0]] = record[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/project/properties/unit-tests.ts
var FORMATS = { dict: "Dict", csv: "CSV", sql: "SQL" };
function readUnitTest(reading, entry) {
  const { file: file2 } = reading;
  const [name, model] = [entry.requiredText("name"), entry.requiredText("model")];
  const given = entry.sections("given").map((each) => ({ input: each.requiredText("input"), ...load2(file2.owner, each) }));
  const expected2 = load2(file2.owner, entry.section("expect"));
  const overrides = partsOf2(entry, "overrides", ["macros", "vars", "env_vars"], () => new Dict());
  const versions = partsOf2(entry, "versions", ["include", "exclude"], () => null);
  const listed2 = (key) => entry.section("versions").items(key).map(({ value }) => String(versionOf(value)));
  const [included, excluded] = [listed2("include"), listed2("exclude")];
  const printed = [
    model,
    versions ? dataclass("UnitTestNodeVersions", versions) : "None",
    `[${given.map((each) => printFixture("UnitTestInputFixture", each)).join(", ")}]`,
    printFixture("UnitTestOutputFixture", expected2),
    overrides ? dataclass("UnitTestOverrides", overrides) : "None",
    ...given.filter(({ fixture: fixture2 }) => fixture2).map(({ rows }) => typeof rows === "string" ? rows : repr(rows))
  ];
  const stored2 = (loaded) => ({
    ...loaded,
    rows: toPlain(loaded.rows)
  });
  return {
    owner: file2.owner,
    place: entry.place,
    fields: {
      unique_id: `unit_test.${file2.owner.name}.${model}.${name}`,
      resource_type: "unit_test",
      name,
      package_name: file2.owner.name,
      path: file2.path,
      original_file_path: file2.originalPath,
      fqn: [...testFqnPrefix(file2), model, name],
      model,
      given: given.map(stored2),
      expect: stored2(expected2),
      overrides: overrides && toPlain(Dict.of(overrides)),
      versions: versions && toPlain(Dict.of(versions)),
      description: descriptionOf(reading, entry),
      checksum: sha256(printed.join("-"))
    },
    config: layerOf("unit_test", entry.section("config")),
    covers: (version) => !excluded.includes(`${version}`) && (included.length === 0 || included.includes(`${version}`))
  };
}
function partsOf2(entry, key, parts, empty) {
  if (entry.get(key) === null) return null;
  return Object.fromEntries(parts.map((part) => [part, entry.section(key).get(part) ?? empty()]));
}
function dataclass(name, fields, print = (_, value) => repr(value)) {
  const members = Object.entries(fields).map(([key, value]) => `${key}=${print(key, value)}`);
  return `${name}(${members.join(", ")})`;
}
function printFixture(name, loaded) {
  const format = `<UnitTestFormat.${FORMATS[loaded.format]}: '${loaded.format}'>`;
  return dataclass(name, loaded, (key, value) => key === "format" ? format : repr(value));
}
function load2(owner, entry) {
  const format = entry.oneOf("format", ["dict", "csv", "sql"]) ?? "dict";
  const fixture2 = entry.text("fixture") ?? null;
  if (format === "dict") {
    const fromSeed = entry.get("rows") === null && entry.has("input");
    const rows = fromSeed ? seedRows(owner, entry) : entry.sections("rows").map(({ dict }) => dict);
    return { rows: completeRowFirst(rows), format, fixture: fixture2 };
  }
  const text2 = fixture2 === null ? entry.text("rows") ?? entry.requiredText("rows") : fixtureText(owner, entry, fixture2);
  return { rows: format === "sql" ? text2 : completeRowFirst(parseCsv(text2, null, entry.place)), format, fixture: fixture2 };
}
function fixtureText({ folder, paths }, entry, name) {
  const file2 = named(folder.find(paths.test, /^fixtures\/.*\.(?:csv|sql)$/is), name);
  if (file2) return strip(folder.read(file2.originalPath)).replaceAll("\r\n", "\n");
  throw entry.error("fixture", `There is no fixture named '${name}'.`, `Add it under ${paths.test[0]}/fixtures.`);
}
function seedRows({ folder, paths }, entry) {
  const input = readReference(entry.get("input"), entry.at("input"));
  const file2 = "ref" in input ? named(folder.find(paths.seed, /\.csv$/i), input.ref.name) : void 0;
  if (file2) return parseCsv(folder.read(file2.originalPath), "", entry.place);
  throw entry.error("input", "This input has no rows, and it is not a seed.", "Add 'rows', which may be [].");
}
function named(files, name) {
  return files.find(({ path }) => stemOf(path) === name);
}
function parseCsv(text2, blank, place) {
  try {
    const options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    const [header = [], ...rows] = parse2(text2, options);
    return rows.map(
      (row) => new Dict(header.map((name, index) => [name, row[index] === "" ? blank : row[index] ?? null]))
    );
  } catch (cause) {
    throw new ProjectError("The fixture is not valid CSV.", { ...place, hint: "Look for an unclosed quote.", cause });
  }
}
function completeRowFirst(rows) {
  const index = rows.findIndex((row) => ![...row.values()].includes(null));
  const [first, complete] = [rows[0], rows[index]];
  return first && complete ? rows.with(index, first).with(0, complete) : rows;
}

// src/project/properties/declarations.ts
var SEMANTIC_KEYS = ["semantic_models", "metrics", "saved_queries"];
var KNOWN_KEYS = /* @__PURE__ */ new Set([
  ...Object.keys(PATCH_KEYS),
  ...SEMANTIC_KEYS,
  ...["version", "anchors", "macros", "functions", "sources", "exposures", "groups", "unit_tests"]
]);
function readDeclarations(reading, overrideOf, note) {
  const { file: file2 } = reading;
  const { content } = file2;
  if (content.items("functions").length > 0) {
    const hint2 = "Create the function in an on-run-start hook.";
    throw content.error("functions", "slim-ci does not support dbt's user-defined functions.", hint2);
  }
  if (SEMANTIC_KEYS.some((key) => content.get(key) !== null)) {
    note("Semantic models, metrics and saved queries build nothing, and are left out of the manifest.");
  }
  for (const key of content.keys().filter((each) => !KNOWN_KEYS.has(each))) {
    const { file: name, line } = content.at(key);
    note(
      `Warning: '${key}' in ${name}, line ${line} means nothing to dbt. ${didYouMean(key, KNOWN_KEYS) ?? ""}`.trim()
    );
  }
  const patchKeys = Object.keys(PATCH_KEYS);
  return {
    patches: patchKeys.flatMap((key) => entriesOf2(reading, key).flatMap((entry) => readPatches(reading, key, entry))),
    snapshots: entriesOf2(reading, "snapshots").filter((entry) => entry.has("relation")).map((entry) => snapshotDraft(file2, entry)),
    sources: entriesOf2(reading, "sources").filter((entry) => !entry.has("overrides")).flatMap((entry) => readSource(reading, entry, overrideOf(entry.requiredText("name")))),
    exposures: entriesOf2(reading, "exposures").map((entry) => readExposure(reading, entry)),
    groups: entriesOf2(reading, "groups").map((entry) => readGroup(reading, entry)),
    unitTests: entriesOf2(reading, "unit_tests").map((entry) => readUnitTest(reading, entry))
  };
}

// src/project/resolve/declare.ts
function declareAll(project, target, memo) {
  const begin2 = (file2) => {
    const projectName = project.root.name;
    const doc = (name, packageName) => docText(project, name, packageName, file2.owner.name);
    const vars = project.varsFor(file2.owner.name);
    return { file: file2, renderer: new SettingsRenderer(project.surroundings, { vars, target, projectName, doc }) };
  };
  const overrides = /* @__PURE__ */ new Map();
  for (const file2 of project.propertiesFiles) {
    for (const written of file2.content.sections("sources").filter((entry) => entry.has("overrides"))) {
      const reading = begin2(file2);
      const entry = renderEntry(reading, written);
      const key = `${entry.requiredText("overrides")}.${entry.requiredText("name")}`;
      if (overrides.has(key)) throw entry.error("name", `The source ${key} is overridden twice.`, "Keep one override.");
      overrides.set(key, { entry, readsTarget: reading.renderer.readsTarget });
    }
  }
  const declarations = project.propertiesFiles.map(
    (file2) => memo.get(file2, () => {
      const reading = begin2(file2);
      const overrideOf = (sourceName) => {
        const override = overrides.get(`${file2.owner.name}.${sourceName}`);
        if (override?.readsTarget) reading.renderer.readsTarget = true;
        return override?.entry;
      };
      return { ...readDeclarations(reading, overrideOf, project.note), readsTarget: reading.renderer.readsTarget };
    })
  );
  const sources = declarations.flatMap((each) => each.sources);
  for (const [key, { entry }] of overrides) {
    if (sources.some(({ fields }) => key === `${fields.package_name}.${fields.source_name}`)) continue;
    project.note(
      `Warning: ${entry.place.file}, line ${entry.place.line} overrides a source ${key} that does not exist.`
    );
  }
  return declarations;
}
function docText({ docs, root, packages }, name, packageName, from) {
  const searched = packageName ? [packageName] : [root.name, from, ...packages.map((owner) => owner.name)];
  const doc = searched.map((owner) => docs[`doc.${owner}.${name}`]).find((found) => found !== void 0);
  if (doc) return doc.block_contents;
  const names = Object.values(docs).map((each) => each.name);
  throw new ProjectError(`No docs block is named '${name}'.`, {
    hint: didYouMean(name, names) ?? `Add {% docs ${name} %} to a Markdown file beside the models.`
  });
}

// src/project/resolve/memo.ts
var TargetMemo = class {
  #results = /* @__PURE__ */ new Map();
  get(key, compute) {
    const known = this.#results.get(key);
    if (known) return known;
    const result2 = compute();
    if (!result2.readsTarget) this.#results.set(key, result2);
    return result2;
  }
};

// src/project/files/python.ts
var TOKEN2 = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\bdbt\.(?:ref|source|config)\(|[\s\S]/g;
function pythonCallsAsTemplate(code) {
  let depth = 0;
  return code.replace(TOKEN2, (token2) => {
    if (token2.startsWith("#")) return "";
    if (depth === 0) {
      if (!token2.startsWith("dbt.")) return token2.replace(/[^\n]/g, "");
      depth = 1;
      return `{{ ${token2.slice("dbt.".length)}`;
    }
    if (token2 === "(") depth++;
    if (token2 === ")") depth--;
    return depth === 0 ? ") }}" : token2;
  });
}

// src/project/resolve/contracts.ts
function printConstraints(className, constraints) {
  const printed = constraints.map(({ type: type2, ...fields }) => {
    const rest = Object.entries(fields).map(([key, value]) => `${key}=${repr(fromPlain(value))}`);
    return `${className}(type=<ConstraintType.${type2}: '${type2}'>, ${rest.join(", ")})`;
  });
  return `[${printed.join(", ")}]`;
}
function contractOf2(node2) {
  const { enforced, alias_types } = asObject(node2.config.contract);
  const contract = { enforced: enforced === true, alias_types: alias_types !== false, checksum: null };
  if (!contract.enforced || node2.resource_type !== "model" || node2.patch_path === null) return contract;
  const { materialized } = node2.config;
  const columns2 = Object.values(node2.columns).sort((left, right) => left.name < right.name ? -1 : 1);
  const parts = columns2.map(
    ({ name, data_type, constraints }) => `|${name}${data_type ?? "None"}${printConstraints("ColumnLevelConstraint", constraints)}`
  );
  if (materialized === "table" || materialized === "incremental") {
    parts.push(materialized, printConstraints("ModelLevelConstraint", node2.constraints ?? []));
  }
  return { ...contract, checksum: sha256(parts.join("")) };
}

// src/project/resolve/node-fields.ts
function provisionalNode(draft, id, target, config) {
  const { kind, owner, name, fqn, runHook: runHook2 } = draft;
  const node2 = {
    unique_id: id,
    resource_type: kind,
    name,
    package_name: owner.name,
    path: draft.path,
    original_file_path: draft.originalPath,
    fqn: [...fqn],
    database: String(target.database),
    schema: String(target.schema),
    alias: name,
    relation_name: null,
    checksum: draft.checksum,
    config,
    unrendered_config: {},
    tags: runHook2 ? [runHook2.when] : [],
    meta: {},
    group: null,
    description: "",
    columns: {},
    patch_path: null,
    raw_code: draft.code,
    language: draft.language ?? "sql",
    refs: [],
    sources: [],
    depends_on: { macros: [], nodes: [] }
  };
  if (runHook2) node2.index = runHook2.index;
  if (kind === "model")
    Object.assign(node2, { constraints: [], version: null, latest_version: null, deprecation_date: null });
  return node2;
}
function hasRelation2({ resource_type, config }) {
  if (resource_type === "test") return config.store_failures === true;
  return resource_type !== "analysis" && resource_type !== "operation" && config.materialized !== "ephemeral";
}
function applyPatch(node2, patch) {
  node2.patch_path = `${patch.file.owner.name}://${patch.file.originalPath}`;
  node2.description = patch.description;
  node2.columns = patch.columns;
  if (node2.resource_type !== "model") return;
  node2.constraints = patch.constraints;
  node2.deprecation_date = patch.deprecationDate;
  if (patch.version) {
    const { v, latest } = patch.version;
    node2.unique_id = `model.${node2.package_name}.${patch.name}.v${v}`;
    node2.name = patch.name;
    node2.fqn.splice(-1, 1, patch.name, `v${v}`);
    node2.version = v;
    node2.latest_version = latest;
  }
  for (const { type: type2, to } of [
    ...patch.constraints,
    ...Object.values(patch.columns).flatMap((column) => column.constraints)
  ]) {
    if (type2 !== "foreign_key" || typeof to !== "string") continue;
    const parent = readReference(to, patch.place);
    if ("ref" in parent) node2.refs.push(parent.ref);
    else node2.sources.push([...parent.source]);
  }
}
function settleConfig(node2, { config, unrendered }) {
  for (const key in unrendered) {
    if (config[key] === null && key in DEFAULT_CONFIG[node2.resource_type]) config[key] = node2.config[key] ?? null;
  }
  if (node2.resource_type === "test") {
    const { store_failures: stores, store_failures_as: as } = config;
    if (as !== null) config.store_failures = as !== "ephemeral";
    else if (stores !== null) config.store_failures_as = stores ? "table" : "ephemeral";
  }
  node2.config = config;
  node2.unrendered_config = unrendered;
  node2.tags = [.../* @__PURE__ */ new Set([...node2.tags, ...node2.config.tags])];
  node2.meta = node2.config.meta;
  node2.group = typeof config.group === "string" ? config.group : null;
  if (node2.resource_type === "model") node2.access = String(config.access);
  if (node2.resource_type !== "seed") node2.contract = contractOf2(node2);
}

// src/project/resolve/static-models.ts
function callsAsDbtSeesThem(draft, inspection) {
  const calls = inspection.configCalls;
  if (!calls.some((call2) => "grants" in call2) || !isStatic(draft, inspection)) return calls;
  return calls.flatMap((call2) => Object.entries(call2).map(([key, value]) => ({ [key]: value })));
}
function isStatic({ kind, code }, { configCalls, templates: [template], macros }) {
  if (kind !== "model" || !template || macros.length > 0 || code.includes("{%")) return false;
  const { names, calls } = template.analyze();
  return [...names].every((name) => ["ref", "source", "config"].includes(name)) && calls.every(({ args, kwargs }) => ![...args, ...kwargs.values()].includes(void 0)) && configCalls.every((call2) => !("pre_hook" in call2 || "post_hook" in call2) && hasOnlyTextAndFlags(call2));
}
function hasOnlyTextAndFlags(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).every(hasOnlyTextAndFlags);
  return typeof value === "string" || typeof value === "boolean";
}

// src/project/resolve/nodes.ts
var NOTHING = {
  refs: [],
  sources: [],
  configCalls: [],
  macros: [],
  vars: [],
  templates: [],
  readsTarget: false
};
var NodeBuilder = class {
  #project;
  #environment;
  #config;
  #memo;
  #inspector;
  #namers = /* @__PURE__ */ new Map();
  constructor(project, environment, config, memo) {
    this.#project = project;
    this.#environment = environment;
    this.#config = config;
    this.#memo = memo;
    this.#inspector = new Inspector(environment, project.macros);
  }
  fromFile(draft, patch) {
    const node2 = this.#begin(draft, `${draft.kind}.${draft.owner.name}.${draft.name}`);
    const inspect = () => this.#inspector.inspect(node2, () => this.#templateOf(draft), draft.place);
    const code = draft.kind === "seed" ? NOTHING : this.#memo.get(draft, inspect);
    if (patch) applyPatch(node2, patch);
    const layers = [
      draft.language === "python" ? { materialized: "table" } : {},
      patch?.config ?? {},
      this.#callsLayer(draft, node2, callsAsDbtSeesThem(draft, code))
    ];
    return this.#finish(node2, draft, layers, code, void 0);
  }
  fromTest(test) {
    const { draft } = test;
    const node2 = this.#begin(draft, test.id);
    node2.test_metadata = test.metadata;
    node2.column_name = test.columnName;
    node2.file_key_name = test.tested.fileKey;
    node2.attached_node = null;
    node2.description = test.description;
    node2.tags = [...test.tags];
    const code = this.#memo.get(draft, () => this.#inspectTest(node2, test));
    return this.#finish(node2, draft, [this.#callsLayer(draft, node2, [test.config, ...code.configCalls])], code, test);
  }
  #begin(draft, id) {
    return provisionalNode(
      draft,
      id,
      this.#environment.target,
      this.#config.inherited(draft.kind, draft.owner, draft.fqn)
    );
  }
  #templateOf({ code, place, language, embedded }) {
    const { templates } = this.#environment;
    return templates.get(language === "python" ? pythonCallsAsTemplate(code) : code, embedded ? void 0 : place);
  }
  #inspectTest(node2, { draft, tested, metadata, args }) {
    const { macros } = this.#project;
    const [{ name, namespace }, from] = [metadata, draft.owner.name];
    const id = namespace ? macros.inPackage(namespace, `test_${name}`) : macros.find(`test_${name}`, from);
    if (id !== "macro.dbt.test_unique" && id !== "macro.dbt.test_not_null") {
      return this.#inspector.inspect(node2, () => this.#templateOf(draft), draft.place, args);
    }
    const [reads, parents] = "ref" in tested ? ["ref", { refs: [tested.ref] }] : ["source", { sources: [tested.source] }];
    const mentioned = this.#environment.templates.get(`{{ test_${name}(get_where_subquery(${reads}())) }}`);
    return { ...NOTHING, ...parents, templates: [mentioned] };
  }
  #callsLayer({ kind, place }, { unique_id }, calls) {
    return checkLayer(kind, mergeCalls(calls), () => ({ ...place, node: unique_id }));
  }
  #finish(node2, draft, layers, code, test) {
    const { config, unrendered } = this.#config.configure(draft.kind, draft.owner, node2.fqn, layers);
    const custom = { database: config.database, schema: config.schema, alias: config.alias };
    settleConfig(node2, { config, unrendered });
    this.#place(node2, custom);
    const hooks = [...node2.config["pre-hook"] ?? [], ...node2.config["post-hook"] ?? []];
    const inspections = [code];
    for (const { sql } of draft.kind === "test" ? [] : hooks) {
      if (hasJinja(sql))
        inspections.push(
          this.#memo.get(`${draft.place.file} ${node2.unique_id} ${sql}`, () => this.#inspectHook(node2, draft, sql))
        );
    }
    for (const { refs, sources } of inspections) {
      node2.refs.push(...refs);
      node2.sources.push(...sources);
    }
    const { macros, varHashes } = this.#project.usage.ofNode(node2.package_name, inspections);
    node2.depends_on.macros = macros;
    return { node: node2, draft, test, varHashes };
  }
  #inspectHook(node2, { place }, sql) {
    try {
      return this.#inspector.inspect(node2, () => this.#environment.templates.get(sql), place);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      throw new ProjectError(`In the hook ${JSON.stringify(sql.trim())}: ${error.message}`, error.details);
    }
  }
  #place(node2, custom) {
    const namers = this.#namersOf(node2.package_name);
    node2.database = namers.database.nameOf(node2, textOrNull(custom.database)) || null;
    node2.schema = namers.schema.nameOf(node2, textOrNull(custom.schema));
    node2.alias = namers.alias.nameOf(node2, textOrNull(custom.alias));
    if (node2.resource_type === "snapshot") {
      node2.database = textOrNull(node2.config.target_database) || node2.database;
      node2.schema = textOrNull(node2.config.target_schema) || node2.schema;
    }
    if (!hasRelation2(node2)) return;
    const path = { database: node2.database, schema: node2.schema, identifier: node2.alias };
    node2.relation_name = renderRelation({ path, quote: this.#environment.quoting });
  }
  #namersOf(packageName) {
    const namer = (part) => new Namer(this.#environment, this.#project.macros, part, packageName);
    const namers = this.#namers.get(packageName) ?? {
      database: namer("database"),
      schema: namer("schema"),
      alias: namer("alias")
    };
    this.#namers.set(packageName, namers);
    return namers;
  }
};
function textOrNull(value) {
  return typeof value === "string" ? value : null;
}

// src/project/resolve/pair.ts
function pairPatches(drafts, patches, note) {
  const byName = /* @__PURE__ */ new Map();
  for (const draft of drafts) {
    const key = `${draft.kind} ${draft.name}`;
    byName.set(key, [...byName.get(key) ?? [], draft]);
  }
  const paired = /* @__PURE__ */ new Map();
  for (const patch of patches) {
    const { kind, name, place, version } = patch;
    const named2 = (version?.files ?? [name]).map((file2) => byName.get(`${kind} ${file2}`) ?? []);
    const own = named2.map((list2) => list2.filter(({ owner }) => owner === patch.file.owner));
    const described = own.find((list2) => list2.length > 0) ?? (version ? [] : named2.flat());
    if (described.length === 0) {
      note(
        `Warning: ${place.file}, line ${place.line} describes a ${kind} '${version?.files[0] ?? name}' that does not exist.`
      );
    }
    for (const draft of described) {
      const first = paired.get(draft)?.place;
      if (first) {
        throw new ProjectError(`The ${kind} '${name}' is already described in ${first.file}, line ${first.line}.`, {
          ...place,
          node: `${kind}.${draft.owner.name}.${name}`,
          hint: "Join the two entries."
        });
      }
      paired.set(draft, patch);
    }
  }
  return paired;
}

// src/project/resolve/validate.ts
function validateNodes(built, { groups }) {
  const groupNames = new Set(Object.values(groups).map(({ name }) => name));
  const relations2 = /* @__PURE__ */ new Map();
  const names = /* @__PURE__ */ new Map();
  const clash = (each) => {
    const { node: node2 } = each;
    if (node2.relation_name === null && node2.resource_type !== "model") return void 0;
    const relation = JSON.stringify([node2.database, node2.schema, node2.alias]);
    const name = `${node2.package_name}.${node2.name}`;
    const [sameRelation2, sameName] = [
      relations2.get(relation),
      node2.resource_type === "test" ? void 0 : names.get(name)
    ];
    relations2.set(relation, each);
    if (node2.resource_type !== "test") names.set(name, each);
    if (sameName && !(isVersion(node2) && isVersion(sameName.node))) {
      const message2 = `The ${sameName.node.resource_type} in ${sameName.draft.place.file} is also named '${node2.name}'.`;
      return [message2, "Rename one of the two, so that ref() can tell them apart."];
    }
    if (!sameRelation2) return void 0;
    const message = `${node2.unique_id} and ${sameRelation2.node.unique_id} would both be built as ${node2.schema}.${node2.alias}.`;
    return [message, "Give one of them another alias or schema."];
  };
  for (const each of built) {
    const { node: node2, draft } = each;
    const fault = clash(each) ?? groupFault(node2, groupNames) ?? FAULTS[node2.resource_type]?.(node2);
    if (fault) throw new ProjectError(fault[0], { ...draft.place, node: node2.unique_id, hint: fault[1] });
  }
}
function isVersion({ version }) {
  return version !== null && version !== void 0;
}
function groupFault({ group: group2 }, groupNames) {
  if (group2 === null || groupNames.has(group2)) return void 0;
  return [
    `No group is named '${group2}'.`,
    didYouMean(group2, groupNames) ?? "Declare it under 'groups' in a properties file."
  ];
}
var FAULTS = {
  model({ name, config, contract, access, columns: columns2 }) {
    if (access === "public" && config.materialized === "ephemeral") {
      return [`The ephemeral model '${name}' cannot be public.`, "Make it a view, or protected."];
    }
    if (!contract?.enforced) return void 0;
    if (Object.keys(columns2).length === 0) {
      return [`The contract of '${name}' has no columns.`, "List each column with its data_type in a properties file."];
    }
    if (config.materialized === "incremental" && !["append_new_columns", "fail"].includes(String(config.on_schema_change))) {
      return [
        `The incremental model '${name}' has a contract, so it cannot ignore or drop columns.`,
        "Set on_schema_change to append_new_columns or fail."
      ];
    }
    return void 0;
  },
  seed({ name, config, refs, sources }) {
    if (config.materialized !== "seed")
      return [`The seed '${name}' cannot be a ${config.materialized}.`, "Remove 'materialized'."];
    if (refs.length + sources.length === 0) return void 0;
    return [
      `A hook of the seed '${name}' uses ref() or source(), but a seed can have no parents.`,
      "Move the hook to a model."
    ];
  },
  snapshot({ name, config }) {
    const needed = ["strategy", "unique_key"];
    if (config.strategy === "timestamp") needed.push("updated_at");
    if (config.strategy === "check") needed.push("check_cols");
    const missing2 = needed.find((key) => !config[key]);
    return missing2 ? [`The snapshot '${name}' has no '${missing2}'.`, "Add it to the snapshot's config."] : void 0;
  }
};

// src/project/resolve/resolver.ts
var Resolver = class {
  #project;
  #declarations = new TargetMemo();
  #inspections = new TargetMemo();
  /** The latest target first. */
  #definitions;
  constructor(project) {
    this.#project = project;
    this.#definitions = [project.definitions];
  }
  locate(id) {
    return this.#definitions.map((each) => each.placeOf(id)).find((place) => place !== void 0) ?? PROJECT_START;
  }
  resolve(target) {
    const project = this.#project;
    const renderer = new SettingsRenderer(project.surroundings, { vars: project.cliVars, target });
    const definitions = new Definitions2(project.definitions);
    const testArguments = /* @__PURE__ */ new Map();
    const environment = {
      ...project.surroundings,
      ...project.lookup,
      target,
      quoting: quotingOf(project, renderer),
      locate: (id) => definitions.placeOf(id) ?? PROJECT_START,
      varsFor: project.varsFor,
      testArguments: (id) => testArguments.get(id)
    };
    const config = new ProjectConfig(project.root, renderer);
    const declarations = declareAll(project, target, this.#declarations);
    const nodes = this.#buildNodes(declarations, new NodeBuilder(project, environment, config, this.#inspections));
    for (const { test } of nodes) if (test) testArguments.set(test.id, test.args);
    const assembly = new Assembly(project, definitions, target, environment.quoting);
    const { manifest } = assembly;
    const enabled = nodes.filter(({ node: node2, draft }) => assembly.add(manifest.nodes, node2, draft.place));
    for (const draft of declarations.flatMap(({ sources }) => sources)) {
      const configured2 = config.configure("source", draft.owner, draft.fields.fqn, [draft.config]);
      assembly.add(
        manifest.sources,
        finishSource(draft, configured2, target.database, environment.quoting),
        draft.place
      );
    }
    for (const group2 of declarations.flatMap(({ groups }) => groups)) definitions.add(manifest.groups, group2);
    const linker = new Linker(project, manifest);
    for (const { node: node2, test } of nodes) if (test && "ref" in test.tested) linker.attach(node2, test.tested.ref);
    const linked = enabled.filter((built) => assembly.link(built, linker));
    validateNodes(linked, manifest);
    addReaders(assembly, declarations, config, linker);
    if (project.selectorsFile) manifest.selectors = readSelectors(project.selectorsFile.render(renderer));
    this.#definitions.unshift(definitions);
    return { manifest: assembly.finish(linked, linker), environment };
  }
  #buildNodes(declarations, builder) {
    const drafts = [...this.#project.drafts, ...declarations.flatMap(({ snapshots }) => snapshots)];
    const patches = declarations.flatMap((each) => each.patches);
    const patchOf = pairPatches(drafts, patches, this.#project.note);
    const tests = [...patches, ...declarations.flatMap(({ sources }) => sources)].flatMap((each) => each.tests);
    return [
      ...drafts.map((draft) => builder.fromFile(draft, patchOf.get(draft))),
      ...tests.map((test) => builder.fromTest(test))
    ];
  }
};
function quotingOf({ root }, renderer) {
  const quoting = root.settings.section("quoting").render(renderer);
  const quotes = (part) => quoting.flag(part) ?? true;
  return { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
}
function addReaders(assembly, declarations, config, linker) {
  for (const draft of declarations.flatMap(({ exposures }) => exposures)) {
    const exposure2 = finishExposure(draft, config.configure("exposure", draft.owner, draft.fields.fqn, [draft.config]));
    if (!assembly.add(assembly.manifest.exposures, exposure2, draft.place)) continue;
    const ids = draft.parents.map((parent) => linker.idOf(parent, exposure2, () => parent.place));
    exposure2.depends_on.nodes = [...new Set(ids)];
  }
  for (const draft of declarations.flatMap(({ unitTests }) => unitTests)) {
    const configured2 = config.configure("unit_test", draft.owner, draft.fields.fqn, [draft.config]);
    assembly.addUnitTest(draft, configured2.config, linker);
  }
}

// src/project/load.ts
async function loadProject({ projectDir, vars, env, invocation, log }) {
  const dir = resolve3(projectDir);
  const surroundings = { env, invocation, log, templates: new Templates() };
  const cliVars = parseCliVars(vars);
  const parsed = await parseProject(dir, cliVars, surroundings);
  const resolver = new Resolver(parsed);
  const packageDirs = new Map(parsed.packages.map(({ name, folder }) => [name, folder.dir]));
  return {
    name: parsed.root.name,
    profileName: parsed.root.settings.text("profile"),
    dir,
    cliVars,
    surroundings,
    pathOf: (node2) => join3(packageDirs.get(node2.package_name) ?? dir, node2.original_file_path),
    locate: (id) => resolver.locate(id),
    resolve: (target) => resolver.resolve(target)
  };
}

// src/project/profile/file.ts
import { join as join4, relative as relative2, resolve as resolve4 } from "node:path";

// src/project/profile/settings.ts
function databaseOf(settings) {
  const section = settings("dbname", "database");
  return section.requiredText(section.has("database") ? "database" : "dbname");
}
function connectionOf(settings, password) {
  const text2 = (key) => settings(key).text(key) || void 0;
  const integer2 = (key) => settings(key).integer(key);
  const port = integer2("port") ?? 5432;
  if (port < 1 || port > 65535) throw settings().error("port", `${port} is not a port.`, "Postgres usually has 5432.");
  return {
    host: settings("host").requiredText("host"),
    port,
    user: settings("user").requiredText("user"),
    password,
    database: databaseOf(settings),
    sslmode: text2("sslmode"),
    sslcert: text2("sslcert"),
    sslkey: text2("sslkey"),
    sslrootcert: text2("sslrootcert"),
    role: text2("role"),
    searchPath: text2("search_path"),
    connectTimeoutSeconds: integer2("connect_timeout"),
    keepalivesIdleSeconds: integer2("keepalives_idle"),
    retries: integer2("retries"),
    applicationName: text2("application_name")
  };
}
var SHOWN = {
  host: null,
  port: 5432,
  user: null,
  connect_timeout: 10,
  role: null,
  search_path: null,
  keepalives_idle: 0,
  sslmode: null,
  sslcert: null,
  sslkey: null,
  sslrootcert: null,
  application_name: "dbt",
  retries: 1
};
function targetOf(settings, name, profileName, database) {
  const shown = Object.entries(SHOWN).flatMap(([key, fallback]) => {
    const value = attempt2(() => settings(key).jsonAt(key) ?? fallback);
    return value === void 0 ? [] : [[key, value]];
  });
  return {
    ...Object.fromEntries(shown),
    name,
    target_name: name,
    profile_name: profileName,
    type: settings("type").requiredText("type"),
    database,
    dbname: database,
    schema: settings("schema").requiredText("schema"),
    threads: Math.max(1, settings("threads").integer("threads") ?? 1)
  };
}
function attempt2(read3) {
  try {
    return read3();
  } catch (error) {
    if (error instanceof ProjectError) return void 0;
    throw error;
  }
}

// src/project/profile/file.ts
var PROFILES_FILE = "profiles.yml";
function profileFromFile({ project, profilesDir, env, mask }) {
  const secrets = [];
  const hide = (secret) => {
    secrets.push(secret);
    mask(secret);
  };
  const renderer = new SettingsRenderer({ ...project.surroundings, env }, { vars: project.cliVars, onSecret: hide });
  const asSetup = (read3) => {
    try {
      return read3();
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      const message = secrets.reduce((text2, secret) => text2.replaceAll(secret, "***"), error.message);
      throw new SetupError(message.replace(/^(Invalid YAML:.*?) (?:"|!<).*/s, "$1."), error.details);
    }
  };
  const folder = findFolder(project, profilesDir, env.HOME);
  const profileName = project.profileName;
  if (!profileName) {
    const hint2 = "Add 'profile: ...', or use --database-url with --schema.";
    throw new SetupError("dbt_project.yml names no profile.", { file: "dbt_project.yml", line: 1, hint: hint2 });
  }
  const { outputs, defaultTarget } = asSetup(() => {
    const profiles = Section.parse(folder.read(PROFILES_FILE), folder.nameOf(PROFILES_FILE));
    const profile = pick(profiles, "profile", profileName).renderOnly(renderer, "target");
    return { outputs: profile.section("outputs"), defaultTarget: profile.text("target") ?? "default" };
  });
  const settingsOf2 = (name) => {
    const output = pick(outputs, "target", name);
    return (...keys) => output.renderOnly(renderer, ...keys);
  };
  return {
    defaultTarget,
    targetNames: outputs.keys(),
    target: (name, fallback) => asSetup(() => {
      const settings = settingsOf2(name);
      const database = attempt2(() => databaseOf(settings)) ?? fallback?.database ?? databaseOf(settings);
      return targetOf(settings, name, profileName, database);
    }),
    connection: (name) => asSetup(() => {
      const settings = settingsOf2(name);
      const type2 = settings("type").requiredText("type");
      if (type2 !== "postgres") {
        const message = `The target '${name}' is of type '${type2}', and slim-ci builds only on Postgres.`;
        throw settings().error("type", message, "Choose a Postgres target with --target.");
      }
      const password = passwordOf(settings);
      if (password) hide(password);
      return connectionOf(settings, password);
    })
  };
}
function findFolder(project, profilesDir, home) {
  const dirs = profilesDir ? [resolve4(profilesDir)] : [project.dir, ...home ? [join4(home, ".dbt")] : []];
  const folder = dirs.map((dir) => new Folder(dir, relative2(project.dir, dir))).find((each) => each.has(PROFILES_FILE));
  if (folder) return folder;
  throw new SetupError(`There is no ${PROFILES_FILE} in ${dirs.join(" or ")}.`, {
    hint: "Name its folder with --profiles-dir, or use --database-url with --schema."
  });
}
function pick(parent, kind, name) {
  if (parent.get(name) instanceof Dict) return parent.section(name);
  const names = parent.keys();
  const hint2 = didYouMean(name, names) ?? `Add it, or use one of: ${names.join(", ")}.`;
  throw parent.error(name, `${PROFILES_FILE} has no ${kind} named '${name}'.`, hint2);
}
function passwordOf(settings) {
  const key = settings().has("pass") ? "pass" : "password";
  const written = settings().text(key);
  if (written?.includes("var(")) return settings(key).text(key);
  return attempt2(() => settings(key).text(key)) ?? written;
}

// src/project/profile/url.ts
var PARAMETERS = `host port user password dbname sslmode sslcert sslkey sslrootcert connect_timeout keepalives_idle
  application_name`.split(/\s+/);
var HINT = "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.";
var THREADS = 4n;
function profileFromUrl(url, schema2, mask) {
  const section = new Section(parseUrl(url, mask), { file: "", line: 1 });
  section.dict.set("type", "postgres").set("schema", schema2).set("threads", THREADS);
  const settings = () => section;
  try {
    const connection = connectionOf(settings, section.text("password"));
    return {
      defaultTarget: "ci",
      targetNames: ["ci", "prod"],
      target: (name) => targetOf(settings, name, "", databaseOf(settings)),
      connection: () => connection
    };
  } catch (error) {
    throw error instanceof ProjectError ? new SetupError(`In --database-url, ${error.message}`, { hint: HINT }) : error;
  }
}
function parseUrl(text2, mask) {
  const url = URL.canParse(text2) ? new URL(text2) : void 0;
  const invalid = new SetupError("--database-url is not a Postgres URL.", { hint: HINT });
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol)) throw invalid;
  const decode = (part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      throw invalid;
    }
  };
  if (url.password) mask(url.password);
  const parts = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    user: url.username,
    password: url.password,
    dbname: url.pathname.slice(1)
  };
  const settings = new Dict(Object.entries(parts).map(([key, part]) => [key, decode(part) || null]));
  for (const [key, value] of url.searchParams) {
    if (!PARAMETERS.includes(key)) {
      const hint2 = `Remove it. These are supported: ${PARAMETERS.join(", ")}.`;
      throw new SetupError(`slim-ci does not support '${key}' in --database-url.`, { hint: hint2 });
    }
    settings.set(key, value);
  }
  const password = settings.get("password");
  if (typeof password === "string" && password !== "") mask(password);
  return settings;
}

// src/project/profile/load.ts
async function loadProfile(options) {
  const { databaseUrl, schema: schema2, mask } = options;
  if (databaseUrl && schema2) return profileFromUrl(databaseUrl, schema2, mask);
  if (!databaseUrl && !schema2) return profileFromFile(options);
  throw new SetupError("--database-url and --schema go together.", {
    hint: "Give both, with production's schema as --schema, or give neither and use profiles.yml."
  });
}

// src/manifest/shape.ts
var ShapeError = class extends Error {
  /** The keys that lead to the value at fault. */
  path = [];
};
function expected(kind, value) {
  throw new ShapeError(value === void 0 ? "is missing" : `is not ${kind}`);
}
function checkAt(key, shape, value) {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof ShapeError) error.path.unshift(key);
    throw error;
  }
}
var text = (value) => typeof value === "string" ? value : expected("text", value);
var number3 = (value) => typeof value === "number" ? value : expected("a number", value);
var boolean = (value) => typeof value === "boolean" ? value : expected("true or false", value);
var nullable = (value) => value ?? null;
function withDefault(fallback, shape) {
  return (value) => value === void 0 || value === null ? fallback : shape(value);
}
function optional2(shape) {
  return (value) => value === void 0 || value === null ? value : shape(value);
}
function required(shape) {
  return (value) => value === void 0 || value === null ? expected("set", void 0) : shape(value);
}
function listOf(item) {
  return (value) => {
    const list2 = value ?? [];
    if (!Array.isArray(list2)) return expected("a list", value);
    for (let index = 0; index < list2.length; index++) list2[index] = checkAt(index, item, list2[index]) ?? null;
    return list2;
  };
}
function mapOf(entry) {
  return (value) => {
    const map3 = asObject2(value);
    for (const key of Object.keys(map3)) map3[key] = checkAt(key, entry, map3[key]);
    return map3;
  };
}
function object(fields = {}) {
  const entries = Object.entries(fields);
  return (value) => {
    const target = asObject2(value);
    for (const [key, shape] of entries) {
      const found = target[key];
      const filled = checkAt(key, shape, found);
      if (filled !== found) target[key] = filled;
    }
    return target;
  };
}
function asObject2(value) {
  const found = value ?? {};
  return isJsonObject(found) ? found : expected("an object", value);
}

// src/manifest/artifact-shapes.ts
var texts = listOf(text);
var textOrEmpty = withDefault("", text);
var textOrNull2 = withDefault(null, text);
var anyObject = object();
var dependsOn = object({ macros: listOf(textOrEmpty), nodes: texts });
var columns = mapOf(
  object({
    name: text,
    description: textOrEmpty,
    meta: anyObject,
    data_type: textOrNull2,
    constraints: listOf(anyObject),
    quote: nullable,
    tags: texts
  })
);
var resource = { unique_id: text, name: text, package_name: text, path: text, original_file_path: text };
var graphMember = { ...resource, resource_type: text, fqn: required(texts), description: textOrEmpty };
var configured = { ...graphMember, tags: texts, config: anyObject, unrendered_config: anyObject };
function nodeMaterializedAs(materialized) {
  return object({
    ...configured,
    config: object({
      enabled: withDefault(true, boolean),
      materialized: withDefault(materialized, text),
      tags: (value) => typeof value === "string" ? [value] : texts(value),
      meta: anyObject
    }),
    database: textOrNull2,
    schema: text,
    alias: text,
    relation_name: textOrNull2,
    checksum: object({ name: withDefault("none", text), checksum: textOrEmpty }),
    meta: anyObject,
    group: textOrNull2,
    columns,
    patch_path: textOrNull2,
    raw_code: textOrEmpty,
    language: withDefault("sql", text),
    refs: listOf(anyObject),
    sources: listOf(texts),
    depends_on: dependsOn,
    constraints: optional2(listOf(anyObject)),
    test_metadata: optional2(object({ name: text, namespace: textOrNull2, kwargs: anyObject }))
  });
}
var view = nodeMaterializedAs("view");
var nodeByType = new Map(
  ["seed", "snapshot", "test"].map((type2) => [type2, nodeMaterializedAs(type2)])
);
var node = (value) => (nodeByType.get(isJsonObject(value) && value.resource_type) ?? view)(value);
var source2 = object({
  ...configured,
  source_name: text,
  source_description: textOrEmpty,
  loader: textOrEmpty,
  database: textOrNull2,
  schema: text,
  identifier: text,
  relation_name: textOrNull2,
  quoting: anyObject,
  loaded_at_field: textOrNull2,
  loaded_at_query: textOrNull2,
  freshness: withDefault(null, object({ warn_after: nullable, error_after: nullable, filter: textOrNull2 })),
  external: withDefault(null, anyObject),
  columns,
  meta: anyObject
});
var exposure = object({
  ...configured,
  type: text,
  owner: anyObject,
  label: textOrNull2,
  maturity: textOrNull2,
  url: textOrNull2,
  depends_on: dependsOn
});
var fixture = { rows: nullable, format: withDefault("dict", text), fixture: textOrNull2 };
var unitTest = object({
  ...graphMember,
  model: text,
  given: listOf(object({ ...fixture, input: text })),
  expect: object(fixture),
  overrides: withDefault(null, anyObject),
  config: anyObject,
  checksum: textOrNull2,
  schema: textOrNull2,
  versions: nullable,
  version: nullable,
  depends_on: dependsOn
});
var semanticEntries = mapOf(object({ ...resource, resource_type: text, fqn: texts, depends_on: dependsOn }));
var manifestShape = object({
  nodes: required(mapOf(node)),
  sources: mapOf(source2),
  macros: mapOf(object({ ...resource, macro_sql: text, depends_on: object({ macros: texts }) })),
  docs: mapOf(anyObject),
  exposures: mapOf(exposure),
  unit_tests: mapOf(unitTest),
  selectors: mapOf(anyObject),
  disabled: mapOf(listOf(anyObject)),
  groups: mapOf(anyObject),
  metrics: semanticEntries,
  saved_queries: semanticEntries,
  semantic_models: semanticEntries,
  parent_map: anyObject,
  child_map: anyObject,
  group_map: anyObject,
  slim_ci: optional2(
    object({
      format: number3,
      deployed_by: optional2(text),
      deploy_id: optional2(text),
      commit: optional2(text),
      pending: optional2(texts),
      var_hashes: optional2(mapOf(mapOf(text))),
      project_vars: optional2(mapOf(anyObject)),
      seed_hashes: optional2(mapOf(text))
    })
  )
});
var result = { unique_id: text, status: text };
var sourceFreshnessShape = object({
  results: required(listOf(object({ ...result, max_loaded_at: optional2(text) }))),
  elapsed_time: withDefault(0, number3)
});
var runResultsShape = object({
  metadata: object({ invocation_id: optional2(text) }),
  args: object({ which: optional2(text) }),
  results: required(listOf(object(result)))
});

// src/manifest/read.ts
var replaceHint = "Replace it with a complete copy, as dbt or slim-ci wrote it.";
function parseManifest(text2, where) {
  const manifest = parseArtifact(text2, where, "manifest.json", manifestSchemaUrl);
  const format = isJsonObject(manifest.slim_ci) ? manifest.slim_ci.format : void 0;
  if (typeof format === "number" && format > stateFormat) {
    throw new SetupError(
      `${where} was written by a newer slim-ci: its state format is ${format}, and this version reads up to ${stateFormat}.`,
      { hint: "Upgrade slim-ci." }
    );
  }
  return conform(manifest, manifestShape, where);
}
function parseSourceFreshness(text2, where) {
  return conform(parseArtifact(text2, where, "sources.json", sourcesSchemaUrl), sourceFreshnessShape, where);
}
function parseRunResults(text2, where) {
  const artifact = parseArtifact(text2, where, "run_results.json", runResultsSchemaUrl);
  const { metadata, args, results } = conform(artifact, runResultsShape, where);
  return {
    invocationId: metadata.invocation_id ?? void 0,
    which: args.which ?? void 0,
    results: results.map(({ unique_id, status }) => ({ id: unique_id, status }))
  };
}
function parseArtifact(text2, where, fileName, schemaUrl) {
  const artifact = parseJson(text2, where);
  const metadata = isJsonObject(artifact) ? artifact.metadata : void 0;
  const found = isJsonObject(metadata) ? metadata.dbt_schema_version : void 0;
  if (!isJsonObject(artifact) || typeof found !== "string") {
    throw new SetupError(`${where} is not a dbt ${fileName}: it has no metadata.dbt_schema_version.`, {
      hint: replaceHint
    });
  }
  if (found !== schemaUrl) {
    throw new SetupError(`${where} has the schema version ${found.slice(0, 100)}, but slim-ci reads ${schemaUrl}.`, {
      hint: `Use a ${fileName} from dbt 1.8 or later. If it is from a newer dbt, upgrade slim-ci.`
    });
  }
  return artifact;
}
function parseJson(text2, where) {
  try {
    return JSON.parse(text2.startsWith("\uFEFF") ? text2.slice(1) : text2);
  } catch {
    const fault = text2.trim() === "" ? "is empty" : "is not valid JSON: it is damaged or cut short";
    throw new SetupError(`${where} ${fault}.`, { hint: replaceHint });
  }
}
function conform(artifact, shape, where) {
  try {
    return shape(artifact);
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new SetupError(`${where} is malformed: ${error.path.join(" > ")} ${error.message}.`, { hint: replaceHint });
  }
}

// src/state/folder.ts
import { createHash as createHash5, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join as join5, resolve as resolve5 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";
function openFolder(location, { cwd, signal }) {
  const folder = resolve5(cwd, location);
  async function explained(verb, name, work) {
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof KnownError) throw cause;
      throw new SetupError(`Could not ${verb} ${join5(location, name)}: ${causeOf(cause)}.`, {
        hint: `Check that --state names a folder that this user may ${verb}.`,
        cause
      });
    }
  }
  return {
    location,
    writable: true,
    get: (name) => explained("read", name, async () => {
      const bytes = await read2(join5(folder, name));
      return bytes && { text: await toText(bytes, join5(location, name)), version: versionOf3(bytes) };
    }),
    put: (name, text2, expected2) => explained("write", name, () => replace2(folder, name, text2, expected2, signal))
  };
}
async function replace2(folder, name, text2, expected2, signal) {
  const path = join5(folder, name);
  const draftPrefix = `.${name}.draft-`;
  const isUnchanged = async () => {
    const bytes = await read2(path);
    return (bytes && versionOf3(bytes)) === expected2;
  };
  await mkdir(folder, { recursive: true });
  for (let round2 = 1; await isUnchanged(); round2++) {
    const draft = draftPrefix + randomUUID();
    try {
      await writeFile(join5(folder, draft), text2, { flush: true });
      const rivals = (await readdir(folder)).filter((entry) => entry.startsWith(draftPrefix) && entry !== draft);
      await Promise.all(rivals.map((rival) => rm(join5(folder, rival), { force: true })));
      if (!await isUnchanged()) return false;
      if (await rename(join5(folder, draft), path).then(() => true, unlessMissing)) return true;
    } finally {
      await rm(join5(folder, draft), { force: true });
    }
    await sleep2(Math.random() * 20 * round2, void 0, { signal });
  }
  return false;
}
async function read2(path) {
  const stats = await stat(path).catch(unlessMissing);
  if (!stats) return void 0;
  checkSize(stats.size, path);
  return readFile(path);
}
function unlessMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function versionOf3(bytes) {
  return createHash5("sha256").update(bytes).digest("hex");
}

// src/state/https.ts
import { unescape as percentDecode } from "node:querystring";
var Refusal = class extends Error {
  status;
  constructor(status) {
    super(`the server answered ${status}`);
    this.status = status;
  }
};
function openHttps(url, options) {
  const location = url.origin + url.pathname.replace(/\/+$/, "");
  requireTls(url);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  const headers = url.username || url.password ? { authorization: `Basic ${login}` } : void 0;
  async function fetchObject(where, attempt3) {
    const response = await fetch(where + url.search, { headers, signal: attempt3.signal });
    requireTls(new URL(response.url));
    if (response.status === 404) return void 0;
    if (response.status !== 200 || !response.body) throw new Refusal(response.status);
    checkSize(Number(response.headers.get("content-length")), where);
    const bytes = await download(response.body, where, attempt3.heardFromServer);
    return { text: await toText(bytes, where), version: response.headers.get("etag") ?? "" };
  }
  return {
    location,
    writable: false,
    async get(name) {
      const where = `${location}/${name}`;
      try {
        return await withRetries(
          {
            doing: `Reading ${where}`,
            run: (attempt3) => fetchObject(where, attempt3),
            isTransient: (error) => error instanceof Refusal && isTransientStatus(error.status)
          },
          options
        );
      } catch (cause) {
        options.signal.throwIfAborted();
        if (cause instanceof KnownError) throw cause;
        throw new SetupError(`Could not read ${where}: ${causeOf(cause)}.`, { hint: hintFor(cause), cause });
      }
    },
    async put() {
      throw new SetupError(`The state at ${location} is read-only.`, {
        hint: "To publish, give --state an s3:// location or a folder."
      });
    }
  };
}
function requireTls({ protocol, hostname, origin }) {
  if (protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return;
  throw new SetupError(`The state would come from ${origin}, which is not encrypted.`, {
    hint: "Use an https:// URL. Plain http:// is only for this machine."
  });
}
function hintFor(error) {
  if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
    return "Check the credentials in the URL. Some servers also answer this way for a file that does not exist.";
  }
  return "Check the URL, and that this machine can reach it.";
}

// src/state/index.ts
var manifestName = "manifest.json";
var sourcesName = "sources.json";
var forms = "Give s3://bucket/prefix, a folder, or an https:// URL.";
async function openStore(location, options) {
  const store = await storeAt(location, options);
  if (/(^|[/\\])manifest\.json$/.test(store.location)) {
    throw new SetupError(`--state names a file: ${store.location}.`, {
      hint: `Give the folder or prefix that holds ${manifestName}.`
    });
  }
  return store;
}
async function storeAt(location, options) {
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1]?.toLowerCase();
  if (scheme === void 0) return openFolder(location, options);
  if (scheme === "s3") {
    const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*?))?\/*$/i.exec(location) ?? [];
    if (!bucket) throw new SetupError("--state does not name an S3 bucket.", { hint: forms });
    const { openS3 } = await import("./state-s3.js");
    return openS3(bucket, prefix, options);
  }
  if (scheme !== "https" && scheme !== "http") {
    throw new SetupError(`--state does not support '${scheme}:' locations.`, {
      hint: `${forms} For another maker's S3-compatible service, use s3:// and set AWS_ENDPOINT_URL.`
    });
  }
  if (!URL.canParse(location)) throw new SetupError("--state is not a valid URL.", { hint: forms });
  return openHttps(new URL(location), options);
}
async function readState(store) {
  const reads = [store.get(manifestName), store.get(sourcesName)];
  await Promise.allSettled(reads);
  const [manifest, sources] = [await reads[0], await reads[1]];
  return {
    manifest: manifest && parseManifest(manifest.text, `${store.location}/${manifestName}`),
    sources: sources && parseSourceFreshness(sources.text, `${store.location}/${sourcesName}`),
    versions: { manifest: manifest?.version, sources: sources?.version }
  };
}
async function writeState(store, next, previous) {
  await replace3(store, manifestName, next.manifest, previous.versions.manifest);
  if (next.sources) await replace3(store, sourcesName, next.sources, previous.versions.sources);
}
async function replace3(store, name, artifact, expected2) {
  const where = `${store.location}/${name}`;
  const text2 = JSON.stringify(artifact);
  checkSize(Buffer.byteLength(text2), where);
  if (await store.put(name, text2, expected2)) return;
  throw new SetupError(`${where} changed while this deploy ran, so it was not replaced.`, {
    hint: "Another deploy ran at the same time. Publish the latest commit again, and let only one deploy run at a time."
  });
}

// src/commands/workspace.ts
async function openWorkspace({ command, options, host, draft }) {
  const project = await loadProject({
    projectDir: resolve6(host.cwd, options.projectDir),
    vars: options.vars,
    env: host.env,
    invocation: {
      id: randomUUID2(),
      startedAt: /* @__PURE__ */ new Date(),
      which: command === "parse" ? "parse" : "build",
      fullRefresh: command === "build" && options.fullRefresh
    },
    log: (message) => host.progress({ kind: "log", message })
  });
  draft.project = project.name;
  const profile = await loadProfile({
    project,
    profilesDir: options.profilesDir && resolve6(host.cwd, options.profilesDir),
    databaseUrl: options.databaseUrl,
    schema: options.schema,
    env: host.env,
    mask: (secret) => host.mask(secret)
  });
  const deploys = command === "publish" || command === "refresh";
  return { project, profile, targetName: options.target ?? (deploys ? options.prodTarget : profile.defaultTarget) };
}
async function withPool({ host }, { profile, targetName }, work) {
  const connect = host.connect ?? (async () => (await import("./postgres-client.js")).connectPostgres(profile.connection(targetName)));
  const pool = new Pool(connect, host.signal);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
async function requireStore({ command, options, host }) {
  if (options.state !== void 0) {
    return openStore(options.state, { ...host, log: (message) => host.progress({ kind: "log", message }) });
  }
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix."
  });
}
async function openWithState(run2) {
  const store = await requireStore(run2);
  run2.host.progress({ kind: "step", message: `Reading the project, and the state in ${store.location}` });
  const download2 = readState(store);
  download2.catch(() => {
  });
  const opened = [await openWorkspace(run2), await download2];
  if (!opened[1].manifest) noteFirstRun(run2, store);
  return opened;
}
function noteFirstRun({ draft }, { location }) {
  draft.notes.push({
    kind: "info",
    message: `First run: ${location} has no manifest.json yet, so everything counts as new.`
  });
}
function databaseOf2(state) {
  return Object.values(state?.nodes ?? {}).find(({ resource_type }) => resource_type === "model")?.database ?? void 0;
}

// src/commands/planning.ts
var whatChanged = ["state:modified+"];
function productionTarget({ options }, { profile, targetName }, state) {
  return profile.target(options.prodTarget, { database: databaseOf2(state) ?? profile.target(targetName).database });
}
function planFromOptions({ options }, versions, otherwise) {
  return makePlan({
    ...versions,
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection
  });
}
function reportPlan({ draft }, manifest, plan2) {
  const built = Object.values(manifest.nodes).filter(
    ({ resource_type }) => !["analysis", "operation"].includes(resource_type)
  );
  draft.projectSize = built.length + Object.keys(manifest.unit_tests).length;
  draft.nodes = plan2.nodes.map(({ id, reason }) => ({
    id,
    reason,
    materialized: manifest.nodes[id]?.config.materialized
  }));
  draft.notes.push(...plan2.notes);
}
function startJob(run2, { project }, parts) {
  const { manifest, environment, plan: plan2, pool, target } = parts;
  const { options, host, draft } = run2;
  reportPlan(run2, manifest, plan2);
  draft.outcomes = new Outcomes(
    manifest,
    plan2,
    (id) => project.locate(id),
    (event) => host.progress(event)
  );
  host.progress({ kind: "step", message: `Selected ${plan2.nodes.length} of ${draft.projectSize} nodes` });
  return {
    manifest,
    plan: plan2,
    pool,
    compiler: new Compiler(environment, manifest),
    threads: options.threads ?? target.threads,
    failFast: options.failFast,
    outcomes: draft.outcomes,
    pathOf: (node2) => project.pathOf(node2)
  };
}

// src/commands/build.ts
async function build(run2) {
  const [workspace, published] = run2.options.state === void 0 ? [await openWorkspace(run2)] : await openWithState(run2);
  const { project, profile, targetName } = workspace;
  const state = published?.manifest;
  const target = profile.target(targetName);
  const resolved = project.resolve(target);
  const hasProduction = state !== void 0 && profile.targetNames.includes(run2.options.prodTarget);
  const production = hasProduction ? project.resolve(productionTarget(run2, workspace, state)).manifest : resolved.manifest;
  const plan2 = planFromOptions(run2, { manifest: resolved.manifest, production, state }, []);
  run2.draft.schema = target.schema;
  await withPool(
    run2,
    workspace,
    (pool) => buildInPlace(startJob(run2, workspace, { ...resolved, plan: plan2, pool, target }), {
      fullRefresh: run2.options.fullRefresh,
      defer: state && deferringTo(state)
    })
  );
}

// src/checks/branch-layout.ts
var longestSlug = 28;
function branchSchema({ repository, project, branch }) {
  const slug = branch.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().replace(/[^a-z0-9]+/g, "_").slice(0, longestSlug).replace(/^_|_$/g, "");
  return `ci_${slug || "branch"}_${shortHash(JSON.stringify([repository, project, branch]))}`;
}
function placeInBranch(nodes, names, production) {
  const homeOf = (node2) => relationOf(production.nodes[node2.unique_id] ?? node2);
  const schemas = /* @__PURE__ */ new Map([
    [names.production, names.branch],
    [names.branch, names.branch]
  ]);
  for (const home of [...new Set(nodes.map((node2) => homeOf(node2).schema))].sort()) {
    if (schemas.has(home)) continue;
    const base = [names.production, names.branch].find((schema2) => home.startsWith(`${schema2}_`));
    const plain = fitName(`${names.branch}_${base === void 0 ? home : home.slice(base.length + 1)}`);
    const taken = [...schemas.values()].includes(plain);
    schemas.set(home, taken ? fitName(plain, `_${shortHash(home)}`) : plain);
  }
  return new Map(
    nodes.map((node2) => {
      const { schema: schema2, name } = homeOf(node2);
      return [node2.unique_id, { schema: schemas.get(schema2) ?? names.branch, name }];
    })
  );
}

// src/checks/branch-schemas.ts
import { randomUUID as randomUUID3 } from "node:crypto";
function belongsTo({ mark }, { repository, project, branch }) {
  return mark.repository === repository && mark.project === project && mark.branch === branch;
}
async function takeOver(connection, branch) {
  const key = lockKey(branchSchema(branch));
  await connection.script([
    `select pg_cancel_backend(l.pid) from pg_locks l join pg_stat_activity a using (pid)
     where l.locktype = 'advisory' and l.mode = 'ShareLock' and (l.classid::bigint << 32 | l.objid::bigint) = ${key}
       and a.datname = current_database() and a.usename = current_user`,
    `select pg_advisory_xact_lock(${key})`
  ]);
}
var BranchSchemas = class {
  names;
  #mark;
  #main;
  /** With no schemas, claiming only removes what earlier checks left. */
  constructor(branch, names) {
    this.names = names;
    this.#main = branchSchema(branch);
    this.#mark = { kind: "branch", ...branch, time: (/* @__PURE__ */ new Date()).toISOString(), run: randomUUID3() };
  }
  /** Makes the schemas anew, so that nothing an earlier run left can change the result. */
  async claim(connection) {
    await inTransaction(connection, async () => {
      await takeOver(connection, this.#mark);
      const marked = await markedSchemas(connection, "branch");
      const earlier = marked.filter((found) => belongsTo(found, this.#mark)).map(({ schema: schema2 }) => schema2);
      const [dependent] = await outsideDependents(connection, earlier);
      if (dependent) {
        throw new SetupError(`The branch's schemas cannot be emptied, because ${dependent} depends on them.`, {
          hint: "Drop it, or point it elsewhere: these schemas are made anew by every check."
        });
      }
      await dropSchemas(connection, earlier);
      const [taken] = await existingSchemas(connection, this.names);
      if (taken !== void 0) {
        throw new SetupError(`The schema ${taken} exists, and slim-ci did not make it for this branch.`, {
          hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark."
        });
      }
      await connection.script(
        this.names.flatMap((name) => [`create schema ${identifier(name)}`, markSchema(name, this.#mark)])
      );
    }).catch((error) => {
      if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      throw new SetupError(`The branch's schema cannot be made: ${error.safeMessage}.`, {
        hint: "The role that runs checks needs CREATE on the database, and has to own the branch's earlier schemas."
      });
    });
  }
  /** Call first in each transaction. Keeps a newer check from emptying the schemas until that transaction ends. */
  async hold(connection) {
    const { rows } = await connection.query(
      `select pg_try_advisory_xact_lock_shared(${lockKey(this.#main)}), obj_description(oid, 'pg_namespace')
       from pg_namespace where nspname = $1`,
      [this.#main]
    );
    const [locked, comment] = rows[0] ?? [];
    if (locked === "t" && comment?.includes(`"${this.#mark.run}"`)) return;
    throw new SetupError("A newer check or a cleanup of this branch took over its schema, so this check stopped.");
  }
  /** Tables stay for reviewers. A view over production would stop production's own dbt from altering that table. */
  release(connection) {
    return inTransaction(connection, async () => {
      await this.hold(connection);
      const views = await selectAll(
        connection,
        `select distinct ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
         join pg_rewrite r on r.ev_class = c.oid and r.rulename = '_RETURN'
         join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.deptype = 'n'
         cross join lateral pg_identify_object(d.refclassid, d.refobjid, 0) read
         where n.nspname = any($1::name[])
           and read.schema <> all(select quote_ident(name) from unnest($1::name[] || '{pg_catalog}') name)`,
        [arrayOf(this.names)]
      );
      await connection.script([
        ...views.map((view2) => `drop ${kindKeyword[view2.kind]} if exists ${qualified(view2)} cascade`),
        ...this.names.map((name) => markSchema(name, { ...this.#mark, run: void 0 }))
      ]);
    });
  }
};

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
var counterSql = [...Object.keys(tracedCatalogs), ...Object.keys(sharedCatalogs), "pg_depend"].map((catalog) => {
  const count = (change) => `pg_stat_get_xact_tuples_${change}('pg_catalog.${catalog}'::regclass)`;
  if (grownByTables.includes(catalog)) return `'${catalog}', ${count("updated")}`;
  return `'${catalog}', ${count("inserted")} + ${count("updated")} + ${count("deleted")}`;
}).join(", ");
var footprintSql = `select
  array(select distinct coalesce(classid, 'pg_class'::regclass::oid) || ' ' || coalesce(objid, relation) || ' ' || mode
        from pg_locks
        where pid = pg_backend_pid() and locktype in ('relation', 'object')
          and mode not in ('AccessShareLock', 'RowShareLock')) as locks,
  case when current_setting('track_counts')::boolean then json_build_object(${counterSql}) end as counters`;
async function queryWithin(connection, sql, allows) {
  const before = await readFootprint(connection);
  const refuseUnlessAllowed = (writes) => {
    const forbidden = writes.filter((write) => !allows(write));
    if (forbidden.length > 0) throw new ForbiddenWrite(forbidden);
  };
  const attempt3 = (onUnknownOrigin) => withSavepoint(connection, async () => {
    const result2 = await connection.query(sql);
    const after = await readFootprint(connection);
    const moved = Object.keys(after.counters).filter((name) => after.counters[name] !== before.counters[name]);
    const touched = [...newLocks(before, after), ...await changedRows(connection, moved)];
    const { writes, missing: missing2 } = await describe2(connection, touched);
    const shared = moved.flatMap((name) => sharedCatalogs[name] ?? []);
    refuseUnlessAllowed([...writes, ...shared.map((description) => ({ schema: null, relation: null, description }))]);
    const unknownOrigin = moved.includes("pg_depend") ? touched : missing2;
    if (unknownOrigin.length > 0) onUnknownOrigin(unknownOrigin);
    return result2;
  });
  try {
    return await attempt3((objects) => {
      throw new UnknownOrigin(objects);
    });
  } catch (error) {
    if (!(error instanceof UnknownOrigin)) throw error;
    refuseUnlessAllowed((await describe2(connection, error.objects)).writes);
    return attempt3(() => {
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
  const { locks, counters } = await selectOne(
    connection,
    footprintSql
  );
  return { locks, counters: counters ?? Object.fromEntries(Object.keys(tracedCatalogs).map((name) => [name, NaN])) };
}
function newLocks(before, after) {
  const held = new Set(before.locks);
  return after.locks.filter((lock) => !held.has(lock)).map((lock) => {
    const [catalog = "", oid = ""] = lock.split(" ");
    return { catalog, oid };
  });
}
async function changedRows(connection, catalogs) {
  const searches = catalogs.flatMap((name) => {
    const traced = tracedCatalogs[name];
    if (!traced) return [];
    const ourAge = "(select age((txid_current() % 4294967296)::text::xid))";
    return `select '${traced.catalog}'::regclass::oid::text as catalog, ${traced.oid}::text as oid from pg_catalog.${name}
      where case when ${ourAge} - age(xmin)::bigint
                      between 0 and (select txid_snapshot_xmax(txid_current_snapshot()) + 100000 - txid_current())
                 then txid_status(txid_current() + ${ourAge} - age(xmin)) = 'in progress' end`;
  });
  return searches.length === 0 ? [] : selectAll(connection, searches.join(" union "));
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
  const guarded = (sql) => queryWithin(connection, sql, ({ schema: schema2 }) => schema2 !== null && schemas.includes(schema2));
  const runScript = async (statement) => {
    const { sql, words } = statement;
    if (changesPrivileges(statement)) {
      const run2 = () => limitedTo(schemas, statement) ? connection.query(sql) : guarded(sql);
      return experimentally(connection, run2);
    }
    if (!lockingVerbs.includes(words[0] ?? "")) return guarded(sql);
    await connection.script([`set local lock_timeout = '${lockWait}'`]);
    const result2 = await guarded(sql).catch((error) => {
      throw hasSqlState(error, sqlState.lockNotAvailable) ? outsideWrite("it waited to lock a relation that others use", error) : error;
    });
    await connection.script(["set local lock_timeout to default"]);
    return result2;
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
  async runAll(session, node2, phase, self, mode) {
    for (const [index, hook2] of hooksOf(node2, phase).entries()) {
      const name = `${phase} ${index + 1}`;
      if (hook2.transaction)
        await this.run(session, node2, name, hook2.sql, () => runHook(session, node2, hook2, self, mode));
      else notRun(session, node2, name, noTransaction);
    }
  }
  /** `sql` is the hook as it is written. */
  async run(session, node2, name, sql, work) {
    try {
      await withSavepoint(session.connection, work);
    } catch (thrown) {
      if (needsNoTransaction(thrown)) return notRun(session, node2, name, noTransaction);
      const error = hasSqlState(thrown, sqlState.insufficientPrivilege) ? outsideWrite(thrown.safeMessage, thrown) : thrown;
      const excuse = this.#excuse(error);
      if (excuse === void 0 || !this.#isKnown(sql)) throw error;
      notRun(session, node2, name, `production already runs it, and it ${excuse}`);
    }
  }
  #excuse(error) {
    if (error instanceof Fault && error.kind === "writes-outside-ci") return "writes outside the branch's schemas";
    const missesProductionTable = hasSqlState(error, sqlState.undefinedTable) && error.message.includes(this.#branchSchema);
    return missesProductionTable ? "needs a table that only production's schema has" : void 0;
  }
};
var noTransaction = "it runs outside a transaction, where a write to production could not be undone";
function notRun({ job }, node2, name, reason) {
  job.outcomes.note({ kind: "not-checked", node: node2.unique_id, message: `The ${name} was not run: ${reason}.` });
}

// src/checks/known-hooks.ts
function knownHooks(current2, state) {
  if (!state) return () => false;
  let deployed;
  const [meaningNow, meaningThen] = [meaningIn(current2, state), meaningIn(state, current2)];
  const answers = /* @__PURE__ */ new Map();
  return (sql) => {
    deployed ??= new Set(
      Object.values(state.nodes).flatMap(
        (node2) => node2.resource_type === "operation" ? [normalised(node2.raw_code)] : [...hooksOf(node2, "pre-hook"), ...hooksOf(node2, "post-hook")].map((hook2) => normalised(hook2.sql))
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
      const dispatched2 = macro.name.replace(/^(default|postgres)__/, "");
      for (const name of /* @__PURE__ */ new Set([macro.name, dispatched2])) byName.set(name, [...byName.get(name) ?? [], macro]);
    }
    return byName;
  };
  const varBlocks = other.slim_ci?.project_vars ? Object.values(manifest.slim_ci?.project_vars ?? {}) : [];
  const scopedBlocks = varBlocks.flatMap((block) => [
    block,
    ...Object.values(block).filter((value) => typeof value === "object")
  ]);
  return (text2) => {
    macros ??= index();
    const parts = [];
    const words = new Set(text2.match(/\w+/g));
    for (const word2 of words) {
      for (const block of scopedBlocks) {
        if (block && Object.hasOwn(block, word2)) parts.push(`${word2}=${JSON.stringify(Reflect.get(block, word2))}`);
      }
      for (const { macro_sql } of macros.get(word2) ?? []) {
        parts.push(normalised(macro_sql));
        for (const inner of macro_sql.match(/\w+/g) ?? []) words.add(inner);
      }
    }
    return parts.sort().join("\0");
  };
}
function normalised(text2) {
  return text2.replace(/\r\n?/g, "\n").trim();
}

// src/checks/duplicates.ts
var number4 = (count) => count.toLocaleString("en");
function judgeDuplicates(node2, { first, second, keyMayRepeat }) {
  const key = uniqueKey(node2).join(", ");
  const finding = (message, hint2) => ({
    node: node2.unique_id,
    kind: "duplicates",
    message,
    hint: hint2
  });
  const repeats = (count) => !keyMayRepeat && count.distinct < count.rows;
  const keyCounts = ({ rows, distinct }) => `${number4(rows)} rows but ${number4(distinct)} distinct values of (${key})`;
  if (repeats(first)) {
    const byDesign = strategyOf(node2) === "delete+insert" ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}." : "";
    return finding(
      `The first build has ${keyCounts(first)}. ${first.withNull > 1 ? `${number4(first.withNull)} rows have a NULL in the key.` : "The query returns some keys more than once, often because a join matches several rows."}`,
      `Make the query return one row for each key, or add the missing columns to unique_key.${byDesign}`
    );
  }
  if (!second || second.rows <= first.rows && !repeats(second)) return void 0;
  const counts = `A second run with no new data took the table from ${number4(first.rows)} to ${key ? keyCounts(second) : `${number4(second.rows)} rows`}.`;
  const [cause, fix] = likelyCause(node2, first, second);
  return finding(`${counts} ${cause}`, fix);
}
function likelyCause(node2, before, after) {
  if (uniqueKey(node2).length === 0) {
    return [
      "With no unique_key, each run appends all that it selects, including rows that are already loaded.",
      "Set unique_key, or make the is_incremental() filter select only rows that the table does not have yet."
    ];
  }
  if (strategyOf(node2) === "append") {
    return ["The append strategy ignores unique_key.", "Set incremental_strategy to merge or delete+insert."];
  }
  if (after.withNull > before.withNull) {
    return [
      "A key with a NULL in it never matches, so such rows are inserted again on every run.",
      "Filter those rows out, or coalesce the key's columns to a value that is never NULL."
    ];
  }
  if (node2.config.incremental_predicates || node2.config.predicates) {
    return [
      "incremental_predicates hides some of the table's rows from the match, so they are inserted again.",
      "Make the predicates cover at least the rows that the is_incremental() filter selects."
    ];
  }
  return [
    "The incremental branch returns other keys than the first build, or the same key more than once.",
    "Make both branches return one row for each key, and compute the key in the same way."
  ];
}

// src/checks/keys.ts
function countKeys(connection, table, key) {
  if (key.length === 0) {
    return selectOne(
      connection,
      `select count(*) as rows, count(*) as "distinct", 0 as "withNull" from ${qualified(table)}`
    );
  }
  return selectOne(
    connection,
    `select coalesce(sum(copies), 0) as rows, count(*) as "distinct", coalesce(sum(copies) filter (where has_null), 0) as "withNull"
     from (select count(*) as copies, num_nulls(${key.join(", ")}) > 0 as has_null
           from ${qualified(table)} group by ${key.join(", ")}) keys`
  );
}

// src/checks/second-run.ts
async function runSecondTime(session, { node: node2, table, deployed, hooks }) {
  const { connection, job } = session;
  const attempt3 = (work) => experimentally(connection, work).catch((error) => {
    job.outcomes.blame(
      node2.unique_id,
      error,
      "incremental-error",
      "The first build works, but an incremental run fails: "
    );
    return void 0;
  });
  const count = () => countKeys(connection, table, uniqueKey(node2));
  const first = await attempt3(count);
  if (!first) return;
  const second = await attempt3(async () => {
    await hooks.runAll(session, node2, "pre-hook", table, { incremental: true });
    await runIncrement(session, node2, { table });
    await hooks.runAll(session, node2, "post-hook", table, { incremental: true });
    return count();
  });
  const keyMayRepeat = first.distinct < first.rows && await keyRepeatsByDesign(session, node2, deployed);
  const finding = judgeDuplicates(node2, { first, second, keyMayRepeat });
  if (finding) job.outcomes.find(finding);
}
async function keyRepeatsByDesign({ connection }, node2, deployed) {
  if (strategyOf(node2) !== "delete+insert") return false;
  if (node2.config.meta.slim_ci?.key_repeats === true) return true;
  if (!deployed || uniqueKey(deployed).join() !== uniqueKey(node2).join()) return false;
  try {
    const { rows, distinct } = await experimentally(
      connection,
      () => countKeys(connection, relationOf(deployed), uniqueKey(node2))
    );
    return distinct < rows;
  } catch (error) {
    if (isProjectFault(error)) return false;
    throw error;
  }
}

// src/checks/branch-build.ts
function buildInBranch(job, setting) {
  return new BranchBuild(job, setting).run();
}
var BranchBuild = class {
  #job;
  #state;
  #placed;
  #locate;
  #schemas;
  #hooks;
  constructor(job, { branch, production, productionSchema, state }) {
    const schema2 = branchSchema(branch);
    this.#job = job;
    this.#state = state;
    this.#placed = placeInBranch(selectedRelations(job), { branch: schema2, production: productionSchema }, production);
    this.#locate = followingSources(job.plan.graph, this.#placed, deferringTo(state, production));
    const schemas = /* @__PURE__ */ new Set([schema2, ...[...this.#placed.values()].map((relation) => relation.schema)]);
    this.#schemas = new BranchSchemas(branch, hasWork(job) ? [...schemas] : []);
    this.#hooks = new GuardedHooks(knownHooks(production, state), schema2);
  }
  async run() {
    const { pool } = this.#job;
    await pool.use((connection) => this.#schemas.claim(connection));
    if (!hasWork(this.#job)) return;
    const release = () => pool.useToCleanUp((connection) => this.#schemas.release(connection));
    try {
      await this.#build();
    } catch (error) {
      await release().catch(() => {
      });
      throw error;
    }
    await release();
  }
  async #build() {
    const { pool, outcomes, manifest } = this.#job;
    if (!await this.#runHooks("on-run-start")) return;
    await runPlan(this.#job, {
      run: (id) => pool.use(
        async (connection) => verdictOf(await outcomes.attempt(id, async () => this.#runNode(connection, supportedNode(manifest, id))))
      )
    });
    await this.#runHooks("on-run-end");
  }
  async #runHooks(phase) {
    const { pool, outcomes, manifest } = this.#job;
    for (const hook2 of runHooksOf(manifest, phase)) {
      const run2 = async (session) => {
        const work = () => runRunHook(session, hook2, this.#schemas.names);
        await this.#hooks.run(session, hook2, `${phase} hook`, hook2.raw_code, work);
        return { status: "success" };
      };
      if (!await pool.use((connection) => outcomes.attempt(hook2.unique_id, () => this.#guarded(connection, run2))))
        return false;
    }
    return true;
  }
  #runNode(connection, node2) {
    const table = this.#placed.get(node2.unique_id);
    if (!table) return this.#guarded(connection, (session) => runDataTest(session, node2));
    const hooks = this.#hooks;
    const build2 = async (session) => {
      await hooks.runAll(session, node2, "pre-hook", table);
      const rows = await createRelation(session, node2, { at: table, disposable: true });
      await hooks.runAll(session, node2, "post-hook", table);
      if (isIncremental(node2))
        await runSecondTime(session, { node: node2, table, deployed: this.#state?.nodes[node2.unique_id], hooks });
      return { status: "success", rows };
    };
    return this.#guarded(connection, build2, isIncremental(node2) ? "repeatable read" : "read committed");
  }
  #guarded(connection, work, mode) {
    const session = new Session(this.#job, connection, this.#locate, writeGuard(connection, this.#schemas.names));
    return inTransaction(
      connection,
      async () => {
        await this.#schemas.hold(connection);
        const result2 = await work(session);
        await session.finish();
        return result2;
      },
      mode
    );
  }
};

// src/checks/coverage.ts
function asProductionRuns(manifest, production) {
  const nodes = { ...manifest.nodes };
  for (const [id, node2] of Object.entries(nodes)) {
    const deployed = production.nodes[id];
    if (deployed && isIncremental(deployed) && hasRelation(node2)) nodes[id] = { ...node2, config: deployed.config };
  }
  return { ...manifest, nodes, sources: { ...manifest.sources, ...production.sources } };
}
var namesShown = 5;
function notSelected(production, { nodes, changed, graph }) {
  const selected = new Set(nodes.map(({ id }) => id));
  const left = [.../* @__PURE__ */ new Set([...changed.keys(), ...graph.descendants(changed.keys())])].flatMap((id) => selected.has(id) ? [] : production.nodes[id] ?? []).filter((node2) => hasRelation(node2) && node2.raw_code.trim() !== "" || node2.resource_type === "seed").map(({ name }) => name);
  if (left.length === 0) return [];
  const names = left.slice(0, namesShown).join(", ") + (left.length > namesShown ? ` and ${left.length - namesShown} more` : "");
  return [{ kind: "not-checked", message: `The merge also affects ${names}, which this check did not build.` }];
}

// src/commands/checkout.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
async function branchName(run2, workspace) {
  const branch = run2.options.branch ?? run2.host.github?.branch ?? await git(run2, workspace, "symbolic-ref", "--short", "HEAD");
  if (branch) return branch;
  throw new SetupError("There is no branch to name the schema after.", {
    hint: "Give --branch, or check out a git branch."
  });
}
async function repositoryName(run2, workspace) {
  const remote = run2.host.github?.repository ?? await git(run2, workspace, "remote", "get-url", "origin");
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}
async function commitOf(run2, workspace) {
  return run2.host.github?.sha ?? git(run2, workspace, "rev-parse", "--verify", "HEAD");
}
async function refuseOtherRefs({ command, host: { github } }) {
  if (!github) return;
  const branch = await github.defaultBranch();
  if (github.ref === `refs/heads/${branch}`) return;
  throw new SetupError(`${command} runs only on the default branch, ${branch}, and this run is on ${github.ref}.`, {
    hint: `Merge first, then run the workflow from ${branch}.`
  });
}
async function git({ host }, { project }, ...args) {
  return promisify(execFile)("git", args, { cwd: project.dir, env: host.env, timeout: 3e4 }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

// src/commands/check.ts
async function check(run2) {
  const [workspace, { manifest: state }] = await openWithState(run2);
  const { project, profile, targetName } = workspace;
  const [name, repository] = await Promise.all([branchName(run2, workspace), repositoryName(run2, workspace)]);
  const branch = { repository, project: project.name, branch: name };
  const target = { ...profile.target(targetName), schema: branchSchema(branch) };
  const prodTarget = productionTarget(run2, workspace, state);
  const productionDatabase = databaseOf2(state) ?? prodTarget.database;
  if (target.database !== productionDatabase) {
    throw new SetupError(
      `The target '${targetName}' is in database '${target.database}' and production is in '${productionDatabase}', but Postgres cannot read across databases.`,
      { hint: "Point this target at production's database, with a role that can only read production's schemas." }
    );
  }
  const production = project.resolve(prodTarget).manifest;
  const resolved = project.resolve(target);
  const plan2 = planFromOptions(run2, { manifest: resolved.manifest, production, state }, whatChanged);
  const manifest = asProductionRuns(resolved.manifest, production);
  run2.draft.notes.push(...notSelected(production, plan2));
  run2.draft.schema = target.schema;
  await withPool(run2, workspace, async (pool) => {
    const job = startJob(run2, workspace, { ...resolved, manifest, plan: plan2, pool, target });
    await buildInBranch(job, { branch, production, productionSchema: prodTarget.schema, state });
  });
}

// src/checks/sweep.ts
var longestCheckMs = 6 * 3600 * 1e3;
async function sweepBranches(connection, sweep) {
  const isDue = (mark) => {
    if (mark.repository !== sweep.repository || mark.project !== sweep.project) return false;
    if (sweep.branch !== void 0 && mark.branch !== sweep.branch) return false;
    if (sweep.olderThanSeconds === void 0) return true;
    const ageMs = Date.now() - Date.parse(mark.time);
    return ageMs >= sweep.olderThanSeconds * 1e3 && (mark.run === void 0 || ageMs > longestCheckMs);
  };
  const dueSchemas = async (branch) => (await markedSchemas(connection, "branch")).filter((found) => belongsTo(found, branch) && isDue(found.mark)).map(({ schema: schema2 }) => schema2);
  const dropped = [];
  const notes = [];
  const marks = (await markedSchemas(connection, "branch")).map(({ mark }) => mark).filter(isDue);
  for (const branch of new Map(marks.map((mark) => [mark.branch, mark])).values()) {
    const keep = (reason) => {
      notes.push({ kind: "warning", message: `The schemas of branch '${branch.branch}' were kept: ${reason}.` });
      return [];
    };
    const gone = await inTransaction(connection, async () => {
      if ((await dueSchemas(branch)).length === 0) return [];
      await takeOver(connection, branch);
      const schemas = await dueSchemas(branch);
      const [dependent] = await outsideDependents(connection, schemas);
      if (dependent) return keep(`${dependent} depends on them`);
      await dropSchemas(connection, schemas);
      return schemas;
    }).catch((error) => {
      if (sweep.branch !== void 0 || !hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      return keep(error.safeMessage);
    });
    dropped.push(...gone);
  }
  return { dropped, notes };
}

// src/commands/cleanup.ts
async function cleanup(run2) {
  const { olderThan, branch } = run2.options;
  const workspace = await openWorkspace(run2);
  const sweep = {
    repository: await repositoryName(run2, workspace),
    project: workspace.project.name,
    branch: olderThan === void 0 ? await branchName(run2, workspace) : branch,
    olderThanSeconds: olderThan
  };
  const { dropped, notes } = await withPool(
    run2,
    workspace,
    (pool) => pool.use((connection) => sweepBranches(connection, sweep))
  );
  run2.draft.dropped = dropped;
  run2.draft.notes.push(...notes);
}

// src/commands/parse.ts
import { mkdir as mkdir2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join6 } from "node:path";
async function parse3(run2) {
  const workspace = await openWorkspace(run2);
  const { manifest } = workspace.project.resolve(workspace.profile.target(workspace.targetName));
  await writeManifest(workspace, manifest);
  run2.draft.notes.push({ kind: "info", message: "Wrote target/manifest.json." });
}
async function writeManifest({ project }, manifest) {
  const folder = join6(project.dir, "target");
  try {
    await mkdir2(folder, { recursive: true });
    await writeFile2(join6(folder, "manifest.json"), JSON.stringify(manifest));
  } catch (cause) {
    throw new SetupError(`Cannot write target/manifest.json: ${cause.message}`, { cause });
  }
}

// src/commands/plan.ts
async function plan(run2) {
  const [workspace, { manifest: state }] = await openWithState(run2);
  const { project, profile, targetName } = workspace;
  const production = project.resolve(productionTarget(run2, workspace, state)).manifest;
  const { manifest } = project.resolve(profile.target(targetName, { database: databaseOf2(state) }));
  reportPlan(run2, manifest, planFromOptions(run2, { manifest, production, state }, whatChanged));
}

// src/deploy/publish.ts
import { randomUUID as randomUUID5 } from "node:crypto";

// src/engine/freshness.ts
var secondsPer = { minute: 60, hour: 3600, day: 86400 };
async function measureFreshness(session) {
  const started = performance.now();
  const results = [];
  const warnings = [];
  for (const source3 of Object.values(session.job.manifest.sources).filter(hasFreshnessRule)) {
    try {
      const result2 = await experimentally(session.connection, () => measure(session, source3));
      results.push(result2);
      if (result2.status !== "pass") {
        warnings.push({
          node: source3.unique_id,
          message: `The source is staler than its ${result2.status}_after allows.`
        });
      }
    } catch (error) {
      if (!isProjectFault(error)) throw error;
      const cause = error instanceof DatabaseError ? error.safeMessage : error.message;
      warnings.push({ node: source3.unique_id, message: `Its freshness could not be measured: ${cause}` });
    }
  }
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: (/* @__PURE__ */ new Date()).toISOString(), env: {} };
  return { artifact: { metadata, results, elapsed_time: (performance.now() - started) / 1e3 }, warnings };
}
function hasFreshnessRule({ freshness, loaded_at_field, loaded_at_query }) {
  const limited = [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== void 0);
  return limited && Boolean(loaded_at_field || loaded_at_query);
}
function secondsOf(limit) {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : void 0;
}
async function measure(session, source3) {
  const started = performance.now();
  const { freshness, loaded_at_field, loaded_at_query } = source3;
  const relation = relationOf(source3);
  const latest = loaded_at_query ? await session.job.compiler.render(source3, loaded_at_query, session.scope(relation)) : `select max(${loaded_at_field}) from ${qualified(relation)} ${freshness?.filter ? `where ${freshness.filter}` : ""}`;
  const row = await selectOne(
    session.connection,
    `select ${asUtcText("loaded")} as loaded, ${asUtcText("clock_timestamp() at time zone 'UTC'")} as now,
       extract(epoch from clock_timestamp()) - extract(epoch from loaded) as age
     from (select coalesce(timestamp 'epoch' + extract(epoch from (
${latest}
)) * interval '1 second',
                           timestamp '0001-01-01') as loaded) latest`
  );
  const exceeds = (limit) => row.age > (secondsOf(limit) ?? Number.POSITIVE_INFINITY);
  return {
    unique_id: source3.unique_id,
    max_loaded_at: row.loaded,
    snapshotted_at: row.now,
    max_loaded_at_time_ago_in_s: row.age,
    status: exceeds(freshness?.error_after) ? "error" : exceeds(freshness?.warn_after) ? "warn" : "pass",
    criteria: freshness,
    adapter_response: {},
    timing: [],
    thread_id: "main",
    execution_time: (performance.now() - started) / 1e3
  };
}
function asUtcText(timestamp3) {
  return `(to_json(${timestamp3}) #>> '{}') || '+00:00'`;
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
      const result2 = await queryConfinedTo(own, connection, statement.sql);
      await connection.script(["set local lock_timeout to default"]);
      return result2;
    });
  } catch (error) {
    throw hasSqlState(error, sqlState.lockNotAvailable) ? elsewhere("a relation that is in use") : error;
  }
}
function queryConfinedTo(own, connection, sql) {
  return queryWithin(connection, sql, ({ schema: schema2, relation }) => schema2 === own?.schema && relation === own.name);
}

// src/deploy/post-hooks.ts
var gentleVerbs = ["select", "with", "insert", "update", "delete", "merge", "analyze", "set"];
async function runPostHooks(builder, { node: node2, at, mode }, staging, later2) {
  const { job, connection, locate: locate2 } = builder;
  const id = node2.unique_id;
  const final = relationOf(node2);
  const isLive = sameRelation(at, final);
  const waiting = /* @__PURE__ */ new Set();
  const session = new Session(job, connection, locate2, (statement) => {
    const sql = staging.translate(statement.sql, { keepStrings: isQuery(statement), self: isLive ? void 0 : final });
    return runIfConfinedTo(at, connection, { ...statement, sql });
  });
  const mustWait = (statement) => {
    if (isLive && !gentleVerbs.includes(statement.words[0] ?? "")) waiting.add(final.name);
    else if (!tokenize(statement.sql).some((token2) => waiting.has(nameOf(token2) ?? ""))) return false;
    return true;
  };
  const putOff = (error, run2) => {
    if (!(error instanceof ForbiddenWrite || error instanceof DatabaseError)) throw error;
    if (error instanceof ForbiddenWrite) {
      for (const { relation } of error.writes) if (relation) waiting.add(relation);
    }
    (needsNoTransaction(error) ? later2.afterPromotion : later2.inPromotion).push({ node: id, run: run2 });
  };
  for (const hook2 of hooksOf(node2, "post-hook").filter(({ transaction }) => transaction)) {
    const sql = await withSavepoint(connection, () => renderHook(session, node2, hook2, at, mode)).catch((error) => {
      putOff(error, (promoted) => runHook(promoted, node2, hook2, final, mode));
      return "";
    });
    for (const statement of splitStatements(sql)) {
      const run2 = (promoted) => promoted.runStatement({ ...statement, sql: staging.toProduction(statement.sql) });
      if (refusesTransactions(statement)) later2.afterPromotion.push({ node: id, run: run2 });
      else if (mustWait(statement)) later2.inPromotion.push({ node: id, run: run2 });
      else await session.runStatement(statement).catch((error) => putOff(error, run2));
    }
  }
  await session.finish();
}
function refusesTransactions({ words }) {
  return words[0] === "vacuum" || words[0] !== "refresh" && words.slice(0, 4).includes("concurrently");
}

// src/deploy/deploy-node.ts
async function deployNode(node2, deploy2) {
  const { job, staging, later: later2, connection, promoting, keepsTable, fullRefresh } = deploy2;
  const session = new Session(job, connection, followingSources(job.plan.graph, staging.placed), gateFor(node2, deploy2));
  if (node2.resource_type === "test") return runDataTest(session, node2);
  const final = relationOf(node2);
  const mode = { fullRefresh, incremental: keepsTable && isIncremental(node2) };
  for (const hook2 of hooksOf(node2, "pre-hook").filter(({ transaction }) => transaction)) {
    await runHook(session, node2, hook2, final, mode).catch((error) => {
      throw !promoting && error instanceof DatabaseError ? new ForbiddenWrite([]) : error;
    });
  }
  const { at, rows } = await materialize(session, node2, deploy2, mode);
  await runPostHooks(session, { node: node2, at, mode }, staging, later2);
  await session.finish();
  for (const hook2 of [...hooksOf(node2, "pre-hook"), ...hooksOf(node2, "post-hook")].filter(
    ({ transaction }) => !transaction
  )) {
    later2.afterPromotion.push({ node: node2.unique_id, run: (promoted) => runHook(promoted, node2, hook2, final, mode) });
  }
  return { status: "success", rows, isStaged: !sameRelation(at, final) };
}
async function materialize(session, node2, { staging, keepsTable }, mode) {
  const final = relationOf(node2);
  const staged = staging.nameFor(final);
  if (mode.incremental) {
    let at = final;
    const beforeAltering = async () => {
      await copyTable(session.connection, final, staged);
      at = staged;
      return staged;
    };
    const rows2 = await runIncrement(session, node2, { table: final, mode, beforeAltering });
    return { at, rows: rows2 };
  }
  const rows = await createRelation(session, node2, { at: staged, self: final, mode });
  return { at: keepsTable && await refill(session, final, staged) ? final : staged, rows };
}
function gateFor(node2, { staging, connection, promoting }) {
  const own = node2.resource_type === "test" ? void 0 : staging.nameFor(relationOf(node2));
  return (statement, origin) => {
    const sql = staging.translate(statement.sql, { keepStrings: origin !== "model" && isQuery(statement) });
    if (promoting || own === void 0) return connection.query(sql);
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

// src/deploy/staging.ts
import { randomUUID as randomUUID4 } from "node:crypto";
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
    for (const schema2 of schemas) {
      const staging = `slim_ci_next_${shortHash(randomUUID4(), 12)}`;
      this.#stagingOf.set(schema2, staging);
      this.#productionOf.set(staging, schema2);
    }
  }
  get swaps() {
    return [...this.#swaps.values()];
  }
  /** Call under the deploy lock: any other staging schema of this production was left by a deploy that was killed. */
  async create(connection) {
    const { project, schema: production } = this.#production;
    const leftovers = (await markedSchemas(connection, "staging")).filter(
      ({ mark }) => mark.project === project && mark.production === production
    );
    for (const { schema: schema2 } of leftovers) {
      await withSavepoint(connection, async () => {
        await connection.script(["set local lock_timeout = '2s'"]);
        await dropSchemas(connection, [schema2]);
        await connection.script(["set local lock_timeout to default"]);
      }).catch((error) => {
        if (!(error instanceof DatabaseError)) throw error;
      });
    }
    await connection.script(
      [...this.#productionOf.keys()].flatMap((schema2) => [
        `create schema ${identifier(schema2)}`,
        markSchema(schema2, { kind: "staging", project, production })
      ])
    );
  }
  drop(connection) {
    return dropSchemas(connection, [...this.#productionOf.keys()]);
  }
  nameFor(final) {
    return { schema: this.#stagingOf.get(final.schema), name: final.name };
  }
  /** From now on the node is read from here, and promotion will move it. */
  add(id, final) {
    const staged = this.nameFor(final);
    this.placed.set(id, staged);
    this.#swaps.set(qualified(final), { staged, final });
  }
  /**
   * Makes SQL mean here what it would mean in production. A relation that it names outright is read from its staged
   * version, as after dbt had rebuilt it. And unless it is asking the catalog, its strings and made-up names get
   * production's schema, since they end up in tables: `'{{ this }}' as built_from`.
   */
  translate(sql, { keepStrings, self }) {
    const tokens = tokenize(sql);
    let result2 = "";
    let copied = 0;
    for (const [index, token2] of tokens.entries()) {
      const schema2 = nameOf(token2);
      const name = tokens[index + 1]?.text === "." ? nameOf(tokens[index + 2]) : void 0;
      let text2 = token2.text;
      if (schema2 !== void 0 && name !== void 0 && this.#stagingOf.has(schema2)) {
        const relation = { schema: schema2, name };
        const isStaged = this.#swaps.has(qualified(relation)) || self && qualified(self) === qualified(relation);
        if (isStaged) text2 = identifier(this.nameFor(relation).schema);
      } else if (token2.kind === "string" ? !keepStrings : schema2 !== void 0 && !this.#productionOf.has(schema2)) {
        text2 = this.toProduction(text2);
      }
      if (text2 === token2.text) continue;
      result2 += sql.slice(copied, token2.start) + text2;
      copied = token2.start + token2.text.length;
    }
    return result2 + sql.slice(copied);
  }
  /** The text that a template would have rendered with production's names. */
  toProduction(text2) {
    return text2.replace(stagingNames, (staging) => this.#productionOf.get(staging) ?? staging);
  }
  /** As `toProduction`, for SQL that Postgres printed, where a staging schema is never quoted. */
  definitionInProduction = (sql) => sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
};

// src/deploy/deployment.ts
var Deployment = class {
  #job;
  #lock;
  #refreshed;
  #nodes;
  #schemas;
  #staging;
  #later = { inPromotion: [], afterPromotion: [] };
  #keepsTable = /* @__PURE__ */ new Set();
  /** `refreshed` holds the nodes that were asked to be rebuilt from nothing. */
  constructor(job, lock, refreshed) {
    this.#job = job;
    this.#lock = lock;
    this.#refreshed = refreshed;
    this.#nodes = selectedRelations(job);
    this.#schemas = [...new Set(this.#nodes.map((node2) => relationOf(node2).schema))];
    this.#staging = new Staging(lock.production, this.#schemas);
  }
  /** Does all but commit. False if a node failed, and then the caller must not. */
  async prepare() {
    const { outcomes, pool, threads } = this.#job;
    const { connection } = this.#lock;
    if (!hasWork(this.#job)) return true;
    await this.#findTablesToKeep();
    await createMissingSchemas(connection, this.#schemas);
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
    return this.#job.pool.useToCleanUp((connection) => inTransaction(connection, () => this.#staging.drop(connection)));
  }
  #fullRefresh(node2) {
    return shouldRefresh(node2, this.#refreshed.has(node2.unique_id));
  }
  async #findTablesToKeep() {
    const candidates = this.#nodes.filter(
      (node2) => (isIncremental(node2) || node2.resource_type === "seed") && !this.#fullRefresh(node2)
    );
    const existing = await findRelations(this.#lock.connection, candidates.map(relationOf));
    const tables = new Set(existing.filter(({ kind }) => kind === "table").map(qualified));
    for (const node2 of candidates) if (tables.has(qualified(relationOf(node2)))) this.#keepsTable.add(node2.unique_id);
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
    for (const hook2 of runHooksOf(manifest, "on-run-start")) {
      const run2 = (using) => runRunHook(using, hook2, this.#schemas);
      await withSavepoint(connection, () => run2(session)).catch((error) => {
        if (!needsNoTransaction(error)) throw error;
        this.#later.afterPromotion.push({ node: hook2.unique_id, run: run2 });
      }).catch((error) => outcomes.blame(hook2.unique_id, error));
      if (outcomes.failed) break;
    }
    await session.finish();
    return wrote;
  }
  async #runBeside(id) {
    if (this.#keepsTable.has(id)) return "postponed";
    return this.#job.pool.use(
      (worker) => this.#run(id, worker, false).catch((error) => {
        if (error instanceof ForbiddenWrite) return "postponed";
        throw error;
      })
    );
  }
  async #run(id, connection, promoting) {
    const job = this.#job;
    const succeeded = await job.outcomes.attempt(id, async () => {
      const node2 = supportedNode(job.manifest, id);
      const { isStaged, ...result2 } = await (promoting ? withSavepoint : inTransaction)(
        connection,
        () => deployNode(node2, {
          job,
          connection,
          promoting,
          staging: this.#staging,
          later: this.#later,
          keepsTable: this.#keepsTable.has(id),
          fullRefresh: this.#fullRefresh(node2)
        })
      );
      if (isStaged) this.#staging.add(id, relationOf(node2));
      return result2;
    });
    return verdictOf(succeeded);
  }
  async #promote() {
    const { connection } = this.#lock;
    const { progress } = this.#job.outcomes;
    const session = this.#productionSession(connection);
    const onceInPlace = async () => {
      for (const step of this.#later.inPromotion) await runStep(session, step);
      await session.finish();
    };
    progress({ kind: "step", message: "Promoting to production" });
    try {
      await retryWhileBusy(
        connection,
        () => swapRelations(connection, this.#staging.swaps, {
          afterMove: this.#staging.definitionInProduction,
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

// src/deploy/lock.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var patienceMs2 = 60 * 6e4;
var pollMs = 200;
function recordSchema({ project, schema: schema2 }) {
  return fitName(`slim_ci_${project.toLowerCase()}`, `_${shortHash(JSON.stringify([project, schema2]))}`);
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
    const deadline = Date.now() + patienceMs2;
    for (let attempt3 = 0; ; attempt3++) {
      await begin(this.connection);
      const { rows } = await this.connection.query(
        `select pg_try_advisory_xact_lock(${lockKey(`deploy ${this.production.schema}`)})`
      );
      if (rows[0]?.[0] === "t") return;
      await this.connection.script(["rollback"]);
      if (Date.now() > deadline) {
        throw new SetupError(`Another deploy to ${this.production.schema} has been running for over an hour.`, {
          hint: "Let it finish or stop it, then run again."
        });
      }
      if (attempt3 === 0) this.#onWait();
      await sleep3(pollMs * (1 + Math.random()));
    }
  }
  /** Records a deploy together with whatever else this transaction did, and so gives up the lock. */
  async commit(mark) {
    const schema2 = recordSchema(this.production);
    await createMissingSchemas(this.connection, [schema2]);
    await this.connection.script([markSchema(schema2, mark), "commit"]);
  }
};

// src/deploy/next-state.ts
function withPending(state, ids) {
  if (!state || ids.length === 0) return state;
  const pending = [.../* @__PURE__ */ new Set([...state.slim_ci?.pending ?? [], ...ids])];
  return { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, pending } };
}
function nextManifest(manifest, previous, {
  plan: plan2,
  built,
  extras
}) {
  const pending = undeployed(manifest, plan2, built);
  const next = { ...manifest, nodes: { ...manifest.nodes }, unit_tests: { ...manifest.unit_tests } };
  for (const id of pending) {
    keepOldEntry(next.nodes, previous?.nodes, id);
    keepOldEntry(next.unit_tests, previous?.unit_tests, id);
  }
  return { ...next, slim_ci: { format: stateFormat, ...manifest.slim_ci, ...extras, pending } };
}
function nextSources(measured, previous, { manifest, plan: plan2, built }) {
  const unbuilt = Object.values(manifest.nodes).filter((node2) => hasRelation(node2) && !built.has(node2.unique_id));
  const heldBack = plan2.graph.ancestors(unbuilt.map(({ unique_id }) => unique_id));
  return {
    ...measured,
    results: [
      ...measured.results.filter(({ unique_id }) => !heldBack.has(unique_id)),
      ...previous?.results.filter(({ unique_id }) => heldBack.has(unique_id)) ?? []
    ]
  };
}
function undeployed(manifest, { graph, changed }, built) {
  const hasTable = (id) => manifest.nodes[id] !== void 0 && hasRelation(manifest.nodes[id]);
  const isTest2 = (id) => manifest.nodes[id]?.resource_type === "test" || id in manifest.unit_tests;
  const outdated = [
    ...[...changed.keys()].filter((id) => hasTable(id) || isTest2(id)),
    ...[...graph.descendants(changed.keys())].filter(hasTable)
  ];
  return [...new Set(outdated)].filter((id) => !built.has(id)).sort();
}
function keepOldEntry(entries, previous, id) {
  const old = previous?.[id];
  if (old) entries[id] = old;
  else delete entries[id];
}

// src/deploy/ownership.ts
async function refuseToTakeOver({ connection }, manifest, state, last) {
  if (state) {
    if (state.slim_ci?.deployed_by !== "slim-ci")
      throw notOurs("The published state did not come from a slim-ci deploy");
    return;
  }
  if (last) return;
  const [existing] = await findRelations(connection, Object.values(manifest.nodes).filter(hasRelation).map(relationOf));
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}
function notOurs(evidence) {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint: "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. To let slim-ci take deploys over, stop the other job and run publish once with --adopt."
  });
}

// src/deploy/publish.ts
async function deployAndPublish(publication) {
  const { pool, store, production, commit } = publication;
  let uncommitted;
  const publish2 = async (lock) => {
    const [published, last] = [await readState(store), await lastDeploy(lock.connection, production)];
    const ahead = last && last.id !== published.manifest?.slim_ci?.deploy_id ? last.unpublished : [];
    const { job, refreshed } = publication.plan({ ...published, manifest: withPending(published.manifest, ahead) });
    const { manifest, plan: plan2, outcomes } = job;
    if (!publication.adopt) await refuseToTakeOver(lock, manifest, published.manifest, last);
    const freshness = await measureFreshness(new Session(job, lock.connection, () => void 0));
    for (const warning of freshness.warnings) outcomes.note({ kind: "warning", ...warning });
    const deployment = new Deployment(job, lock, refreshed);
    uncommitted = deployment;
    if (!await deployment.prepare()) {
      outcomes.note({ kind: "info", message: "Production and the published state are as they were." });
      return false;
    }
    const built = new Set(plan2.nodes.map(({ id }) => id));
    const unpublished = [.../* @__PURE__ */ new Set([...ahead, ...built])];
    const mark = { kind: "deploy", id: randomUUID5(), commit, time: (/* @__PURE__ */ new Date()).toISOString(), unpublished };
    await lock.commit(mark);
    uncommitted = void 0;
    await deployment.runAfterHooks();
    await lock.acquire();
    if (outcomes.failed) {
      const message = "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one.";
      outcomes.note({ kind: "warning", message });
      return false;
    }
    if ((await lastDeploy(lock.connection, production))?.id !== mark.id) {
      outcomes.note({ kind: "info", message: "A later deploy followed at once, and publishes the state for both." });
      return false;
    }
    const extras = { deployed_by: "slim-ci", deploy_id: mark.id, commit };
    const next = {
      manifest: nextManifest(manifest, published.manifest, { plan: plan2, built, extras }),
      sources: nextSources(freshness.artifact, published.sources, { manifest, plan: plan2, built })
    };
    await writeState(store, next, published);
    await lock.commit({ ...mark, unpublished: [] });
    return true;
  };
  try {
    return await DeployLock.hold(pool, production, publication.onWait, publish2);
  } finally {
    await uncommitted?.discard().catch(() => {
    });
  }
}

// src/commands/publish-artifacts.ts
import { randomUUID as randomUUID6 } from "node:crypto";
import { resolve as resolve7 } from "node:path";
var passing = ["success", "pass", "warn", "no-op"];
async function publishArtifacts({ host, draft }, store, folder) {
  const artifacts = await openStore(resolve7(host.cwd, folder), host);
  const { manifest, sources } = await readState(artifacts);
  if (!manifest) {
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run."
    });
  }
  draft.project = manifest.metadata.project_name;
  draft.published = false;
  const file2 = await artifacts.get("run_results.json");
  const results = file2 && parseRunResults(file2.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) {
    const message = `${folder} has no run_results.json of dbt build or dbt run, so all of the manifest is taken as deployed.`;
    draft.notes.push({ kind: "not-checked", message });
  }
  const previous = await readState(store);
  const plan2 = makePlan({
    manifest,
    production: manifest,
    state: previous.manifest,
    select: ["package:*"],
    exclude: []
  });
  const built = deployedBy(manifest, knowsWhatRan && previous.manifest ? results : void 0);
  const extras = { deployed_by: "dbt", deploy_id: randomUUID6(), commit: host.github?.sha };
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
function refuseFailures(results) {
  const failed2 = results?.results.filter(({ status }) => !passing.includes(status)) ?? [];
  const [first] = failed2.toSorted(
    (left, right) => Number(left.status === "skipped") - Number(right.status === "skipped")
  );
  if (!first) return;
  const others = failed2.length > 1 ? `, and ${failed2.length - 1} more did not succeed` : "";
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
async function publish(run2) {
  const store = await writableStore(run2);
  if (run2.options.artifacts !== void 0) return publishArtifacts(run2, store, run2.options.artifacts);
  await deploy(run2, store, (manifest, state) => ({
    plan: planFromOptions(run2, { manifest, production: manifest, state }, whatChanged),
    refreshed: /* @__PURE__ */ new Set()
  }));
}
async function refresh(run2) {
  if (run2.options.select.length === 0 && run2.options.selector === void 0) {
    throw new SetupError("refresh needs --select.", {
      hint: "Name the models to rebuild from nothing. Their sources must still hold the history that you want to keep."
    });
  }
  await deploy(run2, await writableStore(run2), (manifest, state) => {
    const versions = { manifest, production: manifest, state };
    const asked = planFromOptions(run2, versions, []).nodes.flatMap(({ id }) => manifest.nodes[id] ?? []);
    const models = asked.filter(({ resource_type }) => resource_type !== "test");
    if (models.length === 0) throw new SetupError("--select matches no model or seed, so there is nothing to refresh.");
    for (const node2 of models.filter((model) => !shouldRefresh(model, true))) {
      run2.draft.notes.push({
        kind: "warning",
        node: node2.unique_id,
        message: "It sets full_refresh: false, so it was run as usual."
      });
    }
    const refreshed = new Set(models.map(({ unique_id }) => unique_id));
    const undeployed2 = makePlan({ ...versions, select: whatChanged, exclude: [] });
    const everything = makePlan({ ...versions, select: ["package:*"], exclude: [] });
    const reasons = new Map([
      ...[...everything.graph.descendants(refreshed)].map((id) => [id, "below a refreshed model"]),
      ...undeployed2.nodes.map(({ id, reason }) => [id, reason]),
      ...[...refreshed].map((id) => [id, "full refresh"])
    ]);
    const nodes = everything.nodes.flatMap(
      ({ id }) => reasons.has(id) ? [{ id, reason: reasons.get(id) ?? "" }] : []
    );
    return { plan: { ...undeployed2, nodes }, refreshed };
  });
}
async function writableStore(run2) {
  await refuseOtherRefs(run2);
  const store = await requireStore(run2);
  if (store.writable) return store;
  throw new SetupError(`${run2.command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state as s3://bucket/prefix or a folder."
  });
}
async function deploy(run2, store, planner) {
  const { options, host, draft } = run2;
  host.progress({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(run2);
  const target = workspace.profile.target(workspace.targetName);
  const resolved = workspace.project.resolve(target);
  const commit = await commitOf(run2, workspace);
  draft.schema = target.schema;
  draft.published = false;
  draft.published = await withPool(
    run2,
    workspace,
    (pool) => deployAndPublish({
      pool,
      store,
      commit,
      production: { project: workspace.project.name, schema: target.schema },
      adopt: options.adopt,
      onWait: () => host.progress({ kind: "step", message: "Waiting for another deploy to finish" }),
      plan({ manifest: state }) {
        if (!state) noteFirstRun(run2, store);
        const { plan: plan2, refreshed } = planner(resolved.manifest, state);
        return { job: startJob(run2, workspace, { ...resolved, plan: plan2, pool, target }), refreshed };
      }
    })
  );
}

// src/commands/index.ts
var recipes = {
  check,
  publish,
  refresh,
  cleanup,
  plan,
  build,
  parse: parse3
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
  const node2 = error instanceof ProjectError ? error.details.node : void 0;
  return node2 && report.error ? { ...report, findings: [{ node: node2, kind: "build-error", ...report.error, fails: true }] } : report;
}

export {
  runCommand
};
