// The light and the air at one instant, which `atmosphere.ts` works out and `frame.air` holds.
// `atmosphere_palettes.ts` explains the colours.

struct Air {
  // Towards whichever of the sun and the moon lights the world. It stays above the horizon.
  toSun: vec3f,
  // From 0 by day to 1 at night. Lamps come on as it passes 0.25.
  darkness: f32,
  // Towards where that sun or moon is drawn, which does set.
  toDisc: vec3f,
  haloShare: f32,
  toRainbow: vec3f,
  rainbow: f32,
  // In metres, from the eye to the foot of the stroke.
  toLightning: vec3f,
  lightning: f32,
  zenith: vec3f,
  wetness: f32,
  belt: vec3f,
  snowCover: f32,
  horizon: vec3f,
  hazePerMetre: f32,
  glow: vec3f,
  // From 0 to 1: how nearly the air hides the horizon.
  murk: f32,
  halo: vec3f,
  // From 0 to 1: fog that lies on the water.
  mist: f32,
  sunlight: vec3f,
  rain: f32,
  shade: vec3f,
  storm: f32,
  full: vec3f,
  moon: f32,
  seaLight: vec3f,
  stars: f32,
  cloudLight: vec3f,
  // How much of the sky the deck of cloud hides.
  cover: f32,
  cloudShade: vec3f,
  // The heading for which the band of clouds was painted.
  cloudTurns: f32,
  // The sun's heading on the map, even after it has set.
  sunward: vec2f,
  // Metres a second, east and south.
  wind: vec2f,
  // From 0 under a high sun to 1 under a low one, and all night.
  twilight: f32,
  // How deep the shadows of models are. At 0 their maps are not drawn.
  shadows: f32,
}

// Nothing nearer than this is hazy.
const CLEAR_METRES = 45.0;
// The thickest mist hides half of what is this far off, and is half as thick this high up.
const MIST_METRES = 110.0;
const MIST_HEIGHT_METRES = 9.0;

// `heading` is the level part of a unit vector.
fn horizonColour(heading: vec2f) -> vec3f {
  let sunward = 0.5 + 0.5 * dot(heading, frame.air.sunward);
  return mix(frame.air.horizon, frame.air.glow, sunward * sunward * sunward);
}

fn hazeColour(heading: vec2f) -> vec3f {
  return mix(horizonColour(heading), frame.air.zenith, 0.27 - 0.2 * frame.air.murk);
}

// How much of the sky the haze hides, at the sine of an elevation.
fn skyHaze(rise: f32) -> f32 {
  return frame.air.murk / (1.0 + 160.0 * rise * max(rise, 0.0));
}

fn skyColour(direction: vec3f) -> vec3f {
  let low = 1.0 - saturate(direction.y);
  let lowCubed = low * low * low;
  let share = lowCubed * (0.55 + 0.45 * lowCubed);
  let bulge = 4.0 * frame.air.belt - 2.0 * (frame.air.zenith + frame.air.horizon);
  let sky = mix(frame.air.zenith, horizonColour(direction.xz), share) + bulge * share * (1.0 - share);
  let halo = pow(saturate(dot(direction, frame.air.toDisc)), 14.0) * frame.air.haloShare;
  // Blue and yellow would meet in grey, so by day the halo also brightens what it crosses.
  return max(mix(sky + halo * 0.26 * (1.0 - frame.air.twilight), frame.air.halo, halo), vec3f(0.0));
}

// The colour of the air, and how much it hides of a point that is `metres` from the eye.
fn haze(position: vec3f, metres: f32) -> vec4f {
  let height = position.y / MIST_HEIGHT_METRES;
  let perMetre = frame.air.hazePerMetre + frame.air.mist / (MIST_METRES + MIST_METRES * height * height);
  let thin = max(metres - CLEAR_METRES, 0.0) * perMetre;
  let depth = thin + thin * thin * frame.air.murk;
  return vec4f(hazeColour((position.xz - frame.eye.xz) / (metres + 0.01)), depth / (depth + 1.0));
}

// The light from the sky alone.
fn shadeLight() -> vec3f {
  return frame.air.shade;
}

// The light on what squarely faces the sun, the sky's included.
fn fullLight() -> vec3f {
  return frame.air.full;
}

fn easedSun(sunShare: f32) -> f32 {
  return sunShare * (1.7 - 0.7 * sunShare);
}

fn daylight(sunShare: f32) -> vec3f {
  return mix(shadeLight(), fullLight(), easedSun(sunShare));
}

// Three unrelated numbers from 0 to 1 for each cell of a grid.
fn cellDice(cell: vec2f) -> vec3f {
  let whole = bitcast<vec2u>(vec2i(cell));
  var bits = whole.x * 0x9e3779b1u + whole.y * 0x7feb352du;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  return vec3f(vec3i((vec3u(bits ^ (bits >> 16u)) >> vec3u(0u, 10u, 20u)) & vec3u(1023u))) / 1024.0;
}
