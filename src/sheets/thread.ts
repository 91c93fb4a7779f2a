import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refuse, type Refusal, type Result } from '../common/refusal.ts';
import type { Contents } from './contents.ts';

const TIMEOUT = 30_000;

const TOO_VAST = refuse(
  'That file takes too much work to read. If a cell far outside the roster is filled, clear it, or save the roster as CSV.',
);

let queue: Promise<unknown> = Promise.resolve();

async function run(bytes: Uint8Array): Promise<Result<Contents>> {
  // The compiler rewrites the extensions of imports, but not of this path.
  const worker = new Worker(new URL(`worker${extname(import.meta.url)}`, import.meta.url), {
    workerData: bytes,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 128 },
  });
  try {
    const [answer] = await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT) });
    const contents = answer as Contents | Refusal;
    // A refusal loses its class on the way.
    return 'reason' in contents ? refuse(contents.reason) : contents;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR') return TOO_VAST;
    throw error;
  } finally {
    await worker.terminate();
  }
}

/** One file at a time, on a thread with bounded memory: a tiny workbook can span billions of cells. */
export function openOffThread(bytes: Uint8Array): Promise<Result<Contents>> {
  const mine = queue.then(() => run(bytes));
  queue = Promise.allSettled([mine]);
  return mine;
}
