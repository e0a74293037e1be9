import { chanceFromSeed, randomFrom } from '#core/chance';

/** The smallest game with luck: add a drawn number to a total. `pass` does nothing. */
export const tally = {
  id: 'tally',
  start: (_options, seed) => ({ total: 0, chance: chanceFromSeed(seed) }),
  play(state, move) {
    if (move === 'pass') return undefined;
    const random = randomFrom(state.chance);
    const drawn = random.below(1000);
    const added = move === 'draw' ? drawn : Number(move);
    return {
      state: { total: state.total + added, chance: random.chance() },
      events: [added],
      move: String(added),
    };
  },
  formatOptions: (options) => options,
  parseOptions: (data) => data,
  formatMove: (move) => move,
  parseMove: (text) => text,
};
