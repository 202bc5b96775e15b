"use strict";

// src/hooks/guard.ts
var import_node_fs3 = require("fs");

// src/hooks/guard-rules.ts
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");

// src/repo/layout.ts
var RECORDS_FOLDER = ".claude/agent-team";
var WORK_FOLDER = ".agent-team";

// src/repo/root.ts
var import_node_fs = require("fs");
var import_node_path = require("path");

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
var RUNS_FOLDER = `${WORK_FOLDER}/runs`;
var TEAMMATES_FOLDER = `${WORK_FOLDER}/teammates`;
var isSessionId = (text) => typeof text === "string" && /^\w[\w-]{0,79}$/.test(text);
var runFolder = (session) => `${RUNS_FOLDER}/${session}`;
var stateFile = (session) => `${runFolder(session)}/run.json`;
var teammatesFile = (session) => `${TEAMMATES_FOLDER}/${session}.json`;
var TASK_MARK = "This is an agent-team task.";
var TASK_PROMPT = `${TASK_MARK} Your brief has been added to your context in numbered parts. Read them in the order of their numbers, and do what the brief asks.`;
var WITH_SUBAGENT = ["running", "heard"];
var UNDER_WAY = ["launched", "called", ...WITH_SUBAGENT];

// src/scan/miners/migrations.ts
var IN_MIGRATIONS = /migrat[^/]*\/(.*\/)?(v?\d[^/]*|[^/]*\.sql)$|(^|\/)(migrations|(migrations|alembic)\/versions)\/[^/]*\.py$/i;
var RECORD_OF_A_TOOL = /\.Designer\.cs$|\/meta\/\d+_snapshot\.json$/;
var isMigration = (path) => IN_MIGRATIONS.test(path) && !RECORD_OF_A_TOOL.test(path);

// src/text/lines.ts
var withoutBom = (text) => text.replace(/^\uFEFF/, "");

