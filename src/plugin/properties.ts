import { type TFile, getFrontMatterInfo, parseYaml } from "obsidian";
import { linksIn } from "../markdown/links";
import { frontmatterOf } from "../markdown/outline";
import { isRecord } from "../sheets/places/yaml";
import { linkedFile } from "./link-to";
import type { Varto } from "./varto";

/** A note's properties, from the text at hand: the metadata cache may trail it. */
function propertiesOf(text: string): Record<string, unknown> {
  const { exists, frontmatter } = getFrontMatterInfo(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
  try {
    const properties: unknown = exists ? parseYaml(frontmatter) : null;
    return isRecord(properties) ? properties : {};
  } catch {
    throw new Error("The note's properties are not valid YAML.");
  }
}

function writtenIn(properties: Record<string, unknown>, property: string): string {
  const value = Object.entries(properties).find(([key]) => key.toLowerCase() === property)?.[1];
  // Without its quotation marks, YAML reads [[Note]] as a list within a list.
  const [first]: unknown[] = Array.isArray(value) ? (value as unknown[]) : [value];
  return Array.isArray(first) ? `[[${first.join(", ")}]]` : typeof first === "string" ? first : "";
}

/** The path that a property links to. Other text there is the player's own business. */
export function linkIn(properties: Record<string, unknown>, property: string): string | undefined {
  return linksIn(writtenIn(properties, property))[0]?.path || undefined;
}

/** Empty if the note lacks it. Only a note that has it needs properties that are valid YAML. */
export function textOfProperty(text: string, property: string): string {
  const head = text.slice(0, frontmatterOf(text).at(-1)?.next ?? 0);
  const isThere = new RegExp(String.raw`^["']?${property}["']?\s*:`, "im").test(head);
  return isThere ? writtenIn(propertiesOf(head), property) : "";
}

/** The note that a session note's `property` links to. */
export function linkedNote({ app }: Varto, file: TFile, text: string, property: string): TFile | null {
  const link = linksIn(textOfProperty(text, property))[0]?.path;
  if (!link) return null;
  const target = linkedFile(app, link, file);
  if (!target)
    throw new Error(`This note's “${property}” property links to “${link}”, and there is no such note.`);
  return target;
}
