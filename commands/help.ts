import { toReply, type Card } from '../src/cards/card.ts';
import { menu } from '../src/cards/controls.ts';
import { commandCard, topicCard, TOPICS } from '../src/cards/help.ts';
import { runnable } from '../src/chat/command.ts';
import { find } from '../src/common/names.ts';
import { refused } from '../src/common/refusal.ts';
import { command, type Context } from './support/context.ts';

function pages({ commands }: Context): { name: string; card: () => Card }[] {
  const declared = runnable(commands);
  const groups = commands.flatMap((group) =>
    'subcommands' in group
      ? {
          name: group.name,
          title: `/${group.name}`,
          text: [group.description],
          commands: group.subcommands.map(({ name }) => name),
        }
      : [],
  );
  return [
    ...[...TOPICS, ...groups].map((topic) => ({ name: topic.name, card: () => topicCard(topic, declared) })),
    ...declared.map((one) => ({ name: one.name, card: () => commandCard(one) })),
  ];
}

const MORE = menu(
  'More help',
  { command: 'help', stamp: '', fills: 'topic' },
  TOPICS.map(({ name, title }) => ({ label: title, value: name })),
  1,
);

export const help = command({
  name: 'help',
  description: 'How to use Strayshot',
  options: {
    topic: {
      type: 'text',
      description: 'A subject or a command',
      suggest: (_, context) => pages(context).map(({ name }) => name),
    },
  },
  examples: ['/help', '/help topic:encounters'],
  run({ topic = TOPICS[0].name }, _, context) {
    const page = find(pages(context), topic.replace(/^\//, ''), 'help on');
    return refused(page) ? page : toReply({ ...page.card(), rows: [MORE], private: true });
  },
});
