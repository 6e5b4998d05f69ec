export interface Link {
  start: number;
  source: string;
  embed: boolean;
  /** Empty for a link within its own note. */
  path: string;
  /** A heading, or a `^block-id`. */
  anchor: string | null;
  /** From `[[Note|Alias]]`. */
  alias?: string;
  /** The words that stand for it in a sentence. */
  text: string;
}

/** A wikilink or a Markdown link. It has no groups, so that it can be part of a larger pattern. */
export const LINK = String.raw`\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*(?:\([^()]*\)[^()]*){0,9}\)`;

const LINKS = new RegExp(`!?(?:${LINK})`, "g");

function decoded(url: string): string {
  const address = url.trim().replace(/^<|>$/g, "");
  try {
    return decodeURIComponent(address);
  } catch {
    // A lone % is part of the name.
    return address;
  }
}

function readLink(source: string, start: number): Link {
  const embed = source.startsWith("!");
  const inner = source.slice(embed ? 2 : 1, -1);
  const isWiki = inner.startsWith("[");
  // In a table, the pipe before an alias is escaped.
  const [first = "", ...rest] = isWiki ? inner.slice(1, -1).split(/\\?\|/) : inner.split("](");
  const alias = isWiki && rest.length > 0 ? rest.join("|") : undefined;
  const target = isWiki ? first : decoded(rest.join("]("));
  const cut = target.search(/[#^]/);
  const path = (cut < 0 ? target : target.slice(0, cut)).trim();
  const anchor = cut < 0 ? null : target.slice(cut).replace(/^#/, "").trim();
  return { start, source, embed, path, anchor, alias, text: alias ?? first };
}

export function linksIn(markdown: string): Link[] {
  return Array.from(markdown.matchAll(LINKS), ({ 0: source, index }) => readLink(source, index));
}

export function replaceLinks(markdown: string, replace: (link: Link) => string): string {
  return markdown.replace(LINKS, (source, start: number) => replace(readLink(source, start)));
}

/** `Note#Heading`, without the brackets or an alias. */
export function linkTarget({ path, anchor }: Link): string {
  return anchor ? `${path}#${anchor}` : path;
}

/** The same kind of link, to the same place in another note. `path` has no extension. */
export function retarget(link: Link, path: string, alias?: string): string {
  const lead = link.embed ? "!" : "";
  if (/^!?\[\[/.test(link.source))
    return `${lead}[[${linkTarget({ ...link, path })}${alias ? `|${alias}` : ""}]]`;
  const address = linkTarget({ ...link, path: `${path}.md` }).replace(/[%()\s]/g, (mark) =>
    mark === "(" ? "%28" : mark === ")" ? "%29" : encodeURIComponent(mark),
  );
  return `${lead}[${link.text}](${address})`;
}
