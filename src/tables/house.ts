import { type Note, type Procedure, ask } from "../dice/procedure";
import { findTable } from "./find";
import action from "./house/Action.md";
import bosses from "./house/Bosses.md";
import boxMonsters from "./house/Box monsters.md";
import boxTraps from "./house/Box traps.md";
import deathDealer from "./house/Death Dealer.md";
import doorTraps from "./house/Door traps.md";
import dreadBeasts from "./house/Dread beasts.md";
import fearless from "./house/Fearless.md";
import features from "./house/Features.md";
import gear from "./house/Gear.md";
import greaterBeasts from "./house/Greater beasts.md";
import lesserBeasts from "./house/Lesser beasts.md";
import names from "./house/Names.md";
import oracle from "./house/Oracle.md";
import signs from "./house/Quest signs.md";
import quests from "./house/Quests.md";
import reactions from "./house/Reactions.md";
import rooms from "./house/Rooms.md";
import speechless from "./house/Speechless.md";
import talents from "./house/Talents.md";
import theme from "./house/Theme.md";
import treasure from "./house/Treasure.md";
import twists from "./house/Twists.md";
import { type Table, TableError } from "./table";

/** Players' own tables replace these by name, so the names never change. */
export const HOUSE_NOTES: Record<string, string> = {
  "Lesser beasts": lesserBeasts,
  "Greater beasts": greaterBeasts,
  "Dread beasts": dreadBeasts,
  Treasure: treasure,
  Rooms: rooms,
  Features: features,
  Reactions: reactions,
  Speechless: speechless,
  Fearless: fearless,
  Quests: quests,
  "Quest signs": signs,
  Bosses: bosses,
  Gear: gear,
  Talents: talents,
  "Door traps": doorTraps,
  "Death Dealer": deathDealer,
  "Box monsters": boxMonsters,
  "Box traps": boxTraps,
  Oracle: oracle,
  Action: action,
  Theme: theme,
  Names: names,
  Twists: twists,
};

const BUILT_IN = new Map(
  Object.entries(HOUSE_NOTES).map(([name, text]) => [name.toLowerCase(), { path: name, text }]),
);

export function builtInNote(name: string): Note | null {
  return BUILT_IN.get(name.toLowerCase()) ?? null;
}

/** The player's own note of that name if there is one, or else the built-in one. */
export function* houseNote(name: string): Procedure<Note | null> {
  return (yield* ask((answerer) => answerer.houseNote(name))) ?? builtInNote(name);
}

export function* houseTable(name: string): Procedure<Table> {
  const note = yield* houseNote(name);
  if (!note) throw new TableError(`There is no table called “${name}”.`);
  return findTable(note, null);
}
