// A strict program as it was written against the first release. Never change it.
import {
  formatRecords,
  type Game,
  type GameRecord,
  History,
  InputError,
  type Language,
  loadRecord,
  type Mark,
  parseBoard,
  parseRecords,
  type Translated,
  toRecord,
} from 'slideclimb/2048';

const counter: Game<{ step: number }, number, 'add', string> = {
  id: 'counter',
  start: () => 0,
  play: (state, move) => ({ state: state + 1, events: ['added'], move }),
  formatOptions: (options) => options,
  parseOptions: (data) => data as { step: number },
  formatMove: (move) => move,
  parseMove: () => 'add',
};

const history = new History(counter, { step: 1 }, 7);
history.play('add');
history.play('add');
history.undo();
history.marks.add('practice');
const record: GameRecord = toRecord(history);
const loaded = loadRecord(counter, parseRecords(formatRecords([record]))[0]);
const letters: Record<Mark, string> = { undo: 'u', hint: 'h', practice: 'p', imported: 'i' };

const sorry: Translated = { en: 'Sorry.', zh: '抱歉。' };
const names: Record<Language, string> = { en: 'English', zh: '中文' };

class OwnError extends InputError {
  constructor() {
    super('own', sorry);
  }
}

function refusal(): InputError | undefined {
  try {
    parseBoard('12!4');
    return undefined;
  } catch (error) {
    return error instanceof InputError ? error : undefined;
  }
}

const own = new OwnError();
const theirs = refusal();
console.log(
  JSON.stringify({
    record,
    loaded: [loaded.state, [...loaded.marks].map((mark) => letters[mark]).join('')],
    own: [own.code, own.message, own.messages.en, own.messages.zh, own.name, names.zh],
    theirs: [
      theirs?.message === theirs?.messages.en,
      /\p{sc=Han}/u.test(theirs?.messages.zh ?? ''),
    ],
  }),
);
