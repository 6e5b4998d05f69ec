// Choosing a dungeon's rules, and starting a rules note from a built-in one.
import type { TFile } from "obsidian";
import type { Note } from "../../../dice/procedure";
import { setText } from "../../../dungeon/names";
import { BUILT_IN_RULES, builtInRules, isClassic } from "../../../dungeon/rules/built-in";
import { copyOfRules } from "../../../dungeon/rules/copy";
import { MissingRules, type Rules, loadRules, rulesUnasked } from "../../../dungeon/rules/load";
import { STEPS, otherWordFor, partOf } from "../../../dungeon/rules/parts";
import { linksIn } from "../../../markdown/links";
import { stampVersion } from "../../../save/replay";
import { linkedFile, linkTo } from "../../link-to";
import { showNotice } from "../../notice";
import { readingFrom } from "../../party/linked";
import { editAndSay } from "../../party/locked-game";
import { type Choice, matching, noteChoices, pick } from "../../prompts/picker";
import { askButton } from "../../prompts/prompt";
import type { Varto } from "../../varto";
import { checkRulesNote } from "./check-rules";
import type { LockedDungeon } from "./locked";
import { createNumbered } from "./notes";

/** The property by which a session note names the rules for rolls with no map. */
export const RULES_PROPERTY = "dungeon-rules";

function describe({ text }: Note): string {
  return text.slice(0, text.indexOf("\n"));
}

/** The built-in rules, and the notes whose headings look like a rules note's. None is read. */
export function knownRules({ app }: Varto, from: string): Choice<string>[] {
  const looksLikeRules = (file: TFile): boolean => {
    const headings = app.metadataCache.getFileCache(file)?.headings ?? [];
    const parts = headings.flatMap(({ heading }) => partOf(heading) ?? otherWordFor(heading) ?? []);
    // A word such as "Treasure" could head a part of any note, unless the note has nothing else.
    const isAllParts =
      parts.length > 0 && headings.every(({ heading, level }) => level === 1 || partOf(heading));
    return isAllParts || new Set(parts).size > 1 || STEPS.some((step) => parts.includes(step));
  };
  return [
    ...BUILT_IN_RULES.map((note) => ({ title: note.path, detail: describe(note), value: note.path })),
    ...app.vault
      .getMarkdownFiles()
      .filter(looksLikeRules)
      .map((file) => ({ title: file.basename, detail: file.path, value: linkTo(app, file, from) })),
  ];
}

/** Rules that cannot be read say so when they are played by. */
export function rulesIfReadable(locked: LockedDungeon): Promise<Rules | null> {
  return readingFrom(locked, rulesUnasked(locked.game.state)).catch(() => null);
}

function writeCopy(varto: Varto, note: Note): Promise<TFile> {
  return createNumbered(varto, `My ${note.path.toLowerCase()} rules`, copyOfRules(note));
}

function copies(): Choice<Note>[] {
  return BUILT_IN_RULES.map((note) => ({
    title: `A copy of ${note.path}, to edit`,
    detail: describe(note),
    value: note,
  }));
}

export async function createRulesNote(varto: Varto): Promise<void> {
  const note = await pick(varto.app, "Start from which rules?", copies());
  if (note) await varto.app.workspace.getLeaf("tab").openFile(await writeCopy(varto, note));
}

/** Resolves to a built-in name or a link, or to null if the player picks nothing. */
export async function pickRules(varto: Varto, from: string): Promise<string | null> {
  const { app } = varto;
  const choices: Choice<string | Note>[] = [...knownRules(varto, from), ...copies()];
  const chosen = await pick(app, "Pick the rules, or type any note's name", (query) => [
    ...matching(choices, query, ({ title }) => title),
    ...(query.trim() ? noteChoices(app, query) : [])
      .filter(({ detail }) => !choices.some((choice) => choice.detail === detail))
      .map((note) => ({ ...note, value: linkTo(app, note.value, from) })),
  ]);
  if (chosen === null || typeof chosen === "string") return chosen;
  const file = await writeCopy(varto, chosen);
  showNotice(`The rules are in “${file.basename}”, for you to edit.`);
  return linkTo(app, file, from);
}

/** A note's check is shown if anything in it is wrong, open or unused. */
export async function canPlayBy(locked: LockedDungeon, source: string): Promise<boolean> {
  const link = builtInRules(source) ? undefined : linksIn(source)[0]?.path;
  const note = link && linkedFile(locked.varto.app, link, locked.file);
  if (note) return checkRulesNote(locked.varto, note, false);
  await readingFrom(locked, loadRules(source));
  return true;
}

async function useRules(locked: LockedDungeon, source: string | null): Promise<void> {
  if (source === null || !(await canPlayBy(locked, source))) return;
  const { parsed } = locked.game;
  const edits = isClassic(source)
    ? setText(parsed, "rules", "")
    : [...stampVersion(parsed, 2), ...setText(parsed, "rules", source)];
  await editAndSay(locked, edits, "The rules are changed. What has been played stays as it was.");
}

/** Says that a rules note is missing, and resolves to any others that the player picks. */
export async function askForOtherRules(
  varto: Varto,
  missing: MissingRules,
  from: string,
  advice: string,
): Promise<string | null> {
  const wanted = await askButton(
    varto,
    "The rules are missing",
    `${missing.message} Nothing was rolled. ${advice}`,
    { rules: "Pick other rules", cancel: "Not now" },
  );
  return wanted === "rules" ? pickRules(varto, from) : null;
}

export async function offerOtherRules(locked: LockedDungeon, error: unknown): Promise<boolean> {
  if (!(error instanceof MissingRules)) return false;
  await useRules(
    locked,
    await askForOtherRules(locked.varto, error, locked.file.path, "What has been played is safe."),
  );
  return true;
}
