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

/** The note that a session note's `property` links to. Other text there is the player's own business. */
export function linkedNote({ app }: Varto, file: TFile, text: string, property: string): TFile | null {
  const head = text.slice(0, frontmatterOf(text).at(-1)?.next ?? 0);
  if (!new RegExp(`^["']?${property}["']?\\s*:`, "im").test(head)) return null;
  const value = Object.entries(propertiesOf(head)).find(([key]) => key.toLowerCase() === property)?.[1];
  // Without its quotation marks, YAML reads [[Note]] as a list within a list.
  const [first]: unknown[] = Array.isArray(value) ? (value as unknown[]) : [value];
  const written = Array.isArray(first) ? `[[${first.join(", ")}]]` : typeof first === "string" ? first : "";
  const link =
    /^\s*[“"]?\[\[([^|\]]+)/.exec(written)?.[1] ?? readAddress(/\]\(<?([^)>]+)/.exec(written)?.[1] ?? "");
  if (!link) return null;
  const target = app.metadataCache.getFirstLinkpathDest(parseLinktext(link.trim()).path, file.path);
  if (!target)
    throw new Error(`This note's “${property}” property links to “${link}”, and there is no such note.`);
  return target;
}
