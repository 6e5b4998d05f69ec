// A monster from a row of a table, and from the bestiary note that the row links to.
import { type Procedure, ask, warn } from "../dice/procedure";
import { listed, present } from "../english/words";
import { type Monster, monsterOf } from "../fight/monster";
import type { MonsterNumbers } from "../fight/monster-fields";
import { type Link, linkTarget, linksIn } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { ARMOUR_CLASS, PLAIN_HERO } from "../party/hero";
import { type Codec, bonus, count } from "../save/codecs";
import { AMOUNT, HIT_DICE, asPrinted } from "../tables/amounts";
import { BEAST_COLUMNS } from "../tables/columns";
import { GameRow } from "../tables/game-row";
import { isListOfNotes, readTableLink } from "../tables/link";
import { nestedRolls } from "../tables/nested";
import { firstDamage, readAttack } from "./attack";
import { titleOf } from "./hero-note";
import { type StatBlock, countHitDice } from "./stat-block";
import { statBlockAt } from "./stat-block-at";

const { name: NAME, hp, hitDice, ac, attack, damage, xp, stats } = BEAST_COLUMNS;

const MOST_DRAWS = 5;

function bonusFor(dice: string): number {
  return Math.min(1000, parseInt(dice, 10) || 1);
}

/** In `7 [12]`, the armour class in brackets is the ascending one. */
const PRINTED_AC: Codec<number> = {
  // The log takes any armour class, but in a table one past a hero's is a slip.
  ...ARMOUR_CLASS,
  read: (written) =>
    asPrinted(ARMOUR_CLASS).read(written.replace(/^AC /i, "").replace(/^[-−]?\d+ ?\[(\d+)\]$/, "$1")),
};

/** An attack in words, such as "1 club +0 (1d4)". The game fights by its first. */
function attackInWords(row: GameRow): Partial<MonsterNumbers> | null {
  const written = plainText(row.text(attack));
  const found =
    /\p{L}/u.test(written) && asPrinted(bonus).read(written) === undefined ? readAttack(written) : null;
  return found && (found.attack ?? found.damage) !== undefined ? found : null;
}

/** Damage with more to it, such as "4 (1d6+1) slashing". The game fights by its first amount. */
function damageInWords(row: GameRow): string | undefined {
  const written = plainText(row.text(damage));
  return AMOUNT.read(written.replace(/^dice: ?/i, "")) ? undefined : firstDamage(written);
}

/** Hit dice give the attack bonus too, where no column does. */
function numbersIn(row: GameRow): Partial<MonsterNumbers> {
  const rolled = row.text(hp) ? undefined : row.value(hitDice, HIT_DICE);
  const inWords = attackInWords(row);
  return {
    hp: rolled ?? row.value(hp, AMOUNT),
    ac: row.value(ac, PRINTED_AC),
    attack:
      (inWords ? inWords.attack : row.value(attack, asPrinted(bonus))) ??
      (rolled ? bonusFor(rolled) : undefined),
    damage: damageInWords(row) ?? row.value(damage, AMOUNT) ?? inWords?.damage,
    xp: row.value(xp, asPrinted(count)),
  };
}

/** Some games have no armour class, and some beasts no damage. Their fights are the player's to settle. */
function lacksNumbers(row: GameRow): boolean {
  return !row.has([...hp, ...hitDice]) || !row.has(ac) || !(row.text(damage) || attackInWords(row)?.damage);
}

/** With no note to give the rest, a row has all of its combat numbers or none. */
export function ownNumbers(row: GameRow): Partial<MonsterNumbers> {
  if (![hp, ac, damage].some((titles) => row.text(titles)) || lacksNumbers(row)) return {};
  const numbers = numbersIn(row);
  return {
    ...numbers,
    hp: numbers.hp ?? row.need(hp, AMOUNT),
    ac: row.need(ac, PRINTED_AC),
    damage: numbers.damage ?? row.need(damage, AMOUNT),
  };
}

