import { type EditorState, type Extension, type Range, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { inlineStyles } from "./inline";
import type { Surface } from "./processor";
import { outlineField, type Section, sectionIndexAt } from "./sections";
import { BlockWidget, type Part, type Stage } from "./widget";

const DRAWN_WHOLE = ["callout", "table", "html_block", "hr"];
const MAY_EMBED = ["paragraph", "bullet_list", "ordered_list", "blockquote"];

interface Preview {
  decorations: DecorationSet;
  dropped: BlockWidget[];
  /** A note opens with every block drawn. The cursor counts once something has placed it. */
  cursorPlaced: boolean;
}

function partsOf(doc: Text, { from, to, block }: Section, { app }: Surface): Part[] {
  if (DRAWN_WHOLE.includes(block.kind)) return [{ kind: "block", from, to, text: block.text, block }];
  const fences = block.fences.map((fence) => {
    const top = doc.lineAt(from).number;
    const start = doc.line(top + fence.firstLine).from;
    const end = Math.min(to, doc.line(top + fence.lastLine).to);
    return {
      kind: "fence" as const,
      from: start,
      to: end,
      text: block.text.slice(start - from, end - from),
      fence,
    };
  });
  const parts: Part[] = fences.filter(({ fence }) => app.processors.has(fence.language));
  if (!MAY_EMBED.includes(block.kind) || !block.text.includes("![[")) return parts;
  for (const { 0: text, 1: link, index } of block.text.matchAll(/`[^`\n]*`|!\[\[([^[\]|\n]+)[^\]\n]*\]\]/g)) {
    const start = from + index;
    if (!link || fences.some((fence) => fence.from <= start && start < fence.to)) continue;
    parts.push({ kind: "embed", from: start, to: start + text.length, text, link });
  }
  return parts;
}

const widgetOf = (decoration: Decoration) => (decoration.spec as { widget: BlockWidget }).widget;

function widgetsIn(decorations: DecorationSet, from: number, to: number): BlockWidget[] {
  const widgets: BlockWidget[] = [];
  decorations.between(from, to, (_from, _to, value) => void widgets.push(widgetOf(value)));
  return widgets;
}

/** Decorates the sections that touch a range afresh. A widget whose source is unchanged is kept. */
function redecorate(
  preview: Preview,
  state: EditorState,
  range: { from: number; to: number },
  stage: Stage,
): void {
  const { sections } = state.field(outlineField);
  const touched = sections
    .slice(sectionIndexAt(sections, range.from), sectionIndexAt(sections, range.to) + 1)
    .filter((section) => section.from <= range.to);
  const filterFrom = Math.min(range.from, touched[0]?.from ?? Infinity);
  const filterTo = Math.max(range.to, touched.at(-1)?.to ?? 0);
  const unused = new Set(widgetsIn(preview.decorations, filterFrom, filterTo));

  const add: Range<Decoration>[] = [];
  const cursors = preview.cursorPlaced ? state.selection.ranges : [];
  for (const part of touched.flatMap((section) => partsOf(state.doc, section, stage.surface))) {
    if (cursors.some((cursor) => cursor.from <= part.to && cursor.to >= part.from)) continue;
    const old = widgetsIn(preview.decorations, part.from + 1, part.from + 1).find(
      (widget) => widget.part.text === part.text,
    );
    const widget = old && unused.delete(old) ? old : new BlockWidget(part, stage);
    const block = part.kind !== "embed" || state.doc.lineAt(part.from).length === part.text.length;
    add.push(Decoration.replace({ widget, block, inclusive: block }).range(part.from, part.to));
  }
  preview.decorations = preview.decorations.update({
    filter: () => false,
    filterFrom,
    filterTo,
    add,
    sort: true,
  });
  preview.dropped = preview.dropped.concat([...unused]);
}

/** Draws fences, callouts, tables and embeds in place of their source, until the cursor enters them. */
export function livePreview(surface: Surface): Extension {
  const stage: Stage = {
    surface,
    dropped: (view) => view.state.field(field, false)?.dropped ?? [],
    find({ state }, widget) {
      let from = -1;
      state.field(field, false)?.decorations.between(0, state.doc.length, (start, _end, value) => {
        if (widgetOf(value) === widget) from = start;
      });
      const { sections } = state.field(outlineField);
      const section = sections[sectionIndexAt(sections, from)];
      if (from < 0 || !section) return null;
      const line = state.doc.lineAt(from).number - state.doc.lineAt(section.from).number;
      const fence = section.block.fences.find(({ firstLine }) => firstLine === line);
      return { doc: state.doc, section, fence, from };
    },
  };

  const field: StateField<Preview> = StateField.define<Preview>({
    create(state) {
      const preview = { decorations: Decoration.none, dropped: [], cursorPlaced: false };
      redecorate(preview, state, { from: 0, to: state.doc.length }, stage);
      return preview;
    },
    update(old, transaction) {
      const { state, startState, changes, docChanged, selection } = transaction;
      if (!docChanged && !selection) return old;
      const isHistory = transaction.isUserEvent("undo") || transaction.isUserEvent("redo");
      const preview: Preview = {
        decorations: old.decorations.map(changes),
        dropped: [],
        cursorPlaced: old.cursorPlaced || (selection !== undefined && !isHistory),
      };
      // Mapping silently loses a widget whose whole source was replaced.
      changes.iterChangedRanges((from, to) =>
        old.decorations.between(from, to, (start, end, value) => {
          if (from <= start && end <= to) preview.dropped.push(widgetOf(value));
        }),
      );
      for (const range of docChanged ? state.field(outlineField).parsed : [])
        redecorate(preview, state, range, stage);
      for (const cursor of [...startState.selection.map(changes).ranges, ...state.selection.ranges]) {
        redecorate(preview, state, cursor, stage);
      }
      return preview;
    },
    provide: (self) => EditorView.decorations.from(self, ({ decorations }) => decorations),
  });

  // Left to itself, CodeMirror steps over a block.
  const enterBlock = (forward: boolean) => (view: EditorView) => {
    const { main } = view.state.selection;
    const { head } = view.moveVertically(main, forward);
    const edges: number[] = [];
    view.state
      .field(field)
      .decorations.between(
        Math.min(main.head, head),
        Math.max(main.head, head),
        (from, to) => void edges.push(forward ? from : to),
      );
    if (edges.length > 0)
      view.dispatch({
        selection: { anchor: forward ? Math.min(...edges) : Math.max(...edges) },
        scrollIntoView: true,
      });
    return edges.length > 0;
  };
  const arrows = keymap.of([
    { key: "ArrowDown", run: enterBlock(true) },
    { key: "ArrowUp", run: enterBlock(false) },
  ]);
  return [field, arrows, inlineStyles(surface, (state) => state.field(field).cursorPlaced)];
}
