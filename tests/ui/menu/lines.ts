import { Painter } from "../../../src/ui/painter.ts";
import { font } from "../reading.ts";

/** Each line of text that `draw` paints, as it is shown, with its capitals' box in pixels. */
export function readLines(draw) {
  const lines = [], { text: paint } = Painter.prototype;
  Painter.prototype.text = function (text, x, y, style) {
    const width = paint.call(this, text, x, y, style);
    const [cornerX, cornerY] = this.fromPixels(0, 0), scale = this.pixelsPerUnit;
    const left = x - width * { left: 0, centre: 0.5, right: 1 }[style.align ?? "left"];
    const half = font.capHeight * style.size / 2;
    lines.push({
      text: this.shorten(text, style),
      pixels: style.size * scale,
      left: (left - cornerX) * scale,
      right: (left + width - cornerX) * scale,
      top: (y - half - cornerY) * scale,
      bottom: (y + half - cornerY) * scale,
    });
    return width;
  };
  try {
    draw();
  } finally {
    Painter.prototype.text = paint;
  }
  return lines;
}
