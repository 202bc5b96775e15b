import type { SnippetFinder } from '../snippet.js';
import { contributorDocs } from './docs.js';
import { githubActions } from './github-actions.js';
import { jenkins } from './jenkins.js';
import { runnerTasks, scriptFiles, usualCommands } from './packages.js';
import { yamlPipelines } from './yaml-pipelines.js';

/** A command is spelled, and credited, as the first of these that has it. */
export const SNIPPET_FINDERS: SnippetFinder[] = [
  runnerTasks,
  scriptFiles,
  githubActions,
  yamlPipelines,
  jenkins,
  contributorDocs,
  usualCommands,
];
