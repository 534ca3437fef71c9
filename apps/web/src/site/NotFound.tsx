import { searchUrl } from '@chophien/domain';
import { NotFoundScreen, type NotFoundScreenProps } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from './site';

export function NotFound({ missing }: Pick<NotFoundScreenProps, 'missing'>) {
  usePageMeta({
    title: missing === 'listing' ? 'Không tìm thấy tin đăng' : 'Không tìm thấy trang',
    status: 404,
  });
  const { directory } = useSite();
  const navigate = useNavigate();

  return (
    <NotFoundScreen
      missing={missing}
      categories={directory.categories}
      onSearch={(filters) => void navigate(searchUrl(filters, directory))}
    />
  );
}
