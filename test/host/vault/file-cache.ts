// A note's `CachedMetadata`, as far as the API's types describe it.
import type { CachedMetadata, Pos } from "obsidian";
import { getFrontMatterInfo, parseYaml } from "../api/utilities";
import { CALLOUT_HEADER, md } from "../render/markdown";

export type FileCache = CachedMetadata;
type Parts = Required<Pick<CachedMetadata, "headings" | "sections" | "listItems" | "tags">>;

const SECTIONS = {
  bullet_list: "list",
  ordered_list: "list",
  fence: "code",
  code_block: "code",
  hr: "thematicBreak",
  html_block: "html",
  frontmatter: "yaml",
};
const TAG = /(?:^|\s)(#[\p{L}\p{N}_/-]*[\p{L}_/-][\p{L}\p{N}_/-]*)/gu;
const BLOCK_ID = /(?:^|\s)\^([a-z\d-]+)\s*$/i;

function readFrontmatter(text: string): CachedMetadata["frontmatter"] {
  const { exists, frontmatter } = getFrontMatterInfo(text);
  try {
    const value = exists ? parseYaml(frontmatter) : null;
    return value && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}

function readParts(text: string): Parts {
  const lines = text.split("\n");
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + line.length + 1);
  const positionOf = ([first, end]: [number, number]): Pos => {
    let last = end - 1;
    while (last > first && !lines[last]?.trim()) last--;
    const col = lines[last]?.length ?? 0;
    return {
      start: { line: first, col: 0, offset: offsets[first] ?? 0 },
      end: { line: last, col, offset: (offsets[last] ?? 0) + col },
    };
  };
  const parts: Parts = { headings: [], sections: [], listItems: [], tags: [] };
  const tokens: Parameters<typeof md.block.parse>[3] = [];
  md.block.parse(text, md, { startsNote: true }, tokens);
  const parents: number[] = [];
  let position = positionOf([0, 1]);
  tokens.forEach(({ type, map, level, tag, content }, index) => {
    if (map) position = positionOf(map);
    const words = tokens[index + 2]?.content ?? "";
    if (type === "inline")
      for (const [, found = ""] of content.replace(/`[^`]*`/g, "").matchAll(TAG))
        parts.tags.push({ tag: found, position });
    if (type === "list_item_close") parents.pop();
    if (type === "list_item_open") {
      const parent = parents.at(-1) ?? -(parts.sections.at(-1)?.position.start.line || 1);
      parts.listItems.push({ position, parent, task: /^\[(.)\](?: |$)/.exec(words)?.[1] });
      parents.push(position.start.line);
    }
    if (level > 0 || !map) return;
    const kind = type.replace(/_open$/, "");
    if (kind === "heading")
      parts.headings.push({ heading: tokens[index + 1]?.content ?? "", level: Number(tag[1]), position });
    const lastLine = lines[position.end.line] ?? "";
    const id = BLOCK_ID.exec(lastLine)?.[1];
    const above = parts.sections.at(-1);
    // An id on a line of its own names the block above it.
    if (id && above && kind === "paragraph" && lines[map[0]]?.trim() === `^${id}`) above.id = id;
    else
      parts.sections.push({
        type: kind === "blockquote" && CALLOUT_HEADER.test(words) ? "callout" : (SECTIONS[kind] ?? kind),
        position,
        id,
      });
  });
  return parts;
}

/** The parts are worked out when first asked for, since Obsidian does that work away from the page. */
export function readCache(text: string): FileCache {
  const frontmatter = readFrontmatter(text);
  const cache: FileCache = frontmatter ? { frontmatter } : {};
  let parts: Parts | undefined;
  for (const name of ["headings", "sections", "listItems", "tags"] as const) {
    const get = () => ((parts ??= readParts(text))[name].length > 0 ? parts[name] : undefined);
    Object.defineProperty(cache, name, { get });
  }
  return cache;
}
