// Local lights: headlights, lamps, beams and explosions.

struct Lamplight {
  // Add it to the daylight before multiplying by the surface's colour.
  diffuse: vec3f,
  // Add it to the result, times how glossy the surface is.
  shine: vec3f,
}

fn lampsAt(position: vec3f, normal: vec3f) -> Lamplight {
  return Lamplight(vec3f(0.0), vec3f(0.0));
}
