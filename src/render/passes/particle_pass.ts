// Draws particles as quads that face the eye, drawn out along the way that they seem to move.

import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import {
  cellIndices,
  drawStreams,
  type FloatStream,
  floatStream,
  type IndexStream,
  indexStream,
} from "../buffers.ts";
import {
  grainOf,
  MOST_PARTICLES,
  type Particle,
  type Particles,
  radiusOf,
  shareAt,
} from "../effects/particles.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/particle.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import type { View } from "../view.ts";

const VERTEX_FLOATS = 10;
const INDICES_PER_QUAD = 6;

/** Close to the eye a particle would cover the picture, and cost as much, so it fades out. */
const FADE = { goneMetres: 2.2, wholeMetres: 4.5 };

/** Radii, as shares of the picture's height. */
const APPARENT = { least: 0.002, most: 0.05, mostIfUrgent: 0.16 };

/** How much of the tier's cover urgent particles may take from the rest. */
const URGENT_SHARE = 0.8;

/** Spray that flies this many times further off than what threw it is not thinned again. */
const THINNING_LEEWAY = 1.3;

export class ParticlePass {
  readonly #pipeline: Pipeline;
  readonly #vertices: FloatStream;
  readonly #indices: IndexStream;
  readonly #mostCover: number;
  /** The particles in the view being drawn, and their apparent radii. */
  readonly #shown: Particle[] = [];
  readonly #radii = new Float32Array(MOST_PARTICLES);
  readonly #relative: Vec3 = [0, 0, 0];

  constructor(stage: Stage) {
    this.#mostCover = stage.tier.sprayCover;
    this.#pipeline = stage.pipeline({
      label: "particles",
      source,
      vertices: ["float32x3", "float32x3", "float32x4"],
      kind: "veil",
    });
    this.#vertices = floatStream(
      stage.device,
      "particle vertices",
      MOST_PARTICLES * 4 * VERTEX_FLOATS,
    );
    this.#indices = indexStream(
      stage.device,
      "particle indices",
      MOST_PARTICLES * INDICES_PER_QUAD,
    );
    for (let quad = 0; quad < MOST_PARTICLES; quad++) {
      for (const index of cellIndices(4 * quad, 2)) this.#indices.push(index);
    }
    this.#indices.upload();
  }

  draw(pass: Encoder, sight: Sight, eyeVelocity: Vec3, particles: Particles): void {
    const { view, slot } = sight;
    const shown = this.#shown, radii = this.#radii;
    let count = 0, cover = 0, urgentCover = 0;
    particles.forEach((particle) => {
      const apparent = apparentRadius(sight, particle);
      if (apparent === 0) return;
      shown[count] = particle;
      radii[count++] = apparent;
      const area = (2 * apparent) ** 2;
      if (particle.style.urgent) urgentCover += area;
      else cover += area;
    });
    const allowed = this.#mostCover * view.viewport.width / view.viewport.height;
    const urgentAllowed = Math.min(urgentCover, URGENT_SHARE * allowed);
    const urgentShrink = Math.sqrt(urgentAllowed / urgentCover);
    const shrink = Math.min(1, Math.sqrt((allowed - urgentAllowed) / cover));
    this.#vertices.length = 0;
    for (let index = 0; index < count; index++) {
      const particle = shown[index];
      const apparent = radii[index] * (particle.style.urgent ? urgentShrink : shrink);
      this.#add(view, eyeVelocity, particle, apparent);
    }
    this.#vertices.upload(slot);
    this.#indices.length = count * INDICES_PER_QUAD;
    drawStreams(pass, this.#pipeline, this.#vertices, this.#indices);
  }

  #add(view: View, eyeVelocity: Vec3, particle: Particle, apparent: number): void {
    const { style, position, velocity, life, flip } = particle;
    const x = position[0], y = position[1], z = position[2];
    const metres = view.metresTo(x, y, z);
    const radius = apparent * metres / view.magnification;
    const nearness = Math.min(1, (metres - FADE.goneMetres) / (FADE.wholeMetres - FADE.goneMetres));

    // Its motion across the picture: what is left once its motion along the line of sight is gone.
    const { right, up, eye } = view;
    const relative = vec3.subtract(this.#relative, velocity, eyeVelocity);
    const receding =
      (relative[0] * (x - eye[0]) + relative[1] * (y - eye[1]) + relative[2] * (z - eye[2])) /
      metres ** 2;
    for (let axis = 0; axis < 3; axis++) relative[axis] -= (position[axis] - eye[axis]) * receding;
    const sideways = vec3.dot(relative, right) + 1e-3, upwards = vec3.dot(relative, up);
    const speed = Math.sqrt(sideways * sideways + upwards * upwards);
    const long = (radius + speed * style.blurSeconds) / speed, wide = flip * radius / speed;

    const opacity = style.opacity * nearness * (1 - life * life);
    const vertices = this.#vertices;
    for (let corner = 0; corner < 4; corner++) {
      const u = corner & 1, v = corner >> 1;
      const along = (2 * u - 1) * long, across = (2 * v - 1) * wide;
      const toRight = sideways * along - upwards * across,
        toTop = upwards * along + sideways * across;
      for (let axis = 0; axis < 3; axis++) {
        vertices.push(position[axis] + right[axis] * toRight + up[axis] * toTop);
      }
      vertices.push(u);
      vertices.push(v);
      vertices.push(style.sprite);
      for (let channel = 0; channel < 3; channel++) {
        vertices.push(
          (style.from[channel] + (style.to[channel] - style.from[channel]) * life) * opacity,
        );
      }
      vertices.push(opacity * (1 - style.glow));
    }
  }
}

/** As a share of the picture's height, or 0 if it is not to be drawn. */
function apparentRadius({ view, slot, detail }: Sight, particle: Particle): number {
  const { style, position, share, rank } = particle;
  if (style.solid || (particle.slot >= 0 && particle.slot !== slot)) return 0;
  const metres = view.metresTo(position[0], position[1], position[2]);
  const fineness = Math.sqrt(detail);
  const wanted = Math.min(share, shareAt(metres / THINNING_LEEWAY) * fineness);
  if (metres <= FADE.goneMetres || rank > wanted) return 0;
  const radius = radiusOf(particle) * (wanted < share ? grainOf(wanted / share) : 1);
  const apparent = radius * view.magnification / metres;
  const shown = apparent * fineness > APPARENT.least &&
    view.seesSphere(position[0], position[1], position[2], radius);
  return shown ? Math.min(apparent, style.urgent ? APPARENT.mostIfUrgent : APPARENT.most) : 0;
}
