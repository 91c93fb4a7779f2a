import { exportFile } from './encounter/export.ts';
import { importFile } from './encounter/import.ts';
import { end, erase, gm, start } from './encounter/lifecycle.ts';
import { settings } from './encounter/settings.ts';
import { status } from './encounter/status.ts';

export const encounter = {
  name: 'encounter',
  description: 'A fight with sheets, wounds and a log',
  subcommands: [start, status, settings, gm, importFile, exportFile, end, erase],
};
