import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { Text } from '../../../primitives/Text/Text';
import { page } from './AccountCard.css';

interface AccountCardProps {
  /** Focus moves to it when it changes. */
  title: string;
  lead?: ReactNode;
  /** Stands above the title. */
  progress?: ReactNode;
  /** A question, and a link to the other way in. */
  alternative?: { question: string; label: string; href: string };
  /** What arrives after the page does. It stands last, and so moves nothing. */
  late?: ReactNode;
  children: ReactNode;
}

/** The frame of the screens that let someone in. */
export function AccountCard({
  title,
  lead,
  progress,
  alternative,
  late,
  children,
}: AccountCardProps) {
  return (
    <div className={page}>
      <Container width="form" padded>
        <Stack gap={3}>
          <Card>
            <Stack gap={5}>
              <Stack gap={1}>
                {progress}
                <StepHeading level={1} step={title}>
                  {title}
                </StepHeading>
                {lead && <Text tone="muted">{lead}</Text>}
              </Stack>
              {children}
            </Stack>
          </Card>
          {alternative && (
            <Stack gap={0} align="center">
              <Text tone="muted">
                {alternative.question}{' '}
                <Link href={alternative.href} variant="standalone">
                  {alternative.label}
                </Link>
              </Text>
            </Stack>
          )}
          {late}
        </Stack>
      </Container>
    </div>
  );
}
