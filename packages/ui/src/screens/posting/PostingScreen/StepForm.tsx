import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { useIsJustOpened } from '../../../components/ActionBar/useIsJustOpened';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { DetailsStep } from './details/DetailsStep';
import { PricingStep } from './pricing/PricingStep';
import type { StepProps } from './props';
import { ReviewStep } from './review/ReviewStep';

/** Any step after the category, with its buttons. */
export function StepForm(props: StepProps) {
  const { step, busy } = props;
  const isLast = step === 'review';
  const submitLabel = props.editing ? 'Lưu thay đổi' : 'Đăng tin';
  // "Đăng tin" appears where "Tiếp tục" was.
  const isTooSoon = useIsJustOpened() && isLast;

  return (
    <Form failure={props.failure} onSubmit={isLast ? props.onSubmit : props.onNext}>
      {step === 'details' && <DetailsStep {...props} />}
      {step === 'pricing' && <PricingStep {...props} />}
      {isLast && <ReviewStep {...props} />}
      <ActionBar>
        <Button variant="outline" disabled={busy} onPress={props.onBack}>
          Quay lại
        </Button>
        <Button type="submit" busy={busy} disabled={isTooSoon}>
          {isLast ? submitLabel : 'Tiếp tục'}
        </Button>
      </ActionBar>
    </Form>
  );
}
