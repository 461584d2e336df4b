// Ice to race through and to leap from: an arch, a cave and a tilted shelf.

import {
  add,
  blend,
  centreOf,
  coat,
  DOWN,
  jitter,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  polygon,
  progress,
  steps,
  symmetric,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { Deck } from "../parts/decks.ts";
import { flagpole } from "../parts/flags.ts";
import { frost, frosted, icicle } from "./frost.ts";

/** In metres. It runs along Z. */
interface Vault {
  halfWidth: number;
  headroom: number;
  thickness: number;
  halfLength: number;
  bays: number;
}

/** A rough curve over the water at `z`, standing `out` from the opening. */
function rib({ halfWidth, headroom }: Vault, out: number, z: number, facets: number): Vec3[] {
  return steps(facets, 0, Math.PI).map((angle, index): Vec3 => {
    const [across, rise] = [Math.cos(angle), Math.sin(angle)];
    const rough = (0.7 + 0.26 * out) * jitter(angle, z, out) * Math.sqrt(rise + 0.01);
    const horn = 0.75 * out * Math.max(0, Math.sin(2.6 * angle - 0.6 + z / 9)) ** 2;
    const y = index % facets === 0 ? -4 : (headroom + 0.7 * out + horn) * rise ** 0.7 + rough;
    return [
      (halfWidth + out + rough) * Math.sign(across) * Math.abs(across) ** 0.8,
      y,
      z + 1.2 * jitter(z, angle) * rise,
    ];
  });
}

function vault(shape: Vault, level: Level): Mesh {
  const { headroom, thickness, halfLength, bays } = shape;
  const facets = [18, 10, 6][level];
  const stations = (reach: number) => steps(Math.ceil(bays / (level + 1)), -reach, reach);
  const inside = stations(halfLength - 2).map((z) => rib(shape, 0, z, facets));
  const outside = stations(halfLength - 3).map((z) => rib(shape, thickness, -z, facets));
  const lip = (end: number) => rib(shape, thickness * 0.35, end * halfLength, facets);
  const shell = loft([inside.at(-1)!, lip(1), ...outside, lip(-1), inside[0]], frost.ice, {
    open: true,
    crease: 12,
  });
  const lining = loft(inside, frost.gleam, { open: true, crease: 12, facing: DOWN })
    .recolour(({ position: [, y] }, face) =>
      blend(
        frost.deepGleam,
        frost.gleam,
        progress(-0.5, 1.4, y / headroom + 0.7 * jitter(...centreOf(face))) ** 2,
      )
    );
  const eaves = inside.flatMap((points) =>
    points.filter((at) => at[1] > 0.6 * headroom && jitter(...at) > -0.2)
  );
  return join(
    frosted(shell, headroom + thickness * 0.6),
    lining,
    level === 0 && eaves.map((at) => icicle(add(at, [0, 0.5, 0]), 2.6 + 1.4 * jitter(...at))),
  );
}

const ICE = { shadeReachMetres: 0, grounded: true } as const;
const ARCH: Vault = { halfWidth: 17, headroom: 17, thickness: 11, halfLength: 9, bays: 2 };
const CAVE: Vault = { halfWidth: 10.5, headroom: 12.5, thickness: 11, halfLength: 32, bays: 8 };

export const iceArch: Model = {
  ...ICE,
  budgets: [400, 130, 80],
  build: (level) => vault(ARCH, level),
};

export const iceCave: Model = {
  ...ICE,
  budgets: [950, 300, 150],
  sockets: lights({ colour: "#48c8ff", metres: 22 }, [[0, 11, -15], [0, 11, 15]]),
  build: (level) => vault(CAVE, level),
};

/** It glows so that no snowfall hides it. */
const DYE = coat("#e86410", "glow");
const SHELF = new Deck(8, -1.2, 2.6);

/** The marshals have dyed arrows on it. */
export const iceShelf: Model = {
  ...ICE,
  budgets: [260, 90, 40],
  build(level) {
    const { halfWidth, halfLength, lipY } = SHELF;
    const side = steps(level === 0 ? 5 : 2, halfLength, -halfLength);
    const edge = symmetric(side.map((z) => SHELF.at(halfWidth, z)));
    const skirt = (out: number, drop: number) =>
      edge.map((
        [x, y, z],
      ): Vec3 => [x + Math.sign(x) * out * (1 + 0.6 * jitter(x, z)), y - drop, z]);
    const hummock = (z: number) =>
      lathe([[1.3, -2], [0.9, 0.7], [0, 1.5 + 0.5 * jitter(z)]], 4, frost.ice, { crease: 12 })
        .turnY(40 * z).move(...SHELF.at(halfWidth + 0.6, z));
    return join(
      polygon(edge, frost.snow, UP),
      frosted(loft([skirt(0.4, 6), skirt(0.9, 0.9), edge], frost.ice, { crease: 12 }), lipY),
      join(
        SHELF.arrows(DYE),
        level < 2 &&
          flagpole(4, 2.2, bright.orange, level).move(...SHELF.at(halfWidth - 0.3, -6.6)),
        level === 0 && frosted(join([-5.4, -2.2, 1].map(hummock)), lipY),
      ).mirrored(),
    );
  },
};