/** All that a row says which its beast's numbers do not. */
export function specialWords(row: GameRow, hasNumbers: boolean): string | undefined {
  const unread: string[] = hasNumbers
    ? present(attackInWords(row) && "attack", damageInWords(row) && "damage")
    : ["hp", "hitDice", "ac", "attack", "damage"];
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
  else if ([hp, ac, damage].some((titles) => row.text(titles))) numbersIn(row);
}

/** The row's numbers come first. Null if there are still too few to fight by. */
function* withNote(row: GameRow, link: Link, block: StatBlock): Procedure<Partial<MonsterNumbers> | null> {
  const own = numbersIn(row);
  const dice = block.hitDice?.value;
  const numbers = {
    hp: own.hp ?? (block.hp ? String(block.hp.value) : dice),
    ac: own.ac ?? block.ac?.value,
    attack: own.attack ?? block.attack?.value ?? (dice ? countHitDice(dice) : undefined),
    damage: own.damage ?? block.damage?.value,
    xp: own.xp ?? block.xp?.value,
  };
  const subject = `The note “${titleOf(link)}”`;
  const lacks = present(!numbers.hp && "hit points", numbers.ac === undefined && "armour class");
  if (lacks.length > 0) {
    // A note with no numbers at all is lore, and no stat block.
    if (lacks.length === 1 || block.flaws.length > 0)
      yield* warn(
        [
          `${subject} gives no ${lacks.join(" or ")}${block.flaws.map((flaw) => `, and ${flaw}`).join("")}, so the fight is yours to settle.`,
        ],
        true,
      );
    return null;
  }
  const defaults = present(
    numbers.attack === undefined && "attack +0",
    !numbers.damage && `damage ${PLAIN_HERO.damage}`,
    numbers.xp === undefined && "0 XP",
  );
  if (defaults.length > 0 && (block.hp ?? block.ac))
    yield* warn(
      [
        `${subject} does not give every number, so it has the default ${listed(defaults)}. Add them to the note or its row.`,
      ],
      true,
    );
  return { ...numbers, damage: numbers.damage ?? PLAIN_HERO.damage };
}

/** A folder may hold an index or a template too, so a note of its with no numbers is drawn again. */
function* drawNote(
  row: GameRow,
  draw = 1,
): Procedure<{ name: string; link?: Link; block: StatBlock | null }> {
  const written = asRoll(row.name(NAME));
  const name = yield* row.rolled(written);
  const [link] = linksIn(name + row.text(stats)).filter(
    ({ path, anchor }) => (path || anchor) && !/^[a-z]+:/i.test(path),
  );
  const isWhole = [hp, ac, attack, damage, xp].every((titles) => row.text(titles));
  const block = link && !isWhole ? yield* statBlockAt(link, row.path) : null;
  if (
    link?.path &&
    !isWhole &&
    !block &&
    !row.text(ac) &&
    !(yield* ask((answerer) => answerer.note(link.path, row.path)))
  )
    yield* warn(
      [`There is no note “${link.path}” to take its numbers from, so the fight is yours to settle.`],
      true,
    );
  const isBlank = block && !(block.hp ?? block.hitDice ?? block.ac ?? block.flaws[0]) && !row.text(ac);
  const isFromList = (): boolean =>
    [...nestedRolls(written)].some((nested) => nested.is === "link" && isListOfNotes(nested.link.linkpath));
  return isBlank && isFromList() && draw < MOST_DRAWS
    ? yield* drawNote(row, draw + 1)
    : { name, link, block };
}

/** `written` is its name in Markdown, with any nested roll made. */
export function* rollMonster(row: GameRow): Procedure<Monster & { written: string }> {
  const { name, link, block } = yield* drawNote(row);
  const numbers = link && block && (yield* withNote(row, link, block));
  if (!link || !numbers)
    return {
      ...monsterOf({ name, ...ownNumbers(row) }),
      written: name,
      link: name.includes("[[") ? name : undefined,
    };
  // A foe is not called by its note's folder.
  const shown = name.includes(link.source) ? titleOf(link) : plainText(name);
  const linked = shown === link.text ? link.source.replace(/^!/, "") : `[[${linkTarget(link)}|${shown}]]`;
  const written = name.includes(link.source) ? name.replace(link.source, () => linked) : linked;
  return { ...monsterOf({ name: written, ...numbers }), written, link: written };
}
