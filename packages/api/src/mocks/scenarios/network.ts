import { delay, getResponse, type HttpHandler, HttpResponse, matchRequestUrl } from 'msw';
import { type Call, routePattern } from '../../contract/call';
import { refusal } from '../mock';
import { everyCall } from './everyCall';

export const NETWORK_CONDITIONS = ['normal', 'slow', 'offline', 'serverErrors'] as const;
export type NetworkCondition = (typeof NETWORK_CONDITIONS)[number];

/** With `answerLost` the call takes effect, and the connection drops on the way back. */
type CallCondition = NetworkCondition | 'answerLost';

const SLOW_MS = 1500;

function entryFor<Value>(byCall: Map<Call, Value>, request: Request): Value | undefined {
  const url = new URL(request.url);
  const isRequested = (call: Call) =>
    call.method === request.method && matchRequestUrl(url, `*${routePattern(call)}`).matches;
  return [...byCall].find(([call]) => isRequested(call))?.[1];
}

/** The way to `server`. Its condition can change at any moment. */
export function networkScenario(server: HttpHandler[]) {
  let general: NetworkCondition = 'normal';
  const conditions = new Map<Call, CallCondition>();
  const holds = new Map<Call, Promise<void>>();

  const handlers = everyCall(async ({ request }) => {
    await entryFor(holds, request);
    const condition = entryFor(conditions, request) ?? general;
    if (condition === 'offline') return HttpResponse.error();
    if (condition === 'serverErrors') return refusal(500);
    if (condition === 'slow') await delay(SLOW_MS);

    const answer = await getResponse(server, request.clone());
    return condition === 'answerLost' ? HttpResponse.error() : answer;
  });

  return {
    handlers,
    condition: () => general,

    /** Sets the condition of every call, those that had their own included. */
    set(condition: NetworkCondition) {
      general = condition;
      conditions.clear();
    },

    setFor(call: Call, condition: CallCondition) {
      conditions.set(call, condition);
    },

    /** Keeps a call waiting until `release`, so that a busy state can be seen without a race. */
    hold(call: Call) {
      let open = () => {};
      const held = new Promise<void>((resolve) => {
        open = resolve;
      });
      holds.set(call, held);
      return {
        release() {
          holds.delete(call);
          open();
        },
      };
    },
  };
}
