import { isTransient, PATH, type Remote } from '@chophien/domain';
import { FileX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepSkeleton } from '../PostingScreen/StepSkeleton';

export interface EditUnavailableScreenProps {
  /** The listing to edit, while it loads or after it could not be opened. */
  listing: Remote<unknown>;
}

const TITLE = 'Không mở được tin để sửa';

function Cause({ listing }: EditUnavailableScreenProps) {
  if (listing.status !== 'error') return <StepSkeleton step="details" />;
  if (isTransient(listing.failure)) {
    return <ErrorState title={TITLE} level={2} failure={listing.failure} onRetry={listing.retry} />;
  }
  return (
    <EmptyState
      icon={FileX}
      title={TITLE}
      level={2}
      action={<ButtonLink href={PATH.myListings}>Quản lý tin</ButtonLink>}
    >
      Tin này đã bị xóa hoặc không thuộc tài khoản của bạn.
    </EmptyState>
  );
}

/** Stands in for the wizard until the listing that it edits is there. */
export function EditUnavailableScreen({ listing }: EditUnavailableScreenProps) {
  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Heading level={1}>Sửa tin</Heading>
        <Cause listing={listing} />
      </Stack>
    </Container>
  );
}
