// The sentences of a fight, in the Story style.
import {
  AND,
  COUNT,
  HERO,
  HEROES,
  ORDINALS,
  PLACE,
  THING,
  THINGS,
  type Thing,
  countOf,
  itemsIn,
  kindOf,
  thingsIn,
  times,
} from "./english";
import type { Happening } from "./happenings";
import { CALL, readCall, readResults } from "./read-call";
import { readEffect } from "./read-effect";
import { gainsOf } from "./read-haul";
import { type Form, type Reader, insistPlace, numberOf } from "./reader";
import { aliveIn, eventOf, hpIn, isBite, stepsOf } from "./replay";
import { Words, insist, insistEqual, insistSame, pattern } from "./words";

const KILLS =
  "(?:fells|(?:cuts?|brings?|strikes?) down|kills?|accounts? for|slays?|dispatch(?:es)?|defeats?)";
const DRINKS = "(?:drinks|downs|swallows|gulps down|drains|gets through|empties)";
const FLEES = "(?:flees?|bolts|break and run)";
const DEED = `(?:takes \\d+ damage|drinks (?:a|${COUNT}) potions?|regains \\d+ hp)`;
const RETREATS =
  "(?:the party (?:falls|pulls) back|(?:giving ground, )?the party retreats|breaking off, the party gets away|turning tail, the party runs|in haste, the party withdraws)";
const JOINING =
  "(?:in the (?:fight|fray|struggle)|when it comes to blows|with weapons drawn|once battle is joined|as the two sides close)";
const MOST_FOR_BARELY = 3;

function fightOf({ turn }: Reader) {
  insist(turn.fight, "there was no fight");
  return turn.fight;
}

/** `standing` are the foes as the sentence found them. */
function checkVictims(reader: Reader, { words, kind, count, claim, mayBeOne }: Thing, standing: string[]) {
  const [many, ever] = [numberOf(standing, kind), numberOf(reader.band.all, kind)];
  insist(count, `“${words}” does not say how many`);
  if (claim) reader.notes(/^(?:both|all)/i.exec(words)?.[0].toLowerCase() ?? `${claim} of a kind`);
  if (claim === "all" || claim === "last") insist(count === many, `“${words}”, but ${many} stood`);
  if (/^the other/i.test(words)) insist(ever === 2, `“${words}”, of ${ever}`);
  // "One of the lizard folk" is the only way to say one.
  if (claim === "last" || (claim === "some" && !mayBeOne))
    insist(ever > count, `“${words}”, of only ${ever}`);
}

function readKills(reader: Reader, first: string[], words: Words) {
  const { band } = reader;
  const [standing, kills] = [[...band.standing], [] as Happening[]];
  let [named, last] = ["", undefined as Happening];
  let share: string[] | null = first;
  while (share) {
    const [names, victims = "", each] = share;
    const [heroes, things] = [reader.actors(names), thingsIn(victims)];
    insist(heroes.length > 1 === Boolean(each), `“${names} … ${victims}” does not say whose they are`);
    for (const thing of things) checkVictims(reader, thing, standing);
    // A bare number counts the one kind that has been named.
    if (things.length > 0)
      named = things.length > 1 || (named && named !== things[0]?.kind) ? "?" : things[0]!.kind;
    const kinds =
      things.length > 0
        ? things.flatMap(({ kind, count = 0 }) => times(count, kind))
        : times(victims === "the last" ? 1 : countOf(victims), named);
    for (const who of heroes) for (const kind of kinds) kills.push(reader.tell("kill", { who, kind }));
    if (victims === "the last") last = kills.at(-1);
    share = words.take`${AND}(${HEROES}) (${THINGS}|the last|${COUNT})( each)?`;
  }
  for (const { kind } of kills) band.standing.splice(band.standing.indexOf(kind), 1);
  if (last) {
    reader.notes("“the last”");
    insist(band.standing.length === 0, "“the last”, but others stand");
    insist(
      kills.every(({ rank }) => rank <= last.rank),
      "“the last” was not killed last",
    );
  }
  readOn(reader, words, new Set(kills.map(({ who }) => who)), named);
}

