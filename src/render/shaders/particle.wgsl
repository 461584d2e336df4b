// Spray, smoke, fire and sparks. A particle has no state: where it is and how it looks follow from its
// jet, its batch, its number and its age.

// Close to the eye a particle would cover the picture, so it fades out between these distances.
const FADE_METRES = vec2f(2.0, 4.2);
// The room that is kept clear round the boat that a view follows, unless that is further off than this.
const STAR_RADIUS_METRES = 1.5;
const STAR_HEIGHT_METRES = 0.7;
const STAR_WITHIN_METRES = 16.0;
const ATLAS_CELLS = vec2f(4.0, 2.0);
const BOTH_SIDES = 1u;
const ALL_ROUND = 2u;

struct Particle {
  position: vec3f,
  // As its source sees it.
  velocity: vec3f,
  seconds: f32,
  // From 0 at birth to 1 at death.
  life: f32,
  // For its size, its angle, its spin and its sprite.
  chance: vec4f,
}

fn particleOf(jet: Jet, batch: Batch, number: u32) -> Particle {
  // However few of a batch are drawn, they are spread evenly in time and round the ring.
  let even = fract(f32(number) * vec2f(0.7548777, 0.618034) + f32(u32(batch.name) % 97u) * 0.173);
  let cycles = batch.ageSeconds / jet.seconds + even.y;
  let isEndless = jet.isEndless == 1u;
  let bits = scrambled(u32(batch.name), number + select(0u, u32(cycles) * MOST_IN_BATCH, isEndless));
  let start = unpack4x8unorm(bits.x);
  let launch = unpack4x8unorm(bits.y);

  let delay = even.x * batch.lastsSeconds;
  let seconds = select(batch.ageSeconds - delay, fract(cycles) * jet.seconds, isEndless);
  let life = seconds / (jet.seconds * (1.0 - jet.variety * start.w));

  let side = select(1.0, -1.0, jet.spread == BOTH_SIDES && ((number + u32(batch.name) / JET_COUNT) & 1u) == 1u);
  let angle = select(0.0, TAU * even.y, jet.spread == ALL_ROUND);
  let turn = vec2f(cos(angle), sin(angle));
  let axes = batch.size * mat3x3f(side * turn.x, 0.0, turn.y, 0.0, 1.0, 0.0, -turn.y, 0.0, turn.x);
  let offset = axes * (jet.at + jet.scatter * (2.0 * start.xyz - 1.0));
  let push = axes * (jet.push * mix(jet.slowest, 1.0, launch.w) + jet.stray * (2.0 * launch.xyz - 1.0));
  let born = batch.position + batch.velocity * delay + turnedBy(batch.rotation, offset);
  let thrown = batch.velocity * jet.keeps + turnedBy(batch.rotation, push) * batch.strength;

  // Drag takes it from the velocity that it was thrown with to that of falling through the wind.
  let settled = batch.wind - vec3f(0.0, batch.size * jet.fallMetresPerSecondSquared / jet.dragPerSecond, 0.0);
  let left = exp(-jet.dragPerSecond * seconds);
  return Particle(
    born + settled * seconds + (thrown - settled) * (1.0 - left) / jet.dragPerSecond,
    mix(settled, thrown, left) - batch.velocity,
    seconds,
    life,
    unpack4x8unorm(bits.z),
  );
}

struct Varyings {
  @builtin(position) clip: vec4f,
  // The place in the atlas, and the offset from the line of sight to the star, in its radii.
  @location(0) places: vec4f,
  // With `IS_HDR`, 1 over the depth that it fades in; otherwise its height over the floor in such depths.
  @location(1) softness: f32,
  @location(2) @interpolate(flat) litAndOpacity: vec4f,
  @location(3) @interpolate(flat) shadedAndCover: vec4f,
  @location(4) @interpolate(flat) rimAndHeat: vec4f,
  @location(5) @interpolate(flat) coreAndYield: vec4f,
  // The way to the sun across the sprite, how much has worn away, and how crisply.
  @location(6) @interpolate(flat) sunAndWear: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  let batch = showing.batches[index / (4u * MOST_IN_BATCH)];
  let jet = jets[u32(batch.name) % JET_COUNT];
  let number = (index / 4u) % MOST_IN_BATCH;
  let particle = particleOf(jet, batch, number);
  let life = particle.life;
  let chance = particle.chance;

