import { callout, literal } from "../../markdown/write";
import { describeHero } from "../../party/text";
import { type DungeonEvent, eventsNamed } from "../events";
import type { Dungeon } from "../state";
import { FULL } from "./events";
import { bullets } from "./journal";
import { sumUpDungeon } from "./labels";

export function dungeonLog(dungeon: Dungeon, actions: readonly DungeonEvent[][]): string {
  const heroes = dungeon.party.heroes.map(
    ({ name, stats }) => `- **${literal(name)}**: ${literal(describeHero(stats))}.`,
  );
  const turns = actions.flatMap((events, index) => {
    const [room] = eventsNamed(events, "room");
    const number = `${index + 1}. `;
    return [
      number + (room ? `Room ${room.number}` : `Turn ${index + 1}`),
      ...bullets(events, FULL, " ".repeat(number.length)),
    ];
  });
  const parts = [heroes, turns].flatMap((lines) => (lines.length > 0 ? [...lines, ""] : []));
  return callout("varto", "Dungeon log", [...parts, sumUpDungeon(dungeon).join(" ")]);
}
