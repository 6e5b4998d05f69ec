import type { Arranged, Arrangement } from "../../box/arrange";
import type { Room } from "../../box/board";
import type { BoxAction } from "../../box/play";
import type { Box } from "../../box/state";
import type { HeroStats } from "../../party/hero";
import type { Controller, ViewState } from "../controller";

export interface BoxViewState extends ViewState {
  /** The room that a GM has picked up to rearrange. */
  held?: Room;
  /** The GM's changes, oldest first, so that they can be taken back. */
  arranged?: Arranged[];
  /** The player's own hero, while a ready-made one is chosen. */
  ownHero?: HeroStats;
  rankNames?: string[];
  odds?: { hero: string; text: string };
}

export interface BoxController extends Controller<Box, BoxAction> {
  viewState: BoxViewState;
  chooseHero(hero: HeroStats | "form" | "note"): void;
  playAgain(): void;
  writeStory(): void;
  arrange(arrangement: Arrangement): void;
  nameRanks(): void;
}
