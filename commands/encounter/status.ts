import { toReply } from '../../src/cards/card.ts';
import { statusCard } from '../../src/cards/status.ts';
import { refused } from '../../src/common/refusal.ts';
import { veilFor } from '../../src/encounter/secrets.ts';
import { command } from '../support/context.ts';

export const status = command({
  name: 'encounter status',
  description: 'Catch up: whose turn it is, who is hurt, and who owes an answer',
  options: {
    page: { type: 'integer', min: 1, description: 'For large encounters' },
    private: { type: 'boolean', description: 'Only you see it. For a GM it shows secrets' },
  },
  examples: ['/encounter status'],
  async run({ page = 1, private: isPrivate = false }, request, { encounters }) {
    const scene = await encounters.look(request);
    return refused(scene)
      ? scene
      : toReply(
          statusCard(veilFor(scene.encounter, isPrivate && scene.gm), request.user.id, page, isPrivate),
        );
  },
});
