// What someone who reads a dungeon's journal believes so far, and what they have still to be told.
import { type Thing, itemsIn, kindOf, kindsIn } from "./english";
import { type Happening, happeningsOf } from "./happenings";
import { type Game, type Spot, type Turn, aliveIn, eventsOf } from "./replay";
import { type Words, insist, insistEqual, insistSame } from "./words";

/** How often each kind of sentence has been met. */
export type Tally = Map<string, number>;

export const addTo = (tally: Tally, kind: string, many = 1) => tally.set(kind, (tally.get(kind) ?? 0) + many);

/** A kind of sentence: its name, how it starts, and what it claims. It may read on from `words`. */
export type Form = [string, RegExp, (reader: Reader, found: string[], words: Words) => unknown];

export function namesOf(spot: Spot | null): string[] {
  if (!spot || spot === "outside") return [spot ?? "nowhere"];
  if (spot.kind === "room") {
    const stair = spot.level > 1 ? `the stair of level ${spot.level}` : "the entrance";
    return [spot.number > 0 ? `room ${spot.number}` : stair];
  }
  const behind = spot.door?.room ? [`the door of room ${spot.door.room.number}`] : [];
  return [`the door ${spot.from.facing} of ${namesOf(spot.from.room).join()}`, ...behind];
}

export function insistPlace(words = "", spot: Spot, what: string) {
  const names = namesOf(spot);
  insist(names.includes(words.toLowerCase()), `${what}: told ${words}, but it was ${names[0]}`);
}

export function insistHaul(told, { gold, potions, items }) {
  insistEqual("gold", told.gold, gold);
  insistEqual("potions", told.potions, potions);
  insistSame("items", told.items, items.map(kindOf));
}

export const numberOf = (kinds: string[], kind: string) => kinds.filter((one) => one === kind).length;

const describe = ({ is, who, kind, kinds, turn }: Happening) =>
  `the ${[is, who, kind ?? kinds?.join(", ")].filter(Boolean).join(" / ")} of turn ${turn}`;

export class Reader {
  turn!: Turn;
  /** Null when the journal has left it open. */
  at: Spot | null;
  alive: Set<string>;
  /** The rooms that are said to have stairs down, by level. */
  stairs = new Map<number, Spot>();
  /** The beasts of each place: all that were there, and those that still stand. */
  private bands = new Map<Spot | null, { all: string[]; standing: string[] }>();
  due: Happening[] = [];
  dueXp = 0;
  private told: { happening: Happening; clause: number }[] = [];
  private clause = 0;

  constructor(
    readonly game: Game,
    readonly tally: Tally,
  ) {
    this.at = game.start.at;
    this.alive = new Set(aliveIn(game.start));
  }

  begin(turn: Turn) {
    this.turn = turn;
    this.due.push(...happeningsOf(turn));
    for (const { xp = 0 } of eventsOf(turn, "gain")) this.dueXp += xp;
  }

  /** Starts a clause. What one clause tells may have come in any order. */
  meets(kind: string) {
    this.clause++;
    addTo(this.tally, kind);
  }

  notes(kind: string) {
    addTo(this.tally, kind);
  }

  read(forms: Form[], words: Words): boolean {
    for (const [kind, start, check] of forms) {
      const found = words.match(start);
      if (!found) continue;
      this.meets(kind);
      check(this, found, words);
      return true;
    }
    return false;
  }

  get band() {
    const band = this.bands.get(this.at) ?? { all: [], standing: [] };
    this.bands.set(this.at, band);
    return band;
  }

  /** Of all that this entry has told, what happened last. */
  get latest(): Happening {
    return this.told.map(({ happening }) => happening).sort((a, b) => b.rank - a.rank)[0];
  }

  /** "In room 3, …". */
  goTo(words: string) {
    const spots = [...this.due.map(({ at }) => at), ...this.turn.steps.map(({ before }) => before.at)];
    const spot = spots.find((one) => namesOf(one).includes(words.toLowerCase()));
    insist(spot, `the party was not in ${words}`);
    this.notes("a change of place");
    this.at = spot;
  }

