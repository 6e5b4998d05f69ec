import { plural } from "../../english/words";
import { HOUSE_NOTES } from "../../tables/house";
import { fileNamed, tableFiles, tablesFolder } from "../answerer";
import { showNotice } from "../notice";
import firstSession from "../starter/First session.md";
import more from "../starter/More to play.md";
import sessionTemplate from "../starter/Session template.md";
import dungeon from "../starter/The old cistern.md";
import welcome from "../starter/Welcome to Varto.md";
import type { Varto } from "../varto";

const FOLDER = "Varto";
const TOUR = "Welcome to Varto";
const NOTES = {
  [TOUR]: welcome,
  "More to play": more,
  "The old cistern": dungeon,
  "First session": firstSession,
  "Session template": sessionTemplate,
};

export async function createStarterNotes({ app, writer }: Varto): Promise<void> {
  let created = 0;
  for (const [name, text] of Object.entries(NOTES)) {
    // A note of that name anywhere is kept, since a second would make the links between them ambiguous.
    if (
      !app.metadataCache.getFirstLinkpathDest(name, `${FOLDER}/`) &&
      (await writer.create(`${FOLDER}/${name}.md`, text))
    )
      created++;
  }
  showNotice(
    created > 0
      ? `Created ${plural(created, "note")} in ${FOLDER}.`
      : "The starter notes are in the vault already, and were left as they are.",
  );
  await app.workspace.openLinkText(TOUR, `${FOLDER}/`);
}

export async function createEditableTables(varto: Varto): Promise<void> {
  const folder = tablesFolder(varto);
  if (!folder) throw new Error("Choose a tables folder in Varto's settings first.");
  const own = tableFiles(varto);
  const missing = Object.entries(HOUSE_NOTES).filter(([name]) => !fileNamed(own, name));
  for (const [name, text] of missing) await varto.writer.create(`${folder}/${name}.md`, text);
  const kept = Object.keys(HOUSE_NOTES).length - missing.length;
  showNotice(
    `Created ${plural(missing.length, "table")} in ${folder}${kept > 0 ? `, and kept the ${kept} already there` : ""}.`,
  );
}
