import type { Editor } from "obsidian";
import type { NoteTarget } from "../saving/writer";
import type { Copy } from "./copies";

/** Where a game is shown: in a note's block, or in the sidebar. */
export interface ViewHost {
  /** Sets its view state apart from that of other hosts. */
  name: string;
  pane(): HTMLElement;
  copy(seed: string): Copy;
  /** The editor that the game is drawn in. */
  editor(): Editor | undefined;
  /** Given for the sidebar, which can turn to another game and writes at the cursor. */
  follow?: (seed: string) => void;
  /** Whether that same view is among the notes' tabs. */
  isTab?: () => boolean;
  /** The note that it was opened from. A tab hides that note, and still writes there. */
  session?: () => NoteTarget | null;
}

export function isSidebar(host: ViewHost): boolean {
  return host.follow !== undefined;
}
