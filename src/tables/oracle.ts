import type { Procedure } from "../dice/procedure";
import { houseTable } from "./house";
import { rollOnTable } from "./roll";
import type { TableResult } from "./roller";

/** Each is the title of a column in the Oracle table. */
export const LIKELIHOODS = ["Very unlikely", "Unlikely", "Even", "Likely", "Very likely"] as const;

export type Likelihood = (typeof LIKELIHOODS)[number];

function* rollHouseTable(name: string, column?: string): Procedure<TableResult> {
  return yield* rollOnTable(yield* houseTable(name), { column });
}

export function askOracle(likelihood: Likelihood): Procedure<TableResult> {
  return rollHouseTable("Oracle", likelihood);
}

export function* inspire(): Procedure<[action: TableResult, theme: TableResult]> {
  return [yield* rollHouseTable("Action"), yield* rollHouseTable("Theme")];
}
