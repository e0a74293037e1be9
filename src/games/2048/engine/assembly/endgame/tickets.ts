// Shares numbered pieces of work among threads. Tickets are numbered on from one round to the next,
// so a thread that wakes late can't take an old one.

// Offsets of the counters, each in a cache line of its own.
const NEXT: usize = 0;
const LAST: usize = 64;
const DONE: usize = 128;
const SPINS = 20_000;
/** Node 20 loses a wake-up now and then, so a thread that sleeps looks again after this long. */
const LONGEST_SLEEP_NS = 2_000_000;

export const NO_TICKET = -1;
const CLOSED = -1;

export class Tickets {
  private readonly counters: usize = heap.alloc(192);
  private first: i32 = 0;

  /** Begins a round. The last must be finished. */
  issue(count: u32): void {
    this.first = atomic.load<i32>(this.counters, LAST);
    this.setLast(this.first + count);
  }

  /** A ticket's number within its round, or NO_TICKET if all are taken. Call `finish` when its work is done. */
  take(): i32 {
    const counters = this.counters;
    for (
      let next = atomic.load<i32>(counters, NEXT);
      next < atomic.load<i32>(counters, LAST);
      next++
    ) {
      if (atomic.cmpxchg<i32>(counters, next, next + 1, NEXT) === next) return next - this.first;
    }
    return NO_TICKET;
  }

  finish(): void {
    const done = atomic.add<i32>(this.counters, 1, DONE) + 1;
    if (done === atomic.load<i32>(this.counters, LAST)) atomic.notify(this.counters + DONE, -1);
  }

  /** Waits until every ticket of the round is finished. */
  awaitAll(): void {
    const counters = this.counters;
    for (let done = atomic.load<i32>(counters, DONE); done < atomic.load<i32>(counters, LAST); ) {
      awaitChange(counters + DONE, done);
      done = atomic.load<i32>(counters, DONE);
    }
  }

  /** Waits a while for a ticket to take. It is false once there will be no more. */
  awaitMore(): bool {
    const last = atomic.load<i32>(this.counters, LAST);
    if (last === CLOSED) return false;
    if (atomic.load<i32>(this.counters, NEXT) >= last) awaitChange(this.counters + LAST, last);
    return true;
  }

  close(): void {
    this.setLast(CLOSED);
  }

  private setLast(last: i32): void {
    atomic.store<i32>(this.counters, last, LAST);
    atomic.notify(this.counters + LAST, -1);
  }
}

/** Most waits are shorter than it takes to wake a thread, so it spins first. It may return early. */
function awaitChange(counter: usize, value: i32): void {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(counter) !== value) return;
  atomic.wait<i32>(counter, value, LONGEST_SLEEP_NS);
}
