// Asks which of two devices' games to play on with.
import { capital, plural, present, withoutDice } from "../../english/words";
import type { GameEvent } from "../../save/events";
import type { Fork, Side } from "../../save/fork";
import { shorten } from "../../save/syntax";
import type { Form } from "../prompts/form";
import type { Game } from "./game";

type AnySide = Side<unknown, GameEvent>;

/** Both sides should fit on a phone's screen. */
const LONGEST_TELLING = 120;

function describe(definition: Game, { game: { state, actions } }: AnySide): string[] {
  const { heroes, xp, gold } = definition.partyOf(state);
  const told = withoutDice(definition.outcome?.(state) || definition.announce(state, actions.at(-1) ?? []));
  const end = `${told} `.lastIndexOf(". ", LONGEST_TELLING);
  const health = heroes.map(({ name, hp }) => `${name} ${hp} hp`).join(", ");
  return [
    `Last: ${end > 0 ? told.slice(0, end + 1) : shorten(told, LONGEST_TELLING)}`,
    `${present(health, `${xp} XP and ${gold} gp`).join("; ")}.`,
  ];
}

export function sideForm(game: Game, { shared, sides }: Fork<unknown, GameEvent>): Form<AnySide | null> {
  const counts = sides.map((side) => side.game.actions.length - shared);
  const names = counts[0] === counts[1] ? ["the first", "the second"] : ["the longer", "the shorter"];
  return {
    title: "Keep which side?",
    text: present(
      `Two devices played on from ${shared > 0 ? `action ${shared}` : "the start"}.`,
      "The other side stays in the block as comments.",
      game.journal && "Its journal entries stay in the note.",
    ).join(" "),
    preview: () =>
      sides.map((side, at) => [
        `${capital(names[at] ?? "")} side: ${plural(counts[at] ?? 0, "action")}`,
        ...describe(game, side),
      ]),
    buttons: [
      ...names.map((name, at) => ({ id: `side-${at + 1}`, label: `Keep ${name}` })),
      { id: "cancel", label: "Leave it as it is" },
    ],
    read: (_, button) => sides.find((_side, at) => button === `side-${at + 1}`) ?? null,
  };
}
