// What the screen says beside the map: where the party is, and what has just happened there.
import { capital, present, sentence, spaced } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { plainText } from "../../markdown/plain";
import { PLAIN } from "../../markdown/voice";
import { living } from "../../party/party";
import type { JournalStyle } from "../../save/journal";
import { isInTown } from "../campaign/campaign";
import { has } from "../events";
import { followsLostParty, isCaged, isFighting, isOver } from "../legal";
import { lastPress } from "../only-way";
import { isWalkedOnly } from "../release-1/walked";
import type { Dungeon } from "../state";
import type { Summary } from "../summary";
import type { Topic } from "./events";
import { isEnding } from "./journal";
import { nameOf, placeName, roomContents, roomNotes } from "./labels";
import { tellLately, tellPlainly } from "./panel";
import { endingText, tellEnding } from "./story/ending";
import { storyLine } from "./story/entry";

export interface Scene {
  title: string;
  /** The last action, in the journal's words. */
  story: string[];
  /** What still holds, and what the player may do about it. */
  notes: string[];
  isEnding: boolean;
}

const ENDINGS = {
  left: "The party has left",
  perished: "The party is lost",
  won: "The quest is done",
  finished: "The dungeon is finished",
};

/** In the Full style, what is in the room comes before the dice that led there. */
const LEADING: readonly Topic[] = ["Room", "Feature", "Beast", "Treasure", "Taken"];

function titleOf(dungeon: Dungeon): string {
  const { here } = dungeon;
  if (isCaged(dungeon)) return "Caged";
  if (isInTown(dungeon)) return "In town";
  const name = here.kind === "room" && capital(nameOf(dungeon, here));
  if (!name) return placeName(here);
  return here.number > 0 ? `${here.number}. ${name}` : name;
}

export function questLine({ quest, won, map, levels }: Dungeon): string {
  if (!quest || won) return won ? "The quest is done." : "";
  const depth = Math.max(quest.levels, levels.length);
  return spaced(depth > 1 && `Level ${map.level} of ${depth}.`, sentence(PLAIN.own(quest.goal)));
}

function endingOf(dungeon: Dungeon, story: string[]): Omit<Scene, "isEnding"> | null {
  const { ended, won, party } = dungeon;
  if (followsLostParty(dungeon))
    return { title: "A new party is ready", story, notes: ["What the last one carried lies where it fell."] };
  if (ended === "perished" && living(party.heroes).length > 0)
    return {
      title: "The party lives after all",
      story,
      notes: ["It can go in again, with all that it carried."],
    };
  const last = dungeon.story.recent.at(-1);
  const told = last && isEnding(last) && endingText(dungeon, last);
  if (!told && !ended && (!isOver(dungeon) || isFighting(dungeon) || isWalkedOnly(dungeon))) return null;
  return {
    title: ENDINGS[won && ended !== "perished" ? "won" : (ended ?? "finished")],
    story: [...story, plainText(told || tellEnding(dungeon))],
    notes: present(ended === "perished" && "A new party can go in after them."),
  };
}

/** An action that has no entry, such as a round of a fight that goes on, is told as a screen reader hears it. */
function inJournalWords(dungeon: Dungeon, summary: Summary, style: JournalStyle): string[] {
  if (style === "full") return tellPlainly(summary.events, LEADING);
  const entry = !summary.isExploring && storyLine(dungeon, summary, "journal");
  return entry ? [plainText(entry)] : tellLately(dungeon, summary);
}

export function sceneOf(dungeon: Dungeon, style: JournalStyle): Scene {
  const { here, party, levels } = dungeon;
  const summary = dungeon.story.recent.at(-1);
  const told = summary && lastPress(dungeon).flatMap((one) => inJournalWords(dungeon, one, style));
  // An ending says for itself that the party has left.
  const isOnlyLeaving = summary?.events.every(({ is }) => is === "wander" || is === "leave");
  const ending = endingOf(dungeon, (!isOnlyLeaving && told) || []);
  if (ending) return { ...ending, isEnding: true };
  const events = summary?.events ?? [];
  // A new room's story has just said what is in it.
  const room = here.kind === "room" && !isFighting(dungeon) && !has(events, "room") && here;
  const contents = room && roomContents(dungeon, room);
  const isTaking =
    isOnCards(party) &&
    (isFighting(dungeon) || party.isTakenOver) &&
    !has(events, "hurt", "mend", "mark", "roll");
  const isStart = levels[0]?.passages.length === 0;
  return {
    title: titleOf(dungeon),
    story: told ?? ["A stair leads down into the dark. Pick a question mark on the map to explore."],
    notes: present(
      ...(summary?.isExploring ? [] : dungeon.threats).map(({ name, threat = "", special }) =>
        plainText(spaced(`${name}: ${threat}.`, special)),
      ),
      dungeon.campaign?.inBox &&
        "The board is just above this map, in its note. Play it, and then come back here.",
      isTaking && "Pick a card to damage it, heal it or mark it.",
      contents && sentence(`Here: ${contents}`),
      ...(room ? roomNotes(dungeon, room, PLAIN) : []),
      (isStart || has(events, "descend", "ascend", "return")) && questLine(dungeon),
      isStart &&
        (party.isOwnSystem
          ? "You run fights, locks and traps by your own rules. Varto maps and keeps count."
          : party.heroes.length === 0 && "With no party, locks, damage and fights are yours to settle."),
    ),
    isEnding: false,
  };
}
