import { declaredTools } from '../../src/targets/claude/tools.js';

const BUILT_IN = ['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup'];

/** How the host words an agent's tools for the main model. */
function shownTools({ tools, frontMatter }) {
  const denied = declaredTools(frontMatter.disallowedTools) ?? [];
  const hasMemory = tools && ['user', 'project', 'local'].includes(frontMatter.memory);
  const granted = hasMemory ? [...tools, ...['Write', 'Edit', 'Read'].filter((tool) => !tools.includes(tool))] : tools;
  if (!granted?.length && !declaredTools(frontMatter.tools)?.length)
    return denied.length > 0 ? `All tools except ${denied.join(', ')}` : 'All tools';
  return granted.filter((tool) => !denied.includes(tool)).join(', ') || 'None';
}

/**
 * Where our reading of agent files differs from what one run of the host loaded and told its model.
 * Of files that share a name the host shows one, so one of them must match. It words no tools and all tools alike.
 */
export function disagreements(agents, { init, main }) {
  const listing = main.text.slice(main.text.indexOf('Available agent types'));
  const names = new Set([...init.agents, ...agents.flatMap((agent) => agent.name ?? [])]);
  return [...names].flatMap((name) => {
    const files = agents.filter((agent) => agent.name === name);
    if (files.length === 0 && BUILT_IN.includes(name)) return [];
    const ours = files.map((agent) => `\n- ${name}: ${agent.description} (Tools: ${shownTools(agent)})`);
    if (ours.some((entry) => listing.includes(entry))) return [];
    const start = listing.indexOf(`\n- ${name}: `);
    const host =
      start === -1 ? null : listing.slice(start, listing.indexOf(')\n', listing.indexOf('(Tools: ', start)) + 1);
    return [{ name, file: files[0]?.file, ours: ours[0] ?? null, host }];
  });
}
