// Buildings that stand in a row become one solid, so that a car which scrapes along their fronts
// meets no seam to catch on.

import { compassDirection, type SolidData } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import { type Prop, solidsOf } from "./props.ts";

/** Fronts that are out of line, or apart, by no more than this make one wall. */
const FLUSH_METRES = 0.15;

/** A box, measured from the world's origin along its own heading and to the right of that. */
interface Plot {
  heading: number;
  left: number;
  right: number;
  front: number;
  back: number;
  top: number;
}

/** The solids of the props that are buildings. Nothing can be seen through any of them. */
export function buildingsOf(props: Prop[]): SolidData[] {
  const buildings = props.filter(({ kind }) => kind.isBuilding);
  const plots = buildings.filter(isOneBox).map(plotOf)
    .sort((a, b) => a.heading - b.heading || a.front - b.front);
  const lines: Plot[][] = [];
  plots.forEach((plot, index) => {
    const last = plots[index - 1];
    if (last?.heading !== plot.heading || plot.front - last.front > FLUSH_METRES) lines.push([]);
    lines.at(-1)!.push(plot);
  });
  return [
    ...lines.flatMap(rowsOf).map(solidOf),
    ...buildings.filter((prop) => !isOneBox(prop)).flatMap(solidsOf),
  ];
}

function isOneBox({ kind: { colliders = [] } }: Prop): boolean {
  return colliders.length === 1 && colliders[0].shape === "box";
}

function plotOf(prop: Prop): Plot {
  const [{ corners, top }] = solidsOf(prop);
  const [aheadX, aheadZ] = compassDirection(prop.heading);
  const asides = corners.map(([x, z]) => z * aheadX - x * aheadZ);
  const aheads = corners.map(([x, z]) => x * aheadX + z * aheadZ);
  return {
    heading: (prop.heading + 360) % 360,
    left: Math.min(...asides),
    right: Math.max(...asides),
    front: Math.max(...aheads),
    back: Math.min(...aheads),
    top,
  };
}

/** A row is only as deep and as high as all of its buildings are. */
function rowsOf(line: Plot[]): Plot[] {
  const rows: Plot[] = [];
  for (const plot of line.toSorted((a, b) => a.left - b.left)) {
    const row = rows.at(-1);
    const isFlush = row && plot.left - row.right <= FLUSH_METRES &&
      Math.abs(plot.front - row.front) <= FLUSH_METRES;
    if (!isFlush) {
      rows.push({ ...plot });
      continue;
    }
    row.right = Math.max(row.right, plot.right);
    row.front = Math.min(row.front, plot.front);
    row.back = Math.max(row.back, plot.back);
    row.top = Math.min(row.top, plot.top);
  }
  return rows;
}

function solidOf({ heading, left, right, front, back, top }: Plot): SolidData {
  const [aheadX, aheadZ] = compassDirection(heading);
  const corners = [[left, front], [right, front], [right, back], [left, back]].map((
    [aside, ahead],
  ): Point => [ahead * aheadX - aside * aheadZ, ahead * aheadZ + aside * aheadX]);
  return { corners, top, slope: [0, 0] };
}
