import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { MapScene } from './scene.ts';

export type Answer = { readonly png: Uint8Array } | { readonly error: unknown };

let draw: ((scene: MapScene) => Promise<Uint8Array>) | undefined;

/** Draws on a thread of its own, started on first use, so that no map holds up a ruling. */
export function drawOffThread(scene: MapScene): Promise<Uint8Array> {
  draw ??= start();
  return draw(scene);
}

function start(): (scene: MapScene) => Promise<Uint8Array> {
  // The compiler rewrites the extensions of imports, but not of this path.
  const worker = new Worker(new URL(`worker${extname(import.meta.url)}`, import.meta.url), { execArgv: [] });
  const waiting: PromiseWithResolvers<Uint8Array>[] = [];
  let cause: unknown;
  worker.on('message', (answer: Answer) => {
    const job = waiting.shift();
    if (waiting.length === 0) worker.unref();
    if ('png' in answer) job?.resolve(answer.png);
    else job?.reject(answer.error);
  });
  worker.on('error', (error) => (cause = error));
  worker.on('exit', () => {
    draw = undefined;
    for (const job of waiting) job.reject(new Error('The thread that draws maps stopped.', { cause }));
  });
  return (scene) => {
    const job = Promise.withResolvers<Uint8Array>();
    worker.postMessage(scene);
    worker.ref();
    waiting.push(job);
    return job.promise;
  };
}
