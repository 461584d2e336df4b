// The hills beyond the map, coloured and lit for each vertex.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec3f,
  // The light differs from one facet to the next, which keeps a ridge sharp.
  @location(1) @interpolate(flat) light: vec3f,
  @location(2) air: vec3f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) normal: vec3f) -> Varyings {
  let woods = cellDice(position.xz).x * saturate(position.y * 0.05);
  var colour = select(frame.grass * (0.9 - 0.4 * woods), frame.sand * (0.9 - 0.2 * woods), IS_DESERT);
  colour = mix(colour, frame.rock, saturate(position.y * 0.008 - 0.7));
  var snow = frame.air.snowCover;
  if (HAS_SNOW_LINE) {
    snow = max(snow, saturate((position.y - f32(SNOW_LINE_METRES)) * 0.03));
  }
  let sun = saturate(dot(normalize(normal * vec3f(2.0, 1.0, 2.0)), frame.air.toSun) / (0.3 + 0.7 * frame.air.toSun.y));
  let air = haze(position, distance(position, frame.eye));
  return Varyings(toClip(position), mix(colour, SNOW, snow) * (1.0 - air.a), daylight(sun), air.rgb * air.a);
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  return opaque(in.colour * in.light + in.air, metresAhead(in.clip));
}
