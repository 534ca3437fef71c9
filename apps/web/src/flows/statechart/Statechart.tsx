import { vars } from '@chophien/ui';
import { useEffect, useState } from 'react';
import type { AnyStateMachine } from 'xstate';
import { Arrows } from './Arrows';
import { TEXT } from './graph';
import { type Chart, layOut } from './layOut';
import { StateBox } from './StateBox';

/** Below this share of its size the chart scrolls, because its text would be too small. */
const LEAST_SCALE = 0.8;

interface StatechartProps {
  machine: AnyStateMachine;
  /** Where a click on a state leads. */
  hrefOf: (path: string) => string | undefined;
}

export function Statechart({ machine, hrefOf }: StatechartProps) {
  const [chart, setChart] = useState<Chart>();
  useEffect(() => void layOut(machine).then(setChart), [machine]);
  if (!chart) return <p>Drawing the chart…</p>;

  const { width, height, nodes, arrows } = chart;
  return (
    <div className="sb-unstyled" style={{ overflowX: 'auto', background: vars.color.surface }}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        aria-label={`Statechart of the ${machine.id} machine. The tables below say the same.`}
        fontFamily="ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace"
        fontSize={TEXT.size}
        style={{ display: 'block', margin: 'auto', maxWidth: width, minWidth: width * LEAST_SCALE }}
      >
        {nodes.map((node) => {
          const href = node.kind === 'state' ? hrefOf(node.id) : undefined;
          return href ? (
            <a
              key={node.id}
              href={href}
              target="_top"
              aria-label={`A story that reaches ${node.id}`}
            >
              <StateBox node={node} />
            </a>
          ) : (
            <StateBox key={node.id} node={node} />
          );
        })}
        <Arrows arrows={arrows} />
      </svg>
    </div>
  );
}
