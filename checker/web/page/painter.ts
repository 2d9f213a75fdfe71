// Draws the library's strokes on a canvas.
import type { Drawing, Lettering, Stroke } from "../answers";
import type { Checker } from "./checker";
import { make } from "./dom";

type Context = CanvasRenderingContext2D;
type Pixels = ImageBitmap | HTMLCanvasElement;

/** Text is laid out at this size and then scaled, since browsers round small sizes and limit them. */
const layoutSize = 48;
const lineHeight = 1.17 * layoutSize;
const typeface = '"DejaVu Sans Condensed", "Arial Narrow", "Roboto Condensed", sans-serif-condensed, sans-serif';
const mostStamps = 6000;

function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no room left to draw in.");
  context.lineJoin = "round";
  return context;
}

function linesOf(context: Context, text: string, room: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && context.measureText(longer).width <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}

function write(context: Context, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, color, bold, align, rise, room, wraps, halo } = lettering;
  context.save();
  context.font = `${bold ? "bold " : ""}${layoutSize}px ${typeface}`;
  let scale = size / layoutSize;
  const lines = wraps && room > 0 ? linesOf(context, text, room / scale) : text.split("\n");
  if (room > 0) scale = Math.min(scale, room / Math.max(...lines.map((line) => context.measureText(line).width)));
  context.transform(scale, 0, 0, scale, x, y);
  context.textAlign = (["left", "center", "right"] as const)[2 * align] ?? "center";
  context.fillStyle = color;
  context.strokeStyle = "#ffffffd9";
  context.lineWidth = layoutSize / 4;
  context.setLineDash([]);
  for (const [number, line] of lines.entries()) {
    const base = (number - lines.length * rise) * lineHeight + 0.93 * layoutSize;
    if (halo) context.strokeText(line, 0, base);
    context.fillText(line, 0, base);
  }
  context.restore();
}

/** As an image, an SVG runs no script and fetches nothing. It is drawn once, finer than its own size if that is small. */
async function decode(picture: Blob): Promise<Pixels> {
  if (picture.type !== "image/svg+xml") return createImageBitmap(picture);
  const image = make("img", { src: URL.createObjectURL(picture) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 300];
  const scale = Math.min(Math.max(3 * Math.max(width, height), 400), 4000) / Math.max(width, height);
  const canvas = make("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The smallest copy that has so many pixels across. Some browsers drop pixels when they shrink a picture by more than half. */
function levelFor(levels: Pixels[], across: number): Pixels | undefined {
  for (let last = levels.at(-1); last && last.width / 2 >= across && Math.min(last.width, last.height) >= 16; last = levels.at(-1)) {
    const half = make("canvas", { width: last.width >> 1, height: last.height >> 1 });
    contextOf(half).drawImage(last, 0, 0, half.width, half.height);
    levels.push(half);
  }
  return levels.findLast((level) => level.width >= across) ?? levels[0];
}

export class Painter {
  private readonly loading = new Map<string, Promise<void>>();
  /** Each with its halved copies. */
  private readonly pictures = new Map<string, Pixels[]>();
  private readonly stamps = new Map<string, HTMLCanvasElement>();

  constructor(private readonly checker: Checker) {}

  /** It lets the page breathe every few milliseconds. */
  async paint(drawing: Drawing): Promise<HTMLCanvasElement> {
    await Promise.all(Object.entries(drawing.pictures).map(([id, type]) => this.load(id, type)));
    if (this.stamps.size > mostStamps) this.stamps.clear();
    const canvas = make("canvas", { width: drawing.width, height: drawing.height });
    const context = contextOf(canvas);
    let rested = performance.now();
    for (const stroke of drawing.strokes) {
      this.draw(context, stroke, drawing);
      if (performance.now() - rested < 8) continue;
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    return canvas;
  }

  private load(id: string, type: string): Promise<void> {
    const fetchIt = async (): Promise<void> => {
      const bytes = await this.checker.call("picture", Number(id));
      // A damaged picture leaves a gap, and the rest is drawn.
      const picture = bytes && (await decode(new Blob([bytes], { type })).catch(() => null));
      if (picture) this.pictures.set(id, [picture]);
    };
    const loading = this.loading.get(id) ?? fetchIt();
    this.loading.set(id, loading);
    return loading;
  }

  private stampOf(id: string, own: Drawing): HTMLCanvasElement {
    let canvas = this.stamps.get(id);
    if (!canvas) {
      canvas = make("canvas", { width: own.width, height: own.height });
      const context = contextOf(canvas);
      for (const stroke of own.strokes) this.draw(context, stroke, own);
      this.stamps.set(id, canvas);
    }
    return canvas;
  }

  private draw(context: Context, stroke: Stroke, drawing: Drawing): void {
    switch (stroke[0]) {
      case "save":
        return context.save();
      case "restore":
        return context.restore();
      case "shift":
        return context.transform(stroke[3], 0, 0, stroke[3], stroke[1], stroke[2]);
      case "turn":
        return context.rotate((stroke[1] * Math.PI) / 180);
      case "clip":
        return context.clip(new Path2D(stroke[1]));
      case "fill":
        context.fillStyle = stroke[2];
        return context.fill(new Path2D(stroke[1]));
      case "stroke":
        context.strokeStyle = stroke[2];
        context.lineWidth = stroke[3];
        context.lineCap = stroke[4].length === 0 ? "round" : "butt";
        context.setLineDash(stroke[4]);
        return context.stroke(new Path2D(stroke[1]));
      case "text":
        return write(context, stroke[1], stroke[2], stroke[3], stroke[4]);
      case "labels": {
        const scale = stroke[2] / layoutSize;
        context.save();
        context.scale(scale, scale);
        Object.assign(context, { font: `${layoutSize}px sans-serif`, textAlign: "center", fillStyle: stroke[3] });
        for (const [text, x, y] of stroke[1]) context.fillText(text, x / scale, y / scale);
        return context.restore();
      }
      case "picture": {
        const { a, b } = context.getTransform();
        const picture = levelFor(this.pictures.get(String(stroke[1])) ?? [], stroke[4] * Math.hypot(a, b));
        return picture && context.drawImage(picture, stroke[2], stroke[3], stroke[4], stroke[5]);
      }
      case "stamp": {
        const own = drawing.stamps[stroke[1]];
        const transform = context.getTransform();
        const corner = transform.transformPoint({ x: stroke[2], y: stroke[3] });
        context.resetTransform();
        if (own) context.drawImage(this.stampOf(stroke[1], own), Math.round(corner.x), Math.round(corner.y));
        return context.setTransform(transform);
      }
    }
  }
}
