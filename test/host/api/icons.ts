import { icons, type IconNode } from "lucide";

const SVG_ATTRIBUTES = {
  viewBox: "0 0 24 24",
  width: 24,
  height: 24,
  fill: "none",
  stroke: "currentColor",
  "stroke-width": 2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/** As in Obsidian, an unknown name draws nothing. */
export function setIcon(parent: HTMLElement, iconId: string): void {
  const name = iconId.replace(/^lucide-/, "");
  const exportName = name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const shapes = (icons as Record<string, IconNode | undefined>)[exportName];
  parent.empty();
  if (!shapes) return;
  const svg = parent.createSvg("svg", { cls: ["svg-icon", `lucide-${name}`], attr: SVG_ATTRIBUTES });
  for (const [tag, attr] of shapes) {
    svg.createSvg(tag as keyof SVGElementTagNameMap, { attr: attr as Record<string, string> });
  }
}

export function setTooltip(el: HTMLElement, tooltip: string): void {
  el.setAttr("aria-label", tooltip);
}

export function iconButton(
  parent: HTMLElement,
  icon: string,
  label: string,
  onClick: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  const button = parent.createEl("button", { cls: "clickable-icon", title: label });
  setIcon(button, icon);
  setTooltip(button, label);
  button.addEventListener("click", onClick);
  return button;
}
