// What the land and the sea bed share, so that they meet without a seam.

const PATTERN_METRES = 40.0;

// Sand, with beds of weed further down. `pattern` is of the `ground` texture.
fn bedColour(pattern: vec4f, height: f32, sun: f32) -> vec3f {
  let weed = saturate((0.4 - pattern.r) * 7.0 + pattern.g - 0.6) * saturate(-0.35 * height - 0.4);
  let bed = mix(frame.sand * (0.74 + 0.16 * pattern.a), frame.grass * (0.3 + 0.5 * pattern.g), 0.7 * weed);
  return bed * daylight(sun);
}
