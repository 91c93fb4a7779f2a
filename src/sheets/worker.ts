import { parentPort, workerData } from 'node:worker_threads';
import { refuse } from '../common/refusal.ts';
import { contentsOf } from './contents.ts';
import { ACCEPTED } from './limits.ts';

parentPort?.postMessage(
  await contentsOf(workerData).catch(() => refuse(`I cannot make sense of that file. ${ACCEPTED}`)),
);
