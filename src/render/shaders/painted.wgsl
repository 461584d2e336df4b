// Painted ground: grass, with each other kind that the course has laid over it, and rock on what is
// steep. It fills most of the picture, so every colour is a constant, and all that a kind adds is a
// tone. `land.wgsl` and a `coat_*.wgsl` go in front of this. `ground_fields.ts` explains the fields.

@group(1) @binding(0) var fields: texture_2d<f32>;
// Tufts, gravel, setts and cracked plates.
@group(1) @binding(1) var grains: texture_2d<f32>;

const GRAIN_TEXELS = 256;
const GRAIN_METRES = 5.0;
// Ice, water and lava take the grain larger, and rock larger still, unless it is read unfiltered.
const PLATE_METRES = select(7.0, 15.0, FINE_TEXTURES);
const CRAG_METRES = select(12.0, 30.0, FINE_TEXTURES);
const FLAG_METRES = 1.25;
// Grain has half its contrast this far off. Without mipmaps it would shimmer beyond.
const GRAIN_REACH_METRES = select(16.0, 60.0, FINE_TEXTURES);
// The square of the sine of the slope at which rock shows: a little short of what stops a car.
const ROCKY = 0.33;
// What the light map has for the openness of a plain, about which `sunlight.ts` mottles it.
const USUAL_OPENNESS = 0.92;

const TARMAC = vec3f(0.44, 0.455, 0.53);
const ROAD_PAINT = vec3f(1.0, 0.98, 0.88);
const EARTH = vec3f(0.8, 0.56, 0.34);
const MIRE = vec3f(0.43, 0.29, 0.18);
const FROZEN = vec3f(0.5, 0.8, 0.99);
const CRUST = vec3f(0.2, 0.12, 0.13);

struct Soil {
  coat: Coat,
  // Multiplies the coat's colour.
  tone: f32,
  // How far it is kept clear of snow, and holds puddles.
  trodden: f32,
}

// Gloss is how much of the sky it mirrors at a glance.
fn soilOf(colour: vec3f, gloss: f32, tone: f32, trodden: f32) -> Soil {
  return Soil(coatOf(colour, gloss), tone, trodden);
}

fn grainAt(place: vec2f) -> vec4f {
  if (FINE_TEXTURES) {
    return textureSample(grains, tiled, place);
  }
  return textureLoad(grains, vec2i(place * f32(GRAIN_TEXELS)) & vec2i(GRAIN_TEXELS - 1), 0);
}

