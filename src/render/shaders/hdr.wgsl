// For the tiers that draw in several passes to a floating-point picture. Its fourth channel is how
// many metres ahead each pixel is, so one read gives both colour and depth.

@group(0) @binding(10) var behind: texture_2d<f32>;
@group(0) @binding(11) var mirror: texture_2d<f32>;

// What a shader gives for anything that hides what is behind it.
fn opaque(colour: vec3f, metres: f32) -> vec4f {
  return vec4f(colour, metres);
}

// What the passes before this one drew at a place in the view, and how far ahead it is.
fn behindAt(screen: vec2f) -> vec4f {
  return textureLoad(behind, vec2i(clamp(screen, vec2f(0.0), vec2f(0.9999)) / frame.pixel), 0);
}

// What a calm sea would mirror at a place in the view, and how far ahead that seems.
fn mirrorAt(screen: vec2f) -> vec4f {
  return textureSampleLevel(mirror, clamped, vec2f(screen.x, 1.0 - screen.y), 0.0);
}

fn sunPastModels(position: vec3f) -> f32 {
  return 1.0;
}
