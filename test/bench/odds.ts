// Measures the games' balance and the map's rulings: npm run odds
import { simulateGame } from "../../src/box/strategy";
import { unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { BOX_HEROES, READY_PARTY } from "../../src/party/ready-made";
import { byTrail, campaignOdds, goesWithout, highlighted, sharedRooms } from "../campaign";
import { expedition, fightsEverything, neverFights, questOdds, rulingRates, wordsARoom } from "../play";
import { run } from "../run";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const numbers = (length: number) => Array.from({ length }, (_, index) => index);
const print = (line: string) => process.stdout.write(`${line}\n`);

for (const { stats } of BOX_HEROES) {
  const wins = numbers(10_000).filter((game) =>
    run(simulateGame(stats, game), unattended(actionDie(game, "odds"))),
  );
  print(`${stats.name} wins ${percent(wins.length / 10_000)} of 10,000 games in the box`);
}

const parties = numbers(2000).map(
  (seed) => expedition(`${seed} expedition`, 10, READY_PARTY).dungeon.party.heroes,
);
const share = (test: (heroes: (typeof parties)[number]) => boolean) =>
  percent(parties.filter(test).length / parties.length);
print(
  `After ten rooms, of 2,000 expeditions: ${share((heroes) => heroes.some(({ hp }) => hp > 0))} have a survivor`,
);
print(`  and ${share((heroes) => heroes.every(({ hp }) => hp > 0))} have lost nobody`);

for (const rules of ["Classic", "Crypt", "Caves"]) {
  const { won, rooms, clicks } = questOdds(2000, rules);
  const [fighting, avoiding] = [fightsEverything, neverFights].map((player) =>
    percent(questOdds(2000, rules, player).won),
  );
  print(
    `Of 2,000 quests under ${rules}: ${percent(won)} are won, in a median of ${rooms} rooms and ${clicks.toFixed(2)} clicks a room;`,
  );
  print(`  ${fighting} by fighting everything, and ${avoiding} by never fighting by choice`);
}

for (const [name, player] of Object.entries({
  "the highlighted button": highlighted,
  "never shopping, and no talent or item": goesWithout,
  "always following the trail": byTrail(true),
  "never following the trail": byTrail(false),
})) {
  const { each, won } = campaignOdds(1000, player);
  const shares = each.map((one) => `${percent(one.won)} of ${one.begun}`).join(", ");
  print(
    `Of 1,000 campaigns by ${name}, the first five expeditions are won by ${shares}; ${percent(won)} in all`,
  );
}

const shared = sharedRooms(500);
print(
  `500 pairs of Classic dungeons of 20 rooms share ${percent(shared.reduce((sum, one) => sum + one) / 500)} of their rooms, and ${percent(shared.filter((one) => one > 0.2).length / 500)} of pairs over a fifth`,
);

print(`Over 200 rooms, the Story style has ${wordsARoom(READY_PARTY).toFixed(0)} words a room in the open`);

const rates = rulingRates(numbers(1000).flatMap((seed) => expedition(`${seed} map`, 20).actions.flat()));
print(`In 1,000 dungeons of 20 rooms: ${percent(rates.rolledAgain)} of passage rolls are rolled again,`);
print(
  `  ${percent(rates.roomless)} of passages end without a room, and ${percent(rates.collapsed)} of exits collapse`,
);
