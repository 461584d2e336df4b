// All that there is to draw of a course and a `Scene`, in the layers that a `Path` puts in passes.

import type { Course } from "../course/mod.ts";
import type { Diagnostics, GameEvent, Scene, Vec3, Weather } from "../scene/mod.ts";
import { type Air, airOf, isDry } from "./atmosphere.ts";
import { Debris } from "./debris/debris.ts";
import { Effects } from "./effects/effects.ts";
import { isLand } from "./effects/footing.ts";
import { Elements } from "./elements.ts";
import type { Encoder, Recording } from "./encoder.ts";
import { FrameUniforms } from "./frame_uniforms.ts";
import type { Night } from "./lanterns/night.ts";
import type { Clusters } from "./light/clusters.ts";
import { isDaylit, type Lamp } from "./light/lamp.ts";
import { Lamplighter } from "./light/lamplighter.ts";
import { Pane, type Sight } from "./pane.ts";
import { GlassPass } from "./passes/glass_pass.ts";
import { GlowPass } from "./passes/glow_pass.ts";
import { LinePass } from "./passes/line_pass.ts";
import { ModelPass } from "./passes/model_pass.ts";
import { TerrainPass } from "./passes/terrain_pass.ts";
import type { Shared } from "./shared_bindings.ts";
import type { Stage } from "./stage.ts";
import type { Size } from "./surface.ts";
import type { View } from "./view.ts";
import { Batches } from "./world/batches.ts";
import { Cast } from "./world/cast.ts";
import type { Glassy } from "./world/foliage.ts";
import type { Models } from "./world/models.ts";
import { Scenery } from "./world/scenery.ts";
import type { Sunlight } from "./world/sunlight.ts";

export interface Shot {
  view: View;
  /** The shots of a frame show the same instant, but one may leave out a part, such as a pilot. */
  scene: Scene;
  lines?: Diagnostics["lines"];
  /** Switches motion blur off. */
  isSteady?: boolean;
}

export class WorldPainter {
  readonly uniforms: FrameUniforms;
  readonly cast: Cast;
  readonly lamps: Clusters;
  readonly #stage: Stage;
  readonly #sunlight: Sunlight;
  readonly #course: Course;
  readonly #models: ModelPass;
  readonly #glass: GlassPass;
  readonly #terrain: TerrainPass | undefined;
  readonly #elements: Elements;
  readonly #effects: Effects;
  /** Made when first asked for, since only the debug overlay needs it. */
  #lines: LinePass | undefined;
  readonly #scenery: Scenery;
  readonly #debris: Debris | undefined;
  readonly #lamplighter: Lamplighter;
  readonly #glows: GlowPass;
  readonly #night: Night | undefined;
  /** Whether models cast shadows from the sun or the moon in this frame. */
  hasShadows = true;
  /** The latest for which all was compiled. Until `prepareFor`, whatever is needed is compiled. */
  #readyHour: number | undefined;
  #alight: Lamp[] = [];
  /** In the view whose models were last drawn. */
  #inTheWay: Glassy[] = [];
  #panes: Pane[] = [];

