import { runBench } from '../src/bench.ts';
import { colyseus } from './colyseus.ts';

await runBench(process.argv.slice(2), [colyseus]);
