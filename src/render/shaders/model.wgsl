// Lights a point on a model: at each vertex, or with `IS_HDR` at each pixel. `placing.wgsl` goes in
// front of this.

struct Point {
  position: vec3f,
  normal: vec3f,
  colour: vec3f,
  // How much it shines, glows, is a window, and is thin enough for light to come through.
  finish: vec4f,
  // How much sun reaches it, how much it is whitened, whether weather lies on it, and is fire.
  state: vec4f,
}

const CORE = vec3f(0.2, 0.22, 0.1);
const LIT_WINDOW = vec3f(1.4, 0.98, 0.42);
// What glows is this much brighter than its colour, by day and by night.
const GLOW = vec2f(1.15, select(1.15, 1.45, IS_HDR));
// Racers, power-ups and buoys must be seen at night, so they have a light of their own from the eye.
const STAGE_LIGHT = vec3f(0.42, 0.38, 0.3);

fn materialOf(in: Vertex) -> i32 {
  return i32(in.surface.z * 255.0 + 0.5);
}

fn pointOf(in: Vertex, instance: Instance) -> Point {
  let position = placed(in, instance);
  let front = turnedBy(instance.rotation, in.normal.xyz);
  // Light comes through what is thin enough to have two sides, so both keep facing the sky.
  let side = clamp(6.0 * dot(front, normalize(frame.eye - position)), -1.0, 1.0);
  return Point(
    position,
    mix(front, vec3f(front.x * side, abs(front.y), front.z * side), in.normal.w),
    in.colour.rgb * mix(vec3f(1.0), instance.paint.rgb, in.finish.x),
    vec4f(in.finish.y * in.finish.y, in.finish.w, f32(materialOf(in) == WINDOW), in.normal.w),
    vec4f(instance.paint.a, instance.state.x, instance.state.z, in.finish.x * in.finish.w),
  );
}

// Its colour before the air hides any, and then from 0 where it faces the eye to 1 at its outline.
fn lit(point: Point, lamplight: Lamplight) -> vec4f {
  let normal = point.normal;
  let toEye = unit(frame.eye - point.position);
  let facing = saturate(dot(normal, toEye));
  let grazing = 1.0 - facing;
  let mirrored = reflect(-toEye, normal);
  var surface = point.colour;
  var gloss = point.finish.x;

  var sun = saturate(dot(normal, frame.air.toSun) * 0.85 + 0.15);
  if (IS_HDR) {
    sun = max(sun, point.finish.w * saturate(0.35 - 0.65 * dot(toEye, frame.air.toSun)));
  }
  sun *= point.state.x;
  // The sky lights from above, and the bright sea and sand from below and beside the eye.
  var light = gradedDaylight(sun) + shadeLight() * ((0.11 * normal.y + 0.25 * facing) * (1.0 - sun));
  var added = vec3f(0.0);
  // For a vertex this is cheap enough to do on a fine day too.
  if (!IS_PLAIN || !IS_HDR) {
    let wet = frame.air.wetness * point.state.z;
    let snow = saturate((normal.y - 1.02 + 0.42 * frame.air.snowCover) * 9.0) * point.state.z;
    surface = mix(surface * mix(vec3f(1.0), 0.55 + 0.35 * surface, wet), SNOW, snow * (1.0 - point.finish.y) * (1.0 - 0.65 * point.finish.w));
    gloss = max(gloss, 0.55 * wet);
    let staged = STAGE_LIGHT * (0.5 * (frame.air.darkness + lampsOn()) * (0.4 + 0.6 * facing)) + 0.55 * lamplight.diffuse;
    light += mix(staged, lamplight.diffuse, point.state.z);
    added = lamplight.shine * gloss;
    // Some rooms are brighter than others.
    let room = 0.45 + 1.2 * abs(fract(dot(point.position, vec3f(0.14, 0.21, 0.11))) - 0.5);
    added += LIT_WINDOW * (point.finish.z * lampsOn() * room);
    surface *= 1.0 - point.finish.z * lampsOn();
  }
  var colour = surface * mix(light, vec3f(mix(GLOW.x, GLOW.y, frame.air.darkness)), point.finish.y);

  let fresnel = grazing * grazing * grazing;
  let highlight = saturate(dot(mirrored, frame.air.toSun) * 3.0 - 2.0);
  var shine = highlight * highlight * 0.45;
  if (IS_HDR) {
    // Varnish mirrors the sky above a sharp horizon and the sea below it.
    let sky = mix(frame.air.horizon, frame.air.zenith, saturate(mirrored.y * 1.6));
    let around = mix(frame.deeps * shadeLight(), sky, saturate(mirrored.y * 9.0 + 0.5));
    colour = mix(colour, around, gloss * (0.06 + 0.3 * point.finish.z + 0.55 * fresnel));
    let glint = highlight / (highlight + (1.0 - highlight) * (6.0 + 70.0 * gloss));
    shine = shine * 0.5 + glint * glint * 2.0 * gloss;
  } else {
    colour = mix(colour, frame.air.horizon, gloss * 0.4 * fresnel);
  }
  colour += frame.air.sunlight * (shine * gloss * point.state.x) + added;

  // What is both painted and glowing is fire or smoke, and is hottest or thickest in its middle.
  colour += CORE * (point.state.w * facing * facing);
  return vec4f(mix(colour, vec3f(1.0), point.state.y * (0.6 + 0.4 * grazing)), grazing);
}

fn hazeAt(position: vec3f) -> vec4f {
  return haze(position, distance(position, frame.eye));
}

// As `lit`, seen through the air.
fn seen(point: Point) -> vec4f {
  var lamplight: Lamplight;
  if (!IS_PLAIN) {
    lamplight = lampsAt(point.position, point.normal);
  }
  let own = lit(point, lamplight);
  let air = hazeAt(point.position);
  return vec4f(mix(own.rgb, air.rgb, air.a), own.a);
}
