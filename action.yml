name: Check agent team
description: Finds the claims in a repository's Claude Code agents that the code no longer bears out. Needs no model.
inputs:
  directory:
    description: The project's folder, from the top of the repository.
    default: .
  since:
    description: Fail only on what broke since this commit or branch. By default a pull request's base; empty fails on every error.
    default: ${{ github.event.pull_request.base.sha }}
  sarif-file:
    description: Also write the findings to this file, as SARIF.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      # Inputs travel as variables, since a branch name in a script would be run as code.
      env:
        DIRECTORY: ${{ inputs.directory }}
        SINCE: ${{ inputs.since }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        check=(node "$GITHUB_ACTION_PATH/scripts/agent-team.mjs" -C "$DIRECTORY" check)
        if [ -n "$SINCE" ]; then
          if ! git -C "$DIRECTORY" rev-parse --verify --quiet --end-of-options "$SINCE^{commit}" >/dev/null; then
            depth=
            if [ "$(git -C "$DIRECTORY" rev-parse --is-shallow-repository)" = true ]; then depth=--depth=1; fi
            git -C "$DIRECTORY" fetch --quiet --no-tags $depth -- origin "${SINCE#origin/}"
            SINCE=FETCH_HEAD
          fi
          check+=("--since=$SINCE")
        fi
        if [ -n "$SARIF_FILE" ]; then "${check[@]}" --format sarif >"$SARIF_FILE" || [ $? = 1 ]; fi
        "${check[@]}" --format github
