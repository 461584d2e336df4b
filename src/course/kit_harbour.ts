// The scenery of the harbour by night. Shadows are the game there, so each model fills its collider.
// It all fits a 2 m grid, with its long side along X.

import { type Collider, pillar, type PropKind, slab } from "./kit_kinds.ts";

/** Hides a thief who crouches, and not one who stands. */
const LOW_METRES = 1.25;
/** Stops feet, and hides nobody. */
const KERB_METRES = 0.3;
const ROOM_METRES = 2.8;

const OPEN: PropKind = { rests: "land" };
const solid = (...colliders: Collider[]): PropKind => ({ rests: "land", colliders });
const low = (width: number, length: number) => solid(slab(width, length, LOW_METRES));
const painted = (kind: PropKind): PropKind => (
  { ...kind, paints: ["#ff7a66", "#38d0c0", "#5aa0ff", "#ff8cb8", "#c890f0"] }
);
const roof = (side: number) => solid({ ...slab(side, side, 3), bottom: ROOM_METRES });

export const HARBOUR_KINDS = {
  // Floors, 4 m square.
  "paving": OPEN,
  "boardwalk": OPEN,
  "floorboards": OPEN,
  "marble-floor": OPEN,

  // The water is on a quay's +Z side.
  "quay-edge": { ...solid(slab(4, 1, KERB_METRES)), isCalm: true },
  "railings": solid(slab(4, 0.2, KERB_METRES)),
  "bollard": solid(pillar(0.25, 0.6)),
  "harbour-lamp": solid(pillar(0.2, KERB_METRES)),

  "harbour-wall": solid(slab(4, 0.6, 2.6)),
  "harbour-wall-short": solid(slab(2, 0.6, 2.6)),
  "wall-pier": solid(slab(0.9, 0.9, 3)),
  "room-wall": solid(slab(4, 0.4, ROOM_METRES)),
  "room-wall-window": solid(slab(4, 0.4, ROOM_METRES)),
  "room-wall-short": solid(slab(2, 0.4, ROOM_METRES)),
  "room-door": solid(
    slab(1, 0.4, ROOM_METRES, -1.5),
    slab(1, 0.4, ROOM_METRES, 1.5),
    { ...slab(2, 0.4, ROOM_METRES), bottom: 2.2 },
  ),
  "room-roof": roof(8),
  "room-roof-small": roof(4),
  "warehouse": solid(slab(12, 8, 5.5)),
  "net-shed": painted(solid(slab(4, 4, 3))),
  "cottage": painted(solid(slab(8, 6, 4))),
  "cargo-stack": painted(solid(slab(2, 2, 2.2))),
  "shelves": solid(slab(4, 0.8, 2.2)),
  "column": solid(pillar(0.45, ROOM_METRES)),
  "dock-crane": solid(pillar(1, 5)),
  "admiral-statue": solid(pillar(1, 4)),

  "cargo": painted(low(2, 1.2)),
  "cargo-crate": low(1.2, 1.2),
  "casks": solid(pillar(0.9, LOW_METRES)),
  "cask": solid(pillar(0.5, LOW_METRES)),
  "fish-boxes": low(2, 1.2),
  "net-pile": solid(pillar(1, LOW_METRES)),
  "sacks": low(2, 1.2),
  "low-wall": low(4, 0.6),
  "hedge": low(4, 1),
  "desk": low(2, 1.2),
  "upturned-boat": painted(low(4, 1.6)),
  "handcart": low(2.4, 1.4),

  "rope-coil": OPEN,
  "puddle": OPEN,
  "rug": OPEN,
} satisfies Record<string, PropKind>;
