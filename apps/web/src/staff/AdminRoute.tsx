import { dataOf, mayOpenAdminPage, type StaffRole } from '@chophien/domain';
import { AdminRefusalScreen, type AdminRefusalScreenProps, Waiting } from '@chophien/ui';
import { lazy, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { RequireLogin } from '../account/RequireLogin';
import { useSession } from '../account/useSession';
import { useStaffRole } from '../account/useStaffRole';
import { PageBoundary } from '../shell/PageBoundary';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';
import { ADMIN_PAGES } from './allPages';
import { Workplace } from './Workplace';

const PAGES = new Map(
  ADMIN_PAGES.map(({ path, load }) => [
    path,
    lazy(async () => ({ default: (await load()).Component })),
  ]),
);

function Refusal({ reason }: AdminRefusalScreenProps) {
  usePageMeta({ title: 'Không mở được trang này' });
  return <AdminRefusalScreen reason={reason} />;
}

function CurrentPage({ path, staffRole }: { path: string; staffRole: StaffRole }) {
  const Page = PAGES.get(path);
  if (!Page) return <Refusal reason="no_page" />;
  if (!mayOpenAdminPage(staffRole, path)) return <Refusal reason="not_administrator" />;
  return <Page />;
}

export function Component() {
  const self = dataOf(useSession().self);
  const role = useStaffRole();
  const { config } = useSite();
  const path = useLocation().pathname.toLowerCase().replace(/\/+$/, '');

  if (!self || !role) {
    return (
      <main>
        <RequireLogin>
          <Refusal reason="not_staff" />
        </RequireLogin>
      </main>
    );
  }
  return (
    <Workplace siteName={config.site_name} staff={{ ...self, role }} path={path}>
      <Suspense fallback={<Waiting>Đang mở trang</Waiting>}>
        <PageBoundary key={path}>
          <CurrentPage path={path} staffRole={role} />
        </PageBoundary>
      </Suspense>
    </Workplace>
  );
}
