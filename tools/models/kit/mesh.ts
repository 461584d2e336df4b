// An immutable heap of coloured triangles, and the ways to move, copy and shade one.

import type { Coat, Finish } from "./coat.ts";
import {
  add,
  between,
  cross,
  crossAxes,
  dot,
  keyOf,
  length,
  mean,
  multiply,
  radians,
  repeat,
  subtract,
  sum,
  times,
  unit,
  UP,
  type Vec2,
  type Vec3,
} from "./maths.ts";

export interface Vertex {
  readonly position: Vec3;
  readonly normal: Vec3;
  readonly colour: Vec3;
  /** How many metres the wind moves it. */
  readonly sway: number;
  /** Its place in the texture that cuts leaves out. */
  readonly leaf?: Vec2;
  /** The bones that carry it. Where there are two, each has half. */
  readonly bones?: readonly string[];
}

export interface Face {
  /** Three, counter-clockwise from the front. */
  readonly vertices: readonly Vertex[];
  readonly finish: Finish;
}

/** `false` stands for a part that is left out, as in `level === 0 && handrail()`. */
export type Part = Mesh | false | readonly Part[];

export function join(...parts: readonly Part[]): Mesh {
  return new Mesh(parts.flatMap((part) => {
    if (part === false) return [];
    return part instanceof Mesh ? part.faces : join(...part).faces;
  }));
}

export function centreOf(face: Face): Vec3 {
  return mean(face.vertices.map((vertex) => vertex.position));
}

/** The face's normal, as long as the face is large. */
export function areaOf(face: Face): Vec3 {
  const [a, b, c] = face.vertices.map((vertex) => vertex.position);
  return times(cross(subtract(b, a), subtract(c, a)), 0.5);
}

/** Angles are in degrees, counter-clockwise when seen from the positive end of the axis. */
export class Mesh {
  constructor(readonly faces: readonly Face[]) {}

  edit(change: (vertex: Vertex, face: Face) => Partial<Vertex>): Mesh {
    return new Mesh(this.faces.map((face) => ({
      ...face,
      vertices: face.vertices.map((vertex) => ({ ...vertex, ...change(vertex, face) })),
    })));
  }

  keep(wanted: (face: Face) => boolean): Mesh {
    return new Mesh(this.faces.filter(wanted));
  }

  /** Drops the faces that look along `direction`, such as undersides. */
  without(direction: Vec3): Mesh {
    return this.keep((face) => dot(unit(areaOf(face)), direction) < 0.9);
  }

  /** Moves each vertex and leaves its normal alone. */
  warp(place: (position: Vec3) => Vec3): Mesh {
    return this.edit(({ position }) => ({ position: place(position) }));
  }

  move(x: number, y: number, z: number): Mesh {
    return this.warp((position) => add(position, [x, y, z]));
  }

  scale(x: number, y = x, z = x): Mesh {
    const scaled = this.edit(({ position, normal }) => ({
      position: multiply(position, [x, y, z]),
      normal: unit(multiply(normal, [1 / x, 1 / y, 1 / z])),
    }));
    return x * y * z < 0 ? scaled.#rewound() : scaled;
  }

  turnX(degrees: number): Mesh {
    const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
    return this.#rebased([1, 0, 0], [0, cos, sin], [0, -sin, cos]);
  }

  turnY(degrees: number): Mesh {
    const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
    return this.#rebased([cos, 0, -sin], [0, 1, 0], [sin, 0, cos]);
  }

  turnZ(degrees: number): Mesh {
    const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
    return this.#rebased([cos, sin, 0], [-sin, cos, 0], [0, 0, 1]);
  }

  /** Turns +Z to `direction`, keeping +Y as upright as it can be. */
  aim(direction: Vec3): Mesh {
    return this.#rebased(...crossAxes(unit(direction)), unit(direction));
  }

  /** This and its reflection across x = 0. */
  mirrored(): Mesh {
    return join(this, this.scale(-1, 1, 1));
  }

  /** This and its reflection across z = 0. */
  backed(): Mesh {
    return join(this, this.scale(1, 1, -1));
  }

  /** Evenly spaced copies round the Y axis. */
  around(count: number): Mesh {
    return join(repeat(count, (index) => this.turnY(360 * index / count)));
  }

  insideOut(): Mesh {
    return this.#rewound().edit(({ normal }) => ({ normal: times(normal, -1) }));
  }

  /** Adds real back faces, which can then be shaded apart from the front. */
  twoSided(): Mesh {
    return join(this, this.insideOut());
  }

  /** Shares normals between faces that meet at less than `creaseDegrees`; 0 leaves facets. */
  smooth(creaseDegrees: number): Mesh {
    const meeting = Map.groupBy(
      this.faces.flatMap((face) => face.vertices.map((_, index) => cornerOf(face, index))),
      (corner) => keyOf(corner.position),
    );
    const limit = Math.cos(radians(creaseDegrees)) - 1e-6;
    return this.edit(({ position }, face) => {
      const own = unit(areaOf(face));
      const alike = meeting.get(keyOf(position))!.filter(({ normal }) => dot(normal, own) >= limit);
      return { normal: unit(sum(alike.map(({ normal, angle }) => times(normal, angle)))) };
    });
  }

  /** Leans normals to the sky, so that leaves, cloth and signs stay bright with the sun behind. */
  softened(amount: number): Mesh {
    return this.edit(({ normal }) => ({ normal: unit(between(normal, UP, amount)) }));
  }

  /** Colours each vertex anew. The finish stays. */
  recolour(choose: (vertex: Vertex, face: Face) => Coat): Mesh {
    return this.edit((vertex, face) => ({ colour: choose(vertex, face).colour }));
  }

  /** Multiplies each vertex's colour by a brightness. */
  shaded(brightness: (vertex: Vertex, face: Face) => number): Mesh {
    return this.edit((vertex, face) => ({
      colour: times(vertex.colour, brightness(vertex, face)),
    }));
  }

  finished(finish: Finish): Mesh {
    return new Mesh(this.faces.map((face) => ({ ...face, finish })));
  }

  swaying(metres: (position: Vec3) => number): Mesh {
    return this.edit(({ position, sway }) => ({ sway: Math.min(1, sway + metres(position)) }));
  }

  carriedBy(bones: string | ((position: Vec3) => string[])): Mesh {
    return this.edit(({ position }) => ({
      bones: typeof bones === "string" ? [bones] : bones(position),
    }));
  }

  #rewound(): Mesh {
    return new Mesh(this.faces.map((face) => ({ ...face, vertices: face.vertices.toReversed() })));
  }

  #rebased(right: Vec3, up: Vec3, back: Vec3): Mesh {
    const turn = ([x, y, z]: Vec3) => sum([times(right, x), times(up, y), times(back, z)]);
    return this.edit(({ position, normal }) => ({
      position: turn(position),
      normal: turn(normal),
    }));
  }
}

/** Weighting normals by angle makes them independent of how a quad was split. */
function cornerOf(face: Face, index: number): { position: Vec3; normal: Vec3; angle: number } {
  const [position, next, last] = repeat(3, (step) => face.vertices[(index + step) % 3].position);
  const [a, b] = [subtract(next, position), subtract(last, position)];
  const angle = Math.atan2(length(cross(a, b)), dot(a, b));
  return { position, normal: unit(areaOf(face)), angle };
}
