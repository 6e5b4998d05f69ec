import markdownIt, { type StateBlock, type StateCore, type StateInline, type Token } from "markdown-it";

export const CALLOUT_HEADER = /^\[!([^\]\n]+)\]([+-]?)[ \t]*(.*)(?:\n|$)/;

const lineAt = (state: StateBlock, line: number) => state.getLines(line, line + 1, state.blkIndent, false);

function hiddenBlock(state: StateBlock, type: string, start: number, end: number): true {
  const token = state.push(type, "", 0);
  token.map = [start, end];
  token.hidden = true;
  state.line = end;
  return true;
}

function frontmatter(state: StateBlock, start: number, end: number): boolean {
  if (start > 0 || !state.env.startsNote || !state.src.startsWith("---\n")) return false;
  for (let line = 1; line < end; line++) {
    if (lineAt(state, line) === "---") return hiddenBlock(state, "frontmatter", 0, line + 1);
  }
  return false;
}

function blockComment(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (!state.src.startsWith("%%", (state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0))) return false;
  if (lineAt(state, start).split("%%").length > 2) return false;
  if (silent) return true;
  let line = start + 1;
  while (line < end && !lineAt(state, line).includes("%%")) line++;
  return hiddenBlock(state, "comment", start, Math.min(line + 1, end));
}

/** An inline rule that turns a match of the sticky `pattern` into HTML. */
const inlineRule =
  (pattern: RegExp, html: (match: RegExpExecArray) => string) => (state: StateInline, silent: boolean) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos += match[0].length;
    if (!silent) state.push("html_inline", "", 0).content = html(match);
    return true;
  };

function wikilink([, bang, target = "", alias]: RegExpExecArray): string {
  const link = md.utils.escapeHtml(target.trim());
  if (bang) return `<span class="internal-embed" data-src="${link}"></span>`;
  const label = md.utils.escapeHtml(alias ?? target.replace(/^#/, "").replaceAll("#", " > "));
  return `<a class="internal-link" href="#" data-href="${link}">${label}</a>`;
}

/** Marks each callout's quote, and moves its title into a paragraph of its own. */
function callouts(state: StateCore): void {
  state.tokens = state.tokens.flatMap((token, index, tokens): Token[] => {
    const inline = tokens[index + 2];
    if (token.type !== "blockquote_open" || inline?.type !== "inline") return [token];
    const [header, kind = "", fold = "", title] = CALLOUT_HEADER.exec(inline.content) ?? [];
    if (!header) return [token];
    const [type = "", metadata = ""] = kind.split("|");
    token.attrSet("data-callout", type.trim().toLowerCase());
    token.attrSet("data-callout-metadata", metadata);
    token.attrSet("data-callout-fold", fold);
    inline.content = inline.content.slice(header.length);
    const heading = new state.Token("inline", "", 0);
    heading.content = title || type.charAt(0).toUpperCase() + type.slice(1).toLowerCase();
    heading.children = [];
    return [
      token,
      new state.Token("title_open", "div", 1),
      heading,
      new state.Token("title_close", "div", -1),
    ];
  });
}

function blockIdsAndTasks({ tokens }: StateCore): void {
  tokens.forEach((token, index) => {
    if (token.type !== "inline") return;
    token.content = token.content.replace(/(^|\s)\^[a-z\d-]+$/i, "");
    if (tokens[index - 2]?.type !== "list_item_open") return;
    token.content = token.content.replace(/^\[(.)\] /, (_, mark) => (mark === " " ? "☐ " : "☑ "));
  });
}

/** CommonMark, with tables and Obsidian's own syntax. */
export const md = markdownIt({ html: true, breaks: true });
md.block.ruler.before("table", "frontmatter", frontmatter);
md.block.ruler.after("fence", "comment", blockComment, { alt: ["paragraph"] });
md.inline.ruler.before(
  "link",
  "wikilink",
  inlineRule(/(!?)\[\[([^[\]|\n]+)(?:\|([^\]\n]*))?\]\]/y, wikilink),
);
md.inline.ruler.before(
  "link",
  "comment",
  inlineRule(/%%[^]*?%%/y, () => ""),
);
md.inline.ruler.before(
  "link",
  "highlight",
  inlineRule(/==(\S(?:.*?\S)?)==/y, ([, text = ""]) => `<mark>${md.renderInline(text)}</mark>`),
);
md.core.ruler.after("block", "callouts", callouts);
md.core.ruler.after("callouts", "block_ids_and_tasks", blockIdsAndTasks);
