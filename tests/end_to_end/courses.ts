import { pondWith } from "../support/mod.ts";

/** The grid faces north, past three gates to the east: throttle alone is disqualified in seconds. */
export const SIDESTEP = pondWith({
  scenery: [],
  gates: [
    { at: [-80, 60], heading: 0, width: 36 },
    ...[40, 20, 0].map((z) => ({ at: [-62, z], heading: 0, width: 12 })),
    { at: [0, -60], heading: 90 },
    { at: [50, 40], heading: 180 },
    { at: [-40, 118], heading: 270, next: [{ gate: 0, via: [[-80, 105], [-80, 90], [-80, 75]] }] },
  ],
});
