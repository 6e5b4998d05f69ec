import { Component, Modal } from "obsidian";
import { uniqueId } from "../../views/access";
import { addButton } from "../../views/button";
import { messageOf } from "../report";
import type { Varto } from "../varto";

const HABIT_MS = 700;

export interface Field {
  name: string;
  label: string;
  value?: string;
  placeholder?: string;
  numeric?: boolean;
  /** Shown under the field as it is typed in. */
  hint?: (value: string) => string;
  /** Sends the form as soon as this holds. */
  sendsWhen?: (value: string) => boolean;
}

export interface Form<Result> {
  title: string;
  text?: string;
  fields?: readonly Field[];
  /** Enter presses the one that is `usual`, or else the first. */
  buttons: readonly { id: string; label: string }[];
  usual?: string;
  footnote?: string;
  /** Throws to refuse the input, which stays for the player to mend. */
  read(value: (name: string) => string, button: string): Result;
}

/** One dialog that can ask several things in turn, so that a run of rolls does not flicker. */
export class Prompt {
  private readonly modal: Modal;
  private readonly unloader = new Component();
  private state: "new" | "open" | "closed" = "new";
  private abandon = (): void => undefined;

  constructor(private readonly varto: Varto) {
    this.modal = new Modal(varto.app);
    this.modal.contentEl.addClass("varto-form");
    this.modal.onClose = () => {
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

/** Returns the element that should have the focus. */
function drawForm<Result>(
  parent: HTMLElement,
  form: Form<Result>,
  done: (result: Result) => void,
): HTMLElement | undefined {
  const { fields = [], buttons, usual = buttons[0]?.id ?? "" } = form;
  const textId = uniqueId();
  parent.createEl("p", { text: form.text ?? "", attr: { id: textId } });
  const list = parent.createDiv({ cls: "varto-fields" });
  const refusal = parent.createDiv({ cls: "varto-refusal", attr: { role: "alert" } });
  const send = (button: string): void => {
    try {
      done(form.read((name) => inputs.find((input) => input.name === name)?.value.trim() ?? "", button));
    } catch (error) {
      refusal.setText(messageOf(error));
    }
  };
  const inputs = fields.map((field) => addField(list, field, () => send(usual)));
  list.addEventListener("input", () => refusal.empty());
  const row = parent.createDiv({ cls: "varto-actions" });
  const pressable = buttons.map(({ id, label }) =>
    addButton(row, { action: id, label, primary: id === usual, press: () => send(id) }),
  );
  if (form.footnote) parent.createDiv({ cls: "varto-detail", text: form.footnote });
  const first = inputs[0] ?? pressable[0];
  first?.setAttribute("aria-describedby", textId);
  return first;
}

function addField(
  parent: HTMLElement,
  { name, label, value = "", placeholder = "", numeric, hint, sendsWhen }: Field,
  send: () => void,
): HTMLInputElement {
  const holder = parent.createDiv();
  const attr = {
    name,
    placeholder,
    autocomplete: "off",
    spellcheck: "false",
    inputmode: numeric ? "numeric" : "text",
  };
  const input = holder.createEl("label", { text: label }).createEl("input", { type: "text", value, attr });
  const note =
    hint && holder.createDiv({ cls: "varto-detail", text: hint(value), attr: { "aria-live": "polite" } });
  input.addEventListener("input", () => {
    note?.setText(hint?.(input.value) ?? "");
    if (!sendsWhen?.(input.value)) return;
    forgiveEnter(input.win);
    send();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send();
  });
  return input;
}

/** A player who types a number and then Enter, out of habit, must not answer whatever has come next. */
function forgiveEnter(win: Window): void {
  const swallow = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  };
  win.addEventListener("keydown", swallow, { capture: true, once: true });
  win.setTimeout(() => win.removeEventListener("keydown", swallow, true), HABIT_MS);
}
