import {
  APPLICATION_TRANSITIONS,
  type ApplicationStatus,
  REJECTED_APPLICATION_DAYS,
  type ReceivedApplication,
} from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Confirmation } from '../../staff/parts/Confirmation';
import type { ApplicationsScreenProps } from './props';

interface Answer {
  status: ApplicationStatus;
  label: string;
  variant: 'filled' | 'soft' | 'outline';
  question: (name: string) => string;
  effect: string;
}

const ANSWERS: Answer[] = [
  {
    status: 'interview',
    label: 'Mời phỏng vấn',
    variant: 'filled',
    question: (name) => `Mời ${name} phỏng vấn?`,
    effect: 'Ứng viên sẽ nhận thông báo ngay. Bạn hãy gọi điện để hẹn giờ và địa điểm.',
  },
  {
    status: 'accepted',
    label: 'Nhận vào làm',
    variant: 'soft',
    question: (name) => `Nhận ${name} vào làm?`,
    effect: 'Ứng viên sẽ được báo là đã trúng tuyển. Quyết định này không đổi lại được.',
  },
  {
    status: 'rejected',
    label: 'Từ chối',
    variant: 'outline',
    question: (name) => `Từ chối hồ sơ của ${name}?`,
    effect: `Ứng viên sẽ được báo là chưa phù hợp, và hồ sơ bị xóa sau ${REJECTED_APPLICATION_DAYS} ngày. Quyết định này không đổi lại được.`,
  },
];

interface AnswersProps extends Pick<ApplicationsScreenProps, 'onMove'> {
  application: ReceivedApplication;
}

export function Answers({ application: { id, status, profile }, onMove }: AnswersProps) {
  const [asked, setAsked] = useState<Answer>();
  const open = ANSWERS.filter((answer) => APPLICATION_TRANSITIONS[status].includes(answer.status));

  return (
    <>
      {open.length > 0 && (
        <Inline gap={2}>
          {open.map((answer) => (
            <Button key={answer.status} variant={answer.variant} onPress={() => setAsked(answer)}>
              {answer.label}
            </Button>
          ))}
        </Inline>
      )}
      {asked && (
        <Confirmation
          title={asked.question(profile.full_name)}
          confirmLabel="Báo cho ứng viên"
          critical={asked.status === 'rejected'}
          onConfirm={() => onMove(id, asked.status)}
          onClose={() => setAsked(undefined)}
        >
          {asked.effect}
        </Confirmation>
      )}
    </>
  );
}
