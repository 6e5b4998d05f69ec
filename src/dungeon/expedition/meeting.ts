// What can be done about beasts other than to fight them to the last.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { xpFor } from "../../fight/combat";
import type { Foe } from "../../fight/events";
import { plainText } from "../../markdown/plain";
import { living } from "../../party/party";
import { REACTION_COLUMNS } from "../../tables/columns";
import type { ActionContext } from "../action-context";
import { meetingIn } from "../legal";
import { type Rogue, rogueIn, rollModx } from "../modx";
import { kindOf } from "../nouns";
import { meaningOf } from "../rules/ask";
import { REACTION } from "../rules/phrases/reaction";
import type { Dungeon } from "../state";
import { rollPart, survivors } from "../step-context";

const LEAST_TOLL = 5;
const UNSEEN_BONUS = 2;
const LEAST_TO_FLEE = 8;

/** Beasts that are got past, or that flee, give half of their XP. */
function halfXp({ dungeon: { here } }: ActionContext): number {
  return meetingIn(here).paidOut
    ? 0
    : xpFor(living(here.foes).map((foe) => ({ ...foe, xp: Math.floor(foe.xp / 2) })));
}

function pass(context: ActionContext): void {
  const xp = halfXp(context);
  context.record({ is: "pass" });
  if (xp > 0) context.record({ is: "gain", xp });
}

export function* talk(context: ActionContext): Procedure<void> {
  const row = yield* rollPart(context, "Reactions", REACTION_COLUMNS);
  const read = yield* meaningOf(context, REACTION, row.name(REACTION_COLUMNS.name));
  const [result, words] = [read.meaning, row.text(REACTION_COLUMNS.flavour) || read.words];
  const toll = result === "toll" ? Math.max(LEAST_TOLL, Math.ceil(halfXp(context) / 10) * 5) : undefined;
  context.record({
    is: "talk",
    result,
    toll,
    words: words && (yield* row.rolled(words)),
    dice: { result: row.dice },
  });
  if (result === "pass" || result === "help") pass(context);
}

export function payToll(context: ActionContext): void {
  context.record({ is: "pay", gold: meetingIn(context.dungeon.here).toll ?? 0 });
  pass(context);
}

/** The rogue, with what 4d6 must not pass: 1 less for each beast after the first, and more if they are surprised. */
export function sneaker({ party, here }: Dungeon): Rogue {
  const { who, modx = 0 } = rogueIn(party) ?? {};
  return {
    who,
    modx: Math.max(0, modx - living(here.foes).length + 1 + (party.surprised === "foes" ? UNSEEN_BONUS : 0)),
  };
}

export function* sneak(context: ActionContext): Procedure<void> {
  if (yield* rollModx(context, "sneak", sneaker(context.dungeon))) pass(context);
  else context.record({ is: "surprise", side: "heroes" });
}

/** Once, when half of a room's beasts are down. While one stands that never flees, the rest stay with it. */
export function* checkMorale(context: ActionContext): Procedure<void> {
  const { here } = context.dungeon;
  const standing = living(here.foes);
  if (here.kind !== "room" || here.meeting.moraleRolled || here.meeting.boss) return;
  const isFearless = ({ name }: Foe): boolean =>
    here.metBeasts.some((beast) => beast.flees && [name, kindOf({ name })].includes(plainText(beast.name)));
  if (standing.length === 0 || standing.length * 2 > here.foes.length) return;
  if (standing.some(isFearless) || survivors(context).length === 0) return;
  const rolled = yield* roll("2d6", "Whether the beasts flee");
  const [flees, xp] = [rolled.total >= LEAST_TO_FLEE, halfXp(context)];
  context.record({ is: "morale", result: flees ? "flee" : "hold", dice: { result: showDice(rolled) } });
  if (flees && xp > 0) context.record({ is: "gain", xp });
}
