// A model that hides what is behind it, lit for each vertex. `model.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec3f,
  @location(1) inLeaves: vec2f,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  return Varyings(toClip(point.position), seen(point).rgb, in.surface.xy);
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  var colour = in.colour;
  if (IS_CUT) {
    let leaf = leafAt(in.inLeaves);
    if (leaf.y < 0.5) {
      discard;
    }
    colour *= 0.6 + 0.55 * leaf.x;
  }
  return opaque(colour, metresAhead(in.clip));
}
