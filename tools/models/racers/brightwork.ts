// The boats' chrome and lamps.

import {
  blend,
  circle,
  type Coat,
  join,
  lathe,
  type Level,
  type Mesh,
  panel,
  progress,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";

/** Paints on the bright sky and dark sea that chrome mirrors, so that it shines on every tier. */
function polished(mesh: Mesh): Mesh {
  return mesh.recolour(({ normal, colour }, { finish }) =>
    colour === livery.chrome.colour
      ? blend(livery.chromeShade, livery.chrome, progress(-0.7, 0.4, normal[1]))
      : { colour, finish }
  );
}

export function chromeTube(path: readonly Vec3[], radius: number, sides = 3): Mesh {
  return polished(tube(path, radius, sides, livery.chrome));
}

/** Faces +Z. The profile runs over the housing and the bezel to the lens's bright middle. */
function lamp(profile: readonly Vec2[], sides: number, housing: Coat, lens: Coat): Mesh {
  const body = lathe(profile, sides, (row) => [housing, livery.chrome, lens][row])
    .recolour(({ position: [x, , z], colour }, { finish }) =>
      x === 0 && z === 0 && finish === lens.finish
        ? blend(lens, bright.lamp, 0.6)
        : { colour, finish }
    );
  return polished(body.turnX(90));
}

/** A round lamp or exhaust, facing +Z. */
export function porthole(radius: number, depth: number, lens: Coat, level: Level): Mesh {
  if (level > 0) return panel(circle(6, radius * 1.15), lens).move(0, 0, depth);
  const rim: Vec2[] = [[radius * 1.2, -0.02], [radius * 1.25, depth], [radius * 0.95, depth]];
  return lamp([...rim, [0, depth + 0.02]], 10, livery.chrome, lens);
}

/** A pair of bullet-shaped headlamps, the right one with its lens at `at`. */
export function headlamps(at: Vec3, radius: number): Mesh {
  const bullet: Vec2[] = [[0, -3.6], [1.2, -0.45], [0.85, 0], [0, 0.3]];
  return lamp(
    bullet.map(([out, along]) => [out * radius, along * radius]),
    8,
    livery.navy,
    livery.headlight,
  )
    .turnY(180).move(...at).mirrored();
}

/** Green to starboard, where `at` is, and red to port. */
export function navigationLights([x, y, z]: Vec3): Mesh {
  const bead = (lens: Coat) =>
    lathe([[0, -0.16], [0.06, 0.02], [0, 0.1]], 4, lens).turnX(-90).turnZ(45);
  return join(bead(livery.starboardLight).move(x, y, z), bead(livery.tailLight).move(-x, y, z));
}
