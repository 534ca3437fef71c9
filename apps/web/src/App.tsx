import { ApiProvider, type Seeds } from '@chophien/api';
import { MINUTE_MS } from '@chophien/domain';
import { UiProvider } from '@chophien/ui';
import { type ReactNode, useEffect } from 'react';
import { useSession } from './account/useSession';
import type { PageState } from './document/pageState';
import { type Runtime, RuntimeContext, useRuntime } from './runtime/runtime';
import { RouterLink } from './shell/RouterLink';
import { Toaster } from './shell/Toaster';
import { useClock } from './shell/useClock';
import { SiteContext } from './site/site';

/** Replaces the SWR cache, and every page's state, whenever the account changes. */
function AccountScope({ seeds, children }: { seeds: Seeds; children: ReactNode }) {
  const { client } = useRuntime();
  const { generation } = useSession();
  return (
    <ApiProvider key={generation} client={client} seeds={generation === 0 ? seeds : undefined}>
      {children}
    </ApiProvider>
  );
}

interface AppProps {
  runtime: Runtime;
  state: Omit<PageState, 'apiBases'>;
  /** A router around `<Pages>`. */
  children: ReactNode;
}

export function App({ runtime, state, children }: AppProps) {
  useEffect(() => runtime.start(), [runtime]);

  return (
    <RuntimeContext value={runtime}>
      <SiteContext value={state.site}>
        <UiProvider link={RouterLink} now={useClock(state.now, MINUTE_MS)}>
          <AccountScope seeds={state.seeds}>{children}</AccountScope>
        </UiProvider>
        <Toaster />
      </SiteContext>
    </RuntimeContext>
  );
}
