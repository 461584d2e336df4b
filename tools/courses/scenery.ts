// Dresses a course: its landmarks, then villages, signs, flotsam, rocks and plants wherever they fit.

import { createNoise2D } from "simplex-noise";
import type { PropName } from "../../src/course/mod.ts";
import { type Heightfield, length, lerp, randomSource, type Route } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import type { Design, Landmark } from "./design.ts";
import { headingOf, nearestRoutePoint, rounded } from "./route.ts";

export interface Placed {
  model: PropName;
  at: Point;
  heading: number;
  scale: number;
}

/** What a place is like. */
interface Site {
  at: Point;
  height: number;
  slope: number;
  /** The compass heading of the way down. */
  downhill: number;
  routeMetres: number;
  /** -1..1, in patches, so that plants grow in groves. */
  lushness: number;
}

interface Scatter {
  models: PropName[];
  count: number;
  /** The radius that it keeps for itself. */
  room: number;
  scale?: [least: number, most: number];
  facesDownhill?: boolean;
  suits(site: Site): boolean;
}

const within = (value: number, least: number, most: number) => value >= least && value <= most;
const onBeach = (site: Site) => within(site.height, 0.9, 2.6) && site.slope < 0.25;

const WILDLIFE: Scatter[] = [
  {
    models: ["rock"],
    count: 70,
    room: 3.5,
    scale: [0.6, 1.9],
    suits: (s) => within(s.height, -2, 0.6) && within(s.routeMetres, 25, 70) && s.lushness < -0.1,
  },
  {
    models: ["barrel", "beach-ball", "barrel", "beach-ball", "duck"],
    count: 36,
    room: 9,
    suits: (s) => s.height < -1.5 && within(s.routeMetres, 9, 22),
  },
  {
    models: ["palm", "palm-leaning", "palm-tall", "palm"],
    count: 430,
    room: 2.2,
    scale: [0.9, 1.35],
    facesDownhill: true,
    suits: (s) =>
      within(s.height, 1, 5) && s.slope < 0.4 && s.routeMetres < 130 && s.lushness > -0.25,
  },
  {
    models: ["jungle-tree"],
    count: 620,
    room: 4.2,
    scale: [0.85, 1.7],
    suits: (s) =>
      within(s.height, 4, 70) && s.slope < 0.85 && s.routeMetres < 190 && s.lushness > -0.3,
  },
  {
    models: ["bush"],
    count: 240,
    room: 1.4,
    scale: [0.9, 1.7],
    suits: (s) => within(s.height, 1.5, 24) && s.slope < 0.6 && s.routeMetres < 62,
  },
  { models: ["gull"], count: 22, room: 0, scale: [1.4, 1.9], suits: (s) => s.routeMetres < 30 },
];

const CHEERS: PropName[] = ["sign-go", "sign-faster", "sign-wow"];
const TRIES_FOR_EACH = 600;

export function dressCourse(design: Design, route: Route, terrain: Heightfield): Placed[] {
  const dresser = new Dresser(design.seed, route, terrain);
  for (const landmark of design.landmarks) dresser.placeLandmark(landmark);
  dresser.signpost();
  for (const village of design.villages) dresser.settle(village);
  dresser.keepBuoysClear();
  for (const scatter of WILDLIFE) dresser.scatter(scatter, [0, 0], terrain.sizeMetres / 2);
  return dresser.placed;
}

class Dresser {
  readonly placed: Placed[] = [];
  readonly #claims: { at: Point; room: number }[] = [];
  readonly #random: () => number;
  readonly #noise: (x: number, z: number) => number;
  readonly #route: Route;
  readonly #terrain: Heightfield;

  constructor(seed: number, route: Route, terrain: Heightfield) {
    this.#random = randomSource(seed, 1);
    this.#noise = createNoise2D(this.#random);
    this.#route = route;
    this.#terrain = terrain;
  }

