// The form behind a fighter's card, when the player runs the fight.
import { type Dice, parseDice } from "../../dice/notation";
import { present } from "../../english/words";
import type { CardAction } from "../../fight/cards";
import type { Foe } from "../../fight/events";
import { describeFighter } from "../../fight/text";
import { linksIn } from "../../markdown/links";
import { plainText } from "../../markdown/plain";
import type { PartyAction } from "../../party/events";
import { type Hero, isHero } from "../../party/party";
import { bonus } from "../../save/codecs";
import { linkedFile } from "../link-to";
import type { Field, Form, Typed } from "../prompts/form";
import { buttonsOf, refuseLonger } from "../prompts/form-parts";
import { askAndUse } from "../prompts/prompt";
import { textOfProperty } from "../properties";
import { messageOf } from "../report";
import type { LockedGame } from "./locked-game";

const LONGEST_CONDITION = 60;
const [MOST_DAMAGE, MOST_HEALING] = [12, 6];

type Use = CardAction | PartyAction;
export type LockedCards = Pick<
  LockedGame<unknown, { is: string; for?: unknown; total?: unknown }, Use>,
  "varto" | "file" | "party" | "play" | "game"
>;

/** Damage that a foe's card has just rolled, and that is still to be given to someone. */
function justRolled({ game }: LockedCards): number | undefined {
  const roll = game.actions.at(-1)?.find((event) => event.is === "roll" && event.for === "damage");
  return typeof roll?.total === "number" && roll.total > 0 ? roll.total : undefined;
}

function numberButtons(sign: "-" | "+", most: number): Form<Use>["buttons"] {
  return Array.from({ length: most }, (_, at) => ({
    id: `${sign}${at + 1}`,
    label: `${sign === "-" ? "−" : sign}${at + 1}`,
  }));
}

/** A plus sign heals. Anything else is damage, with or without a minus sign. */
function amountIn(typed: string): { damage?: Dice; healing?: Dice } {
  const [, sign, amount = ""] = /^([-+−]?)\s*(.*)$/.exec(typed.normalize("NFKC")) ?? [];

  return sign === "+" ? { healing: parseDice(amount) } : { damage: parseDice(amount) };
}

/** The `special` property of the note that a foe's name links to. */
async function specialInNote({ varto, file }: LockedCards, written = ""): Promise<string> {
  const path = linksIn(written)[0]?.path;
  const note = path && linkedFile(varto.app, path, file);
  return note ? plainText(textOfProperty(await varto.writer.read(note), "special")) : "";
}

/** `row` has a foe's name and special words as its table wrote them. */
export async function askCard(
  locked: LockedCards,
  fighter: Hero | Foe,
  row: { name?: string; special?: string } = {},
): Promise<void> {
  const { name: who, hp, max, condition = "" } = fighter;
  const foe = "given" in fighter && !isHero(locked.party, who) ? fighter : null;
  const hasHp = !foe || foe.given.hp !== undefined;
  const rolled = justRolled(locked);
  // A fault in its note must not keep the card shut.
  const noted = foe && (await specialInNote(locked, foe.link ?? row.name).catch(messageOf));
  const amount: Field = hasHp
    ? {
        name: "amount",
        label: "Damage (+ heals)",
        placeholder: "7, 2d6 or +1d6",
      }
    : { name: "amount", label: "Its hit points, if you count them", placeholder: "7 or 2d8" };
  function read(value: Typed, button: string): Use {
    const newCondition = value("condition") === condition ? undefined : value("condition");
    if (button === "slain" || button === "potion") {
      if (value("amount") || newCondition !== undefined)
        throw new Error("Apply what you have typed first, or clear it.");
      return {
        type: "party",
        events: [button === "slain" ? { is: "correct", who, hp: 0 } : { is: "drink", who, by: 0, hp }],
      };
    }
    refuseLonger("A condition", value("condition"), LONGEST_CONDITION);
    const card: CardAction = { type: "card", who, condition: newCondition };
    if (button === "attack" || button === "damage") return { ...card, rolls: button };
    if (button === "down") return { ...card, isDown: hp > 0 };
    if (button === "rolled") return { ...card, damage: parseDice(String(rolled)) };
    const typed = button === "apply" ? value("amount") : button;
    if (!typed && newCondition === undefined) throw new Error("Type a number, some dice or a condition.");
    return { ...card, ...(typed && (hasHp ? amountIn(typed) : { hitPoints: parseDice(typed) })) };
  }
  const { attack, damage } = foe?.given ?? {};
  const form: Form<Use> = {
    title: hasHp ? `${who}: ${hp} of ${max} hp` : who,
    text: present(foe && describeFighter(foe.given), foe && plainText(row.special ?? ""), noted).join(". "),
    pads: hasHp ? [numberButtons("-", MOST_DAMAGE), numberButtons("+", MOST_HEALING)] : [],
    fields: [
      amount,
      { name: "condition", label: "Condition", placeholder: "In your own words", value: condition },
    ],
    hasTwoColumns: true,
    buttons: buttonsOf({
      apply: "Apply",
      rolled: hasHp && rolled !== undefined && `Take the ${rolled} just rolled`,
      attack: attack !== undefined && `Roll attack ${bonus.write(attack)}`,
      damage: damage && `Roll ${damage}`,
      down: !hasHp && (hp > 0 ? "It is down" : "It is up again"),
      potion: !foe && locked.party.potions > 0 && "Use up a potion",
      slain: !foe && "Slain",
    }),
    // A phone's keyboard would cover the numbers.
    startsAtButton: activeWindow.matchMedia("(pointer: coarse)").matches,
    isFresh: true,
    read,
  };
  return askAndUse(locked.varto, form, (use) => locked.play(use));
}
