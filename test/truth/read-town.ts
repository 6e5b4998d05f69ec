// The Story style's sentences for a visit to town.
import { AND, HAUL, HERO, HEROES, THINGS, haulIn, itemsIn, kindOf, kindsIn, thingsIn } from "./english";
import { gainsOf } from "./read-haul";
import { type Form, type Reader, insistHaul } from "./reader";
import { aliveIn, eventOf } from "./replay";
import { effectOf } from "./tables";
import { type Words, insist, insistEqual, insistSame, pattern } from "./words";

function tellAll(reader: Reader, is: string) {
  insist(eventOf(reader.turn, "town"), "the party is not at the market");
  return reader.due.filter((one) => one.is === is).map(() => reader.tell(is));
}

function readArrival(reader: Reader, [names, haul]: string[]) {
  const { gold, potions } = reader.tell("arrive");
  insistSame("those who come to town", itemsIn(names), aliveIn(reader.turn.after));
  insistHaul(haulIn(haul), { gold, potions, items: [] });
  reader.alive = new Set(itemsIn(names));
}

function readTrade(reader: Reader, is: string, things?: string, gold?: string) {
  const deals = tellAll(reader, is);
  insistSame(
    `what the party ${is}s`,
    kindsIn(thingsIn(things)),
    deals.map(({ item }) => kindOf(item)),
  );
  insistEqual(
    "the price",
    gold,
    deals.reduce((sum, deal) => sum + deal.gold, 0),
  );
}

function readSelling(reader: Reader, [things, gold]: string[], words: Words) {
  readTrade(reader, "sell", things, gold);
  const bought = words.take`\. it buys (${THINGS}),? for (\d+) gp`;
  if (bought) readTrade(reader, "buy", bought[0], bought[1]);
}

function readHiring(reader: Reader, [names]: string[]) {
  insistSame(
    "the recruits",
    itemsIn(names),
    tellAll(reader, "join").map(({ who }) => who),
  );
  for (const who of itemsIn(names)) reader.alive.add(who);
}

/** A hero wears one thing for each bonus, and keeps only the last that they are given. */
function readGifts(reader: Reader, first: string[], words: Words) {
  const told: string[] = [];
  for (let part: string[] | null = first; part; part = words.take`${AND}(${HEROES}) (${THINGS})( each)?`) {
    const heroes = reader.actors(part[0]);
    insist(heroes.length > 1 === Boolean(part[2]), `“${part[0]} … ${part[1]}” does not say whose they are`);
    for (const kind of kindsIn(thingsIn(part[1]))) told.push(...heroes.map((who) => `${who} ${kind}`));
  }
  const kept = new Map<string, string>();
  for (const { who, item, wears } of tellAll(reader, "give")) {
    insistEqual("what it adds", wears, effectOf(item));
    kept.set(`${who} ${wears.split(" ").at(-1)}`, `${who} ${kindOf(item)}`);
  }
  insistSame("the gifts", told, [...kept.values()]);
}

function prize(result: string): Form[2] {
  return (reader, [name, gem], words) => {
    reader.tell("prize", { result, who: reader.actors(name)[0] });
    insistHaul(haulIn(gem), gainsOf(reader.turn, "won"));
    const { before, after } = reader.turn;
    insistSame(
      "the heroes' hit points",
      after.heroes.map(({ hp }) => hp),
      before.heroes.map(({ hp }) => hp),
    );
    if (result !== "won" && !words.takeText(" comes out unharmed. Varto says his thanks, and moves on"))
      words.giveUp();
  };
}

const FORMS: Form[] = [
  ["coming to town", pattern`(?:the party|(${HEROES})) comes? back to town(?: with (${HAUL}))?`, readArrival],
  ["selling in town", pattern`in the market, the party sells (${THINGS}),? for (\d+) gp`, readSelling],
  [
    "buying",
    pattern`in the market, the party buys (${THINGS}),? for (\d+) gp`,
    (reader, [things, gold]) => readTrade(reader, "buy", things, gold),
  ],
  ["hiring", pattern`(${HEROES}) signs? on, to fill the party's ranks`, readHiring],
  ["gifts", pattern`(${HEROES}) gets? (${THINGS})( each)?`, readGifts],
  [
    "taking up a quest",
    pattern`the party takes up a quest: ([^.]+)`,
    (reader, [quest]) => insistEqual("the quest", reader.tell("town", { quest }).quest, reader.game.quest),
  ],
  [
    "the tavern",
    pattern`in the tavern, Varto sets his box on the table, and (${HERO}) lifts the lid`,
    (reader, [name]) => reader.tell("tavern", { who: reader.actors(name)[0] }),
  ],
  [
    "a win in the box",
    pattern`(${HERO}) finds the way through the box, and comes out(?: with (${HAUL}))?`,
    prize("won"),
  ],
  ["a loss in the box", pattern`the box is too much for (${HERO}), who`, prize("lost")],
  ["giving up in the box", pattern`(${HERO}) gives up on the box, and`, prize("left")],
];

export const TOWN = FORMS.map(([kind, start, check]): Form => [
  kind,
  start,
  (reader, found, words) => {
    insist(reader.turn.after.isInTown, "the party is not in town");
    check(reader, found, words);
  },
]);
