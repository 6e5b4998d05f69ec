// A generated dungeon's rooms are `stock` lines of the header, apart from the log of what a party does there.
import { readEvents, writeEvents } from "../save/events";
import { fromHeaderLine } from "../save/header";
import type { ParsedFence } from "../save/parse";
import { Unreadable } from "../save/syntax";
import { applyToDungeon } from "./apply";
import { DUNGEON_EVENTS, type DungeonEvent, isOneOf } from "./events";
import { type Stock, newDungeon, wayKey } from "./state";

export const STOCKED_PASSAGE = ["step", "blocked", "loop", "door"] as const;
export const STOCKED_ROOM = [
  "room",
  "exits",
  "exit",
  "occupancy",
  "beast",
  "treasure",
  "hazard",
  "extra",
  "depth",
  "boss",
] as const;
/** All that a line can hold. Nothing has been opened, sprung or met. */
export const STOCKED = [
  "descend",
  "secret",
  "explore",
  ...STOCKED_PASSAGE,
  "check",
  "trap",
  "cage",
  ...STOCKED_ROOM,
] as const;

export function isStockKey(key: string): boolean {
  return /^stock *\d+$/.test(key);
}

export function writeStock(lines: readonly DungeonEvent[][]): string[] {
  return lines.map((events, index) => `stock ${index + 1}: ${writeEvents(DUNGEON_EVENTS, events)}`);
}

function addLine({ whole, lines, ways }: Stock, written: string): void {
  const events = readEvents(DUNGEON_EVENTS, written);
  for (const event of events) {
    if (!isOneOf(event, ...STOCKED))
      throw new Unreadable(`“${event.is}” belongs in an action, and not in the stock`);
    applyToDungeon(whole, event);
    if (event.is === "explore") ways.set(wayKey(whole.map.level, event), events);
  }
  lines.push(events);
}

/** Each reading of a game shares one. */
let last: { text: string; stock: Stock } | null = null;

/** Yields after each line, so that a large stock can be read ahead without freezing the page. */
export function* readingStock({ header }: ParsedFence): Generator<void, Stock | null> {
  const lines = header.filter(({ key }) => isStockKey(key));
  if (lines.length === 0) return null;
  const text = lines.map(({ value }) => value).join("\n");
  if (last?.text === text) return last.stock;
  const stock: Stock = { whole: newDungeon([]), lines: [], ways: new Map() };
  stock.whole.stock = stock;
  for (const line of lines) yield fromHeaderLine(line, (value) => addLine(stock, value));
  last = { text, stock };
  return stock;
}

export function readStock(parsed: ParsedFence): Stock | null {
  const reading = readingStock(parsed);
  for (;;) {
    const step = reading.next();
    if (step.done) return step.value;
  }
}
