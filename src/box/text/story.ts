// A short account of a finished game: the way taken, the fights, the end and the gem.
import { called } from "../../english/nouns";
import { listed, listedApart, pluralInWords, present, quoted, sentence, spaced } from "../../english/words";
import { atLineStart, callout, literal, withLinks } from "../../markdown/write";
import { asSentence, withXp } from "../../party/clauses";
import { type Room, START, fileOf, rankOf } from "../board";
import type { Box } from "../state";
import type { Deed, Met } from "../summary";
import { nounOfMet } from "./events";

const DEEDS_A_SENTENCE = 3;
const LINKS = ["Later, ", "After that, ", "Then "];

/** The rooms at which the way turns, with every side trip taken out of it. */
function tellWay({ path }: Box): string {
  const way: Room[] = [];
  for (const room of path) way.splice(way.includes(room) ? way.indexOf(room) : way.length, Infinity, room);
  const turns = way.filter((_, at) => {
    const [before, after] = [way[at - 1], way[at + 1]];
    return before && after && rankOf(before) !== rankOf(after) && fileOf(before) !== fileOf(after);
  });
  const aside = new Set(path).size - way.length;
  const by = turns.length > 0 ? ` by ${listed(turns)}` : "";
  return `the way runs from ${START}${by} to ${way.at(-1) ?? START}${aside > 0 ? `, with ${pluralInWords(aside, "room")} tried to the side` : ""}`;
}

/** "a goblin" when the story first has it, and "the goblin" after that. */
function nameOf(met: Met, isKnown: boolean): string {
  // A trap is never called by a proper name.
  const noun = met.isTrap ? { ...nounOfMet(met), standsAlone: false } : nounOfMet(met);
  return called(noun, isKnown ? "the" : "one", `${isKnown ? "the" : "a"} ${met.isTrap ? "trap" : "foe"}`);
}

function isToldOf(deeds: readonly Deed[], room: Room): boolean {
  return deeds.some((deed) => deed.how !== "said" && deed.room === room);
}

function tellDeed(deed: Exclude<Deed, { how: "said" }>, earlier: readonly Deed[]): string {
  const verbs = {
    felled: "fells",
    won: "beats",
    fled: "retreats from",
    backed: "backs away from",
    disarmed: "disarms",
    parted: "parts in peace from",
    avoided: "gets past",
    sprung: "sets off",
  };
  const verb = deed.how === "suffered" ? `takes ${deed.damage} damage from` : verbs[deed.how];
  return `${verb} ${nameOf(deed.met, deed.how === "disarmed" || isToldOf(earlier, deed.room))} in ${deed.room}`;
}

function tellDeeds(deeds: readonly Deed[], name: string): string[] {
  const sentences: string[] = [];
  let waiting: string[] = [];
  let told = 0;
  const flush = (): void => {
    const list = waiting.length > 2 ? listedApart(waiting) : listed(waiting);
    if (list) sentences.push(`${told++ === 0 ? "" : LINKS[(told - 2) % LINKS.length]}${name} ${list}.`);
    waiting = [];
  };
  for (const [at, deed] of deeds.entries()) {
    if (deed.how !== "said") waiting.push(tellDeed(deed, deeds.slice(0, at)));
    if (deed.how === "said" || waiting.length === DEEDS_A_SENTENCE) flush();
    if (deed.how === "said") sentences.push(sentence(withLinks(deed.text)));
  }
  flush();
  return sentences;
}

export function boxStory(box: Box): string {
  const { hero, party, outcome, gem, at } = box;
  const { deeds, closest, potions, gold, end } = box.story;
  const name = literal(hero.name);
  const cost = present(
    outcome === "won" && closest && `the closest call comes in ${closest.room}, at ${closest.hp} hp`,
    potions > 0 && `${name} drinks ${pluralInWords(potions, "potion")} on the way`,
  );
  const coin = gold > 0 ? ` and ${gold} gp in coin` : "";
  const foe = end?.met ? ` to ${nameOf(end.met, isToldOf(deeds, at))}` : "";
  const last =
    outcome === "won"
      ? `at Finish, ${name} wins a gem worth ${gem} gp${coin}, and steps out of the box unharmed`
      : `in ${at}, ${name} falls${foe}, and wakes beside the box, unharmed and with no gem`;
  const say = (clause: string): string => asSentence(clause, [hero]);
  const story = spaced(
    `${name} lifts the lid, and is drawn into the maze.`,
    say(tellWay(box)),
    ...tellDeeds(deeds, name),
    ...present(listedApart(cost), last).map(say),
    quoted(end?.text, withLinks),
  );
  return callout("varto-box", `${name} in Varto's box`, [atLineStart(story + withXp(party.xp))]);
}
