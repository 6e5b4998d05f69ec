import { type Procedure, warn } from "../../dice/procedure";
import { showTotal } from "../../dice/roll";
import { atLineStart, bold, callout, contained, withLinks } from "../../markdown/write";
import { LIKELIHOODS, type Likelihood, askOracle, inspire } from "../../tables/oracle";
import type { Form } from "../prompts/form";
import { askAndUse } from "../prompts/prompt";
import { runWithPlayer } from "../prompts/run-with-player";
import { inSentence, writeResult } from "../saving/results";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { rememberLast } from "./repeat";

function* answer(question: string, likelihood: Likelihood): Procedure<string> {
  const { dice, text, warnings } = yield* askOracle(likelihood);
  yield* warn(warnings);
  return callout("varto-oracle", withLinks(question) || "The oracle", [
    `${atLineStart(bold(contained(text)))} (${likelihood.toLowerCase()}, ${showTotal(dice)})`,
  ]);
}

function* inspiration(): Procedure<string> {
  const [action, theme] = yield* inspire();
  yield* warn([...action.warnings, ...theme.warnings]);
  return `${atLineStart(contained(`${action.text} ${theme.text}`))} (Inspiration, ${showTotal(action.dice)} and ${showTotal(theme.dice)})`;
}

export async function askTheOracle(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const form: Form<() => Procedure<string>> = {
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
    read(value, button) {
      const question = value("question");
      return () => answer(question, LIKELIHOODS.find((likelihood) => likelihood === button) ?? "Even");
    },
  };
  await askAndUse(varto, form, async (asked) =>
    writeResult(varto, target, await runWithPlayer(varto, asked, { real })),
  );
}

export async function inspireMe(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const words = await runWithPlayer(varto, inspiration, { real });
  rememberLast(varto, (again) => inspireMe(varto, again, real));
  await writeResult(varto, target, words, inSentence);
}
