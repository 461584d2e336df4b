// Makes a car's three models from its design: the body with its sockets, a wheel and brake lights.

import {
  add,
  atDepth,
  blend,
  circle,
  coat,
  join,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  panel,
  type Socket,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { boatSockets, type Roundel, roundels } from "../racers/fittings.ts";
import { helm } from "../racers/helm.ts";
import { type Arch, arch, type Tyre, wheelModel } from "./wheels.ts";

export interface Design {
  readonly length: number;
  readonly width: number;
  readonly tyre: Tyre;
  /** Without them, the wheels stand free. */
  readonly arches?: Arch;
  readonly hips: Vec3;
  readonly plates: readonly Roundel[];
  /** Of the right-hand one. */
  readonly headlight: Vec3;
  readonly tailLights: { readonly outline: readonly Vec2[]; readonly places: readonly Vec3[] };
  build(level: Level): Mesh;
}

/** Where the game puts the hubs, as in `src/game/car`. */
const HUB = { insetMetres: 0.1, shareOfLength: 0.31 };

const HEADLIGHT = { colour: "#fff2cf", metres: 60, coneDegrees: 64 };
const BRAKE_LIGHT = { colour: "#ff1408", metres: 6 };

const UNLIT_LENS = coat("#8e0f1c", "glow");
const BRAKING = { rim: coat("#ff1c10", "glow"), core: coat("#ffd9a8", "glow") };

export const ROUND_LENS = circle(10, 0.115);

export function carModels(name: string, design: Design): [string, Model][] {
  const { length, width, tyre, arches, hips, plates, headlight, tailLights } = design;
  const [x, z] = [width / 2 - HUB.insetMetres, length * HUB.shareOfLength];
  const hubs = [-z, z].map((along): Vec3 => [x, tyre.radius, along]);
  const sockets: Socket[] = [
    ...boatSockets(hips, [], plates),
    ...["front", "rear"].flatMap((axle, index) => [
      { name: `wheel-${axle}-left`, position: add(hubs[index], [-2 * x, 0, 0]) },
      { name: `wheel-${axle}-right`, position: hubs[index] },
    ]),
    { name: "brake-lights", position: [0, 0, 0] },
    // One lamp stands for the pair, since few may reach one place.
    ...lights(HEADLIGHT, [[0, headlight[1] + 0.25, headlight[2] - 0.15]], [0, -0.07, -1]),
  ];
  const atTailLights = (lens: Mesh) =>
    join(tailLights.places.map((place) => lens.move(...place))).mirrored();
  const body: Model = {
    budgets: [2700, 600, 110],
    shadeReachMetres: 0.5,
    grounded: true,
    sockets,
    build: (level) =>
      join(
        design.build(level),
        !!arches && hubs.map((hub) => arch(hub, tyre, arches, level).mirrored()),
        helm(hips, level),
        roundels(plates, level),
        level < 2 && atTailLights(housing(tailLights.outline, level)),
      ),
  };
  const [, y, tailZ] = tailLights.places[0];
  const brakeLights: Model = {
    budgets: [80, 80],
    shadeReachMetres: 0,
    sockets: lights(BRAKE_LIGHT, [[0, y, tailZ + 0.5]]),
    build: () => atTailLights(litLens(tailLights.outline)),
  };
  return [[name, body], [`${name}-wheel`, wheelModel(tyre)], [`${name}-brake-lights`, brakeLights]];
}

const grown = (outline: readonly Vec2[], size: number) =>
  outline.map(([x, y]): Vec2 => [x * size, y * size]);

function housing(outline: readonly Vec2[], level: Level): Mesh {
  const rings = [atDepth(grown(outline, 1.3), -0.14), atDepth(grown(outline, 1.22), 0.03)];
  return join(
    panel(outline, UNLIT_LENS).move(0, 0, 0.04),
    level === 0 && loft([...rings, atDepth(outline, 0.04)], livery.navy),
  );
}

function litLens(outline: readonly Vec2[]): Mesh {
  const rim = atDepth(grown(outline, 1.25), 0.05);
  const core = rim.map((): Vec3 => [0, 0, 0.08]);
  return loft([rim, core], BRAKING.rim, { facing: [0, 0, 1], crease: 180 })
    .recolour(({ position }) => blend(BRAKING.rim, BRAKING.core, position[2] > 0.07 ? 0.8 : 0));
}
