import { setIcon } from "obsidian";

export interface ButtonPlan {
  action: string;
  label: string;
  press: (button: HTMLElement) => void;
  /** Tells apart buttons with one action, so that focus returns to the right one. */
  which?: string;
  primary?: boolean;
  /** A Lucide icon, shown in place of the label. */
  icon?: string;
}

let lastPressed = "";

export function addButton(
  parent: HTMLElement,
  { action, label, press, which = "", primary, icon: iconName }: ButtonPlan,
): HTMLButtonElement {
  const button = parent.createEl("button", {
    attr: { type: "button", "data-action": action, "data-focus": action + which },
  });
  button.toggleClass("varto-primary", primary === true);
  if (iconName) {
    button.addClass("varto-tool");
    button.setAttribute("aria-label", label);
    setIcon(button, iconName);
  } else {
    button.setText(label);
  }
  button.addEventListener("click", ({ detail, pointerType }) => {
    // The second half of a double click must not press whatever has taken the first button's place.
    if (pointerType === "mouse" && detail > 1 && lastPressed !== action + which) return;
    lastPressed = action + which;
    press(button);
  });
  return button;
}

/** "Play again" does not count, so that one key too many at a game's end starts nothing. */
export function likeliestButton(root: HTMLElement): HTMLElement | null {
  return root.querySelector('.varto-primary:not([data-action="again"])');
}
