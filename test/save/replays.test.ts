import { expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { seededDie } from "../../src/dice/seeded";
import type { DungeonEvent } from "../../src/dungeon/events";
import { printMap } from "../../src/dungeon/map/print";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { editBody } from "../../src/save/fence";
import { dropLastAction, recordAction } from "../../src/save/record";
import { type Replay, playable, readGame } from "../../src/save/replay";
import { Replays } from "../../src/save/replays";
import { simpleAction } from "../play";
import { run } from "../run";

const snapshot = ({ state, actions, seed, parsed, fault }: Replay<Dungeon, DungeonEvent>) => [
  state && [state.party, state.ended, state.here.foes, printMap(state, "", "gm")],
  { actions, seed, parsed, fault },
];

test("through actions, undos and abandoned actions, a kept reading is what a fresh one would be", () => {
  const [replays, die] = [new Replays(), seededDie("replays")];
  let body = ["seed: kept", ...READY_PARTY.map((hero) => `hero: ${writeHero({ ...hero, hp: 200 })}`)];
  for (let step = 0; step < 120; step++) {
    const game = playable(replays.take(DUNGEON, body));
    const choice = die(6);
    if (choice === 1) body = editBody(body, dropLastAction(game.parsed));
    else {
      const events = run(playDungeon(game.state, simpleAction(game.state)), unattended(die));
      if (choice > 2) {
        body = editBody(body, recordAction(DUNGEON, game, events));
        replays.advance(DUNGEON, game, body, game.seed);
        expect(replays.read(DUNGEON, body).state).toBe(game.state);
      }
    }
    expect(snapshot(replays.read(DUNGEON, body))).toEqual(snapshot(readGame(DUNGEON, body)));
  }
  expect(readGame(DUNGEON, body).state?.map.rooms.length).toBeGreaterThan(10);
});

test("a state that one action has taken is never handed to another", () => {
  const [replays, body] = [new Replays(), ["seed: kept"]];
  expect(replays.take(DUNGEON, body).state).not.toBe(replays.take(DUNGEON, body).state);
});
