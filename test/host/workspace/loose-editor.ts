import { defaultKeymap } from "@codemirror/commands";
import { Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { App } from "../app";
import { parseSections, resolveSubpath } from "../render/sections";
import type { TFile } from "../vault/files";
import { Editor } from "./editor";

/** An editor that is no pane's. A canvas's text card has no file, and an embed holds one section of its file. */
export class LooseEditor {
  readonly editor: Editor;

  constructor(
    app: App,
    parent: Element,
    readonly file: TFile | null,
    subpath = "",
  ) {
    const whole = Text.of((file ? app.vault.peek(file) : "").split("\n"));
    const { from = 0, to = 0 } = resolveSubpath(parseSections(whole), subpath) ?? {};
    const listener = EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
      if (!docChanged) return;
      if (file)
        app.vault.put(
          file.path,
          app.vault.peek(file).replace(startState.doc.toString(), () => state.doc.toString()),
          "sync",
        );
      const typed = transactions.some((change) => change.isUserEvent("input.type"));
      for (const suggest of app.editorSuggests) void suggest.trigger(this.editor, file, typed);
    });
    const extensions = [listener, keymap.of(defaultKeymap)];
    this.editor = new Editor(new EditorView({ doc: whole.slice(from, to), extensions }), this);
    parent.prepend(this.editor.cm.dom);
    this.editor.focus();
  }

  getMode(): "source" {
    return "source";
  }
}
