import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { RECORDS_FOLDER } from '../repo/layout.js';
import { findRoot } from '../repo/root.js';
import { isSessionId, stateFile, teammatesFile, UNDER_WAY } from '../run/protocol.js';
import type { RunState } from '../run/state.js';
import { isMigration } from '../scan/miners/migrations.js';
import type { AgentRecord } from '../team/record.js';
import { withoutBom } from '../text/lines.js';
import type { HookEvent } from './event.js';
import type { Teammates } from './teammates.js';

/** A closed list, so that a tool which the host gains later is refused. The last three only load a tool or deliver a reply. */
const READING = ['Read', 'Grep', 'Glob', 'ToolSearch', 'SubagentHandback', 'StructuredOutput'];
const EDITING = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
/** A teammate needs these to report to its lead and to keep the shared list of tasks. */
const TEAMWORK = ['SendMessage', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];
/** An abandoned run must not hold an agent for the rest of the conversation. */
const RUN_LAPSES_MS = 60 * 60 * 1000;

/** Why a tool call may not go ahead, in words for the agent that made it. */
export function whyRefused(event: HookEvent, projectFolder: string | undefined): string | undefined {
  const { agent_type: agent, tool_name: tool } = event;
  if (typeof agent !== 'string' || typeof tool !== 'string' || READING.includes(tool)) return undefined;
  // An agent may be in a worktree of the project, or may have left the project with `cd`.
  const starts = [event.cwd, projectFolder].filter((folder) => typeof folder === 'string').filter(existsSync);
  const roots = [...new Set(starts.map(findRoot))];
  const record = roots.map((root) => recordOfCaller(root, agent, event)).find(Boolean);
  const instead = `so ${tool} is refused. Read what you need, and put any change that you propose in your reply.`;
  if ((record?.role === 'reviewer' || record?.role === 'architect') && !TEAMWORK.includes(tool))
    return `The ${record.role} ${record.name} only reads, ${instead}`;
  if (roots.some((root) => isConsulted(root, event)) && !(tool === 'Bash' && isPlainSearch(event.tool_input?.command)))
    return `This task asks for findings only, ${instead} The one command allowed is a plain search, as in: grep -rn 'text' src`;
  return record && EDITING.includes(tool) ? whyGenerated(roots, event) : undefined;
}

function readJson<Data>(file: string): Data | undefined {
  try {
    return JSON.parse(withoutBom(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

function recordOf(root: string, agent: string): AgentRecord | undefined {
  const record = /^[a-z0-9-]+$/.test(agent) && readJson<AgentRecord>(join(root, RECORDS_FOLDER, `${agent}.json`));
  return record && record.kind === 'agent' ? record : undefined;
}

/** The record of the agent that makes a call. For a teammate, `name` is whatever the lead called it. */
function recordOfCaller(root: string, name: string, { session_id: session, agent_id: id }: HookEvent) {
  const teammates = id && isSessionId(session) ? readJson<Teammates>(join(root, teammatesFile(session))) : undefined;
  if (!id || !teammates) return recordOf(root, name);
  const startedFrom = teammates.byId[id];
  if (startedFrom) return recordOf(root, startedFrom);
  const askedFor = teammates.byName[name] ?? teammates.byName[name.replace(/-\d+$/, '')];
  return recordOf(root, name) ?? recordOf(root, askedFor ?? '');
}

/** Whether this conversation's open run is waiting for this subagent's reply. */
function isConsulted(root: string, { session_id: session, agent_id: id, agent_type: agent }: HookEvent): boolean {
  if (id === undefined || !isSessionId(session)) return false;
  const file = join(root, stateFile(session));
  if (!existsSync(file) || Date.now() - statSync(file).mtimeMs >= RUN_LAPSES_MS) return false;
  const tasks = Object.values(readJson<RunState>(file)?.tasks ?? {});
  return tasks.some((task) => task?.agent === agent && UNDER_WAY.includes(task.status));
}

/**
 * The host gives no Grep tool to an agent that has Bash, so a consulted one could not search without this. Some greps have
 * options that write or run programs, so only listed options pass, and no word that a shell would expand.
 */
function isPlainSearch(command: unknown): boolean {
  const option = String.raw`-[rnilwchoEF]+|-[ABC]\d+|--include='[\w*.]+'`;
  const operand = String.raw`[\w./][\w./-]*|'[^-'\n][^'\n]*'`;
  return typeof command === 'string' && new RegExp(`^grep( (${option}|${operand}))+$`).test(command);
}

/** Follows links and mends letter case, as far as the path exists. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

const nearestFolder = (path: string): string =>
  existsSync(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));

/** Each record lists a part of the project's generated files. */
function outputsIn(root: string): NonNullable<AgentRecord['outputs']> {
  const folder = join(root, RECORDS_FOLDER);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.flatMap((name) => readJson<AgentRecord>(join(folder, name))?.outputs ?? []);
}

function whyGenerated(roots: string[], event: HookEvent): string | undefined {
  const target = event.tool_input?.file_path ?? event.tool_input?.notebook_path;
  if (typeof target !== 'string') return undefined;
  const real = realPath(resolve(event.cwd, target));
  // The file may stand in a worktree that is kept inside the project, while the agent works from the project's root.
  const isInProject = roots.some((root) => real.startsWith(`${root}${sep}`));
  const places = isInProject ? [...new Set([...roots, findRoot(nearestFolder(real))])] : roots;
  const outputs = places.flatMap(outputsIn);
  for (const root of places) {
    const file = relative(realPath(root), real).replaceAll(sep, '/');
    // Only a known command or generator shows that an edit would be lost. Records of earlier releases may list migrations too.
    const output = outputs.find(
      ({ paths, regenerate, hasKnownGenerator }) =>
        (regenerate || hasKnownGenerator) && paths.some((path) => `${file}/`.startsWith(`${path}/`)),
    );
    if (!output || isMigration(file)) continue;
    const place = output.cwd === '.' ? 'the project root' : `${output.cwd}/`;
    const step = output.regenerate ? `run \`${output.regenerate}\` in ${place}` : 'run its generator';
    return `${file} is generated, so an edit by hand would be lost. Change its source, then ${step}. If it is not generated, say so in your reply: /agent-team-creator:refresh updates the list.`;
  }
  return undefined;
}
