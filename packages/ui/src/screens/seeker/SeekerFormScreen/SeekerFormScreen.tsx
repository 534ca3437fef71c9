import {
  type OwnSeekerProfile,
  PATH,
  type Remote,
  SEEKER_STEPS,
  type SeekerDraft,
  type SeekerProfileInput,
} from '@chophien/domain';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { Form } from '../../../primitives/Form/Form';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { Stepper } from '../../../primitives/Stepper/Stepper';
import { RestoredNotice } from '../../posting/PostingScreen/RestoredNotice';
import { FindableSwitch } from '../parts/FindableSwitch';
import { Pending } from '../parts/Pending';
import type { SeekerOptions, SeekerSuggestions } from '../steps/props';
import { StepButtons } from '../steps/StepButtons';
import { STEP_TITLE, StepFields } from '../steps/StepFields';
import { useSteps } from '../steps/useSteps';

interface LoadedForm {
  options: SeekerOptions;
  saved: OwnSeekerProfile | null;
  draft: SeekerDraft;
}

export interface SeekerFormScreenProps {
  /** What can be chosen, the saved profile if there is one, and what has been typed. */
  form: Remote<LoadedForm>;
  /** The draft was left by an earlier visit. */
  restored?: boolean;
  /** Descriptions to choose from, on the last step. */
  suggestions: SeekerSuggestions;
  /** Called on every edit, and to change the step. */
  onChange: (changes: Partial<SeekerDraft>) => void;
  /** Called to throw a restored draft away. */
  onRestart: () => void;
  /** Called by the last step's button, once every step is valid. */
  onSave: (profile: SeekerProfileInput & { is_findable: boolean }) => Attempt;
}

const RESTORED_TEXTS = {
  notice: 'Đã mở lại hồ sơ bạn đang điền dở.',
  action: 'Bỏ bản nháp',
  question: 'Bỏ bản nháp này?',
  loss: 'Những gì bạn đã điền mà chưa lưu sẽ mất.',
};

function ProfileSteps(props: SeekerFormScreenProps & LoadedForm) {
  const { draft, saved, onChange } = props;
  const is_findable = draft.is_findable ?? saved?.is_findable ?? false;
  const steps = useSteps(props, (profile) => props.onSave({ ...profile, is_findable }));

  return (
    <>
      <Stepper
        label="Các bước điền hồ sơ"
        steps={SEEKER_STEPS}
        current={draft.step}
        onGoTo={steps.busy ? undefined : steps.goTo}
      />
      {props.restored && <RestoredNotice texts={RESTORED_TEXTS} onRestart={props.onRestart} />}
      <StepHeading level={2} step={draft.step}>
        {STEP_TITLE[draft.step]}
      </StepHeading>
      <Form failure={steps.failure} onSubmit={steps.submit}>
        <Card>
          <Stack gap={4}>
            <StepFields {...props} />
          </Stack>
        </Card>
        {steps.isLast && (
          <Card>
            <FindableSwitch
              checked={is_findable}
              onChange={(checked) => onChange({ is_findable: checked })}
            />
          </Card>
        )}
        <ActionBar>
          <StepButtons key={draft.step} steps={steps} lastLabel="Lưu hồ sơ" />
        </ActionBar>
      </Form>
    </>
  );
}

export function SeekerFormScreen(props: SeekerFormScreenProps) {
  const { form } = props;
  const verb = form.status === 'ready' && (form.data.saved ? 'Sửa' : 'Tạo');

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Inline gap={1} wrap={false}>
          <BackLink href={PATH.jobseeker} desktopOnly />
          <Heading level={1}>{verb ? `${verb} hồ sơ tìm việc` : 'Hồ sơ tìm việc'}</Heading>
        </Inline>
        {form.status === 'ready' ? (
          <ProfileSteps {...props} {...form.data} />
        ) : (
          <Card>
            <Pending remote={form} noun="mẫu hồ sơ" level={2} />
          </Card>
        )}
      </Stack>
    </Container>
  );
}
