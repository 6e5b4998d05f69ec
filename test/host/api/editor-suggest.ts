import type { EditorPosition, EditorSuggestTriggerInfo, Instruction } from "obsidian";
import type { App } from "../app";
import type { TFile } from "../vault/files";
import type { Editor } from "../workspace/editor";
import { placePopover } from "./menu";
import { consuming, popScope, pushScope, rootScope, Scope } from "./scope";
import { showInstructions, SuggestionList } from "./suggest";

type Context = EditorSuggestTriggerInfo & { editor: Editor; file: TFile | null };

export abstract class EditorSuggest<T> {
  scope = new Scope(rootScope);
  context: Context | null = null;
  limit = 100;
  readonly #el = createDiv("suggestion-container");
  readonly #list = new SuggestionList<T>(this, this.#el.createDiv("suggestion"));

  constructor(public app: App) {
    this.scope.register(
      [],
      "Escape",
      consuming(() => this.close()),
    );
  }

  abstract onTrigger(
    cursor: EditorPosition,
    editor: Editor,
    file: TFile | null,
  ): EditorSuggestTriggerInfo | null;
  abstract getSuggestions(context: Context): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): void;
  abstract selectSuggestion(value: T, event: MouseEvent | KeyboardEvent): void;

  setInstructions(instructions: Instruction[]): void {
    showInstructions(this.#el, instructions);
  }

  close(): void {
    this.context = null;
    popScope(this.scope);
    this.#el.detach();
  }

  /** Typing may open the popover. Any other change or move can only update or close it. */
  async trigger(editor: Editor, file: TFile | null, typed: boolean): Promise<void> {
    if (!typed && !this.context) return;
    const info = this.onTrigger(editor.getCursor(), editor, file);
    if (!info) return this.close();
    const context = (this.context = { ...info, editor, file });
    const values = await this.getSuggestions(context);
    if (this.context !== context) return;
    const anchor = editor.cm.coordsAtPos(editor.posToOffset(info.start));
    if (values.length === 0 || !anchor) return this.close();
    this.#list.show(values, this.limit);
    pushScope(this.scope);
    placePopover(this.#el, editor.cm.dom.doc, anchor.left, anchor.bottom + 4);
  }
}
