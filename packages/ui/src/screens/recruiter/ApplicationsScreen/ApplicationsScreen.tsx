import { dataOf, PATH, receivedApplicationsUrl } from '@chophien/domain';
import { Inbox, SearchX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { PersonList } from '../parts/PersonList';
import { ApplicationDialog } from './ApplicationDialog';
import { ApplicationRow } from './ApplicationRow';
import { Filters } from './Filters';
import type { ApplicationsScreenProps } from './props';

export type { ApplicationsScreenProps };

function NoneYet() {
  return (
    <EmptyState
      icon={Inbox}
      title="Chưa có ai ứng tuyển"
      action={
        <Inline gap={2} justify="center">
          <ButtonLink href={PATH.post}>Đăng tin tuyển dụng</ButtonLink>
          <ButtonLink href={PATH.findCandidates} variant="outline">
            Tìm ứng viên
          </ButtonLink>
        </Inline>
      }
    >
      Hồ sơ gửi vào tin tuyển dụng của bạn và đồng nghiệp sẽ nằm ở đây.
    </EmptyState>
  );
}

function NoneMatch() {
  return (
    <EmptyState
      icon={SearchX}
      title="Không có hồ sơ nào ở mục này"
      action={
        <ButtonLink href={PATH.applications} variant="soft">
          Xem tất cả hồ sơ
        </ButtonLink>
      }
    >
      Bạn hãy chọn tin hoặc tình trạng khác.
    </EmptyState>
  );
}

export function ApplicationsScreen(props: ApplicationsScreenProps) {
  const { applications, view } = props;
  const isFiltered = Boolean(view.classified_id || view.recruiter_id || view.status || view.unread);
  const hasNone = !isFiltered && dataOf(applications)?.total === 0;

  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>Hồ sơ ứng tuyển</Heading>
        {!hasNone && <Filters {...props} />}
        <PersonList
          label="Hồ sơ đã nhận"
          people={applications}
          page={view.page}
          hrefOf={(page) => receivedApplicationsUrl({ ...view, id: undefined, page })}
          empty={isFiltered ? <NoneMatch /> : <NoneYet />}
        >
          {(application) => (
            <ApplicationRow
              key={application.id}
              application={application}
              href={receivedApplicationsUrl({ ...view, id: application.id })}
            />
          )}
        </PersonList>
      </Stack>
      {view.id && <ApplicationDialog key={view.id} {...props} />}
    </Container>
  );
}
