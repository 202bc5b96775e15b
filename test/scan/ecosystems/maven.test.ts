import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

const id = (group, artifact, version = '') =>
  `<groupId>${group}</groupId><artifactId>${artifact}</artifactId>${version && `<version>${version}</version>`}`;
const list = (...entries) =>
  `<dependencies>${entries.map((entry) => `<dependency>${entry}</dependency>`).join('')}</dependencies>`;
const property = (name) => `\${${name}}`;

test('takes versions from parents, properties and managed lists', async () => {
  const { stack, packages } = await stackOf({
    'pom.xml': `<project><parent>${id('boot', 'starter', '3.4.0')}</parent>${id('shop', 'top')}
      <properties><json>1.10</json><loop>${property('loop')}</loop></properties>
      <dependencyManagement>${list(id('a', 'json', property('json')), id('a', 'unused', '1'))}</dependencyManagement></project>`,
    'api/pom.xml': `<project><parent>${id('shop', 'top')}</parent><artifactId>api</artifactId>
      ${list(id('a', 'json'), id('boot', 'web'), id('a', 'odd', property('loop')), id('shop', 'top'))}</project>`,
  });
  expect(stack).toEqual({ 'boot:starter': '3.4.0', 'boot:web': '3.4.0', 'a:json': '1.10', 'a:odd': null, maven: null });
  expect(packages).toEqual({ '.': 'maven', api: 'maven' });
});
