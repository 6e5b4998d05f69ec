import {
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestContext,
  type EditorSuggestTriggerInfo,
  type TFile,
} from "obsidian";
import { isCheck, tidied } from "../../../dice/check";
import { withLetterD } from "../../../dice/letters";
import { narrowed } from "../../../dice/narrow";
import { fitBetween, takesProse } from "../../../markdown/inline";
import { insertBlock } from "../../../markdown/insert";
import { applyEdits } from "../../../markdown/text";
import type { Holder } from "../../../sheets/stat-names";
import { shortenedAround } from "../../../tables/shorten";
import { isComposing } from "../../../views/access";
import { type Choice, drawChoice } from "../../prompts/picker";
import { messageOf, runAndReport } from "../../report";
import { type Placement, atCursor, inSentence, targetOf, typed } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { rollAndWrite } from "../dice";
import { holdersFor } from "../holders";
import { finishings, unfinishedName } from "../stat-suggestions";
import { TableSearch } from "./choices";
import type { TableRef } from "./recent";
import { rollOnRef } from "./roll";

type Roller = (target: Target, typedText: string) => Promise<void>;

const LONGEST_QUERY = 60;
const LOOKS_LIKE_DICE = /^(?:dice: ?)?[\s(\d+*x×-]*d(?:[\d%]|f\b)/i;

/**
 * The result takes the place of what was typed, if that is still just before the cursor. No offset is kept
 * from the trigger, since in a table's cell it would be counted from the cell.
 */
function inPlaceOf(written: string): Placement {
  return (result) => (text, selection) => {
    if (!selection || !text.endsWith(written, selection.to)) return inSentence(result)(text, selection);
    const from = selection.to - written.length;
    const end = (text.indexOf("\n", selection.to) + 1 || text.length + 1) - 1;
    const before = text.slice(from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1, from);
    const { insert, length } = fitBetween(before, result, text.slice(selection.to, end));
    return typed({ from, to: selection.to, insert, cursor: from + length });
  };
}

/** What was typed goes, and the block has lines of its own. */
function asBlockFor(written: string): Placement {
  return (block) => (text, selection) => {
    if (!selection || !text.endsWith(written, selection.to)) return atCursor(block)(text, selection);
    const removal = { from: selection.to - written.length, to: selection.to, insert: "" };
    const insertion = insertBlock(applyEdits(text, [removal]), removal.from, block);
    const at = insertion.from + (insertion.from < removal.from ? 0 : written.length);
    return { ...typed(insertion), edits: [removal, { ...insertion, from: at, to: at }] };
  };
}

/** One trigger, as it is being typed. The note is read for its first key alone. */
interface Typing {
  editor: Editor;
  /** The line's number, the note's length in lines, and the line as far as the trigger. */
  place: string;
  search: TableSearch | null;
  /** Read once a name is being typed. */
  holders?: Promise<Holder[]>;
}

/** Typing the trigger, then dice or a table's name, rolls in the middle of a sentence. */
export class InlineRolls extends EditorSuggest<Choice<Roller>> {
  private typing: Typing | null = null;
  /** What had been typed when each choice was offered. */
  private readonly queries = new WeakMap<Choice<Roller>, string>();

  constructor(private readonly varto: Varto) {
    super(varto.app);
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const { trigger } = this.varto.settings.now;
    const before = editor.getLine(cursor.line).slice(0, cursor.ch);
    const start = trigger ? narrowed(before).lastIndexOf(narrowed(trigger)) : -1;
    const query = before.slice(start + trigger.length);
    const inCode = before.slice(0, start).split("`").length % 2 === 0;
    if (start < 0 || query.length > LONGEST_QUERY || /^\s/.test(query) || inCode) return (this.typing = null);
    const place = [file?.path, cursor.line, editor.lineCount(), before.slice(0, start)].join(" ");
    if (query === "" || this.typing?.editor !== editor || this.typing.place !== place) {
      const { text, offset } = shortenedAround(editor.getValue(), editor.posToOffset(cursor));
      const search = takesProse(text, offset) ? new TableSearch(this.varto, file, text, -1) : null;
      this.typing = { editor, place, search };
    }
    return this.typing.search ? { start: { line: cursor.line, ch: start }, end: cursor, query } : null;
  }

  getSuggestions(context: EditorSuggestContext): Choice<Roller>[] | Promise<Choice<Roller>[]> {
    const mark = (choices: Choice<Roller>[]): Choice<Roller>[] => {
      for (const choice of choices) this.queries.set(choice, context.query);
      return choices;
    };
    const choices = this.choicesFor(context);
    return Array.isArray(choices) ? mark(choices) : choices.then(mark);
  }

  private choicesFor({
    query,
    editor,
    file,
  }: EditorSuggestContext): Choice<Roller>[] | Promise<Choice<Roller>[]> {
    const { typing, varto } = this;
    const search = typing?.search;
    const usual = search?.find(query, (found) => this.rollers(query, found, search)) ?? [];
    if (!typing || !LOOKS_LIKE_DICE.test(withLetterD(query)) || unfinishedName(query) === null) return usual;
    typing.holders ??= holdersFor(varto, targetOf({ file, editor }) ?? { file: null, editor });
    // A fault in a note is told when the roll is made.
    const finished = typing.holders
      .then((all) => finishings(varto, query, all, file?.path ?? ""))
      .catch(() => []);
    return Promise.all([finished, usual]).then(([rolls, others]) => [
      ...rolls.map(({ notation, numbers }) => ({ ...this.diceChoice(notation), detail: numbers })),
      ...others.filter(({ title }) => rolls.length === 0 || title !== this.diceChoice(query).title),
    ]);
  }

  private diceChoice(notation: string): Choice<Roller> {
    const value: Roller = (target, written) =>
      rollAndWrite(this.varto, target, notation, { place: () => inPlaceOf(written) });
    try {
      return { title: `Roll ${tidied(notation)}`, value };
    } catch (error) {
      return { title: notation, detail: messageOf(error), value };
    }
  }

  private rollers(query: string, found: Choice<TableRef>[], search: TableSearch): Choice<Roller>[] {
    const { varto } = this;
    const tables = found.map((choice): Choice<Roller> => ({
      ...choice,
      value: (target, written) =>
        rollOnRef(varto, target, choice.value, {
          place: { words: inPlaceOf(written), block: asBlockFor(written) },
          search,
        }),
    }));
    const isDice = LOOKS_LIKE_DICE.test(withLetterD(query));
    // "d6 Encounters" is no slip in the dice, if a table is called that.
    if (isDice && tables.length > 0 && / \p{L}/u.test(query) && !isCheck(query)) return tables;
    const notations = isDice
      ? [query]
      : varto.settings.now.recentDice.filter((recent) => recent.startsWith(narrowed(query))).slice(0, 3);
    return [...notations.map((notation) => this.diceChoice(notation)), ...tables];
  }

  renderSuggestion(choice: Choice<Roller>, element: HTMLElement): void {
    drawChoice(choice, element);
  }

  selectSuggestion(picked: Choice<Roller>, event: MouseEvent | KeyboardEvent): void {
    if (!this.context || isComposing(event)) return;
    const { editor, file, start, end, query } = this.context;
    const written = editor.getRange(start, end);
    // While notes are being read, Enter can come before the list has caught up with the typing.
    const choices = this.queries.get(picked) === query ? [picked] : this.choicesFor(this.context);
    this.typing = null;
    this.close();
    runAndReport(this.varto, async () => {
      const [choice] = Array.isArray(choices) ? choices : await choices;
      await choice?.value(targetOf({ file, editor }) ?? { file: null, editor }, written);
    });
  }
}
