import { type Candidate, FAILURE_CODE, formatDate, PATH, type Remote } from '@chophien/domain';
import { UserX } from 'lucide-react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PendingCard } from '../../business/parts/BusinessSheet';
import { ProfileSummary } from '../../seeker/ProfileSummary/ProfileSummary';
import { Contact } from './Contact';

export interface CandidateScreenProps {
  /** Without a name and phone until it is bought. */
  candidate: Remote<Candidate>;
  /** What a contact costs, once that is known. */
  price?: number;
  /** Called to open the checkout. */
  onBuy: () => void;
  /** Called to go back to the search. */
  onBack: () => void;
}

function Gone() {
  return (
    <Card>
      <EmptyState
        icon={UserX}
        title="Hồ sơ này không còn hiển thị"
        action={<ButtonLink href={PATH.findCandidates}>Tìm ứng viên khác</ButtonLink>}
      >
        Có thể ứng viên đã tìm được việc, và đã ẩn hoặc xóa hồ sơ.
      </EmptyState>
    </Card>
  );
}

export function CandidateScreen({ candidate, price, onBuy, onBack }: CandidateScreenProps) {
  const isGone = candidate.status === 'error' && candidate.failure.code === FAILURE_CODE.notFound;

  return (
    <Container padded>
      <Stack gap={4}>
        <Inline gap={1} wrap={false}>
          <BackLink href={PATH.findCandidates} onBack={onBack} desktopOnly />
          <Heading level={1}>Hồ sơ ứng viên</Heading>
        </Inline>
        {isGone ? <Gone /> : <PendingCard remote={candidate} />}
        {candidate.status === 'ready' && (
          <Columns layout="aside" gap={4}>
            <Card>
              <Stack gap={4}>
                <ProfileSummary profile={candidate.data.profile} />
                <Text size="small" tone="muted">
                  {`Cập nhật ngày ${formatDate(candidate.data.updated_at)}`}
                </Text>
              </Stack>
            </Card>
            <Contact candidate={candidate.data} price={price} onBuy={onBuy} />
          </Columns>
        )}
      </Stack>
    </Container>
  );
}
