// A model's depth as a light sees it. `placing.wgsl` goes in front of this.

@group(1) @binding(0) var<uniform> worldToTile: mat4x4f;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) inLeaves: vec2f,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  return Varyings(worldToTile * vec4f(placed(in, instance), 1.0), in.surface.xy);
}

// Only what is cut out has one.
@fragment
fn fragment(in: Varyings) {
  if (leafAt(in.inLeaves).y < 0.5) {
    discard;
  }
}
