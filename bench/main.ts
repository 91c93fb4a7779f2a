import { availableParallelism, cpus } from 'node:os';

const PARTS: Record<string, () => Promise<void>> = {
  dice: async () => (await import('./dice.ts')).benchDice(),
  throughput: async () => (await import('./throughput.ts')).benchThroughput(),
  idle: async () => (await import('./memory.ts')).benchIdle(),
  growth: async () => (await import('./memory.ts')).benchGrowth(),
  log: async () => (await import('./long-log.ts')).benchLongLog(),
  map: async () => (await import('./map.ts')).benchMap(),
  commands: async () => (await import('./commands.ts')).benchCommands(),
  terminal: async () => (await import('./terminal.ts')).benchTerminal(),
};

const named = process.argv.slice(2);
if (named.every((name) => Object.hasOwn(PARTS, name))) {
  console.log(`Node.js ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model}`);
  for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]!();
} else {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join(' | ')}]...`);
  process.exitCode = 1;
}
