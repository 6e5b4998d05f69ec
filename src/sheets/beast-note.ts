// What a beast takes from the note that its row links to.
import { type Procedure, warn } from "../dice/procedure";
import { listed, present } from "../english/words";
import type { MonsterNumbers } from "../fight/monster-fields";
import { PLAIN_HERO, numbersInWords } from "../party/hero";
import { excerpt } from "../save/syntax";
import { isGiven } from "./numbers/reading";
import { countHitDice, xpForHitDice } from "./numbers/worth";
import { type StatBlock, doubtsOf, eachReading, unreadOf } from "./stat-block";

const FIELDS = ["hp", "hitDice", "ac", "attack", "damage", "xp"] as const;

export interface BeastNote {
  /** Absent if there are too few to fight by. */
  numbers?: Partial<MonsterNumbers>;
  /** Those that it does have, in words, for a fight that is the player's to settle. */
  words?: string;
}

/** A note that is linked as a beast, and has numbers only under some heading, means those. */
function beastIn(block: StatBlock): Pick<StatBlock, "readings" | "entries"> {
  const { stranger, readings } = block;
  if (!stranger) return block;
  return {
    ...stranger,
    readings: eachReading((field) => (readings[field].found ? readings : stranger.readings)[field]),
  };
}

/** `own` are the row's numbers, which come first. */
export function* beastFrom(
  title: string,
  block: StatBlock,
  own: Partial<MonsterNumbers>,
): Procedure<BeastNote> {
  const beast = beastIn(block);
  const { hp, hitDice, ac, attack, damage, xp } = beast.readings;
  const dice = hitDice.found?.value;
  const bonus = attack.found ?? attack.doubt?.choices[0];
  const numbers = {
    hp: own.hp ?? (hp.found ? String(hp.found.value) : dice),
    ac: own.ac ?? ac.found?.value,
    attack: own.attack ?? bonus?.value ?? (dice ? countHitDice(dice) : undefined),
    damage: own.damage ?? damage.found?.value,
    xp: own.xp ?? xp.found?.value ?? (dice && !isGiven(xp) ? xpForHitDice(dice, 0) : undefined),
  };
  const wanted = FIELDS.filter((field) => own[field === "hitDice" ? "hp" : field] === undefined);
  const used = { ...beast.readings, attack: { ...attack, found: bonus } };
  const remarks = present(
    block.stranger && `Its numbers are those under ${excerpt(block.stranger.title)}.`,
    ...unreadOf(beast, wanted),
    ...doubtsOf(used, wanted),
  );
  const subject = `The note “${title}”`;
  function tell(gist: string | false): Procedure<void> {
    const opening = gist || (remarks.length > 0 && `${subject} needs a look.`);
    return warn(opening ? [[opening, ...remarks].join(" ")] : [], true);
  }

  const lacks = present(!numbers.hp && "hit points", numbers.ac === undefined && "armour class");
  if (lacks.length > 0) {
    const { hp: points, xp: worth, ...rest } = numbers;
    const words =
      points &&
      present(`${points} hp`, ...numbersInWords(rest), worth !== undefined && `${worth} XP`).join(", ");
    const causes = block.flaws.map((flaw) => `, and ${flaw}`).join("");
    // A note with no numbers at all is lore, and no stat block.
    const isLore = lacks.length === 2 && !causes && remarks.length === 0;
    yield* tell(
      !isLore &&
        `${subject} gives no ${lacks.join(" or ")}${causes}, so the fight is yours to settle.${words ? ` It has ${words}.` : ""}`,
    );
    return { words };
  }
  const defaults = present(
    numbers.attack === undefined && "attack +0",
    !numbers.damage && `damage ${PLAIN_HERO.damage}`,
    numbers.xp === undefined && "0 XP",
  );
  remarks.push(...block.flaws.map((flaw) => `Part of it could not be read: ${flaw}.`));
  yield* tell(
    defaults.length > 0 &&
      (isGiven(hp) || isGiven(ac)) &&
      `${subject} does not give every number, so it has the default ${listed(defaults)}. Add them to the note or its row.`,
  );
  return { numbers: { ...numbers, damage: numbers.damage ?? PLAIN_HERO.damage } };
}
