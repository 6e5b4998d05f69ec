// A monster from a row of a table, and from the bestiary note that the row links to.
import { withLetterD } from "../dice/letters";
import { type Procedure, ask, warn } from "../dice/procedure";
import { present } from "../english/words";
import { type Monster, monsterOf } from "../fight/monster";
import type { MonsterNumbers } from "../fight/monster-fields";
import { type Link, linkTarget, linksIn } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { ARMOUR_CLASS } from "../party/hero";
import { type Codec, bonus, count } from "../save/codecs";
import { AMOUNT, HIT_DICE, asPrinted } from "../tables/amounts";
import { BEAST_COLUMNS } from "../tables/columns";
import { GameRow } from "../tables/game-row";
import { isListOfNotes, readTableLink } from "../tables/link";
import { nestedRolls } from "../tables/nested";
import { type BeastNote, beastFrom } from "./beast-note";
import { drawCreature, notesOf } from "./bestiary";
import { titleOf } from "./hero-note";
import { attackInCell, firstDamage } from "./row-attack";
import { statBlockAt } from "./stat-block-at";
import { statedNumbers } from "./stated-beast";

const { name: NAME, hp, hitDice, ac, attack, damage, xp, stats } = BEAST_COLUMNS;

const PRINTED_BONUS = asPrinted(bonus);
const PRINTED_COUNT = asPrinted(count);
const MOST_BONUS = 1000;

/** In `7 [12]`, the armour class in brackets is the ascending one. */
const PRINTED_AC: Codec<number> = {
  // The log takes any armour class, but in a table one past a hero's is a slip.
  ...ARMOUR_CLASS,
  read: (written) =>
    asPrinted(ARMOUR_CLASS).read(written.replace(/^AC /i, "").replace(/^[-−]?\d+ ?\[(\d+)\]$/, "$1")),
};

/** An attack in words, such as "1 club +0 (1d4)". The game fights by its first. */
function attackInWords(row: GameRow): Partial<MonsterNumbers> | null {
  const written = withLetterD(plainText(row.text(attack)));
  const isWords = /\p{L}/u.test(written) && PRINTED_BONUS.read(written) === undefined;
  const found = isWords ? attackInCell(written) : null;
  return found && (found.attack ?? found.damage) !== undefined ? found : null;
}

/** Damage with more to it, such as "4 (1d6+1) slashing". The game fights by its first amount. */
function damageInWords(row: GameRow): string | undefined {
  const written = plainText(row.text(damage));
  return AMOUNT.read(written.replace(/^dice: ?/i, "")) ? undefined : firstDamage(withLetterD(written));
}

/** Hit dice give the attack bonus too, where no column does. */
function numbersIn(row: GameRow): Partial<MonsterNumbers> {
  const rolled = row.text(hp) ? undefined : row.value(hitDice, HIT_DICE);
  const inWords = attackInWords(row);
  return {
    hp: rolled ?? row.value(hp, AMOUNT),
    ac: row.value(ac, PRINTED_AC),
    attack:
      (inWords ? inWords.attack : row.value(attack, PRINTED_BONUS)) ??
      (rolled ? Math.min(MOST_BONUS, parseInt(rolled, 10) || 1) : undefined),
    damage: damageInWords(row) ?? row.value(damage, AMOUNT) ?? inWords?.damage,
    xp: row.value(xp, PRINTED_COUNT),
  };
}

function givesNumbers(row: GameRow): boolean {
  return [hp, ac, damage].some((titles) => row.text(titles));
}

/** Some games have no armour class, and some beasts no damage. Their fights are the player's to settle. */
function lacksNumbers(row: GameRow): boolean {
  return !row.has([...hp, ...hitDice]) || !row.has(ac) || !(row.text(damage) || attackInWords(row)?.damage);
}

/** With no note to give the rest, a row has all of its combat numbers or none. */
export function ownNumbers(row: GameRow): Partial<MonsterNumbers> {
  if (!givesNumbers(row) || lacksNumbers(row)) return {};
  const numbers = numbersIn(row);
  return {
    ...numbers,
    hp: numbers.hp ?? row.need(hp, AMOUNT),
    ac: row.need(ac, PRINTED_AC),
    damage: numbers.damage ?? row.need(damage, AMOUNT),
  };
}

/** All that a row says which its beast's numbers do not. */
export function specialWords(row: GameRow, numbers: Partial<MonsterNumbers> = {}): string | undefined {
  const unread: string[] = present(
    ...(numbers.hp ? [] : ["hp", "hitDice"]),
    numbers.ac === undefined && "ac",
    (numbers.attack === undefined || attackInWords(row)) && "attack",
    (!numbers.damage || damageInWords(row)) && "damage",
  );
  const read = Object.entries(BEAST_COLUMNS).filter(([column]) => !unread.includes(column));
  return row.otherWords({ ...Object.fromEntries(read), name: NAME });
}

