import type { Point } from "../../dungeon/map/layout";
import type { Camera } from "./camera";

/** Pixels that a press may wander and still be a click. */
export const SLOP = 6;

/**
 * Dragging pans, and pinching or Ctrl with the wheel zooms. A plain wheel, and one finger going up or
 * down, are left to scroll the page.
 */
export function listenForGestures(svg: SVGElement, camera: Camera): void {
  const pointers = new Map<number, Point>();
  let dragged = false;

  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    dragged = pointers.size > 1;
  });
  svg.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || event.buttons === 0) return;
    const now: Point = [event.clientX, event.clientY];
    const [dx, dy] = [now[0] - last[0], now[1] - last[1]];
    if (!dragged && Math.hypot(dx, dy) < SLOP) return;
    dragged = true;
    svg.setPointerCapture(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    camera.pan(dx / pointers.size, dy / pointers.size);
    if (!other) return;
    const gap = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    camera.zoom(gap(now) / gap(last), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    svg.addEventListener(type, (event) => pointers.delete(event.pointerId));

  const swallowDragClick = (event: Event): void => {
    if (dragged) event.stopImmediatePropagation();
    dragged = false;
  };
  const keepPinch = (event: TouchEvent): void => {
    if (event.touches.length > 1 && event.cancelable) event.preventDefault();
  };
  const zoomByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    camera.zoom(Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 200), [event.clientX, event.clientY]);
  };
  svg.addEventListener("click", swallowDragClick, true);
  svg.addEventListener("touchmove", keepPinch, { passive: false });
  svg.addEventListener("wheel", zoomByWheel, { passive: false });
}
