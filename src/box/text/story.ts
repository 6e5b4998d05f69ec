// A short account of a finished game: the way taken, the fights, the end and the gem.
import { type Noun, nounOf } from "../../english/nouns";
import { listed, listedApart, pluralInWords, present, sentence } from "../../english/words";
import { FIGHT_EVENTS } from "../../fight/events";
import { asSentence, closestCall, withXp } from "../../fight/story";
import { atLineStart, callout, literal, withLinks } from "../../markdown/write";
import { belongsTo } from "../../save/events";
import { type Room, START, fileOf, rankOf } from "../board";
import type { Box, BoxEvent } from "../state";
import { nounIn } from "./events";

const DEEDS_A_SENTENCE = 3;
const LINKS = ["Further in, ", "After that, ", "Then "];

/** Something that the hero does, such as "fells a goblin in B2", or else a sentence of the player's own. */
type Deed = { does: string } | { own: string };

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

/** What was done in each room, in order, and what the hero last met. */
function deedsOf({ hero }: Box, actions: readonly BoxEvent[][]): { deeds: Deed[]; last: string } {
  const deeds: Deed[] = [];
  const met = new Map<Room, { noun: Noun; isTrap: boolean; told: boolean }>();
  let room = START;
  const tell = (words: (thing: string) => string, definite = false): void => {
    const here = met.get(room);
    const { noun = nounOf({ name: "Foe" }), told = false } = here ?? {};
    deeds.push({ does: `${words((told || definite ? noun.the : noun.one) ?? noun.written)} in ${room}` });
    if (here) here.told = true;
  };
  for (const events of actions) {
    const isLast = events.some(({ is }) => is === "lose");
    for (const event of events) {
      const isTrap = met.get(room)?.isTrap === true;
      if (event.is === "enter") room = event.room;
      else if (event.is === "meet" || event.is === "spot" || event.is === "spring")
        met.set(room, { noun: nounIn(event), isTrap: event.is !== "meet", told: false });
      else if (event.is === "retreat" && !isLast) tell((foe) => `retreats from ${foe}`);
      else if (event.is === "back") tell((trap) => `backs away from ${trap}`);
      else if ((event.is === "disarm" && event.result === "done") || (event.is === "settle" && event.trap))
        tell((trap) => `disarms ${trap}`, true);
      else if (event.is === "settle" && event.winner === "heroes") tell((foe) => `beats ${foe}`);
      else if (event.is === "wound" && event.who !== hero.name && event.hp <= 0)
        tell((foe) => `fells ${foe}`);
      else if (event.is === "wound" && isTrap && event.hp > 0)
        tell((trap) => `takes ${event.by} damage from ${trap}`);
    }
    for (const event of isLast ? [] : events)
      if (event.is === "settle" && event.text) deeds.push({ own: sentence(withLinks(event.text)) });
  }
  const { noun, told } = met.get(room) ?? {};
  return { deeds, last: noun ? ((told ? noun.the : noun.one) ?? noun.written) : "" };
}

function tellDeeds(deeds: readonly Deed[], name: string): string[] {
  const sentences: string[] = [];
  let [waiting, told] = [[] as string[], 0];
  const flush = (): void => {
    const list = waiting.length > 2 ? listedApart(waiting) : listed(waiting);
    if (list) sentences.push(`${told++ === 0 ? "" : LINKS[(told - 2) % LINKS.length]}${name} ${list}.`);
    waiting = [];
  };
  for (const deed of deeds) {
    if ("does" in deed) waiting.push(deed.does);
    if ("own" in deed || waiting.length === DEEDS_A_SENTENCE) flush();
    if ("own" in deed) sentences.push(deed.own);
  }
  flush();
  return sentences;
}

export function boxStory(box: Box, actions: readonly BoxEvent[][]): string {
  const { hero, party, outcome, gem, at } = box;
  const name = literal(hero.name);
  const events = actions.flat();
  const { deeds, last } = deedsOf(box, actions);
  const call =
    outcome === "won"
      ? closestCall(
          events.filter((event) => belongsTo(FIGHT_EVENTS, event)),
          [hero],
        )?.wound
      : undefined;
  const callRoom =
    call &&
    events
      .slice(0, events.indexOf(call))
      .filter((event) => event.is === "enter")
      .at(-1)?.room;
  const drunk = events.filter(({ is }) => is === "drink").length;
  const cost = present(
    callRoom && `the closest call comes in ${callRoom}, at ${call.hp} hp`,
    drunk > 0 && `${name} drinks ${pluralInWords(drunk, "potion")} on the way`,
  );
  const gold = party.gold > 0 ? ` and ${party.gold} gp in coin` : "";
  const end =
    outcome === "won"
      ? `at Finish, ${name} wins a gem worth ${gem} gp${gold}, and steps out of the box unharmed`
      : `in ${at}, ${name} falls${last && ` to ${last}`}, and wakes beside the box, unharmed and with no gem`;
  const say = (clause: string): string => asSentence(clause, [hero]);
  const sentences = [
    `${name} lifts the lid, and is drawn into the maze.`,
    say(tellWay(box)),
    ...tellDeeds(deeds, name),
    ...present(listedApart(cost), end).map(say),
    ...(actions.find((action) => action.some(({ is }) => is === "lose" || is === "win")) ?? []).flatMap(
      (event) => (event.is === "settle" && event.text ? [sentence(withLinks(event.text))] : []),
    ),
  ];
  return callout("varto-box", `${name} in Varto's box`, [
    atLineStart(sentences.join(" ") + withXp(party.xp)),
  ]);
}
