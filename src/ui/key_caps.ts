// Draws the labels of a Legend as the keys, buttons, sticks and D-pads that they stand for.

import type { Family } from "../scene/mod.ts";
import type { IconName } from "./font.ts";
import type { Painter, TextStyle } from "./painter.ts";
import { FOAM, INK, outlined, type Paint, shaded, SUN, WHITE } from "./theme.ts";

export const ARROWS = "↑→↓←";
/** Between two labels, it says that the first is held. Nintendo's button is a plain "+". */
export const WITH = " + ";

const HEIGHT = 24;
const PADDING = 7;
const GAP = 3;
const WITH_WIDTH = 10;
const STICK_WIDTH = 34;
const TEXT: TextStyle = { size: 16, paint: INK, align: "centre" };
const STICK = new RegExp(`^(?:Stick|R stick) ([${ARROWS}]+)$`);
const STICK_CLICK = /^[LR][S3]$/;
const DIRECTIONS = new RegExp(`^[${ARROWS}]+$`);
const BUMPER = /^([LR]B|[LR]1|[LR])$/;
const TRIGGER = /^([LR]T|[LR]2|Z[LR])$/;

const CHARCOAL = outlined(shaded("#3a4058", "#14182a"), 0.06, WHITE.top);
const PALE = shaded("#e6f6ff");
const GREY = shaded("#6c80b4");

interface Face {
  button: Paint;
  ink: Paint;
  icon?: IconName;
}

const DARK_FACE: Face = { button: CHARCOAL, ink: WHITE };
const coloured = (top: string, bottom: string, ink: Paint): Face => (
  { button: outlined(shaded(top, bottom), 0.06, WHITE.top), ink }
);
const engraved = (icon: IconName, hex: string): Face => ({ ...DARK_FACE, ink: shaded(hex), icon });

/** The round buttons. */
const FACES: Partial<Record<Family, Partial<Record<string, Face>>>> = {
  xbox: {
    A: coloured("#3cb83c", "#178a26", WHITE),
    B: coloured("#f5483c", "#c81824", WHITE),
    X: coloured("#2f8cf5", "#1458d0", WHITE),
    Y: coloured("#ffe14a", "#ffb414", INK),
  },
  playstation: {
    "✕": engraved("padCross", "#8fc0ff"),
    "○": engraved("padCircle", "#ff7a78"),
    "□": engraved("padSquare", "#ff9de0"),
    "△": engraved("padTriangle", "#4fe8b4"),
  },
  nintendo: Object.fromEntries([..."ABXY+-"].map((label) => [label, DARK_FACE])),
};

/** Returns the width taken. */
export function drawKeys(
  painter: Painter,
  labels: readonly string[],
  left: number,
  y: number,
  family: Family,
): number {
  let x = left;
  for (const cap of labels.flatMap(capsOf)) {
    const width = capWidth(painter, cap);
    painter.group({ x: x + width / 2, y }, () => drawCap(painter, cap, width, family));
    x += width + GAP;
  }
  return x - left;
}

/** The same for every family. */
export function keysWidth(painter: Painter, labels: readonly string[]): number {
  return labels.flatMap(capsOf).reduce((sum, cap) => sum + capWidth(painter, cap) + GAP, 0);
}

/** A chord is several caps. */
function capsOf(label: string): string[] {
  if (label === WITH) return [WITH];
  return label.split(/(?<=.)\+(?=.)/).flatMap((cap, index) => index > 0 ? [WITH, cap] : [cap]);
}

function capWidth(painter: Painter, cap: string): number {
  if (cap === WITH) return WITH_WIDTH;
  if (STICK.test(cap)) return STICK_WIDTH;
  if (cap.length === 1 || STICK_CLICK.test(cap) || DIRECTIONS.test(cap)) return HEIGHT;
  return painter.measure(spelt(cap), TEXT) + 2 * PADDING;
}

/** The typeface has no arrows. */
function spelt(cap: string): string {
  return cap.replace(/[↑→↓←]/g, (arrow) => ["up", "right", "down", "left"][ARROWS.indexOf(arrow)]);
}

function drawCap(painter: Painter, cap: string, width: number, family: Family): void {
  const face = STICK_CLICK.test(cap) ? DARK_FACE : FACES[family]?.[cap];
  const stick = STICK.exec(cap);
  if (cap === WITH) painter.text("+", 0, 0, { ...TEXT, paint: WHITE });
  else if (face) drawFace(painter, cap, face);
  else if (stick) drawStick(painter, cap.startsWith("R") ? "R" : "L", stick[1]);
  else if (family === "keyboard") drawKey(painter, cap, width);
  else if (DIRECTIONS.test(cap)) drawDPad(painter, cap);
  else drawButton(painter, cap, width);
}

function drawKey(painter: Painter, cap: string, width: number): void {
  painter.box(-width / 2, 0, width, HEIGHT, FOAM, 5);
  if (!DIRECTIONS.test(cap)) painter.text(spelt(cap), 0, 0, TEXT);
  else painter.icon("arrow", 0, 0, 14, INK, angleOf(cap));
}

function drawFace(painter: Painter, cap: string, { button, ink, icon }: Face): void {
  painter.icon("round", 0, 0, HEIGHT - 2, button);
  if (icon) painter.icon(icon, 0, 0, 13, ink);
  else painter.text(cap, -0.3, 0, { ...TEXT, size: cap.length > 1 ? 13 : TEXT.size, paint: ink });
}

/** A bumper is a low slab, a trigger stands tall with a round top, and the rest are pills. */
function drawButton(painter: Painter, cap: string, width: number): void {
  if (TRIGGER.test(cap)) {
    painter.box(-width / 2, -1, width, HEIGHT + 2, PALE, HEIGHT / 2);
    painter.box(-width / 2, HEIGHT / 4, width, HEIGHT / 2, PALE, 3);
  } else if (BUMPER.test(cap)) painter.box(-width / 2, 0, width, HEIGHT - 5, FOAM, 6);
  else painter.box(-width / 2, 0, width, HEIGHT, FOAM, HEIGHT / 2);
  painter.text(spelt(cap), 0, 0, TEXT);
}

/** From above, with a pointer for each way that it is pushed. */
function drawStick(painter: Painter, side: string, arrows: string): void {
  painter.icon("round", 0, 0, 17, outlined(CHARCOAL, 0.09, WHITE.top));
  painter.text(side, 0, 0, { ...TEXT, size: 13, paint: WHITE });
  for (const angle of [...arrows].map(angleOf)) {
    painter.icon("triangle", 14 * Math.sin(angle), -13.2 * Math.cos(angle), 8, SUN, angle);
  }
}

/** The arms that are not meant are dim, and those that are bear a pointer. */
function drawDPad(painter: Painter, arrows: string): void {
  painter.icon("playerCross", 0, 0, HEIGHT - 1, GREY);
  for (const arrow of arrows) {
    const angle = angleOf(arrow);
    const [x, y] = [6.4 * Math.sin(angle), -6.4 * Math.cos(angle)];
    painter.box(x - 6, y, 12, 12, WHITE, 2);
    painter.icon("triangle", x, y, 8.5, INK, angle);
  }
}

function angleOf(arrow: string): number {
  return ARROWS.indexOf(arrow) * Math.PI / 2;
}