  placeLandmark(landmark: Landmark): void {
    const { model, scale = 1 } = landmark;
    if ("at" in landmark) {
      return this.#place(model, landmark.at, landmark.heading, scale, 7 * scale);
    }
    const point = nearestRoutePoint(this.#route, landmark.onRoute);
    const heading = headingOf(point.aheadX, point.aheadZ);
    this.#place(model, point.beside(landmark.metresRight ?? 0), heading, scale, 10);
  }

  /** Chevrons and floats line the outside of sharp bends, and signs cheer between the gates. */
  signpost(): void {
    for (const point of this.#route.points.filter(({ index }) => index % 3 === 0)) {
      const later = point.next.next.next.next;
      const bend = later.aheadZ * point.aheadX - later.aheadX * point.aheadZ;
      if (Math.abs(bend) < 0.24) continue;
      const at = point.beside(-Math.sign(bend) * 20);
      if (!this.#isOpenWater(at)) continue;
      const earlier = point.previous.previous.previous.previous.previous;
      const facing = headingOf(at[0] - earlier.x, at[1] - earlier.z) + (bend > 0 ? 0 : 180);
      if (point.index % 6 === 0 && Math.abs(bend) > 0.33) {
        this.#place("sign-turn", at, facing, 1, 3);
      } else this.#place("marker", at, 0, 1.3, 1);
    }
    this.#route.legs.forEach(({ points }, index) => {
      const middle = points[points.length >> 1];
      const at = middle.beside(index % 4 < 2 ? 19 : -19);
      if (index % 2 === 0 && this.#isOpenWater(at)) {
        this.#place(CHEERS[index / 2 % CHEERS.length], at, this.#random() * 360, 1.15, 4);
      }
    });
  }

  keepBuoysClear(): void {
    for (const gate of this.#route.gates) {
      for (const side of [-1, 1]) {
        this.#claims.push({ at: gate.beside(side * gate.halfWidth), room: 1 });
      }
    }
  }

  settle({ at, radius, huts, piers }: Design["villages"][number]): void {
    const moored = (s: Site) => within(s.height, -6, -1.4) && within(s.routeMetres, 24, 70);
    const scatters: Scatter[] = [
      {
        models: ["pier"],
        count: piers,
        room: 11,
        facesDownhill: true,
        suits: (s) => within(s.height, -1.2, -0.8) && within(s.routeMetres, 29, 60),
      },
      {
        models: ["hut", "hut-round"],
        count: huts,
        room: 6,
        scale: [1.1, 1.3],
        facesDownhill: true,
        suits: (s) => onBeach(s) && s.height > 1.2 && s.routeMetres < 75,
      },
      {
        models: ["parasol"],
        count: huts,
        room: 2.5,
        scale: [1.2, 1.4],
        facesDownhill: true,
        suits: (s) => within(s.height, 0.5, 1.1) && s.routeMetres < 65,
      },
      { models: ["sailboat", "dinghy", "dinghy"], count: 2 + piers * 2, room: 5, suits: moored },
    ];
    for (const scatter of scatters) this.scatter(scatter, at, radius);
  }

  scatter(
    { models, count, room, scale, facesDownhill, suits }: Scatter,
    around: Point,
    reach: number,
  ): void {
    const random = this.#random;
    for (let tries = count * TRIES_FOR_EACH, done = 0; tries > 0 && done < count; tries--) {
      const at = around.map((middle) => middle + (2 * random() - 1) * reach) as Point;
      const site = this.#survey(at);
      if (!suits(site) || !this.#isFree(at, room)) continue;
      const heading = facesDownhill ? site.downhill + (random() - 0.5) * 40 : random() * 360;
      const size = scale ? lerp(...scale, random() * random()) : 1;
      this.#place(models[done++ % models.length], at, heading, size, room);
    }
  }

  #survey(at: Point): Site {
    const [slopeX, slopeZ] = [this.#terrain.slopeX(...at), this.#terrain.slopeZ(...at)];
    const routeMetres = () => this.#metresToRoute(at);
    return {
      at,
      height: this.#terrain.heightAt(...at),
      slope: length(slopeX, slopeZ),
      downhill: headingOf(-slopeX, -slopeZ),
      lushness: this.#noise(at[0] / 48, at[1] / 48),
      get routeMetres() {
        return routeMetres();
      },
    };
  }

  #metresToRoute(at: Point): number {
    const { x, z } = nearestRoutePoint(this.#route, at);
    return length(x - at[0], z - at[1]);
  }

  #isOpenWater(at: Point): boolean {
    return this.#terrain.heightAt(...at) < -0.5 && this.#metresToRoute(at) > 17 &&
      this.#isFree(at, 2);
  }

  #isFree([x, z]: Point, room: number): boolean {
    return this.#claims.every((claim) =>
      length(claim.at[0] - x, claim.at[1] - z) >= claim.room + room
    );
  }

  #place(model: PropName, at: Point, heading: number, scale: number, room: number): void {
    this.#claims.push({ at, room });
    this.placed.push({
      model,
      at: rounded(at),
      heading: Math.round(heading + 360) % 360,
      scale: Math.round(scale * 100) / 100,
    });
  }
}
