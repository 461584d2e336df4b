// The arrow to the next checkpoint. It lies flat, as a signpost would, with the distance beneath it.

import type { CourseMap, Point, Vec3 } from "../../../scene/mod.ts";
import { drawCaption } from "../../caption.ts";
import { easeOut, fadeOut, mix, pop, ramp } from "../../easing.ts";
import type { Painter, TextStyle } from "../../painter.ts";
import { formatDistance } from "../../preferences.ts";
import { CORAL, LIME, outlined, type Paint, raised, shaded, SUN, WHITE } from "../../theme.ts";
import type { Banner } from "../banner.ts";
import { type Frame, secondsSince } from "../frame.ts";
import { boxAround } from "../room.ts";
import { gateCentre, type HudView, isDriving, watchedRacer } from "../view.ts";
import { type Hazard, hazardBetween } from "./hazards.ts";

interface Coat {
  face: Paint;
  side: Paint;
}

/** Just after a checkpoint, on the way to one, and when it is behind. */
const COATS = {
  reached: { face: LIME, side: shaded("#128a4a") },
  ahead: { face: SUN, side: shaded("#d4620e") },
  behind: { face: CORAL, side: shaded("#a3123a") },
} satisfies Record<string, Coat>;

const ARROW = { size: 100, squash: 0.6, thickness: 11, layers: 6, outlineEms: 0.045 };
/** From the middle of the arrow, at its largest. */
const REACH = { sideways: 66, up: 42, down: 80 };
const DISTANCE_Y = 62;
const DISTANCE: TextStyle = { size: 28, paint: raised(WHITE), align: "centre" };
const REACHED = { seconds: 0.45, pop: 0.14 };
const BEHIND_RADIANS = 0.6 * Math.PI;

/** It appears as the start signal fades, and takes this long to make way for a banner. */
const FIRST_SECONDS = 0.8;
const SLIDE_SECONDS = 0.15;
const HINT = { text: "Any way to the beam will do", size: 18, height: 30, untilSeconds: 6 };
const WARNINGS: Record<Hazard, string> = {
  water: "Deep water: go round",
  lava: "Lava: go round",
};

export function drawPointer(frame: Frame, map: CourseMap, banner?: Banner): void {
  const { painter, view, layout: { words, markerScale: scale, detailSize }, room } = frame;
  const { standing, body: { position } } = watchedRacer(view);
  const { raceSeconds } = view.scene;
  if (standing.status !== "racing" || raceSeconds < FIRST_SECONDS) return;

  const [way] = standing.nextGates.map((gate) => wayTo(position, gateCentre(map.gates[gate])))
    .sort((a, b) => a.metres - b.metres);
  const turns = (way.heading - cameraHeading(view, position)) / (2 * Math.PI);
  const angle = 2 * Math.PI * (turns - Math.round(turns));
  const age = secondsSince(frame, "gate");
  const side = Math.abs(angle) > BEHIND_RADIANS ? "behind" : "ahead";

  const displaced = banner
    ? easeOut(ramp(banner.age, 0, SLIDE_SECONDS)) * (banner.opacity ?? 1)
    : 0;
  const x = painter.width / 2;
  const y = mix(words.headlineTop, words.bottom, displaced) + REACH.up * scale;
  const box = boxAround(x, y, REACH.sideways * scale, REACH.up * scale);
  box.bottom = y + REACH.down * scale;
  room.take(box);
  painter.group({ x, y, scale, opacity: fadeOut(raceSeconds - FIRST_SECONDS) }, () => {
    painter.group({ x: 0, y: 0, scale: pop(age, REACHED.pop) }, () => {
      drawArrow(painter, angle, COATS[age < REACHED.seconds ? "reached" : side]);
    });
    painter.text(formatDistance(way.metres, view.preferences.units), 0, DISTANCE_Y, DISTANCE);
  });

  if (banner || detailSize < HINT.size) return;
  const hazard = isDriving(view) &&
    hazardBetween(map, [position[0], position[2]], way.goal, view.canSwim ?? false);
  const hintY = box.bottom + HINT.height / 2;
  const opacity = hazard ? 1 : fadeOut(HINT.untilSeconds - raceSeconds);
  painter.group({ x, y: hintY, opacity }, () => {
    const text = hazard ? WARNINGS[hazard] : HINT.text;
    const width = drawCaption(painter, text, 0, 0, HINT.size, words.width);
    room.take(boxAround(x, hintY, width / 2, HINT.height / 2));
  });
}

/** A stack of flat arrows makes a solid one. All their outlines go down first, to make one outline. */
function drawArrow(painter: Painter, angle: number, { face, side }: Coat): void {
  const { size, squash, thickness, layers, outlineEms } = ARROW;
  const stack = (paint: Paint) => {
    for (let layer = layers; layer >= 0; layer--) {
      painter.icon("arrow", 0, thickness * (layer / layers - 0.5), size, paint, angle);
    }
  };
  painter.lying(squash, () => {
    stack(outlined(side, outlineEms));
    stack(side);
    painter.icon("arrow", 0, -thickness / 2, size, face, angle);
  });
}

/** The heading is in radians, clockwise from north. */
function wayTo([x, , z]: Vec3, goal: Point) {
  const east = goal[0] - x, north = z - goal[1];
  return { goal, metres: Math.hypot(east, north), heading: Math.atan2(east, north) };
}

/** The arrow must agree with the picture, and in a drift the car does not face the way it is seen. */
function cameraHeading({ project }: HudView, [x, y, z]: Vec3): number {
  const { depth } = project([x, y, z]);
  return Math.atan2(project([x + 1, y, z]).depth - depth, project([x, y, z - 1]).depth - depth);
}
