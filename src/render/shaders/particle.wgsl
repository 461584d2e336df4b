// Spray, smoke, fire and sparks. A particle has no state: where it is and how it looks follow from its
// jet, its batch, its number and its age.

// Close to the eye a particle would cover the picture, so it fades out between these distances.
const FADE_METRES = vec2f(2.4, 4.2);
// The room that is kept clear round the boat that a view follows, unless that is further off than this.
const STAR_RADIUS_METRES = 1.5;
const STAR_HEIGHT_METRES = 0.7;
const STAR_WITHIN_METRES = 16.0;
const ATLAS_CELLS = vec2f(4.0, 2.0);
const SHEET = 3u;
// The sheet's sprite repeats over this share of its cell, and this many quads.
const SHEET_REPEAT = 0.875;
const QUADS_PER_REPEAT = 4.0;
const SHEET_WOBBLE = 0.16;
const BOTH_SIDES = 1u;
const ALL_ROUND = 2u;

// All that sets one particle apart from the rest of its batch. Chances run from 0 to 1.
struct Birth {
  seconds: f32,
  // How long after the batch began it was born. A sheet's water was born before.
  delay: f32,
  turns: f32,
  // For where it starts, and how short its life is.
  start: vec4f,
  // For how it strays, and how fast it is.
  launch: vec4f,
  // For its size, its angle, its spin and its sprite.
  look: vec4f,
}

struct Particle {
  position: vec3f,
  // As its source sees it.
  velocity: vec3f,
}

fn birthOf(jet: Jet, batch: Batch, number: u32) -> Birth {
  // However few of a batch are drawn, they are spread evenly in time and round the ring.
  let even = fract(f32(number) * vec2f(0.7548777, 0.618034) + f32(u32(batch.name) % 97u) * 0.173);
  let cycles = batch.ageSeconds / jet.seconds + even.y;
  let isEndless = jet.isEndless == 1u;
  let bits = scrambled(u32(batch.name), number + select(0u, u32(cycles) * MOST_IN_BATCH, isEndless));
  let delay = select(even.x * batch.lastsSeconds, 0.0, isEndless);
  let seconds = select(batch.ageSeconds - delay, fract(cycles) * jet.seconds, isEndless);
  return Birth(seconds, delay, even.y, unpack4x8unorm(bits.x), unpack4x8unorm(bits.y), unpack4x8unorm(bits.z));
}

// Each corner of a sheet's quad is a particle, which the next quad shares. `look.x` is its place in the sprite.
fn sheetBirthOf(jet: Jet, batch: Batch, number: u32, corner: vec2f) -> Birth {
  let side = select(0u, number & 1u, jet.spread == BOTH_SIDES);
  let quad = select(number, number / 2u, jet.spread == BOTH_SIDES);
  let thrown = batch.ageSeconds / jet.seconds * SHEET_QUADS;
  let older = floor(thrown) - f32(quad);
  let ends = 0.5 + 0.5 * corner;
  let knot = older + ends.x;
  let age = clamp(thrown - knot, 0.0, SHEET_QUADS * batch.lastsSeconds);
  let seconds = age * jet.seconds / SHEET_QUADS;
  let dice = unpack4x8unorm(scrambled(u32(batch.name) + side, bitcast<u32>(i32(knot))).x);
  // Those that are past the end close up to nothing.
  let wobble = SHEET_WOBBLE * (dice.x - 0.5) * saturate(SHEET_QUADS * batch.lastsSeconds - age);
  let along = fract((older + 2.0 * f32(side)) / QUADS_PER_REPEAT) + saturate(thrown - age - older) / QUADS_PER_REPEAT;
  return Birth(seconds, -seconds, 0.0, vec4f(ends.y), vec4f(ends.y + wobble), vec4f(along));
}

