/** The fields that we read of what the host sends a hook. */
export interface HookEvent {
  hook_event_name: string;
  session_id: string;
  cwd: string;
  /** Absent on the main thread. */
  agent_id?: string;
  /** The name of the subagent or the teammate, or of the agent that the whole conversation runs as. */
  agent_type?: string;
  permission_mode?: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
  tool_response?: Record<string, unknown>;
  command_name?: string;
  command_args?: string;
  last_assistant_message?: string;
}

export interface HookAnswer {
  /** For the host, as JSON. */
  output?: object;
  /** For a subagent, which then goes on instead of stopping. */
  feedback?: string;
}
