import { type Bounds, type Shape, label, shape } from "../../drawing/shape";
import { svgFile } from "../../drawing/svg-file";
import { present } from "../../markdown/words";
import { shorten } from "../../save/syntax";
import type { Dungeon } from "../state";
import { nameOf } from "../text/labels";
import { type Detail, drawMap } from "./draw";
import { mapBounds } from "./layout";

const PRINT = `.varto-hatch,.varto-stair{fill:none;stroke:#000;stroke-width:.9}.varto-rock{fill:none;stroke-width:15}
.varto-wall,.varto-door-sealed{fill:none;stroke:#000;stroke-width:2.2}.varto-door,.varto-warning{fill:#fff;stroke:#000;stroke-width:1.2}
.varto-door-locked{stroke:#000;stroke-width:1.2}.varto-number{font-size:12px;font-weight:bold}.varto-long{font-size:9px}
.varto-warning-mark{font-size:9px;font-weight:bold}
.varto-passage{fill:#e4e4e4}.varto-secret{stroke-dasharray:1 2.5}
.varto-unexplored{fill:none;stroke:#000;stroke-width:1.7}.varto-unexplored-halo{fill:none;stroke:#fff;stroke-width:6}`;

const NAMES = ".varto-room-name{font-size:9.5px;font-style:italic}.varto-small{font-size:7px}";
const [LINE, COLUMN] = [16, 220];
const LONGEST_IN_KEY = 36;

function drawLevel(dungeon: Dungeon, title: string, detail: Detail): { frame: Bounds; shapes: Shape[] } {
  const bounds = mapBounds(dungeon.map, 2);
  const notes = present(
    "White door: unlocked. Black door: locked. Dotted: secret. Bar: sealed exit.",
    `?: unexplored. !: trapped door.${detail.marks ? " Skull: beasts. Chest: treasure." : ""}`,
    (dungeon.map.stairs ?? dungeon.map.goal) && "Steps: stairs down. Gem: the goal.",
    dungeon.fallen.size > 0 && "Gravestone: where a hero fell.",
  );
  const key = (detail.names ? dungeon.map.rooms : []).flatMap((room) => {
    const name = nameOf(dungeon, room);
    return name ? [`${room.number}. ${shorten(name, LONGEST_IN_KEY)}`] : [];
  });
  const width = Math.max(bounds.width, 460);
  const rows = Math.ceil(key.length / Math.floor((width - 20) / COLUMN));
  const [left, foot] = [bounds.x - (width - bounds.width) / 2, bounds.y + bounds.height + 10];
  const frame = {
    x: left,
    y: bounds.y - 30,
    width,
    height: bounds.height + 48 + (notes.length + (rows && rows + 1)) * LINE,
  };
  const shapes = [
    label("title", left + 20, bounds.y - 6, title),
    ...drawMap(dungeon, detail, dungeon.map.level > 1 ? `hatching-${dungeon.map.level}` : "hatching"),
    ...notes.map((note, line) => label("legend", left + 20, foot + line * LINE, note)),
    ...key.map((entry, at) =>
      label(
        "legend",
        left + 20 + Math.floor(at / rows) * COLUMN,
        foot + (notes.length + 1 + (at % rows)) * LINE,
        entry,
      ),
    ),
  ];
  return { frame, shapes };
}

/** Each level is below the one before. */
export function printMap(dungeon: Dungeon, title: string, detail: Detail): string {
  const style = PRINT + (detail.names ? NAMES : "");
  const { levels } = dungeon;
  const drawn = levels.map((map) =>
    drawLevel({ ...dungeon, map }, levels.length > 1 ? `${title}, level ${map.level}` : title, detail),
  );
  if (drawn.length === 1 && drawn[0]) return svgFile(title, drawn[0].frame, style, drawn[0].shapes);
  const page = { x: 0, y: 0, width: Math.max(...drawn.map(({ frame }) => frame.width)), height: 0 };
  const groups = drawn.map(({ frame, shapes }) => {
    page.height += frame.height;
    return shape(
      "g",
      { transform: `translate(${-frame.x} ${page.height - frame.height - frame.y})` },
      shapes,
    );
  });
  return svgFile(title, page, style, groups);
}