function checkKillers(reader: Reader, by: string | undefined, deaths: Happening[]) {
  const [{ words, kind, count, claim }] = thingsIn(by) as [Thing];
  const killers = [...new Set<string>(deaths.map(({ from }) => from))];
  insistSame("the killers", times(count ?? 0, kind), killers.map(kindOf));
  const [many, ever] = [numberOf(reader.band.standing, kind), numberOf(reader.band.all, kind)];
  insist(
    claim === "all" ? count === many || count === ever : ever > killers.length,
    `“${words}”, of ${ever}`,
  );
}

function readDeaths(reader: Reader, [instant, ...first]: string[], words: Words) {
  const [before, deaths] = [reader.latest, [] as Happening[]];
  for (let part: string[] | null = first; part; part = words.take`${AND}(${HEROES}) by (${THING})`) {
    const own = reader.die(part[0], "a foe");
    checkKillers(reader, part[1], own);
    deaths.push(...own);
  }
  if (instant) reader.notes("“in the same instant”");
  for (const { who, round, isKillerDead } of deaths) {
    if (instant)
      insist(round?.first === "both" && round === before?.round, `${who} did not die in the same instant`);
    else insist(!isKillerDead, `${who} is killed by a foe that is dead already`);
  }
  readOn(reader, words, new Set(deaths.map(({ who }) => who)));
}

function readDrinks(reader: Reader, first: string[], words: Words) {
  const drinkers = new Set<string>();
  for (let part: string[] | null = first; part; part = words.take`${AND}(${HERO}) (${COUNT}|another)`) {
    const [who = ""] = reader.actors(part[0]);
    for (let left = part[1] === "another" ? 1 : countOf(part[1] ?? ""); left > 0; left--)
      reader.tell("drink", { who });
    drinkers.add(who);
  }
  readOn(reader, words, drinkers);
}

function readFlight(reader: Reader, things: Thing[]) {
  reader.allOf(things, reader.tell("flight").kinds);
  reader.band.standing = [];
}

function checkHp(reader: Reader, who = "", hp = "") {
  const fight = fightOf(reader);
  reader.actors(who);
  insist(fight.losses[who], `${who} was not hurt in this fight`);
  insistEqual(`${who}'s hit points`, hp, hpIn(fight, who));
}

/** What may hang on a kill, a death or a drink. `named` is the kind of foe that it spoke of. */
function readOn(reader: Reader, words: Words, subjects: Set<string>, named = "") {
  const subject = subjects.size === 1 ? [...subjects].join() : "several heroes";
  if (words.take`, then `) {
    reader.notes("“then”");
    words.rest = `${subject} ${words.rest}`;
    if (!reader.read(MOMENTS, words)) words.giveUp();
    return;
  }
  let found: string[] | null;
  if ((found = words.take`(?:, and|;) (?:the last one|(${THINGS})) ${FLEES}`)) {
    reader.meets("a flight after a kill");
    readFlight(reader, thingsIn(found[0] ?? `the ${named}`));
  }
  if ((found = words.take` in the (\w+) round`)) {
    reader.notes("the round");
    const { rounds, isResumed } = fightOf(reader);
    insist(!isResumed, "the rounds are counted in a fight that was resumed");
    insistEqual("the round", ORDINALS.indexOf(found[0] ?? "") + 1, rounds);
    insist(reader.band.all.length === 1, "several foes did not fall in one round");
  }
  if (words.take`, without a scratch`) {
    reader.notes("“without a scratch”");
    insistSame("those hurt", [], Object.keys(fightOf(reader).losses));
  }
  if ((found = words.take`, (?:but is|with (${HERO})) left on (\d+) hp`)) {
    reader.notes("the victor's cost");
    checkHp(reader, found[0] ?? subject, found[1]);
  }
}

