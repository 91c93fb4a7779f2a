import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { keyword } from '../common/text.ts';
import type { Entry } from '../encounter/action.ts';
import type { Encounter } from '../encounter/state.ts';
import { FILE_LIMITS } from './limits.ts';

export interface File {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The whole log, oldest first. */
export type Pages = AsyncIterable<readonly Entry[]>;

export interface Volume {
  readonly texts: readonly string[];
  /** The log needs no other. */
  readonly whole: boolean;
}

/** The log written out, in runs that each fit an attachment. Only one run is held at a time. */
export async function* volumesOf(pages: Pages, write: (entry: Entry) => string): AsyncGenerator<Volume> {
  let [texts, size, whole]: [string[], number, boolean] = [[], 0, true];
  for await (const page of pages) {
    for (const text of page.map(write)) {
      const length = Buffer.byteLength(text) + 2;
      if (size + length > FILE_LIMITS.attachment) {
        whole = false;
        yield { texts, whole };
        [texts, size] = [[], 0];
      }
      texts.push(text);
      size += length;
    }
  }
  yield { texts, whole };
}

export const plain = (name: string, text: string): File => ({ name, bytes: Buffer.from(text) });

export const compressed = async (name: string, text: string): Promise<File> => ({
  name: `${name}.gz`,
  bytes: await promisify(gzip)(text),
});

/** The encounter's name as a file's, in plain ASCII. */
export function stemOf({ charter }: Encounter): string {
  const words = charter.name.split(/[ _-]/).map((word) => keyword(word).replace(/[^a-z0-9]/g, ''));
  return words.filter(Boolean).join('-') || 'encounter';
}
