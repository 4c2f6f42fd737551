import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  describeLimit,
  limits,
  templateLimits
} from "./shared-limits.js";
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
    function token(type2, value, lineno, colno) {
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
            return token(type2, cur, lineno, colno);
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
      _proto3.init = function init(lineno, colno, template, names2, withContext) {
        _Node3.prototype.init.call(this, lineno, colno, template, names2 || new NodeList(), withContext);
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
        var type2 = this.peekToken().type;
        if (type2 === lexer.TOKEN_COMMA) {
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
        var names2 = new nodes.NodeList();
        var withContext;
        while (1) {
          var nextTok = this.peekToken();
          if (nextTok.type === lexer.TOKEN_BLOCK_END) {
            if (!names2.children.length) {
              this.fail("parseFrom: Expected at least one import name", fromTok.lineno, fromTok.colno);
            }
            if (nextTok.value.charAt(0) === "-") {
              this.dropLeadingWhitespace = true;
            }
            this.nextToken();
            break;
          }
          if (names2.children.length > 0 && !this.skip(lexer.TOKEN_COMMA)) {
            this.fail("parseFrom: expected comma", fromTok.lineno, fromTok.colno);
          }
          var name = this.parsePrimary();
          if (name.value.charAt(0) === "_") {
            this.fail("parseFrom: names starting with an underscore cannot be imported", name.lineno, name.colno);
          }
          if (this.skipSymbol("as")) {
            var alias = this.parsePrimary();
            names2.addChild(new nodes.Pair(name.lineno, name.colno, name, alias));
          } else {
            names2.addChild(name);
          }
          withContext = this.parseWithContext();
        }
        return new nodes.FromImport(fromTok.lineno, fromTok.colno, template, names2, withContext);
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
        var str3 = "";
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
            str3 += pre;
            this.tokens.backN(all.length - pre.length);
          } else {
            str3 += all;
          }
        }
        return new nodes.Output(begun.lineno, begun.colno, [new nodes.TemplateData(begun.lineno, begun.colno, str3)]);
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
          var type2 = this.peekToken().type;
          if (type2 === lexer.TOKEN_RIGHT_PAREN || type2 === lexer.TOKEN_RIGHT_BRACKET || type2 === lexer.TOKEN_RIGHT_CURLY) {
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
    const float2 = this.#take(floatPattern);
    const number2 = float2 ?? this.#take(integerPattern);
    if (number2) return { type: float2 ? "float" : "int", value: number2.replaceAll("_", ""), lineno };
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
  #find(pattern3) {
    pattern3.lastIndex = this.index;
    return pattern3.exec(this.str);
  }
  #take(pattern3) {
    const text = this.#find(pattern3)?.[0];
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
    const float2 = take(floatPattern2);
    const digits = (float2 ?? take(integerPattern) ?? reject())[0].replaceAll("_", "");
    enforce("integer size", digits.length);
    const number2 = float2 ? Number(digits) : BigInt(digits);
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
  #statement(node) {
    switch (node.typename) {
      case "Output":
        this.#expression(node.children[0]);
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
    const names2 = parameters.map(({ name }) => name);
    const defaults = parameters.map(({ fallback }) => fallback);
    this.scope(names2, body, defaults);
  }
  /** Gives the expression's dotted name, if it is one that starts with a free name. */
  #expression(node) {
    const [first] = operandsOf(node).map((operand) => this.#expression(operand));
    let name;
    if (node.typename === "Name" && !this.#scopes.some((scope) => scope.has(node.name))) name = node.name;
    else if (first === void 0) return void 0;
    else if (node.typename === "Attribute") name = `${first}.${node.name}`;
    else if (node.typename === "Item") {
      const key = literalOf(node.key);
      if (typeof key === "string") name = `${first}.${key}`;
    } else if (node.typename === "Call") {
      const { positional, keywords, star } = node.args;
      const args = [...positional.map(literalOf), ...star ? [void 0] : []];
      const kwargs = new Map(Array.from(keywords, ([key, value]) => [key, literalOf(value)]));
      this.calls.push({ name: first, args, kwargs, line: node.lineno });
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
  add(names2, parameters, body) {
    for (const name of [names2].flat()) {
      this.#methods.set(name, (self, args, kwargs) => body(self, ...bind(name, parameters, args, kwargs)));
    }
    return this;
  }
  /** An attribute that is a value, and is computed each time that it is read. */
  property(names2, read2) {
    for (const name of typeof names2 === "string" ? [names2] : names2)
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
function scaleAndRound(value, places2) {
  enforce("integer size", Math.abs(places2));
  const [numerator, denominator] = ratio(value);
  const top = abs(numerator) * 10n ** BigInt(Math.max(places2, 0));
  const bottom = denominator * 10n ** BigInt(Math.max(-places2, 0));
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
var setMethods = new Methods().add("add", ["member"], (set2, member) => {
  set2.add(member);
  return null;
}).add("discard", ["member"], (set2, member) => {
  set2.delete(member);
  return null;
}).add("remove", ["member"], (set2, member) => {
  if (!set2.delete(member)) throw new ProjectError("remove() did not find the value.");
  return null;
}).add("pop", [], (set2) => {
  const [first] = set2.iterate();
  if (first === void 0) throw new ProjectError("pop() needs a set that is not empty.");
  set2.delete(first);
  return first;
}).add("clear", [], (set2) => refill(set2, new ValueSet())).add("copy", [], toSet).add("issubset", ["other"], (set2, other) => set2.isSubsetOf(toSet(other))).add("issuperset", ["other"], (set2, other) => toSet(other).isSubsetOf(set2)).add("isdisjoint", ["other"], (set2, other) => !toList(other).some((member) => set2.contains(member)));
var union = (left, right) => new ValueSet([...left.iterate(), ...right.iterate()]);
var difference = (left, right) => left.where((member) => !right.contains(member));
var operations = {
  union,
  difference,
  intersection: (left, right) => left.where((member) => right.contains(member)),
  symmetric_difference: (left, right) => union(difference(left, right), difference(right, left))
};
for (const [name, operation] of Object.entries(operations)) {
  const apply = (set2, others) => others.map(toSet).reduce(operation, toSet(set2));
  setMethods.add(name, ["*others"], apply);
  setMethods.add(name === "union" ? "update" : `${name}_update`, ["*others"], (set2, others) => {
    return refill(set2, apply(set2, others));
  });
}
function toSet(value) {
  return new ValueSet(toList(value));
}
function refill(set2, members) {
  for (const member of toList(set2)) set2.delete(member);
  for (const member of members.iterate()) set2.add(member);
  return null;
}

// src/jinja/format/digits.ts
var radixes = { b: 2, o: 8, x: 16, X: 16 };
function integerDigits(value, type2) {
  const radix = radixes[type2];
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
  let text;
  if (!Number.isFinite(size)) text = repr(size);
  else if (kind === "f") text = fixed(size, precision, alternate);
  else if (kind === "e") text = scientific(size, precision, alternate);
  else text = general(size, Math.max(precision, 1), alternate, kind === "");
  return kind === type2 ? text : text.toUpperCase();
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
  const { align = "<", type: type2 = "s", precision } = spec;
  if (type2 !== "s" || align === "=" || spec.sign || spec.alternate || spec.grouping) return void 0;
  const cut = precision === void 0 ? text : sliceText(text, 0, Number(precision));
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
    (whole, key, flags, wide, precise, type2) => {
      if (whole === "%%") return "%";
      const width = amount(wide);
      const precision = precise === void 0 ? void 0 : Math.max(amount(precise), 0);
      const field = { flags: width < 0 ? `${flags}-` : flags, width: Math.abs(width), precision };
      if (!/^[sracdiuoxXeEfFgG]$/.test(type2)) {
        throw new ProjectError(`${repr(whole)} is not a valid % format.`, { hint: "For a plain %, write %%." });
      }
      const piece = formatField(key === void 0 ? next() : named(key), type2, field);
      size += piece.length;
      enforce("text size", size);
      return piece;
    }
  );
  if (used < values.length && !hasItems) throw new ProjectError("The % format has fewer fields than values.");
  spendOnText(text.length);
  return text;
}
function formatField(value, type2, field) {
  const { flags, width, precision } = field;
  const align = flags.includes("-") ? "<" : ">";
  const convert3 = conversions.get(type2);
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
    const float2 = toFloat(number(value, type2));
    return {
      negative: isNegative(float2),
      prefix: "",
      digits: floatDigits(float2, type2, field.precision ?? 6, alternate)
    };
  }
  const whole = "diu".includes(type2) ? toInteger(number(value, type2)) : integer(value, type2);
  const { prefix, digits } = integerDigits(whole, type2);
  return { negative: whole < 0n, prefix: alternate ? prefix : "", digits: pad(digits, field.precision ?? 0, ">", "0") };
}
function number(value, type2) {
  const result = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  if (result === void 0) throw new ProjectError(`%${type2} needs a number, not ${typeName(value)}.`);
  return result;
}
function integer(value, type2) {
  const result = numeric(value);
  if (typeof result !== "bigint") throw new ProjectError(`%${type2} needs an int, not ${typeName(value)}.`);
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
for (const [name, pattern3] of Object.entries(classes)) stringMethods.add(name, [], (text) => pattern3.test(text));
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
  const prefixes2 = binary2 ? "KMGTPEZY" : "kMGTPEZY";
  let power2 = 1;
  while (power2 < prefixes2.length && bytes >= base ** (power2 + 1)) power2++;
  return `${formatValue(base * bytes / base ** (power2 + 1), ".1f")} ${prefixes2[power2 - 1]}${binary2 ? "i" : ""}B`;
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
  const { names: names2 } = analyze(definition.body);
  const takes = (special) => names2.has(special) && parameters.every(({ name }) => name !== special);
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
    const names2 = this.#code.parameters.map(({ name }) => name);
    const fault = names2.includes(keyword) ? "got two values for" : "has no argument";
    const hint = keyword === "caller" ? "Its body never uses caller()." : `Its signature is (${names2.join(", ")}).`;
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
  #require(pattern3, what) {
    const found = this.#skipPast(pattern3);
    if (!found) throw new ProjectError(`This ${what} is never closed.`);
    return found[0];
  }
  #skipPast(pattern3) {
    pattern3.lastIndex = this.#position;
    const found = pattern3.exec(this.#source);
    if (found) this.#position = pattern3.lastIndex;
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
    const { type: type2, value } = this.peekToken();
    const hint = value === "{" || value === "%" ? "Tags do not nest: leave out the inner braces." : void 0;
    return this.fail(`Expected ${what}, but found ${type2 === "string" ? "a string" : `'${value}'`}.`, hint);
  }
  /** Whether the next token is this word or punctuation. */
  at(text) {
    const { type: type2, value } = this.peekToken();
    return value === text && type2 !== "string";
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
      const value = constants.get(name);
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
    return new TemplateParser(tokens, dialect).parseNodes();
  } catch (error) {
    const stated = error instanceof ProjectError ? error.details.line : void 0;
    throw locate(error, { file, line: stated ?? tokens?.lineno ?? line }, "nesting");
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
  constructor(source, { file, line = 1 } = {}, dialect = {}) {
    this.#place = { file, line };
    this.#body = parse(source, this.#place, dialect);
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
      this.#body.flatMap(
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
    this.#analysis ??= compile(this.#place, () => analyze(this.#body)).code;
    return this.#analysis;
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
  constructor(type2, name, value) {
    super();
    this.typeName = type2;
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
  if (Array.isArray(data)) return data.map(fromPlain);
  const dict = new Dict();
  for (const [key, member] of Object.entries(data)) if (member !== void 0) dict.set(key, fromPlain(member));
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
    const plain = item instanceof HostObject && item.entries ? Object.fromEntries(Array.from(item.entries(), ([key, member]) => [jsonKey(key), convert3(member)])) : toList(item).map(convert3);
    open.delete(item);
    return plain;
  };
  return convert3(value);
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
  function repeat3(string, count) {
    let result = "";
    for (let cycle = 0; cycle < count; cycle += 1) {
      result += string;
    }
    return result;
  }
  function isNegativeZero(number2) {
    return number2 === 0 && Number.NEGATIVE_INFINITY === 1 / number2;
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
  function getLine(buffer, lineStart, lineEnd2, position2, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position2 - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position2 - maxHalfLength + head.length;
    }
    if (lineEnd2 - position2 > maxHalfLength) {
      tail = " ...";
      lineEnd2 = position2 + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer.slice(lineStart, lineEnd2).replace(/\t/g, "\u2192") + tail,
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
  function compileStyleAliases(map22) {
    const result = {};
    if (map22 !== null) {
      Object.keys(map22).forEach(function(style) {
        map22[style].forEach(function(alias) {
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
    const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
    if (delta) date.setTime(date.getTime() - delta);
    return date;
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
    const result = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result.push(bits >> 16 & 255);
        result.push(bits >> 8 & 255);
        result.push(bits & 255);
      }
      bits = bits << 6 | map22.indexOf(input.charAt(idx));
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
    const map22 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result += map22[bits >> 18 & 63];
        result += map22[bits >> 12 & 63];
        result += map22[bits >> 6 & 63];
        result += map22[bits & 63];
      }
      bits = (bits << 8) + object[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result += map22[bits >> 18 & 63];
      result += map22[bits >> 12 & 63];
      result += map22[bits >> 6 & 63];
      result += map22[bits & 63];
    } else if (tail === 2) {
      result += map22[bits >> 10 & 63];
      result += map22[bits >> 4 & 63];
      result += map22[bits << 2 & 63];
      result += map22[64];
    } else if (tail === 1) {
      result += map22[bits >> 2 & 63];
      result += map22[bits << 4 & 63];
      result += map22[64];
      result += map22[64];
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
var pairs2;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs2;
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
    let lineBreaks2 = 0;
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
        lineBreaks2++;
        state.lineIndent = 0;
        while (ch === 32) {
          state.lineIndent++;
          ch = state.input.charCodeAt(++state.position);
        }
      } else {
        break;
      }
    }
    if (checkIndent !== -1 && lineBreaks2 !== 0 && state.lineIndent < checkIndent) {
      throwWarning(state, "deficient indentation");
    }
    return lineBreaks2;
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
  function compileStyleMap(schema2, map22) {
    if (map22 === null) return {};
    const result = {};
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
      result[tag] = style;
    }
    return result;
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
  function indentString(string, spaces2) {
    const ind = common2.repeat(" ", spaces2);
    let position2 = 0;
    let result = "";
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
function words3(text) {
  return new Set(text.split(/\s+/));
}
function lacking(owner, members, name) {
  return members.has(name) ? new Unsupported(`${owner}.${name}`) : void 0;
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
function postponedIn(text) {
  return /<unsupported:([^>]+)>/i.exec(text)?.[1];
}
function refusePostponed(text) {
  const name = postponedIn(text);
  if (name) throw refusal(name);
}

// src/python/datetime/strftime.ts
var months = "January February March April May June July August September October November December".split(
  " "
);
var weekdays = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
var dayMs = 864e5;
function strftime(moment, format) {
  return format.replace(/%([-^]?)(.)/gs, (directive, flag, letter2) => {
    const shorthand = shorthands[letter2];
    const text = shorthand === void 0 ? directives[letter2]?.(moment) : strftime(moment, shorthand);
    if (text === void 0) throw new ProjectError(`slim-ci does not support the date format '${directive}'.`);
    if (flag === "^") return text.toUpperCase();
    return flag && shorthand === void 0 ? text.replace(/^[0 ]+(?=.)/, "") : text;
  });
}
function isoTime(moment, timespec = "auto") {
  const length2 = timespec === "auto" ? moment.microsecond ? 15 : 8 : timespecs.get(timespec);
  if (length2 === void 0) throw new ProjectError(`Unknown timespec '${timespec}'.`);
  return strftime(moment, "%T.%f").slice(0, length2) + (moment.zone ? offsetText(moment.zone.offset, ":") : "");
}
var timespecs = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));
function pad2(value, width = 2, filler = "0") {
  return String(value).padStart(width, filler);
}
function offsetText(minutes, colon) {
  return (minutes < 0 ? "-" : "+") + pad2(Math.floor(Math.abs(minutes) / 60)) + colon + pad2(Math.abs(minutes) % 60);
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
  Y: ({ clock }) => pad2(clock.getUTCFullYear(), 4),
  y: ({ clock }) => pad2(clock.getUTCFullYear() % 100),
  C: ({ clock }) => pad2(Math.floor(clock.getUTCFullYear() / 100)),
  G: ({ clock }) => pad2(thursday(clock).getUTCFullYear(), 4),
  g: ({ clock }) => pad2(thursday(clock).getUTCFullYear() % 100),
  V: ({ clock }) => pad2(Math.floor(dayOfYear(thursday(clock)) / 7) + 1),
  U: ({ clock }) => pad2(Math.floor((dayOfYear(clock) + 7 - clock.getUTCDay()) / 7)),
  W: ({ clock }) => pad2(Math.floor((dayOfYear(clock) + 7 - weekday(clock)) / 7)),
  m: ({ clock }) => pad2(clock.getUTCMonth() + 1),
  d: ({ clock }) => pad2(clock.getUTCDate()),
  e: ({ clock }) => pad2(clock.getUTCDate(), 2, " "),
  j: ({ clock }) => pad2(dayOfYear(clock) + 1, 3),
  w: ({ clock }) => String(clock.getUTCDay()),
  u: ({ clock }) => String(weekday(clock) + 1),
  H: ({ clock }) => pad2(clock.getUTCHours()),
  k: ({ clock }) => pad2(clock.getUTCHours(), 2, " "),
  I: ({ clock }) => pad2(clock.getUTCHours() % 12 || 12),
  l: ({ clock }) => pad2(clock.getUTCHours() % 12 || 12, 2, " "),
  p: ({ clock }) => clock.getUTCHours() < 12 ? "AM" : "PM",
  P: ({ clock }) => clock.getUTCHours() < 12 ? "am" : "pm",
  M: ({ clock }) => pad2(clock.getUTCMinutes()),
  S: ({ clock }) => pad2(clock.getUTCSeconds()),
  f: ({ microsecond }) => pad2(microsecond ?? 0, 6),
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
  constructor(microseconds) {
    super();
    const days = floorDivide(microseconds, oneDay);
    if (days > mostDays || days < -mostDays) throw new ProjectError(`A timedelta cannot hold ${days} days.`);
    const rest = microseconds - days * oneDay;
    this.microseconds = microseconds;
    this.#parts = { days, seconds: rest / oneSecond, microseconds: rest % oneSecond };
  }
  /** The sum of amounts, each with the microseconds in its unit. It is rounded once. */
  static sum(terms) {
    let [total, divisor] = [0n, 1n];
    for (const [amount, unit] of terms) {
      const [above, below] = fractionOf(amount);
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
    const { days, seconds, microseconds } = this.#parts;
    const wholeDays = days ? `${days} day${days * days === 1n ? "" : "s"}, ` : "";
    const fraction = microseconds ? `.${pad2(microseconds, 6)}` : "";
    return `${wholeDays}${seconds / 3600n}:${pad2(seconds / 60n % 60n)}:${pad2(seconds % 60n)}${fraction}`;
  }
  repr() {
    const parts = Object.entries(this.#parts).filter(([, amount]) => amount !== 0n);
    return `datetime.timedelta(${parts.map((part) => part.join("=")).join(", ") || 0})`;
  }
};
var methods = new Methods().add("total_seconds", [], ({ microseconds }) => Number(microseconds) / 1e6);
function combine(operator, left, right) {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "*" || operator === "**") return void 0;
  const quotient = floorDivide(left, right);
  if (operator === "/") return Number(left) / Number(right);
  return operator === "//" ? quotient : new TimeDelta(left - quotient * right);
}
function fractionOf(amount) {
  if (typeof amount === "bigint" || Number.isFinite(amount)) return ratio(amount);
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
      const field = fields[index] ?? 0;
      if (field < 0 || field >= limit) throw new ProjectError(`The ${names[index]} must be in 0..${limit - 1}.`);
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
    const field = this.fields[names.indexOf(name)];
    if (field !== void 0) return BigInt(field);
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
var methods2 = new Methods().add("strftime", ["format: str"], strftime).add("isoformat", ["timespec?: str"], isoTime).add("replace", timeParameters, (time, ...fields) => time.replace(...fields)).add("utcoffset", [], ({ zone }) => zone?.utcoffset() ?? null).add("tzname", [], ({ zone }) => zone?.abbreviation() ?? null);

// src/python/datetime/datetime.ts
var pattern2 = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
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
      throw new ProjectError(`There is no such date as ${year}-${pad2(month)}-${pad2(day)}.`);
    }
    return new _DateTime(clock);
  }
  /** From the microseconds that a wall clock has counted since 1970. */
  static ofWallClock(microseconds, zone) {
    const seconds = floorDivide(microseconds, oneSecond);
    return new _DateTime(new Date(Number(seconds) * 1e3), Number(microseconds - seconds * oneSecond), zone);
  }
  /** An instant, in microseconds since 1970, as it is in a zone or else on this machine. */
  static ofInstant(microseconds, zone) {
    const instant = Number(floorDivide(microseconds, 1000n));
    const then = zone ? zone.at(instant) : localZone(instant);
    return _DateTime.ofWallClock(microseconds + BigInt(then.offset) * oneMinute, then);
  }
  static inUtc(instant) {
    return _DateTime.ofInstant(BigInt(instant.getTime()) * 1000n, new Zone(0));
  }
  /** Reads what YAML and Postgres write. Undefined when the text is not a real date. */
  static parse(text) {
    const match = pattern2.exec(text);
    if (!match) return void 0;
    const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = ""] = match;
    const [zone, sign, zoneHours = 0, zoneMinutes = 0] = match.slice(8);
    const clock = /* @__PURE__ */ new Date(`${year}-${pad2(month)}-${pad2(day)}T${pad2(hour ?? 0)}:${minute}:${second}Z`);
    const minutes = Number(zoneHours) * 60 + Number(zoneMinutes);
    if (clock.getUTCDate() !== Number(day) || year === "0000" || minutes >= 24 * 60) return void 0;
    if (hour === void 0) return text.length === 10 ? new _DateTime(clock) : void 0;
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
  at(time) {
    return _DateTime.ofWallClock(this.date().#wallClock() + BigInt(time.sinceMidnight()), time.zone);
  }
  /** The same wall clock with another zone, or with none. */
  withZone(zone) {
    return new _DateTime(this.clock, this.microsecond ?? 0, zone);
  }
  isoformat(separator = "T", timespec) {
    return strftime(this, "%F") + (this.microsecond === void 0 ? "" : separator + isoTime(this, timespec));
  }
  attribute(name) {
    const letter2 = dateFields.get(name);
    if (letter2) return BigInt(strftime(this, `%${letter2}`));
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
    const amount = isDate ? floorDivide(other.microseconds, oneDay) * oneDay : other.microseconds;
    const result = _DateTime.ofWallClock(this.#wallClock() + (subtracts ? -amount : amount), this.zone);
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
    const time = this.microsecond === void 0 ? "" : `, ${this.time().argumentText()}`;
    return `datetime.${this.typeName}(${strftime(this, "%-Y, %-m, %-d")}${time})`;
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
var dateMethods = new Methods().add("strftime", ["format: str"], strftime).add("ctime", [], (date) => strftime(date, "%c")).add("isoformat", [], (date) => date.isoformat()).add("replace", dateParameters, replaceDay).add("toordinal", [], (date) => date.ordinal()).add("weekday", [], ({ clock }) => BigInt(weekday(clock))).add("isoweekday", [], ({ clock }) => BigInt(weekday(clock) + 1)).add("isocalendar", [], (date) => new IsoCalendarDate(strftime(date, "%G %V %u").split(" ").map(BigInt)));
var datetimeMethods = new Methods().add("isoformat", ["sep?: str", "timespec?: str"], (self, separator, timespec) => self.isoformat(separator, timespec)).add(
  "replace",
  [...dateParameters, ...timeParameters],
  (self, year, month, day, ...time) => replaceDay(self, year, month, day).at(self.time().replace(...time))
).add("date", [], (self) => self.date()).add("time", [], (self) => midnight.replace(...self.time().fields)).add("timetz", [], (self) => self.time()).add("timestamp", [], (self) => Number(self.instant()) / 1e6).add("astimezone", ["tz?"], (self, zone) => DateTime.ofInstant(self.instant(), zoneArgument(zone)));

// src/context/yaml-scalars.ts
var booleanPattern = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
var integerPattern2 = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
var floatPattern3 = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
function scalar2(name, matches, construct, holds, represent = str) {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text) => matches(text ?? ""),
    construct,
    predicate: holds,
    represent: (value) => represent(value)
  });
}
function places(text) {
  return text.replace(/^[-+]|_/g, "").split(":");
}
function parseInteger2(text) {
  const digits = places(text.replace(/^([-+]?)0(?=_*\d)/, "$10o"));
  const size = digits.reduce((total, place) => total * 60n + BigInt(place), 0n);
  return text.startsWith("-") ? -size : size;
}
function parseReal(text) {
  const size = /inf/i.test(text) ? Infinity : places(text).reduce((total, place) => total * 60 + Number(place), 0);
  return text.startsWith("-") ? -size : size;
}
var pyyamlSchema = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar2(
      "null",
      (text) => /^(?:~|[Nn]ull|NULL|)$/.test(text),
      () => null,
      (value) => value === null,
      () => "null"
    ),
    scalar2(
      "bool",
      (text) => booleanPattern.test(text),
      (text) => /^(?:yes|true|on)$/i.test(text),
      (value) => typeof value === "boolean",
      String
    ),
    scalar2(
      "int",
      (text) => integerPattern2.test(text),
      parseInteger2,
      (value) => typeof value === "bigint"
    ),
    scalar2(
      "float",
      (text) => floatPattern3.test(text),
      parseReal,
      (value) => typeof value === "number",
      (value) => str(value).replace(/inf|nan/, ".$&").replace(/^(-?\d+)e/, "$1.0e")
    ),
    scalar2(
      "timestamp",
      (text) => DateTime.parse(text) !== void 0,
      (text) => DateTime.parse(text) ?? null,
      (value) => value instanceof DateTime
    ),
    new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text) => text === "<<" })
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
function parseYaml(source, file) {
  const text = source.trimEnd();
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
    const value = typeof result === "string" && state.position > text.length ? result.replace(/\n$/, "") : result;
    state.result = new Scalar(value, line, keys);
  };
  let budget = text.length + limits.yamlAliases.most;
  const convert3 = (raw, line, depth) => {
    budget -= raw instanceof Scalar && typeof raw.value === "string" ? 1 + raw.value.length / 100 : 1;
    if (budget < 0 || depth > limits.yamlNesting.most) {
      const limit = describeLimit(budget < 0 ? limits.yamlAliases : limits.yamlNesting);
      const hint = "Look for an alias inside its own anchor, or for aliases of aliases.";
      throw new ProjectError(`The YAML aliases expand past the limit of ${limit}.`, { file, line, hint });
    }
    if (raw instanceof Scalar) return raw.value;
    if (typeof raw !== "object" || raw === null) return null;
    const lines = /* @__PURE__ */ new Map();
    const member = (key, item) => {
      const at = item instanceof Scalar ? item.line : starts.get(item) ?? line;
      lines.set(key, at);
      return convert3(item, at, depth + 1);
    };
    const entry = ([name, item]) => {
      const key = keys.get(name);
      if (key !== void 0) return [key, member(key, item)];
      const hint = "Put quotes around a value that starts with {{.";
      throw new ProjectError("Invalid YAML: a mapping or list cannot be a key.", { file, line, hint });
    };
    const container = Array.isArray(raw) ? raw.map((item, index) => member(index, item)) : new Dict(Object.entries(raw).map(entry));
    memberLines.set(container, lines);
    return container;
  };
  try {
    const options = { schema: pyyamlSchema, json: true, listener, maxTotalMergeKeys: limits.yamlAliases.most };
    return convert3(load(text, options), 1, 0);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new ProjectError(`Invalid YAML: ${error.reason}.`, {
      file,
      line: Math.min((error.mark?.line ?? 0) + 1, text.split("\n").length),
      hint: "Check the indentation here and just above, and put quotes around text that holds ': ' or starts with {{."
    });
  }
}
function mapScalars(root, rootLine, replace2) {
  const path = [];
  const visit = (value, line) => {
    if (!Array.isArray(value) && !(value instanceof Dict)) return replace2(value, path, line);
    const lines = memberLines.get(value);
    let copy;
    for (const [key, member] of value.entries()) {
      path.push(typeof key === "string" || typeof key === "number" ? key : repr(key));
      const replaced = visit(member, lines?.get(key) ?? line);
      path.pop();
      if (replaced === member) continue;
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
    if (depth > limits.yamlNesting.most)
      throw new ProjectError(`YAML cannot be written more than ${describeLimit(limits.yamlNesting)} deep.`);
    if (typeof value !== "object" || value === null || value instanceof DateTime) return value;
    if (value instanceof HostObject && value.entries) {
      return Object.fromEntries(Array.from(value.entries(), ([key, item]) => [key, convert3(item, depth + 1)]));
    }
    if (Array.isArray(value) || value.iterate) return toList(value).map((item) => convert3(item, depth + 1));
    throw new ProjectError(`An object of type ${typeName(value)} cannot be written as YAML.`);
  };
  return dump(convert3(root, 0), { schema: pyyamlSchema, sortKeys, noArrayIndent: true, noRefs: true });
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
  words3 as words,
  lacking,
  Unsupported,
  Postponed,
  postponedIn,
  refusePostponed,
  months,
  weekdays,
  strftime,
  offsetText,
  weekday,
  shorthands,
  oneSecond,
  oneDay,
  TimeDelta,
  Zone,
  zoneArgument,
  timeParameters,
  Time,
  midnight,
  ordinalOf1970,
  DateTime,
  load,
  dump,
  lineOf,
  parseYaml,
  mapScalars,
  formatYaml
};
