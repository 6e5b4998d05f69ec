// A `hero: [[Note]]` line, until its numbers have been written into it.
import { type Procedure, ask } from "../dice/procedure";
import { listed } from "../english/words";
import { mentionsOf } from "../fight/rename";
import { linksIn } from "../markdown/links";
import { FIELD_NAMES, type HeroField, type HeroStats, LONGEST_HERO_NAME, PLAIN_HERO } from "../party/hero";
import { linksFor, readHero, rewriteHero, writeHero } from "../party/hero-line";
import type { Grammar } from "../save/events";
import { insertLine, type LineEdit } from "../save/fence";
import { changeHeaderLine, linesWithKey } from "../save/header";
import type { HeaderLine } from "../save/parse";
import type { Replay } from "../save/replay";
import { settleDoubts } from "./doubts";
import { describeDefaults, readHeroNote } from "./hero-note";
import { nameOfField } from "./stat-block";

export interface Linking {
  edits: LineEdit[];
  /** What the player must be told: no number is a default unless they know of it. */
  warnings: string[];
}

/** A hero whom the log already calls by the link stays as they are. */
export function unreadLines(grammar: Grammar, { body, parsed }: Replay<unknown, unknown>): HeaderLine[] {
  return linesWithKey(parsed, "hero").filter(
    ({ value }) =>
      value.includes("[[") &&
      linksFor(value).links.length > 0 &&
      mentionsOf(readHero(value).name, grammar, body, parsed).length === 0,
  );
}

/** `fields` are the numbers that the game uses. A player who is at hand is asked about any that is in doubt. */
export function* linkHeroes(
  lines: readonly HeaderLine[],
  fields: readonly HeroField[],
  isBare = false,
): Procedure<Linking> {
  const edits: LineEdit[] = [];
  const warnings: string[] = [];
  for (const line of lines) {
    const { links, typed } = linksFor(line.value);
    for (const [index, link] of links.entries()) {
      const note = yield* readHeroNote(link);
      const { name, failure, doubts } = note;
      const open = fields.filter((field) => doubts[field] && !(field in typed));
      const numbers = { ...note.numbers, ...(yield* settleDoubts(note, open)) };
      if (open.length > 0 && !(yield* ask(({ canAsk }) => canAsk)))
        warnings.push(
          `Before the first action, you will be asked for ${name}'s ${listed(open.map(nameOfField))}.`,
        );
      warnings.push(...note.warnings.map((warning) => `In ${name}'s note: ${warning}`));
      const keep = FIELD_NAMES.filter((field) => field in typed && typed[field] !== numbers[field]);
      const hero: HeroStats = {
        ...PLAIN_HERO,
        ...numbers,
        ...typed,
        name: name.slice(0, LONGEST_HERO_NAME),
        note: link,
        keep,
        isBare,
      };
      const defaults = describeDefaults(fields, { ...numbers, ...typed });
      const lack = failure ?? `The note “${linksIn(link)[0]?.path ?? ""}” does not give every number.`;
      if (defaults) warnings.push(`${lack} ${hero.name} has the default ${defaults}.`);
      // What else the player wrote on the line stays with it, unless that is more links.
      const rest = { ...line, value: line.value.replace(link, PLAIN_HERO.name) };
      if (links.length === 1) edits.push(...changeHeaderLine(line, rewriteHero(rest, hero)));
      else if (index === 0) edits.push(...changeHeaderLine(line, writeHero(hero)));
      else edits.push(insertLine(line.line + 1, `hero: ${writeHero(hero)}`));
    }
  }
  return { edits, warnings };
}
