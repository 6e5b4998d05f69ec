const originals = new Map<string, Element>();

/** For a part that is the same in every drawing: copying it is several times as fast as building it. */
export function addCopy<Part extends Element>(
  parent: HTMLElement,
  name: string,
  build: (parent: HTMLElement) => Part,
): Part {
  const original = (originals.get(name) as Part | undefined) ?? build(createDiv());
  originals.set(name, original);
  return parent.appendChild(parent.doc.importNode(original, true));
}
