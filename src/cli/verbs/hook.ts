import { readFileSync } from 'node:fs';
import { answerPipelineHook } from '../../hooks/pipeline-hooks.js';
import type { Verb } from '../verb.js';

const hook: Verb = async () => ({ json: await answerPipelineHook(JSON.parse(readFileSync(0, 'utf8'))), text: '' });

export default hook;
