// The islands: sand, grass, rock and bare peak, blended by height and slope. The mesh is coarse, and
// the light map gives each pixel its true normal and shadow.

struct Varyings {
  @builtin(position) clip: vec4f,
  // In the light map, then in the ground's patterns.
  @location(0) coordinates: vec4f,
  @location(1) air: vec4f,
  // Its height, how high the wash has run up the beach, and how far along a cliff it is.
  @location(2) heights: vec3f,
}

const PATTERN_METRES = 40.0;

// Rock is patterned from the side, and squashed into beds.
const STRATA_METRES = 17.0;

@vertex
fn vertex(@location(0) position: vec3f) -> Varyings {
  var out: Varyings;
  out.clip = toClip(position);
  out.coordinates = vec4f(mapCoordinates(position.xz), position.xz / PATTERN_METRES);
  out.air = haze(position, distance(position, frame.eye));
  let wash = 0.3 + 0.1 * sin(TAU * frame.seconds * 0.25 + (position.x + position.z) * 0.05);
  out.heights = vec3f(position.y, wash, dot(position.xz, vec2f(0.8, 0.6)) / PATTERN_METRES);
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let light = textureSample(lightMap, clamped, in.coordinates.xy);
  let pattern = textureSample(ground, tiled, in.coordinates.zw);
  let tilt = light.xy * 2.0 - 1.0;
  let steepness = dot(tilt, tilt);
  let blotch = pattern.r - 0.5;
  let height = in.heights.x;

  let dry = saturate((height - in.heights.y) * 5.0);
  let sand = frame.sand * (0.78 + 0.13 * dry + 0.1 * pattern.a);
  let grass = frame.grass * (0.58 + 0.62 * pattern.g) + vec3f(0.2, 0.08, -0.02) * blotch;
  let bare = saturate((height - 62.0) * 0.03 + blotch);
  let strata = textureSample(ground, tiled, vec2f(in.heights.z, height / STRATA_METRES)).b;
  let rock = mix(frame.rock, frame.peak, bare) * (0.66 + 0.78 * strata);

  var colour = mix(sand, grass, saturate((height - 2.1 + blotch * 1.6 + pattern.g * 0.4) * 4.0));
  let rocky = steepness - 0.62 + bare * 0.3 + blotch * 0.3 + (strata - 0.5) * 0.45;
  colour = mix(colour, rock, saturate(rocky * 16.0 + 5.0 * saturate(1.0 - height * 0.25)));
  colour *= daylight(light.b) * light.a;
  return opaque(mix(colour, in.air.rgb, in.air.a), metresAhead(in.clip));
}
