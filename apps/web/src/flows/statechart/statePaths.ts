import type { AnyStateMachine, AnyStateNode, StateValue } from 'xstate';

/** A state's name with its parents', as in "authorized.loading". The machine's own is empty. */
export const pathOf = (state: AnyStateNode): string => state.path.join('.');

/** Every state inside this one, each parent before its children. */
export function statesIn(parent: AnyStateNode): AnyStateNode[] {
  return Object.values(parent.states).flatMap((state) => [state, ...statesIn(state)]);
}

/** The innermost states. To be in one is to be in its parents too. */
export function leafPaths(machine: AnyStateMachine): string[] {
  return statesIn(machine.root)
    .filter(({ type }) => type === 'atomic' || type === 'final')
    .map(pathOf);
}

/** The innermost states of a snapshot: one, or one for each parallel region. */
export function activePaths(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner = {}]) => {
    const paths = activePaths(inner);
    return paths.length > 0 ? paths.map((path) => `${key}.${path}`) : [key];
  });
}
