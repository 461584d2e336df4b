// What passes between the main thread and the mixer's, besides its orders.

import type { Library } from "../files/library.ts";

/** The one message to the Worker. */
export interface Start {
  library: Library;
  orders: SharedArrayBuffer;
  /** One `Stage`. */
  stage: Int32Array<SharedArrayBuffer>;
}

/** The Worker's messages are notices for the player. */
export type Notice = string;

/** The main thread sets `open` and `closing`; the Worker moves between the others. */
export const Stage = {
  /** SDL's audio has not been started. */
  shut: 0,
  /** It has, and the Worker is loading. */
  open: 1,
  /** The Worker may be calling SDL, but has no device. */
  seeking: 2,
  playing: 3,
  closing: 4,
  closed: 5,
} as const;

/** How long to wait before looking again for a device. */
export const RETRY_MILLISECONDS = 2000;

export const NO_DEVICE = "No audio device was found. Sound will start when one is plugged in.";
