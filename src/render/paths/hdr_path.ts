// Each view on a film of its own, in these passes: mirror, solids, sea and sky, veils.

import { MOST_PLAYERS } from "../../scene/mod.ts";
import type { Encoder, Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { CopyPass } from "../passes/copy_pass.ts";
import type { Stage } from "../stage.ts";
import { Surface } from "../surface.ts";
import type { Shot, WorldPainter } from "../world_painter.ts";
import { type Canvas, isEmpty, type Path } from "./path.ts";

const NOTHING: GPUColor = [0, 0, 0, 30000];

interface Film {
  key: Pane;
  picture: Surface;
  mirror: Surface;
  buffer: GPUBuffer;
  copier: CopyPass;
  bindings?: GPUBindGroup;
  mirrorBindings?: GPUBindGroup;
}

export class HdrPath implements Path {
  readonly #stage: Stage;
  readonly #world: WorldPainter;
  readonly #films: Film[] = [];

  constructor(stage: Stage, world: WorldPainter) {
    this.#stage = stage;
    this.#world = world;
  }

  paint(frame: Recording, { areas }: Canvas, shots: Shot[]): boolean {
    const world = this.#world, stage = this.#stage;
    world.prepare(frame, shots, areas.map(({ from }) => from)).forEach((pane, slot) => {
      if (isEmpty(areas[slot])) return;
      const film = this.#films[slot] ??= {
        key: pane,
        picture: new Surface(stage, "world"),
        mirror: new Surface(stage, "mirror"),
        buffer: stage.uniformBuffer(),
        copier: new CopyPass(stage.device, { format: stage.targetFormat }),
      };
      const { picture, mirror } = film, { width, height } = pane.size;
      const share = stage.tier.hdr!.mirrorShare;
      if (film.key !== pane || picture.width !== width || picture.height !== height) {
        film.key = pane;
        picture.resize(width, height);
        mirror.resize(Math.ceil(width * share), Math.ceil(height * share));
        const own = { wakeMap: pane.wakeMap, behind: picture.kept, mirror: mirror.colour };
        film.bindings = stage.bind(pane.buffer, own);
        film.mirrorBindings = stage.bind(film.buffer);
      }
      const { scene } = shots[slot];
      const view = pane.view.mirrored();
      world.uniforms.setView(view, mirror);
      stage.device.queue.writeBuffer(film.buffer, 0, world.uniforms.bytes);
      let pass = frame.beginPass(mirror.describePass(mirror.colour, NOTHING));
      pass.setBindGroup(0, film.mirrorBindings!);
      world.drawMirrored(
        pass,
        { view, slot: slot + MOST_PLAYERS, detail: pane.detail * share },
        scene,
      );
      pass.end();
      pass = frame.beginPass(picture.describePass(picture.colour, NOTHING, false));
      pass.setBindGroup(0, film.bindings!);
      world.drawSolids(pass, pane, scene);
      pass.end();
      picture.keep(frame);
      pass = frame.beginPass(picture.describePass(picture.colour, undefined, false));
      pass.setBindGroup(0, film.bindings!);
      world.drawSeaAndSky(pass, pane);
      pass.end();
      picture.keep(frame);
      pass = frame.beginPass(picture.describePass(picture.colour));
      pass.setBindGroup(0, film.bindings!);
      world.drawVeils(pass, pane, shots[slot]);
      pass.end();
    });
    return false;
  }

  show(pass: Encoder, { target, areas }: Canvas): void {
    areas.forEach((area, slot) => {
      if (isEmpty(area)) return;
      const { copier, picture } = this.#films[slot];
      copier.draw(pass, target, picture, [{ from: { ...area.from, x: 0, y: 0 }, to: area.to }]);
    });
  }
}
