// A dome at infinity, drawn behind everything else: the sky's gradient, a band of clouds, the sun.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) sky: vec3f,
  // In the clouds, then across the sun's disc.
  @location(1) coordinates: vec4f,
  @location(2) @interpolate(flat) cloudShade: vec3f,
  @location(3) @interpolate(flat) cloudLight: vec3f,
}

// The height that the band of clouds reaches, and the sun's radius.
const CLOUD_TURNS = 0.115;
const SUN_RADIANS = 0.024;

// `angles` are turns round from the point opposite the sun, and up from the horizon.
@vertex
fn vertex(@location(0) angles: vec2f) -> Varyings {
  let bearing = TAU * (angles.x - 0.5 + frame.air.sunTurns);
  let level = cos(TAU * angles.y);
  let direction = vec3f(sin(bearing) * level, sin(TAU * angles.y), -cos(bearing) * level);

  var out: Varyings;
  out.clip = frame.worldToClip * vec4f(direction, 0.0);
  out.clip.z = 0.0;
  out.sky = skyColour(direction);
  out.cloudShade = frame.air.zenith * 0.3 + frame.air.horizon * 0.25 + 0.3;
  out.cloudLight = frame.air.sunlight * 0.6 + 0.44;
  let sunLevel = length(frame.air.toSun.xz);
  let fromSun = vec2f((angles.x - 0.5) * TAU * sunLevel, TAU * angles.y - asin(frame.air.toSun.y));
  out.coordinates = vec4f(angles.x, 1.0 - angles.y / CLOUD_TURNS, fromSun / SUN_RADIANS);
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let cloud = textureSample(clouds, clamped, in.coordinates.xy).xy;
  let sun = 0.9 / (0.4 + dot(in.coordinates.zw, in.coordinates.zw));
  return opaque(mix(in.sky + sun, mix(in.cloudShade, in.cloudLight, cloud.x), cloud.y), FAR_METRES);
}
