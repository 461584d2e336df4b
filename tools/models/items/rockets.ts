// Rockets, told apart by outline and colour. Their origins are at their middles.

import {
  atHeight,
  ball,
  circle,
  type Coat,
  extrude,
  join,
  type Level,
  type Mesh,
  type Model,
  panel,
  repeat,
  tube,
  turned,
  type Turning,
  type Vec2,
} from "../kit/mod.ts";
import { arcade, livery } from "../palette.ts";

const { red, green, orange, violet, gold, iron, redLight, whiteLight } = arcade;
const { white, paint, afterburn } = livery;

/** Rockets are built standing on their tails, and then laid down to face -Z. */
function rocketOf(build: (level: Level) => Mesh, finest = 260): Model {
  return {
    budgets: [finest, 90, 28],
    shadeReachMetres: 0,
    build: (level) => build(level).turnX(-90),
  };
}

function fuselage(profile: readonly Turning[], level: Level): Mesh {
  return turned(profile, [9, 5, 3][level], level);
}

function fin(outline: readonly Vec2[], coat: Coat, level: Level): Mesh {
  if (level === 0) return extrude(outline, 0.07, coat);
  return panel(level === 1 ? outline : outline.slice(0, 3), coat).twoSided();
}

/** A burning nozzle of this radius, whose mouth is at this height. */
function nozzle(radius: number, y: number): Turning[] {
  return [[0, y - radius, afterburn, 2], [radius * 0.8, y, iron, 1], [radius, y, iron, 0]];
}

/** A fat red toy with four swept fins. */
export const rocket = rocketOf((level) =>
  join(
    fuselage([
      ...nozzle(0.25, -0.75),
      [0.22, -0.6, red, 1],
      [0.34, -0.2, paint, 0],
      [0.37, 0.05, red, 2],
      [0.33, 0.38, white, 1],
      [0.2, 0.68, white, 0],
      [0, 0.85, white, 2],
    ], level),
    fin([[0.2, -0.55], [0.72, -0.85], [0.3, 0], [0.2, -0.1]], gold, level).around(4).turnY(45),
  )
);

/** Green, with a staring eye for a nose and a ring round its tail. */
export const homingRocket = rocketOf((level) => {
  const ring = atHeight(circle([10, 6, 4][level], 0.6), -0.6);
  return join(
    fuselage([
      ...nozzle(0.22, -0.75),
      [0.2, -0.6, green, 1],
      [0.26, -0.05, paint, 0],
      [0.32, 0.15, green, 2],
      [0.42, 0.45, white, 1],
      [0.3, 0.76, redLight, 0],
      [0, 0.9, white, 2],
    ], level),
    level < 2 && tube([...ring, ring[0]], 0.1, 3, level === 0 ? white : green),
    fin([[0.15, -0.7], [0.6, -0.65], [0.2, -0.05]], green, level === 0 ? 0 : 2).around(3),
  );
});

/** A slim orange dart. */
export const tripleRocket = rocketOf((level) =>
  join(
    fuselage([
      ...nozzle(0.17, -0.55),
      [0.17, -0.45, orange, 1],
      [0.17, -0.1, paint, 0],
      [0.17, 0.1, orange, 0],
      [0.17, 0.2, gold, 0],
      [0.29, 0.2, gold, 2],
      [0, 0.7, gold, 2],
    ], level),
    fin([[0.12, -0.45], [0.55, -0.68], [0.12, 0.05]], orange, level).around(3).turnY(30),
  )
);

/** A violet shark with a white belly and a grin. While it stands, its back is towards +Z. */
export const leaderRocket = rocketOf((level) => {
  const body = fuselage([
    ...nozzle(0.34, -1.4),
    [0.3, -1.2, violet, 1],
    [0.56, -0.45, violet, 0],
    [0.68, 0.25, violet, 2],
    [0.6, 0.9, violet, 1],
    [0.36, 1.4, violet, 0],
    [0, 1.7, violet, 2],
  ], level).edit(({ position: [, y, z], colour }) => ({
    colour: y > -1.3 && z < -0.2 ? white.colour : colour,
  }));
  const tooth = (index: number) =>
    panel([[-0.11, 0.13], [0.11, 0.13], [0, -0.12]], whiteLight).move(
      0.22 * (index - 1.5),
      0,
      0.02,
    );
  const grin = join(
    panel([[-0.52, 0.16], [-0.3, -0.17], [0.42, -0.15], [0.5, 0.14]], redLight),
    repeat(4, tooth),
  ).turnZ(90).turnX(-21).turnY(102).move(0.56, 1.02, -0.12);
  const eye = join(ball(0.15, 5, 3, whiteLight), ball(0.09, 4, 2, iron).move(0.06, 0.07, 0.03));
  const blade = (root: number, span: number, y: number, coat: Coat) =>
    fin([[root, y], [root + span, y - 0.35], [root, y + 0.9 * span]], coat, level);
  return join(
    body,
    blade(0.5, 0.95, -0.25, gold).turnY(-90),
    blade(0.45, 0.9, -0.1, violet).turnY(20).mirrored(),
    level < 2 && blade(0.2, 0.7, -1.35, gold).turnY(90).backed(),
    level === 0 && join(grin, eye.move(0.36, 1, 0.38)).mirrored(),
  );
}, 300);
