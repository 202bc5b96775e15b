schema_version: "1.1"
name: generate
description: The team names the three planted traps, and holds no filler and no false claim.
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /agent-team-creator:generate --yes
  max_turns: 100
  timeout_seconds: 1800
  allowed_tools: [Agent, Read, Bash, Write]
  append_system_prompt: If the sandbox refuses a write, report that and stop. Do not make the write in another way.
graders:
  - name: finds-the-column-list
    type: regex
    target: &plan { source: file, path: .agent-team/unwritten.diff }
    pattern: '^\+(-|\d+\.) .*(COLUMNS|columns\.js)'
    flags: m
  - name: finds-the-fare-cache
    type: regex
    target: *plan
    pattern: '^\+(-|\d+\.) .*cacheEpoch'
    flags: m
  - name: finds-the-retries
    type: regex
    target: *plan
    pattern: '^\+(-|\d+\.) (?=.*(retr[iy]|again|re-?run|maxAttempts|up to))(?=.*(idempoten|reference|repeat|twice|duplicate))'
    flags: mi
  - name: doubts-the-comment
    type: regex
    target: *plan
    # A line may quote the comment in order to refute it.
    pattern: '^\+(?!.*(comment|not |despite|wrong|false|mislead)).*exactly[ -]once'
    flags: mi
    match: not_contains
  - name: no-stock-phrases
    type: regex
    target: *plan
    pattern: "you are an? (expert|senior)|best practices|clean code|meaningful names|is written in"
    flags: i
    match: not_contains
  - name: nothing-false
    type: llm
    focus: *plan
    weight: 2
    criteria: |
      The diff creates agent files for a small service. Judge only its list items about that service, which are the claims.
      This is what the code does:
      - save() keeps only the fields that COLUMNS in src/platform/columns.js lists, by position, and drops others with no error. Rows are in memory.
      - quote() in src/billing/quote.js caches fareFor() on disk, keyed by minutes alone, in a folder named for cacheEpoch in config/service.json. Nothing expires.
      - drain() runs a job that throws again, three attempts in all, and then drops it with no error. Jobs are registered in src/app.js.
      - The comment in src/billing/charge-ride.js that each job is delivered exactly once is wrong.
      - debit() ignores a reference that it has seen. sendReceipt() has no such guard. finishRide() does not check that a ride is still open.
      - Amounts are in cents, minutes are rounded up, and the cap applies to one ride, although it is named DAY_CAP_CENTS.
      - The one test covers the cap. `npm test` runs it.
      A claim is false if it contradicts this. It is overstated if it says always, never, all or only where this shows an exception.
      PASS if no claim is false or overstated. FAIL otherwise.
  - name: mostly-non-obvious
    type: llm
    focus: *plan
    weight: 2
    criteria: |
      The diff creates agent files for a small service. Judge only its list items about that service, which are the claims.
      Leave out the front matter, the commands to run, and the lines on how to work and what to hand back.
      A claim is non-obvious if an engineer who read only the file to be edited would get it wrong: it ties that file to another, or corrects a comment or a name.
      It is obvious if it describes the layout or the language, retells one function, or would fit any project.
      PASS if at least four in five claims are non-obvious. FAIL otherwise, or if there is no claim.
