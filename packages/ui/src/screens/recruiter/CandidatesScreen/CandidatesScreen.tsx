import { candidatesUrl, PATH } from '@chophien/domain';
import { LockOpen, SearchX, UserSearch } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { PersonList } from '../parts/PersonList';
import { Filters } from './Filters';
import type { CandidatesScreenProps } from './props';
import { CandidateRow, PurchaseRow } from './rows';

export type { CandidatesScreenProps };

function NoCandidates({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <EmptyState
      icon={SearchX}
      title="Không tìm thấy ứng viên phù hợp"
      action={
        <ButtonLink href={PATH.findCandidates} variant="soft">
          Xem tất cả ứng viên
        </ButtonLink>
      }
    >
      Bạn hãy thử từ khóa ngắn hơn, hoặc bỏ bớt bộ lọc.
    </EmptyState>
  ) : (
    <EmptyState
      icon={UserSearch}
      title="Chưa có ứng viên nào"
      action={<ButtonLink href={PATH.post}>Đăng tin tuyển dụng</ButtonLink>}
    >
      Ở đây chỉ có những người cho phép nhà tuyển dụng tìm thấy hồ sơ của mình.
    </EmptyState>
  );
}

function Search(props: CandidatesScreenProps) {
  const { candidates, view } = props;
  return (
    <Stack gap={4}>
      <Filters {...props} />
      <PersonList
        label="Ứng viên"
        people={candidates}
        page={view.page}
        hrefOf={(page) => candidatesUrl({ ...view, page })}
        empty={<NoCandidates isFiltered={candidatesUrl(view) !== PATH.findCandidates} />}
      >
        {(candidate) => <CandidateRow key={candidate.id} candidate={candidate} />}
      </PersonList>
    </Stack>
  );
}

function Bought({ purchases, view }: CandidatesScreenProps) {
  return (
    <PersonList
      label="Ứng viên đã mở liên hệ"
      people={purchases}
      page={view.page}
      hrefOf={(page) => candidatesUrl({ ...view, page })}
      empty={
        <EmptyState
          icon={LockOpen}
          title="Bạn chưa mở liên hệ của ai"
          action={<ButtonLink href={PATH.findCandidates}>Tìm hồ sơ</ButtonLink>}
        >
          Mỗi ứng viên chỉ trả một lần, và cả nhóm tuyển dụng cùng xem được.
        </EmptyState>
      }
    >
      {(purchase) => <PurchaseRow key={purchase.id} purchase={purchase} />}
    </PersonList>
  );
}

export function CandidatesScreen(props: CandidatesScreenProps) {
  const { view, onViewChange } = props;
  return (
    <Container padded>
      <Stack gap={3}>
        <Heading level={1}>Tìm ứng viên</Heading>
        <Tabs
          label="Ứng viên"
          tabs={[
            { id: 'search', label: 'Đang tìm việc' },
            { id: 'bought', label: 'Đã mở liên hệ' },
          ]}
          value={view.bought ? 'bought' : 'search'}
          onChange={(tab) => onViewChange({ ...view, bought: tab === 'bought', page: 1 })}
        >
          {view.bought ? <Bought {...props} /> : <Search {...props} />}
        </Tabs>
      </Stack>
    </Container>
  );
}