function readFeat(reader: Reader, found: string[], words: Words) {
  const [name, , verb, item = ""] = found;
  // It has no effect to call on, and no “the” to show that.
  if (verb === "uses up" && item.startsWith("Varto's gem"))
    return reader.tell("use", { who: reader.actors(name)[0], item, spent: "yes" });
  const call = readCall(reader, found);
  if (!call.round) return readEffect(reader, words.takeText(": ") ? words : new Words(""), "call");
  readResults(reader, words, call);
  if (!words.take`, and (?=${KILLS} )`) return readOn(reader, words, new Set([call.who]));
  // These are taken to be the feat's own kills.
  const kills = reader.due.filter(({ blow }) => call.results.includes(blow));
  const others = reader.due.filter((one) => one.is === "kill" && !kills.includes(one));
  words.rest = `${call.who} ${words.rest}`;
  reader.read(MOMENTS, words);
  reader.notes("a feat that kills");
  insist(
    others.every((one) => reader.due.includes(one)),
    "a later blow is told as the feat's",
  );
}

const MOMENTS: Form[] = [
  ["a call", CALL, readFeat],
  ["kills", pattern`(${HEROES}) ${KILLS} (${THINGS})( each)?`, readKills],
  [
    "deaths by a foe",
    pattern`(in the same instant, )?(${HEROES}) (?:is|are) (?:killed|slain) by (${THING})`,
    readDeaths,
  ],
  [
    "a drink",
    pattern`(${HERO}), on (\d+) hp, ${DRINKS} a potion`,
    (reader, [name, hp], words) => {
      const [who = ""] = reader.actors(name);
      insistEqual(`${who}'s hit points`, hp, reader.tell("drink", { who }).had);
      readOn(reader, words, new Set([who]));
    },
  ],
  ["drinks", pattern`(${HERO}) ${DRINKS} (a|${COUNT}) potions?`, readDrinks],
];

/** Claims the hero's hit points, and `more`. */
function cost(kind: string, start: RegExp, more?: (hero, fight) => void): Form {
  return [
    kind,
    start,
    (reader, [who, hp]) => {
      checkHp(reader, who, hp);
      const fight = fightOf(reader);
      more?.(
        fight.heroes.find(({ name }) => name === who),
        fight,
      );
    },
  ];
}

const COSTS: Form[] = [
  cost(
    "a hero's hit points",
    pattern`(${HERO}) (?:is down to|is left on|comes out of it on|ends it on|is bloodied, on) (\d+) hp`,
  ),
  cost("a hero's hit points", pattern`that leaves (${HERO}) on (\d+) hp`),
  cost("a hero's hit points", pattern`the fight has brought (${HERO}) down to (\d+) hp`),
  cost("“barely lives”", pattern`(${HERO}) barely lives, on (\d+) hp`, ({ hp }) =>
    insist(hp <= MOST_FOR_BARELY, `${hp} hp is not barely living`),
  ),
  cost("“hangs on”", pattern`(${HERO}) hangs on at (\d+) hp`, ({ hp, max }) =>
    insist(hp * 2 < max, `${hp} of ${max} hp is not hanging on`),
  ),
  cost("“comes off worst”", pattern`(${HERO}) comes off worst, at (\d+) hp`, ({ name, hp }, fight) => {
    insist(!fight.hasDeath, `${name} comes off worst in a fight that killed another`);
    for (const [other, loss] of Object.entries<number>(fight.losses))
      insist(
        loss <= fight.losses[name] && (hpIn(fight, other) ?? hp) >= hp,
        `${other} came off worse than ${name}`,
      );
  }),
  cost("“the weakest”", pattern`the weakest now is (${HERO}), on (\d+) hp`, ({ name, hp }, fight) => {
    for (const other of aliveIn(fight)) insist(hpIn(fight, other)! >= hp, `${other} is weaker than ${name}`);
  }),
];

/** "Hild takes 5 damage", for each thing that the player entered for a hero who lives. */
function settledCosts({ turn }: Reader): string[] {
  if (!eventOf(turn, "settle")) return [];
  const steps = stepsOf(turn, "wound", "heal", "drink", "correct").filter(({ event }) => !isBite(event));
  return aliveIn(steps.at(-1)?.after ?? turn.after).flatMap((who) => {
    const own = (is: string) =>
      steps.flatMap(({ event }) => (event.is === is && event.who === who ? event : []));
    const sum = (is: string) => own(is).reduce((total, { by }) => total + by, 0);
    const amounts = { takes: sum("wound"), drinks: own("drink").length, regains: sum("heal") };
    return Object.entries(amounts).flatMap(([verb, by]) => (by ? `${who} ${verb} ${by}` : []));
  });
}

