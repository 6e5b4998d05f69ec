// Which of a note's places belong to its own subject.
import { type Entry, type Scope, labelled } from "./entry";
import { ARMOUR_LABELS, ATTACK_LABELS, HIT_POINT_LABELS, type Label } from "./labels";
import { outsideBrackets, wordsIn } from "./pieces";
import { hasSectionWord, isAboutAttacks, isNamedFor, isPlainlyNot, isSection } from "./titles";

const WEAPON_LABELS: readonly Label[] = [...ATTACK_LABELS, "damage"];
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

class Owners {
  private readonly scopes: Scope[];
  /** Those with hit points under them. */
  private readonly alive: Set<Scope>;
  private readonly own: Set<Scope>;
  /** Those that are the subject's whatever they stand under. */
  private readonly found = new Set<Scope>();

  private first: Scope | undefined;

  constructor(private readonly all: readonly Entry[]) {
    this.scopes = [...new Set(all.flatMap(({ under }) => under))];
    this.alive = new Set(hitPointsIn(all).flatMap(({ under }) => under));
    this.own = new Set(this.scopes.filter((scope) => this.isPlainlyOwn(scope)));
  }

  /** For any scopes, though no labelled place is under them. */
  titleOfStranger(under: readonly Scope[], title: string): string | undefined {
    const start = under.map((scope) => this.found.has(scope)).lastIndexOf(true) + 1;
    const isOwn = (scope: Scope): boolean =>
      this.own.has(scope) || (!this.alive.has(scope) && isNamedFor(scope.title, wordsIn(title)));
    return under
      .slice(start)
      .find((scope) =>
        isPlainlyNot(scope)
          ? scope.claim !== "title" && !this.found.has(scope)
          : !isOwn(scope) && !this.isPlainlyOwn(scope),
      )?.title;
  }

  entries(): Entry[] {
    return this.all.filter((entry) => !this.strangerOver(entry));
  }

  /** `title` is the note's name. */
  findByName(title: string): void {
    const stated = labelled(this.entries(), "name", "alias").map(({ value }) => value);
    const titles = this.scopes.flatMap((scope) => (scope.claim === "title" ? scope.title : []));
    const names = [title, ...stated.slice(0, MOST_NAMES), ...titles].map((name) =>
      wordsIn(outsideBrackets(name)),
    );
    const named = this.scopes.filter((scope) =>
      names.some((name) => name.length > 0 && isNamedFor(scope.title, name)),
    );
    const isDescribed = hitPointsIn(this.entries()).length > 0;
    for (const scope of isDescribed ? named.slice(0, MOST_NAMES) : named) {
      if (!isDescribed) this.found.add(scope);
      else if (!isPlainlyNot(scope) && (scope.claim ?? hasSectionWord(scope.title))) this.own.add(scope);
      else if (this.repeatsHitPoints(scope)) this.own.add(scope);
    }
    // The same hit points, under a part of the same name, are the same creature's.
    const words = new Set(names.flat());
    for (const scope of [...this.alive].slice(0, MOST_NAMES))
      if (
        wordsIn(scope.title).some((word) => words.has(word)) &&
        !/['’]s\b/.test(scope.title) &&
        this.repeatsHitPoints(scope)
      )
        this.own.add(scope);
  }

  /** The first with a claim is the subject, if the rest of the note describes nobody else. */
  findByClaim(): void {
    const claimants = this.all
      .flatMap((entry) => this.strangerOver(entry) ?? [])
      .filter(({ claim }) => claim);
    const first = claimants.find((scope) => this.alive.has(scope) || scope.claim === "block") ?? claimants[0];
    if (!first || !this.isSubject(first)) return;
    if (hitPointsIn(this.entries()).length === 0) this.first = first;
    this.own.add(first);
  }

  /** One with hit points, beside a subject who has their own, is surely another creature. */
  strangers(): Stranger[] {
    const isDescribed = hitPointsIn(this.entries()).length > 0;
    const others = new Map<Scope, Stranger>();
    for (const entry of this.all) {
      const over = this.strangerOver(entry);
      if (!over || isPlainlyNot(over)) continue;
      const isCreature = isDescribed && this.alive.has(over);
      if (isCreature && (!this.first || entry.under.includes(this.first))) continue;
      // Several creatures may be under one heading that they share.
      const inner = entry.under.slice(entry.under.indexOf(over));
      const scope = inner.filter((one) => this.alive.has(one) && !this.own.has(one)).at(-1) ?? over;
      const stranger = others.get(scope) ?? { title: scope.title, entries: [], isRival: isCreature };
      others.set(scope, stranger);
      stranger.entries.push(entry);
    }
    return [...others.values()];
  }

  private isPlainlyOwn(scope: Scope): boolean {
    return (
      scope.claim === "title" ||
      isSection(scope.title) ||
      (scope.claim === "caption" && !this.alive.has(scope))
    );
  }

  private strangerOver({ under, label }: Entry): Scope | undefined {
    const start = under.map((scope) => this.found.has(scope)).lastIndexOf(true) + 1;
    // Under "Weapons", a name with no hit points is a weapon's.
    const isWeapon = (scope: Scope, at: number): boolean =>
      WEAPON_LABELS.includes(label) && !this.alive.has(scope) && isAboutAttacks(under[at - 1]?.title ?? "");
    return under.find((scope, at) => at >= start && !this.own.has(scope) && !isWeapon(scope, at));
  }

  private under(scope: Scope): Entry[] {
    return this.all.filter(({ under }) => under.includes(scope));
  }

  private repeatsHitPoints(scope: Scope): boolean {
    const theirs = hitPointsIn(this.under(scope)).map(({ value }) => parseInt(value, 10));
    return hitPointsIn(this.entries()).some(({ value }) => theirs.includes(parseInt(value, 10)));
  }

  private isSubject(scope: Scope): boolean {
    const [sure, theirs] = [this.entries(), this.under(scope)];
    if (hitPointsIn(sure).length > 0)
      return scope.claim !== "caption" && !isPlainlyNot(scope) && this.repeatsHitPoints(scope);
    const [ours, its] = [sure, theirs].map((entries) => wordsIn(labelled(entries, "name")[0]?.value ?? ""));
    if (scope.claim === "block")
      return !ours?.length || !its?.length || ours.some((word) => its.includes(word));
    const above = sure.filter(({ line }) => line < (theirs[0]?.line ?? 0));
    return (
      !isPlainlyNot(scope) &&
      (scope.claim === "caption" || labelled(above, "name", ...ARMOUR_LABELS).length === 0)
    );
  }
}

/** `title` is the note's name, or the heading that a link leads to. */
export function sortByOwner(all: readonly Entry[], title: string): Owned {
  const owners = new Owners(all);
  owners.findByName(title);
  owners.findByClaim();
  return {
    entries: owners.entries(),
    strangers: owners.strangers(),
    strangerOver: (under) => owners.titleOfStranger(under, title),
  };
}
