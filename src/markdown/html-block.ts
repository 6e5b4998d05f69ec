const BLOCK_TAGS =
  "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|" +
  "fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|" +
  "menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";

const BLANK_LINE = /^$/;

const KINDS: [opens: RegExp, closes: RegExp][] = [
  [/^<(?:script|pre|textarea|style)(?:\s|>|$)/i, /<\/(?:script|pre|textarea|style)>/i],
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<![a-z]/i, />/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [new RegExp(`^</?(?:${BLOCK_TAGS})(?:\\s|/?>|$)`, "i"), BLANK_LINE],
];

const LONE_TAG =
  /^<(?:[a-z][a-z\d-]*(?:\s+[a-z_:][\w:.-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?)*\s*\/?|\/[a-z][a-z\d-]*\s*)>\s*$/i;

/** If the line opens a block of raw HTML, in which no fence can start: the pattern of its last line. */
export function htmlBlockEnd(line: string, inParagraph: boolean): RegExp | null {
  if (!line.startsWith("<")) return null;
  const kind = KINDS.find(([opens]) => opens.test(line));
  if (kind) return kind[1];
  return !inParagraph && LONE_TAG.test(line) ? BLANK_LINE : null;
}
