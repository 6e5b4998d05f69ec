import { SHOWN_DICE } from "../english/words";

const RIGHT_TO_LEFT = /([\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*)/;

/** A name in Hebrew or Arabic would pull the number that follows it to its left. */
export function isolatingNames(text: string): (HTMLElement | string)[] {
  return text
    .split(RIGHT_TO_LEFT)
    .map((piece, index) => (index % 2 ? createEl("bdi", { text: piece }) : piece));
}

/** Text, with its dice set in a quieter type. */
export function mutingDice(text: string): (HTMLElement | string)[] {
  return text
    .split(SHOWN_DICE)
    .flatMap((piece, index) =>
      index % 2 ? createSpan({ cls: "varto-dice", text: piece }) : isolatingNames(piece),
    );
}

/** Lets the story in Varto's callouts stand out from the dice behind it. Only the page changes, and not the note. */
export function muteJournalDice(section: HTMLElement): void {
  for (const line of section.querySelectorAll('.callout[data-callout^="varto"] :is(li, p)')) {
    if (line.closest(".varto")) continue;
    for (const node of [...line.childNodes]) {
      const text = node.nodeType === Node.TEXT_NODE ? (node.textContent ?? "") : "";
      if (SHOWN_DICE.test(text)) node.replaceWith(...mutingDice(text));
    }
  }
}
