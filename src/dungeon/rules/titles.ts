// A book's titles are often pasted as numbered or bold lines. They become headings here, each on its own line.
import { withLetterD } from "../../dice/letters";
import type { Note } from "../../dice/procedure";
import { plainText } from "../../markdown/plain";
import { readHeadings } from "../../tables/blocks";
import { otherWordFor, partOf } from "./parts";

const NUMBERED_LINE = /^(\d{1,2})[.)] +(\S.{0,80})$/;
const BOLD_LINE = /^(?:\d{1,2}[.)] +)?(\*\*|__)(?:(?!\1).){1,80}\1:?(?: *\([^()]*\))?:?$/;

function isPart(title: string): boolean {
  return (partOf(title) ?? otherWordFor(title)) !== undefined;
}

export function withTitlesAsHeadings(note: Note): Note {
  const headings = readHeadings(note.text);
  const hasParts = headings.some(({ title }) => isPart(title));
  const lines = note.text.split("\n");
  let isStep = false;
  for (const { title: heading, lines: own } of headings) {
    own.forEach(({ text, line, indent }, at) => {
      const [before, next] = [own[at - 1]?.text ?? "", own[at + 1]];
      if (!next || indent > 0 || partOf(heading) === "Every room") return;
      const [, number, words = text] = NUMBERED_LINE.exec(text) ?? [];
      const isItem = (other: string, step: number): boolean =>
        number !== undefined && NUMBERED_LINE.exec(other)?.[1] === String(Number(number) + step);
      // A row of a list has its neighbours beside it, and a title has its table.
      if (isItem(next.text, 1) || (isItem(before, -1) && own[at - 1]?.line === line - 1)) return;
      const title = plainText(words).replace(/:$/, "");
      const looksLikeOne =
        /:\W*$|\d*d\d+\)?\W*$/i.test(withLetterD(text)) ||
        !/\p{Ll}/u.test(title) ||
        next.text.startsWith("|");
      const isTitle =
        BOLD_LINE.test(text) ||
        (number !== undefined &&
          (looksLikeOne ||
            (!hasParts && (isPart(title) || (next.indent === 0 && /^(?:[-*+]|1[.)]) /.test(next.text))))));
      const hasTable = /^(?:\||[-*+] |\d)/.test(next.text);
      if (
        !isTitle ||
        !(isPart(title) ? partOf(title) !== partOf(heading) || !hasParts : hasTable && !hasParts)
      )
        return;
      // Titles that follow "Every room" are its steps, as far as the next part.
      lines[line] = `${hasParts ? "######" : isStep && !isPart(title) ? "###" : "##"} ${title}`;
      if (isPart(title)) isStep = partOf(title) === "Every room";
    });
  }
  const text = lines.join("\n");
  return text === note.text ? note : { ...note, text };
}
