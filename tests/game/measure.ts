import { ok } from "node:assert/strict";
import * as fc from "fast-check";

export function within(value: number, least: number, most: number, what = "value"): void {
  ok(value >= least && value <= most, `${what} is ${value}, not from ${least} to ${most}`);
}

export function near(value: number, expected: number, tolerance = 1e-9, what?: string): void {
  within(value, expected - tolerance, expected + tolerance, what);
}

/** Spread evenly, where `fc.double` would crowd round zero. */
export function between(least: number, most: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: least * 1000, max: most * 1000 })).map((n) => n / 1000);
}

/** Checks a property over the same generated cases on every run. Return or await the result. */
export function forAll<Case>(
  numRuns: number,
  parts: { [Part in keyof Case]: fc.Arbitrary<Case[Part]> },
  check: (parts: Case) => void,
): Promise<void> {
  return fc.assert(fc.property(fc.record<Case>(parts), check), { seed: 7, numRuns });
}
