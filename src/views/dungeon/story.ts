import type { Dungeon } from "../../dungeon/state";
import { sceneOf } from "../../dungeon/text/scene";
import type { JournalStyle } from "../../save/journal";
import { uniqueId } from "../access";
import { mutingDice } from "../dice";
import { addDiv } from "../elements";

/** What has just happened. A long entry scrolls, from its first line. */
export function addStory(parent: HTMLElement, dungeon: Dungeon, style: JournalStyle): void {
  const { title, story, notes, isEnding } = sceneOf(dungeon, style);
  const id = uniqueId();
  const scene = parent.createDiv({
    cls: "varto-scene",
    attr: { role: "group", tabindex: 0, "data-focus": "story", "aria-labelledby": id },
  });
  scene.toggleClass("varto-over", isEnding);
  addDiv(scene, "varto-place", title, { id });
  const text = addDiv(scene, "varto-story");
  for (const line of story) text.createDiv().append(...mutingDice(line));
  if (notes.length > 0) addDiv(scene, "varto-aside", notes.join(" "));
}
