// Short ways to write what most forms have.
import type { Field, Form } from "./form";

/** By their ids. One with no label is left out. */
export type Labels<Id extends string = string> = Record<Id, string | false | null | undefined>;

export function buttonsOf(labels: Labels): Form<unknown>["buttons"] {
  return Object.entries(labels).flatMap(([id, label]) => (label ? { id, label } : []));
}

/** By their values. One with no title is left out. */
export function optionsOf(titles: Labels): Field["options"] {
  return Object.entries(titles).flatMap(([value, title]) => (title ? { title, value } : []));
}

export function numberField(name: string, label: string, more?: Partial<Field>): Field {
  return { name, label, numeric: true, ...more };
}

/** It has a row of the form to itself. */
export function wideField(name: string, label: string, more?: Partial<Field>): Field {
  return { name, label, alone: true, ...more };
}

export function refuseLonger(what: string, typed: string, longest: number): void {
  if (typed.length > longest) throw new Error(`${what} can have at most ${longest} characters.`);
}

export function refuseBadName(what: string, name: string, longest: number): void {
  if (!name || name.length > longest)
    throw new Error(`${what} needs a name, of at most ${longest} characters.`);
}
