// What `particle_pass.ts` gives the GPU.

// `effects/style.ts` says what each field means.
struct Jet {
  at: vec3f,
  spread: u32,
  scatter: vec3f,
  keeps: f32,
  push: vec3f,
  slowest: f32,
  stray: vec3f,
  isEndless: u32,
  colour: vec3f,
  opacity: f32,
  shade: vec3f,
  glow: f32,
  rim: vec3f,
  additive: f32,
  core: vec3f,
  crispness: f32,
  heat: vec2f,
  wear: vec2f,
  radiusMetres: vec2f,
  seconds: f32,
  variety: f32,
  fallMetresPerSecondSquared: f32,
  dragPerSecond: f32,
  blurSeconds: f32,
  spinRadiansPerSecond: f32,
  sprite: u32,
  fadesIn: f32,
  yields: f32,
  mostApparent: f32,
}

// See `effects/batches.ts`.
struct Batch {
  position: vec3f,
  ageSeconds: f32,
  velocity: vec3f,
  // For one that never ends, the share of their life that its particles have.
  lastsSeconds: f32,
  rotation: vec4f,
  wind: vec2f,
  // The height of the sea or the ground under it.
  floor: f32,
  size: f32,
  // Its seed times the number of jets, plus its jet's number.
  name: f32,
  strength: f32,
  // How many of its particles this view draws, and what their radius is multiplied by.
  shown: f32,
  grain: f32,
}

struct Showing {
  // The boat that the view follows.
  star: vec3f,
  magnification: f32,
  batches: array<Batch, MOST_SHOWN>,
}

@group(1) @binding(0) var<uniform> jets: array<Jet, JET_COUNT>;
@group(1) @binding(1) var<uniform> showing: Showing;
