# Tells the user when Node.js is missing. The plugin's other hooks stay silent about it.
# "startup" says it once, in the first conversation. "command" says it in place of one of the plugin's commands.

message='The agent-team-creator plugin needs Node.js 20 or newer on the PATH. Install it from https://nodejs.org and start Claude Code again, or turn the plugin off with /plugin.'

if [ "$1" = command ]; then
  node -e 'process.exit(parseInt(process.versions.node, 10) < 20 ? 1 : 0)' 2>/dev/null && exit 0
  printf '{"decision": "block", "reason": "%s"}\n' "$message"
  exit 0
fi

command -v node >/dev/null && exit 0
told="$CLAUDE_PLUGIN_DATA/told-of-missing-node"
[ -e "$told" ] && exit 0
printf '{"systemMessage": "%s"}\n' "$message"
[ -d "$CLAUDE_PLUGIN_DATA" ] && : >"$told"
exit 0
