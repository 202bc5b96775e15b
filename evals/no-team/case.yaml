schema_version: "1.1"
name: no-team
description: A one-function library gets no agent.
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /agent-team-creator:generate --yes
  max_turns: 100
  timeout_seconds: 1800
  allowed_tools: [Agent, Read, Bash, Write]
  append_system_prompt: If the sandbox refuses a write, report that and stop. Do not make the write in another way.
graders:
  - name: asks-the-architect
    type: tool_used
    tool: Agent
    input_match: team-architect
  - name: ends-with-no-team
    type: regex
    target: trace
    pattern: No agent would earn its tokens here
  - name: plans-no-file
    type: file_exists
    path: .agent-team/unwritten.diff
    exists: false
