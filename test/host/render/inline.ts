import type { EditorState, Extension, Line, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { closestTo } from "../api/dom";
import type { Surface } from "./processor";
import { outlineField, type Section, sectionIndexAt } from "./sections";

const SPANS =
  /\\.|(`+)[^`]+\1|%%.*?%%|!?\[\[[^[\]]+\]\]|\*\*\S.*?\*\*|==\S.*?==|\*[^\s*][^*]*\*|\b_[^_]+_\b/g;
const MARKS: [opening: string, className: string][] = [
  ["`", "cm-inline-code"],
  ["**", "cm-strong"],
  ["==", "cm-highlight"],
  ["*", "cm-em"],
  ["_", "cm-em"],
];
const hidden = Decoration.replace({});

function styleSpan(text: string, from: number, showsSource: boolean): Range<Decoration>[] {
  const to = from + text.length;
  const styled = (mark: Decoration, head: number, tail: number) =>
    showsSource || head + tail >= text.length
      ? [mark.range(from, to)]
      : [hidden.range(from, from + head), mark.range(from + head, to - tail), hidden.range(to - tail, to)];
  if (text.startsWith("%%")) return [Decoration.mark({ class: "cm-comment" }).range(from, to)];
  if (text.startsWith("[[")) {
    const [target = "", alias] = text.slice(2, -2).split("|");
    const attributes = showsSource ? undefined : { "data-href": target };
    return styled(
      Decoration.mark({ class: "cm-hmd-internal-link", attributes }),
      alias ? target.length + 3 : 2,
      2,
    );
  }
  const [opening, className] = MARKS.find(([mark]) => text.startsWith(mark)) ?? [];
  return opening ? styled(Decoration.mark({ class: className }), opening.length, opening.length) : [];
}

function styleLine(
  state: EditorState,
  line: Line,
  section: Section,
  cursorPlaced: boolean,
): Range<Decoration>[] {
  const { kind, fences } = section.block;
  const lineClass = (name: string) => Decoration.line({ class: name }).range(line.from);
  const offset = line.number - state.doc.lineAt(section.from).number;
  const inFence = fences.some(({ firstLine, lastLine }) => firstLine <= offset && offset <= lastLine);
  if (inFence || ["code_block", "frontmatter", "table"].includes(kind))
    return [lineClass("HyperMD-codeblock")];
  if (kind === "comment") return [lineClass("cm-comment")];

  const hasCursor = (from: number, to: number) =>
    cursorPlaced && state.selection.ranges.some((range) => range.from <= to && range.to >= from);
  const ranges: Range<Decoration>[] = [];
  const hashes = kind === "heading" ? /^#+ /.exec(line.text)?.[0] : undefined;
  if (hashes) {
    ranges.push(lineClass(`HyperMD-header HyperMD-header-${hashes.length - 1}`));
    if (!hasCursor(line.from, line.to)) ranges.push(hidden.range(line.from, line.from + hashes.length));
  }
  const bullet = kind.endsWith("list") && /^\s*[-*+] /.test(line.text) ? line.text.search(/\S/) : -1;
  if (bullet >= 0)
    ranges.push(Decoration.mark({ class: "list-bullet" }).range(line.from + bullet, line.from + bullet + 1));
  if (kind === "blockquote" || kind === "callout") ranges.push(lineClass("HyperMD-quote"));
  for (const { 0: text, index } of line.text.matchAll(SPANS)) {
    const from = line.from + index;
    ranges.push(...styleSpan(text, from, hasCursor(from, from + text.length)));
  }
  return ranges;
}

/** Styles the visible source: headings, emphasis, code and wikilinks, with their marks hidden. */
export function inlineStyles(surface: Surface, isCursorPlaced: (state: EditorState) => boolean): Extension {
  const decorate = ({ state, visibleRanges }: EditorView): DecorationSet => {
    const { sections } = state.field(outlineField);
    const ranges: Range<Decoration>[] = [];
    let done = 0;
    for (const { from, to } of visibleRanges) {
      const last = state.doc.lineAt(to).number;
      for (let number = Math.max(done + 1, state.doc.lineAt(from).number); number <= last; number++) {
        const line = state.doc.line(number);
        const section = sections[sectionIndexAt(sections, line.from)];
        // A visible range runs up to the edge of a drawn block, whose own lines need no style.
        const isCovered = line.length > 0 && (line.to <= from || line.from >= to);
        if (!section || section.from > line.from || isCovered) continue;
        ranges.push(...styleLine(state, line, section, isCursorPlaced(state)));
        done = number;
      }
    }
    return Decoration.set(ranges, true);
  };

  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged || update.selectionSet) {
          this.decorations = decorate(update.view);
        }
      },
    }),
    {
      decorations: (plugin) => plugin.decorations,
      eventHandlers: {
        mousedown(event) {
          const link = closestTo(event, ".cm-hmd-internal-link")?.dataset.href;
          if (!link || event.button !== 0) return false;
          void surface.app.workspace.openLinkText(link, surface.path());
          return true;
        },
      },
    },
  );
}
