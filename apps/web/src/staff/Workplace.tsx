import {
  type ApiClient,
  ApiProvider,
  getWaitingWork,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { dataOf, MINUTE_MS } from '@chophien/domain';
import { AdminFrame, type AdminFrameProps } from '@chophien/ui';
import { useEffect, useState } from 'react';

type WorkplaceProps = Omit<AdminFrameProps, 'work'>;

const ACTED = 'acted';

/** A client that tells of each staff action once it is over, whichever page made it. */
function reporting(client: ApiClient, events: EventTarget): ApiClient {
  return {
    ...client,
    load: (call, input, options) =>
      client.load(call, input, options).finally(() => {
        if (call.action) events.dispatchEvent(new Event(ACTED));
      }),
  };
}

function CountingFrame({ events, ...frame }: WorkplaceProps & { events: EventTarget }) {
  const work = useCall(getWaitingWork, {});
  const refresh = useRefresh();

  useEffect(() => {
    const recount = () => void (document.hidden || refresh(getWaitingWork, {}));
    const timer = setInterval(recount, MINUTE_MS);
    events.addEventListener(ACTED, recount);
    return () => {
      clearInterval(timer);
      events.removeEventListener(ACTED, recount);
    };
  }, [events, refresh]);

  return <AdminFrame {...frame} work={dataOf(work)} />;
}

/** The back office's frame, whose counts of waiting work keep themselves up to date. */
export function Workplace(props: WorkplaceProps) {
  const client = useClient();
  const [events] = useState(() => new EventTarget());
  return (
    <ApiProvider client={reporting(client, events)}>
      <CountingFrame {...props} events={events} />
    </ApiProvider>
  );
}
