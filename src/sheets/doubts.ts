// The questions that a hero's note leaves for the player.
import { type Option, type Procedure, decide } from "../dice/procedure";
import { capital } from "../english/words";
import { HERO_FIELDS, type HeroField, type HeroNumbers, PLAIN_HERO, numbersInWords } from "../party/hero";
import type { HeroDoubt, HeroNote } from "./hero-note";
import { nameOfField } from "./stat-block";

function* answerTo(
  name: string,
  field: HeroField,
  { why, choices }: HeroDoubt,
): Procedure<number | string | undefined> {
  const plain = PLAIN_HERO[field];
  const values = [...new Set([...choices.map(({ value }) => value), plain])];
  const isRead = (value: unknown): boolean =>
    choices.some((choice) => choice.value === value && choice.source.startsWith("line"));
  const optionFor = (value: number | string | undefined): Option<string> => {
    const [words = `No ${HERO_FIELDS[field].label}`] = numbersInWords({ [field]: value });
    const label = capital(words);
    return {
      id: `choice-${values.indexOf(value) + 1}`,
      label: isRead(value) || value === undefined ? label : `${label}, the default`,
    };
  };
  const [first, ...others] = values;
  const { choice } = yield* decide({
    title: `${name}'s ${nameOfField(field)}`,
    text: `${why} Which is right?`,
    options: [optionFor(first), ...others.map(optionFor)],
  });
  return values.find((value) => optionFor(value).id === choice);
}

/** Asks about those of `fields` that are in doubt. With nobody to ask, each gets its likeliest answer. */
export function* settleDoubts(
  { name, doubts }: HeroNote,
  fields: readonly HeroField[],
): Procedure<Partial<HeroNumbers>> {
  let answers: Partial<HeroNumbers> = {};
  for (const field of fields) {
    const doubt = doubts[field];
    const value = doubt && (yield* answerTo(name, field, doubt));
    if (value !== undefined) answers = { ...answers, [field]: value };
  }
  return answers;
}
