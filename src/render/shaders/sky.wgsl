// A dome at infinity, drawn behind everything else. From the back: the sky's gradient, the stars,
// the sun or the moon, a band of cumulus round the horizon, a deck of cloud, haze and the rainbow.
// `IS_FAIR` leaves out all that a fine day does not have, and `IS_NIGHT` chooses the moon or the sun.

@group(1) @binding(0) var deck: texture_2d<f32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) sky: vec3f,
  // In the band of clouds, then across the disc of the sun or the moon.
  @location(1) coordinates: vec4f,
  @location(2) cloudShade: vec3f,
  @location(3) cloudLight: vec3f,
  @location(4) direction: vec3f,
  @location(5) air: vec4f,
  // How backlit a cumulus is, how much of the deck shows, and how much of that a cumulus hides.
  @location(6) shares: vec3f,
}

// The height that the band of clouds reaches.
const CLOUD_TURNS = 0.115;
const DISC_RADIANS = 0.024;
const MOON_DISCS = 1.7;
const MOON = vec3f(1.25, 1.25, 1.15);
const STARS_PER_RADIAN = 46.0;
// The deck curves down to meet the horizon. The smaller this is, the further off it does.
const DECK_CURVE = 0.2;
const DECK_TILES = select(0.28, 0.19, FINE_TEXTURES);
// The cosines of the angles from a rainbow's middle to its violet and red edges.
const RAINBOW = vec2f(0.777, 0.729);

// `angles` are turns round the band of clouds, and up from the horizon.
@vertex
fn vertex(@location(0) angles: vec2f) -> Varyings {
  let bearing = TAU * (angles.x - 0.5 + frame.air.cloudTurns + frame.driftTurns);
  let level = cos(TAU * angles.y);
  let direction = vec3f(sin(bearing) * level, sin(TAU * angles.y), -cos(bearing) * level);
  let air = vec4f(hazeColour(direction.xz), skyHaze(direction.y));

  let toDisc = frame.air.toDisc;
  let across = normalize(vec3f(-toDisc.z, 0.0, toDisc.x));
  let nearness = dot(direction, toDisc);
  // The far side of the sky is pushed off the disc, or it would have one of its own.
  let above = select(dot(direction, cross(across, toDisc)), 1.0, nearness < -0.1);
  let onDisc = vec2f(dot(direction, across), above);

  // Clouds take fire from the sky beneath the sun, and are lit from within near a stroke.
  let lining = pow(saturate(nearness), 10.0) * frame.air.haloShare;
  let fire = horizonColour(direction.xz) - frame.air.horizon;
  let struck = saturate(dot(direction, normalize(frame.air.toLightning + vec3f(0.0, 160.0, 0.0))));
  let flash = vec3f(0.22, 0.24, 0.4) * frame.air.lightning * (0.1 + pow(struck, 12.0));

  var out: Varyings;
  out.clip = frame.worldToClip * vec4f(direction, 0.0);
  out.clip.z = 0.0;
  out.sky = mix(skyColour(direction), air.rgb, select(0.0, air.a, IS_FAIR));
  out.cloudShade = frame.air.cloudShade + 0.16 * lining * frame.air.halo * vec3f(1.0, 0.3, 0.3) + 0.5 * flash;
  out.cloudLight = frame.air.cloudLight + 0.3 * lining * frame.air.halo + 0.6 * fire + flash;
  out.coordinates = vec4f(angles.x, 1.0 - angles.y / CLOUD_TURNS, onDisc / DISC_RADIANS);
  out.direction = direction;
  out.air = air;
  out.shares = vec3f(
    saturate(nearness * 0.8 + 0.3) * frame.air.twilight,
    saturate(frame.air.cover * 6.0) * saturate(direction.y * 13.0),
    saturate(1.0 - direction.y * 6.0) * 0.6,
  );
  return out;
}

fn starlight(direction: vec3f) -> vec3f {
  let grid = direction.xz / (1.0 + abs(direction.y)) * STARS_PER_RADIAN;
  let dice = cellDice(floor(grid));
  let offset = fract(grid) - 0.2 - 0.6 * dice.xy;
  let size = dice.z * dice.z * dice.z * dice.z;
  // No star is smaller than a pixel, or it would flicker as the view turns.
  let radius = clamp(frame.pixel.y * STARS_PER_RADIAN * 0.8, 0.045, 0.14) * (0.8 + 0.6 * size);
  let twinkle = 0.7 + abs(fract(frame.seconds * 0.4 + 9.0 * dice.x) - 0.5);
  let spot = saturate(1.0 - dot(offset, offset) / (radius * radius));
  let colour = mix(vec3f(0.7, 0.85, 1.2), vec3f(1.2, 1.0, 0.8), dice.y);
  return colour * (spot * spot * (0.12 + 1.3 * size) * twinkle * saturate(direction.y * 7.0));
}

