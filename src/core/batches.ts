/** A batch that hangs, as on a connection that has died, holds up the next for no longer than this. */
const LONGEST_WAIT_MS = 100;

/**
 * Gathers the calls that come while `run` is at work, and gives them to its next run. A lone call starts at once. No
 * call joins a run that has begun, so a read sees all that was stored before it was asked for.
 */
export function inBatches<Item, Result>(run: (items: Item[]) => Promise<Result>): (item: Item) => Promise<Result> {
  let running: Promise<void> | undefined;
  let next: { items: Item[]; result: Promise<Result> } | undefined;

  function start(items: Item[]): Promise<Result> {
    next = undefined;
    const result = run(items);
    running = new Promise((resolve) => {
      const turn = setTimeout(resolve, LONGEST_WAIT_MS);
      const end = () => resolve(clearTimeout(turn));
      result.then(end, end);
    });
    return result;
  }

  return (item) => {
    const items: Item[] = next?.items ?? [];
    items.push(item);
    next ??= { items, result: Promise.resolve(running).then(() => start(items)) };
    return next.result;
  };
}

const LONGEST_DELAY_MS = 50;

/**
 * The delay of a group commit: calls that go on together share a batch, and a statement costs far more than its rows.
 * The function that this returns holds its callers for as long as `areMoreComing`, which it asks at each call.
 */
export function createCommitDelay(areMoreComing: () => boolean): () => Promise<void> {
  const waiting: (() => void)[] = [];
  let timer: NodeJS.Timeout | undefined;

  function release(): void {
    clearTimeout(timer);
    for (const resolve of waiting.splice(0)) resolve();
  }

  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (!areMoreComing()) release();
      else if (waiting.length === 1) timer = setTimeout(release, LONGEST_DELAY_MS);
    });
}
