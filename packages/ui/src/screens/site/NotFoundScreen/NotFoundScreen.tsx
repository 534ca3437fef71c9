import { PATH, type RootCategory, type SearchFilters } from '@chophien/domain';
import { PackageOpen, Signpost } from 'lucide-react';
import { CategoryTiles } from '../../../components/CategoryTiles/CategoryTiles';
import { SearchBox } from '../../../components/SearchBox/SearchBox';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Stack } from '../../../primitives/Stack/Stack';

const WORDING = {
  page: {
    icon: Signpost,
    title: 'Không tìm thấy trang',
    children:
      'Địa chỉ này không đúng hoặc trang đã được chuyển đi. Bạn thử tìm kiếm hoặc chọn một danh mục nhé.',
  },
  listing: {
    icon: PackageOpen,
    title: 'Tin đăng không còn nữa',
    children: 'Có thể tin đã được bán, bị ẩn hoặc đã xóa. Bạn thử tìm một tin tương tự nhé.',
  },
};

export interface NotFoundScreenProps {
  /** What was not found. */
  missing?: 'page' | 'listing';
  /** The root categories to go on with. */
  categories: readonly RootCategory[];
  /** Called with the filters of a search. */
  onSearch?: (filters: SearchFilters) => void;
}

export function NotFoundScreen({ missing = 'page', categories, onSearch }: NotFoundScreenProps) {
  return (
    <Container width="reading" padded>
      <EmptyState level={1} {...WORDING[missing]} />
      <Stack gap={4}>
        <Card>
          <Stack gap={5}>
            <SearchBox label="Tìm tin khác" onSearch={onSearch} />
            <CategoryTiles categories={categories} />
          </Stack>
        </Card>
        <Stack gap={0} align="center">
          <ButtonLink href={PATH.home} variant="soft">
            Về trang chủ
          </ButtonLink>
        </Stack>
      </Stack>
    </Container>
  );
}
