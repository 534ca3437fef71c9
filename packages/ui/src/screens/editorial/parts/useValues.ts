import { type Showing, type ShowingState, toShowingForm } from '@chophien/domain';
import { useState } from 'react';

/** Typed values, and `field(name)` for the props that bind one of them to its field. */
export function useValues<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const field = <Name extends keyof Values & string>(name: Name) => ({
    name,
    value: values[name],
    onChange: (value: Values[Name]) => setValues((current) => ({ ...current, [name]: value })),
  });
  return { values, field };
}

/** Something new starts as a draft. */
export function useShowing(item: (Showing & { state: ShowingState }) | null) {
  return useState(() => toShowingForm(item ?? { starts_at: null, ends_at: null, state: 'draft' }));
}
