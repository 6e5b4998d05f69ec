// Games as today's code writes them. Each action is recorded as the plugin records it, so that every fence has the
// version that it would have in a note.
import { readdirSync, readFileSync } from "node:fs";
import { BOX } from "../../src/box/rulebook";
import { setText } from "../../src/dungeon/names";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { BOX_IN_TAVERN } from "../../src/plugin/games/box/tavern";
import { type GameEvent, readEvents } from "../../src/save/events";
import { bodyOf, editBody } from "../../src/save/fence";
import { fencesOf } from "../../src/save/locate";
import { recordAction, undoAction } from "../../src/save/record";
import { playable, readGame, type Rulebook } from "../../src/save/replay";
import {
  BOARDS,
  boxHeader,
  boxPlayer,
  CAMPAIGNS,
  dungeonHeader,
  dungeonPlayer,
  DUNGEONS,
  nextFence,
} from "../truth/games";
import type { State } from "./facts";

const FIXTURES = "test/fixtures/version-3";

export interface Game {
  name: string;
  rules: Rulebook<State, GameEvent>;
  /** The fence at each moment of its life. */
  fences: (readonly string[])[];
}

/** Plays from `start` until `play` has no more, and then takes every action back, since Undo can lower the version. */
function played<Kind extends State, Event extends GameEvent>(
  name: string,
  rules: Rulebook<Kind, Event>,
  start: readonly string[],
  play: (state: Kind) => readonly Event[] | null,
) {
  let game = playable(readGame(rules, start));
  const fences = [start];
  const edit = (edits: Parameters<typeof editBody>[1]) => {
    game = playable(readGame(rules, editBody(game.body, edits), game));
    fences.push(game.body);
  };
  for (let events = play(game.state); events; events = play(game.state))
    edit(recordAction(rules, game, events));
  const last = game;
  while (game.actions.length > 0) edit(undoAction(rules, game));
  return { name, rules: rules as never as Game["rules"], fences, last };
}

/** Plays actions that are written out. */
function scripted<Kind extends State, Event extends GameEvent>(
  name: string,
  rules: Rulebook<Kind, Event>,
  start: readonly string[],
  log: string[],
) {
  const left = [...log];
  return played(name, rules, start, (state) => {
    const line = left.shift();
    if (line === undefined) return null;
    const events = readEvents(rules.grammar, line) as never as Event[];
    for (const event of events) rules.apply(state, event);
    return events;
  });
}

async function* seededDungeons(): AsyncGenerator<Game> {
  for (const number of [...DUNGEONS, ...CAMPAIGNS]) {
    let start: string[] | null = await dungeonHeader(number);
    for (let count = 0; start;) {
      const game = played(
        `dungeon ${number}, expedition ${count + 1}`,
        DUNGEON,
        start,
        dungeonPlayer(number, count),
      );
      const { body, parsed, state } = game.last;
      start = nextFence(number, state, ++count);
      if (start) game.fences.push(editBody(body, setText(parsed, "next", "[[The next one]]")));
      yield game;
    }
  }
}

function* seededBoards(): Generator<Game> {
  for (const number of BOARDS) yield played(`board ${number}`, BOX, boxHeader(number), boxPlayer(number));
  for (const [number, hero] of READY_PARTY.entries()) {
    const start = BOX_IN_TAVERN.newBoard(`tavern-${number}`, hero, number === 2);
    yield played(`tavern board ${number}`, BOX, start, boxPlayer(number));
  }
}

/** In a long game the first new thing raises the version, and so hides whether a later one would have. */
function* oneThingEach(): Generator<Game> {
  const hero = (at: number) => READY_PARTY.slice(at, at + 1).map((one) => `hero: ${writeHero(one)}`);
  const start = [
    "version: 1",
    "seed: amber-fox-41",
    "hero: Ann, note [[Ann]], hp 20, ac 14, attack +2, damage 1d6, save 13",
  ];
  const either = {
    counter: ["counter Torch, now 6, each room"],
    receipt: ["gain, xp 30", "share Ann, xp 30; receipt Ann, number no4v-gb5i"],
    card: ["hurt Ann, by 2, hp 18"],
  };
  const dungeonOnly = {
    joining: ["join Bea, hp 9, ac 12, attack +1, damage 1d4, save 12"],
    gear: ["gain, item Mask, does +1 AC", "give Mask, who Ann, wears +1 AC"],
    answer: ["mean Sleep gas, step Trap, as only these words"],
  };
  for (const [name, log] of Object.entries(either)) yield scripted(`a board's ${name}`, BOX, start, log);
  for (const [name, log] of Object.entries({ ...either, ...dungeonOnly }))
    yield scripted(`a dungeon's ${name}`, DUNGEON, start, log);
  const left = scripted("a next expedition", DUNGEON, [...start, ...hero(0)], ["gain, gold 5", "leave"]);
  left.fences.push(editBody(left.last.body, setText(left.last.parsed, "next", "[[The next one]]")));
  yield left;
}

function* fixtures(): Generator<Game> {
  for (const name of readdirSync(FIXTURES)) {
    for (const rules of [BOX, DUNGEON] as never as Game["rules"][]) {
      for (const fence of fencesOf(readFileSync(`${FIXTURES}/${name}`, "utf8"), rules.language)) {
        const game = played(name, rules, bodyOf(fence), () => null);
        // A sync can bring the first lines of a log without the rest.
        const cut = game.last.parsed.actions.map(({ line }) => game.last.body.slice(0, line));
        yield { ...game, fences: [...game.fences, ...cut] };
      }
    }
  }
}

export async function* games(): AsyncGenerator<Game> {
  yield* oneThingEach();
  yield* fixtures();
  yield* seededBoards();
  yield* seededDungeons();
}
