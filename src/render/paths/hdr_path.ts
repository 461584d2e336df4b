// The lamps' shadows once, and then each view on a film of its own: the sun's shadows, the mirror,
// solids, sea and sky, veils, and the darkroom.

import { MOST_PLAYERS } from "../../scene/mod.ts";
import type { Encoder, Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { ShadowPass } from "../passes/shadow_pass.ts";
import { Darkroom } from "../post/darkroom.ts";
import { motionOf } from "../post/motion.ts";
import type { Stage } from "../stage.ts";
import type { Shot, WorldPainter } from "../world_painter.ts";
import { Film } from "./film.ts";
import { type Canvas, isEmpty, type Path } from "./path.ts";

/** Black, and as far off as the sky. */
const NOTHING: GPUColor = [0, 0, 0, 30000];

/** Ripples break a reflection up, so it needs less detail than even its pixels could show. */
const MIRROR_DETAIL = 0.6;

export class HdrPath implements Path {
  readonly #stage: Stage;
  readonly #world: WorldPainter;
  readonly #shadows: ShadowPass;
  readonly #darkroom: Darkroom;
  readonly #films: Film[] = [];

  constructor(stage: Stage, world: WorldPainter) {
    this.#stage = stage;
    this.#world = world;
    this.#shadows = new ShadowPass(stage, world.cast);
    this.#darkroom = new Darkroom(stage);
  }

  paint(frame: Recording, { target, areas }: Canvas, shots: Shot[]): void {
    const world = this.#world;
    const panes = world.prepare(frame, shots, areas.map(({ from }) => from));
    for (const spare of this.#films.splice(panes.length)) spare?.destroy();
    this.#shadows.paintLamps(frame, panes[0], world.lamps.shadowed, shots[0].scene);
    const exposures = panes.flatMap((pane, slot) => {
      if (isEmpty(areas[slot])) return [];
      const film = this.#filmFor(pane), shot = shots[slot];
      if (world.hasShadows) this.#shadows.paintSun(frame, pane, film.sunShadows, shot.scene);
      frame.submit();
      const showsWater = world.showsWater(pane);
      if (showsWater) this.#paintMirror(frame, pane, film, shot);
      this.#paintPicture(frame, pane, film, shot, showsWater);
      this.#stage.device.queue.writeBuffer(film.print.motion, 0, motionOf(shot, world.cast.models));
      this.#darkroom.develop(frame, film.print);
      return [{ area: areas[slot].to, bindings: film.print.finish }];
    });
    this.#darkroom.finish(frame, target, exposures);
  }

  #paintMirror(frame: Recording, pane: Pane, film: Film, { scene }: Shot): void {
    const { device, tier } = this.#stage, { uniforms } = this.#world, { mirror } = film;
    const view = pane.view.mirrored();
    uniforms.setView(view, mirror);
    uniforms.setCascades(pane.cascades);
    device.queue.writeBuffer(film.mirrorUniforms, 0, uniforms.bytes);
    const pass = frame.beginPass(mirror.describePass(mirror.colour, NOTHING));
    const detail = pane.detail * tier.hdr!.mirrorShare * MIRROR_DETAIL;
    pass.setBindGroup(0, film.mirrorBindings);
    this.#world.drawMirrored(pass, { view, slot: MOST_PLAYERS + pane.slot, detail }, scene);
    pass.end();
  }

  /** Each layer can read what was drawn before it. */
  #paintPicture(
    frame: Recording,
    pane: Pane,
    { picture, bindings }: Film,
    shot: Shot,
    showsWater: boolean,
  ): void {
    const world = this.#world;
    const layers: Record<string, (pass: Encoder) => void> = {
      "solids": (pass) => {
        world.drawModels(pass, pane, shot.scene);
        world.drawLand(pass, pane);
      },
      "sea and sky": (pass) => world.drawSeaAndSky(pass, pane),
      "veils": (pass) => world.drawVeils(pass, pane, shot),
    };
    Object.entries(layers).forEach(([label, draw], index, { length }) => {
      // The sky alone reads nothing.
      if (index > (showsWater ? 0 : 1)) picture.keep(frame);
      const clearValue = index === 0 ? NOTHING : undefined;
      const plan = picture.describePass(picture.colour, clearValue, index === length - 1);
      const pass = frame.beginPass({ ...plan, label });
      pass.setBindGroup(0, bindings);
      draw(pass);
      pass.end();
      frame.submit();
    });
  }

  #filmFor(pane: Pane): Film {
    const films = this.#films;
    if (!films[pane.slot]?.suits(pane)) {
      films[pane.slot]?.destroy();
      films[pane.slot] = new Film(this.#stage, this.#darkroom, pane, this.#shadows.lampMaps);
    }
    return films[pane.slot];
  }
}
