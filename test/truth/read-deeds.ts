// The Story style's sentences for actions that neither explore nor fight.
import { FACING, HERO, HEROES, ROOM, SEEN, THING, THINGS, itemsIn, kindOf, thingsIn } from "./english";
import { arrive, readEffect } from "./read-effect";
import { HAULS } from "./read-haul";
import { type Form, type Reader, insistPlace } from "./reader";
import { eventOf, eventsOf, hpIn, stepsOf } from "./replay";
import { effectOf, isLineOf } from "./tables";
import { type Words, insist, insistEqual, insistSame, pattern } from "./words";

const PARTY = `(?:the party|${HERO})`;
const HALTING = "(?:(?:calling a halt|finding a corner|with packs set down), )?";
const RESTS = "(?:rests|(?:stops|settles down) to rest|makes camp|beds down)";
const BROKEN =
  "(?:the (?:quiet|stillness) is broken|the camp is found|the rest is interrupted|then the camp is disturbed|the peace is ended|the halt is cut short)";
const PAYS =
  "(?:the party pays|to keep the peace, the party hands|opening its purse, the party counts out|rather than fight, the party gives)";
const GONE = "(, and then has the room to itself)";
const SEARCH = `(?:a search of|tapping the walls of|a draught in|a closer look at|patient work in) (${ROOM}) (?:turns up|reveals|gives away|finds|uncovers)`;

function meet(reader: Reader, is: string, fields, foes?: string, gone?: unknown) {
  if (fields.who) reader.actors(fields.who);
  reader.allOf(thingsIn(foes), reader.tell(is, fields).kinds);
  insistEqual("whether the beasts go", Boolean(gone), reader.turn.after.beasts.length === 0);
  if (!gone) return;
  reader.notes("beasts that go");
  reader.band.standing = [];
}

/** The ways of saying one thing, each with its groups in the same order. */
const ways = (kind: string, check: Form[2], ...starts: RegExp[]) =>
  starts.map((start): Form => [kind, start, check]);

const sneak =
  (result: string, gone?: boolean): Form[2] =>
  (reader, [who, foes]) =>
    meet(reader, "sneak", { who, result }, foes, gone);
const foesFirst =
  (check: Form[2]): Form[2] =>
  (reader, [foes = "", who = ""], words) =>
    check(reader, [who, foes], words);

const MEETINGS: Form[] = [
  ...ways(
    "talking in vain",
    (reader, [foes]) => meet(reader, "talk", { result: "attack" }, foes),
    pattern`the party tries to talk to (${THINGS}), and gets nowhere`,
    pattern`(?:words are wasted on|nothing that the party says will move) (${THINGS})`,
    pattern`an attempt to reason with (${THINGS}) fails`,
  ),
  ...ways(
    "a toll",
    (reader, [foes, toll]) => meet(reader, "talk", { result: "toll", toll: Number(toll) }, foes),
    pattern`a word with (${THINGS}) sets the price of passing at (\d+) gp`,
    pattern`the party speaks to (${THINGS}), and the price of passing is (\d+) gp`,
    pattern`haggling with (${THINGS}) ends at a toll of (\d+) gp`,
    pattern`after some talk with (${THINGS}), the toll stands at (\d+) gp`,
  ),
  ...ways(
    "talking past",
    (reader, [foes, gone]) => meet(reader, "talk", { result: "pass" }, foes, gone),
    pattern`(?:the party talks its way|with a few words, the party gets) past (${THINGS})${GONE}?`,
    pattern`after a parley, the party is let through by (${THINGS})${GONE}?`,
    pattern`by talking, the party avoids a fight with (${THINGS})${GONE}?`,
  ),
  ...ways(
    "winning over",
    (reader, [foes, gone]) => meet(reader, "talk", { result: "help" }, foes, gone),
    pattern`(?:with the right words, )?the party wins over (${THINGS})${GONE}?`,
    pattern`talking it over, the party makes friends with (${THINGS})${GONE}?`,
    pattern`speaking kindly, the party earns the goodwill of (${THINGS})${GONE}?`,
  ),
  [
    "paying",
    pattern`${PAYS} (\d+) gp to (${THINGS})(?:${GONE}|, and is let by)`,
    (reader, [gold, foes, gone]) => meet(reader, "pay", { gold: Number(gold) }, foes, gone),
  ],
  ...ways(
    "sneaking in vain",
    sneak("failed"),
    pattern`(${HERO}) tries to slip past (${THINGS}), and is seen`,
    pattern`(${HERO}) is caught sneaking past (${THINGS})`,
    pattern`stealth fails, and (${HERO}) is noticed by (${THINGS})`,
  ),
  ["sneaking in vain", pattern`creeping past (${THINGS}), (${HERO}) is spotted`, foesFirst(sneak("failed"))],
  ...ways(
    "sneaking past",
    sneak("done"),
    pattern`(${HERO}) leads the party past (${THINGS}), unseen`,
    pattern`with (${HERO}) in front, the party slips past (${THINGS})`,
    pattern`(${HERO}) finds a way round (${THINGS}), and nobody is seen`,
  ),
  [
    "sneaking past",
    pattern`unseen by (${THINGS}), the party creeps by behind (${HERO})`,
    foesFirst(sneak("done")),
  ],
  ...ways(
    "hiding",
    sneak("done", true),
    pattern`(${HERO}) (?:keeps the party hidden|finds cover, and the party hides) from (${THINGS}) until the room is clear`,
    pattern`(?:thanks to|at a sign from) (${HERO}), the party (?:stays hidden|hides) from (${THINGS}) until the room is clear`,
  ),
  ...ways(
    "turning on beasts",
    (reader, [foes]) => meet(reader, "rouse", {}, foes),
    pattern`the party turns on (${THINGS}) after all`,
    pattern`(?:on second thoughts|in the end|changing its mind), the party (?:turns|takes) on (${THINGS})`,
  ),
];

