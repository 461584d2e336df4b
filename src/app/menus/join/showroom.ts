// The front of a player's card: a turning vehicle and its figures, their team, and the way to the assists.

import { seatColour, showroomBody, type VehicleName } from "../../../game/mod.ts";
import { type Action, type Quat, TEAMS } from "../../../scene/mod.ts";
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
  type Paint,
  paints,
  ROW,
  scaleAbout,
  tween,
} from "../../../ui/mod.ts";
import { THIEF_EXHIBIT } from "../../backdrop_match.ts";
import type { Profile } from "../../storage/mod.ts";
import { drawFigures, figuresHeight, figuresOf } from "./figures.ts";
import { type Garage, vehicleIn } from "./garage.ts";

const { INK, LEMON, LIME, MIST, shaded, WHITE } = paints;
/** What lies behind an exhibit, and what it stands on. */
const SETTINGS = {
  sea: [shaded("#4ab0ff", "#d4f6ff"), shaded("#3fe8e0", "#0f9ce8")],
  land: [shaded("#4ab0ff", "#fff0c8"), shaded("#f0c078", "#c07a3c")],
  amphibious: [shaded("#4ab0ff", "#d4f6ff"), shaded("#8ad84c", "#14b8c8")],
  night: [shaded("#2a2f7c", "#7c8cd8"), shaded("#6c7cb0", "#3a4478")],
};
const FLOOR_SHARE = 0.62;
/** Room is left under an exhibit for its near end, so it is lowered to look as if it floats. */
const SINK = 0.06;
/** What runs past: each streak's depth and length, as shares of the floor's. */
const STREAKS = [[0.2, 0.16], [0.52, 0.26], [0.84, 0.2]];
const RUN = tween(0, 1, { seconds: 2.4, easing: "linear", loop: "repeat" });
const BAR_HEIGHT = 34;
const ASSISTS_HEIGHT = 26;
const TEAM_HEIGHT = 30;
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
  state: "name" | "vehicle" | "team" | "assists" | "ready" | "dozing";
  /** What the mouse does: it puts the cursor somewhere, and may then act. */
  point(stop: "vehicle" | "team" | "assists", action?: Action): Cue | undefined;
}

export class Showroom {
  readonly #figures = new Glide<number[]>({ seconds: 0.25 });
  #shown?: { vehicle?: string };
  readonly #readiness = {};

  constructor(private readonly garage: Garage) {}

  draw(easel: Easel, area: Area, view: ShowroomView): void {
    const [upper, assists] = cutBottom(area, ASSISTS_HEIGHT, GAP);
    const { garage } = this, vehicle = vehicleIn(garage, view.profile);
    const [middle, team] = garage.hasTeams ? cutBottom(upper, TEAM_HEIGHT, GAP) : [upper];
    const [top, figures] = garage.slot
      ? cutBottom(middle, figuresHeight(area.width), GAP)
      : [middle];
    const [pool, bar] = cutBottom(top, BAR_HEIGHT, GAP);
    const { profile, state, point } = view;
    easel.spot(top, {
      hover: () => point("vehicle"),
      click: () => point("vehicle", state === "ready" ? "cancel" : "confirm"),
      wheel: (by) => point("vehicle", by > 0 ? "next" : "previous"),
    });
    this.#drawExhibit(easel, pool, vehicle, view);
    if (state === "ready") this.#drawReady(easel, bar);
    else if (state === "dozing") drawCall(easel, bar);
    else drawChooser(easel, bar, "vehicle", modelTitle(vehicle ?? "thief"), view, !!garage.slot);
    if (figures) {
      const shares = figuresOf(vehicle!, garage.fleet);
      drawFigures(easel, figures, this.#figures.towards(shares, easel.seconds));
    }
    if (team) drawTeam(easel, team, view);

    easel.panel(assists, state === "assists" ? FOCUS : ROW);
    const count = garage.aids.filter((aid) => ({ ...profile, ...profile.assists })[aid]).length;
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

  #drawExhibit(
    easel: Easel,
    pool: Area,
    vehicle: VehicleName | undefined,
    { seat, profile }: ShowroomView,
  ): void {
    if (!this.#shown || this.#shown.vehicle !== vehicle) this.#shown = { vehicle };
    const age = easel.ageOf(this.#shown);
    const half = (FIRST_TURN_RADIANS + SPIN_IN(age) + TURN_RADIANS_PER_SECOND * age) / 2;
    const rotation: Quat = [0, Math.sin(half), 0, Math.cos(half)];
    const [sky, floor] = SETTINGS[vehicle ? this.garage.kind : "night"];
    const team = this.garage.hasTeams && TEAMS[profile.team ?? -1];
    easel.box(pool, sky);
    drawFloor(easel, pool, floor);
    scaleAbout(easel, pool, GROW(age), () => {
      easel.exhibit({ ...pool, top: pool.top + SINK * pool.height }, {
        ...vehicle ? showroomBody(vehicle, seat) : THIEF_EXHIBIT,
        rotation,
      }, team ? team.colour : seatColour(seat));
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

function drawFloor(easel: Easel, pool: Area, paint: Paint): void {
  const [, floor] = cutBottom(pool, FLOOR_SHARE * pool.height);
  easel.box(floor, paint);
  STREAKS.forEach(([depth, length], index) => {
    const share = RUN(easel.seconds + 0.9 * index),
      width = length * floor.width * Math.sin(Math.PI * share);
    const left = floor.left + share * (floor.width - width);
    easel.panel({ left, top: floor.top + depth * floor.height, width, height: 3 }, WHITE);
  });
}

function drawCall(easel: Easel, bar: Area): void {
  easel.panel(bar, paints.CORAL);
  drawLine(easel, inset(bar, 8, 0), "Press to join", { size: 24, paint: WHITE, align: "centre" });
}

function drawTeam(easel: Easel, bar: Area, view: ShowroomView): void {
  easel.spot(bar, { hover: () => view.point("team"), click: () => view.point("team", "next") });
  drawChooser(easel, bar, "team", TEAMS[view.profile.team ?? -1]?.name ?? "Either team", view);
}

function drawChooser(
  easel: Easel,
  bar: Area,
  stop: "vehicle" | "team",
  label: string,
  { state, point }: ShowroomView,
  hasArrows = true,
): void {
  const paint = state === stop ? INK : WHITE, { x, y } = middleOf(bar);
  easel.panel(bar, state === stop ? FOCUS : ROW);
  drawLine(easel, inset(bar, 34, 0), label, { size: 0.7 * bar.height, paint, align: "centre" });
  if (!hasArrows) return;
  for (const [action, by] of Object.entries(ACROSS)) {
    const at = x + by * (bar.width / 2 - 20);
    const button = { ...bar, left: at - 26, width: 52 };
    const isAimedAt = easel.spot(button, { click: () => point(stop, action as Action) });
    drawArrow(easel, at, y, by, isAimedAt ? 21 : 16, paint);
  }
}
