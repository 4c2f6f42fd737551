import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  decorateServiceException,
  doesIdentityRequireRefresh,
  getValueFromTextNode,
  isIdentityExpired,
  memoizeIdentityProvider,
  normalizeProvider as normalizeProvider2,
  setCredentialFeature
} from "./shared-aws-sdk-core-client-region-config-resolver-extensions.js";
import {
  ProviderError,
  SelectorType,
  booleanSelector,
  loadConfig
} from "./shared-smithy-core-config-defaults-mode-resolveDefaultsModeConfig.js";
import {
  FromStringShapeDeserializer,
  HttpBindingProtocol,
  HttpInterceptingShapeDeserializer,
  HttpInterceptingShapeSerializer,
  JsonCodec2,
  RpcProtocol,
  collectBody,
  determineTimestampFormat,
  escapeUri,
  extendedEncodeURIComponent,
  loadRestJsonErrorCode
} from "./shared-smithy-core-protocols-json-codec-v2-JsonCodec2.js";
import {
  HttpRequest,
  HttpResponse,
  NormalizedSchema,
  NumericValue,
  SMITHY_CONTEXT_KEY,
  TypeRegistry,
  dateToUtcString,
  deref,
  fromBase64,
  fromHex,
  fromUtf8,
  generateIdempotencyToken,
  hasOwn,
  isArrayBuffer,
  normalizeProvider,
  toBase64,
  toHex,
  toUint8Array,
  toUtf8,
  writeKey
} from "./shared-smithy-core-serde-writeKey.js";

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/utils/getDateHeader.js
var getDateHeader = (response) => HttpResponse.isInstance(response) ? response.headers?.date ?? response.headers?.Date : void 0;
var getAgeHeader = (response) => HttpResponse.isInstance(response) ? response.headers?.age ?? response.headers?.Age : void 0;

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/utils/getSkewCorrectedDate.js
var getSkewCorrectedDate = (systemClockOffset) => new Date(Date.now() + systemClockOffset);

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/utils/getUpdatedSystemClockOffset.js
var getUpdatedSystemClockOffset = (clockTime, currentSystemClockOffset, timeRequestSent, ageHeader) => {
  if (ageHeader !== void 0) {
    return currentSystemClockOffset;
  }
  const serverTime = Date.parse(clockTime);
  if (Number.isNaN(serverTime)) {
    return currentSystemClockOffset;
  }
  const timeResponseReceived = Date.now();
  if (timeRequestSent !== void 0 && timeResponseReceived - timeRequestSent > 9e5) {
    return currentSystemClockOffset;
  }
  return serverTime - timeResponseReceived;
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/invalidateRejectedCredentials.js
var INVALID_CREDENTIAL_ERROR_CODES = ["ExpiredToken", "ExpiredTokenException"];
var SYNTHETIC_SHAPE_ID_PREFIX = "smithy.ts.sdk.synthetic.";
var getSigningAccessKeyId = (request) => /Credential=([^/,\s]+)\//.exec(request.headers?.authorization ?? "")?.[1];
var isModeledError = (error) => {
  let proto = error !== null && typeof error === "object" ? Object.getPrototypeOf(error) : null;
  while (proto && proto !== Object.prototype) {
    const ctor = proto.constructor;
    if (Object.prototype.hasOwnProperty.call(ctor, "shapeId")) {
      return !String(ctor.shapeId).startsWith(SYNTHETIC_SHAPE_ID_PREFIX);
    }
    proto = Object.getPrototypeOf(proto);
  }
  return false;
};
var invalidateRejectedCredentials = (error, credentials, signingAccessKeyId) => {
  if (!INVALID_CREDENTIAL_ERROR_CODES.includes(error?.name ?? "") || isModeledError(error)) {
    return;
  }
  const invalidate = credentials?.invalidate;
  if (typeof invalidate !== "function" || signingAccessKeyId === void 0) {
    return;
  }
  invalidate({ accessKeyId: signingAccessKeyId });
  if (error.$metadata) {
    error.$metadata.credentialsInvalidated = true;
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/AwsSdkSigV4Signer.js
var throwSigningPropertyError = (name, property) => {
  if (!property) {
    throw new Error(`Property \`${name}\` is not resolved for AWS SDK SigV4Auth`);
  }
  return property;
};
var hasEventStreamOutput = (signingProperties) => {
  const context = signingProperties.context;
  const eventStream = context?.[SMITHY_CONTEXT_KEY]?.eventStream;
  return eventStream?.output === true;
};
var validateSigningProperties = async (signingProperties) => {
  const context = throwSigningPropertyError("context", signingProperties.context);
  const config = throwSigningPropertyError("config", signingProperties.config);
  const authScheme = context.endpointV2?.properties?.authSchemes?.[0];
  const signerFunction = throwSigningPropertyError("signer", config.signer);
  const signer = await signerFunction(authScheme);
  const signingRegion = signingProperties?.signingRegion;
  const signingRegionSet = signingProperties?.signingRegionSet;
  const signingName = signingProperties?.signingName;
  return {
    config,
    signer,
    signingRegion,
    signingRegionSet,
    signingName
  };
};
var AwsSdkSigV4Signer = class {
  async sign(httpRequest, identity, signingProperties) {
    if (!HttpRequest.isInstance(httpRequest)) {
      throw new Error("The request is not an instance of `HttpRequest` and cannot be signed");
    }
    const validatedProps = await validateSigningProperties(signingProperties);
    const { config, signer } = validatedProps;
    let { signingRegion, signingName } = validatedProps;
    const handlerExecutionContext = signingProperties.context;
    if (handlerExecutionContext?.authSchemes?.length ?? 0 > 1) {
      const [first, second] = handlerExecutionContext.authSchemes;
      if (first?.name === "sigv4a" && second?.name === "sigv4") {
        signingRegion = second?.signingRegion ?? signingRegion;
        signingName = second?.signingName ?? signingName;
      }
    }
    const noSkewCorrection = await config.disableClockSkewCorrection?.() === true;
    signingProperties._disableClockSkewCorrection = noSkewCorrection;
    const skipSkewSampling = noSkewCorrection || hasEventStreamOutput(signingProperties);
    signingProperties._skipClockSkewSampling = skipSkewSampling;
    if (!skipSkewSampling) {
      signingProperties._preRequestSystemClockOffset = config.systemClockOffset;
      signingProperties._requestSentAt = Date.now();
    }
    const signedRequest = await signer.sign(httpRequest, {
      signingDate: noSkewCorrection ? /* @__PURE__ */ new Date() : getSkewCorrectedDate(config.systemClockOffset),
      signingRegion,
      signingService: signingName
    });
    signingProperties._signingAccessKeyId = getSigningAccessKeyId(signedRequest);
    return signedRequest;
  }
  errorHandler(signingProperties) {
    return (error) => {
      const errorException = error;
      if (!signingProperties._skipClockSkewSampling && !signingProperties._disableClockSkewCorrection) {
        const serverTime = errorException.ServerTime ?? getDateHeader(errorException.$response);
        if (serverTime) {
          const config = throwSigningPropertyError("config", signingProperties.config);
          const preRequestOffset = signingProperties._preRequestSystemClockOffset;
          const timeRequestSent = signingProperties._requestSentAt;
          const ageHeader = getAgeHeader(errorException.$response);
          const newOffset = getUpdatedSystemClockOffset(serverTime, config.systemClockOffset, timeRequestSent, ageHeader);
          config.systemClockOffset = newOffset;
          const skewExceedsThreshold = Math.abs(newOffset) >= 24e4;
          const isLocalCorrection = newOffset !== preRequestOffset;
          const isConcurrentCorrection = preRequestOffset !== void 0 && preRequestOffset !== newOffset;
          if (skewExceedsThreshold && (isLocalCorrection || isConcurrentCorrection) && errorException.$metadata) {
            errorException.$metadata.clockSkewCorrected = true;
          }
        }
      }
      invalidateRejectedCredentials(errorException, signingProperties.config?.credentials, signingProperties._signingAccessKeyId);
      throw error;
    };
  }
  successHandler(httpResponse, signingProperties) {
    if (signingProperties._skipClockSkewSampling || signingProperties._disableClockSkewCorrection) {
      return;
    }
    const dateHeader = getDateHeader(httpResponse);
    if (dateHeader) {
      const config = throwSigningPropertyError("config", signingProperties.config);
      const timeRequestSent = signingProperties._requestSentAt;
      const ageHeader = getAgeHeader(httpResponse);
      config.systemClockOffset = getUpdatedSystemClockOffset(dateHeader, config.systemClockOffset, timeRequestSent, ageHeader);
    }
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/AwsSdkSigV4ASigner.js
var AwsSdkSigV4ASigner = class extends AwsSdkSigV4Signer {
  async sign(httpRequest, identity, signingProperties) {
    if (!HttpRequest.isInstance(httpRequest)) {
      throw new Error("The request is not an instance of `HttpRequest` and cannot be signed");
    }
    const { config, signer, signingRegion, signingRegionSet, signingName } = await validateSigningProperties(signingProperties);
    const configResolvedSigningRegionSet = await config.sigv4aSigningRegionSet?.();
    const multiRegionOverride = (configResolvedSigningRegionSet ?? signingRegionSet ?? [signingRegion]).join(",");
    const noSkewCorrection = await config.disableClockSkewCorrection?.() === true;
    signingProperties._disableClockSkewCorrection = noSkewCorrection;
    if (!noSkewCorrection) {
      signingProperties._preRequestSystemClockOffset = config.systemClockOffset;
      signingProperties._requestSentAt = Date.now();
    }
    const signedRequest = await signer.sign(httpRequest, {
      signingDate: noSkewCorrection ? /* @__PURE__ */ new Date() : getSkewCorrectedDate(config.systemClockOffset),
      signingRegion: multiRegionOverride,
      signingService: signingName
    });
    signingProperties._signingAccessKeyId = getSigningAccessKeyId(signedRequest);
    return signedRequest;
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/utils/getArrayForCommaSeparatedString.js
var getArrayForCommaSeparatedString = (str) => typeof str === "string" && str.length > 0 ? str.split(",").map((item) => item.trim()) : [];

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/utils/getBearerTokenEnvKey.js
var getBearerTokenEnvKey = (signingName) => `AWS_BEARER_TOKEN_${signingName.replace(/[\s-]/g, "_").toUpperCase()}`;

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/NODE_AUTH_SCHEME_PREFERENCE_OPTIONS.js
var NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY = "AWS_AUTH_SCHEME_PREFERENCE";
var NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY = "auth_scheme_preference";
var NODE_AUTH_SCHEME_PREFERENCE_OPTIONS = {
  environmentVariableSelector: (env, options) => {
    if (options?.signingName) {
      const bearerTokenKey = getBearerTokenEnvKey(options.signingName);
      if (bearerTokenKey in env) {
        return ["httpBearerAuth"];
      }
    }
    if (!(NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY in env)) {
      return void 0;
    }
    return getArrayForCommaSeparatedString(env[NODE_AUTH_SCHEME_PREFERENCE_ENV_KEY]);
  },
  configFileSelector: (profile) => {
    if (!(NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY in profile)) {
      return void 0;
    }
    return getArrayForCommaSeparatedString(profile[NODE_AUTH_SCHEME_PREFERENCE_CONFIG_KEY]);
  },
  default: []
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/resolveAwsSdkSigV4AConfig.js
var resolveAwsSdkSigV4AConfig = (config) => {
  config.sigv4aSigningRegionSet = normalizeProvider2(config.sigv4aSigningRegionSet);
  return config;
};
var NODE_SIGV4A_CONFIG_OPTIONS = {
  environmentVariableSelector(env) {
    if (env.AWS_SIGV4A_SIGNING_REGION_SET) {
      return env.AWS_SIGV4A_SIGNING_REGION_SET.split(",").map((_) => _.trim());
    }
    throw new ProviderError("AWS_SIGV4A_SIGNING_REGION_SET not set in env.", {
      tryNextLink: true
    });
  },
  configFileSelector(profile) {
    if (profile.sigv4a_signing_region_set) {
      return (profile.sigv4a_signing_region_set ?? "").split(",").map((_) => _.trim());
    }
    throw new ProviderError("sigv4a_signing_region_set not set in profile.", {
      tryNextLink: true
    });
  },
  default: void 0
};

// node_modules/@smithy/signature-v4/dist-es/HeaderFormatter.js
var HeaderFormatter = class {
  format(headers) {
    const chunks = [];
    for (const headerName in headers) {
      if (!hasOwn(headers, headerName)) {
        continue;
      }
      const bytes = fromUtf8(headerName);
      chunks.push(Uint8Array.from([bytes.byteLength]), bytes, this.formatHeaderValue(headers[headerName]));
    }
    const out = new Uint8Array(chunks.reduce((carry, bytes) => carry + bytes.byteLength, 0));
    let position = 0;
    for (const chunk of chunks) {
      out.set(chunk, position);
      position += chunk.byteLength;
    }
    return out;
  }
  formatHeaderValue(header) {
    switch (header.type) {
      case "boolean":
        return Uint8Array.from([header.value ? 0 : 1]);
      case "byte":
        return Uint8Array.from([2, header.value]);
      case "short":
        const shortView = new DataView(new ArrayBuffer(3));
        shortView.setUint8(0, 3);
        shortView.setInt16(1, header.value, false);
        return new Uint8Array(shortView.buffer);
      case "integer":
        const intView = new DataView(new ArrayBuffer(5));
        intView.setUint8(0, 4);
        intView.setInt32(1, header.value, false);
        return new Uint8Array(intView.buffer);
      case "long":
        const longBytes = new Uint8Array(9);
        longBytes[0] = 5;
        longBytes.set(header.value.bytes, 1);
        return longBytes;
      case "binary":
        const binView = new DataView(new ArrayBuffer(3 + header.value.byteLength));
        binView.setUint8(0, 6);
        binView.setUint16(1, header.value.byteLength, false);
        const binBytes = new Uint8Array(binView.buffer);
        binBytes.set(header.value, 3);
        return binBytes;
      case "string":
        const utf8Bytes = fromUtf8(header.value);
        const strView = new DataView(new ArrayBuffer(3 + utf8Bytes.byteLength));
        strView.setUint8(0, 7);
        strView.setUint16(1, utf8Bytes.byteLength, false);
        const strBytes = new Uint8Array(strView.buffer);
        strBytes.set(utf8Bytes, 3);
        return strBytes;
      case "timestamp":
        const tsBytes = new Uint8Array(9);
        tsBytes[0] = 8;
        tsBytes.set(Int64.fromNumber(header.value.valueOf()).bytes, 1);
        return tsBytes;
      case "uuid":
        if (!UUID_PATTERN.test(header.value)) {
          throw new Error(`Invalid UUID received: ${header.value}`);
        }
        const uuidBytes = new Uint8Array(17);
        uuidBytes[0] = 9;
        uuidBytes.set(fromHex(header.value.replace(/-/g, "")), 1);
        return uuidBytes;
    }
  }
};
var HEADER_VALUE_TYPE;
(function(HEADER_VALUE_TYPE2) {
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolTrue"] = 0] = "boolTrue";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolFalse"] = 1] = "boolFalse";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byte"] = 2] = "byte";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["short"] = 3] = "short";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["integer"] = 4] = "integer";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["long"] = 5] = "long";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byteArray"] = 6] = "byteArray";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["string"] = 7] = "string";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["timestamp"] = 8] = "timestamp";
  HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["uuid"] = 9] = "uuid";
})(HEADER_VALUE_TYPE || (HEADER_VALUE_TYPE = {}));
var UUID_PATTERN = /^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;
var Int64 = class _Int64 {
  bytes;
  constructor(bytes) {
    this.bytes = bytes;
    if (bytes.byteLength !== 8) {
      throw new Error("Int64 buffers must be exactly 8 bytes");
    }
  }
  static fromNumber(number) {
    if (number > 9223372036854776e3 || number < -9223372036854776e3) {
      throw new Error(`${number} is too large (or, if negative, too small) to represent as an Int64`);
    }
    const bytes = new Uint8Array(8);
    for (let i = 7, remaining = Math.abs(Math.round(number)); i > -1 && remaining > 0; i--, remaining /= 256) {
      bytes[i] = remaining;
    }
    if (number < 0) {
      negate(bytes);
    }
    return new _Int64(bytes);
  }
  valueOf() {
    const bytes = this.bytes.slice(0);
    const negative = bytes[0] & 128;
    if (negative) {
      negate(bytes);
    }
    return parseInt(toHex(bytes), 16) * (negative ? -1 : 1);
  }
  toString() {
    return String(this.valueOf());
  }
};
function negate(bytes) {
  for (let i = 0; i < 8; i++) {
    bytes[i] ^= 255;
  }
  for (let i = 7; i > -1; i--) {
    bytes[i]++;
    if (bytes[i] !== 0) {
      break;
    }
  }
}

// node_modules/@smithy/signature-v4/dist-es/constants.js
var ALGORITHM_QUERY_PARAM = "X-Amz-Algorithm";
var CREDENTIAL_QUERY_PARAM = "X-Amz-Credential";
var AMZ_DATE_QUERY_PARAM = "X-Amz-Date";
var SIGNED_HEADERS_QUERY_PARAM = "X-Amz-SignedHeaders";
var EXPIRES_QUERY_PARAM = "X-Amz-Expires";
var SIGNATURE_QUERY_PARAM = "X-Amz-Signature";
var TOKEN_QUERY_PARAM = "X-Amz-Security-Token";
var AUTH_HEADER = "authorization";
var AMZ_DATE_HEADER = AMZ_DATE_QUERY_PARAM.toLowerCase();
var DATE_HEADER = "date";
var GENERATED_HEADERS = [AUTH_HEADER, AMZ_DATE_HEADER, DATE_HEADER];
var SIGNATURE_HEADER = SIGNATURE_QUERY_PARAM.toLowerCase();
var SHA256_HEADER = "x-amz-content-sha256";
var TOKEN_HEADER = TOKEN_QUERY_PARAM.toLowerCase();
var ALWAYS_UNSIGNABLE_HEADERS = {
  authorization: true,
  "cache-control": true,
  connection: true,
  expect: true,
  from: true,
  "keep-alive": true,
  "max-forwards": true,
  pragma: true,
  referer: true,
  te: true,
  trailer: true,
  "transfer-encoding": true,
  upgrade: true,
  "user-agent": true,
  "x-amzn-trace-id": true
};
var PROXY_HEADER_PATTERN = /^proxy-/;
var SEC_HEADER_PATTERN = /^sec-/;
var ALGORITHM_IDENTIFIER = "AWS4-HMAC-SHA256";
var EVENT_ALGORITHM_IDENTIFIER = "AWS4-HMAC-SHA256-PAYLOAD";
var UNSIGNED_PAYLOAD = "UNSIGNED-PAYLOAD";
var MAX_CACHE_SIZE = 50;
var KEY_TYPE_IDENTIFIER = "aws4_request";
var MAX_PRESIGNED_TTL = 60 * 60 * 24 * 7;

// node_modules/@smithy/signature-v4/dist-es/getCanonicalQuery.js
var getCanonicalQuery = ({ query = {} }) => {
  const keys = [];
  const serialized = {};
  for (const key in query) {
    if (!hasOwn(query, key)) {
      continue;
    }
    if (key.toLowerCase() === SIGNATURE_HEADER) {
      continue;
    }
    const encodedKey = escapeUri(key);
    keys.push(encodedKey);
    if (encodedKey === "__proto__") {
      writeKey(serialized);
    }
    const value = query[key];
    if (typeof value === "string") {
      serialized[encodedKey] = `${encodedKey}=${escapeUri(value)}`;
    } else if (Array.isArray(value)) {
      serialized[encodedKey] = value.slice(0).reduce((encoded, value2) => encoded.concat([`${encodedKey}=${escapeUri(value2)}`]), []).sort().join("&");
    }
  }
  return keys.sort().map((key) => serialized[key]).filter((serialized2) => serialized2).join("&");
};

// node_modules/@smithy/signature-v4/dist-es/utilDate.js
var iso8601 = (time) => toDate(time).toISOString().replace(/\.\d{3}Z$/, "Z");
var toDate = (time) => {
  if (typeof time === "number") {
    return new Date(time * 1e3);
  }
  if (typeof time === "string") {
    if (Number(time)) {
      return new Date(Number(time) * 1e3);
    }
    return new Date(time);
  }
  return time;
};

// node_modules/@smithy/signature-v4/dist-es/SignatureV4Base.js
var SignatureV4Base = class {
  service;
  regionProvider;
  credentialProvider;
  sha256;
  uriEscapePath;
  applyChecksum;
  constructor({ applyChecksum, credentials, region, service, sha256, uriEscapePath = true }) {
    this.service = service;
    this.sha256 = sha256;
    this.uriEscapePath = uriEscapePath;
    this.applyChecksum = typeof applyChecksum === "boolean" ? applyChecksum : true;
    this.regionProvider = normalizeProvider(region);
    this.credentialProvider = normalizeProvider(credentials);
  }
  createCanonicalRequest(request, canonicalHeaders, payloadHash) {
    const sortedHeaders = Object.keys(canonicalHeaders).sort();
    return `${request.method}
${this.getCanonicalPath(request)}
${getCanonicalQuery(request)}
${sortedHeaders.map((name) => `${name}:${canonicalHeaders[name]}`).join("\n")}

${sortedHeaders.join(";")}
${payloadHash}`;
  }
  async createStringToSign(longDate, credentialScope, canonicalRequest, algorithmIdentifier) {
    const hash = new this.sha256();
    hash.update(toUint8Array(canonicalRequest));
    const hashedRequest = await hash.digest();
    return `${algorithmIdentifier}
${longDate}
${credentialScope}
${toHex(hashedRequest)}`;
  }
  getCanonicalPath({ path }) {
    if (this.uriEscapePath) {
      const normalizedPathSegments = [];
      for (const pathSegment of path.split("/")) {
        if (pathSegment?.length === 0) {
          continue;
        }
        if (pathSegment === ".") {
          continue;
        }
        if (pathSegment === "..") {
          normalizedPathSegments.pop();
        } else {
          normalizedPathSegments.push(pathSegment);
        }
      }
      const normalizedPath = `${path?.startsWith("/") ? "/" : ""}${normalizedPathSegments.join("/")}${normalizedPathSegments.length > 0 && path?.endsWith("/") ? "/" : ""}`;
      const doubleEncoded = escapeUri(normalizedPath);
      return doubleEncoded.replace(/%2F/g, "/");
    }
    return path;
  }
  validateResolvedCredentials(credentials) {
    if (typeof credentials !== "object" || typeof credentials.accessKeyId !== "string" || typeof credentials.secretAccessKey !== "string") {
      throw new Error("Resolved credential object is not valid");
    }
  }
  formatDate(now) {
    const longDate = iso8601(now).replace(/[-:]/g, "");
    return {
      longDate,
      shortDate: longDate.slice(0, 8)
    };
  }
  getCanonicalHeaderList(headers) {
    return Object.keys(headers).sort().join(";");
  }
};

// node_modules/@smithy/signature-v4/dist-es/credentialDerivation.js
var signingKeyCache = {};
var cacheQueue = [];
var createScope = (shortDate, region, service) => `${shortDate}/${region}/${service}/${KEY_TYPE_IDENTIFIER}`;
var getSigningKey = async (sha256Constructor, credentials, shortDate, region, service) => {
  const credsHash = await hmac(sha256Constructor, credentials.secretAccessKey, credentials.accessKeyId);
  const cacheKey = `${shortDate}:${region}:${service}:${toHex(credsHash)}:${credentials.sessionToken}`;
  if (cacheKey in signingKeyCache) {
    return signingKeyCache[cacheKey];
  }
  cacheQueue.push(cacheKey);
  while (cacheQueue.length > MAX_CACHE_SIZE) {
    delete signingKeyCache[cacheQueue.shift()];
  }
  let key = `AWS4${credentials.secretAccessKey}`;
  for (const signable of [shortDate, region, service, KEY_TYPE_IDENTIFIER]) {
    key = await hmac(sha256Constructor, key, signable);
  }
  return signingKeyCache[cacheKey] = key;
};
var hmac = (ctor, secret, data) => {
  const hash = new ctor(secret);
  hash.update(toUint8Array(data));
  return hash.digest();
};

// node_modules/@smithy/signature-v4/dist-es/getCanonicalHeaders.js
var getCanonicalHeaders = ({ headers }, unsignableHeaders, signableHeaders) => {
  const canonical = {};
  for (const headerName of Object.keys(headers).sort()) {
    if (headers[headerName] == void 0) {
      continue;
    }
    const canonicalHeaderName = headerName.toLowerCase();
    if (hasOwn(ALWAYS_UNSIGNABLE_HEADERS, canonicalHeaderName) || unsignableHeaders?.has(canonicalHeaderName) || PROXY_HEADER_PATTERN.test(canonicalHeaderName) || SEC_HEADER_PATTERN.test(canonicalHeaderName)) {
      if (!signableHeaders || signableHeaders && !signableHeaders.has(canonicalHeaderName)) {
        continue;
      }
    }
    if (canonicalHeaderName === "__proto__") {
      writeKey(canonical);
    }
    canonical[canonicalHeaderName] = headers[headerName].replace(/[\r\n]/g, " ").replace(/[ \t]+/g, " ").replace(/^ | $/g, "");
  }
  return canonical;
};

// node_modules/@smithy/signature-v4/dist-es/getPayloadHash.js
var getPayloadHash = async ({ headers, body }, hashConstructor) => {
  for (const headerName in headers) {
    if (!hasOwn(headers, headerName)) {
      continue;
    }
    if (headerName.toLowerCase() === SHA256_HEADER) {
      return headers[headerName];
    }
  }
  if (body == void 0) {
    return "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  } else if (typeof body === "string" || ArrayBuffer.isView(body) || isArrayBuffer(body)) {
    const hashCtor = new hashConstructor();
    hashCtor.update(toUint8Array(body));
    return toHex(await hashCtor.digest());
  }
  return UNSIGNED_PAYLOAD;
};

// node_modules/@smithy/signature-v4/dist-es/headerUtil.js
var hasHeader = (soughtHeader, headers) => {
  soughtHeader = soughtHeader.toLowerCase();
  for (const headerName in headers) {
    if (!hasOwn(headers, headerName)) {
      continue;
    }
    if (soughtHeader === headerName.toLowerCase()) {
      return true;
    }
  }
  return false;
};

// node_modules/@smithy/signature-v4/dist-es/moveHeadersToQuery.js
var moveHeadersToQuery = (request, options = {}) => {
  const { headers, query = {} } = HttpRequest.clone(request);
  for (const name in headers) {
    if (!hasOwn(headers, name)) {
      continue;
    }
    const lname = name.toLowerCase();
    if (lname.slice(0, 6) === "x-amz-" && !options.unhoistableHeaders?.has(lname) || options.hoistableHeaders?.has(lname)) {
      query[name] = headers[name];
      delete headers[name];
    }
  }
  return {
    ...request,
    headers,
    query
  };
};

// node_modules/@smithy/signature-v4/dist-es/prepareRequest.js
var prepareRequest = (request) => {
  request = HttpRequest.clone(request);
  for (const headerName in request.headers) {
    if (!hasOwn(request.headers, headerName)) {
      continue;
    }
    if (GENERATED_HEADERS.indexOf(headerName.toLowerCase()) > -1) {
      delete request.headers[headerName];
    }
  }
  return request;
};

// node_modules/@smithy/signature-v4/dist-es/SignatureV4.js
var SignatureV4 = class extends SignatureV4Base {
  headerFormatter = new HeaderFormatter();
  constructor({ applyChecksum, credentials, region, service, sha256, uriEscapePath = true }) {
    super({
      applyChecksum,
      credentials,
      region,
      service,
      sha256,
      uriEscapePath
    });
  }
  async presign(originalRequest, options = {}) {
    const { signingDate = /* @__PURE__ */ new Date(), expiresIn = 3600, unsignableHeaders, unhoistableHeaders, signableHeaders, hoistableHeaders, signingRegion, signingService } = options;
    const credentials = await this.credentialProvider();
    this.validateResolvedCredentials(credentials);
    const region = signingRegion ?? await this.regionProvider();
    const { longDate, shortDate } = this.formatDate(signingDate);
    if (expiresIn > MAX_PRESIGNED_TTL) {
      return Promise.reject("Signature version 4 presigned URLs must have an expiration date less than one week in the future");
    }
    const scope = createScope(shortDate, region, signingService ?? this.service);
    const request = moveHeadersToQuery(prepareRequest(originalRequest), { unhoistableHeaders, hoistableHeaders });
    if (credentials.sessionToken) {
      request.query[TOKEN_QUERY_PARAM] = credentials.sessionToken;
    }
    request.query[ALGORITHM_QUERY_PARAM] = ALGORITHM_IDENTIFIER;
    request.query[CREDENTIAL_QUERY_PARAM] = `${credentials.accessKeyId}/${scope}`;
    request.query[AMZ_DATE_QUERY_PARAM] = longDate;
    request.query[EXPIRES_QUERY_PARAM] = expiresIn.toString(10);
    const canonicalHeaders = getCanonicalHeaders(request, unsignableHeaders, signableHeaders);
    request.query[SIGNED_HEADERS_QUERY_PARAM] = this.getCanonicalHeaderList(canonicalHeaders);
    request.query[SIGNATURE_QUERY_PARAM] = await this.getSignature(longDate, scope, this.getSigningKey(credentials, region, shortDate, signingService), this.createCanonicalRequest(request, canonicalHeaders, await getPayloadHash(originalRequest, this.sha256)));
    return request;
  }
  async sign(toSign, options) {
    if (typeof toSign === "string") {
      return this.signString(toSign, options);
    } else if (toSign.headers && toSign.payload) {
      return this.signEvent(toSign, options);
    } else if (toSign.message) {
      return this.signMessage(toSign, options);
    } else {
      return this.signRequest(toSign, options);
    }
  }
  async signEvent({ headers, payload }, { signingDate = /* @__PURE__ */ new Date(), priorSignature, signingRegion, signingService, eventStreamCredentials }) {
    const region = signingRegion ?? await this.regionProvider();
    const { shortDate, longDate } = this.formatDate(signingDate);
    const scope = createScope(shortDate, region, signingService ?? this.service);
    const hashedPayload = await getPayloadHash({ headers: {}, body: payload }, this.sha256);
    const hash = new this.sha256();
    hash.update(headers);
    const hashedHeaders = toHex(await hash.digest());
    const stringToSign = [
      EVENT_ALGORITHM_IDENTIFIER,
      longDate,
      scope,
      priorSignature,
      hashedHeaders,
      hashedPayload
    ].join("\n");
    return this.signString(stringToSign, {
      signingDate,
      signingRegion: region,
      signingService,
      eventStreamCredentials
    });
  }
  async signMessage(signableMessage, { signingDate = /* @__PURE__ */ new Date(), signingRegion, signingService, eventStreamCredentials }) {
    const promise = this.signEvent({
      headers: this.headerFormatter.format(signableMessage.message.headers),
      payload: signableMessage.message.body
    }, {
      signingDate,
      signingRegion,
      signingService,
      priorSignature: signableMessage.priorSignature,
      eventStreamCredentials
    });
    return promise.then((signature) => {
      return { message: signableMessage.message, signature };
    });
  }
  async signString(stringToSign, { signingDate = /* @__PURE__ */ new Date(), signingRegion, signingService, eventStreamCredentials } = {}) {
    const credentials = eventStreamCredentials ?? await this.credentialProvider();
    this.validateResolvedCredentials(credentials);
    const region = signingRegion ?? await this.regionProvider();
    const { shortDate } = this.formatDate(signingDate);
    const hash = new this.sha256(await this.getSigningKey(credentials, region, shortDate, signingService));
    hash.update(toUint8Array(stringToSign));
    return toHex(await hash.digest());
  }
  async signRequest(requestToSign, { signingDate = /* @__PURE__ */ new Date(), signableHeaders, unsignableHeaders, signingRegion, signingService } = {}) {
    const credentials = await this.credentialProvider();
    this.validateResolvedCredentials(credentials);
    const region = signingRegion ?? await this.regionProvider();
    const request = prepareRequest(requestToSign);
    const { longDate, shortDate } = this.formatDate(signingDate);
    const scope = createScope(shortDate, region, signingService ?? this.service);
    request.headers[AMZ_DATE_HEADER] = longDate;
    if (credentials.sessionToken) {
      request.headers[TOKEN_HEADER] = credentials.sessionToken;
    }
    const payloadHash = await getPayloadHash(request, this.sha256);
    if (!hasHeader(SHA256_HEADER, request.headers) && this.applyChecksum) {
      request.headers[SHA256_HEADER] = payloadHash;
    }
    const canonicalHeaders = getCanonicalHeaders(request, unsignableHeaders, signableHeaders);
    const signature = await this.getSignature(longDate, scope, this.getSigningKey(credentials, region, shortDate, signingService), this.createCanonicalRequest(request, canonicalHeaders, payloadHash));
    request.headers[AUTH_HEADER] = `${ALGORITHM_IDENTIFIER} Credential=${credentials.accessKeyId}/${scope}, SignedHeaders=${this.getCanonicalHeaderList(canonicalHeaders)}, Signature=${signature}`;
    return request;
  }
  async getSignature(longDate, credentialScope, keyPromise, canonicalRequest) {
    const stringToSign = await this.createStringToSign(longDate, credentialScope, canonicalRequest, ALGORITHM_IDENTIFIER);
    const hash = new this.sha256(await keyPromise);
    hash.update(toUint8Array(stringToSign));
    return toHex(await hash.digest());
  }
  getSigningKey(credentials, region, shortDate, service) {
    return getSigningKey(this.sha256, credentials, shortDate, region, service || this.service);
  }
};

// node_modules/@smithy/signature-v4/dist-es/signature-v4a-container.js
var signatureV4aContainer = {
  SignatureV4a: null
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/resolveAwsSdkSigV4Config.js
var bindResolveAwsSdkSigV4Config = (defaultDisableClockSkewCorrection) => (config) => {
  let inputCredentials = config.credentials;
  let isUserSupplied = !!config.credentials;
  let resolvedCredentials = void 0;
  Object.defineProperty(config, "credentials", {
    set(credentials) {
      if (credentials && credentials !== inputCredentials && credentials !== resolvedCredentials) {
        isUserSupplied = true;
      }
      inputCredentials = credentials;
      const memoizedProvider = normalizeCredentialProvider(config, {
        credentials: inputCredentials,
        credentialDefaultProvider: config.credentialDefaultProvider
      });
      const boundProvider = bindCallerConfig(config, memoizedProvider);
      if (isUserSupplied && !boundProvider.attributed) {
        const isCredentialObject = typeof inputCredentials === "object" && inputCredentials !== null;
        resolvedCredentials = async (options) => {
          const creds = await boundProvider(options);
          const attributedCreds = creds;
          if (isCredentialObject && (!attributedCreds.$source || Object.keys(attributedCreds.$source).length === 0)) {
            return setCredentialFeature(attributedCreds, "CREDENTIALS_CODE", "e");
          }
          return attributedCreds;
        };
        resolvedCredentials.memoized = boundProvider.memoized;
        resolvedCredentials.configBound = boundProvider.configBound;
        forwardInvalidate(resolvedCredentials, boundProvider);
        resolvedCredentials.attributed = true;
      } else {
        resolvedCredentials = boundProvider;
      }
    },
    get() {
      return resolvedCredentials;
    },
    enumerable: true,
    configurable: true
  });
  config.credentials = inputCredentials;
  const { signingEscapePath = true, systemClockOffset = config.systemClockOffset || 0, sha256 } = config;
  const createSignerInit = (initv) => {
    const init = {};
    if (initv === 2) {
      init.runtime = config.runtime;
      init.credentials = () => config.credentials();
    } else {
      Object.assign(init, config);
    }
    init.region = config.signingRegion;
    init.service = config.signingName;
    init.sha256 = sha256;
    init.uriEscapePath = signingEscapePath;
    return init;
  };
  let signer;
  if (config.signer) {
    signer = normalizeProvider2(config.signer);
  } else if (config.regionInfoProvider) {
    signer = () => normalizeProvider2(config.region)().then(async (region) => [
      await config.regionInfoProvider(region, {
        useFipsEndpoint: await config.useFipsEndpoint(),
        useDualstackEndpoint: await config.useDualstackEndpoint()
      }) || {},
      region
    ]).then(([regionInfo, region]) => {
      const { signingRegion, signingService } = regionInfo;
      config.signingRegion = config.signingRegion || signingRegion || region;
      config.signingName = config.signingName || signingService || config.serviceId;
      const SignerCtor = config.signerConstructor || SignatureV4;
      return new SignerCtor(createSignerInit());
    });
  } else {
    let cachedSigner;
    signer = async (authScheme) => {
      if (cachedSigner != null && cachedSigner.ctor === config.signerConstructor && cachedSigner.region === config.signingRegion && cachedSigner.service === config.signingName) {
        return cachedSigner.signer;
      }
      authScheme = Object.assign({
        name: "sigv4",
        signingName: config.signingName || config.defaultSigningName,
        signingRegion: await normalizeProvider2(config.region)(),
        properties: {}
      }, authScheme);
      const signingRegion = authScheme.signingRegion;
      const signingService = authScheme.signingName;
      config.signingRegion = config.signingRegion || signingRegion;
      config.signingName = config.signingName || signingService || config.serviceId;
      const SignerCtor = config.signerConstructor || SignatureV4;
      const initv = SignerCtor.initv;
      const initv2 = initv === 2;
      const instance = new SignerCtor(createSignerInit(initv));
      if (initv2) {
        cachedSigner = {
          signer: instance,
          ctor: config.signerConstructor,
          region: config.signingRegion,
          service: config.signingName
        };
      }
      return instance;
    };
  }
  const resolvedConfig = Object.assign(config, {
    systemClockOffset,
    signingEscapePath,
    signer,
    disableClockSkewCorrection: normalizeProvider2(config.disableClockSkewCorrection ?? defaultDisableClockSkewCorrection)
  });
  return resolvedConfig;
};
function normalizeCredentialProvider(config, { credentials, credentialDefaultProvider }) {
  let credentialsProvider;
  if (credentials) {
    if (!credentials?.memoized) {
      credentialsProvider = memoizeIdentityProvider(credentials, isIdentityExpired, doesIdentityRequireRefresh);
    } else {
      credentialsProvider = credentials;
    }
  } else {
    if (credentialDefaultProvider) {
      credentialsProvider = normalizeProvider2(credentialDefaultProvider(Object.assign({}, config, {
        parentClientConfig: config
      })));
    } else {
      credentialsProvider = async () => {
        throw new Error("@aws-sdk/core::resolveAwsSdkSigV4Config - `credentials` not provided and no credentialDefaultProvider was configured.");
      };
    }
  }
  credentialsProvider.memoized = true;
  return credentialsProvider;
}
function bindCallerConfig(config, credentialsProvider) {
  if (credentialsProvider.configBound) {
    return credentialsProvider;
  }
  const fn = async (options) => credentialsProvider({ ...options, callerClientConfig: config });
  fn.memoized = credentialsProvider.memoized;
  fn.configBound = true;
  forwardInvalidate(fn, credentialsProvider);
  return fn;
}
function forwardInvalidate(wrapper, inner) {
  Object.defineProperty(wrapper, "invalidate", {
    get: () => {
      const invalidate = inner.invalidate;
      return typeof invalidate === "function" ? invalidate.bind(inner) : void 0;
    }
  });
}

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/clock-skew-node-config.js
var ENV_DISABLE_CLOCK_SKEW_CORRECTION = "AWS_DISABLE_CLOCK_SKEW_CORRECTION";
var CONFIG_DISABLE_CLOCK_SKEW_CORRECTION = "disable_clock_skew_correction";
var NODE_DISABLE_CLOCK_SKEW_CORRECTION_CONFIG_OPTIONS = {
  environmentVariableSelector: (env) => booleanSelector(env, ENV_DISABLE_CLOCK_SKEW_CORRECTION, SelectorType.ENV),
  configFileSelector: (profile) => booleanSelector(profile, CONFIG_DISABLE_CLOCK_SKEW_CORRECTION, SelectorType.CONFIG),
  default: false
};

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/aws_sdk/clock-skew-defaults.js
var DEFAULT_DISABLE_CLOCK_SKEW_CORRECTION = loadConfig(NODE_DISABLE_CLOCK_SKEW_CORRECTION_CONFIG_OPTIONS);

// node_modules/@aws-sdk/core/dist-es/submodules/httpAuthSchemes/index.js
var resolveAwsSdkSigV4Config = bindResolveAwsSdkSigV4Config(DEFAULT_DISABLE_CLOCK_SKEW_CORRECTION);

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/ProtocolLib.js
var ProtocolLib = class {
  queryCompat;
  errorRegistry;
  constructor(queryCompat = false) {
    this.queryCompat = queryCompat;
  }
  resolveRestContentType(defaultContentType, inputSchema) {
    const schema = inputSchema.getSchema();
    const cache = typeof schema === "object" && schema !== null ? schema[contentTypeCache] ??= {} : void 0;
    if (cache && defaultContentType in cache) {
      return cache[defaultContentType];
    }
    const contentType = this.computeRestContentType(defaultContentType, inputSchema);
    if (cache) {
      cache[defaultContentType] = contentType;
    }
    return contentType;
  }
  async getErrorSchemaOrThrowBaseException(errorIdentifier, defaultNamespace, response, dataObject, metadata, getErrorSchema) {
    let errorName = errorIdentifier;
    if (errorIdentifier.includes("#")) {
      [, errorName] = errorIdentifier.split("#");
    }
    const errorMetadata = {
      $metadata: metadata,
      $fault: response.statusCode < 500 ? "client" : "server"
    };
    if (!this.errorRegistry) {
      throw new Error("@aws-sdk/core/protocols - error handler not initialized.");
    }
    try {
      const errorSchema = getErrorSchema?.(this.errorRegistry, errorName) ?? this.errorRegistry.getSchema(errorIdentifier);
      return { errorSchema, errorMetadata };
    } catch (e) {
      dataObject.message = dataObject.message ?? dataObject.Message ?? "UnknownError";
      const synthetic = this.errorRegistry;
      const baseExceptionSchema = synthetic.getBaseException();
      if (baseExceptionSchema) {
        const ErrorCtor = synthetic.getErrorCtor(baseExceptionSchema) ?? Error;
        throw this.decorateServiceException(Object.assign(new ErrorCtor({ name: errorName }), errorMetadata), dataObject);
      }
      const d = dataObject;
      const message = d?.message ?? d?.Message ?? d?.Error?.Message ?? d?.Error?.message;
      throw this.decorateServiceException(Object.assign(new Error(message), {
        name: errorName
      }, errorMetadata), dataObject);
    }
  }
  compose(composite, errorIdentifier, defaultNamespace) {
    let namespace = defaultNamespace;
    if (errorIdentifier.includes("#")) {
      [namespace] = errorIdentifier.split("#");
    }
    const staticRegistry = TypeRegistry.for(namespace);
    const defaultSyntheticRegistry = TypeRegistry.for("smithy.ts.sdk.synthetic." + defaultNamespace);
    composite.copyFrom(staticRegistry);
    composite.copyFrom(defaultSyntheticRegistry);
    this.errorRegistry = composite;
  }
  decorateServiceException(exception, additions = {}) {
    if (this.queryCompat) {
      const msg = exception.Message ?? additions.Message;
      const error = decorateServiceException(exception, additions);
      if (msg) {
        error.message = msg;
      }
      const errorObj = error.Error ?? {};
      errorObj.Type = error.Error?.Type;
      errorObj.Code = error.Error?.Code;
      errorObj.Message = error.Error?.message ?? error.Error?.Message ?? msg;
      error.Error = errorObj;
      const reqId = error.$metadata.requestId;
      if (reqId) {
        error.RequestId = reqId;
      }
      return error;
    }
    return decorateServiceException(exception, additions);
  }
  setQueryCompatError(output, response) {
    const queryErrorHeader = response.headers?.["x-amzn-query-error"];
    if (output !== void 0 && queryErrorHeader != null) {
      const [Code, Type] = queryErrorHeader.split(";");
      const keys = Object.keys(output);
      const Error2 = {
        Code,
        Type
      };
      output.Code = Code;
      output.Type = Type;
      for (let i = 0; i < keys.length; i++) {
        const k = keys[i];
        Error2[k === "message" ? "Message" : k] = output[k];
      }
      delete Error2.__type;
      output.Error = Error2;
    }
  }
  queryCompatOutput(queryCompatErrorData, errorData) {
    if (queryCompatErrorData.Error) {
      errorData.Error = queryCompatErrorData.Error;
    }
    if (queryCompatErrorData.Type) {
      errorData.Type = queryCompatErrorData.Type;
    }
    if (queryCompatErrorData.Code) {
      errorData.Code = queryCompatErrorData.Code;
    }
  }
  findQueryCompatibleError(registry, errorName) {
    try {
      return registry.getSchema(errorName);
    } catch (e) {
      return registry.find((schema) => NormalizedSchema.of(schema).getMergedTraits().awsQueryError?.[0] === errorName);
    }
  }
  computeRestContentType(defaultContentType, inputSchema) {
    const members = inputSchema.getMemberSchemas();
    const httpPayloadMember = Object.values(members).find((m) => {
      return !!m.getMergedTraits().httpPayload;
    });
    if (httpPayloadMember) {
      const mediaType = httpPayloadMember.getMergedTraits().mediaType;
      if (mediaType) {
        return mediaType;
      } else if (httpPayloadMember.isStringSchema()) {
        return "text/plain";
      } else if (httpPayloadMember.isBlobSchema()) {
        return "application/octet-stream";
      } else {
        return defaultContentType;
      }
    } else if (!inputSchema.isUnitSchema()) {
      const hasBody = Object.values(members).find((m) => {
        const { httpQuery, httpQueryParams, httpHeader, httpLabel, httpPrefixHeaders } = m.getMergedTraits();
        const noPrefixHeaders = httpPrefixHeaders === void 0;
        return !httpQuery && !httpQueryParams && !httpHeader && !httpLabel && noPrefixHeaders;
      });
      if (hasBody) {
        return defaultContentType;
      }
    }
  }
};
var contentTypeCache = /* @__PURE__ */ Symbol.for("@aws-sdk/core/rest-content-type");

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/json/AwsRestJsonProtocol.js
var AwsRestJsonProtocol = class extends HttpBindingProtocol {
  serializer;
  deserializer;
  codec;
  mixin = new ProtocolLib();
  constructor({ defaultNamespace, errorTypeRegistries, jsonCodec }) {
    super({
      defaultNamespace,
      errorTypeRegistries
    });
    const settings = {
      timestampFormat: {
        useTrait: true,
        default: 7
      },
      httpBindings: true,
      jsonName: true
    };
    this.codec = jsonCodec ?? new JsonCodec2(settings);
    this.serializer = new HttpInterceptingShapeSerializer(this.codec.createSerializer(), settings);
    this.deserializer = new HttpInterceptingShapeDeserializer(this.codec.createDeserializer(), settings);
  }
  getShapeId() {
    return "aws.protocols#restJson1";
  }
  getPayloadCodec() {
    return this.codec;
  }
  setSerdeContext(serdeContext) {
    this.codec.setSerdeContext(serdeContext);
    super.setSerdeContext(serdeContext);
  }
  async serializeRequest(operationSchema, input, context) {
    const request = await super.serializeRequest(operationSchema, input, context);
    const inputSchema = NormalizedSchema.of(operationSchema.input);
    if (!request.headers["content-type"]) {
      const contentType = this.mixin.resolveRestContentType(this.getDefaultContentType(), inputSchema);
      if (contentType) {
        request.headers["content-type"] = contentType;
      }
    }
    if (request.body == null && request.headers["content-type"] === this.getDefaultContentType()) {
      request.body = "{}";
    }
    return request;
  }
  async deserializeResponse(operationSchema, context, response) {
    const output = await super.deserializeResponse(operationSchema, context, response);
    const outputSchema = NormalizedSchema.of(operationSchema.output);
    for (const [name, member] of outputSchema.structIterator()) {
      if (member.getMemberTraits().httpPayload && !(name in output)) {
        output[name] = null;
      }
    }
    return output;
  }
  async handleError(operationSchema, context, response, dataObject, metadata) {
    const errorIdentifier = loadRestJsonErrorCode(response, dataObject) ?? "Unknown";
    this.mixin.compose(this.compositeErrorRegistry, errorIdentifier, this.options.defaultNamespace);
    const { errorSchema, errorMetadata } = await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier, this.options.defaultNamespace, response, dataObject, metadata);
    const ns = NormalizedSchema.of(errorSchema);
    const message = dataObject.message ?? dataObject.Message ?? "UnknownError";
    const ErrorCtor = this.compositeErrorRegistry.getErrorCtor(errorSchema) ?? Error;
    const exception = new ErrorCtor({});
    await this.deserializeHttpMessage(errorSchema, context, response, dataObject);
    const output = {};
    const errorDeserializer = this.codec.createDeserializer();
    for (const [name, member] of ns.structIterator()) {
      const target = member.getMergedTraits().jsonName ?? name;
      output[name] = errorDeserializer.readObject(member, dataObject[target]);
    }
    throw this.mixin.decorateServiceException(Object.assign(exception, errorMetadata, {
      $fault: ns.getMergedTraits().error,
      message
    }, output), dataObject);
  }
  getDefaultContentType() {
    return "application/json";
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/ConfigurableSerdeContext.js
var SerdeContextConfig = class {
  serdeContext;
  setSerdeContext(serdeContext) {
    this.serdeContext = serdeContext;
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/UnionSerde.js
var UnionSerde = class {
  from;
  to;
  keys;
  constructor(from, to) {
    this.from = from;
    this.to = to;
    const keys = Object.keys(this.from);
    const set = new Set(keys);
    set.delete("__type");
    this.keys = set;
  }
  mark(key) {
    this.keys.delete(key);
  }
  hasUnknown() {
    return this.keys.size === 1 && Object.keys(this.to).length === 0;
  }
  writeUnknown() {
    if (this.hasUnknown()) {
      const k = this.keys.values().next().value;
      const v = this.from[k];
      this.to.$unknown = [k, v];
    }
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/writeKey.js
function writeKey2(obj) {
  Object.defineProperty(obj, "__proto__", { value: void 0, writable: true, enumerable: true, configurable: true });
}

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/XmlTreeReader.js
var XmlTreeReader = class extends SerdeContextConfig {
  settings;
  stringDeserializer;
  constructor(settings) {
    super();
    this.settings = settings;
    this.stringDeserializer = new FromStringShapeDeserializer(settings);
  }
  setSerdeContext(serdeContext) {
    this.serdeContext = serdeContext;
    this.stringDeserializer.setSerdeContext(serdeContext);
  }
  readSchema(_schema, value) {
    const ns = NormalizedSchema.of(_schema);
    if (ns.isUnitSchema()) {
      return;
    }
    const traits = ns.getMergedTraits();
    if (ns.isListSchema() && !Array.isArray(value)) {
      return this.readSchema(ns, [value]);
    }
    if (value == null) {
      return value;
    }
    if (typeof value === "object") {
      const flat = !!traits.xmlFlattened;
      if (ns.isListSchema()) {
        const listValue = ns.getValueSchema();
        const buffer2 = [];
        const sourceKey = listValue.getMergedTraits().xmlName ?? "member";
        const source = flat ? value : (value[0] ?? value)[sourceKey];
        if (source == null) {
          return buffer2;
        }
        const sourceArray = Array.isArray(source) ? source : [source];
        for (const v of sourceArray) {
          buffer2.push(this.readSchema(listValue, v));
        }
        return buffer2;
      }
      const buffer = {};
      if (ns.isMapSchema()) {
        const keyNs = ns.getKeySchema();
        const memberNs = ns.getValueSchema();
        const source = flat ? value : value.entry;
        const entries = source == null ? [] : Array.isArray(source) ? source : [source];
        const keyProperty = keyNs.getMergedTraits().xmlName ?? "key";
        const valueProperty = memberNs.getMergedTraits().xmlName ?? "value";
        for (const entry of entries) {
          const key = entry[keyProperty];
          const value2 = entry[valueProperty];
          if (key === "__proto__") {
            writeKey2(buffer);
          }
          buffer[key] = this.readSchema(memberNs, value2);
        }
        return buffer;
      }
      if (ns.isStructSchema()) {
        const union = ns.isUnionSchema();
        let unionSerde;
        if (union) {
          unionSerde = new UnionSerde(value, buffer);
        }
        for (const [memberName, memberSchema] of ns.structIterator()) {
          const memberTraits = memberSchema.getMergedTraits();
          const xmlObjectKey = !memberTraits.httpPayload ? memberSchema.getMemberTraits().xmlName ?? memberName : memberTraits.xmlName ?? memberSchema.getName();
          if (union) {
            unionSerde.mark(xmlObjectKey);
          }
          if (value[xmlObjectKey] != null) {
            buffer[memberName] = this.readSchema(memberSchema, value[xmlObjectKey]);
          }
        }
        if (union) {
          unionSerde.writeUnknown();
        }
        return buffer;
      }
      if (ns.isDocumentSchema()) {
        return value;
      }
      throw new Error(`@aws-sdk/core/protocols - xml deserializer unhandled schema type for ${ns.getName(true)}`);
    }
    if (ns.isListSchema()) {
      return [];
    }
    if (ns.isMapSchema() || ns.isStructSchema()) {
      return {};
    }
    return this.stringDeserializer.read(ns, value);
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/XmlShapeDeserializer2.js
var XmlShapeDeserializer2 = class extends XmlTreeReader {
  planner;
  constructor(settings) {
    super(settings);
    this.planner = new Planner(settings);
  }
  setSerdeContext(serdeContext) {
    super.setSerdeContext(serdeContext);
    this.planner.setSerdeContext(serdeContext);
  }
  read(schema, data, key) {
    const ns = NormalizedSchema.of(schema);
    const root = this.planner.root(ns);
    const bytes = typeof data === "string" ? fromUtf8(data) : data;
    if (root === EVENT_PAYLOAD) {
      const output = {};
      for (const [memberName, eventMemberSchema] of ns.structIterator()) {
        output[memberName] = eventMemberSchema.isBlobSchema() ? data : this.read(eventMemberSchema, data);
        break;
      }
      return output;
    }
    if (bytes.byteLength === 0) {
      return this.readSchema(schema, key ? void 0 : {});
    }
    const reader = new Reader(bytes, this.planner, this.serdeContext?.utf8Encoder ?? toUtf8, this);
    try {
      if (root !== null && !key) {
        return reader.readDocumentRoot(root);
      }
      const tree = rootValue(reader.readDocumentRoot(null));
      return this.readSchema(schema, key ? tree[key] : tree);
    } catch (e) {
      if (e && typeof e === "object" && !hasOwn(e, "$responseBodyText")) {
        Object.defineProperty(e, "$responseBodyText", {
          get: () => reader.text(0, bytes.byteLength)
        });
      }
      throw e;
    }
  }
};
function rootValue(tree) {
  for (const key in tree) {
    const value = tree[key];
    if (value && typeof value === "object" && value["#text"]) {
      value[key] = value["#text"];
      delete value["#text"];
    }
    return getValueFromTextNode(value);
  }
}
var MAX_RETAINED_SCRATCH = 64 * 1024;
var INDEX_THRESHOLD = 8;
var MAX_NAME_IN_MESSAGE = 64;
var EVENT_PAYLOAD = /* @__PURE__ */ Symbol("eventPayload");
var LT = 60;
var LF = 10;
var HASH = 35;
var SEMICOLON = 59;
var GT = 62;
var SLASH = 47;
var BANG = 33;
var QUESTION = 63;
var AMP = 38;
var CR = 13;
var EQUALS = 61;
var DASH = 45;
var ZERO = 48;
var NINE = 57;
var DOT = 46;
var COLON = 58;
var T_UPPER = 84;
var Z_UPPER = 90;
var Kind;
(function(Kind3) {
  Kind3[Kind3["STRING"] = 0] = "STRING";
  Kind3[Kind3["NUMBER"] = 1] = "NUMBER";
  Kind3[Kind3["BOOLEAN"] = 2] = "BOOLEAN";
  Kind3[Kind3["DATETIME"] = 3] = "DATETIME";
  Kind3[Kind3["OTHER"] = 4] = "OTHER";
  Kind3[Kind3["STRUCT"] = 5] = "STRUCT";
  Kind3[Kind3["LIST"] = 6] = "LIST";
  Kind3[Kind3["TREE"] = 7] = "TREE";
  Kind3[Kind3["UNIT"] = 8] = "UNIT";
})(Kind || (Kind = {}));
var encodeName = (name) => fromUtf8(name);
var hashName = (b, at, len) => {
  let lo = 0;
  const loEnd = len < 4 ? len : 4;
  for (let k = 0; k < loEnd; ++k) {
    lo |= b[at + k] << (k << 3);
  }
  return Math.imul(lo, 2654435761) ^ Math.imul(b[at + len - 1] * 257 + len, 2246822507);
};
var Planner = class {
  settings;
  rootPlans = /* @__PURE__ */ new WeakMap();
  structPlans = /* @__PURE__ */ new WeakMap();
  fromString;
  constructor(settings) {
    this.settings = settings;
    this.fromString = new FromStringShapeDeserializer(settings);
  }
  setSerdeContext(serdeContext) {
    this.fromString.setSerdeContext(serdeContext);
  }
  root(ns) {
    let root = this.rootPlans.get(ns);
    if (root === void 0) {
      root = this.planRoot(ns);
      this.rootPlans.set(ns, root);
    }
    return root;
  }
  getStructPlan(ns) {
    const key = ns.getSchema();
    let plan = this.structPlans.get(key);
    if (!plan) {
      plan = this.compileStruct(ns);
      this.structPlans.set(key, plan);
    }
    return plan;
  }
  convert(plan, text) {
    switch (plan.kind) {
      case 0:
        return text;
      case 1:
        return Number(text);
      case 2:
        return text.toLowerCase() === "true";
      default:
        return this.fromString.read(plan.ns, text);
    }
  }
  planRoot(ns) {
    if (ns.isUnitSchema()) {
      return null;
    }
    if (ns.isStructSchema() && ns.isMemberSchema()) {
      for (const [, memberNs] of ns.structIterator()) {
        if (memberNs.getMemberTraits().eventPayload) {
          return EVENT_PAYLOAD;
        }
      }
    }
    if (ns.isStructSchema() && !ns.isUnionSchema()) {
      const rootName = ns.getMergedTraits().xmlName ?? ns.getName();
      for (const [memberName, memberNs] of ns.structIterator()) {
        const traits = memberNs.getMergedTraits();
        if (!traits.xmlAttribute && (memberNs.getMemberTraits().xmlName ?? memberName) === rootName) {
          return null;
        }
      }
      return this.compileValue(ns);
    }
    if (ns.isListSchema() && !ns.getMergedTraits().xmlFlattened) {
      return this.compileValue(ns);
    }
    return null;
  }
  compileStruct(ns) {
    const members = [];
    const attributes = [];
    for (const [memberName, memberNs] of ns.structIterator()) {
      const traits = memberNs.getMergedTraits();
      const xmlName = !traits.httpPayload ? memberNs.getMemberTraits().xmlName ?? memberName : traits.xmlName ?? memberNs.getName();
      const value = this.compileValue(memberNs);
      if (traits.xmlAttribute) {
        attributes.push({ memberName, xmlName: encodeName(xmlName), value });
      } else if (value.kind !== 8) {
        members.push(Object.assign(value, {
          memberName,
          xmlName: encodeName(xmlName),
          flat: !!traits.xmlFlattened && value.kind === 6,
          position: members.length
        }));
      }
    }
    let index;
    if (members.length > INDEX_THRESHOLD) {
      index = /* @__PURE__ */ new Map();
      for (const member of members) {
        const hash = hashName(member.xmlName, 0, member.xmlName.length);
        const bucket = index.get(hash);
        if (bucket) {
          bucket.push(member);
        } else {
          index.set(hash, [member]);
        }
      }
    }
    return { members, attributes, index };
  }
  compileValue(ns) {
    if (ns.isUnitSchema()) {
      return { kind: 8, ns };
    }
    if (ns.isListSchema()) {
      const valueNs = ns.getValueSchema();
      return {
        kind: 6,
        ns,
        item: this.compileValue(valueNs),
        itemName: encodeName(valueNs.getMergedTraits().xmlName ?? "member")
      };
    }
    if (ns.isMapSchema() || ns.isUnionSchema()) {
      return { kind: 7, ns };
    }
    if (ns.isStructSchema()) {
      return { kind: 5, ns };
    }
    if (ns.isDocumentSchema()) {
      return { kind: 7, ns };
    }
    if (ns.isTimestampSchema()) {
      return {
        kind: determineTimestampFormat(ns, this.settings) === 5 ? 3 : 4,
        ns
      };
    }
    if (ns.isStringSchema() && !ns.getMergedTraits().mediaType) {
      return { kind: 0, ns };
    }
    if (ns.isBooleanSchema()) {
      return { kind: 2, ns };
    }
    if (ns.isNumericSchema()) {
      return { kind: 1, ns };
    }
    return { kind: 4, ns };
  }
};
var hasBufferSlice = typeof Buffer === "function" && typeof Buffer.prototype.utf8Slice === "function";
var Reader = class {
  de;
  utf8;
  tree;
  b;
  z;
  i = 0;
  textStart = 0;
  escaped = false;
  treeAttributes;
  entityEnd = 0;
  constructor(bytes, de, utf8, tree) {
    this.de = de;
    this.utf8 = utf8;
    this.tree = tree;
    this.b = hasBufferSlice && !Buffer.isBuffer(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) : bytes;
    this.z = bytes.byteLength;
  }
  text(start, end) {
    return this.b.utf8Slice ? this.b.utf8Slice(start, end) : this.utf8(this.b.subarray(start, end));
  }
  readDocumentRoot(plan) {
    const { b, z } = this;
    if (b[0] === 239 && b[1] === 187 && b[2] === 191) {
      this.i = 3;
    }
    while (this.i < z) {
      this.skipWhitespace();
      if (this.i >= z) {
        break;
      }
      if (b[this.i] !== LT) {
        throw new Error("@aws-sdk XML parse error: unexpected content.");
      }
      const c1 = b[this.i + 1];
      if (c1 === QUESTION) {
        this.skipPast("?>");
      } else if (c1 === BANG && this.startsWith("<!--")) {
        this.skipPast("-->");
      } else if (c1 === BANG && this.startsWithIgnoreCase("<!DOCTYPE")) {
        this.skipDoctype();
      } else {
        const n0 = this.i + 1;
        const n1 = this.readName();
        return plan === null ? this.treeRoot(n0, n1) : this.readValue(plan, n0, n1);
      }
    }
    throw new Error("@aws-sdk XML parse error: no root element.");
  }
  readValue(plan, n0, n1) {
    switch (plan.kind) {
      case 0:
      case 1:
      case 2:
      case 3:
      case 4:
        return this.readScalar(plan, n0, n1);
      case 5:
        return this.readStruct(plan, n0, n1);
      case 6:
        return this.readList(plan, n0, n1);
      case 7:
        return this.tree.readSchema(plan.ns, this.readGeneric(n0, n1));
      default:
        return this.readGeneric(n0, n1);
    }
  }
  readStruct(plan, n0, n1) {
    const sp = plan.struct ??= this.de.getStructPlan(plan.ns);
    const { members, attributes, index } = sp;
    const out = {};
    if (this.readAttributes(attributes.length ? attributes : void 0, out)) {
      return out;
    }
    const b = this.b;
    const z = this.z;
    const memberCount = members.length;
    let expect = 0;
    let trees;
    for (; ; ) {
      let i = this.i;
      while (i < z && b[i] !== LT) {
        ++i;
      }
      if (i >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      const c1 = b[i + 1];
      if (c1 === SLASH) {
        this.i = i;
        this.closeTag(n0, n1);
        break;
      }
      if (c1 === BANG || c1 === QUESTION) {
        this.i = i;
        if (this.skipMarkup()) {
          continue;
        }
      }
      this.i = i;
      const c0 = this.i + 1;
      const c1e = this.readName();
      const len = c1e - c0;
      let found;
      if (memberCount > 0) {
        const guess = members[expect < memberCount ? expect : 0];
        if (guess.xmlName.length === len && this.nameEquals(guess.xmlName, c0)) {
          found = guess;
        } else {
          const candidates = index ? index.get(hashName(b, c0, len)) : members;
          if (candidates) {
            for (const candidate of candidates) {
              if (candidate.xmlName.length === len && this.nameEquals(candidate.xmlName, c0)) {
                found = candidate;
                break;
              }
            }
          }
        }
        if (found) {
          expect = found.position + 1;
        }
      }
      if (found === void 0) {
        this.skipElement(c0, c1e);
        continue;
      }
      const name = found.memberName;
      if (found.kind === 7) {
        const value = this.readGeneric(c0, c1e);
        const values = (trees ??= /* @__PURE__ */ new Map()).get(found);
        if (values) {
          values.push(value);
        } else {
          if (name === "__proto__") {
            writeKey(out);
          }
          out[name] = void 0;
          trees.set(found, [value]);
        }
      } else if (found.flat) {
        let aggregate = hasOwn(out, name) ? out[name] : void 0;
        if (aggregate === void 0) {
          if (name === "__proto__") {
            writeKey(out);
          }
          aggregate = out[name] = [];
        }
        aggregate.push(this.readValue(found.item, c0, c1e));
      } else {
        const value = this.readValue(found, c0, c1e);
        if (name === "__proto__") {
          writeKey(out);
        }
        out[name] = value;
      }
    }
    if (trees) {
      for (const [member, values] of trees) {
        out[member.memberName] = this.tree.readSchema(member.ns, values.length === 1 ? values[0] : values);
      }
    }
    return out;
  }
  readList(plan, n0, n1) {
    const list = [];
    if (this.readAttributes(void 0, void 0)) {
      return list;
    }
    const { b, z } = this;
    const item = plan.item;
    const itemName = plan.itemName;
    const nameLength = itemName.length;
    for (; ; ) {
      let i = this.i;
      while (i < z && b[i] !== LT) {
        ++i;
      }
      if (i >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      const c1 = b[i + 1];
      this.i = i;
      if (c1 === SLASH) {
        this.closeTag(n0, n1);
        return list;
      }
      if ((c1 === BANG || c1 === QUESTION) && this.skipMarkup()) {
        continue;
      }
      const c0 = this.i + 1;
      const c1e = this.readName();
      if (c1e - c0 === nameLength && this.nameEquals(itemName, c0)) {
        list.push(this.readValue(item, c0, c1e));
      } else {
        this.skipElement(c0, c1e);
      }
    }
  }
  readScalar(plan, n0, n1) {
    const { b } = this;
    const afterName = this.i;
    if (b[afterName] !== GT) {
      if (b[afterName] === SLASH && b[afterName + 1] === GT) {
        this.i += 2;
        return this.de.convert(plan, "");
      }
      return this.generic(plan, n0, n1, afterName);
    }
    ++this.i;
    const e = this.plainText(n0, n1);
    if (e === -1) {
      return this.generic(plan, n0, n1, afterName);
    }
    const s = this.textStart;
    if (this.escaped) {
      return this.de.convert(plan, this.trimWhitespaceOnly(this.decodeRange(s, e)));
    }
    if (e > s && (b[s] <= 32 || b[s] >= 128)) {
      return this.de.convert(plan, this.trimWhitespaceOnly(this.text(s, e)));
    }
    switch (plan.kind) {
      case 0:
        return e === s ? "" : this.text(s, e);
      case 1: {
        const len = e - s;
        if (len > 0 && len <= 15) {
          let n = 0;
          let k = s;
          const negative = b[k] === DASH;
          if (negative) {
            ++k;
          }
          if (k < e) {
            for (; k < e; ++k) {
              const d = b[k] - ZERO;
              if (d < 0 || d > 9) {
                return Number(this.text(s, e));
              }
              n = n * 10 + d;
            }
            return negative ? -n : n;
          }
        }
        return Number(this.text(s, e));
      }
      case 2: {
        const len = e - s;
        if (len === 4 && b[s] === 116 && b[s + 1] === 114 && b[s + 2] === 117 && b[s + 3] === 101) {
          return true;
        }
        if (len === 5 && b[s] === 102 && b[s + 1] === 97 && b[s + 2] === 108 && b[s + 3] === 115 && b[s + 4] === 101) {
          return false;
        }
        return this.text(s, e).toLowerCase() === "true";
      }
      case 3: {
        const date = this.fastDateTime(s, e);
        return date ?? this.de.convert(plan, this.text(s, e));
      }
      default:
        return this.de.convert(plan, this.text(s, e));
    }
  }
  fastDateTime(s, e) {
    const b = this.b;
    const len = e - s;
    if (len < 20 || b[s + 4] !== DASH || b[s + 7] !== DASH || b[s + 13] !== COLON || b[s + 16] !== COLON) {
      return void 0;
    }
    const sep = b[s + 10];
    if (sep !== T_UPPER && sep !== (T_UPPER | 32)) {
      return void 0;
    }
    const last = b[e - 1];
    if (last !== Z_UPPER && last !== (Z_UPPER | 32)) {
      return void 0;
    }
    const year = this.digits4(s);
    const month = this.digits2(s + 5);
    const day = this.digits2(s + 8);
    const hour = this.digits2(s + 11);
    const minute = this.digits2(s + 14);
    const second = this.digits2(s + 17);
    if (!(month >= 1 && month <= 12 && day >= 1 && day <= 28 && hour <= 23 && minute <= 59 && second <= 59 && year >= 100)) {
      return void 0;
    }
    let ms = 0;
    if (len > 20) {
      if (b[s + 19] !== DOT || len < 22) {
        return void 0;
      }
      const digits = len - 21;
      if (digits > 15) {
        return void 0;
      }
      let fraction = 0;
      let scale = 1;
      for (let k = s + 20; k < e - 1; ++k) {
        const v = b[k] - ZERO;
        if (v < 0 || v > 9) {
          return void 0;
        }
        fraction = fraction * 10 + v;
        scale *= 10;
      }
      ms = fraction / scale * 1e3;
    } else if (len !== 20) {
      return void 0;
    }
    const y = month <= 2 ? year - 1 : year;
    const era = y / 400 | 0;
    const yoe = y - era * 400;
    const doy = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1 | 0;
    const doe = yoe * 365 + (yoe / 4 | 0) - (yoe / 100 | 0) + doy;
    const days = era * 146097 + doe - 719468;
    return new Date(days * 864e5 + hour * 36e5 + minute * 6e4 + second * 1e3 + Math.trunc(ms));
  }
  digits2(at) {
    const b = this.b;
    const hi = b[at] - ZERO;
    const lo = b[at + 1] - ZERO;
    return hi >= 0 && hi <= 9 && lo >= 0 && lo <= 9 ? hi * 10 + lo : NaN;
  }
  digits4(at) {
    return this.digits2(at) * 100 + this.digits2(at + 2);
  }
  plainText(n0, n1) {
    const { b, z } = this;
    let i = this.i;
    let escaped = false;
    while (i < z) {
      const c = b[i];
      if (c === LT) {
        break;
      }
      if (c === AMP || c === CR) {
        escaped = true;
      }
      ++i;
    }
    if (i + 1 >= z || b[i + 1] !== SLASH) {
      return -1;
    }
    this.escaped = escaped;
    const start = this.i;
    this.i = i;
    this.closeTag(n0, n1);
    this.textStart = start;
    return i;
  }
  trimWhitespaceOnly(text) {
    return text.trim() === "" && text.includes("\n") ? "" : text;
  }
  skipElement(n0, n1) {
    if (this.readAttributes(void 0, void 0)) {
      return;
    }
    const { b, z } = this;
    const open = [n0, n1];
    while (open.length) {
      const i = b.indexOf(LT, this.i);
      if (i === -1 || i + 1 >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      const c1 = b[i + 1];
      this.i = i;
      if (c1 === SLASH) {
        const end = open.pop();
        this.closeTag(open.pop(), end);
      } else if ((c1 === BANG || c1 === QUESTION) && this.skipMarkup()) {
        continue;
      } else {
        const start = i + 1;
        this.i = start;
        while (this.i < z && b[this.i] > 32 && b[this.i] !== GT && b[this.i] !== SLASH) {
          ++this.i;
        }
        const end = this.i;
        if (!this.readAttributes(void 0, void 0)) {
          open.push(start, end);
        }
      }
    }
  }
  generic(plan, n0, n1, afterName) {
    this.i = afterName;
    return this.tree.readSchema(plan.ns, this.readGeneric(n0, n1));
  }
  readGeneric(n0, n1) {
    const tag = this.text(n0, n1);
    return getValueFromTextNode({ [tag]: this.treeElement(n0, n1) })[tag];
  }
  treeRoot(n0, n1) {
    return { [this.text(n0, n1)]: this.treeElement(n0, n1) };
  }
  treeElement(n0, n1) {
    const selfClosing = this.readAttributes(void 0, void 0, true);
    const attrs = this.treeAttributes;
    this.treeAttributes = void 0;
    if (selfClosing) {
      return attrs ?? "";
    }
    const { b, z } = this;
    const parts = [];
    let children;
    for (; ; ) {
      let i = this.i;
      if (i >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      if (b[i] !== LT) {
        const start = i;
        while (i < z && b[i] !== LT) {
          ++i;
        }
        this.i = i;
        parts.push(this.decodeRange(start, i));
        continue;
      }
      const c1 = b[i + 1];
      if (c1 === SLASH) {
        this.closeTag(n0, n1);
        break;
      }
      if (this.startsWith("<![CDATA[")) {
        this.i += 9;
        const end = this.indexOf("]]>", this.i);
        parts.push(this.normalizeNewlines(this.text(this.i, end)));
        this.i = end + 3;
      } else if (c1 === BANG && this.startsWith("<!--")) {
        this.skipPast("-->");
      } else if (c1 === QUESTION) {
        this.skipPast("?>");
      } else {
        const c0 = i + 1;
        const c1e = this.readName();
        const value = this.treeElement(c0, c1e);
        (children ??= []).push([this.text(c0, c1e), value]);
      }
    }
    if (!attrs && parts.length === 0 && !children) {
      return "";
    }
    if (!attrs && !children) {
      const text = parts.length === 1 ? parts[0] : parts.join("");
      return text.trim() === "" && text.includes("\n") ? "" : text;
    }
    const obj = {};
    for (const text of parts) {
      if (text.trim() === "" && text.includes("\n")) {
        continue;
      }
      obj["#text"] = hasOwn(obj, "#text") ? obj["#text"] + text : text;
    }
    if (children) {
      for (const [tag, value] of children) {
        if (hasOwn(obj, tag)) {
          if (Array.isArray(obj[tag])) {
            obj[tag].push(value);
          } else {
            obj[tag] = [obj[tag], value];
          }
        } else {
          if (tag === "__proto__") {
            writeKey(obj);
          }
          obj[tag] = value;
        }
      }
    }
    if (attrs) {
      for (const k in attrs) {
        if (!hasOwn(attrs, k)) {
          continue;
        }
        if (k === "__proto__") {
          writeKey(obj);
        }
        obj[k] = attrs[k];
      }
    }
    return obj;
  }
  readAttributes(attributes, out, collect = false) {
    const { b, z } = this;
    if (b[this.i] === GT) {
      ++this.i;
      return false;
    }
    for (; ; ) {
      let i = this.i;
      while (i < z && b[i] <= 32) {
        ++i;
      }
      if (i >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      const c = b[i];
      if (c === GT) {
        this.i = i + 1;
        return false;
      }
      if (c === SLASH) {
        if (b[i + 1] !== GT) {
          throw new Error("@aws-sdk XML parse error: expected > at the end of self-closing tag.");
        }
        this.i = i + 2;
        return true;
      }
      const nameStart = i;
      while (i < z && b[i] > 32 && b[i] !== EQUALS && b[i] !== GT && b[i] !== SLASH && b[i] !== QUESTION) {
        ++i;
      }
      const nameEnd = i;
      while (i < z && b[i] <= 32) {
        ++i;
      }
      if (b[i] !== EQUALS) {
        if (b[i] === GT) {
          this.i = i + 1;
          return false;
        }
        if (b[i] === SLASH) {
          if (b[i + 1] !== GT) {
            throw new Error("@aws-sdk XML parse error: expected > at the end of self-closing tag.");
          }
          this.i = i + 2;
          return true;
        }
        throw new Error("@aws-sdk XML parse error: expected > at the end of opening tag.");
      }
      ++i;
      while (i < z && b[i] <= 32) {
        ++i;
      }
      const quote = b[i];
      const valueStart = ++i;
      while (i < z && b[i] !== quote) {
        ++i;
      }
      if (i >= z) {
        throw new Error("@aws-sdk XML parse error: unexpected end of input.");
      }
      const valueEnd = i;
      this.i = i + 1;
      if (collect) {
        const name = this.text(nameStart, nameEnd);
        const all = this.treeAttributes ??= {};
        if (name === "__proto__") {
          writeKey(all);
        }
        all[name] = this.decodeRange(valueStart, valueEnd);
      } else if (attributes !== void 0) {
        const len = nameEnd - nameStart;
        for (const attribute of attributes) {
          if (attribute.xmlName.length === len && this.nameEquals(attribute.xmlName, nameStart)) {
            const text = this.decodeRange(valueStart, valueEnd);
            out[attribute.memberName] = this.de.convert(attribute.value, text);
            break;
          }
        }
      }
    }
  }
  readName() {
    const { b, z } = this;
    let i = this.i + 1;
    while (i < z) {
      const c = b[i];
      if (c <= 32 || c === GT || c === SLASH) {
        break;
      }
      ++i;
    }
    this.i = i;
    return i;
  }
  closeTag(n0, n1) {
    const { b, z } = this;
    let i = this.i + 2;
    const len = n1 - n0;
    if (i + len < z) {
      let k = 0;
      while (k < len && b[i + k] === b[n0 + k]) {
        ++k;
      }
      if (k === len) {
        i += len;
        while (i < z && b[i] <= 32) {
          ++i;
        }
        if (b[i] === GT) {
          this.i = i + 1;
          return;
        }
      }
    }
    const gt = b.indexOf(GT, i);
    if (gt === -1) {
      throw new Error("@aws-sdk XML parse error: unexpected end of input.");
    }
    const closeTag = this.text(this.i + 2, gt).trim();
    if (closeTag === this.text(n0, n1)) {
      this.i = gt + 1;
      return;
    }
    const shown = (name) => name.length > MAX_NAME_IN_MESSAGE ? name.slice(0, MAX_NAME_IN_MESSAGE) + "\u2026" : name;
    throw new Error(`@aws-sdk XML parse error: mismatched tags <${shown(this.text(n0, n1))}> and </${shown(closeTag)}>.`);
  }
  skipMarkup() {
    if (this.b[this.i + 1] === QUESTION) {
      this.skipPast("?>");
    } else if (this.startsWith("<!--")) {
      this.skipPast("-->");
    } else if (this.startsWith("<![CDATA[")) {
      this.skipPast("]]>");
    } else {
      return false;
    }
    return true;
  }
  skipDoctype() {
    const { b, z } = this;
    let i = this.i + 9;
    let depth = 0;
    while (i < z) {
      const c = b[i];
      if (c === 91) {
        ++depth;
      } else if (c === 93) {
        --depth;
      } else if (c === GT && depth === 0) {
        this.i = i + 1;
        return;
      }
      ++i;
    }
    throw new Error("@aws-sdk XML parse error: unclosed DOCTYPE.");
  }
  skipWhitespace() {
    const { b, z } = this;
    let i = this.i;
    while (i < z && b[i] <= 32) {
      ++i;
    }
    this.i = i;
  }
  skipPast(stop) {
    this.i = this.indexOf(stop, this.i) + stop.length;
  }
  indexOf(stop, from) {
    const { b, z } = this;
    const first = stop.charCodeAt(0);
    let i = from;
    for (; ; ) {
      i = b.indexOf(first, i);
      if (i === -1) {
        throw new Error(`@aws-sdk XML parse error: expected "${stop}" not found.`);
      }
      let k = 1;
      while (k < stop.length && i + k < z && b[i + k] === stop.charCodeAt(k)) {
        ++k;
      }
      if (k === stop.length) {
        return i;
      }
      ++i;
    }
  }
  startsWith(s) {
    const { b, i } = this;
    for (let k = 0; k < s.length; ++k) {
      if (b[i + k] !== s.charCodeAt(k)) {
        return false;
      }
    }
    return true;
  }
  startsWithIgnoreCase(s) {
    const { b, i } = this;
    for (let k = 0; k < s.length; ++k) {
      if ((b[i + k] | 32) !== (s.charCodeAt(k) | 32)) {
        return false;
      }
    }
    return true;
  }
  nameEquals(name, at) {
    const b = this.b;
    for (let k = 0; k < name.length; ++k) {
      if (name[k] !== b[at + k]) {
        return false;
      }
    }
    return true;
  }
  normalizeNewlines(s) {
    return s.includes("\r") ? s.replace(/\r\n?/g, "\n") : s;
  }
  decodeRange(s, e) {
    const b = this.b;
    let scratch = sharedScratch;
    if (scratch.length < e - s) {
      const size = Math.max(e - s, scratch.length * 2);
      scratch = hasBufferSlice ? Buffer.allocUnsafe(size) : new Uint8Array(size);
      if (size <= MAX_RETAINED_SCRATCH) {
        sharedScratch = scratch;
      }
    }
    let n = 0;
    let i = s;
    while (i < e) {
      const c = b[i];
      if (c === AMP) {
        const code = this.entityAt(i, e);
        if (code === NOT_AN_ENTITY) {
          scratch[n++] = c;
          ++i;
          continue;
        }
        if (code >= 128) {
          return this.decodeRangeToString(s, e);
        }
        if (code !== EMPTY_ENTITY) {
          scratch[n++] = code;
        }
        i = this.entityEnd;
      } else if (c === CR) {
        scratch[n++] = LF;
        i += i + 1 < e && b[i + 1] === LF ? 2 : 1;
      } else {
        scratch[n++] = c;
        ++i;
      }
    }
    const view = scratch;
    return view.utf8Slice ? view.utf8Slice(0, n) : this.utf8(scratch.subarray(0, n));
  }
  decodeRangeToString(s, e) {
    const b = this.b;
    let out = "";
    let segment = s;
    let i = s;
    while (i < e) {
      const c = b[i];
      if (c === AMP) {
        const code = this.entityAt(i, e);
        if (code !== NOT_AN_ENTITY) {
          if (i > segment) {
            out += this.text(segment, i);
          }
          out += code === EMPTY_ENTITY ? "" : String.fromCharCode(code);
          i = this.entityEnd;
          segment = i;
          continue;
        }
      } else if (c === CR) {
        if (i > segment) {
          out += this.text(segment, i);
        }
        out += "\n";
        i += i + 1 < e && b[i + 1] === LF ? 2 : 1;
        segment = i;
        continue;
      }
      ++i;
    }
    return segment < e ? out + this.text(segment, e) : out;
  }
  entityAt(at, e) {
    const b = this.b;
    let i = at + 1;
    if (i >= e) {
      return NOT_AN_ENTITY;
    }
    let c = b[i];
    if (c === HASH) {
      ++i;
      const hex = b[i] === 120;
      if (hex) {
        ++i;
      }
      const digitsStart = i;
      let value = 0;
      for (; i < e; ++i) {
        const d = b[i];
        const v = d >= ZERO && d <= NINE ? d - ZERO : hex && (d | 32) >= 97 && (d | 32) <= 102 ? (d | 32) - 87 : -1;
        if (v < 0) {
          break;
        }
        value = value * (hex ? 16 : 10) + v;
      }
      const count = i - digitsStart;
      if (count < 1 || count > (hex ? 6 : 7) || i >= e || b[i] !== SEMICOLON) {
        return NOT_AN_ENTITY;
      }
      this.entityEnd = i + 1;
      return value & 65535;
    }
    const nameStart = i;
    const first = c | 32;
    if (!(first >= 97 && first <= 122)) {
      return NOT_AN_ENTITY;
    }
    for (++i; i < e; ++i) {
      c = b[i];
      const l = c | 32;
      if (!(l >= 97 && l <= 122 || c >= ZERO && c <= NINE)) {
        break;
      }
    }
    if (i - nameStart > 31 || i >= e || b[i] !== SEMICOLON) {
      return NOT_AN_ENTITY;
    }
    this.entityEnd = i + 1;
    switch (this.text(nameStart, i)) {
      case "amp":
        return AMP;
      case "lt":
        return LT;
      case "gt":
        return GT;
      case "quot":
        return 34;
      case "apos":
        return 39;
      default:
        return EMPTY_ENTITY;
    }
  }
};
var NOT_AN_ENTITY = -1;
var EMPTY_ENTITY = -2;
var sharedScratch = new Uint8Array(0);
var ENTRY = encodeName("entry");

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/query/QueryShapeSerializer.js
var QueryShapeSerializer = class extends SerdeContextConfig {
  settings;
  buffer;
  constructor(settings) {
    super();
    this.settings = settings;
  }
  write(schema, value, prefix = "") {
    if (this.buffer === void 0) {
      this.buffer = "";
    }
    try {
      this._write(schema, value, prefix);
    } catch (e) {
      delete this.buffer;
      throw e;
    }
  }
  flush() {
    if (this.buffer === void 0) {
      throw new Error("@aws-sdk/core/protocols - QuerySerializer cannot flush with nothing written to buffer.");
    }
    const str = this.buffer;
    delete this.buffer;
    return str;
  }
  getKey(memberName, xmlName, ec2QueryName, keySource) {
    const { ec2, capitalizeKeys } = this.settings;
    if (ec2 && ec2QueryName) {
      return ec2QueryName;
    }
    const key = xmlName ?? memberName;
    if (capitalizeKeys && keySource === "struct") {
      return key[0].toUpperCase() + key.slice(1);
    }
    return key;
  }
  writeKey(key) {
    if (key.endsWith(".")) {
      key = key.slice(0, key.length - 1);
    }
    this.buffer += `&${extendedEncodeURIComponent(key)}=`;
  }
  writeValue(value) {
    this.buffer += extendedEncodeURIComponent(value);
  }
  _write(schema, value, prefix = "") {
    const ns = NormalizedSchema.of(schema);
    if (prefix && !prefix.endsWith(".")) {
      prefix += ".";
    }
    if (ns.isBlobSchema()) {
      if (typeof value === "string" || value instanceof Uint8Array) {
        this.writeKey(prefix);
        this.writeValue((this.serdeContext?.base64Encoder ?? toBase64)(value));
      }
    } else if (ns.isBooleanSchema() || ns.isNumericSchema() || ns.isStringSchema()) {
      if (value != null) {
        this.writeKey(prefix);
        this.writeValue(String(value));
      } else if (ns.isIdempotencyToken()) {
        this.writeKey(prefix);
        this.writeValue(generateIdempotencyToken());
      }
    } else if (ns.isBigIntegerSchema()) {
      if (value != null) {
        this.writeKey(prefix);
        this.writeValue(String(value));
      }
    } else if (ns.isBigDecimalSchema()) {
      if (value != null) {
        this.writeKey(prefix);
        this.writeValue(value instanceof NumericValue ? value.string : String(value));
      }
    } else if (ns.isTimestampSchema()) {
      if (value instanceof Date) {
        this.writeKey(prefix);
        const format = determineTimestampFormat(ns, this.settings);
        switch (format) {
          case 5:
            this.writeValue(value.toISOString().replace(".000Z", "Z"));
            break;
          case 6:
            this.writeValue(dateToUtcString(value));
            break;
          case 7:
            this.writeValue(String(value.getTime() / 1e3));
            break;
        }
      }
    } else if (ns.isDocumentSchema()) {
      if (Array.isArray(value)) {
        this._write(64 | 15, value, prefix);
      } else if (value instanceof Date) {
        this._write(4, value, prefix);
      } else if (value instanceof Uint8Array) {
        this._write(21, value, prefix);
      } else if (value && typeof value === "object") {
        this._write(128 | 15, value, prefix);
      } else {
        this.writeKey(prefix);
        this.writeValue(String(value));
      }
    } else if (ns.isListSchema()) {
      if (Array.isArray(value)) {
        if (value.length === 0) {
          if (this.settings.serializeEmptyLists) {
            this.writeKey(prefix);
            this.writeValue("");
          }
        } else {
          const member = ns.getValueSchema();
          const flat = this.settings.flattenLists || ns.getMergedTraits().xmlFlattened;
          let i = 1;
          for (const item of value) {
            if (item == null) {
              continue;
            }
            const traits = member.getMergedTraits();
            const suffix = this.getKey("member", traits.xmlName, traits.ec2QueryName);
            const key = flat ? `${prefix}${i}` : `${prefix}${suffix}.${i}`;
            this._write(member, item, key);
            ++i;
          }
        }
      }
    } else if (ns.isMapSchema()) {
      if (value && typeof value === "object") {
        const keySchema = ns.getKeySchema();
        const memberSchema = ns.getValueSchema();
        const flat = ns.getMergedTraits().xmlFlattened;
        let i = 1;
        for (const k in value) {
          const v = value[k];
          if (v == null) {
            continue;
          }
          const keyTraits = keySchema.getMergedTraits();
          const keySuffix = this.getKey("key", keyTraits.xmlName, keyTraits.ec2QueryName);
          const key = flat ? `${prefix}${i}.${keySuffix}` : `${prefix}entry.${i}.${keySuffix}`;
          const valTraits = memberSchema.getMergedTraits();
          const valueSuffix = this.getKey("value", valTraits.xmlName, valTraits.ec2QueryName);
          const valueKey = flat ? `${prefix}${i}.${valueSuffix}` : `${prefix}entry.${i}.${valueSuffix}`;
          this._write(keySchema, k, key);
          this._write(memberSchema, v, valueKey);
          ++i;
        }
      }
    } else if (ns.isStructSchema()) {
      if (value && typeof value === "object") {
        let didWriteMember = false;
        for (const [memberName, member] of ns.structIterator()) {
          if (value[memberName] == null && !member.isIdempotencyToken()) {
            continue;
          }
          const traits = member.getMergedTraits();
          const suffix = this.getKey(memberName, traits.xmlName, traits.ec2QueryName, "struct");
          const key = `${prefix}${suffix}`;
          this._write(member, value[memberName], key);
          didWriteMember = true;
        }
        if (!didWriteMember && ns.isUnionSchema()) {
          const { $unknown } = value;
          if (Array.isArray($unknown)) {
            const [k, v] = $unknown;
            const key = `${prefix}${k}`;
            this._write(15, v, key);
          }
        }
      }
    } else if (ns.isUnitSchema()) {
    } else {
      throw new Error(`@aws-sdk/core/protocols - QuerySerializer unrecognized schema type ${ns.getName(true)}`);
    }
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/query/bindAwsQueryProtocol.js
var bindAwsQueryProtocol = (XmlShapeDeserializer22) => class AwsQueryProtocol extends AwsQueryProtocolBase {
  constructor(options) {
    super(options, XmlShapeDeserializer22);
  }
};
var AwsQueryProtocolBase = class extends RpcProtocol {
  options;
  serializer;
  deserializer;
  mixin = new ProtocolLib();
  constructor(options, XmlShapeDeserializer22) {
    super({
      defaultNamespace: options.defaultNamespace,
      errorTypeRegistries: options.errorTypeRegistries
    });
    this.options = options;
    const settings = {
      timestampFormat: {
        useTrait: true,
        default: 5
      },
      httpBindings: false,
      xmlNamespace: options.xmlNamespace,
      serviceNamespace: options.defaultNamespace,
      serializeEmptyLists: true
    };
    this.serializer = new QueryShapeSerializer(settings);
    this.deserializer = new XmlShapeDeserializer22(settings);
  }
  getShapeId() {
    return "aws.protocols#awsQuery";
  }
  setSerdeContext(serdeContext) {
    this.serializer.setSerdeContext(serdeContext);
    this.deserializer.setSerdeContext(serdeContext);
  }
  getPayloadCodec() {
    throw new Error("AWSQuery protocol has no payload codec.");
  }
  async serializeRequest(operationSchema, input, context) {
    const request = await super.serializeRequest(operationSchema, input, context);
    if (!request.path.endsWith("/")) {
      request.path += "/";
    }
    request.headers["content-type"] = "application/x-www-form-urlencoded";
    if (deref(operationSchema.input) === "unit" || !request.body) {
      request.body = "";
    }
    const action = operationSchema.name.split("#")[1] ?? operationSchema.name;
    request.body = `Action=${action}&Version=${this.options.version}` + request.body;
    if (request.body.endsWith("&")) {
      request.body = request.body.slice(-1);
    }
    return request;
  }
  async deserializeResponse(operationSchema, context, response) {
    const deserializer = this.deserializer;
    const ns = NormalizedSchema.of(operationSchema.output);
    const dataObject = {};
    if (response.statusCode >= 300) {
      const bytes2 = await collectBody(response.body, context);
      if (bytes2.byteLength > 0) {
        Object.assign(dataObject, await deserializer.read(15, bytes2));
      }
      await this.handleError(operationSchema, context, response, dataObject, this.deserializeMetadata(response));
    }
    for (const header in response.headers) {
      const value = response.headers[header];
      delete response.headers[header];
      response.headers[header.toLowerCase()] = value;
    }
    const shortName = operationSchema.name.split("#")[1] ?? operationSchema.name;
    const awsQueryResultKey = ns.isStructSchema() && this.useNestedResult() ? shortName + "Result" : void 0;
    const bytes = await collectBody(response.body, context);
    if (bytes.byteLength > 0) {
      Object.assign(dataObject, await deserializer.read(ns, bytes, awsQueryResultKey));
    }
    dataObject.$metadata = this.deserializeMetadata(response);
    return dataObject;
  }
  useNestedResult() {
    return true;
  }
  async handleError(operationSchema, context, response, dataObject, metadata) {
    const errorIdentifier = this.loadQueryErrorCode(response, dataObject) ?? "Unknown";
    this.mixin.compose(this.compositeErrorRegistry, errorIdentifier, this.options.defaultNamespace);
    const errorData = this.loadQueryError(dataObject) ?? {};
    const message = this.loadQueryErrorMessage(dataObject);
    errorData.message = message;
    errorData.Error = {
      Type: errorData.Type,
      Code: errorData.Code,
      Message: message
    };
    const { errorSchema, errorMetadata } = await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier, this.options.defaultNamespace, response, errorData, metadata, this.mixin.findQueryCompatibleError);
    const ns = NormalizedSchema.of(errorSchema);
    const ErrorCtor = this.compositeErrorRegistry.getErrorCtor(errorSchema) ?? Error;
    const exception = new ErrorCtor({});
    const output = {
      Type: errorData.Error.Type,
      Code: errorData.Error.Code,
      Error: errorData.Error
    };
    for (const [name, member] of ns.structIterator()) {
      const target = member.getMergedTraits().xmlName ?? name;
      const value = errorData[target] ?? dataObject[target];
      output[name] = this.deserializer.readSchema(member, value);
    }
    throw this.mixin.decorateServiceException(Object.assign(exception, errorMetadata, {
      $fault: ns.getMergedTraits().error,
      message
    }, output), dataObject);
  }
  loadQueryErrorCode(output, data) {
    const code = (data.Errors?.[0]?.Error ?? data.Errors?.Error ?? data.Error)?.Code;
    if (code !== void 0) {
      return code;
    }
    if (output.statusCode == 404) {
      return "NotFound";
    }
  }
  loadQueryError(data) {
    return data.Errors?.[0]?.Error ?? data.Errors?.Error ?? data.Error;
  }
  loadQueryErrorMessage(data) {
    const errorData = this.loadQueryError(data);
    return errorData?.message ?? errorData?.Message ?? data.message ?? data.Message ?? "Unknown";
  }
  getDefaultContentType() {
    return "application/x-www-form-urlencoded";
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/query/AwsQueryProtocol.js
var AwsQueryProtocolBase2 = bindAwsQueryProtocol(XmlShapeDeserializer2);
var AwsQueryProtocol = AwsQueryProtocolBase2;

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/parseXmlBody.js
var loadRestXmlErrorCode = (output, data) => {
  if (data?.Error?.Code !== void 0) {
    return data.Error.Code;
  }
  if (data?.Code !== void 0) {
    return data.Code;
  }
  if (output.statusCode == 404) {
    return "NotFound";
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/bindAwsRestXmlProtocol.js
var bindAwsRestXmlProtocol = (XmlCodec22) => class AwsRestXmlProtocol extends AwsRestXmlProtocolBase {
  constructor(options) {
    super(options, XmlCodec22);
  }
};
var AwsRestXmlProtocolBase = class extends HttpBindingProtocol {
  codec;
  serializer;
  deserializer;
  mixin = new ProtocolLib();
  constructor(options, XmlCodec22) {
    super(options);
    const settings = {
      timestampFormat: {
        useTrait: true,
        default: 5
      },
      httpBindings: true,
      xmlNamespace: options.xmlNamespace,
      serviceNamespace: options.defaultNamespace
    };
    this.codec = new XmlCodec22(settings);
    this.serializer = new HttpInterceptingShapeSerializer(this.codec.createSerializer(), settings);
    this.deserializer = new HttpInterceptingShapeDeserializer(this.codec.createDeserializer(), settings);
  }
  getPayloadCodec() {
    return this.codec;
  }
  getShapeId() {
    return "aws.protocols#restXml";
  }
  async serializeRequest(operationSchema, input, context) {
    const request = await super.serializeRequest(operationSchema, input, context);
    const inputSchema = NormalizedSchema.of(operationSchema.input);
    if (!request.headers["content-type"]) {
      const contentType = this.mixin.resolveRestContentType(this.getDefaultContentType(), inputSchema);
      if (contentType) {
        request.headers["content-type"] = contentType;
      }
    }
    if (typeof request.body === "string" && request.headers["content-type"] === this.getDefaultContentType() && !request.body.startsWith("<?xml ") && !this.hasUnstructuredPayloadBinding(inputSchema)) {
      request.body = '<?xml version="1.0" encoding="UTF-8"?>' + request.body;
    }
    return request;
  }
  async deserializeResponse(operationSchema, context, response) {
    return super.deserializeResponse(operationSchema, context, response);
  }
  async handleError(operationSchema, context, response, dataObject, metadata) {
    const errorIdentifier = loadRestXmlErrorCode(response, dataObject) ?? "Unknown";
    this.mixin.compose(this.compositeErrorRegistry, errorIdentifier, this.options.defaultNamespace);
    if (dataObject.Error && typeof dataObject.Error === "object") {
      for (const key of Object.keys(dataObject.Error)) {
        dataObject[key] = dataObject.Error[key];
        if (key.toLowerCase() === "message") {
          dataObject.message = dataObject.Error[key];
        }
      }
    }
    if (dataObject.RequestId && !metadata.requestId) {
      metadata.requestId = dataObject.RequestId;
    }
    const { errorSchema, errorMetadata } = await this.mixin.getErrorSchemaOrThrowBaseException(errorIdentifier, this.options.defaultNamespace, response, dataObject, metadata);
    const ns = NormalizedSchema.of(errorSchema);
    const message = dataObject.Error?.message ?? dataObject.Error?.Message ?? dataObject.message ?? dataObject.Message ?? "UnknownError";
    const ErrorCtor = this.compositeErrorRegistry.getErrorCtor(errorSchema) ?? Error;
    const exception = new ErrorCtor({});
    await this.deserializeHttpMessage(errorSchema, context, response, dataObject);
    const output = {};
    const errorDeserializer = this.codec.createDeserializer();
    for (const [name, member] of ns.structIterator()) {
      const target = member.getMergedTraits().xmlName ?? name;
      const value = dataObject.Error?.[target] ?? dataObject[target];
      output[name] = errorDeserializer.readSchema(member, value);
    }
    throw this.mixin.decorateServiceException(Object.assign(exception, errorMetadata, {
      $fault: ns.getMergedTraits().error,
      message
    }, output), dataObject);
  }
  getDefaultContentType() {
    return "application/xml";
  }
  hasUnstructuredPayloadBinding(ns) {
    for (const [, member] of ns.structIterator()) {
      if (member.getMergedTraits().httpPayload) {
        return !(member.isStructSchema() || member.isMapSchema() || member.isListSchema());
      }
    }
    return false;
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/xmlWriting.js
var XMLNS = "xmlns";
var ELEMENT_NAME = /^[A-Za-z_][A-Za-z0-9_.:-]*$/;
var LONE_SURROGATE = "[\\ud800-\\udbff](?![\\udc00-\\udfff])|(?<![\\ud800-\\udbff])[\\udc00-\\udfff]";
var ESCAPES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
  "\r": "&#x0D;",
  "\n": "&#x0A;",
  "\x85": "&#x85;",
  "\u2028": "&#x2028;"
};
var escapeWith = (source) => {
  const test = new RegExp(source);
  const replace = new RegExp(source, "g");
  return (s) => test.test(s) ? s.replace(replace, (c) => ESCAPES[c] ?? "\uFFFD") : s;
};
var escapeText = escapeWith(`[&<>"'\\r\\n\\x85\\u2028]|${LONE_SURROGATE}`);
var escapeAttribute = escapeWith(`[&<>"]|${LONE_SURROGATE}`);
var wrap = (open, body, name) => body ? `${open}>${body}</${name}>` : open + "/>";
var structName = (ns) => {
  const traits = ns.getMergedTraits();
  return ns.isMemberSchema() && !traits.httpPayload ? ns.getMemberTraits().xmlName ?? ns.getMemberName() : traits.xmlName ?? ns.getName();
};
var hasSingleOwnKey = (object) => {
  let count = 0;
  for (const k in object) {
    if (hasOwn(object, k) && ++count > 1) {
      return false;
    }
  }
  return count === 1;
};
var namespaceOf = (ns) => {
  const [prefix, uri] = ns.getMergedTraits().xmlNamespace ?? [];
  if (!uri) {
    return [void 0, void 0, ""];
  }
  const attribute = prefix ? `xmlns:${prefix}` : XMLNS;
  return [uri, attribute, ` ${attribute}="${escapeAttribute(uri)}"`];
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/XmlShapeSerializer2.js
var XmlShapeSerializer2 = class extends SerdeContextConfig {
  settings;
  stringOutput;
  xml;
  raw;
  plans = /* @__PURE__ */ new WeakMap();
  roots = /* @__PURE__ */ new WeakMap();
  constructor(settings, stringOutput = true) {
    super();
    this.settings = settings;
    this.stringOutput = stringOutput;
  }
  write(schema, value) {
    const ns = NormalizedSchema.of(schema);
    this.xml = void 0;
    if (ns.isStringSchema() && typeof value === "string") {
      this.raw = value;
      return;
    }
    if (ns.isBlobSchema()) {
      this.raw = "byteLength" in value ? value : (this.serdeContext?.base64Decoder ?? fromBase64)(value);
      return;
    }
    const traits = ns.getMergedTraits();
    const name = ns.isMemberSchema() && !traits.httpPayload ? ns.getMemberTraits().xmlName ?? ns.getMemberName() : traits.xmlName ?? ns.getName();
    if (!name || !ns.isStructSchema()) {
      throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write struct with empty name or non-struct, schema=${ns.getName(true)}.`);
    }
    let root = this.roots.get(ns);
    if (!root) {
      root = this.compile(ns);
      this.roots.set(ns, root);
    }
    this.xml = this.struct(root, value, void 0, traits.httpPayload && !traits.xmlName ? ns.getName() : name, true);
  }
  flush() {
    const { xml, raw } = this;
    this.xml = this.raw = void 0;
    return xml === void 0 ? raw : this.stringOutput ? xml : encoder.encode(xml);
  }
  struct(plan, value, parentXmlns, name, isRoot = false) {
    const { members, attributes, union } = plan.struct ??= this.structPlan(plan.ns);
    const object = value;
    let open = "<" + name;
    for (const attribute of attributes) {
      const val = object[attribute.memberName];
      if (val != null || attribute.idempotent) {
        open += ` ${attribute.attributeName}="${escapeAttribute(this.text(attribute, val))}"`;
      }
    }
    const xmlns = xmlnsOf(plan, parentXmlns);
    open += xmlns ? plan.namespace : "";
    if (isRoot && this.settings.xmlNamespace && !(xmlns && plan.xmlnsAttribute === XMLNS)) {
      open += ` ${XMLNS}="${escapeAttribute(this.settings.xmlNamespace)}"`;
    }
    let body = "";
    for (const member of members) {
      const val = object[member.memberName];
      if (val != null || member.idempotent) {
        body += this.member(member, val, xmlns, member.elementName);
      }
    }
    const { $unknown } = object;
    if ($unknown && union && Array.isArray($unknown) && hasSingleOwnKey(object)) {
      const [k, v] = $unknown;
      if (typeof v !== "string") {
        throw new Error(`@aws-sdk - $unknown union member in XML requires value of type string, @aws-sdk/xml-builder::XmlNode or XmlText.`);
      }
      if (typeof k !== "string" || !ELEMENT_NAME.test(k)) {
        throw new Error("@aws-sdk/core/protocols - xml serializer, $unknown union member name is not a valid XML name.");
      }
      body += `<${k}>${escapeText(v)}</${k}>`;
    }
    return wrap(open, body, name);
  }
  member(plan, value, parentXmlns, name) {
    switch (plan.kind) {
      case 8:
        return this.list(plan, value, parentXmlns);
      case 9:
        return this.map(plan, value, parentXmlns, false);
      case 7:
        return this.struct(plan, value, parentXmlns, name);
      default:
        if (value === null) {
          throw new Error("@aws-sdk/core/protocols - (XML serializer) cannot write null value.");
        }
        return `<${name}${xmlnsOf(plan, parentXmlns) ? plan.namespace : ""}>${escapeText(this.text(plan, value))}</${name}>`;
    }
  }
  list(plan, array, parentXmlns) {
    if (!plan.ns.isMemberSchema()) {
      throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member list: ${plan.ns.getName(true)}`);
    }
    const xmlns = xmlnsOf(plan, parentXmlns);
    const item = plan.item;
    const itemName = plan.flat ? plan.name : plan.itemName;
    let body = "";
    for (const value of array) {
      if (plan.sparse || value != null) {
        body += this.member(item, item.kind === 8 && !Array.isArray(value) ? [value] : value, xmlns, itemName);
      }
    }
    return plan.flat ? body : wrap("<" + plan.name + (xmlns ? plan.namespace : ""), body, plan.name);
  }
  map(plan, map, parentXmlns, nested) {
    if (!plan.ns.isMemberSchema()) {
      throw new Error(`@aws-sdk/core/protocols - xml serializer, cannot write non-member map: ${plan.ns.getName(true)}`);
    }
    const xmlns = xmlnsOf(plan, parentXmlns);
    const item = plan.item;
    const entryName = plan.flat ? plan.name : "entry";
    const keyXmlns = plan.keyXmlns && plan.keyXmlns !== xmlns ? plan.keyNamespace : "";
    let body = "";
    for (const key in map) {
      const val = map[key];
      if (hasOwn(map, key) && (plan.sparse || val != null)) {
        let entry = `<${plan.keyName}${keyXmlns}>${escapeText(key)}</${plan.keyName}>`;
        if (item.kind === 7) {
          entry += this.struct(item, val, xmlns, plan.valueStructName);
        } else if (item.kind === 8 || item.kind === 9) {
          entry += wrap("<" + plan.valueName, item.kind === 8 ? this.list(item, val, xmlns) : this.map(item, val, xmlns, true), plan.valueName);
        } else {
          entry += this.member(item, val, xmlns, plan.valueName);
        }
        body += wrap("<" + entryName, entry, entryName);
      }
    }
    return plan.flat || nested ? body : wrap("<" + plan.name + (xmlns ? plan.namespace : ""), body, plan.name);
  }
  text(plan, value) {
    if (value === null) {
      throw new Error("@aws-sdk/core/protocols - (XML serializer) cannot write null value.");
    }
    const kind = plan.kind;
    if (value && typeof value === "object") {
      if (kind === 5) {
        return (this.serdeContext?.base64Encoder ?? toBase64)(value);
      }
      if (kind === 4 && value instanceof Date) {
        switch (plan.timestampFormat) {
          case 5:
            return value.toISOString().replace(".000Z", "Z");
          case 7:
            return String(value.getTime() / 1e3);
          default:
            return dateToUtcString(value);
        }
      }
      if (plan.ns.isBigDecimalSchema()) {
        return value instanceof NumericValue ? value.string : String(value);
      }
    } else if (kind === 0 && value === void 0 && plan.ns.isIdempotencyToken()) {
      return generateIdempotencyToken();
    } else if (kind <= 3) {
      return String(value);
    }
    throw new Error(`@aws-sdk/core/protocols - xml serializer, unhandled schema-value pair ${plan.ns.getName(true)}`);
  }
  structPlan(ns) {
    const key = ns.getSchema();
    let plan = this.plans.get(key);
    if (!plan) {
      const members = [];
      const attributes = [];
      for (const [memberName, memberNs] of ns.structIterator()) {
        const traits = memberNs.getMergedTraits();
        const member = Object.assign(this.compile(memberNs), {
          memberName,
          idempotent: memberNs.isIdempotencyToken(),
          elementName: traits.xmlName ?? memberNs.getMemberName(),
          attributeName: traits.xmlName ?? memberName
        });
        if (member.kind === 7) {
          member.elementName = structName(memberNs);
        }
        (traits.xmlAttribute ? attributes : members).push(member);
      }
      plan = { members, attributes, union: ns.isUnionSchema() };
      this.plans.set(key, plan);
    }
    return plan;
  }
  compile(ns) {
    const traits = ns.getMergedTraits();
    const [xmlns, xmlnsAttribute, namespace] = namespaceOf(ns);
    const plan = { kind: 6, ns, xmlns, xmlnsAttribute, namespace };
    if (ns.isListSchema() || ns.isMapSchema()) {
      const valueNs = ns.getValueSchema();
      plan.flat = !!traits.xmlFlattened;
      plan.sparse = !!valueNs.getMergedTraits().sparse;
      plan.name = traits.xmlName ?? ns.getMemberName();
      plan.item = this.compile(valueNs);
      if (ns.isListSchema()) {
        plan.kind = 8;
        plan.itemName = valueNs.getMergedTraits().xmlName ?? "member";
      } else {
        const keyNs = ns.getKeySchema();
        plan.kind = 9;
        plan.keyName = keyNs.getMergedTraits().xmlName ?? "key";
        [plan.keyXmlns, , plan.keyNamespace] = namespaceOf(keyNs);
        plan.valueName = valueNs.getMergedTraits().xmlName ?? "value";
        plan.valueStructName = structName(valueNs);
      }
    } else if (ns.isStructSchema()) {
      plan.kind = 7;
    } else if (ns.isTimestampSchema()) {
      plan.kind = 4;
      plan.timestampFormat = determineTimestampFormat(ns, this.settings);
    } else if (ns.isBlobSchema()) {
      plan.kind = 5;
    } else if (ns.isBigIntegerSchema() || ns.isBigDecimalSchema()) {
      plan.kind = 3;
    } else if (ns.isBooleanSchema()) {
      plan.kind = 2;
    } else if (ns.isNumericSchema()) {
      plan.kind = 1;
    } else if (ns.isStringSchema()) {
      plan.kind = 0;
    }
    return plan;
  }
};
var encoder = new TextEncoder();
var Kind2;
(function(Kind3) {
  Kind3[Kind3["STRING"] = 0] = "STRING";
  Kind3[Kind3["NUMBER"] = 1] = "NUMBER";
  Kind3[Kind3["BOOLEAN"] = 2] = "BOOLEAN";
  Kind3[Kind3["BIG"] = 3] = "BIG";
  Kind3[Kind3["TIMESTAMP"] = 4] = "TIMESTAMP";
  Kind3[Kind3["BLOB"] = 5] = "BLOB";
  Kind3[Kind3["OTHER"] = 6] = "OTHER";
  Kind3[Kind3["STRUCT"] = 7] = "STRUCT";
  Kind3[Kind3["LIST"] = 8] = "LIST";
  Kind3[Kind3["MAP"] = 9] = "MAP";
})(Kind2 || (Kind2 = {}));
var xmlnsOf = (plan, parentXmlns) => plan.xmlns && plan.xmlns !== parentXmlns ? plan.xmlns : void 0;

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/XmlCodec2.js
var XmlCodec2 = class extends SerdeContextConfig {
  settings;
  constructor(settings) {
    super();
    this.settings = settings;
  }
  createSerializer() {
    const serializer = new XmlShapeSerializer2(this.settings);
    serializer.setSerdeContext(this.serdeContext);
    return serializer;
  }
  createDeserializer() {
    const deserializer = new XmlShapeDeserializer2(this.settings);
    deserializer.setSerdeContext(this.serdeContext);
    return deserializer;
  }
};

// node_modules/@aws-sdk/core/dist-es/submodules/protocols/xml/AwsRestXmlProtocol.js
var AwsRestXmlProtocol = bindAwsRestXmlProtocol(XmlCodec2);

export {
  SignatureV4,
  signatureV4aContainer,
  AwsRestJsonProtocol,
  AwsQueryProtocol,
  AwsRestXmlProtocol,
  AwsSdkSigV4Signer,
  AwsSdkSigV4ASigner,
  NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
  resolveAwsSdkSigV4AConfig,
  NODE_SIGV4A_CONFIG_OPTIONS,
  resolveAwsSdkSigV4Config
};
