// The game's name, carved in depth, with the sun behind it and surf running beneath.

import { mix, pulse } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { CORAL, FOAM, outlined, type Paint, shaded, SUN, SURF, WHITE } from "../theme.ts";
import { keyframes, tween } from "../tween.ts";

/** It lies between the origin and these. */
export const LOGO_WIDTH = 720;
export const LOGO_HEIGHT = 210;

const SIZE = 118;
const WORDS = [{ text: "SPIN", paint: FOAM }, { text: "DRIFT", paint: SUN }];
const LETTERS_AT = { x: 112, y: 108 };
const EDGE_EMS = 0.1;
const DEPTH = 10;
const WATER = shaded("#3fe8ff", "#0f6fe8");
const FLANK = shaded("#ff4a5a", "#d4123e");

const SWEEP = tween(-90, 0, { seconds: 0.55, easing: "back" });
const SUNRISE = tween(0, 1, { seconds: 0.6, easing: "back", delaySeconds: 0.1 });
const SURGE = tween(0, 1, { seconds: 0.7, delaySeconds: 0.2 });

/** Where each drop is thrown to from the crest, as x, y and its size there. */
const SPRAY = [[70, -30, 15], [128, -36, 11], [100, -16, 8], [176, -26, 8], [46, -38, 9]];
const CREST = { x: 108, y: 52 };
const SPRAY_SECONDS = 2.2;
const DROPS = SPRAY.map(([x, y, size]) =>
  keyframes([
    { seconds: 0, value: [0, 0, 0] },
    { seconds: 0.6 * SPRAY_SECONDS, value: [x, y, size] },
    { seconds: SPRAY_SECONDS, value: [x + 26, y + 14, 0], easing: "in" },
  ], { loop: "repeat" })
);

const STREAKS = [
  { left: 150, width: 400, paint: SURF },
  { left: 560, width: 74, paint: WHITE },
  { left: 644, width: 30, paint: CORAL },
];

export function drawLogo(painter: Painter, age: number): void {
  painter.group({ x: 96, y: 104, scale: SUNRISE(age) }, () => {
    painter.icon("disc", 0, 0, 178, outlined(shaded("#ffd83c", "#ff3d5a"), 0.055));
    painter.group({ x: -6, y: 18 + 3 * pulse(age, 0.4) }, () => {
      painter.icon("wave", 0, 0, 168, outlined(WATER, 0.05));
      painter.icon("crest", 0, 0, 168, WHITE);
    });
  });
  DROPS.forEach((drop, index) => {
    const [x, y, size] = drop(age + index * SPRAY_SECONDS / DROPS.length);
    painter.icon("disc", CREST.x + x, CREST.y + y, size * SURGE(age), WHITE);
  });
  for (const { left, width, paint } of STREAKS) {
    const edged = outlined(paint, 0.45);
    painter.box(mix(150, left, SURGE(age)), 184, width * SURGE(age), 11, edged, 4, 0.5);
  }
  const { x, y } = LETTERS_AT;
  painter.group(
    { x: x + SWEEP(age), y, opacity: Math.min(1, 5 * age) },
    () => drawLetters(painter),
  );
}

/** From the back: an edge round the whole block, its flank, and then the face. */
function drawLetters(painter: Painter): void {
  const layer = (depth: number, paintOf: (face: Paint) => Paint) => {
    let x = 0.4 * depth;
    for (const { text, paint } of WORDS) {
      // Every layer has the same outline, seen or not, which keeps their letters in step.
      x += painter.text(text, x, depth, { size: SIZE, paint: paintOf(paint) }) + 0.03 * SIZE;
    }
  };
  const bare = (paint: Paint) => ({ ...paint, outlineEms: EDGE_EMS, shadowEms: 1e-6 });
  layer(DEPTH, () => bare(FLANK));
  layer(0, (face) => bare(face));
}
