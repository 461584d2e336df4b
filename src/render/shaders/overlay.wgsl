// Draws a DrawList. Letters, icons, panels and maps all take the one path: a single texture read
// gives the distance to an edge, and from that come a fill and an outline.

struct Quad {
  centre: vec2f,
  centreUv: vec2f,
  // From the centre to the middle of the right and of the bottom side, in pixels.
  right: vec2f,
  down: vec2f,
  halfUv: vec2f,
  stretchUv: vec2f,
  // The field's range and the outline's width in pixels. Then 0 for a shape, and for a picture how
  // many times further away its top is than its bottom.
  edge: vec3f,
  // How far clockwise the part that it shows of its image is turned, in radians.
  heading: f32,
  // Premultiplied.
  top: vec4f,
  bottom: vec4f,
  outline: vec4f,
}

struct Overlay {
  surfacePixels: vec2f,
  quads: array<Quad>,
}

@group(0) @binding(0) var<storage> overlay: Overlay;
@group(0) @binding(1) var field: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

struct Fragment {
  @builtin(position) position: vec4f,
  @location(0) offsetUv: vec2f,
  @location(1) @interpolate(linear) fill: vec4f,
  @location(2) @interpolate(flat) centreAndStretchUv: vec4f,
  @location(3) @interpolate(flat) edge: vec3f,
  @location(4) @interpolate(flat) outline: vec4f,
}

// Six vertices a quad rather than an instance each, which a software driver sets up one by one.
@vertex
fn placeCorner(@builtin(vertex_index) index: u32) -> Fragment {
  let quad = overlay.quads[index / 6];
  // Bit n of these says whether vertex n is on the right, and whether it is at the bottom.
  let side = vec2f((vec2u(0x32, 0x2c) >> vec2u(index % 6)) & vec2u(1));
  let corner = side * 2 - 1;
  let pixel = quad.centre + quad.right * corner.x + quad.down * corner.y;
  let depth = mix(max(1, quad.edge.z), 1, side.y);
  let across = vec2f(cos(quad.heading), sin(quad.heading));
  return Fragment(
    vec4f((pixel / overlay.surfacePixels * 2 - 1) * vec2f(1, -1), 0, 1) * depth,
    mat2x2f(across * depth, vec2f(-across.y, across.x)) * (quad.halfUv * corner),
    mix(quad.top, quad.bottom, side.y),
    vec4f(quad.centreUv, quad.stretchUv),
    quad.edge,
    quad.outline,
  );
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
  let stretch = in.centreAndStretchUv.zw;
  let uv = in.centreAndStretchUv.xy + in.offsetUv - clamp(in.offsetUv, -stretch, stretch);
  let texel = textureSampleLevel(field, bilinear, uv, 0);

  let isPicture = in.edge.z > 0;
  let median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
  // The median keeps the fill's corners sharp, and the true distance rounds the outline's.
  let depth = (vec2f(select(median, texel.a, isPicture), texel.a) - 0.5) * in.edge.x + 0.5;
  let fill = in.fill * vec4f(select(vec3f(1), texel.rgb, isPicture), 1);

  let inside = saturate(depth.x);
  let outside = select(0, saturate(depth.y + in.edge.y), in.edge.y > 0);
  return fill * inside + in.outline * max(outside - inside, 0);
}
