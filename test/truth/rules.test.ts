// What must hold after every event and every action of the seeded games.
import { describe, expect, test, vi } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { type Box, applyToBox, foesIn } from "../../src/box/state";
import { applyToDungeon } from "../../src/dungeon/apply";
import { isFighting, legalActions, legalEnds } from "../../src/dungeon/legal";
import { release1Entry } from "../../src/dungeon/release-1/entry";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { isWipedOut } from "../../src/dungeon/step-context";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { appendBlock } from "../../src/markdown/insert";
import type { Fence } from "../../src/markdown/scanner";
import { applyEdits } from "../../src/markdown/text";
import { type Fighter, type Party, living } from "../../src/party/party";
import { type GameEvent, writeEvents } from "../../src/save/events";
import { bodyOf, editFence, makeFence } from "../../src/save/fence";
import { OWN_NOTE, blanksAround, markEntry, removeEntry } from "../../src/save/journal";
import { fencesOf } from "../../src/save/locate";
import { recordAction, undoAction } from "../../src/save/record";
import { type Rulebook, playable, readGame } from "../../src/save/replay";
import { FULL } from "../full";
import { difference } from "./difference";
import {
  BOARDS,
  CAMPAIGNS,
  DUNGEONS,
  boxHeader,
  boxPlayer,
  dungeonHeader,
  dungeonPlayer,
  nextFence,
} from "./games";

vi.setConfig({ testTimeout: FULL ? 1_800_000 : 300_000 });

const BLOWS = ["round", "ambush", "miss", "retreat"];
const isBlow = (event) => BLOWS.includes(event.is) || (event.is === "wound" && event.from);

/** The only events that may make each thing fewer. */
const TAKEN_BY = {
  beasts: ["wound", "settle", "morale", "pass", "meet", "end"],
  treasures: ["take"],
  heroes: ["depart"],
  alive: ["wound", "drain", "correct", "depart"],
  items: ["use", "call", "drop", "sell", "abandon"],
  gold: ["pay", "buy", "tally", "abandon"],
  potions: ["drink", "tally", "abandon"],
  xp: ["tally", "abandon"],
};

/** Varto's rolls for or against a hero. */
const VARTOS =
  "surprise round ambush miss wound heal save morale pick rest venom acid drain advance wander harm talk sneak".split(
    " ",
  );

function rollsAgainst({ isOwnSystem }: Party, events): string[] {
  // Beasts that were got past clear out before a boss, and no die decides that.
  const rolled = events.filter(
    ({ is }) => VARTOS.includes(is) && !(is === "morale" && events.some((one) => one.is === "challenge")),
  );
  return isOwnSystem ? rolled.map(({ is }) => `${is} under the player's own system`) : [];
}

function census({ heroes, items, gold, potions, xp }: Party, beasts: number, treasures = 0) {
  return {
    beasts,
    treasures,
    heroes: heroes.length,
    alive: living(heroes).length,
    items: items.length,
    gold,
    potions,
    xp,
  };
}

function dungeonCensus({ party, levels }: Dungeon) {
  let [beasts, treasures] = [0, 0];
  for (const { entrance, rooms, passages, goal } of levels) {
    beasts += goal?.boss ? 1 : 0;
    for (const place of [entrance, ...rooms, ...passages]) {
      beasts += living(place.foes).length;
      for (const { number = 1 } of place.kind === "room" ? place.unmetBeasts : []) beasts += number;
      treasures += place.kind === "room" ? place.treasures.length : 0;
    }
  }
  return census(party, beasts, treasures);
}

/** Returns what is wrong with one action, which `apply` plays on a state of its own. */
function faultsIn(events, inFight: boolean, fighters: () => Fighter[], count: () => object, apply): string[] {
  const faults: string[] = [];
  let [before, inRound, unmet] = [count(), [] as string[], 0];
  for (const event of events) {
    const alive = living(fighters()).map(({ name }) => name);
    // On a tie, those just slain were striking at the same moment.
    if (BLOWS.includes(event.is) && event.is !== "miss") inRound = event.first === "both" ? alive : [];
    if (isBlow(event) && !inFight) faults.push(`${event.is} outside a fight`);
    if (event.from && isBlow(event) && ![...alive, ...inRound].includes(event.from))
      faults.push(`${event.from} is dead`);
    if (["wound", "miss", "drink", "heal"].includes(event.is) && !alive.includes(event.who))
      faults.push(`${event.is} of ${event.who}, who is dead`);
    apply(event);
    const after = count();
    for (const [thing, keywords] of Object.entries(TAKEN_BY))
      if (after[thing] < before[thing] && !keywords.includes(event.is))
        faults.push(`${event.is} takes ${thing} away`);
    // The first to be met takes a room's beasts off its list, and the rest must follow.
    if (event.is === "meet") unmet += before["beasts"] - after["beasts"];
    before = after;
  }
  return unmet > 0 ? [...faults, `${unmet} beasts were never met`] : faults;
}

