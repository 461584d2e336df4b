// Paints a view's beam map: the shade round walls and under figures, and a fan of light
// for each lantern.

import type { Course } from "../../course/mod.ts";
import type { Body, Lantern, Scene } from "../../scene/mod.ts";
import { drawStreams, floatStream, indexStream } from "../buffers.ts";
import type { FloatStream, IndexStream } from "../buffers.ts";
import type { Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import source from "../shaders/beam_map.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import type { Models } from "../world/models.ts";
import { starOf } from "../world/star.ts";
import type { Bounds } from "./beam_map.ts";
import { type Eyesight, traceFan } from "./fan.ts";
import { type Patch, patchesOf, roofsOf } from "./patches.ts";

const MOST_VERTICES = 16384;
const VERTEX_FLOATS = 5;

/** What a vertex gives as its share of a lantern's reach, to be lit by none. */
const UNLIT = 2;

/** Whose sight is shown where nobody on foot is followed. */
const STANDING_METRES = 1.75;

const WALL_SHADE = 0.9;

/** The blot under a figure or a thing. Its radius is a share of the model's. */
const BLOT = { sides: 8, radius: 0.62, shade: 1, offset: [0.1, 0.08] };

export class BeamPass {
  readonly #sight: Eyesight;
  readonly #models: Models;
  readonly #patches: Patch[];
  readonly #roofs: Bounds[];
  readonly #pipeline: Pipeline;
  readonly #vertices: FloatStream;
  readonly #indices: IndexStream;

  constructor(stage: Stage, models: Models, { track }: Course, sight: Eyesight) {
    this.#sight = sight;
    this.#models = models;
    this.#patches = patchesOf(track.data.solids, sight.walls.floor);
    this.#roofs = roofsOf(track.data.solids, sight.walls.floor);
    this.#pipeline = stage.pipeline({
      label: "beam map",
      source,
      vertices: ["float32x2", "float32x3"],
      kind: "map",
    });
    this.#vertices = floatStream(stage.device, "beam vertices", MOST_VERTICES * VERTEX_FLOATS);
    this.#indices = indexStream(stage.device, "beam indices", 6 * MOST_VERTICES);
  }

  /** Gives the lanterns that are on the map. */
  paint(frame: Recording, pane: Pane, scene: Scene): Lantern[] {
    const map = pane.beamMap!;
    const lanterns = map.aim(pane.view, this.#sight.walls.floor, scene.lanterns ?? [], this.#roofs);
    const stature = starOf(pane.view, scene.racers)?.motion.statureMetres ?? STANDING_METRES;
    this.#vertices.length = this.#indices.length = 0;
    for (const lantern of lanterns) this.#addFan(lantern, stature, scene);
    for (const { body } of scene.racers) this.#addBlot(body, 1);
    for (const { body, scale, opacity } of scene.things) {
      if (opacity >= 1 && pane.view.seesSphere(...body.position, 1)) this.#addBlot(body, scale);
    }
    for (const patch of this.#patches) {
      if (map.meets(patch.bounds)) this.#addPatch(patch);
    }
    this.#vertices.upload(pane.slot);
    this.#indices.upload(pane.slot);
    const pass = frame.beginPass({
      label: "beam map",
      colorAttachments: [{ view: map.texture, loadOp: "clear", storeOp: "store" }],
    });
    pass.setBindGroup(0, pane.bindingsWithoutWakes);
    drawStreams(pass, this.#pipeline, this.#vertices, this.#indices);
    pass.end();
    return lanterns;
  }

  #addFan(lantern: Lantern, stature: number, { clouds }: Scene): void {
    const { position: [x, , z], alarm } = lantern;
    const hub = this.#add(x, z, 0, alarm, 0);
    traceFan(this.#sight, lantern, stature, clouds, (dirX, dirZ, metres) => {
      const tip = this.#add(
        x + dirX * metres,
        z + dirZ * metres,
        metres / lantern.metres,
        alarm,
        0,
      );
      if (tip > hub + 1) this.#join(hub, tip - 1, tip);
    });
  }

  #addBlot({ model, position }: Body, scale: number): void {
    const radius = BLOT.radius * scale * this.#models.get(model).radius;
    const x = position[0] + BLOT.offset[0], z = position[2] + BLOT.offset[1];
    const hub = this.#add(x, z, UNLIT, 0, BLOT.shade);
    for (let side = 0; side < BLOT.sides; side++) {
      const angle = 2 * Math.PI * side / BLOT.sides;
      const rim = this.#add(
        x + radius * Math.cos(angle),
        z + radius * Math.sin(angle),
        UNLIT,
        0,
        0,
      );
      this.#join(hub, rim, side > 0 ? rim - 1 : hub + BLOT.sides);
    }
  }

  #addPatch({ inner, outer, isHollow }: Patch): void {
    const { length } = inner, first = this.#vertices.length / VERTEX_FLOATS;
    for (const corner of inner) this.#add(corner[0], corner[1], UNLIT, 0, WALL_SHADE);
    for (const corner of outer) this.#add(corner[0], corner[1], UNLIT, 0, 0);
    for (let corner = 0; corner < length; corner++) {
      const one = first + corner, next = first + (corner + 1) % length;
      if (!isHollow && corner > 0 && next > first) this.#join(first, one, next);
      this.#join(one, next, next + length);
      this.#join(one, next + length, one + length);
    }
  }

  #add(x: number, z: number, along: number, alarm: number, shade: number): number {
    const vertices = this.#vertices, index = vertices.length / VERTEX_FLOATS;
    if (!vertices.hasRoomFor(VERTEX_FLOATS)) return index;
    vertices.push(x);
    vertices.push(z);
    vertices.push(along);
    vertices.push(alarm);
    vertices.push(shade);
    return index;
  }

  #join(a: number, b: number, c: number): void {
    if (Math.max(a, b, c) >= MOST_VERTICES) return;
    this.#indices.push(a);
    this.#indices.push(b);
    this.#indices.push(c);
  }
}
