import { narrowed } from "../../dice/narrow";
import { isComposing, uniqueId } from "../../views/access";
import { addButton } from "../../views/button";
import { messageOf } from "../report";

export interface Field {
  name: string;
  label: string;
  value?: string;
  placeholder?: string;
  numeric?: boolean;
  /** It is a number or dice, though it may need more than a keypad's digits. */
  isAmount?: boolean;
  /** It is picked from these, and not typed. */
  options?: readonly { title: string; value: string }[];
  /** It has a row of the form to itself. */
  alone?: boolean;
  /** It is a sentence, which wraps so that a phone shows all of it. */
  wraps?: boolean;
  /** A button under it, which fills it in and leaves the other fields as they are. */
  filler?: { id: string; label: string; fill: (value: (name: string) => string) => Promise<string> };
  /** It is folded away under this title, with any others, until the player wants it. */
  fold?: string;
  /** Shown under the field as it is typed in. */
  hint?: (value: string) => string | Promise<string>;
}

export interface Form<Result> {
  title: string;
  text?: string;
  fields?: readonly Field[];
  /** For fields that make up a table. Otherwise a row has as many as fit. */
  columns?: number;
  /** What the answer would do, as it is typed: lists of lines, each under its first. It may throw, as `read` does. */
  preview?: (value: (name: string) => string) => string[][];
  /** Rows of small buttons above the fields, each of which answers at once. */
  pads?: readonly Form<Result>["buttons"][];
  /** It always opens as it is given, since what was typed before belongs to another moment of the game. */
  isFresh?: boolean;
  /** Enter presses the one that is `usual`, or else the first. */
  buttons: readonly { id: string; label: string }[];
  usual?: string;
  /** For a form that is mostly read, which a phone's keyboard would cover. */
  startsAtButton?: boolean;
  footnote?: string;
  /** Why the last answer could not be used. */
  refusal?: string;
  /** Throws to refuse the input, which stays for the player to mend. */
  read(value: (name: string) => string, button: string): Result;
}

function asRead(field?: Field, typed = ""): string {
  return field?.numeric || field?.isAmount ? narrowed(typed).replaceAll("ー", "-") : typed;
}

/** Returns the element that should have the focus. */
export function drawForm<Result>(
  parent: HTMLElement,
  form: Form<Result>,
  done: (result: Result) => void,
): HTMLElement | undefined {
  const { fields = [], buttons, usual = buttons[0]?.id ?? "" } = form;
  const textId = uniqueId();
  parent.createEl("p", { text: form.text ?? "", attr: { id: textId } });
  for (const pad of form.pads ?? []) {
    const holder = parent.createDiv({ cls: "varto-pad" });
    for (const { id, label } of pad) addButton(holder, { action: id, label, press: () => send(id) });
    holder.addEventListener("keydown", dropHeldEnter, true);
  }
  const list = parent.createDiv({ cls: "varto-fields" });
  list.toggleClass("varto-columns", form.columns !== undefined);
  list.setCssProps({ "--varto-columns": String(form.columns ?? 1) });
  const preview = form.preview && parent.createDiv({ cls: "varto-preview" });
  const fold = fields.find((field) => field.fold)?.fold;
  const details = fold === undefined ? undefined : parent.createEl("details");
  details?.createEl("summary", { text: fold });
  const folded = details?.createDiv({ cls: "varto-fields" }) ?? list;
  const row = parent.createDiv({ cls: "varto-actions" });
  // It is with the buttons, which stay in view while a long form scrolls.
  const refusal = row.createDiv({ cls: "varto-refusal", text: form.refusal, attr: { role: "alert" } });
  const value = (name: string): string => {
    const at = fields.findIndex((field) => field.name === name);
    return asRead(fields[at], inputs[at]?.value)
      .replace(/[\r\n]+/g, " ")
      .trim();
  };
  const showPreview = (): void => {
    preview?.empty();
    try {
      for (const [title, ...lines] of form.preview?.(value) ?? []) {
        if (title) preview?.createEl("strong", { text: title });
        const items = preview?.createEl("ul");
        for (const text of lines) items?.createEl("li", { text });
      }
    } catch (error) {
      refusal.setText(messageOf(error));
    }
  };
  let answered = false;
  const send = (button: string): void => {
    if (answered) return;
    try {
      done(form.read(value, button));
      answered = true;
    } catch (error) {
      refusal.setText(messageOf(error));
    }
  };
  const inputs = fields.map((field) => {
    const holder = field.fold ? folded : list;
    const input = field.options ? addChoice(holder, field) : addField(holder, field, () => send(usual));
    addFiller(input, field, value, (error) => refusal.setText(messageOf(error)));
    return input;
  });
  for (const holder of new Set([list, folded]))
    holder.addEventListener("input", () => {
      refusal.empty();
      showPreview();
    });
  showPreview();
  const pressable = buttons.map(({ id, label }) =>
    addButton(row, { action: id, label, primary: id === usual, press: () => send(id) }),
  );
  // A held key must not answer one question after another.
  for (const part of [list, row]) part.addEventListener("keydown", dropHeldEnter, true);
  if (form.footnote) parent.createDiv({ cls: "varto-detail", text: form.footnote });
  const first =
    inputs.find((input) => !form.startsAtButton && list.contains(input)) ??
    pressable[buttons.findIndex(({ id }) => id === usual)];
  first?.setAttribute("aria-describedby", textId);
  return first;
}

function addFiller(
  input: HTMLElement & { value: string },
  { filler }: Field,
  value: (name: string) => string,
  refuse: (error: unknown) => void,
): void {
  const holder = input.closest("div");
  if (!filler || !holder) return;
  const status = holder.createDiv({ cls: "varto-unseen", attr: { role: "status" } });
  const use = (text: string): void => {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    status.setText(text);
  };
  const press = (): void => void filler.fill(value).then(use, refuse);
  addButton(holder, { action: filler.id, label: filler.label, repeats: true, press });
}

function addChoice(
  parent: HTMLElement,
  { name, label, value: chosen, alone, options = [] }: Field,
): HTMLSelectElement {
  const select = parent
    .createDiv({ cls: alone ? "varto-alone" : undefined })
    .createEl("label", { text: label })
    .createEl("select", { cls: "dropdown", attr: { name } });
  for (const { title, value } of options) select.createEl("option", { text: title, value });
  if (chosen) select.value = chosen;
  return select;
}

function addField(
  parent: HTMLElement,
  field: Field,
  send: () => void,
): HTMLInputElement | HTMLTextAreaElement {
  const { name, label, value = "", placeholder = "", numeric, alone, wraps, hint } = field;
  const holder = parent.createDiv({ cls: alone ? "varto-alone" : undefined });
  const attr = {
    name,
    placeholder,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    spellcheck: "false",
    inputmode: numeric ? "numeric" : "text",
  };
  const labelled = holder.createEl("label", { text: label });
  const input = wraps
    ? labelled.createEl("textarea", { attr: { ...attr, rows: 2 } })
    : labelled.createEl("input", { type: "text", attr });
  input.value = value;
  const note = hint && holder.createDiv({ cls: "varto-detail", attr: { "aria-live": "polite" } });
  const showHint = async (): Promise<void> => {
    const typed = input.value;
    const text = await hint?.(asRead(field, typed));
    if (input.value === typed) note?.setText(text ?? "");
  };
  input.addEventListener("input", () => void showHint());
  void showHint();
  labelled.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    send();
  });
  return input;
}

function dropHeldEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !event.repeat) return;
  event.preventDefault();
  event.stopPropagation();
}
