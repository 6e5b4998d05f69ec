import type { DungeonEvent } from "../../../dungeon/events";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import type { LockedGame } from "../../party/locked-game";
import type { GameController } from "../game";

export type LockedDungeon = LockedGame<Dungeon, DungeonEvent, DungeonAction>;

export type SharedController = GameController<Dungeon, DungeonEvent, DungeonAction>;
