import { plural, withDice } from "../markdown/words";
import { callout, literal, table } from "../markdown/write";
import { describeNumbers } from "../party/monster";
import { type Escape, describeHero, tellCombat } from "../party/text";
import { CONTENTS, type Contents, RANKS, ROOMS, type Room, contentsOf, rankOf } from "./board";
import type { RankKey } from "./ranks";
import type { Box, BoxEvent } from "./state";

export function tellBox(event: BoxEvent, heroName: string, escape: Escape): string {
  const hero = escape(heroName);
  switch (event.is) {
    case "enter":
      return `${hero} enters ${event.room}.`;
    case "find":
      return `${hero} pockets a healing potion.`;
    case "spot":
      return `${hero} spots a trap in time${withDice(event.dice?.roll)}: ${escape(event.name)}.`;
    case "spring":
      return `A trap springs${event.roll === undefined ? "" : `, unseen${withDice(event.dice?.roll)}`}: ${escape(event.name)}.`;
    case "disarm":
      return `${hero} ${event.result === "done" ? "disarms it" : "slips, and it springs"}${withDice(event.dice?.roll)}.`;
    case "save":
      if (event.result === "none") return "This trap allows no save.";
      return `${hero} ${event.result === "made" ? "saves, for half damage" : "fails to save"}${withDice(event.dice?.roll)}.`;
    case "back":
      return `${hero} backs away.`;
    case "win":
      return `${hero} reaches Finish and wins a gem worth ${event.gem} gp${withDice(event.dice?.gem)}.`;
    case "lose":
      return `${hero} falls, and wakes beside the box unharmed.`;
    default:
      return tellCombat(event, heroName, escape);
  }
}

export function sumUpBox({ outcome, gem, party, visited, at }: Box): string {
  const result = { won: `Won a gem worth ${gem} gp`, lost: `Lost in ${at}`, playing: `Now in ${at}` }[
    outcome ?? "playing"
  ];
  return `${result}, with ${party.xp} XP and ${plural(visited.size, "room")} seen.`;
}

export function boxLog(box: Box, actions: readonly BoxEvent[][]): string {
  const { name, stats } = box.hero;
  const lines = actions.map(
    (events, index) => `${index + 1}. ${events.map((event) => tellBox(event, name, literal)).join(" ")}`,
  );
  const header = `**${literal(name)}**: ${literal(describeHero(stats))}.`;
  return callout("varto-box", "Varto's box", [
    header,
    "",
    ...lines,
    ...(lines.length > 0 ? [""] : []),
    sumUpBox(box),
  ]);
}

function roomsHolding(box: Box, rank: number, contents: Contents): Room[] {
  return ROOMS.filter((room) => rankOf(room) === rank && contentsOf(box.board, room) === contents);
}

export function stockedKey(box: Box, keys: readonly RankKey[]): string {
  const rows = keys.map(({ monster, trap }, rank) => {
    const details: Record<Contents, string> = {
      monster: `: ${monster.name}${withDice(describeNumbers(monster))}`,
      trap: `: ${trap.name} (${trap.damage}${trap.save === "no" ? ", no save" : ""})`,
      potion: "",
    };
    const cells = CONTENTS.map((contents) => {
      const rooms = roomsHolding(box, rank, contents);
      return rooms.length > 0 ? literal(rooms.join(", ") + details[contents]) : "none";
    });
    return [RANKS[rank] ?? "", ...cells];
  });
  return table(["Rank", "Monster (M)", "Trap (T)", "Potion (HP)"], rows);
}
