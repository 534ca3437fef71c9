import { useIsJustOpened } from '../../../components/ActionBar/useIsJustOpened';
import { Button } from '../../../primitives/Button/Button';
import type { Steps } from './useSteps';

interface StepButtonsProps {
  steps: Steps;
  lastLabel: string;
  form?: string;
}

/** Give it the step as its key: the last button appears where "Tiếp tục" was just tapped. */
export function StepButtons({ steps: { busy, isLast, back }, lastLabel, form }: StepButtonsProps) {
  const isTooSoon = useIsJustOpened() && isLast;
  return (
    <>
      {back && (
        <Button variant="outline" disabled={busy} onPress={back}>
          Quay lại
        </Button>
      )}
      <Button type="submit" form={form} busy={busy} disabled={isTooSoon}>
        {isLast ? lastLabel : 'Tiếp tục'}
      </Button>
    </>
  );
}
