// An opaque pixel of eight-bit channels, as a graphics card takes it.

alias Opaque = vec4f;

fn written(pixel: vec4f) -> Opaque {
  return pixel;
}