fn particleOf(jet: Jet, batch: Batch, number: u32, birth: Birth) -> Particle {
  let isLeft = jet.spread == BOTH_SIDES && ((number + u32(batch.name) / JET_COUNT) & 1u) == 1u;
  let side = select(1.0, -1.0, isLeft);
  let angle = select(0.0, TAU * birth.turns, jet.spread == ALL_ROUND);
  let turn = vec2f(cos(angle), sin(angle));
  let axes = batch.size * mat3x3f(side * turn.x, 0.0, turn.y, 0.0, 1.0, 0.0, -turn.y, 0.0, turn.x);
  let offset = axes * (jet.at + jet.scatter * (2.0 * birth.start.xyz - 1.0));
  let push = axes * (jet.push * mix(jet.slowest, 1.0, birth.launch.w) + jet.stray * (2.0 * birth.launch.xyz - 1.0));
  let born = batch.position + batch.velocity * birth.delay + turnedBy(batch.rotation, offset);
  let strength = batch.strength * select(1.0, batch.grain * pow(batch.lastsSeconds, 0.3), jet.sprite == SHEET);
  let thrown = batch.velocity * jet.keeps + turnedBy(batch.rotation, push) * strength;

  // Drag takes it from the velocity that it was thrown with to that of falling through the wind.
  let settled = vec3f(batch.wind.x, -batch.size * jet.fallMetresPerSecondSquared / jet.dragPerSecond, batch.wind.y);
  let left = exp(-jet.dragPerSecond * birth.seconds);
  return Particle(
    born + settled * birth.seconds + (thrown - settled) * (1.0 - left) / jet.dragPerSecond,
    mix(settled, thrown, left) - batch.velocity,
  );
}

struct Varyings {
  @builtin(position) clip: vec4f,
  // The place in the atlas, and the offset from the line of sight to the star, in its radii.
  @location(0) places: vec4f,
  // With `IS_HDR`, 1 over the depth that it fades in; otherwise its height over the floor in such depths.
  @location(1) softness: f32,
  @location(2) litAndOpacity: vec4f,
  @location(3) shadedAndCover: vec4f,
  @location(4) @interpolate(flat) rimAndHeat: vec4f,
  @location(5) coreAndYield: vec4f,
  // The way to the sun across the sprite, how much has worn away, and how crisply.
  @location(6) sunAndWear: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  let batch = showing.batches[index / (4u * MOST_IN_BATCH)];
  let jet = jets[u32(batch.name) % JET_COUNT];
  let number = (index / 4u) % MOST_IN_BATCH;
  let corner = cornerOf(index);
  let isSheet = jet.sprite == SHEET;
  var birth = birthOf(jet, batch, number);
  if (isSheet) {
    birth = sheetBirthOf(jet, batch, number, corner);
  }
  let particle = particleOf(jet, batch, number, birth);
  let life = birth.seconds / (jet.seconds * select(1.0 - jet.variety * birth.start.w, batch.lastsSeconds, isSheet));
  let chance = birth.look;

  let metres = distance(particle.position, frame.eye);
  let away = (particle.position - frame.eye) / metres;
  let right = normalize(vec3f(-away.z, 0.0, away.x + 1e-5));
  let up = cross(right, away);
  let grown = mix(jet.radiusMetres.x, jet.radiusMetres.y, life * (2.0 - life));
  // The last of a thinned batch swells into being as the eye comes nearer.
  let wanted = grown * batch.size * batch.grain * (1.0 - jet.variety * chance.x)
    * saturate(4.0 * (batch.shown - f32(number)));
  let radius = min(wanted, jet.mostApparent * metres / showing.magnification);

  let motion = vec2f(dot(particle.velocity, right) + 1e-4, dot(particle.velocity, up));
  let angle = TAU * chance.y + jet.spinRadiansPerSecond * birth.seconds * (2.0 * chance.z - 1.0);
  let heading = select(vec2f(cos(angle), sin(angle)), normalize(motion), jet.blurSeconds > 0.0);
  let along = right * heading.x + up * heading.y;
  let across = (up * heading.x - right * heading.y) * select(-1.0, 1.0, chance.z > 0.5 || isSheet);
  // Finer particles are shorter too, and none outruns its own birthplace.
  let blur = length(motion) * min(jet.blurSeconds * batch.grain, birth.seconds);
  let spread = along * corner.x * (radius + blur) + across * corner.y * radius;
  let position = particle.position + select(spread, vec3f(0.0), isSheet);

