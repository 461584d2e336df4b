// How the player likes to read things.

export interface Preferences {
  units: "metric" | "imperial";
  /** 1, 1.15 or 1.3. */
  textScale: number;
  /** On land, the map can be a view from above and behind the car. */
  minimap?: "flat" | "tilted";
}

interface Unit {
  symbol: string;
  /** How many make one metre, or one metre a second. */
  factor: number;
}

export const UNITS: Record<Preferences["units"], { speed: Unit; distance: Unit }> = {
  metric: { speed: { symbol: "km/h", factor: 3.6 }, distance: { symbol: "m", factor: 1 } },
  imperial: {
    speed: { symbol: "mph", factor: 3600 / 1609.344 },
    distance: { symbol: "yd", factor: 1 / 0.9144 },
  },
};

export function formatDistance(metres: number, units: Preferences["units"]): string {
  const { symbol, factor } = UNITS[units].distance;
  return `${Math.round(metres * factor)} ${symbol}`;
}
