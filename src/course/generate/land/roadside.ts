import type { Point } from "../../../scene/mod.ts";
import type { Dresser } from "../dresser.ts";
import { headingOf, metresBetween, pointBetween, turnBetween } from "../maths.ts";

/** The sines of the turns, over four points, from which a bend has boards and has tyres. */
const BEND = { boards: 0.3, tyres: 0.42, besideMetres: 6, boardTurnDegrees: 30 };
const GRANDSTAND = { alongMetres: 17, besideMetres: 23, clearMetres: 6, roomMetres: 11 };
const FENCE = { panelMetres: 6, besideMetres: 4.5, mostStepMetres: 0.45 };

/** Whether a circle is off every road, and off lava, ice and fords. */
type IsClear = (at: Point, room: number) => boolean;

/** Puts up what lines the road. */
export class Roadside {
  readonly #dresser: Dresser;
  readonly #halfWidth: number;
  readonly #isClear: IsClear;

  constructor(dresser: Dresser, roadMetres: number, isClear: IsClear) {
    this.#dresser = dresser;
    this.#halfWidth = roadMetres / 2;
    this.#isClear = isClear;
  }

  /** One on each side of the start. */
  raiseGrandstands(): void {
    const { alongMetres, besideMetres, clearMetres, roomMetres } = GRANDSTAND;
    const [start] = this.#dresser.route.gates;
    for (const side of [-1, 1]) {
      const [x, z] = start.beside(side * besideMetres), along = side * alongMetres;
      const at: Point = [x + along * start.aheadX, z + along * start.aheadZ];
      if (!this.#isFirm(at, clearMetres)) continue;
      const heading = headingOf(start.aheadX, start.aheadZ) - 90 * side;
      this.#dresser.place("grandstand", at, heading, 1, roomMetres);
    }
  }

  /** Boards and walls of tyres take turns round the outside of sharp bends. */
  signpost(): void {
    const dresser = this.#dresser;
    for (const point of dresser.route.points.filter(({ index }) => index % 2 === 0)) {
      const bend = turnBetween(point.previous.previous, point.next.next);
      const isBoard = point.index % 4 === 0;
      if (Math.abs(bend) < (isBoard ? BEND.boards : BEND.tyres)) continue;
      const at = point.beside(-Math.sign(bend) * (this.#halfWidth + BEND.besideMetres));
      if (!this.#isFirm(at) || !dresser.isFree(at, 2)) continue;
      // Each lies along the road, so that a board's arrows point on round the bend.
      const along = headingOf(point.aheadX, point.aheadZ) - 90;
      const inwards = BEND.boardTurnDegrees * Math.sign(bend);
      if (isBoard) {
        dresser.place("chevron-board", at, along + inwards, 1, 3, "forward");
        dresser.place("chevron-board", at, along + 180 - inwards, 1, 3, "reverse");
      } else dresser.place("tyre-wall", at, along, 1, 3);
    }
  }

  /** On both sides. A panel is level, so it is left out where the verge is steep. */
  putUpFence(from: Point, metres: number): void {
    const dresser = this.#dresser, { terrain } = dresser;
    const { panelMetres, besideMetres, mostStepMetres } = FENCE;
    const first = dresser.nearest.to(...from);
    for (const right of [-1, 1].map((side) => side * (this.#halfWidth + besideMetres))) {
      let point = first, post = first.beside(right);
      for (let done = 0; done < metres; done += panelMetres) {
        while (metresBetween(post, point.beside(right)) < panelMetres) point = point.next;
        const towards = point.beside(right);
        const next = pointBetween(post, towards, panelMetres / metresBetween(post, towards));
        const at = pointBetween(post, next, 0.5);
        const step = Math.abs(terrain.heightAt(...next) - terrain.heightAt(...post));
        if (step < mostStepMetres && this.#isFirm(at) && dresser.isFree(at, 1)) {
          dresser.place("fence", at, headingOf(next[0] - post[0], next[1] - post[1]) + 90, 1, 2);
        }
        post = next;
      }
    }
  }

  #isFirm(at: Point, room = 0.5): boolean {
    const { height, slope } = this.#dresser.survey(at);
    return height > 0.3 && slope < 0.4 && this.#isClear(at, room);
  }
}
