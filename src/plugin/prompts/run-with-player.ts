import type { Dice } from "../../dice/notation";
import { type Procedure, type Question, type Reply, Stopped, runAsync } from "../../dice/procedure";
import { isComplete, readRealRoll } from "../../dice/real";
import { type Die, type Roll, describeRoll, rollDice } from "../../dice/roll";
import { freshDie } from "../../dice/seeded";
import { between } from "../../save/codecs";
import { readValue } from "../../save/events";
import { vaultAnswerer } from "../answerer";
import { showWarning } from "../report";
import type { Varto } from "../varto";
import { Prompt } from "./prompt";

export interface Rolling {
  die?: Die;
  /** Asks for real dice even though the setting is off. */
  real?: boolean;
}

/** Runs a procedure with the player at hand to make its decisions and, if they wish, its rolls. */
export async function runWithPlayer<Result>(
  varto: Varto,
  procedure: Procedure<Result>,
  { die = freshDie, real }: Rolling = {},
): Promise<Result> {
  const player = new Player(varto, die, real ?? varto.settings.now.realDice);
  const warnings = new Set<string>();
  try {
    return await runAsync(procedure, {
      ...vaultAnswerer(varto)(die),
      roll: (dice, purpose) => player.roll(dice, purpose),
      decide: (question) => player.decide(question),
      warn: (warning) => warnings.add(warning),
    });
  } finally {
    player.leave();
    if (warnings.size > 0) showWarning([...warnings].slice(0, 3).join("\n"));
  }
}

class Player {
  private prompt: Prompt | null = null;
  private readonly rolled: string[] = [];

  constructor(
    private readonly varto: Varto,
    private readonly die: Die,
    private real: boolean,
  ) {}

  roll(dice: Dice, purpose: string): Roll | Promise<Roll> {
    const { min, max } = dice.term;
    return this.real && min !== max ? this.askRoll(dice, purpose) : rollDice(dice, this.die);
  }

  async decide({ title, text, options, number }: Question): Promise<Reply> {
    const { settings } = this.varto;
    const codec = between(number?.min ?? 0, number?.max ?? 0);
    const usual = number?.remember ? settings.now[number.remember] : (number?.usual ?? 0);
    const hint = (typed: string): string => {
      const value = codec.read(typed.trim());
      return value === undefined ? "" : (number?.hint?.(value) ?? "");
    };
    const reply = await this.open().ask({
      title,
      text,
      fields: number && [
        { name: "number", label: number.label, value: String(usual), numeric: number.min >= 0, hint },
      ],
      buttons: options,
      // The number belongs to the first choice; the others decline it.
      read: (value, choice) => ({
        choice,
        value: number && choice === options[0].id ? readValue(number.label, codec, value("number")) : usual,
      }),
    });
    if (!reply) throw new Stopped(title);
    if (number?.remember && reply.value !== usual) settings.remember({ [number.remember]: reply.value });
    return reply;
  }

  leave(): void {
    this.prompt?.close();
  }

  private open(): Prompt {
    return (this.prompt ??= new Prompt(this.varto));
  }

  private async askRoll(dice: Dice, purpose: string): Promise<Roll> {
    const label = `Roll ${dice.notation}, and type ${dice.count === 1 ? "the face" : "the faces or the total"}`;
    const roll = await this.open().ask({
      title: purpose,
      fields: [{ name: "roll", label, sendsWhen: (typed) => isComplete(dice, typed) }],
      buttons: [
        { id: "enter", label: "Enter" },
        { id: "roll-this", label: "Roll this one for me" },
        { id: "roll-rest", label: "Roll the rest for me" },
      ],
      footnote: this.rolled.slice(-3).join(" · "),
      read: (value, button) => {
        this.real = button !== "roll-rest";
        return button === "enter" ? readRealRoll(dice, value("roll")) : rollDice(dice, this.die);
      },
    });
    if (!roll) throw new Stopped(purpose);
    this.rolled.push(`${purpose}: ${describeRoll(roll)}`);
    return roll;
  }
}
