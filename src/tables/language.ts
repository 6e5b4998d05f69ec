// Small words tell English from the languages that share its letters. Elsewhere, no plural can show that dice count.
const ENGLISH =
  /^(?:the|of|and|with|is|are|it|its|they|their|has|have|to|from|on|at|by|that|you|your|one|not|for)$/;
const OTHER =
  /[^a-z]|^(?:le|la|les|un|une|des|du|de|et|dans|sur|avec|est|el|los|las|del|una|y|con|il|lo|gli|di|della|che|der|das|ein|eine|einer|und|mit|im|auf|ist|von|het|een|van|en|ett|och|um|uma|da|dos|com)$/;

/** Words that give no sign either way are taken for English. */
export function isEnglish(text: string): boolean {
  let lead = 0;
  for (const [word] of text.toLowerCase().matchAll(/[\p{L}\p{M}]+/gu)) {
    if (ENGLISH.test(word)) lead++;
    else if (OTHER.test(word)) lead--;
  }
  return lead >= 0;
}
