// Painted ground as a shader reads it: one texture of how far inside each kind a place is. A
// distance stays sharp however far it is magnified, and tells a road where its verges and ruts go.
//
// Grass lies under all and needs no channel. Up to four other kinds have one each. Beyond that, the
// kinds that touch least share one, counting up and down from its middle.

import { GROUND_NAMES } from "../../scene/mod.ts";
import type { Constants } from "../stage.ts";
import type { Pixels } from "../textures.ts";
import { BEYOND, kindAt, type Outline, outlineOf, type Seams, seamsOf } from "./outlines.ts";

const CHANNELS = 4;
const MOST_SAMPLES = 1025;
const KINDS = GROUND_NAMES.length;
const [GRASS, ASPHALT] = [GROUND_NAMES.indexOf("grass"), GROUND_NAMES.indexOf("asphalt")];

/** Distances are kept this far each way, and for at least a cell's diagonal. */
const REACH = { outsideMetres: 2, insideMetres: 4.5, leastCells: 1.5 };

const SMOOTHINGS = 30;

const isStreet = (kind: number) => ["cobbles", "paving"].includes(GROUND_NAMES[kind]);

interface Painting {
  cells: Uint8Array;
  samples: number;
}

const UNPAINTED: Painting = { cells: new Uint8Array(4).fill(GRASS), samples: 2 };

export interface GroundFields {
  pixels: Pixels;
  /** For each kind: `HAS_DIRT`, and `DIRT_CHANNEL`, which times `DIRT_SCALE` plus `DIRT_OFFSET` is metres. */
  constants: Constants;
}

export function groundFields(
  painting = UNPAINTED,
  sizeMetres: number,
): GroundFields {
  const { cells, samples } = simplified(thinned(painting)), seams = seamsOf(cells, samples);
  const cellMetres = sizeMetres / (samples - 1);
  const [outside, inside] = [REACH.outsideMetres, REACH.insideMetres]
    .map((metres) => Math.max(REACH.leastCells, metres / cellMetres));
  const channels = channelsOf(cells, seams), zeros = new Uint8Array(CHANNELS);
  zeros.set(channels.map((kinds) => kinds.length > 1 ? 127 : 0));
  const texels = new Uint32Array(cells.length).fill(new Uint32Array(zeros.buffer)[0]);
  const data = new Uint8Array(texels.buffer), squares = new Float32Array(cells.length);
  const constants: Constants = { FIELD_SCALE: 1 / (cellMetres * samples) };
  const describe = (kind: number, channel: number, scale: number, offset: number) => {
    const name = GROUND_NAMES[kind].toUpperCase();
    constants[`HAS_${name}`] = scale !== 0;
    constants[`${name}_CHANNEL`] = channel;
    constants[`${name}_SCALE`] = scale * cellMetres;
    constants[`${name}_OFFSET`] = offset * cellMetres;
  };
  GROUND_NAMES.forEach((_, kind) => describe(kind, 0, 0, -outside));

  channels.forEach((kinds, channel) => {
    const zero = zeros[channel];
    kinds.forEach((kind, order) => {
      const stepsPerCell = (order === 0 ? 255 - zero : -zero) / (outside + inside);
      const field = { cells, samples, kind, squares, inside, outside };
      measure(field, outlineOf(seams, kind, SMOOTHINGS));
      write(field, data.subarray(channel), zero, stepsPerCell);
      describe(kind, channel, 255 / stepsPerCell, -zero / stepsPerCell - outside);
    });
  });
  return { pixels: { width: samples, height: samples, format: "rgba8unorm", data }, constants };
}

function thinned(painting: Painting): Painting {
  const { cells, samples } = painting;
  if (samples <= MOST_SAMPLES) return painting;
  const nearest = (index: number) => Math.round(index * (samples - 1) / (MOST_SAMPLES - 1));
  const kept = new Uint8Array(MOST_SAMPLES ** 2).map((_, at) =>
    cells[nearest(at / MOST_SAMPLES | 0) * samples + nearest(at % MOST_SAMPLES)]
  );
  return { cells: kept, samples: MOST_SAMPLES };
}

