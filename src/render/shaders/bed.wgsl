// The sea bed. It covers half the picture and is seen only through water, so it is kept plain.
// `ground.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) clip: vec4f,
  // Then how much sun the land lets reach it.
  @location(0) position: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f) -> Varyings {
  var out: Varyings;
  out.clip = toClip(position);
  out.position = vec4f(position, sunOverLand(position));
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let pattern = textureSample(ground, tiled, in.position.xz / PATTERN_METRES);
  return opaque(bedColour(pattern, in.position.y, in.position.w), metresAhead(in.clip));
}
