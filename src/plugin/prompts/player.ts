import type { Dice } from "../../dice/notation";
import { type Question, type Reply, Stopped } from "../../dice/procedure";
import { readRealRoll } from "../../dice/real";
import { type Die, type Roll, describeRoll, rollDice } from "../../dice/roll";
import { between } from "../../save/codecs";
import { readValue } from "../../save/events";
import type { Varto } from "../varto";
import type { Form } from "./form";
import { buttonsOf } from "./form-parts";
import { Prompt } from "./prompt";

interface Answer {
  value: Roll | Reply;
  /** For a die that the player was asked for. */
  asked?: { typed: string; shown: string };
}

const BACK = { id: "previous-die", label: "Back" };

/** The player's answers to one action, and the dialog that asks for them. */
export class Player {
  /** The procedure has been stopped so that it can start again. */
  wentBack = false;
  private prompt: Prompt | null = null;
  private readonly answers: Answer[] = [];
  private given = 0;
  private retyping = "";

  constructor(
    private readonly varto: Varto,
    private readonly die: Die,
    private real: boolean,
  ) {}

  begin(): void {
    this.wentBack = false;
    this.given = 0;
  }

  roll(dice: Dice, purpose: string): Roll | Promise<Roll> {
    const known = this.answers[this.given++]?.value;
    if (known && "total" in known) return known;
    if (this.real && dice.term.min !== dice.term.max) return this.askRoll(dice, purpose);
    const value = rollDice(dice, this.die);
    this.answers.push({ value });
    return value;
  }

  async decide({ title, text, lines, options, number, isOpen }: Question): Promise<Reply> {
    const known = this.answers[this.given++]?.value;
    if (known && "choice" in known) return known;
    const { settings } = this.varto;
    const codec = between(number?.min ?? 0, number?.max ?? 0);
    const usual = number?.remember ? settings.now[number.remember] : (number?.usual ?? 0);
    const hint = (typed: string): string => {
      const value = codec.read(typed.trim());
      return value === undefined ? "" : (number?.hint?.(value) ?? "");
    };
    const reply = await this.ask({
      title,
      text,
      preview: lines && (() => [["", ...lines]]),
      fields: number && [
        {
          name: "number",
          label: number.label,
          value: String(usual),
          numeric: number.min >= 0,
          isAmount: true,
          hint,
        },
      ],
      buttons: options,
      usual: isOpen ? "" : undefined,
      // The number belongs to the first choice; the others decline it.
      read: (value, choice) => ({
        choice,
        value: number && choice === options[0].id ? readValue(number.label, codec, value("number")) : usual,
      }),
    });
    if (number?.remember && reply.value !== usual) settings.remember({ [number.remember]: reply.value });
    this.answers.push({ value: reply });
    return reply;
  }

  leave(): void {
    this.prompt?.close();
  }

  private async askRoll(dice: Dice, purpose: string): Promise<Roll> {
    const label = `Roll ${dice.notation}, and type ${dice.count === 1 ? "the face" : "the faces or the total"}`;
    // A number pad has no minus sign.
    const numeric = dice.count === 1 ? !dice.notation.includes("F") : dice.term.min >= 0;
    const value = this.retyping;
    this.retyping = "";
    const { roll, typed } = await this.ask({
      title: purpose,
      fields: [{ name: "roll", label, numeric, value }],
      buttons: buttonsOf({
        enter: "Enter",
        "roll-this": "Roll this one for me",
        "roll-rest": "Roll the rest for me",
      }),
      read: (field, button) => {
        this.real = button !== "roll-rest";
        return {
          roll: button === "enter" ? readRealRoll(dice, field("roll")) : rollDice(dice, this.die),
          typed: field("roll"),
        };
      },
    });
    this.answers.push({ value: roll, asked: { typed, shown: `${purpose}: ${describeRoll(roll)}` } });
    return roll;
  }

  /** Throws `Stopped` if the player closes the dialog, or goes back. */
  private async ask<Result extends object>(form: Form<Result>): Promise<Result> {
    const dice = this.answers.flatMap(({ asked }, index) => (asked ? [{ ...asked, index }] : []));
    const previous = dice.at(-1);
    const result = await (this.prompt ??= new Prompt(this.varto)).ask({
      ...form,
      buttons: previous ? [...form.buttons, BACK] : form.buttons,
      footnote: dice
        .slice(-3)
        .map(({ shown }) => shown)
        .join(" · "),
      read: (value, button) => (button === BACK.id ? "back" : form.read(value, button)),
    });
    if (result && result !== "back") return result;
    if (result && previous) {
      this.answers.length = previous.index;
      this.retyping = previous.typed;
      this.wentBack = this.real = true;
    }
    throw new Stopped(form.title);
  }
}
