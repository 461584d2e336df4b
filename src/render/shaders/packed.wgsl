// An opaque pixel as one word, for a software renderer: see `packer.ts`.

alias Opaque = u32;

fn written(pixel: vec4f) -> Opaque {
  let ordered = select(pixel, pixel.bgra, IS_BLUE_FIRST);
  // Adding this rounds each channel into the low bits of its float.
  let bytes = bitcast<vec4u>(saturate(ordered) * 255.0 + 8388608.0);
  return (bytes.x & 255u) | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}
