// A map as a sheet to print or post. Every part is whole squares, so a virtual tabletop's grid fits it.
import type { Audience } from "../../drawing/audience";
import { type Bounds, type Shape, box, label, path, shape, stroke } from "../../drawing/shape";
import { svgFile } from "../../drawing/svg-file";
import { widthOf } from "../../drawing/text-width";
import { sortedBy } from "../../english/lists";
import { shorten } from "../../save/syntax";
import type { Dungeon } from "../state";
import { nameOf } from "../text/labels";
import { drawMap } from "./draw";
import { type Point, SQUARE, mapBounds } from "./layout";
import { MARK_NAMES, type Mark, drawMarks } from "./marks";
import { type Shown, levelsShown, shownLevel } from "./shown";

const PRINT = `.varto-rock{stroke:#e9e6df}.varto-shadow{fill:#dcdad4}.varto-passage-shadow{stroke:#dcdad4}.varto-passage,.varto-halo{stroke:#fff}
.varto-hatch,.varto-wall,.varto-steps,.varto-secret,.varto-unexplored,.varto-warning-mark,.varto-border{stroke:#000}
.varto-squared path,.varto-border{stroke-linecap:butt;stroke-linejoin:miter}.varto-door,.varto-warning,.varto-trail{fill:#fff;stroke:#000;stroke-width:1.1}
.varto-door-locked{stroke:#fff;stroke-width:.6}.varto-number{font-size:12px;font-weight:bold}.varto-long{font-size:9px}.varto-title{font-size:18px}`;
const NAMES = ".varto-room-name{font-size:9.5px;font-style:italic}.varto-small{font-size:7px}";
const LINE = 16;
const NAME_COLUMN = 220;
const MARK_COLUMN = 125;
const MARGIN = 1.5 * SQUARE;
const LEAST_WIDTH = 24 * SQUARE;
const LONGEST_IN_KEY = 36;
/** Sizes of type. The title's allows for its being bold. */
const TITLE_SIZE = 21;
const KEY_SIZE = 11;

function wholeSquares(length: number): number {
  return Math.ceil(length / SQUARE) * SQUARE;
}

/** Places for `count` entries, down each column in turn, and the height that they take. */
function columns(
  count: number,
  column: number,
  [x, y]: Point,
  width: number,
): { at: (index: number) => Point; height: number } {
  const rows = Math.ceil(count / Math.floor((width - 2 * MARGIN) / column));
  return {
    at: (index) => [x + MARGIN + Math.floor(index / rows) * column, y + (index % rows) * LINE],
    height: rows && rows * LINE + LINE / 2,
  };
}

function drawCompass(x: number, y: number): Shape[] {
  return [
    path("door", [`M${x} ${y}l5 20-5-5z`]),
    path("needle", [`M${x} ${y}l-5 20 5-5z`]),
    label("number", x, y - 7, "N"),
  ];
}

function namesOn({ dungeon, rooms }: Shown): string[] {
  return sortedBy(rooms, ({ number }) => number).flatMap((room) => {
    const name = room.number > 0 && nameOf(dungeon, room);
    return name ? [`${room.number}. ${shorten(name, LONGEST_IN_KEY)}`] : [];
  });
}

function kindsOf(marks: readonly Mark[]): Mark["kind"][] {
  const used = new Set(marks.map(({ kind }) => kind));
  return (Object.keys(MARK_NAMES) as Mark["kind"][]).filter((kind) => used.has(kind));
}

function drawSheet(shown: Shown, title: string, withNames: boolean): { frame: Bounds; shapes: Shape[] } {
  // A player's map is laid out as the GM's is, so that one can be laid over the other.
  const model = shown.audience === "player" ? shownLevel(shown.dungeon, "gm") : shown;
  const bounds = mapBounds(model, 2);
  const { shapes, marks } = drawMap(shown, withNames);
  const [kinds, names] = [kindsOf(marks), withNames ? namesOn(shown) : []];
  const allKinds = model === shown ? kinds : kindsOf(drawMap(model, false, []).marks);
  const allNames = model === shown ? names : namesOn(model);
  const column = Math.max(NAME_COLUMN, ...allNames.map((name) => Math.ceil((widthOf(name) + 1) * KEY_SIZE)));
  const width = wholeSquares(
    Math.max(bounds.width, LEAST_WIDTH, widthOf(title) * TITLE_SIZE + 3 * MARGIN, column + 2 * MARGIN),
  );
  const [x, top, foot] = [
    bounds.x - wholeSquares((width - bounds.width) / 2),
    bounds.y - 2 * SQUARE,
    bounds.y + bounds.height,
  ];
  const legend = columns(allKinds.length, MARK_COLUMN, [x, foot + LINE], width);
  const key = columns(allNames.length, column, [x, foot + LINE + legend.height], width);
  const frame = {
    x,
    y: top,
    width,
    height: wholeSquares(foot - top + legend.height + key.height + 1.5 * LINE),
  };
  const signs = kinds.map((kind, index): Mark => {
    const [left, middle] = legend.at(index);
    return { kind, at: [left + 7, middle], size: 12 };
  });
  const border = (inset: number, thick: number): Shape =>
    stroke("border", thick, [box(x + inset, top + inset, width - 2 * inset, frame.height - 2 * inset)]);
  return {
    frame,
    shapes: [
      border(7, 2),
      border(11, 0.6),
      stroke("border", 0.6, [`M${x + MARGIN} ${foot}H${x + width - MARGIN}`]),
      label("title", x + MARGIN, top + 34, title),
      ...drawCompass(x + width - MARGIN - 5, top + 34),
      ...shapes,
      ...drawMarks(signs),
      ...signs.map(({ kind, at }) => label("legend", at[0] + 13, at[1], MARK_NAMES[kind])),
      ...names.map((entry, index) => label("legend", ...key.at(index), entry)),
    ],
  };
}

/** Each level is below the one before. */
export function printMap(dungeon: Dungeon, title: string, audience: Audience, withNames = true): string {
  const levels = levelsShown(dungeon, audience);
  const sheets = levels.map((map) =>
    drawSheet(
      shownLevel({ ...dungeon, map }, audience),
      levels.length > 1 ? `${title}, level ${map.level}` : title,
      withNames,
    ),
  );
  const page = { x: 0, y: 0, width: Math.max(...sheets.map(({ frame }) => frame.width)), height: 0 };
  const groups = sheets.map(({ frame, shapes }) => {
    const left = Math.floor((page.width - frame.width) / 2 / SQUARE) * SQUARE;
    page.height += frame.height;
    return shape(
      "g",
      { transform: `translate(${left - frame.x} ${page.height - frame.height - frame.y})` },
      shapes,
    );
  });
  return svgFile(title, page, PRINT + (withNames ? NAMES : ""), groups);
}
