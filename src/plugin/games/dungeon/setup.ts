// The Setup screen. All that it sets is a line of the header, so it is no action.
import { rollQuest } from "../../../dungeon/expedition/quest";
import { LONGEST_NAME, LONGEST_REMARK, setText } from "../../../dungeon/names";
import { builtInRules, isClassic } from "../../../dungeon/rules/built-in";
import { type Dungeon, LEVEL_COUNT, ROOM_COUNT, USUAL_LEVELS } from "../../../dungeon/state";
import { present } from "../../../english/words";
import { plainText } from "../../../markdown/plain";
import { readValue } from "../../../save/events";
import type { LineEdit } from "../../../save/fence";
import { stampVersion } from "../../../save/replay";
import { showNotice } from "../../notice";
import { askingFrom } from "../../party/linked";
import type { Field, Form, Typed } from "../../prompts/form";
import { buttonsOf, numberField, refuseLonger, wideField } from "../../prompts/form-parts";
import { askAndUse } from "../../prompts/prompt";
import { messageOf } from "../../report";
import type { LockedDungeon } from "./locked";
import { canPlayBy, knownRules, pickRules } from "./rules";

/** By the header's keys, as they would be typed. Empty is none. */
type Setup = Record<"title" | "quest" | "levels" | "rules" | "rooms", string>;

const OTHER_RULES = { title: "Another note, or a copy to edit…", value: "…" };

function setupOf({ title, quest, rules, limit }: Dungeon): Setup {
  return {
    title,
    quest: quest?.goal ?? "",
    levels: String(quest?.levels ?? ""),
    rules: builtInRules(rules)?.path ?? rules,
    rooms: String(limit ?? ""),
  };
}

/** A generated dungeon has its rooms already, and its goal if it has one. */
function canSetQuest({ won, stock }: Dungeon): boolean {
  return !won && (!stock || Boolean(stock.whole.map.goal));
}

/** Its die is not the game's. */
function rollGoal(locked: LockedDungeon, picked: string): Promise<string> {
  const { state } = locked.game;
  const rules = picked === OTHER_RULES.value ? state.rules : picked;
  return askingFrom(locked, () => rollQuest({ ...state, rules }), false);
}

function fieldsFor(locked: LockedDungeon, { title, quest, levels, rules, rooms }: Setup): Field[] {
  const { state } = locked.game;
  const known = knownRules(locked.varto, locked.file.path);
  const own = !known.some(({ value }) => value === rules) && { title: plainText(rules), value: rules };
  return present<Field>(
    wideField("title", "Title", { value: title, placeholder: "One that the seed gives" }),
    canSetQuest(state) &&
      wideField("goal", "Quest", {
        value: quest,
        placeholder: "None. Type your own, or roll one",
        wraps: true,
        filler: {
          label: quest ? "Roll another" : "Roll a quest",
          fill: (value) => rollGoal(locked, value("rules")),
        },
      }),
    canSetQuest(state) &&
      !state.stock &&
      numberField("levels", "Levels", {
        value: levels || String(USUAL_LEVELS),
        hint: () => "For a quest. Its goal is on the last.",
      }),
    !state.stock &&
      numberField("rooms", "Rooms", {
        value: rooms,
        placeholder: "No limit",
        hint: () => "At this many, the other exits are sealed.",
      }),
    wideField("rules", "Rules", { value: rules, options: [...known, ...present(own), OTHER_RULES] }),
  );
}

function readSetup(dungeon: Dungeon, value: Typed): Setup {
  const setup = { ...setupOf(dungeon), title: value("title"), rules: value("rules") };
  if (setup.title !== dungeon.title) refuseLonger("A title", setup.title, LONGEST_NAME);
  if (!dungeon.stock) setup.rooms = value("rooms") && String(readValue("rooms", ROOM_COUNT, value("rooms")));
  if (!canSetQuest(dungeon)) return setup;
  const quest = value("goal");
  if (quest !== setup.quest) refuseLonger("A quest", quest, LONGEST_REMARK);
  const levels =
    quest && String(dungeon.stock?.whole.levels.length ?? readValue("levels", LEVEL_COUNT, value("levels")));
  return { ...setup, quest, levels };
}

/** Rules that cannot be played stay as they were, and their check shows why. The rest is saved all the same. */
async function save(locked: LockedDungeon, typed: Setup): Promise<void> {
  const { varto, file, game } = locked;
  const old = setupOf(game.state);
  const picked = typed.rules === OTHER_RULES.value ? await pickRules(varto, file.path) : typed.rules;
  const isNew = picked !== null && picked !== old.rules && (await canPlayBy(locked, picked));
  const setup = { ...typed, rules: isNew ? picked : old.rules };
  const lines = { ...setup, rules: isClassic(setup.rules) ? "" : setup.rules };
  const changed = (Object.keys(old) as (keyof Setup)[]).filter((key) => setup[key] !== old[key]);
  const needsVersion2 = changed.some((key) => (key === "quest" || key === "rules") && lines[key]);
  const edits: LineEdit[] = [
    ...(needsVersion2 ? stampVersion(game.parsed, 2) : []),
    ...changed.flatMap((key) => setText(game.parsed, key, lines[key])),
  ];
  if (!(await locked.edit({ edits }))) return;
  if (isNew && game.state.stock)
    showNotice("The rules are changed. The rooms are stocked already, and stay as they are.");
  else varto.announcer.say("Saved. What has been played stays as it was.");
}

export async function showSetup(locked: LockedDungeon, withQuest = false): Promise<void> {
  const { state } = locked.game;
  const start = setupOf(state);
  let refusal: string | undefined;
  try {
    if (withQuest && canSetQuest(state)) start.quest ||= await rollGoal(locked, start.rules);
  } catch (error) {
    // Other rules, or a quest of the player's own, can be given on this very screen.
    refusal = messageOf(error);
  }
  const form: Form<Setup> = {
    title: "Setup",
    fields: fieldsFor(locked, start),
    buttons: buttonsOf(withQuest ? { take: "Take the quest" } : { save: "Save" }),
    startsAtButton: true,
    refusal,
    read: (value) => readSetup(state, value),
  };
  await askAndUse(locked.varto, form, (setup) => save(locked, setup));
}
