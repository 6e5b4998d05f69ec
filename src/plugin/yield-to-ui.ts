const STEPS_BETWEEN_PAUSES = 25;

/** For long work: call the result after each step, and every so often it lets the page draw and respond. */
export function yieldToUi(): () => Promise<void> | void {
  let steps = 0;
  return () =>
    ++steps % STEPS_BETWEEN_PAUSES === 0 ? new Promise((resolve) => window.setTimeout(resolve)) : undefined;
}
