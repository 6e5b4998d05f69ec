import { type App, Modal } from "obsidian";
import { ignoreSecondPress } from "../../views/second-press";

const SECOND_ENTER_MS = 400;

/** Enter is often pressed twice, or held. The second must not start a line in the note, or press a game's button. */
function ignoreSecondEnter(win: Window): void {
  const stop = (): void => win.removeEventListener("keydown", onKey, true);
  let timer = win.setTimeout(stop, SECOND_ENTER_MS);
  function onKey(event: KeyboardEvent): void {
    win.clearTimeout(timer);
    if (event.key !== "Enter" || !(event.repeat || (event.target as HTMLElement).isContentEditable))
      return stop();
    event.preventDefault();
    event.stopPropagation();
    timer = win.setTimeout(stop, SECOND_ENTER_MS);
  }
  win.addEventListener("keydown", onKey, true);
}

/**
 * Keeps the keyboard in a dialog that is about to open. Returns the function that gives it back. A dialog may
 * close slowly, and restore the old selection after the next has opened or a result has moved the cursor.
 */
export function holdFocus(modal: Modal): () => void {
  const { containerEl, app } = modal;
  const doc = activeDocument;
  const opener = doc.activeElement as HTMLElement | null;
  const editor = app.workspace.activeEditor?.editor;
  const fromEditor = editor?.hasFocus();
  let inside: HTMLElement | null = null;
  let held = true;
  const onFocus = ({ target }: FocusEvent): void => {
    const element = target as HTMLElement;
    if (containerEl.contains(element)) inside = element;
    else if (element.isContentEditable) inside?.focus();
  };
  modal.shouldRestoreSelection = false;
  doc.addEventListener("focusin", onFocus);
  return () => {
    if (!held) return;
    held = false;
    doc.removeEventListener("focusin", onFocus);
    // The palette's own field has gone by now.
    if (fromEditor || (opener?.matches("input") && !opener.isConnected)) editor?.focus();
    else opener?.focus({ preventScroll: true });
    if (containerEl.contains(doc.activeElement)) inside?.blur();
    ignoreSecondEnter(containerEl.win);
  };
}

export class Dialog extends Modal {
  /** Runs as soon as it starts to close. */
  closing = (): void => undefined;
  private release: (() => void) | null = null;

  constructor(app: App) {
    super(app);
    this.contentEl.addClass("varto-form");
    this.modalEl.dir = "ltr";
    ignoreSecondPress(this.containerEl);
    // That second press often lands behind the dialog, and must not take the focus out of it.
    this.containerEl.addEventListener("mousedown", (event) => {
      if (!this.modalEl.contains(event.target as Node)) event.preventDefault();
    });
  }

  override open(): void {
    this.release = holdFocus(this);
    super.open();
  }

  override close(): void {
    super.close();
    this.onClose();
  }

  override onClose(): void {
    const { release } = this;
    this.release = null;
    release?.();
    if (release) this.closing();
  }
}
