// A strip that lies on the land. See `Stain` in `effects/stains.ts`.

struct Stain {
  // Each end, then its strength there.
  @location(0) start: vec4f,
  @location(1) end: vec4f,
  // Then its shape.
  @location(2) side: vec4f,
  @location(3) colour: vec3f,
}

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across it, the same along it if it is round, and how deep its tread is.
  @location(0) place: vec3f,
  @location(1) colour: vec4f,
}

// As in `effects/stains.ts`.
const TREAD = 0.0;
const ROUND = 1.0;
const BEAM = 2.0;

const CLEARANCE_METRES = 0.04;
const MOST_PULL = 0.2;

@vertex
fn vertex(@builtin(vertex_index) index: u32, stain: Stain) -> Varyings {
  let corner = vec2f(f32((0x32u >> index) & 1u), f32((0x2cu >> index) & 1u));
  let place = corner * 2.0 - 1.0;
  let middle = mix(stain.start, stain.end, corner.y);
  let position = middle.xyz + stain.side.xyz * place.x;
  let toEye = frame.eye - position;
  let metres = length(toEye);
  if (stain.side.w == BEAM) {
    return Varyings(toClip(position), vec3f(place.x, 0.0, 0.0), vec4f(stain.colour * 1.15, 0.85) * middle.w);
  }
  // The land is drawn coarsely. Moving towards the eye clears it, and changes nothing in the picture.
  let slope = normalize(cross(stain.side.xyz, stain.end.xyz - stain.start.xyz) + vec3f(0.0, 1e-6, 0.0));
  let pull = min(MOST_PULL, (CLEARANCE_METRES + f32(TERRAIN_ERROR) * metres) / (abs(dot(toEye, slope)) + 0.01));
  let strength = middle.w * saturate(3.0 - 3.0 * metres / f32(SEEN_METRES)) * (1.0 - haze(position, metres).a);
  return Varyings(
    toClip(position + toEye * pull),
    vec3f(place.x, place.y * f32(stain.side.w == ROUND), f32(stain.side.w == TREAD) * saturate(1.0 - metres * 0.05)),
    vec4f(stain.colour * daylight(0.7), 1.0) * strength,
  );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let squares = in.place.xy * in.place.xy;
  let inside = saturate(1.0 - dot(squares, squares));
  var cover = inside * inside;
  if (FINE_TEXTURES) {
    cover *= 1.0 - 0.7 * saturate(1.0 - abs(abs(in.place.x) - 0.28) * 7.0) * in.place.z;
  }
  return in.colour * cover;
}
