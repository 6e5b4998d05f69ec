/** CI runs everything. Without it the tests take smaller samples, so that people run them. */
export const FULL = Boolean(process.env.VARTO_FULL);

/** How many games to play, out of the full run's number. */
export const sample = (games: number) => (FULL ? games : games / 5);
