// A model that can be seen through, denser and brighter at its rim and wherever it glows.
// `model.wgsl` goes in front of this.

struct Varyings {
  // Two coats of the same model must meet at exactly the same depth.
  @builtin(position) @invariant clip: vec4f,
  @location(0) colour: vec4f,
}

// How much of its own paint tints all of it, which makes many parts read as one shape.
const TINT = 0.45;

// It hides less than it adds, or yellow glass over blue water would be grey.
const COVER = 0.75;

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  let own = seen(point);
  let rim = own.a * own.a;
  let glow = in.finish.w;
  let colour = mix(own.rgb, instance.paint.rgb, TINT * (1.0 - glow)) + 0.1 + 0.35 * rim;
  let alpha = min(instance.state.y * (0.5 + 0.3 * glow + 1.9 * rim), 0.95);
  return Varyings(toClip(point.position), vec4f(colour * alpha, alpha * COVER));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return in.colour;
}
