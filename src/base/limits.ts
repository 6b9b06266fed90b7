export const MIB = 1024 * 1024;

export const LIMITS = {
  streamBytes: 64 * MIB,
  jsonBytes: 256 * MIB,
  yamlBytes: 16 * MIB,
  depth: 1000,
  /** Containers and Numerals in one JSON document. Each can cost twenty times its text in memory. */
  bulkyValues: 8_000_000,
  cases: 1_000_000,
  /** The most time for one regular expression or JSONata evaluation. They share one thread, so others must wait. */
  expressionMs: 10_000,
} as const;

export const DEFAULT_TIMEOUT_SECONDS = 60;
