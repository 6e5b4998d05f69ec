import type { Procedure } from "../dice/procedure";
import type { Roll } from "../dice/roll";
import { houseTable } from "./house";
import { rollOnTable } from "./roll";

/** Each is the title of a column in the Oracle table. */
export const LIKELIHOODS = ["Very unlikely", "Unlikely", "Even", "Likely", "Very likely"] as const;

export type Likelihood = (typeof LIKELIHOODS)[number];

export interface OracleAnswer {
  roll: Roll;
  answer: string;
  warnings: string[];
}

export interface Inspiration {
  action: string;
  theme: string;
  rolls: [action: Roll, theme: Roll];
  warnings: string[];
}

export function* askOracle(likelihood: Likelihood): Procedure<OracleAnswer> {
  const { dice, text, warnings } = yield* rollOnTable(yield* houseTable("Oracle"), { column: likelihood });
  return { roll: dice, answer: text, warnings };
}

export function* inspire(): Procedure<Inspiration> {
  const action = yield* rollOnTable(yield* houseTable("Action"));
  const theme = yield* rollOnTable(yield* houseTable("Theme"));
  return {
    action: action.text,
    theme: theme.text,
    rolls: [action.dice, theme.dice],
    warnings: [...action.warnings, ...theme.warnings],
  };
}
