// Works out a board's story, by looking at the state as each event is applied.
import { present } from "../english/words";
import { FIGHT_EVENTS } from "../fight/events";
import { type FightSummary, beginFight, sumUpFight } from "../fight/summary";
import { PARTY_EVENTS } from "../party/events";
import { living } from "../party/party";
import { belongsTo } from "../save/events";
import { type Box, type BoxEvent, foesIn, has, liveTrap } from "./state";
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
  const did = (how: Exclude<Deed["how"], "suffered" | "said">): Deed => ({ how, room, met });
  const how = events.find((event) => event.is === "end")?.how;
  const damage = how ? box.story.hurt : (blows.settled?.living[0]?.damage ?? blows.wounded[0]?.by ?? 0);
  const suffered: Deed | false = met.isTrap &&
    damage > 0 &&
    !box.outcome && { how: "suffered", room, met, damage };
  if (how) {
    if (suffered) return [suffered];
    return how === "lost" || (how === "fled" && box.outcome) ? [] : [did(how)];
  }
  return present<Deed>(
    blows.moments.some(({ is }) => is === "kill") && did("felled"),
    !met.isTrap && blows.settled?.winner === "heroes" && did("won"),
    has(events, "retreat") && has(events, "enter") && did("fled"),
    has(events, "back") && did("backed"),
    box.traps.get(room)?.status === "disarmed" && did("disarmed"),
    suffered,
  );
}

export function endAction(box: Box, events: readonly BoxEvent[]): void {
  const { story, hero } = box;
  const draft = story.draft ?? beginDraft(box);
  const blows = sumUpFight(draft.blows, [...foesIn(box, draft.room), hero], null);
  story.gold += blows.gold;
  const text = blows.settled?.text ?? events.find((event) => event.is === "end")?.text;
  story.deeds.push(...deedsOf(box, draft, blows, events));
  if (has(events, "lose"))
    story.end = {
      met: events.some((event) => event.is === "end" && ["won", "parted"].includes(event.how))
        ? undefined
        : draft.facing,
      text,
    };
  else if (text) story.deeds.push({ how: "said", text });
  story.blows = blows;
  story.draft = null;
}
