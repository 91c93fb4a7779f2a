export const WELCOME = `No DISCORD_TOKEN is set, so here is Strayshot in your terminal.
To run it on Discord, create an application at https://discord.com/developers/applications,
copy the token from its Bot page, and put DISCORD_TOKEN=… in a file called .env.
`;

export const SAMPLE_FIGHT = [
  '# A goblin is fighting Bran and Cora, and someone risks an arrow. The die on the table shows 52.',
  '/shoot target:Goblin skill:65 near:Bran, Cora weapon:bow roll:52',
  '# The same under d20, where size decides who is in the way. This time the bot rolls.',
  '/shoot target:Goblin (small, AC 13) near:Bran (AC 15), Cora (AC 12, back) bonus:3 weapon:bow',
  '# With automatic weapons it gets worse.',
  '/burst target:Thug skill:70 near:Hostage weapon:smg',
  '# Your turn: type a command, "press Again" or /help. Tab completes, and Ctrl+D leaves.',
];
