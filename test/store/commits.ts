export const silent = { debug() {}, info() {}, warn() {}, error() {} };

/** Entry `number` of the encounter `id`, in a channel of the same name, on the head that the one before left. */
export function step(id, number, { entry = {}, ...rest } = {}) {
  return {
    channelId: id,
    guildId: 'guild',
    encounterId: id,
    basis: number === 1 ? null : { id, version: number - 1 },
    entry: {
      number,
      action: number,
      interactionId: `${id}#${number}`,
      at: 1_800_000_000_000 + number,
      by: 1,
      body: { number },
      ...entry,
    },
    parts: new Map(),
    participants: [],
    ...rest,
  };
}

export const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

export const play = (store, id, length, extra = {}) =>
  Promise.all(upTo(length).map((number) => store.commit(step(id, number, extra))));