  constructor(
    stage: Stage,
    models: Models,
    course: Course,
    { sunlight, clusters }: Shared,
    night?: Night,
  ) {
    this.#night = night;
    this.#stage = stage;
    this.#course = course;
    this.uniforms = FrameUniforms.of(course);
    this.#models = new ModelPass(stage, models, night?.look);
    this.#glass = new GlassPass(stage, models);
    if (night?.showsLand ?? true) this.#terrain = new TerrainPass(stage, course);
    this.#elements = new Elements(stage, models, course);
    this.#effects = new Effects(stage, models, course);
    this.#scenery = new Scenery(course, models);
    this.#debris = Debris.of(course, models, stage.tier, this.#scenery.loose);
    this.#glows = new GlowPass(stage, this.#scenery.isLitByDay || isLand(course.track));
    this.cast = new Cast(models, new Batches(stage, models, sunlight), this.#scenery, stage.tier);
    this.#sunlight = sunlight;
    this.lamps = clusters;
    this.#lamplighter = new Lamplighter(models, this.#scenery);
  }

  prepareFor(outlook: readonly Weather[]): void {
    for (const weather of outlook) this.#stage.prepareFor(airOf(this.#course.look, weather));
    this.#readyHour = outlook.at(-1)?.hour;
  }

  clearEffects(): void {
    this.#lamplighter.advance([], Infinity);
    this.#elements.clear();
    this.#effects.clear();
    this.#debris?.clear();
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    this.#scenery.advance(scene, seconds);
    this.#debris?.advance(scene, events, seconds);
    this.#lamplighter.advance(events, seconds);
    this.#night?.advance(seconds);
    this.#elements.advance(scene, events, seconds);
    this.#effects.advance(scene, events, eyes, seconds);
  }

  /** Does all that comes before the picture, and gives each shot its pane. */
  prepare(frame: Recording, shots: Shot[], sizes: Size[]): Pane[] {
    const [{ scene }] = shots;
    const air = this.#airOf(scene.weather);
    const panes = this.#panesFor(shots.length);
    this.#scenery.begin(scene);
    this.cast.batches.beginFrame();
    this.#light(shots, air);
    this.hasShadows = air.shadows > 0;
    this.uniforms.setAir(air);
    this.uniforms.setSea(scene.sea, scene.seconds);
    panes.forEach((pane, slot) => {
      pane.cascades.aim(shots[slot].view, air.toSun);
      pane.aim(shots[slot].view, sizes[slot], this.uniforms);
    });
    this.#night?.prepare(frame, panes, shots.map(({ scene }) => scene));
    this.#elements.prepare(frame, panes, scene, air);
    this.#effects.prepare(scene.weather, panes.length);
    frame.submit();
    return panes;
  }

  drawModels(pass: Encoder, sight: Sight, scene: Scene): void {
    const { batches } = this.cast;
    this.#inTheWay = this.cast.gather(sight, scene, false, this.#night?.diverter(sight.slot));
    this.#debris?.show(batches, sight.view, this.#scenery.outlookOf(sight.view));
    this.#models.prime(pass, batches);
    this.#models.draw(pass, batches, "solid", "cut");
  }

  drawLand(pass: Encoder, sight: Sight): void {
    this.#terrain?.draw(pass, sight, !this.lamps.isEmpty);
  }

  showsWater(pane: Pane): boolean {
    return this.#elements.showsWater(pane);
  }

  /** For water that shows the land under it, and so must follow `drawLand`. */
  drawSeaAndSky(pass: Encoder, pane: Pane): void {
    this.#drawWater(pass, pane);
    this.#drawSky(pass, pane);
  }

  /** Land, opaque water and sky. What hides most goes first, so each pixel is shaded about once. */
  drawSurroundings(pass: Encoder, pane: Pane): void {
    const isAtSea = !isLand(this.#course.track);
    if (isAtSea) this.#drawWater(pass, pane);
    this.drawLand(pass, pane);
    if (!isAtSea) this.#drawWater(pass, pane);
    this.#drawSky(pass, pane);
  }

  drawMirrored(pass: Encoder, sight: Sight, scene: Scene): void {
    this.cast.gather(sight, scene, true);
    this.#models.drawCoarsely(pass, this.cast.batches);
    this.#terrain?.draw(pass, sight, false);
    this.#elements.drawSky(pass);
    this.#elements.drawLightning(pass);
    this.#glows.draw(pass, sight, this.#alight);
  }

  /** All that can be seen through. It must follow the same pane's `drawModels`. */
  drawVeils(pass: Encoder, pane: Pane, { scene, lines = [] }: Shot): void {
    this.#elements.drawLightning(pass);
    this.#effects.drawStains(pass, pane, scene);
    this.#models.draw(pass, this.cast.batches, "glass");
    this.#effects.draw(pass, pane, scene);
    this.#glows.draw(pass, pane, this.#alight);
    const ghostly = scene.things.filter(({ opacity }) => opacity < 1);
    this.#glass.draw(pass, pane, [...ghostly, ...this.#inTheWay]);
    this.#night?.drawVeils(pass, pane, scene);
    if (lines.length > 0) (this.#lines ??= new LinePass(this.#stage)).draw(pass, pane, lines);
  }

  #drawWater(pass: Encoder, pane: Pane): void {
    this.#night?.basin.draw(pass);
    this.#elements.drawWater(pass, pane);
  }

  #drawSky(pass: Encoder, { view }: Pane): void {
    if (!this.#night || view.seesSky) this.#elements.drawSky(pass);
  }

  #airOf(weather: Weather): Air {
    const { look } = this.#course, air = airOf(look, weather);
    if (this.#readyHour === undefined) return air;
    if (!this.#stage.isReadyFor(air)) return airOf(look, { ...weather, hour: this.#readyHour });
    this.#readyHour = weather.hour;
    return air;
  }

  #light(shots: Shot[], air: Air): void {
    const stage = this.#stage, { toSun, darkness } = air, isDay = isDaylit(air);
    this.#sunlight.follow(toSun);
    this.#alight = this.#lamplighter.lampsOf(shots[0].scene, darkness);
    const { hdr } = stage.tier;
    const shadowed = hdr?.shadowedLamps[isDay ? "day" : "night"] ?? 0;
    // By day the cheaper tiers show only the glows of what is alight.
    // So do all tiers where there are lanterns, since nothing else may light the ground.
    const isGlowOnly = this.#night || isDay && !hdr;
    this.lamps.fill(isGlowOnly ? [] : this.#alight, shots.map(({ view }) => view), shadowed);
    stage.isUnlit = isDay && this.lamps.isEmpty;
    stage.isDry = isDry(air);
  }

  #panesFor(count: number): Pane[] {
    if (this.#panes.length !== count) {
      for (const pane of this.#panes) pane.destroy();
      this.#panes = Array.from({ length: count }, (_, slot) => new Pane(this.#stage, slot, count));
    }
    return this.#panes;
  }
}
