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
import { applyEdits, indexOrEnd } from "../../../markdown/text";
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

interface Suggestion extends Choice<Roller> {
  /** What had been typed when it was offered. */
  query: string;
}

const LONGEST_QUERY = 60;

function looksLikeDice(query: string): boolean {
  return /^(?:dice: ?)?[\s(\d+*x×-]*d(?:[\d%]|f\b)/i.test(withLetterD(query));
}

function targetIn(context: EditorSuggestContext): Target {
  return targetOf(context) ?? { file: null, editor: context.editor };
}

/**
 * The result takes the place of what was typed, if that is still just before the cursor. No offset is kept
 * from the trigger, since in a table's cell it would be counted from the cell.
 */
function inPlaceOf(written: string): Placement {
  return (result) => (text, selection) => {
    if (!selection || !text.endsWith(written, selection.to)) return inSentence(result)(text, selection);
    const from = selection.to - written.length;
    const end = indexOrEnd(text, "\n", selection.to);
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
export class InlineRolls extends EditorSuggest<Suggestion> {
  private typing: Typing | null = null;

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

  getSuggestions(context: EditorSuggestContext): Suggestion[] | Promise<Suggestion[]> {
    const { query, file } = context;
    const { typing, varto } = this;
    const search = typing?.search;
    const usual = search?.find(query, (found) => this.rollers(query, found, search)) ?? [];
    if (!typing || !looksLikeDice(query) || unfinishedName(query) === null) return usual;
    typing.holders ??= holdersFor(varto, targetIn(context));
    // A fault in a note is told when the roll is made.
    const finished = typing.holders
      .then((all) => finishings(varto, query, all, file?.path ?? ""))
      .catch(() => []);
    return Promise.all([finished, usual]).then(([rolls, others]) => [
      ...rolls.map(({ notation, numbers }) => ({ ...this.diceChoice(query, notation), detail: numbers })),
      ...others.filter(({ title }) => rolls.length === 0 || title !== this.diceChoice(query, query).title),
    ]);
  }

  private diceChoice(query: string, notation: string): Suggestion {
    const value: Roller = (target, written) =>
      rollAndWrite(this.varto, target, notation, { place: () => inPlaceOf(written) });
    try {
      return { title: `Roll ${tidied(notation)}`, value, query };
    } catch (error) {
      return { title: notation, detail: messageOf(error), value, query };
    }
  }

  private rollers(query: string, found: Choice<TableRef>[], search: TableSearch): Suggestion[] {
    const { varto } = this;
    const tables = found.map((choice): Suggestion => ({
      ...choice,
      query,
      value: (target, written) =>
        rollOnRef(varto, target, choice.value, {
          place: { words: inPlaceOf(written), block: asBlockFor(written) },
          search,
        }),
    }));
    const isDice = looksLikeDice(query);
    // "d6 Encounters" is no slip in the dice, if a table is called that.
    if (isDice && tables.length > 0 && / \p{L}/u.test(query) && !isCheck(query)) return tables;
    const notations = isDice
      ? [query]
      : varto.settings.now.recentDice.filter((recent) => recent.startsWith(narrowed(query))).slice(0, 3);
    return [...notations.map((notation) => this.diceChoice(query, notation)), ...tables];
  }

  renderSuggestion(choice: Suggestion, element: HTMLElement): void {
    drawChoice(choice, element);
  }

  selectSuggestion(picked: Suggestion, event: MouseEvent | KeyboardEvent): void {
    const { context } = this;
    if (!context || isComposing(event)) return;
    const target = targetIn(context);
    const written = context.editor.getRange(context.start, context.end);
    // While notes are being read, Enter can come before the list has caught up with the typing.
    const choices = picked.query === context.query ? [picked] : this.getSuggestions(context);
    this.typing = null;
    this.close();
    runAndReport(this.varto, async () => {
      const [choice] = Array.isArray(choices) ? choices : await choices;
      await choice?.value(target, written);
    });
  }
}
