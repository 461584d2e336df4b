// What a match is raced in, besides its course.

export const WEATHERS = ["clear", "cloudy", "rain", "storm", "snow"] as const;
export const TIMES = ["dawn", "day", "dusk", "night"] as const;
export const DIRECTIONS = ["forward", "reverse"] as const;

export type WeatherName = typeof WEATHERS[number];
export type TimeOfDay = typeof TIMES[number];
export type Direction = typeof DIRECTIONS[number];
