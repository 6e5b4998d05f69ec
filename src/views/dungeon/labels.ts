// What the buttons in the row of choices say.
import { sneaker } from "../../dungeon/expedition/meeting";
import { riskOfLeaving } from "../../dungeon/expedition/rest";
import { isOnTrail } from "../../dungeon/expedition/trail";
import { type ActionType, isFighting, isMeeting, meetingIn } from "../../dungeon/legal";
import type { Door, Exit } from "../../dungeon/map/map";
import { asPercent, disarmChance } from "../../dungeon/modx";
import type { Dungeon } from "../../dungeon/state";
import { roomName } from "../../dungeon/text/places";
import { nounOf } from "../../english/nouns";
import { canRollFight, inDanger } from "../../fight/combat";
import { living } from "../../party/party";

/** `talkChance` is from 0 to 1. */
export function labelFor(type: ActionType, dungeon: Dungeon, talkChance: number | null = null): string {
  const { here, party, map, ended } = dungeon;
  const feature = (): string =>
    (here.kind === "room" && nounOf({ name: here.rolled?.feature ?? "" }).the) || "the feature";

  const labels: Record<ActionType, () => string> = {
    attack: () => "Fight a round",
    // A fight stops for danger, and the button says whom going on puts at risk.
    fight() {
      const [first, other] = living(party.heroes).filter((hero) => inDanger(hero, here.foes));
      return meetingIn(here).begun && first
        ? `Fight on, risking ${other ? "lives" : `${first.name}'s life`}`
        : "Fight to the end";
    },
    talk: () => (talkChance === null ? "Talk" : `Talk past (${asPercent(talkChance)})`),
    sneak: () => `Sneak past (${disarmChance(sneaker(dungeon).modx)})`,
    pay: () => `Pay ${meetingIn(here).toll} gp`,
    retreat: () =>
      isMeeting(dungeon) ? "Back away" : canRollFight(here.foes) ? "Retreat, as they strike" : "Retreat",
    settle: () => "Fight by my own rules",
    end: () => (isFighting(dungeon) ? "End the fight" : "Done with the trap"),
    add: () => "Add a beast or treasure",
    face: () => (meetingIn(here).passed ? "Attack them" : "Face the beasts"),
    clear: () => "Mark beasts as beaten",
    take: () => "Take the treasure",
    try: () => `Try ${feature()} (50%)`,
    challenge: () => "Face the boss",
    descend: () => `Go down to level ${map.level + 1}`,
    ascend: () => `Go up to level ${map.level - 1}`,
    rest: () => "Rest",
    search: () => "Search the room",
    secret: () => "Find a secret door",
    leave() {
      const inTwenty = riskOfLeaving(dungeon);
      return inTwenty > 0 ? `Leave (${5 * inTwenty}% risk)` : "Leave the dungeon";
    },
    return: () => (ended === "perished" ? "Enter the dungeon" : "Return to the dungeon"),
  };
  return labels[type]();
}

/** `isNear`: it is in the party's own room. */
export function wayLabel(dungeon: Dungeon, end: Exit | Door, isNear: boolean): string {
  if (end.kind === "door")
    return !isNear ? "Go back to the door" : end.open ? "Enter the room" : "Try the door";
  if (isOnTrail(dungeon, end))
    return `Follow the trail ${isNear ? end.facing : `from ${roomName(end.room)}`}`;
  if (!isNear) return `Go on from ${roomName(end.room)}`;
  return end.secret ? `Go ${end.facing}, by the secret door` : `Go ${end.facing}`;
}

/** For the highlighted button, which may use more than one if the party has them. */
export function potionLabel(
  { party }: Dungeon,
  { who, fightsOn }: { who: string; fightsOn?: boolean },
): string {
  if (party.potions > 1) return fightsOn ? "Potions as needed, and fight on" : "Drink potions as needed";
  return fightsOn ? `Potion for ${who}, then fight on` : `${who} drinks a potion`;
}
