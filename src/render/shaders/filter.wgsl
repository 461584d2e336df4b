// What every filter of the darkroom shares: one triangle that covers the viewport.

@group(0) @binding(0) var bilinear: sampler;
@group(0) @binding(1) var input: texture_2d<f32>;

struct Pixel {
  @builtin(position) place: vec4f,
  @location(0) screen: vec2f,
}

// Bloom is kept in eight bits as its square root, up to this much.
const MOST_BLOOM = 3.0;
// Motion is kept about an exact eight-bit zero, up to this share of the view.
const STILL = 128.0 / 255.0;
const MOST_MOTION = 0.03;

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Pixel {
  let screen = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Pixel(vec4f((screen - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), screen);
}

fn read(screen: vec2f) -> vec4f {
  return textureSampleLevel(input, bilinear, screen, 0.0);
}

fn texelOfInput() -> vec2f {
  return 1.0 / vec2f(textureDimensions(input));
}

// One of the four diagonal directions.
fn diagonal(index: i32) -> vec2f {
  return vec2f(f32(index & 1), f32(index >> 1u)) * 2.0 - 1.0;
}

fn bloomIn(stored: vec4f) -> vec3f {
  return stored.rgb * stored.rgb * MOST_BLOOM;
}
