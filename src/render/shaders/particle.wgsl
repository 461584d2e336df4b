// How spray, smoke, fire and sparks look.

// Close to the eye a particle would cover the picture, so it fades out between these distances.
const FADE_METRES = vec2f(2.4, 4.2);
const FAINTEST = 0.04;
// The room that is kept clear round the boat that a view follows, unless that is further off than this.
const STAR_RADIUS_METRES = 1.5;
const STAR_HEIGHT_METRES = 0.7;
const STAR_WITHIN_METRES = 16.0;
const ATLAS_CELLS = vec2f(4.0, 2.0);
// The sheet's sprite repeats over this share of its cell.
const SHEET_REPEAT = 0.875;
// Just short of blooming.
const BRIGHTEST_LIT = 1.07;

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

// How a particle faces the eye.
struct Facing {
  metres: f32,
  away: vec3f,
  right: vec3f,
  up: vec3f,
  // The sprite's own axes, and how far it is drawn out along the first.
  along: vec3f,
  across: vec3f,
  blur: f32,
}

fn facingOf(jet: Jet, batch: Batch, birth: Birth, particle: Particle) -> Facing {
  let metres = distance(particle.position, frame.eye);
  let away = (particle.position - frame.eye) / metres;
  let right = normalize(vec3f(-away.z, 0.0, away.x + 1e-5));
  let up = cross(right, away);
  let motion = vec2f(dot(particle.velocity, right) + 1e-4, dot(particle.velocity, up));
  let angle = TAU * birth.look.y + jet.spinRadiansPerSecond * birth.seconds * (2.0 * birth.look.z - 1.0);
  let heading = select(vec2f(cos(angle), sin(angle)), normalize(motion), jet.blurSeconds > 0.0);
  let flip = select(-1.0, 1.0, birth.look.z > 0.5 || jet.sprite == SHEET);
  // Finer particles are shorter too, and none reaches back past its birthplace.
  let blur = length(motion) * min(jet.blurSeconds * batch.grain, birth.seconds);
  let along = right * heading.x + up * heading.y;
  return Facing(metres, away, right, up, along, (up * heading.x - right * heading.y) * flip, blur);
}

// A place's offset from the line of sight to the star, in its radii, and whether it is in front of it.
fn fromStar(position: vec3f, facing: Facing) -> vec3f {
  let toStar = showing.star + vec3f(0.0, STAR_HEIGHT_METRES, 0.0) - frame.eye;
  let metres = length(toStar);
  let aside = ((position - frame.eye) * metres / facing.metres - toStar) / STAR_RADIUS_METRES;
  let inFront = saturate(metres - facing.metres + 0.5) * saturate(STAR_WITHIN_METRES - metres)
    * step(0.0, dot(facing.away, toStar));
  return vec3f(dot(aside, facing.right), dot(aside, facing.up), inFront);
}

// The colours of its side towards the sun, and of its other side.
fn sidesOf(jet: Jet, position: vec3f, away: vec3f) -> mat2x3f {
  // Seen against the sun, thin stuff shines.
  let backlit = pow(saturate(dot(away, frame.air.toSun)), 6.0) * 0.25 * frame.air.sunlight;
  let lamps = lamplightAt(position);
  let lit = mix(1.25 * shadeLight() * jet.shade, fullLight() + backlit, 0.3 + 0.7 * sunAt(position)) + 0.7 * lamps;
  let shaded = (shadeLight() + backlit + 0.3 * lamps) * jet.shade;
  return mat2x3f(
    jet.colour * mix(min(lit, vec3f(BRIGHTEST_LIT)), vec3f(BRIGHTEST_LIT), jet.glow),
    jet.colour * mix(min(shaded, vec3f(1.0)), jet.shade, jet.glow),
  );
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
  let facing = facingOf(jet, batch, birth, particle);
  let life = birth.seconds / (jet.seconds * select(1.0 - jet.variety * birth.start.w, batch.lastsSeconds, isSheet));

  let grown = mix(jet.radiusMetres.x, jet.radiusMetres.y, life * (2.0 - life)) * (1.0 - jet.variety * birth.look.x);
  // The last of a thinned batch swells into being as the eye comes nearer.
  let wanted = grown * batch.size * batch.grain * saturate(4.0 * (batch.shown - f32(number)));
  let radius = min(wanted, jet.mostApparent * facing.metres / showing.magnification);
  let spread = facing.along * corner.x * (radius + facing.blur) + facing.across * corner.y * radius;
  let position = particle.position + select(spread, vec3f(0.0), isSheet);

  // Where there are many, each is thinner. So is a weak sheet.
  let opacity = jet.opacity * select(min(1.0, batch.grain + 0.15), 1.0, isSheet)
    * saturate(life / jet.fadesIn + 0.01) * saturate(4.0 - 4.0 * life)
    * smoothstep(FADE_METRES.x, FADE_METRES.y, facing.metres - radius);
  let wear = mix(jet.wear.x, jet.wear.y, life * (0.4 + 0.6 * life)) + f32(isSheet) * saturate(0.9 - 1.8 * batch.strength);
  let sprite = jet.sprite + u32(jet.sprite == BILLOW && birth.look.w > 0.5);
  let inCell = 0.5 + vec2f(select(0.5 * corner.x, SHEET_REPEAT * (birth.look.x - 0.5), isSheet), 0.5 * corner.y);
  let star = fromStar(position, facing);
  let sides = sidesOf(jet, particle.position, facing.away);
  let air = haze(particle.position, facing.metres);
  let toSun = 2.0 * frame.air.toSun;
  return Varyings(
    select(NOWHERE, toClip(position), isSheet || (life > 0.0 && opacity > FAINTEST)),
    vec4f((vec2f(f32(sprite % 4u), f32(sprite / 4u)) + inCell) / ATLAS_CELLS, star.xy),
    select(1.5 * (position.y - batch.floor), 1.0, IS_HDR) / (0.05 + 0.6 * radius),
    vec4f(mix(sides[0], air.rgb, air.a), opacity),
    vec4f(mix(sides[1], air.rgb, air.a), 1.0 - jet.additive),
    vec4f(mix(jet.rim, air.rgb, 0.5 * air.a), mix(jet.heat.x, jet.heat.y, life)),
    vec4f(mix(jet.core, air.rgb, 0.5 * air.a), jet.yields * star.z),
    vec4f(dot(toSun, facing.along), dot(toSun, facing.across), wear, jet.crispness),
  );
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
