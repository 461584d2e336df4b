// Spray, sparks and flames. The CPU has already turned each quad to face the eye.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) corner: vec2f,
  @location(1) colour: vec4f,
  @location(2) sprite: vec4f,
}

// `look` is the corner's place in the sprite, and which of the texture's channels is the sprite.
@vertex
fn vertex(@location(0) position: vec3f, @location(1) look: vec3f, @location(2) colour: vec4f) -> Varyings {
  let sprite = select(vec4f(0.0), vec4f(1.0), vec4f(look.z) == vec4f(0.0, 1.0, 2.0, 3.0));
  return Varyings(toClip(position), look.xy, colour, sprite);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return in.colour * dot(textureSample(sprites, tiled, in.corner), in.sprite);
}
