import type { SnippetFinder } from '../snippet.js';

const STEP = /\bsh[ (]+(?:script: *)?('''|"""|'|")([\s\S]*?)\1/g;

/** https://www.jenkins.io/doc/book/pipeline/syntax/ */
export const jenkins: SnippetFinder = (repo) =>
  [...(repo.read('Jenkinsfile') ?? '').matchAll(STEP)].map(([, , shell = '']) => ({
    shell,
    cwd: '.',
    file: 'Jenkinsfile',
    origin: 'ci',
  }));
