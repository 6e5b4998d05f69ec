export function addDiv(
  parent: Element,
  cls: string,
  text?: string,
  attr?: DomElementInfo["attr"],
): HTMLElement {
  return parent.createDiv({ cls, text, attr });
}

export function addSpan(parent: Element, cls: string, text?: string): HTMLElement {
  return parent.createSpan({ cls, text });
}