  // Where there are many, each is thinner.
  let opacity = jet.opacity * min(1.0, batch.grain + select(0.15, 1.0, isSheet)) * saturate(life / jet.fadesIn + 0.01) * saturate(4.0 - 4.0 * life)
    * smoothstep(FADE_METRES.x, FADE_METRES.y, metres - radius);
  let sprite = jet.sprite + u32(jet.sprite == 0u && chance.w > 0.5);
  let cell = vec2f(f32(sprite % 4u), f32(sprite / 4u));

  let toStar = showing.star + vec3f(0.0, STAR_HEIGHT_METRES, 0.0) - frame.eye;
  let starMetres = length(toStar);
  let aside = (position - frame.eye) * starMetres / metres - toStar;
  let yields = jet.yields * saturate(starMetres - metres + 0.5) * saturate(STAR_WITHIN_METRES - starMetres)
    * step(0.0, dot(away, toStar));

  let toSun = frame.air.toSun;
  // Seen against the sun, thin stuff shines.
  let backlit = pow(saturate(dot(away, toSun)), 6.0) * 0.25 * frame.air.sunlight;
  let lamps = 0.7 * lamplightAt(particle.position);
  let lit = mix(1.25 * shadeLight() * jet.shade, fullLight() + backlit, 0.3 + 0.7 * sunAt(particle.position)) + lamps;
  let shaded = (shadeLight() + backlit + 0.4 * lamps) * jet.shade;
  let air = haze(particle.position, metres);

  var out: Varyings;
  out.clip = select(NOWHERE, toClip(position), isSheet || (life > 0.0 && opacity > 0.04));
  out.places = vec4f(
    (cell + 0.5 + select(0.5 * corner, vec2f(SHEET_REPEAT * (chance.x - 0.5), 0.5 * corner.y), isSheet)) / ATLAS_CELLS,
    vec2f(dot(aside, right), dot(aside, up)) / STAR_RADIUS_METRES,
  );
  out.softness = 1.0 / (0.05 + 0.6 * radius);
  if (!IS_HDR) {
    out.softness *= 1.5 * (position.y - batch.floor);
  }
  out.litAndOpacity = vec4f(mix(jet.colour * mix(min(lit, vec3f(1.07)), vec3f(1.1), jet.glow), air.rgb, air.a), opacity);
  out.shadedAndCover = vec4f(mix(jet.colour * mix(min(shaded, vec3f(1.0)), jet.shade, jet.glow), air.rgb, air.a), 1.0 - jet.additive);
  out.rimAndHeat = vec4f(mix(jet.rim, air.rgb, 0.5 * air.a), mix(jet.heat.x, jet.heat.y, life));
  out.coreAndYield = vec4f(mix(jet.core, air.rgb, 0.5 * air.a), yields);
  out.sunAndWear = vec4f(
    2.0 * vec2f(dot(toSun, along), dot(toSun, across)),
    // A weak sheet is a thin one.
    mix(jet.wear.x, jet.wear.y, life * (0.4 + 0.6 * life)) + f32(isSheet) * saturate(0.9 - 1.8 * batch.strength),
    jet.crispness,
  );
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let texel = textureSample(sprites, tiled, in.places.xy);
  var clearance = in.softness;
  if (IS_HDR) {
    clearance *= behindAt(onScreen(in.clip)).a - metresAhead(in.clip);
  }
  let overStar = saturate(1.6 - 1.2 * dot(in.places.zw, in.places.zw));
  let alpha = saturate((texel.b - in.sunAndWear.z) * in.sunAndWear.w) * saturate(clearance)
    * in.litAndOpacity.a * (1.0 - overStar * in.coreAndYield.a);

  let light = saturate(0.62 + dot(texel.xy - 0.5, in.sunAndWear.xy));
  let heat = saturate(0.75 * texel.a + in.rimAndHeat.a - 0.15);
  let fire = mix(in.rimAndHeat.rgb, in.coreAndYield.rgb, heat * heat);
  let colour = mix(mix(in.shadedAndCover.rgb, in.litAndOpacity.rgb, light), fire, saturate(6.0 * heat));
  // The direct path would clip the colour only after thinning it, which bleaches its edges.
  return vec4f(select(saturate(colour), colour, IS_HDR), in.shadedAndCover.a) * alpha;
}