  /** The subjects of a sentence. */
  actors(list?: string): string[] {
    const names = itemsIn(list);
    for (const name of names) insist(this.alive.has(name), `${name} acts, but is dead or not in the party`);
    return names;
  }

  /** "The party", or a hero who is all that is left of it. */
  wholeParty(subject = "") {
    if (!/^the party$/i.test(subject)) insistSame("the party", this.actors(subject), [...this.alive]);
  }

  /** For a sentence that says where it happens, or that is true anywhere. */
  tellAnywhere(is: string, fields: Record<string, unknown> = {}): Happening {
    const entries = Object.entries(fields);
    const at = this.due.findIndex((one) => one.is === is && entries.every(([key, is]) => one[key] === is));
    const [happening] = at < 0 ? [] : this.due.splice(at, 1);
    insist(happening, `no such ${[is, ...Object.values(fields)].join(" / ")} happened, or it is told twice`);
    this.told.push({ happening, clause: this.clause });
    return happening;
  }

  tell(is: string, fields: Record<string, unknown> = {}): Happening {
    const happening = this.tellAnywhere(is, fields);
    const [seems, was] = [namesOf(this.at)[0], namesOf(happening.at)[0]];
    insist(happening.at === this.at, `${describe(happening)} seems to be in ${seems}, but was in ${was}`);
    return happening;
  }

  die(list: string | undefined, cause: string): Happening[] {
    return this.actors(list).map((who) => {
      this.alive.delete(who);
      return this.tell("death", { who, cause });
    });
  }

  arrive(kinds: string[]) {
    const { band } = this;
    band.all = [...(band.standing.length > 0 ? band.all : []), ...kinds];
    band.standing = [...band.standing, ...kinds];
  }

  /** All the beasts that the action brings here. */
  tellArrivals(things: Thing[]): Happening[] {
    const here = this.due.filter(({ is, at }) => is === "arrival" && (at === this.at || things.length > 0));
    const told = here.map(({ row }) => this.tell("arrival", { row }));
    insistSame(
      "the beasts met",
      kindsIn(things),
      told.flatMap(({ kinds }) => kinds),
    );
    this.arrive(kindsIn(things));
    return told;
  }

  /** "the wolves and the ogre" must be every beast that stands here. */
  allOf(things: Thing[], kinds: string[]) {
    insistSame(
      "the beasts",
      things.map(({ kind }) => kind),
      [...new Set(kinds)],
    );
    insistSame("the beasts that the reader knows of", this.band.standing, kinds);
    for (const { words, kind, count, claim, mayBeMany } of things) {
      const many = numberOf(kinds, kind);
      const isPlural = claim === "all" && mayBeMany && many > 1 && /^the /i.test(words);
      insist(isPlural || count === many, `“${words}” are ${many}`);
      if (claim === "last") insist(numberOf(this.band.all, kind) > many, `“${words}” were the only ones`);
    }
  }

  tellXp(xp: string | number) {
    insistEqual("XP", xp, this.dueXp);
    this.dueXp = 0;
  }

  insistOnOrder() {
    for (const { happening: first, clause } of this.told)
      for (const { happening: second, clause: other } of this.told)
        if (first.rank < second.rank && clause > other)
          insist(false, `${describe(second)} is told before ${describe(first)}`);
  }

  /** Only an action with no entry may leave anything untold, and only the blows of a fight that goes on. */
  finish(isSilent: boolean) {
    const { after } = this.turn;
    const mayWait = isSilent && after.foes.length > 0 && after.at !== "outside";
    for (const one of this.due)
      if (!mayWait || one.at !== after.at || !(["kill", "drink", "call"].includes(one.is) && one.round))
        insist(false, `${describe(one)} is not told`);
    insist(mayWait || this.dueXp === 0, `${this.dueXp} XP are not told`);
    this.told = [];
  }

  insistOnBeliefs() {
    const { after } = this.turn;
    insistSame("the living", [...this.alive], aliveIn(after));
    if (this.due.length === 0)
      insistSame("the beasts that stand", this.bands.get(after.at)?.standing ?? [], after.beasts);
  }
}
