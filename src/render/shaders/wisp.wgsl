// A lantern's halo, a raindrop in its beam, or a puff of a cloud of smoke. Each is a quad that faces
// the eye, and its number says where it is.

struct Source {
  // Then a lantern's reach, or a cloud's radius.
  @location(0) position: vec4f,
  // Where a lantern points, the cosine of half its cone, and its alarm.
  @location(1) cone: vec4f,
}

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) corner: vec2f,
  // Premultiplied.
  @location(1) colour: vec4f,
  // How hard its edge is.
  @location(2) @interpolate(flat) hardness: f32,
}

// Where a lantern is held: metres ahead of its bearer, to his right, and up.
const HALO = vec3f(0.62, 0.22, 0.9);
const HALO_METRES = 0.95;
const DROP_METRES = vec2f(0.03, 0.34);
const DROP_HEIGHT_METRES = 2.4;
const DROPS_PER_SECOND = 2.5;
const SMOKE_SHADE = vec3f(0.33, 0.34, 0.6);
const SMOKE_LIGHT = vec3f(0.74, 0.78, 0.95);
// Of each puff. A thief who hides in a cloud must still show through it.
const SMOKE_OPACITY = 0.32;

fn chancesOf(number: u32, turn: u32) -> vec4f {
  return vec4f(scrambled(number, turn) >> vec4u(8u)) / 16777216.0;
}

fn facingEye(middle: vec3f, offset: vec2f, forwards: f32) -> vec4f {
  let toEye = normalize(frame.eye - middle);
  let right = normalize(vec3f(toEye.z, 0.0, -toEye.x));
  return toClip(middle + right * offset.x + cross(toEye, right) * offset.y + toEye * forwards);
}

fn halo(source: Source, corner: vec2f) -> Varyings {
  let held = source.cone.xy * HALO.x + vec2f(-source.cone.y, source.cone.x) * HALO.y;
  let middle = vec3f(source.position.x + held.x, beams.floor + HALO.z, source.position.z + held.y);
  let radius = HALO_METRES * saturate(source.position.w / 8.0) * (1.0 + 0.04 * sin(TAU * 3.0 * frame.seconds));
  let colour = 0.2 * mix(CALM_LIGHT, ALARMED_LIGHT, source.cone.w);
  return Varyings(facingEye(middle, corner * radius, 0.6), corner, vec4f(colour, 0.0), 0.0);
}

fn drop(source: Source, number: u32, corner: vec2f) -> Varyings {
  let falls = frame.seconds * DROPS_PER_SECOND + f32(number) * 0.618034;
  let chance = chancesOf(number, u32(falls));
  let angle = (2.0 * chance.x - 1.0) * acos(source.cone.z);
  let heading = source.cone.xy * cos(angle) + vec2f(-source.cone.y, source.cone.x) * sin(angle);
  let place = source.position.xz + heading * (source.position.w * sqrt(chance.y));
  let beam = beamAt(beamCoordinates(place));
  let height = DROP_HEIGHT_METRES * (1.0 - fract(falls));
  let slant = clamp(0.03 * frame.air.wind.x, -0.4, 0.4);
  let middle = vec3f(place.x - slant * height, beams.floor + height, place.y);
  let offset = corner * DROP_METRES * (0.7 + 0.5 * chance.z);
  let share = skyOver(place) * saturate(DROP_HEIGHT_METRES - height);
  let colour = (0.22 * lanternlightOf(beam) + 0.35 * beam.r) * share;
  let clip = facingEye(middle, offset - vec2f(slant * offset.y, 0.0), 0.0);
  return Varyings(select(NOWHERE, clip, colour.r > 0.02), corner, vec4f(colour, 0.0), 0.0);
}

// They wheel slowly in a spiral that fills the cloud, each swelling and shrinking in its own time.
fn puff(source: Source, number: u32, corner: vec2f) -> Varyings {
  let out = sqrt(1.0 - f32(number) / f32(PUFFS));
  let angle = 2.39996 * f32(number) + TAU * frame.seconds * select(0.03, -0.05, out < 0.7);
  let swell = sin(TAU * (0.35 * frame.seconds + 0.618034 * f32(number)));
  let radius = source.position.w * (0.37 + 0.05 * swell);
  let aside = vec2f(cos(angle), sin(angle)) * out * source.position.w;
  let middle = source.position.xyz + vec3f(0.7 * aside.x, radius * (1.5 - out), 0.7 * aside.y);
  let beam = beamAt(beamCoordinates(source.position.xz + 1.1 * aside));
  let colour = mix(SMOKE_SHADE, SMOKE_LIGHT, 0.5 + 0.4 * corner.y - 0.15 * corner.x) + 0.3 * lanternlightOf(beam);
  return Varyings(facingEye(middle, corner * radius, radius), corner, vec4f(colour, 1.0) * SMOKE_OPACITY, 1.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, source: Source) -> Varyings {
  let number = index / 6u;
  let corner = vec2f(f32((0x32u >> (index % 6u)) & 1u), f32((0x2cu >> (index % 6u)) & 1u)) * 2.0 - 1.0;
  if (source.cone.z == f32(NO_CONE)) {
    return puff(source, number, corner);
  }
  if (number == 0u) {
    return halo(source, corner);
  }
  return drop(source, number, corner);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let inside = saturate(1.0 - dot(in.corner, in.corner));
  return in.colour * mix(inside * inside * inside, saturate(4.0 * inside), in.hardness);
}
