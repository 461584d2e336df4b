// Tests wait for what they expect and never for a length of time.

import { setTimeout as sleep } from "node:timers/promises";

/** Only ends a test that would hang: far longer than anything takes on a busy machine. */
const PATIENCE_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 20;

/** Resolves to the first truthy value that `check` gives. */
export async function waitFor<T>(what: string, check: () => T | Promise<T>) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (performance.now() < deadline) {
    const value = await check();
    if (value) return value;
    await sleep(RETRY_MILLISECONDS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
