import { Document, isSeq, Scalar, visit } from 'yaml';

/** Front matter that reads back the same in the host as in any YAML parser, fences included. */
export function writeFrontMatter(values: Record<string, unknown>): string {
  const document = new Document(values);
  visit(document, {
    Pair(_, pair) {
      if (isSeq(pair.value)) pair.value.flow = true;
    },
    Scalar(_, scalar) {
      const isAwkward = typeof scalar.value === 'string' && /---|^(y|n|yes|no|on|off)$|^[\d.+-]/i.test(scalar.value);
      if (isAwkward) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  // Three dashes now stand only within double quotes, where they can be escaped.
  return `---\n${escapeDashes(yaml)}---\n`;
}

/** Escapes `---` in a double-quoted YAML value, because the host ends front matter at any three dashes. */
export const escapeDashes = (quoted: string): string => quoted.replaceAll('---', '--\\u002D');
