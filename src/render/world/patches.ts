// Props gathered by squares of the map, so that a whole square can be culled at once.

import type { Lens } from "./models.ts";
import type { Rooftops } from "./rooftops.ts";

const PATCH_METRES = 48;

/** A lens that may know what buildings hide. */
export type Outlook = Lens & Partial<Pick<Rooftops, "hides">>;

/** Something that stays within both a sphere and an upright cylinder, about the same axis. */
export interface Bounds {
  x: number;
  z: number;
  /** The height of the sphere's middle, and its radius. */
  middle: number;
  reach: number;
  /** The cylinder's radius, and the height of its top. */
  girth: number;
  top: number;
}

export interface Patch<Member> extends Bounds {
  members: Member[];
  /** From the last eye that saw it. */
  metres: number;
}

export function isSeen(view: Outlook, { x, z, middle, reach, girth, top }: Bounds): boolean {
  return view.seesSphere(x, middle, z, reach) && !view.hides?.(x, z, girth, top);
}

export class Patches<Member extends Bounds> {
  readonly #patches: Patch<Member>[];

  constructor(members: Member[]) {
    const line = (metres: number) => Math.floor(metres / PATCH_METRES);
    const squares = Map.groupBy(members, ({ x, z }) => `${line(x)} ${line(z)}`);
    this.#patches = [...squares.values()].map(patchOf);
  }

  /** Nearest first, so that what is drawn from them hides the rest before it is shaded. */
  seenBy(view: Outlook): Patch<Member>[] {
    const seen = this.#patches.filter((patch) => isSeen(view, patch));
    for (const patch of seen) patch.metres = view.metresTo(patch.x, patch.middle, patch.z);
    return seen.sort((a, b) => a.metres - b.metres);
  }
}

function patchOf<Member extends Bounds>(members: Member[]): Patch<Member> {
  const most = (measure: (member: Member) => number) =>
    members.reduce((most, member) => Math.max(most, measure(member)), -Infinity);
  const [x, middle, z] = (["x", "middle", "z"] as const).map((axis) =>
    (most((member) => member[axis]) - most((member) => -member[axis])) / 2
  );
  return {
    x,
    z,
    middle,
    reach: most((one) => Math.hypot(one.x - x, one.middle - middle, one.z - z) + one.reach),
    girth: most((one) => Math.hypot(one.x - x, one.z - z) + one.girth),
    top: most(({ top }) => top),
    members,
    metres: 0,
  };
}
