import { narrowed } from "../../dice/narrow";
import { isComposing, uniqueId } from "../../views/access";
import { addButton } from "../../views/button";
import { messageOf } from "../report";

/** What a field now holds, by its name. */
export type Typed = (name: string) => string;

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
  /** A button under it, which fills it in by a roll and leaves the other fields as they are. */
  filler?: { label: string; fill: (value: Typed) => Promise<string> };
  /** It is folded away under this title, with any others, until the player wants it. */
  fold?: string;
  /** Shown under the field as it is typed in. */
  hint?: (value: string) => string | Promise<string>;
}

export interface Form<Result> {
  title: string;
  text?: string;
  fields?: readonly Field[];
  /** Its fields make up a table. Otherwise a row has as many as fit. */
  hasTwoColumns?: boolean;
  /** What the answer would do, as it is typed: lists of lines, each under its first. It may throw, as `read` does. */
  preview?: (value: Typed) => string[][];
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
  read(value: Typed, button: string): Result;
}

type Input = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function asRead(field?: Field, typed = ""): string {
  return field?.numeric || field?.isAmount ? narrowed(typed).replaceAll("ー", "-") : typed;
}

/** Returns the element that should have the focus. */
export function drawForm<Result>(
  parent: HTMLElement,
  form: Form<Result>,
  done: (result: Result) => void,
): HTMLElement | undefined {
  const { fields = [], hasTwoColumns = false, buttons, usual = buttons[0]?.id ?? "" } = form;
  const textId = uniqueId();
  parent.createEl("p", { text: form.text ?? "", attr: { id: textId } });
  const addButtons = (holder: HTMLElement, some: typeof buttons): HTMLElement[] => {
    dropHeldEnter(holder);
    return some.map(({ id, label }) =>
      addButton(holder, { action: id, label, primary: id === usual, press: () => send(id) }),
    );
  };
  for (const pad of form.pads ?? []) addButtons(parent.createDiv({ cls: "varto-pad" }), pad);
  const list = parent.createDiv({ cls: "varto-fields" });
  list.toggleClass("varto-columns", hasTwoColumns);
  list.setCssProps({ "--varto-columns": hasTwoColumns ? "2" : "1" });
  const preview = form.preview && parent.createDiv({ cls: "varto-preview" });
  const fold = fields.find((field) => field.fold)?.fold;
  const details = fold === undefined ? undefined : parent.createEl("details");
  details?.createEl("summary", { text: fold });
  const folded = details?.createDiv({ cls: "varto-fields" }) ?? list;
  const row = parent.createDiv({ cls: "varto-actions" });
  // It is with the buttons, which stay in view while a long form scrolls.
  const refusal = row.createDiv({ cls: "varto-refusal", text: form.refusal, attr: { role: "alert" } });
  const refuse = (error: unknown): void => refusal.setText(messageOf(error));
  const value: Typed = (name) => {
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
      refuse(error);
    }
  };
  let answered = false;
  const send = (button: string): void => {
    if (answered) return;
    try {
      done(form.read(value, button));
      answered = true;
    } catch (error) {
      refuse(error);
    }
  };
  const inputs = fields.map((field) => {
    const holder = (field.fold ? folded : list).createDiv({ cls: field.alone ? "varto-alone" : undefined });
    const labelled = holder.createEl("label", { text: field.label });
    const input = field.options ? addChoice(labelled, field) : addInput(labelled, field, () => send(usual));
    addHint(holder, input, field);
    addFiller(holder, input, field, value, refuse);
    return input;
  });
  for (const holder of new Set([list, folded]))
    holder.addEventListener("input", () => {
      refusal.empty();
      showPreview();
    });
  showPreview();
  const pressable = addButtons(row, buttons);
  dropHeldEnter(list);
  if (form.footnote) parent.createDiv({ cls: "varto-detail", text: form.footnote });
  const first =
    inputs.find((input) => !form.startsAtButton && list.contains(input)) ??
    pressable[buttons.findIndex(({ id }) => id === usual)];
  first?.setAttribute("aria-describedby", textId);
  return first;
}

function addFiller(
  holder: HTMLElement,
  input: Input,
  { filler }: Field,
  value: Typed,
  refuse: (error: unknown) => void,
): void {
  if (!filler) return;
  const status = holder.createDiv({ cls: "varto-unseen", attr: { role: "status" } });
  const use = (text: string): void => {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    status.setText(text);
  };
  const press = (): void => void filler.fill(value).then(use, refuse);
  addButton(holder, { action: "roll", label: filler.label, repeats: true, press });
}

function addChoice(labelled: HTMLElement, { name, value: chosen, options = [] }: Field): Input {
  const select = labelled.createEl("select", { cls: "dropdown", attr: { name } });
  for (const { title, value } of options) select.createEl("option", { text: title, value });
  if (chosen) select.value = chosen;
  return select;
}

function addInput(
  labelled: HTMLElement,
  { name, value = "", placeholder = "", numeric, wraps }: Field,
  send: () => void,
): Input {
  const attr = {
    name,
    placeholder,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    spellcheck: "false",
    inputmode: numeric ? "numeric" : "text",
  };

  const input = wraps
    ? labelled.createEl("textarea", { attr: { ...attr, rows: 2 } })
    : labelled.createEl("input", { type: "text", attr });
  input.value = value;
  labelled.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    send();
  });
  return input;
}

function addHint(holder: HTMLElement, input: Input, field: Field): void {
  const { hint } = field;
  if (!hint) return;
  const note = holder.createDiv({ cls: "varto-detail", attr: { "aria-live": "polite" } });
  const show = async (): Promise<void> => {
    const typed = input.value;
    const text = await hint(asRead(field, typed));
    if (input.value === typed) note.setText(text);
  };
  input.addEventListener("input", () => void show());
  void show();
}

/** A held key must not answer one question after another. */
function dropHeldEnter(holder: HTMLElement): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  holder.addEventListener("keydown", onKey, true);
}
