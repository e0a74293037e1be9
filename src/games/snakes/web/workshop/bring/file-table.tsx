// The file as a table, with what each column was taken for, and the other choices made in reading it.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { printable } from '#core/input';
import { bringText } from '#locales/bring';
import type { ListOptions } from '#snakes/formats/questions/options';
import { COLUMN_ROLES, KEY_STYLES, SEPARATORS } from '#snakes/formats/questions/options';
import type { Reading } from '#snakes/formats/questions/read';
import type { QuestionTable } from '#snakes/formats/questions/table';
import { TextField } from '#snakes/web/fields';
import { Select } from '#web/kit/fields';
import { say } from '#web/kit/settings';

interface ChoosingProps {
  readonly options: ListOptions;
  readonly onChange: (options: ListOptions) => void;
}

/** A cell shows this many characters. */
const LONGEST_CELL = 120;
/** Stands in the list of separators for one that is typed. */
const OTHER = '';

export function FileTable({
  table,
  options,
  onChange,
}: ChoosingProps & { readonly table: QuestionTable }): VNode {
  const text = say(bringText);
  const { rows, header = -1, start } = table;
  // The choice shows at once, though the file is still being read by it.
  const roles = table.roles.map((role, column) => options.columns?.[column] ?? role);
  return (
    <div class="file-table small" tabIndex={0} role="group" aria-label={text.file}>
      <table>
        <thead>
          <tr>
            <td />
            {roles.map((role, column) => (
              <th key={column} class={`for-${role}`}>
                <select
                  aria-label={text.column({ number: column + 1 })}
                  value={role}
                  onChange={({ currentTarget }) => {
                    const chosen = COLUMN_ROLES[currentTarget.selectedIndex];
                    // Choosing the questions or the answers moves that role, as a swap would need.
                    const isSingle = chosen === 'question' || chosen === 'answer';
                    const others = roles.map((each) => (isSingle && each === chosen ? role : each));
                    onChange({
                      ...options,
                      columns: others.with(column, chosen),
                      key: undefined,
                      answers: undefined,
                    });
                  }}
                >
                  {COLUMN_ROLES.map((each) => (
                    <option key={each} value={each}>
                      {text.roles[each]}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, line }, index) =>
            // A template's instructions would push the questions out of sight.
            index < header ? undefined : (
              <tr key={index} class={index < start ? 'display' : undefined}>
                <th scope="row" class="muted numeric">
                  {line || ''}
                </th>
                {roles.map((role, column) => (
                  <td
                    key={column}
                    dir="auto"
                    class={`truncated for-${role}${role === 'skip' ? ' muted' : ''}`}
                  >
                    {printable((cells[column] ?? '').slice(0, LONGEST_CELL))}
                  </td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}

interface FieldsProps extends ChoosingProps {
  /** Absent if the file was refused. */
  readonly reading?: Reading;
  readonly sheets: readonly string[];
}

/** Each choice undoes those that depend on it: other columns have other keys. */
export function ReadingFields({ reading, sheets, options, onChange }: FieldsProps): VNode {
  const text = say(bringText);
  const { sheet, separator = reading?.table?.separator } = options;
  const { rows = [], header } = reading?.table ?? {};
  const { styles = [] } = reading ?? {};
  const wantsOther = useSignal(false);
  const isOther = separator !== undefined && (wantsOther.value || !SEPARATORS.includes(separator));
  const names: Partial<Record<string, string>> = {
    ...text.separators,
    '\t': text.separators.tab,
    ',': text.separators.comma,
    ';': text.separators.semicolon,
  };
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={sheet ?? reading?.sheet}
          options={sheets.map((name) => [name, printable(name)])}
          onChange={(name) => onChange({ sheet: name })}
        />
      )}
      {separator !== undefined && (
        <Select
          label={text.separator}
          value={isOther ? OTHER : separator}
          options={[
            ...SEPARATORS.map((each) => [each, names[each] ?? each.trim()] as const),
            [OTHER, text.separators.other],
          ]}
          onChange={(each) => {
            wantsOther.value = each === OTHER;
            if (each !== OTHER) onChange({ separator: each });
          }}
        />
      )}
      {isOther && (
        <TextField
          label={text.otherSeparator}
          value={SEPARATORS.includes(separator) ? '' : separator}
          maxLength={20}
          onType={(typed) => typed && onChange({ separator: typed })}
        />
      )}
      {header !== undefined && rows[0]?.line > 0 && (
        <Select<number | false>
          label={text.header}
          value={rows[header]?.line ?? false}
          options={[
            [false, text.noHeader],
            ...rows
              .slice(0, Math.max(10, header + 1))
              .map(({ line }) => [line, text.row({ line })] as const),
          ]}
          onChange={(line) => onChange({ sheet, separator: options.separator, header: line })}
        />
      )}
      {styles.length === 1 && (
        <Select
          label={text.keyStyle}
          value={styles[0]}
          options={KEY_STYLES.map((style) => [style, text.keyStyles[style]])}
          onChange={(key) => onChange({ ...options, key, answers: undefined })}
        />
      )}
    </>
  );
}
