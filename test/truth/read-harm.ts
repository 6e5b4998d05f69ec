// What traps, features and venom do, and the numbers that a player with no party is given.
import { HEROES, type Thing, amounts, amountsIn, kindOf, times } from "./english";
import type { Reader } from "./reader";
import { type Loose, type Step, hpIn, isBite, stepsOf } from "./replay";
import { type Words, insist, insistSame } from "./words";

const [DAMAGE, LOSSES] = [amounts("take", "damage"), amounts("lose", "hp")];

/** `told` must be the sum of `steps` for each hero who is alive after them. */
export function checkAmounts(reader: Reader, what: string, told: string | undefined, steps: Step[], end?) {
  const totals = new Map<string, number>();
  for (const { event } of steps)
    if (hpIn(end ?? steps.at(-1)?.after, event.who))
      totals.set(event.who, (totals.get(event.who) ?? 0) + event.by);
  for (const [who] of amountsIn(told)) reader.actors(who);
  insistSame(what, amountsIn(told), [...totals]);
}

/** Returns whether anyone is hurt and lives. */
export function readDamage(reader: Reader, words: Words): boolean {
  const [told] = words.take`(${DAMAGE})` ?? [];
  const steps = stepsOf(reader.turn, "wound", "drain").filter(({ event }) => !isBite(event));
  if (told) reader.meets("damage");
  checkAmounts(reader, "damage", told, steps);
  return Boolean(told);
}

export function readKilled(reader: Reader, words: Words) {
  const [names] = words.take`(?:, and )?(${HEROES}) (?:is|are) killed` ?? [];
  if (names) reader.meets("deaths by a trap or a feature");
  reader.die(names, "harm");
}

export function readVenom(reader: Reader, words: Words) {
  const [losses] = words.take`(${LOSSES}) to venom` ?? [];
  const bites = reader.turn.steps.filter(({ event }) => isBite(event));
  if (losses) reader.meets("venom's bites");
  checkAmounts(reader, "venom", losses, bites, reader.turn.after);
  const [names] = words.take`(?:, and )?(${HEROES}) dies? of venom` ?? [];
  if (names) reader.meets("deaths by venom, on entering");
  reader.die(names, "venom");
  if (losses ?? names) words.endSentence();
}

export const numbersOf = ({ hp, ac, attack = 0, damage, xp = 0 }: Loose) =>
  `${hp} hp, AC ${ac}, attack ${attack < 0 ? "" : "+"}${attack}, damage ${damage}, ${xp} XP`;

/** With no party, each of `rows` needs its numbers. With one, none does. */
export function checkNumbers(reader: Reader, things: Thing[], rows: Loose[]) {
  const told = things.flatMap(({ kind, count = 0, numbers }) => {
    if (!numbers) return [];
    reader.notes("numbers for paper");
    insist(numbers.startsWith("each ") === count > 1, `“${numbers}” are for ${count}`);
    return times(count, `${kind}: ${numbers.replace("each ", "")}`);
  });
  const needed = reader.turn.after.heroes.length === 0 ? rows : [];
  insistSame(
    "the numbers",
    told,
    needed.flatMap((row) => times(row.number ?? 1, `${kindOf(row.name)}: ${numbersOf(row)}`)),
  );
}
