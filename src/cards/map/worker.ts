import { parentPort } from 'node:worker_threads';
import { drawMap } from './draw.ts';
import type { MapScene } from './scene.ts';
import type { Answer } from './thread.ts';

function answer(scene: MapScene): Answer {
  try {
    return { png: drawMap(scene) };
  } catch (error) {
    return { error };
  }
}

// Drawing is synchronous, so answers leave in the order in which scenes came.
parentPort?.on('message', (scene: MapScene) => parentPort?.postMessage(answer(scene)));
