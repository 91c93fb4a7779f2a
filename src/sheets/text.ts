import { detect } from 'chardet';

export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
