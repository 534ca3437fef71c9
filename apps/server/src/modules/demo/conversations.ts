import type { Context } from '../../platform/context';
import type { Demo } from './demo';

export async function fillConversations(_context: Context, _demo: Demo): Promise<void> {}
