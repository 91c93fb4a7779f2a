import { refused, type Result } from '../../src/common/refusal.ts';

/** Dice that show these faces in order, and note the sides asked for. */
export function loaded(...faces: number[]) {
  const sides: number[] = [];
  return {
    sides,
    roll(asked: number) {
      const face = faces[sides.push(asked) - 1];
      if (face === undefined || face > asked) throw new Error(`No face for die ${sides.length}, a d${asked}`);
      return face;
    },
  };
}

export function accepted<T>(result: Result<T>): T {
  if (refused(result)) throw new Error(result.reason);
  return result;
}

export const reasonOf = (result: unknown) => (refused(result) ? result.reason : 'accepted');
