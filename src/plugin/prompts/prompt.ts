import { Component } from "obsidian";
import { Stopped } from "../../dice/procedure";
import { TableError } from "../../tables/table";
import { Refused, Unsaved, messageOf, showWarning } from "../report";
import type { Varto } from "../varto";
import { Dialog } from "./dialog";
import { type Form, drawForm } from "./form";
import { type Labels, buttonsOf } from "./form-parts";

/** One dialog that can ask several things in turn, so that a run of rolls does not flicker. */
export class Prompt {
  private readonly modal: Dialog;
  private readonly unloader = new Component();
  private state: "new" | "open" | "closed" = "new";
  private abandon = (): void => undefined;

  constructor(private readonly varto: Varto) {
    this.modal = new Dialog(varto.app);
    this.modal.closing = () => {
      this.state = "closed";
      varto.lifetime.removeChild(this.unloader);
      this.abandon();
    };
    this.unloader.register(() => this.close());
  }

  get closed(): boolean {
    return this.state === "closed";
  }

  close(): void {
    if (this.state === "open") this.modal.close();
  }

  /** Resolves to null if the player closes the dialog. */
  ask<Result>(form: Form<Result>): Promise<Result | null> {
    return new Promise((resolve) => {
      if (this.closed) return resolve(null);
      this.abandon = () => resolve(null);
      this.modal.setTitle(form.title).contentEl.empty();
      const first = drawForm(this.modal.contentEl, form, resolve);
      if (this.state === "new") {
        this.state = "open";
        this.varto.lifetime.addChild(this.unloader);
        this.modal.open();
      }
      first?.focus();
      if (first?.instanceOf(HTMLInputElement)) first.select();
    });
  }

  /** Replaces the form's opening text. */
  say(text: string): void {
    this.modal.contentEl.querySelector("p")?.setText(text);
  }
}

export async function askForm<Result>(varto: Varto, form: Form<Result>): Promise<Result | null> {
  const prompt = new Prompt(varto);
  const result = await prompt.ask(form);
  prompt.close();
  return result;
}

/** Resolves to the id of the button that is pressed, or to null if the player closes the dialog. */
export function askButton(
  varto: Varto,
  title: string,
  text: string,
  labels: Labels,
  usual?: string,
): Promise<string | null> {
  return askForm(varto, { title, text, buttons: buttonsOf(labels), usual, read: (_, button) => button });
}

/** What was typed into a form whose answer has not been used yet, by the form as it first was. */
const drafts = new Map<string, Map<string, string>>();

/** Asks, and acts on the answer. If that fails, the form comes back as it was typed, now or when next opened. */
export async function askAndUse<Result>(
  varto: Varto,
  form: Form<Result>,
  use: (result: Result) => Promise<unknown>,
): Promise<void> {
  const { title, fields = [] } = form;
  const key = JSON.stringify([title, fields]);
  if (form.isFresh) drafts.delete(key);
  const read: Form<Result>["read"] = (value, button) => {
    drafts.set(key, new Map(fields.map(({ name }) => [name, value(name)])));
    return form.read(value, button);
  };
  for (let { refusal } = form; ;) {
    const typed = fields.map((field) => ({
      ...field,
      value: drafts.get(key)?.get(field.name) ?? field.value,
    }));
    const result = await askForm(varto, { ...form, fields: typed, refusal, read });
    if (result === null) return;
    try {
      await use(result);
      drafts.delete(key);
      return;
    } catch (error) {
      if (error instanceof Stopped || error instanceof Unsaved || error instanceof Refused) throw error;
      // A table is mended with the form closed, and its line must still be known then.
      if (error instanceof TableError) showWarning(messageOf(error));
      refusal = messageOf(error);
    }
  }
}