/** A bare `#tag` or `Folder/` stands for one of its notes. */
export function asRoll(name: string): string {
  const link = readTableLink(name);
  return link && isListOfNotes(link.linkpath) && !name.includes("`") ? `\`dice: ${name}\`` : name;
}

/** Throws for a row that could not be played, before any die is rolled. */
export function checkMonster(row: GameRow): void {
  const mayLink = /\[|dice:/.test(asRoll(row.name(NAME)) + row.text(stats));
  if (!mayLink) ownNumbers(row);
  else if (givesNumbers(row)) numbersIn(row);
}

/** Its name with any nested roll made, and the dice of a draw from a folder or a tag. */
function* rollName(row: GameRow, isOwnSystem: boolean): Procedure<{ name: string; drawn?: string }> {
  const written = asRoll(row.name(NAME));
  const list = [...nestedRolls(written)].find(
    (nested) => nested.is === "link" && isListOfNotes(nested.link.linkpath) && /^1?$/.test(nested.link.count),
  );
  const table = list?.is === "link" && (yield* notesOf(list.link, row.path));
  if (!list || !table) return { name: yield* row.rolled(written) };
  const before = yield* row.rolled(written.slice(0, list.start));

  const creature = yield* drawCreature(table, row.path, isOwnSystem);
  const after = yield* row.rolled(written.slice(list.start + list.source.length));
  return { name: before + creature.written + after, drawn: creature.dice };
}

export interface RolledMonster extends Monster {
  /** The numbers that the log is to have. */
  logged?: Partial<MonsterNumbers>;
  /** Its name in Markdown, with any nested roll made. */
  written: string;
  /** The rolls that chose it, as the log shows them. */
  dice: string;
  /** The numbers of its note, if they are too few to fight by. */
  words?: string;
}

/** Whichever of its numbers a row gives. A cell that is no such number is left to be shown as words. */
function statedInRow(row: GameRow): Partial<MonsterNumbers> {
  const read = <Value>(titles: readonly string[], codec: Codec<Value>): Value | undefined =>
    codec.read(withLetterD(plainText(row.text(titles))));
  const inWords = attackInWords(row);
  return {
    hp: read(hp, AMOUNT) ?? (row.text(hp) ? undefined : read(hitDice, HIT_DICE)),
    ac: read(ac, PRINTED_AC),
    attack: inWords?.attack ?? read(attack, PRINTED_BONUS),
    damage: read(damage, AMOUNT) ?? damageInWords(row) ?? inWords?.damage,
    xp: read(xp, PRINTED_COUNT),
  };
}

/** A foe is not called by its note's folder. */
function withLink(name: string, link: Link): string {
  const isInName = name.includes(link.source);
  const shown = isInName ? titleOf(link) : plainText(name);
  const linked = shown === link.text ? link.source.replace(/^!/, "") : `[[${linkTarget(link)}|${shown}]]`;
  return isInName ? name.replace(link.source, () => linked) : linked;
}

/** Under the player's own system a beast needs no numbers, and is given none that its row and its note lack. */
export function* rollMonster(row: GameRow, isOwnSystem: boolean): Procedure<RolledMonster> {
  const { name, drawn } = yield* rollName(row, isOwnSystem);
  // A table of one row, which only names a folder, leaves nothing to chance.
  const dice = drawn ? present(row.inTurn().length > 1 && row.dice, drawn).join(", then ") : row.dice;
  const link = linksIn(name + row.text(stats)).find(
    ({ path, anchor }) => (path || anchor) && !/^[a-z]+:/i.test(path),
  );
  const isWhole = [hp, ac, attack, damage, xp].every((titles) => row.text(titles));
  const block = link && !isWhole ? yield* statBlockAt(link, row.path) : null;
  const stated = isOwnSystem ? statedNumbers(statedInRow(row), block) : undefined;
  const mayBeMissing = link?.path && !isOwnSystem && !block && !row.text(ac);
  if (mayBeMissing && !(yield* ask((answerer) => answerer.note(link.path, row.path))))
    yield* warn(
      [`There is no note “${link.path}” to take its numbers from, so the fight is yours to settle.`],
      true,
    );
  let noted: BeastNote = {};
  if (link && block)
    noted = stated ? { numbers: stated } : yield* beastFrom(titleOf(link), block, numbersIn(row));
  const { numbers, words } = noted;
  const isLinked = link && (numbers ?? words);
  const written = isLinked ? withLink(name, link) : name;
  const monster = monsterOf({ name: written, ...(isLinked ? numbers : (stated ?? ownNumbers(row))) });
  return {
    ...monster,
    written,
    link: isLinked || name.includes("[[") ? written : undefined,
    dice,
    words,
    logged: (isOwnSystem ? monster.stated : monster.numbers) ?? undefined,
  };
}
