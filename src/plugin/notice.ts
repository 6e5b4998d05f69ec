// Obsidian stacks notices in the corner where a game has its Undo and ⋯ buttons, so ours step aside for them.
import { Notice } from "obsidian";

const KEPT_CLEAR = '.varto :is([data-action="undo"], [data-action="menu"])';
const GAP = 6;

/** The notices in each window. They move as one, so that none lands on another. */
const stacks = new WeakMap<Document, Set<HTMLElement>>();

/** The shortest move up or down that clears every button. `shift` is how far they have been moved so far. */
function clearShift(doc: Document, notices: readonly HTMLElement[], shift: number): number {
  const boxes = notices.map((notice) => notice.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top)) - shift;
  const bottom = Math.max(...boxes.map((box) => box.bottom)) - shift;
  const buttons = [...doc.querySelectorAll(KEPT_CLEAR)]
    .map((button) => button.getBoundingClientRect())
    .filter(({ left, right }) => boxes.some((box) => left < box.right && right > box.left));
  const isClear = (by: number): boolean =>
    buttons.every((button) => button.bottom <= top + by || button.top >= bottom + by);
  const moves = buttons
    .flatMap((button) => [button.bottom + GAP - top, button.top - GAP - bottom])
    .filter((by) => top + by >= 0 && top + by < doc.documentElement.clientHeight)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  return Math.round([0, ...moves].find(isClear) ?? 0);
}

/** In every frame until the last has gone, since a game can scroll, or be drawn anew, under a notice. */
function keepClear(doc: Document, stack: Set<HTMLElement>, shift: number): void {
  for (const notice of stack) if (!notice.isConnected) stack.delete(notice);
  if (stack.size === 0) return void stacks.delete(doc);
  const move = (by: number): void =>
    stack.forEach((notice) => notice.setCssProps({ "--varto-shift": `${by}px` }));
  // One that is new has not been moved yet.
  move(shift);
  const next = clearShift(doc, [...stack], shift);
  move(next);
  doc.win.requestAnimationFrame(() => keepClear(doc, stack, next));
}

export function showNotice(message: string | DocumentFragment, ms?: number): Notice {
  const notice = new Notice(message, ms);
  const { containerEl } = notice;
  const { doc } = containerEl;
  containerEl.addClass("varto-moved");
  const stack = stacks.get(doc) ?? new Set<HTMLElement>();
  stack.add(containerEl);
  if (!stacks.has(doc)) {
    stacks.set(doc, stack);
    keepClear(doc, stack, 0);
  }
  return notice;
}