// From 0 to a half and back, once for each unit.
fn zigzag(value: f32) -> f32 {
  return abs(fract(value) - 0.5);
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let position = positionOf(in);
  let light = textureSampleLevel(lightMap, clamped, in.coordinates.xy, 0.0);
  let field = textureSampleLevel(fields, clamped, in.coordinates.zw * (PATTERN_METRES * FIELD_SCALE) + 0.5, 0.0);
  let tilt = light.xy * 2.0 - 1.0;
  let steepness = dot(tilt, tilt);
  let blotch = (light.a - USUAL_OPENNESS) * 4.0;
  var pattern = vec4f(0.5);
  if (FINE_TEXTURES) {
    pattern = textureSample(ground, tiled, in.coordinates.zw);
  }
  let mottle = pattern.g - 0.5;

  // How many metres inside each kind this is.
  let asphalt = field[ASPHALT_CHANNEL] * ASPHALT_SCALE + ASPHALT_OFFSET;
  let dirt = field[DIRT_CHANNEL] * DIRT_SCALE + DIRT_OFFSET;
  let sand = field[SAND_CHANNEL] * SAND_SCALE + SAND_OFFSET;
  let mud = field[MUD_CHANNEL] * MUD_SCALE + MUD_OFFSET;
  let snow = field[SNOW_CHANNEL] * SNOW_SCALE + SNOW_OFFSET;
  let ice = field[ICE_CHANNEL] * ICE_SCALE + ICE_OFFSET;
  let water = field[WATER_CHANNEL] * WATER_SCALE + WATER_OFFSET;
  let lava = field[LAVA_CHANNEL] * LAVA_SCALE + LAVA_OFFSET;
  let cobbles = field[COBBLES_CHANNEL] * COBBLES_SCALE + COBBLES_OFFSET;
  let paving = field[PAVING_CHANNEL] * PAVING_SCALE + PAVING_OFFSET;
  let craggy = steepness + 0.12 * mottle;

  // One read serves every kind, each at its own scale.
  let isRock = HAS_CLIFFS && craggy > ROCKY;
  let isFluid = (HAS_LAVA && lava > 0.0) || (HAS_WATER && water > 0.0);
  let isPlated = isFluid || (HAS_ICE && ice > 0.0);
  var inGrain = in.coordinates.zw * select(PATTERN_METRES / GRAIN_METRES, PATTERN_METRES / PLATE_METRES, isPlated);
  inGrain += select(0.0, frame.seconds * 0.02, isFluid);
  inGrain = select(inGrain, vec2f(in.heights.z * (PATTERN_METRES / CRAG_METRES), position.y * (0.6 / CRAG_METRES)), isRock);
  let grain = grainAt(inGrain);
  let nearness = in.clip.w * in.clip.w * (GRAIN_REACH_METRES * GRAIN_REACH_METRES);
  let near = nearness / (nearness + 1.0);
  let tuft = (grain.r - 0.4) * near;
  let grit = (grain.g - 0.5) * near;
  let gritty = 1.0 + 0.36 * grit;
  // For each metre, so that an edge is a pixel or two wide.
  let sharp = 0.7 + 13.0 * near;
  let soft = 0.4 * sharp;
  // Loose kinds have frayed edges, and spread a little under their neighbours.
  let frayed = 1.4 * tuft - 0.9 * mottle - 0.4;

  var soil = soilOf(GRASS_COLOUR, 0.0, 0.93 + 0.55 * tuft + 0.14 * mottle, 0.0);
  if (FINE_TEXTURES) {
    let petals = soilOf(vec3f(1.0, 0.95, 0.5 - 3.0 * mottle), 0.0, 1.0, 0.0);
    soil = laid(soil, petals, grain.r * saturate(3.4 - 6.0 * pattern.r), 0.8, 7.0);
  }
  if (HAS_SAND) {
    soil = laid(soil, soilOf(SAND_COLOUR * 0.92, 0.0, 0.9 + 0.2 * pattern.a + 0.16 * grit, 0.0), sand, frayed, soft);
  }
  if (HAS_SNOW) {
    soil = laid(soil, soilOf(SNOW * 1.03, 0.05, 1.02 + 0.1 * grit, 0.0), snow, frayed, soft);
  }
  if (HAS_DIRT) {
    // Wheels have worn pale lines that follow its edges.
    let worn = zigzag(dirt * 0.56);
    soil = laid(soil, soilOf(mix(EARTH, SAND_COLOUR, 0.18), 0.0, gritty - 0.12 + 0.22 * worn, 0.5 + worn), dirt, frayed, soft);
  }
  if (HAS_MUD) {
    soil = laid(soil, soilOf(MIRE, 0.12, gritty * gritty + 0.4 * mottle, 0.8), mud, frayed, soft);
    if (FINE_TEXTURES) {
      soil = laid(soil, soilOf(MIRE * 0.8, 0.65, 1.0, 1.0), 0.1 * min(mud, 2.0) - mottle, 0.26, 14.0);
    }
  }
  if (HAS_ASPHALT) {
    let worn = select(0.25, zigzag(asphalt * 0.56), FINE_TEXTURES || !IS_PLAIN);
    soil = laid(soil, soilOf(mix(ROCK_COLOUR, SAND_COLOUR, 0.5), 0.0, gritty * gritty, 0.2), asphalt + 0.4, frayed, soft);
    soil = laid(soil, soilOf(TARMAC, 0.1, gritty - 0.12 * worn + 0.06 * mottle, 0.72 + 0.5 * worn), asphalt, -0.1, sharp);
    soil = laid(soil, soilOf(ROAD_PAINT, 0.1, gritty, 0.72), 0.13, abs(asphalt - 0.6), sharp);
  }
  if (HAS_COBBLES) {
    let gutter = 0.2 * saturate(1.0 - cobbles * 1.4);
    let tone = 1.0 + 0.1 * mottle + 0.62 * (grain.b - 0.6) * near - gutter;
    soil = laid(soil, soilOf(mix(ROCK_COLOUR, SAND_COLOUR, 0.3) * 0.92, 0.08, tone, 0.72), cobbles, -0.3, sharp);
  }
  if (HAS_PAVING) {
    // Flags are laid in a running bond, and neighbours differ in tone.
    let row = position.z / FLAG_METRES;
    let column = position.x / FLAG_METRES + 0.5 * floor(row);
    let joint = saturate((max(zigzag(column), zigzag(row)) - 0.46) * 30.0) * near;
    let tone = 0.95 + 0.09 * fract(0.618 * floor(column) * (floor(row) + 0.3)) - 0.2 * joint + 0.12 * grit;
    let kerb = mix(SAND_COLOUR, SNOW, 0.6);
    soil = laid(soil, soilOf(kerb, 0.06, min(0.55 + 3.0 * paving, 1.0), 0.4), paving, -0.05, sharp);
    soil = laid(soil, soilOf(mix(ROCK_COLOUR, SAND_COLOUR, 0.75) * 0.94, 0.06, tone, 0.4), paving, 0.5, sharp);
  }
  if (HAS_ICE) {
    let frost = max(0.3 - 2.4 * grain.a, 0.12 * grain.a) * near;
    soil = laid(soil, soilOf(FROZEN, 0.5, 1.0 + frost, 1.0), ice, 0.0, sharp);
  }
  if (HAS_WATER) {
    let ripple = max(0.2 - zigzag(0.7 * grain.a + 0.6 * water + mottle + 0.35 * frame.seconds), 0.0) * near;
    soil = laid(soil, soilOf(EARTH * 0.62, 0.2, gritty, 0.8), water + 0.5, frayed, soft);
    soil = laid(soil, soilOf(WATER_COLOUR, 0.7, 1.25 + ripple - 0.085 * water, 1.0), water, 0.0, sharp);
  }
  if (HAS_CLIFFS) {
    let bed = fract(position.y * 0.075 + 0.05 * grain.a + 0.7 * tilt.x + 0.5 * tilt.y);
    let cracks = (0.3 * grain.a + 0.35 * grain.g - 0.36) * select(sqrt(near), 1.0, FINE_TEXTURES);
    soil = laid(soil, soilOf(ROCK_COLOUR, 0.0, 0.97 + 0.17 * bed + cracks + 0.3 * mottle, 0.0), craggy, ROCKY, 30.0);
  }

  var lying = 0.0;
  if (HAS_SNOW_LINE) {
    lying = min((position.y - f32(SNOW_LINE_METRES)) * 0.2 + 0.5, 1.0);
  }
  if (!IS_PLAIN) {
    lying = max(lying, frame.air.snowCover * saturate(position.y * 1.6));
  }
  if (HAS_SNOW_LINE || !IS_PLAIN) {
    // It lies in patches at first, and never on a cliff's face or in a rut.
    let depth = lying * 1.35 - steepness * 1.6 - 1.1 * soil.trodden + 0.5 * (grit + mottle * lying);
    soil = laid(soil, soilOf(SNOW * 1.03, 0.0, 1.0, 0.0), depth, 0.45, 4.0);
  }

  let coat = colourAndGloss(soil.coat);
  // Whatever is green yellows on crests and in patches.
  var colour = vec3f(coat.r + 1.3 * max(coat.g - coat.r - coat.b, 0.0) * (blotch + 0.1), coat.gb) * soil.tone;
  var gloss = coat.a;
  if (!IS_PLAIN) {
    // Rain gathers on whatever is level and hard.
    let puddle = saturate((-0.06 - blotch - 0.3 * mottle - steepness * 8.0) * 20.0);
    colour *= 1.0 - frame.air.wetness * 0.24;
    gloss = max(gloss, frame.air.wetness * soil.trodden * (0.25 + 0.5 * puddle));
  }

  var bump = vec3f(0.0);
  if (IS_HDR) {
    let isPaved = cobbles > 0.0;
    let isLoose = max(sand, snow) > 0.0 && max(dirt, asphalt) < 0.0;
    let material = select(select(select(FOLIAGE, SAND, isLoose), COBBLES, isPaved), CRAG, isRock);
    let fromAbove = select(position.xz * select(0.45, 0.14, isLoose), inGrain, isPaved);
    let relief = reliefAt(select(fromAbove, fromSide(position, tilt) / 24.0, isRock), material);
    let roughness = select(select(0.25, 0.06, max(asphalt, paving) > 0.0), 0.9, isLoose || isPaved || isRock);
    bump = bumpOf(relief, tilt, isRock) * (roughness * saturate(1.0 - 1.7 * gloss));
    colour *= select(1.0, relief.z, isRock);
  }
  if (!IS_PLAIN) {
    // Under a lamp, dark ground is paler than it is, or a headlight would not show on a road.
    colour += 0.2 * saturate(in.lamplight.g) * (1.0 - colour);
  }
  colour = litLand(in, light, pattern, colour, gloss, bump);
  var hidden = in.air.a;
  if (HAS_WATER || FINE_TEXTURES || !IS_PLAIN) {
    // What is glossy mirrors the horizon, which has the colour of the haze.
    let glance = saturate(1.0 - (frame.eye.y - position.y) * in.clip.w);
    hidden = max(hidden, gloss * glance * glance * glance);
  }

  if (HAS_LAVA) {
    // Plates of crust drift on it, and crowd together by its banks.
    let plates = mix(0.5, grain.a, select(sqrt(near), 1.0, FINE_TEXTURES));
    let heat = saturate(0.4 + 0.11 * lava + 0.3 * zigzag(frame.seconds * 0.25 + 2.0 * blotch) - 1.25 * plates);
    let molten = CRUST + MOLTEN * (1.7 * sqrt(heat)) + vec3f(0.0, 0.5, 0.1) * heat * heat;
    colour = mix(colour, molten, saturate(lava * 0.9 + 1.0));
  }
  return opaque(mix(colour, in.air.rgb, hidden), metresAhead(in.clip));
}
