// The light and the air at one instant, which `atmosphere.ts` works out and `frame.air` holds.

struct Air {
  toSun: vec3f,
  sunTurns: f32,
  sunlight: vec3f,
  darkness: f32,
  zenith: vec3f,
  wetness: f32,
  horizon: vec3f,
  snowCover: f32,
  wind: vec2f,
}

const HAZE_METRES = 950.0;

fn skyColour(direction: vec3f) -> vec3f {
  let low = 1.0 - saturate(direction.y);
  let lowCubed = low * low * low;
  let share = lowCubed * (0.55 + 0.45 * lowCubed);
  // Blue and a sunset's orange would meet in grey, so the middle of the blend is lifted.
  let sky = mix(frame.air.zenith, frame.air.horizon, share) + vec3f(0.0, 0.2, 0.26) * share * (1.0 - share);
  let halo = pow(saturate(dot(direction, frame.air.toSun)), 14.0);
  return mix(sky + halo * 0.3, frame.air.sunlight * vec3f(1.1, 1.08, 0.95), halo * 0.8);
}

// The colour of the air, and how much it hides of a point that is `metres` from the eye.
fn haze(position: vec3f, metres: f32) -> vec4f {
  let depth = max(metres - 45.0, 0.0);
  return vec4f(mix(frame.air.horizon, frame.air.zenith, 0.27), depth / (depth + HAZE_METRES));
}

// Shade is lit by the sky alone, which makes it cool against the warm sun.
fn shadeLight() -> vec3f {
  return vec3f(0.5, 0.53, 0.58) + 0.14 * frame.air.zenith + 0.07 * frame.air.horizon;
}

// The light on what squarely faces the sun, the sky's included.
fn fullLight() -> vec3f {
  return frame.air.sunlight * 1.14;
}

fn daylight(sunShare: f32) -> vec3f {
  return mix(shadeLight(), fullLight(), sunShare * (1.7 - 0.7 * sunShare));
}
