const MARKUP = /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|table|div|h1|p|svg)\b)/i;
/** A list about HTML may start with a tag: `<div>, a division`. */
const TAG_AS_CELL = /^\s*<\w+> ?([,;]|[\t-] ?[^\s<])/;

/** Whether a text is a web page, such as a sign-in or an error page that came in place of a list. */
export const isWebPage = (text: string): boolean => MARKUP.test(text) && !TAG_AS_CELL.test(text);
