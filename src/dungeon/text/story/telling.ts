import { type Choose, chooser, seededDie } from "../../../dice/seeded";
import { type DungeonEvent, has } from "../../events";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";

/** One action, as the story is told from it. */
export interface Telling {
  events: readonly DungeonEvent[];
  /** Null with no map. */
  summary: Summary | null;
  /** With no party, the player fights on paper, and needs the numbers. */
  onPaper: boolean;
  /** Which way of opening each of its sentences to use. It goes up by one with each room. */
  opening: number;
  choose: Choose;
}

/** The fewest forms that keep each to one room in five, however many rooms there are past fifteen. */
type SevenOrMore<Form> = [Form, Form, Form, Form, Form, Form, Form, ...Form[]];

/** The form whose turn it is, when `count` of them have been used. */
export function inTurn<Form>(count: number, ...forms: [Form, ...Form[]]): Form {
  return forms[count % forms.length] ?? forms[0];
}

/**
 * For a sentence that any room may have. Each form must start with two words that start no other sentence of
 * a callout, unless that one is at the same place in a list of the same length.
 */
export const byRoom: <Form>(opening: number, ...forms: SevenOrMore<Form>) => Form = inTurn;

/** Each dungeon starts its rounds at another place. */
export function openingOf(seed: string, rooms: number): number {
  return seededDie(`openings ${seed}`)(1000) + rooms;
}

/** `turn` counts the rooms, so that each opens in the next way. */
export function tellingOf(
  summary: Summary | null,
  events: readonly DungeonEvent[],
  seed: string,
  turn: number,
): Telling {
  const opening = openingOf(seed, turn);
  return { events, summary, onPaper: !summary?.heroes.length, opening, choose: chooser(`${turn} ${seed}`) };
}

export function mappedTelling({ seed }: Dungeon, summary: Summary): Telling {
  const { events, rooms } = summary;
  // A passage that ends with no room must not open as the rooms on either side of it do.
  return tellingOf(summary, events, seed, rooms + (has(events, "room") ? 0 : 6));
}
