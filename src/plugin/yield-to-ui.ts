const STEPS_A_BREATH = 25;

/** For long work: call the result after each step, and every so often it lets the page draw and respond. */
export function breathe(): () => Promise<void> | void {
  let steps = 0;
  return () =>
    ++steps % STEPS_A_BREATH === 0 ? new Promise((resolve) => window.setTimeout(resolve)) : undefined;
}
