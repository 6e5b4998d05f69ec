// Asks which of two devices' games to play on with.
import { capital, listed, plural, present, withoutDice } from "../../english/words";
import type { GameEvent } from "../../save/events";
import type { Fork, Side } from "../../save/fork";
import { shorten } from "../../save/syntax";
import type { Form } from "../prompts/form";
import type { Game } from "./game";

type AnySide = Side<unknown, GameEvent>;

const LONGEST_TELLING = 280;

function describe(definition: Game, { game: { state, actions } }: AnySide): string[] {
  const { heroes, xp, gold } = definition.partyOf(state);
  const told = withoutDice(definition.announce(state, actions.at(-1) ?? []));
  const health = heroes.map(({ name, hp }) => `${name} ${hp} hp`);
  return [
    `It ends: ${shorten(told, LONGEST_TELLING)}`,
    `${listed(present(...health, `${xp} XP`, gold > 0 && `${gold} gp`))}.`,
  ];
}

export function sideForm(game: Game, { shared, sides }: Fork<unknown, GameEvent>): Form<AnySide | null> {
  const counts = sides.map((side) => side.game.actions.length - shared);
  const names = counts[0] === counts[1] ? ["the first", "the second"] : ["the longer", "the shorter"];
  return {
    title: "Which side do you want to keep?",
    text: present(
      `This game was played in two ways ${shared > 0 ? `after action ${shared}` : "from its start"}, perhaps on two devices.`,
      "Nothing is deleted: the other side stays in the block as comments.",
      game.journal && "Its journal entries stay in your notes too, for you to keep or remove.",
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
