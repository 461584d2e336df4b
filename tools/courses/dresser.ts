// Places props on a course one by one, or strews them wherever they fit.

import { createNoise2D } from "simplex-noise";
import type { PropName } from "../../src/course/mod.ts";
import {
  type Direction,
  type Heightfield,
  length,
  lerp,
  randomSource,
  type Route,
} from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import type { Landmark } from "./design.ts";
import { headingOf, nearestRoutePoint, rounded } from "./route.ts";

export interface Placed {
  model: PropName;
  at: Point;
  heading: number;
  scale: number;
  only?: Direction;
}

/** What a place is like. */
export interface Site {
  at: Point;
  height: number;
  slope: number;
  /** The compass heading of the way down. */
  downhill: number;
  routeMetres: number;
  startMetres: number;
  /** -1..1, in patches, so that plants grow in groves. */
  lushness: number;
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

export const within = (value: number, least: number, most: number) =>
  value >= least && value <= most;

const TRIES_FOR_EACH = 600;

export class Dresser {
  readonly placed: Placed[] = [];
  readonly #claims: { at: Point; room: number }[] = [];
  readonly random: () => number;
  readonly #noise: (x: number, z: number) => number;
  readonly route: Route;
  readonly terrain: Heightfield;

  constructor(seed: number, route: Route, terrain: Heightfield) {
    this.random = randomSource(seed, 1);
    this.#noise = createNoise2D(this.random);
    this.route = route;
    this.terrain = terrain;
  }

  placeLandmark(landmark: Landmark): void {
    const { model, scale = 1, room, only } = landmark;
    if ("at" in landmark) {
      return this.place(model, landmark.at, landmark.heading, scale, room ?? 7 * scale, only);
    }
    const point = nearestRoutePoint(this.route, landmark.onRoute);
    const heading = headingOf(point.aheadX, point.aheadZ) + (landmark.turn ?? 0);
    this.place(model, point.beside(landmark.metresRight ?? 0), heading, scale, room ?? 10, only);
  }

  scatter(
    { models, count, room, scale, facesDownhill, facesRoute, suits }: Scatter,
    around: Point = [0, 0],
    reach = this.terrain.sizeMetres / 2,
  ): void {
    const random = this.random;
    for (let tries = count * TRIES_FOR_EACH, done = 0; tries > 0 && done < count; tries--) {
      const at = around.map((middle) => middle + (2 * random() - 1) * reach) as Point;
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
    const [slopeX, slopeZ] = [this.terrain.slopeX(...at), this.terrain.slopeZ(...at)];
    const [start] = this.route.gates;
    const routeMetres = () => this.metresToRoute(at);
    return {
      at,
      height: this.terrain.heightAt(...at),
      slope: length(slopeX, slopeZ),
      downhill: headingOf(-slopeX, -slopeZ),
      startMetres: length(at[0] - start.x, at[1] - start.z),
      lushness: this.#noise(at[0] / 48, at[1] / 48),
      get routeMetres() {
        return routeMetres();
      },
    };
  }

  metresToRoute(at: Point): number {
    const { x, z } = nearestRoutePoint(this.route, at);
    return length(x - at[0], z - at[1]);
  }

  #towardsRoute(at: Point): number {
    const { x, z } = nearestRoutePoint(this.route, at);
    return headingOf(x - at[0], z - at[1]);
  }

  isFree([x, z]: Point, room: number): boolean {
    return this.#claims.every((claim) =>
      length(claim.at[0] - x, claim.at[1] - z) >= claim.room + room
    );
  }

  /** Keeps what is scattered later out of a circle. */
  claim(at: Point, room: number): void {
    this.#claims.push({ at, room });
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
