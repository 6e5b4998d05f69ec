import { FACINGS } from "../../drawing/compass";
import { type Side, type Square, beyond, distance, scatter, turned } from "./grid";
import { type Free, leadsOn, without } from "./space";

/** How much clear rock lies before a wall, the nearest counting most. */
export function clearRockAhead(free: Free, { at, facing }: Side, width = 2): number {
  let clear = 0;
  for (let ahead = 1; ahead <= 2 * width; ahead++) {
    for (let aside = -width; aside <= width; aside++) {
      if (free(beyond(beyond(at, facing, ahead), turned(facing, "right"), aside)))
        clear += 1 / (ahead + Math.abs(aside));
    }
  }
  return clear;
}

export function doorstep({ at, facing }: Side): Square {
  return beyond(at, facing);
}

/** Up to `count` exits for a room, each with space behind it, away from its `doors` and from each other. */
export function placeExits(
  free: Free,
  squares: readonly Square[],
  doors: readonly Side[],
  count: number,
  largestRoom: number,
): Side[] {
  const walls = squares
    .flatMap((at) => FACINGS.map((facing) => ({ at, facing })))
    .filter((wall) => free(doorstep(wall)))
    .map((wall) => ({ wall, worth: clearRockAhead(free, wall) + scatter(doorstep(wall), count) }));
  const exits: Side[] = [];
  while (exits.length < count) {
    const others = [...doors, ...exits];
    const spread = (wall: Side): number =>
      1.5 * Math.min(3, ...others.map((other) => distance(doorstep(other), doorstep(wall)))) -
      2 * others.filter(({ facing }) => facing === wall.facing).length;
    const next = walls
      .map(({ wall, worth }) => ({ wall, worth: worth + spread(wall) }))
      .sort((a, b) => b.worth - a.worth)
      .find(({ wall }) => {
        const steps = [...exits, wall].map(doorstep);
        const left = without(free, steps);
        return (
          without(free, steps.slice(0, -1))(doorstep(wall)) &&
          steps.every((step) => leadsOn(left, step, largestRoom))
        );
      });
    if (!next) break;
    exits.push(next.wall);
  }
  return exits;
}
