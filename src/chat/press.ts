import type { Request } from './request.ts';

/** What a button or menu stands for: its slash twin, with ids in place of names. */
export interface Press {
  readonly command: string;
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  readonly stamp: string;
  /** For a menu: the option that the chosen items fill, as a list. */
  readonly fills?: string;
}

export function encodePress({ command, options = {}, stamp, fills = '' }: Press): string {
  const pairs = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return [command, stamp, fills, ...pairs].join('|');
}

/** For a press that carries users' words: they must not be too long for an id, nor hold its separators. */
export const fitsButton = (press: Press): boolean =>
  encodePress(press).length <= 100 && !/[|=]/.test(Object.values(press.options ?? {}).join());

export function decodePress(
  customId: string,
  chosen: readonly string[] = [],
): Pick<Request, 'command' | 'options' | 'stamp'> {
  const [command = '', stamp = '', fills = '', ...pairs] = customId.split('|');
  const options: Record<string, string> = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  return { command, stamp, options: fills === '' ? options : { ...options, [fills]: chosen.join(', ') } };
}
