/** Every face of a die. */
export const facesOf = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);

/** Runs of equal results over the faces of a die: `1-44 hit, 45-65 stray`. */
export function runsOf(results: readonly unknown[]) {
  const starts = facesOf(results.length).filter((face) => results[face - 1] !== results[face - 2]);
  const runs = starts.map((from, index) => {
    const to = (starts[index + 1] ?? results.length + 1) - 1;
    return `${from === to ? from : `${from}-${to}`} ${String(results[from - 1])}`;
  });
  return runs.join(', ');
}

/** Dice that show these faces and then ones, and note the sides asked for. */
export function startingWith(...faces: number[]) {
  const sides: number[] = [];
  return { sides, roll: (asked: number) => faces[sides.push(asked) - 1] ?? 1 };
}
