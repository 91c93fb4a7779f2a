import type { Attachment } from '../../chat/reply.ts';
import { altText } from './alt-text.ts';
import type { MapScene } from './scene.ts';
import { drawOffThread } from './thread.ts';

export type { MapScene, Token } from './scene.ts';

export function mapPicture(scene: MapScene, optional: boolean): Attachment {
  return { name: 'map.png', description: altText(scene), optional, make: () => drawOffThread(scene) };
}
