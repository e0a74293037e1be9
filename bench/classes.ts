// Many classes at a quiz, on loopback. The server has a process of its own, and every pupil is a real
// client in this one, who answers at a steady rate.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '#core/chance';
import { createRoom, joinRoom, type Room } from '#online/index';
import { formatCourseLink } from '#snakes/formats/link';
import { createRules, generateBoard } from '#snakes/index';
import { percentile, printTable, QUICK } from './report.ts';
import { startServer } from './rooms/start.ts';

const [CLASSES, PUPILS, TURNS] = QUICK ? [2, 10, 1] : [60, 30, 24];
const ANSWER_EVERY_MS = 5000;
const CHANCE_RIGHT = 0.8;

const QUESTIONS = Array.from({ length: 40 }, (_, index) => ({
  ask: `What is the number that comes after ${index}, when you count in ones?`,
  answer: String(index + 1),
  explain: 'Counting in ones adds one each time.',
}));

/** Gives how long each mark took from when its answer was due, and how many answers the reports lack. */
async function classes(url: string, count: number, size: number, turns: number) {
  const rules = createRules({ ask: 'turn' });
  const options = await formatCourseLink(generateBoard({ questions: QUESTIONS, rules, seed: 1 }));
  const [teachers, pupils]: Room[][] = [[], []];
  while (teachers.length < count) {
    const teacher = await createRoom(url, { game: 'snakes', options, quiz: { minutes: 30 } });
    const join = (_: unknown, index: number) => joinRoom(url, teacher.code, { name: `P${index}` });
    pupils.push(...(await Promise.all(Array.from({ length: size }, join))));
    teachers.push(teacher);
  }
  for (const teacher of teachers) await teacher.start();
  await sleep(1000);
  const waits: number[] = [];
  const [start, random] = [performance.now(), seededRandom('classes')];

  const play = async (pupil: Room): Promise<void> => {
    const offset = random.fraction() * (turns > 1 ? ANSWER_EVERY_MS : 0);
    for (let turn = 0; turn < turns; turn++) {
      const due = start + offset + turn * ANSWER_EVERY_MS;
      await sleep(due - performance.now());
      // A mark that came late has put off the end of its pause.
      while (!pupil.view.question) await sleep(10);
      const key = QUESTIONS.find(({ ask }) => ask === pupil.view.question?.ask)?.answer ?? '';
      const { mark } = await pupil.answer(random.fraction() < CHANCE_RIGHT ? key : 'no idea');
      waits.push(performance.now() - due);
      if (mark !== 'wrong') await pupil.play('roll');
    }
  };
  await Promise.all(pupils.map(play));
  const reports = await Promise.all(teachers.map((teacher) => teacher.report()));
  for (const room of [...teachers, ...pupils]) room.close();
  return {
    waits,
    lost: reports.reduce((lacking, { answered }) => lacking - answered, waits.length),
  };
}

const server = await startServer('web', '--port', '0');
const { waits, lost } = await classes(server.url, CLASSES, PUPILS, TURNS);
const { cpuMs, megabytes } = await server.usage();
await server.stop();

printTable(
  `${CLASSES} classes of ${PUPILS}, each pupil answering every ${ANSWER_EVERY_MS / 1000} s`,
  [
    {
      Answers: waits.length,
      Lost: lost,
      'Median, ms': percentile(waits, 0.5),
      '95% marked within, ms': percentile(waits, 0.95),
      'Slowest, ms': percentile(waits, 1),
      'Server CPU in all, s': cpuMs / 1000,
      'Peak memory, MB': megabytes,
    },
  ],
);
