import {
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestContext,
  type EditorSuggestTriggerInfo,
} from "obsidian";
import { parseDice } from "../../dice/notation";
import { fitToLine, setApart, takesProse } from "../../markdown/inline";
import { type Choice, drawChoice, matching } from "../prompts/picker";
import { messageOf, runAndReport } from "../report";
import { type Placement, inSentence, targetOf, typed } from "../saving/results";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { rollAndWrite } from "./dice";
import { nearbyTables } from "./table-choices";
import { rollOnRef } from "./tables";

type Roller = (target: Target, place: Placement) => Promise<void>;

const LONGEST_QUERY = 60;
const LOOKS_LIKE_DICE = /^[\s(\d+*x×-]*d(?:[\d%]|f\b)/i;

/**
 * The result takes the place of what was typed, if that is still just before the cursor. No offset is kept
 * from the trigger, since in a table's cell it would be counted from the cell.
 */
function inPlaceOf(written: string): Placement {
  return (result) => (text, selection) => {
    if (!selection || !text.endsWith(written, selection.to)) return inSentence(result)(text, selection);
    const from = selection.to - written.length;
    const before = text.slice(text.lastIndexOf("\n", from) + 1, from);
    const insert = setApart(before, fitToLine(before, result));
    return typed({ from, to: selection.to, insert, cursor: from + insert.length });
  };
}

/** Typing the trigger, then dice or a table's name, rolls in the middle of a sentence. */
export class InlineRolls extends EditorSuggest<Choice<Roller>> {
  constructor(private readonly varto: Varto) {
    super(varto.app);
  }

  onTrigger(cursor: EditorPosition, editor: Editor): EditorSuggestTriggerInfo | null {
    const { trigger } = this.varto.settings.now;
    const before = editor.getLine(cursor.line).slice(0, cursor.ch);
    const start = trigger ? before.lastIndexOf(trigger) : -1;
    const query = before.slice(start + trigger.length);
    const inCode = before.slice(0, start).split("`").length % 2 === 0;
    if (start < 0 || query.length > LONGEST_QUERY || /^\s/.test(query) || inCode) return null;
    return takesProse(editor.getValue(), editor.posToOffset(cursor))
      ? { start: { line: cursor.line, ch: start }, end: cursor, query }
      : null;
  }

  getSuggestions({ query, editor, file }: EditorSuggestContext): Choice<Roller>[] {
    const { varto } = this;
    const notations = LOOKS_LIKE_DICE.test(query)
      ? [query]
      : varto.settings.now.recentDice.filter((recent) => recent.startsWith(query)).slice(0, 3);
    const dice = notations.map((notation): Choice<Roller> => {
      const value: Roller = async (target, place) =>
        rollAndWrite(varto, target, parseDice(notation), undefined, () => place);
      try {
        return { title: `Roll ${parseDice(notation).notation}`, value };
      } catch (error) {
        return { title: notation, detail: messageOf(error), value };
      }
    });
    const tables = matching(nearbyTables(varto, file, editor.getValue(), -1), query, ({ title }) => title);
    return [
      ...dice,
      ...tables.map((choice): Choice<Roller> => ({
        ...choice,
        value: (target, place) => rollOnRef(varto, target, choice.value, { place }),
      })),
    ];
  }

  renderSuggestion(choice: Choice<Roller>, element: HTMLElement): void {
    drawChoice(choice, element);
  }

  selectSuggestion({ value: roller }: Choice<Roller>): void {
    if (!this.context) return;
    const { editor, file, start, end } = this.context;
    const place = inPlaceOf(editor.getRange(start, end));
    this.close();
    runAndReport(this.varto, () => roller(targetOf({ file, editor }) ?? { file: null, editor }, place));
  }
}
