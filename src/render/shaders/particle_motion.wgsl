// Where a thrown particle is. It has no state: that follows from its jet, its batch, its number and its age.

// As in `effects/style.ts`.
const BILLOW = 0u;
const SHEET = 3u;
const BOTH_SIDES = 1u;
const ALL_ROUND = 2u;

// A sheet's sprite repeats after this many quads, and its speed wobbles by this share.
const QUADS_PER_REPEAT = 4.0;
const SHEET_WOBBLE = 0.16;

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
  // A sheet that is cut short, or has too little cover to spend, is lower too.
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
