import { SHOWN_DICE } from "../english/words";

/** Text, with its dice set in a quieter type. */
export function mutingDice(text: string): (HTMLElement | string)[] {
  return text
    .split(SHOWN_DICE)
    .map((piece, index) => (index % 2 ? createSpan({ cls: "varto-dice", text: piece }) : piece));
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
