const MB = 2 ** 20;

export const FILE_LIMITS = {
  upload: 2 * MB,
  unpacked: 20 * MB,
  /** Of one attachment, before any compression: safely under the 10 MB that Discord takes. */
  attachment: 9 * MB,
  /** Rows with something in them. */
  rows: 1000,
  columns: 100,
  cell: 500,
} as const;

export const ACCEPTED =
  'I can import a roster (CSV or xlsx, with a column headed “name”), the Mythras Encounter Generator’s JSON, or the JSON of /encounter export.';
