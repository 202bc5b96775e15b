import fc from 'fast-check';

const WORDS = ['Counts', 'jars', 'and', 'tins.', 'é', '罐', '🫙', "it's", '3', 'a,b', 'x/y'];
const MARKS = [
  ...[
    ': ',
    ':',
    ' #',
    '#',
    '"',
    "'",
    '\\',
    '\\n',
    '\\d',
    '---',
    '--',
    '- ',
    '[',
    ']',
    '{',
    '}',
    '*',
    '&',
    '!',
    '|',
    '>',
  ],
  ...['%', '@', '`', '?', ',', '\t', '  ', '<example>', 'user: "Hi"', '...', '\u00a0'],
];
const one = fc.constantFrom;
const word = one(...WORDS).map((text) => `${text} `);
const phrase = fc
  .array(fc.oneof({ arbitrary: word, weight: 3 }, one(...MARKS)), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.join(''));
const indent = one('  ', '  ', '  ', ' ', '    ', '\t', '');
const moreLines = fc
  .tuple(indent, fc.array(fc.oneof({ arbitrary: phrase, weight: 5 }, one('')), { minLength: 1, maxLength: 3 }))
  .map(([space, lines]) => lines.map((line) => `\n${space}${line}`).join(''));

const description = fc.oneof(
  { arbitrary: phrase, weight: 4 },
  phrase.map((text) => `"${text}"`),
  phrase.map((text) => `'${text}'`),
  fc.tuple(phrase, moreLines).map((parts) => parts.join('')),
  fc.tuple(phrase, moreLines).map((parts) => `"${parts.join('')}"`),
  fc.tuple(one('|', '>', '|-', '>-', '|+', ''), moreLines).map((parts) => parts.join('')),
  one('Counts jars.', 'Use when: jars', 'true', 'yes', '12', '1.5', 'null', '~', '2024-01-02', '""', '" "', '[a, b]'),
);

const field = one(
  ...['tools: Read, Grep', 'tools: Read Grep', 'tools: [Read, Grep]', 'tools: ["Read", "Bash(git log *)"]', 'tools:'],
  ...[
    'tools:\n  - Read\n  - Grep',
    'tools:\n- Read',
    'tools:\n\t- Read',
    'tools: *',
    'tools: "*"',
    'tools: Read # safe',
  ],
  ...[
    'tools: Bash(git diff:*), Read',
    'tools: Agent(one, two), Read',
    'tools: Read,\n  Grep',
    'tools: Read,',
    'tools:Read',
  ],
  ...['tools: [Read, Grep', 'tools: [*]', 'tools: mcp__db__*', 'tools : Read', '"tools": Read', 'allowed-tools: Read'],
  ...[
    'disallowedTools: Write',
    'memory: project',
    'model: opus',
    'color: #fff',
    'color: "red"',
    '# A note',
    '',
    'Loose text',
  ],
  ...[
    'note: a: b',
    'note_2: a: b',
    'note: &x a',
    'note: !x a',
    'meta:\n  a: b',
    'meta:\n  a: b: c',
    'meta: {a: b}',
    '...',
  ],
);

/** Agent files in forms that people write, sound and broken. `NAME` stands for the agent's name. */
export const agentForm = fc
  .record({
    opening: one(...Array(20).fill('---'), '\uFEFF---', '--- ', '---\n', '\n---', '----', '---yaml'),
    name: one(
      ...Array(20).fill('NAME'),
      '"NAME"',
      "'NAME'",
      'NAME # x',
      'NAME ',
      'NAME x',
      'NAME:x',
      '-NAME',
      '" NAME"',
    ),
    description,
    before: fc.array(field, { maxLength: 1 }),
    after: fc.array(field, { maxLength: 2 }),
    closing: one(...Array(12).fill('---'), '--- ', '-----', ' ---', ''),
    lineEnd: one('\n', '\n', '\n', '\r\n'),
  })
  .map(({ opening, name, description, before, after, closing, lineEnd }) =>
    [opening, `name: ${name}`, ...before, `description: ${description}`, ...after, closing, 'You count jars.', '']
      .join('\n')
      .replaceAll('\n', lineEnd),
  );

/** Files by path, each with a name of its own. */
export const sampleForms = (seed, numRuns) =>
  Object.fromEntries(
    fc
      .sample(agentForm, { seed, numRuns })
      .map((text, index) => [`.claude/agents/form${index}.md`, text.replace('NAME', `form${index}`)]),
  );
