// Round marks on the water: under things, round whirling hollows, and where something blew up.

import type { Course } from "../../course/mod.ts";
import type { GameEvent, Scene, Thing, Vec3 } from "../../scene/mod.ts";
import type { Pane } from "../pane.ts";
import type { Models } from "../world/models.ts";
import { BURSTS } from "./bursts.ts";
import type { Rib } from "./wakes.ts";

const THING = {
  /** Anything bigger is a feature of the sea itself, and has no round footprint. */
  largestRadiusMetres: 3,
  reachMetres: 6,
  shadowFromMetres: 7,
  afloatBelowMetres: 0.5,
  shadow: 0.4,
  foam: 0.85,
};

const FOAM_SECONDS = 2.6;

/** A disc's ribs: how far along it each is, its half width, and its strength. */
const DISC = [[-1, 0.45, 0], [-0.45, 1, 1], [0.45, 1, 1], [1, 0.45, 0]];

export class Marks {
  readonly #models: Models;
  readonly #track: Course["track"];
  #blasts: { position: Vec3; radius: number; life: number }[] = [];

  constructor(models: Models, { track }: Course) {
    this.#track = track;
    this.#models = models;
  }

  advance(events: readonly GameEvent[], seconds: number): void {
    this.#blasts = this.#blasts.filter((blast) => (blast.life += seconds / FOAM_SECONDS) < 1);
    for (const { kind, position, amount } of events) {
      if (BURSTS[kind]?.foams) this.#blasts.push({ position, radius: amount, life: 0 });
    }
  }

  *ribbons({ things, sea, seconds }: Scene, panes: readonly Pane[]): Generator<Rib[]> {
    for (const { position: [x, , z], radius, life } of this.#blasts) {
      const left = 1 - life;
      const reach = radius * (1.25 - left ** 5);
      yield ring(x, z, reach, radius * 0.3, 1.5 * left);
      yield disc(x, z, reach, 0.9 * left * left, 0);
    }
    for (const { x, z, halfWidthMetres: radius, heightMetres } of sea.surges) {
      if (heightMetres >= 0) continue;
      const strength = Math.min(1, -heightMetres);
      yield ring(x, z, radius, radius * 0.22, 0.85 * strength);
      yield disc(x, z, radius * 0.6, 0, 0.6 * strength);
    }
    for (const thing of things) {
      const [x, y, z] = thing.body.position;
      if (thing.opacity < 1 || !panes.some((pane) => pane.showsWakesAt(x, z, THING.reachMetres))) {
        continue;
      }
      yield* this.#under(thing, y - this.#track.waterHeight(x, z, seconds, sea));
    }
  }

  *#under({ body: { model, position: [x, , z] }, scale }: Thing, height: number): Generator<Rib[]> {
    const radius = this.#models.get(model).radius * scale;
    if (radius > THING.largestRadiusMetres || height > THING.shadowFromMetres) return;
    const shadow = THING.shadow * Math.min(1, 1 - height / THING.shadowFromMetres);
    yield height < THING.afloatBelowMetres
      ? ring(x, z, radius * 0.7, radius * 0.7, THING.foam, 6)
      : disc(x, z, radius, 0, shadow);
  }
}

function disc(x: number, z: number, radius: number, foam: number, shadow: number): Rib[] {
  return DISC.map(([along, halfWidth, strength]) => ({
    x,
    z: z + along * radius,
    rightX: 1,
    rightZ: 0,
    halfWidth: halfWidth * radius,
    middleFoam: 1.3 * foam * strength,
    edgeFoam: 0.5 * foam * strength,
    shadow: shadow * strength,
  }));
}

function ring(
  x: number,
  z: number,
  radius: number,
  halfWidth: number,
  foam: number,
  segments = 20,
): Rib[] {
  return Array.from({ length: segments + 1 }, (_, segment) => {
    const angle = 2 * Math.PI * segment / segments;
    const [rightX, rightZ] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: x + rightX * radius,
      z: z + rightZ * radius,
      rightX,
      rightZ,
      halfWidth,
      middleFoam: foam,
      edgeFoam: 0.35 * foam,
      shadow: 0,
    };
  });
}
