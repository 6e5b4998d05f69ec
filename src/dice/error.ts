/** Notation, or a roll of it, that cannot be used. The message is written for the player. */
export class DiceError extends Error {
  override name = "DiceError";
}
