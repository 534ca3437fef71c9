import { formatNumber, PATH } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { CardSkeleton } from '../parts/CardSkeleton';
import { AgencyListings } from './AgencyListings';
import { Overview } from './Overview';
import { Parent } from './Parent';
import type { AgentScreenProps, AgentStanding } from './props';
import { Request } from './Request';
import { UpgradeForm } from './UpgradeForm';

export type { AgentScreenProps, AgentStanding };

function Standing({ agency, parent, ...props }: AgentScreenProps & AgentStanding) {
  if (parent) {
    return (
      <>
        <Parent parent={parent} onUnlink={props.onUnlink} />
        <AgencyListings agentId={parent.id} listings={props.listings} />
      </>
    );
  }
  if (agency?.status === 'active') return <Overview {...props} agency={agency} />;
  if (agency && agency.status !== 'rejected') return <Request {...props} agency={agency} />;
  return <UpgradeForm rejected={agency} onAsk={props.onAsk} />;
}

export function AgentScreen(props: AgentScreenProps) {
  const { standing } = props;
  const loaded = standing.status === 'ready' ? standing.data : null;

  return (
    <Container padded>
      <Stack gap={4}>
        <Inline gap={3} justify="between">
          <Heading level={1}>Đại lý</Heading>
          {loaded?.agency?.status !== 'active' && (
            <Link href={PATH.invitations} variant="standalone">
              Lời mời
            </Link>
          )}
        </Inline>
        {standing.status === 'loading' && <CardSkeleton />}
        {standing.status === 'error' && (
          <ErrorState failure={standing.failure} onRetry={standing.retry} />
        )}
        {loaded && loaded.invitations > 0 && (
          <Alert
            tone="info"
            action={
              <ButtonLink href={PATH.invitations} variant="outline">
                Xem lời mời
              </ButtonLink>
            }
          >
            {`Bạn có ${formatNumber(loaded.invitations)} lời mời làm thành viên đại lý.`}
          </Alert>
        )}
        {loaded && <Standing {...props} {...loaded} />}
      </Stack>
    </Container>
  );
}
