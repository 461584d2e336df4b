// Painted ground: grass, with each other kind that the course has laid over it, and rock on what is
// steep. `land.wgsl` goes in front of this, and `ground_fields.ts` explains the fields.

@group(1) @binding(0) var fields: texture_2d<f32>;
// Tufts, gravel, setts and cracked plates.
@group(1) @binding(1) var grains: texture_2d<f32>;

// The side of the grain's tile, for most kinds and then for those that take it larger.
const GRAIN_METRES = 5.0;
const PLATE_METRES = 15.0;
const CRAG_METRES = 30.0;
const FLAG_METRES = 1.25;
// Grain has half its contrast this far off. Without mipmaps it would shimmer beyond.
const GRAIN_REACH_METRES = select(17.0, 60.0, FINE_TEXTURES);
// The square of the sine of the slope at which rock shows: a little short of what stops a car.
const ROCKY = 0.33;

const TARMAC = vec3f(0.37, 0.385, 0.45);
const ROAD_PAINT = vec3f(0.98, 0.96, 0.86);
const EARTH = vec3f(0.78, 0.55, 0.33);
const MIRE = vec3f(0.4, 0.27, 0.17);
const FROZEN = vec3f(0.56, 0.83, 0.95);
const CRUST = vec3f(0.2, 0.12, 0.13);

struct Soil {
  colour: vec3f,
  // How much of the sky it mirrors at a glance. From a half, it is too smooth for any relief.
  gloss: f32,
  // How far it is kept clear of snow.
  trodden: f32,
}

// `share` is of the new one, and need not lie within 0 to 1.
fn laid(under: Soil, colour: vec3f, gloss: f32, trodden: f32, share: f32) -> Soil {
  let cover = saturate(share + 0.5);
  return Soil(mix(under.colour, colour, cover), mix(under.gloss, gloss, cover), mix(under.trodden, trodden, cover));
}

