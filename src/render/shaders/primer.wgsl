// Lays down a model's depth alone, so that `solid_fine.wgsl` shades nothing that is hidden.

@vertex
fn vertex(in: Vertex, instance: Instance) -> @builtin(position) @invariant vec4f {
  return toClip(placed(in, instance));
}

@fragment
fn fragment() -> @location(0) vec4f {
  return vec4f(0.0);
}
