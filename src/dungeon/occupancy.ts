import { withBonus } from "../dice/notation";
import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { bare } from "../markdown/write";
import { type Monster, readMonster } from "../party/monster";
import { LARGEST_NUMBER, dice } from "../save/codecs";
import { type Entry, rollEntry } from "../tables/game-row";
import type { Happening } from "./events";
import { OCCUPANCY, lookUp } from "./printed";
import type { Delve } from "./step-context";

const MOST_OCCUPANCY_ROLLS = 100;
const FLAVOUR = ["flavour", "flavor", "description", "notes"];

/** Step 5. Every occupancy roll comes before any beast or treasure roll. */
export function* rollOccupancy(delve: Delve): Procedure<void> {
  let [beasts, treasures] = [0, 0];
  for (let made = 1, owed = 1; owed > 0; made++, owed--) {
    const rolled = yield* roll("2d6", made === 1 ? "Occupancy" : `Occupancy, roll ${made}`);
    const printed = lookUp(OCCUPANCY, rolled.total);
    const result = printed === "twice" && made > MOST_OCCUPANCY_ROLLS ? "empty" : printed;
    delve.record({ is: "occupancy", result, dice: { result: showDice(rolled) } });
    if (result === "twice") owed += 2;
    if (result === "both" || result === "beast") beasts++;
    if (result === "both" || result === "treasure") treasures++;
  }
  while (beasts-- > 0) yield* rollBeast(delve);
  while (treasures-- > 0) yield* rollTreasure(delve);
}

function* amount(
  entry: Entry,
  titles: string[],
  purpose: string,
): Procedure<{ total?: number; dice?: string }> {
  const notation = entry.value(titles, dice);
  if (!notation) return {};
  const rolled = yield* roll(notation, purpose);
  const total = Math.min(LARGEST_NUMBER, Math.max(0, Math.floor(rolled.total)));
  return { total, dice: notation.includes("d") ? showDice(rolled) : undefined };
}

export function* rollBeast(delve: Delve): Procedure<void> {
  const depth = Math.floor(delve.roomsMapped() / 5);
  const pick = yield* roll(withBonus("1d6", depth), "Which beast table");
  const table = pick.total <= 4 ? "Lesser beasts" : pick.total <= 6 ? "Greater beasts" : "Dread beasts";
  const entry = yield* rollEntry(table);
  const name = yield* entry.rolled(entry.name(["beast", "monster", "name"]));
  const { numbers } = readMonster(entry, name);
  const number = yield* amount(entry, ["number", "number appearing", "no."], `${bare(name)}: how many`);
  const text = (yield* entry.rolled(entry.text(FLAVOUR))) || undefined;
  const shown = { name: entry.dice, table: showDice(pick), number: number.dice };
  delve.record({
    is: "beast",
    name,
    table,
    number: number.total === 0 ? 1 : number.total,
    ...numbers,
    text,
    dice: shown,
  });
}

export function* rollTreasure(delve: Delve): Procedure<void> {
  const entry = yield* rollEntry("Treasure");
  const name = yield* entry.rolled(entry.name(["treasure", "name"]));
  const gold = yield* amount(entry, ["gold", "gp"], `${bare(name)}: gold`);
  const potions = yield* amount(entry, ["potions"], `${bare(name)}: healing potions`);
  const item = (yield* entry.rolled(entry.text(["item", "items"]))) || undefined;
  const text = (yield* entry.rolled(entry.text(FLAVOUR))) || undefined;
  const shown = { name: entry.dice, gold: gold.dice, potions: potions.dice };
  delve.record({ is: "treasure", name, gold: gold.total, potions: potions.total, item, text, dice: shown });
}

/** The monster that a log's `beast` or `cage` describes. */
export function monsterOf({
  name,
  hp,
  ac,
  attack = 0,
  damage,
  xp = 0,
}: Happening<"beast" | "cage">): Monster {
  return {
    name: bare(name),
    numbers: hp && damage && ac !== undefined ? { hp, ac, attack, damage, xp } : null,
  };
}