function readTrying(reader: Reader, [feature]: string[], words: Words) {
  const { at, words: outcome } = reader.tell("try");
  const rolled = at !== "outside" && at.kind === "room" ? at.rolled : undefined;
  insistEqual("the feature", thingsIn(feature)[0]?.kind, kindOf(rolled?.feature ?? ""));
  words.endSentence();
  insist(words.takeText(outcome), `what came of it was “${outcome}”`);
  words.takeText(": ");
  readEffect(reader, words, "try");
}

function readRest(reader: Reader, [subject, closed, name, hp]: string[]) {
  const { turn } = reader;
  reader.wholeParty(subject);
  reader.tell("rest");
  if (closed) {
    reader.notes("“every wound has closed”");
    insist(eventOf(turn, "heal"), "nobody was wounded");
    for (const { name, hp, max } of turn.after.heroes)
      insist(hp === 0 || hp === max, `${name} is still hurt`);
  }
  if (!hp) return;
  reader.notes("a rest cut short");
  const [who = ""] = reader.actors(name ?? subject);
  insist(
    eventsOf(turn, "heal").some((heal) => heal.who === who),
    `${who} did not heal`,
  );
  insistEqual(`${who}'s hit points`, hp, hpIn(turn.after, who));
}

function goIn(reader: Reader, title = "", isAfterLoss: boolean) {
  const { to } = reader.tell("return");
  insistEqual("the dungeon", title.toLowerCase(), reader.game.title.toLowerCase());
  insistEqual("whether it follows a lost party", isAfterLoss, reader.turn.entry?.isAfterLoss);
  reader.at = to;
}

function readReturning(reader: Reader, [subject, title, healed]: string[]) {
  const { entry, after } = reader.turn;
  reader.wholeParty(subject);
  insist(entry?.hasBeenIn || after.heroes.length === 0, "a new party is said to return");
  goIn(reader, title, false);
  if (healed)
    for (const { name, hp, max } of after.heroes) insist(hp === 0 || hp === max, `${name} is still hurt`);
}

function readEntering(reader: Reader, [names, title, afterLoss]: string[]) {
  reader.wholeParty(names);
  insist(!reader.turn.entry?.isSameParty, "the same party is told as a new one");
  if (afterLoss) reader.notes("“where the last party was lost”");
  goIn(reader, title, Boolean(afterLoss));
}

/** The reader knows where the stairs are, so these need no place. */
function takeStairs(reader: Reader, is: string, level: number) {
  const { at, to } = reader.tellAnywhere(is, { level });
  const stairs = reader.stairs.get(is === "descend" ? level - 1 : level);
  insist(stairs === (is === "descend" ? at : to), "the reader knows of no such stairs");
  reader.at = to;
}

function readChallenge(reader: Reader, [boss]: string[], words: Words) {
  const { kinds, at } = reader.tell("challenge");
  insistSame("the boss", [thingsIn(boss)[0]?.kind], kinds);
  reader.arrive(kinds);
  const row = reader.game.turns
    .flatMap((turn) => stepsOf(turn, "boss"))
    .find(({ before }) => before.at === at);
  const { name, text } = row?.event ?? { name: "", text: "" };
  if (text && words.takeText(`. ${text.slice(0, -1)}`)) insist(isLineOf(name, text), "not the boss's line");
}

function handle(reader: Reader, is: string, item?: string, fields = {}) {
  const happening = reader.tell(is, fields);
  insistEqual("the item", thingsIn(item)[0]?.kind, kindOf(happening.item));
  return happening;
}

function join(reader: Reader, names: string | undefined, isAlone: boolean) {
  insistEqual("whether there is a party to join", !isAlone, reader.alive.size > 0);
  for (const who of itemsIn(names)) {
    reader.tell("join", { who });
    reader.alive.add(who);
  }
}

