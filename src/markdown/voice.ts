import { plainText } from "./plain";
import { contained, literal, withLinks } from "./write";

/** Makes a name safe for where it is going: Markdown escapes it, and a view takes it as it is. */
export type Escape = (text: string) => string;

/** How text is set down: a name, a table's Markdown, and a sentence of the player's own. */
export interface Voice {
  name: Escape;
  prose: Escape;
  own: Escape;
}

export const MARKDOWN: Voice = { name: literal, prose: contained, own: withLinks };

export const PLAIN: Voice = { name: String, prose: plainText, own: (text) => plainText(withLinks(text)) };
