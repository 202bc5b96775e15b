import { type Change, changesSomething } from '../plan/change.js';
import { PlannedFiles } from '../plan/planned-files.js';
import { recordPath } from '../repo/layout.js';
import { readStored } from '../repo/stored.js';
import { serialiseRecord, type TeamRecord } from './record.js';

/** A planned change to a team. Its records stay typed until `changes` turns them into text. */
export class TeamPlan extends PlannedFiles {
  /** Sentences for the user: what is changed and why, and where their own text stayed in place of ours. */
  readonly notes: string[] = [];
  /** By path. Null deletes the record. */
  private readonly records = new Map<string, TeamRecord | null>();

  /** The store refuses the plan if a record of this name exists by then. */
  createRecord(record: TeamRecord): void {
    this.setRecord(recordPath(record.name), record, null);
  }

  saveRecord(record: TeamRecord): void {
    this.setRecord(recordPath(record.name), record);
  }

  deleteRecord(name: string): void {
    this.setRecord(recordPath(name), null);
  }

  /** Undefined when the plan does not touch the record, and null when it deletes it. */
  plannedRecord(name: string): TeamRecord | null | undefined {
    return this.records.get(recordPath(name));
  }

  get createdRecords(): TeamRecord[] {
    return [...this.records].flatMap(([path, record]) =>
      record && this.planned.get(path)?.before === null ? [record] : [],
    );
  }

  /** A record as the plan would leave it. Undefined when the plan deletes it. */
  recordAfter<Own extends TeamRecord>(stored: Own): Own | undefined {
    const planned = this.plannedRecord(stored.name);
    return planned === undefined ? stored : ((planned ?? undefined) as Own | undefined);
  }

  override get changes(): Change[] {
    const serialised = [...this.planned.values()].map((change) => {
      const record = this.records.get(change.path);
      if (record === undefined) return change;
      const text = record && serialiseRecord(record);
      return { ...change, after: text && change.before?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text };
    });
    return serialised.filter(changesSomething);
  }

  private setRecord(path: string, record: TeamRecord | null, before = readStored(this.root, path)): void {
    this.records.set(path, record);
    if (!this.planned.has(path)) this.planned.set(path, { path, before, after: before });
  }
}
