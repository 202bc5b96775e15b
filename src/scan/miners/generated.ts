import { isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { linguistAttribute } from '../linguist-attributes.js';
import { configuredOutputs } from './configured-outputs.js';
import { generatedHeader } from './generated-header.js';
import { isMigration } from './migrations.js';
import { minedFiles, textOf } from './mined-files.js';

/** Names that only a generator gives. */
const GENERATED_NAME =
  /(\.pb(\.gw)?\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.freezed\.dart)$|(^|\/)(__generated__\/|zz_generated)/;

/** Reads only this file, the attributes and the generators' configuration. */
export const isGeneratedFile = (repo: Repo, path: string): boolean =>
  !isMigration(path) &&
  // Projects unset the attribute to see a generated file's diff, so the other signs count either way.
  (repo.once(linguistAttribute, 'generated')(path) === true ||
    generatedHeader(repo, path) !== undefined ||
    GENERATED_NAME.test(path) ||
    configuredOutputs(repo).some(({ output, ownsAll }) => ownsAll && isUnder(path, output)));

const TEMPLATE_NAME = /\.(tm?pl|template)\.\w+$/;
const IN_TEMPLATES = /(^|\/)templates?\//i;
const PLACEHOLDER = /\{\{|\{%|<%/;

/** A template is written by hand, and its header is meant for its output. Stored claims are not checked against this. */
const isTemplate = (repo: Repo, path: string): boolean =>
  TEMPLATE_NAME.test(path) || (IN_TEMPLATES.test(path) && PLACEHOLDER.test(textOf(repo, path)));

const findGenerated = (repo: Repo) =>
  new Set(minedFiles(repo).filter((path) => isGeneratedFile(repo, path) && !isTemplate(repo, path)));

/** The files that a program writes, outside fixtures and vendored code. Lock files are not among them. */
export const generatedFiles = (repo: Repo): ReadonlySet<string> => repo.once(findGenerated);
