// The counters that a rules note sets up.
import { plainText } from "../../markdown/plain";
import { LONGEST_COUNTER_NAME, MOST_COUNTERS } from "../../party/counters";
import type { Counter } from "../../party/party";
import type { RulesNote } from "./note";

const COUNTER = new RegExp(
  String.raw`^([^:|]{1,${LONGEST_COUNTER_NAME}}?) ?[:|] ?(\d{1,4})(?: ?(?:/|of) ?([1-9]\d{0,3}))?(?: ?[,|] ?(each room)?)?\.?$`,
  "i",
);
export const COUNTER_FORMS = "“Rations: 3”, “Torch: 6, each room” or “Doom: 0/6”";

/** Each list item, and each other line that has a number. Its `counter` is null if it is not in one of the forms, and then it is not used. */
export function countersIn(own: RulesNote | null): { line: number; text: string; counter: Counter | null }[] {
  const lines = (own?.parts.get("Counters")?.lines ?? []).filter(({ text }) => /\d|^[-*+] /.test(text));
  return lines.slice(0, MOST_COUNTERS).map(({ line, text: written }) => {
    const text = plainText(written.replace(/^[-*+|] ?|\|$/g, ""));
    const [, name, now, max, each] = COUNTER.exec(text) ?? [];
    const fits = name && !(max && Number(now) > Number(max));
    return {
      line,
      text,
      counter: fits
        ? { name, now: Number(now), max: max ? Number(max) : undefined, each: each ? "room" : undefined }
        : null,
    };
  });
}
