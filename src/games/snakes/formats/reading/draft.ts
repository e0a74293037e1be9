// What the readers have found, as it was written and with its line, before any of it is checked.

import type { InputError } from '#core/input-error';
import { locate } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { MOST_SQUARES } from '#snakes/rules/board';
import { RULE_NAMES, type RuleName } from '#snakes/rules/house-rules';
import { type Kind, meaningOf, type Role } from './vocabulary.ts';

export interface Written {
  readonly text: string;
  readonly line: number;
}

export interface DraftJump {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  /** What the file calls it, which its direction must bear out. */
  readonly kind?: Kind;
  /** `to` is known to be a distance. */
  readonly isOffset?: boolean;
  /** The key that it was found under, where that key means nothing to us. */
  readonly under?: string;
}

const SETTINGS = ['squares', 'columns', 'rows', 'title', 'version'] as const;
export type Setting = (typeof SETTINGS)[number];

export function settingOf(role: Role | undefined): Setting | undefined {
  return SETTINGS.find((setting) => setting === role);
}

export function ruleNamed(name: string): RuleName | undefined {
  return RULE_NAMES.find((rule) => rule === name.trim().toLowerCase());
}

export function at(line: number, error: InputError): InputError {
  return locate(error, { line });
}

export class Draft {
  readonly jumps: DraftJump[] = [];
  readonly labels: (Written & { readonly square: string })[] = [];
  readonly settings = new Map<Setting | RuleName, Written>();
  /** Lines that have numbers and yet are no part of the board. */
  readonly skipped: number[] = [];
  /** Keys whose values went unused. */
  readonly unknownKeys = new Set<string>();
  /** The file has a place for jumps, so having none is deliberate. */
  listsJumps = false;
  /** The row above a table, which is its title unless another is given. */
  caption = '';
  /** A line above the jumps that has two cells, but no names that we know. */
  unknownHeader: Written | undefined;

  /** Grows with everything that is understood. */
  get found(): number {
    return this.jumps.length + this.labels.length + this.settings.size + Number(this.listsJumps);
  }

  addJump(jump: DraftJump): void {
    if (this.jumps.push(jump) > MOST_SQUARES) {
      throw at(jump.line, refuse('too-many-jumps', { most: MOST_SQUARES }));
    }
  }

  set(name: Setting | RuleName, value: Written): void {
    if (this.settings.has(name))
      throw at(value.line, refuse('duplicate-key', { name: quote(name) }));
    this.settings.set(name, value);
  }

  /** Takes a name and value outside the list of rules, and says whether they meant anything. */
  offer(name: string, value: Written): boolean {
    const rule = ruleNamed(name);
    // Out here, "start" and "dice: 6" belong to somebody else's program.
    const isRule = rule !== 'start' && (rule !== 'dice' || /d\d|cycle/i.test(value.text));
    const setting = settingOf(meaningOf(name).role) ?? (isRule ? rule : undefined);
    if (setting) this.set(setting, value);
    return setting !== undefined;
  }

  setRule(name: string, value: Written): void {
    const rule = ruleNamed(name);
    if (!rule)
      throw at(
        value.line,
        refuse('unknown-rule', { name: quote(name), rules: RULE_NAMES.join(', ') }),
      );
    this.set(rule, value);
  }
}
