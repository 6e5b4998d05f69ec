/** Notation, or a roll of it, that cannot be used. The message is written for the player. */
export class DiceError extends Error {
  override name = "DiceError";
}

/** For text that only might be notation. */
export function unlessRefused<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof DiceError) return null;
    throw error;
  }
}
