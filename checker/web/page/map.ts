// One map of the open game. What has been drawn is moved and scaled at once, and drawn afresh when the checker has answered.
import type { Box, Drawing } from "../answers";
import { Camera, type Point, grown, holds, overlap } from "./camera";
import type { Checker } from "./checker";
import { button, coalesced, make } from "./dom";
import type { Painter } from "./painter";

/** The most that a canvas may have on a tablet. */
const mostPixels = 14e6;

class Layer {
  element = make("canvas", { width: 0, height: 0 });
  box: Box = [0, 0, 0, 0];
  zoom = 0;
  private sharpness = 1;

  replace(canvas: HTMLCanvasElement, box: Box, zoom: number, sharpness: number): void {
    this.element.replaceWith(canvas);
    // Safari frees a canvas late, unless it is emptied.
    this.element.width = 0;
    Object.assign(this, { element: canvas, box, zoom, sharpness });
  }

  place(camera: Camera): void {
    const [x, y] = camera.view;
    const onPixel = (length: number): number => Math.round(length * camera.zoom * devicePixelRatio) / devicePixelRatio;
    const scale = camera.zoom / (this.zoom * this.sharpness);
    this.element.style.transform = `translate(${onPixel(this.box[0] - x)}px, ${onPixel(this.box[1] - y)}px) scale(${scale})`;
  }
}

export class MapView {
  private readonly ground = new Layer();
  private readonly marks = new Layer();
  private readonly cursor = make("div", { className: "cursor", hidden: true });
  private readonly about = make("output", "about");
  readonly frame = make(
    "div",
    { className: "map", tabIndex: 0, role: "application", ariaLabel: "Map. The arrows move a pointer, the space bar clicks, and plus and minus zoom." },
    this.ground.element,
    this.marks.element,
    this.cursor,
  );
  readonly element = make(
    "div",
    "map-room",
    this.frame,
    this.about,
    make(
      "div",
      "zoomers",
      button("+", () => this.move((camera) => camera.zoomBy(1.4)), { className: "repeats", ariaLabel: "Zoom in", title: "Zoom in (+)" }),
      button("−", () => this.move((camera) => camera.zoomBy(1 / 1.4)), { className: "repeats", ariaLabel: "Zoom out", title: "Zoom out (−)" }),
      button("⤢", () => this.move((camera) => camera.fit()), { ariaLabel: "Whole map", title: "Whole map (0)" }),
    ),
  );

  sheet = 0;
  camera: Camera | undefined;
  /** Where the mouse, a dragging finger or the keyboard's pointer is. */
  pointer: Point | undefined;
  private readonly cameras = new Map<number, Camera>();
  private handles: Box[] = [];
  private isStale = true;
  private wish: Point | undefined;
  private pause = 0;

  constructor(
    private readonly checker: Checker,
    private readonly painter: Painter,
  ) {
    new ResizeObserver(() => this.move((camera) => camera.isFitted && camera.fit())).observe(this.frame);
  }

  /** The position is another, or another map is in front. */
  show(sheet: number, lookAt?: Point): void {
    this.sheet = sheet;
    this.wish = lookAt;
    this.isStale = true;
    this.drawGround();
  }

  canLift(point: Point): boolean {
    return this.handles.some((handle) => holds(handle, point));
  }

  point(at: Point | undefined, showsCursor = false): void {
    this.pointer = at;
    this.cursor.hidden = !showsCursor;
    this.place();
    this.drawMarks();
  }

  move(how: (camera: Camera) => unknown): void {
    const camera = this.camera;
    if (!camera) return this.drawGround();
    how(camera);
    this.place();
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.drawGround(), 130);
    if (camera.zoom === this.ground.zoom && !this.isCovered(camera)) this.drawGround();
  }

  private place(): void {
    const camera = this.camera;
    if (!camera) return;
    this.ground.place(camera);
    this.marks.place(camera);
    const [x, y] = camera.view;
    this.frame.dataset["view"] = camera.view.join(" ");
    if (this.pointer) this.cursor.style.translate = `${(this.pointer.x - x) * camera.zoom}px ${(this.pointer.y - y) * camera.zoom}px`;
  }

  private partToDraw(camera: Camera, margin: number): Box {
    const view = camera.view;
    return overlap(grown(view, margin * view[2], margin * view[3]), grown(camera.extent, camera.span, camera.span));
  }

  private isCovered(camera: Camera): boolean {
    const [x, y, width, height] = this.partToDraw(camera, 0.1);
    const drawn = grown(this.ground.box, 1, 1);
    return holds(drawn, { x, y }) && holds(drawn, { x: x + width, y: y + height });
  }

  private async draw(layer: Layer, camera: Camera, view: Box, more: object): Promise<void> {
    const { zoom } = camera;
    const sharpness = Math.min(devicePixelRatio, 2, Math.sqrt(mostPixels / (view[2] * view[3])) / zoom);
    const scene = await this.checker.call("scene", { sheet: this.sheet, view, zoom: zoom * sharpness, ...more });
    const canvas = await this.painter.paint(scene.drawing as Drawing);
    if (camera !== this.camera) return;
    layer.replace(canvas, view, zoom, sharpness);
    this.place();
    this.handles = scene.handles ?? this.handles;
    this.about.textContent = scene.about ?? this.about.textContent;
  }

  private async cameraFor(sheet: number): Promise<Camera> {
    let camera = this.cameras.get(sheet);
    if (!camera) {
      const { extent, span } = await this.checker.call("scene", { sheet });
      this.cameras.set(sheet, (camera = new Camera(this.frame, extent, span)));
    }
    return camera;
  }

  private readonly drawGround = coalesced(async () => {
    if (this.frame.clientWidth === 0 || this.frame.clientHeight === 0) return;
    const sheet = this.sheet;
    const camera = await this.cameraFor(sheet);
    if (sheet !== this.sheet) return;
    this.camera = camera;
    if (camera.isFitted) camera.fit();
    if (this.wish) camera.bringIntoView(this.wish, true);
    this.wish = undefined;
    if (this.isStale || camera.zoom !== this.ground.zoom || !this.isCovered(camera)) {
      this.isStale = false;
      this.frame.ariaBusy = "true";
      await this.draw(this.ground, camera, this.partToDraw(camera, 0.45), {});
      this.frame.ariaBusy = "false";
    }
    this.drawMarks();
  });

  readonly drawMarks = coalesced(async () => {
    const camera = this.camera;
    if (camera && camera === this.cameras.get(this.sheet) && this.frame.clientWidth > 0)
      await this.draw(this.marks, camera, this.partToDraw(camera, 0), { marks: true, ...this.pointer });
  });
}
