// Where lanterns shine, which is where their bearers can see. Only with `HAS_LANTERNS`.

struct Lantern {
  position: vec3f,
  metres: f32,
  ahead: vec2f,
  leastCosine: f32,
  alarm: f32,
}

// `beam_map.ts` fills this.
struct Beams {
  // The map's north-west corner and its sides, in metres.
  corner: vec2f,
  sides: vec2f,
  perMetre: vec2f,
  floor: f32,
  // Each list ends at an entry of zeros. Given a count, Mesa's software renderer compiles the
  // shader again for each draw, and leaks a third of a megabyte in a frame.
  lanterns: array<Lantern, 16>,
  // The north-west and south-east corners of each.
  roofs: array<vec4f, 64>,
}

// How bright the light is, that times its alarm, and how deep the shade is.
@group(0) @binding(30) var beamMap: texture_2d<f32>;
@group(0) @binding(31) var<uniform> beams: Beams;

const CALM_LIGHT = vec3f(2.3, 1.45, 0.36);
const ALARMED_LIGHT = vec3f(2.6, 0.62, 0.2);

fn beamCoordinates(place: vec2f) -> vec2f {
  return (place - beams.corner) * beams.perMetre;
}

fn beamAt(coordinates: vec2f) -> vec4f {
  return textureSampleLevel(beamMap, clamped, coordinates, 0.0);
}

fn lanternlightOf(beam: vec4f) -> vec3f {
  return CALM_LIGHT * beam.r + (ALARMED_LIGHT - CALM_LIGHT) * beam.g;
}

// 1 in the open, and 0 under a roof.
fn skyOver(place: vec2f) -> f32 {
  var sky = 1.0;
  for (var index = 0; beams.roofs[index].z > beams.roofs[index].x; index++) {
    let roof = beams.roofs[index];
    sky *= f32(any(place < roof.xy) || any(place > roof.zw));
  }
  return sky;
}

// Lantern light takes the place of most of the night's, which keeps it warm.
fn nightLeftBy(beam: vec4f) -> f32 {
  return 1.0 - min(2.2 * beam.r, 0.7);
}

// For ground that has no shader of its own for lanterns: the light there, given the rest.
fn withLanterns(light: vec3f, place: vec2f) -> vec3f {
  let beam = beamAt(beamCoordinates(place));
  return light * (nightLeftBy(beam) * (1.0 - 0.5 * beam.b)) + lanternlightOf(beam);
}
