// What every pass of the world shares. It is put in front of each of their shaders.
//
// Colours are sRGB-encoded throughout, and are lit and mixed that way: it suits a painted look,
// and spares each pixel a conversion.

struct Wave {
  turnsPerMetre: vec2f,
  // At the origin, now. The CPU works this out, because an f32 clock grows coarse in a long race.
  phaseTurns: f32,
  heightMetres: f32,
}

struct Surge {
  middle: vec2f,
  // An offset's dot products with these are its shares of the half length and the half width.
  along: vec2f,
  across: vec2f,
  heightMetres: f32,
}

struct Frame {
  worldToClip: mat4x4f,
  eye: vec3f,
  // Wraps round, at a time that every animation here divides.
  seconds: f32,
  openDepthMetres: f32,
  shoreShare: f32,
  toSun: vec3f,
  sunTurns: f32,
  sunlight: vec3f,
  // A place's coordinates in the ground's maps are `place * mapScale + 0.5`.
  mapScale: f32,
  zenith: vec3f,
  // A wave is drawn at its full height out to this many of its own lengths from the eye.
  waveReach: f32,
  horizon: vec3f,
  wakeScale: f32,
  wakeMiddle: vec2f,
  // Ripples have half their strength this many metres from the eye.
  rippleReach: f32,
  shallows: vec3f,
  deeps: vec3f,
  sand: vec3f,
  grass: vec3f,
  rock: vec3f,
  peak: vec3f,
  surgeCount: u32,
  waves: array<Wave, 4>,
  surges: array<Surge, 4>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var tiled: sampler;
@group(0) @binding(2) var clamped: sampler;
// The ground's height, and the height below which the sun is hidden.
@group(0) @binding(3) var heightMap: texture_2d<f32>;
// The ground's normal in x and z, its sunlight, and how open it is to the sky.
@group(0) @binding(4) var lightMap: texture_2d<f32>;
@group(0) @binding(5) var ripples: texture_2d<f32>;
@group(0) @binding(6) var ground: texture_2d<f32>;
@group(0) @binding(7) var clouds: texture_2d<f32>;
@group(0) @binding(8) var sprites: texture_2d<f32>;
// Foam, bubbles and shadow on the water ahead.
@group(0) @binding(9) var wakeMap: texture_2d<f32>;

const TAU = 6.2831853;
const HAZE_METRES = 950.0;

fn toClip(position: vec3f) -> vec4f {
  return frame.worldToClip * vec4f(position, 1.0);
}

fn mapCoordinates(place: vec2f) -> vec2f {
  return place * frame.mapScale + 0.5;
}

fn wakeCoordinates(place: vec2f) -> vec2f {
  return (place - frame.wakeMiddle) * frame.wakeScale + 0.5;
}

fn heightsAt(place: vec2f) -> vec2f {
  return textureSampleLevel(heightMap, clamped, mapCoordinates(place), 0.0).xy;
}

fn skyColour(direction: vec3f) -> vec3f {
  let low = 1.0 - saturate(direction.y);
  let lowCubed = low * low * low;
  let share = lowCubed * (0.55 + 0.45 * lowCubed);
  // Blue and a sunset's orange would meet in grey, so the middle of the blend is lifted.
  let sky = mix(frame.zenith, frame.horizon, share) + vec3f(0.0, 0.2, 0.26) * share * (1.0 - share);
  let halo = pow(saturate(dot(direction, frame.toSun)), 14.0);
  return mix(sky + halo * 0.3, frame.sunlight * vec3f(1.1, 1.08, 0.95), halo * 0.8);
}

// The colour of the air, and how much of a point so far away it hides.
fn haze(metres: f32) -> vec4f {
  let depth = max(metres - 45.0, 0.0);
  return vec4f(mix(frame.horizon, frame.zenith, 0.27), depth / (depth + HAZE_METRES));
}

// Shade is lit by the sky alone, which makes it cool against the warm sun.
fn daylight(sunShare: f32) -> vec3f {
  let shade = vec3f(0.5, 0.53, 0.58) + 0.14 * frame.zenith + 0.07 * frame.horizon;
  return mix(shade, frame.sunlight * 1.14, sunShare * (1.7 - 0.7 * sunShare));
}

fn turnedBy(rotation: vec4f, vector: vec3f) -> vec3f {
  return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}
