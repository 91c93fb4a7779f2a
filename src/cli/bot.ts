import type { Result } from '../common/refusal.ts';
export async function serve(): Promise<Result<void>> {}
