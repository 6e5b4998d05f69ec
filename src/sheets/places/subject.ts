// Which of a note's places belong to its own subject.
import { type Entry, type Scope, hasLabel, labelled } from "./entry";
import { HIT_POINT_LABELS, isAttackLabel } from "./labels";
import { outsideBrackets, wordsIn } from "./pieces";
import { hasSectionWord, isAboutAttacks, isNamedFor, isPlainlyNot, isSection } from "./titles";

const MOST_NAMES = 20;

/** The places under one key or heading that is not known to be the subject's. */
export interface Stranger {
  title: string;
  entries: Entry[];
  /** It has hit points, and the subject was taken for the subject only because it comes first. */
  isRival?: boolean;
}

export interface Owned {
  entries: Entry[];
  /** Those that could be the subject's after all, and so are worth a question. */
  strangers: Stranger[];
  /** The title of the first of some scopes that is not known to be the subject's. */
  strangerOver: (under: readonly Scope[]) => string | undefined;
}

function hitPointsIn(entries: readonly Entry[]): Entry[] {
  return labelled(entries, ...HIT_POINT_LABELS);
}

function scopesOver(entries: readonly Entry[]): Set<Scope> {
  return new Set(entries.flatMap(({ under }) => under));
}

function nameIn(entries: readonly Entry[]): string[] {
  return wordsIn(labelled(entries, "name")[0]?.value ?? "");
}

/** `title` is the note's name, or the heading that a link leads to. */
export function sortByOwner(all: readonly Entry[], title: string): Owned {
  const scopes = [...scopesOver(all)];
  /** Those with hit points under them. */
  const alive = scopesOver(hitPointsIn(all));
  const own = new Set(scopes.filter(isPlainlyOwn));
  /** Those that are the subject's whatever they stand under. */
  const found = new Set<Scope>();
  /** Set if it was taken for the subject only because it comes first. */
  let first: Scope | undefined;

  const ownEntries = (): Entry[] => all.filter((entry) => !strangerOf(entry));
  const isDescribed = (): boolean => hitPointsIn(ownEntries()).length > 0;
  const entriesUnder = (scope: Scope): Entry[] => all.filter(({ under }) => under.includes(scope));
  const afterFound = (under: readonly Scope[]): number =>
    under.map((scope) => found.has(scope)).lastIndexOf(true) + 1;

  function isPlainlyOwn(scope: Scope): boolean {
    return (
      scope.claim === "title" || isSection(scope.title) || (scope.claim === "caption" && !alive.has(scope))
    );
  }

  function strangerOf({ under, label }: Entry): Scope | undefined {
    const start = afterFound(under);
    // Under "Weapons", a name with no hit points is a weapon's.
    const isWeapon = (scope: Scope, at: number): boolean =>
      (isAttackLabel(label) || label === "damage") &&
      !alive.has(scope) &&
      isAboutAttacks(under[at - 1]?.title ?? "");
    return under.find((scope, at) => at >= start && !own.has(scope) && !isWeapon(scope, at));
  }

  function repeatsHitPoints(scope: Scope): boolean {
    const theirs = hitPointsIn(entriesUnder(scope)).map(({ value }) => parseInt(value, 10));
    return hitPointsIn(ownEntries()).some(({ value }) => theirs.includes(parseInt(value, 10)));
  }

  function findByName(): void {
    const stated = labelled(ownEntries(), "name", "alias").map(({ value }) => value);
    const titles = scopes.flatMap((scope) => (scope.claim === "title" ? scope.title : []));
    const names = [title, ...stated.slice(0, MOST_NAMES), ...titles].map((name) =>
      wordsIn(outsideBrackets(name)),
    );
    const named = scopes.filter((scope) =>
      names.some((name) => name.length > 0 && isNamedFor(scope.title, name)),
    );
    if (isDescribed()) {
      for (const scope of named.slice(0, MOST_NAMES)) {
        const isPart = !isPlainlyNot(scope) && (scope.claim ?? hasSectionWord(scope.title));
        if (isPart || repeatsHitPoints(scope)) own.add(scope);
      }
    } else for (const scope of named) found.add(scope);
    // The same hit points, under a part of the same name, are the same creature's.
    const words = new Set(names.flat());
    for (const scope of [...alive].slice(0, MOST_NAMES))
      if (
        wordsIn(scope.title).some((word) => words.has(word)) &&
        !/['’]s\b/.test(scope.title) &&
        repeatsHitPoints(scope)
      )
        own.add(scope);
  }

  function isSubject(scope: Scope): boolean {
    if (isDescribed()) return scope.claim !== "caption" && !isPlainlyNot(scope) && repeatsHitPoints(scope);
    const sure = ownEntries();
    const theirs = entriesUnder(scope);
    if (scope.claim === "block") {
      const ours = nameIn(sure);
      const its = nameIn(theirs);
      return !ours.length || !its.length || ours.some((word) => its.includes(word));
    }
    const above = sure.filter(({ line }) => line < (theirs[0]?.line ?? 0));
    return (
      !isPlainlyNot(scope) &&
      (scope.claim === "caption" || !hasLabel(above, "name", "ac", "ascendingAc", "descendingAc", "baseAc"))
    );
  }

  /** The first with a claim is the subject, if the rest of the note describes nobody else. */
  function findByClaim(): void {
    const claimants = all.flatMap((entry) => strangerOf(entry) ?? []).filter(({ claim }) => claim);
    const claimant = claimants.find((scope) => alive.has(scope) || scope.claim === "block") ?? claimants[0];
    if (!claimant || !isSubject(claimant)) return;
    if (!isDescribed()) first = claimant;
    own.add(claimant);
  }

  /** One with hit points, beside a subject who has their own, is surely another creature. */
  function strangers(): Stranger[] {
    const hasHitPoints = isDescribed();
    const others = new Map<Scope, Stranger>();
    for (const entry of all) {
      const over = strangerOf(entry);
      if (!over || isPlainlyNot(over)) continue;
      const isRival = hasHitPoints && alive.has(over);
      if (isRival && (!first || entry.under.includes(first))) continue;
      // Several creatures may be under one heading that they share.
      const inner = entry.under.slice(entry.under.indexOf(over));
      const scope = inner.filter((one) => alive.has(one) && !own.has(one)).at(-1) ?? over;
      const stranger = others.get(scope) ?? { title: scope.title, entries: [], isRival };
      others.set(scope, stranger);
      stranger.entries.push(entry);
    }
    return [...others.values()];
  }

  /** For any scope, though no labelled place is under it. */
  function isOwn(scope: Scope): boolean {
    if (isPlainlyNot(scope)) return scope.claim === "title";
    return (
      own.has(scope) || isPlainlyOwn(scope) || (!alive.has(scope) && isNamedFor(scope.title, wordsIn(title)))
    );
  }

  findByName();
  findByClaim();
  return {
    entries: ownEntries(),
    strangers: strangers(),
    strangerOver: (under) => under.slice(afterFound(under)).find((scope) => !isOwn(scope))?.title,
  };
}
