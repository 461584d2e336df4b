// A replay's timeline, with what is being shown, and the controls above it.

import { ramp } from "../easing.ts";
import { formatWholeTime } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import type { Prompt } from "../prompts.ts";
import { drawSwatch } from "../swatch.ts";
import { GLASS, LEMON, MIST, outlined, SUN, TRACK, WHITE } from "../theme.ts";
import { type FooterRow, footerWidth, promptRows } from "./footer.ts";
import type { Frame } from "./frame.ts";
import { type ReplayView, watchedRacer } from "./view.ts";

const CONTROLS: Prompt[] = [
  { inputs: ["previous", "next"], label: "Seek" },
  { inputs: ["up", "down"], label: "Speed" },
  { inputs: ["follow"], label: "Follow" },
  { inputs: ["camera"], label: "Camera" },
  { inputs: ["leave"], label: "Leave" },
];
const MAX_WIDTH = 740;
const HEIGHT = 60;
const PADDING = 18;
const TEXT_Y = -11;
const TRACK_Y = 16;
const TRACK_HEIGHT = 7;
/** The time and speed take this much of the width, and the racer and camera share the rest. */
const TRANSPORT_WIDTH = 222;
const LEAST_NAME_ROOM = 90;
const TEXT: TextStyle = { size: 20, paint: WHITE };

export function replayRows(frame: Frame, replay: ReplayView): FooterRow[] {
  const play: Prompt = { inputs: ["playOrStop"], label: replay.paused ? "Play" : "Pause" };
  const width = Math.min(MAX_WIDTH, footerWidth(frame));
  const scale = Math.min(1, width / (TRANSPORT_WIDTH + 2 * PADDING));
  const draw = () =>
    frame.painter.group({ x: 0, y: 0, scale }, () => drawBar(frame, replay, width / scale));
  return [
    { width, height: HEIGHT * scale, draw },
    ...promptRows(frame, [play, ...CONTROLS]).reverse(),
  ];
}

function drawBar({ painter, view, spots }: Frame, replay: ReplayView, width: number): void {
  const inner = width - 2 * PADDING;
  painter.panel(-width / 2, 0, width, HEIGHT, GLASS);
  painter.group({ x: -inner / 2, y: TEXT_Y }, () => {
    drawTransport(painter, replay);
    const { name, colour } = watchedRacer(view);
    const room = inner - TRANSPORT_WIDTH;
    if (room < LEAST_NAME_ROOM) return;
    const camera = painter.text(room < 2 * LEAST_NAME_ROOM ? "" : replay.camera, inner, 0, {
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
  const track = { left: -inner / 2, top: 0, width: inner, height: HEIGHT / 2 };
  spots.add(painter.toPixels(track), {
    click: (across) => ({ seconds: across * replay.totalSeconds }),
  });
}

function drawTransport(
  painter: Painter,
  { seconds, totalSeconds, speed, paused }: ReplayView,
): void {
  painter.icon(paused ? "pause" : "play", 10, 0, 20, LEMON);
  painter.text(`${formatWholeTime(seconds)} / ${formatWholeTime(totalSeconds)}`, 28, 0, TEXT);
  const rate = speed < 1 ? `1/${Math.round(1 / speed)}` : `${speed}`;
  painter.text(`${rate}×`, TRANSPORT_WIDTH - 20, 0, { ...TEXT, paint: LEMON, align: "right" });
}
