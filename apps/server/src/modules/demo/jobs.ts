import type { Context } from '../../platform/context';
import type { Demo } from './demo';

// PLACEHOLDER
export async function fillJobs(_context: Context, _demo: Demo): Promise<void> {}
