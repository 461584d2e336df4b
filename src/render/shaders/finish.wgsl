// Blurs each pixel along one line: its motion, or where it is still, the edge that it lies on.
// Anti-aliasing and motion blur so share their reads. The input's alpha is its brightness.

@group(0) @binding(2) var velocities: texture_2d<f32>;

// Steps in brightness that are no edge, and a whole one.
const CONTRAST = vec2f(0.05, 0.16);
const LONGEST_EDGE_TEXELS = 5.0;
// The line leans this far across the edge, which softens the flat of each step too.
const LEAN_TEXELS = 0.9;

// The line along an edge, in texels. It is longest where the edge is nearly level or upright,
// since the steps are longest there.
fn alongEdge(screen: vec2f, texel: vec2f) -> vec2f {
  // Each of a quad's pixels reads outwards, so that their differences span the quad's borders too.
  let outwards = fract(floor(screen * vec2f(textureDimensions(input))) * 0.5) * 2.0 - 0.5;
  let around = read(screen + outwards * texel).a;
  let slope = vec2f(dpdx(around), dpdy(around));
  let steep = max(abs(slope.x), abs(slope.y));
  let gentle = min(abs(slope.x), abs(slope.y));
  let edge = saturate((steep - CONTRAST.x) * (1.0 / (CONTRAST.y - CONTRAST.x)));
  let along = vec2f(-slope.y, slope.x) * (2.0 / max(gentle + steep * (2.0 / LONGEST_EDGE_TEXELS), 1e-3));
  return (along + slope * (LEAN_TEXELS / max(steep + 2.0 * gentle, 1e-3))) * edge;
}

@fragment
fn finish(in: Pixel) -> @location(0) Opaque {
  let texel = texelOfInput();
  var line = (textureSampleLevel(velocities, bilinear, in.screen, 0.0).xy - STILL) * (2.0 * MOST_MOTION);
  // Neighbours read between one another's reads, or a long blur would show as copies.
  var stagger = fract(dot(floor(in.place.xy), vec2f(0.5))) + 0.25;
  if (SMOOTHS_EDGES) {
    // The outermost reads lie a third of an edge's line from its middle, however many there are.
    let edge = alongEdge(in.screen, texel) * texel * (f32(TAPS) / (1.5 * f32(TAPS - 1)));
    let isEdge = dot(edge, edge) > dot(line, line);
    line = select(line, edge, isEdge);
    stagger = select(stagger, 0.5, isEdge);
  }
  var sum = vec3f(0.0);
  for (var tap = 0; tap < TAPS; tap++) {
    sum += read(in.screen + line * ((f32(tap) + stagger) / f32(TAPS) - 0.5)).rgb;
  }
  return written(vec4f(sum / f32(TAPS), 1.0));
}