/** A settled fight is told in one order, and nothing that the player entered may be left out of it. */
export function readSettlement(reader: Reader, words: Words) {
  const [{ event, before }] = stepsOf(reader.turn, "settle") as [ReturnType<typeof stepsOf>[0]];
  let found: string[] | null;
  let gold = 0;
  if ((found = words.take`the party beats (${THINGS})(?:, and comes away with (\d+) gp)?\. ?`)) {
    reader.meets("a settled win");
    reader.allOf(thingsIn(found[0]), reader.tell("victory").kinds);
    reader.band.standing = [];
    gold = Number(found[1] ?? 0);
  } else if ((found = words.take`the party loses to (${THINGS})\. ?`)) {
    reader.meets("a settled loss");
    insist(event.winner !== "heroes" && !eventOf(reader.turn, "retreat"), "the party did not lose");
    insistSame("the living", [], aliveIn(reader.turn.after));
    reader.allOf(thingsIn(found[0]), before.beasts);
    gold = NaN;
  } else if ((found = words.take`the party comes away with (\d+) gp\. ?`)) {
    reader.meets("settled gold");
    gold = Number(found[0]);
  }
  // The dead come away with nothing, and the ending counts what they had.
  if (!Number.isNaN(gold)) insistEqual("gold", gold, gainsOf(reader.turn, "won").gold);

  const costs: string[] = [];
  while ((found = words.take`(${HERO}) (${DEED}(?:${AND}${DEED})*)(?:; |\. ?)`)) {
    reader.meets("a settled cost");
    const [who] = reader.actors(found[0]);
    for (const [verb, count = ""] of itemsIn(found[1]).map((deed) => deed.split(" ")))
      costs.push(`${who} ${verb} ${countOf(count)}`);
  }
  insistSame("what the fight cost", costs, settledCosts(reader));
  if ((found = words.take`(${HEROES}) (?:is|are) killed\. ?`)) {
    reader.meets("settled deaths");
    reader.die(found[0], "a settled fight");
  }
}

/** "Once battle is joined, …" is only for the first that is told of a fight. */
export function readJoining(reader: Reader, words: Words) {
  if (!words.take`${JOINING}, `) return;
  reader.notes("the start of a fight");
  insist(!fightOf(reader).isResumed, "a fight that was resumed is told as a new one");
  insist(MOMENTS.some(([, start]) => words.peek(start)) && fightOf(reader).rounds > 0, "no blow follows");
}

function withdraw(reader: Reader, is: string, foes?: string, to?: string) {
  const happening = reader.tell(is);
  reader.allOf(thingsIn(foes), happening.kinds);
  insistPlace(to ?? "outside", happening.to, "where the party goes");
  reader.at = happening.to;
}

export const BLOWS: Form[] = [
  [
    "kills that follow",
    pattern`(?:then|next,|after that,|now) (${HEROES}) ${KILLS} (${THINGS})( each)?`,
    (reader, found, words) => {
      insist(reader.latest, "nothing came before");
      readKills(reader, found, words);
    },
  ],
  ...MOMENTS,
  ["a flight", pattern`(${THINGS}) ${FLEES}`, (reader, [foes]) => readFlight(reader, thingsIn(foes))],
  ...COSTS,
];

export const WITHDRAWALS: Form[] = [
  [
    "falling back",
    pattern`${RETREATS} from (${THINGS}) to (${PLACE})`,
    (reader, [foes, to]) => withdraw(reader, "retreat", foes, to),
  ],
  [
    "running for the way out",
    pattern`the party runs from (${THINGS}) for the way out`,
    (reader, [foes]) => withdraw(reader, "retreat", foes),
  ],
  ...[
    pattern`(?:step by step, )?the party backs away from (${THINGS}), to (${PLACE})`,
    pattern`leaving (${THINGS}) alone, the party goes back to (${PLACE})`,
    pattern`keeping clear of (${THINGS}), the party withdraws to (${PLACE})`,
  ].map((start): Form => [
    "backing away",
    start,
    (reader, [foes, to]) => withdraw(reader, "backing", foes, to),
  ]),
];
