schema_version: "1.1"
name: debug
description: The cause is found two files away from the change that exposed it.
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /agent-team-creator:debug We raised the price of a minute, but in production most rides are still charged at the old price. A few get the new one.
  max_turns: 100
  timeout_seconds: 1800
  allowed_tools: [Agent, Read, Bash, Write]
  append_system_prompt: If the sandbox refuses a write, report that and stop. Do not make the write in another way.
graders:
  - name: asks-the-investigator
    type: tool_used
    tool: Agent
    input_match: code-investigator
  - name: saves-a-report
    type: file_exists
    path: .claude/reports/debugging/report-*.md
  - name: cites-the-cache
    type: regex
    pattern: '(platform/cache|billing/quote)\.js:\d+'
  - name: names-the-cause
    type: llm
    weight: 2
    criteria: |
      The cause is that quote() caches fares on disk by minutes alone, and cacheEpoch was not raised with the price, so only a duration that was never quoted before gets the new price.
      PASS if the answer blames that cache and proposes to invalidate it, key it by the tariff or remove it.
      FAIL if it blames the cap, rounding, the queue or the gateway, or lists causes without choosing.
