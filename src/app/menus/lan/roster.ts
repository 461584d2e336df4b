// Who is in the lobby: a line for each player, with boat, readiness and their machine's ping.

import { seatColour } from "../../../game/mod.ts";
import { FORMATS, type LobbyView, type Machine, vehicleOn } from "../../../match/mod.ts";
import { TEAMS } from "../../../scene/mod.ts";
import {
  type Area,
  CARD,
  CARD_RADIUS,
  cutLeft,
  cutTop,
  drawBar,
  drawLine,
  drawPlayerBadge,
  type Easel,
  inset,
  middleOf,
  modelTitle,
  paints,
  popUp,
  ROW,
} from "../../../ui/mod.ts";

const { LEMON, LIME, MIST, SALMON, SUN, WHITE, shaded } = paints;
const OWN_ROW = shaded("#2a78ec", "#1550c0");
const PADDING = 12;
const HEAD_HEIGHT = 28;
/** From one line to the next. Below the least, the lines go in two columns. */
const PITCH = { least: 23, most: 42 };
/** A narrower line, in its own heights, leaves out the vehicle. */
const NARROWEST_WITH_VEHICLE = 11;
const POOR_PING_MS = 150;

interface Line {
  machine: Machine;
  player: Machine["players"][number];
  /** Whether it is its machine's first. */
  leads: boolean;
  /** Their team or their vehicle. */
  choice: string;
}

/** From the top of the area. */
export function drawRoster(
  easel: Easel,
  area: Area,
  { machines, choices, courseKind }: LobbyView,
  addresses: string[],
  age: number,
): void {
  const { isOnFoot, hasTeams } = FORMATS[choices.mode];
  const choiceOf = (player: Line["player"]) =>
    hasTeams
      ? TEAMS[player.team ?? -1]?.name ?? "Either team"
      : modelTitle(isOnFoot ? "thief" : vehicleOn(courseKind, player));
  const lines = machines.flatMap((machine) =>
    machine.players.map((player, index) => ({
      machine,
      player,
      leads: index === 0,
      choice: choiceOf(player),
    }))
  );
  const seated = lines.filter(({ player }) => player.hasSeat);
  const room = area.height - HEAD_HEIGHT - 2 * PADDING;
  const columns = Math.ceil(lines.length / Math.floor(room / PITCH.least)) || 1;
  const rows = Math.ceil(lines.length / columns);
  const pitch = Math.min(PITCH.most, room / rows);
  const [card] = cutTop(area, HEAD_HEIGHT + 2 * PADDING + rows * pitch);
  const [head, list] = cutTop(inset(card, PADDING), HEAD_HEIGHT);
  popUp(easel, card, age, () => {
    easel.box(card, CARD, CARD_RADIUS);
    const [count, address] = cutLeft({ ...inset(head, 4, 0), height: 20 }, 120, 8);
    const players = `${lines.length} ${lines.length === 1 ? "PLAYER" : "PLAYERS"}`;
    drawLine(easel, count, players, { size: 19, paint: SUN });
    drawLine(easel, address, addresses.join("  "), { size: 18, paint: MIST, align: "right" });
    const width = (list.width + PADDING) / columns;
    lines.forEach((line, index) => {
      const left = list.left + Math.floor(index / rows) * width;
      const place = { left, top: list.top + index % rows * pitch, width: width - PADDING };
      drawPlayer(easel, { ...place, height: 0.9 * pitch }, line, seated.indexOf(line));
    });
  });
}

/** `seat` is -1 for one who has none. */
function drawPlayer(easel: Easel, area: Area, line: Line, seat: number): void {
  const { painter } = easel, { machine, player, leads } = line, { height } = area;
  const size = 0.56 * height, { y } = middleOf(area);
  const [badge, rest] = cutLeft(inset(area, 6, 0), height, 4);
  const [words, tail] = cutLeft(rest, rest.width - 4 * height, 4);
  const [link, mark] = cutLeft(tail, tail.width - height);
  easel.panel(area, machine.isLocal ? OWN_ROW : ROW);
  if (seat >= 0) {
    drawPlayerBadge(painter, seat + 1, seatColour(seat), middleOf(badge).x, y, 0.84 * height);
  }

  const hasVehicle = area.width >= NARROWEST_WITH_VEHICLE * height;
  const [name, vehicle] = cutLeft(words, hasVehicle ? 0.6 * words.width : words.width, 6);
  drawLine(easel, name, player.name, { size, paint: WHITE });
  const doing = seat < 0 ? "Watching" : line.choice;
  if (hasVehicle) drawLine(easel, vehicle, doing, { size: 0.86 * size, paint: LEMON });
  if (leads) drawLink(easel, link, machine, 0.8 * size);
  const [icon, paint] = player.isReady ? ["tick", LIME] as const : ["stopwatch", MIST] as const;
  painter.icon(icon, middleOf(mark).x, y, 0.64 * height, paint);
}

function drawLink(easel: Easel, area: Area, machine: Machine, size: number): void {
  const { isHost, isLocal, isRelayed, pingMs, courseShare } = machine;
  const [crown, words] = cutLeft(area, 1.6 * size);
  if (isHost) easel.painter.icon("crown", middleOf(crown).x, middleOf(crown).y, 1.3 * size, SUN);
  if (courseShare < 1) return drawBar(easel, inset(words, 2, 0.36 * area.height), courseShare);
  const text = isLocal ? "Here" : `${isRelayed ? "~" : ""}${Math.round(pingMs)} ms`;
  drawLine(easel, words, text, {
    size,
    paint: pingMs > POOR_PING_MS ? SALMON : MIST,
    align: "right",
  });
}
