// Paints the beam map, which keeps the greatest of each channel.

struct Varyings {
  @builtin(position) clip: vec4f,
  // The share of a lantern's reach and its alarm, then shade.
  @location(0) marks: vec3f,
}

// Light is still this bright where it ends, so that its end is as plain to see as its sides.
const FAINTEST = 0.46;
// A flame's light is redder where it is fainter, as if by this much alarm.
const REDDENING = 0.16;
const RIM_SHARE = 0.02;

@vertex
fn vertex(@location(0) place: vec2f, @location(1) marks: vec3f) -> Varyings {
  return Varyings(vec4f((beamCoordinates(place) - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), marks);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let left = 1.0 - in.marks.x;
  let light = mix(FAINTEST, 1.0, left * (0.35 + 0.65 * left)) * saturate(left / RIM_SHARE + 0.4);
  return vec4f(light, light * max(in.marks.y, REDDENING * in.marks.x * in.marks.x), in.marks.z * in.marks.z, 0.0);
}
