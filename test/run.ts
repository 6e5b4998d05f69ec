// `runAsync` for tests and scripts, whose answerers never wait.
import type { Answerer, Procedure } from "../src/dice/procedure";

export function run<Result>(procedure: Procedure<Result>, answerer: Answerer): Result {
  let step = procedure.next();
  while (!step.done) {
    let answer: unknown;
    try {
      answer = step.value(answerer);
    } catch (error) {
      step = procedure.throw(error);
      continue;
    }
    step = procedure.next(answer);
  }
  return step.value;
}
