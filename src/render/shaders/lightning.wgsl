// A stroke of lightning: a jagged trunk from the clouds to the sea, and forks that leave it.
// Each instance is one of those, and its shape comes from where the stroke fell.

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across the ribbon, and how bright it is.
  @location(0) glow: vec2f,
}

// As shares of the stroke's distance, so that a far one is still a sight.
const HEIGHT = 0.42;
const HALF_WIDTH = 0.014;
const COLOUR = vec3f(0.62, 0.62, 1.0);

// How far aside a channel has wandered, some way down it.
fn wander(down: f32, seed: f32) -> f32 {
  var aside = 0.0;
  for (var kinks = 3.0; kinks < 30.0; kinks *= 3.0) {
    let before = vec2f(floor(down * kinks), seed + kinks);
    let after = before + vec2f(1.0, 0.0);
    aside += (mix(cellDice(before).x, cellDice(after).x, fract(down * kinks)) - 0.5) / pow(kinks, 0.7);
  }
  return aside * 0.5;
}

@vertex
fn vertex(@location(0) corner: vec2f, @builtin(instance_index) fork: u32) -> Varyings {
  let toFoot = frame.air.toLightning;
  let metres = length(toFoot);
  let seed = round(metres);
  let dice = cellDice(vec2f(seed, f32(fork)));
  let isFork = f32(fork > 0u);
  let start = isFork * (0.1 + 0.55 * dice.x);
  let gone = corner.y * mix(1.0, 0.18 + 0.17 * dice.y, isFork);
  let own = seed + 40.0 * f32(fork);
  let lean = isFork * (f32(fork % 2u) * 2.0 - 1.0) * (0.35 + 0.6 * dice.z);
  let aside = wander(start, seed) + wander(gone, own) - wander(0.0, own) + lean * gone;
  let strength = mix(1.0, 0.7 * (1.0 - corner.y), isFork);

  let across = vec3f(-toFoot.z, 0.0, toFoot.x) * (aside * HEIGHT + corner.x * HALF_WIDTH);
  let up = metres * HEIGHT * (1.0 - start - gone);
  let position = vec3f(frame.eye.x, up, frame.eye.z) + toFoot + across;
  let underCloud = saturate((start + gone) * 7.0);
  return Varyings(toClip(position), vec2f(corner.x, strength * underCloud * saturate(frame.air.lightning * 3.0)));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let inside = 1.0 - abs(in.glow.x);
  let core = saturate(inside * 7.0 - 5.4);
  return vec4f((COLOUR * inside * inside * 0.45 + core * 2.2) * in.glow.y, 0.0);
}
