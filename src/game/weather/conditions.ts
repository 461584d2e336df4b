// What a match is raced in, besides its course.

export const WEATHERS = ["clear", "cloudy", "rain", "storm", "snow"] as const;
export const TIMES = ["dawn", "day", "dusk", "night"] as const;
export const DIRECTIONS = ["forward", "reverse"] as const;

export type WeatherName = typeof WEATHERS[number];
export type TimeOfDay = typeof TIMES[number];
export type Direction = typeof DIRECTIONS[number];

export interface Conditions {
  weather: WeatherName;
  /** Where the clock starts. */
  time: TimeOfDay;
  direction: Direction;
}

export const FINE_DAY: Conditions = { weather: "clear", time: "day", direction: "forward" };

/** Whatever was not asked for is as usual. */
export function conditionsOf(asked: Partial<Conditions>, usual = FINE_DAY): Conditions {
  const { weather = usual.weather, time = usual.time, direction = usual.direction } = asked;
  return { weather, time, direction };
}
