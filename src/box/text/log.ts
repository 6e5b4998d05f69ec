import { MARKDOWN } from "../../markdown/voice";
import { callout, literal } from "../../markdown/write";
import { describeHero } from "../../party/text";
import type { Box, BoxEvent } from "../state";
import { sumUpBox, tellBox } from "./events";

export function boxLog(box: Box, actions: readonly BoxEvent[][]): string {
  const { name, stats } = box.hero;
  const lines = actions.map(
    (events, index) => `${index + 1}. ${events.map((event) => tellBox(event, name, MARKDOWN)).join(" ")}`,
  );
  const header = `**${literal(name)}**: ${literal(describeHero(stats))}.`;
  return callout("varto-box", "Varto's box", [
    header,
    "",
    ...lines,
    ...(lines.length > 0 ? [""] : []),
    sumUpBox(box),
  ]);
}
