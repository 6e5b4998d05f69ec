import type { Target } from "./saving/writer";
import type { Varto } from "./varto";

/** Hotkeys depend on the ids, so they never change. */
export interface Command {
  id: string;
  name: string;
  icon: string;
  /** Also in the ribbon's menu and the editor's. */
  common?: boolean;
}

/** A command that works in a note. */
export interface NoteCommand extends Command {
  /** It can be run with real dice. */
  rolls?: boolean;
  applies?: (varto: Varto, target: Target) => boolean;
  run(varto: Varto, target: Target, real?: boolean): Promise<void>;
}
