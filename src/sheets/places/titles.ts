// What a key or a heading says of whose numbers are under it.
import { outsideBrackets, partedAtCapitals, wordsIn } from "./pieces";

const ATTACK_WORDS =
  "attack attacks action actions weapon weapons melee ranged strike strikes offense offence";
/** A key or a heading is the subject's if it is made only of these and its name. Any other may be a creature. */
const SECTION_WORDS = new Set(
  `${ATTACK_WORDS} stat stats statistics statblock block numbers scores values attribute attributes ability abilities
  combat battle fighting defense defenses defence defences defensive offensive vital vitals status condition resources
  health hit point points dice hp ac armor armour class damage saves save saving throw throws experience xp cr challenge
  character sheet pc hero profile info infobox information details overview summary description basics
  basic core main general derived quick reference current game rules mechanics system data properties items
  trait traits features skills equipment gear inventory spellcasting cantrips initiative speed movement senses
  dnd d e osr ose and the of at a glance my s`.split(/\s+/),
);
/** These only spare the player a question. What is under any unknown name is left unread all the same. */
const PLAINLY_NOT =
  /\b(?:companion|familiar|pet|mount|horse|hireling|hench\w+|retainer|summon|spell|reaction|diary|journal|session)s?\b/;

function titleWords(title: string): string[] {
  return wordsIn(partedAtCapitals(title));
}

export function isSection(title: string): boolean {
  return titleWords(title).every((word) => SECTION_WORDS.has(word));
}

export function isAboutAttacks(title: string): boolean {
  return isSection(title) && titleWords(title).some((word) => ATTACK_WORDS.split(" ").includes(word));
}

/** "Dagna" and "Dagna's stats", but not "Dagna's horse". */
export function isNamedFor(title: string, name: readonly string[]): boolean {
  const words = wordsIn(outsideBrackets(title));
  return (
    name.every((word) => words.includes(word)) &&
    words.every((word) => name.includes(word) || SECTION_WORDS.has(word))
  );
}

export function hasSectionWord(title: string): boolean {
  return titleWords(title).some((word) => SECTION_WORDS.has(word));
}

export function isPlainlyNot({ title }: { title: string }): boolean {
  return PLAINLY_NOT.test(titleWords(title).join(" "));
}