fn withMoon(sky: vec3f, onDisc: vec2f) -> vec3f {
  let fromDisc = dot(onDisc, onDisc);
  // Its seas are a patch of the deck's blotches.
  let seas = smoothstep(0.45, 0.62, textureSampleLevel(deck, tiled, onDisc * 0.055 + 0.3, 0.0).a);
  let lit = mix(sky + frame.air.halo * (2.2 / (5.0 + fromDisc)), MOON * (1.0 - 0.3 * seas), saturate((MOON_DISCS * MOON_DISCS - fromDisc) * 4.0));
  return mix(sky, lit, frame.air.moon);
}

fn rainbow(direction: vec3f) -> vec3f {
  let out = (dot(direction, frame.air.toRainbow) - RAINBOW.x) / (RAINBOW.y - RAINBOW.x);
  let bands = saturate(1.0 - abs(out - vec3f(0.72, 0.5, 0.25)) * vec3f(3.2, 3.6, 3.4));
  let violet = saturate(1.0 - abs(out - 0.08) * 6.0) * vec3f(0.35, -0.1, 0.3);
  // Each band also takes a little from the others, which a pale sky would otherwise wash out.
  let bow = bands * vec3f(1.25, 0.8, 0.75) - 0.24 * (bands.r + bands.g + bands.b) + violet;
  return bow * 0.5 + saturate(1.0 + out * 0.3) * saturate(0.3 - out * 2.0) * 0.07;
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let band = textureSample(clouds, clamped, in.coordinates.xy).xy;
  let fromDisc = dot(in.coordinates.zw, in.coordinates.zw);
  if (IS_FAIR) {
    let cumulus = mix(frame.air.cloudShade, frame.air.cloudLight, band.x);
    return opaque(mix(in.sky + 0.9 / (0.4 + fromDisc), cumulus, band.y * (1.0 - in.air.a)), FAR_METRES);
  }

  // It is so nearly a unit vector that one step of Newton's method makes it one.
  let direction = in.direction * (1.5 - 0.5 * dot(in.direction, in.direction));
  let overhead = direction.xz * (DECK_TILES / (abs(direction.y) + DECK_CURVE));
  var billow = textureSampleLevel(deck, tiled, overhead + frame.seconds * vec2f(0.005, 0.0), 0.0).rgb;
  if (FINE_TEXTURES) {
    let fine = textureSampleLevel(deck, tiled, overhead * 2.7 + frame.seconds * vec2f(0.02, 0.005), 0.0).rgb;
    billow += vec3f(0.3, 0.45, 0.45) * (fine - 0.5);
  }
  let thickness = billow.r - mix(0.86, 0.12, frame.air.cover);
  let slope = billow.gb - 0.5;
  // The side of a billow that is nearer the eye shows its bright top, and so does the sun's side.
  let facing = dot(slope, direction.xz * 0.9 - frame.air.toDisc.xz * 0.6);
  let ceiling = mix(in.cloudShade, in.cloudLight, saturate(0.9 + facing * 1.15 - thickness * (2.6 - 1.5 * frame.air.cover)));
  let hidden = saturate(thickness * 7.7) * in.shares.y;

  var clear = in.sky;
  if (IS_NIGHT) {
    clear = withMoon(clear, in.coordinates.zw) + starlight(direction) * (frame.air.stars * saturate(fromDisc * 0.02));
  } else {
    let sun = frame.air.sunlight * (3.0 / (1.5 + fromDisc)) + frame.air.halo * (2.0 * saturate(5.0 - fromDisc * 3.0));
    clear += sun * saturate(frame.air.haloShare * 4.0);
  }

  // Against a low sun or moon, a cumulus is dark but for its brightest edges.
  let cumulus = mix(in.cloudShade, in.cloudLight, mix(band.x, band.x * band.x * band.x * 0.75 + 1.2 * (1.0 - band.y) * band.y, in.shares.x));
  var colour = mix(clear, cumulus, band.y * (1.0 - 0.5 * frame.air.cover));
  colour = mix(colour, ceiling, hidden * (1.0 - band.y * in.shares.z));
  colour = mix(colour, in.air.rgb, in.air.a);
  if (HAS_RAINBOW) {
    colour += rainbow(direction) * frame.air.rainbow;
  }
  return opaque(max(colour, vec3f(0.0)), FAR_METRES);
}
