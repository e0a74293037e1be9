import type { GameRecord } from '../core/record.ts';
import { formatRecords } from '../core/record-file.ts';
import { download } from './outbox.ts';

/** As the file that `slideclimb replay` reads. */
export function downloadRecords(records: readonly GameRecord[]): void {
  const subject = records.length === 1 ? records[0].game : 'games';
  download(fileName(subject, 'json'), formatRecords(records), 'application/json');
}

export function fileName(subject: string, extension: string): string {
  return `slideclimb-${subject}-${new Date().toISOString().slice(0, 10)}.${extension}`;
}
