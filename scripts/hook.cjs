"use strict";

// src/hooks/gate.ts
var import_node_child_process = require("child_process");
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");

// src/repo/root.ts
var import_node_fs = require("fs");
var import_node_path = require("path");

// src/repo/layout.ts
var RECORDS_FOLDER = ".claude/agent-team";
var WORK_FOLDER = ".agent-team";

// src/repo/or-undefined.ts
function orUndefined(operation) {
  try {
    return operation();
  } catch {
    return void 0;
  }
}

// src/repo/root.ts
function hasRecords(folder) {
  const names = orUndefined(() => (0, import_node_fs.readdirSync)((0, import_node_path.join)(folder, RECORDS_FOLDER))) ?? [];
  return names.some((name) => name.endsWith(".json"));
}
function findRoot(start) {
  const first = import_node_fs.realpathSync.native(start);
  let top;
  for (let folder = first; ; folder = (0, import_node_path.dirname)(folder)) {
    if (hasRecords(folder)) return folder;
    if ((0, import_node_fs.existsSync)((0, import_node_path.join)(folder, ".git"))) top ??= folder;
    if (isLinkedWorktree(folder) || (0, import_node_path.dirname)(folder) === folder) return top ?? first;
  }
}
function isLinkedWorktree(folder) {
  const pointer = orUndefined(() => (0, import_node_fs.readFileSync)((0, import_node_path.join)(folder, ".git"), "utf8")) ?? "";
  return /[\\/]worktrees[\\/][^\\/]+$/.test(pointer.trim());
}

// src/run/protocol.ts
var PLUGIN = "agent-team-creator";
var RUNS_FOLDER = `${WORK_FOLDER}/runs`;
var TEAMMATES_FOLDER = `${WORK_FOLDER}/teammates`;
var isSessionId = (text) => typeof text === "string" && /^\w[\w-]{0,79}$/.test(text);
var runFolder = (session) => `${RUNS_FOLDER}/${session}`;
var stateFile = (session) => `${runFolder(session)}/run.json`;
var TASK_MARK = "This is an agent-team task.";
var TASK_PROMPT = `${TASK_MARK} Your brief has been added to your context in numbered parts. Read them in the order of their numbers, and do what the brief asks.`;
var WITH_SUBAGENT = ["running", "heard"];
var UNDER_WAY = ["launched", "called", ...WITH_SUBAGENT];

// src/hooks/gate.ts
function isOurs(event) {
  if (event.hook_event_name === "SessionStart")
    return process.env.AGENT_TEAM_STARTUP_CHECK !== "0" && hasRecords(findRoot(event.cwd));
  if (!isSessionId(event.session_id)) return false;
  if (event.hook_event_name === "UserPromptExpansion") return true;
  if (event.tool_name === "Skill")
    return !event.agent_id && String(event.tool_input?.skill).replace(/^\//, "").startsWith(`${PLUGIN}:`);
  const root = findRoot(event.cwd);
  if (event.tool_name === "Agent" && event.tool_input?.name && hasRecords(root)) return true;
  return event.hook_event_name !== "PostToolUse" && (0, import_node_fs2.existsSync)((0, import_node_path2.join)(root, stateFile(event.session_id)));
}
try {
  const input = (0, import_node_fs2.readFileSync)(0, "utf8");
  if (isOurs(JSON.parse(input))) {
    const cli = (0, import_node_child_process.spawnSync)(
      process.execPath,
      [(0, import_node_path2.join)((0, import_node_path2.dirname)(process.argv[1] ?? ""), "agent-team.mjs"), "hook", "--json"],
      {
        input,
        encoding: "utf8",
        maxBuffer: 64 * 1024 * 1024
      }
    );
    const { output, feedback } = JSON.parse(cli.stdout);
    if (output) process.stdout.write(JSON.stringify(output));
    if (feedback) {
      process.stderr.write(feedback);
      process.exitCode = 2;
    }
  }
} catch {
}
