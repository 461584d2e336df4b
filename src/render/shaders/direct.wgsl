// For the tiers that draw straight to the target in one pass: what `hdr.wgsl` offers, at no cost.

fn opaque(colour: vec3f, metres: f32) -> Opaque {
  return written(vec4f(colour, 1.0));
}

fn behindAt(screen: vec2f) -> vec4f {
  return vec4f(0.0, 0.0, 0.0, FAR_METRES);
}

fn mirrorAt(screen: vec2f) -> vec4f {
  return vec4f(0.0, 0.0, 0.0, FAR_METRES);
}

fn gradedDaylight(sunShare: f32) -> vec3f {
  return daylight(sunShare);
}

fn sunPastModels(position: vec3f) -> f32 {
  return 1.0;
}

fn sunPastModelsOn(position: vec3f, normal: vec3f) -> f32 {
  return 1.0;
}

fn lampPastModels(lamp: Lamp, index: u32, fromLamp: vec3f) -> f32 {
  return 1.0;
}

fn reliefAt(place: vec2f, material: i32) -> vec4f {
  return vec4f(0.0, 0.0, 1.0, 1.0);
}
