import { inDanger } from "../party/combat";
import { living } from "../party/party";
import { isFighting, legalDeeds, legalDrinkers, legalEnds } from "./legal";
import type { DungeonAction } from "./play";
import type { Dungeon } from "./state";

/** x */
export function chooseAction(dungeon: Dungeon): DungeonAction {
  const deeds = legalDeeds(dungeon);
  const thirsty = legalDrinkers(dungeon).find((member) => isFighting(dungeon) ? inDanger(member, dungeon.here.foes) : member.hp * 2 <= member.max);
  if (thirsty) return { deed: "drink", who: thirsty.name };
  const urgent = (["fight", "take"] as const).find((deed) => deeds.includes(deed));
  if (urgent) return { deed: urgent };
  if (deeds.includes("rest") && living(dungeon.party.members).some(({ hp, hero }) => hp * 2 <= hero.hp)) return { deed: "rest" };
  const end = legalEnds(dungeon).at(-1);
  return end ? { deed: "explore", end } : { deed: "secret" };
}
