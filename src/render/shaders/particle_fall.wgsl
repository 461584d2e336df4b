// Rain, its splashes and snow. Each drop repeats through all space in a box, and the copy just ahead
// of the eye is drawn.

const IS_SPLASH = KIND == 0;
const IS_SNOW = KIND == 2;

// The side of the smallest box. Others are two and four times as big, so that drops thin out with distance.
const BOX_METRES = 16.0;
// How far ahead of the eye a box's middle is, as a share of its side.
const BOX_LEAD = 0.5;
const FADE_METRES = vec2f(1.0, 2.5);
// The look is set for this many drops. More are finer and fainter, so that they hide little more.
const USUAL_DROPS = 2000.0;
const RADIUS_METRES = select(0.011, 0.042, IS_SNOW);
const BLUR_SECONDS = select(0.028, 0.004, IS_SNOW);
const OPACITY = select(0.5, 1.0, IS_SNOW);
const FLUTTER_METRES = 0.35;
const SPLASH_RADIUS_METRES = 0.3;
const SPLASHES_PER_SECOND = 2.5;
// Lanterns are seen from far above, so there the drops all fall this near to the floor.
const LAYER_METRES = 4.0;
// How much flatter than it is wide a splash's ring looks.
const SQUASH = select(2.8, 1.25, HAS_LANTERNS);
// Each is one triangle. A flake's and a splash's go round the unit circle, and a streak's is a sliver.
const ROUND = array(vec2f(0.0, 2.0), vec2f(-1.732, -1.0), vec2f(1.732, -1.0));
const SLIVER = array(vec2f(0.0, -1.0), vec2f(1.3, 1.0), vec2f(-1.3, 1.0));

struct Falling {
  // How far the air has moved past the eye, and how fast it is moving.
  drift: vec3f,
  count: f32,
  velocity: vec3f,
  most: f32,
  // The size of a pixel, a metre from the eye.
  pixelMetres: f32,
}

@group(1) @binding(0) var<uniform> falling: Falling;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) corner: vec2f,
  @location(1) @interpolate(flat) colour: vec4f,
  @location(2) @interpolate(flat) life: f32,
}

struct Drop {
  middle: vec3f,
  // From its middle to the corner that is being drawn.
  out: vec3f,
  opacity: f32,
  life: f32,
}

fn chances(number: u32, turn: u32) -> vec4f {
  return vec4f(scrambled(number, turn) >> vec4u(8u)) / 16777216.0;
}

// The copy of `place` that is in the box ahead, from the eye, and how far inside the box that is.
fn inBox(place: vec3f, side: f32) -> vec4f {
  let ahead = vec3f(frame.worldToClip[0].w, frame.worldToClip[1].w, frame.worldToClip[2].w) * BOX_LEAD;
  let within = fract(place / side - ahead) - 0.5;
  let out = abs(within);
  return vec4f((within + ahead) * side, saturate(5.0 - 10.0 * max(out.x, max(out.y, out.z))));
}

// The same, in a layer over the beam map. Nothing falls under a roof.
fn inLayer(chance: vec3f, drift: vec3f) -> vec4f {
  let coordinates = fract(chance.xz + beamCoordinates(drift.xz));
  let place = beams.corner + coordinates * beams.sides;
  let height = fract(chance.y + drift.y / LAYER_METRES);
  let position = vec3f(place.x, beams.floor + height * LAYER_METRES, place.y);
  return vec4f(position - frame.eye, saturate(4.0 - 4.0 * height) * skyOver(place));
}

