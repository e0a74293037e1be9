import type { GameRecord } from '#core/record';
import { formatRecordFiles } from '#core/record-file';
import { download } from './outbox.ts';

/** As the file that `slideclimb replay` reads, or several where one would be too large to import. */
export function downloadRecords(records: readonly GameRecord[]): void {
  const subject = records.length === 1 ? records[0].game : 'games';
  formatRecordFiles(records).forEach((file, index) => {
    const name = fileName(index === 0 ? subject : `${subject}-${index + 1}`, '.json');
    download(name, file, 'application/json');
  });
}

export function fileName(subject: string, extension: string): string {
  return `slideclimb-${subject}-${new Date().toISOString().slice(0, 10)}${extension}`;
}