  let metres = distance(particle.position, frame.eye);
  let away = (particle.position - frame.eye) / metres;
  let right = normalize(vec3f(-away.z, 0.0, away.x + 1e-5));
  let up = cross(right, away);
  let grown = mix(jet.radiusMetres.x, jet.radiusMetres.y, life * (2.0 - life));
  // The last of a thinned batch swells into being as the eye comes nearer.
  let wanted = grown * batch.size * batch.grain * (1.0 - jet.variety * chance.x)
    * saturate(4.0 * (batch.shown - f32(number)));
  let radius = min(wanted, MOST_APPARENT * metres / showing.magnification);

  let motion = vec2f(dot(particle.velocity, right) + 1e-4, dot(particle.velocity, up));
  let angle = TAU * chance.y + jet.spinRadiansPerSecond * particle.seconds * (2.0 * chance.z - 1.0);
  let heading = select(vec2f(cos(angle), sin(angle)), normalize(motion), jet.blurSeconds > 0.0);
  let along = right * heading.x + up * heading.y;
  let across = (up * heading.x - right * heading.y) * select(-1.0, 1.0, chance.z > 0.5);
  // Finer particles are shorter too, and none outruns its own birthplace.
  let blur = length(motion) * min(jet.blurSeconds * batch.grain, particle.seconds);
  let corner = cornerOf(index);
  let position = particle.position + along * corner.x * (radius + blur) + across * corner.y * radius;

  let opacity = jet.opacity * saturate(life / jet.fadesIn + 0.01) * saturate(4.0 - 4.0 * life)
    * smoothstep(FADE_METRES.x, FADE_METRES.y, metres - radius);
  let sprite = jet.sprite + u32(jet.sprite < 4u && chance.w > 0.5);
  let cell = vec2f(f32(sprite % 4u), f32(sprite / 4u));

  let toStar = showing.star + vec3f(0.0, STAR_HEIGHT_METRES, 0.0) - frame.eye;
  let starMetres = length(toStar);
  let aside = (position - frame.eye) * starMetres / metres - toStar;
  let yields = jet.yields * saturate(starMetres - metres + 0.5) * saturate(STAR_WITHIN_METRES - starMetres)
    * step(0.0, dot(away, toStar));

  let toSun = frame.air.toSun;
  // Seen against the sun, thin stuff shines.
  let backlit = pow(saturate(dot(away, toSun)), 6.0) * 0.25 * frame.air.sunlight;
  let lamps = lamplightAt(particle.position);
  let lit = mix(shadeLight() * jet.shade, fullLight() + backlit, 0.3 + 0.7 * sunAt(particle.position)) + lamps;
  let shaded = (shadeLight() + backlit + 0.6 * lamps) * jet.shade;
  let air = haze(particle.position, metres);

  var out: Varyings;
  out.clip = select(NOWHERE, toClip(position), life > 0.0 && opacity > 0.0);
  out.places = vec4f(
    (cell + 0.5 + 0.5 * corner) / ATLAS_CELLS,
    vec2f(dot(aside, right), dot(aside, up)) / STAR_RADIUS_METRES,
  );
  out.softness = 1.0 / (0.05 + 0.6 * radius);
  if (!IS_HDR) {
    out.softness *= 1.5 * (position.y - floorAt(position.xz));
  }
  out.litAndOpacity = vec4f(mix(jet.colour * mix(lit, vec3f(1.1), jet.glow), air.rgb, air.a), opacity);
  out.shadedAndCover = vec4f(mix(jet.colour * mix(shaded, jet.shade, jet.glow), air.rgb, air.a), 1.0 - jet.additive);
  out.rimAndHeat = vec4f(mix(jet.rim, air.rgb, 0.5 * air.a), mix(jet.heat.x, jet.heat.y, life));
  out.coreAndYield = vec4f(mix(jet.core, air.rgb, 0.5 * air.a), yields);
  out.sunAndWear = vec4f(
    2.0 * vec2f(dot(toSun, along), dot(toSun, across)),
    mix(jet.wear.x, jet.wear.y, life * (0.4 + 0.6 * life)),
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
  let fire = mix(in.rimAndHeat.rgb, in.coreAndYield.rgb, heat * heat * heat);
  let colour = mix(mix(in.shadedAndCover.rgb, in.litAndOpacity.rgb, light), fire, saturate(4.0 * heat));
  // The direct path would clip the colour only after thinning it, which bleaches its edges.
  return vec4f(select(saturate(colour), colour, IS_HDR), in.shadedAndCover.a) * alpha;
}
