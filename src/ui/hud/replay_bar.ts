// A replay's timeline, with what is being shown above it and the controls below.

import { ramp } from "../easing.ts";
import { formatWholeTime } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { type Prompt, promptsWidth } from "../prompts.ts";
import { drawSwatch } from "../swatch.ts";
import { GLASS, LEMON, MIST, outlined, SUN, TRACK, WHITE } from "../theme.ts";
import { type FooterRow, promptsRow } from "./footer.ts";
import { KEYS } from "./keys.ts";
import { middleWidth } from "./layout.ts";
import { type HudView, type ReplayView, watchedRacer } from "./view.ts";

const MOVING: Prompt[] = [
  { keys: KEYS.replaySeek, action: "Seek" },
  { keys: KEYS.replaySpeed, action: "Speed" },
];
const VIEWING: Prompt[] = [
  { keys: KEYS.replayRacer, action: "Racer" },
  { keys: KEYS.camera, action: "Camera" },
  { keys: KEYS.quit, action: "Quit" },
];
const MAX_WIDTH = 740;
const HEIGHT = 60;
const PADDING = 18;
const TEXT_Y = -11;
const TRACK_Y = 16;
const TRACK_HEIGHT = 7;
/** The time and speed take this much of the width, and the racer and camera share the rest. */
const TRANSPORT_WIDTH = 222;
const TEXT: TextStyle = { size: 20, paint: WHITE };

export function replayRows(painter: Painter, view: HudView, replay: ReplayView): FooterRow[] {
  const transport = [{ keys: KEYS.replayPause, action: view.paused ? "Play" : "Pause" }, ...MOVING];
  const all = [...transport, ...VIEWING];
  const fitsOneRow = promptsWidth(painter, all, view.device) <= middleWidth(painter);
  return [
    ...(fitsOneRow ? [all] : [VIEWING, transport]).map((prompts) =>
      promptsRow(painter, prompts, view.device)
    ),
    { height: HEIGHT, draw: () => drawBar(painter, view, replay) },
  ];
}

function drawBar(painter: Painter, view: HudView, replay: ReplayView): void {
  const width = Math.min(MAX_WIDTH, middleWidth(painter));
  const inner = width - 2 * PADDING;
  painter.panel(-width / 2, 0, width, HEIGHT, GLASS);
  painter.group({ x: -inner / 2, y: TEXT_Y }, () => {
    drawTransport(painter, replay, view.paused);
    const { name, colour } = watchedRacer(view);
    const room = inner - TRANSPORT_WIDTH;
    const camera = painter.text(replay.camera, inner, 0, {
      size: 18,
      paint: MIST,
      align: "right",
      maxWidth: room / 2,
    });
    drawSwatch(painter, colour, TRANSPORT_WIDTH, 18, false);
    painter.text(name, TRANSPORT_WIDTH + 17, 0, { ...TEXT, maxWidth: room - camera - 30 });
  });

  const played = replay.totalSeconds > 0 ? inner * ramp(replay.seconds, 0, replay.totalSeconds) : 0;
  painter.box(-inner / 2, TRACK_Y, inner, TRACK_HEIGHT, TRACK);
  painter.box(-inner / 2, TRACK_Y, played, TRACK_HEIGHT, SUN);
  painter.icon("round", played - inner / 2, TRACK_Y, 15, outlined(WHITE, 0.14));
}

function drawTransport(
  painter: Painter,
  { seconds, totalSeconds, speed }: ReplayView,
  paused: boolean,
): void {
  if (paused) { for (const left of [1, 11]) painter.box(left, 0, 6, 18, LEMON, 2); }
  else painter.icon("triangle", 10, 0, 20, LEMON, Math.PI / 2);
  painter.text(`${formatWholeTime(seconds)} / ${formatWholeTime(totalSeconds)}`, 28, 0, TEXT);
  const rate = speed < 1 ? `1/${Math.round(1 / speed)}` : `${speed}`;
  painter.text(`${rate}×`, TRANSPORT_WIDTH - 20, 0, { ...TEXT, paint: LEMON, align: "right" });
}
