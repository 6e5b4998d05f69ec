import { replaceLinks } from "./links";

const ENTITIES = new Map(
  Object.entries({
    nbsp: " ",
    emsp: " ",
    amp: "&",
    lt: "<",
    gt: ">",
    le: "≤",
    ge: "≥",
    ndash: "-",
    minus: "-",
  }),
);

/** Only the tags that dress text, since a name such as `<Unnamed>` is not HTML. */
const TAG =
  /<\/?(?:[abipsu]|big|br|center|code|del|div|em|font|h\d|ins|kbd|li|mark|nobr|small|span|strong|su[bp]|[ou]l)(?=[\s/>])[^<>]*>/gi;
/** An escape, which only punctuation can be, a sign for times, or a mark of emphasis or code. */
const MARK = /\\([!-/:-@[-`{-~])|(\d\*(?=\d))|[*`\u200b\ufeff]|~~|==|\b_{1,3}|_{1,3}\b/g;

/** Markdown as a reader sees it, on one line: no emphasis, code marks, HTML or link targets. */
export function plainText(markdown: string): string {
  if (/^[a-z\d]*$/i.test(markdown)) return markdown;
  return replaceLinks(markdown, ({ text }) => text)
    .replace(TAG, " ")
    .replace(MARK, "$1$2")
    .replace(/&(\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}
