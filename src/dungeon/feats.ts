// Keeps count of what the present party has done, for its ending.
import { namesOf, sum } from "../english/lists";
import { plainText } from "../markdown/plain";
import { isInTown } from "./campaign/campaign";
import type { DungeonEvent } from "./events";
import { meetingIn } from "./legal";
import type { Dungeon } from "./state";
import { survivors } from "./step-context";
import { newFeats, turnOf } from "./summary";

export function noteFeats(dungeon: Dungeon, event: DungeonEvent): void {
  const { story, here } = dungeon;
  const { feats, draft } = story;
  if (event.is === "arrive") feats.xpBefore = event.xp;
  if (event.is === "gain" && !isInTown(dungeon)) feats.goldFound += event.gold ?? 0;
  // What is picked up again has been found already.
  if (event.is === "take")
    feats.itemsFound.push(
      ...draft.taken.flatMap(({ item, origin }) => (item && !origin ? plainText(item) : [])),
    );
  if (event.is === "door") feats.doors.add(here);
  if (event.is === "pass" || (event.is === "end" && event.how === "parted")) feats.avoided.push(here);
  if (event.is === "rouse" && feats.avoided.includes(here))
    feats.avoided.splice(feats.avoided.indexOf(here), 1);
  if ((event.is === "settle" && event.winner === "heroes") || (event.is === "end" && event.how === "won"))
    feats.foesBeaten += sum(draft.beasts, ({ count }) => count);
  if (event.is === "wound" && event.hp <= 0 && namesOf(here.foes).includes(event.who)) {
    feats.foesBeaten++;
    if (meetingIn(here).boss && feats.boss) feats.boss.killer = event.from;
  }
  if (event.is === "challenge" && draft.boss) feats.boss = { event: draft.boss };
  if (event.is === "win") feats.wonOnTurn = turnOf(story);
  if (event.is === "leave") story.cameOut = namesOf(survivors(dungeon));
  if (event.is === "correct" && event.hp > 0) {
    feats.earlierDead = feats.earlierDead.filter((who) => who !== event.who);
    feats.diedOutside.delete(event.who);
  } else if (event.is === "correct" && dungeon.ended && !dungeon.fallen.has(event.who))
    feats.diedOutside.add(event.who);
  if (event.is === "return" && draft.newParty === "after a loss")
    story.feats = {
      ...newFeats([...dungeon.fallen.keys()], dungeon.map.allRooms.length),
      // A boss that has been faced waits for whoever comes next, unless it died with the last of them.
      boss: feats.boss?.killer ? undefined : feats.boss,
    };
}
