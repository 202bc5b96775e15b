import { expect, test } from 'vitest';
import { grid, minedFromFiles, times } from '../../support/mining.js';
import { stackOf } from './stack-of.js';

test.for([
  [{ direct: { 'elm/http': '2.0.0' }, indirect: { 'elm/bytes': '1.0.8' } }, '2.0.0'],
  [{ 'elm/http': '2.0.0 <= v < 3.0.0' }, '>=2.0.0 <3.0.0'],
])('reads the direct dependencies in %j', async ([dependencies, version]) => {
  const { stack } = await stackOf({ 'elm.json': { 'elm-version': '0.19.1', dependencies } });
  expect(stack).toEqual({ elm: '0.19.1', 'elm/http': version });
});

test.for(['elm', 'gleam', 'jl'])('an area counts its .%s files, and not its shell scripts', async (ending) => {
  const names = [...times(8, (index) => `Page${index}.${ending}`), 'start.sh'];
  const { areas } = await minedFromFiles({ ...grid(['web'], names), ...grid(['api'], ['a.go', 'b.go', 'c.go']) });
  expect(areas.find(({ name }) => name === 'web').files).toBe(8);
});
