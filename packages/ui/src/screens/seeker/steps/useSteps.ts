import {
  type Failure,
  firstFaultyStep,
  invalidFields,
  readSeekerDraft,
  SEEKER_STEPS,
  type SeekerProfileInput,
  type SeekerStep,
} from '@chophien/domain';
import { useState } from 'react';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import type { StepProps } from './props';

const placeOf = (step: SeekerStep) => SEEKER_STEPS.findIndex(({ id }) => id === step);

/** Walks through a profile's steps, and returns to the one that a failure is about. */
export function useSteps(
  { draft, onChange }: Pick<StepProps, 'draft' | 'onChange'>,
  send: (profile: SeekerProfileInput) => Attempt,
) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const place = placeOf(draft.step);
  const previous = SEEKER_STEPS[place - 1]?.id;
  const next = SEEKER_STEPS[place + 1]?.id;

  function goTo(step: SeekerStep) {
    setFailure(null);
    onChange({ step });
  }

  function show(problem: Failure) {
    const faulty = firstFaultyStep(problem.fields ?? {});
    if (faulty && faulty.step !== draft.step) onChange({ step: faulty.step });
    setFailure(faulty ? { ...problem, fields: faulty.fields } : problem);
  }

  async function submit() {
    if (busy) return;
    const read = readSeekerDraft(draft);
    const faulty = read.ok ? null : firstFaultyStep(read.fields);
    if (next && (!faulty || placeOf(faulty.step) > place)) return goTo(next);
    if (!read.ok) return show(invalidFields(read.fields));

    setBusy(true);
    setFailure(null);
    const problem = await send(read.value);
    setBusy(false);
    if (problem) show(problem);
  }

  return { busy, failure, isLast: !next, submit, goTo, back: previous && (() => goTo(previous)) };
}

export type Steps = ReturnType<typeof useSteps>;
