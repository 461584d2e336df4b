// Light in the air: a round glow that faces the eye, or a beam that turns about its length to do so.

struct Glow {
  // Then its radius, or a beam's length.
  @location(0) position: vec4f,
  // Then its strength.
  @location(1) colour: vec4f,
  // Nothing if it shines all round. Then how much a beam widens for each metre, or 0 for a glow.
  @location(2) direction: vec4f,
}

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across a glow. In a beam: across, along, and then how wide it is there.
  @location(0) place: vec3f,
  // Then how hot its middle is.
  @location(1) colour: vec4f,
}

// A glow's radius stays between these shares of its distance.
const APPARENT = vec2f(0.0105, 0.11);
const BEAM_ROOT = 0.015;

@vertex
fn vertex(@builtin(vertex_index) index: u32, glow: Glow) -> Varyings {
  let corner = vec2f(f32((0x32u >> index) & 1u), f32((0x2cu >> index) & 1u));
  let metres = distance(glow.position.xyz, frame.eye);
  let toEye = (frame.eye - glow.position.xyz) / metres;
  let facing = dot(toEye, glow.direction.xyz);
  // Where there are lanterns, no other light may be warm.
  let hue = select(glow.colour.rgb, vec3f(0.25, 0.8, 0.85), HAS_LANTERNS);
  let colour = hue * glow.colour.a * (1.0 - 0.8 * haze(glow.position.xyz, metres).a);

  if (glow.direction.w > 0.0) {
    let aside = normalize(cross(glow.direction.xyz, toEye) + 1e-5);
    let width = mix(BEAM_ROOT, 1.0, corner.y);
    let across = (corner.x * 2.0 - 1.0) * width;
    let offset = glow.direction.xyz * corner.y + aside * across * glow.direction.w;
    // End on, it would show as the flat thing that it is.
    let broadside = saturate((1.0 - facing * facing) * 5.0);
    let clip = toClip(glow.position.xyz + offset * glow.position.w);
    return Varyings(clip, vec3f(across, corner.y, width), vec4f(colour * broadside, 0.0));
  }

  // A cone's glow is faint from behind, and flares as it sweeps over the eye.
  let isCone = dot(glow.direction.xyz, glow.direction.xyz);
  let shown = mix(1.0, 0.75 + 0.3 * facing + pow(saturate(facing), 16.0), isCone);
  let radius = f32(GLOW_SIZE) * clamp(glow.position.w * shown, metres * APPARENT.x, metres * APPARENT.y);
  let right = normalize(vec3f(toEye.z, 0.0, -toEye.x) + 1e-5);
  let place = corner * 2.0 - 1.0;
  // It is brought forward, clear of whatever holds the lamp.
  let offset = right * place.x + cross(toEye, right) * place.y + toEye * (0.8 / f32(GLOW_SIZE));
  let clip = toClip(glow.position.xyz + offset * radius);
  return Varyings(clip, vec3f(place, 1.0), vec4f(colour * min(shown, 1.2), 1.0));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let across = in.place.x / in.place.z;
  let inBeam = saturate(1.0 - across * across) * (1.0 - in.place.y);
  let inGlow = saturate(1.0 - dot(in.place.xy, in.place.xy));
  let halo = inGlow * inGlow;
  let tight = halo * halo * halo;
  let core = tight * tight * tight;
  let glow = in.colour.rgb * (0.4 * halo + 1.3 * core) + 0.3 * core * in.colour.g;
  return vec4f(mix(in.colour.rgb * inBeam * inBeam, glow, in.colour.a), 0.0);
}
