import { dataOf } from '@chophien/domain';
import { useMemo, useState } from 'react';
import type * as z from 'zod/mini';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';

/** A form's draft for this account: what an earlier visit `left`, and what was `typed` since. */
export function useStoredDraft<Draft>(prefix: string, schema: z.ZodMiniType<Draft>) {
  const { storage } = useRuntime();
  const userId = dataOf(useSession().self)?.id;
  const key = userId === undefined ? null : prefix + userId;
  const stored = useMemo(() => key && storage.readJson(key, schema), [storage, key, schema]);
  const [typed, setTyped] = useState<Draft | null>();

  const store = (draft: Draft | null) => key && storage.writeJson(key, draft);

  return {
    left: (typed === undefined && stored) || null,
    typed: typed ?? null,
    write(draft: Draft | null) {
      setTyped(draft);
      store(draft);
    },
    /** Once it has been sent. The form keeps showing it until it closes. */
    forget: () => void store(null),
  };
}
