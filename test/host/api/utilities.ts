import type { CachedMetadata, FrontMatterInfo, SearchResult } from "obsidian";
import { parse } from "yaml";

export function normalizePath(path: string): string {
  const tidy = path.replace(/[\\/]+/g, "/").replace(/^\/|\/$/g, "");
  return tidy.replace(/[\u00A0\u202F]/g, " ").normalize() || "/";
}

export function parseLinktext(linktext: string): { path: string; subpath: string } {
  const hash = linktext.includes("#") ? linktext.indexOf("#") : linktext.length;
  return { path: linktext.slice(0, hash), subpath: linktext.slice(hash) };
}

export function parseYaml(yaml: string): unknown {
  return parse(yaml);
}

export function getFrontMatterInfo(content: string): FrontMatterInfo {
  const match = /^(---\r?\n)((?:[^\n]*\n)*?)---(?:\r?\n|$)/.exec(content);
  const [whole = "", opening = "", frontmatter = ""] = match ?? [];
  const from = opening.length;
  return {
    exists: match !== null,
    frontmatter,
    from,
    to: from + frontmatter.length,
    contentStart: whole.length,
  };
}

export function getAllTags({ frontmatter, tags = [] }: CachedMetadata): string[] | null {
  const listed = [frontmatter?.tags ?? []].flat().map((tag) => `#${String(tag).replace(/^#/, "")}`);
  const all = [...listed, ...tags.map(({ tag }) => tag)];
  return all.length > 0 ? all : null;
}

export function debounce<T extends unknown[]>(
  callback: (...args: T) => unknown,
  timeout = 0,
  resetTimer = false,
) {
  let timer = 0;
  let latest: T | null = null;
  const debounced = (...args: T) => {
    if (resetTimer) debounced.cancel();
    if (!latest) timer = window.setTimeout(debounced.run, timeout);
    latest = args;
    return debounced;
  };
  debounced.cancel = () => {
    window.clearTimeout(timer);
    latest = null;
    return debounced;
  };
  debounced.run = (): unknown => {
    const args = latest;
    debounced.cancel();
    return args ? callback(...args) : undefined;
  };
  return debounced;
}

/** Each word of the query is matched whole if it can be, else letter by letter. Scores are at most 0. */
export function prepareFuzzySearch(query: string): (text: string) => SearchResult | null {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    if (words.length === 0) return { score: 0, matches: [] };
    const lower = text.toLowerCase();
    const matches: [number, number][] = [];
    let end = 0;
    for (const word of words) {
      for (const piece of lower.includes(word, end) ? [word] : word) {
        const start = lower.indexOf(piece, end);
        if (start < 0) return null;
        end = start + piece.length;
        const last = matches.at(-1);
        if (last?.[1] === start) last[1] = end;
        else matches.push([start, end]);
      }
    }
    return { score: 1 - matches.length - end / 100 - text.length / 10_000, matches };
  };
}
