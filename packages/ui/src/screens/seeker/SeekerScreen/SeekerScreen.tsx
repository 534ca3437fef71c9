import {
  countPages,
  dataOf,
  type OwnApplication,
  type OwnSeekerProfile,
  PAGING,
  PATH,
  REJECTED_APPLICATION_DAYS,
  type Remote,
} from '@chophien/domain';
import { BriefcaseBusiness, FileUser } from 'lucide-react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Pending } from '../parts/Pending';
import { ApplicationCard } from './ApplicationCard';
import { type ProfileActions, ProfileCard } from './ProfileCard';

export interface SeekerScreenProps extends ProfileActions {
  /** The saved profile, or null without one. */
  profile: Remote<OwnSeekerProfile | null>;
  /** One page of the applications that were sent, and how many there are. */
  applications: Remote<{ items: readonly OwnApplication[]; total: number }>;
  /** That page, counted from 1. */
  page: number;
}

const hrefOf = (page: number) => (page > 1 ? `${PATH.jobseeker}?page=${page}` : PATH.jobseeker);

function Profile({ profile, ...actions }: SeekerScreenProps) {
  if (profile.status !== 'ready') return <Pending remote={profile} noun="hồ sơ" level={2} />;
  if (profile.data) return <ProfileCard {...actions} profile={profile.data} />;
  return (
    <EmptyState
      icon={FileUser}
      level={2}
      title="Bạn chưa có hồ sơ tìm việc"
      action={<ButtonLink href={PATH.createJobseeker}>Tạo hồ sơ</ButtonLink>}
    >
      Điền một lần, rồi dùng để ứng tuyển mọi công việc.
    </EmptyState>
  );
}

function Applications({ applications, page }: SeekerScreenProps) {
  if (applications.status !== 'ready') {
    return (
      <Card>
        <Pending remote={applications} noun="việc đã ứng tuyển" />
      </Card>
    );
  }

  const { items, total } = applications.data;
  if (total === 0) {
    return (
      <Card>
        <EmptyState icon={BriefcaseBusiness} level={3} title="Bạn chưa ứng tuyển việc nào">
          Sau khi ứng tuyển, bạn xem được ở đây nhà tuyển dụng đã đọc và trả lời hay chưa.
        </EmptyState>
      </Card>
    );
  }
  if (items.length === 0) return <PastLastPage page={page} firstHref={PATH.jobseeker} />;

  return (
    <>
      <Stack as="ul" gap={3}>
        {items.map((application) => (
          <ApplicationCard key={application.id} application={application} />
        ))}
      </Stack>
      <Pagination {...{ page, hrefOf }} pageCount={countPages(total, PAGING.candidateLimit)} />
      <Text size="small" tone="muted">
        {`Hồ sơ chưa phù hợp sẽ tự xóa sau ${REJECTED_APPLICATION_DAYS} ngày.`}
      </Text>
    </>
  );
}

export function SeekerScreen(props: SeekerScreenProps) {
  const total = dataOf(props.applications)?.total;
  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>Hồ sơ tìm việc</Heading>
        <Card>
          <Profile {...props} />
        </Card>
        <Section
          title={total ? `Việc đã ứng tuyển (${total})` : 'Việc đã ứng tuyển'}
          more={{ label: 'Tìm việc', url: PATH.jobs }}
        >
          <Applications {...props} />
        </Section>
      </Stack>
    </Container>
  );
}
