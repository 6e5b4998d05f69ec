// A room's name and its feature. They are rolled last of all, so that the printed steps keep their dice.
import { type Procedure, Stopped, roll, warn } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { FEATURE_COLUMNS, ROOM_COLUMNS } from "../tables/columns";
import { type GameRow, rollGameRow } from "../tables/game-row";
import { TableError } from "../tables/table";
import { NO_FEATURE, eventsNamed } from "./events";
import type { Naming } from "./naming";
import { freshFlavour } from "./occupancy";
import { builtInRules } from "./rules/built-in";
import { type StepContext, isLeftOut, rollPart } from "./step-context";

const LARGEST_SMALL = 6;
const LEAST_LARGE = 8;
/** A name that comes twice is worse than one that fits badly. */
const COST_OF_REPEAT = 2000;
const COST_OF_RETURN = 1000;

/** How many squares a room is from the size that a row asks for. */
function misfit(row: GameRow, size: number): number {
  const wanted = row.text(ROOM_COLUMNS.size).toLowerCase();
  return Math.max(0, wanted === "small" ? size - LARGEST_SMALL : wanted === "large" ? LEAST_LARGE - size : 0);
}

function staleness(context: StepContext, text: string): number {
  return context.isUsed(text) ? COST_OF_REPEAT : context.wasSeen?.(text) ? COST_OF_RETURN : 0;
}

function* rollName(context: StepContext): Procedure<Naming> {
  const size = eventsNamed(context.events(), "room")[0]?.size ?? 0;
  const costOf = (one: GameRow): number =>
    misfit(one, size) + staleness(context, one.label(ROOM_COLUMNS.name));
  let row = (yield* rollPart(context, "Rooms", ROOM_COLUMNS)).cheapest(costOf);
  // The built-in rules are of one world, so when their own rooms run out, the usual ones fit.
  if (costOf(row) >= COST_OF_RETURN && builtInRules(row.path))
    row = (yield* rollGameRow("Rooms", ROOM_COLUMNS)).cheapest(costOf);
  const name = yield* row.rolled(row.name(ROOM_COLUMNS.name));
  return { is: "naming", name, text: yield* freshFlavour(context, row), dice: { name: row.dice } };
}

function* rollFeature(context: StepContext): Procedure<Naming> {
  const check = yield* roll("1d6", "Whether the room has a feature");
  if (check.total > 2) return { is: "naming", feature: NO_FEATURE, dice: { feature: showDice(check) } };
  const row = (yield* rollPart(context, "Features", FEATURE_COLUMNS)).cheapest((other) =>
    staleness(context, other.text(FEATURE_COLUMNS.flavour) || other.label(FEATURE_COLUMNS.name)),
  );
  const feature = yield* row.rolled(row.name(FEATURE_COLUMNS.name));
  const sight = (yield* row.rolled(row.text(FEATURE_COLUMNS.flavour))) || undefined;
  return { is: "naming", feature, sight, dice: { feature: `${showDice(check)}; ${row.dice}` } };
}

/** A room is whole without them, so it is kept if the player stops here, or has some other note called "Rooms". */
export function* rollNameAndFeature(context: StepContext, given?: Naming | null): Procedure<void> {
  if (given) context.record(given);
  for (const [part, step] of [
    ["Rooms", rollName],
    ["Features", rollFeature],
  ] as const) {
    if ((yield* isLeftOut(context, part)) || (given && part === "Rooms")) continue;
    try {
      context.record(yield* step(context));
    } catch (error) {
      if (error instanceof Stopped) return;
      if (!(error instanceof TableError)) throw error;
      yield* warn([error.message]);
    }
  }
}
