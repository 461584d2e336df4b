// What thrown particles share with rain and snow.

// Where a quad goes that is not to be drawn.
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);

// Four unrelated words for each pair of numbers.
fn scrambled(first: u32, second: u32) -> vec4u {
  var bits = vec4u(first) * vec4u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du, 0x27d4eb2fu)
    + vec4u(second + 1u) * vec4u(0x165667b1u, 0xd3a2646du, 0xfd7046c5u, 0xb55a4f09u);
  bits = (bits ^ (bits >> vec4u(15u))) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> vec4u(13u))) * 0x297a2d39u;
  return bits ^ (bits >> vec4u(16u));
}

// Which corner of its quad a vertex is, from -1 to 1.
fn cornerOf(index: u32) -> vec2f {
  return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}

// A particle is lit from any side.
fn lamplightAt(position: vec3f) -> vec3f {
  if (IS_LAMPLIT && !IS_PLAIN) {
    return min(lampsAt(position, vec3f(0.0, 1.0, 0.0)).diffuse, vec3f(1.0));
  }
  return vec3f(0.0);
}
