import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  describeLimit,
  templateLimits
} from "./shared-limits.js";
import {
  ExactNumber,
  exactKeys,
  withKeys
} from "./shared-shape.js";
import {
  ProjectError,
  attempt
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
      var result = {};
      var iterator = isFunction(val) ? val : getAttrGetter(val);
      for (var i = 0; i < obj.length; i++) {
        var value = obj[i];
        var key = iterator(value, i);
        if (key === void 0 && throwOnUndefined === true) {
          throw new TypeError('groupby: attribute "' + val + '" resolved to undefined');
        }
        (result[key] || (result[key] = [])).push(value);
      }
      return result;
    }
    _exports.groupBy = groupBy2;
    function toArray(obj) {
      return Array.prototype.slice.call(obj);
    }
    _exports.toArray = toArray;
    function without(array) {
      var result = [];
      if (!array) {
        return result;
      }
      var length2 = array.length;
      var contains2 = toArray(arguments).slice(1);
      var index = -1;
      while (++index < length2) {
        if (indexOf(contains2, array[index]) === -1) {
          result.push(array[index]);
        }
      }
      return result;
    }
    _exports.without = without;
    function repeat3(char_, n) {
      var str2 = "";
      for (var i = 0; i < n; i++) {
        str2 += char_;
      }
      return str2;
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
    function map2(obj, func) {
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
    _exports.map = map2;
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
    function token(type, value, lineno, colno) {
      return {
        type,
        value,
        lineno,
        colno
      };
    }
    var Tokenizer2 = /* @__PURE__ */ (function() {
      function Tokenizer3(str2, opts) {
        this.str = str2;
        this.index = 0;
        this.len = str2.length;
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
            return token(TOKEN_STRING, this._parseString(cur), lineno, colno);
          } else if (tok = this._extract(whitespaceChars)) {
            return token(TOKEN_WHITESPACE, tok, lineno, colno);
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
            return token(TOKEN_BLOCK_END, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_END)) || (tok = this._extractString("-" + this.tags.VARIABLE_END))) {
            this.in_code = false;
            return token(TOKEN_VARIABLE_END, tok, lineno, colno);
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
            return token(TOKEN_REGEX, {
              body: regexBody,
              flags: regexFlags
            }, lineno, colno);
          } else if (delimChars.indexOf(cur) !== -1) {
            this.forward();
            var complexOps = ["==", "===", "!=", "!==", "<=", ">=", "//", "**"];
            var curComplex = cur + this.current();
            var type;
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
                type = TOKEN_LEFT_PAREN;
                break;
              case ")":
                type = TOKEN_RIGHT_PAREN;
                break;
              case "[":
                type = TOKEN_LEFT_BRACKET;
                break;
              case "]":
                type = TOKEN_RIGHT_BRACKET;
                break;
              case "{":
                type = TOKEN_LEFT_CURLY;
                break;
              case "}":
                type = TOKEN_RIGHT_CURLY;
                break;
              case ",":
                type = TOKEN_COMMA;
                break;
              case ":":
                type = TOKEN_COLON;
                break;
              case "~":
                type = TOKEN_TILDE;
                break;
              case "|":
                type = TOKEN_PIPE;
                break;
              default:
                type = TOKEN_OPERATOR;
            }
            return token(type, cur, lineno, colno);
          } else {
            tok = this._extractUntil(whitespaceChars + delimChars);
            if (tok.match(/^[-+]?[0-9]+$/)) {
              if (this.current() === ".") {
                this.forward();
                var dec = this._extract(intChars);
                return token(TOKEN_FLOAT, tok + "." + dec, lineno, colno);
              } else {
                return token(TOKEN_INT, tok, lineno, colno);
              }
            } else if (tok.match(/^(true|false)$/)) {
              return token(TOKEN_BOOLEAN, tok, lineno, colno);
            } else if (tok === "none") {
              return token(TOKEN_NONE, tok, lineno, colno);
            } else if (tok === "null") {
              return token(TOKEN_NONE, tok, lineno, colno);
            } else if (tok) {
              return token(TOKEN_SYMBOL, tok, lineno, colno);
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
            return token(TOKEN_BLOCK_START, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_START + "-")) || (tok = this._extractString(this.tags.VARIABLE_START))) {
            this.in_code = true;
            return token(TOKEN_VARIABLE_START, tok, lineno, colno);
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
            return token(inComment ? TOKEN_COMMENT : TOKEN_DATA, tok, lineno, colno);
          }
        }
      };
      _proto._parseString = function _parseString(delimiter) {
        this.forward();
        var str2 = "";
        while (!this.isFinished() && this.current() !== delimiter) {
          var cur = this.current();
          if (cur === "\\") {
            this.forward();
            switch (this.current()) {
              case "n":
                str2 += "\n";
                break;
              case "t":
                str2 += "	";
                break;
              case "r":
                str2 += "\r";
                break;
              default:
                str2 += this.current();
            }
            this.forward();
          } else {
            str2 += cur;
            this.forward();
          }
        }
        this.forward();
        return str2;
      };
      _proto._matches = function _matches(str2) {
        if (this.index + str2.length > this.len) {
          return null;
        }
        var m = this.str.slice(this.index, this.index + str2.length);
        return m === str2;
      };
      _proto._extractString = function _extractString(str2) {
        if (this._matches(str2)) {
          this.forwardN(str2.length);
          return str2;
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
        var matches = this.currentStr().match(regex);
        if (!matches) {
          return null;
        }
        this.forwardN(matches[0].length);
        return matches;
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
    function _toPrimitive(input, hint) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint === "string" ? String : Number)(input);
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
    function _toPrimitive(input, hint) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint === "string" ? String : Number)(input);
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
    function traverseAndCheck(obj, type, results) {
      if (obj instanceof type) {
        results.push(obj);
      }
      if (obj instanceof Node) {
        obj.findAll(type, results);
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
      _proto.findAll = function findAll(type, results) {
        var _this2 = this;
        results = results || [];
        if (this instanceof NodeList) {
          this.children.forEach(function(child) {
            return traverseAndCheck(child, type, results);
          });
        } else {
          this.fields.forEach(function(field) {
            return traverseAndCheck(_this2[field], type, results);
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
      _proto2.addChild = function addChild(node) {
        this.children.push(node);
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
    function print(str2, indent, inline) {
      var lines = str2.split("\n");
      lines.forEach(function(line, i) {
        if (line && (inline && i > 0 || !inline)) {
          process.stdout.write(" ".repeat(indent));
        }
        var nl = i === lines.length - 1 ? "" : "\n";
        process.stdout.write("" + line + nl);
      });
    }
    function printNodes(node, indent) {
      indent = indent || 0;
      print(node.typename + ": ", indent);
      if (node instanceof NodeList) {
        print("\n");
        node.children.forEach(function(n) {
          printNodes(n, indent + 2);
        });
      } else if (node instanceof CallExtension) {
        print(node.extName + "." + node.prop + "\n");
        if (node.args) {
          printNodes(node.args, indent + 2);
        }
        if (node.contentArgs) {
          node.contentArgs.forEach(function(n) {
            printNodes(n, indent + 2);
          });
        }
      } else {
        var nodes = [];
        var props = null;
        node.iterFields(function(val, fieldName) {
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
      _proto.skip = function skip(type) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type) {
          this.pushToken(tok);
          return false;
        }
        return true;
      };
      _proto.expect = function expect(type) {
        var tok = this.nextToken();
        if (tok.type !== type) {
          this.fail("expected " + type + ", got " + tok.type, tok.lineno, tok.colno);
        }
        return tok;
      };
      _proto.skipValue = function skipValue(type, val) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type || tok.value !== val) {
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
        var node;
        var endBlock;
        if (this.skipSymbol("for")) {
          node = new nodes.For(forTok.lineno, forTok.colno);
          endBlock = "endfor";
        } else if (this.skipSymbol("asyncEach")) {
          node = new nodes.AsyncEach(forTok.lineno, forTok.colno);
          endBlock = "endeach";
        } else if (this.skipSymbol("asyncAll")) {
          node = new nodes.AsyncAll(forTok.lineno, forTok.colno);
          endBlock = "endall";
        } else {
          this.fail("parseFor: expected for{Async}", forTok.lineno, forTok.colno);
        }
        node.name = this.parsePrimary();
        if (!(node.name instanceof nodes.Symbol)) {
          this.fail("parseFor: variable name expected for loop");
        }
        var type = this.peekToken().type;
        if (type === lexer.TOKEN_COMMA) {
          var key = node.name;
          node.name = new nodes.Array(key.lineno, key.colno);
          node.name.addChild(key);
          while (this.skip(lexer.TOKEN_COMMA)) {
            var prim = this.parsePrimary();
            node.name.addChild(prim);
          }
        }
        if (!this.skipSymbol("in")) {
          this.fail('parseFor: expected "in" keyword for loop', forTok.lineno, forTok.colno);
        }
        node.arr = this.parseExpression();
        this.advanceAfterBlockEnd(forTok.value);
        node.body = this.parseUntilBlocks(endBlock, "else");
        if (this.skipSymbol("else")) {
          this.advanceAfterBlockEnd("else");
          node.else_ = this.parseUntilBlocks(endBlock);
        }
        this.advanceAfterBlockEnd();
        return node;
      };
      _proto.parseMacro = function parseMacro() {
        var macroTok = this.peekToken();
        if (!this.skipSymbol("macro")) {
          this.fail("expected macro");
        }
        var name = this.parsePrimary(true);
        var args = this.parseSignature();
        var node = new nodes.Macro(macroTok.lineno, macroTok.colno, name, args);
        this.advanceAfterBlockEnd(macroTok.value);
        node.body = this.parseUntilBlocks("endmacro");
        this.advanceAfterBlockEnd();
        return node;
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
        var node = new nodes.Import(importTok.lineno, importTok.colno, template, target, withContext);
        this.advanceAfterBlockEnd(importTok.value);
        return node;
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
        var node = new nodes.Block(tag.lineno, tag.colno);
        node.name = this.parsePrimary();
        if (!(node.name instanceof nodes.Symbol)) {
          this.fail("parseBlock: variable name expected", tag.lineno, tag.colno);
        }
        this.advanceAfterBlockEnd(tag.value);
        node.body = this.parseUntilBlocks("endblock");
        this.skipSymbol("endblock");
        this.skipSymbol(node.name.value);
        var tok = this.peekToken();
        if (!tok) {
          this.fail("parseBlock: expected endblock, got end of file");
        }
        this.advanceAfterBlockEnd(tok.value);
        return node;
      };
      _proto.parseExtends = function parseExtends() {
        var tagName = "extends";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseTemplateRef: expected " + tagName);
        }
        var node = new nodes.Extends(tag.lineno, tag.colno);
        node.template = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        return node;
      };
      _proto.parseInclude = function parseInclude() {
        var tagName = "include";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseInclude: expected " + tagName);
        }
        var node = new nodes.Include(tag.lineno, tag.colno);
        node.template = this.parseExpression();
        if (this.skipSymbol("ignore") && this.skipSymbol("missing")) {
          node.ignoreMissing = true;
        }
        this.advanceAfterBlockEnd(tag.value);
        return node;
      };
      _proto.parseIf = function parseIf() {
        var tag = this.peekToken();
        var node;
        if (this.skipSymbol("if") || this.skipSymbol("elif") || this.skipSymbol("elseif")) {
          node = new nodes.If(tag.lineno, tag.colno);
        } else if (this.skipSymbol("ifAsync")) {
          node = new nodes.IfAsync(tag.lineno, tag.colno);
        } else {
          this.fail("parseIf: expected if, elif, or elseif", tag.lineno, tag.colno);
        }
        node.cond = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        node.body = this.parseUntilBlocks("elif", "elseif", "else", "endif");
        var tok = this.peekToken();
        switch (tok && tok.value) {
          case "elseif":
          case "elif":
            node.else_ = this.parseIf();
            break;
          case "else":
            this.advanceAfterBlockEnd();
            node.else_ = this.parseUntilBlocks("endif");
            this.advanceAfterBlockEnd();
            break;
          case "endif":
            node.else_ = null;
            this.advanceAfterBlockEnd();
            break;
          default:
            this.fail("parseIf: expected elif, else, or endif, got end of file");
        }
        return node;
      };
      _proto.parseSet = function parseSet() {
        var tag = this.peekToken();
        if (!this.skipSymbol("set")) {
          this.fail("parseSet: expected set", tag.lineno, tag.colno);
        }
        var node = new nodes.Set(tag.lineno, tag.colno, []);
        var target;
        while (target = this.parsePrimary()) {
          node.targets.push(target);
          if (!this.skip(lexer.TOKEN_COMMA)) {
            break;
          }
        }
        if (!this.skipValue(lexer.TOKEN_OPERATOR, "=")) {
          if (!this.skip(lexer.TOKEN_BLOCK_END)) {
            this.fail("parseSet: expected = or block end in set tag", tag.lineno, tag.colno);
          } else {
            node.body = new nodes.Capture(tag.lineno, tag.colno, this.parseUntilBlocks("endset"));
            node.value = null;
            this.advanceAfterBlockEnd();
          }
        } else {
          node.value = this.parseExpression();
          this.advanceAfterBlockEnd(tag.value);
        }
        return node;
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
        var node;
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
        return node;
      };
      _proto.parseRaw = function parseRaw(tagName) {
        tagName = tagName || "raw";
        var endTagName = "end" + tagName;
        var rawBlockRegex = new RegExp("([\\s\\S]*?){%\\s*(" + tagName + "|" + endTagName + ")\\s*(?=%})%}");
        var rawLevel = 1;
        var str2 = "";
        var matches = null;
        var begun = this.advanceAfterBlockEnd();
        while ((matches = this.tokens._extractRegex(rawBlockRegex)) && rawLevel > 0) {
          var all = matches[0];
          var pre = matches[1];
          var blockName = matches[2];
          if (blockName === tagName) {
            rawLevel += 1;
          } else if (blockName === endTagName) {
            rawLevel -= 1;
          }
          if (rawLevel === 0) {
            str2 += pre;
            this.tokens.backN(all.length - pre.length);
          } else {
            str2 += all;
          }
        }
        return new nodes.Output(begun.lineno, begun.colno, [new nodes.TemplateData(begun.lineno, begun.colno, str2)]);
      };
      _proto.parsePostfix = function parsePostfix(node) {
        var lookup;
        var tok = this.peekToken();
        while (tok) {
          if (tok.type === lexer.TOKEN_LEFT_PAREN) {
            node = new nodes.FunCall(tok.lineno, tok.colno, node, this.parseSignature());
          } else if (tok.type === lexer.TOKEN_LEFT_BRACKET) {
            lookup = this.parseAggregate();
            if (lookup.children.length > 1) {
              this.fail("invalid index");
            }
            node = new nodes.LookupVal(tok.lineno, tok.colno, node, lookup.children[0]);
          } else if (tok.type === lexer.TOKEN_OPERATOR && tok.value === ".") {
            this.nextToken();
            var val = this.nextToken();
            if (val.type !== lexer.TOKEN_SYMBOL) {
              this.fail("expected name as lookup value, got " + val.value, val.lineno, val.colno);
            }
            lookup = new nodes.Literal(val.lineno, val.colno, val.value);
            node = new nodes.LookupVal(tok.lineno, tok.colno, node, lookup);
          } else {
            break;
          }
          tok = this.peekToken();
        }
        return node;
      };
      _proto.parseExpression = function parseExpression() {
        var node = this.parseInlineIf();
        return node;
      };
      _proto.parseInlineIf = function parseInlineIf() {
        var node = this.parseOr();
        if (this.skipSymbol("if")) {
          var condNode = this.parseOr();
          var bodyNode = node;
          node = new nodes.InlineIf(node.lineno, node.colno);
          node.body = bodyNode;
          node.cond = condNode;
          if (this.skipSymbol("else")) {
            node.else_ = this.parseOr();
          } else {
            node.else_ = null;
          }
        }
        return node;
      };
      _proto.parseOr = function parseOr() {
        var node = this.parseAnd();
        while (this.skipSymbol("or")) {
          var node2 = this.parseAnd();
          node = new nodes.Or(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseAnd = function parseAnd() {
        var node = this.parseNot();
        while (this.skipSymbol("and")) {
          var node2 = this.parseNot();
          node = new nodes.And(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseNot = function parseNot() {
        var tok = this.peekToken();
        if (this.skipSymbol("not")) {
          return new nodes.Not(tok.lineno, tok.colno, this.parseNot());
        }
        return this.parseIn();
      };
      _proto.parseIn = function parseIn() {
        var node = this.parseIs();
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
            var node2 = this.parseIs();
            node = new nodes.In(node.lineno, node.colno, node, node2);
            if (invert) {
              node = new nodes.Not(node.lineno, node.colno, node);
            }
          } else {
            if (invert) {
              this.pushToken(tok);
            }
            break;
          }
        }
        return node;
      };
      _proto.parseIs = function parseIs() {
        var node = this.parseCompare();
        if (this.skipSymbol("is")) {
          var not = this.skipSymbol("not");
          var node2 = this.parseCompare();
          node = new nodes.Is(node.lineno, node.colno, node, node2);
          if (not) {
            node = new nodes.Not(node.lineno, node.colno, node);
          }
        }
        return node;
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
        var node = this.parseAdd();
        while (this.skipValue(lexer.TOKEN_TILDE, "~")) {
          var node2 = this.parseAdd();
          node = new nodes.Concat(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseAdd = function parseAdd() {
        var node = this.parseSub();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          var node2 = this.parseSub();
          node = new nodes.Add(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseSub = function parseSub() {
        var node = this.parseMul();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          var node2 = this.parseMul();
          node = new nodes.Sub(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseMul = function parseMul() {
        var node = this.parseDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "*")) {
          var node2 = this.parseDiv();
          node = new nodes.Mul(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseDiv = function parseDiv() {
        var node = this.parseFloorDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "/")) {
          var node2 = this.parseFloorDiv();
          node = new nodes.Div(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseFloorDiv = function parseFloorDiv() {
        var node = this.parseMod();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "//")) {
          var node2 = this.parseMod();
          node = new nodes.FloorDiv(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseMod = function parseMod() {
        var node = this.parsePow();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "%")) {
          var node2 = this.parsePow();
          node = new nodes.Mod(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parsePow = function parsePow() {
        var node = this.parseUnary();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "**")) {
          var node2 = this.parseUnary();
          node = new nodes.Pow(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseUnary = function parseUnary(noFilters) {
        var tok = this.peekToken();
        var node;
        if (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          node = new nodes.Neg(tok.lineno, tok.colno, this.parseUnary(true));
        } else if (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          node = new nodes.Pos(tok.lineno, tok.colno, this.parseUnary(true));
        } else {
          node = this.parsePrimary();
        }
        if (!noFilters) {
          node = this.parseFilter(node);
        }
        return node;
      };
      _proto.parsePrimary = function parsePrimary(noPostfix) {
        var tok = this.nextToken();
        var val;
        var node = null;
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
          node = new nodes.Literal(tok.lineno, tok.colno, val);
        } else if (tok.type === lexer.TOKEN_SYMBOL) {
          node = new nodes.Symbol(tok.lineno, tok.colno, tok.value);
        } else {
          this.pushToken(tok);
          node = this.parseAggregate();
        }
        if (!noPostfix) {
          node = this.parsePostfix(node);
        }
        if (node) {
          return node;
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
      _proto.parseFilterArgs = function parseFilterArgs(node) {
        if (this.peekToken().type === lexer.TOKEN_LEFT_PAREN) {
          var call2 = this.parsePostfix(node);
          return call2.args.children;
        }
        return [];
      };
      _proto.parseFilter = function parseFilter(node) {
        while (this.skip(lexer.TOKEN_PIPE)) {
          var name = this.parseFilterName();
          node = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [node].concat(this.parseFilterArgs(node))));
        }
        return node;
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
        var node = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [body].concat(args)));
        return new nodes.Output(name.lineno, name.colno, [node]);
      };
      _proto.parseAggregate = function parseAggregate() {
        var tok = this.nextToken();
        var node;
        switch (tok.type) {
          case lexer.TOKEN_LEFT_PAREN:
            node = new nodes.Group(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_BRACKET:
            node = new nodes.Array(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_CURLY:
            node = new nodes.Dict(tok.lineno, tok.colno);
            break;
          default:
            return null;
        }
        while (1) {
          var type = this.peekToken().type;
          if (type === lexer.TOKEN_RIGHT_PAREN || type === lexer.TOKEN_RIGHT_BRACKET || type === lexer.TOKEN_RIGHT_CURLY) {
            this.nextToken();
            break;
          }
          if (node.children.length > 0) {
            if (!this.skip(lexer.TOKEN_COMMA)) {
              this.fail("parseAggregate: expected comma after expression", tok.lineno, tok.colno);
            }
          }
          if (node instanceof nodes.Dict) {
            var key = this.parsePrimary();
            if (!this.skip(lexer.TOKEN_COLON)) {
              this.fail("parseAggregate: expected colon after dict key", tok.lineno, tok.colno);
            }
            var value = this.parseExpression();
            node.addChild(new nodes.Pair(key.lineno, key.colno, key, value));
          } else {
            var expr = this.parseExpression();
            node.addChild(expr);
          }
        }
        return node;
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
      _proto.parse = function parse2() {
        return new nodes.NodeList(0, 0, this.parseNodes());
      };
      _proto.parseAsRoot = function parseAsRoot() {
        return new nodes.Root(0, 0, this.parseNodes());
      };
      return Parser3;
    })(Obj);
    module.exports = {
      parse: function parse2(src, extensions, opts) {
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

// src/jinja/limits.ts
function enforce(limit, amount) {
  if (amount > templateLimits[limit].most) throw limitError(limit);
}
function limitError(limit) {
  const row = templateLimits[limit];
  return new ProjectError(`The template passes the limit on ${limit} (${describeLimit(row)}).`, { hint: row.hint });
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
  if (current.steps > templateLimits["loop steps"].most) throw limitError("loop steps");
}
function spendOnItems(count) {
  enforce("list size", count);
  spend(count / 32);
}
function spendOnText(length2) {
  enforce("text size", length2);
  spend(length2 / 256);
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
  let text;
  for (const item of items2) {
    text = text === void 0 ? print(item) : text + separator + print(item);
    enforce("text size", text.length);
  }
  spendOnText(text?.length ?? 0);
  return text ?? "";
}
function repeatText(text, times) {
  if (times <= 0 || text === "") return "";
  spendOnText(text.length * times);
  return text.repeat(times);
}
function floatRepr(value) {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value < 0 ? "-inf" : "inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
var shortEscapes = { "\n": "\\n", "\r": "\\r", "	": "\\t", "\\": "\\\\" };
var needsEscape = /\\|(?! )[\p{C}\p{Z}]/gu;
var plainAscii = /^[ -&(-[\]-~]*$/;
function quote(text) {
  if (plainAscii.test(text)) return `'${text}'`;
  const escaped = text.replace(needsEscape, (character2) => shortEscapes[character2] ?? hexEscape(character2));
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}
function asciiRepr(value) {
  return repr(value).replace(new RegExp("\\P{ASCII}", "gu"), hexEscape);
}
function hexEscape(character2) {
  const hex = (character2.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}
var surrogate = /[\ud800-\udfff]/;
function codePoints(text) {
  return surrogate.test(text) ? Array.from(text) : text;
}
function sliceText(text, start, end) {
  const part = codePoints(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}
var spaceCharacters = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
var oneSpace = new RegExp(`[${spaceCharacters}]`);
function strip(text, side = "both", characters) {
  const points = characters === void 0 ? text : codePoints(text);
  const goes = (point = "") => characters?.includes(point) ?? oneSpace.test(point);
  let start = 0;
  let end = points.length;
  if (side !== "end") while (start < end && goes(points[start])) start++;
  if (side !== "start") while (end > start && goes(points[end - 1])) end--;
  const kept = points.slice(start, end);
  return typeof kept === "string" ? kept : kept.join("");
}

// src/jinja/values/value.ts
var noKwargs = /* @__PURE__ */ new Map();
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
  /** An object that has an order equals what comes neither before nor after it. */
  equals(other) {
    return this.compare ? this.compare(other) === 0 : this === other;
  }
  /** The object as a dict key: the same text exactly when `equals` holds, or undefined if it cannot be a key. */
  hash() {
    const identity = identities.get(this) ?? `object ${nextIdentity++}`;
    identities.set(this, identity);
    return identity;
  }
};
function unboxed(value) {
  return value instanceof HostObject ? value.asText ?? value : value;
}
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
function hashKey(given) {
  const value = unboxed(given);
  if (typeof value === "string") return value.charCodeAt(0) === 0 ? `\0s${value}` : value;
  if (value === null) return "\0None";
  const number2 = numeric(value);
  if (number2 !== void 0) return `\0n${Number.isInteger(number2) ? BigInt(number2) : number2}`;
  const hash = value instanceof HostObject ? value.hash() : void 0;
  if (hash === void 0) throw new ProjectError(`A ${typeName(value)} cannot be a dict key or a member of a set.`);
  return `\0o${hash}`;
}
function compare(first, second) {
  const left = unboxed(first);
  const right = unboxed(second);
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
  const list = [];
  for (const item of items2) enforce("list size", list.push(item));
  spendOnItems(list.length);
  return list;
}
function length(value) {
  if (typeof value === "string") return codePoints(value).length;
  if (Array.isArray(value)) return value.length;
  if (value instanceof HostObject && value.length) return value.length();
  throw new ProjectError(`'${typeName(value)}' object has no length.`, {
    hint: isIterable(value) ? "Put | list before | length." : void 0
  });
}
function contains(within2, sought) {
  const container = unboxed(within2);
  const item = unboxed(sought);
  if (typeof container === "string") {
    if (typeof item !== "string") throw new ProjectError(`Only a string can be in a string, not '${typeName(item)}'.`);
    spendOnText(container.length);
    return container.includes(item);
  }
  if (container instanceof HostObject && container.contains) return container.contains(item);
  let read2 = 0;
  let found = false;
  for (const candidate of iterate(container)) {
    read2++;
    found = equals(candidate, item);
    if (found) break;
  }
  spendOnItems(read2);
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
    for (const member of members) this.add(member);
    spendOnItems(this.#members.size);
  }
  add(member) {
    const hash = hashKey(member);
    if (!this.#members.has(hash)) this.#members.set(hash, member);
  }
  delete(member) {
    return this.#members.delete(hashKey(member));
  }
  /** The members that pass a test, as a new set. */
  where(test) {
    return new _ValueSet([...this.iterate()].filter(test));
  }
  isSubsetOf(other) {
    return [...this.iterate()].every((member) => other.contains(member));
  }
  iterate() {
    return this.#members.values();
  }
  length() {
    return this.#members.size;
  }
  contains(member) {
    return this.#members.has(hashKey(member));
  }
  compare(other) {
    if (!(other instanceof _ValueSet)) return void 0;
    return this.isSubsetOf(other) || other.isSubsetOf(this) ? this.length() - other.length() : Number.NaN;
  }
  operate(operator, other) {
    return operator === "-" && other instanceof _ValueSet ? this.where((member) => !other.contains(member)) : void 0;
  }
  hash() {
    return void 0;
  }
  repr() {
    return this.length() === 0 ? "set()" : `{${reprItems(this, this.iterate(), repr)}}`;
  }
};

// src/jinja/locate.ts
var callersShown = 6;
var trails = /* @__PURE__ */ new WeakMap();
function locate(thrown, { file, line }, onStackOverflow) {
  const error = isStackOverflow(thrown) ? limitError(onStackOverflow) : thrown;
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  if (details.file === void 0 || details.file === file && details.line === void 0) {
    return amend(error, { file, line: file === void 0 ? details.line ?? line : line });
  }
  if (file === void 0 || details.file === file && details.line === line) return error;
  const trail = trails.get(error) ?? { hint: details.hint, callers: /* @__PURE__ */ new Set() };
  trails.set(error, trail);
  const callers = [...trail.callers.add(`${file}:${line}`)];
  if (callers.length > callersShown) callers.splice(callersShown - 2, callers.length - callersShown + 1, "...");
  return amend(error, { hint: `${trail.hint ?? ""} Called from ${callers.join(", from ")}.`.trimStart() });
}
function isStackOverflow(error) {
  return error instanceof Error && /call stack size|stack overflow/i.test(error.message) && !("details" in error);
}
function amend(error, more) {
  return Object.assign(error, { details: { ...error.details, ...more } });
}

// src/jinja/syntax/escapes.ts
var escapePattern = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(.))/gsu;
var controlEscapes = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	",
  v: "\v"
};
var simpleEscapes = { ...controlEscapes, "\n": "", "\\": "\\", "'": "'", '"': '"' };
function decodeEscapes(text) {
  if (!text.includes("\\")) return text;
  return text.replace(escapePattern, (written, octal, hex, other = "") => {
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    const code = hex ? Number.parseInt(hex.slice(1), 16) : void 0;
    if (code !== void 0 && code <= 1114111) return String.fromCodePoint(code);
    if (hex || "xuUN".includes(other)) {
      const fault = other === "N" ? "is not supported" : "is not a valid escape";
      throw new ProjectError(`'${written}' ${fault} in a string.`, { hint: "For a plain backslash, write two." });
    }
    return simpleEscapes[other] ?? (other > "\x7F" ? hexEscape(other) : written);
  });
}

// src/jinja/syntax/tokenizer.ts
var import_lexer = __toESM(require_lexer(), 1);
var spaces = new RegExp(`[${spaceCharacters}]*`, "y");
var openingPattern = /\{([{%#])([-+]?)/g;
var rawPattern = /\s*raw\s*(-?)%\}/y;
var endRaw = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
var closingPatterns = { variable: /-?\}\}/y, block: /[-+]?%\}/y };
var namePattern = new RegExp("[\\p{XID_Start}_]\\p{XID_Continue}*", "uy");
var floatPattern = /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[+-]?\d+(?:_\d+)*|\.\d+(?:_\d+)*)/iy;
var integerPattern = /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*/iy;
var assignment = /\s*=(?!=)/y;
var punctuation = "()[]{}%*-+~/,:|.<>=!";
var stringPattern = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"/sy;
var Tokenizer = class extends (0, import_lexer.lex)("").constructor {
  #tag = "block";
  #tagLine = 0;
  #brackets = 0;
  #nextNewline;
  constructor(source, firstLine) {
    super(source);
    this.lineno = firstLine;
    this.#nextNewline = source.indexOf("\n");
  }
  nextToken() {
    if (this.in_code) return this.#codeToken();
    while (this.index < this.str.length) {
      const token = this.#textToken();
      if (token && token.value !== "") return token;
    }
    return null;
  }
  /** Whether `=` comes next, which makes the name just read a keyword. */
  atAssignment() {
    return this.#find(assignment) !== null;
  }
  #textToken() {
    const opening = this.#find(openingPattern);
    if (!opening || opening.index > this.index) return this.#text(opening?.index ?? this.str.length, opening?.[2]);
    const { lineno } = this;
    this.#moveTo(this.index + opening[0].length);
    if (opening[1] === "#") return this.#skipComment();
    if (opening[1] === "%" && this.#find(rawPattern)) return this.#rawText();
    this.in_code = true;
    this.#tag = opening[1] === "%" ? "block" : "variable";
    this.#tagLine = lineno;
    this.#brackets = 0;
    return { type: `${this.#tag}-start`, value: `{${opening[1]}`, lineno };
  }
  #text(end, nextSign) {
    const text = this.str.slice(this.index, end);
    const token = { type: "data", value: nextSign === "-" ? strip(text, "end") : text, lineno: this.lineno };
    this.#moveTo(end);
    return token;
  }
  #skipComment() {
    const end = this.str.indexOf("#}", this.index);
    if (end < 0) throw new ProjectError("This comment is never closed.", { hint: "Add #}." });
    const trims = end > this.index && this.str[end - 1] === "-";
    this.#moveTo(end + 2);
    if (trims) this.#take(spaces);
  }
  #rawText() {
    const end = this.#find(endRaw);
    if (!end) throw new ProjectError("This {% raw %} is never closed.", { hint: "Add {% endraw %}." });
    if (this.#take(rawPattern)?.endsWith("-%}")) this.#take(spaces);
    const token = this.#text(end.index, end[1]);
    this.#moveTo(end.index + end[0].length);
    if (end[2] === "-") this.#take(spaces);
    return token;
  }
  #codeToken() {
    this.#take(spaces);
    const { lineno } = this;
    const first = this.str[this.index];
    if (first === void 0) {
      const closing = this.#tag === "block" ? "%}" : "}}";
      throw new ProjectError("This tag is never closed.", { line: this.#tagLine, hint: `Add ${closing}.` });
    }
    if (punctuation.includes(first)) return this.#punctuation(first);
    if (first === "'" || first === '"') {
      const quoted = this.#take(stringPattern);
      if (!quoted) throw new ProjectError("This string is never closed.", { hint: `Add the missing ${first}.` });
      return { type: "string", value: decodeEscapes(quoted.slice(1, -1)), lineno };
    }
    const name = this.#take(namePattern);
    if (name) return { type: "symbol", value: name, lineno };
    const float = this.#take(floatPattern);
    const number2 = float ?? this.#take(integerPattern);
    if (number2) return { type: float ? "float" : "int", value: number2.replaceAll("_", ""), lineno };
    const [character2] = this.str.slice(this.index, this.index + 2);
    throw new ProjectError(`Unexpected character ${JSON.stringify(character2)} inside a tag.`, {
      hint: /[‘’“”]/.test(first) ? "Use straight quotes." : void 0
    });
  }
  #punctuation(first) {
    const { lineno } = this;
    const closing = this.#brackets === 0 ? this.#take(closingPatterns[this.#tag]) : void 0;
    if (closing) {
      this.in_code = false;
      if (closing.startsWith("-")) this.#take(spaces);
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
    const text = this.#find(pattern2)?.[0];
    if (text) this.#moveTo(this.index + text.length);
    return text;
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
function literalOf(node) {
  switch (node.typename) {
    case "Literal":
      return node.value;
    case "Neg": {
      const number2 = numeric(literalOf(node.target) ?? null);
      return number2 === void 0 ? void 0 : -number2;
    }
    case "List":
    case "Tuple":
    case "Dict": {
      const items2 = node.items.map(literalOf);
      if (!items2.every((item) => item !== void 0)) return void 0;
      if (node.typename !== "Dict") return node.typename === "List" ? items2 : new Tuple(items2);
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
var digitsPattern = String.raw`\d(?:_?\d)*`;
var gap = String.raw`(?:\s|#.*)*`;
var pattern = (source) => new RegExp(source, "iy");
var skipped = pattern(gap);
var floatPattern2 = pattern(
  String.raw`(?:${digitsPattern}\.(?:${digitsPattern})?|\.${digitsPattern})(?:e[+-]?${digitsPattern})?|${digitsPattern}e[+-]?${digitsPattern}`
);
var stringPattern2 = /([ru]?)(?:('''|""")((?:[^\\]|\\[\s\S])*?)\2|(['"])((?:[^\\\n]|\\[\s\S])*?)\4)/iy;
var wordPattern = /(?:True|False|None)\b|set\(\s*\)/y;
function literalEval(text) {
  let position2 = 0;
  const take = (wanted) => {
    skipped.lastIndex = position2;
    skipped.test(text);
    const token = typeof wanted === "string" ? pattern(`[\\${wanted}]`) : wanted;
    token.lastIndex = skipped.lastIndex;
    const found = token.exec(text);
    if (found) position2 = token.lastIndex;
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
    const first = read2(depth);
    return take(close) ? first : new Tuple(readItems(close, [first], () => [read2(depth)]));
  };
  const readBraces = (depth) => {
    if (take("}")) return new Dict();
    const first = read2(depth);
    if (!take(":")) return new ValueSet(readItems("}", [first], () => [read2(depth)]));
    return dictOf(readItems("}", [first, read2(depth)], () => [read2(depth), take(":") ? read2(depth) : reject()]));
  };
  const readNumber = () => {
    const sign = take(/[+-]/y)?.[0];
    const float = take(floatPattern2);
    const digits = (float ?? take(integerPattern) ?? reject())[0].replaceAll("_", "");
    enforce("integer size", digits.length);
    const number2 = float ? Number(digits) : BigInt(digits);
    return sign === "-" ? -number2 : number2;
  };
  const read2 = (depth) => {
    enforce("nesting", depth);
    if (take("[")) return readItems("]", [], () => [read2(depth + 1)]);
    if (take("(")) return take(")") ? new Tuple([]) : readTuple(")", depth + 1);
    if (take("{")) return readBraces(depth + 1);
    const word = take(wordPattern)?.[0];
    if (word) return word === "None" ? null : word.startsWith("set") ? new ValueSet() : word === "True";
    let joined;
    for (let quoted = take(stringPattern2); quoted; quoted = take(stringPattern2)) {
      const inner = quoted[3] ?? quoted[5] ?? "";
      joined = (joined ?? "") + (quoted[1]?.toLowerCase() === "r" ? inner : decodeEscapes(inner));
    }
    return joined ?? readNumber();
  };
  return attempt(() => readTuple(/$/y, 0));
}

// src/jinja/syntax/tree.ts
function argumentsOf({ positional, keywords, star, doubleStar }) {
  return [...positional, ...keywords.values(), ...star ? [star] : [], ...doubleStar ? [doubleStar] : []];
}
function operandsOf(node) {
  switch (node.typename) {
    case "Literal":
    case "TemplateData":
    case "Name":
      return [];
    case "List":
    case "Tuple":
    case "Concat":
    case "Dict":
      return node.items;
    case "Attribute":
    case "Not":
    case "Neg":
    case "Pos":
      return [node.target];
    case "Item":
      return [node.target, node.key];
    case "Slice":
      return [node.target, ...node.bounds];
    case "Call":
      return [node.target, ...argumentsOf(node.args)];
    case "Filter":
    case "Test":
      return [node.target, ...argumentsOf(node.application.args)];
    case "Or":
    case "And":
    case "Pow":
    case "Arithmetic":
      return [node.left, node.right];
    case "Compare":
      return [node.first, ...node.rest.map(({ operand }) => operand)];
    case "Conditional":
      return [node.test, node.consequent, ...node.alternative ? [node.alternative] : []];
  }
}
function namesIn(target) {
  if (target.kind === "tuple") return target.items.flatMap(namesIn);
  return target.kind === "name" ? [target.name] : [];
}

// src/jinja/syntax/analysis.ts
var gap2 = "\0";
var blockEdge = gap2 + gap2;
function analyze(body) {
  const analyzer = new Analyzer();
  analyzer.scope([], body);
  const { names, paths, members, calls, strings, text } = analyzer;
  return { names, paths, members, calls, strings, text: text.slice(blockEdge.length, -blockEdge.length) };
}
var Analyzer = class {
  names = /* @__PURE__ */ new Set();
  paths = /* @__PURE__ */ new Set();
  members = /* @__PURE__ */ new Set();
  calls = [];
  strings = [];
  text = "";
  #scopes = [];
  /** Gives the names that the body sets. */
  scope(bound, body, expressions = []) {
    const scope = new Set(bound);
    this.#scopes.push(scope);
    for (const expression of expressions) if (expression) this.#expression(expression);
    this.text += blockEdge;
    for (const statement of body) this.#statement(statement);
    this.text += blockEdge;
    this.#scopes.pop();
    return scope;
  }
  #statement(node) {
    switch (node.typename) {
      case "Output":
        this.#expression(node.children[0]);
        this.text += node.children[0].typename === "TemplateData" ? node.children[0].value : gap2;
        break;
      case "Do":
        this.#expression(node.expression);
        break;
      case "If": {
        const branches = node.branches.map(({ test, body }) => this.scope([], body, [test]));
        for (const name of this.scope([], node.otherwise)) {
          if (branches.every((branch) => branch.has(name))) this.#assign({ kind: "name", name });
        }
        break;
      }
      case "For":
        this.#expression(node.source);
        this.scope([...namesIn(node.target), "loop"], node.body, [node.test]);
        this.scope([], node.otherwise);
        break;
      case "Set":
        this.#expression(node.value);
        this.#assign(node.target);
        break;
      case "Capture":
        this.scope(
          [],
          node.body,
          node.filters.flatMap(({ args }) => argumentsOf(args))
        );
        if (node.target) this.#assign(node.target);
        break;
      case "With":
        for (const value of node.values) this.#expression(value);
        this.scope(node.targets.flatMap(namesIn), node.body);
        break;
      case "Macro":
        this.#assign({ kind: "name", name: node.binding });
        this.#macro(node.definition);
        break;
      case "CallBlock":
        this.#expression(node.call);
        this.#macro(node.caller);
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
  #expression(node, isOwner = false) {
    const member = memberOf(node);
    const [first] = operandsOf(node).map((operand) => this.#expression(operand, member !== void 0));
    if (member !== void 0) this.members.add(member);
    if (node.typename === "Filter") this.members.add(node.application.name);
    if (node.typename === "Literal" && typeof node.value === "string") this.strings.push(node.value);
    if (node.typename === "Call" && first !== void 0) {
      const { positional, keywords, star } = node.args;
      const args = [...positional.map(literalOf), ...star ? [void 0] : []];
      const kwargs = new Map(Array.from(keywords, ([key, value]) => [key, literalOf(value)]));
      this.calls.push({ name: first, args, kwargs, line: node.lineno });
    }
    const isFree = node.typename === "Name" && !this.#scopes.some((scope) => scope.has(node.name));
    const name = isFree ? node.name : first && member !== void 0 ? `${first}.${member}` : void 0;
    if (name !== void 0) this.names.add(name);
    if (name !== void 0 && !isOwner) this.paths.add(name);
    return name;
  }
};
function memberOf(node) {
  const key = node.typename === "Item" ? literalOf(node.key) : node.typename === "Attribute" && node.name;
  return typeof key === "string" ? key : void 0;
}
var mostOutlines = 16;
function outlines(body, fill) {
  let texts = [""];
  for (const node of body) {
    let next = [void 0];
    if (node.typename === "Output")
      next = [node.children[0].typename === "TemplateData" ? node.children[0].value : fill(analyze([node]))];
    if (node.typename === "If")
      next = [...node.branches.map((branch) => branch.body), node.otherwise].flatMap((each) => outlines(each, fill));
    if (next.includes(void 0) || texts.length * next.length > mostOutlines) return void 0;
    texts = texts.flatMap((text) => next.map((more) => text + more));
  }
  return texts;
}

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
  let result = yield* first;
  while (result === void 0) {
    const outcome = step();
    result = isTask(outcome) ? yield* outcome : outcome;
  }
  return result;
}
function attempt2(work, recover, finish) {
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
      (result) => chargeTo(account, () => task.next(result)),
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
  #properties = /* @__PURE__ */ new Map();
  /** Several names are aliases. */
  add(names, parameters, body) {
    for (const name of [names].flat()) {
      this.#methods.set(name, (self, args, kwargs) => body(self, ...bind(name, parameters, args, kwargs)));
    }
    return this;
  }
  /** An attribute that is a value, and is computed each time that it is read. */
  property(names, read2) {
    for (const name of typeof names === "string" ? [names] : names)
      this.#properties.set(name, (self) => read2(self, name));
    return this;
  }
  get(name) {
    return this.#methods.get(name);
  }
  /** What `self.name` is, for `HostObject.attribute`. */
  bind(self, name) {
    const method = this.#methods.get(name);
    if (!method) return this.#properties.get(name)?.(self);
    return new HostFunction(name, (args, kwargs) => method(self, args, kwargs));
  }
};
function* call(callee, args = [], kwargs = noKwargs) {
  const outcome = invoke(callee, args, kwargs);
  return isTask(outcome) ? yield* outcome : outcome;
}
function toKwargs(keywords) {
  return new Map(Array.from(keywords.entries(), ([key, value]) => [str(key), value]));
}
function invoke(callee, args, kwargs) {
  if (callee instanceof HostObject && callee.call) return callee.call(args, kwargs);
  throw new ProjectError(`'${typeName(callee)}' object is not callable.`);
}
var parsedParameters = /* @__PURE__ */ new Map();
function parseParameter(notation) {
  let parameter = parsedParameters.get(notation);
  if (!parameter) {
    const [, stars = "", name = "", optional, kind = ""] = /^(\**)(\w*)(\?)?(?:: (\w+))?$/.exec(notation) ?? [];
    parameter = { name, stars: stars.length, optional: optional !== void 0, kind };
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
function convert(callee, { name, optional, kind }, value) {
  if (value === void 0) {
    if (optional) return void 0;
    throw new ProjectError(`${callee}() needs the argument '${name}'.`);
  }
  if (kind === "") return value;
  if (kind === "str" && typeof unboxed(value) === "string") return unboxed(value);
  if (kind === "bool") return truthy(value);
  if (kind === "int" && (typeof value === "bigint" || typeof value === "boolean")) return Number(value);
  if (value === null && optional) return void 0;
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
  constructor(source) {
    super();
    this.#source = source[Symbol.iterator]();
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
var dictMethods = new Methods().add("get", ["key", "default?"], (dict, key, fallback = null) => {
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
  for (const source of keywords ? [...positional, keywords] : positional) {
    if (source instanceof Undefined && !source.lenient) source.fail();
    const entries = source instanceof HostObject && source.entries ? [...source.entries()] : toList(source).map(toList);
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
var tupleMethods = sequenceMethods();
var listMethods = sequenceMethods().add("append", ["item"], (list, item) => {
  enforce("list size", list.push(item));
  return null;
}).add("extend", ["iterable"], (list, items2) => {
  for (const item of toList(items2)) enforce("list size", list.push(item));
  return null;
}).add("insert", ["index: int", "item"], (list, index, item) => {
  spendOnItems(list.length + 1);
  list.splice(index, 0, item);
  return null;
}).add("pop", ["index?: int"], (list, index = -1) => {
  if (list.at(index) === void 0)
    throw new ProjectError(`pop() found no item ${index} in a list of ${list.length}.`);
  return list.splice(index, 1)[0] ?? null;
}).add("remove", ["value"], (list, value) => {
  list.splice(position(list, value, "remove"), 1);
  return null;
}).add("clear", [], (list) => {
  list.length = 0;
  return null;
}).add("reverse", [], (list) => {
  spendOnItems(list.reverse().length);
  return null;
}).add("copy", [], toList).add("sort", ["*positional", "key?", "reverse?: bool"], function* (list, positional, key = null, reverse2) {
  if (positional.length > 0) throw new ProjectError("sort() takes only the keywords key and reverse.");
  const items2 = toList(list);
  const keys = [];
  for (const item of items2) keys.push(key === null ? item : yield* call(key, [item]));
  list.length = 0;
  for (const item of sortBy(items2, (_, index) => keys[index] ?? null, reverse2)) list.push(item);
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
      return floorDivide(left, right);
    case "%":
      return (left % right + right) % right;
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
  if (typeof value === "bigint") return [value, 1n];
  let top = value;
  let bottom = 1n;
  while (!Number.isInteger(top)) {
    top *= 2;
    bottom *= 2n;
  }
  return [BigInt(top), bottom];
}
function scaleAndRound(value, places) {
  enforce("integer size", Math.abs(places));
  const [numerator, denominator] = ratio(value);
  const top = abs(numerator) * 10n ** BigInt(Math.max(places, 0));
  const bottom = denominator * 10n ** BigInt(Math.max(-places, 0));
  return roundDivide(top, bottom);
}
function floorDivide(dividend, divisor) {
  if (divisor === 0n) throw new ProjectError("Division by zero.");
  return dividend / divisor - (dividend % divisor * divisor < 0n ? 1n : 0n);
}
function roundDivide(dividend, divisor) {
  if (divisor < 0n) return roundDivide(-dividend, -divisor);
  const quotient = floorDivide(dividend, divisor);
  const excess = 2n * (dividend - quotient * divisor) - divisor;
  return excess > 0n || excess === 0n && quotient % 2n !== 0n ? quotient + 1n : quotient;
}
function round(value, places) {
  if (typeof value === "bigint" ? places >= 0 : !Number.isFinite(value)) return value;
  const digits = scaleAndRound(value, places);
  const size = typeof value === "bigint" ? digits * 10n ** BigInt(-places) : Number(`${digits}e${-places}`);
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
var surelySmall = 10n ** 100n;
function bounded(value) {
  if (abs(value) > surelySmall) enforce("integer size", abs(value).toString().length);
  return value;
}
function abs(value) {
  return value < 0n ? -value : value;
}
function bitLength(value) {
  return value === 0n ? 0 : abs(value).toString(2).length;
}
function asciiDigits(text) {
  return text.replace(new RegExp("(?!\\d)\\p{Nd}", "gu"), (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (new RegExp("\\p{Nd}", "u").test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}
var prefixes = { "0b": 2, "0o": 8, "0x": 16 };
function parseInteger(text, base) {
  const [, sign, body = ""] = /^([+-]?)(.*)$/s.exec(asciiDigits(strip(text)).toLowerCase()) ?? [];
  const prefixed = prefixes[body.slice(0, 2)];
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
function parseDecimal(text) {
  const plain = asciiDigits(strip(text)).replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain)) return Number(plain);
  if (/^[+-]?inf(?:inity)?$/i.test(plain)) return plain.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?nan$/i.test(plain) ? Number.NaN : void 0;
}

// src/jinja/methods/number.ts
var integerMethods = new Methods().add("conjugate", [], (value) => value).add("as_integer_ratio", [], (value) => new Tuple([value, 1n])).add("bit_length", [], (value) => BigInt(bitLength(value))).add("bit_count", [], (value) => BigInt(abs(value).toString(2).replaceAll("0", "").length));
var floatMethods = new Methods().add("conjugate", [], (value) => value).add("is_integer", [], (value) => Number.isInteger(value)).add("as_integer_ratio", [], (value) => {
  if (!Number.isFinite(value)) throw new ProjectError("Infinity and NaN have no integer ratio.");
  return new Tuple(ratio(value));
});
function numberAttribute(value, name) {
  if (name === "real") return value;
  if (typeof value === "number") return name === "imag" ? 0 : floatMethods.bind(value, name);
  if (name === "imag") return 0n;
  if (name === "numerator") return value;
  return name === "denominator" ? 1n : integerMethods.bind(value, name);
}

// src/jinja/methods/set.ts
var setMethods = new Methods().add("add", ["member"], (set, member) => {
  set.add(member);
  return null;
}).add("discard", ["member"], (set, member) => {
  set.delete(member);
  return null;
}).add("remove", ["member"], (set, member) => {
  if (!set.delete(member)) throw new ProjectError("remove() did not find the value.");
  return null;
}).add("pop", [], (set) => {
  const [first] = set.iterate();
  if (first === void 0) throw new ProjectError("pop() needs a set that is not empty.");
  set.delete(first);
  return first;
}).add("clear", [], (set) => refill(set, new ValueSet())).add("copy", [], toSet).add("issubset", ["other"], (set, other) => set.isSubsetOf(toSet(other))).add("issuperset", ["other"], (set, other) => toSet(other).isSubsetOf(set)).add("isdisjoint", ["other"], (set, other) => !toList(other).some((member) => set.contains(member)));
var union = (left, right) => new ValueSet([...left.iterate(), ...right.iterate()]);
var difference = (left, right) => left.where((member) => !right.contains(member));
var operations = {
  union,
  difference,
  intersection: (left, right) => left.where((member) => right.contains(member)),
  symmetric_difference: (left, right) => union(difference(left, right), difference(right, left))
};
for (const [name, operation] of Object.entries(operations)) {
  const apply = (set, others) => others.map(toSet).reduce(operation, toSet(set));
  setMethods.add(name, ["*others"], apply);
  setMethods.add(name === "union" ? "update" : `${name}_update`, ["*others"], (set, others) => {
    return refill(set, apply(set, others));
  });
}
function toSet(value) {
  return new ValueSet(toList(value));
}
function refill(set, members) {
  for (const member of toList(set)) set.delete(member);
  for (const member of members.iterate()) set.add(member);
  return null;
}

// src/jinja/format/digits.ts
var radixes = { b: 2, o: 8, x: 16, X: 16 };
function integerDigits(value, type) {
  const radix = radixes[type];
  const digits = abs(value).toString(radix);
  return { prefix: radix ? `0${type}` : "", digits: type === "X" ? digits.toUpperCase() : digits };
}
function character(code) {
  if (code < 0n || code > 0x10ffffn) throw new ProjectError("The number is not the code of a character.");
  return String.fromCodePoint(Number(code));
}
function floatDigits(value, type, precision, alternate) {
  const size = Math.abs(value);
  const kind = type.toLowerCase();
  let text;
  if (!Number.isFinite(size)) text = repr(size);
  else if (kind === "f") text = fixed(size, precision, alternate);
  else if (kind === "e") text = scientific(size, precision, alternate);
  else text = general(size, Math.max(precision, 1), alternate, kind === "");
  return kind === type ? text : text.toUpperCase();
}
function withPoint(digits, places, alwaysPoint) {
  const padded = digits.padStart(places + 1, "0");
  const split2 = padded.length - places;
  return places > 0 || alwaysPoint ? `${padded.slice(0, split2)}.${padded.slice(split2)}` : padded;
}
function fixed(size, places, alwaysPoint) {
  return withPoint(scaleAndRound(size, places).toString(), places, alwaysPoint);
}
function exponentOf(size, places) {
  const exponent = Number(size.toExponential(100).split("e")[1]);
  return scaleAndRound(size, places - exponent).toString().length > places + 1 ? exponent + 1 : exponent;
}
function scientific(size, places, alwaysPoint) {
  const exponent = exponentOf(size, places);
  const mantissa = withPoint(scaleAndRound(size, places - exponent).toString(), places, alwaysPoint);
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
function general(size, significant, keepZeros, likeRepr) {
  const exponent = exponentOf(size, significant - 1);
  const plain = exponent >= -4 && exponent < (likeRepr ? significant - 1 : significant);
  const text = plain ? fixed(size, significant - 1 - exponent, keepZeros) : scientific(size, significant - 1, keepZeros);
  const trimmed = keepZeros || !text.includes(".") ? text : text.replace(/\.?0*(?=e|$)/, "");
  return likeRepr && /^\d+$/.test(trimmed) ? `${trimmed}.0` : trimmed;
}

// src/jinja/format/spec.ts
var specPattern = /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<type>[a-zA-Z%])?$/su;
function formatValue(given, spec) {
  const value = unboxed(given);
  if (spec === "") return str(value);
  if (value instanceof HostObject && value.format) return value.format(spec);
  const parts = specPattern.exec(spec)?.groups;
  const number2 = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  let text;
  if (parts && typeof value === "string") text = formatText(value, parts);
  else if (parts && number2 !== void 0) text = formatNumber(number2, parts);
  if (text === void 0) throw new ProjectError(`'${spec}' is not a format for ${typeName(value)}.`);
  return text;
}
function pad(text, width, align, fill = " ") {
  const missing2 = width - codePoints(text).length;
  const before = align === "<" ? 0 : align === "^" ? Math.floor(missing2 / 2) : missing2;
  return repeatText(fill, before) + text + repeatText(fill, missing2 - before);
}
function formatText(text, spec) {
  const { align = "<", type = "s", precision } = spec;
  if (type !== "s" || align === "=" || spec.sign || spec.alternate || spec.grouping) return void 0;
  const cut = precision === void 0 ? text : sliceText(text, 0, Number(precision));
  return pad(cut, Number(spec.width ?? 0), align, spec.fill ?? spec.zero);
}
function formatNumber(value, spec) {
  const { grouping, zero, fill = zero ?? " ", align = zero ? "=" : ">", type = "" } = spec;
  const width = Number(spec.width ?? 0);
  enforce("text size", width);
  const inRadix = /[boxX]/.test(type);
  if (grouping && (type === "n" || type === "c" || inRadix && grouping === ",")) return void 0;
  const body = typeof value === "bigint" && /^[bcdnoxX]?$/.test(type) ? integerBody(value, spec) : floatBody(value, spec);
  if (body === void 0) return void 0;
  const sign = isNegative(value) ? "-" : spec.sign === "-" ? "" : spec.sign ?? "";
  const head = sign + (inRadix && spec.alternate ? `0${type}` : "");
  let digits = body;
  if (grouping) {
    const whole = (inRadix ? body : /^\d*/.exec(body)?.[0]) ?? "";
    const rest = body.slice(whole.length);
    const zeroFillTo = fill === "0" && align === "=" ? width - head.length - rest.length : 0;
    if (whole !== "") digits = group(whole, grouping, inRadix ? 4 : 3, zeroFillTo) + rest;
  }
  return align === "=" ? head + pad(digits, width - head.length, ">", fill) : pad(head + digits, width, align, fill);
}
function integerBody(value, { type = "d", precision, sign, alternate }) {
  if (precision !== void 0) return void 0;
  if (type === "c") return sign || alternate ? void 0 : character(value);
  return integerDigits(value, type).digits;
}
function floatBody(value, { type = "", precision, alternate }) {
  if (!/^[eEfFgGn%]?$/.test(type)) return void 0;
  const float = toFloat(value);
  if (type === "" && precision === void 0) return repr(Math.abs(float));
  const places = Number(precision ?? 6);
  if (type === "%") return `${floatDigits(float * 100, "f", places, !!alternate)}%`;
  return floatDigits(float, type === "n" ? "g" : type, places, !!alternate);
}
function group(digits, separator, size, width) {
  const padded = digits.padStart(width - Math.floor((width - 1) / (size + 1)), "0");
  const first = padded.length % size || size;
  return padded.slice(0, first) + padded.slice(first).replace(new RegExp(`.{${size}}`, "g"), `${separator}$&`);
}

// src/jinja/format/percent.ts
var fieldPattern = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;
var conversions = /* @__PURE__ */ new Map([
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
  const named = (key) => {
    const value = operand instanceof HostObject ? operand.item?.(key) : void 0;
    if (value === void 0) throw new ProjectError(`The % format needs a mapping with the key ${repr(key)}.`);
    used = values.length;
    return value;
  };
  const amount = (written) => Number(written === "*" ? integer(next(), "*") : written);
  const text = format.replace(
    fieldPattern,
    (whole, key, flags, wide, precise, type) => {
      if (whole === "%%") return "%";
      const width = amount(wide);
      const precision = precise === void 0 ? void 0 : Math.max(amount(precise), 0);
      const field = { flags: width < 0 ? `${flags}-` : flags, width: Math.abs(width), precision };
      if (!/^[sracdiuoxXeEfFgG]$/.test(type)) {
        throw new ProjectError(`${repr(whole)} is not a valid % format.`, { hint: "For a plain %, write %%." });
      }
      const piece = formatField(key === void 0 ? next() : named(key), type, field);
      size += piece.length;
      enforce("text size", size);
      return piece;
    }
  );
  if (used < values.length && !hasItems) throw new ProjectError("The % format has fewer fields than values.");
  spendOnText(text.length);
  return text;
}
function formatField(value, type, field) {
  const { flags, width, precision } = field;
  const align = flags.includes("-") ? "<" : ">";
  const convert3 = conversions.get(type);
  if (convert3) return pad(sliceText(convert3(value), 0, precision), width, align);
  if (type === "c") {
    const single = typeof value === "string" && codePoints(value).length === 1;
    return pad(single ? value : character(integer(value, type)), width, align);
  }
  const { negative, prefix, digits } = numberParts(value, type, field);
  const head = (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
  if (flags.includes("0") && align === ">") return head + pad(digits, width - head.length, ">", "0");
  return pad(head + digits, width, align);
}
function numberParts(value, type, field) {
  const alternate = field.flags.includes("#");
  if ("eEfFgG".includes(type)) {
    const float = toFloat(number(value, type));
    return {
      negative: isNegative(float),
      prefix: "",
      digits: floatDigits(float, type, field.precision ?? 6, alternate)
    };
  }
  const whole = "diu".includes(type) ? toInteger(number(value, type)) : integer(value, type);
  const { prefix, digits } = integerDigits(whole, type);
  return { negative: whole < 0n, prefix: alternate ? prefix : "", digits: pad(digits, field.precision ?? 0, ">", "0") };
}
function number(value, type) {
  const result = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  if (result === void 0) throw new ProjectError(`%${type} needs a number, not ${typeName(value)}.`);
  return result;
}
function integer(value, type) {
  const result = numeric(value);
  if (typeof result !== "bigint") throw new ProjectError(`%${type} needs an int, not ${typeName(value)}.`);
  return result;
}

// src/jinja/format/braces.ts
var piecePattern = /\{\{|\}\}|\{((?:[^{}[\]:!]|\[[^[\]]*\])*)(?:!([^{}]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/g;
var accessor = /\.([^.[]+)|\[([^\]]+)\]|./g;
function braceFormat(format, args, named) {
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
    const value = positional ? args[name === "" ? nextIndex++ : Number(name)] : named(name);
    if (value === void 0) throw new ProjectError(`format() has no value for the field {${name}}.`);
    return value;
  };
  const lookUp = (field) => {
    const [name = ""] = field.split(/[.[]/, 1);
    let value = argument(name);
    for (const [, attribute, key] of field.slice(name.length).matchAll(accessor)) {
      if (attribute !== void 0) value = attributeOrUndefined(value, attribute, false);
      else if (key !== void 0) value = itemOrUndefined(value, /^\d+$/.test(key) ? BigInt(key) : key, false);
      else throw new ProjectError(`{${field}} is not a valid field in a format.`);
    }
    return value;
  };
  const fill = (text) => text.replace(piecePattern, (piece, field, conversion, spec = "") => {
    if (piece === "{{" || piece === "}}") return piece.slice(1);
    if (field === void 0) {
      throw new ProjectError(`A format has a stray ${repr(piece)}.`, { hint: "For a plain brace, write two." });
    }
    const value = lookUp(field);
    const convert3 = conversion === void 0 ? void 0 : conversions.get(conversion);
    if (conversion !== void 0 && !convert3) throw new ProjectError(`!${conversion} is not a conversion.`);
    const result = formatValue(convert3 ? convert3(value) : value, fill(spec));
    size += result.length;
    enforce("text size", size);
    return result;
  });
  return fill(format);
}

// src/jinja/methods/string.ts
var words = new RegExp(`[^${spaceCharacters}]+`, "g");
var lineBreaks = String.raw`\n-\r\x1c-\x1e\x85\u2028\u2029`;
var linePattern = new RegExp(`(?!$)([^${lineBreaks}]*)(?:\\r\\n|[${lineBreaks}]|$)`, "g");
var classes = {
  isalpha: new RegExp("^\\p{L}+$", "u"),
  isalnum: /^[\p{L}\p{N}]+$/u,
  isdecimal: new RegExp("^\\p{Nd}+$", "u"),
  isdigit: /^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u,
  isnumeric: new RegExp("^\\p{N}+$", "u"),
  isascii: new RegExp("^\\p{ASCII}*$", "u"),
  isspace: new RegExp(`^[${spaceCharacters}]+$`),
  isidentifier: new RegExp("^[\\p{XID_Start}_]\\p{XID_Continue}*$", "u"),
  isprintable: /^(?: |[^\p{C}\p{Z}])*$/u
};
var bounds = ["start?: int", "end?: int"];
var stringMethods = new Methods().add("lower", [], (text) => text.toLowerCase()).add("upper", [], (text) => text.toUpperCase()).add("casefold", [], (text) => text.toUpperCase().toLowerCase().replaceAll("\u03C2", "\u03C3")).add("capitalize", [], capitalize).add("title", [], title).add("swapcase", [], (text) => text.replace(/./gsu, (one) => isUpper(one) ? one.toLowerCase() : one.toUpperCase())).add("islower", [], isLower).add("isupper", [], isUpper).add("istitle", [], (text) => new RegExp("\\p{Cased}", "u").test(text) && title(text) === text).add("strip", ["chars?: str"], (text, characters) => strip(text, "both", characters)).add("lstrip", ["chars?: str"], (text, characters) => strip(text, "start", characters)).add("rstrip", ["chars?: str"], (text, characters) => strip(text, "end", characters)).add("removeprefix", ["prefix: str"], (text, prefix) => text.startsWith(prefix) ? text.slice(prefix.length) : text).add("removesuffix", ["suffix: str"], (text, suffix) => {
  return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
}).add("split", ["sep?: str", "maxsplit?: int"], (text, separator, most = -1) => split(text, separator, most)).add("rsplit", ["sep?: str", "maxsplit?: int"], (text, separator, most = -1) => {
  const parts = split(reverse(text), separator && reverse(separator), most);
  return parts.map(reverse).reverse();
}).add("splitlines", ["keepends?: bool"], splitLines).add(
  "partition",
  ["sep: str"],
  (text, separator) => partition(text, separator, text.indexOf(separator), [text, "", ""])
).add("rpartition", ["sep: str"], (text, separator) => {
  return partition(text, separator, text.lastIndexOf(separator), ["", "", text]);
}).add("join", ["iterable"], (separator, items2) => joinText(toList(items2), separator, (item) => asText(item, "join"))).add("replace", ["old: str", "new: str", "count?: int"], replace).add("startswith", ["prefix", ...bounds], (text, prefix, start, end) => {
  return affixes(prefix).some((affix) => within(text, start, end)?.startsWith(asText(affix, "startswith")));
}).add("endswith", ["suffix", ...bounds], (text, suffix, start, end) => {
  return affixes(suffix).some((affix) => within(text, start, end)?.endsWith(asText(affix, "endswith")));
}).add("count", ["sub: str", ...bounds], (text, part, start, end) => {
  const searched = within(text, start, end);
  if (searched === void 0) return 0n;
  return BigInt(part === "" ? codePoints(searched).length + 1 : searched.split(part).length - 1);
}).add("ljust", ["width: int", "fillchar?: str"], (text, width, fill) => pad(text, width, "<", oneCharacter(fill))).add("rjust", ["width: int", "fillchar?: str"], (text, width, fill) => pad(text, width, ">", oneCharacter(fill))).add("center", ["width: int", "fillchar?: str"], center).add("zfill", ["width: int"], (text, width) => {
  const sign = /^[+-]/.exec(text)?.[0] ?? "";
  return sign + pad(text.slice(sign.length), width - sign.length, ">", "0");
}).add("expandtabs", ["tabsize?: int"], expandTabs).add("format", ["*args", "**kwargs"], (text, args, kwargs) => braceFormat(text, args, (key) => kwargs.get(key))).add("format_map", ["mapping"], (text, mapping) => braceFormat(text, [], (key) => ownItem(mapping, key))).add("maketrans", ["x", "y?: str", "z?: str"], (_, from, to, removed) => translationTable(from, to, removed)).add("translate", ["table"], (text, table) => joinText(text, "", (one) => translate(one, table))).add("encode", ["*args", "**kwargs"], () => {
  throw new ProjectError("str.encode() is not supported: templates have no bytes.");
});
for (const [name, pattern2] of Object.entries(classes)) stringMethods.add(name, [], (text) => pattern2.test(text));
for (const [side, search] of [
  ["", "indexOf"],
  ["r", "lastIndexOf"]
]) {
  const find = (text, part, start, end) => {
    const searched = within(text, start, end);
    const index = searched?.[search](part) ?? -1;
    if (searched === void 0 || index < 0) return -1n;
    return BigInt(codePoints(sliceText(text, 0, start ?? 0) + searched.slice(0, index)).length);
  };
  stringMethods.add(`${side}find`, ["sub: str", ...bounds], find);
  stringMethods.add(`${side}index`, ["sub: str", ...bounds], (text, part, start, end) => {
    const index = find(text, part, start, end);
    if (index < 0n) throw new ProjectError(`${side}index() did not find the substring.`);
    return index;
  });
}
function isLower(text) {
  return new RegExp("\\p{Lowercase}", "u").test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}
function isUpper(text) {
  return new RegExp("\\p{Uppercase}", "u").test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}
function capitalize(text) {
  const [first = ""] = text;
  const [initial = "", ...more] = first.toUpperCase();
  return initial + more.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}
function title(text) {
  return text.replace(new RegExp("\\p{Cased}+", "gu"), capitalize);
}
function reverse(text) {
  spendOnItems(text.length);
  return Array.from(text).reverse().join("");
}
function center(text, width, fill) {
  const length2 = codePoints(text).length;
  const missing2 = Math.max(width - length2, 0);
  const left = Math.floor(missing2 / 2) + (missing2 & width & 1);
  return pad(pad(text, length2 + left, ">", oneCharacter(fill)), width, "<", fill);
}
function replace(text, old, replacement, count = -1) {
  const parts = old === "" ? ["", ...text, ""] : text.split(old);
  const replaced = count < 0 ? parts.length - 1 : Math.min(count, parts.length - 1);
  enforce("text size", text.length + replaced * (replacement.length - old.length));
  const rest = parts.splice(replaced + 1);
  return [parts.join(replacement), ...rest].join(old);
}
function splitLines(text, keepEnds = false) {
  const lines = Array.from(text.matchAll(linePattern), ([line, content = ""]) => keepEnds ? line : content);
  spendOnItems(lines.length);
  return lines;
}
function split(text, separator, most) {
  spendOnText(text.length);
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  let parts = [];
  if (separator === void 0) {
    for (const word of text.matchAll(words)) {
      const last = parts.length === most;
      parts.push(last ? text.slice(word.index) : word[0]);
      if (last) break;
    }
  } else {
    parts = text.split(separator);
    if (most >= 0 && most < parts.length) parts.push(parts.splice(most).join(separator));
  }
  spendOnItems(parts.length);
  return parts;
}
function partition(text, separator, index, otherwise) {
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  return new Tuple(index < 0 ? otherwise : [text.slice(0, index), separator, text.slice(index + separator.length)]);
}
function within(text, start, end) {
  spendOnText(text.length);
  if (start === void 0 && end === void 0) return text;
  const { length: length2 } = codePoints(text);
  const resolve2 = (index) => index < 0 ? Math.max(index + length2, 0) : index;
  return resolve2(start ?? 0) > Math.min(resolve2(end ?? length2), length2) ? void 0 : sliceText(text, start ?? 0, end);
}
function affixes(value) {
  return value instanceof Tuple ? value.items : [value];
}
function asText(value, method) {
  const text = unboxed(value);
  if (typeof text === "string") return text;
  throw new ProjectError(`${method}() needs strings, not ${typeName(value)}.`);
}
function oneCharacter(fill = " ") {
  if (codePoints(fill).length !== 1) throw new ProjectError("Expected a string of one character.");
  return fill;
}
function expandTabs(text, size = 8) {
  let column = 0;
  return joinText(text, "", (one) => {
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
  if (typeof value === "string") return stringMethods.bind(value, name);
  if (Array.isArray(value)) return listMethods.bind(value, name);
  if (!(value instanceof HostObject)) {
    const number2 = numeric(value);
    return number2 === void 0 ? void 0 : numberAttribute(number2, name);
  }
  const listed = value.attribute?.(name);
  if (listed !== void 0) return listed;
  if (value instanceof Dict) return dictMethods.bind(value, name);
  if (value instanceof Tuple) return tupleMethods.bind(value.items, name);
  return value instanceof ValueSet ? setMethods.bind(value, name) : void 0;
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
function getSlice(given, bounds2) {
  const value = unboxed(given);
  if (typeof value === "string") {
    const points = codePoints(value);
    const { start, stop, step } = resolve(bounds2, points.length);
    spendOnText(Math.abs(stop - start));
    if (typeof points === "string" && step === 1) return points.slice(start, stop);
    return positions(bounds2, points.length).map((position2) => points[position2]).join("");
  }
  if (Array.isArray(value)) return positions(bounds2, value.length).map((position2) => value[position2] ?? null);
  if (value instanceof Undefined) return value.slice();
  if (value instanceof HostObject && value.slice && value.length) return value.slice(positions(bounds2, value.length()));
  throw new ProjectError(`'${typeName(value)}' object cannot be sliced.`);
}
function resolve(bounds2, length2) {
  const [start, stop, step = 1] = bounds2.map((bound) => {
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
function positions(bounds2, length2) {
  const { start, stop, step } = resolve(bounds2, length2);
  const count = Math.max(0, Math.ceil((stop - start) / step));
  spendOnItems(count);
  return Array.from({ length: count }, (_, index) => start + index * step);
}

// src/jinja/values/operators.ts
var comparisons = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": (left, right) => compare(left, right) < 0,
  "<=": (left, right) => compare(left, right) <= 0,
  ">": (left, right) => compare(left, right) > 0,
  ">=": (left, right) => compare(left, right) >= 0,
  in: (left, right) => contains(right, left),
  "not in": (left, right) => !contains(right, left)
};
function arithmetic(operator, first, second) {
  const left = unboxed(first);
  const right = unboxed(second);
  const a = numeric(left);
  const b = numeric(right);
  if (a !== void 0 && b !== void 0) return calculate(operator, a, b);
  let result;
  if (left instanceof HostObject) result = left.operate?.(operator, right, false);
  if (result !== void 0) return result;
  if (operator === "%" && typeof left === "string") return percentFormat(left, right);
  if (operator === "+") result = join(left, right);
  else if (operator === "*" && typeof b === "bigint") result = repeat2(left, Number(b));
  else if (operator === "*" && typeof a === "bigint") result = repeat2(right, Number(a));
  if (result === void 0 && right instanceof HostObject) result = right.operate?.(operator, left, true);
  if (result !== void 0) return result;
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
  const number2 = numeric(value);
  if (number2 !== void 0) return operator === "-" ? -number2 : number2;
  if (value instanceof HostObject && value.negate)
    return operator === "-" ? value.negate() : unary("-", value.negate());
  throw new ProjectError(`Cannot apply unary ${operator} to '${typeName(value)}'.`);
}

// src/jinja/builtins/number-filters.ts
var numberFilters = new Methods().add("int", ["default?", "base?: int"], ({ value }, fallback = 0n, base = 10) => {
  const number2 = (typeof value === "string" ? parseInteger(value, base) : void 0) ?? convert2(value);
  if (number2 === void 0 || Number.isNaN(number2)) return fallback;
  const infinite = typeof number2 === "number" && !Number.isFinite(number2);
  return infinite && typeof value === "string" ? fallback : toInteger(number2);
}).add("float", ["default?"], ({ value }, fallback = 0) => {
  const number2 = convert2(value);
  return number2 === void 0 ? fallback : toFloat(number2);
}).add("abs", [], ({ value }) => {
  const opposite = value instanceof HostObject ? value.negate?.() : void 0;
  if (opposite !== void 0) return compare(value, opposite) >= 0 ? value : opposite;
  return unary(isNegative(requireNumber(value, "abs")) ? "-" : "+", value);
}).add("round", ["precision?", "method?: str"], ({ value }, precision = 0n, method = "common") => {
  const places = precision === null ? 0n : numeric(precision);
  if (typeof places !== "bigint") throw new ProjectError("The precision of round must be an int.");
  if (method === "common") {
    if (value instanceof HostObject && value.round) return value.round(Number(places));
    const rounded = round(requireNumber(value, "round"), Number(places));
    return precision === null ? toInteger(rounded) : rounded;
  }
  if (method !== "ceil" && method !== "floor") throw new ProjectError("round's method is common, ceil or floor.");
  const scale = calculate("**", 10n, places);
  const scaled = calculate("*", requireNumber(value, "round"), scale);
  return calculate("/", toInteger(typeof scaled === "number" ? Math[method](scaled) : scaled), scale);
}).add("filesizeformat", ["binary?: bool"], ({ value }, binary) => {
  const bytes = toFloat(convert2(value) ?? requireNumber(value, "filesizeformat"));
  const base = binary ? 1024 : 1e3;
  if (bytes < base) return bytes === 1 ? "1 Byte" : `${toInteger(bytes)} Bytes`;
  const prefixes2 = binary ? "KMGTPEZY" : "kMGTPEZY";
  let power2 = 1;
  while (power2 < prefixes2.length && bytes >= base ** (power2 + 1)) power2++;
  return `${formatValue(base * bytes / base ** (power2 + 1), ".1f")} ${prefixes2[power2 - 1]}${binary ? "i" : ""}B`;
});
function convert2(value) {
  if (value instanceof Undefined) value.fail();
  if (typeof value === "string") return parseDecimal(value);
  return value instanceof HostObject ? value.toNumber?.() : numeric(value);
}
function requireNumber(value, filter) {
  const number2 = typeof value === "string" ? void 0 : convert2(value);
  if (number2 === void 0) throw new ProjectError(`The filter ${filter} needs a number, not ${typeName(value)}.`);
  return number2;
}

// src/jinja/builtins/sequence-filters.ts
var byKey = ["case_sensitive?: bool", "attribute?"];
var sequenceFilters = new Methods().add(["default", "d"], ["default_value?", "boolean?: bool"], ({ value }, fallback = "", ifFalse) => {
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
}).add("min", byKey, (subject, exactCase, attribute) => extreme(subject, -1, exactCase, attribute)).add("max", byKey, (subject, exactCase, attribute) => extreme(subject, 1, exactCase, attribute)).add("sort", ["reverse?: bool", ...byKey], ({ value, context }, descending, exactCase, attribute) => {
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
).add("groupby", ["attribute", "default?", "case_sensitive?: bool"], groupBy).add("items", [], ({ value }) => new Lazy(items(value))).add("unique", byKey, ({ value, context }, exactCase, attribute) => {
  return new Lazy(unique(value, keyOf(context, exactCase, attribute)));
}).add("batch", ["linecount", "fill_with?"], ({ value }, size, fill = null) => new Lazy(batch(value, size, fill))).add("slice", ["slices: int", "fill_with?"], ({ value }, count, fill = null) => new Lazy(slice(value, count, fill))).add("map", ["*args", "**kwargs"], (subject, args, kwargs) => new Lazy(map(subject, args, kwargs)));
for (const [name, wanted] of Object.entries({ select: true, reject: false })) {
  sequenceFilters.add(name, ["*args", "**kwargs"], (subject, args, kwargs) => {
    return new Lazy(select(subject, wanted, null, args, kwargs));
  });
  sequenceFilters.add(`${name}attr`, ["attribute", "*args", "**kwargs"], (subject, attribute, args, kwargs) => {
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
function* batch(value, size, fill) {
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

// src/jinja/builtins/tests.ts
var tests = new Methods().add("defined", [], ({ value }) => !(value instanceof Undefined)).add("undefined", [], ({ value }) => value instanceof Undefined).add("none", [], ({ value }) => value === null).add("true", [], ({ value }) => value === true).add("false", [], ({ value }) => value === false).add("boolean", [], ({ value }) => typeof value === "boolean").add("integer", [], ({ value }) => typeof value === "bigint").add("float", [], ({ value }) => typeof value === "number").add("string", [], ({ value }) => typeof value === "string").add("number", [], ({ value }) => numeric(value) !== void 0 || supports(value, "toNumber")).add("mapping", [], ({ value }) => supports(value, "entries")).add("iterable", [], ({ value }) => isIterable(value)).add("sequence", [], ({ value }) => {
  return value instanceof HostObject ? supports(value, "length") && supports(value, "item") : isIterable(value);
}).add("callable", [], ({ value }) => supports(value, "call")).add("lower", [], ({ value }) => isLower(str(value))).add("upper", [], ({ value }) => isUpper(str(value))).add("odd", [], ({ value }) => equals(arithmetic("%", value, 2n), 1n)).add("even", [], ({ value }) => equals(arithmetic("%", value, 2n), 0n)).add("divisibleby", ["num"], ({ value }, divisor) => equals(arithmetic("%", value, divisor), 0n)).add("sameas", ["other"], ({ value }, other) => value === other).add("in", ["seq"], ({ value }, container) => comparisons.in(value, container)).add("filter", [], ({ value, context }) => {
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
  tests.add([operator, ...aliases], ["other"], ({ value }, other) => comparisons[operator](value, other));
}
function supports(value, method) {
  return value instanceof HostObject && value[method] !== void 0;
}

// src/jinja/values/json.ts
function toJson(value, { sortKeys, indent } = {}) {
  const open = /* @__PURE__ */ new Set();
  const write = (given, margin) => {
    const item = unboxed(given);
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
    if (Array.isArray(item)) return enclose("[]", item, (member) => write(member, inner));
    if (item instanceof Tuple) return enclose("[]", item.items, (member) => write(member, inner));
    if (!item.entries) {
      const why = item instanceof Undefined ? ` ${item.reason}` : "";
      throw new ProjectError(`An object of type ${item.typeName} cannot be written as JSON.${why}`);
    }
    const entries = sortKeys ? sortBy([...item.entries()], ([key]) => key) : [...item.entries()];
    return enclose("{}", entries, ([key, member]) => `${quote2(jsonKey(key))}: ${write(member, inner)}`);
  };
  return write(value, indent === void 0 ? "" : "\n");
}
function jsonKey(given) {
  const key = unboxed(given);
  if (typeof key === "string") return key;
  if (typeof key !== "object" || key === null) return scalar(key);
  throw new ProjectError(`A ${typeName(key)} cannot be a key in JSON.`);
}
function scalar(value) {
  return typeof value === "number" && Number.isFinite(value) ? repr(value) : String(value);
}
function quote2(text) {
  return JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape);
}
function unicodeEscape(unit) {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
var tokenPattern = /[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|-?[A-Za-z]+|[[\]{}:,]|$)/y;
var words2 = /* @__PURE__ */ new Map([
  ["null", null],
  ["true", true],
  ["false", false],
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
  ["-Infinity", Number.NEGATIVE_INFINITY]
]);
function fromJson(text) {
  let position2 = 0;
  const next = () => {
    tokenPattern.lastIndex = position2;
    const token = tokenPattern.exec(text)?.[1];
    if (token === void 0) throw new SyntaxError();
    position2 = tokenPattern.lastIndex;
    return token;
  };
  const members = (close, readMember) => {
    let token = next();
    if (token === close) return;
    readMember(token);
    for (token = next(); token === ","; token = next()) readMember(next());
    if (token !== close) throw new SyntaxError();
  };
  const read2 = (token, depth) => {
    enforce("nesting", depth);
    if (token === "[") {
      const list = [];
      members("]", (first) => list.push(read2(first, depth + 1)));
      return list;
    }
    if (token === "{") {
      const dict = new Dict();
      members("}", (key) => {
        if (!key.startsWith('"') || next() !== ":") throw new SyntaxError();
        dict.set(JSON.parse(key), read2(next(), depth + 1));
      });
      return dict;
    }
    if (words2.has(token)) return words2.get(token) ?? null;
    if (!/^-?\d+$/.test(token)) return JSON.parse(token);
    enforce("integer size", token.length);
    return BigInt(token);
  };
  try {
    const value = read2(next(), 0);
    return next() === "" ? value : void 0;
  } catch (error) {
    if (error instanceof SyntaxError) return void 0;
    throw error;
  }
}

// src/jinja/builtins/layout.ts
var letter = String.raw`[\p{L}_]`;
var wordPattern2 = String.raw`[\p{L}\p{N}_]`;
var beforeDash = String.raw`[\p{L}\p{N}_!"'&.,?]`;
var breaks = new RegExp(
  [
    String.raw`(?<=[ \t])(?![ \t])|(?<![ \t])(?=[ \t])`,
    `(?<=${letter}-?${letter}-)(?=${letter}-?${letter})`,
    `(?<=${beforeDash})(?=-{2,}${wordPattern2})|(?=${wordPattern2})(?<=${beforeDash}-{2,})`
  ].join("|"),
  "u"
);
function wrap(text, { width, breakLongWords, breakOnHyphens }) {
  if (width <= 0) throw new ProjectError("wordwrap needs a width above zero.");
  const pending = (breakOnHyphens ? text.split(breaks) : text.split(/([ \t]+)/)).filter(Boolean).reverse();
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
var pageWidth = 80;
function prettyPrint(value, column = 0, reserved = 0, depth = 0) {
  enforce("nesting", depth);
  const flat = sortedRepr(value);
  const members = membersOf(value);
  if (!members || length(flat) <= pageWidth - column - reserved) return flat;
  const close = flat.endsWith(",)") ? ",)" : flat.slice(-1);
  const body = joinText(members.entries(), `,
${" ".repeat(column + 1)}`, ([index, [label, member]]) => {
    const after = index === members.length - 1 ? reserved + close.length : 1;
    return label + prettyPrint(member, column + 1 + length(label), after, depth + 1);
  });
  return flat[0] + body + close;
}
function sortedRepr(value) {
  const members = membersOf(value);
  if (!members || typeof value !== "object" || value === null) return repr(value);
  const body = reprItems(value, members, ([label, member]) => label + sortedRepr(member));
  if (value instanceof Tuple) return `(${body}${members.length === 1 ? "," : ""})`;
  return value instanceof Dict ? `{${body}}` : `[${body}]`;
}
function membersOf(value) {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  if (value instanceof Tuple) return value.items.map((item) => ["", item]);
  if (!(value instanceof Dict)) return void 0;
  const sorted = sortBy([...value.entries()], ([key]) => [numeric(key) === void 0 ? typeName(key) : "int", key]);
  return sorted.map(([key, member]) => [`${repr(key)}: `, member]);
}

// src/jinja/builtins/text-filters.ts
var titleWord = new RegExp(`([^-({\\[<${spaceCharacters}])([^-({\\[<${spaceCharacters}]*)`, "gu");
var entities = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&#34;",
  "'": "&#39;"
};
var textFilters = new Methods().add(["string", "safe"], [], ({ value }) => str(value)).add("lower", [], ({ value }) => str(value).toLowerCase()).add("upper", [], ({ value }) => str(value).toUpperCase()).add("capitalize", [], ({ value }) => capitalize(str(value))).add("title", [], ({ value }) => {
  return str(value).replace(titleWord, (_, first, rest) => first.toUpperCase() + rest.toLowerCase());
}).add("trim", ["chars?: str"], ({ value }, characters) => strip(str(value), "both", characters)).add("center", ["width?: int"], ({ value }, width = 80) => center(str(value), width)).add("replace", ["old", "new", "count?: int"], ({ value }, old, replacement, count) => {
  return replace(str(value), str(old), str(replacement), count);
}).add("format", ["*args", "**kwargs"], ({ value }, args, kwargs) => {
  if (args.length > 0 && kwargs.size > 0) throw new ProjectError("format takes positions or keywords, not both.");
  return percentFormat(str(value), kwargs.size > 0 ? kwargs : new Tuple(args));
}).add("indent", ["width?", "first?: bool", "blank?: bool"], ({ value }, width = 4n, first, blank) => {
  const margin = indentation(width);
  const lines = splitLines(`${requireText(value, "indent")}
`);
  return joinText(lines.entries(), "\n", ([index, line]) => {
    return (index === 0 ? first : blank || line !== "") ? margin + line : line;
  });
}).add("truncate", ["length?: int", "killwords?: bool", "end?: str", "leeway?: int"], truncate).add("wordcount", [], ({ value }) => BigInt(str(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0)).add(
  "wordwrap",
  ["width?: int", "break_long_words?: bool", "wrapstring?: str", "break_on_hyphens?: bool"],
  ({ value }, width = 79, breakLongWords = true, newline = "\n", breakOnHyphens = true) => joinText(splitLines(requireText(value, "wordwrap")), newline, (line) => {
    return joinText(wrap(line, { width, breakLongWords, breakOnHyphens }), newline, str);
  })
).add(["escape", "e", "forceescape"], [], ({ value }) => str(value).replace(/[&<>"']/g, (one) => entities[one] ?? one)).add("tojson", ["indent?"], ({ value }, indent = null) => {
  const json = toJson(value, { sortKeys: true, indent: indent === null ? void 0 : indentation(indent) });
  return json.replace(/[&<>']/g, unicodeEscape);
}).add("pprint", [], ({ value }) => prettyPrint(value)).add("urlencode", [], ({ value }) => {
  if (typeof value === "string" || !isIterable(value)) return urlQuote(value).replaceAll("%2F", "/");
  const pairs2 = value instanceof HostObject && value.entries ? [...value.entries()] : toList(value).map(toList);
  return joinText(pairs2, "&", (pair) => {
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
  const quoted = encodeURIComponent(Buffer.from(str(value)).toString());
  return quoted.replace(/[!'()*]/g, (one) => `%${one.charCodeAt(0).toString(16).toUpperCase()}`);
}

// src/jinja/builtins/registry.ts
var unsupportedFilters = ["urlize", "xmlattr", "striptags"];
function builtInFilter(name) {
  return textFilters.get(name) ?? sequenceFilters.get(name) ?? numberFilters.get(name);
}
function isBuiltIn(kind, name) {
  if (kind === "Test") return tests.get(name) !== void 0;
  return builtInFilter(name) !== void 0 || unsupportedFilters.includes(name);
}
function requireFilter(name, context) {
  const extra = context.filters?.get(name);
  if (extra) return extra;
  const filter = builtInFilter(name);
  if (filter) return (value, args, kwargs) => filter({ value: unboxed(value), context }, args, kwargs);
  if (unsupportedFilters.includes(name)) throw new ProjectError(`The filter '${name}' is not supported.`);
  throw new ProjectError(`No filter is named '${name}'.`);
}
function requireTest(name, context) {
  const test = tests.get(name);
  if (!test) throw new ProjectError(`No test is named '${name}'.`);
  return (value, args, kwargs) => test({ value: unboxed(value), context }, args, kwargs);
}

// src/jinja/interpreter/calls.ts
function compileArguments(node, line, around, use) {
  const parts = argumentsOf(node).map((argument) => compileExpression(argument, around));
  const keywords = [...node.keywords.keys()];
  const count = node.positional.length;
  return (frame, subject) => andThen(evaluateAll(parts, frame), (values) => {
    frame.activation.line = line;
    if (values.length === count) return use(frame, subject, values, noKwargs);
    const kwargs = /* @__PURE__ */ new Map();
    let position2 = count;
    for (const keyword of keywords) kwargs.set(keyword, values[position2++] ?? null);
    const args = values.slice(0, count).concat(node.star ? toList(values[position2++] ?? null) : []);
    if (node.doubleStar) spread(values[position2] ?? null, kwargs);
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
function compileCall(node, around) {
  const target = compileExpression(node.target, around);
  const apply = compileArguments(node.args, node.lineno, around, (_, callee, args, kwargs) => {
    return accounted(invoke(callee, args, kwargs));
  });
  return (frame) => andThen(target(frame), (callee) => apply(frame, callee));
}
function compileApplication(kind, { name, args, lineno }, around) {
  if (!isBuiltIn(kind, name)) around.needs?.push({ kind, name, line: lineno });
  const find = kind === "Filter" ? requireFilter : requireTest;
  return compileArguments(args, lineno, around, ({ activation: { context } }, subject, values, kwargs) => {
    return accounted(find(name, context)(subject, values, kwargs));
  });
}
function accounted(outcome) {
  if (typeof outcome === "string") spendOnText(outcome.length);
  return outcome;
}

// src/jinja/interpreter/loop.ts
var lookAhead = /* @__PURE__ */ new Map([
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
  constructor(source, options) {
    super();
    this.#options = options;
    this.#whole = source;
    this.#source = iterate(source)[Symbol.iterator]();
    if (source instanceof Dict || source instanceof DictView || source instanceof ValueSet) {
      const size = source.length();
      this.#checkSize = () => {
        if (source.length() === size) return;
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
    return lookAhead.has(name);
  }
  /** An attribute that looks ahead, where the loop's `if` may have to wait. */
  attributeLater(name) {
    return andThen(this.#readAhead(lookAhead.get(name) ?? 0), () => this.attribute(name) ?? null);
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
function compileExpression(node, around) {
  const line = node.lineno;
  const withOne = (operand, finish) => {
    const evaluate = compileExpression(operand, around);
    const proceed = (frame, value) => {
      frame.activation.line = line;
      return finish(frame, value);
    };
    return (frame) => {
      const outcome = evaluate(frame);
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
  switch (node.typename) {
    case "Literal":
    case "TemplateData": {
      const { value } = node;
      return () => value;
    }
    case "Name": {
      const { name } = node;
      return (frame) => {
        frame.activation.line = line;
        return frame.get(name);
      };
    }
    case "List":
      return withAll(node.items, (items2) => items2);
    case "Tuple":
      return withAll(node.items, (items2) => new Tuple(items2));
    case "Dict":
      return withAll(node.items, dictOf);
    case "Concat":
      return withAll(node.items, concatenate);
    case "Attribute": {
      const { name } = node;
      const { inFilteredLoop } = around;
      return withOne(node.target, ({ activation }, target) => {
        if (inFilteredLoop && target instanceof Loop && target.looksAhead(name)) return target.attributeLater(name);
        return attributeOrUndefined(target, name, activation.context.lenient);
      });
    }
    case "Item": {
      const spelled = node.key.typename === "Literal";
      const described = node.key.typename === "Name" ? `the value of '${node.key.name}'` : "this key";
      return withAll([node.target, node.key], ([target = null, key = null], frame) => {
        if (spelled) return itemOrUndefined(target, key, frame.activation.context.lenient);
        const item = getItem(target, key);
        return item === void 0 ? frame.undefined(`'${typeName(target)} object' has no item for ${described}.`) : item;
      });
    }
    case "Slice":
      return withAll([node.target, ...node.bounds], ([target = null, ...bounds2]) => getSlice(target, bounds2));
    case "Call":
      return compileCall(node, around);
    case "Filter":
    case "Test":
      return withOne(node.target, compileApplication(node.typename, node.application, around));
    case "Not":
      return withOne(node.target, (_, value) => !truthy(value));
    case "Neg":
    case "Pos": {
      const operator = node.typename === "Neg" ? "-" : "+";
      return withOne(node.target, (_, value) => unary(operator, value));
    }
    case "Pow":
    case "Arithmetic": {
      const operator = node.typename === "Arithmetic" ? node.operator : "**";
      return withAll([node.left, node.right], ([left = null, right = null]) => arithmetic(operator, left, right));
    }
    case "Or":
    case "And": {
      const right = compileExpression(node.right, around);
      const decisive = node.typename === "Or";
      return withOne(node.left, (frame, left) => truthy(left) === decisive ? left : right(frame));
    }
    case "Compare":
      return withOne(node.first, compileComparisons(node, 0, around));
    case "Conditional":
      return compileConditional(node, conditional(around));
  }
}
function concatenate(values) {
  let text = "";
  for (const value of values) {
    text += str(value);
    enforce("text size", text.length);
  }
  return text;
}
function compileComparisons(node, index, around) {
  const comparison = node.rest[index];
  if (!comparison) return () => true;
  const holds = comparisons[comparison.operator];
  const operand = compileExpression(comparison.operand, around);
  const rest = compileComparisons(node, index + 1, around);
  return (frame, left) => andThen(operand(frame), (right) => holds(left, right) && rest(frame, right));
}
function compileConditional(node, around) {
  const test = compileExpression(node.test, around);
  const consequent = compileExpression(node.consequent, around);
  const nothing = new Undefined(`The inline if on line ${node.lineno} is false and has no else.`);
  const alternative = node.alternative ? compileExpression(node.alternative, around) : () => nothing;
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
    return name === "fromkeys" ? dictMethods.bind(new Dict(), name) : void 0;
  }
};
function range(bounds2) {
  const [first, second, step = 1n] = bounds2.map((bound) => {
    const number2 = numeric(bound);
    if (typeof number2 === "bigint") return number2;
    throw new ProjectError(`range() needs integers, not ${typeName(bound)}.`, { hint: "Convert it with | int." });
  });
  if (first === void 0 || bounds2.length > 3) throw new ProjectError("range() takes one to three arguments.");
  if (step === 0n) throw new ProjectError("The step of range() cannot be zero.");
  return second === void 0 ? new Range(0n, first, 1n) : new Range(first, second, step);
}
var functions = [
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
var globals = new Map(functions.map((global) => [global.name, global]));

// src/jinja/interpreter/frame.ts
var writesPerBatch = 1024;
var Output = class {
  #text = "";
  /** Past the first writes, pieces are joined in batches: millions of them in one rope keep the collector busy. */
  #pieces;
  #length = 0;
  #writes = 0;
  #last = "";
  write(value) {
    const piece = str(value);
    this.#length += piece.length;
    enforce("text size", this.#length);
    this.#last = value;
    if (this.#pieces) this.#pieces.push(piece);
    else this.#text += piece;
    if (++this.#writes % writesPerBatch !== 0) return;
    this.#text = this.text;
    this.#pieces = [];
  }
  get text() {
    return this.#pieces ? this.#text + this.#pieces.join("") : this.#text;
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
    return value === void 0 ? globals.get(name) ?? this.undefined(`'${name}' is undefined.`) : value;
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
function compileFor(node, around) {
  const { target, lineno } = node;
  const inside = { ...scoped(around), inFilteredLoop: around.inFilteredLoop || node.test !== void 0 };
  const source = compileExpression(node.source, around);
  const test = node.test && compileExpression(node.test, inside);
  const body = compileBody(node.body, inside);
  const otherwise = compileBody(node.otherwise, inside);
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
      recurse: node.recursive ? (deeper) => recurse(frame, deeper, depth + 1) : void 0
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
  return (frame) => andThen(source(frame), (items2) => run2(frame, items2, 0));
}

// src/jinja/interpreter/statements.ts
function compileBody(body, around) {
  const statements = body.map((statement) => compileStatement(statement, around));
  const [only] = statements;
  return only && statements.length === 1 ? only : (frame) => executeAll(statements, frame);
}
function compileStatement(node, around) {
  switch (node.typename) {
    case "Output":
      return compileOutput(node.children[0], around);
    case "Do":
      return compileUse(node.expression, around, () => void 0);
    case "Set":
      return compileUse(node.value, around, (frame, value) => {
        frame.activation.line = node.lineno;
        return frame.assign(node.target, value);
      });
    case "If":
      return compileIf(node, conditional(around));
    case "For":
      return compileFor(node, around);
    case "Break":
      return () => "break";
    case "Continue":
      return () => "continue";
    case "Capture":
      return compileCapture(node, scoped(around));
    case "With":
      return compileWith(node, around);
    case "Macro": {
      const code = compileMacro(node.definition, around);
      return (frame) => frame.set(node.binding, new Macro(code, frame));
    }
    case "CallBlock":
      return compileCallBlock(node, around);
  }
}
function compileOutput(node, around) {
  if (node.typename === "TemplateData") {
    const { value } = node;
    return (frame) => frame.output.write(value);
  }
  const constant = isConstant(node);
  return compileUse(node, around, (frame, value) => {
    frame.activation.line = node.lineno;
    return frame.output.write(constant && !(value instanceof Undefined) ? str(value) : value);
  });
}
var filtersNotFolded = ["map", "select", "reject", "selectattr", "rejectattr", "random"];
function isConstant(node) {
  if (node.typename === "Name" || node.typename === "Call") return false;
  if (node.typename === "Filter") {
    const { name } = node.application;
    if (!isBuiltIn("Filter", name) || filtersNotFolded.includes(name)) return false;
  }
  return operandsOf(node).every(isConstant);
}
function compileUse(node, around, use) {
  if (node.typename !== "Call" || node.target.typename !== "Name" || node.target.name !== returnFunction.name) {
    const evaluate = compileExpression(node, around);
    return (frame) => andThen(evaluate(frame), (value) => use(frame, value));
  }
  const apply = compileArguments(node.args, node.lineno, around, (frame, callee, args, kwargs) => {
    if (callee === returnFunction && args.length === 1 && kwargs.size === 0 && canReturn())
      return new Return(args[0] ?? null);
    return andThen(invoke(callee, args, kwargs), (value) => use(frame, value));
  });
  return (frame) => apply(frame, frame.get(returnFunction.name));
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
  const execute = compileBody(body, around);
  const applications = filters.map((filter) => compileApplication("Filter", filter, around));
  return (frame) => {
    const inner = frame.child(new Output());
    return andThen(execute(inner), (signal) => {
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
  const execute = compileBody(body, scoped(around));
  return (frame) => andThen(evaluateAll(parts, frame), (results) => {
    const inner = frame.child();
    for (const [index, target] of targets.entries()) inner.assign(target, results[index] ?? null);
    return execute(inner);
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
var returnFunction = defineFunction("return", ["data"], (value) => {
  throw canReturn() ? new Return(value) : new ProjectError("return() can only be used inside a macro.");
});
function canReturn() {
  return (usage()?.returnable ?? 0) > 0;
}
function compileMacro(definition, outside) {
  const around = scoped(outside);
  const parameters = definition.parameters.map(({ name, fallback }) => {
    const evaluate = fallback && compileExpression(fallback, around);
    const setDefault = evaluate && ((frame) => andThen(evaluate(frame), (value) => frame.set(name, value)));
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
    const { context, file } = this.#closure.activation;
    const frame = new Frame({ context, file, line: this.#code.line }, new Output(), this.#closure);
    const steps = this.#bind(frame, args, kwargs);
    steps.push(this.#code.body);
    const returnable = Number(this.#returnable);
    account.depth++;
    account.returnable += returnable;
    return attempt2(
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
    const hint = keyword === "caller" ? "Its body never uses caller()." : `Its signature is (${names.join(", ")}).`;
    return new ProjectError(`The macro ${this.#code.name}() ${fault} '${keyword}'.`, { hint });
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
var openingPattern2 = /\{\{|\{#|\{%[-+]?\s*([A-Za-z_]\w*)(?:\s+([A-Za-z_]\w*))?/g;
var quoteOrVariableEnd = /['"]|\}\}/g;
var quoteOrBlockEnd = /['"]|%\}/g;
var endRaw2 = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var lineEnd = /\r\n?|\n/g;
function scanBlocks(source, tags, file) {
  const scanner = new Scanner(source);
  try {
    enforce("source size", source.length);
    return scanner.blocks(tags);
  } catch (error) {
    throw locate(error, { file, line: scanner.lineAt(scanner.fault) }, "nesting");
  }
}
var Scanner = class {
  #source;
  #position = 0;
  #counted = { position: 0, line: 1 };
  /** Where to point if scanning fails now. */
  fault = 0;
  constructor(source) {
    this.#source = source;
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
          const hint = `Close the {% ${outer.tag} %} on line ${this.lineAt(outer.brace)} first, with {% end${outer.tag} %}.`;
          throw new ProjectError(`{% ${tag} %} cannot be inside {% ${outer.tag} %}.`, { hint });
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
    const text = this.#source.slice(start, closing.end);
    const body = this.#source.slice(end, closing.start);
    return { tag, name, text, line: this.lineAt(start), body, bodyLine: this.lineAt(end) };
  }
  #neverClosed({ tag, brace }) {
    this.fault = brace;
    throw new ProjectError(`This {% ${tag} %} is never closed.`, { hint: `Add {% end${tag} %}.` });
  }
  #nextTag() {
    for (; ; ) {
      const from = this.#position;
      const opening = this.#skipPast(openingPattern2);
      if (!opening) return void 0;
      const [text, tag, name] = opening;
      const brace = opening.index;
      this.fault = brace;
      if (text === "{#") this.#require(/#\}/g, "comment");
      else if (tag === void 0) this.#skipCode(quoteOrVariableEnd);
      else {
        if (tag === "raw") this.#require(endRaw2, "{% raw %}");
        else this.#skipCode(quoteOrBlockEnd);
        if (this.#source[this.#position - 3] === "-") this.#skipPast(/\s*/y);
        const start = text[2] === "-" ? from + strip(this.#source.slice(from, brace), "end").length : brace;
        return { tag, name, brace, start, end: this.#position };
      }
    }
  }
  #skipCode(quoteOrEnd) {
    while (this.#require(quoteOrEnd, "tag").length === 1) {
      this.#position--;
      this.#require(stringPattern, "tag has a string that");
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
    const line = from.line + (this.#source.slice(from.position, position2).match(lineEnd)?.length ?? 0);
    this.#counted = { position: position2, line };
    return line;
  }
};

// src/jinja/syntax/expression-parser.ts
var import_parser = __toESM(require_parser(), 1);
var constants = /* @__PURE__ */ new Map([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["none", null],
  ["None", null]
]);
var noArguments = { positional: [], keywords: /* @__PURE__ */ new Map(), star: void 0, doubleStar: void 0 };
var tupleEnds = ["variable-end", "block-end", "right-paren"];
var testArgumentStarts = ["symbol", "string", "int", "float", "left-bracket", "left-curly"];
var ExpressionParser = class extends import_parser.Parser {
  #depth = 0;
  fail(message, hint) {
    throw new ProjectError(message, { line: this.peekToken().lineno, hint });
  }
  expected(what) {
    const { type, value } = this.peekToken();
    const hint = value === "{" || value === "%" ? "Tags do not nest: leave out the inner braces." : void 0;
    return this.fail(`Expected ${what}, but found ${type === "string" ? "a string" : `'${value}'`}.`, hint);
  }
  /** Whether the next token is this word or punctuation. */
  at(text) {
    const { type, value } = this.peekToken();
    return value === text && type !== "string";
  }
  accept(text) {
    const found = this.at(text);
    if (found) this.nextToken();
    return found;
  }
  require(text) {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }
  requireName() {
    return this.peekToken().type === "symbol" ? this.nextToken().value : this.expected("a name");
  }
  nested(parse2) {
    enforce("nesting", ++this.#depth);
    const result = parse2();
    this.#depth--;
    return result;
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
    while (this.accept(",") && !tupleEnds.includes(this.peekToken().type)) items2.push(parseItem());
    return { typename: "Tuple", lineno: first.lineno, items: items2 };
  }
  parseInlineIf() {
    let node = this.parseOr();
    while (this.accept("if")) {
      const test = this.parseOr();
      const alternative = this.accept("else") ? this.parseInlineIf() : void 0;
      node = { typename: "Conditional", lineno: node.lineno, test, consequent: node, alternative };
    }
    return node;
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
    const choice = choices.find((text) => text === value);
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
    const { type, lineno } = this.peekToken();
    if (this.accept("[")) return { typename: "List", lineno, items: this.parseList("]", () => this.parseInlineIf()) };
    if (this.accept("{"))
      return { typename: "Dict", lineno, items: this.parseList("}", () => this.#parsePair()).flat() };
    if (this.accept("(")) {
      const inner = this.at(")") ? { typename: "Tuple", lineno, items: [] } : this.parseExpression();
      this.require(")");
      return inner;
    }
    if (type === "symbol") {
      const name = this.nextToken().value;
      const value = constants.get(name);
      return value === void 0 ? { typename: "Name", lineno, name } : { typename: "Literal", lineno, value };
    }
    if (type !== "string" && type !== "int" && type !== "float") this.expected("an expression");
    return { typename: "Literal", lineno, value: this.#literal(this.nextToken()) };
  }
  #literal({ type, value }) {
    if (type === "float") return Number(value);
    if (type === "int") {
      enforce("integer size", value.length);
      return BigInt(value);
    }
    let text = value;
    while (this.peekToken().type === "string") text += this.nextToken().value;
    return text;
  }
  #parsePair() {
    const key = this.parseInlineIf();
    this.require(":");
    return [key, this.parseInlineIf()];
  }
  #parseSubscript(target, lineno) {
    const none2 = { typename: "Literal", lineno, value: null };
    const key = this.at(":") ? none2 : this.parseExpression();
    const bounds2 = [key];
    while (bounds2.length < 3 && this.accept(":"))
      bounds2.push(this.at(":") || this.at("]") ? none2 : this.parseInlineIf());
    this.require("]");
    return bounds2.length > 1 ? { typename: "Slice", lineno, target, bounds: bounds2 } : { typename: "Item", lineno, target, key };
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
    return { name, lineno, args: this.at("(") ? this.#parseArguments() : noArguments };
  }
  #parseTest(target, lineno) {
    const negated = this.accept("not");
    let application = this.parseApplication();
    const bare = application.args === noArguments && testArgumentStarts.includes(this.peekToken().type);
    if (bare && !this.at("else") && !this.at("or") && !this.at("and")) {
      if (this.at("is")) this.fail("Tests cannot be chained with 'is'.");
      application = { ...application, args: { ...noArguments, positional: [this.parsePrimary()] } };
    }
    const test = { typename: "Test", lineno, target, application };
    return negated ? { typename: "Not", lineno, target: test } : test;
  }
};

// src/jinja/syntax/parser.ts
var unsupportedTags = ["extends", "include", "import", "from", "block", "autoescape"];
function parse(source, { file, line }, dialect) {
  let tokens;
  try {
    enforce("source size", source.length);
    const lines = source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source;
    tokens = new Tokenizer(lines.endsWith("\n") ? lines.slice(0, -1) : lines, line);
    const parser = new TemplateParser(tokens, dialect);
    return { body: parser.parseNodes(), hasMacros: parser.hasMacros };
  } catch (error) {
    const stated = error instanceof ProjectError ? error.details.line : void 0;
    throw locate(error, { file, line: stated ?? tokens?.lineno ?? line }, "nesting");
  }
}
var TemplateParser = class extends ExpressionParser {
  hasMacros = false;
  #dialect;
  #inLoop = false;
  constructor(tokens, dialect) {
    super(tokens);
    this.#dialect = dialect;
  }
  /** Null at a tag that ends the enclosing body. */
  parseStatement() {
    const { type, value: name, lineno } = this.peekToken();
    if (type !== "symbol") this.expected("the name of a tag");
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
    if (unsupportedTags.includes(name)) this.fail(`The tag {% ${name} %} is not supported.`, "Use a macro.");
    const hint = this.breakOnBlocks ? `The open block needs {% ${this.breakOnBlocks.join(" %} or {% ")} %}.` : void 0;
    return this.fail(`${/^(end|else$|elif$)/.test(name) ? "Unexpected" : "Unknown"} tag {% ${name} %}.`, hint);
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
    const source = this.parseTuple(() => this.parseOr());
    const test = this.accept("if") ? this.parseInlineIf() : void 0;
    const recursive = this.accept("recursive");
    const body = this.#withLoop(true, () => this.#parseBody(tag, "else"));
    const otherwise = this.#withLoop(this.#inLoop && !recursive, () => this.#parseElse(tag));
    return { typename: "For", lineno: tag.lineno, target, source, test, recursive, body, otherwise };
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
    return constants.has(name) ? this.fail(`'${name}' cannot be assigned to.`) : name;
  }
  #parseMacro(tag, prefix) {
    this.hasMacros = true;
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
var withoutMacros = /* @__PURE__ */ new Map();
function parseOnce(source, place, dialect) {
  const known = withoutMacros.get(source);
  if (known?.line === place.line) return known;
  const { body, hasMacros } = parse(source, place, dialect);
  const parsed = { line: place.line, body };
  if (!hasMacros) withoutMacros.set(source, parsed);
  return parsed;
}
var Template = class {
  #place;
  #parsed;
  #main;
  #macros;
  /** Throws a ProjectError on a syntax error. */
  constructor(source, { file, line = 1 } = {}, dialect = {}) {
    this.#place = { file, line };
    this.#parsed = parseOnce(source, this.#place, dialect);
  }
  *render(context) {
    return (yield* this.#output(context)).text;
  }
  /** The value itself when the template prints exactly one, else the text. As in Jinja2, a constant prints as text. */
  *renderNative(context) {
    return (yield* this.#output(context)).native();
  }
  *#output(context) {
    this.#main ??= compile(this.#place, (around) => compileBody(this.#parsed.body, around));
    const frame = new Frame({ context, ...this.#place });
    yield* run(ready(this.#main, this.#place, context), frame);
    return frame.output;
  }
  /**
   * The top-level macro that binds this name (prefix included), running in a context. `return()` unwinds to its call.
   * It sees the template's other macros under the names that they bind; no other top-level code runs.
   */
  macro(name, context) {
    const bind2 = (binding, returnable) => {
      const code = this.#macroCode(binding, context);
      return code && new Macro(code, root, returnable);
    };
    const globals2 = (wanted) => bind2(wanted, false) ?? context.globals(wanted);
    const root = new Frame({ context: { ...context, globals: globals2 }, ...this.#place });
    return bind2(name, true);
  }
  #macroCode(binding, context) {
    this.#macros ??= new Map(
      this.#parsed.body.flatMap(
        (node) => node.typename === "Macro" ? [[node.binding, { definition: node.definition }]] : []
      )
    );
    const macro = this.#macros.get(binding);
    if (!macro) return void 0;
    macro.compiled ??= compile(this.#place, (around) => compileMacro(macro.definition, around));
    return ready(macro.compiled, this.#place, context);
  }
  /** What the template mentions, in every branch. */
  analyze() {
    this.#parsed.analysis ??= compile(this.#place, () => analyze(this.#parsed.body)).code;
    return this.#parsed.analysis;
  }
  outlines(fill) {
    return outlines(this.#parsed.body, fill);
  }
};
function compile(place, build) {
  const needs = [];
  try {
    return { code: build({ needs, allNeeds: needs, inFilteredLoop: false }), needs };
  } catch (error) {
    throw locate(error, place, "nesting");
  }
}
function ready({ code, needs }, { file }, context) {
  for (const { kind, name, line } of needs) {
    try {
      (kind === "Filter" ? requireFilter : requireTest)(name, context);
    } catch (error) {
      throw locate(error, { file, line }, "nesting");
    }
  }
  return code;
}
function* run(code, frame) {
  const account = usage() ?? { depth: 0 };
  try {
    enforce("recursion depth", ++account.depth);
    const outcome = code(frame);
    const result = isTask(outcome) ? yield* outcome : outcome;
    if (result instanceof Return) throw result;
    return result;
  } catch (error) {
    throw locate(error, frame.activation, "recursion depth");
  } finally {
    account.depth--;
  }
}

// src/jinja/values/enum.ts
var StrEnum = class extends HostObject {
  typeName;
  asText;
  #name;
  constructor(type, name, value) {
    super();
    this.typeName = type;
    this.#name = name;
    this.asText = value;
  }
  attribute(name) {
    return name === "name" ? this.#name : name === "value" ? this.asText : ownAttribute(this.asText, name);
  }
  item(key) {
    return ownItem(this.asText, key);
  }
  equals(other) {
    return unboxed(other) === this.asText;
  }
  str() {
    return this.asText;
  }
  repr() {
    return `<${this.typeName}.${this.#name}: ${repr(this.asText)}>`;
  }
};

// src/jinja/values/plain.ts
function fromPlain(data) {
  if (data === null || data === void 0) return null;
  if (typeof data === "number") return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (typeof data === "string" || typeof data === "boolean" || typeof data === "bigint") return data;
  if (data instanceof HostObject) return data;
  if (data instanceof ExactNumber) return /^-?\d+$/.test(data.text) ? BigInt(data.text) : Number(data.text);
  if (Array.isArray(data)) return data.map(fromPlain);
  const dict = new Dict();
  const mapping = data;
  const written = mapping[exactKeys]?.map((key) => fromJson(key) ?? null);
  const listed = written && new Set(written.map(jsonKey));
  const keys = listed ? [...written, ...Object.keys(mapping).filter((key) => !listed.has(key))] : Object.keys(mapping);
  for (const key of keys) {
    const member = mapping[jsonKey(key)];
    if (member !== void 0) dict.set(key, fromPlain(member));
  }
  return dict;
}
function toPlain(value) {
  return toData(value, false);
}
function toExact(value) {
  return toData(value, true);
}
function exactNumber(number2) {
  return fromPlain(Number(number2)) === number2 || Number.isNaN(number2) ? Number(number2) : new ExactNumber(repr(number2));
}
function toData(value, isExact) {
  const open = /* @__PURE__ */ new Set();
  const ofEntries = (entries) => {
    const mapping = Object.fromEntries(entries.map(([key, member]) => [jsonKey(key), convert3(member)]));
    const asJson = ([key]) => typeof unboxed(key) === "string" ? JSON.stringify(jsonKey(key)) : jsonKey(key);
    return isExact ? withKeys(mapping, entries.map(asJson)) : mapping;
  };
  const convert3 = (item) => {
    if (typeof item === "bigint" || typeof item === "number") return isExact ? exactNumber(item) : Number(item);
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Undefined) item.fail();
    if (item instanceof HostObject && !item.entries && !item.iterate) return item.str();
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be stored.");
    open.add(item);
    const plain = item instanceof HostObject && item.entries ? ofEntries([...item.entries()]) : toList(item).map(convert3);
    open.delete(item);
    return plain;
  };
  return convert3(value);
}

export {
  enforce,
  limitError,
  spend,
  spendOnItems,
  spendOnText,
  str,
  repr,
  codePoints,
  spaceCharacters,
  strip,
  HostObject,
  typeName,
  truthy,
  numeric,
  equals,
  compare,
  isIterable,
  iterate,
  toList,
  length,
  Tuple,
  Dict,
  ValueSet,
  controlEscapes,
  literalEval,
  gap2 as gap,
  blockEdge,
  wait,
  runSync,
  runAsync,
  Undefined,
  HostFunction,
  defineFunction,
  Methods,
  call,
  toKwargs,
  Lazy,
  update,
  ratio,
  floorDivide,
  roundDivide,
  getAttribute,
  arithmetic,
  toJson,
  fromJson,
  returnFunction,
  scanBlocks,
  Template,
  StrEnum,
  fromPlain,
  toPlain,
  toExact
};
