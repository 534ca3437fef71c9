import type { SeekerStep } from '@chophien/domain';
import { BackgroundStep } from './BackgroundStep';
import { IntroductionStep } from './IntroductionStep';
import { PersonStep } from './PersonStep';
import type { StepProps } from './props';
import { WishesStep } from './WishesStep';

export const STEP_TITLE: Record<SeekerStep, string> = {
  person: 'Thông tin cá nhân',
  wishes: 'Công việc bạn muốn tìm',
  background: 'Kinh nghiệm và học vấn',
  introduction: 'Giới thiệu bản thân',
};

const FIELDS = {
  person: PersonStep,
  wishes: WishesStep,
  background: BackgroundStep,
  introduction: IntroductionStep,
};

export function StepFields(props: StepProps) {
  const Fields = FIELDS[props.draft.step];
  return <Fields {...props} />;
}
