// The card of Your games that imports files and exports everything.
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Localized } from '#i18n/text';
import { listText } from '#locales/games';
import { ImportResult } from '#play/importing';
import { Button, ICONS } from '#web/kit/button';
import { Intake } from '#web/kit/intake';
import { notify, warn, warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { exportEverything, importFile, type ListedGame } from './transfer.ts';

interface TransferProps {
  readonly games: readonly ListedGame[];
  readonly canExport: boolean;
  /** The browser has not agreed to keep what is stored. */
  readonly isAtRisk: boolean;
  readonly onChange: () => Promise<void>;
}

export function TransferCard({ games, canExport, isAtRisk, onChange }: TransferProps): VNode {
  const text = say(listText);
  /** Of the file that is being imported, in percent. */
  const progress = useSignal<number>();
  /** Of all the files that were chosen together. */
  const result = useRef<ImportResult>(undefined);
  const importOne = async (input: Uint8Array | string): Promise<void> => {
    const soFar = result.current ?? new ImportResult();
    progress.value = 0;
    try {
      await importFile(games, input, soFar, (share) => (progress.value = Math.floor(100 * share)));
      result.current = soFar;
    } finally {
      progress.value = undefined;
    }
  };
  const report = async (): Promise<void> => {
    const done = result.current;
    result.current = undefined;
    if (!done) return;
    await onChange();
    if (done.cause) warn(describeImport(done));
    else notify(describeImport(done));
  };
  return (
    <section class="card stack">
      <div>
        <h2 class="large">{text.transfer}</h2>
        <p class="muted small">{text.accepts}</p>
      </div>
      <Intake onInput={importOne} onDone={report} />
      <ImportProgress percent={progress} />
      {isAtRisk && <p class="muted small">{text.mayBeCleared}</p>}
      <Button
        label={text.exportAll}
        icon={ICONS.download}
        disabled={!canExport}
        onClick={() => exportEverything().catch(warnOf)}
      />
    </section>
  );
}

function ImportProgress({
  percent,
}: {
  percent: ReadonlySignal<number | undefined>;
}): VNode | null {
  const { importing } = say(listText);
  if (percent.value === undefined) return null;
  return (
    <div
      class="stack gap-1 small"
      role="progressbar"
      aria-label={importing}
      aria-valuenow={percent.value}
    >
      {importing}
      <div class="bar" style={{ '--share': percent.value / 100 }} />
    </div>
  );
}

function describeImport(result: ImportResult): Localized {
  const counts = { added: result.added.length, known: result.known.length };
  return (locale) =>
    [listText(locale).imported(counts), ...result.describeRest(locale), result.cause?.text(locale)]
      .join(' ')
      .trim();
}
