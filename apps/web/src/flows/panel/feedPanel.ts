import { SCENARIO_PASSWORD } from '@chophien/api/mocks';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import { addons } from 'storybook/preview-api';
import type { Flow } from '../harness/flow';
import { NETWORKS } from '../harness/toolbar';
import { leafPaths } from '../statechart/statePaths';
import { type FlowReport, PANEL_EVENT } from './messages';

const TIME = new Intl.DateTimeFormat('en-GB', {
  timeStyle: 'medium',
  timeZone: 'Asia/Ho_Chi_Minh',
});

function reportOn({ machine, trace, tab, server, now }: Flow): FlowReport {
  const sent = server.otp.outbox().at(-1);

  function statusOf(path: string) {
    if (trace.active().includes(path)) return 'current';
    return trace.reached.has(path) ? 'reached' : 'unreached';
  }

  return {
    machine: machine.id,
    states: leafPaths(machine).map((path) => ({ path, status: statusOf(path) })),
    steps: trace.steps(),
    facts: {
      Address: tab.address(),
      'Page loads': String(tab.page().number),
      Network: NETWORKS[server.network.condition()],
      Clock: TIME.format(now()),
      'Log in with': `${SAMPLE_SELF.phone} / ${SCENARIO_PASSWORD}`,
      ...(sent && { 'Last code': `${sent.code}, sent to ${sent.phone}` }),
    },
  };
}

/** Keeps the panel up to date and obeys its buttons, until the returned function is called. */
export function feedPanel(flow: Flow) {
  const channel = addons.getChannel();
  const report = () => channel.emit(PANEL_EVENT.report, reportOn(flow));
  const listeners = Object.entries({
    [PANEL_EVENT.ask]: report,
    [PANEL_EVENT.skip]: flow.skip,
    [PANEL_EVENT.reload]: flow.tab.host.reload,
  });

  for (const [event, listener] of listeners) channel.on(event, listener);
  const unsubscribe = flow.subscribe(report);

  return () => {
    for (const [event, listener] of listeners) channel.off(event, listener);
    unsubscribe();
    channel.emit(PANEL_EVENT.report, null);
  };
}
