// What the islands and painted ground share. The mesh is coarse, and the light map gives each pixel
// its true normal and shadow. `ground.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) clip: vec4f,
  // In the light map, then in the ground's patterns.
  @location(0) coordinates: vec4f,
  @location(1) air: vec4f,
  // Its height, how high the wash has run up the beach, and how far along a cliff it is.
  @location(2) heights: vec3f,
  @location(3) lamplight: vec3f,
  @location(4) sunOnBed: f32,
}

const MOLTEN = vec3f(1.0, 0.3, 0.04);

fn normalOf(tilt: vec2f) -> vec3f {
  return vec3f(tilt.x, sqrt(saturate(1.0 - dot(tilt, tilt))), tilt.y);
}

@vertex
fn vertex(@location(0) position: vec3f) -> Varyings {
  var out: Varyings;
  out.clip = toClip(position);
  out.coordinates = vec4f(mapCoordinates(position.xz), position.xz / PATTERN_METRES);
  out.air = haze(position, distance(position, frame.eye));
  let wash = 0.3 + 0.1 * sin(TAU * frame.seconds * 0.25 + (position.x + position.z) * 0.05);
  out.heights = vec3f(position.y, wash, dot(position.xz, vec2f(0.8, 0.6)) / PATTERN_METRES);
  if (IS_HDR) {
    out.sunOnBed = sunOverLand(position);
  }
  if (!IS_PLAIN) {
    let tilt = textureSampleLevel(lightMap, clamped, out.coordinates.xy, 0.0).xy * 2.0 - 1.0;
    if (IS_HDR) {
      out.lamplight = lampsAtVertex(position, normalOf(tilt));
    } else {
      out.lamplight = lampsAt(position, normalOf(tilt)).diffuse;
    }
  }
  return out;
}

fn positionOf(in: Varyings) -> vec3f {
  return vec3f(in.coordinates.z * PATTERN_METRES, in.heights.x, in.coordinates.w * PATTERN_METRES);
}

// Darker, and richer in colour.
fn soaked(colour: vec3f, wetness: f32) -> vec3f {
  return colour * mix(vec3f(1.0), 0.6 + 0.28 * colour, wetness);
}

// How a relief tilts the ground, if it is laid on from above or, as rock's is, from the side.
fn bumpOf(relief: vec4f, tilt: vec2f, isFromSide: bool) -> vec3f {
  let sideways = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), abs(tilt.x) > abs(tilt.y)) * relief.x;
  return select(vec3f(relief.x, 0.0, relief.y), vec3f(sideways.x, -relief.y, sideways.y), isFromSide);
}

fn fromSide(position: vec3f, tilt: vec2f) -> vec2f {
  return vec2f(select(position.x, position.z, abs(tilt.x) > abs(tilt.y)), -position.y);
}

// `light` is of the light map, and `pattern` of the `ground` texture.
fn litLand(in: Varyings, light: vec4f, pattern: vec4f, own: vec3f, gloss: f32, bump: vec3f) -> vec3f {
  var colour = own;
  var sun = light.b;
  var lamplight = Lamplight(in.lamplight, vec3f(0.0));
  var sheen = vec3f(0.0);
  if (IS_HDR) {
    let position = positionOf(in);
    let normal = unit(normalOf(light.xy * 2.0 - 1.0) + bump);
    // Level ground is brought up to full sun, so that a low sun still lights the beaches.
    let unshadowed = light.b * sunPastModels(position);
    sun = unshadowed * saturate(dot(normal, frame.air.toSun) / (0.38 + 0.7 * frame.air.toSun.y));
    colour *= 0.86 + 0.14 * normal.y;
    let ray = unit(position - frame.eye);
    let grazing = saturate(1.0 + dot(ray, normal));
    let highlight = saturate(dot(reflect(ray, normal), frame.air.toSun) * 6.0 - 5.0);
    sheen = frame.air.sunlight * (highlight * highlight * unshadowed * (0.07 + gloss)) +
      frame.air.horizon * (0.3 * gloss * grazing * grazing * grazing);
    if (!IS_PLAIN) {
      lamplight = lampsAtPixel(in.lamplight, position, normal);
    }
  }
  var lit = gradedDaylight(sun);
  if (!IS_PLAIN) {
    lit += lamplight.diffuse;
  }
  if (HAS_LANTERNS) {
    lit = withLanterns(lit, positionOf(in).xz);
  }
  colour *= lit * light.a;
  if (IS_HDR) {
    colour += sheen + lamplight.shine * gloss;
    colour = mix(colour, bedColour(pattern, in.heights.x, in.sunOnBed), saturate(-0.3 - in.heights.x * 1.5));
  }
  return colour;
}
