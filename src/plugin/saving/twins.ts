import type { TFile } from "obsidian";
import { freshSeed } from "../../dice/seeded";
import { readAddress } from "../../markdown/links";
import { editFence } from "../../save/fence";
import { type Seen, singleOut, twinsOf } from "../../save/locate";
import { askForm } from "../prompts/prompt";
import type { Varto } from "../varto";
import type { SavedGame } from "./saved-game";

type GameText = Pick<Seen, "language" | "body">;

interface Home {
  /** Null if it could be in more than one of the `holders`. */
  file: TFile | null;
  holders: TFile[];
  /** An embed in the note may be drawing this game too. */
  embedded: boolean;
}

const EMBED = /!\[\[([^[\]|#^]*)|!\[[^[\]]*\]\(<?([^()#>]*)/g;
const MOST_EMBEDS = 200;

function embedsIn({ app }: Varto, file: TFile, text: string): TFile[] {
  if (!text.includes("![")) return [];
  return [...text.matchAll(EMBED)].flatMap(([, wiki, markdown = ""]) => {
    const link = (wiki ?? readAddress(markdown)).trim();
    const target = link ? app.metadataCache.getFirstLinkpathDest(link, file.path) : file;
    return target?.extension === "md" ? [target] : [];
  });
}

/** In an embed, Obsidian may name either note as a block's source, so the fence is looked for in both. */
export async function findHome({ varto, file, host }: SavedGame, game: GameText): Promise<Home> {
  const text = await varto.writer.read(file);
  const embeds = new Set(embedsIn(varto, file, text));
  const holders: TFile[] = [];
  for (const embed of embeds) {
    const embedded = await varto.writer.read(embed);
    if (embedded.includes(game.language) && twinsOf(embedded, game).length > 0) holders.push(embed);
    if (embeds.size < MOST_EMBEDS) for (const deeper of embedsIn(varto, embed, embedded)) embeds.add(deeper);
  }
  const others = holders.filter((holder) => holder !== file);
  if (others.length === 0) return { file, holders: [file], embedded: holders.length > 0 };
  const own = twinsOf(text, game);
  if (own.length === 0)
    return { file: others.length === 1 ? (others[0] ?? null) : null, holders: others, embedded: true };
  return {
    file: singleOut(own, host.where(file, text, true)) ? file : null,
    holders: [file, ...others],
    embedded: true,
  };
}

export async function offerToTellApart(varto: Varto, files: readonly TFile[], game: GameText): Promise<void> {
  const agreed = await askForm(varto, {
    title: "Which game is this?",
    text: "There has been more than one block exactly like this one, and Varto cannot tell which you picked, so nothing was written. A comment line in each copy will tell them apart; then pick again.",
    buttons: [
      { id: "tell-apart", label: "Tell them apart" },
      { id: "cancel", label: "Leave them" },
    ],
    read: (_, button) => button === "tell-apart",
  });
  for (const file of agreed ? files : []) {
    await varto.writer.edit(file, (text) => {
      const twins = twinsOf(text, game);
      // A lone one is marked too: its twin has changed, and a stale view of that could pass for it.
      const copies = twins.slice(file === files[0] && twins.length > 1 ? 1 : 0);
      const marked = copies
        .filter(({ closing }) => closing)
        .map((fence) => editFence(text, fence, [{ kind: "insert", line: 0, text: `# copy ${freshSeed()}` }]));
      return { edits: marked.flat() };
    });
  }
}
