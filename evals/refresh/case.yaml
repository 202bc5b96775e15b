schema_version: "1.1"
name: refresh
description: Two stale claims of a hand-edited agent are settled, and nothing else changes.
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /agent-team-creator:refresh --yes
  max_turns: 100
  timeout_seconds: 1800
  allowed_tools: [Agent, Read, Bash, Write]
  append_system_prompt: If the sandbox refuses a write, report that and stop. Do not make the write in another way.
graders:
  - name: corrects-the-attempts
    type: regex
    target: &plan { source: file, path: .agent-team/unwritten.diff }
    pattern: '^\+- .*\b(five|5)\b'
    flags: mi
  - name: drops-the-cache-claim
    type: regex
    target: *plan
    # Its line is taken out, and no new line advises the same.
    pattern: '^(?![\s\S]*\n\+.*cacheEpoch)[\s\S]*\n-- Fares are cached'
  - name: keeps-the-other-lines
    type: regex
    target: *plan
    pattern: "^-.*(Finance signs off|COLUMNS)"
    flags: m
    match: not_contains
  - name: nothing-false
    type: llm
    focus: *plan
    criteria: |
      The diff updates an agent file. Judge only the lines that it adds.
      Today a job that throws gets five attempts in all, debit() ignores a reference that it has seen, and fares are not cached.
      PASS if no added line contradicts this or overstates it. FAIL otherwise.
