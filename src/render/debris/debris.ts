// All that has been smashed or knocked over. None of it can affect a match, so each machine works
// out its own. It is drawn as ordinary models, and so needs nothing of its own on the GPU.

import { quat, vec3 } from "gl-matrix";
import { type Course, randomSource } from "../../course/mod.ts";
import type { GameEvent, Scene, Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import type { Batches } from "../world/batches.ts";
import type { Lens, Models } from "../world/models.ts";
import { Bumper } from "./bumper.ts";
import { launch, startIn, type Throw, THROWS } from "./burst.ts";
import { Clutter, type LooseProp } from "./clutter.ts";
import type { DebrisTier } from "./debris_tiers.ts";
import { showPieces } from "./drawing.ts";
import { Piece } from "./piece.ts";
import { Ring } from "./ring.ts";
import { Splats } from "./splats.ts";
import { Surroundings } from "./surroundings.ts";
import {
  CLUTTER,
  PLANK,
  RAG,
  SPLAT_MODEL,
  type Stuff,
  WRECKAGE,
  type Wreckage,
} from "./wreckage.ts";

const PER_STAND = { planks: 20, rags: 7 };
/** Loose props this near a stand go up with it. */
const BLAST_METRES = 4;

/** A frame is taken in steps no longer than this, and a stall is cut short. */
const STEP = { mostSeconds: 1 / 24, mostInFrame: 3 };

/** How fast fruit must be struck to be squashed, and the share of it that then is. */
const SQUASH = {
  ground: { metresPerSecond: 8, share: 0.14 },
  wall: { metresPerSecond: 7, share: 0.2 },
  wheel: { metresPerSecond: 4, share: 0.4 },
};
const SLOWEST_BUMPER_METRES_PER_SECOND = 0.5;

const STILL: Vec3 = [0, 0, 0];

export class Debris {
  readonly #models: Models;
  readonly #around: Surroundings;
  readonly #clutter: Clutter;
  readonly #pieces: Ring<Piece>;
  readonly #splats: Splats | undefined;
  readonly #fruitPerStand: number;
  /** Each that has been seen, by its place, since it is gone by the time that its event is told. */
  readonly #stands = new Map<number, { position: Vec3; wreckage: Wreckage }>();
  readonly #random = randomSource(1);

  /** Nothing, where there is nothing to smash or scatter. */
  static of(
    course: Course,
    models: Models,
    tier: DebrisTier,
    loose: LooseProp[],
  ): Debris | undefined {
    if (loose.length > 0 || models.has(SPLAT_MODEL)) return new Debris(course, models, tier, loose);
  }

  private constructor(course: Course, models: Models, { debris }: DebrisTier, loose: LooseProp[]) {
    this.#models = models;
    this.#around = new Surroundings(course);
    this.#clutter = new Clutter(loose);
    this.#pieces = new Ring(debris.pieces, () => new Piece());
    this.#fruitPerStand = debris.fruitPerStand;
    if (models.has(SPLAT_MODEL)) this.#splats = new Splats(models.get(SPLAT_MODEL), debris.splats);
  }

  clear(): void {
    this.#pieces.clear();
    this.#splats?.clear();
    this.#clutter.standUp();
  }

  advance({ racers, things }: Scene, events: readonly GameEvent[], seconds: number): void {
    for (const { body: { model, position } } of things) {
      const wreckage = WRECKAGE.get(model);
      if (wreckage) this.#stands.set(placeKey(position), { position, wreckage });
    }
    for (const { kind, position, seat, amount } of events) {
      if (kind === "stand-smashed") this.#burst(position, racers[seat]?.motion.velocity ?? STILL);
      // Every round starts in a swept street.
      if (kind === "countdown" && amount > 0) this.clear();
    }
    if (seconds <= 0) return;
    const bumpers = racers
      .map((racer) => new Bumper(racer, this.#models.get(racer.body.model).radius))
      .filter(({ speed }) => speed > SLOWEST_BUMPER_METRES_PER_SECOND);
    for (const bumper of bumpers) {
      this.#clutter.knockOver(
        bumper.position,
        (at, reach) => bumper.touches(at, reach),
        (loose) => bumper.kick(this.#loosen(loose), this.#random),
      );
    }
    const steps = Math.min(STEP.mostInFrame, Math.ceil(seconds / STEP.mostSeconds));
    const stepSeconds = Math.min(STEP.mostSeconds, seconds / steps);
    for (const piece of this.#pieces.taken) {
      if (!piece.model) continue;
      if ((piece.graceSeconds -= seconds) <= 0) this.#runOver(piece, bumpers);
      for (let step = 0; step < steps && !piece.isAsleep; step++) this.#move(piece, stepSeconds);
    }
  }

  /** `lens` is what `view` can see. */
  show(batches: Batches, view: View, lens: Lens): void {
    showPieces(this.#pieces.taken, batches, view, lens);
    this.#splats?.show(batches, lens);
  }

  #burst(at: Vec3, blow: Vec3): void {
    const metresTo = ({ position }: { position: Vec3 }) => vec3.distance(position, at);
    const [nearest] = [...this.#stands.values()].sort((a, b) => metresTo(a) - metresTo(b));
    if (!nearest) return;
    const { position, wreckage: { fruit, share, cloth } } = nearest, random = this.#random;
    const scatter = (count: number, stuff: Stuff, plan: Throw) => {
      const model = this.#models.get(stuff.model);
      for (let made = 0; made < count; made++) {
        const scale = (stuff.fruit?.metres ?? 1) * (0.85 + 0.3 * random());
        const piece = this.#pieces.take().become(model, stuff, cloth, scale);
        startIn(piece, plan, position, random);
        launch(piece, plan, position, blow, random);
      }
    };
    scatter(share * this.#fruitPerStand, fruit, THROWS.fruit);
    scatter(PER_STAND.planks, PLANK, THROWS.plank);
    scatter(PER_STAND.rags, RAG, THROWS.rag);
    this.#clutter.knockOver(
      position,
      (at) => vec3.distance(at, position) < BLAST_METRES,
      (loose) => launch(this.#loosen(loose), THROWS.plank, position, blow, random),
    );
  }

  #loosen({ prop: { position, scale }, model, rotation, paint }: LooseProp): Piece {
    const piece = this.#pieces.take().become(model, CLUTTER, paint, scale);
    vec3.set(piece.position, position[0], position[1] + model.middleHeight * scale, position[2]);
    quat.copy(piece.rotation, rotation);
    return piece;
  }

  #runOver(piece: Piece, bumpers: Bumper[]): void {
    for (const bumper of bumpers) {
      if (!bumper.touches(piece.position, 0)) continue;
      const isUnderWheels = piece.position[1] - bumper.position[1] < 2 * piece.scale;
      const isSquashed = isUnderWheels && this.#isSquashed(piece, bumper.speed, "wheel") &&
        this.#around.drop(piece.position, piece.scale);
      if (isSquashed) this.#squash(piece);
      else bumper.kick(piece, this.#random);
      return;
    }
  }

  #move(piece: Piece, seconds: number): void {
    const impact = piece.move(seconds, this.#around);
    const { normal, isBroad } = this.#around;
    if (isBroad && this.#isSquashed(piece, impact, normal[1] > 0 ? "ground" : "wall")) {
      this.#squash(piece);
    }
  }

  #isSquashed({ stuff }: Piece, speed: number, by: keyof typeof SQUASH): boolean {
    const { metresPerSecond, share } = SQUASH[by];
    return stuff.fruit !== undefined && speed > metresPerSecond && this.#random() < share;
  }

  #squash(piece: Piece): void {
    const { splatMetres, juice } = piece.stuff.fruit!, { normal } = this.#around;
    vec3.scaleAndAdd(piece.position, piece.position, normal, -piece.scale);
    this.#splats!.add(piece.position, normal, splatMetres, juice, this.#random());
    piece.model = undefined;
    piece.isAsleep = true;
  }
}

const placeKey = ([x, , z]: Vec3) => Math.round(z) * 8192 + Math.round(x);
