// Games that two devices have played on from one save.
import { BOX } from "../../src/box/rulebook";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { boxHeader, boxPlayer, dungeonHeader, dungeonPlayer } from "../truth/games";

export const GAMES = {
  box: { rules: BOX, header: boxHeader, player: boxPlayer },
  dungeon: { rules: DUNGEON, header: dungeonHeader, player: dungeonPlayer },
};

function playOn(rules, start: string[], play, actions: number) {
  let body = start;
  for (let left = actions; left > 0; left--) {
    const game = playable(readGame(rules, body));
    const events = play(game.state);
    if (!events) break;
    body = editBody(body, recordAction(rules, game, events));
  }
  return body;
}

export const logOf = (body: readonly string[]) => body.filter((line) => /^\d+\./.test(line));
export const headerOf = (body: readonly string[]) => body.filter((line) => /^\p{L}/u.test(line));

/** Null if both devices happened to make the same moves. */
export async function forked({ rules, header, player }, number: number, lengths: number[]) {
  const save = playOn(rules, await header(number), player(number), 1 + (number % 7));
  // A player with an odd number moves at random.
  const bodies = lengths.map((length, at) => playOn(rules, save, player(2 * (number + at) + 1), length));
  const [one = [], other = []] = bodies.map((body) => logOf(body).slice(logOf(save).length));
  const differ = one.some((line, at) => other[at] && other[at] !== line);
  return differ ? { save, bodies, one, other } : null;
}
