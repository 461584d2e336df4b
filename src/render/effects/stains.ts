// What lies flat on the land: the marks that tyres and blasts leave, and the shadows under bodies.

import { vec3 } from "gl-matrix";
import type { Course } from "../../course/mod.ts";
import type { Body, Colour, GameEvent, GroundName, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import type { Tier } from "../tiers.ts";
import type { Models } from "../world/models.ts";
import { floorUnder, isBoat } from "./footing.ts";

/** A strip between two places. */
export interface Stain {
  from: Vec3;
  to: Vec3;
  /** From its middle to its right edge. */
  side: Vec3;
  colour: Colour;
  /** Its opacity at each end. */
  strengths: [number, number];
  shape: number;
}

/** A tread's ends are cut square, to join the next. A beam stands upright, and needs no light. */
export const Shape = { tread: 0, round: 1, beam: 2 } as const;

/** How plainly a tyre marks each ground, rolling and sliding. */
type Rut = [colour: Colour, rolling: number, sliding: number];

const RUBBER: Rut = [[0.07, 0.07, 0.1], 0, 0.62];
const RUTS: Partial<Record<GroundName, Rut>> = {
  asphalt: RUBBER,
  cobbles: RUBBER,
  paving: RUBBER,
  dirt: [[0.36, 0.21, 0.11], 0.2, 0.6],
  grass: [[0.27, 0.25, 0.08], 0.2, 0.75],
  sand: [[0.62, 0.45, 0.26], 0.4, 0.65],
  mud: [[0.14, 0.08, 0.05], 0.6, 0.8],
  snow: [[0.5, 0.6, 0.82], 0.55, 0.75],
  ice: [[1, 1, 1], 0, 0.6],
};

/** Snow that lies deeper than this takes the marks, whatever is under it. */
const MARKED_SNOW_COVER = 0.5;

const TYRE = { halfWidthMetres: 0.17, faintest: 0.05, longestMetres: 2.6, slidingMetres: 1.1 };
const TYRE_SOCKETS = ["wheel-rear-left", "wheel-rear-right"];

/** The oldest give way. A lone car takes about three minutes to lay as many. */
const MOST_MARKS = 4096;

const SCORCH = { colour: [0.05, 0.04, 0.04] as Colour, strength: 0.8, shareOfRadius: 0.6 };

const SHADOW = {
  colour: [0.03, 0.05, 0.14] as Colour,
  /** With a true shadow beside it, this one only has to seat a car on the ground. */
  strength: { alone: 0.68, withMaps: 0.5 },
  goneAtMetres: 9,
  /** Shares of a model's radius. A car is longer than it is wide. */
  car: { length: 1.05, width: 0.6 },
  round: { length: 0.75, width: 0.75 },
  largestRadiusMetres: 3.5,
};

const UP: Vec3 = [0, 1, 0];

export class Stains {
  /** In no order. */
  readonly marks: Stain[] = [];
  readonly #models: Models;
  readonly #track: Course["track"];
  /** By seat: the mark that each tyre is drawing out. */
  readonly #cars: { teleports: number; open: (Stain | undefined)[] }[] = [];
  readonly #shadow = blankStain();
  readonly #shadowStrength: number;
  #laid = 0;

  constructor(models: Models, { track }: Course, { hdr }: Tier) {
    this.#shadowStrength = SHADOW.strength[hdr ? "withMaps" : "alone"];
    this.#models = models;
    this.#track = track;
  }

  clear(): void {
    this.marks.length = this.#cars.length = this.#laid = 0;
  }

  advance({ racers, weather }: Scene, events: readonly GameEvent[]): void {
    racers.forEach((racer, seat) => this.#roll(racer, seat, weather.snowCover));
    for (const { kind, position, amount } of events) {
      if (kind !== "explosion") continue;
      const radius = amount * SCORCH.shareOfRadius, floor = floorUnder(this.#track, position);
      if (floor < 0 || position[1] - floor > radius) continue;
      this.#spread(this.#take(), position, [0, 0, -radius], radius, SCORCH.colour, SCORCH.strength);
    }
  }

  /** Each is good only until the next is asked for. */
  *shadows({ racers, things }: Scene): Generator<Stain> {
    const strength = this.#shadowStrength;
    for (const { body, motion } of racers) {
      const shape = motion.wheels ? SHADOW.car : SHADOW.round;
      if (!isBoat(motion) && this.#shade(body, 1, shape, strength)) yield this.#shadow;
    }
    for (const { body, scale, opacity } of things) {
      if (opacity >= 1 && this.#shade(body, scale, SHADOW.round, strength / 2)) yield this.#shadow;
    }
  }

  #shade(body: Body, scale: number, shape: typeof SHADOW.car, strength: number): boolean {
    const { model, position, rotation } = body;
    const radius = this.#models.get(model).radius * scale;
    if (radius === 0 || radius > SHADOW.largestRadiusMetres) return false;
    const floor = floorUnder(this.#track, position);
    const left = Math.min(1, 1 - (position[1] - floor) / SHADOW.goneAtMetres);
    if (floor < 0 || left <= 0) return false;
    const ahead = vec3.transformQuat([0, 0, 0], [0, 0, -radius * shape.length], rotation) as Vec3;
    this.#spread(
      this.#shadow,
      position,
      ahead,
      radius * shape.width,
      SHADOW.colour,
      strength * left,
    );
    return true;
  }

  /** Lays a round stain on the slope under a place. */
  #spread(
    stain: Stain,
    at: Vec3,
    ahead: Vec3,
    halfWidth: number,
    colour: Colour,
    strength: number,
  ) {
    const { terrain, solids } = this.#track, [x, y, z] = at, { from, to, side } = stain;
    const floor = floorUnder(this.#track, at);
    const deck = floor > terrain.heightAt(x, z) ? solids.below(x, y, z) : undefined;
    const heightAt = (east: number, south: number) =>
      deck?.topAt(x + east, z + south) ?? terrain.heightAt(x + east, z + south);
    vec3.set(from, x - ahead[0], heightAt(-ahead[0], -ahead[2]), z - ahead[2]);
    vec3.set(to, x + ahead[0], heightAt(ahead[0], ahead[2]), z + ahead[2]);
    // On a crest, its ends are lifted to the height of its middle.
    const sag = Math.max(0, floor - (from[1] + to[1]) / 2);
    from[1] += sag;
    to[1] += sag;
    vec3.scale(side, vec3.normalize(side, vec3.cross(side, ahead, UP)), halfWidth);
    side[1] = (heightAt(side[0], side[2]) - heightAt(-side[0], -side[2])) / 2;
    stain.strengths.fill(strength);
    stain.colour = colour;
    stain.shape = Shape.round;
  }

  #roll({ body, motion: { wheels, teleports } }: Racer, seat: number, snowCover: number): void {
    if (!wheels) return;
    if (this.#cars[seat]?.teleports !== teleports) this.#cars[seat] = { teleports, open: [] };
    const { open } = this.#cars[seat], own = RUTS[wheels.ground];
    const rut = own && snowCover > MARKED_SNOW_COVER ? RUTS.snow : own;
    const strength = rut && wheels.contact > 0 ? rut[1] + (rut[2] - rut[1]) * wheels.skid : 0;
    if (!rut || strength < TYRE.faintest) return void (open.length = 0);

    const { sockets } = this.#models.get(body.model);
    const longest = TYRE.longestMetres + (TYRE.slidingMetres - TYRE.longestMetres) * wheels.skid;
    TYRE_SOCKETS.forEach((name, tyre) => {
      const hub = sockets.find((socket) => socket.name === name)!.position;
      const at = vec3.transformQuat([0, 0, 0], hub, body.rotation) as Vec3;
      vec3.add(at, at, body.position);
      at[1] = floorUnder(this.#track, at);
      let mark = open[tyre];
      if (!mark || vec3.distance(mark.from, mark.to) > longest) {
        const [start, startStrength] = [mark?.to ?? at, mark?.strengths[1] ?? 0];
        mark = open[tyre] = this.#take();
        vec3.copy(mark.from, start);
        mark.strengths[0] = startStrength;
        mark.colour = rut[0];
        mark.shape = Shape.tread;
      }
      const { from, to, side, strengths } = mark;
      vec3.copy(to, at);
      vec3.cross(side, vec3.subtract(side, to, from), UP);
      vec3.scale(side, vec3.normalize(side, side), TYRE.halfWidthMetres);
      strengths[1] = strength;
    });
  }

  #take(): Stain {
    const stain = this.marks[this.#laid++ % MOST_MARKS] ??= blankStain();
    // A car that has stood still for long gives up its mark.
    for (const car of this.#cars) if (car?.open.includes(stain)) car.open.length = 0;
    return stain;
  }
}

export function blankStain(): Stain {
  const [from, to, side, colour] = Array.from({ length: 4 }, (): Vec3 => [0.5, 0.5, 0.5]);
  return { from, to, side, colour, strengths: [0.5, 0.5], shape: Shape.round };
}
