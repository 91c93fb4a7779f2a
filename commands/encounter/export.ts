import { toReply } from '../../src/cards/card.ts';
import { exportCard } from '../../src/cards/files.ts';
import { chain } from '../../src/chat/reply.ts';
import { refused } from '../../src/common/refusal.ts';
import { isGm } from '../../src/encounter/action.ts';
import { veilFor } from '../../src/encounter/secrets.ts';
import { FILE_LIMITS } from '../../src/sheets/limits.ts';
import type { File } from '../../src/sheets/volumes.ts';
import { command } from '../support/context.ts';
import { latestEncounter } from '../support/perform.ts';

/** Discord takes 10 files and 25 MB in one message. */
const MESSAGE = { files: 10, bytes: 2.5 * FILE_LIMITS.attachment };

function batchesOf(files: readonly File[]): File[][] {
  const batches: File[][] = [];
  for (const file of files) {
    const last = batches.at(-1) ?? [];
    const size = [...last, file].reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (last.length > 0 && last.length < MESSAGE.files && size <= MESSAGE.bytes) last.push(file);
    else batches.push([file]);
  }
  return batches;
}

export const exportFile = command({
  name: 'encounter export',
  description: 'Get the sheets and the log as a file, privately',
  options: {
    format: {
      type: 'text',
      choices: ['json', 'markdown'],
      description: 'json (default) imports again and can be verified. markdown tells the story',
    },
  },
  examples: ['/encounter export', '/encounter export format:markdown'],
  async run({ format = 'json' }, request, context) {
    const encounter = await latestEncounter(request, context);
    if (refused(encounter)) return encounter;
    const gm = isGm(encounter, request.user);
    const veil = veilFor(encounter, gm);
    const pages = context.encounters.entries(encounter, 1, encounter.length);
    const files = await (format === 'json'
      ? (await import('../../src/sheets/export-json.ts')).exportJson(veil, gm, pages)
      : (await import('../../src/sheets/export-markdown.ts')).exportMarkdown(veil, pages));
    const card = exportCard(encounter, gm, format === 'json', files.length);
    const replies = batchesOf(files).map((batch, index) => ({
      ...toReply({ ...(index === 0 ? card : { title: `${card.title}, continued` }), private: true }),
      files: batch.map(({ name, bytes }) => ({ name, make: async () => bytes })),
    }));
    return chain(replies);
  },
});
