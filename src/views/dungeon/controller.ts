import type { Bounds } from "../../drawing/shape";
import type { Point } from "../../dungeon/map/layout";
import type { DungeonAction } from "../../dungeon/play";
import type { Dungeon } from "../../dungeon/state";
import type { Controller, ViewState } from "../controller";
import { SpareLayers } from "./layers";

export interface DungeonViewState extends ViewState {
  /** The foe that the party strikes first. */
  target?: string;
  /** Where the player has moved the map to. Without it, the map fits itself to the view. */
  camera?: Bounds;
  /** The level that is shown in place of the party's, and how many actions had been played when it was asked for. */
  visiting?: { level: number; actions: number };
  /** The level that the camera was set for. */
  level?: number;
  mapSize?: [width: number, height: number];
  spareLayers?: SpareLayers;
}

export interface DungeonController extends Controller<Dungeon, DungeonAction> {
  viewState: DungeonViewState;
  /** Asks for a beast or a treasure. */
  addToRoom(): void;
  /** Of getting past by talk, from 0 to 1. Null if the rules do not say. */
  talkChance(dungeon: Dungeon): Promise<number | null>;
  addHeroes(from: "ready-made" | "form" | "note"): void;
  editHero(name: string): void;
  showParty(): void;
  /** Opens the next expedition, in a note that it makes if there is none. */
  goOn(): void;
  showTown(): void;
  meetVarto(): void;
  /** Takes the hero, and any winnings, from the tavern's board. */
  leaveBox(): void;
  /** `withQuest` fills in a rolled quest, which the main button then takes. */
  showSetup(withQuest?: boolean): void;
  /** `at` is a point of the window. */
  showRoomMenu(room: number, level: number | undefined, at: Point, playable: boolean): void;
}
