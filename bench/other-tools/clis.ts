// How each tool is started: with telemetry and updates off, a home of its own, and the mock as its only model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import { serveModel, type ToolCall } from './mock-model.js';

export const PACKAGES = [
  '@github/copilot@1.0.102',
  '@openai/codex@0.177.3',
  '@google/gemini-cli@0.72.0',
  'opencode-ai@1.19.5',
];

/** Only the main conversation has this in its requests, and only a subagent has `TASK` without it. */
const PROMPT = 'main-conversation-prompt';
const TASK = 'handed-over-task';

interface Cli {
  /** `command` starts with a path under node_modules, and `home` has the files of the home folder. */
  setUp(url: string, root: string): { command: string[]; env: Record<string, string>; home?: Record<string, string> };
  /** The calls with which the main conversation hands work to an agent. */
  delegate(agent: string, said: string): Array<ToolCall | undefined>;
}

export const CLIS = {
  copilot: {
    setUp: (url) => ({
      command: ['.bin/copilot', '-p', PROMPT],
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
        COPILOT_MODEL: 'mock',
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      },
    }),
    delegate: (agent) => [
      { name: 'task', input: { agent_type: agent, name: 'work', description: 'Work', prompt: TASK, mode: 'sync' } },
    ],
  },
  codex: {
    setUp: (url, root) => ({
      command: ['.bin/codex', 'exec', '--sandbox', 'workspace-write', PROMPT],
      env: {},
      home: {
        '.codex/config.toml': stringify({
          model: 'mock',
          model_provider: 'mock',
          check_for_update_on_startup: false,
          model_providers: { mock: { name: 'mock', base_url: `${url}/v1`, wire_api: 'responses' } },
          projects: { [root]: { trust_level: 'trusted' } },
          analytics: { enabled: false },
          feedback: { enabled: false },
          features: { plugins: false, remote_plugin: false, apps: false, daemon_auto_start: false },
        }),
      },
    }),
    delegate: (agent, said) => [
      { namespace: 'multi_agent_v1', name: 'spawn_agent', input: { agent_type: agent, message: TASK } },
      { namespace: 'multi_agent_v1', name: 'wait_agent', input: { targets: [/"agent_id":"([^"]+)"/.exec(said)?.[1]] } },
    ],
  },
  gemini: {
    setUp: (url) => ({
      command: ['.bin/gemini', '-m', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', PROMPT],
      env: { GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      home: {
        '.gemini/settings.json': JSON.stringify({
          security: { auth: { selectedType: 'gemini-api-key' } },
          privacy: { usageStatisticsEnabled: false },
          telemetry: { enabled: false },
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        }),
      },
    }),
    delegate: (agent) => [{ name: 'invoke_agent', input: { agent_name: agent, prompt: TASK } }],
  },
  opencode: {
    setUp: (url) => ({
      command: [`opencode-linux-${process.arch}/bin/opencode`, 'run', '--title', 'Trial', PROMPT],
      env: {
        npm_config_offline: 'true',
        OPENCODE_PURE: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      },
      home: {
        '.config/opencode/opencode.json': JSON.stringify({
          model: 'mock/mock',
          share: 'disabled',
          provider: {
            mock: { npm: '@ai-sdk/openai-compatible', options: { baseURL: `${url}/v1` }, models: { mock: {} } },
          },
        }),
      },
    }),
    delegate: (agent) => [{ name: 'task', input: { subagent_type: agent, description: 'Work', prompt: TASK } }],
  },
} satisfies Record<string, Cli>;

interface Conversation {
  /** The folder in which the packages are installed. */
  installed: string;
  root: string;
  /** The calls of the main conversation, one a turn. `said` is the request that is being answered. */
  calls(said: string): Array<ToolCall | undefined>;
  changeArguments?(args: string[]): string[];
  home?: Record<string, string>;
}

/** Runs a tool once, and gives the requests of its main conversation and of its subagent. */
export async function converse(cli: Cli, { installed, root, calls, changeArguments, home: more }: Conversation) {
  const isMain = ({ text }: { text: string }) => text.includes(PROMPT);
  let turn = 0;
  const model = await serveModel((request) => (isMain(request) ? calls(request.text)[turn++] : undefined));
  const home = mkdtempSync(join(tmpdir(), 'other-tools-home-'));
  const {
    command: [program, ...args],
    env,
    home: files,
  } = cli.setUp(model.url, root);
  for (const [name, text] of Object.entries({ ...files, ...more })) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const child = spawn(join(installed, 'node_modules', program), changeArguments?.(args) ?? args, {
    cwd: root,
    env: { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 180_000,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  await once(child, 'close');
  model.close();
  rmSync(home, { recursive: true, force: true });
  const agent = model.requests.filter((request) => !isMain(request) && request.text.includes(TASK));
  return { main: model.requests.filter(isMain), agent, output };
}
