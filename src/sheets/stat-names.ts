// Which number a name in a roll stands for, and whose it is.
import type { Stat } from "../dice/check";
import { DiceError } from "../dice/error";
import { type Note, type Procedure, ask, decide } from "../dice/procedure";
import { listed, present } from "../english/words";
import { linksIn } from "../markdown/links";
import { numbersOf } from "../party/hero";
import type { Hero } from "../party/party";
import { noteName } from "../tables/table";
import { squashed } from "./places/labels";
import { type SheetStat, statWord, statsIn } from "./stats";

/** A hero, a note, or the note that is being written in, which has no `who`. */
export interface Holder {
  who?: string;
  stats: SheetStat[];
}

/** Who could be rolling, and in what note. */
export interface Roller {
  heroes: readonly Hero[];
  /** The path of the game's note, from which its heroes' links are seen. */
  home: string;
  note: Note;
}

/** One number that a name could stand for. `id` is the same when its note is next read. */
export type Candidate = Stat & { id: string; line: number };

const MOST_LISTED = 30;
const MOST_OFFERED = 12;

function statsOf({ path, text }: Note, heading?: string | null): Procedure<SheetStat[]> {
  return ask(({ parseYaml }) =>
    parseYaml ? statsIn(text, parseYaml, { title: noteName(path), heading }) : [],
  );
}

/** Null if there is no such note. */
function* statsAt(written: string, from: string): Procedure<SheetStat[] | null> {
  const [link] = linksIn(written);
  const note = link && (yield* ask((answerer) => answerer.note(link.path, from)));
  return note ? yield* statsOf(note, link.anchor) : null;
}

/** The numbers that the game has for a hero count where their note gives none. */
function* holderOf({ name, ac, attack, stats: own }: Hero, home: string): Procedure<Holder> {
  const noted = (own.note ? yield* statsAt(own.note, home) : null) ?? [];
  const played = Object.entries(numbersOf({ ...own, ac, attack, hp: undefined, damage: undefined })).flatMap(
    ([word, value]) =>
      typeof value !== "number" || matching({ stats: noted }, word).length > 0
        ? []
        : { path: [word], optional: 0, value, line: 0 },
  );
  return { who: name, stats: [...noted, ...played] };
}

/** The heroes in play, and last the note itself. */
export function* holdersAt({ heroes, home, note }: Roller): Procedure<Holder[]> {
  const holders: Holder[] = [];
  for (const hero of heroes) holders.push(yield* holderOf(hero, home));
  return [...holders, { stats: yield* statsOf(note) }];
}

function fullPath({ path, part }: SheetStat): string[] {
  return part ? [...path, part] : path;
}

/** Without the parts of the sheet that it is in, unless another part has the same name. */
function nameOf(stat: SheetStat, stats: readonly SheetStat[]): string {
  const short = ({ path, optional }: SheetStat): string => path.slice(optional).join(".");
  const hasRival = stats.some(
    (other) => short(other) === short(stat) && other.path.join() !== stat.path.join(),
  );
  return fullPath(stat)
    .slice(hasRival ? 0 : stat.optional)
    .join(".");
}

/** `dex` finds `stats.dex`, `dex.mod` and `dex_mod` find `dex: 16 (+3)`, and `dex` finds both of its numbers. */
function matching({ who, stats }: Holder, name: string): Candidate[] {
  const wanted = squashed(name);
  const find = (isWhole: boolean): SheetStat[] =>
    stats.filter((stat) => {
      const path = fullPath(stat);
      const end = isWhole ? path.length : path.length - 1;
      return path.some(
        (_, start) =>
          start <= stat.optional && start < end && squashed(path.slice(start, end).join("")) === wanted,
      );
    });
  const whole = find(true);
  const all = whole.length > 0 ? whole : find(false);
  const found = all.filter((stat, at) => all.findIndex(({ value }) => value === stat.value) === at);
  return found.map((stat, at) => {
    const path = fullPath(stat);
    const isLone =
      found.filter((other) => other.path.join() === stat.path.join() && other.part === stat.part).length ===
      1;
    return {
      who,
      name: nameOf(stat, stats),
      value: stat.value,
      line: stat.line,
      id: [who ?? "", ...path, isLone ? "" : at].join("\n"),
    };
  });
}

