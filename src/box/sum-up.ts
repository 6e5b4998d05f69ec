// Works out a board's story, by looking at the state as each event is applied.
import { present } from "../english/words";
import { FIGHT_EVENTS } from "../fight/events";
import { type FightSummary, beginFight, sumUpFight } from "../fight/summary";
import { PARTY_EVENTS } from "../party/events";
import { living } from "../party/party";
import { belongsTo } from "../save/events";
import { type Box, type BoxEvent, foesIn, liveTrap } from "./state";
import type { Deed, Draft } from "./summary";

function beginDraft(box: Box): Draft {
  const { at: room, story } = box;
  const [foes, isTrap, met] = [foesIn(box, room), liveTrap(box, room) !== undefined, story.met.get(room)];
  const isLive = isTrap || living(foes).length > 0;
  return { room, facing: met && isLive ? { ...met, isTrap } : undefined, blows: beginFight(foes, false) };
}

/** `box` is as it was before the event. */
export function note(box: Box, event: BoxEvent): void {
  const { story, at, hero } = box;
  const { blows } = (story.draft ??= beginDraft(box));
  if (belongsTo(FIGHT_EVENTS, event) || belongsTo(PARTY_EVENTS, event)) blows.events.push(event);
  if (event.is === "meet") story.met.set(at, { name: event.who, link: event.link, plural: event.plural });
  if (event.is === "spot" || event.is === "spring")
    story.met.set(at, { name: event.name, plural: event.plural });
  if (event.is === "enter" || event.is === "takeover") story.hurt = 0;
  if (event.is === "hurt" && event.who === hero.name) story.hurt += event.by ?? 0;
  if (event.is === "drink") story.potions++;
  if (
    (event.is === "wound" || event.is === "hurt") &&
    event.who === hero.name &&
    event.hp > 0 &&
    event.hp < (story.closest?.hp ?? Infinity)
  )
    story.closest = { room: at, hp: event.hp };
}

function deedsOf(
  box: Box,
  { room, facing: met }: Draft,
  blows: FightSummary,
  events: readonly BoxEvent[],
): Deed[] {
  if (!met) return [];
  const did = (does: Exclude<Deed["does"], "suffers" | "says">): Deed => ({ does, room, met });
  const has = (keyword: BoxEvent["is"]): boolean => events.some(({ is }) => is === keyword);
  const ended = events.find((event) => event.is === "end");
  if (ended) {
    const { hurt: damage } = box.story;
    if (met.isTrap && damage > 0 && !box.outcome) return [{ does: "suffers", room, met, damage }];
    const does = (
      {
        won: "beats",
        fled: "retreats",
        parted: "parts",
        sprung: "springs",
        avoided: "avoids",
        lost: null,
      } as const
    )[ended.how];
    return does && !(does === "retreats" && box.outcome) ? [did(does)] : [];
  }
  const damage = (blows.settled?.living[0]?.damage ?? blows.wounded[0]?.by ?? 0) * Number(!box.outcome);
  return present<Deed>(
    blows.moments.some(({ is }) => is === "kill") && did("fells"),
    !met.isTrap && blows.settled?.winner === "heroes" && did("beats"),
    has("retreat") && has("enter") && did("retreats"),
    has("back") && did("backs"),
    box.traps.get(room)?.status === "disarmed" && did("disarms"),
    met.isTrap && damage > 0 && { does: "suffers", room, met, damage },
  );
}

export function endAction(box: Box, events: readonly BoxEvent[]): void {
  const { story, hero } = box;
  const draft = story.draft ?? beginDraft(box);
  const blows = sumUpFight(draft.blows, [...foesIn(box, draft.room), hero], null);
  story.gold += blows.gold;
  const text = blows.settled?.text ?? events.find((event) => event.is === "end")?.text;
  story.deeds.push(...deedsOf(box, draft, blows, events));
  if (events.some(({ is }) => is === "lose"))
    story.end = {
      met: events.some((event) => event.is === "end" && ["won", "parted"].includes(event.how))
        ? undefined
        : draft.facing,
      text,
    };
  else if (text) story.deeds.push({ does: "says", text });
  Object.assign(story, { blows, draft: null });
}
