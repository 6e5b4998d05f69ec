// What release 2 logged for a fight that the player settled in its form. Such logs must still be read and told.
import { wayBack } from "../src/box/play";
import { type Box, foesIn } from "../src/box/state";
import { retreatRoom } from "../src/dungeon/legal";
import type { Dungeon } from "../src/dungeon/state";
import type { PartyAction } from "../src/party/events";
import { type Party, living, named } from "../src/party/party";

export interface Settlement {
  /** With no winner, the party has retreated from any foes that are there. */
  winner?: "heroes" | "foes";
  trap?: "disarmed";
  heroes: { who: string; damage?: number; healing?: number; potions?: number }[];
  text?: string;
  xp?: number;
  gold?: number;
}

function heroEvents(party: Party, { who, damage = 0, healing = 0, potions = 0 }: Settlement["heroes"][0]) {
  const { hp: before, max } = named(party.heroes, who);
  const hp = Math.max(0, Math.min(max, before - damage + healing));
  const events = Array(potions).fill({ is: "drink", who, by: 0, hp: before });
  if (damage < before) {
    if (damage > 0) events.push({ is: "wound", who, by: damage, hp: before - damage });
    if (hp > before - damage) events.push({ is: "heal", who, by: hp - before + damage, hp });
  } else {
    if (healing > 0 && hp > 0)
      events.push({ is: "heal", who, by: healing, hp: Math.min(max, before + healing) });
    events.push({ is: "wound", who, by: damage, hp });
  }
  return events;
}

/** As an action whose events are given. */
export function settled(
  game: Box | Dungeon,
  { winner, trap, text, heroes, xp, gold }: Settlement,
): PartyAction {
  const { party } = game;
  const foes = living("board" in game ? foesIn(game, game.at) : game.here.foes);
  const events = [{ is: "settle", winner, trap, text }, ...heroes.flatMap((hero) => heroEvents(party, hero))];
  const alive = living(party.heroes).filter(
    ({ name }) => !events.some(({ who, hp }) => who === name && hp === 0),
  );
  const earned = xp ?? (winner === "heroes" ? foes.reduce((sum, foe) => sum + foe.xp, 0) : 0);
  if (earned || gold) events.push({ is: "gain", xp: earned || undefined, gold });
  if (winner === "foes" && "board" in game) events.push(...(alive.length > 0 ? [{ is: "lose" }] : []));
  else if (winner === "foes") events.push(...alive.map(({ name: who }) => ({ is: "correct", who, hp: 0 })));
  else if (!winner && foes.length > 0 && alive.length > 0) {
    const back =
      "board" in game
        ? { is: "enter", room: wayBack(game) }
        : { is: "walk", room: retreatRoom(game)?.number };
    events.push({ is: "retreat" }, back);
  }
  return { type: "party", events };
}
