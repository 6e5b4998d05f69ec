import type { TFile } from "obsidian";
import { linksIn } from "../../markdown/links";
import type { Fence } from "../../markdown/scanner";
import { type FenceText, type LineHint, singleOut, twinsOf } from "../../save/locate";
import { lostFenceAfter } from "../../save/lost-fence";
import type { Rulebook } from "../../save/replay";
import { linkedFile } from "../link-to";
import type { Varto } from "../varto";

/** The note that really holds a game's fence. */
export interface Home {
  /** Null if it could be in more than one of the `holders`. */
  file: TFile | null;
  holders: TFile[];
  /** The text of `file` when it was found. */
  text: string;
  /** The fences in `file` that match the game. */
  twins: Fence[];
  /** An embed in the note may be drawing this game too. */
  embedded: boolean;
}

const MOST_EMBEDS = 200;

function embedsIn({ app }: Varto, file: TFile, text: string): TFile[] {
  if (!text.includes("![")) return [];
  return linksIn(text).flatMap(({ embed, path }) => {
    if (!embed) return [];
    const target = path ? linkedFile(app, path, file) : file;
    return target?.extension === "md" ? [target] : [];
  });
}

/** In an embed, Obsidian may name either note as a block's source, so the fence is looked for in both. */
export async function findHome(
  varto: Varto,
  file: TFile,
  game: FenceText,
  where: (text: string) => LineHint[],
): Promise<Home> {
  const text = await varto.writer.read(file);
  const twins = twinsOf(text, game);
  const embeds = new Set(embedsIn(varto, file, text));
  const holding = new Map<TFile, Pick<Home, "text" | "twins">>();
  for (const embed of embeds) {
    const embedded = await varto.writer.read(embed);
    const found = embedded.includes(game.language) ? twinsOf(embedded, game) : [];
    if (found.length > 0) holding.set(embed, { text: embedded, twins: found });
    if (embeds.size < MOST_EMBEDS) for (const deeper of embedsIn(varto, embed, embedded)) embeds.add(deeper);
  }
  const others = [...holding.keys()].filter((holder) => holder !== file);
  const [other] = others;
  const own = { file, holders: [file, ...others], text, twins, embedded: holding.size > 0 };
  if (!other) return own;
  if (twins.length > 0) return singleOut(twins, where(text)) ? own : { ...own, file: null };
  return { ...own, ...holding.get(other), file: others.length === 1 ? other : null, holders: others };
}

/** The number of lines that are the game's own, if it has lost its closing fence. */
export function lostFenceIn(
  { text, twins: [fence, twin] }: Home,
  rules: Rulebook<unknown, unknown>,
): number | null {
  return fence && !twin ? lostFenceAfter(text, fence, rules) : null;
}
