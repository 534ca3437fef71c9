import { categoryOfDeal, DEALS, type Deal, propertyHomeUrl } from '@chophien/domain';
import { SearchBox } from '../../../components/SearchBox/SearchBox';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import type { PropertyHomeScreenProps } from './props';
import * as styles from './SearchEntry.css';

const WORDS: Record<Deal, { tab: string; heading: string; label: string; example: string }> = {
  sale: {
    tab: 'Mua bán',
    heading: 'Tìm mua nhà, đất và căn hộ',
    label: 'Tìm nhà đất bán',
    example: 'Thử “nhà Quận 7 dưới 5 tỷ”',
  },
  rent: {
    tab: 'Cho thuê',
    heading: 'Tìm thuê nhà và phòng trọ',
    label: 'Tìm nhà đất cho thuê',
    example: 'Thử “căn hộ 2PN Cầu Giấy”',
  },
};

export function SearchEntry({ view, onSearch }: PropertyHomeScreenProps) {
  const words = WORDS[view.deal];

  return (
    <div className={styles.band}>
      <Container width="reading">
        <div className={styles.entry}>
          <Heading level={1}>{words.heading}</Heading>
          <nav aria-label="Mua bán hay cho thuê" className={styles.deals}>
            {DEALS.map((deal) => (
              <Anchor
                key={deal}
                href={propertyHomeUrl({ ...view, deal, property_type: undefined })}
                className={styles.deal}
                aria-current={deal === view.deal ? 'page' : undefined}
              >
                {WORDS[deal].tab}
              </Anchor>
            ))}
          </nav>
          <SearchBox
            filters={{ category_id: categoryOfDeal(view.deal) }}
            label={words.label}
            placeholder={words.example}
            onSearch={onSearch}
          />
        </div>
      </Container>
    </div>
  );
}
