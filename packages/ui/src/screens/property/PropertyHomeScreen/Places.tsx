import { dataOf, formatTotal } from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import type { PropertyHomeScreenProps } from './props';

export function Places({ home }: PropertyHomeScreenProps) {
  const data = dataOf(home);
  if (!data || data.cities.length === 0) return null;

  const groups = [
    { title: 'Tỉnh, thành phố nhiều tin', places: data.cities },
    { title: 'Quận, huyện nhiều tin', places: data.districts },
  ].filter(({ places }) => places.length > 0);

  return (
    <Columns layout="halves" gap={4}>
      {groups.map(({ title, places }) => (
        <Card key={title}>
          <Section size="small" title={title}>
            <LinkList
              items={places.map(({ name, url, total }) => ({
                label: name,
                url,
                detail: formatTotal(total, data.total_is_exact),
              }))}
            />
          </Section>
        </Card>
      ))}
    </Columns>
  );
}
