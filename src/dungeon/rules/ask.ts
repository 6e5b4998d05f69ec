// Asks what an open row means, once in a dungeon.
import { type Procedure, ask, decide, warn } from "../../dice/procedure";
import { capital, present } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { TableError } from "../../tables/table";
import type { EventNamed } from "../events";
import { type Read, type Reading, type Vocabulary, readRow } from "./reading";

/** Where a dungeon keeps what its player has said of its rules. */
export interface Answers {
  answerTo(step: string, row: string): string | undefined;
  record(event: EventNamed<"mean">): void;
}

/** For reading rules outside any dungeon. */
export const NO_ANSWERS: Answers = { answerTo: () => undefined, record: () => undefined };

const BLANK_ROW = "(blank)";

export const ONLY_WORDS = "only these words";
const ANOTHER = "another number";

export function answerKey(step: string, row: string): string {
  return `${step}\n${row}`;
}

export function meaningIn<Meaning>(words: Vocabulary<Meaning>, answer: string | undefined): Meaning | null {
  if (answer === undefined) return null;
  return answer === ONLY_WORDS ? (words.onlyWords ?? null) : words.phrase(answer);
}

/** The answer that a question highlights, and that a script gets. */
export function likelyAnswer<Meaning>(words: Vocabulary<Meaning>, row: string): string | undefined {
  const likely = words.likely(row);
  const said = likely === null ? undefined : words.say(likely);
  if (said !== undefined && words.phrase(said) !== null) return said;
  return words.onlyWords === undefined ? undefined : ONLY_WORDS;
}

function* askPlayer<Meaning>(words: Vocabulary<Meaning>, row: string): Procedure<string> {
  const { step, number, onlyWords } = words;
  const likely = likelyAnswer(words, row);
  const offered = words.offers(row).map((meaning) => words.say(meaning));
  const answers = new Set(
    present(likely, ...offered, number && likely && ANOTHER, onlyWords !== undefined && ONLY_WORDS),
  );
  const [first, ...rest] = [...answers].map((id) => ({ id, label: capital(plainText(id)) }));
  if (first?.id === ONLY_WORDS && rest.length === 0) return ONLY_WORDS;
  const question = {
    title: `${step}: what does this mean?`,
    text: `Your rules say “${plainText(row)}”. You are asked once in this dungeon.${step === "Heading" ? "" : " For a meaning that is not here, end the row with it in round brackets."}`,
  };
  const reply = first && (yield* decide({ ...question, options: [first, ...rest], isOpen: !likely }));
  if (reply && reply.choice !== ANOTHER) return reply.choice;
  const field = number && { ...number, usual: Math.max(1, number.min) };
  return String(
    (yield* decide({ ...question, options: [{ id: "use", label: "Use this number" }], number: field })).value,
  );
}

function* answerUnasked<Meaning>(words: Vocabulary<Meaning>, row: string): Procedure<string> {
  const likely = likelyAnswer(words, row);
  const subject = `${words.step}: “${row}” is not one of the phrases that Varto knows`;
  if (!likely)
    throw new TableError(
      `${subject}, and there is nobody to ask. End it with its meaning, in round brackets.`,
    );
  yield* warn([`${subject}, so it was taken as “${likely}”.`]);
  return likely;
}

/** An open row goes into the journal whole, since no part of it is known to be only a result. */
export function* meaningOf<Meaning>(
  answers: Answers,
  words: Vocabulary<Meaning>,
  row: string,
  reading: Reading<Meaning> = readRow(words, row),
): Procedure<Read<Meaning>> {
  if (reading.is !== "open") return reading;
  // The log cannot hold an empty text.
  const said = row.trim() ? row : undefined;
  const key = said ?? BLANK_ROW;
  const known = meaningIn(words, answers.answerTo(words.step, key));
  if (known !== null) return { meaning: known, words: said };
  const canAsk = yield* ask((answerer) => answerer.canAsk);
  const as = yield* canAsk ? askPlayer(words, key) : answerUnasked(words, key);
  const meaning = meaningIn(words, as);
  if (meaning === null) throw new TableError(`${words.step}: “${row}” cannot mean “${as}”.`);
  answers.record({ is: "mean", row: key, step: words.step, as });
  return { meaning, words: said };
}
