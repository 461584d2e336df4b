// Every view straight to the target unless a render scale makes them smaller.

import { DirectSurface, type Portion } from "../direct_surface.ts";
import type { Recording } from "../encoder.ts";
import { CopyPass } from "../passes/copy_pass.ts";
import type { Stage } from "../stage.ts";
import type { Shot, WorldPainter } from "../world_painter.ts";
import { type Canvas, isEmpty, NAVY, type Path } from "./path.ts";

export class DirectPath implements Path {
  readonly #stage: Stage;
  readonly #world: WorldPainter;
  readonly #surface: DirectSurface;
  /** Made when first asked for, since a scale of 1 does without it. */
  #enlarger: CopyPass | undefined;

  constructor(stage: Stage, world: WorldPainter) {
    this.#stage = stage;
    this.#world = world;
    this.#surface = new DirectSurface(stage, "world");
  }

  paint(frame: Recording, { target, whole, areas }: Canvas, shots: Shot[]): void {
    const world = this.#world, surface = this.#surface;
    const { texture, view } = target;
    const isFullSize = whole.width === texture.width && whole.height === texture.height;
    const panes = world.prepare(frame, shots, areas.map(({ from }) => from));
    surface.resize(whole.width, whole.height);
    const portions = panes.map((pane, slot): Portion => ({
      area: areas[slot].from,
      bindings: pane.bindings,
      opaque: [
        (pass) => world.drawModels(pass, pane, shots[slot].scene),
        (pass) => world.drawSurroundings(pass, pane),
      ],
      blended: (pass) => world.drawVeils(pass, pane, shots[slot]),
    })).filter((_, slot) => !isEmpty(areas[slot]));
    surface.paint(frame, portions, NAVY, isFullSize ? target : undefined);
    if (isFullSize) return;

    this.prepareToScale();
    const pass = frame.beginPass({
      label: "enlarge",
      colorAttachments: [{ view, loadOp: "clear", clearValue: NAVY, storeOp: "store" }],
    });
    this.#enlarger!.draw(pass, texture, surface, areas);
    pass.end();
  }

  prepareToScale(): void {
    const { device, format } = this.#stage;
    this.#enlarger ??= new CopyPass(device, { format });
  }
}
