import { type TFile, getFrontMatterInfo, parseLinktext, parseYaml } from "obsidian";
import { readAddress } from "../markdown/links";
import { frontmatterOf } from "../markdown/outline";
import type { Varto } from "./varto";

/** A note's properties, from the text at hand: the metadata cache may trail it. */
export function propertiesOf(text: string): Record<string, unknown> {
  const { exists, frontmatter } = getFrontMatterInfo(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
  try {
    const properties: unknown = exists ? parseYaml(frontmatter) : null;
    return typeof properties === "object" ? { ...properties } : {};
  } catch {
    throw new Error("The note's properties are not valid YAML.");
  }
}

/** The note that a session note's `dungeon` property links to. Other text there is the player's own business. */
export function linkedMap({ app }: Varto, file: TFile, text: string): TFile | null {
  const head = text.slice(0, frontmatterOf(text).at(-1)?.next ?? 0);
  if (!/^["']?dungeon["']?\s*:/im.test(head)) return null;
  const value = Object.entries(propertiesOf(head)).find(([key]) => key.toLowerCase() === "dungeon")?.[1];
  // Without its quotation marks, YAML reads [[Note]] as a list within a list.
  const [first]: unknown[] = Array.isArray(value) ? (value as unknown[]) : [value];
  const written = Array.isArray(first) ? `[[${first.join(", ")}]]` : typeof first === "string" ? first : "";
  const link =
    /^\s*[“"]?\[\[([^|\]]+)/.exec(written)?.[1] ?? readAddress(/\]\(<?([^)>]+)/.exec(written)?.[1] ?? "");
  if (!link) return null;
  const target = app.metadataCache.getFirstLinkpathDest(parseLinktext(link.trim()).path, file.path);
  if (!target)
    throw new Error(`This note's “dungeon” property links to “${link}”, and there is no such note.`);
  return target;
}
