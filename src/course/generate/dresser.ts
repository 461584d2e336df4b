// Places props on a course one by one, or strews them wherever they fit.

import { createNoise2D } from "simplex-noise";
import {
  type Direction,
  type GroundData,
  GroundMap,
  type Heightfield,
  lerp,
  randomSource,
  type Route,
} from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { PropName } from "../kit.ts";
import { Claims } from "./claims.ts";
import type { Landmark } from "./design.ts";
import { headingOf, rounded } from "./maths.ts";
import { Nearest } from "./nearest.ts";
import { type Setting, Site } from "./site.ts";

export interface Placed {
  model: PropName;
  at: Point;
  y?: number;
  heading: number;
  scale: number;
  only?: Direction;
}

export interface Scatter {
  models: PropName[];
  count: number;
  /** The radius that it keeps for itself. */
  room: number;
  scale?: [least: number, most: number];
  facesDownhill?: boolean;
  facesRoute?: boolean;
  suits(site: Site): boolean;
}

const TRIES_FOR_EACH = 600;

export class Dresser {
  readonly placed: Placed[] = [];
  readonly random: () => number;
  readonly route: Route;
  readonly nearest: Nearest;
  readonly terrain: Heightfield;
  readonly #claims = new Claims();
  readonly #setting: Setting;

  constructor(seed: number, route: Route, terrain: Heightfield, painted?: GroundData) {
    this.random = randomSource(seed, 1);
    this.route = route;
    this.nearest = new Nearest(route.points);
    this.terrain = terrain;
    const ground = new GroundMap(terrain.sizeMetres, painted);
    const noise = createNoise2D(this.random);
    this.#setting = { route, nearest: this.nearest, terrain, ground, noise };
  }

  placeLandmark(landmark: Landmark): void {
    const { model, scale = 1, room, only } = landmark;
    if ("at" in landmark) {
      return this.place(model, landmark.at, landmark.heading, scale, room ?? 7 * scale, only);
    }
    const point = this.nearest.to(...landmark.onRoute);
    const heading = headingOf(point.aheadX, point.aheadZ) + (landmark.turn ?? 0);
    this.place(model, point.beside(landmark.metresRight ?? 0), heading, scale, room ?? 10, only);
  }

  scatter(
    { models, count, room, scale, facesDownhill, facesRoute, suits }: Scatter,
    around: Point = [0, 0],
    reach = this.terrain.sizeMetres / 2,
  ): void {
    const random = this.random, edge = this.terrain.sizeMetres / 2;
    const offset = () => (2 * random() - 1) * reach;
    for (let tries = count * TRIES_FOR_EACH, done = 0; tries > 0 && done < count; tries--) {
      const at: Point = [around[0] + offset(), around[1] + offset()];
      if (Math.max(Math.abs(at[0]), Math.abs(at[1])) > edge) continue;
      const site = this.survey(at);
      if (!suits(site) || !this.isFree(at, room)) continue;
      const facing = facesRoute
        ? this.#towardsRoute(at)
        : facesDownhill
        ? site.downhill
        : undefined;
      const heading = facing === undefined ? random() * 360 : facing + (random() - 0.5) * 40;
      const size = scale ? lerp(...scale, random() * random()) : 1;
      this.place(models[done++ % models.length], at, heading, size, room);
    }
  }

  survey(at: Point): Site {
    return new Site(this.#setting, at);
  }

  #towardsRoute(at: Point): number {
    const { x, z } = this.nearest.to(...at);
    return headingOf(x - at[0], z - at[1]);
  }

  isFree(at: Point, room: number): boolean {
    return this.#claims.isFree(at, room);
  }

  /** Keeps what is scattered later out of a circle. */
  claim(at: Point, room: number): void {
    this.#claims.add(at, room);
  }

  place(
    model: PropName,
    at: Point,
    heading: number,
    scale: number,
    room: number,
    only?: Direction,
  ): void {
    this.claim(at, room);
    this.placed.push({
      model,
      at: rounded(at),
      heading: Math.round(heading + 720) % 360,
      scale: Math.round(scale * 100) / 100,
      only,
    });
  }
}
