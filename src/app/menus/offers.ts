// What both the settings and the match options offer.

export const LAYOUTS = [["side-by-side", "Side by side"], ["stacked", "Stacked"]] as const;

/** So that a value from the file keeps its place among the usual ones. */
export function including(usual: number[], value: number): number[] {
  return [...new Set([...usual, value])].sort((a, b) => a - b);
}
