// Bloom: what is brighter than white is halved again and again, and the halves are added back up.

@group(0) @binding(2) var thisLevel: texture_2d<f32>;

const GLARES_FROM = 1.02;
// Each coarser level counts for this much of the one before.
const SPREAD = 0.8;

fn stored(bloom: vec3f) -> Opaque {
  return written(vec4f(sqrt(bloom / MOST_BLOOM), 1.0));
}

fn blurred(screen: vec2f, texels: f32) -> vec3f {
  var sum = vec3f(0.0);
  for (var index = 0; index < 4; index++) {
    sum += bloomIn(read(screen + diagonal(index) * texels * texelOfInput()));
  }
  return sum / 4.0;
}

@fragment
fn glare(in: Pixel) -> @location(0) Opaque {
  var sum = vec3f(0.0);
  for (var index = 0; index < 4; index++) {
    let colour = clamp(read(in.screen + diagonal(index) * texelOfInput()).rgb, vec3f(0.0), vec3f(8.0));
    let brightest = max(colour.r, max(colour.g, colour.b));
    let excess = max(brightest - GLARES_FROM, 0.0);
    // It comes in gently, or sunlit white would flicker across the threshold.
    sum += colour / max(brightest, 1.0) * excess * excess / (excess + 0.35);
  }
  return stored(sum / 4.0);
}

@fragment
fn shrink(in: Pixel) -> @location(0) Opaque {
  return stored(blurred(in.screen, 1.0));
}

@fragment
fn spread(in: Pixel) -> @location(0) Opaque {
  let own = bloomIn(textureSampleLevel(thisLevel, bilinear, in.screen, 0.0));
  return stored(own * 0.4 + blurred(in.screen, 0.6) * SPREAD);
}
