// Paints what lies on the water behind and under each boat into a map of the sea ahead of the eye.
// The water reads it once, which costs far less than blending each wake over the picture.

import {
  cellIndices,
  drawStreams,
  type FloatStream,
  floatStream,
  type IndexStream,
  indexStream,
} from "../buffers.ts";
import type { Rib } from "../effects/wakes.ts";
import type { Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import source from "../shaders/wake.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

/** For all that is not a wake, and for each second that wakes last. */
const MOST_RIBS = { besides: 2300, perSecond: 120 };
const VERTEX_FLOATS = 6;

/** No part of a ribbon is much further than this from a rib, even on a wave. */
const RIB_SPACING_METRES = 6;

/** A rib has a vertex in its middle too, or a widening ribbon's marks would zigzag. */
const ACROSS = [-1, 0, 1];
const CELL = cellIndices(0, ACROSS.length);

export class WakePass {
  readonly #pipeline: Pipeline;
  readonly #vertices: FloatStream;
  readonly #indices: IndexStream;

  constructor(stage: Stage) {
    this.#pipeline = stage.pipeline({
      label: "wakes",
      source,
      vertices: ["float32x2", "float32x4"],
      kind: "map",
    });
    const ribs = Math.ceil(MOST_RIBS.besides + MOST_RIBS.perSecond * stage.tier.wakeSeconds);
    this.#vertices = floatStream(
      stage.device,
      "wake vertices",
      ribs * ACROSS.length * VERTEX_FLOATS,
    );
    this.#indices = indexStream(stage.device, "wake indices", ribs * ACROSS.length * 6);
  }

  /** The first of `groups` have first claim on the room. */
  paint(frame: Recording, pane: Pane, ...groups: Rib[][][]): void {
    this.#vertices.length = this.#indices.length = 0;
    for (const ribbons of groups) {
      for (const ribs of ribbons) {
        const floats = ribs.length * ACROSS.length * VERTEX_FLOATS;
        if (this.#vertices.hasRoomFor(floats) && shows(pane, ribs)) this.#addRibbon(ribs);
      }
    }
    this.#vertices.upload(pane.slot);
    this.#indices.upload(pane.slot);
    const pass = frame.beginPass({
      label: "wakes",
      colorAttachments: [{ view: pane.wakeMap, loadOp: "clear", storeOp: "store" }],
    });
    pass.setBindGroup(0, pane.bindingsWithoutWakes);
    drawStreams(pass, this.#pipeline, this.#vertices, this.#indices);
    pass.end();
  }

  #addRibbon(ribs: Rib[]): void {
    const vertices = this.#vertices;
    for (const rib of ribs) {
      const before = vertices.length / VERTEX_FLOATS - ACROSS.length;
      for (let cell = 0; cell < ACROSS.length - 1 && rib !== ribs[0]; cell++) {
        for (let corner = 0; corner < CELL.length; corner++) {
          this.#indices.push(before + cell + CELL[corner]);
        }
      }
      for (let column = 0; column < ACROSS.length; column++) {
        const side = ACROSS[column];
        vertices.push(rib.x + rib.rightX * rib.halfWidth * side);
        vertices.push(rib.z + rib.rightZ * rib.halfWidth * side);
        vertices.push(side);
        vertices.push(rib.middleFoam);
        vertices.push(rib.edgeFoam);
        vertices.push(rib.shadow);
      }
    }
  }
}

function shows(pane: Pane, ribs: Rib[]): boolean {
  for (let index = 0; index < ribs.length; index++) {
    const { x, z, halfWidth } = ribs[index];
    if (pane.showsWakesAt(x, z, halfWidth + RIB_SPACING_METRES)) return true;
  }
  return false;
}
