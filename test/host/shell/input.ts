import type { App } from "../app";
import { closestTo } from "../api/dom";
import { probe } from "../probe";
import { switches } from "../switches";

const SWIPE_PIXELS = 60;

/** How Obsidian and Apple's WebKit answer a pointer, in one window. */
export function imitatePointer(win: Window): void {
  win.addEventListener(
    "mousedown",
    (event) => {
      const button = switches.appleFocus && closestTo(event, "button:not([tabindex])");
      if (!button) return;
      event.preventDefault();
      const around = button.parentElement?.closest<HTMLElement>('[tabindex], [contenteditable="true"]');
      if (around) around.focus({ preventScroll: true });
      else (win.document.activeElement as HTMLElement | null)?.blur();
    },
    true,
  );
  win.document.addEventListener("pointerover", (event) => {
    const labelled = switches.labelsAreTooltips && closestTo(event, "[aria-label]");
    if (!labelled || win.getComputedStyle(labelled).getPropertyValue("--no-tooltip").trim() === "true")
      return;
    // An SVG element has no `isShown`.
    if (labelled.isShown()) probe.tooltips.push(labelled.getAttribute("aria-label") ?? "");
  });
}

export function imitateSwipe({ workspace }: App): void {
  let start = NaN;
  document.addEventListener("touchstart", (event) => {
    const exempt = closestTo(event, '[data-ignore-swipe="true"]') || !switches.swipeClosesDrawer;
    start = exempt ? NaN : (event.touches[0]?.clientX ?? NaN);
  });
  document.addEventListener("touchend", ({ changedTouches }) => {
    if ((changedTouches[0]?.clientX ?? NaN) - start > SWIPE_PIXELS)
      workspace.rightSplit.el.addClass("is-collapsed");
    start = NaN;
  });
}

export function stallForeignResizes(): void {
  window.ResizeObserver = class extends ResizeObserver {
    override observe(target: Element, options?: ResizeObserverOptions): void {
      // CodeMirror's own are left alone, since Obsidian's editor does work in a pop-out.
      const stalls =
        switches.popoutResizeStalls && target.doc !== document && !target.matches('[class^="cm-"]');
      if (!stalls) super.observe(target, options);
    }
  };
}
