// Still water by night: bands of moonlight that cross and part, and the lanterns' beams.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) place: vec2f,
}

// The sides of the two tiles of ripples, which drift apart. They are long from west to east.
const RIPPLE_METRES = vec4f(26.0, 13.0, 17.0, 9.0);
const DRIFT_PER_SECOND = vec4f(0.01, 0.015, -0.015, -0.01);
const DEPTHS = vec3f(0.02, 0.1, 0.25);
const SWELL = vec3f(0.02, 0.13, 0.17);
const MOON_ON_WATER = vec3f(0.2, 0.34, 0.4);

@vertex
fn vertex(@location(0) place: vec2f) -> Varyings {
  var out: Varyings;
  out.clip = toClip(vec3f(place.x, 0.0, place.y));
  out.place = place;
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let tiles = in.place.xyxy / RIPPLE_METRES + DRIFT_PER_SECOND * frame.seconds;
  let slope = textureSampleLevel(ripples, tiled, tiles.xy, 0.0).xy + textureSampleLevel(ripples, tiled, tiles.zw, 0.0).xy - 1.0;
  // The moon's path lies ahead of the eye and to its left.
  let offset = (in.place - frame.eye.xz) / frame.eye.y + vec2f(0.2, 0.9);
  let tilt = slope.y + 0.22 / (1.0 + 9.0 * dot(offset, offset));
  let glint = saturate((tilt - 0.42) * 14.0);
  // A beam shows where it would at the floor's height, so that it meets its light on the quay.
  let level = mix(in.place, frame.eye.xz, beams.floor / frame.eye.y);
  let beam = beamAt(beamCoordinates(level));
  let colour = DEPTHS + SWELL * saturate(0.35 + 1.4 * tilt) + MOON_ON_WATER * glint;
  let night = nightLeftBy(beam) * max(1.0, 2.0 * fullLight().g);
  return opaque(colour * night + lanternlightOf(beam) * (0.3 + 0.2 * tilt + 0.25 * glint), metresAhead(in.clip));
}
