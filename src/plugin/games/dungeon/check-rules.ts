// Shows how a rules note is read. It changes nothing.
import type { TFile } from "obsidian";
import { readRules } from "../../../dungeon/rules/load";
import { type Review, questionsIn, reviewRules } from "../../../dungeon/rules/review";
import { capital, plural, present } from "../../../english/words";
import { plainText } from "../../../markdown/plain";
import { addButton } from "../../../views/button";
import { readVault } from "../../answerer";
import { addCloseButton, newScreen } from "../../prompts/screen";
import { runAndReport, showWarning } from "../../report";
import { goToLine } from "../../saving/out-of-sight";
import type { Varto } from "../../varto";

const AT_LINE = /^(.+?), line (\d+): ([^]*)$/;

function summaryOf(review: Review): string {
  const { problems, parts, unused } = review;
  const asked = unused.filter(({ isAsked }) => isAsked).length;
  const questions = questionsIn(review).length + asked;
  return present(
    problems.length > 0
      ? `${plural(problems.length, "problem")} must be mended before it can be played.`
      : "It can be played.",
    `Varto uses ${plural(parts.length, "heading")}.`,
    questions > 0
      ? `It has ${asked > 0 ? "at least " : ""}${plural(questions, "question")} to ask, once in a dungeon. To spare a row its question, end it with its meaning in round brackets.`
      : "It has no questions.",
  ).join(" ");
}

function showReview(varto: Varto, file: TFile, review: Review): void {
  const { app } = varto;
  const dialog = newScreen(varto, `How Varto reads “${file.basename}”`);
  const root = dialog.contentEl;
  root.addClass("varto-review");
  root.createEl("p", { text: summaryOf(review) });
  const addLink = (parent: HTMLElement, line: number, note: TFile | null = file): void => {
    const press = (): void => {
      dialog.close();
      if (note) runAndReport(varto, () => goToLine(app, note, line));
    };
    addButton(parent, { action: "line", which: String(line), label: `Line ${line + 1}`, press });
  };
  const addList = (title: string, line?: number): HTMLElement => {
    const heading = root.createDiv({ cls: "varto-review-row" });
    heading.createEl("h4", { text: title });
    if (line !== undefined) addLink(heading, line);
    return root.createEl("ul");
  };
  const addRow = (list: HTMLElement, text: string, detail: string, cls = ""): HTMLElement => {
    const row = list.createEl("li", { cls: present("varto-review-row", cls) });
    row.createDiv({ text }).createDiv({ cls: "varto-detail", text: detail });
    return row;
  };
  const addMessages = (title: string, messages: readonly string[]): void => {
    if (messages.length === 0) return;
    const list = addList(title);
    for (const message of messages) {
      const [, path = file.path, line = 1, cause = message] = AT_LINE.exec(message) ?? [];
      const row = addRow(list, capital(cause), path === file.path ? "" : path, "varto-problem");
      addLink(row, Number(line) - 1, app.vault.getFileByPath(path));
    }
  };
  addMessages("Problems", review.problems);
  addMessages("Warnings", review.warnings);
  if (review.unused.length > 0) {
    const list = addList("Headings that Varto does not know");
    for (const { title, line, isAsked } of review.unused)
      addLink(
        addRow(list, title, isAsked ? "You will be asked what it is for" : "Not used", "varto-open"),
        line,
      );
  }
  for (const { name, line, rows } of review.parts) {
    const list = addList(name, line);
    for (const row of rows)
      addLink(
        addRow(list, plainText(row.text), capital(plainText(row.does)), row.question && "varto-open"),
        row.line,
      );
  }
  addCloseButton(dialog, "Close");
  dialog.open();
}

/** Unless it is `always` shown, it is only when something is wrong, open or unused. Resolves to whether it can be played. */
export async function checkRulesNote(varto: Varto, file: TFile, always: boolean): Promise<boolean> {
  const rules = await readVault(varto, readRules(`[[${file.path}]]`), file.path);
  const review = await readVault(varto, reviewRules(rules), file.path);
  const { problems, warnings, unused } = review;
  if (always || problems.length + unused.length + questionsIn(review).length > 0)
    showReview(varto, file, review);
  else if (warnings.length > 0) showWarning(warnings.join("\n"));
  return problems.length === 0;
}
