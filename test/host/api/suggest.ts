import type { FuzzyMatch, Instruction } from "obsidian";
import type { App } from "../app";
import { Modal } from "./modal";
import { consuming, type Scope } from "./scope";
import { prepareFuzzySearch } from "./utilities";

type Choice = MouseEvent | KeyboardEvent;

interface Suggester<T> {
  scope: Scope;
  renderSuggestion(value: T, el: HTMLElement): void;
  selectSuggestion(value: T, event: Choice): void;
}

/** The rows of a prompt or popover, and the keys that move through them. */
export class SuggestionList<T> {
  #values: T[] = [];
  #selected = 0;

  constructor(
    private readonly owner: Suggester<T>,
    private readonly el: HTMLElement,
  ) {
    el.setAttrs({ role: "listbox", "aria-label": "Suggestions", tabindex: 0 });
    // Keeps the caret where the user is typing.
    el.addEventListener("mousedown", (event) => event.preventDefault());
    owner.scope.register(
      [],
      "ArrowDown",
      consuming(() => this.#step(1)),
    );
    owner.scope.register(
      [],
      "ArrowUp",
      consuming(() => this.#step(-1)),
    );
    owner.scope.register(
      [],
      "Enter",
      consuming((event) => this.choose(event)),
    );
  }

  show(values: T[], limit: number): void {
    this.#values = limit > 0 ? values.slice(0, limit) : values;
    this.el.empty();
    this.#values.forEach((value, index) => {
      const row = this.el.createDiv({ cls: "suggestion-item", attr: { role: "option" } });
      this.owner.renderSuggestion(value, row);
      row.addEventListener("mousemove", () => this.#select(index));
      row.addEventListener("click", (event) => this.owner.selectSuggestion(value, event));
    });
    this.#select(0);
  }

  choose(event: Choice): void {
    if (this.#values.length > 0) this.owner.selectSuggestion(this.#values[this.#selected] as T, event);
  }

  #step(by: number): void {
    this.#select((this.#selected + by + this.#values.length) % (this.#values.length || 1));
    this.el.children[this.#selected]?.scrollIntoView({ block: "nearest" });
  }

  #select(selected: number): void {
    this.#selected = selected;
    this.el.findAll(":scope > .suggestion-item").forEach((row, index) => {
      row.toggleClass("is-selected", index === selected);
      row.setAttr("aria-selected", index === selected);
    });
  }
}

export function showInstructions(parent: HTMLElement, instructions: Instruction[]): void {
  parent.querySelector(".prompt-instructions")?.detach();
  const el = parent.createDiv("prompt-instructions");
  for (const { command, purpose } of instructions) {
    const instruction = el.createDiv("prompt-instruction");
    instruction.createSpan({ cls: "prompt-instruction-command", text: command });
    instruction.createSpan({ text: purpose });
  }
}

export abstract class SuggestModal<T> extends Modal {
  limit = 100;
  emptyStateText = "No results found.";
  inputEl: HTMLInputElement;
  resultContainerEl: HTMLElement;
  readonly #list: SuggestionList<T>;
  #latestQuery = 0;

  constructor(app: App) {
    super(app);
    this.modalEl.className = "prompt";
    this.modalEl.setAttrs({ "aria-labelledby": null, "aria-label": "Prompt" });
    this.modalEl.empty();
    this.inputEl = this.modalEl
      .createDiv("prompt-input-container")
      .createEl("input", { cls: "prompt-input", type: "text", attr: { spellcheck: false } });
    this.resultContainerEl = this.modalEl.createDiv("prompt-results");
    this.#list = new SuggestionList(this, this.resultContainerEl);
    this.inputEl.addEventListener("input", () => void this.#suggest());
  }

  abstract getSuggestions(query: string): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): void;
  abstract onChooseSuggestion(value: T, event: Choice): void;

  /** As in Obsidian, a subclass that overrides this without calling it starts with no suggestions. */
  override onOpen(): void {
    this.inputEl.value = "";
    this.inputEl.focus();
    void this.#suggest();
  }

  setPlaceholder(placeholder: string): void {
    this.inputEl.placeholder = placeholder;
  }

  setInstructions(instructions: Instruction[]): void {
    showInstructions(this.modalEl, instructions);
  }

  onNoSuggestion(): void {
    this.resultContainerEl.createDiv({
      cls: "suggestion-empty",
      text: this.emptyStateText,
      attr: { role: "option", "aria-disabled": true },
    });
  }

  selectSuggestion(value: T, event: Choice): void {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  selectActiveSuggestion(event: Choice): void {
    this.#list.choose(event);
  }

  async #suggest(): Promise<void> {
    const query = ++this.#latestQuery;
    const found = this.getSuggestions(this.inputEl.value);
    const values = Array.isArray(found) ? found : await found;
    if (query !== this.#latestQuery) return;
    this.#list.show(values, this.limit);
    if (values.length === 0) this.onNoSuggestion();
  }
}

export abstract class FuzzySuggestModal<T> extends SuggestModal<FuzzyMatch<T>> {
  abstract getItems(): T[];
  abstract getItemText(item: T): string;
  abstract onChooseItem(item: T, event: Choice): void;

  getSuggestions(query: string): FuzzyMatch<T>[] {
    const search = prepareFuzzySearch(query);
    return this.getItems()
      .flatMap((item) => {
        const match = search(this.getItemText(item));
        return match ? [{ item, match }] : [];
      })
      .sort((a, b) => b.match.score - a.match.score);
  }

  renderSuggestion({ item, match }: FuzzyMatch<T>, el: HTMLElement): void {
    const text = this.getItemText(item);
    let shown = 0;
    for (const [from, to] of match.matches) {
      el.appendText(text.slice(shown, from));
      el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, to) });
      shown = to;
    }
    el.appendText(text.slice(shown));
  }

  onChooseSuggestion({ item }: FuzzyMatch<T>, event: Choice): void {
    this.onChooseItem(item, event);
  }
}
