/** How an export begins. Apart from its reader, so that writing one does not load zod. */
export const HEADING = { strayshot: 'encounter', format: 1 } as const;
