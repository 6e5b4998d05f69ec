import type { Editor } from "../workspace/editor";
import type { MarkdownView } from "../workspace/markdown-view";
import type { Workspace } from "../workspace/workspace";

export interface Command {
  id: string;
  name: string;
  callback?: () => unknown;
  checkCallback?: (checking: boolean) => boolean | void;
  editorCallback?: (editor: Editor, view: MarkdownView) => unknown;
  editorCheckCallback?: (checking: boolean, editor: Editor, view: MarkdownView) => boolean | void;
}

export class Commands {
  readonly commands: Record<string, Command> = {};

  constructor(private readonly workspace: Workspace) {}

  addCommand(command: Command): void {
    this.commands[command.id] = command;
  }

  removeCommand(id: string): void {
    delete this.commands[id];
  }

  /** The commands that apply now, as the palette lists them. */
  listCommands(): Command[] {
    return Object.values(this.commands).filter((command) => this.#call(command, true));
  }

  /** Says whether the command applied. It does not wait for the command to finish. */
  executeCommandById(id: string): boolean {
    const command = this.commands[id];
    if (!command || !this.#call(command, true)) return false;
    this.#call(command, false);
    return true;
  }

  #call(command: Command, checking: boolean): boolean {
    if (command.editorCheckCallback || command.editorCallback) {
      const view = this.workspace.recentNote;
      if (view?.getMode() !== "source") return false;
      if (command.editorCheckCallback)
        return Boolean(command.editorCheckCallback(checking, view.editor, view));
      if (!checking) command.editorCallback?.(view.editor, view);
      return true;
    }
    if (command.checkCallback) return Boolean(command.checkCallback(checking));
    if (!checking) command.callback?.();
    return true;
  }
}
