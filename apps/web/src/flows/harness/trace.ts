import { type AnyStateMachine, type InspectionEvent, isMachineSnapshot } from 'xstate';
import { activePaths } from '../statechart/statePaths';

export interface Step {
  number: number;
  event: string;
  /** Where the machine was afterwards. */
  state: string;
}

const STEPS_KEPT = 30;

/** What one machine did in a story, across reloads. */
export function createTrace(machine: AnyStateMachine, onChange: () => void) {
  const reached = new Set<string>();
  let steps: Step[] = [];
  let active: string[] = [];
  let count = 0;

  function inspect(inspected: InspectionEvent) {
    // A state that is left at once, by an `always`, shows in microsteps only.
    if (inspected.type !== '@xstate.microstep' && inspected.type !== '@xstate.snapshot') return;
    const { snapshot, event } = inspected;
    if (!isMachineSnapshot(snapshot) || snapshot.machine.id !== machine.id) return;

    const paths = activePaths(snapshot.value);
    for (const path of paths) reached.add(path);
    if (inspected.type === '@xstate.microstep' || event.type === 'xstate.stop') return;

    active = paths;
    const step = { number: ++count, event: eventName(event.type), state: paths.at(-1) ?? '' };
    const [last, ...earlier] = steps;
    // Typing sends an event for each key.
    const isRepeat = last?.event === step.event && last.state === step.state;
    steps = [step, ...(isRepeat ? earlier : steps)].slice(0, STEPS_KEPT);
    onChange();
  }

  return { inspect, reached, active: () => active, steps: () => steps };
}

/** XState's own events, such as "xstate.done.actor.0.otp.sending", by their kind alone. */
function eventName(type: string): string {
  const [first, kind = type] = type.split('.');
  return first === 'xstate' ? kind : type;
}
