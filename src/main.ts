#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// Before anything else loads, so that later starts are quicker.
enableCompileCache();

const { run } = await import('./cli/run.ts');
process.exitCode = await run(process.argv.slice(2));
