// Loaded into each measured server with `--import`. It does nothing until it is asked.

const READINGS = {
  /** Microseconds of user and system time, over all threads. */
  cpu(): number {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  /** Bytes that are still in use after a full collection. */
  heap(): number {
    // Some objects are released by finalizers that the first pass only queues.
    for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  },
  resident: (): number => process.memoryUsage.rss(),
};

export type Reading = keyof typeof READINGS;

process.on('message', (reading: Reading) => process.send?.(READINGS[reading]()));
// No server outlives a bench that was killed.
process.on('disconnect', () => process.exit());
