// An opaque pixel, as a graphics card takes it on the direct path.

alias Opaque = vec4f;

fn opaque(colour: vec3f, metres: f32) -> Opaque {
  return vec4f(colour, 1.0);
}
