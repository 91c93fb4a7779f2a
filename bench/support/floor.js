// The floor: stock discord.js, answering every command with one fixed embed.

import { Client, Events, GatewayIntentBits } from 'discord.js';

const embeds = [{ title: 'Hit', description: 'The arrow strikes the goblin.', color: 0x57f287 }];

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  allowedMentions: { parse: [] },
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds }));
client.once(Events.ClientReady, () => console.log('The floor is connected.'));
await client.login(process.env.DISCORD_TOKEN);
