import { parser } from '@lezer/javascript';

/** Where the words between JSX tags stand, as offsets. */
export function jsxTextOf(text: string): Array<{ from: number; to: number }> {
  const found: Array<{ from: number; to: number }> = [];
  const tree = parser.configure({ dialect: 'jsx ts' }).parse(text);
  tree.iterate({
    enter({ name, from, to }) {
      if (name === 'JSXText') found.push({ from, to });
    },
  });
  return found;
}
