// What a mouse, fingers and keys do on the map.
import type { Deed } from "../calls";
import type { Point } from "./camera";
import type { MapView } from "./map";

interface Press {
  start: Point;
  kind: "tap" | "pan" | "carry" | "spent";
  canLift: boolean;
  timer: number;
}

const longPressMs = 550;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function clientOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

export function followPointers(map: MapView, act: (deed: Deed) => unknown): void {
  const fingers = new Map<number, Point>();
  let press: Press | undefined;
  const onMap = (client: Point): Point => map.camera?.onMap(client) ?? client;
  const giveUp = (): void => {
    if (press?.kind === "carry") act({ do: "cancel" });
    if (press) press.kind = "spent";
  };

  map.frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // On Linux the middle button would paste.
  map.frame.addEventListener("mouseup", (event) => event.button === 1 && event.preventDefault());
  map.frame.addEventListener("pointerdown", (event) => {
    const start = clientOf(event);
    if (event.button === 2) return void act({ do: "menu", ...onMap(start) });
    map.frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, start);
    if (fingers.size > 1) return giveUp();
    const openMenu = (): void => {
      if (press?.kind !== "tap" || event.pointerType === "mouse") return;
      press.kind = "spent";
      act({ do: "menu", ...onMap(start) });
    };
    const isMain = event.button === 0;
    press = { start, kind: isMain ? "tap" : "pan", canLift: isMain && map.canLift(onMap(start)), timer: window.setTimeout(openMenu, longPressMs) };
  });

  map.frame.addEventListener("pointermove", (event) => {
    const now = clientOf(event);
    const before = fingers.get(event.pointerId);
    if (!before || !press) return map.point(onMap(now));
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (press.kind === "tap") {
      if (distance(now, press.start) < (event.pointerType === "mouse" ? 6 : 10)) return;
      press.kind = press.canLift ? "carry" : "pan";
      if (press.canLift) act({ do: "lift", ...onMap(press.start) });
    }
    fingers.set(event.pointerId, now);
    if (other) {
      map.move((camera) => {
        camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
        const middle = camera.onMap({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
        camera.zoomBy(Math.max(distance(now, other), 1) / Math.max(distance(before, other), 1), middle);
      });
    } else if (press.kind === "carry") {
      map.point(onMap(now));
    } else {
      map.move((camera) => camera.pan(now.x - before.x, now.y - before.y));
    }
  });

  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId) || !press) return;
    clearTimeout(press.timer);
    if (event.type === "pointercancel") giveUp();
    const at = onMap(clientOf(event));
    if (press.kind === "tap") act({ do: "click", ...at, shift: event.shiftKey });
    if (press.kind === "carry") act({ do: "drop", ...at });
    if (press.kind === "tap") map.point(at);
    if (fingers.size === 0) press = undefined;
  };
  map.frame.addEventListener("pointerup", release);
  map.frame.addEventListener("pointercancel", release);
  map.frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && map.point(undefined));

  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33) * (event.ctrlKey ? 5 : 1);
    map.move((camera) => camera.zoomBy(Math.exp(-Math.max(Math.min(pixels, 200), -200) / 500), camera.onMap(clientOf(event))));
  };
  map.frame.addEventListener("wheel", turnWheel, { passive: false });
}

const ways: Record<string, Point> = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

export function followKeys(map: MapView, act: (deed: Deed) => unknown): void {
  map.frame.addEventListener("keydown", (event) => {
    const camera = map.camera;
    if (!camera || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = map.pointer ?? camera.center;
    const way = ways[event.key];
    if (way && event.shiftKey) {
      map.move(() => camera.pan(-120 * way.x, -120 * way.y));
    } else if (way) {
      const next = { x: at.x + (way.x * camera.span) / 2, y: at.y + (way.y * camera.span) / 2 };
      map.move(() => camera.bringIntoView(next, false));
      map.point(next, true);
    } else if (event.key === " " || event.key === "m") {
      act({ do: event.key === "m" ? "menu" : "click", ...at, shift: event.shiftKey });
    } else if (["+", "=", "-"].includes(event.key)) {
      map.move(() => camera.zoomBy(event.key === "-" ? 0.8 : 1.25, at));
    } else if (event.key === "0") {
      map.move(() => camera.fit());
    } else if (event.key === "Backspace") {
      act({ do: "step-back" });
    } else {
      return;
    }
    event.preventDefault();
  });
}
