import { type Dice, parseDice } from "./notation";
import { type Die, type Roll, rollDice } from "./roll";

/** A decision for the player: buttons, and perhaps a number to go with them. */
export interface Question<Choice extends string = string> {
  title: string;
  text: string;
  /** A list, under the text. */
  lines?: readonly string[];
  options: readonly [Option<Choice>, ...Option<Choice>[]];
  /** The answer when nobody is there to ask, if not the first. */
  usual?: NoInfer<Choice>;
  /** No answer is likelier than another, so none is highlighted. */
  isOpen?: boolean;
  number?: NumberField;
}

export interface Option<Choice extends string> {
  id: Choice;
  label: string;
}

export interface NumberField {
  label: string;
  min: number;
  max: number;
  /** The answer when nobody is there to ask. */
  usual: number;
  /** Names the setting that remembers the answer. */
  remember?: "modx";
  hint?: (value: number) => string;
}

export interface Reply<Choice extends string = string> {
  choice: Choice;
  value: number;
}

export interface Note {
  path: string;
  text: string;
}

/** Whatever answers a procedure: seeded dice, a player at a prompt, a simulation or a test. */
export interface Answerer {
  roll(dice: Dice, purpose: string): Roll | Promise<Roll>;
  /** A player is at hand. Without one, a question gets its usual answer. */
  canAsk?: boolean;
  decide(question: Question): Reply | Promise<Reply>;
  /** The note that a link names, as seen from the note at `from`. */
  note(link: string, from: string): Note | null | Promise<Note | null>;
  /** A note that has this as its `name` or an alias, other than those at the paths in `except`. */
  noteCalled?(name: string, except: readonly string[]): Note | null | Promise<Note | null>;
  /** The player's own version of a built-in table, if they keep one. */
  houseNote(name: string): Note | null | Promise<Note | null>;
  /** A list of links, as seen from `from`, to the notes that have a `#tag` or are in a `Folder/`. */
  notesIn?(source: string, from: string): Note | null;
  /** The number that a hero or the note has under a name in a table's die. Null if none has. It is used if it `fits`. */
  modifier?(name: string, fits: (value: number) => boolean): Procedure<number | null>;
  /** Obsidian's parser, for a note's stat block. */
  parseYaml?: (yaml: string) => unknown;
  /** Hears of a flaw in a table that did not stop the roll. Some are worth telling only `once`. */
  warn?(warning: string, once?: boolean): void;
}

export type Procedure<Result> = Generator<(answerer: Answerer) => unknown, Result, unknown>;

/** Thrown into a procedure when the player closes a prompt, so that it can keep what it has. */
export class Stopped extends Error {
  constructor(readonly before: string) {
    super(`Stopped at: ${before}`);
  }
}

export function* ask<Answer>(request: (answerer: Answerer) => Answer | Promise<Answer>): Procedure<Answer> {
  return (yield request) as Answer;
}

/** `purpose` tells a player with real dice what the roll is for. */
export function roll(notation: string | Dice, purpose: string): Procedure<Roll> {
  const dice = typeof notation === "string" ? parseDice(notation) : notation;
  return ask((answerer) => answerer.roll(dice, purpose));
}

export function* decide<Choice extends string>(question: Question<Choice>): Procedure<Reply<Choice>> {
  const reply = yield* ask((answerer) => answerer.decide(question));
  const option = question.options.find(({ id }) => id === reply.choice) ?? question.options[0];
  return { choice: option.id, value: reply.value };
}

/** Rolls `die`, gives each question its usual answer, and knows only the built-in tables. */
export function unattended(die: Die): Answerer {
  return {
    roll: (dice) => rollDice(dice, die),
    decide: ({ options, usual, number }) => ({ choice: usual ?? options[0].id, value: number?.usual ?? 0 }),
    note: () => null,
    houseNote: () => null,
  };
}

export async function runAsync<Result>(procedure: Procedure<Result>, answerer: Answerer): Promise<Result> {
  let step = procedure.next();
  while (!step.done) {
    let answer: unknown;
    try {
      answer = step.value(answerer);
      if (answer instanceof Promise) answer = await answer;
    } catch (error) {
      step = procedure.throw(error);
      continue;
    }
    step = procedure.next(answer);
  }
  return step.value;
}

export function* warn(warnings: readonly string[], once = false): Procedure<void> {
  for (const warning of warnings) yield* ask((answerer) => answerer.warn?.(warning, once));
}
