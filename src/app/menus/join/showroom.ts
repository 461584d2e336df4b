// The front of a player's card: a turning boat and its figures, and the way to the assists.

import { BOAT_NAMES, seatColour, showroomBody } from "../../../game/mod.ts";
import type { Action, Quat } from "../../../scene/mod.ts";
import {
  ACROSS,
  type Area,
  type Cue,
  cutBottom,
  drawArrow,
  drawLine,
  type Easel,
  FOCUS,
  Glide,
  inset,
  middleOf,
  modelTitle,
  paints,
  ROW,
  scaleAbout,
  tween,
  wrapped,
} from "../../../ui/mod.ts";
import type { Profile } from "../../storage/mod.ts";
import { drawFigures, figuresHeight, figuresOf } from "./figures.ts";

const { INK, LEMON, LIME, MIST, shaded, WHITE } = paints;
const POOL = shaded("#4ab0ff", "#d4f6ff");
const WATER = shaded("#3fe8e0", "#0f9ce8");
const WATER_SHARE = 0.62;
/** Room is left under an exhibit for its near end, so it is lowered to look as if it floats. */
const SINK = 0.06;
/** Foam that runs past: each streak's depth and length, as shares of the water's. */
const STREAKS = [[0.2, 0.16], [0.52, 0.26], [0.84, 0.2]];
const RUN = tween(0, 1, { seconds: 2.4, easing: "linear", loop: "repeat" });
const BAR_HEIGHT = 34;
const ASSISTS_HEIGHT = 26;
const GAP = 5;
const TURN_RADIANS_PER_SECOND = 0.8;
const FIRST_TURN_RADIANS = 2.3;
const SPIN_IN = tween(-2.2, 0, { seconds: 0.5 });
const GROW = tween(0.6, 1, { seconds: 0.2 });
const STAMP = tween(1.12, 1, { seconds: 0.35, easing: "spring" });

export interface ShowroomView {
  profile: Profile;
  seat: number;
  /** Where the player's cursor is, or why they have none. */
  state: "name" | "boat" | "assists" | "ready" | "dozing";
  /** What the mouse does: it puts the cursor somewhere, and may then act. */
  point(stop: "boat" | "assists", action?: Action): Cue | undefined;
}

export class Showroom {
  readonly #figures = new Glide<number[]>({ seconds: 0.25 });
  #shown?: { vehicle: string };
  readonly #readiness = {};

  /** Whether the action changed the boat. */
  static browse(profile: Profile, action: Action): boolean {
    const by = ACROSS[action], at = BOAT_NAMES.indexOf(profile.vehicle);
    if (by) profile.vehicle = BOAT_NAMES[wrapped(at + by, BOAT_NAMES.length)];
    return by !== undefined;
  }

  draw(easel: Easel, area: Area, view: ShowroomView): void {
    const [upper, assists] = cutBottom(area, ASSISTS_HEIGHT, GAP);
    const [top, figures] = cutBottom(upper, figuresHeight(area.width), GAP);
    const [pool, bar] = cutBottom(top, BAR_HEIGHT, GAP);
    const { profile, state, point } = view;
    easel.spot(top, {
      hover: () => point("boat"),
      click: () => point("boat", state === "ready" ? "cancel" : "confirm"),
      wheel: (by) => point("boat", by > 0 ? "next" : "previous"),
    });
    this.#drawBoat(easel, pool, view);
    if (state === "ready") this.#drawReady(easel, bar);
    else if (state === "dozing") drawCall(easel, bar);
    else drawChooser(easel, bar, view);
    drawFigures(
      easel,
      figures,
      this.#figures.towards(figuresOf(profile.vehicle), easel.seconds),
    );

    easel.panel(assists, state === "assists" ? FOCUS : ROW);
    const { autoAccelerate, steering, handicap } = profile.assists;
    const count =
      [autoAccelerate, steering, handicap, profile.comfortCamera].filter(Boolean).length;
    const words = inset(assists, 12, 0),
      paint = (usual = WHITE) => state === "assists" ? INK : usual;
    drawLine(easel, words, "Assists", { size: 17, paint: paint() });
    const tally = { size: 17, paint: paint(count ? LEMON : MIST), align: "right" } as const;
    drawLine(easel, words, count ? `${count} on` : "Off", tally);
    easel.spot(assists, {
      hover: () => point("assists"),
      click: () => point("assists", "confirm"),
    });
  }

  #drawBoat(easel: Easel, pool: Area, { profile: { vehicle }, seat }: ShowroomView): void {
    if (this.#shown?.vehicle !== vehicle) this.#shown = { vehicle };
    const age = easel.ageOf(this.#shown);
    const half = (FIRST_TURN_RADIANS + SPIN_IN(age) + TURN_RADIANS_PER_SECOND * age) / 2;
    const rotation: Quat = [0, Math.sin(half), 0, Math.cos(half)];
    easel.box(pool, POOL);
    drawSwell(easel, pool);
    scaleAbout(easel, pool, GROW(age), () => {
      easel.exhibit({ ...pool, top: pool.top + SINK * pool.height }, {
        ...showroomBody(vehicle, seat),
        rotation,
      }, seatColour(seat));
    });
  }

  #drawReady(easel: Easel, bar: Area): void {
    scaleAbout(easel, bar, STAMP(easel.ageOf(this.#readiness)), () => {
      const { x, y } = middleOf(bar);
      easel.panel(bar, LIME);
      const width = easel.painter.text("READY!", x + 14, y, {
        size: 25,
        paint: INK,
        align: "centre",
      });
      easel.painter.icon("tick", x - width / 2 - 4, y, 22, INK);
    });
  }
}

function drawSwell(easel: Easel, pool: Area): void {
  const [, water] = cutBottom(pool, WATER_SHARE * pool.height);
  easel.box(water, WATER);
  STREAKS.forEach(([depth, length], index) => {
    const share = RUN(easel.seconds + 0.9 * index),
      width = length * water.width * Math.sin(Math.PI * share);
    const left = water.left + share * (water.width - width);
    easel.panel({ left, top: water.top + depth * water.height, width, height: 3 }, WHITE);
  });
}

function drawCall(easel: Easel, bar: Area): void {
  easel.panel(bar, paints.CORAL);
  drawLine(easel, inset(bar, 8, 0), "Press to join", { size: 24, paint: WHITE, align: "centre" });
}

function drawChooser(easel: Easel, bar: Area, { profile, state, point }: ShowroomView): void {
  const paint = state === "boat" ? INK : WHITE, { x, y } = middleOf(bar);
  easel.panel(bar, state === "boat" ? FOCUS : ROW);
  drawLine(easel, inset(bar, 34, 0), modelTitle(profile.vehicle), {
    size: 24,
    paint,
    align: "centre",
  });
  for (const [action, by] of Object.entries(ACROSS)) {
    const at = x + by * (bar.width / 2 - 20);
    const button = { ...bar, left: at - 26, width: 52 };
    const isAimedAt = easel.spot(button, { click: () => point("boat", action as Action) });
    drawArrow(easel, at, y, by, isAimedAt ? 21 : 16, paint);
  }
}