fn airborne(number: u32, corner: vec2f) -> Drop {
  let chance = chances(number, 0u);
  let scale = f32(1u << (number % 3u));
  // In sixteenths, so that the drift wraps round unseen.
  let pace = 0.8125 + floor(chance.w * 7.0) / 16.0;
  var place = chance.xyz * BOX_METRES * scale + falling.drift * vec3f(1.0, pace, 1.0);
  if (IS_SNOW) {
    place += FLUTTER_METRES * vec3f(1.0, 0.3, 1.0) * sin(TAU * (frame.seconds * vec3f(0.4, 0.7, 0.31) + 9.0 * chance.wxy));
  }
  var boxed = inBox(place, BOX_METRES * scale);
  if (HAS_LANTERNS) {
    boxed = inLayer(chance.xyz, place - chance.xyz * BOX_METRES * scale);
  }
  let metres = length(boxed.xyz);
  let away = boxed.xyz / metres;

  let grain = pow(USUAL_DROPS / falling.most, select(0.25, 0.33, IS_SNOW));
  let radius = RADIUS_METRES * grain * sqrt(scale) * (0.6 + 0.7 * fract(17.0 * chance.w));
  // What is thinner than a pixel would flicker, so it is made fainter instead.
  let drawn = max(radius, falling.pixelMetres * metres);
  let motion = falling.velocity - away * dot(falling.velocity, away) + vec3f(0.0, 1e-4, 0.0);
  let along = normalize(motion);
  let halfLength = drawn + length(motion) * BLUR_SECONDS * sqrt(grain * scale);
  let faint = select(min(grain * 1.3, 1.0), radius / drawn, IS_SNOW) * radius / drawn;
  return Drop(
    frame.eye + boxed.xyz,
    along * halfLength * corner.y + cross(along, away) * drawn * corner.x,
    OPACITY * faint * boxed.w * smoothstep(FADE_METRES.x, FADE_METRES.y, metres),
    0.0,
  );
}

fn splash(number: u32, corner: vec2f) -> Drop {
  let cycles = frame.seconds * SPLASHES_PER_SECOND + f32(number) * 0.618034;
  let chance = chances(number, u32(cycles));
  let side = BOX_METRES * f32(2u << (number % 2u));
  var boxed = vec4f(inBox(chance.xyz * side - frame.eye, side).xyz, 1.0);
  if (HAS_LANTERNS) {
    boxed = inLayer(chance.xyz * vec3f(1.0, 0.0, 1.0), vec3f(0.0));
  }
  let place = frame.eye.xz + boxed.xz;
  let land = heightsAt(place).x;
  let middle = vec3f(place.x, max(land, seaSurface(place, land).height), place.y);
  let away = normalize(middle - frame.eye);
  let right = normalize(vec3f(-away.z, 0.0, away.x));
  let radius = SPLASH_RADIUS_METRES * (0.6 + 0.6 * chance.w) * min(1.0, pow(300.0 / falling.most, 0.2));
  // It is drawn a little nearer than it is, to clear the water that it lies on.
  let out = (right * corner.x + cross(right, away) * corner.y - select(4.0, 1.2, HAS_LANTERNS) * away) * radius;
  let life = fract(cycles);
  return Drop(middle, out, 0.8 * boxed.w * (1.0 - life) * smoothstep(3.0, 5.0, distance(middle, frame.eye)), life);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let number = instance * DROPS_PER_INSTANCE + index / 3u;
  let corner = select(ROUND[index % 3u], SLIVER[index % 3u], !IS_SNOW && !IS_SPLASH);
  var drop: Drop;
  if (IS_SPLASH) {
    drop = splash(number, corner);
  } else {
    drop = airborne(number, corner);
  }
  let opacity = drop.opacity * saturate(falling.count - f32(number));
  var light = select(0.14, 0.3, IS_SNOW) + mix(shadeLight(), fullLight(), 0.7) + lamplightAt(drop.middle);
  if (HAS_LANTERNS) {
    light = withLanterns(1.6 * light, drop.middle.xz);
  }
  let colour = min(light, vec3f(1.05)) * select(vec3f(0.88, 0.95, 1.0), vec3f(1.0), IS_SNOW);
  let clip = select(NOWHERE, toClip(drop.middle + drop.out), opacity > 0.01);
  return Varyings(clip, corner, vec4f(colour, 1.0) * opacity, drop.life);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let corner = in.corner;
  if (IS_SPLASH) {
    let ring = 1.0 - 7.0 * abs(length(corner * vec2f(1.0, SQUASH)) - 0.85 * sqrt(in.life));
    let leap = 3.0 * in.life * (1.0 - 1.2 * in.life);
    let beads = 1.6 - 14.0 * length(vec2f(abs(abs(corner.x) - 0.5 * in.life), 0.6 * (corner.y - leap)));
    return in.colour * saturate(max(ring, beads));
  }
  return in.colour * saturate(select(1.0, 1.8, IS_SNOW) * (1.0 - dot(corner, corner)));
}
