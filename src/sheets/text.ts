import { analyse } from 'chardet';

/** A few names are too little to tell these from Windows-1252, which is by far the likelier. */
const LOOK_ALIKES = /^(windows-125[0478]|ISO-8859-[29])$/;

export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder(analyse(bytes).find(({ name }) => !LOOK_ALIKES.test(name))?.name).decode(bytes);
