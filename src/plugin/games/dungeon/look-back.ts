// The campaign so far, as one expedition's log has it.
import { asPast } from "../../../dungeon/campaign/next";
import type { Dungeon } from "../../../dungeon/state";
import { tellPast } from "../../../dungeon/text/campaign";
import { linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import { addButton } from "../../../views/button";
import { addSection } from "../../../views/section";
import type { Playing } from "../../links/follow";
import { addCloseButton, newScreen } from "../../prompts/screen";
import { followLink } from "./notes";

export function showCampaign(home: Playing, dungeon: Dungeon): void {
  const dialog = newScreen(home.varto, "The campaign");
  const root = dialog.contentEl;
  const addLink = (parent: HTMLElement, written: string, label: string): void => {
    const [link] = linksIn(written);
    if (!link) return;
    const press = (): void => {
      dialog.close();
      followLink(home, link, false);
    };
    addButton(parent, { action: "expedition", which: link.path, label, press });
  };
  root.addClass("varto-party-screen", "varto-campaign");
  const now = asPast(dungeon, "");
  [...(dungeon.campaign?.past ?? []), now].forEach((past, at) => {
    const { title, link = "" } = past.expedition;
    const section = addSection(root, `${at + 1}. ${plainText(title)}`);
    for (const text of tellPast(past, past !== now || dungeon.next !== ""))
      section.createDiv({ text: plainText(text) });
    if (past === now) addLink(section, dungeon.next, "Open the next expedition");
    else addLink(section, link, `Open expedition ${at + 1}`);
  });
  const done = addCloseButton(dialog, "Done");
  dialog.open();
  done.focus({ preventScroll: true });
}
