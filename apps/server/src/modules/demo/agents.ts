import type { Context } from '../../platform/context';
import type { Demo } from './demo';

// PLACEHOLDER
export async function fillAgents(_context: Context, _demo: Demo): Promise<void> {}
