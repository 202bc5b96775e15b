import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CHECKOUT } from './checkout.js';

export const HOOKS = JSON.parse(fs.readFileSync(path.join(CHECKOUT, 'hooks/hooks.json'), 'utf8')).hooks;

/** The hooks of `hooks/hooks.json` whose matcher fits an event. Their `if` is not applied, as it only saves time. */
export function hooksFor(event) {
  const subject = event.tool_name ?? event.command_name ?? event.source ?? event.agent_type ?? '';
  const fits = ({ matcher = '' }) =>
    /^[\w|]+$/.test(matcher) ? matcher.split('|').includes(subject) : new RegExp(matcher).test(subject);
  return (HOOKS[event.hook_event_name] ?? []).filter(fits).flatMap(({ hooks }) => hooks);
}

/** Runs the shipped hooks for an event as Claude Code does, and gives the outcome of each that said anything. */
export function fireHooks(shop, event, env = {}) {
  const options = {
    input: JSON.stringify({ cwd: shop.root, ...event }),
    cwd: shop.root,
    env: { ...shop.env, CLAUDE_PLUGIN_ROOT: CHECKOUT, CLAUDE_PROJECT_DIR: shop.root, ...env },
    encoding: 'utf8',
  };
  const filledIn = (argument) => argument.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, CHECKOUT);
  return hooksFor(event)
    .map(({ command, args }) =>
      args ? spawnSync(command, args.map(filledIn), options) : spawnSync('/bin/sh', ['-c', command], options),
    )
    .filter(({ status, stdout }) => status !== 0 || stdout !== '')
    .map(({ status, stdout, stderr }) => ({ status, stderr, output: stdout ? JSON.parse(stdout) : undefined }));
}

/** A brief from the numbered parts in a text, whatever their order. */
export function briefIn(text) {
  const parts = [...text.matchAll(/\[Part (\d+) of \d+ of your brief\.[^\]]*\]\n([\s\S]*?)\n\[End of part \1\.\]/g)];
  return parts
    .sort((a, b) => a[1] - b[1])
    .map(([, , part]) => part)
    .join('');
}
