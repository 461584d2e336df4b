// Paints wakes and boats' shadows, seen from above, into the map that the water reads.

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across the ribbon, foam down its middle, foam at its edges, and shadow.
  @location(0) marks: vec4f,
  @location(1) inMap: vec2f,
}

@vertex
fn vertex(@location(0) place: vec2f, @location(1) marks: vec4f) -> Varyings {
  let inMap = (wakeCoordinates(place) - 0.5) * vec2f(2.0, -2.0);
  return Varyings(vec4f(inMap, 0.0, 1.0), marks, inMap);
}

// Foam, bubbles under the surface, and shadow.
@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let out = abs(in.marks.x);
  let middle = saturate(1.1 - out * 2.0) * in.marks.y;
  let edge = saturate(1.0 - abs(out - 0.74) * 3.9) * in.marks.z;
  let body = 1.0 - out * out;
  // The map's border stays empty, because everything beyond it reads the border.
  let fade = saturate((0.98 - max(abs(in.inMap.x), abs(in.inMap.y))) * 8.0);
  return vec4f(max(middle, edge), body * in.marks.z, saturate(body * 1.6) * in.marks.w, 0.0) * fade;
}
