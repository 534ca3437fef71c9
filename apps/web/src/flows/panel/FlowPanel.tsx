// Storybook compiles its own interface with the classic JSX transform, which needs `React`.
import React from 'react';
import { Button, EmptyTabContent } from 'storybook/internal/components';
import { useChannel } from 'storybook/manager-api';
import { type FlowReport, PANEL_EVENT } from './messages';
import { Buttons, Columns, Current, Pairs, States } from './parts';

const SKIPS = { 'Skip a minute': 60_000, 'Skip 15 minutes': 900_000 };

const STATUS_NAMES = { current: 'Current', reached: 'Reached', unreached: 'Not reached yet' };

function Pair({ name, value }: { name: string; value: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </>
  );
}

export function FlowPanel() {
  const [report, setReport] = React.useState<FlowReport | null>(null);
  const emit = useChannel({ [PANEL_EVENT.report]: setReport });
  React.useEffect(() => emit(PANEL_EVENT.ask), [emit]);

  if (!report) {
    return (
      <EmptyTabContent
        title="No flow is running"
        description="Open a story under Flows to follow its machine here."
      />
    );
  }

  const current = report.states.filter(({ status }) => status === 'current');
  return (
    <Columns>
      <section>
        <h2>State of the {report.machine} machine</h2>
        <Current role="status">
          {current.map(({ path }) => path).join(', ') || 'not started'}
        </Current>
        <States>
          {report.states.map(({ path, status }) => (
            <li key={path} data-status={status} title={STATUS_NAMES[status]}>
              {path}
            </li>
          ))}
        </States>
      </section>

      <section>
        <h2>Browser and mocks</h2>
        <Pairs>
          {Object.entries(report.facts).map(([name, value]) => (
            <Pair key={name} name={name} value={value} />
          ))}
        </Pairs>
        <Buttons>
          <Button ariaLabel={false} onClick={() => emit(PANEL_EVENT.reload)}>
            Reload the app
          </Button>
          {Object.entries(SKIPS).map(([label, ms]) => (
            <Button key={label} ariaLabel={false} onClick={() => emit(PANEL_EVENT.skip, ms)}>
              {label}
            </Button>
          ))}
        </Buttons>
      </section>

      <section>
        <h2>Events, the latest first</h2>
        <Pairs>
          {report.steps.map(({ number, event, state }) => (
            <Pair key={number} name={event} value={`→ ${state}`} />
          ))}
        </Pairs>
      </section>
    </Columns>
  );
}
