import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads a uv workspace with dependency groups, and leaves out the docs group', async () => {
  const { stack, packages } = await stackOf({
    'pyproject.toml':
      '[tool.uv.workspace]\nmembers = ["api"]\n[dependency-groups]\ntests = ["pytest", {include-group = "docs"}]\ndocs = ["pelican"]',
    'api/pyproject.toml':
      '[project]\nname = "api"\nrequires-python = ">=3.12"\ndependencies = ["Flask_Login[x] >=0.6 ; os_name==\'nt\'"]',
    'uv.lock': '[[package]]\nname = "flask-login"\nversion = "0.6.3"\n[[package]]\nname = "idna"\nversion = "3.1"\n',
  });
  expect(stack).toEqual({ python: '>=3.12', Flask_Login: '0.6.3', pytest: null });
  expect(packages).toEqual({ '.': 'uv', api: 'uv' });
});

test.each([
  ['pyproject.toml', '[tool.poetry]\nname = "a"\n[tool.poetry.dependencies]\ndjango = { version = ">=5" }', 'poetry'],
  ['Pipfile', '[packages]\ndjango = ">=5"', 'pipenv'],
  ['setup.py', 'import setuptools\nNEEDS = [\n "django[a]>=5",\n # "old",\n]\nsetup(install_requires=NEEDS)', 'pip'],
  ['setup.cfg', '[metadata]\nname = a\n[options]\ninstall_requires =\n  django>=5\nzip_safe = no', 'pip'],
  ['requirements.txt', '-e .\ndjango>=5 \\\n  --hash=sha256:0\n  # via -r base.in\nidna==3\n  # via django\n', 'pip'],
])('reads %s', async (file, text, manager) => {
  const found = await stackOf({ [file]: text, 'app.py': '' });
  expect(found).toEqual({ stack: { django: '>=5' }, packages: { '.': manager }, skipped: {} });
});
