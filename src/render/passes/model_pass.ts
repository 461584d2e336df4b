// Draws all that is made of models, a layer at a time.

import type { Encoder } from "../encoder.ts";
import glazingSource from "../shaders/glazing.wgsl" with { type: "text" };
import modelSource from "../shaders/model.wgsl" with { type: "text" };
import placingSource from "../shaders/placing.wgsl" with { type: "text" };
import primerSource from "../shaders/primer.wgsl" with { type: "text" };
import solidSource from "../shaders/solid.wgsl" with { type: "text" };
import fineSource from "../shaders/solid_fine.wgsl" with { type: "text" };
import type { Pipeline, PipelinePlan, Stage } from "../stage.ts";
import type { Batches } from "../world/batches.ts";
import { MATERIAL_NUMBERS, WIDEST_TILE_METRES } from "../world/materials.ts";
import { type Layer, VERTEX_FORMATS } from "../world/model_file.ts";
import { INSTANCE_FORMATS, type Models } from "../world/models.ts";

/** The depth of this many of the shapes that cover most is drawn before any is shaded. */
const PRIMED_SHAPES = 5;

/** A shader for what is opaque and a pipeline for what is clear, in place of the tier's own. */
export interface Look {
  label: string;
  source: string;
  glass: Pipeline;
}

export class ModelPass {
  /** Only for the layers that some model has. */
  readonly #pipelines: Map<Layer, Pipeline>;
  readonly #primer: Pipeline | undefined;
  /** Lit for each vertex, on a tier that lights the rest for each pixel. */
  readonly #coarse: Pipeline | undefined;

  constructor(stage: Stage, models: Models, look?: Look) {
    const source = look?.source ?? (stage.tier.hdr ? fineSource : solidSource);
    const solid = { source, kind: "solid", hasPlainForm: !look } as const;
    const carriesUniforms = stage.tier.hdr !== undefined;
    const plans = {
      solid: { ...solid, carriesUniforms },
      cut: { ...solid, carriesUniforms, constants: { IS_CUT: true } },
      glass: { source: glazingSource, kind: "glazing" },
    } as const;
    this.#primer = stage.tier.hdr &&
      modelPipeline(stage, { label: "primer", source: primerSource, kind: "primer" });
    this.#coarse = look ? undefined : stage.tier.hdr &&
      modelPipeline(stage, { ...solid, label: "coarse models", source: solidSource });
    this.#pipelines = new Map(models.layers.map((layer) => [
      layer,
      layer === "glass" && look
        ? look.glass
        : modelPipeline(stage, { label: `${layer} ${look?.label ?? "models"}`, ...plans[layer] }),
    ]));
  }

  /** It pays only where pixels are dear. */
  prime(pass: Encoder, batches: Batches): void {
    if (this.#primer) batches.draw(pass, "solid", this.#primer, PRIMED_SHAPES);
  }

  /** For the mirror, whose ripples hide shadows and relief. */
  drawCoarsely(pass: Encoder, batches: Batches): void {
    batches.draw(pass, "solid", this.#coarse!);
    this.draw(pass, batches, "cut");
  }

  draw(pass: Encoder, batches: Batches, ...layers: Layer[]): void {
    for (const layer of layers) {
      const pipeline = this.#pipelines.get(layer);
      if (pipeline) batches.draw(pass, layer, pipeline);
    }
  }
}

export function modelPipeline(stage: Stage, plan: PipelinePlan): Pipeline {
  return stage.pipeline({
    ...plan,
    isWeatherproof: !stage.tier.hdr,
    source: placingSource + modelSource + plan.source,
    vertices: VERTEX_FORMATS,
    instances: INSTANCE_FORMATS,
    constants: { ...MATERIAL_NUMBERS, WIDEST_TILE_METRES, IS_CUT: false, ...plan.constants },
  });
}
