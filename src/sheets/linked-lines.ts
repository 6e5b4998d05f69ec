// A `hero: [[Note]]` line, until its numbers have been written into it.
import type { Procedure } from "../dice/procedure";
import { present } from "../english/words";
import { mentionsOf } from "../fight/rename";
import { linksIn } from "../markdown/links";
import { FIELD_NAMES, type HeroField, type HeroStats, LONGEST_HERO_NAME, PLAIN_HERO } from "../party/hero";
import { linksFor, readHero, rewriteHero, writeHero } from "../party/hero-line";
import type { Grammar } from "../save/events";
import type { LineEdit } from "../save/fence";
import { changeHeaderLine, linesWithKey } from "../save/header";
import type { HeaderLine } from "../save/parse";
import type { Replay } from "../save/replay";
import { describeDefaults, readHeroNote } from "./hero-note";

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

/** `fields` are the numbers that the game uses. */
export function* linkHeroes(lines: readonly HeaderLine[], fields: readonly HeroField[]): Procedure<Linking> {
  const linking: Linking = { edits: [], warnings: [] };
  for (const line of lines) {
    const { links, typed } = linksFor(line.value);
    for (const [index, link] of links.entries()) {
      const { name, numbers, failure } = yield* readHeroNote(link);
      const keep = FIELD_NAMES.filter((field) => field in typed && typed[field] !== numbers[field]);
      const hero: HeroStats = {
        ...PLAIN_HERO,
        ...numbers,
        ...typed,
        name: name.slice(0, LONGEST_HERO_NAME),
        note: link,
        keep,
      };
      const defaults = describeDefaults(fields, { ...numbers, ...typed });
      const lack = failure ?? `The note “${linksIn(link)[0]?.path ?? ""}” does not give every number.`;
      linking.warnings.push(...present(defaults && `${lack} ${hero.name} has the default ${defaults}.`));
      // What else the player wrote on the line stays with it, unless that is more links.
      const rest = { ...line, value: line.value.replace(link, PLAIN_HERO.name) };
      if (links.length === 1) linking.edits.push(...changeHeaderLine(line, rewriteHero(rest, hero)));
      else if (index === 0) linking.edits.push(...changeHeaderLine(line, writeHero(hero)));
      else linking.edits.push({ kind: "insert", line: line.line + 1, text: `hero: ${writeHero(hero)}` });
    }
  }
  return linking;
}