/** Each as a roll would write it, with its number. */
export function statsHeld({ who, stats }: Holder): Stat[] {
  return stats.map((stat) => ({
    who,
    name: nameOf(stat, stats),
    value: stat.value,
  }));
}

/** "Brakka.dex" is a hero's or a note's, if there is one called that. Otherwise all of it is the name. */
export function* whose(
  written: string,
  holders: readonly Holder[],
  from: string,
): Procedure<{ name: string; among: readonly Holder[] }> {
  const [, owner = "", name = ""] = /^(\[\[.*\]\]|[^.]*)\.(.*)$/.exec(written) ?? [];
  const [link] = linksIn(owner);
  const heroes = link ? [] : holders.filter(({ who }) => who && squashed(who) === squashed(owner));
  if (heroes.length > 0) return { name, among: heroes };
  const isOwn =
    !link && holders.some(({ stats }) => stats.some(({ path }) => path.includes(statWord(owner))));
  const stats = owner && !isOwn ? yield* statsAt(link ? owner : `[[${owner}]]`, from) : null;
  if (link && !stats) throw new DiceError(`There is no note called “${link.path}”.`);
  return stats
    ? { name, among: [{ who: link?.anchor ?? noteName(link?.path ?? owner), stats }] }
    : { name: written, among: holders };
}

/** A hero's number comes before the note's. */
export function candidatesFor(name: string, holders: readonly Holder[]): Candidate[] {
  const all = holders.flatMap((holder) => matching(holder, name));
  const heroes = all.filter(({ who }) => who);
  return heroes.length > 0 ? heroes : all;
}

export function unknownName(name: string, known: readonly string[], where: string): DiceError {
  const names = [...new Set(known)];
  const shown =
    names.length > MOST_LISTED
      ? [...names.slice(0, MOST_LISTED), `${names.length - MOST_LISTED} more`]
      : names;
  return new DiceError(
    `There is no number called “${name}” ${where}. ${names.length > 0 ? `The known names are ${listed(shown)}.` : `Give it as “${name}: 2”, in a property or on a line of its own.`}`,
  );
}

/** `picked` has the ids of earlier answers, and gains this one's. */
export function* chooseAmong(
  name: string,
  candidates: readonly Candidate[],
  picked: string[],
): Procedure<Candidate | undefined> {
  // One roll is one hero's, so its second name does not ask again whose it is.
  const theirs = candidates.filter(({ who }) => picked.some((id) => id.startsWith(`${who ?? ""}\n`)));
  const left = theirs.length > 0 ? theirs : candidates;
  const known = left.length === 1 ? left[0] : left.find(({ id }) => picked.includes(id));
  const labelOf = (one: Candidate): string => {
    const hasTwin = left.some((other) => other !== one && other.who === one.who && other.name === one.name);
    return `${one.who ? `${one.who}: ` : ""}${one.name} ${one.value}${hasTwin ? `, on line ${one.line}` : ""}`;
  };
  const [first, ...rest] = left.slice(0, MOST_OFFERED).map((one) => ({ id: one.id, label: labelOf(one) }));
  const isOneHero = left.every(({ who }) => who === left[0]?.who);
  const reply =
    !known &&
    first &&
    (yield* decide({
      title: isOneHero ? `Which “${name}”?` : `Whose “${name}”?`,
      text: `To go without this question, name it in full, as in ${present(!isOneHero && left[0]?.who?.replace(/[^\p{L}\d]/gu, ""), left[0]?.name).join(".")}.`,
      options: [first, ...rest],
      isOpen: true,
    }));
  const chosen = reply ? left.find(({ id }) => id === reply.choice) : known;
  if (chosen) picked.push(chosen.id);
  return chosen;
}

export function* statCalled(
  written: string,
  holders: readonly Holder[],
  from: string,
  picked: string[],
): Procedure<Stat> {
  const { name, among } = yield* whose(written, holders, from);
  const stat = yield* chooseAmong(name, candidatesFor(name, among), picked);
  if (stat) return stat;
  const whos = among.map(({ who }) => who ?? "this note");
  throw unknownName(
    name,
    among.flatMap(statsHeld).map((one) => one.name),
    `for ${listed(whos).replace(/ and (?=[^,]*$)/, " or ")}`,
  );
}