function kindsIn(cells: Uint8Array): number[] {
  return [...GROUND_NAMES.keys()].filter((kind) => kind !== GRASS && cells.includes(kind));
}

/** Where there are more kinds than the channels can hold, streets are drawn as plain roads. */
function simplified(painting: Painting): Painting {
  const { cells, samples } = painting;
  if (kindsIn(cells).length <= 2 * CHANNELS) return painting;
  return { cells: cells.map((kind) => isStreet(kind) ? ASPHALT : kind), samples };
}

/** The kinds in each channel. */
function channelsOf(cells: Uint8Array, seams: Seams): number[][] {
  const touches = new Uint32Array(KINDS * KINDS);
  for (const corners of seams.corners) {
    // Each pair of neighbours is the southern or eastern side of one square.
    const kind = kindAt(corners, 2), north = kindAt(corners, 1), west = kindAt(corners, 3);
    if (kind === BEYOND) continue;
    if (north !== BEYOND) touches[kind * KINDS + north]++;
    if (west !== BEYOND) touches[kind * KINDS + west]++;
  }
  // A road's lines need all the precision of a channel, so it shares last.
  const harm = ([a, b]: number[]) =>
    touches[a * KINDS + b] + touches[b * KINDS + a] +
    (a === ASPHALT || b === ASPHALT ? cells.length : 0);
  let alone = kindsIn(cells);
  const shared: number[][] = [];
  while (alone.length + shared.length > CHANNELS) {
    const pairs = alone.flatMap((a, index) => alone.slice(index + 1).map((b) => [a, b]));
    const best = pairs.reduce((best, pair) => harm(pair) < harm(best) ? pair : best);
    shared.push(best);
    alone = alone.filter((kind) => !best.includes(kind));
  }
  return [...shared, ...alone.map((kind) => [kind])];
}

/** One kind's distances, in cells. */
interface Field extends Painting {
  kind: number;
  /** Of each cell's distance from the outline. Infinite where that is out of reach. */
  squares: Float32Array;
  inside: number;
  outside: number;
}

function measure({ samples, squares, inside: reach }: Field, outline: Outline): void {
  const { columns, rows, next } = outline, last = samples - 1;
  squares.fill(Infinity);
  for (let point = 0; point < next.length; point++) {
    const x = columns[point], y = rows[point];
    // The map's own edge is no edge of the ground.
    if (Math.min(x, y, last - x, last - y) < 0) continue;
    const alongX = columns[next[point]] - x, alongY = rows[next[point]] - y;
    const perSquared = 1 / (alongX * alongX + alongY * alongY + 1e-9);
    const west = Math.max(0, x - reach) | 0, east = Math.min(last, x + reach + 1) | 0;
    const north = Math.max(0, y - reach) | 0, south = Math.min(last, y + reach + 1) | 0;
    for (let row = north; row <= south; row++) {
      for (let column = west, at = row * samples + west; column <= east; column++, at++) {
        const toX = column - x, toY = row - y;
        const share = Math.max(0, Math.min(1, (toX * alongX + toY * alongY) * perSquared));
        const offX = toX - share * alongX, offY = toY - share * alongY;
        squares[at] = Math.min(squares[at], offX * offX + offY * offY);
      }
    }
  }
}

/** Where two kinds share a channel, the one that a place is deeper in has it. */
function write(field: Field, channel: Uint8Array, zero: number, stepsPerCell: number): void {
  const { cells, kind, squares, inside, outside } = field;
  for (let at = 0, end = cells.length; at < end; at++) {
    const isInside = cells[at] === kind;
    if (!isInside && squares[at] === Infinity) continue;
    // A distance that lies just between two steps goes to the further.
    const distance = Math.fround(Math.sqrt(squares[at]) + 1e-6);
    const depth = isInside ? Math.min(distance, inside) : -Math.min(distance, outside);
    const steps = Math.round((depth + outside) * stepsPerCell), byte = CHANNELS * at;
    if (Math.abs(steps) > Math.abs(channel[byte] - zero)) channel[byte] = zero + steps;
  }
}