const fenceIn = (note: string, { language }: { language: string }) => fencesOf(note, language)[0] as Fence;

/**
 * Plays a game in a note as the plugin does, and undoes each action on a copy. A state is read from the note alone,
 * and each reading is held against the state that was played. So a note that is given back gives back its state.
 */
function playInNote<State extends object, Event extends GameEvent>(
  rules: Rulebook<State, Event>,
  header: string[],
  play: (state: State) => Event[] | null,
  entryOf: (state: State) => string,
  check: (events: Event[]) => string[],
) {
  let note = `My own words.\n\n${makeFence(rules.language, header)}\n\nAnd more of them.\n`;
  let game = playable(readGame(rules, bodyOf(fenceIn(note, rules))));
  const { state } = game;
  const seen: string[] = [];
  for (let events = play(state); events; events = play(state)) {
    const where = `${game.seed}, action ${game.actions.length + 1}: ${writeEvents(rules.grammar, events)}`;
    expect(check(events), where).toEqual([]);
    const entry = entryOf(state);
    const added = entry ? [appendBlock(note, entry)] : [];
    const marks = added.map(({ from, insert }) => ({
      ...markEntry(OWN_NOTE, entry, note, () => from),
      blanks: blanksAround(entry, insert),
    }));
    const edits = recordAction(rules, { ...game, state }, [...events, ...marks]);
    const written = applyEdits(note, [...editFence(note, fenceIn(note, rules), edits), ...added]);

    const fence = fenceIn(written, rules);
    const next = playable(readGame(rules, bodyOf(fence), game));
    expect(difference(next.state, state), where).toBeNull();
    const removals = marks.flatMap((mark) => removeEntry(written, mark) ?? []);
    const undone = applyEdits(written, [...editFence(written, fence, undoAction(rules, next)), ...removals]);
    expect(undone, where).toBe(note);
    [note, game] = [written, next];
    seen.push(...events.map(({ is }) => is));
  }
  return seen;
}

describe("no blow falls outside a fight, nothing vanishes without an event, and Undo gives back the state and the note", () => {
  test("in the dungeon", async () => {
    const seen = new Set<string>();
    const playExpedition = (number: number, header: string[], played = 0) => {
      const { state: own, actions } = playable(readGame(DUNGEON, header));
      for (const { is } of actions.flat()) seen.add(is);
      const check = (events) => [
        ...rollsAgainst(own.party, events),
        ...faultsIn(
          events,
          isFighting(own),
          () => [...own.here.foes, ...own.party.heroes],
          () => dungeonCensus(own),
          (event) => applyToDungeon(own, event),
        ),
      ];
      const entryOf = (dungeon: Dungeon) => {
        const entry = (number % 5 === 0 ? fullEntry : storyEntry)(dungeon);
        // Otherwise Undo would look for an entry of release 1's, and warn that it is missing.
        expect(entry === "" && release1Entry(dungeon)).toBeFalsy();
        // The party waits for a hero who is in Varto's box.
        if (dungeon.campaign?.inBox) expect(legalEnds(dungeon)).toEqual([]);
        else expect(legalActions(dungeon).length + legalEnds(dungeon).length > 0).toBe(!isWipedOut(dungeon));
        return entry;
      };
      for (const is of playInNote(DUNGEON, header, dungeonPlayer(number, played), entryOf, check))
        seen.add(is);
      const next = nextFence(number, own, played + 1);
      if (next) playExpedition(number, next, played + 1);
    };
    for (const number of [...DUNGEONS, ...CAMPAIGNS]) playExpedition(number, await dungeonHeader(number));
    // These come of heroes' notes, a player's own rules, a limit on rooms, the stock, a player who stops, and the journal itself.
    const elsewhere = [
      "mean",
      "update",
      "share",
      "receipt",
      "paid",
      "hazard",
      "trigger",
      "seal",
      "stop",
      "journal",
    ];
    expect(Object.keys(DUNGEON.grammar).filter((keyword) => !seen.has(keyword))).toEqual(elsewhere);
  });

  test("in the box", () => {
    const seen = BOARDS.flatMap((number) => {
      const own: Box = playable(readGame(BOX, boxHeader(number))).state;
      const check = (events) => [
        ...rollsAgainst(own.party, events),
        ...faultsIn(
          events,
          living(foesIn(own, own.at)).length > 0,
          () => [...foesIn(own, own.at), own.hero],
          () => census(own.party, living([...own.foes.values()].flat()).length),
          (event) => applyToBox(own, event),
        ),
      ];
      return playInNote(BOX, boxHeader(number), boxPlayer(number), () => "", check);
    });
    expect(seen).toEqual(
      expect.arrayContaining(["win", "lose", "retreat", "drink", "settle", "disarm", "heal"]),
    );
  });
});
