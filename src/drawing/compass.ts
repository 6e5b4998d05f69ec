/** Clockwise. The box is stocked in this order, so it never changes. */
export const FACINGS = ["north", "east", "south", "west"] as const;
export type Facing = (typeof FACINGS)[number];

/** Whether a wall that faces this way runs across the page. */
export function runsAcross(facing: Facing): boolean {
  return facing === "north" || facing === "south";
}
