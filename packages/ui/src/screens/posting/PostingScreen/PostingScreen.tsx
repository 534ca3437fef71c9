import { POSTING_STEPS, type PostingStep } from '@chophien/domain';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { Stepper } from '../../../primitives/Stepper/Stepper';
import { MemberPicker } from '../../agent/MemberPicker/MemberPicker';
import { CategoryStep } from './category/CategoryStep';
import { EditConflict } from './editing/EditConflict';
import { memberOf } from './memberOf';
import { Notices } from './Notices';
import { outcomeOf } from './outcome';
import { Posted } from './Posted';
import type { PostingScreenProps } from './props';
import { StepForm } from './StepForm';
import { StepSkeleton } from './StepSkeleton';

export type { PostingScreenProps };

const STEP_TEXTS: Record<PostingStep, { name: string; title: string }> = {
  category: { name: 'Danh mục', title: 'Bạn muốn đăng tin gì?' },
  details: { name: 'Nội dung', title: 'Hình ảnh và nội dung' },
  pricing: { name: 'Giá, địa chỉ', title: 'Giá, địa chỉ và liên hệ' },
  review: { name: 'Xem lại', title: 'Xem lại trước khi đăng' },
};

const STEPS = POSTING_STEPS.map((id) => ({ id, name: STEP_TEXTS[id].name }));

function CurrentStep(props: PostingScreenProps) {
  const { start, config, step } = props;
  const title = 'Chưa mở được mẫu đăng tin';

  if (start.status === 'error') {
    return <ErrorState title={title} level={3} failure={start.failure} onRetry={start.retry} />;
  }
  if (start.status === 'loading') return <StepSkeleton step={step} />;
  if (step === 'category' && !props.conflict) return <CategoryStep {...props} start={start.data} />;

  if (config.status === 'error') {
    return <ErrorState title={title} level={3} failure={config.failure} onRetry={config.retry} />;
  }
  if (config.status === 'loading') return <StepSkeleton step={step} />;

  const loaded = { ...props, start: start.data, config: config.data };
  if (props.conflict && props.editing) return <EditConflict {...loaded} saved={props.editing} />;
  return <StepForm key={step} {...loaded} />;
}

function titleOf({ step, editing, conflict }: PostingScreenProps): string {
  if (conflict) return 'Tin này vừa được sửa ở nơi khác';
  return editing && step === 'review' ? 'Xem lại trước khi lưu' : STEP_TEXTS[step].title;
}

export function PostingScreen(props: PostingScreenProps) {
  const { step, posted, busy, conflict, postingFor } = props;
  const isEdit = Boolean(props.editing);
  const view = conflict ? 'conflict' : step;

  return (
    // The preview needs the detail page's width.
    <Container width={view === 'review' && !posted ? 'page' : 'reading'} padded>
      <Stack gap={4}>
        {!posted && (
          <Stack gap={3}>
            <Heading level={1}>{isEdit ? 'Sửa tin' : 'Đăng tin'}</Heading>
            <Stepper
              label={isEdit ? 'Các bước sửa tin' : 'Các bước đăng tin'}
              steps={STEPS}
              current={step}
              onGoTo={busy || conflict ? undefined : props.onGoTo}
            />
            {postingFor && <MemberPicker label="Đăng tin cho" disabled={busy} {...postingFor} />}
            {!conflict && <Notices {...props} />}
          </Stack>
        )}
        <StepHeading level={posted ? 1 : 2} step={posted ? 'posted' : view}>
          {posted ? outcomeOf(posted, isEdit).title : titleOf(props)}
        </StepHeading>
        {posted ? (
          <Posted
            listing={posted}
            isEdit={isEdit}
            member={memberOf(props)}
            onRestart={props.onRestart}
          />
        ) : (
          <CurrentStep {...props} />
        )}
      </Stack>
    </Container>
  );
}
