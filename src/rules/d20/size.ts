import { fold } from '../../common/text.ts';

// prettier-ignore
export const SIZES = [
  'miniscule', 'fine', 'diminutive', 'tiny', 'small', 'medium', 'large',
  'huge', 'gargantuan', 'colossal', 'titanic', 'monumental', 'awesome',
] as const;
export type Size = (typeof SIZES)[number];

export const USUAL_SIZE: Size = 'medium';

const ALSO_TYPED = new Map<string, Size>([
  ['gigantic', 'gargantuan'],
  ['minuscule', 'miniscule'],
]);

export const readSize = (text: string): Size | undefined =>
  SIZES.find((size) => size === fold(text)) ?? ALSO_TYPED.get(fold(text));
