// Numbers and names as the player reads them.

/** `m:ss.mmm`. Anything before zero reads as zero. */
export function formatTime(seconds: number): string {
  // Rounding once, first, lets 59.9996 carry all the way into the minutes.
  const milliseconds = Math.max(0, Math.round(seconds * 1000));
  const minutes = Math.floor(milliseconds / 60_000);
  return `${minutes}:${(milliseconds % 60_000 / 1000).toFixed(3).padStart(6, "0")}`;
}

/** `+s.mmm`, with minutes only where there are some. */
export function formatGap(seconds: number): string {
  return "+" + formatTime(seconds).replace(/^0:0?/, "");
}

/** A gap with its sign: a minus when ahead. */
export function formatDelta(seconds: number): string {
  return seconds < 0 ? formatGap(-seconds).replace("+", "–") : formatGap(seconds);
}

/** `m:ss`, rounded down. */
export function formatWholeTime(seconds: number): string {
  return formatTime(Math.floor(seconds)).replace(/\..*/, "");
}

/** 1st, 2nd and so on. */
export function ordinal(place: number): string {
  return place + ordinalSuffix(place);
}

/** What follows a place: st, nd, rd or th. */
export function ordinalSuffix(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return isTeen ? "th" : ["th", "st", "nd", "rd"][place % 10] ?? "th";
}

/** `boats/reef_runner` reads as `Reef Runner`. */
export function modelTitle(model: string): string {
  return model
    .replace(/^.*\//, "")
    .replace(/[-_]/g, " ")
    .replace(/(^| )./g, (start) => start.toUpperCase());
}

export function lapsText(laps: number): string {
  return laps === 1 ? "1 lap" : `${laps} laps`;
}

/** What a record is ranked by. */
export function formatRecord({ seconds, points }: { seconds: number; points?: number }): string {
  return points === undefined ? formatTime(seconds) : `${points} pts`;
}
