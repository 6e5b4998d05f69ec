const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** Shared, since the first press may put a new block or a dialog under the second. */
let last = { control: "", time: -Infinity, x: 0, y: 0 };

/** The second half of a double click or tap does nothing, unless it is on a control that is made for repeating. */
export function ignoreSecondPress(root: HTMLElement): void {
  let down: PointerEvent | null = null;
  const onClick = (event: MouseEvent): void => {
    const { clientX: x, clientY: y, timeStamp, detail } = event;
    const press = down;
    down = null;
    // A key, a screen reader or a script made it.
    if (!press || detail === 0) return;
    const target = (event.target as Element).closest("[data-focus]");
    const control = target?.getAttr("data-focus") ?? "";
    // Not every browser counts taps.
    const isSecond =
      press.pointerType === "mouse"
        ? detail > 1
        : press.timeStamp - last.time < DOUBLE_TAP_MS &&
          Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    if (isSecond && !(control === last.control && target?.hasAttribute("data-repeats")))
      event.stopImmediatePropagation();
    else last = { control, time: timeStamp, x, y };
  };
  root.addEventListener("pointerdown", (event) => (down = event), true);
  root.addEventListener("click", onClick, true);
}
