import { type MenuItem, type RootCategory, searchUrl } from '@chophien/domain';
import { Menu } from 'lucide-react';
import { Chip } from '../../primitives/Chip/Chip';
import { Dropdown } from '../../primitives/Dropdown/Dropdown';
import { Icon } from '../../primitives/Icon/Icon';
import { Inline } from '../../primitives/Inline/Inline';
import { Text } from '../../primitives/Text/Text';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { categoryPicture } from '../../theme/pictures';
import * as styles from './CategoryMenu.css';

interface CategoryMenuProps {
  categories: readonly RootCategory[];
  shortcuts: readonly MenuItem[];
}

export function CategoryMenu({ categories, shortcuts }: CategoryMenuProps) {
  const hrefOf = (category_id: number) => searchUrl({ category_id }, { categories, cities: [] });

  return (
    <Dropdown
      placement="across"
      label={
        <>
          <Icon of={Menu} />
          <Text as="span" weight="strong">
            Danh mục
          </Text>
        </>
      }
    >
      <nav aria-label="Tất cả danh mục">
        <ul className={styles.columns}>
          {categories.map((root) => (
            <li key={root.id} className={styles.group}>
              <Anchor href={hrefOf(root.id)} className={styles.root}>
                <img src={categoryPicture(root.id)} alt="" width={24} height={24} loading="lazy" />
                {root.name}
              </Anchor>
              {root.children.map(({ id, name }) => (
                <Anchor key={id} href={hrefOf(id)} className={styles.child}>
                  {name}
                </Anchor>
              ))}
            </li>
          ))}
        </ul>
        {shortcuts.length > 0 && (
          <div className={styles.shortcuts}>
            <Inline gap={2}>
              {shortcuts.map(({ label, url }) => (
                <Chip key={url} href={url}>
                  {label}
                </Chip>
              ))}
            </Inline>
          </div>
        )}
      </nav>
    </Dropdown>
  );
}
