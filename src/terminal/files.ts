import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, parse } from 'node:path';
import type { Upload } from '../chat/request.ts';
import { refuse, type Result } from '../common/refusal.ts';
import { quote } from './line.ts';

export async function uploadOf(typed: string): Promise<Result<Upload>> {
  const path = typed.replace(/^~(?=[\\/])/, homedir);
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return refuse(`I cannot find the file ${quote(typed)}. Check its path.`);
  if (!stats.isFile()) return refuse(`${quote(typed)} is not a file. Give the path of a file.`);
  return {
    name: basename(path),
    size: stats.size,
    async read() {
      const bytes = await readFile(path);
      if (bytes.length > stats.size) throw new Error('The file grew while it was read');
      return bytes;
    },
  };
}

/** Writes files into a folder, never over another: map.png, map-2.png and so on. */
export class Folder {
  readonly #path: string;
  /** For each name, the numbered forms of it that have not been tried. */
  readonly #untried = new Map<string, Generator<string, never>>();

  constructor(path: string) {
    this.#path = path;
  }

  /** Returns the name that was used. */
  async save(name: string, bytes: Uint8Array): Promise<string> {
    const names = this.#untried.get(name) ?? freeNames(name, new Set(await readdir(this.#path)));
    this.#untried.set(name, names);
    for (;;) {
      const { value: free } = names.next();
      try {
        await writeFile(join(this.#path, free), bytes, { flag: 'wx' });
        return free;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }
}

function* freeNames(wanted: string, taken: ReadonlySet<string>): Generator<string, never> {
  const { name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name + ext : `${name}-${number}${ext}`;
    if (!taken.has(candidate)) yield candidate;
  }
}
