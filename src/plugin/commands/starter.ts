import { plural } from "../../english/words";
import { shippedNote } from "../../markdown/shipped";
import { HOUSE_NOTES } from "../../tables/house";
import { fileNamed, tableFiles, tablesFolder } from "../answerer";
import { showNotice } from "../notice";
import type { Varto } from "../varto";

const FOLDER = "Varto";
const TOUR = "Welcome to Varto";
/** The notes in `plugin/starter/`. */
const NOTES = [TOUR, "More to play", "The old cistern", "First session", "Session template"];

export async function createStarterNotes({ app, writer }: Varto): Promise<void> {
  let created = 0;
  for (const name of NOTES) {
    // A note of that name anywhere is kept, since a second would make the links between them ambiguous.
    if (
      !app.metadataCache.getFirstLinkpathDest(name, `${FOLDER}/`) &&
      (await writer.create(`${FOLDER}/${name}.md`, shippedNote(name).text))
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
  const missing = HOUSE_NOTES.filter(({ path }) => !fileNamed(own, path));
  for (const { path, text } of missing) await varto.writer.create(`${folder}/${path}.md`, text);
  const kept = HOUSE_NOTES.length - missing.length;
  showNotice(
    `Created ${plural(missing.length, "table")} in ${folder}${kept > 0 ? `, and kept the ${kept} already there` : ""}.`,
  );
}
