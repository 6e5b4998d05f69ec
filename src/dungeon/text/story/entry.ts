// What an action adds to the journal in the Story style. It says what happened, and leaves out what did not.
import { chooser } from "../../../dice/seeded";
import { oneOfEach } from "../../../english/nouns";
import { listed, present, quoted, spaced } from "../../../english/words";
import { theFoes } from "../../../fight/foe-words";
import { type Medium, tellFight } from "../../../fight/story";
import type { FightSummary } from "../../../fight/summary";
import type { Teller } from "../../../fight/teller";
import { MARKDOWN } from "../../../markdown/voice";
import { atLineStart, withLinks } from "../../../markdown/write";
import { asSentence, withXp } from "../../../party/clauses";
import { tellSheetChanges } from "../../../party/text";
import { eventsNamed, has } from "../../events";
import { nounFor } from "../../nouns";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { isEnding } from "../journal";
import { itemNames } from "../labels";
import { atPlace, placeInWords } from "../places";
import { tellDeed } from "./deeds";
import { endingCallout } from "./ending";
import { tellVenomDeaths } from "./harm";
import { tellHaul, tellRoomHaul } from "./haul";
import { storyCallout, tellSpecials } from "./room";
import { inTurn, mappedTelling, openingOf } from "./telling";

function tellerOf(dungeon: Dungeon, { heroes, turn, fightsBefore }: Summary): Teller {
  return {
    heroes,
    nounOf: (foe) => nounFor(dungeon, foe),
    choose: chooser(`line ${turn - 1} ${dungeon.seed}`),
    opening: openingOf(dungeon.seed, fightsBefore),
  };
}

function tellRetreat({ events, end, timesBefore }: Summary, { left }: FightSummary, teller: Teller): string {
  const enemy = theFoes(oneOfEach(left.map(teller.nounOf)));
  const from = enemy && ` from ${enemy}`;
  if (has(events, "leave")) return `the party runs${from} for the way out`;
  const retreats = inTurn(
    timesBefore,
    "the party falls back",
    "giving ground, the party retreats",
    "breaking off, the party gets away",
    "the party pulls back",
    "turning tail, the party runs",
    "the party retreats",
    "in haste, the party withdraws",
  );
  return `${retreats}${from} to ${placeInWords(end)}`;
}

/** One hero's verb changes with each fight, and so is often variety enough. A list of names would hide it. */
function openFight(clause: string, { opening = 0 }: Teller): string {
  const lead = inTurn(
    opening,
    "in the fight",
    "when it comes to blows",
    "in the fray",
    "with weapons drawn",
    "in the struggle",
    "once battle is joined",
    "as the two sides close",
  );
  return opening % 2 === 0 || /^\S+(?: and|, \p{Lu})/u.test(clause) ? `${lead}, ${clause}` : clause;
}

/** Any action but one that explores. Empty if there is nothing to tell. */
export function storyLine(dungeon: Dungeon, summary: Summary, medium: Medium): string {
  const { events, heroes, place, toldAt, isPlaced, isOutside, isFight } = summary;
  const teller = tellerOf(dungeon, summary);
  const isJournal = medium === "journal";
  const blows = isFight ? summary.blows : null;
  const fight = isJournal ? summary.fight : blows;
  const venom = tellVenomDeaths(summary.bitesBefore);
  const told = fight && tellFight(fight, teller, medium, summary.beasts);
  const [first, ...rest] = present(
    venom,
    ...(told?.clauses ?? []),
    fight?.outcome === "retreated" && tellRetreat(summary, fight, teller),
    ...(isFight ? [] : tellDeed(dungeon, summary, teller)),
    tellVenomDeaths(summary.bitesAfter),
  );
  // Stairs and the way in say for themselves where they lead.
  const isSelfPlaced = !venom && has(events, "descend", "ascend", "return");
  const isElsewhere = isJournal && isPlaced && !isOutside && place !== toldAt && !isSelfPlaced;
  const placed = (clause: string): string => (isElsewhere ? `${atPlace(place)}, ${clause}` : clause);
  const isOpening =
    isJournal && !isElsewhere && !venom && fight?.isFromStart && fight.rounds > 0 && fight.moments.length > 0;
  const clauses = first ? [isOpening ? openFight(first, teller) : placed(first), ...rest] : [];
  const sentences = present(
    ...clauses.map((clause) => asSentence(clause, heroes)),
    ...eventsNamed(events, "settle", "use", "end").map(({ text }) => quoted(text, withLinks)),
    ...tellSpecials(events),
    ...tellSheetChanges(events, MARKDOWN, (item) => listed(itemNames(dungeon, [item]))),
  );
  const xp = (fight?.xp ?? 0) + (isFight ? 0 : (eventsNamed(events, "gain")[0]?.xp ?? 0));
  const rewarded = told?.xpAfter ?? sentences.length - 1;
  // It follows the XP, which is not for the treasure.
  const haul = tellHaul(dungeon, summary, teller.choose);
  return spaced(
    ...sentences.map((text, at) => (at === rewarded ? text + withXp(xp) : text)),
    haul && asSentence(first ? haul : placed(haul), heroes),
  );
}

/** For the last action of `dungeon`. */
export function storyEntry(dungeon: Dungeon): string {
  const summary = dungeon.story.recent.at(-1);
  if (!summary) return "";
  return present(
    summary.isExploring
      ? storyCallout(mappedTelling(dungeon, summary), tellRoomHaul(dungeon, summary))
      : atLineStart(storyLine(dungeon, summary, "journal")),
    isEnding(summary) && endingCallout(dungeon, summary),
  ).join("\n\n");
}
