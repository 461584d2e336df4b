import { length } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";

const SQUARE_METRES = 16;

type Claim = { x: number; z: number; room: number };

/** The circles that props keep for themselves, filed by the squares that they touch. */
export class Claims {
  readonly #squares = new Map<number, Claim[]>();

  add([x, z]: Point, room: number): void {
    const claim = { x, z, room };
    for (const key of squaresOf(x, z, room)) this.#squares.getOrInsert(key, []).push(claim);
  }

  isFree([x, z]: Point, room: number): boolean {
    const isClear = (claim: Claim) => length(claim.x - x, claim.z - z) >= claim.room + room;
    return squaresOf(x, z, room).every((key) => this.#squares.get(key)?.every(isClear) ?? true);
  }
}

function squaresOf(x: number, z: number, room: number): number[] {
  const line = (metres: number) => Math.floor(metres / SQUARE_METRES);
  const keys = [];
  for (let row = line(z - room); row <= line(z + room); row++) {
    for (let column = line(x - room); column <= line(x + room); column++) {
      keys.push(row * 1024 + column);
    }
  }
  return keys;
}
