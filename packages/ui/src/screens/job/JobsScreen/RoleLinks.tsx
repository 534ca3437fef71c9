import { type MenuItem, PATH } from '@chophien/domain';
import { Heading } from '../../../primitives/Heading/Heading';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { card, cardTitle } from '../../search/ResultsScreen/links.css';

const FOR_SEEKERS = [
  { label: 'Tạo hồ sơ tìm việc', url: PATH.createJobseeker },
  { label: 'Hồ sơ và việc đã ứng tuyển', url: PATH.jobseeker },
];

const FOR_RECRUITERS = [
  { label: 'Đăng tin tuyển dụng', url: PATH.post },
  { label: 'Tìm ứng viên', url: PATH.findCandidates },
  { label: 'Hồ sơ đã nhận', url: PATH.applications },
  { label: 'Đăng ký doanh nghiệp', url: PATH.createBusiness },
];

function LinkCard({ title, items }: { title: string; items: MenuItem[] }) {
  return (
    <nav aria-label={title} className={card}>
      <div className={cardTitle}>
        <Heading level={2} size={3}>
          {title}
        </Heading>
      </div>
      <LinkList items={items} />
    </nav>
  );
}

export function RoleLinks() {
  return (
    <>
      <LinkCard title="Dành cho người tìm việc" items={FOR_SEEKERS} />
      <LinkCard title="Dành cho nhà tuyển dụng" items={FOR_RECRUITERS} />
    </>
  );
}
