// The glass in a model: a windscreen or a lantern. `model.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
}

// How much it hides, face on and edge on.
const OPACITY = vec2f(0.36, 0.9);

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  let own = seen(point);
  let alpha = mix(OPACITY.x, OPACITY.y, own.a * own.a);
  // Its highlights are no fainter for its being clear.
  let highlight = max(own.rgb - point.colour, vec3f(0.0)) * (1.0 - alpha);
  return Varyings(toClip(point.position), vec4f(own.rgb * alpha + highlight * 0.6, alpha));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return in.colour;
}
