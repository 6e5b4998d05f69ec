import type { App } from "obsidian";
import type { Audience } from "../../drawing/audience";
import { playable, readGame } from "../../save/replay";
import { showNotice } from "../notice";
import { pick } from "../prompts/picker";
import { SavedGame } from "../saving/saved-game";
import type { Game } from "./game";

/** The first is what a stray Enter picks, so it gives nothing away. */
const VERSIONS: readonly { title: string; detail: string; audience: Audience; name: string }[] = [
  { title: "Explored so far", detail: "Only what has been found", audience: "party", name: "explored map" },
  {
    title: "Player's map",
    detail: "Walls and doors only, found or not",
    audience: "player",
    name: "player map",
  },
  {
    title: "GM's map",
    detail: "Gives away every secret, and what is in each room",
    audience: "gm",
    name: "GM map",
  },
];

const PIXELS_A_SQUARE = [70, 50, 100, 140, 20];
/** The largest canvas that an iPhone will draw, and the longest side that every browser will. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 * 4096, 16_384];

async function askPixels(app: App, across: number, down: number): Promise<number | null> {
  const most = Math.floor(
    Math.min(Math.sqrt(MOST_PIXELS / (across * down)), LONGEST_SIDE / Math.max(across, down)),
  );
  if (most < 1) throw new Error("This map is too large for a PNG. Export it as SVG.");
  const sizes = new Set(PIXELS_A_SQUARE.map((pixels) => Math.min(pixels, most)));
  return pick(
    app,
    `How many pixels a square? The map is ${across} by ${down} squares.`,
    [...sizes].map((value) => ({
      title: `${value} pixels a square`,
      detail: `${across * value} by ${down * value} pixels`,
      value,
    })),
  );
}

/** Its name has the grid, which a virtual tabletop asks for. Null if the player picks no size. */
async function asPng(
  app: App,
  svg: string,
  square: number,
): Promise<{ ending: string; data: ArrayBuffer } | null> {
  const image = createEl("img", { attr: { src: `data:image/svg+xml,${encodeURIComponent(svg)}` } });
  await image.decode();
  const [across, down] = [image.naturalWidth / square, image.naturalHeight / square];
  const pixels = await askPixels(app, across, down);
  if (!pixels) return null;
  const canvas = createEl("canvas", { attr: { width: across * pixels, height: down * pixels } });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("This device could not draw a picture that large. Pick fewer pixels a square.");
  return { ending: ` ${across}x${down} ${pixels}px.png`, data: await blob.arrayBuffer() };
}

export async function exportMap(game: Game, saved: SavedGame): Promise<void> {
  const { app, writer } = saved.varto;
  const choices = [false, true].flatMap((isPng) =>
    VERSIONS.map(({ title, detail, ...rest }) => ({
      title: isPng ? `${title}, as PNG` : title,
      detail: isPng ? detail : `SVG. ${detail}`,
      value: { ...rest, isPng },
    })),
  );
  const version = await pick(app, "Which version of the map?", choices);
  if (!version) return;
  const svg = await game.exportMap(saved, playable(readGame(game.rules, saved.body)), version.audience);
  const file = version.isPng ? await asPng(app, svg, game.square) : { ending: ".svg", data: svg };
  if (!file) return;
  const path = await app.fileManager.getAvailablePathForAttachment(
    `${saved.file.basename} ${version.name}${file.ending}`,
    saved.file.path,
  );
  if (!(await writer.create(path, file.data)))
    throw new Error(`${path} is there already, and was left as it is.`);
  showNotice(`Saved the map as ${path}.`);
}