// src/hooks/guard-rules.ts
var READING = ["Read", "Grep", "Glob", "ToolSearch", "SubagentHandback", "StructuredOutput"];
var EDITING = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
var TEAMWORK = ["SendMessage", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate"];
var RUN_LAPSES_MS = 60 * 60 * 1e3;
function whyRefused(event, projectFolder) {
  const { agent_type: agent, tool_name: tool } = event;
  if (typeof agent !== "string" || typeof tool !== "string" || READING.includes(tool)) return void 0;
  const starts = [event.cwd, projectFolder].filter((folder) => typeof folder === "string").filter(import_node_fs2.existsSync);
  const roots = [...new Set(starts.map(findRoot))];
  const record = roots.map((root) => recordOfCaller(root, agent, event)).find(Boolean);
  const instead = `so ${tool} is refused. Read what you need, and put any change that you propose in your reply.`;
  if ((record?.role === "reviewer" || record?.role === "architect") && !TEAMWORK.includes(tool))
    return `The ${record.role} ${record.name} only reads, ${instead}`;
  if (roots.some((root) => isConsulted(root, event)) && !(tool === "Bash" && isPlainSearch(event.tool_input?.command)))
    return `This task asks for findings only, ${instead} The one command allowed is a plain search, as in: grep -rn 'text' src`;
  return record && EDITING.includes(tool) ? whyGenerated(roots, event) : void 0;
}
function readJson(file) {
  try {
    return JSON.parse(withoutBom((0, import_node_fs2.readFileSync)(file, "utf8")));
  } catch {
    return void 0;
  }
}
function recordOf(root, agent) {
  const record = /^[a-z0-9-]+$/.test(agent) && readJson((0, import_node_path2.join)(root, RECORDS_FOLDER, `${agent}.json`));
  return record && record.kind === "agent" ? record : void 0;
}
function recordOfCaller(root, name, { session_id: session, agent_id: id }) {
  const teammates = id && isSessionId(session) ? readJson((0, import_node_path2.join)(root, teammatesFile(session))) : void 0;
  if (!id || !teammates) return recordOf(root, name);
  const startedFrom = teammates.byId[id];
  if (startedFrom) return recordOf(root, startedFrom);
  const askedFor = teammates.byName[name] ?? teammates.byName[name.replace(/-\d+$/, "")];
  return recordOf(root, name) ?? recordOf(root, askedFor ?? "");
}
function isConsulted(root, { session_id: session, agent_id: id, agent_type: agent }) {
  if (id === void 0 || !isSessionId(session)) return false;
  const file = (0, import_node_path2.join)(root, stateFile(session));
  if (!(0, import_node_fs2.existsSync)(file) || Date.now() - (0, import_node_fs2.statSync)(file).mtimeMs >= RUN_LAPSES_MS) return false;
  const tasks = Object.values(readJson(file)?.tasks ?? {});
  return tasks.some((task) => task?.agent === agent && UNDER_WAY.includes(task.status));
}
function isPlainSearch(command) {
  const option = String.raw`-[rnilwchoEF]+|-[ABC]\d+|--include='[\w*.]+'`;
  const operand = String.raw`[\w./][\w./-]*|'[^-'\n][^'\n]*'`;
  return typeof command === "string" && new RegExp(`^grep( (${option}|${operand}))+$`).test(command);
}
function realPath(path) {
  if ((0, import_node_fs2.existsSync)(path)) return import_node_fs2.realpathSync.native(path);
  return (0, import_node_path2.dirname)(path) === path ? path : (0, import_node_path2.join)(realPath((0, import_node_path2.dirname)(path)), (0, import_node_path2.basename)(path));
}
var nearestFolder = (path) => (0, import_node_fs2.existsSync)((0, import_node_path2.dirname)(path)) ? (0, import_node_path2.dirname)(path) : nearestFolder((0, import_node_path2.dirname)(path));
function outputsIn(root) {
  const folder = (0, import_node_path2.join)(root, RECORDS_FOLDER);
  const names = (0, import_node_fs2.existsSync)(folder) ? (0, import_node_fs2.readdirSync)(folder).filter((name) => name.endsWith(".json")) : [];
  return names.flatMap((name) => readJson((0, import_node_path2.join)(folder, name))?.outputs ?? []);
}
function whyGenerated(roots, event) {
  const target = event.tool_input?.file_path ?? event.tool_input?.notebook_path;
  if (typeof target !== "string") return void 0;
  const real = realPath((0, import_node_path2.resolve)(event.cwd, target));
  const isInProject = roots.some((root) => real.startsWith(`${root}${import_node_path2.sep}`));
  const places = isInProject ? [.../* @__PURE__ */ new Set([...roots, findRoot(nearestFolder(real))])] : roots;
  const outputs = places.flatMap(outputsIn);
  for (const root of places) {
    const file = (0, import_node_path2.relative)(realPath(root), real).replaceAll(import_node_path2.sep, "/");
    const output = outputs.find(
      ({ paths, regenerate, hasKnownGenerator }) => (regenerate || hasKnownGenerator) && paths.some((path) => `${file}/`.startsWith(`${path}/`))
    );
    if (!output || isMigration(file)) continue;
    const place = output.cwd === "." ? "the project root" : `${output.cwd}/`;
    const step = output.regenerate ? `run \`${output.regenerate}\` in ${place}` : "run its generator";
    return `${file} is generated, so an edit by hand would be lost. Change its source, then ${step}. If it is not generated, say so in your reply: /agent-team-creator:refresh updates the list.`;
  }
  return void 0;
}

// src/hooks/guard.ts
try {
  const reason = whyRefused(JSON.parse((0, import_node_fs3.readFileSync)(0, "utf8")), process.env.CLAUDE_PROJECT_DIR);
  if (reason !== void 0) {
    const decision = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
    process.stdout.write(JSON.stringify({ hookSpecificOutput: decision }));
  }
} catch {
}
