import { setTimeout as sleep } from 'node:timers/promises';

/** Starts `count` tasks evenly over time. Only when `backlog` are unfinished does it wait for one. */
export async function atRate<Result>(
  perSecond: number,
  count: number,
  task: (index: number) => Promise<Result>,
  backlog = count,
): Promise<Result[]> {
  const startedAt = performance.now();
  const tasks: Promise<Result>[] = [];
  while (tasks.length < count) {
    const wait = startedAt + (tasks.length * 1000) / perSecond - performance.now();
    if (wait > 0) await sleep(wait);
    if (tasks.length >= backlog) await tasks.at(-backlog);
    tasks.push(task(tasks.length));
  }
  return Promise.all(tasks);
}

/** Runs `count` tasks as fast as they finish, `width` at a time. */
export async function inParallel<Result>(
  width: number,
  count: number,
  task: () => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let started = 0;
  async function work(): Promise<void> {
    while (started++ < count) results.push(await task());
  }
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
