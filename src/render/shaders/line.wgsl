// The debug overlay's lines.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec3f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) colour: vec3f) -> Varyings {
  return Varyings(toClip(position), colour);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return vec4f(in.colour, 1.0);
}