export const DEEDS: Form[] = [
  ...MEETINGS,
  ["trying a feature", pattern`the party tries (${THING})`, readTrying],
  [
    "resting",
    pattern`${HALTING}(${PARTY}) ${RESTS}(?:( until every wound has closed)|, and (?:(${HERO}) )?(?:recovers|is back up) to (\d+) hp)?`,
    readRest,
  ],
  [
    "a broken rest",
    pattern`${BROKEN}(, with no warning,)? by (${SEEN})`,
    (reader, [sudden, beasts]) => {
      insistEqual("surprise", Boolean(sudden), eventOf(reader.turn, "surprise")?.side === "heroes");
      arrive(reader, "rest", beasts);
    },
  ],
  [
    "beasts drawn by a search",
    pattern`the noise of the search draws (${SEEN})`,
    (reader, [beasts]) => arrive(reader, "search", beasts),
  ],
  [
    "beasts on the way out",
    pattern`on the way out, the party runs into (${SEEN})`,
    (reader, [beasts]) => arrive(reader, "wander", beasts),
  ],
  ...HAULS,
  ["returning", pattern`(${PARTY}) returns to ([^,.]+)(, rested and healed)?`, readReturning],
  ["entering", pattern`(${HEROES}) enters? ([^,.]+)(, where the last party was lost)?`, readEntering],
  [
    "going down",
    pattern`the party (?:goes|takes the stairs) down to level (\d+)`,
    (reader, [level]) => takeStairs(reader, "descend", Number(level)),
  ],
  [
    "going up",
    pattern`the party climbs back to level (\d+)`,
    (reader, [level]) => takeStairs(reader, "ascend", Number(level)),
  ],
  [
    "advancing",
    pattern`(?:every hero|(${HEROES})) advances?, and (?:each )?gains (\d+) hp and \+(\d+) attack`,
    (reader, [names, hp, attack]) => {
      for (const who of names ? reader.actors(names) : reader.alive)
        reader.tell("advance", { who, hp: Number(hp), attack: Number(attack) });
    },
  ],
  [
    "a secret door",
    pattern`${SEARCH} a secret door, to the (${FACING})`,
    (reader, [room, facing]) => {
      const { searched } = reader.tellAnywhere("secret", { facing });
      insistPlace(room, searched, "the room searched");
      // Whoever reads this takes the party to be in that room.
      reader.at = searched;
    },
  ],
  [
    "beasts that clear out",
    pattern`(${THINGS}) clears? out, wanting no part in what comes`,
    (reader, [foes]) => {
      reader.allOf(thingsIn(foes), reader.tell("flight").kinds);
      reader.band.standing = [];
    },
  ],
  ["facing the boss", pattern`the party steps up to (${THING})`, readChallenge],
  ["joining", pattern`(${HEROES}) joins? the party`, (reader, [names]) => join(reader, names, false)],
  [
    "taking up the adventure",
    pattern`(${HEROES}) takes? up the adventure`,
    (reader, [names]) => join(reader, names, true),
  ],
  [
    "departing",
    pattern`(${HERO}) leaves the party`,
    (reader, [name]) => reader.alive.delete(reader.tell("depart", { who: reader.actors(name)[0] }).who),
  ],
  [
    "wearing",
    pattern`(${HERO}) (?:takes charge of|is fitted out with|claims|is handed) (${THING}), for (\+\d+ \w+)`,
    (reader, [name, item, wears]) => {
      const gift = handle(reader, "give", item, { who: reader.actors(name)[0], wears });
      insistEqual("what it adds", wears, effectOf(gift.item));
    },
  ],
  [
    "giving",
    pattern`(${HERO}) takes charge of (${THING})`,
    (reader, [name, item]) => handle(reader, "give", item, { who: reader.actors(name)[0], wears: undefined }),
  ],
  [
    "using",
    pattern`(${HERO}) uses (up )?(${THING})`,
    (reader, [name, up, item]) =>
      handle(reader, "use", item, { who: reader.actors(name)[0], spent: up && "yes" }),
  ],
  ["dropping", pattern`the party leaves (${THING}) behind`, (reader, [item]) => handle(reader, "drop", item)],
  [
    "selling",
    pattern`the party sells (${THING}) for (\d+) gp`,
    (reader, [item, gold]) => handle(reader, "sell", item, { gold: Number(gold) }),
  ],
  ["deaths by venom", pattern`(${HEROES}) dies? of venom`, (reader, [names]) => reader.die(names, "venom")],
  ["a death by hand", pattern`(${HEROES}) dies?`, (reader, [names]) => reader.die(names, "the player")],
  [
    "a revival",
    pattern`(${HERO}) lives after all, with (\d+) hp`,
    (reader, [who, hp]) => reader.alive.add(reader.tellAnywhere("revival", { who, hp: Number(hp) }).who),
  ],
];