// 1 at `middle`, and 0 from `reach` either side of it.
fn band(metres: f32, middle: f32, reach: f32) -> f32 {
  return saturate(1.0 - abs(metres - middle) * (1.0 / reach));
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let position = positionOf(in);
  let metres = metresAhead(in.clip);
  let light = textureSample(lightMap, clamped, in.coordinates.xy);
  let pattern = textureSample(ground, tiled, in.coordinates.zw * 0.62);
  let field = textureSampleLevel(fields, clamped, position.xz * f32(FIELD_SCALE) + 0.5, 0.0);
  let tilt = light.xy * 2.0 - 1.0;
  let steepness = dot(tilt, tilt);
  let blotch = pattern.r - 0.5;
  let mottle = pattern.g - 0.5;

  // How many metres inside each kind this is. Loose kinds have ragged edges, and spread a little.
  let ragged = 0.9 * mottle + 0.35;
  let asphalt = field[ASPHALT_CHANNEL] * f32(ASPHALT_SCALE) + f32(ASPHALT_OFFSET);
  let track = field[DIRT_CHANNEL] * f32(DIRT_SCALE) + f32(DIRT_OFFSET);
  let sand = field[SAND_CHANNEL] * f32(SAND_SCALE) + f32(SAND_OFFSET) + 1.5 * ragged;
  let mud = field[MUD_CHANNEL] * f32(MUD_SCALE) + f32(MUD_OFFSET) + ragged;
  let snow = field[SNOW_CHANNEL] * f32(SNOW_SCALE) + f32(SNOW_OFFSET) + 1.5 * ragged;
  let ice = field[ICE_CHANNEL] * f32(ICE_SCALE) + f32(ICE_OFFSET);
  let water = field[WATER_CHANNEL] * f32(WATER_SCALE) + f32(WATER_OFFSET) + 0.5 * mottle;
  let lava = field[LAVA_CHANNEL] * f32(LAVA_SCALE) + f32(LAVA_OFFSET) + 0.5 * mottle;
  let cobbles = field[COBBLES_CHANNEL] * f32(COBBLES_SCALE) + f32(COBBLES_OFFSET);
  let paving = field[PAVING_CHANNEL] * f32(PAVING_SCALE) + f32(PAVING_OFFSET);
  let craggy = (steepness - ROCKY + 0.14 * blotch + 0.12 * mottle) * 30.0 - 40.0 * saturate(max(asphalt, lava) + 0.5);

  // One read serves every kind, each at its own scale.
  let isRock = craggy > -0.5;
  var inGrain = position.xz / GRAIN_METRES;
  if (HAS_PLATES) {
    let flow = select(0.0, frame.seconds * 0.02, lava > -0.2 || water > -0.2);
    inGrain = select(inGrain, position.xz / PLATE_METRES + flow + 0.1 * blotch, max(ice, max(lava, water)) > -0.2);
  }
  inGrain = select(inGrain, vec2f(in.heights.z * PATTERN_METRES, 2.2 * position.y) / CRAG_METRES, isRock);
  let grain = textureSample(grains, tiled, inGrain);
  let near = 1.0 / (1.0 + metres * metres * (1.0 / (GRAIN_REACH_METRES * GRAIN_REACH_METRES)));
  let tuft = (min(grain.r, 0.7) - 0.4) * near;
  let grit = (grain.g - 0.5) * near;
  // For each metre, so that an edge is a pixel or two wide.
  let sharp = 0.7 + 13.0 * near;

  // Grass yellows on crests and beside tracks, and flowers in drifts.
  let parched = blotch + 3.0 * (light.a - 0.97) + 0.22 * saturate(max(asphalt, track) * 0.5 + 1.0);
  var grass = frame.grass * (0.88 + 0.16 * mottle + 0.6 * tuft + vec3f(0.72, 0.2, -0.15) * parched);
  grass = mix(grass, vec3f(1.0, 0.95, 0.55 - 3.0 * mottle), saturate(grain.r * 6.0 - 4.4) * saturate(-9.0 * blotch) * near);
  var soil = Soil(grass, 0.0, 0.0);
  let fray = 1.6 * tuft;

  if (HAS_SAND) {
    let dunes = frame.sand * (0.86 + 0.2 * (pattern.a - 0.5) + 0.14 * grit + vec3f(0.04, 0.12, 0.2) * blotch);
    soil = laid(soil, dunes, 0.0, 0.0, (sand - 2.0 * fray) * sharp * 0.3);
  }
  if (HAS_SNOW) {
    let drifts = SNOW + vec3f(0.16, 0.11, 0.03) * (mottle + blotch + grit - 0.2);
    soil = laid(soil, drifts, 0.08, 0.0, (snow - fray) * sharp * 0.5);
  }
  if (HAS_DIRT) {
    // Wheels have worn pale lines that follow its edges.
    let worn = abs(fract(track * 0.55 + 0.5 * blotch) - 0.5) * saturate(4.3 - track);
    let tone = 0.8 + 0.07 * saturate(track) + 0.24 * worn + 0.14 * blotch + 0.07 * mottle + 0.42 * grit;
    soil = laid(soil, mix(EARTH, frame.sand, 0.16 + 0.3 * worn) * tone, 0.0, 0.5 + worn, (track + ragged - fray) * sharp * 0.5);
  }
  if (HAS_MUD) {
    let puddle = saturate((0.1 * min(mud, 2.0) - 0.24 - mottle) * 14.0);
    let mire = MIRE * (1.0 + 0.5 * mottle + 0.6 * grit * (1.0 - puddle) + 0.3 * saturate(1.0 - mud));
    soil = laid(soil, mire, 0.14 + 0.5 * puddle, 0.8, (mud - fray) * sharp * 0.5);
  }
  if (HAS_ASPHALT) {
    let gravel = mix(frame.rock, frame.sand, 0.5) * (0.88 + 0.7 * grit);
    soil = laid(soil, gravel, 0.0, 0.2, (asphalt + 0.75 + 0.6 * mottle - fray) * sharp * 0.4);
    let worn = band(asphalt, 1.9, 0.7) + band(asphalt, 3.5, 0.7);
    let tarmac = TARMAC * (1.0 - 0.1 * worn + 0.16 * blotch + 0.06 * mottle + 0.3 * grit);
    let line = saturate((0.13 - abs(asphalt - 0.6)) * sharp + 0.5) * saturate(0.95 + grit);
    soil = laid(soil, mix(tarmac, ROAD_PAINT, line), 0.1, 0.72 + 0.4 * worn, (asphalt + 0.1) * sharp);
  }
  if (HAS_COBBLES) {
    let sett = (grain.b - 0.6) * near;
    let stone = mix(frame.rock, frame.sand, saturate(0.3 + 0.5 * blotch + 0.6 * sett));
    let gutter = 0.2 * saturate(1.0 - cobbles * 1.4);
    soil = laid(soil, stone * (0.88 + 0.08 * mottle + 0.42 * sett - gutter), 0.08, 0.72, (cobbles + 0.3) * sharp);
  }
  if (HAS_PAVING) {
    let row = position.z / FLAG_METRES;
    let inFlags = vec2f(position.x / FLAG_METRES + 0.5 * floor(row), row);
    let toJoint = 0.5 - abs(fract(inFlags) - 0.5);
    let joint = saturate((0.03 - min(toJoint.x, toJoint.y)) * 2.0 * sharp + 0.5) * near;
    let flags = mix(frame.rock, frame.sand, 0.62 + 0.3 * cellDice(floor(inFlags)).x + 0.3 * blotch) * (0.92 - 0.22 * joint);
    let kerb = mix(0.6, 0.98, saturate((paving - 0.12) * sharp + 0.5)) * mix(frame.sand, SNOW, 0.6);
    let stone = mix(flags, kerb, saturate((0.5 - paving) * sharp + 0.5));
    soil = laid(soil, stone * (1.0 + 0.12 * grit), 0.06, 0.4, (paving + 0.05) * sharp);
  }
  if (HAS_ICE) {
    let crack = saturate(1.0 - grain.a * 9.0) * sqrt(near);
    let frozen = mix(FROZEN * (0.86 + 0.2 * grain.a), SNOW, saturate(0.7 * crack + saturate(1.0 - ice) + blotch));
    soil = laid(soil, frozen, 0.55, 1.0, (ice + 0.1) * sharp);
  }
  if (HAS_WATER) {
    soil.colour = soaked(soil.colour, saturate(water + 1.2));
    let shallows = mix(EARTH * 0.7, mix(frame.shallows, frame.deeps, 0.1 * water), saturate(0.35 + 0.3 * water));
    let lace = saturate(1.0 - grain.a * 5.0) * near * 0.16 + 0.45 * saturate(1.0 - water * 4.0);
    soil = laid(soil, shallows + lace, 0.7, 1.0, water * sharp);
  }

  let bare = saturate((position.y - 62.0) * 0.03 + blotch);
  let rock = mix(frame.rock, frame.peak, bare) * (0.66 + 0.42 * grain.a + 0.3 * blotch);
  soil = laid(soil, rock, 0.0, 0.0, craggy);
  let dry = saturate((position.y - in.heights.y) * 5.0 + 1.0);
  soil.colour *= 0.8 + 0.2 * dry;

  var lying = 0.0;
  if (HAS_SNOW_LINE) {
    lying = saturate((position.y - f32(SNOW_LINE_METRES)) * 0.25 + blotch * 2.0 + 0.5);
  }
  if (!IS_PLAIN) {
    lying = max(lying, frame.air.snowCover * dry);
    // Rain gathers on whatever is level and hard.
    let hollow = saturate((frame.air.wetness * 0.2 - 0.3 - blotch - 0.3 * mottle - steepness * 8.0) * 30.0);
    soil.colour = soaked(soil.colour, frame.air.wetness * (0.7 + 0.3 * hollow));
    soil.gloss = max(soil.gloss, frame.air.wetness * saturate(soil.trodden * 2.0) * (0.25 + 0.5 * hollow));
  }
  if (HAS_SNOW_LINE || !IS_PLAIN) {
    let depth = lying * 1.35 - steepness * 1.6 - 0.5 + 0.4 * blotch + 0.3 * mottle + 0.4 * grit;
    let cover = saturate(depth * 7.0) * saturate(lying * 8.0) * saturate(1.15 + grit - soil.trodden * 1.2);
    soil = laid(soil, SNOW * (0.97 + 0.08 * mottle), 0.0, 0.0, cover - 0.5);
  }

  var bump = vec3f(0.0);
  if (IS_HDR) {
    let isPaved = cobbles > 0.0;
    let isLoose = max(sand, snow) > 0.0 && max(track, asphalt) < 0.0;
    let material = select(select(select(FOLIAGE, SAND, isLoose), COBBLES, isPaved), CRAG, isRock);
    let fromAbove = select(position.xz * select(0.45, 0.14, isLoose), inGrain, isPaved);
    let relief = reliefAt(select(fromAbove, fromSide(position, tilt) / 24.0, isRock), material);
    let roughness = select(select(0.25, 0.06, max(asphalt, paving) > 0.0), 0.9, isLoose || isPaved || isRock) * saturate(1.0 - 1.7 * soil.gloss);
    bump = bumpOf(relief, tilt, isRock) * roughness;
    soil.colour *= mix(1.0, relief.z, select(0.0, 0.8, isRock));
  }
  var colour = litLand(in, light, pattern, soil.colour, soil.gloss, bump);
  let glance = saturate(1.0 - (frame.eye.y - position.y) * in.clip.w);
  colour = mix(colour, mix(frame.air.zenith, in.air.rgb, glance), soil.gloss * glance * glance * glance);

  if (HAS_LAVA) {
    // Plates of crust drift on it, and crowd together by its banks.
    let pulse = abs(fract(frame.seconds * 0.25 + 2.0 * blotch) - 0.5);
    let heat = saturate(0.42 + 0.16 * min(lava, 3.0) + 0.8 * blotch + 0.3 * pulse - 1.25 * grain.a);
    let molten = CRUST + MOLTEN * (1.7 * sqrt(heat)) + vec3f(0.0, 0.5, 0.1) * heat * heat;
    let scorched = saturate(lava * 0.7 + 1.2);
    colour = mix(mix(colour, CRUST + MOLTEN * (0.22 * scorched), scorched), molten, saturate(lava * sharp));
  }
  return opaque(mix(colour, in.air.rgb, in.air.a), metres);
}
