import { lexer, walkTokens } from 'marked';

// A rule imports its agent's file. Claude Code then takes each `@path` in that file, outside code, for one more import, and
// loads it into every conversation. Text from a model or a repository must never choose such a file.

/** Whether Claude Code could find an import in this Markdown. It looks at the start of each run of text, and after white space. */
export function mayImport(markdown: string): boolean {
  if (!markdown.includes('@')) return false;
  let isFound = false;
  walkTokens(lexer(markdown), (token) => {
    if (token.type === 'text' && !token.tokens) isFound ||= /(^|\s)@/.test(token.raw);
    if (token.type === 'html') isFound ||= /(^|[\s>])@/.test(token.raw);
  });
  return isFound;
}

/** Puts a backslash before each `@` that could start an import. Markdown shows the text as before. */
export function withoutImports(markdown: string): string {
  if (!mayImport(markdown)) return markdown;
  const escaping = (pattern: RegExp) => markdown.replace(pattern, (found) => (found === '@' ? '\\@' : found));
  const outsideCode = escaping(/\\.|(`+)[^`]+\1|@/g);
  // Where backticks do not pair up plainly, code is not spared.
  return mayImport(outsideCode) ? escaping(/\\[^ ]|@/g) : outsideCode;
}
