// What every pass of the world shares. It is put in front of each of their shaders.
//
// Colours are sRGB-encoded throughout, and are lit and mixed that way: it suits a painted look,
// and spares each pixel a conversion. Above 1 they are brighter than white.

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
  // The size of a pixel, as a share of the view.
  pixel: vec2f,
  air: Air,
  // A place's coordinates in the ground's maps are `place * mapScale + 0.5`.
  mapScale: f32,
  // A wave is drawn at its full height out to this many of its own lengths from the eye.
  waveReach: f32,
  wakeScale: f32,
  wakeMiddle: vec2f,
  // Ripples have half their strength this many metres from the eye.
  rippleReach: f32,
  // How many metres of water hide the sea bed.
  clarity: f32,
  // How far the clouds have gone round the horizon.
  driftTurns: f32,
  shallows: vec3f,
  deeps: vec3f,
  sand: vec3f,
  grass: vec3f,
  rock: vec3f,
  peak: vec3f,
  waves: array<Wave, 4>,
  // They end with one of no height. Given a count, Mesa would compile the water anew in each frame.
  surges: array<Surge, 5>,
  // Across the sun's shadow maps, up them, and towards the sun.
  sunAxes: mat3x3f,
  // Each one's middle along those, then one over its radius.
  cascades: array<vec4f, 4>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var tiled: sampler;
@group(0) @binding(2) var clamped: sampler;
// Like `tiled`, but with `IS_GRAINY` it blends no texels, which is far quicker in software.
@group(0) @binding(29) var grainy: sampler;
// The ground's height, and the height below which the sun is hidden.
@group(0) @binding(3) var heightMap: texture_2d<f32>;
// The ground's normal in x and z, its sunlight, and how open it is to the sky. With `IS_HDR` that
// sunlight allows only for the land's shadows.
@group(0) @binding(4) var lightMap: texture_2d<f32>;
@group(0) @binding(5) var ripples: texture_2d<f32>;
@group(0) @binding(6) var ground: texture_2d<f32>;
@group(0) @binding(7) var clouds: texture_2d<f32>;
@group(0) @binding(8) var sprites: texture_2d<f32>;
// Foam, bubbles and shadow on the water ahead.
@group(0) @binding(9) var wakeMap: texture_2d<f32>;
@group(0) @binding(12) var leaves: texture_2d<f32>;

const TAU = 6.2831853;
const SNOW = vec3f(0.9, 0.93, 0.97);
// How far off the sky is.
const FAR_METRES = 30000.0;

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

// From a fragment's `@builtin(position)` to its place in the view, from 0 to 1. Only with `IS_HDR`.
fn onScreen(pixel: vec4f) -> vec2f {
  return pixel.xy * frame.pixel;
}

// How far a fragment is in front of the eye, from its `@builtin(position)`.
fn metresAhead(pixel: vec4f) -> f32 {
  return 1.0 / pixel.w;
}

// How much of the sun the islands let reach a point.
fn sunOverLand(position: vec3f) -> f32 {
  return saturate(1.0 + (position.y - heightsAt(position.xz).y) / 3.0);
}

// How much of the sun reaches a point.
fn sunAt(position: vec3f) -> f32 {
  return sunOverLand(position) * sunPastModels(position);
}

// As `normalize`, for pixels: it divides once where a software renderer would three times.
fn unit(vector: vec3f) -> vec3f {
  return vector * inverseSqrt(dot(vector, vector));
}

fn turnedBy(rotation: vec4f, vector: vec3f) -> vec3f {
  return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

// For `grainy`: each pixel reads up to half a texel of a pattern aside, so that no texel's edges show.
fn scattered(coordinates: vec2f, clip: vec4f) -> vec2f {
  let dice = fract(clip.x * vec2f(0.7549, 0.382) + clip.y * vec2f(0.5698, 0.7549));
  return coordinates + select(vec2f(0.0), (dice - 0.5) / 256.0, IS_GRAINY);
}
