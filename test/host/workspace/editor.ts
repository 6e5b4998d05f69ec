import { redo, undo } from "@codemirror/commands";
import { EditorSelection, type Text, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { EditorPosition, EditorRange, EditorTransaction } from "obsidian";
import { getFrontMatterInfo } from "../api/utilities";
import { throwIfDoomed } from "../probe";
import { switches } from "../switches";
import type { MarkdownView } from "./markdown-view";

function offsetIn(doc: Text, { line, ch }: EditorPosition): number {
  if (line < 0) return 0;
  if (line >= doc.lines) return doc.length;
  const { from, to } = doc.line(line + 1);
  return Math.min(from + Math.max(0, ch), to);
}

/** As in Obsidian, a view keeps its editor when it opens another note. */
export class Editor {
  readonly #view: Pick<MarkdownView, "file" | "getMode">;

  constructor(
    readonly cm: EditorView,
    view: Pick<MarkdownView, "file" | "getMode">,
  ) {
    this.#view = view;
  }

  getValue(): string {
    return this.cm.state.doc.toString();
  }

  setValue(text: string): void {
    this.#write({ changes: { from: 0, to: this.cm.state.doc.length, insert: text } });
  }

  getLine(line: number): string {
    return this.cm.state.doc.line(line + 1).text;
  }

  lineCount(): number {
    return this.cm.state.doc.lines;
  }

  lastLine(): number {
    return this.lineCount() - 1;
  }

  getRange(from: EditorPosition, to: EditorPosition): string {
    return this.cm.state.sliceDoc(this.posToOffset(from), this.posToOffset(to));
  }

  posToOffset(position: EditorPosition): number {
    return offsetIn(this.cm.state.doc, position);
  }

  offsetToPos(offset: number): EditorPosition {
    const line = this.cm.state.doc.lineAt(offset);
    return { line: line.number - 1, ch: offset - line.from };
  }

  getCursor(side: "from" | "to" | "head" | "anchor" = "head"): EditorPosition {
    return this.offsetToPos(this.cm.state.selection.main[side]);
  }

  setCursor(position: EditorPosition | number, ch = 0): void {
    this.setSelection(typeof position === "number" ? { line: position, ch } : position);
  }

  getSelection(): string {
    return this.getRange(this.getCursor("from"), this.getCursor("to"));
  }

  somethingSelected(): boolean {
    return this.cm.state.selection.ranges.some((range) => !range.empty);
  }

  listSelections(): { anchor: EditorPosition; head: EditorPosition }[] {
    return this.cm.state.selection.ranges.map(({ anchor, head }) => ({
      anchor: this.offsetToPos(anchor),
      head: this.offsetToPos(head),
    }));
  }

  setSelection(anchor: EditorPosition, head = anchor): void {
    const selection = { anchor: this.posToOffset(anchor), head: this.posToOffset(head) };
    this.cm.dispatch({ selection, scrollIntoView: true });
  }

  replaceRange(text: string, from: EditorPosition, to = from, origin?: string): void {
    this.transaction({ changes: [{ from, to, text }] }, origin);
  }

  replaceSelection(text: string, origin?: string): void {
    this.transaction({ replaceSelection: text }, origin);
  }

  /** The changes' positions are in the old text, and the selection's in the new. */
  transaction(
    { changes = [], replaceSelection, selection, selections }: EditorTransaction,
    origin?: string,
  ): void {
    const { state } = this.cm;
    if (replaceSelection !== undefined) return this.#write(state.replaceSelection(replaceSelection), origin);
    const changeSet = state.changes(
      changes.map(({ from, to = from, text }) => ({
        from: this.posToOffset(from),
        to: this.posToOffset(to),
        insert: text,
      })),
    );
    const ranges = (selections ?? (selection ? [selection] : [])).map(({ from, to = from }) => {
      const doc = changeSet.apply(state.doc);
      return EditorSelection.range(offsetIn(doc, from), offsetIn(doc, to));
    });
    this.#write({ changes: changeSet, selection: ranges[0] && EditorSelection.create(ranges) }, origin);
  }

  undo(): void {
    if (this.#isWritable()) undo(this.cm);
  }

  redo(): void {
    if (this.#isWritable()) redo(this.cm);
  }

  focus(): void {
    this.cm.focus();
  }

  hasFocus(): boolean {
    return this.cm.hasFocus;
  }

  scrollIntoView({ from, to }: EditorRange, center = false): void {
    const range = EditorSelection.range(this.posToOffset(from), this.posToOffset(to));
    this.cm.dispatch({ effects: EditorView.scrollIntoView(range, { y: center ? "center" : "nearest" }) });
  }

  getScrollInfo(): { top: number; left: number } {
    return { top: this.cm.scrollDOM.scrollTop, left: this.cm.scrollDOM.scrollLeft };
  }

  scrollTo(left?: number | null, top?: number | null): void {
    this.cm.scrollDOM.scrollTo({ left: left ?? undefined, top: top ?? undefined });
  }

  #isWritable(): boolean {
    return this.#view.getMode() === "source" || !switches.readingIgnoresEditor;
  }

  #touchesProperties({ changes }: TransactionSpec): boolean {
    const { state } = this.cm;
    const [before, after] = [state.doc, state.changes(changes).apply(state.doc)].map((doc) =>
      doc.sliceString(0, 3) === "---" ? getFrontMatterInfo(doc.toString()).frontmatter : "",
    );
    return before !== after;
  }

  #write(spec: TransactionSpec, origin?: string): void {
    if (!this.#isWritable()) return;
    if (switches.livePreviewGuardsProperties && this.#touchesProperties(spec)) return;
    throwIfDoomed(this.#view.file?.path ?? "", "editor");
    this.cm.dispatch({
      ...spec,
      userEvent: switches.originIsUserEvent ? origin : undefined,
      scrollIntoView: spec.selection !== undefined || switches.writeScrollsToCursor,
    });
  }
}
