- id: agent-team-check
  name: Check agent team
  description: Stops a commit that makes a claim in a Claude Code agent stale.
  # As a script, the committed bundle runs with nothing installed.
  language: script
  entry: scripts/agent-team.mjs check
  args: [--since, HEAD]
  always_run: true
  pass_filenames: false
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
