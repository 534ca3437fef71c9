import { getClientId } from '@chophien/api';
import { clientIdSchema, STORAGE_KEY } from '@chophien/domain';
import type { Runtime } from '../runtime/runtime';

export function readClientId({ storage }: Runtime): string | undefined {
  return clientIdSchema.safeParse(storage.readText(STORAGE_KEY.clientId)).data;
}

/** Gets this browser an id unless it has one. Without it, the server goes by the address. */
export async function ensureClientId(runtime: Runtime): Promise<void> {
  if (readClientId(runtime)) return;
  const answer = await runtime.client.load(getClientId, {}).catch(() => null);
  // Another tab may have been quicker.
  if (answer && !readClientId(runtime))
    runtime.storage.writeText(STORAGE_KEY.clientId, answer.guid);
}
