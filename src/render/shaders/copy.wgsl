// Copies rectangles of one texture into another, at another size.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) coordinates: vec2f,
}

// `corner` is in clip space, then in the picture.
@vertex
fn vertex(@location(0) corner: vec4f) -> Varyings {
  return Varyings(vec4f(corner.xy, 0.0, 1.0), corner.zw);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return textureSampleLevel(picture, bilinear, in.coordinates, 0.0);
}
