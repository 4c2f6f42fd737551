// Loaded before the bundle, so that its 15 to 20 seconds of patience with a silent server last one and a half.
const shortened = (ms) => (ms >= 15_000 && ms < 25_000 ? 1500 : ms);
const { setTimeout } = globalThis;
const { timeout } = AbortSignal;
globalThis.setTimeout = (callback, ms, ...rest) => setTimeout(callback, shortened(ms), ...rest);
AbortSignal.timeout = (ms) => timeout.call(AbortSignal, shortened(ms));
