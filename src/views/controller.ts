import type { Arranged, Arrangement } from "../box/arrange";
import type { Room } from "../box/board";
import type { BoxAction } from "../box/play";
import type { Bounds } from "../drawing/shape";
import type { DungeonAction } from "../dungeon/play";
import type { HeroStats } from "../party/hero";

/** How a game is being looked at. Every write redraws the block, so this is kept outside it; it is never saved. */
export interface ViewState {
  /** The number of actions last drawn, so that motion plays once. */
  drawn?: number;
  gm?: boolean;
  /** The room that a GM has picked up to rearrange. */
  held?: Room;
  /** The GM's changes, oldest first, so that they can be taken back. */
  arranged?: Arranged[];
  rankNames?: string[];
  odds?: { hero: string; text: string };
  target?: string;
  /** Where the player has moved the map to. Without it, the map fits itself to the view. */
  camera?: Bounds;
  mapSize?: [width: number, height: number];
}

/** What a view can ask for. A view draws and reports; it never rolls or writes. */
export interface Controller {
  viewState: ViewState;
  /** Why nothing can be written, if that is so. */
  readOnly: string | null;
  redraw(): void;
  /** Tells a screen reader. */
  say(text: string): void;
  /** Runs when this drawing is thrown away. */
  onErase(tidy: () => void): void;
  start(): void;
  repair(): void;
  undo(): void;
  showMenu(anchor: HTMLElement): void;
  settle(): void;
}

export interface BoxController extends Controller {
  play(action: BoxAction): void;
  chooseHero(hero: HeroStats | "form" | "note"): void;
  playAgain(): void;
  arrange(arrangement: Arrangement): void;
  showGmView(shown: boolean): void;
  keepGmView(kept: boolean): void;
  nameRanks(): void;
}

export interface DungeonController extends Controller {
  play(action: DungeonAction): void;
  addHeroes(from: "ready-made" | "form" | "note"): void;
  editHero(name: string): void;
  setLimit(): void;
  /** Absent in the sidebar itself. */
  openInSidebar?: () => void;
}
