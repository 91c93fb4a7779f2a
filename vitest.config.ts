import { defineConfig } from 'vitest/config';

// Tests that start the bot as a process need the time on a busy two-core machine.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
