// What two releases must agree on. Only parts of the state that both of them have are read.
import type { Box } from "../../src/box/state";
import type { Dungeon } from "../../src/dungeon/state";
import type { Fighter, Party } from "../../src/party/party";

export type State = Box | Dungeon;

/** Worn gear counts, so that a release that cannot see it differs. */
const fighter = ({ name, hp, max, ac, attack, damage, gear = {} }: Fighter) => ({
  name,
  hp,
  max,
  ac,
  attack,
  damage,
  gear,
});

const partyFacts = ({ heroes, gold, xp, sharedXp, potions, items, held, surprised }: Party) => ({
  heroes: heroes.map((hero) => ({ ...fighter(hero), rank: hero.rank, venom: hero.venom })),
  held: held.map(({ item, who }) => [item, who]),
  ...{ gold, xp, sharedXp, potions, items, surprised },
});

const boxFacts = ({ party, board, path, foes, traps, potions, outcome, gem }: Box) => ({
  party: partyFacts(party),
  foes: [...foes].map(([room, some]) => [room, some.map(fighter)]),
  traps: [...traps].map(([room, { name, status }]) => [room, name, status]),
  ...{ board, path, potions, outcome, gem },
});

const dungeonFacts = ({ party, map, here, won, ended }: Dungeon) => ({
  party: partyFacts(party),
  rooms: map.allRooms.map(({ number, level, squares, rolled, exits, foes, treasures }) => ({
    ...{ number, level, squares, name: rolled?.name },
    exits: exits.map(({ at, facing }) => [at, facing]),
    foes: foes.map(fighter),
    treasures: treasures.map(({ name }) => name),
  })),
  here: [map.level, here.squares],
  ...{ won, ended },
});

export const factsOf = (state: State) => ("board" in state ? boxFacts(state) : dungeonFacts(state));
