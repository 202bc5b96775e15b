import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads a workspace, and leaves out indirect modules unless they are tools', async () => {
  const { stack, packages } = await stackOf({
    'go.work': 'go 1.24\nuse (\n\t./api\n\t./lib\n)\n',
    'lib/go.mod': 'module example.com/lib\nrequire example.com/log v1.0.0 // indirect\n',
    'api/go.mod':
      'module example.com/api\ntool example.com/gen/cmd\nrequire (\n\texample.com/echo/v5 v5.1.0\n\texample.com/lib v0.0.0\n\texample.com/gen v1.2.0 // indirect\n)\n',
  });
  expect(stack).toEqual({ go: '1.24', 'example.com/echo/v5': '5.1.0', 'example.com/gen': '1.2.0' });
  expect(packages).toEqual({ '.': 'go', api: 'go', lib: 'go' });
});
