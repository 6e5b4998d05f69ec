/**
 * Chinese and Japanese keyboards type `２ｄ６` and `HP：18`. This gives the plain forms, each in the same place.
 * It is for reading only: a player's words are kept as they were typed.
 */
export function narrowed(text: string): string {
  return text.replace(
    /[\u3000-\u3002\uff01-\uff5e]/g,
    (wide) => " ,."[wide.charCodeAt(0) - 0x3000] ?? String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
  );
}
