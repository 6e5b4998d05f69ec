// The campaign so far, as one expedition's log has it.
import { asPast } from "../../../dungeon/campaign/next";
import type { Dungeon } from "../../../dungeon/state";
import { tellPast } from "../../../dungeon/text/campaign";
import { linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import { addButton } from "../../../views/button";
import { addSection } from "../../../views/section";
import type { Playing } from "../../links/follow";
import { openLink } from "../../links/open";
import { Dialog } from "../../prompts/dialog";
import { runAndReport } from "../../report";

export function showCampaign(home: Playing, dungeon: Dungeon): void {
  const { varto } = home;
  const dialog = new Dialog(varto.app).setTitle("The campaign");
  const root = dialog.contentEl;
  const addLink = (parent: HTMLElement, written: string, label: string): void => {
    const [link] = linksIn(written);
    if (!link) return;
    const press = (): void => {
      dialog.close();
      runAndReport(varto, async () => {
        if (!(await openLink(home, link, false))) throw new Error(`The note “${link.path}” cannot be found.`);
      });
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
  const close = (): void => dialog.close();
  const row = root.createDiv({ cls: "varto-actions" });
  const done = addButton(row, { action: "close", label: "Done", primary: true, press: close });
  varto.lifetime.register(close);
  dialog.open();
  done.focus({ preventScroll: true });
}
