import type { Surroundings } from "../audio/mod.ts";
import type { Course, Prop } from "../course/mod.ts";

/** The props that ring when a boat is under or beside them: how far at scale 1, and how much. */
const ROOFS: Partial<Record<Prop["model"], { radiusMetres: number; echo: number }>> = {
  "rock-arch": { radiusMetres: 26, echo: 1 },
  "start-arch": { radiusMetres: 18, echo: 0.45 },
  "pier": { radiusMetres: 12, echo: 0.35 },
  "wreck": { radiusMetres: 14, echo: 0.35 },
  "rock-stack": { radiusMetres: 14, echo: 0.3 },
};

export function surroundingsOf({ track, props }: Course): Surroundings {
  return {
    heightAt: (x, z) => track.terrain.heightAt(x, z),
    roofs: props.flatMap(({ model, position, scale }) => {
      const roof = ROOFS[model];
      return roof ? [{ ...roof, position, radiusMetres: roof.radiusMetres * scale }] : [];
    }),
    flocks: props.filter(({ kind }) => kind.rests === "aloft").map(({ position }) => position),
  };
}
