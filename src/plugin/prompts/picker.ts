import { type App, SuggestModal, type TFile, prepareFuzzySearch } from "obsidian";
import { isComposing } from "../../views/access";
import { holdFocus } from "./dialog";

export interface Choice<Value> {
  title: string;
  detail?: string;
  value: Value;
}

type Found<Value> = Choice<Value>[] | Promise<Choice<Value>[]>;

export const MOST_SHOWN = 50;

export function drawChoice({ title, detail }: Choice<unknown>, element: HTMLElement): void {
  element.addClass("varto-choice");
  element.createSpan({ text: title });
  if (detail) element.createEl("small", { text: detail });
}

/** The best matches first. With no query, all in their own order. */
export function matching<Item>(items: readonly Item[], query: string, text: (item: Item) => string): Item[] {
  if (query.trim() === "") return items.slice(0, MOST_SHOWN);
  const match = prepareFuzzySearch(query.trim());
  const scored = items.flatMap((item) => {
    const score = match(text(item))?.score;
    return score === undefined ? [] : [{ item, score }];
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN)
    .map(({ item }) => item);
}

/** Notes by name. None of them is read. */
export function noteChoices(app: App, query: string): Choice<TFile>[] {
  return matching(app.vault.getMarkdownFiles(), query, ({ path }) => path).map((file) => ({
    title: file.basename,
    detail: file.path,
    value: file,
  }));
}

class Picker<Value> extends SuggestModal<Choice<Value>> {
  private release = (): void => undefined;

  constructor(
    app: App,
    private readonly search: (query: string) => Found<Value>,
    private readonly done: (value: Value | null) => void,
  ) {
    super(app);
    this.modalEl.dir = "ltr";
  }

  getSuggestions(query: string): Found<Value> {
    return this.search(query);
  }

  renderSuggestion(choice: Choice<Value>, element: HTMLElement): void {
    drawChoice(choice, element);
  }

  override selectSuggestion(choice: Choice<Value>, event: MouseEvent | KeyboardEvent): void {
    if (!isComposing(event)) super.selectSuggestion(choice, event);
  }

  onChooseSuggestion({ value }: Choice<Value>): void {
    this.done(value);
  }

  override open(): void {
    this.release = holdFocus(this);
    super.open();
  }

  override close(): void {
    super.close();
    this.release();
  }

  override onClose(): void {
    this.release();
    // The dialog may close before it reports the choice.
    window.setTimeout(() => this.done(null));
  }
}

/** Resolves to null if the player picks nothing. */
export function pick<Value>(
  app: App,
  placeholder: string,
  choices: readonly Choice<Value>[] | ((query: string) => Found<Value>),
  noMatch = "Nothing matches.",
): Promise<Value | null> {
  const search =
    typeof choices === "function"
      ? choices
      : (query: string): Choice<Value>[] => matching(choices, query, ({ title }) => title);
  return new Promise((resolve) => {
    const picker = new Picker(app, search, resolve);
    picker.setPlaceholder(placeholder);
    picker.emptyStateText = noMatch;
    picker.open();
  });
}

export function pickNote(app: App, placeholder: string, noMatch?: string): Promise<TFile | null> {
  return pick(app, placeholder, (query) => noteChoices(app, query), noMatch);
}

/** Asks only if there is a choice to make. */
export async function pickAmong<Value>(
  app: App,
  placeholder: string,
  choices: readonly Choice<Value>[],
): Promise<Value | null> {
  return choices.length > 1 ? pick(app, placeholder, choices) : (choices[0]?.value ?? null);
}
