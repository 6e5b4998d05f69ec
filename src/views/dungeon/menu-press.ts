import type { Point } from "../../dungeon/map/layout";
import { isShortcut, letterOf } from "../access";
import { middle } from "./camera";
import { SLOP } from "./gestures";

const LONG_PRESS_MS = 500;

/**
 * A right click, a long press, or a key asks for the menu of a part of the map. `show` says whether that part
 * has one. Android turns a long press into `contextmenu` and iOS does not, so whichever comes first is used.
 */
export function listenForMenu(svg: SVGElement, show: (part: EventTarget | null, at: Point) => boolean): void {
  let press: { timer: number; at: Point } | null = null;
  let shown = false;
  const cancel = (): void => {
    if (press) svg.win.clearTimeout(press.timer);
    press = null;
  };
  const swallow = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  };

  svg.addEventListener("pointerdown", ({ target, clientX, clientY, pointerType, isPrimary }) => {
    cancel();
    shown = false;
    if (pointerType === "mouse" || !isPrimary) return;
    const at: Point = [clientX, clientY];
    press = {
      at,
      timer: svg.win.setTimeout(() => (shown = svg.isConnected && show(target, at)), LONG_PRESS_MS),
    };
  });
  svg.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.at[0], clientY - press.at[1]) > SLOP) cancel();
  });
  for (const type of ["pointerup", "pointercancel"]) svg.addEventListener(type, cancel);
  // Lifting the finger must neither walk to the room nor press the menu that is now under it.
  svg.addEventListener("touchend", (event) => shown && swallow(event));
  svg.addEventListener("click", (event) => shown && event.detail > 0 && swallow(event), true);

  svg.addEventListener("contextmenu", (event) => {
    cancel();
    shown ||= show(event.target, [event.clientX, event.clientY]);
    // The editor's own menu would act on the note.
    swallow(event);
  });
  svg.addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    if (
      isShortcut(event) ||
      !(key === "ContextMenu" || letterOf(event) === "m" || (key === "F10" && shiftKey))
    )
      return;
    shown = show(target, middle((target as Element).getBoundingClientRect()));
    swallow(event);
  });
}
