import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { pathOf } from './statePaths';

export interface Transition {
  from: string;
  /** What sets it off, as in "submit", "sendCode done" or "after retryDelay". */
  trigger: string;
  /** The guard's name; "guarded" if it has none; "else" after guarded ones; or empty. */
  condition: string;
  /** Empty when the state stays as it is. */
  targets: string[];
}

export function effectsOf(state: AnyStateNode): string[] {
  return state.invoke.map(({ src, id }) => (typeof src === 'string' ? src : id));
}

function triggerOf(state: AnyStateNode, eventType: string): string {
  const delayed = state.after.find((transition) => transition.eventType === eventType);
  if (delayed) return `after ${delayed.delay}${typeof delayed.delay === 'number' ? ' ms' : ''}`;

  const index = state.invoke.findIndex(({ id }) => eventType.endsWith(`.actor.${id}`));
  const effect = effectsOf(state)[index];
  if (effect) return `${effect} ${eventType.startsWith('xstate.done') ? 'done' : 'failed'}`;

  return eventType.startsWith('xstate.done.state') ? 'done' : eventType || 'always';
}

function conditionOf({ guard }: AnyTransitionDefinition, position: number): string {
  if (!guard) return position > 0 ? 'else' : '';
  if (typeof guard === 'function') return 'guarded';
  return typeof guard === 'string' ? guard : guard.type;
}

/** A state's own transitions. Those of one trigger are in the order in which they are tried. */
export function transitionsOf(state: AnyStateNode): Transition[] {
  return [...state.transitions.values(), state.always ?? []].flatMap((candidates) =>
    candidates.map((transition, position) => ({
      from: pathOf(state),
      trigger: triggerOf(state, transition.eventType),
      condition: conditionOf(transition, position),
      targets: transition.target?.map(pathOf) ?? [],
    })),
  );
}

export function labelOf({ trigger, condition }: Transition): string {
  return condition ? `${trigger} [${condition}]` : trigger;
}
