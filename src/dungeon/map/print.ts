import { label } from "../../drawing/shape";
import { svgFile } from "../../drawing/svg-file";
import type { Dungeon } from "../state";
import { drawMap } from "./draw";
import { mapBounds } from "./layout";

const PRINT = `.varto-hatch,.varto-stair{fill:none;stroke:#000;stroke-width:.9}.varto-rock{fill:none;stroke-width:15}
.varto-wall,.varto-door-sealed{fill:none;stroke:#000;stroke-width:2.2}.varto-door,.varto-warning{fill:#fff;stroke:#000;stroke-width:1.2}
.varto-door-locked{stroke:#000;stroke-width:1.2}.varto-number{font-size:12px;font-weight:bold}.varto-long{font-size:9px}
.varto-warning-mark{font-size:9px;font-weight:bold}
.varto-passage{fill:#e4e4e4}.varto-secret{stroke-dasharray:1 2.5}
.varto-unexplored{fill:none;stroke:#000;stroke-width:1.7}.varto-unexplored-halo{fill:none;stroke:#fff;stroke-width:6}`;

export function printMap(dungeon: Dungeon, title: string, forGm: boolean): string {
  const bounds = mapBounds(dungeon.map, 2);
  const notes = [
    "White door: unlocked. Black door: locked. Dotted: secret. Bar: sealed exit.",
    `?: unexplored. !: trapped door.${forGm ? " Skull: beasts. Chest: treasure." : ""}`,
  ];
  const width = Math.max(bounds.width, 460);
  const frame = {
    x: bounds.x - (width - bounds.width) / 2,
    y: bounds.y - 30,
    width,
    height: bounds.height + 80,
  };
  return svgFile(title, frame, PRINT, [
    label("title", frame.x + 20, bounds.y - 6, title),
    ...drawMap(dungeon, { marks: forGm, history: forGm }, "hatching"),
    ...notes.map((note, line) =>
      label("legend", frame.x + 20, bounds.y + bounds.height + 10 + line * 16, note),
    ),
  ]);
}
