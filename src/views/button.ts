import { setIcon } from "obsidian";

export interface ButtonPlan {
  action: string;
  label: string;
  press: (button: HTMLElement) => void;
  /** Tells apart buttons with one action, so that focus returns to the right one. */
  which?: string;
  primary?: boolean;
  /** A player may mean to press it twice running. */
  repeats?: boolean;
  /** A Lucide icon, shown in place of the label. */
  icon?: string;
  attr?: DomElementInfo["attr"];
}

export function addButton(
  parent: HTMLElement,
  { action, label, press, which = "", primary, repeats, icon, attr }: ButtonPlan,
): HTMLButtonElement {
  const button = parent.createEl("button", {
    // Apple's WebKit does not focus a button that has no `tabindex`.
    attr: { type: "button", tabindex: 0, "data-action": action, "data-focus": action + which, ...attr },
  });
  button.toggleClass("varto-primary", primary === true);
  button.toggleAttribute("data-repeats", repeats === true);
  if (icon) {
    button.addClass("varto-tool");
    button.setAttr("aria-label", label);
    setIcon(button, icon);
  } else {
    button.setText(label);
  }
  button.addEventListener("click", () => press(button));
  return button;
}

/** The button for one of several things, such as heroes. With nothing to `pick`, it is only the label. */
export function addPickable(
  parent: HTMLElement,
  action: string,
  which: string,
  pick: ((which: string) => void) | false | undefined,
  label = "",
): HTMLElement {
  return pick
    ? addButton(parent, { action, which, label, press: () => pick(which) })
    : parent.createDiv({ text: label });
}

/** "Play again" and "Next expedition" do not count, so that one key too many at a game's end starts nothing. */
export function likeliestButton(root: HTMLElement): HTMLElement | null {
  return root.querySelector('.varto-primary:not([data-action="again"], [data-action="next"])');
}
