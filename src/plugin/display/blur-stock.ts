// One arrow key in Live Preview opens a block's source, which must not give a generated dungeon or a board away.
import type { Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { editorLivePreviewField } from "obsidian";

const STOCK_KEY =
  /^[\s>#]*(?:stock *\d+\s*[:：]\s*(?=explore, at |secret \d|descend \d)|map\s*[:：]\s*(?=\|.*\||\+.*\+))/i;
const BLURRED = Decoration.mark({ class: "varto-blurred" });

function stockInSight({ state, visibleRanges }: EditorView): DecorationSet {
  if (!state.field(editorLivePreviewField, false)) return Decoration.none;
  const marks: Range<Decoration>[] = [];
  for (const { from, to } of visibleRanges) {
    for (let at = from; at < to;) {
      const line = state.doc.lineAt(at);
      const [key] = STOCK_KEY.exec(line.text) ?? [];
      if (key) marks.push(BLURRED.range(line.from + key.length, line.to));
      at = line.to + 1;
    }
  }
  return Decoration.set(marks, true);
}

export const BLUR_STOCK = EditorView.decorations.of(stockInSight);
