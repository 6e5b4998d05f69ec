import type { DungeonEvent } from "../../../dungeon/events";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import type { LockedGame } from "../../party/locked-game";

export type LockedDungeon = LockedGame<Dungeon, DungeonEvent, DungeonAction>;
