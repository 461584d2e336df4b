// An opaque pixel as one word, for a software renderer: see `direct_surface.ts`.

alias Opaque = u32;

fn opaque(colour: vec3f, metres: f32) -> Opaque {
  let ordered = select(colour, colour.bgr, IS_BLUE_FIRST);
  // Adding this rounds each channel into the low bits of its float.
  let bytes = bitcast<vec3u>(saturate(ordered) * 255.0 + 8388608.0);
  return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | 0xff000000u;
}
