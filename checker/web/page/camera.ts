import type { Box } from "../answers";

export interface Point {
  x: number;
  y: number;
}

export function holds([x, y, width, height]: Box, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x <= x + width && point.y <= y + height;
}

export function grown([x, y, width, height]: Box, across: number, down: number): Box {
  return [x - across, y - down, width + 2 * across, height + 2 * down];
}

export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [x, y, Math.max(Math.min(a[0] + a[2], b[0] + b[2]) - x, 0), Math.max(Math.min(a[1] + a[3], b[1] + b[3]) - y, 0)];
}

/** Which part of one map is in view. */
export class Camera {
  center: Point = { x: 0, y: 0 };
  /** CSS pixels to a unit of the map. */
  zoom = 1;
  /** Until it is moved, the map follows the size of its frame. */
  isFitted = true;

  constructor(
    private readonly frame: HTMLElement,
    readonly extent: Box,
    readonly span: number,
  ) {
    this.fit();
  }

  get view(): Box {
    const [width, height] = [this.frame.clientWidth / this.zoom, this.frame.clientHeight / this.zoom];
    return [this.center.x - width / 2, this.center.y - height / 2, width, height];
  }

  private get fittingZoom(): number {
    return Math.max(0.98 * Math.min(this.frame.clientWidth / this.extent[2], this.frame.clientHeight / this.extent[3]), 1e-3);
  }

  fit(): void {
    this.zoom = Math.min(this.fittingZoom, 130 / this.span);
    this.center = { x: this.extent[0] + this.extent[2] / 2, y: this.extent[1] + this.extent[3] / 2 };
    this.isFitted = true;
  }

  /** From a point of the browser's window. */
  onMap(client: Point): Point {
    const frame = this.frame.getBoundingClientRect();
    const [x, y] = this.view;
    return { x: x + (client.x - frame.left) / this.zoom, y: y + (client.y - frame.top) / this.zoom };
  }

  /** Some of the map always stays in view. */
  moveTo(center: Point): void {
    const [x, y, width, height] = this.extent;
    this.center = { x: Math.min(Math.max(center.x, x), x + width), y: Math.min(Math.max(center.y, y), y + height) };
    this.isFitted = false;
  }

  pan(across: number, down: number): void {
    this.moveTo({ x: this.center.x - across / this.zoom, y: this.center.y - down / this.zoom });
  }

  zoomBy(factor: number, still = this.center): void {
    const before = this.zoom;
    this.zoom = Math.min(Math.max(before * factor, Math.min(0.7 * this.fittingZoom, before)), 300 / this.span);
    const share = before / this.zoom;
    this.moveTo({ x: still.x + (this.center.x - still.x) * share, y: still.y + (this.center.y - still.y) * share });
  }

  /** With `legibly`, it also comes close enough to read a counter. */
  bringIntoView(point: Point, legibly: boolean): void {
    const isTooFar = legibly && this.isFitted && this.zoom * this.span < 36;
    if (isTooFar) this.zoom = 52 / this.span;
    const view = this.view;
    if (isTooFar || (!this.isFitted && !holds(grown(view, -0.12 * view[2], -0.12 * view[3]), point))) this.moveTo(point);
  }
}
