// Making and opening the notes that go with a dungeon.
import type { TFile } from "obsidian";
import type { Link } from "../../../markdown/links";
import type { Playing } from "../../links/follow";
import { openLink } from "../../links/open";
import { runAndReport } from "../../report";
import type { Varto } from "../../varto";

/** "Name.md", and then "Name 2.md". */
export function numberedPath(name: string, copy: number): string {
  return `${name}${copy > 1 ? ` ${copy}` : ""}.md`;
}

/** Makes a note at the first such path that is free. */
export async function createNumbered({ writer }: Varto, name: string, text: string): Promise<TFile> {
  for (let copy = 1; ; copy++) {
    const file = await writer.create(numberedPath(name, copy), text);
    if (file) return file;
  }
}

export function followLink(home: Playing, link: Link, mayBeNew: boolean): void {
  runAndReport(home.varto, async () => {
    if (!(await openLink(home, link, mayBeNew))) throw new Error(`The note “${link.path}” cannot be found.`);
  });
}
