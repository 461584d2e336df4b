// Wheels, and the arches over them. A wheel's axle lies along X, and its two sides are alike.

import {
  circle,
  type Coat,
  coat,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  polygon,
  radians,
  RIGHT,
  steps,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";

export interface Tyre {
  readonly radius: number;
  readonly width: number;
  /** The rim's share of the radius. */
  readonly rimShare: number;
  readonly spokes: Coat;
  /** How deep the gaps between its blocks are. */
  readonly treadMetres: number;
}

const RUBBER = coat("#2b2d3a");
const TREAD = coat("#454859");
const SHADOW = coat("#12141f");
const SIDES = [18, 12, 5];

export function wheel({ radius, width, rimShare, spokes, treadMetres }: Tyre, level: Level): Mesh {
  const [half, rim, sides] = [width / 2, radius * rimShare, SIDES[level]];
  const spokeAt = (column: number) => column % 3 ? spokes : SHADOW;
  if (level > 0) {
    const outer = radius * (level === 1 ? 1.02 : 1.12);
    const side: Vec2[] = level === 1 ? [[0, half], [rim, half], [outer, half]] : [[outer, half]];
    const profile = [...side, ...side.map(([out, y]): Vec2 => [out, -y]).reverse()];
    const coatOf = (row: number, column: number) =>
      level === 1 && row % 4 === 0 ? spokeAt(column) : column % 2 && row === 2 ? TREAD : RUBBER;
    return lathe(profile, sides, coatOf, { caps: level === 2 ? RUBBER : undefined }).turnZ(90);
  }
  const profile: Vec2[] = [
    [0, half * 0.95],
    [rim * 0.86, half * 0.6],
    [rim, half],
    [radius * 0.88, half * 1.04],
    [radius, half * 0.62],
    [radius, 0],
  ];
  const rings = profile.map(([out, y], row) =>
    circle(sides).map(([x, z], column): Vec3 => {
      const sunk = row >= 4 && (row + column) % 2 === 0 ? treadMetres : 0;
      return [x * (out - sunk), y, z * (out - sunk)];
    })
  );
  const coatOf = (row: number, column: number) =>
    [spokeAt(column), spokes, RUBBER][row] ?? (column % 2 ? TREAD : RUBBER);
  return loft(rings, coatOf, { crease: 55 }).turnZ(90).mirrored();
}

export function wheelModel(tyre: Tyre): Model {
  return { budgets: [330, 96, 16], shadeReachMetres: 0, build: (level) => wheel(tyre, level) };
}

/** Room for the spring's travel. */
const ARCH_GAP_METRES = 0.13;

/** From straight astern. It stops short there, to show the tyre to whoever follows. */
const ARCH_DEGREES = { rear: 30, front: 178 };

export interface Arch {
  readonly coat: Coat;
  readonly lip: Coat;
  /** Where it meets the body, and how much larger it is there. */
  readonly rootX: number;
  readonly swellMetres: number;
}

/** A flared wing over the right-hand wheel whose hub is given, and the dark well behind it. */
export function arch([hubX, hubY, hubZ]: Vec3, tyre: Tyre, style: Arch, level: Level): Mesh {
  const [inner, edgeX] = [tyre.radius + ARCH_GAP_METRES, hubX + 0.42 * tyre.width];
  const angles = steps([8, 4, 2][level], ARCH_DEGREES.rear, ARCH_DEGREES.front).map(radians);
  const arc = (x: number, radius: number, stretch = 1) =>
    angles.map((angle): Vec3 => [
      x,
      hubY + Math.sin(angle) * radius,
      hubZ + Math.cos(angle) * radius * stretch,
    ]);
  const root = arc(style.rootX, inner + style.swellMetres, 1.22);
  const shoulder = arc(edgeX - 0.1, inner + 0.05 + style.swellMetres / 2, 1.08);
  const [lip, edge] = [arc(edgeX, inner + 0.06), arc(edgeX + 0.01, inner)];
  const rows = [[root, shoulder, lip, edge], [root, lip, edge], [root, lip]][level];
  const coatOf = (row: number) => level < 2 && row === rows.length - 2 ? style.lip : style.coat;
  const wing = loft(rows, coatOf, { open: true, facing: [0.3, 1, 0], crease: 70 });
  const well: Vec3[] = [[hubX, hubY - 0.1, hubZ + inner], ...arc(hubX, inner + 0.02)];
  return join(
    wing,
    level < 2 && polygon(well, SHADOW, RIGHT).move(Math.min(0, style.rootX + 0.16 - hubX), 0, 0),
    level === 0 &&
      loft([arc(style.rootX, inner), edge], SHADOW, { open: true, facing: [0, -1, 0] }),
  );
}
