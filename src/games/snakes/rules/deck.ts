// The order in which a question every turn draws from a board's questions.
import {
  type Chance,
  chanceFromSeed,
  type Random,
  randomFrom,
  type Seed,
  shuffled,
} from '#core/chance';

/** It has a chance of its own, so the order depends on neither the dice nor the answers. */
export interface Deck {
  /** Indexes into `allQuestions(board)`. */
  readonly order: readonly number[];
  /** The place in `order` of the question to ask next. */
  readonly top: number;
  readonly chance: Chance;
}

export function createDeck(size: number, seed: Seed): Deck {
  // The dice start from the seed's own chance, so the deck starts from one that is drawn from it.
  const own = randomFrom(chanceFromSeed(seed)).fraction();
  return shuffle([...Array(size).keys()], randomFrom(chanceFromSeed(own)));
}

/** After the last question they are shuffled again, and that one doesn't come first. */
export function drawFrom(deck: Deck): Deck {
  const { order, top, chance } = deck;
  if (top + 1 < order.length) return { ...deck, top: top + 1 };
  const random = randomFrom(chance);
  let next = shuffle(order, random);
  while (order.length > 1 && next.order[0] === order[top]) next = shuffle(order, random);
  return next;
}

function shuffle(indexes: readonly number[], random: Random): Deck {
  return { order: shuffled(indexes, random), top: 0, chance: random.chance() };
}
