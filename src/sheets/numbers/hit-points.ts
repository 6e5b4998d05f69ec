// The most hit points that a note's subject can have, and its hit dice.
import { withLetterD } from "../../dice/letters";
import { tryDice } from "../../dice/notation";
import { HIT_DICE } from "../../tables/amounts";
import { type Entry, STAR, labelled, sourceOf } from "../places/entry";
import { labelOf } from "../places/labels";
import { type Found, type Reading, agreed, firstGiven, foundIn, readingOf, unreadIn } from "./reading";
import { isRemark, wholeNumber } from "./values";

const FRACTION = /^(-?\d+) ?(?:\/|of|out of) ?(?=\d)/;

/** Of "14/20" and "14 (max 20)", the second is the maximum. */
function most(entry: Entry): number | undefined {
  const said = /^\d[^+]*?(?:\bmax(?:imum)?:? (\d+)|\b(\d+) max(?:imum)?)\)?$/i.exec(entry.value);
  const number = said
    ? Number(said[1] ?? said[2])
    : wholeNumber({ ...entry, value: entry.value.replace(FRACTION, "") });
  return number !== undefined && number > 0 && !entry.value.startsWith("+") ? number : undefined;
}

function present({ value }: Entry): number {
  return Number(FRACTION.exec(value)?.[1]);
}

/** The 10 of `2+1 (10 hp)`. */
function besideDice({ value }: Entry): number | undefined {
  const [, number, unit = ""] = /^[^()]*\((\d+) ?([\p{L} ]+)\)/u.exec(value) ?? [];
  return labelOf(unit) === "hp" ? Number(number) || undefined : undefined;
}

function diceIn({ value, label, isBare }: Entry): string | undefined {
  const text = withLetterD(value.replaceAll(STAR, ""));
  const [dice] = /^\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,4}(?:d\d{1,3})?){0,5}/i.exec(text) ?? [];
  const [count, many, less] =
    label === "hitDice"
      ? (/^(?:½|1\/2|0?\.5|(\d{1,3})(?: ?\+ ?\d{1,3}| ?- ?(\d{1,3}))?)(?: ?hd)?/i.exec(text) ?? [])
      : [];
  const written = dice ?? count;
  // "1-1" is a die less one, but "3-5" is a range of creatures.
  if (!written || !isRemark(text.slice(written.length), isBare) || Number(less) > Number(many))
    return undefined;
  return dice ? tryDice(dice)?.notation : HIT_DICE.read(written);
}

export function readHitDice(entries: readonly Entry[]): Reading<string> {
  const own = readingOf(labelled(entries, "hitDice"), diceIn);
  return own.found
    ? own
    : { ...agreed(foundIn(labelled(entries, "maxHp", "hp"), diceIn)), unread: own.unread };
}

export function readHitPoints(entries: readonly Entry[]): Reading {
  const highest = labelled(entries, "maxHp");
  const plain = labelled(entries, "hp");
  const [limit] = foundIn(highest, most);
  const fractions = plain.filter(({ value }) => FRACTION.test(value));
  // Beside a maximum, a lower number is what is left of it.
  const isLeft = (entry: Entry): boolean =>
    !fractions.includes(entry) &&
    ((limit !== undefined && (most(entry) ?? 0) <= limit.value) ||
      fractions.some((other) => present(other) === most(entry)));
  const stated = [...highest, ...plain.filter((entry) => !isLeft(entry))];
  // "34/12" may have its maximum first.
  const reversed = fractions.flatMap((entry): Found[] =>
    present(entry) > (most(entry) ?? Infinity)
      ? [{ value: present(entry), source: `${sourceOf(entry)}, maximum first` }]
      : [],
  );
  return firstGiven(
    agreed(
      [...foundIn(stated, most), ...reversed],
      unreadIn(stated, (entry) => most(entry) ?? diceIn(entry)),
    ),
    agreed(foundIn(labelled(entries, "hitDice").filter(diceIn), besideDice)),
    readingOf(labelled(entries, "currentHp"), most),
  );
}
