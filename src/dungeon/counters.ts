import { type Procedure, warn } from "../dice/procedure";
import { namesOf } from "../english/lists";
import { atLine } from "../tables/table";
import { COUNTER_FORMS, countersIn } from "./rules/counters";
import { MissingRules } from "./rules/load";
import type { RulesNote } from "./rules/note";
import type { StepContext } from "./step-context";

/** As the party sets out. One that the player has made already stays as it is. */
export function* setUpCounters(context: StepContext): Procedure<void> {
  let own: RulesNote | null = null;
  try {
    ({ own } = yield* context.rules());
  } catch (error) {
    // A generated dungeon can be played without its rules note.
    if (!context.stocked || !(error instanceof MissingRules)) throw error;
  }
  const path = own?.parts.get("Counters")?.note.path ?? "";
  for (const { line, counter } of countersIn(own)) {
    if (!counter) yield* warn([atLine(path, line, `a counter is written as ${COUNTER_FORMS}.`)], true);
    else if (!namesOf(context.party.counters).includes(counter.name))
      context.record({ is: "counter", ...counter });
  }
}
