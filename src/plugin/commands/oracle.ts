import { type Procedure, warn } from "../../dice/procedure";
import { describeRoll } from "../../dice/roll";
import { callout, contained, literal } from "../../markdown/write";
import { LIKELIHOODS, type Likelihood, askOracle, inspire } from "../../tables/oracle";
import { askForm } from "../prompts/prompt";
import { attended } from "../prompts/run-with-player";
import { type Page, inSentence, writeResult } from "../saving/results";
import type { Varto } from "../varto";
import { rememberLast } from "./repeat";

function* answer(question: string, likelihood: Likelihood): Procedure<string> {
  const { roll, answer: said, warnings } = yield* askOracle(likelihood);
  yield* warn(warnings);
  return callout("varto-oracle", literal(question) || "The oracle", [
    `**${contained(said)}** (${likelihood.toLowerCase()}; ${describeRoll(roll)})`,
  ]);
}

function* inspiration(): Procedure<string> {
  const { action, theme, rolls, warnings } = yield* inspire();
  yield* warn(warnings);
  return `Inspiration, ${rolls.map(describeRoll).join(" and ")}: ${contained(`${action}, ${theme}`)}`;
}

export async function askTheOracle(varto: Varto, page: Page, real?: boolean): Promise<void> {
  const asked = await askForm(varto, {
    title: "Ask the oracle",
    text: "Ask something that takes a yes or a no, and pick how likely a yes is.",
    fields: [
      {
        name: "question",
        label: "Question",
        placeholder: "Is anyone home?",
      },
    ],
    buttons: LIKELIHOODS.map((likelihood) => ({ id: likelihood, label: likelihood })),
    usual: "Even",
    read: (value, button) =>
      answer(value("question"), LIKELIHOODS.find((likelihood) => likelihood === button) ?? "Even"),
  });
  if (asked) await writeResult(varto, page, await attended(varto, asked, { real }));
}

export async function inspireMe(varto: Varto, page: Page, real?: boolean): Promise<void> {
  const words = await attended(varto, inspiration(), { real });
  rememberLast(varto, (again) => inspireMe(varto, again, real));
  await writeResult(varto, page, words, inSentence);
}
