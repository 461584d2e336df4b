// What one mode puts in the HUD's layout.

import type { CourseMap } from "../../scene/mod.ts";
import type { Instrument } from "./arrangements.ts";
import type { Banner } from "./banner.ts";
import type { FooterRow } from "./footer.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";

export type Draw = (frame: Frame, size: Size) => void;

export interface Dashboard {
  /** Drawn in the slots of a race's instruments. With null, the corner closes up over that slot. */
  instruments?: Partial<Record<Instrument, Draw | null>>;
  /** Under the title as a match begins, in place of its laps. */
  motto?: string;
  /** In place of the title and all that is under it. */
  opening?(frame: Frame): Banner;
  /** Whether it begins without a countdown. */
  startsAtOnce?: true;
  /** The top line and the banner. */
  drawWords(frame: Frame): void;
  /** The controls that are being taught. */
  lessons(frame: Frame): FooterRow[];
  /** What points into the world. It gives way to all else, and keeps above `floor`. */
  drawMarkers(frame: Frame, map: CourseMap, floor: number): void;
}
